#include "stall.h"

#include <string.h>

/* Blame loses an eighth at each fading, which keeps it below 8 * 32 * 64. */
enum { FAILURES_PER_FADING = 32, BLAME_PER_FAILURE = 64, BLAME_OF_THE_INNOCENT = 16 };

void stall_blame(Search *search, int cell) {
    if (search->failures == FAILURES_TO_STALL) {
        memset(search->blame, 0, sizeof search->blame);
    }
    if (search->failures % FAILURES_PER_FADING == 0) {
        for (int other = 0; other < CELL_COUNT; other++) {
            search->blame[other] -= search->blame[other] / 8;
        }
    }
    search->blame[cell] += BLAME_PER_FAILURE;
}

/* Finds a cell a digit from `set`, moving its present holder to another digit if need be.
 * `holders` has the candidates of the cell that holds each digit, or the empty set. */
static bool seat(DigitSet set, DigitSet holders[SIDE + 1], DigitSet *visited) {
    while (digits_without(set, *visited) != 0) {
        int digit = digits_first(digits_without(set, *visited));
        *visited |= digit_bit(digit);
        if (holders[digit] == 0 || seat(holders[digit], holders, visited)) {
            holders[digit] = set;
            return true;
        }
    }
    return false;
}

/* Whether the unit's cells can all take different digits: a bipartite matching. */
static bool unit_can_be_filled(const DigitSet sets[CELL_COUNT], int unit) {
    DigitSet holders[SIDE + 1] = {0};
    for (int i = 0; i < SIDE; i++) {
        DigitSet visited = 0;
        if (!seat(sets[UNIT_CELLS[unit][i]], holders, &visited)) {
            return false;
        }
    }
    return true;
}

/* The empty cell with the most blame for the square of its number of candidates. */
static int most_blamed_cell(const Search *search, const DigitSet sets[CELL_COUNT]) {
    int best = 0;
    int best_blame = 0;
    int best_size = 1;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int count = digits_count(sets[cell]);
        int blame = search->blame[cell] + BLAME_OF_THE_INNOCENT;
        if (count > 1 && blame * best_size > best_blame * count * count) {
            best = cell;
            best_blame = blame;
            best_size = count * count;
        }
    }
    return best;
}

Step stall_plan(const Search *search, const DigitSet sets[CELL_COUNT]) {
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (!unit_can_be_filled(sets, unit)) {
            return step_of(STEP_RETREAT);
        }
    }
    int cell = most_blamed_cell(search, sets);
    return step_with(STEP_PLACE, cell, digits_first(sets[cell]));
}
