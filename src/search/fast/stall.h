/* A way out for a search that keeps failing.
 *
 * On a sparse grid a contradiction can sit in one corner while the guesses wander elsewhere, so
 * that it is found again under each of millions of them. After many retreats with no solution,
 * fast therefore takes more care. It tests each unit for a contradiction that singles cannot see,
 * it branches on a digit's places as well as on cells, and it keeps changing where it looks first,
 * so that it soon comes upon that corner. The hardest real puzzles seldom get this far. */
#ifndef DFSUDOKU_SEARCH_FAST_STALL_H
#define DFSUDOKU_SEARCH_FAST_STALL_H

#include "../loop.h"

/* Hard puzzles fail about six guesses deep and a wandering search twenty, so this is some 500
 * retreats of the one or 50 of the other. */
enum { STRAIN_TO_STALL = 20000 };

INLINE bool stalled(const Search *search) {
    return search->strain >= STRAIN_TO_STALL;
}

/* A guess, or STEP_RETREAT. The sets must be swept, with a filled cell's holding its digit, and
 * some cell must be empty. */
Step stall_plan(const DigitSet sets[CELL_COUNT], uint64_t retreats);

#endif
