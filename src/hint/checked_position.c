/* From the player's entries, notes and box marks to the candidates that a hint may reason from.
 *
 * Notes mean different things to different players:
 *
 * - Notes in nearly every cell mean "this cell has these digits and no others".
 * - Snyder's notes mean "in this box, this digit has these places and no others".
 * - A digit jotted here and there means "at least this", which says nothing of the rest.
 *
 * Late in a game the first two look alike, so a hint takes only what both would say: a cell has
 * lost a digit if its notes lack the digit, and the notes of another cell of its box have it.
 *
 * Many players mix the first two: Snyder's notes everywhere, and all the candidates of a few cells.
 * That shows in cells that have nothing but Snyder's notes, which then prove no mistake. */
#include <assert.h>
#include <string.h>

#include "core/rules.h"
#include "hint/check.h"
#include "private.h"
#include "search/solve.h"

enum { LONGEST_JOTTING = 2, MOST_SNYDER_PLACES = 2 };

void point_out_wrong_entry(Hint *hint, const Position *position, CellSet wrong) {
    /* A conflict is the mistake that is easiest to see. */
    CellSet conflicting = cells_and(wrong, grid_conflicts(&position->board));
    int cell = cells_first(cells_any(conflicting) ? conflicting : wrong);
    Grid alone = position->givens;
    alone.cells[cell] = position->board.cells[cell];
    hint_init(hint, HINT_WRONG_ENTRY, &position->board);
    hint->target = candidate_at(cell, alone.cells[cell]);
    hint->wrong_alone = !solve_any(&alone, NULL);
}

/* How the player keeps notes, as far as the board shows it. */
typedef struct {
    int empty, bare; /* cells with no digit, and those of them with no note */
    int lone;        /* cells with one note and several candidates */

    /* A wide digit has too many places in its box for Snyder to note it. */
    int with_wide_digit;           /* cells that have one as a candidate */
    int snyder_like;               /* those of them that lack it, and have only Snyder's notes */
    DigitSet left_out[CELL_COUNT]; /* the wide digits that those lack */
} NoteStyle;

static CellSet noted_in_box(const Position *position, const Markup *bare, int cell, int digit) {
    CellSet noted = {0};
    CellSet places = markup_places_in(bare, digit, unit_of(cell, KIND_BOX));
    while (cells_any(places)) {
        int place = cells_pop(&places);
        if (digits_has(position->notes[place], digit)) {
            cells_add(&noted, place);
        }
    }
    return noted;
}

static NoteStyle habits_of(const Position *position, const Markup *bare) {
    NoteStyle habits = {0};
    for (CellSet empty = bare->empty; cells_any(empty);) {
        int cell = cells_pop(&empty);
        DigitSet notes = position->notes[cell] & bare->candidates[cell];
        DigitSet wide = 0;
        DigitSet widely_noted = 0;
        for (DigitSet digits = bare->candidates[cell]; digits != 0;) {
            int digit = digits_pop(&digits);
            if (digits_count(bare->slots[unit_of(cell, KIND_BOX)][digit]) > MOST_SNYDER_PLACES) {
                wide |= digit_bit(digit);
            }
            if (cells_count(noted_in_box(position, bare, cell, digit)) > MOST_SNYDER_PLACES) {
                widely_noted |= digit_bit(digit);
            }
        }
        habits.left_out[cell] = (notes & widely_noted) == 0 ? digits_without(wide, notes) : 0;
        habits.empty++;
        habits.bare += notes == 0;
        habits.lone += is_single_bit(notes) && notes != bare->candidates[cell];
        habits.with_wide_digit += wide != 0;
        habits.snyder_like += habits.left_out[cell] != 0;
    }
    return habits;
}

/* Whether the cell may lack the digit only because Snyder would not note it. If nothing else shows
 * that habit, the notes are full ones that have lost a digit. */
static bool is_left_out_by_habit(const NoteStyle *habits, Candidate missing) {
    DigitSet left_out = habits->left_out[missing.cell];
    return digits_has(left_out, missing.digit) &&
           (habits->bare > 0 || habits->snyder_like > 1 || !is_single_bit(left_out));
}

/* Whether the notes are meant as the candidates: nearly every cell has some, and not just Snyder's.
 * Where most are lone digits they are more likely guesses, unless the board needs them to narrow
 * down its solutions. */
static bool notes_are_thorough(const Position *position, const Markup *bare,
                               const NoteStyle *habits) {
    DigitSet noted[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool has_notes = (position->notes[cell] & bare->candidates[cell]) != 0;
        noted[cell] = has_notes ? position->notes[cell] : ALL_DIGITS;
    }
    bool are_snyders = habits->bare > 0 && habits->snyder_like * 4 > habits->with_wide_digit;
    bool are_guesses = habits->lone * 2 > habits->empty;
    return habits->bare * 10 <= habits->empty &&
           (!(are_snyders || are_guesses) ||
            (!bare->unique && solve_within(&position->board, noted, NULL)));
}

