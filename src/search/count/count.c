/* Counting has two stages. First the search visits solutions one by one, which is quickest if there
 * are few. If it finds many, a long count starts again from the top: the search goes down only
 * until a position is small enough for bands.c, which counts that position's solutions without
 * visiting them. Usually the puzzle itself is small enough. */
#include "search/count.h"

#include <stdlib.h>

#include "bands.h"
#include "core/clock.h"
#include "core/job.h"
#include "core/rng.h"
#include "search/fast/fast.h"

enum {
    /* The search finds this many solutions in the time that bands.c takes to set up. */
    SHORT_COUNT = 1000,
    /* Up to a limit this low, starting again as a long count would lose more than it gains. */
    SHORT_LIMIT = 4000,
    PROBES_TO_CHOOSE = 16,
    PROBES_TO_REPORT = 10000,
    MS_BEFORE_THREADS = 2,
    MS_BETWEEN_REPORTS = 200,
    MOST_HELPERS = 64,
};

/* One random path from a swept position to a leaf. If the leaf is a solution, the result is the
 * product of the numbers of digits that each guess could have taken. Otherwise it is 0. */
static double probe(const SearchState *position, Rng *rng) {
    const Kernel *kernel = fast_kernel();
    Search search;
    SearchState *state = &search.states[0];
    fast_start_from(&search, position);
    for (double paths = 1;;) {
        Step step = kernel->engine.plan(&search, state);
        if (step.kind != STEP_PLACE) {
            return step.kind == STEP_SOLVED ? paths : 0;
        }
        DigitSet digits = kernel->engine.untried(state, step.move.cell);
        paths *= digits_count(digits);
        for (int skipped = rng_below(rng, digits_count(digits)); skipped > 0; skipped--) {
            digits_pop(&digits);
        }
        kernel->narrow(state, step.move.cell, digit_bit(digits_first(digits)));
        kernel->engine.run(&search, 1, STEP_SWEEP);
    }
}

/* The mean of such probes is the number of solutions (Knuth, 1975). */
OWN_FRAME static double estimate_solutions(const SearchState *position, int probes) {
    Rng rng = rng_seeded(1);
    double sum = 0;
    for (int i = 0; i < probes; i++) {
        sum += probe(position, &rng);
    }
    return sum / probes;
}

OWN_FRAME double count_estimate(const Grid *givens, const DigitSet *allowed) {
    Search search;
    fast_start(&search, givens, allowed);
    fast_kernel()->engine.run(&search, 1, STEP_SWEEP);
    return estimate_solutions(&search.states[0], PROBES_TO_REPORT);
}

typedef struct {
    const Grid *givens;
    const DigitSet *allowed;
    const CountOptions *options;
    uint64_t limit;
    _Atomic uint64_t total; /* never above the limit */
    const Bands *bands;     /* of the position that is being counted */
    atomic_int next_share;

    /* Only the caller's thread uses the rest. */
    int64_t started_ms, reported_ms;
    double expected;
} LongCount;

static void add(LongCount *count, uint64_t solutions) {
    uint64_t before = atomic_load(&count->total);
    uint64_t after = 0;
    do {
        after = solutions < count->limit - before ? before + solutions : count->limit;
    } while (!atomic_compare_exchange_weak(&count->total, &before, after));
}

static uint64_t still_wanted(LongCount *count) {
    return count->limit - atomic_load(&count->total);
}

static void report(LongCount *count) {
    int64_t now = monotonic_ms();
    uint64_t so_far = atomic_load(&count->total);
    if (count->options->report == NULL || now < count->reported_ms + MS_BETWEEN_REPORTS ||
        so_far == 0) {
        return;
    }
    count->reported_ms = now;
    if (count->expected == 0) {
        count->expected = count_estimate(count->givens, count->allowed);
    }
    double done = (double)so_far;
    double expected = count->expected > done ? count->expected : done;
    bool limited = count->options->limit != 0 && (double)count->limit < expected;
    double goal = limited ? (double)count->limit : expected;
    double seconds = (double)(now - count->started_ms) / 1000;
    count->options->report(&(CountProgress){so_far, expected, seconds * (goal - done) / done},
                           count->options->context);
}

/* Returns false if no share is left, or the limit is reached. */
static bool count_next_share(LongCount *count, BandCounter *counter) {
    int share = atomic_fetch_add(&count->next_share, 1);
    if (share >= bands_share_count(count->bands) || still_wanted(count) == 0) {
        return false;
    }
    add(count, band_counter_count(counter, share));
    return true;
}

/* If this thread gets no memory, it counts nothing, and the others take its shares. */
static void help(void *context, Progress *progress UNUSED) {
    LongCount *count = context;
    BandCounter *counter = band_counter_new(count->bands);
    while (counter != NULL && count_next_share(count, counter)) {
    }
    free(counter);
}

