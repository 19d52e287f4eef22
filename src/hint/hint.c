/* Choosing the next hint: check the position, find a step, and have the search confirm it.
 * Start reading at hint_next. */
#include "hint/hint.h"

#include <assert.h>
#include <string.h>

#include "private.h"

/* In a puzzle with several solutions, a free choice is offered before any harder technique. */
#define HARDEST_BEFORE_A_CHOICE TECHNIQUE_AIC

/* A chain of more nodes than this gives way to a tree of cases that is at most half as long. Such
 * a chain is rated 9.3 or more. */
enum { LONGEST_READABLE_CHAIN = 50 };

static void start_step(Hint *hint, HintKind kind, Technique technique,
                       const CheckedPosition *checked) {
    *hint = (Hint){.kind = kind, .technique = technique, .markup = checked->markup};
    hint->tenths = technique != TECHNIQUE_COUNT ? technique_rating(technique) : 0;
    memcpy(hint->box_marks_rule_out, checked->box_marks_rule_out, sizeof hint->box_marks_rule_out);
}

void step_set_deduction(Hint *hint, const Deduction *deduction) {
    hint->technique = deduction->technique;
    hint->tenths = deduction->tenths;
    hint->target = deduction->placed;
    memcpy(hint->eliminate, deduction->eliminated, sizeof hint->eliminate);
    deduction_copy(&hint->deduction, deduction);
}

void step_of_deduction(Hint *hint, const CheckedPosition *checked, const Deduction *deduction) {
    start_step(hint, HINT_TECHNIQUE, deduction->technique, checked);
    step_set_deduction(hint, deduction);
}

bool step_by_cases(Hint *hint, const CheckedPosition *checked, const DigitSet wrong[CELL_COUNT],
                   int most_steps, const Progress *progress) {
    /* The player can watch the refuted digit fail. That search starts from the board and knows no
     * notes, so the board alone must have one solution. */
    CaseTree tree;
    if (!checked->markup.unique ||
        !cases_find(&tree, &checked->markup, wrong, most_steps, progress)) {
        return false;
    }
    start_step(hint, HINT_SEARCH, TECHNIQUE_SEARCH, checked);
    hint->cases = tree;
    hint->eliminate[tree.steps[0].placed.cell] = digit_bit(tree.steps[0].placed.digit);
    return true;
}

void step_by_search(Hint *hint, const CheckedPosition *checked, Candidate candidate) {
    DigitSet viable = checked->viable[candidate.cell];
    if (!digits_has(viable, candidate.digit)) {
        start_step(hint, HINT_TECHNIQUE, TECHNIQUE_SEARCH, checked);
        hint->eliminate[candidate.cell] = digit_bit(candidate.digit);
        return;
    }
    if (is_single_bit(viable)) {
        start_step(hint, HINT_TECHNIQUE, TECHNIQUE_SEARCH, checked);
    } else {
        start_step(hint, HINT_FREE_CHOICE, TECHNIQUE_COUNT, checked);
        hint->choices = viable;
    }
    hint->target = candidate;
}

bool is_confirmed(const CheckedPosition *checked, const Deduction *deduction) {
    Candidate placed = deduction->placed;
    return !marked_overlap(deduction->eliminated, checked->viable) &&
           (placed.digit == 0 || checked->viable[placed.cell] == digit_bit(placed.digit));
}

/* A tree of cases for any candidate that no solution has. */
static bool refute_any(Hint *hint, const CheckedPosition *checked, int most_steps,
                       const Progress *progress) {
    DigitSet wrong[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        wrong[cell] = digits_without(checked->markup.candidates[cell], checked->viable[cell]);
    }
    return step_by_cases(hint, checked, wrong, most_steps, progress);
}

/* Gives a tree of cases in place of a very long chain, with the chain's rating. Returns false if
 * the chain is the better hint. */
static bool shorten_chain(Hint *hint, const CheckedPosition *checked, const Deduction *chain,
                          const Progress *progress) {
    if (chain->technique != TECHNIQUE_DYNAMIC_CHAIN || chain->length <= LONGEST_READABLE_CHAIN ||
        !refute_any(hint, checked, chain->node_count / 2, progress)) {
        return false;
    }
    hint->tenths = chain->tenths;
    return true;
}

/* The first of the cells that have the fewest digits, but more than one. */
static int narrowest_choice(const DigitSet sets[CELL_COUNT]) {
    int chosen = NO_CELL;
    int fewest = SIDE + 1;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int count = digits_count(sets[cell]);
        if (count >= 2 && count < fewest) {
            fewest = count;
            chosen = cell;
        }
    }
    assert(chosen != NO_CELL); /* or the techniques would have found a single */
    return chosen;
}

/* Where the techniques have no step, a tree of cases refutes a candidate. Failing that, the search
 * fills a cell. */
