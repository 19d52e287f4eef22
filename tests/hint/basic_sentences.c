/* The sentences of singles, intersections, subsets and fish. */
#include "hint/reading.h"

static DigitSet digits_placed_in(const Reading *r, CellSet cells) {
    DigitSet digits = 0;
    while (cells_any(cells)) {
        digits |= digit_bit(r->markup.board.cells[cells_pop(&cells)]);
    }
    return digits;
}

/* The point has named the cell that the reason calls "it". */
static void take_target(Reading *r) {
    CELLS('a') = cells_of(r->told->target.cell);
}

static bool is_last_empty_cell(Reading *r) {
    take_target(r);
    return cells_equal(empty_in(r, UNITS('u')), CELLS('a')) &&
           digits_without(ALL_DIGITS, digits_placed_in(r, UNITS('u'))) == DIGITS('x') &&
           prove_right(r, CELL('a'), DIGIT('x'));
}

bool are_the_places(Reading *r) {
    r->unexplained = cells_without(empty_in(r, UNITS('u')), CELLS('a'));
    return cells_equal(places_in(r, UNITS('u'), DIGIT('x')), CELLS('a')) &&
           prove_either(r, CELLS('a'), DIGITS('x'));
}

static bool is_the_one_place(Reading *r) {
    take_target(r);
    return are_the_places(r) && prove_right(r, CELL('a'), DIGIT('x'));
}

static bool have_lost_the_digit(Reading *r) {
    bool were_unexplained = cells_within(CELLS('b'), r->unexplained);
    r->unexplained = cells_without(r->unexplained, CELLS('b'));
    return were_unexplained && r->told->needs_candidates;
}

/* The marks of a digit keep it out of the rest of their box, and of a line that holds them all. Two
 * digits that are marked in the same two cells keep every other digit out of those. */
static bool marks_rule_out(const Reading *r, int cell, int digit) {
    Markup bare;
    markup_init(&bare, &r->markup.board, NULL, false);
    CellSet marked[SIDE + 1];
    for (int each = 1; each <= SIDE; each++) {
        marked[each] = cells_and(cells_having(r->position->box_marks, each), bare.places[each]);
    }
    bool ruled_out = false;
    for (int box = FIRST_BOX; box < UNIT_COUNT; box++) {
        CellSet own = cells_and(marked[digit], UNIT_SETS[box]);
        ruled_out |= cells_any(own) && cells_has(common_peers(own), cell);
        for (int pair = 0; pair < SIDE * SIDE; pair++) {
            int one = pair / SIDE + 1;
            int other = pair % SIDE + 1;
            CellSet cells = cells_and(marked[one], UNIT_SETS[box]);
            ruled_out |= one != other && one != digit && other != digit && cells_has(cells, cell) &&
                         cells_count(cells) == 2 &&
                         cells_equal(cells, cells_and(marked[other], UNIT_SETS[box]));
        }
    }
    return ruled_out;
}

static bool marks_keep_it_out(Reading *r) {
    bool all = cells_within(CELLS('b'), r->unexplained);
    r->unexplained = cells_without(r->unexplained, CELLS('b'));
    for (CellSet cells = CELLS('b'); cells_any(cells);) {
        all = marks_rule_out(r, cells_pop(&cells), DIGIT('x')) && all;
    }
    return all;
}

static bool blocks_unit(Reading *r) {
    const HintRay *ray = &r->told->rays[r->rays_told++];
    bool is_drawn = cells_within(ray->blocked, role_cells(r, '/'));
    r->unexplained = cells_without(r->unexplained, cells_and(ray->blocked, UNITS('v')));
    return is_drawn && r->markup.board.cells[CELL('b')] == DIGIT('x') && ray->from == CELL('b') &&
           SLOT('v').units == 1U << ray->unit && cells_within(CELLS('b'), role_cells(r, '*'));
}

