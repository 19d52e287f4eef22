/* The bivalue universal grave: two candidates in every cell, and each twice in every unit. Taking
 * the other candidate in every cell would turn one solution of it into a second. */
#include "combination.h"
#include "deadly.h"

enum { MOST_SPOILERS = 8, TENTHS_FOR_SEVERAL_SPOILERS = 1 };

/* The digits that each unit has at least once, and twice, among the pairs kept so far. */
typedef struct {
    DigitSet once[UNIT_COUNT];
    DigitSet twice[UNIT_COUNT];
} Tally;

/* A unit has as many digits as empty cells, so if none comes three times then each comes twice. */
static bool keep_pair(Tally *tally, int cell, DigitSet pair) {
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        int unit = unit_of(cell, kind);
        if ((tally->twice[unit] & pair) != 0) {
            return false;
        }
        tally->twice[unit] |= tally->once[unit] & pair;
        tally->once[unit] |= pair;
    }
    return true;
}

/* Keeps a pair of each of the `undecided` cells in every way that makes a grave. */
static void choose_extras(Hunt *hunt, Threat *threat, const Tally *tally, CellSet undecided) {
    if (!cells_any(undecided)) {
        threat->pattern.extras = 0;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            threat->pattern.extras |= threat->extras[cell];
        }
        offer_escapes(hunt, threat);
        return;
    }
    int cell = cells_pop(&undecided);
    DigitSet digits = hunt->markup->candidates[cell];
    for (DigitSet pair = next_subset(0, digits); pair != 0; pair = next_subset(pair, digits)) {
        Tally next = *tally;
        if (digits_count(pair) == 2 && keep_pair(&next, cell, pair)) {
            threat->extras[cell] = digits_without(digits, pair);
            choose_extras(hunt, threat, &next, undecided);
        }
    }
}

void find_graves(Hunt *hunt) {
    const Markup *markup = hunt->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    CellSet spoilers = cells_without(markup->empty, pairs);
    if (!markup->unique || cells_count(spoilers) > MOST_SPOILERS) {
        return;
    }
    Tally tally = {0};
    while (cells_any(pairs)) {
        int cell = cells_pop(&pairs);
        if (!keep_pair(&tally, cell, markup->candidates[cell])) {
            return;
        }
    }
    Threat threat = {.pattern = {.cells = markup->empty, .spoilers = spoilers},
                     .tenths = technique_rating(TECHNIQUE_BUG)};
    threat.tenths += cells_count(spoilers) > 1 ? TENTHS_FOR_SEVERAL_SPOILERS : 0;
    choose_extras(hunt, &threat, &tally, spoilers);
}
