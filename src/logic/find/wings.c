/* XY-, XYZ- and W-Wings. Each has two pincers, which are cells with two candidates, and a pivot
 * that joins them. almost_locked.c has the wings of four cells and more. */
#include "private.h"

/* `holders` are the cells of which one must have the wing's digit. */
static void offer_wing(Scan *scan, Wing wing, CellSet holders, DigitSet pivot_digits) {
    const Markup *markup = scan->markup;
    CellSet targets = cells_and(markup->places[wing.digit], common_peers(holders));
    if (!cells_any(targets)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, scan->wanted.technique);
    deduction.wing = wing;
    markup_collect(deduction.evidence, markup, wing.pivot, pivot_digits);
    markup_collect(deduction.evidence, markup, holders, ALL_DIGITS);
    markup_collect(deduction.eliminated, markup, targets, digit_bit(wing.digit));
    scan_offer(scan, &deduction);
}

static void try_pivot_wing(Scan *scan, int pivot, int pincer, int other_pincer) {
    const DigitSet *candidates = scan->markup->candidates;
    DigitSet shared = candidates[pincer] & candidates[other_pincer];
    DigitSet united = candidates[pincer] | candidates[other_pincer];
    if (!is_single_bit(shared) || (candidates[pivot] | shared) != united) {
        return;
    }
    Wing wing = {digits_first(shared), cells_of(pivot), {pincer, other_pincer}, NO_UNIT};
    CellSet cells = cells_or(wing.pivot, cells_or(cells_of(pincer), cells_of(other_pincer)));
    if (!is_mere_subset(cells)) {
        offer_wing(scan, wing, cells_and(cells, scan->markup->places[wing.digit]), ALL_DIGITS);
    }
}

void find_pivot_wings(Scan *scan) {
    const Markup *markup = scan->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    CellSet pivots = markup_cells_with(markup, markup->empty, scan->size, scan->size);
    while (cells_any(pivots) && !scan->over) {
        int pivot = cells_pop(&pivots);
        for (CellSet pincers = cells_and(pairs, PEER_SETS[pivot]); cells_any(pincers);) {
            int pincer = cells_pop(&pincers);
            for (CellSet others = pincers; cells_any(others);) {
                try_pivot_wing(scan, pivot, pincer, cells_pop(&others));
            }
        }
    }
}

/* Looks for a unit with two places for the `linking` digit, one of which sees each pincer. If both
 * saw the same pincer, pointing or claiming would do. */
static void try_w_wing(Scan *scan, int pincer, int other_pincer, int linking) {
    const Markup *markup = scan->markup;
    CellSet seen = cells_or(PEER_SETS[pincer], PEER_SETS[other_pincer]);
    int digit = digits_first(digits_without(markup->candidates[pincer], digit_bit(linking)));
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        CellSet pivot = markup_places_in(markup, linking, unit);
        if (digits_count(markup->slots[unit][linking]) == 2 && cells_within(pivot, seen) &&
            !cells_within(pivot, PEER_SETS[pincer]) &&
            !cells_within(pivot, PEER_SETS[other_pincer])) {
            offer_wing(scan, (Wing){digit, pivot, {pincer, other_pincer}, unit},
                       cells_or(cells_of(pincer), cells_of(other_pincer)), digit_bit(linking));
        }
    }
}

void find_w_wings(Scan *scan) {
    const Markup *markup = scan->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    while (cells_any(pairs) && !scan->over) {
        int pincer = cells_pop(&pairs);
        for (CellSet others = cells_without(pairs, PEER_SETS[pincer]); cells_any(others);) {
            int other_pincer = cells_pop(&others);
            DigitSet pair = markup->candidates[pincer];
            if (markup->candidates[other_pincer] == pair) {
                try_w_wing(scan, pincer, other_pincer, digits_pop(&pair));
                try_w_wing(scan, pincer, other_pincer, digits_pop(&pair));
            }
        }
    }
}
