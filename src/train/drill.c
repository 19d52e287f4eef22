/* One position of a drill: its right answers, how many to ask for, and the verdict on an answer. */
#include "train/drill.h"

#include <assert.h>

#include "core/language.h"
#include "explain/explanation.h"
#include "search/solve.h"

enum {
    MOST_ANSWERS = 5,      /* that one position asks for */
    POSITIONS_WEIGHED = 4, /* to find one that is hard to guess */
};

/* Guesses should solve a position no more often than this, so a run of three is 1 in 1,000. */
#define MOST_LUCK 0.1

/* The digits that the step places in a cell, outright or as all that its removals leave. */
static DigitSet placed_by(const Hint *step, const Position *position, int cell) {
    DigitSet left = digits_without(position->notes[cell], step->eliminate[cell]);
    DigitSet placed = step->eliminate[cell] != 0 && digits_count(left) == 1 ? left : 0;
    return step->target.cell == cell ? placed | digit_bit(step->target.digit) : placed;
}

/* The digits that the step removes from a cell. A step that places a digit removes the cell's other
 * notes too, unless it is a single: that must be answered by placing the digit. */
static DigitSet removed_by(const Hint *step, const Position *position, int cell) {
    bool places_here = step->target.digit != 0 && step->target.cell == cell &&
                       technique_tier(step->technique) != TIER_SINGLE;
    return step->eliminate[cell] |
           (places_here ? digits_without(position->notes[cell], digit_bit(step->target.digit)) : 0);
}

static bool add_step(const Hint *step, void *context) {
    Drill *drill = context;
    if (step->technique == TECHNIQUE_COUNT) {
        return true; /* it is no step, but a mistake or a statement */
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        drill->placeable[cell] |= placed_by(step, &drill->position, cell);
        drill->removable[cell] |= removed_by(step, &drill->position, cell);
    }
    return true;
}

/* Whether the technique's answers are right, although it is not the drill's own. */
static bool also_accepts(const Drill *drill, Technique technique) {
    return technique != drill->technique && (drill->accepted & technique_bit(technique)) != 0;
}

static void add_answers(Drill *drill, Technique technique) {
    const Position *position = &drill->position;
    if (technique == TECHNIQUE_SEARCH) { /* it can refute any wrong candidate */
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            drill->placeable[cell] = position->notes[cell] & digit_bit(drill->solution.cells[cell]);
            drill->removable[cell] = digits_without(position->notes[cell], drill->placeable[cell]);
        }
        return;
    }
    hint_list(position, technique, add_step, drill);
    Markup markup;
    markup_init(&markup, &position->board, position->notes, false);
    find_chain_conclusions(&markup, technique, drill->placeable, drill->removable);
}

/* The chance that a guesser hits a right answer before a false one. The guesser either removes
 * random notes or places them, whichever is the better bet. */
static double luck_of_one_answer(const Drill *drill) {
    int true_notes = CELL_COUNT - grid_filled_count(&drill->position.board);
    int false_notes = marked_count(drill->position.notes) - true_notes;
    int removals = marked_count(drill->removable);
    int placements = marked_count(drill->placeable);
    double removing = removals > 0 ? (double)removals / (removals + true_notes) : 0;
    double placing = placements > 0 ? (double)placements / (placements + false_notes) : 0;
    return removing > placing ? removing : placing;
}

void drill_start(Drill *drill, Topic topic, Technique technique, const Position *position) {
    *drill = (Drill){
        .technique = technique, .accepted = topic_accepts(topic, technique), .position = *position};
    bool solved = solve_within(&position->board, position->notes, &drill->solution);
    assert(solved);
    (void)solved;
    add_answers(drill, technique);
    /* Ask for no more answers than the technique alone has. A single would uncover other singles,
     * so it is asked for only once. */
    int most = drill_shows_notes(drill) ? cells_count(marked_cells(drill->removable)) : 1;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        if (also_accepts(drill, each)) {
            add_answers(drill, each);
        }
    }
    double luck = luck_of_one_answer(drill);
    drill->answers_needed = 1;
    drill->luck = luck;
    while (drill->luck > MOST_LUCK && drill->answers_needed < smaller(most, MOST_ANSWERS)) {
        drill->answers_needed++;
        drill->luck *= luck;
    }
}

/* A position that is safe from guessing beats one that is not. Of two safe ones, the better needs
 * fewer answers. */
static bool is_better(const Drill *drill, const Drill *than) {
    if (drill->luck > MOST_LUCK || than->luck > MOST_LUCK) {
        return drill->luck < than->luck;
    }
    return drill->answers_needed < than->answers_needed;
}