static bool start_helper(LongCount *count, Job *helper) {
    const CountOptions *options = count->options;
    if (options->threads < 2 || monotonic_ms() < count->started_ms + MS_BEFORE_THREADS) {
        return false;
    }
    bool started = atomic_fetch_add(options->helpers, 1) < options->threads - 1 &&
                   job_try_start_beside(helper, help, count);
    if (!started) {
        atomic_fetch_sub(options->helpers, 1);
    }
    return started;
}

/* False, with nothing counted, if the position is too large or memory is short. */
static bool count_by_bands(LongCount *count, const SearchState *position) {
    DigitSet sets[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        sets[cell] = fast_kernel()->engine.untried(position, cell);
    }
    Bands *bands = bands_new(sets);
    BandCounter *counter = bands != NULL ? band_counter_new(bands) : NULL;
    bool possible = counter != NULL;
    count->bands = bands;
    atomic_store(&count->next_share, 0);
    Job helpers[MOST_HELPERS];
    int helper_count = 0;
    while (possible && count_next_share(count, counter)) {
        if (helper_count < MOST_HELPERS && start_helper(count, &helpers[helper_count])) {
            helper_count++;
        }
        report(count);
    }
    while (helper_count > 0) {
        job_wait(&helpers[--helper_count]);
        atomic_fetch_sub(count->options->helpers, 1);
    }
    free(counter);
    bands_free(bands);
    return possible;
}

/* bands.c has to set up for all of a position's solutions. That is wasted if only a small part of
 * them is wanted, or if the position is so large that bands_new will refuse it. */
static bool is_small_enough(LongCount *count, const SearchState *position) {
    const double always = 1e5;
    const double never = 1e11;
    const double most_for_each_wanted = 30;
    double estimate = estimate_solutions(position, PROBES_TO_CHOOSE);
    return estimate < always ||
           (estimate < never && estimate < most_for_each_wanted * (double)still_wanted(count));
}

/* Returns whether the position is dealt with. If it is not, the search must go deeper. */
static bool count_without_guessing(LongCount *count, const SearchState *position) {
    return !fast_has_solution(position) ||
           (is_small_enough(count, position) && count_by_bands(count, position));
}

static uint64_t count_long(Search *search, const Grid *givens, const DigitSet *allowed,
                           const CountOptions *options) {
    const Kernel *kernel = fast_kernel();
    fast_start(search, givens, allowed);
    StepKind kind = kernel->engine.run(search, 1, STEP_SWEEP);
    int64_t now = monotonic_ms();
    LongCount count = {.givens = givens,
                       .allowed = allowed,
                       .options = options,
                       .limit = options->limit != 0 ? options->limit : UINT64_MAX,
                       .started_ms = now,
                       .reported_ms = now};
    while (kind != STEP_EXHAUSTED && still_wanted(&count) > 0) {
        SearchState *state = &search->states[search->depth];
        if (kind == STEP_SOLVED) {
            add(&count, 1);
        } else if (kernel->engine.plan(search, state).kind == STEP_PLACE &&
                   count_without_guessing(&count, state)) {
            kernel->abandon(state);
        }
        kind = kernel->engine.run(search, SEARCH_UNLIMITED, STEP_SWEEP | STEP_SOLVED);
    }
    return atomic_load(&count.total);
}

OWN_FRAME static uint64_t count_one_by_one(const Grid *givens, const DigitSet *allowed,
                                           uint64_t limit) {
    Search search;
    fast_start(&search, givens, allowed);
    while (fast_next_solution(&search, NULL) && search.counters.solutions != limit) {
    }
    return search.counters.solutions;
}

/* How far the search counts before count_long takes over. */
static uint64_t short_limit_of(const CountOptions *options) {
    return options->limit != 0 && options->limit <= SHORT_LIMIT ? options->limit : SHORT_COUNT;
}

static uint64_t finish_count(const Grid *givens, const DigitSet *allowed,
                             const CountOptions *options, uint64_t short_count) {
    bool is_final = short_count < short_limit_of(options) || short_count == options->limit;
    if (is_final) {
        return short_count;
    }
    Search *search = aligned_alloc(alignof(Search), sizeof *search);
    uint64_t total = search != NULL ? count_long(search, givens, allowed, options)
                                    : count_one_by_one(givens, allowed, options->limit);
    free(search);
    return total;
}

uint64_t count_solutions(const Grid *givens, const DigitSet *allowed, const CountOptions *options) {
    uint64_t short_count = count_one_by_one(givens, allowed, short_limit_of(options));
    return finish_count(givens, allowed, options, short_count);
}

void count_many(const Grid *puzzles, int count, const CountOptions *options, uint64_t *totals) {
    int limit = (int)short_limit_of(options);
    while (count > 0) {
        uint16_t counts[BULK_MOST_PUZZLES];
        int taken = fast_count_in_bulk(
            (BulkJob){.puzzles = puzzles, .count = count, .limit = limit, .counts = counts});
        for (int i = 0; i < taken; i++) {
            totals[i] = counts[i] == BULK_GIVEN_UP
                            ? count_solutions(&puzzles[i], NULL, options)
                            : finish_count(&puzzles[i], NULL, options, counts[i]);
        }
        puzzles += taken;
        totals += taken;
        count -= taken;
    }
}
