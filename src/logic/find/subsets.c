/* Naked and hidden pairs, triples and quads. */
#include "combination.h"
#include "hunt.h"

enum { DIRECT_PAIR_RATING = 20, DIRECT_TRIPLE_RATING = 25 };

static void start_deduction(Deduction *deduction, const Hunt *hunt, Subset subset) {
    deduction_init(deduction, hunt->quarry.technique);
    deduction->subset = subset;
    mark_candidates(deduction->evidence, hunt->markup, subset.cells, subset.digits);
}

void find_naked_subsets(Hunt *hunt, int size) {
    for (int unit = 0; unit < UNIT_COUNT && !hunt->over; unit++) {
        Combination cells;
        combination_of_cells(&cells, hunt->markup, unit);
        combination_start(&cells, size, 2, size);
        while (combination_next(&cells)) {
            Subset subset = {unit, slots_to_cells(unit, cells.chosen), cells.united};
            CellSet others = cells_without(UNIT_SETS[unit], subset.cells);
            if ((markup_digits_in(hunt->markup, others) & subset.digits) != 0) {
                Deduction deduction;
                start_deduction(&deduction, hunt, subset);
                mark_candidates(deduction.eliminated, hunt->markup, others, subset.digits);
                hunt_offer(hunt, &deduction);
            }
        }
    }
}

/* Looks for another digit that has one place in the unit besides the subset's `slots`. */
static void offer_direct(Hunt *hunt, Subset subset, SlotSet slots) {
    for (int digit = 1; digit <= SIDE; digit++) {
        SlotSet places = hunt->markup->slots[subset.unit][digit];
        SlotSet left = digits_without(places, slots);
        if (left != places && is_single_bit(left)) {
            Deduction deduction;
            start_deduction(&deduction, hunt, subset);
            deduction.tenths = digits_count(slots) == 2 ? DIRECT_PAIR_RATING : DIRECT_TRIPLE_RATING;
            deduction.placed = candidate_at(slots_first_cell(subset.unit, left), digit);
            deduction.placed_unit = subset.unit;
            hunt_offer(hunt, &deduction);
        }
    }
}

void find_hidden_subsets(Hunt *hunt, int size) {
    for (int unit = 0; unit < UNIT_COUNT && !hunt->over; unit++) {
        Combination digits;
        for (int digit = 1; digit <= SIDE; digit++) {
            digits.sets[digit - 1] = hunt->markup->slots[unit][digit];
        }
        combination_start(&digits, size, 2, size);
        while (combination_next(&digits)) {
            Subset subset = {unit, slots_to_cells(unit, digits.united), digits.chosen};
            DigitSet others =
                digits_without(markup_digits_in(hunt->markup, subset.cells), subset.digits);
            if (others != 0 && hunt->quarry.form == FORM_DIRECT) {
                offer_direct(hunt, subset, digits.united);
            } else if (others != 0) {
                Deduction deduction;
                start_deduction(&deduction, hunt, subset);
                mark_candidates(deduction.eliminated, hunt->markup, subset.cells, others);
                hunt_offer(hunt, &deduction);
            }
        }
    }
}