void drill_make(Drill *drill, Topic topic, Technique technique, uint64_t seed, bool at_once,
                Progress *progress) {
    Rng rng = rng_seeded(seed);
    for (int tries = 0; tries < POSITIONS_WEIGHED; tries++) {
        Position position;
        if (at_once) {
            position = position_at_once(technique, rng_next(&rng));
        } else {
            position_for_technique(&position, technique, rng_next(&rng), progress);
        }
        Drill tried;
        drill_start(&tried, topic, technique, &position);
        if (tries == 0 || is_better(&tried, drill)) {
            *drill = tried;
        }
        if ((drill->answers_needed == 1 && drill->luck <= MOST_LUCK) ||
            progress_cancelled(progress)) {
            return;
        }
    }
}

static void explain_wrong_placement(const Drill *drill, Candidate placed, Buffer *reason) {
    Name cell = cell_name(placed.cell);
    int clash = grid_clash(&drill->position.board, placed.cell, placed.digit);
    if (clash != NO_CELL) {
        buffer_print(reason, _("%s cannot be %d: %s has one at %s."), cell.text, placed.digit,
                     unit_name(shared_unit(placed.cell, clash)).text, cell_name(clash).text);
    } else if (!digits_has(drill->position.notes[placed.cell], placed.digit)) {
        buffer_print(reason, _("%s cannot be %d: an earlier step has removed that note."),
                     cell.text, placed.digit);
    } else if (!drill_shows_notes(drill)) {
        buffer_print(
            reason,
            _("%d fits %s so far, but nothing forces it, and with it the puzzle has no solution."),
            placed.digit, cell.text);
    } else {
        buffer_print(
            reason,
            _("%d is a candidate of %s, but nothing forces it, and with it the puzzle has no "
              "solution."),
            placed.digit, cell.text);
    }
}

Judgement drill_judge(const Drill *drill, DrillAnswer answer, Buffer *reason) {
    int cell = answer.candidate.cell;
    int digit = answer.candidate.digit;
    Name name = cell_name(cell);
    if (digits_has(answer.places ? drill->placeable[cell] : drill->removable[cell], digit)) {
        return ANSWER_RIGHT;
    }
    if (drill->position.board.cells[cell] != 0) {
        buffer_print(reason, _("%s is filled already."), name.text);
        return ANSWER_VOID;
    }
    if (!answer.places && !digits_has(drill->position.notes[cell], digit)) {
        buffer_print(reason, _("%s has no note %d to remove."), name.text, digit);
        return ANSWER_VOID;
    }
    if (answer.places == (drill->solution.cells[cell] == digit)) {
        buffer_sentence(reason,
                        answer.places ? _("%1$s is indeed %2$d.") : _("%1$s is indeed not %2$d."),
                        name.text, digit);
        if (drill->accepted == technique_bit(drill->technique)) {
            buffer_sentence(reason, _("But no use of this technique (%s) was found that shows it."),
                            technique_title(drill->technique));
        } else {
            buffer_sentence(reason, _("But no technique of this round was found that shows it."));
        }
        return ANSWER_OTHER;
    }
    if (answer.places) {
        explain_wrong_placement(drill, answer.candidate, reason);
    } else {
        buffer_print(
            reason,
            _("%s is %d in the solution, so no pattern can remove that note. Yours must have "
              "a gap: is there another candidate in its cells or lines?"),
            name.text, digit);
    }
    return ANSWER_WRONG;
}

typedef struct {
    const Drill *drill;
    const DrillAnswer *answer;
    Hint *step;
    bool has_step;
    bool gives; /* `step` gives the answer */
} AnswerSearch;

/* Keeps the first step, until one comes that gives the answer. */
static bool keep_step(const Hint *step, void *context) {
    AnswerSearch *search = context;
    const DrillAnswer *answer = search->answer;
    const Position *position = &search->drill->position;
    search->gives = answer == NULL ||
                    digits_has(answer->places ? placed_by(step, position, answer->candidate.cell)
                                              : removed_by(step, position, answer->candidate.cell),
                               answer->candidate.digit);
    if (search->gives || !search->has_step) {
        *search->step = *step;
        search->has_step = true;
    }
    return !search->gives;
}

bool drill_step(Hint *step, const Drill *drill, const DrillAnswer *answer) {
    AnswerSearch search = {drill, answer, step, false, false};
    hint_list(&drill->position, drill->technique, keep_step, &search);
    for (Technique each = 0; each < TECHNIQUE_COUNT && !search.gives; each++) {
        if (also_accepts(drill, each)) {
            hint_list(&drill->position, each, keep_step, &search);
        }
    }
    if (!search.has_step) {
        hint_find(step, &drill->position, NULL, NULL);
    }
    return search.gives;
}
