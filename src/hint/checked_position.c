/* From the player's entries, notes and box marks to the candidates that a hint may reason from.
 *
 * Notes mean different things to different players:
 *
 * - Full notes, in nearly every cell, mean "this cell has these digits and no others".
 * - Snyder's notes mean "in this box, this digit has these two places and no others".
 * - A digit jotted here and there means "at least this", which says nothing of the rest.
 *
 * Late in a game the first two look alike, so a hint takes only what both would say: a cell has
 * lost a digit if its notes lack the digit, and the notes of another cell of its box have it.
 *
 * Many players mix the first two: Snyder's notes everywhere, and all the candidates in a few cells.
 * A cell that has only Snyder's notes is then not blamed for the digits that it lacks. */
#include <assert.h>
#include <string.h>

#include "hint/check.h"
#include "private.h"
#include "search/solve.h"

enum { LONGEST_JOTTING = 2, MOST_SNYDER_PLACES = 2 };

/* The candidates, while the notes and box marks narrow them. A solution within them is kept all
 * along, so that a narrowing needs a search only if it rules that solution out. */
typedef struct {
    const Position *position;
    Markup bare;             /* the candidates that the board alone leaves */
    CellSet noted[SIDE + 1]; /* by digit: those of its bare places that have its note */
    DigitSet allowed[CELL_COUNT];
    Grid solution;
} Narrowing;

/* Takes the digits from the cell. If that would leave no solution, it returns false instead. */
static bool try_removing(Narrowing *narrowing, int cell, DigitSet digits) {
    DigitSet before = narrowing->allowed[cell];
    narrowing->allowed[cell] = digits_without(before, digits);
    if (!digits_has(digits, narrowing->solution.cells[cell]) ||
        solve_within(&narrowing->bare.board, narrowing->allowed, &narrowing->solution)) {
        return true;
    }
    narrowing->allowed[cell] = before;
    return false;
}

/* Takes the digit from each of the cells, and stops at the first that fails. */
static bool try_removing_from(Narrowing *narrowing, CellSet cells, int digit) {
    bool solvable = true;
    while (cells_any(cells) && solvable) {
        solvable = try_removing(narrowing, cells_pop(&cells), digit_bit(digit));
    }
    return solvable;
}

/* Notes */

/* A note of a digit that the cell's row, column or box now holds is ignored. */
static DigitSet notes_at(const Narrowing *narrowing, int cell) {
    return narrowing->position->notes[cell] & narrowing->bare.candidates[cell];
}

/* Those of the cell's candidates that have more than `count` cells of its box in `places`, which is
 * by digit. */
static DigitSet digits_in_box_over(const Markup *bare, const CellSet places[SIDE + 1], int cell,
                                   int count) {
    DigitSet found = 0;
    for (DigitSet digits = bare->candidates[cell]; digits != 0;) {
        int digit = digits_pop(&digits);
        if (cells_count(cells_and(places[digit], UNIT_SETS[unit_of(cell, KIND_BOX)])) > count) {
            found |= digit_bit(digit);
        }
    }
    return found;
}

/* How the player keeps notes, as far as the board shows it. A digit is called wide in a box where
 * it has too many places for Snyder to note it. */
typedef struct {
    int empty;                     /* cells with no digit */
    int unnoted;                   /* empty cells with no note */
    int lone;                      /* cells with one note and several candidates */
    int with_wide_digit;           /* cells that have a wide digit as a candidate */
    int snyder_like;               /* those of them that lack such a note, and have only Snyder's */
    DigitSet left_out[CELL_COUNT]; /* the wide digits that each Snyder-like cell lacks */
} PlayerStyle;

static PlayerStyle note_style(const Narrowing *narrowing) {
    const Markup *bare = &narrowing->bare;
    PlayerStyle style = {0};
    for (CellSet empty = bare->empty; cells_any(empty);) {
        int cell = cells_pop(&empty);
        DigitSet notes = notes_at(narrowing, cell);
        DigitSet wide = digits_in_box_over(bare, bare->places, cell, MOST_SNYDER_PLACES);
        DigitSet widely_noted =
            digits_in_box_over(bare, narrowing->noted, cell, MOST_SNYDER_PLACES);
        style.left_out[cell] = (notes & widely_noted) == 0 ? digits_without(wide, notes) : 0;
        style.empty++;
        style.unnoted += notes == 0;
        style.lone += is_single_bit(notes) && notes != bare->candidates[cell];
        style.with_wide_digit += wide != 0;
        style.snyder_like += style.left_out[cell] != 0;
    }
    return style;
}

