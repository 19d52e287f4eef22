/* The sentences of wings, deadly patterns and aligned cells. */
#include <string.h>

#include "hint/reading.h"
#include "search/solve.h"

/* Wings */

static bool is_pivot(Reading *r) {
    return r->markup.candidates[CELL('a')] == DIGITS('x') &&
           cells_equal(role_cells(r, 'P'), CELLS('a')) && prove_either(r, CELLS('a'), DIGITS('x'));
}

static bool are_the_pincers(Reading *r) {
    return r->markup.candidates[CELL('b')] == DIGITS('y') &&
           r->markup.candidates[CELL('c')] == DIGITS('z') &&
           cells_equal(role_cells(r, 'W'), cells_or(CELLS('b'), CELLS('c')));
}

/* One of the cases that are still open gives way to what it leads to. */
static bool case_forces_pincer(Reading *r) {
    bool was_open = (r->either[CELL('b')] & DIGITS('y')) != 0;
    r->either[CELL('b')] = digits_without(r->either[CELL('b')], DIGITS('y'));
    r->either[CELL('c')] |= DIGITS('z');
    return was_open && CELL('b') != CELL('c') &&
           cells_within(cells_or(CELLS('b'), CELLS('c')), UNITS('v')) &&
           r->markup.candidates[CELL('c')] == (DIGITS('y') | DIGITS('z'));
}

static bool pivot_has_one_case_left(Reading *r) {
    return r->either[CELL('a')] == DIGITS('z');
}

static bool are_like_pincers(Reading *r) {
    return markup_digits_in(&r->markup, CELLS('b')) == DIGITS('y') &&
           digits_count(DIGITS('y')) == 2 &&
           cells_equal(markup_cells_with(&r->markup, CELLS('b'), 2, 2), role_cells(r, 'W'));
}

static bool is_lit_as_linking(Reading *r) {
    DigitSet lit = 0;
    for (int i = 0; i < r->told->role_count; i++) {
        const HintRole *role = &r->told->roles[i];
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            lit |= role->colour == HINT_COLOUR_LINKING ? role->lit[cell] : 0;
        }
    }
    return lit == DIGITS('x');
}

static bool is_the_link(Reading *r) {
    return is_lit_as_linking(r) && are_the_places(r) && cells_equal(role_cells(r, 'L'), CELLS('a'));
}

/* Deadly patterns */

static bool is_paired_loop(Reading *r) {
    bool paired = true;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        int count = cells_count(cells_and(CELLS('b'), UNIT_SETS[unit]));
        paired = paired && (count == 0 || count == 2);
    }
    CellSet signed_cells =
        cells_or(role_cells(r, 'E'), cells_or(role_cells(r, 'R'), role_cells(r, 'L')));
    return paired && cells_equal(signed_cells, CELLS('b'));
}

static bool is_rectangle(Reading *r) {
    return is_paired_loop(r) && cells_count(CELLS('b')) == 4;
}

static bool could_swap(Reading *r) {
    bool entries_fit = true;
    for (CellSet cells = r->entries; cells_any(cells);) {
        entries_fit =
            digits_has(DIGITS('y'), r->markup.board.cells[cells_pop(&cells)]) && entries_fit;
    }
    return digits_count(DIGITS('y')) == 2 && entries_fit &&
           cells_equal(cells_without(CELLS('b'), r->markup.empty), r->entries) &&
           prove_either(r, CELLS('b'), digits_without(ALL_DIGITS, DIGITS('y')));
}

static bool is_bug_without(Reading *r) {
    Markup rest = r->markup;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        markup_remove(&rest, cell, LISTED[cell]);
        r->either[cell] = LISTED[cell];
    }
    bool paired = cells_equal(markup_cells_with(&rest, rest.empty, 2, 2), rest.empty);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            paired = paired &&
                     (rest.slots[unit][digit] == 0 || digits_count(rest.slots[unit][digit]) == 2);
        }
    }
    return paired;
}

static bool needs_an_extra(Reading *r) {
    bool in_solution = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        in_solution = in_solution || digits_has(LISTED[cell], r->solution.cells[cell]);
    }
    return r->markup.unique && in_solution && memcmp(LISTED, r->either, sizeof r->either) == 0 &&
           cells_equal(role_cells(r, 'E'), marked_cells(LISTED));
}

