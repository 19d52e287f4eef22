#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "core/grid.h"
#include "search/samples.h"
#include "search/search.h"
#include "search/solve.h"

enum { LIMIT = 40 };

typedef struct {
    Grid grids[LIMIT];
    int count;
} Solutions;

static bool collect(const Grid *solution, void *context) {
    Solutions *found = context;
    found->grids[found->count++] = *solution;
    return found->count < LIMIT;
}

static Verdict verdict_of(int count) {
    return count == 0 ? VERDICT_NONE : count == 1 ? VERDICT_UNIQUE : VERDICT_MULTIPLE;
}

TEST(answers_match_a_trivial_solver) {
    Rng rng = rng_seeded(5);
    int verdicts[VERDICT_MULTIPLE + 1] = {0};
    for (int round = 0; round < 200; round++) {
        Grid givens = sample_grid(&rng, 30 + round % 20);
        Solutions expected = {0};
        Solutions found = {0};
        expected.count = trivial_solutions(givens, expected.grids, LIMIT);
        verdicts[verdict_of(expected.count)]++;
        solve_ascending_within(&givens, NULL, collect, &found);
        assert_memory_equal(&found, &expected, sizeof found);
        assert_int_equal(solve_count(&givens, LIMIT), expected.count);
        assert_int_equal(solve_verdict(&givens, NULL), verdict_of(expected.count));
        Grid solution = {{0}};
        assert_int_equal(solve_smallest(&givens, &solution), verdict_of(expected.count));
        assert_true(grid_equal(&solution, &expected.grids[0]));
        assert_int_equal(solve_any(&givens, &solution), expected.count > 0);
        if (expected.count > 0) {
            assert_solves(&solution, &givens);
        }
    }
    assert_true(verdicts[VERDICT_NONE] && verdicts[VERDICT_UNIQUE] && verdicts[VERDICT_MULTIPLE]);
}

TEST(only_allowed_digits_are_used) {
    Rng rng = rng_seeded(6);
    for (int round = 0; round < 100; round++) {
        Grid givens = sample_grid(&rng, 38);
        Solutions all;
        all.count = trivial_solutions(givens, all.grids, LIMIT);
        DigitSet allowed[CELL_COUNT];
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            DigitSet barred = rng_below(&rng, 4) == 0 ? digit_bit(1 + rng_below(&rng, SIDE)) : 0;
            allowed[cell] = givens.cells[cell] != 0 ? 0 : digits_without(ALL_DIGITS, barred);
        }
        Grid solution = {{0}};
        bool found = solve_within(&givens, allowed, &solution);
        bool possible = false;
        bool among = false;
        for (int i = 0; i < all.count; i++) {
            bool fits = true;
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                fits &= givens.cells[cell] || digits_has(allowed[cell], all.grids[i].cells[cell]);
            }
            possible |= fits;
            among |= fits && grid_equal(&solution, &all.grids[i]);
        }
        assert_true(all.count == LIMIT || (found == possible && found == among));
    }
}

/* No smaller digit in any cell can be completed, given the cells before it. */
static void assert_smallest(const Grid *solution, Grid board) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool given = board.cells[cell] != 0;
        for (int digit = 1; !given && digit < solution->cells[cell]; digit++) {
            board.cells[cell] = (uint8_t)digit;
            assert_false(solve_any(&board, NULL));
        }
        board.cells[cell] = solution->cells[cell];
    }
}

static void check_awkward(const Grid *givens, Verdict verdict) {
    enum { STEP_BOUND = 20000 };
    Search search;
    search_start(&search, STRATEGY_FAST, givens);
    for (int solution = 0; solution < 2; solution++) {
        assert_true(search_run(&search, STEP_BOUND, STEP_SOLVED) & (STEP_SOLVED | STEP_EXHAUSTED));
    }
    Grid solution;
    assert_int_equal(solve_smallest(givens, &solution), verdict);
    Solutions found = {0};
    solve_ascending_within(givens, NULL, collect, &found);
    assert_int_equal(found.count, solve_count(givens, LIMIT));
    if (verdict >= VERDICT_UNIQUE) {
        assert_solves(&solution, givens);
        assert_smallest(&solution, *givens);
    }
    for (int i = 1; i < found.count; i++) {
        assert_true(memcmp(&found.grids[i - 1], &found.grids[i], sizeof(Grid)) < 0);
    }
}

TEST(awkward_puzzles_get_their_verdicts_however_shuffled) {
    static const char *const words[] = {"conflict", "none", "unique", "multiple"};
    FILE *file = fopen("tests/search/awkward.txt", "r");
    assert_non_null(file);
    Rng rng = rng_seeded(7);
    int puzzles = 0;
    for (char line[256]; fgets(line, sizeof line, file) != NULL;) {
        for (Verdict verdict = 0; line[0] != '#' && verdict <= VERDICT_MULTIPLE; verdict++) {
            if (strncmp(line + CELL_COUNT + 1, words[verdict], strlen(words[verdict])) == 0) {
                line[CELL_COUNT] = '\0';
                Grid givens = grid_of(line);
                for (int round = 0; round < 30; round++) {
                    check_awkward(&givens, verdict);
                    givens = grid_shuffled(&givens, &rng);
                }
                puzzles++;
            }
        }
    }
    fclose(file);
    assert_int_equal(puzzles, 11);
}
