#include "deadly.h"

#include "combination.h"

static void start_deduction(Deduction *deduction, const Hunt *hunt, const Threat *threat,
                            Escape escape) {
    deduction_init(deduction, hunt->quarry.technique);
    deduction->tenths = threat->tenths;
    deduction->length = (int)escape;
    deduction->deadly = threat->pattern;
    deduction->deadly.escape = escape;
    if (deduction->technique == TECHNIQUE_BUG) {
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            deduction->evidence[cell] = threat->extras[cell];
        }
    } else {
        mark_candidates(deduction->evidence, hunt->markup, threat->pattern.cells,
                        threat->pattern.digits);
    }
}

static void offer_one_cell(Hunt *hunt, const Threat *threat) {
    Deduction deduction;
    start_deduction(&deduction, hunt, threat, ESCAPE_ONE_CELL);
    mark_candidates(deduction.eliminated, hunt->markup, threat->pattern.spoilers,
                    digits_without(ALL_DIGITS, threat->pattern.extras));
    hunt_offer(hunt, &deduction);
}

static void offer_one_digit(Hunt *hunt, const Threat *threat) {
    Deduction deduction;
    start_deduction(&deduction, hunt, threat, ESCAPE_ONE_DIGIT);
    mark_candidates(deduction.eliminated, hunt->markup, common_peers(threat->pattern.spoilers),
                    threat->pattern.extras);
    hunt_offer(hunt, &deduction);
}

/* The scale adds a tenth for each partner. In a rectangle or a loop it also knows the hidden subset
 * that the remaining cells make, and takes whichever is smaller. */
static int subset_surcharge(const Hunt *hunt, int partners, int remaining) {
    bool hidden = hunt->quarry.technique != TECHNIQUE_BUG && remaining < partners;
    return hidden ? remaining : partners;
}

/* The spoilers act as one cell that holds an extra, and that cell is part of a naked subset. */
static void offer_subsets(Hunt *hunt, const Threat *threat, int unit) {
    const Markup *markup = hunt->markup;
    CellSet spoilers = threat->pattern.spoilers;
    CellSet others = cells_without(cells_and(markup->empty, UNIT_SETS[unit]), spoilers);
    SlotSet slots = 0;
    for (CellSet rest = others; cells_any(rest);) {
        slots |= slot_of(cells_pop(&rest), unit_kind(unit));
    }
    for (SlotSet chosen = next_subset(0, slots); chosen != slots;
         chosen = next_subset(chosen, slots)) {
        CellSet cells = slots_to_cells(unit, chosen);
        Subset partners = {unit, cells, markup_digits_in(markup, cells) | threat->pattern.extras};
        int count = digits_count(chosen);
        if (digits_count(partners.digits) != count + 1) {
            continue;
        }
        Deduction deduction;
        start_deduction(&deduction, hunt, threat, ESCAPE_SUBSET);
        deduction.tenths += subset_surcharge(hunt, count, digits_count(slots) - count);
        deduction.deadly.partners = partners;
        mark_candidates(deduction.evidence, markup, cells_or(cells, spoilers), partners.digits);
        mark_candidates(deduction.eliminated, markup, common_peers(cells_or(cells, spoilers)),
                        partners.digits);
        hunt_offer(hunt, &deduction);
    }
}

/* One of two spoilers holds the locked digit, so the other must hold an extra. */
static void offer_locked_digits(Hunt *hunt, const Threat *threat, int unit) {
    const DeadlyPattern *pattern = &threat->pattern;
    for (int digit = 1; digit <= SIDE; digit++) {
        CellSet places = markup_places_in(hunt->markup, digit, unit);
        if (digits_has(pattern->extras, digit) || !cells_equal(places, pattern->spoilers)) {
            continue;
        }
        Deduction deduction;
        start_deduction(&deduction, hunt, threat, ESCAPE_LOCKED_DIGIT);
        deduction.deadly.locked = digit;
        deduction.deadly.unit = unit;
        while (cells_any(places)) {
            int cell = cells_pop(&places);
            deduction.eliminated[cell] = digits_without(hunt->markup->candidates[cell],
                                                        threat->extras[cell] | digit_bit(digit));
        }
        hunt_offer(hunt, &deduction);
    }
}

void offer_escapes(Hunt *hunt, const Threat *threat) {
    int spoiler_count = cells_count(threat->pattern.spoilers);
    if (spoiler_count == 1) {
        offer_one_cell(hunt, threat);
        return;
    }
    bool one_digit = is_single_bit(threat->pattern.extras);
    if (one_digit) {
        offer_one_digit(hunt, threat);
    }
    for (UnitKind kind = 0; kind < KIND_COUNT && spoiler_count > 0; kind++) {
        int unit = unit_holding(threat->pattern.spoilers, kind);
        if (unit != NO_UNIT && spoiler_count == 2) {
            offer_locked_digits(hunt, threat, unit);
        }
        if (unit != NO_UNIT && !one_digit) {
            offer_subsets(hunt, threat, unit);
        }
    }
}
