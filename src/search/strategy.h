/* What a strategy supplies to the loop in loop.h, and the tools for writing one. */
#ifndef DFSUDOKU_SEARCH_STRATEGY_H
#define DFSUDOKU_SEARCH_STRATEGY_H

#include <stddef.h>

#include "search/search.h"

/* The loop calls a strategy through pointers. The pointers are constants and the loop is inlined,
 * so the compiler makes direct calls. */
#define INLINE static inline __attribute__((always_inline))

#define UNUSED __attribute__((unused))

/* Marks a struct that a strategy lays over the bytes of a SearchState. */
#define OVERLAY __attribute__((may_alias))

/* F(0), F(1) and so on to F(80), for constant tables. */
#define FOR_3_CELLS(F, n) F(n), F((n) + 1), F((n) + 2)
#define FOR_9_CELLS(F, n) FOR_3_CELLS(F, n), FOR_3_CELLS(F, (n) + 3), FOR_3_CELLS(F, (n) + 6)
#define FOR_27_CELLS(F, n) FOR_9_CELLS(F, n), FOR_9_CELLS(F, (n) + 9), FOR_9_CELLS(F, (n) + 18)
#define FOR_ALL_CELLS(F) FOR_27_CELLS(F, 0), FOR_27_CELLS(F, 27), FOR_27_CELLS(F, 54)

INLINE Step step_of(StepKind kind) {
    return (Step){kind, {0, 0}, NO_UNIT};
}

INLINE Step step_with(StepKind kind, int cell, int digit) {
    return (Step){kind, candidate_at(cell, digit), NO_UNIT};
}

/* What makes one strategy differ from another. */
typedef struct {
    /* The step that the state calls for. A dead end calls for STEP_RETREAT. */
    Step (*plan)(const Search *search, const SearchState *state);
    /* Makes `next` the state with the move played. The two may be the same. */
    void (*assume)(SearchState *next, const SearchState *state, Candidate move);
    /* Rules the move out. */
    void (*refute)(SearchState *state, Candidate move);
    /* Returns how many cells it filled. NULL where `plan` never calls for it. */
    int (*sweep)(SearchState *state);
    /* Is told of each retreat and each solution, and the depth after it. May be NULL. */
    void (*observe)(Search *search, StepKind kind, int depth);
} Moves;

/* A strategy as search.c sees it. */
typedef struct {
    void (*load)(SearchState *state, const Grid *givens);
    StepKind (*run)(Search *search, uint64_t budget, unsigned stop_at);
    Step (*plan)(const Search *search, const SearchState *state);
    void (*board)(const SearchState *state, Grid *board);
    void (*candidates)(const SearchState *state, DigitSet candidates[CELL_COUNT]);
    DigitSet (*untried)(const SearchState *state, int cell);
} Engine;

/* The three strategies of the textbooks, in classic.c. The fourth is in fast/. */
extern const Engine PLAIN_ENGINE;
extern const Engine MRV_ENGINE;
extern const Engine PROPAGATE_ENGINE;

/* Readies a search. The caller then supplies states[0]. */
INLINE void search_reset(Search *search, Strategy strategy) {
    search->strategy = strategy;
    search->depth = 0;
    search->last = step_of(STEP_NONE);
    search->counters = (SearchCounters){0};
    search->conflicting = false;
    search->failure_score = 0;
}

#endif
