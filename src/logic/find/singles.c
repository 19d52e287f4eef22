#include "hunt.h"

enum { HIDDEN_IN_LINE_RATING = 15 };

static void offer_single(Hunt *hunt, int cell, int digit, int unit) {
    Deduction single;
    deduction_init(&single, hunt->quarry.technique);
    single.placed = candidate_at(cell, digit);
    single.placed_unit = unit;
    single.evidence[cell] = digit_bit(digit);
    if (single.technique == TECHNIQUE_HIDDEN_SINGLE && unit_kind(unit) != KIND_BOX) {
        single.tenths = HIDDEN_IN_LINE_RATING;
    }
    hunt_offer(hunt, &single);
}

/* Boxes come first, since people see them first. */
static int boxes_first(int index) {
    return (FIRST_BOX + index) % UNIT_COUNT;
}

void find_full_houses(Hunt *hunt) {
    for (int i = 0; i < UNIT_COUNT && !hunt->over; i++) {
        int unit = boxes_first(i);
        CellSet empty = cells_and(hunt->markup->empty, UNIT_SETS[unit]);
        if (!cells_any(empty)) {
            continue;
        }
        int cell = cells_pop(&empty);
        if (!cells_any(empty) && hunt->markup->candidates[cell] != 0) {
            offer_single(hunt, cell, digits_first(hunt->markup->candidates[cell]), unit);
        }
    }
}

void find_hidden_singles(Hunt *hunt) {
    int unit_count = hunt->quarry.form == FORM_IN_BOX ? SIDE : UNIT_COUNT;
    for (int i = 0; i < unit_count && !hunt->over; i++) {
        int unit = boxes_first(i);
        for (int digit = 1; digit <= SIDE; digit++) {
            SlotSet slots = hunt->markup->slots[unit][digit];
            if (is_single_bit(slots)) {
                offer_single(hunt, slots_first_cell(unit, slots), digit, unit);
            }
        }
    }
}

void find_naked_singles(Hunt *hunt) {
    for (int cell = 0; cell < CELL_COUNT && !hunt->over; cell++) {
        if (is_single_bit(hunt->markup->candidates[cell])) {
            offer_single(hunt, cell, digits_first(hunt->markup->candidates[cell]), NO_UNIT);
        }
    }
}
