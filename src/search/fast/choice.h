/* Where the fast strategy guesses. Included by kernel.h.
 *
 * Each cell gets a key: its merit, in MERIT_UNITs, and below that a rank that falls in reading
 * order. So the greatest key names the first of the best cells, and a key of 0 leaves a cell out.
 *
 * Two finer choices cost more than they save: weighing peers by the digits that they share, and
 * guessing between a digit's two places when no cell has two candidates. */
#ifndef DFSUDOKU_SEARCH_FAST_CHOICE_H
#define DFSUDOKU_SEARCH_FAST_CHOICE_H

#include "rounds.h"

INLINE Step guess_lowest_digit(const Cells *cells, Lanes keys) {
    int cell = cell_of_greatest(keys);
    return step_with(STEP_PLACE, cell, digits_first(digits_at(cells, cell)));
}

/* In three short chains, which the processor works through side by side. */
INLINE Lanes greatest_of_each_box(const Cells *keys) {
    Lanes rows[3];
    FOR_EACH_OF_THREE(row) {
        const Lanes *triad = &keys->spots[row * 3];
        rows[row] = greater(greater(triad[0], triad[1]), triad[2]);
    }
    return greater(greater(rows[0], rows[1]), rows[2]);
}

/* The first empty cell in reading order. */
INLINE Step first_guess(const Cells *cells) {
    Cells keys;
    FOR_EACH_SPOT(spot) {
        keys.spots[spot] = kept_where(rank_of_row(spot / 3) + rank_of_column(spot % 3),
                                      without_lowest(cells->spots[spot]));
    }
    return guess_lowest_digit(cells, greatest_of_each_box(&keys));
}

/* A cell's key is the sum of those of its two triads. */
typedef struct {
    Lanes rows[3];
    Lanes columns[3];
} Keys;

/* A guess prunes most where it has many empty peers, so the merit counts them, with these weights
 * for the cell marked x. They were fitted to the size of the tree on hard puzzles. The fit gave a
 * negative weight to the peers in the cell's own triads.
 *
 *      x -1 -1 | 1 1 1 | 1 1 1
 *     -1  2  2 |
 *     -1  2  2 |
 *     ---------+
 *      1
 *      :         That is 2 for the box, less 3 for each triad, and 1 for the rest of each line.
 *
 * The cell itself comes to -4. With LIFT added, every merit is from 0 to 28. */
INLINE Keys weigh_cells(const Cells *cells) {
    enum { LIFT = 8 };
    Lanes rows[3] = {0};
    Lanes columns[3] = {0};
    FOR_EACH_SPOT(spot) {
        Lanes one_if_empty = one_where(without_lowest(cells->spots[spot]));
        rows[spot / 3] += one_if_empty;
        columns[spot % 3] += one_if_empty;
    }
    Lanes box = (rows[0] + rows[1] + rows[2]) * 2 + ONES * LIFT;
    Keys keys;
    FOR_EACH_OF_THREE(i) {
        Lanes row = next_across(rows[i]) + previous_across(rows[i]) - rows[i] * 3 + box;
        Lanes column = next_down(columns[i]) + previous_down(columns[i]) - columns[i] * 3;
        keys.rows[i] = row * MERIT_UNIT + rank_of_row(i);
        keys.columns[i] = column * MERIT_UNIT + rank_of_column(i);
    }
    return keys;
}

/* The best of the cells with the fewest candidates. Some cell must be empty. */
INLINE Step best_guess(const Cells *cells) {
    Keys weights = weigh_cells(cells);
    Cells rest; /* each cell without its lowest candidates: one at first, then two, and so on */
    FOR_EACH_SPOT(spot) {
        rest.spots[spot] = without_lowest(cells->spots[spot]);
    }
    Lanes best;
    do {
        Cells keys;
        FOR_EACH_SPOT(spot) {
            Lanes key =
                kept_where(weights.rows[spot / 3] + weights.columns[spot % 3], rest.spots[spot]);
            rest.spots[spot] = without_lowest_if_any(rest.spots[spot]);
            keys.spots[spot] = kept_unless(key, rest.spots[spot]);
        }
        best = greatest_of_each_box(&keys);
    } while (!any_set(best));
    return guess_lowest_digit(cells, best);
}

#endif
