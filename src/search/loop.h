/* The depth-first loop. It is written once, here, and each strategy's file inlines it. */
#ifndef DFSUDOKU_SEARCH_LOOP_H
#define DFSUDOKU_SEARCH_LOOP_H

#include <stddef.h>

#include "search/search.h"

#define INLINE static inline __attribute__((always_inline))

#define UNUSED __attribute__((unused))

/* Marks a struct that a strategy lays over the bytes of a SearchState. */
#define OVERLAY __attribute__((may_alias))

/* F(0), F(1) and so on to F(80), for constant tables. */
#define FOR_3_CELLS(F, n) F(n), F((n) + 1), F((n) + 2)
#define FOR_9_CELLS(F, n) FOR_3_CELLS(F, n), FOR_3_CELLS(F, (n) + 3), FOR_3_CELLS(F, (n) + 6)
#define FOR_27_CELLS(F, n) FOR_9_CELLS(F, n), FOR_9_CELLS(F, (n) + 9), FOR_9_CELLS(F, (n) + 18)
#define FOR_ALL_CELLS(F) FOR_27_CELLS(F, 0), FOR_27_CELLS(F, 27), FOR_27_CELLS(F, 54)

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

INLINE Step step_of(StepKind kind) {
    return (Step){kind, {0, 0}, -1};
}

INLINE Step step_with(StepKind kind, int cell, int digit) {
    return (Step){kind, candidate_at(cell, digit), -1};
}

/* states[d] is the position after d guesses, so a retreat has nothing to undo. */
INLINE Step take_step(Search *search, const Moves *moves, int *depth, StepKind last) {
    SearchState *state = &search->states[*depth];
    SearchCounters *counters = &search->counters;
    Step step = last == STEP_SOLVED ? step_of(STEP_RETREAT) : moves->plan(search, state);
    if (step.kind == STEP_REJECT) {
        moves->refute(state, step.move);
        counters->rejected++;
    } else if (step.kind == STEP_PLACE) {
        moves->assume(state + 1, state, step.move);
        search->guesses[(*depth)++] = step.move;
        counters->placed++;
    } else if (step.kind == STEP_FORCE) {
        moves->assume(state, state, step.move);
        counters->forced++;
    } else if (step.kind == STEP_SWEEP && moves->sweep != NULL) {
        counters->forced += (uint64_t)moves->sweep(state);
    } else if (step.kind == STEP_SOLVED) {
        counters->solutions++;
        search->strain = 0;
    } else if (*depth > 0) {
        step.move = search->guesses[--*depth];
        moves->refute(state - 1, step.move);
        counters->retreats++;
        search->strain += (uint64_t)(*depth * *depth);
    } else {
        step.kind = STEP_EXHAUSTED;
    }
    return step;
}

/* search_run, for a search that is not yet exhausted and a budget of at least one step. */
INLINE StepKind run_loop(Search *search, const Moves *moves, uint64_t budget, unsigned stop_at) {
    int depth = search->depth;
    Step step = search->last;
    uint64_t taken = 0;
    do {
        step = take_step(search, moves, &depth, step.kind);
        taken++;
    } while (taken < budget && (step.kind & (stop_at | STEP_EXHAUSTED)) == 0);
    search->depth = depth;
    search->last = step;
    search->counters.steps += taken;
    return step.kind;
}

#endif
