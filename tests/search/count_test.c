#include "support/test.h"

#include "search/count.h"
#include "search/samples.h"
#include "search/search.h"
#include "search/solve.h"

/* One solution at a time. */
static uint64_t count_by_stepping(const Grid *givens) {
    Search search;
    search_start(&search, STRATEGY_FAST, givens);
    search_run(&search, SEARCH_UNLIMITED, 0);
    return search.counters.solutions;
}

/* Erases givens at random until there are at least so many solutions. */
static Grid grid_with_many(Rng *rng, uint64_t least) {
    Grid classic = grid_of(CLASSIC);
    Grid grid = grid_shuffled(&classic, rng);
    while (solve_count(&grid, least) < least) {
        grid.cells[rng_below(rng, CELL_COUNT)] = 0;
    }
    return grid;
}

TEST(long_counts_match_stepping_on_any_number_of_threads) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 40; round++) {
        Grid grid = grid_with_many(&rng, round < 38 ? 1001 : 20000);
        uint64_t expected = count_by_stepping(&grid);
        for (int threads = 1; threads <= 3; threads += 2) {
            atomic_int helpers = 0;
            CountOptions options = {.threads = threads, .helpers = &helpers};
            assert_int_equal(count_solutions(&grid, NULL, &options), expected);
            assert_int_equal(helpers, 0);
        }
    }
}

/* Felgenhauer and Jarvis give 108,374,976 for this top band, after dividing by the 72 orders of the
 * other six rows. Its two empty bands are too large to list, so the search divides it first. */
#define TOP_BAND "123456789456789123789123456"
#define NO_BAND "..........................."

TEST(a_published_count_of_billions_is_met) {
    Grid grid = grid_of(TOP_BAND NO_BAND NO_BAND);
    atomic_int helpers = 0;
    CountOptions options = {.threads = 3, .helpers = &helpers};
    assert_int_equal(count_solutions(&grid, NULL, &options), UINT64_C(72) * 108374976);
    assert_int_equal(helpers, 0);
}

TEST(a_shuffled_grid_has_the_same_count) {
    Rng rng = rng_seeded(4);
    for (int round = 0; round < 4; round++) {
        Grid grid = grid_with_many(&rng, 1000000);
        Grid shuffled = grid_shuffled(&grid, &rng);
        assert_int_equal(solve_count(&grid, 0), solve_count(&shuffled, 0));
    }
}

TEST(sparse_grids_reach_the_limit) {
    Rng rng = rng_seeded(5);
    for (int givens = 0; givens < 12; givens++) {
        Grid grid = sample_grid(&rng, givens);
        assert_int_equal(solve_count(&grid, 50000), solve_any(&grid, NULL) ? 50000 : 0);
    }
}

TEST(a_limit_is_met_exactly) {
    Rng rng = rng_seeded(2);
    Grid grid = grid_with_many(&rng, 10000);
    uint64_t all = count_by_stepping(&grid);
    const uint64_t limits[] = {999, 1000, 1001, 4000, 4001, all - 1, all, all + 1};
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        atomic_int helpers = 0;
        CountOptions options = {.limit = limits[i], .threads = 2, .helpers = &helpers};
        assert_int_equal(count_solutions(&grid, NULL, &options), limits[i] < all ? limits[i] : all);
    }
}

TEST(allowed_digits_divide_the_count) {
    Rng rng = rng_seeded(3);
    Grid grid = grid_with_many(&rng, 10000);
    int cell = CELL_COUNT - 1;
    while (grid.cells[cell] != 0) {
        cell--;
    }
    DigitSet allowed[CELL_COUNT];
    for (int each = 0; each < CELL_COUNT; each++) {
        allowed[each] = ALL_DIGITS;
    }
    allowed[cell] = 0x0F;
    uint64_t low = count_solutions(&grid, allowed, &(CountOptions){0});
    allowed[cell] = digits_without(ALL_DIGITS, allowed[cell]);
    uint64_t high = count_solutions(&grid, allowed, &(CountOptions){0});
    assert_true(low > 0 && high > 0);
    assert_int_equal(low + high, count_by_stepping(&grid));
}

TEST(the_estimate_is_near_the_count) {
    double all_grids = 6.670903752e21; /* Felgenhauer and Jarvis */
    double ratio = count_estimate(&(Grid){{0}}, NULL) / all_grids;
    assert_true(ratio > 0.8 && ratio < 1.25);
    Rng rng = rng_seeded(6);
    for (int round = 0; round < 3; round++) {
        Grid grid = grid_with_many(&rng, 100000);
        ratio = count_estimate(&grid, NULL) / (double)solve_count(&grid, 0);
        assert_true(ratio > 0.5 && ratio < 2);
    }
}