/* The sentence before has put the cells with extra digits in a, and those digits in x. */
static bool makes_subset_with_extra(Reading *r) {
    return is_the_set(r, digits_count(DIGITS('z')) - 1) &&
           markup_digits_in(&r->markup, CELLS('b')) == DIGITS('y') &&
           DIGITS('z') == (DIGITS('x') | DIGITS('y')) &&
           cells_within(CELLS('a'), cells_without(UNITS('u'), CELLS('b')));
}

static bool rest_of_unit_loses(Reading *r) {
    return cells_equal(CELLS('c'), cells_or(CELLS('a'), CELLS('b'))) &&
           cells_within(CELLS('c'), UNITS('v')) &&
           prove_wrong(r, cells_without(UNITS('v'), CELLS('c')), DIGITS('z'));
}

static bool one_is_locked_and_one_extra(Reading *r) {
    bool sound = is_lit_as_linking(r) &&
                 cells_equal(places_in(r, UNITS('u'), DIGIT('x')), CELLS('a')) &&
                 cells_count(CELLS('a')) == 2 &&
                 either_is_within(r, CELLS('a'), digits_without(ALL_DIGITS, DIGITS('x')));
    for (CellSet cells = CELLS('a'); cells_any(cells);) {
        int cell = cells_pop(&cells);
        sound = sound && prove_wrong(r, cells_of(cell),
                                     digits_without(ALL_DIGITS, r->either[cell] | DIGITS('x')));
    }
    return sound;
}

/* Rectangles only. The sentences before have left the corners in b, and the two digits in y. */

static bool are_the_entries(Reading *r) {
    bool no_givens = solve_verdict(&r->position->givens, NULL) == VERDICT_UNIQUE;
    for (CellSet cells = CELLS('b'); cells_any(cells);) {
        no_givens = r->position->givens.cells[cells_pop(&cells)] == 0 && no_givens;
    }
    r->entries = CELLS('a');
    return no_givens && cells_equal(CELLS('a'), cells_without(CELLS('b'), r->markup.empty));
}

/* Works the type out from the extra digits, and from what the hint removes. */
static bool is_of_type(Reading *r) {
    CellSet extra_cells = marked_cells(r->either);
    CellSet removed = marked_cells(r->told->eliminate);
    bool in_line = any_unit_holding(extra_cells) != NO_UNIT;
    int type = cells_count(extra_cells) == 1       ? 1
               : cells_within(removed, CELLS('b')) ? (in_line ? 4 : 6)
               : cells_any(role_cells(r, 'S'))     ? 3
               : in_line                           ? 2
                                                   : 5;
    return DIGIT('z') == type;
}

static bool fill_corner(Reading *r, char slot, int digit) {
    bool possible = cells_within(CELLS(slot), cells_and(CELLS('b'), r->trial.places[digit]));
    if (possible) {
        markup_place(&r->trial, candidate_at(CELL(slot), digit));
    }
    return possible;
}

static bool supposes_corner(Reading *r) {
    r->trial = r->markup;
    return fill_corner(r, 'a', DIGIT('x'));
}

static bool corner_has_one_digit(Reading *r) {
    return r->trial.candidates[CELL('c')] == DIGITS('z') && fill_corner(r, 'c', DIGIT('z'));
}

static bool corner_is_one_place(Reading *r) {
    return cells_equal(cells_and(r->trial.places[DIGIT('z')], UNITS('u')), CELLS('c')) &&
           fill_corner(r, 'c', DIGIT('z'));
}

static bool rectangle_is_deadly(Reading *r) {
    bool deadly = r->markup.unique;
    for (CellSet cells = CELLS('b'); cells_any(cells);) {
        deadly = digits_has(DIGITS('y'), r->trial.board.cells[cells_pop(&cells)]) && deadly;
    }
    return deadly && prove_wrong(r, CELLS('a'), DIGITS('x'));
}

/* Aligned cells */

static bool are_aligned_cells(Reading *r) {
    return cells_equal(role_cells(r, 'A'), CELLS('c'));
}

static bool starts_trial(Reading *r) {
    r->failure_count = 0;
    return cells_within(CELLS('a'), CELLS('c'));
}

static bool note_failure(Reading *r) {
    if (r->failure_count == MOST_FAILURES) {
        return false;
    }
    memcpy(r->failures[r->failure_count++], LISTED, sizeof LISTED);
    return cells_within(marked_cells(LISTED), CELLS('c')) && LISTED[CELL('a')] == DIGITS('x');
}

