/* Counting solutions, for counts that may be long. solve.h has the short way to ask. */
#ifndef DFSUDOKU_SEARCH_COUNT_H
#define DFSUDOKU_SEARCH_COUNT_H

#include <stdatomic.h>

#include "core/grid.h"

typedef struct {
    uint64_t so_far;
    double expected;     /* from count_estimate */
    double seconds_left; /* to reach that, or the limit, at the pace so far */
} CountProgress;

typedef struct {
    uint64_t limit; /* it stops there; 0 stands for UINT64_MAX, so no count wraps */
    int threads;    /* the most that a long count may use, the caller's included */
    /* How many helper threads are running, from 0. Counts that run side by side share it, so that
     * together they start fewer than `threads`. It may be NULL if `threads` is below 2. */
    atomic_int *helpers;
    /* Is told, on the caller's thread, how far a long count has got. May be NULL. */
    void (*report)(const CountProgress *progress, void *context);
    void *context;
} CountOptions;

/* Each empty cell may take only its `allowed` digits, or any if that is NULL. */
uint64_t count_solutions(const Grid *givens, const DigitSet *allowed, const CountOptions *options);

/* About how many there are, from some hundredths of a second of random probes. It is usually right
 * within a factor of two. */
double count_estimate(const Grid *givens, const DigitSet *allowed);

/* count_solutions for each puzzle. Like solve_many, it is quicker on a long list. */
void count_many(const Grid *puzzles, int count, const CountOptions *options, uint64_t *totals);

#endif
