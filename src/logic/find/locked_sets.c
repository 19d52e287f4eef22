/* Pairs of almost locked sets: ALS-XZ, and the large wings, where one set is a single cell.
 *
 * An almost locked set is n cells of a unit with n + 1 digits. If it loses one it needs the rest.
 */
#include <stdlib.h>

#include "combination.h"
#include "hunt.h"

/* A unit has fewer than 2^9 sets of cells. */
enum { MOST_SETS = UNIT_COUNT << SIDE };

typedef struct {
    CellSet cells;
    DigitSet digits;
    CellSet seeing[SIDE + 1]; /* by digit: its places that see all of its places in the set */
} AlmostLockedSet;

static AlmostLockedSet set_of(const Markup *markup, CellSet cells, DigitSet digits) {
    AlmostLockedSet set = {.cells = cells, .digits = digits};
    while (digits != 0) {
        int digit = digits_pop(&digits);
        CellSet places = markup->places[digit];
        set.seeing[digit] = cells_and(places, common_peers(cells_and(places, cells)));
    }
    return set;
}

static DigitSet restricted_digits(const Markup *markup, const AlmostLockedSet *one,
                                  const AlmostLockedSet *other) {
    DigitSet restricted = 0;
    for (DigitSet shared = one->digits & other->digits; shared != 0;) {
        int digit = digits_pop(&shared);
        if (cells_within(cells_and(markup->places[digit], other->cells), one->seeing[digit])) {
            restricted |= digit_bit(digit);
        }
    }
    return restricted;
}

/* With one restricted digit, one of the sets holds each other digit that they share. With two,
 * each set gets one of them and so holds all its other digits. */
static CellSet victims_of(int digit, const AlmostLockedSet *one, const AlmostLockedSet *other,
                          DigitSet restricted) {
    CellSet seeing_both = cells_and(one->seeing[digit], other->seeing[digit]);
    if (is_single_bit(restricted)) {
        return digits_has(restricted, digit) ? (CellSet){0} : seeing_both;
    }
    return digits_has(restricted, digit) ? seeing_both
                                         : cells_or(one->seeing[digit], other->seeing[digit]);
}

static void try_pair(Hunt *hunt, const AlmostLockedSet *one, const AlmostLockedSet *other,
                     int tenths) {
    const Markup *markup = hunt->markup;
    if (digits_count(one->digits & other->digits) < 2 ||
        cells_any(cells_and(one->cells, other->cells))) {
        return;
    }
    DigitSet restricted = restricted_digits(markup, one, other);
    CellSet victims[SIDE + 1];
    bool useful = false;
    for (int digit = 1; digit <= SIDE && restricted != 0; digit++) {
        victims[digit] = victims_of(digit, one, other, restricted);
        useful = useful || cells_any(victims[digit]);
    }
    if (!useful) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, hunt->quarry.technique);
    deduction.tenths = tenths;
    deduction.length = cells_count(one->cells) + cells_count(other->cells);
    deduction.locked_sets = (LockedSets){{one->cells, other->cells}, restricted};
    mark_candidates(deduction.evidence, markup, cells_or(one->cells, other->cells), ALL_DIGITS);
    for (int digit = 1; digit <= SIDE; digit++) {
        mark_candidates(deduction.eliminated, markup, victims[digit], digit_bit(digit));
    }
    hunt_offer(hunt, &deduction);
}

/* Appends the sets of `size` cells, and returns the new count. */
static int gather_sets(const Markup *markup, int size, AlmostLockedSet *sets, int count) {
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        Combination chosen;
        combination_of_cells(&chosen, markup, unit);
        combination_start(&chosen, size, 2, size + 1);
        while (combination_next(&chosen)) {
            CellSet cells = slots_to_cells(unit, chosen.chosen);
            if (digits_count(chosen.united) == size + 1 && any_unit_holding(cells) == unit) {
                sets[count++] = set_of(markup, cells, chosen.united);
            }
        }
    }
    return count;
}

/* The scale rates the two smaller wings higher the nearer their fullest cell is to 3 candidates. */
static int wing_rating(const Hunt *hunt, CellSet cells, int size) {
    int tenths = technique_rating(hunt->quarry.technique);
    if (size > 5) {
        return tenths;
    }
    int fullest = 0;
    while (cells_any(cells)) {
        int count = digits_count(hunt->markup->candidates[cells_pop(&cells)]);
        fullest = count > fullest ? count : fullest;
    }
    return tenths + (size - 3) - abs(fullest - 3);
}

void find_large_wings(Hunt *hunt, int size) {
    AlmostLockedSet *sets = malloc(MOST_SETS * sizeof *sets);
    if (sets == NULL) {
        return;
    }
    int tip_count = gather_sets(hunt->markup, 1, sets, 0);
    int count = gather_sets(hunt->markup, size - 1, sets, tip_count);
    for (int body = tip_count; body < count && !hunt->over; body++) {
        int tenths = wing_rating(hunt, sets[body].cells, size);
        for (int tip = 0; tip < tip_count; tip++) {
            try_pair(hunt, &sets[tip], &sets[body], tenths);
        }
    }
    free(sets);
}

void find_als_pairs(Hunt *hunt) {
    AlmostLockedSet *sets = malloc(MOST_SETS * sizeof *sets);
    if (sets == NULL) {
        return;
    }
    int count = 0;
    for (int size = 1; size < SIDE; size++) {
        count = gather_sets(hunt->markup, size, sets, count);
    }
    for (int larger = 1; larger < count && hunt_goes_on(hunt); larger++) {
        for (int smaller = 0; smaller < larger; smaller++) {
            try_pair(hunt, &sets[smaller], &sets[larger], technique_rating(TECHNIQUE_ALS_XZ));
        }
    }
    free(sets);
}
