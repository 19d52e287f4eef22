/* The fast strategy's kernels against each other and against mrv. */
#include "support/test.h"

#include "core/grid.h"
#include "search/fast/fast.h"
#include "search/fast/stall.h"
#include "search/samples.h"
#include "search/solve.h"

#define NORVIG_IMPOSSIBLE                                                                          \
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

static Grid varied_grid(Rng *rng, int round) {
    static const char *const seeds[] = {INKALA, SEVENTEEN, NORVIG_IMPOSSIBLE};
    if (round % 50 < 3) {
        Grid seed = grid_of(seeds[round % 50]);
        return grid_shuffled(&seed, rng);
    }
    return round % 4 == 0 ? scattered_grid(rng, round % 30) : sample_grid(rng, 20 + round % 30);
}

static void start_on(const Kernel *kernel, Search *search, const Grid *givens) {
    search_reset(search, STRATEGY_FAST);
    kernel->engine.load(&search->states[0], givens);
}

static void assert_same_position(const Kernel *kernels[2], const Search searches[2]) {
    Grid boards[2];
    DigitSet sets[2][CELL_COUNT];
    for (int i = 0; i < 2; i++) {
        kernels[i]->engine.board(&searches[i].states[searches[i].depth], &boards[i]);
        kernels[i]->engine.candidates(&searches[i].states[searches[i].depth], sets[i]);
    }
    assert_memory_equal(&boards[0], &boards[1], sizeof boards[0]);
    assert_memory_equal(sets[0], sets[1], sizeof sets[0]);
    assert_memory_equal(&searches[0].counters, &searches[1].counters, sizeof(SearchCounters));
    assert_memory_equal(&searches[0].last.move, &searches[1].last.move, sizeof(Candidate));
    assert_int_equal(searches[0].last.kind, searches[1].last.kind);
}

static void assert_same_steps(const Kernel *one, const Kernel *other) {
    const Kernel *kernels[2] = {one, other};
    if (one == other) {
        skip();
    }
    Rng rng = rng_seeded(8);
    for (int round = 0; round < 400; round++) {
        Grid givens = varied_grid(&rng, round);
        Search searches[2];
        start_on(kernels[0], &searches[0], &givens);
        start_on(kernels[1], &searches[1], &givens);
        bool ordered = round % 7 == 0;
        while (searches[0].last.kind != STEP_EXHAUSTED && searches[0].counters.solutions < 3 &&
               searches[0].counters.steps < 5000) {
            uint64_t budget = 1 + searches[0].counters.steps / 8;
            for (int i = 0; i < 2; i++) {
                (ordered ? kernels[i]->run_ordered : kernels[i]->engine.run)(&searches[i], budget,
                                                                             0);
            }
            assert_same_position(kernels, searches);
        }
    }
}

TEST(the_avx2_and_portable_kernels_take_the_same_steps) {
    assert_same_steps(kernel_without_avx512(), &PORTABLE_KERNEL);
}

TEST(the_avx512_and_avx2_kernels_take_the_same_steps) {
    assert_same_steps(fast_kernel(), kernel_without_avx512());
}

enum { LIMIT = 20 };

static int count_on(const Kernel *kernel, const Grid *givens) {
    Search search;
    start_on(kernel, &search, givens);
    while (search.counters.solutions < LIMIT &&
           kernel->engine.run(&search, SEARCH_UNLIMITED, STEP_SOLVED) == STEP_SOLVED) {
        Grid board;
        kernel->engine.board(&search.states[search.depth], &board);
        assert_solves(&board, givens);
    }
    return (int)search.counters.solutions;
}

TEST(both_kernels_count_as_mrv_does) {
    Rng rng = rng_seeded(9);
    int kinds[3] = {0};
    for (int round = 0; round < 1500; round++) {
        Grid givens = sample_grid(&rng, 26 + round % 24);
        Search mrv;
        search_start(&mrv, STRATEGY_MRV, &givens);
        while (mrv.counters.solutions < LIMIT &&
               search_run(&mrv, SEARCH_UNLIMITED, STEP_SOLVED) == STEP_SOLVED) {
        }
        assert_int_equal(count_on(fast_kernel(), &givens), mrv.counters.solutions);
        assert_int_equal(count_on(&PORTABLE_KERNEL, &givens), mrv.counters.solutions);
        kinds[mrv.counters.solutions < 2 ? mrv.counters.solutions : 2]++;
    }
    assert_true(kinds[0] > 100 && kinds[1] > 100 && kinds[2] > 100);
}

TEST(a_stalled_search_misses_no_solution) {
    Rng rng = rng_seeded(10);
    for (int round = 0; round < 100; round++) {
        Grid givens = sample_grid(&rng, 30);
        Search search;
        search_start(&search, STRATEGY_FAST, &givens);
        do {
            search.failure_score = SCORE_TO_STALL;
        } while (search.counters.solutions < 100 && search_run(&search, 1, 0) != STEP_EXHAUSTED);
        assert_int_equal(search.counters.solutions, solve_count(&givens, 100));
    }
}

/* Each had a shuffle on which some simpler rule for guessing took 10,000 steps or more. */
TEST(sparse_grids_with_no_solution_are_no_cliff) {
    enum { STEP_BOUND = 8000 };
    static const char *const lines[] = {
        NORVIG_IMPOSSIBLE,
        "5...........9.......4..7...4.5....68..23.5............3.81...........2.6.2.....9.",
        "3.7..6..5......6........8..4........8.6.....4.......72...9...........93.9....8...",
        ".8..7......4.3...2...2..3....762...............19.....6...5..9..9....7...5......."};
    Rng rng = rng_seeded(11);
    for (int round = 0; round < 400; round++) {
        Grid source = grid_of(lines[round % 4]);
        Grid givens = grid_shuffled(&source, &rng);
        Search search;
        search_start(&search, STRATEGY_FAST, &givens);
        assert_int_equal(search_run(&search, STEP_BOUND, STEP_SOLVED), STEP_EXHAUSTED);
    }
}

TEST(any_clash_of_givens_fails_the_first_sweep) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (CellSet peers = PEER_SETS[cell]; cells_any(peers);) {
            Grid givens = {{0}};
            givens.cells[cell] = givens.cells[cells_pop(&peers)] = (uint8_t)(1 + cell % SIDE);
            Search search;
            start_on(fast_kernel(), &search, &givens);
            assert_int_equal(search_run(&search, 2, 0), STEP_EXHAUSTED);
            assert_int_equal(solve_verdict(&givens, NULL), VERDICT_CONFLICT);
        }
    }
}
