/* Pointing and claiming. */
#include "hunt.h"

enum { DIRECT_POINTING_RATING = 17, DIRECT_CLAIMING_RATING = 19 };

static void start_deduction(Deduction *deduction, const Hunt *hunt, Intersection found) {
    deduction_init(deduction, hunt->quarry.technique);
    deduction->intersection = found;
    mark_candidates(deduction->evidence, hunt->markup, UNIT_SETS[found.base],
                    digit_bit(found.digit));
}

/* Looks for a unit like the base where the digit has one place besides the `victims`. */
static void offer_direct(Hunt *hunt, Intersection found, CellSet victims) {
    while (cells_any(victims)) {
        int unit = unit_of(cells_first(victims), unit_kind(found.base));
        CellSet left = cells_without(markup_places_in(hunt->markup, found.digit, unit), victims);
        victims = cells_without(victims, UNIT_SETS[unit]);
        if (cells_count(left) == 1) {
            Deduction deduction;
            start_deduction(&deduction, hunt, found);
            deduction.tenths = deduction.technique == TECHNIQUE_POINTING ? DIRECT_POINTING_RATING
                                                                         : DIRECT_CLAIMING_RATING;
            deduction.placed = candidate_at(cells_first(left), found.digit);
            deduction.placed_unit = unit;
            hunt_offer(hunt, &deduction);
        }
    }
}

static void offer_intersection(Hunt *hunt, Intersection found) {
    CellSet victims = cells_without(markup_places_in(hunt->markup, found.digit, found.cover),
                                    UNIT_SETS[found.base]);
    if (hunt->quarry.form == FORM_DIRECT) {
        offer_direct(hunt, found, victims);
    } else if (cells_any(victims)) {
        Deduction deduction;
        start_deduction(&deduction, hunt, found);
        mark_candidates(deduction.eliminated, hunt->markup, victims, digit_bit(found.digit));
        hunt_offer(hunt, &deduction);
    }
}

void find_intersections(Hunt *hunt) {
    bool pointing = hunt->quarry.technique == TECHNIQUE_POINTING;
    int end = pointing ? UNIT_COUNT : FIRST_BOX;
    for (int base = pointing ? FIRST_BOX : 0; base < end && !hunt->over; base++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            int count = digits_count(hunt->markup->slots[base][digit]);
            if (count < 2 || count > 3) {
                continue;
            }
            CellSet places = markup_places_in(hunt->markup, digit, base);
            int cover = pointing ? any_unit_holding(places) : unit_holding(places, KIND_BOX);
            if (cover != NO_UNIT && cover != base) {
                offer_intersection(hunt, (Intersection){digit, base, cover});
            }
        }
    }
}
