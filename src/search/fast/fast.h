/* The fast strategy, with the extras that solving and counting need.
 *
 * Its source, kernel.h and the files that it includes, is compiled once for each kind of processor.
 * Each result is a kernel. Start reading at layout.h. */
#ifndef DFSUDOKU_SEARCH_FAST_H
#define DFSUDOKU_SEARCH_FAST_H

#include "search/strategy.h"

enum { BULK_MOST_PUZZLES = 8192, BULK_GIVEN_UP = UINT16_MAX };

/* Many puzzles for bulk/search.h. */
typedef struct {
    const Grid *puzzles;
    int count;         /* at most BULK_MOST_PUZZLES */
    int limit;         /* counts stop here; below BULK_GIVEN_UP */
    bool may_use_pext; /* so that a test can try both ways on one processor */
    uint16_t *counts;  /* gets each puzzle's count, or BULK_GIVEN_UP */
    Grid *solutions;   /* gets one solution of each puzzle whose count is above 0. May be NULL */
} BulkJob;

typedef struct {
    Engine engine;
    /* As engine.run, but guessing in reading order, so that solutions come in ascending order. */
    StepKind (*run_ordered)(Search *search, uint64_t budget, unsigned stop_at);
    /* Leaves a cell only its `allowed` digits. */
    void (*narrow)(SearchState *state, int cell, DigitSet allowed);
    /* Makes the state a dead end. */
    void (*abandon)(SearchState *state);
    /* See bulk/search.h. */
    void (*count_in_bulk)(const BulkJob *job);
} Kernel;

/* All of them take the very same steps. */
extern const Kernel PORTABLE_KERNEL;

#if defined(__x86_64__) && !defined(DFSUDOKU_PORTABLE)
#define HAVE_X86_KERNELS
extern const Kernel AVX2_KERNEL;
extern const Kernel AVX512_KERNEL;
#endif

/* The fastest kernel that this processor can run, and the fastest that needs no AVX-512. */
const Kernel *fast_kernel(void);
const Kernel *kernel_without_avx512(void);

/* The rest runs the strategy for an answer, rather than for the screen. */

/* Marks a function that has a Search of 27 kB among its locals. Were it inlined, its callers would
 * hold that much stack for as long as they run. */
#define OWN_FRAME __attribute__((noinline))

/* Unlike search_start, this does not look for clashing givens, since they fail the first sweep.
 * `allowed` may be NULL. */
void fast_start(Search *search, const Grid *givens, const DigitSet *allowed);
void fast_start_from(Search *search, const SearchState *state);

/* `solution` may be NULL. */
bool fast_next_solution(Search *search, Grid *solution);
bool fast_has_solution(const SearchState *state);

/* Takes the job's first puzzles, BULK_MOST_PUZZLES at most, and returns how many it took. Each gets
 * its count, or BULK_GIVEN_UP if the loop would count it more quickly. */
int fast_count_in_bulk(BulkJob job);

#endif
