/* The sentences that many techniques share, and those of the hints that have no technique. */
#include "hint/reading.h"
#include "search/solve.h"

#include <string.h>

static bool cell_has_just(Reading *r) {
    if (r->placed.digit != 0) { /* it is the point */
        return CELL('a') == r->placed.cell && DIGITS('x') == digit_bit(r->placed.digit);
    }
    return r->markup.candidates[CELL('a')] == DIGITS('x') &&
           cells_within(CELLS('a'), r->told->area) && prove_either(r, CELLS('a'), DIGITS('x'));
}

static bool one_of_them_is(Reading *r) {
    return either_is_within(r, CELLS('a'), DIGITS('x'));
}

static bool is_nothing_else(Reading *r) {
    return either_is_within(r, CELLS('a'), DIGITS('x')) &&
           prove_wrong(r, CELLS('a'), digits_without(ALL_DIGITS, DIGITS('x')));
}

static bool sees_every_holder(Reading *r) {
    return either_is_within(r, CELLS('a'), DIGITS('x')) &&
           cells_within(CELLS('d'), common_peers(CELLS('a'))) &&
           prove_wrong(r, CELLS('d'), DIGITS('x'));
}

static bool sees_the_one_holder(Reading *r) {
    return cells_count(CELLS('a')) == 1 && sees_every_holder(r);
}

static bool was_refuted(Reading *r) {
    for (CellSet cells = CELLS('a'); cells_any(cells);) {
        if (digits_without(DIGITS('x'), r->refuted[cells_pop(&cells)]) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_solved(Reading *r) {
    return grid_is_solved(&r->position->board);
}

static bool givens_conflict(Reading *r) {
    return cells_equal(CELLS('a'), grid_conflicts(&r->position->givens)) &&
           cells_equal(CELLS('a'), role_cells(r, '!'));
}

static bool has_no_solution(Reading *r) {
    return !solve_any(&r->position->givens, NULL);
}

static bool is_wrong_entry(Reading *r) {
    const Position *position = r->position;
    return position->board.cells[CELL('a')] == DIGIT('x') &&
           position->givens.cells[CELL('a')] == 0 && r->told->target.cell == CELL('a') &&
           !solve_any(&position->board, NULL);
}

static bool entry_repeats(Reading *r) {
    CellSet both = cells_or(CELLS('a'), CELLS('b'));
    return r->position->board.cells[CELL('b')] == DIGIT('x') && cells_count(both) == 2 &&
           cells_within(both, UNITS('u')) && cells_equal(CELLS('b'), role_cells(r, '*'));
}

static bool entry_breaks_no_rule(Reading *r) {
    return !cells_has(grid_conflicts(&r->position->board), CELL('a'));
}

static bool entry_fails_alone(Reading *r) {
    Grid alone = r->position->givens;
    alone.cells[CELL('a')] = (uint8_t)DIGIT('x');
    return entry_breaks_no_rule(r) && !solve_any(&alone, NULL);
}

static bool note_is_lost(Reading *r) {
    DigitSet noted[CELL_COUNT];
    grid_candidates(&r->position->board, noted);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet notes = noted[cell] & r->position->notes[cell];
        noted[cell] = notes != 0 ? notes : noted[cell];
    }
    Grid trial = r->position->board;
    trial.cells[CELL('a')] = (uint8_t)DIGIT('x');
    return !solve_within(&r->position->board, noted, NULL) && solve_any(&trial, NULL) &&
           !digits_has(r->position->notes[CELL('a')], DIGIT('x'));
}

static bool can_be_finished_with(const Reading *r, int cell, int digit) {
    DigitSet allowed[CELL_COUNT];
    memcpy(allowed, r->markup.candidates, sizeof allowed);
    allowed[cell] &= digit_bit(digit);
    return allowed[cell] != 0 && solve_within(&r->markup.board, allowed, NULL);
}

static DigitSet viable_digits(const Reading *r, int cell) {
    DigitSet viable = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        viable |= can_be_finished_with(r, cell, digit) ? digit_bit(digit) : 0;
    }
    return viable;
}

static bool is_free_choice(Reading *r) {
    return viable_digits(r, CELL('a')) == DIGITS('x') && !is_single_bit(DIGITS('x')) &&
           digits_has(DIGITS('x'), DIGIT('y')) && r->told->target.digit == DIGIT('y');
}

static bool is_only_viable_note(Reading *r) {
    return viable_digits(r, CELL('a')) == DIGITS('x') && prove_right(r, CELL('a'), DIGIT('x'));
}

static bool is_not_viable(Reading *r) {
    return !can_be_finished_with(r, CELL('a'), DIGIT('x')) &&
           prove_wrong(r, CELLS('a'), DIGITS('x'));
}

static bool follows_from_the_digit(Reading *r) {
    return cell_has_just(r) && candidates_clash(CELL('a'), DIGIT('x'), CELL('b'), DIGIT('y'));
}

static bool marks_miss_it(Reading *r) {
    bool miss = true;
    for (CellSet cells = UNITS('u'); cells_any(cells);) {
        int cell = cells_pop(&cells);
        Grid trial = r->position->board;
        bool is_marked =
            trial.cells[cell] == 0 && digits_has(r->position->box_marks[cell], DIGIT('x'));
        trial.cells[cell] = (uint8_t)DIGIT('x');
        miss = miss && is_marked == cells_has(CELLS('a'), cell) &&
               !(is_marked && solve_any(&trial, NULL));
    }
    return miss;
}

const Sentence GENERAL_SENTENCES[] = {
    {"{a} is {x|}.", cell_has_just},
    {"So {a|} is {x|}.", one_of_them_is},
    {"So {a} is {x|}, and nothing else.", is_nothing_else},
    {"Each of them shares a row, column or box with {d&}.", sees_every_holder},
    {"That cell shares a row, column or box with {d&}.", sees_the_one_holder},
    {"Remove {x&} from {a&}.", was_refuted},

    {"Every row, column and box holds each digit once.", is_solved},
    {"The givens in {a&} repeat a digit in a row, column or box.", givens_conflict},
    {"Every way to fill it in runs into a conflict. If it was copied from somewhere, check the "
     "givens.",
     has_no_solution},
    {"The {x} in {a} is wrong.", is_wrong_entry},
    {"The same digit is already in {u}, in {b}. Erase it.", entry_repeats},
    {"It breaks no rule yet, but the puzzle cannot be finished with it. Erase it.",
     entry_fails_alone},
    {"It breaks no rule yet, but no solution has both it and all your other entries. Erase it.",
     entry_breaks_no_rule},
    {"Put the note {x} back in {a}.", note_is_lost},
    {"Nothing rules it out, and without it the puzzle cannot be finished.", claims_nothing_new},
    {"The box marks for {x} in {u} miss its place.", claims_nothing_new},
    {"The puzzle cannot be finished with the {X} in {a|}, so erase those marks.", marks_miss_it},
    {"{b} cannot be {y}, because {a} is {x}.", follows_from_the_digit},
    {"The techniques find no step here, so the search tried {x} in {a}. No solution has it.",
     is_not_viable},
    {"{a} is a free choice: with {x|} there, the puzzle can still be finished. Take {y}.",
     is_free_choice},
    {"The techniques find no step here, so the search tried each candidate of {a}. Only {x} leads "
     "to a solution that keeps to the notes.",
     is_only_viable_note},
    {NULL, NULL},
};
