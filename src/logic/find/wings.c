/* XY-, XYZ- and W-Wings. */
#include "hunt.h"

/* `holders` are the cells of which one must have the wing's digit. */
static void offer_wing(Hunt *hunt, Wing wing, CellSet holders, DigitSet hinge_digits) {
    const Markup *markup = hunt->markup;
    CellSet victims = cells_and(markup->places[wing.digit], common_peers(holders));
    if (!cells_any(victims)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, hunt->quarry.technique);
    deduction.wing = wing;
    mark_candidates(deduction.evidence, markup, wing.hinge, hinge_digits);
    mark_candidates(deduction.evidence, markup, holders, ALL_DIGITS);
    mark_candidates(deduction.eliminated, markup, victims, digit_bit(wing.digit));
    hunt_offer(hunt, &deduction);
}

static void try_pivot_wing(Hunt *hunt, int pivot, int tip, int other_tip) {
    const DigitSet *candidates = hunt->markup->candidates;
    DigitSet shared = candidates[tip] & candidates[other_tip];
    DigitSet united = candidates[tip] | candidates[other_tip];
    if (!is_single_bit(shared) || (candidates[pivot] | shared) != united) {
        return;
    }
    Wing wing = {digits_first(shared), cells_of(pivot), {tip, other_tip}, NO_UNIT};
    CellSet cells = cells_or(wing.hinge, cells_or(cells_of(tip), cells_of(other_tip)));
    offer_wing(hunt, wing, cells_and(cells, hunt->markup->places[wing.digit]), ALL_DIGITS);
}

void find_pivot_wings(Hunt *hunt, int pivot_size) {
    const Markup *markup = hunt->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    CellSet pivots = markup_cells_with(markup, markup->empty, pivot_size, pivot_size);
    while (cells_any(pivots) && !hunt->over) {
        int pivot = cells_pop(&pivots);
        for (CellSet tips = cells_and(pairs, PEER_SETS[pivot]); cells_any(tips);) {
            int tip = cells_pop(&tips);
            for (CellSet others = tips; cells_any(others);) {
                try_pivot_wing(hunt, pivot, tip, cells_pop(&others));
            }
        }
    }
}

/* Looks for a unit whose two places for the `bridge` digit the tips would both take away. */
static void try_w_wing(Hunt *hunt, int tip, int other_tip, int bridge) {
    const Markup *markup = hunt->markup;
    CellSet seen = cells_or(PEER_SETS[tip], PEER_SETS[other_tip]);
    int digit = digits_first(digits_without(markup->candidates[tip], digit_bit(bridge)));
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        CellSet hinge = markup_places_in(markup, bridge, unit);
        if (digits_count(markup->slots[unit][bridge]) == 2 && cells_within(hinge, seen)) {
            offer_wing(hunt, (Wing){digit, hinge, {tip, other_tip}, unit},
                       cells_or(cells_of(tip), cells_of(other_tip)), digit_bit(bridge));
        }
    }
}

void find_w_wings(Hunt *hunt) {
    const Markup *markup = hunt->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    while (cells_any(pairs) && !hunt->over) {
        int tip = cells_pop(&pairs);
        for (CellSet others = cells_without(pairs, PEER_SETS[tip]); cells_any(others);) {
            int other_tip = cells_pop(&others);
            DigitSet bridges = markup->candidates[tip];
            if (markup->candidates[other_tip] == bridges) {
                try_w_wing(hunt, tip, other_tip, digits_pop(&bridges));
                try_w_wing(hunt, tip, other_tip, digits_pop(&bridges));
            }
        }
    }
}