static bool is_the_one_digit(Reading *r) {
    take_target(r);
    DIGITS('x') = digit_bit(r->told->target.digit);
    r->unexplained_digits = digits_without(ALL_DIGITS, DIGITS('x'));
    return r->markup.candidates[CELL('a')] == DIGITS('x') && prove_right(r, CELL('a'), DIGIT('x'));
}

static bool explains_digits(Reading *r, DigitSet digits) {
    bool were_unexplained = digits_without(digits, r->unexplained_digits) == 0;
    r->unexplained_digits = digits_without(r->unexplained_digits, digits);
    return were_unexplained;
}

static bool has_lost_digits(Reading *r) {
    return explains_digits(r, DIGITS('y')) && r->told->needs_candidates;
}

static bool marks_rule_out_digits(Reading *r) {
    bool all = explains_digits(r, DIGITS('y'));
    for (DigitSet digits = DIGITS('y'); digits != 0;) {
        all = marks_rule_out(r, CELL('a'), digits_pop(&digits)) && all;
    }
    return all;
}

static bool unit_holds(Reading *r, UnitKind kind) {
    CellSet shown = cells_and(role_cells(r, '*'), UNIT_SETS[unit_of(CELL('a'), kind)]);
    /* A digit in the box as well as a line is told with the line. */
    for (UnitKind line = 0; line < KIND_BOX && kind == KIND_BOX; line++) {
        shown = cells_without(shown, UNIT_SETS[unit_of(CELL('a'), line)]);
    }
    return digits_placed_in(r, shown) == DIGITS('z') && explains_digits(r, DIGITS('z'));
}

static bool row_holds(Reading *r) {
    return unit_holds(r, KIND_ROW);
}

static bool column_holds(Reading *r) {
    return unit_holds(r, KIND_COLUMN);
}

static bool box_holds(Reading *r) {
    return unit_holds(r, KIND_BOX);
}

static bool places_lie_in_unit(Reading *r) {
    CellSet rest = cells_without(UNITS('v'), UNITS('u'));
    return cells_within(CELLS('a'), UNITS('v')) && cells_equal(role_cells(r, 'P'), CELLS('a')) &&
           cells_equal(role_cells(r, 'R'), empty_in(r, rest)) && prove_wrong(r, rest, DIGITS('x'));
}

static bool is_the_place_left(Reading *r) {
    if (is_shown_by_blocking(r) && cells_any(r->unexplained)) {
        return false;
    }
    CellSet places = places_in(r, UNITS('u'), DIGIT('x'));
    r->unexplained = cells_without(empty_in(r, UNITS('u')), cells_or(places, role_cells(r, 'R')));
    places = cells_without(places, cells_having(r->refuted, DIGIT('x')));
    return cells_equal(places, CELLS('a')) && prove_right(r, CELL('a'), DIGIT('x'));
}

bool is_the_set(const Reading *r, int digit_count) {
    return cells_within(CELLS('b'), empty_in(r, UNITS('u'))) &&
           cells_equal(role_cells(r, 'S'), CELLS('b')) && cells_count(CELLS('b')) == digit_count;
}

static bool is_naked_subset(Reading *r) {
    return is_the_set(r, digits_count(DIGITS('y'))) &&
           markup_digits_in(&r->markup, CELLS('b')) == DIGITS('y') &&
           prove_wrong(r, cells_without(UNITS('u'), CELLS('b')), DIGITS('y'));
}

static bool is_hidden_subset(Reading *r) {
    CellSet others = cells_without(UNITS('u'), CELLS('b'));
    return is_the_set(r, digits_count(DIGITS('y'))) &&
           ((markup_digits_in(&r->markup, others) | digits_placed_in(r, others)) & DIGITS('y')) ==
               0 &&
           prove_wrong(r, CELLS('b'), digits_without(ALL_DIGITS, DIGITS('y')));
}