static bool filling_repeats(Reading *r) {
    int count = 0;
    for (CellSet cells = UNITS('u'); cells_any(cells);) {
        count += LISTED[cells_pop(&cells)] == DIGITS('y');
    }
    return count == 2 && note_failure(r);
}

static bool filling_empties(Reading *r) {
    DigitSet used = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        used |= LISTED[cell];
    }
    return r->markup.candidates[CELL('b')] == DIGITS('y') &&
           digits_without(DIGITS('y'), used) == 0 &&
           cells_within(CELLS('b'), cells_and(common_peers(CELLS('c')), role_cells(r, 'N'))) &&
           note_failure(r);
}

/* Whether each way to fill the open cells as well includes one of the failures that were told. */
static bool every_filling_fails(const Reading *r, DigitSet filling[CELL_COUNT], CellSet open) {
    for (int i = 0; i < r->failure_count; i++) {
        bool included = true;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            included = included && digits_without(r->failures[i][cell], filling[cell]) == 0;
        }
        if (included) {
            return true;
        }
    }
    if (!cells_any(open)) {
        return false;
    }
    int cell = cells_pop(&open);
    bool fails = true;
    for (DigitSet digits = r->markup.candidates[cell]; digits != 0;) {
        filling[cell] = digit_bit(digits_pop(&digits));
        fails = fails && every_filling_fails(r, filling, open);
    }
    filling[cell] = 0;
    return fails;
}

static bool no_way_is_left(Reading *r) {
    DigitSet filling[CELL_COUNT] = {0};
    filling[CELL('a')] = DIGITS('x');
    return every_filling_fails(r, filling, cells_without(CELLS('c'), CELLS('a'))) &&
           prove_wrong(r, CELLS('a'), DIGITS('x'));
}

const Sentence PATTERN_SENTENCES[] = {
    {"The pivot, {a}, is {x|}.", is_pivot},
    {"Of the pincers, {b} is {y|}, and {c} is {z|}.", are_the_pincers},
    {"If {b} is {y}, then {c}, also in {v}, must be {z}.", case_forces_pincer},
    {"Otherwise the pivot itself is {z}.", pivot_has_one_case_left},
    {"The pincers, {b&}, are each {y|}.", are_like_pincers},

    {"The rectangle of {b&} lies in two rows, two columns and two boxes.", is_rectangle},
    {"The loop of {b&} has two cells in each row, column and box that it visits.", is_paired_loop},
    {"If it held only {y&}, those two digits could swap places and make a second solution.",
     could_swap},
    {"Without {p&}, every empty cell would have two candidates, and each candidate would appear "
     "twice in its row, column and box. Taking the other candidate in every cell would then turn "
     "any solution into a second one.",
     is_bug_without},
    {"The puzzle has only one solution, so it needs an extra digit: {p|}.", needs_an_extra},
    {"In {u}, the set of {b&} can hold only {y&}. Together with the cell that takes the extra "
     "digit, the set has one cell for each of {z&}, so it uses them all up.",
     makes_subset_with_extra},
    {"In {u}, the linking digit {x} can go only in {a|}. One of the two is {x} and the other takes "
     "an extra digit, so neither can be anything else.",
     one_is_locked_and_one_extra},
    {"In {u}, the linking digit {x} can go only in {a|}.", is_the_link},
    {"No cell in {v} but {c&} can hold {Z|}.", rest_of_unit_loses},

    {"It has no givens: the digits in {a&} are your own entries.", are_the_entries},
    {"Players call this one type {z}.", is_of_type},
    {"Suppose that {a} is {x}.", supposes_corner},
    {"Now {c} must be {z}, its last candidate.", corner_has_one_digit},
    {"Now {c} must be {z}, since {u} has no other place for it.", corner_is_one_place},
    {"The rectangle would hold only {Y&}. The puzzle has only one solution, so {A} cannot be {X}.",
     rectangle_is_deadly},

    {"Try the ways to fill the aligned cells, {c&}.", are_aligned_cells},
    {"A neighbour, which shares a row, column or box with each of them, loses every digit that "
     "they take.",
     claims_nothing_new},
    {"Try {x} in {a}.", starts_trial},
    {"With {p&}, {u} has two {y}s.", filling_repeats},
    {"With {p&}, the neighbour {b} loses all its candidates, {y&}.", filling_empties},
    {"No way is left, so {A} cannot be {X}.", no_way_is_left},
    {NULL, NULL},
};