/* Whether the cell may lack the digit only because Snyder would not note it. If this is the one
 * note missing from the whole board, it is taken as lost instead. */
static bool is_left_out_by_style(const PlayerStyle *style, Candidate missing) {
    DigitSet left_out = style->left_out[missing.cell];
    return digits_has(left_out, missing.digit) &&
           (style->unnoted > 0 || style->snyder_like > 1 || !is_single_bit(left_out));
}

/* Whether the notes are meant as the candidates. Nine empty cells out of ten must have some.
 *
 * They look like Snyder's if some cell has none, and over a quarter of the cells with a wide digit
 * are Snyder-like. They look like guesses if over half of the cells have a lone note. In either
 * case they count only if the board needs them to narrow down its solutions. */
static bool notes_are_full(const Narrowing *narrowing, const PlayerStyle *style) {
    bool are_snyders = style->unnoted > 0 && style->snyder_like * 4 > style->with_wide_digit;
    bool are_guesses = style->lone * 2 > style->empty;
    if (style->unnoted * 10 > style->empty) {
        return false;
    }
    if (!are_snyders && !are_guesses) {
        return true;
    }
    DigitSet noted[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        noted[cell] = notes_at(narrowing, cell) != 0 ? notes_at(narrowing, cell) : ALL_DIGITS;
    }
    return !narrowing->bare.unique && solve_within(&narrowing->bare.board, noted, NULL);
}

/* Among scattered notes, a cell with two thirds of its candidates was meant to have them all. */
static bool looks_complete(DigitSet notes, DigitSet candidates) {
    int noted = digits_count(notes);
    return noted > LONGEST_JOTTING && noted * 3 >= digits_count(candidates) * 2;
}

/* Narrows each cell whose notes are meant to be complete. Returns false, and a hint that says so,
 * if a note has been lost. */
static bool take_notes(CheckedPosition *checked, Narrowing *narrowing, Hint *hint) {
    const Markup *bare = &narrowing->bare;
    PlayerStyle style = note_style(narrowing);
    checked->has_full_notes = notes_are_full(narrowing, &style);
    DigitSet listed[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet notes = notes_at(narrowing, cell);
        bool complete =
            checked->has_full_notes ? notes != 0 : looks_complete(notes, bare->candidates[cell]);
        listed[cell] = complete ? notes : bare->candidates[cell];
    }
    /* Notes that choose among the board's solutions are part of the puzzle, so they are obeyed in
     * full. Otherwise a cell loses only digits that are noted somewhere else in its box. */
    bool obeyed = !bare->unique && solve_within(&bare->board, listed, &narrowing->solution);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet removable =
            obeyed ? bare->candidates[cell] : digits_in_box_over(bare, narrowing->noted, cell, 0);
        if (try_removing(narrowing, cell, digits_without(removable, listed[cell]))) {
            continue;
        }
        Candidate missing = candidate_at(cell, narrowing->solution.cells[cell]);
        if (!is_left_out_by_style(&style, missing)) {
            hint_init(hint, HINT_LOST_NOTE, &bare->board);
            hint->target = missing;
            return false;
        }
        checked->has_full_notes = false;
    }
    return true;
}

/* Box marks. In both functions, `marks` has the empty cells that are marked with each digit. */

/* Keeps each marked digit to its marks. Returns false, and a hint that says so, if that leaves no
 * solution. Marks of a digit that the box now holds say nothing. */
static bool take_box_marks(CheckedPosition *checked, Narrowing *narrowing,
                           const CellSet marks[SIDE + 1], Hint *hint) {
    CellSet *ruled_out = checked->box_marks_rule_out;
    for (int box = FIRST_BOX; box < UNIT_COUNT; box++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            CellSet marked = cells_and(marks[digit], UNIT_SETS[box]);
            if (!cells_any(marked)) {
                continue;
            }
            CellSet others = cells_without(markup_places_in(&narrowing->bare, digit, box), marked);
            if (!try_removing_from(narrowing, others, digit)) {
                hint_init(hint, HINT_WRONG_BOX_MARKS, &narrowing->bare.board);
                hint->wrong_marks = (BoxMarks){digit, marked};
                return false;
            }
            ruled_out[digit] = cells_or(ruled_out[digit], others);
        }
    }
    return true;
}