/* The base is in u, the cover in v, and the fin in b. */
static bool is_fish(const Reading *r, char cover_sign, CellSet fins) {
    int size = __builtin_popcount(SLOT('u').units);
    CellSet places = places_in(r, UNITS('u'), DIGIT('x'));
    CellSet outside = cells_without(UNITS('v'), UNITS('u'));
    return __builtin_popcount(SLOT('v').units) == size &&
           cells_count(cells_and(UNITS('u'), UNITS('v'))) == size * size &&
           !digits_has(digits_placed_in(r, UNITS('u')), DIGIT('x')) &&
           cells_equal(cells_without(places, UNITS('v')), fins) &&
           cells_equal(
               cells_or(role_cells(r, 'B'), cells_or(role_cells(r, 'F'), role_cells(r, 'G'))),
               places) &&
           cells_equal(role_cells(r, cover_sign), empty_in(r, outside));
}

static bool is_plain_fish(Reading *r) {
    return is_fish(r, 'C', (CellSet){0}) &&
           prove_wrong(r, cells_without(UNITS('v'), UNITS('u')), DIGITS('x'));
}

static bool is_finned_fish(Reading *r) {
    return is_fish(r, 'C', CELLS('b')) && cells_equal(role_cells(r, 'F'), CELLS('b'));
}

static bool is_second_fish(Reading *r) {
    return is_fish(r, 'D', CELLS('b')) && cells_equal(role_cells(r, 'G'), CELLS('b'));
}

static bool loses_with_fin_or_without(Reading *r) {
    CellSet both_ways = cells_without(cells_and(UNITS('v'), UNITS('w')), UNITS('u'));
    return cells_within(CELLS('b'), UNITS('w')) && cells_within(CELLS('d'), both_ways) &&
           prove_wrong(r, CELLS('d'), DIGITS('x'));
}

const Sentence BASIC_SENTENCES[] = {
    {"It is the last empty cell in {u}, and only {x} is missing there.", is_last_empty_cell},
    {"It is the only place for {x} in {u}.", is_the_one_place},
    {"The {X} is no longer a candidate in {b&}.", have_lost_the_digit},
    {"Your box marks keep the {X} out of {b&}.", marks_keep_it_out},
    {"The {X} in {b} blocks {v}.", blocks_unit},
    {"No other digit fits there.", is_the_one_digit},
    {"Its candidates no longer include {y|}.", has_lost_digits},
    {"Your box marks rule out {y&}.", marks_rule_out_digits},
    {"Its row holds {z&}.", row_holds},
    {"Its column holds {z&}.", column_holds},
    {"Its box holds {z&}.", box_holds},

    {"In {u}, the {x} can go only in {a|}.", are_the_places},
    {"Those places all lie in {v}, so the rest of {v} cannot hold {X}.", places_lie_in_unit},
    {"That leaves {a} as the only place for {x} in {u}.", is_the_place_left},
    {"In {u}, the set of {b&} can hold only {y&}. It has as many cells as digits, so it leaves "
     "none of them for the rest of {u}.",
     is_naked_subset},
    {"In {u}, the digits {y&} can go only in the set of {b&}. They fill it, and leave no room for "
     "any other digit.",
     is_hidden_subset},

    {"The base lines are {u}. In them, the {x} can go only in the cover lines, {v}. Each "
     "base line needs its own {x}, so together they use up the {x}s of the cover lines.",
     is_plain_fish},
    {"The base lines are {u}. In them, the {x} can go only in the cover lines, {v}, or in "
     "the fin, {b&}.",
     is_finned_fish},
    {"The same base lines also have a second cover, {v}, with a second fin, {b&}.", is_second_fish},
    {"If the {X} is not in {B|}, the base lines use up the {X}s of {V}, since each base line needs "
     "its own. If it is, the rest of {w} cannot hold {X}. Either way, {d&} cannot be {X}.",
     loses_with_fin_or_without},
    {NULL, NULL},
};
