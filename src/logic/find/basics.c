/* Singles, pointing and claiming, and naked and hidden subsets.
 *
 * The "direct" form of a pattern goes straight to a hidden single that the pattern uncovers. It
 * needs no notes, so it is rated lower than the form that removes candidates. */
#include "private.h"

enum {
    HIDDEN_IN_LINE_RATING = 15,
    DIRECT_POINTING_RATING = 17,
    DIRECT_CLAIMING_RATING = 19,
    DIRECT_PAIR_RATING = 20,
    DIRECT_TRIPLE_RATING = 25,
};

static void offer_single(Scan *scan, int cell, int digit, int unit) {
    Deduction single;
    deduction_init(&single, scan->wanted.technique);
    single.placed = candidate_at(cell, digit);
    single.placed_unit = unit;
    single.evidence[cell] = digit_bit(digit);
    if (single.technique == TECHNIQUE_HIDDEN_SINGLE && unit_kind(unit) != KIND_BOX) {
        single.tenths = HIDDEN_IN_LINE_RATING;
    }
    scan_offer(scan, &single);
}

/* Boxes come first, since people see them first. */
static int boxes_first(int index) {
    return (FIRST_BOX + index) % UNIT_COUNT;
}

void find_full_houses(Scan *scan) {
    for (int i = 0; i < UNIT_COUNT && !scan->over; i++) {
        int unit = boxes_first(i);
        CellSet empty = cells_and(scan->markup->empty, UNIT_SETS[unit]);
        if (!cells_any(empty)) {
            continue;
        }
        int cell = cells_pop(&empty);
        if (!cells_any(empty) && scan->markup->candidates[cell] != 0) {
            offer_single(scan, cell, digits_first(scan->markup->candidates[cell]), unit);
        }
    }
}

void find_hidden_singles(Scan *scan) {
    int unit_count = scan->wanted.form == FORM_IN_BOX ? SIDE : UNIT_COUNT;
    for (int i = 0; i < unit_count && !scan->over; i++) {
        int unit = boxes_first(i);
        for (int digit = 1; digit <= SIDE; digit++) {
            SlotSet slots = scan->markup->slots[unit][digit];
            if (is_single_bit(slots)) {
                offer_single(scan, slots_first_cell(unit, slots), digit, unit);
            }
        }
    }
}

void find_naked_singles(Scan *scan) {
    for (int cell = 0; cell < CELL_COUNT && !scan->over; cell++) {
        if (is_single_bit(scan->markup->candidates[cell])) {
            offer_single(scan, cell, digits_first(scan->markup->candidates[cell]), NO_UNIT);
        }
    }
}

static void start_intersection(Deduction *deduction, const Scan *scan, Intersection found) {
    deduction_init(deduction, scan->wanted.technique);
    deduction->intersection = found;
    markup_collect(deduction->evidence, scan->markup, UNIT_SETS[found.base],
                   digit_bit(found.digit));
}

/* Looks for a unit of the base's kind in which the digit has one place once the `targets` go. */
static void offer_direct_intersection(Scan *scan, Intersection found, CellSet targets) {
    while (cells_any(targets)) {
        int unit = unit_of(cells_first(targets), unit_kind(found.base));
        CellSet left = cells_without(markup_places_in(scan->markup, found.digit, unit), targets);
        targets = cells_without(targets, UNIT_SETS[unit]);
        if (cells_count(left) == 1) {
            Deduction deduction;
            start_intersection(&deduction, scan, found);
            deduction.tenths = deduction.technique == TECHNIQUE_POINTING ? DIRECT_POINTING_RATING
                                                                         : DIRECT_CLAIMING_RATING;
            deduction.placed = candidate_at(cells_first(left), found.digit);
            deduction.placed_unit = unit;
            scan_offer(scan, &deduction);
        }
    }
}

