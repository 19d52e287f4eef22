/* The bulk search against the loop, on every kernel that this processor can run. */
#include "support/test.h"

#include "core/text.h"
#include "search/count.h"
#include "search/fast/fast.h"
#include "search/samples.h"
#include "search/solve.h"

enum { MOST = BULK_MOST_PUZZLES + 300 };

static Grid puzzles[MOST];
static Grid solutions[MOST];

/* Mostly proper puzzles, so that the bulk search does not leave the whole list to the loop. */
static Grid any_grid(Rng *rng) {
    int kind = rng_below(rng, 200);
    if (kind < 2) {
        return scattered_grid(rng, rng_below(rng, 25));
    }
    if (kind < 80) {
        return sample_grid(rng, 30 + rng_below(rng, 52));
    }
    Grid seed = grid_of(kind < 84 ? INKALA : kind < 140 ? SEVENTEEN : CLASSIC);
    Grid grid = grid_shuffled(&seed, rng);
    if (kind % 4 == 0) { /* may clash, leave no solution, or change nothing */
        grid.cells[rng_below(rng, CELL_COUNT)] = (uint8_t)(1 + rng_below(rng, SIDE));
    }
    return grid;
}

static void make_puzzles(uint64_t seed, int count) {
    Rng rng = rng_seeded(seed);
    for (int i = 0; i < count; i++) {
        puzzles[i] = any_grid(&rng);
    }
}

/* Returns how many puzzles it gave up. */
static int assert_agrees(const Kernel *kernel, bool may_use_pext, int count, int limit) {
    uint16_t counts[BULK_MOST_PUZZLES];
    kernel->count_in_bulk(&(BulkJob){puzzles, count, limit, may_use_pext, counts, solutions});
    int given_up = 0;
    for (int i = 0; i < count; i++) {
        if (counts[i] == BULK_GIVEN_UP) {
            given_up++;
            continue;
        }
        assert_int_equal(counts[i], solve_count(&puzzles[i], (uint64_t)limit));
        if (counts[i] > 0) {
            assert_solves(&solutions[i], &puzzles[i]);
        }
    }
    return given_up;
}

TEST(every_kernel_counts_as_the_loop_does) {
    const Kernel *kernels[] = {&PORTABLE_KERNEL, kernel_without_avx512(), fast_kernel()};
    const int counts[] = {1, 127, 256, 513, 1100};
    const int limits[] = {1, 2, 2, 40, 2};
    for (int round = 0; round < COUNT_OF(counts); round++) {
        make_puzzles((uint64_t)round, counts[round]);
        for (int way = 0; way < 2 * COUNT_OF(kernels); way++) {
            int given_up = assert_agrees(kernels[way / 2], way % 2, counts[round], limits[round]);
            assert_true(given_up <= 1 + counts[round] / 4);
        }
    }
}

TEST(hard_puzzles_are_not_given_up) {
    Rng rng = rng_seeded(7);
    Grid hard = grid_of(INKALA);
    for (int i = 0; i < 300; i++) {
        puzzles[i] = grid_shuffled(&hard, &rng);
    }
    assert_int_equal(assert_agrees(fast_kernel(), true, 300, 2), 0);
}

/* No board of these ever dies, so the stack of banks fills up. */
TEST(sparse_grids_are_left_to_the_loop) {
    Rng rng = rng_seeded(8);
    for (int i = 0; i < 1000; i++) {
        puzzles[i] = scattered_grid(&rng, i % 8);
    }
    assert_true(assert_agrees(fast_kernel(), true, 1000, 1000) > 700);
}

TEST(many_at_once_get_the_answers_of_one_at_a_time) {
    static Verdict verdicts[MOST];
    static uint64_t totals[MOST];
    make_puzzles(9, MOST);
    solve_many(puzzles, MOST, verdicts, solutions);
    count_many(puzzles, MOST, &(CountOptions){.limit = 5000}, totals);
    int seen[VERDICT_MULTIPLE + 1] = {0};
    for (int i = 0; i < MOST; i++) {
        Grid smallest;
        assert_int_equal(verdicts[i], solve_smallest(&puzzles[i], &smallest));
        assert_int_equal(totals[i], solve_count(&puzzles[i], 5000));
        if (totals[i] > 0) {
            assert_memory_equal(&solutions[i], &smallest, sizeof smallest);
        }
        seen[verdicts[i]]++;
    }
    for (int verdict = 0; verdict < COUNT_OF(seen); verdict++) {
        assert_true(seen[verdict] > 100);
    }
}
