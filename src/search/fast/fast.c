#include "fast.h"

#include "search/solve.h"

const Kernel *kernel_without_avx512(void) {
#ifdef HAVE_X86_KERNELS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return &AVX2_KERNEL;
    }
#endif
    return &PORTABLE_KERNEL;
}

const Kernel *fast_kernel(void) {
#if defined(HAVE_X86_KERNELS) && !defined(DFSUDOKU_NO_AVX512)
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("bmi2")) {
        return &AVX512_KERNEL;
    }
#endif
    return kernel_without_avx512();
}

void fast_start(Search *search, const Grid *givens, const DigitSet *allowed) {
    const Kernel *kernel = fast_kernel();
    search_reset(search, STRATEGY_FAST);
    kernel->engine.load(&search->states[0], givens);
    for (int cell = 0; allowed != NULL && cell < CELL_COUNT; cell++) {
        if (givens->cells[cell] == 0 && allowed[cell] != ALL_DIGITS) {
            kernel->narrow(&search->states[0], cell, allowed[cell]);
        }
    }
}

void fast_start_from(Search *search, const SearchState *state) {
    search_reset(search, STRATEGY_FAST);
    search->states[0] = *state;
}

bool fast_next_solution(Search *search, Grid *solution) {
    const Engine *engine = &fast_kernel()->engine;
    if (engine->run(search, SEARCH_UNLIMITED, STEP_SOLVED) != STEP_SOLVED) {
        return false;
    }
    if (solution != NULL) {
        engine->board(&search->states[search->depth], solution);
    }
    return true;
}

OWN_FRAME bool fast_has_solution(const SearchState *state) {
    Search search;
    fast_start_from(&search, state);
    return fast_next_solution(&search, NULL);
}

/* The bulk search costs the same however few of its lanes are used. So it pays for a short list
 * only if the puzzles are hard, and the first puzzle is taken as a sample of the rest. */
OWN_FRAME static bool pays_in_bulk(const BulkJob *job) {
    enum { FEWEST_EASY_FOR_BULK = 640, MOST_STEPS_IF_EASY = 24 };
    if (job->count < FEWEST_FOR_BULK) {
        return false;
    }
    if (job->count >= FEWEST_EASY_FOR_BULK) {
        return true;
    }
    Search search;
    fast_start(&search, &job->puzzles[0], NULL);
    StepKind last = fast_kernel()->engine.run(&search, MOST_STEPS_IF_EASY, STEP_SOLVED);
    return last != STEP_SOLVED && last != STEP_EXHAUSTED;
}

int fast_count_in_bulk(BulkJob job) {
    job.count = smaller(job.count, BULK_MOST_PUZZLES);
    job.may_use_pext = true;
    /* bulk/grids.h needs a word's low byte to come first. */
    if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && pays_in_bulk(&job)) {
        fast_kernel()->count_in_bulk(&job);
    } else {
        for (int i = 0; i < job.count; i++) {
            job.counts[i] = BULK_GIVEN_UP;
        }
    }
    return job.count;
}