static void offer_intersection(Scan *scan, Intersection found) {
    CellSet targets = cells_without(markup_places_in(scan->markup, found.digit, found.cover),
                                    UNIT_SETS[found.base]);
    if (scan->wanted.form == FORM_DIRECT) {
        offer_direct_intersection(scan, found, targets);
    } else if (cells_any(targets)) {
        Deduction deduction;
        start_intersection(&deduction, scan, found);
        markup_collect(deduction.eliminated, scan->markup, targets, digit_bit(found.digit));
        scan_offer(scan, &deduction);
    }
}

/* Pointing has a box for its base, and claiming a line. The digit's two or three places in the base
 * all lie in one other unit, the cover. */
void find_intersections(Scan *scan) {
    bool pointing = scan->wanted.technique == TECHNIQUE_POINTING;
    int end = pointing ? UNIT_COUNT : FIRST_BOX;
    for (int base = pointing ? FIRST_BOX : 0; base < end && !scan->over; base++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            int count = digits_count(scan->markup->slots[base][digit]);
            if (count < 2 || count > 3) {
                continue;
            }
            CellSet places = markup_places_in(scan->markup, digit, base);
            int cover = pointing ? any_unit_holding(places) : unit_holding(places, KIND_BOX);
            if (cover != NO_UNIT && cover != base) {
                offer_intersection(scan, (Intersection){digit, base, cover});
            }
        }
    }
}

static void start_subset(Deduction *deduction, const Scan *scan, Subset subset) {
    deduction_init(deduction, scan->wanted.technique);
    deduction->subset = subset;
    markup_collect(deduction->evidence, scan->markup, subset.cells, subset.digits);
}

void find_naked_subsets(Scan *scan) {
    for (int unit = 0; unit < UNIT_COUNT && !scan->over; unit++) {
        Combination cells;
        combination_of_cells(&cells, scan->markup, unit);
        combination_start(&cells, scan->size, scan->size);
        while (combination_next(&cells)) {
            Subset subset = {unit, slots_to_cells(unit, cells.chosen), cells.united};
            CellSet others = cells_without(UNIT_SETS[unit], subset.cells);
            if ((markup_digits_in(scan->markup, others) & subset.digits) != 0 &&
                !combination_has_smaller(&cells)) {
                Deduction deduction;
                start_subset(&deduction, scan, subset);
                markup_collect(deduction.eliminated, scan->markup, others, subset.digits);
                scan_offer(scan, &deduction);
            }
        }
    }
}

/* Looks for another digit that has one place in the unit besides the subset's `slots`. */
static void offer_direct_subset(Scan *scan, Subset subset, SlotSet slots) {
    for (int digit = 1; digit <= SIDE; digit++) {
        SlotSet places = scan->markup->slots[subset.unit][digit];
        SlotSet left = digits_without(places, slots);
        if (left != places && is_single_bit(left)) {
            Deduction deduction;
            start_subset(&deduction, scan, subset);
            deduction.tenths = digits_count(slots) == 2 ? DIRECT_PAIR_RATING : DIRECT_TRIPLE_RATING;
            deduction.placed = candidate_at(slots_first_cell(subset.unit, left), digit);
            deduction.placed_unit = subset.unit;
            scan_offer(scan, &deduction);
        }
    }
}

void find_hidden_subsets(Scan *scan) {
    for (int unit = 0; unit < UNIT_COUNT && !scan->over; unit++) {
        Combination digits;
        for (int digit = 1; digit <= SIDE; digit++) {
            digits.sets[digit - 1] = scan->markup->slots[unit][digit];
        }
        combination_start(&digits, scan->size, scan->size);
        while (combination_next(&digits)) {
            Subset subset = {unit, slots_to_cells(unit, digits.united), digits.chosen};
            DigitSet others =
                digits_without(markup_digits_in(scan->markup, subset.cells), subset.digits);
            if (others != 0 && scan->wanted.form == FORM_DIRECT) {
                offer_direct_subset(scan, subset, digits.united);
            } else if (others != 0 && !combination_has_smaller(&digits)) {
                Deduction deduction;
                start_subset(&deduction, scan, subset);
                markup_collect(deduction.eliminated, scan->markup, subset.cells, others);
                scan_offer(scan, &deduction);
            }
        }
    }
}
