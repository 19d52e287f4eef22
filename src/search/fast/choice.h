/* Where the fast strategy guesses. Included by kernel.h. */
#ifndef DFSUDOKU_SEARCH_FAST_CHOICE_H
#define DFSUDOKU_SEARCH_FAST_CHOICE_H

#include "rounds.h"

/* A key is a negative 16-bit number, a cost with the cell's number in its low seven bits. So the
 * least key names the cheapest cell, and a cell drops out of the contest by a key of 0. */
enum { COST_UNIT = 128, BASE_KEY = 0x8000 + 64 * COST_UNIT };

INLINE Step guess_lowest_digit(const Cells *cells, int key) {
    int cell = key & (COST_UNIT - 1);
    return step_with(STEP_PLACE, cell, digits_first(digits_at(cells, cell)));
}

/* The first empty cell in reading order. */
INLINE Step first_guess(const Cells *cells) {
    Lanes least = {0};
    FOR_EACH_SPOT(spot) {
        Lanes keys = BOX_CORNERS + BASE_KEY + spot_offset(spot);
        least = lesser(least, kept_where(keys, without_lowest(cells->spots[spot])));
    }
    return guess_lowest_digit(cells, least_lane(least));
}

/* A cell's key is the sum of those of its two triads. */
typedef struct {
    Lanes rows[3];
    Lanes columns[3];
} Keys;

/* A guess prunes most where it has many empty peers, so the cost counts the filled ones, with
 * these weights for the cell marked x. They were fitted to the size of the tree on hard puzzles.
 * For the peers in its own triads the fit came out the other way round.
 *
 *      x -1 -1 | 1 1 1 | 1 1 1
 *     -1  2  2 |
 *     -1  2  2 |
 *     ---------+
 *      1
 *      :         That is 2 for the box, less 3 for each triad, and 1 for the rest of each line. */
INLINE Keys weigh_cells(const Cells *cells) {
    Lanes rows[3] = {0};
    Lanes columns[3] = {0};
    FOR_EACH_SPOT(spot) {
        Lanes minus_one_if_filled = where_zero(without_lowest(cells->spots[spot]));
        rows[spot / 3] -= minus_one_if_filled;
        columns[spot % 3] -= minus_one_if_filled;
    }
    Lanes box = (rows[0] + rows[1] + rows[2]) * 2;
    Keys keys;
    FOR_EACH_OF_THREE(i) {
        Lanes row = next_across(rows[i]) + previous_across(rows[i]) - rows[i] * 3 + box;
        Lanes column = next_down(columns[i]) + previous_down(columns[i]) - columns[i] * 3;
        keys.rows[i] = row * COST_UNIT + (BOX_CORNERS + BASE_KEY + spot_offset(i * 3));
        keys.columns[i] = column * COST_UNIT + spot_offset(i);
    }
    return keys;
}

/* The cheapest of the cells with the fewest candidates. Some cell must be empty. */
INLINE Step best_guess(const Cells *cells) {
    Keys keys = weigh_cells(cells);
    Cells rest; /* each cell without its lowest candidates: one at first, then two, and so on */
    FOR_EACH_SPOT(spot) {
        rest.spots[spot] = without_lowest(cells->spots[spot]);
    }
    Lanes least = {0};
    do {
        FOR_EACH_SPOT(spot) {
            Lanes key = kept_where(keys.rows[spot / 3] + keys.columns[spot % 3], rest.spots[spot]);
            rest.spots[spot] = without_lowest(rest.spots[spot]);
            least = lesser(least, key & where_zero(rest.spots[spot]));
        }
    } while (!any_set(least));
    return guess_lowest_digit(cells, least_lane(least));
}

#endif