/* Among scattered notes, a cell with most of its candidates noted was meant to have them all. */
static bool looks_complete(DigitSet notes, DigitSet candidates) {
    int noted = digits_count(notes);
    return noted > LONGEST_JOTTING && noted * 3 >= digits_count(candidates) * 2;
}

/* Narrows `allowed` to `digits` in one cell, and finds a `solution` within it. If there is none,
 * it changes nothing and returns false. */
static bool narrow(DigitSet *allowed, const Grid *board, int cell, DigitSet digits,
                   Grid *solution) {
    DigitSet before = allowed[cell];
    allowed[cell] &= digits;
    if (digits_has(digits, solution->cells[cell]) || solve_within(board, allowed, solution)) {
        return true;
    }
    allowed[cell] = before;
    return false;
}

/* Those of the cell's candidates that no cell of its box has noted. */
static DigitSet unnoted_in_box(const Position *position, const Markup *bare, int cell) {
    DigitSet unnoted = 0;
    for (DigitSet digits = bare->candidates[cell]; digits != 0;) {
        int digit = digits_pop(&digits);
        unnoted |= cells_any(noted_in_box(position, bare, cell, digit)) ? 0 : digit_bit(digit);
    }
    return unnoted;
}

/* Narrows `allowed` to the notes that list all of a cell's candidates. Returns false, and a hint
 * that says so, if they leave no solution. */
static bool take_notes(CheckedPosition *checked, DigitSet *allowed, const Position *position,
                       const Markup *bare, Grid *solution, Hint *hint) {
    NoteStyle habits = habits_of(position, bare);
    checked->from_notes = notes_are_thorough(position, bare, &habits);
    DigitSet listed[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet candidates = bare->candidates[cell];
        DigitSet notes = position->notes[cell] & candidates;
        bool complete = checked->from_notes ? notes != 0 : looks_complete(notes, candidates);
        listed[cell] = complete ? notes : candidates;
    }
    /* Notes that choose among the board's solutions are the puzzle, and hold to the letter. */
    bool to_the_letter = !bare->unique && solve_within(&bare->board, listed, solution);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet kept = listed[cell] | (to_the_letter ? 0 : unnoted_in_box(position, bare, cell));
        if (kept == bare->candidates[cell] || narrow(allowed, &bare->board, cell, kept, solution)) {
            continue;
        }
        Candidate missing = candidate_at(cell, solution->cells[cell]);
        if (!is_left_out_by_habit(&habits, missing)) {
            hint_init(hint, HINT_LOST_NOTE, &bare->board);
            hint->target = missing;
            return false;
        }
        checked->from_notes = false;
    }
    return true;
}

/* Narrows `allowed` so that the cells lack the digit. As `narrow`, it fails if no solution does. */
static bool keep_out(DigitSet *allowed, const Grid *board, CellSet cells, int digit,
                     Grid *solution) {
    bool solvable = true;
    while (cells_any(cells) && solvable) {
        solvable = narrow(allowed, board, cells_pop(&cells),
                          digits_without(ALL_DIGITS, digit_bit(digit)), solution);
    }
    return solvable;
}

static CellSet marked_in_box(const Position *position, int box, int digit) {
    CellSet marked = {0};
    for (CellSet cells = UNIT_SETS[box]; cells_any(cells);) {
        int cell = cells_pop(&cells);
        if (position->board.cells[cell] == 0 && digits_has(position->box_marks[cell], digit)) {
            cells_add(&marked, cell);
        }
    }
    return marked;
}

/* Narrows `allowed` so that each marked digit keeps to its marks. Returns false, and a hint that
 * says so, if that leaves no solution. Marks of a digit that the box now holds say nothing. */
static bool take_box_marks(CheckedPosition *checked, DigitSet *allowed, const Position *position,
                           const Markup *bare, Grid *solution, Hint *hint) {
    for (int box = FIRST_BOX; box < UNIT_COUNT; box++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            CellSet marked = marked_in_box(position, box, digit);
            CellSet unmarked = cells_without(markup_places_in(bare, digit, box), marked);
            if (!cells_any(marked)) {
                continue;
            }
            if (!keep_out(allowed, &bare->board, unmarked, digit, solution)) {
                hint_init(hint, HINT_WRONG_BOX_MARKS, &bare->board);
                hint->wrong_marks = (BoxMarks){digit, marked};
                return false;
            }
            checked->box_marks_rule_out[digit] =
                cells_or(checked->box_marks_rule_out[digit], unmarked);
        }
    }
    return true;
}

/* Players make box marks to record two patterns, so a hint does not teach those again: marks in
 * one line point along it, and two digits marked in the same two cells are a hidden pair. */
