/* The sentences of almost locked sets, and of Sue de Coq. */
#include "hint/reading.h"

static CellSet set_at(const Reading *r, char slot) {
    return role_cells(r, SLOT(slot).sign);
}

bool set_has_both(const Reading *r, char sign, DigitSet digits) {
    CellSet set = role_cells(r, sign);
    DigitSet all = markup_digits_in(&r->markup, set);
    return cells_any(set) && any_unit_holding(set) != NO_UNIT &&
           digits_count(all) == cells_count(set) + 1 && digits_count(all & digits) == 2 &&
           digits_count(digits) == 2;
}

static bool is_almost_locked(Reading *r) {
    if (SLOT('s').sign <= 'B') {
        r->sets[SLOT('s').sign == 'B'] = CELLS('a');
    }
    return markup_digits_in(&r->markup, CELLS('a')) == DIGITS('x') &&
           digits_count(DIGITS('x')) == cells_count(CELLS('a')) + 1 &&
           cells_equal(role_cells(r, SLOT('s').sign), CELLS('a'));
}

static bool is_almost_locked_in_unit(Reading *r) {
    return is_almost_locked(r) && cells_within(CELLS('a'), empty_in(r, UNITS('u')));
}

static bool are_the_restricted_digits(Reading *r) {
    return r->restricted == (DIGITS('x') | DIGITS('y')) && digits_count(r->restricted) == 2;
}

static bool is_held_by(Reading *r, CellSet cells) {
    return cells_equal(places_in(r, cells, DIGIT('x')), CELLS('a')) &&
           prove_either(r, CELLS('a'), DIGITS('x'));
}

static bool one_set_holds(Reading *r) {
    return digits_count(r->restricted) == 2 && digits_has(r->restricted, DIGIT('x')) &&
           is_held_by(r, cells_or(r->sets[0], r->sets[1]));
}

static bool that_set_holds(Reading *r) {
    return digits_count(r->restricted) == 2 && !digits_has(r->restricted, DIGIT('x')) &&
           (r->told->node_count == 0 || r->locked_set == SLOT('s').sign) &&
           is_held_by(r, role_cells(r, SLOT('s').sign));
}

static bool sets_overlap(Reading *r) {
    CellSet seen = {0};
    CellSet shared = {0};
    for (char sign = 'A'; cells_any(role_cells(r, sign)); sign++) {
        shared = cells_or(shared, cells_and(seen, role_cells(r, sign)));
        seen = cells_or(seen, role_cells(r, sign));
    }
    return cells_equal(shared, CELLS('a')) && cells_equal(shared, role_cells(r, '&'));
}

/* Whether only one set can hold the digit: its places in both lie in u, and none is shared. */
static bool are_linked(const Reading *r, CellSet one, CellSet other, int digit) {
    one = places_in(r, one, digit);
    other = places_in(r, other, digit);
    return cells_any(one) && cells_any(other) && !cells_any(cells_and(one, other)) &&
           cells_within(cells_or(one, other), UNITS('u'));
}

static bool only_one_set_holds(Reading *r) {
    r->restricted |= DIGITS('x');
    return are_linked(r, r->sets[0], r->sets[1], DIGIT('x'));
}

/* Set A holds the digit, or else the set in s holds the one in z. */
static bool first_set_holds(Reading *r) {
    SLOT('s').sign = 'A';
    return set_has_both(r, 'A', DIGITS('x') | DIGITS('z'));
}

static bool next_set_holds(Reading *r) {
    bool follows = are_linked(r, set_at(r, 's'), set_at(r, 't'), DIGIT('z')) &&
                   set_has_both(r, SLOT('t').sign, DIGITS('z') | DIGITS('y'));
    SLOT('s').sign = SLOT('t').sign;
    DIGITS('z') = DIGITS('y');
    bool is_last = !cells_any(role_cells(r, (char)(SLOT('s').sign + 1)));
    if (!is_last) {
        return follows;
    }
    CellSet ends = cells_or(role_cells(r, 'A'), set_at(r, 's'));
    return follows && DIGITS('y') == DIGITS('x') && prove_either(r, ends, DIGITS('x'));
}

