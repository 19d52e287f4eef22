/* Seeded grids with no, one and many solutions, and a solver too simple to be wrong. */
#ifndef DFSUDOKU_TESTS_SEARCH_SAMPLES_H
#define DFSUDOKU_TESTS_SEARCH_SAMPLES_H

#include "core/grid.h"
#include "core/rng.h"

#define SEVENTEEN                                                                                  \
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

/* About `givens` cells of a full grid. In one of three, a cell is then set to any digit that does
 * not clash, which mostly leaves no solution. */
Grid sample_grid(Rng *rng, int givens);

/* `givens` digits scattered so that none clash. */
Grid scattered_grid(Rng *rng, int givens);

/* Finds up to `limit` solutions in ascending order, and returns how many. */
int trivial_solutions(Grid board, Grid *solutions, int limit);

/* Fails the test unless `solution` is a right grid that keeps the givens. */
void assert_solves(const Grid *solution, const Grid *givens);

#endif