/* Players make box marks to record two patterns, so a hint does not teach those again: marks in
 * one line point along it, and two digits marked in the same two cells are a hidden pair. */
static void follow_box_marks(CellSet ruled_out[SIDE + 1], const Markup *bare,
                             const CellSet marks[SIDE + 1], int box) {
    CellSet marked[SIDE + 1];
    for (int digit = 1; digit <= SIDE; digit++) {
        marked[digit] = cells_and(marks[digit], markup_places_in(bare, digit, box));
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

/* The whole position */

/* Narrows the bare candidates by the notes and box marks. Returns false, and a hint that says so,
 * if those are wrong. */
static bool take_annotations(CheckedPosition *checked, Narrowing *narrowing, Hint *hint) {
    const Markup *bare = &narrowing->bare;
    const Position *position = narrowing->position;
    CellSet marks[SIDE + 1];
    for (int digit = 1; digit <= SIDE; digit++) {
        narrowing->noted[digit] =
            cells_and(cells_having(position->notes, digit), bare->places[digit]);
        marks[digit] = cells_and(cells_having(position->box_marks, digit), bare->empty);
    }
    memcpy(narrowing->allowed, bare->candidates, sizeof bare->candidates);
    if (!take_notes(checked, narrowing, hint) || !take_box_marks(checked, narrowing, marks, hint)) {
        return false;
    }
    /* Scattered notes are checked for mistakes but not built on, unless they choose among the
     * board's solutions. */
    if (bare->unique && !checked->has_full_notes) {
        memcpy(narrowing->allowed, bare->candidates, sizeof bare->candidates);
    }
    /* A player with full notes must still erase what the marks rule out, and gets hints for it. */
    for (int box = FIRST_BOX; box < UNIT_COUNT && !checked->has_full_notes; box++) {
        follow_box_marks(checked->box_marks_rule_out, bare, marks, box);
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        try_removing_from(narrowing, checked->box_marks_rule_out[digit], digit);
    }
    return true;
}

static void add_viable(CheckedPosition *checked, const Grid *solution) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        checked->viable[cell] |=
            checked->markup.candidates[cell] & digit_bit(solution->cells[cell]);
    }
}

/* Starts from one solution. For each cell, it then searches for solutions with a new digit there,
 * until there is none. */
static void find_viable(CheckedPosition *checked, Grid solution) {
    const Markup *markup = &checked->markup;
    add_viable(checked, &solution);
    checked->one_solution = true;
    DigitSet allowed[CELL_COUNT];
    memcpy(allowed, markup->candidates, sizeof allowed);
    for (int cell = 0; cell < CELL_COUNT && !markup->unique; cell++) {
        while ((allowed[cell] = digits_without(allowed[cell], checked->viable[cell])) != 0 &&
               solve_within(&markup->board, allowed, &solution)) {
            add_viable(checked, &solution);
            checked->one_solution = false;
        }
        /* No solution has any other digit here, which shortens the searches that follow. */
        allowed[cell] = checked->viable[cell];
    }
}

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
    *checked = (CheckedPosition){0};
    bool unique = solve_verdict(board, NULL) == VERDICT_UNIQUE;
    Narrowing narrowing = {.position = position, .solution = check.solution};
    markup_init(&narrowing.bare, board, NULL, unique);
    if (!take_annotations(checked, &narrowing, hint)) {
        return false;
    }
    /* An earlier hint may have rested on an entry that has since been changed. So what it ruled out
     * is believed only while a solution remains. */
    for (CellSet empty = narrowing.bare.empty; cells_any(empty) && ruled_out != NULL;) {
        int cell = cells_pop(&empty);
        try_removing(&narrowing, cell, ruled_out[cell]);
    }
    markup_init(&checked->markup, board, narrowing.allowed, unique);
    if (unique && solve_verdict(&position->givens, NULL) == VERDICT_UNIQUE) {
        markup_set_givens(&checked->markup, &position->givens);
    }
    find_viable(checked, narrowing.solution);
    assert(checked->one_solution || !unique);
    return true;
}