static bool is_stem(Reading *r) {
    r->restricted = DIGITS('z'); /* the cases that have yet to be told */
    r->sets[0] = (CellSet){0};
    return r->markup.candidates[CELL('b')] == DIGITS('z') &&
           cells_equal(role_cells(r, 'S'), CELLS('b'));
}

static bool stem_takes_digit(Reading *r) {
    bool same_digit = !cells_any(r->sets[0]) || r->petals_hold == DIGIT('x');
    bool follows = same_digit && digits_has(r->restricted, DIGIT('y')) &&
                   are_linked(r, CELLS('b'), set_at(r, 's'), DIGIT('y')) &&
                   set_has_both(r, SLOT('s').sign, DIGITS('y') | DIGITS('x'));
    r->petals_hold = DIGIT('x');
    r->restricted = digits_without(r->restricted, DIGITS('y'));
    r->sets[0] = cells_or(r->sets[0], set_at(r, 's'));
    return follows && (r->restricted != 0 || prove_either(r, r->sets[0], DIGITS('x')));
}

static bool is_part(const Reading *r, char sign, CellSet cells, CellSet within, DigitSet digits) {
    return cells_equal(role_cells(r, sign), cells) && cells_within(cells, empty_in(r, within)) &&
           markup_digits_in(&r->markup, cells) == digits;
}

static bool are_crossing_and_sets(Reading *r) {
    r->sets[0] = cells_or(CELLS('a'), cells_or(CELLS('b'), CELLS('c')));
    return is_part(r, 'C', CELLS('a'), cells_and(UNITS('u'), UNITS('v')), DIGITS('x')) &&
           is_part(r, 'L', CELLS('b'), cells_without(UNITS('u'), CELLS('a')), DIGITS('y')) &&
           is_part(r, 'B', CELLS('c'), cells_without(UNITS('v'), CELLS('a')), DIGITS('z')) &&
           (DIGITS('y') & DIGITS('z')) == 0;
}

static bool use_all_digits(Reading *r) {
    return markup_digits_in(&r->markup, r->sets[0]) == DIGITS('z') &&
           digits_count(DIGITS('z')) == cells_count(r->sets[0]);
}

static bool hold_them_in_unit(Reading *r) {
    DigitSet elsewhere = markup_digits_in(&r->markup, cells_without(r->sets[0], UNITS('w')));
    return digits_without(DIGITS('x'), digits_without(DIGITS('z'), elsewhere)) == 0 &&
           prove_wrong(r, cells_without(UNITS('w'), r->sets[0]), DIGITS('x'));
}

const Sentence SET_SENTENCES[] = {
    {"Some of the sets overlap (&), in {a&}.", sets_overlap},
    {"Set {s} is {a}, with {x&}.", is_almost_locked},
    {"Set {s} is {a&} in {u}, with {x&}.", is_almost_locked_in_unit},
    {"It holds all its candidates but one.", claims_nothing_new},
    {"Each holds all its candidates but one.", claims_nothing_new},

    {"If set A lacks {x}, it holds {z}.", first_set_holds},
    {"In {u}, that takes {Z} from set {t}, which then holds {y}.", next_set_holds},

    {"Their {x}s all lie in {u}, so only one set can hold {x}.", only_one_set_holds},
    {"So one set lacks {x}, the other lacks {y}, and each holds all its other digits.",
     are_the_restricted_digits},
    {"One of the sets holds {x}, in {a|}.", one_set_holds},
    {"Set {s} holds {x}, in {a|}.", that_set_holds},

    {"The stem, {b}, is {z|}.", is_stem},
    {"If it is {y}, then in {u} it takes that from set {s}, which then holds {x}.",
     stem_takes_digit},

    {"The crossing is {a&}, in both {u} and {v}, and can hold only {x&}. The line set is "
     "{b&}, in {u}, and can hold only {y&}. The box set is {c&}, in {v}, and can hold only "
     "{z&}. No digit fits both sets, so none can appear twice in all these cells.",
     are_crossing_and_sets},
    {"There is one cell for each of {z&}, so they use them all up.", use_all_digits},
    {"They can hold {x&} only in {w}, so the other cells of {w} cannot.", hold_them_in_unit},
    {NULL, NULL},
};
