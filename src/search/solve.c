#include "search/solve.h"

#include "core/grid.h"
#include "fast/fast.h"
#include "search/count.h"

Verdict solve_verdict_within(const Grid *givens, const DigitSet *allowed, Grid *solution) {
    Search search;
    fast_start(&search, givens, allowed);
    if (!fast_next_solution(&search, solution)) {
        /* Conflicting givens fail before any cell is filled. */
        bool went_on = search.counters.forced + search.counters.placed > 0;
        return !went_on && cells_any(grid_conflicts(givens)) ? VERDICT_CONFLICT : VERDICT_NONE;
    }
    return fast_next_solution(&search, NULL) ? VERDICT_MULTIPLE : VERDICT_UNIQUE;
}

static bool keep_first(const Grid *solution, void *kept) {
    *(Grid *)kept = *solution;
    return false;
}

Verdict solve_smallest_within(const Grid *givens, const DigitSet *allowed, Grid *solution) {
    Grid puzzle = *givens; /* `solution` may be the same grid */
    Verdict verdict = solve_verdict_within(&puzzle, allowed, solution);
    if (verdict == VERDICT_MULTIPLE && solution != NULL) {
        solve_ascending_within(&puzzle, allowed, keep_first, solution);
    }
    return verdict;
}

void solve_many(const Grid *puzzles, int count, Verdict *verdicts, Grid *solutions) {
    while (count > 0) {
        uint16_t counts[BULK_MOST_PUZZLES];
        int taken = fast_count_in_bulk((BulkJob){.puzzles = puzzles,
                                                 .count = count,
                                                 .limit = 2,
                                                 .counts = counts,
                                                 .solutions = solutions});
        for (int i = 0; i < taken; i++) {
            if (counts[i] == BULK_GIVEN_UP) {
                verdicts[i] = solve_smallest(&puzzles[i], &solutions[i]);
            } else if (counts[i] == 2) {
                verdicts[i] = VERDICT_MULTIPLE;
                solve_ascending_within(&puzzles[i], NULL, keep_first, &solutions[i]);
            } else {
                verdicts[i] = counts[i] == 1 ? VERDICT_UNIQUE : VERDICT_NONE;
            }
        }
        puzzles += taken;
        verdicts += taken;
        solutions += taken;
        count -= taken;
    }
}

bool solve_within(const Grid *givens, const DigitSet *allowed, Grid *solution) {
    Search search;
    fast_start(&search, givens, allowed);
    return fast_next_solution(&search, solution);
}

bool solve_without(const Grid *givens, Candidate banned) {
    Search search;
    fast_start(&search, givens, NULL);
    fast_kernel()->narrow(&search.states[0], banned.cell,
                          digits_without(ALL_DIGITS, digit_bit(banned.digit)));
    return fast_next_solution(&search, NULL);
}

/* Guessing in reading order can sink into a vast subtree that holds no solution. So after some
 * steps without a solution, the usual search, which guesses freely, first checks that each position
 * has a solution. A position that has none is abandoned. */
static bool next_in_order(const Kernel *kernel, Search *search) {
    enum { UNPRUNED_STEPS = 200 };
    StepKind kind = kernel->run_ordered(search, UNPRUNED_STEPS, STEP_SOLVED);
    while (kind != STEP_SOLVED && kind != STEP_EXHAUSTED) {
        SearchState *state = &search->states[search->depth];
        if (kind == STEP_SWEEP && !fast_has_solution(state)) {
            kernel->abandon(state);
        }
        kind = kernel->run_ordered(search, SEARCH_UNLIMITED, STEP_SWEEP | STEP_SOLVED);
    }
    return kind == STEP_SOLVED;
}

void solve_ascending_within(const Grid *givens, const DigitSet *allowed,
                            bool (*visit)(const Grid *solution, void *context), void *context) {
    const Kernel *kernel = fast_kernel();
    Search search;
    fast_start(&search, givens, allowed);
    bool wanted = true;
    while (wanted && next_in_order(kernel, &search)) {
        Grid solution;
        search_board(&search, &solution);
        wanted = visit(&solution, context);
    }
}

bool solve_any(const Grid *givens, Grid *solution) {
    return solve_within(givens, NULL, solution);
}

Verdict solve_verdict(const Grid *givens, Grid *solution) {
    return solve_verdict_within(givens, NULL, solution);
}

Verdict solve_smallest(const Grid *givens, Grid *solution) {
    return solve_smallest_within(givens, NULL, solution);
}

uint64_t solve_count(const Grid *givens, uint64_t limit) {
    return count_solutions(givens, NULL, &(CountOptions){.limit = limit});
}
