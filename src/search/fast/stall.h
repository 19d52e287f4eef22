/* A way out for a search that keeps failing.
 *
 * On a sparse grid a contradiction can sit in one part of the board while the guesses are made in
 * another. It is then found again under each of millions of guesses. So after many retreats with no
 * solution, `fast` takes more care:
 *
 *   - It tests each unit for a contradiction that singles cannot see.
 *   - It guesses among a digit's places, as well as among a cell's digits.
 *   - It keeps changing where it looks first, so that it soon guesses near the contradiction.
 *
 * The hardest real puzzles seldom get this far. */
#ifndef DFSUDOKU_SEARCH_FAST_STALL_H
#define DFSUDOKU_SEARCH_FAST_STALL_H

#include "search/strategy.h"

/* A retreat to depth d adds d to the fourth power to the search's `failure_score`, so deep failures
 * count for most. Hard puzzles fail about six guesses deep, and reach this score after some 500
 * retreats. A search that has wandered fails about fourteen deep, and reaches it after 15. */
enum { SCORE_TO_STALL = 600000 };

INLINE void stall_observe(Search *search, StepKind kind, int depth) {
    uint64_t square = (uint64_t)depth * (uint64_t)depth;
    search->failure_score = kind == STEP_SOLVED ? 0 : search->failure_score + square * square;
}

INLINE bool stalled(const Search *search) {
    return search->failure_score >= SCORE_TO_STALL;
}

/* A guess, or STEP_RETREAT. The sets must be swept, with a filled cell's holding its digit, and
 * some cell must be empty. */
Step stall_plan(const DigitSet sets[CELL_COUNT], uint64_t retreats);

#endif
