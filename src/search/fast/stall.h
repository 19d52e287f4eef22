/* A way out for a search that keeps failing.
 *
 * On a sparse grid a contradiction can sit in one corner while the guesses wander elsewhere, so
 * that it is found again under each of millions of them. After many retreats with no solution,
 * fast therefore takes more care: it tests each unit for a contradiction that singles cannot see,
 * and guesses where guesses have been failing. The hardest real puzzles seldom get this far. */
#ifndef DFSUDOKU_SEARCH_FAST_STALL_H
#define DFSUDOKU_SEARCH_FAST_STALL_H

#include "../loop.h"

enum { FAILURES_TO_STALL = 500 };

void stall_blame(Search *search, int cell);

/* A guess, or STEP_RETREAT. A filled cell's set holds its digit, and some cell must be empty. */
Step stall_plan(const Search *search, const DigitSet sets[CELL_COUNT]);

INLINE bool stalled(const Search *search) {
    return search->failures >= FAILURES_TO_STALL;
}

INLINE void stall_learn(Search *search, Candidate move, StepKind last) {
    search->failures = last == STEP_SOLVED ? 0 : search->failures + 1;
    if (stalled(search)) {
        stall_blame(search, move.cell);
    }
}

#endif