static void follow_box_marks(CheckedPosition *checked, const Position *position, const Markup *bare,
                             int box) {
    CellSet *ruled_out = checked->box_marks_rule_out;
    CellSet marked[SIDE + 1];
    for (int digit = 1; digit <= SIDE; digit++) {
        marked[digit] = cells_and(marked_in_box(position, box, digit), bare->places[digit]);
        if (cells_count(marked[digit]) >= 2) {
            ruled_out[digit] = cells_or(ruled_out[digit], common_peers(marked[digit]));
        }
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        DigitSet alike = 0;
        for (int other = 1; other <= SIDE; other++) {
            alike |= cells_equal(marked[other], marked[digit]) ? digit_bit(other) : 0;
        }
        bool is_pair = cells_count(marked[digit]) == 2 && digits_count(alike) == 2;
        for (DigitSet others = digits_without(ALL_DIGITS, alike); is_pair && others != 0;) {
            int other = digits_pop(&others);
            ruled_out[other] = cells_or(ruled_out[other], marked[digit]);
        }
    }
}

/* Fills `allowed` with what the notes and box marks leave. Returns false, and a hint that says so,
 * if they are wrong. */
static bool take_annotations(CheckedPosition *checked, DigitSet *allowed, const Position *position,
                             bool unique, Grid *solution, Hint *hint) {
    Markup bare;
    markup_init(&bare, &position->board, NULL, unique);
    memcpy(allowed, bare.candidates, sizeof bare.candidates);
    memset(checked->box_marks_rule_out, 0, sizeof checked->box_marks_rule_out);
    if (!take_notes(checked, allowed, position, &bare, solution, hint) ||
        !take_box_marks(checked, allowed, position, &bare, solution, hint)) {
        return false;
    }
    /* Scattered notes are only checked, unless they choose among the board's solutions. */
    if (unique && !checked->from_notes) {
        memcpy(allowed, bare.candidates, sizeof bare.candidates);
    }
    /* A player with full notes still has the notes to remove, and is told so. */
    for (int box = FIRST_BOX; box < UNIT_COUNT && !checked->from_notes; box++) {
        follow_box_marks(checked, position, &bare, box);
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        keep_out(allowed, &bare.board, checked->box_marks_rule_out[digit], digit, solution);
    }
    return true;
}

static void add_solution(CheckedPosition *checked, const Grid *solution) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        checked->viable[cell] |=
            checked->markup.candidates[cell] & digit_bit(solution->cells[cell]);
    }
}

static void find_viable(CheckedPosition *checked, Grid solution) {
    const Markup *markup = &checked->markup;
    memset(checked->viable, 0, sizeof checked->viable);
    add_solution(checked, &solution);
    checked->one_solution = true;
    DigitSet allowed[CELL_COUNT];
    memcpy(allowed, markup->candidates, sizeof allowed);
    for (int cell = 0; cell < CELL_COUNT && !markup->unique; cell++) {
        while ((allowed[cell] = digits_without(allowed[cell], checked->viable[cell])) != 0 &&
               solve_within(&markup->board, allowed, &solution)) {
            add_solution(checked, &solution);
            checked->one_solution = false;
        }
        /* No solution has any other digit here, which shortens the searches that follow. */
        allowed[cell] = checked->viable[cell];
    }
}

bool position_check(CheckedPosition *checked, Hint *hint, const Position *position,
                    const DigitSet *ruled_out) {
    const Grid *board = &position->board;
    Check check = check_board(&position->givens, board);
    if (check.result == CHECK_SOLVED) {
        hint_init(hint, HINT_SOLVED, board);
    } else if (check.result == CHECK_UNSOLVABLE) {
        hint_init(hint, HINT_UNSOLVABLE, &position->givens);
    } else if (check.result == CHECK_WRONG) {
        point_out_wrong_entry(hint, position, check.wrong);
    }
    if (check.result != CHECK_OK) {
        return false;
    }
    bool unique = solve_verdict(board, NULL) == VERDICT_UNIQUE;
    DigitSet allowed[CELL_COUNT];
    if (!take_annotations(checked, allowed, position, unique, &check.solution, hint)) {
        return false;
    }
    /* What was ruled out after entries that have since been changed may be possible again. */
    for (int cell = 0; cell < CELL_COUNT && ruled_out != NULL; cell++) {
        if (allowed[cell] != 0) {
            narrow(allowed, board, cell, digits_without(ALL_DIGITS, ruled_out[cell]),
                   &check.solution);
        }
    }
    markup_init(&checked->markup, board, allowed, unique);
    if (unique && solve_verdict(&position->givens, NULL) == VERDICT_UNIQUE) {
        markup_set_givens(&checked->markup, &position->givens);
    }
    find_viable(checked, check.solution);
    assert(checked->one_solution || !unique);
    return true;
}