static void fall_back(Hint *hint, const CheckedPosition *checked, const Progress *progress) {
    if (!refute_any(hint, checked, MAX_NODES, progress) && !progress_cancelled(progress)) {
        int cell =
            narrowest_choice(checked->one_solution ? checked->markup.candidates : checked->viable);
        step_by_search(hint, checked, candidate_at(cell, digits_first(checked->viable[cell])));
    }
}

bool step_easiest(Hint *hint, const CheckedPosition *checked, HintMemory *memory,
                  Progress *progress) {
    Technique hardest = checked->one_solution ? TECHNIQUE_SEARCH : HARDEST_BEFORE_A_CHOICE;
    Plan *plan = &memory->plan;
    Deduction found;
    if (!plan_next_step(plan, &checked->markup, hardest, memory->last_cell, &found, progress) ||
        !is_confirmed(checked, &found)) {
        fall_back(hint, checked, progress);
    } else if (!shorten_chain(hint, checked, &found, progress)) {
        step_of_deduction(hint, checked, &found);
        if (plan->reaches_digit && plan->count > 1) {
            hint->step = plan->taken + 1;
            hint->steps = plan->count;
        }
    }
    return !progress_cancelled(progress);
}

/* A player without notes cannot see what earlier hints removed. So a single that the board alone
 * shows comes before any other. */
static bool find_single_in_view(Hint *hint, const CheckedPosition *checked, int last_cell) {
    Markup bare;
    markup_init(&bare, &checked->markup.board, NULL, false);
    Deduction single;
    if (checked->has_full_notes || !find_nearest_single(&bare, last_cell, &single)) {
        return false;
    }
    step_of_deduction(hint, checked, &single);
    return is_confirmed(checked, &single);
}

bool hint_next(Hint *hint, const Position *position, HintMemory *memory, Progress *progress) {
    CheckedPosition checked;
    if (!position_check(&checked, hint, position, memory->ruled_out)) {
        return true; /* the hint is a mistake, or says that nothing is left to do */
    }
    return find_single_in_view(hint, &checked, memory->last_cell) ||
           step_easiest(hint, &checked, memory, progress);
}

bool hint_find(Hint *hint, const Position *position, const DigitSet *ruled_out,
               Progress *progress) {
    HintMemory memory = NO_HINT_MEMORY;
    if (ruled_out != NULL) {
        memcpy(memory.ruled_out, ruled_out, sizeof memory.ruled_out);
    }
    return hint_next(hint, position, &memory, progress);
}

void hint_find_rated(Hint *hint, const Position *position, const DigitSet *ruled_out) {
    CheckedPosition checked;
    if (!position_check(&checked, hint, position, ruled_out)) {
        return;
    }
    Deduction found;
    if (find_by_scale(&checked.markup, technique_rating(TECHNIQUE_SEARCH), &found, NULL) &&
        is_confirmed(&checked, &found)) {
        step_of_deduction(hint, &checked, &found);
    } else {
        fall_back(hint, &checked, NULL);
    }
}

bool hint_find_mistake(Hint *hint, const Position *position) {
    CheckedPosition checked;
    return !position_check(&checked, hint, position, NULL) && hint_is_mistake(hint);
}

void hint_apply(const Hint *hint, Position *position, DigitSet ruled_out[CELL_COUNT]) {
    Candidate target = hint->target;
    if (hint->kind == HINT_WRONG_ENTRY) {
        position->board.cells[target.cell] = 0;
    } else if (hint->kind == HINT_LOST_NOTE) {
        position->notes[target.cell] |= digit_bit(target.digit);
    } else if (hint->kind == HINT_WRONG_BOX_MARKS) {
        for (CellSet cells = hint->wrong_marks.cells; cells_any(cells);) {
            DigitSet *marks = &position->box_marks[cells_pop(&cells)];
            *marks = digits_without(*marks, digit_bit(hint->wrong_marks.digit));
        }
    } else if (target.digit != 0) {
        position->board.cells[target.cell] = target.digit;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        position->notes[cell] = digits_without(position->notes[cell], hint->eliminate[cell]);
        ruled_out[cell] |= hint->eliminate[cell];
        /* Late in the game too few notes may be left to count as full ones. So every candidate that
         * this hint took to be gone is remembered for the next hint. */
        if (hint->markup.candidates[cell] != 0) {
            ruled_out[cell] |= digits_without(ALL_DIGITS, hint->markup.candidates[cell]);
        }
    }
}

bool hint_gives_digit(const Hint *hint) {
    return !hint_is_mistake(hint) &&
           (hint->target.digit != 0 || markup_gains_single(&hint->markup, hint->eliminate));
}

Grid hint_refuted_board(const Hint *hint) {
    Candidate refuted = hint->cases.steps[0].placed;
    Grid board = hint->markup.board;
    board.cells[refuted.cell] = refuted.digit;
    return board;
}
