/* The questions that the rest of the program asks of the search. All run `fast`. */
#ifndef DFSUDOKU_SEARCH_SOLVE_H
#define DFSUDOKU_SEARCH_SOLVE_H

#include "core/grid.h"

typedef enum {
    VERDICT_CONFLICT, /* grid_conflicts names the cells */
    VERDICT_NONE,
    VERDICT_UNIQUE,
    VERDICT_MULTIPLE
} Verdict;

/* In each of these `solution` may be NULL, and is written only if there is one. */

/* Of several solutions it gives any. */
Verdict solve_verdict(const Grid *givens, Grid *solution);

/* Of several solutions it gives the smallest, read as an 81-digit number. */
Verdict solve_smallest(const Grid *givens, Grid *solution);

bool solve_any(const Grid *givens, Grid *solution);

/* Whether some solution lacks the banned candidate. Its cell must be empty. */
bool solve_without(const Grid *givens, Candidate banned);

/* Stops at `limit`; 0 means no limit. */
uint64_t solve_count(const Grid *givens, uint64_t limit);

/* solve_smallest for each puzzle. From FEWEST_FOR_BULK puzzles up it may take less than half the
 * time, and up to two megabytes of stack. */
enum { FEWEST_FOR_BULK = 192 };
void solve_many(const Grid *puzzles, int count, Verdict *verdicts, Grid *solutions);

/* The same questions, where each empty cell may take only its `allowed` digits. With NULL they are
 * the functions above. */
bool solve_within(const Grid *givens, const DigitSet *allowed, Grid *solution); /* as solve_any */
Verdict solve_verdict_within(const Grid *givens, const DigitSet *allowed, Grid *solution);
Verdict solve_smallest_within(const Grid *givens, const DigitSet *allowed, Grid *solution);

/* Calls `visit` on each solution in ascending order, until it returns false. */
void solve_ascending_within(const Grid *givens, const DigitSet *allowed,
                            bool (*visit)(const Grid *solution, void *context), void *context);

#endif
