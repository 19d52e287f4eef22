/* Ratings past the dynamic chain. */
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

#include "core/text.h"
#include "logic/find.h"
#include "logic/nested/nested.h"
#include "logic/rating.h"
#include "search/solve.h"

/* Variations of our own on well-known hard puzzles, with the rating that skfr 2.0.2 gives each. */
static const struct {
    int tenths;
    const char *hardest;
    const char *line;
} RATED[] = {
    {93, "dynamic-chain",
     ".........3..6....1....9.2...5...7.......4.7.....8...35..15...68..8....1..9...45.."},
    {97, "dynamic-chain-plus",
     ".........3..6....1.7..9.2...4...7.......457.....8...3...15...6.6.8....1..9....5.."},
    {104, "nested-chain",
     "8........3..65.....7..9.2...5...7.......457.....1...3...1....68..8....1..9....5.."},
    {112, "nested-chain",
     "1.......2.9.4...5...6...7...5.9.3.......74......8...4.7.....6...3...9.8...2.....1"},
};

static void assert_rated_near(const Grid *puzzle, int index) {
    Rating rating = rate_puzzle(puzzle, NULL, NULL, NULL);
    assert_in_range(rating.tenths, RATED[index].tenths - 3, RATED[index].tenths + 3);
    assert_string_equal(rating_step_name(rating), RATED[index].hardest);
}

TEST(high_ratings_are_near_a_peers_however_the_puzzle_is_shuffled) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(RATED); i++) {
        Grid puzzle = grid_of(RATED[i].line);
        assert_rated_near(&puzzle, i);
        puzzle = grid_shuffled(&puzzle, &rng);
        assert_rated_near(&puzzle, i);
    }
}

static void take_basic_steps(Markup *markup) {
    Deduction step;
    while (cells_any(markup->empty) && find_by_scale(markup, 34, &step, NULL)) {
        deduction_apply(&step, markup);
    }
}

/* In the first round every level is asked, since few puzzles ever need the highest. */
TEST(no_level_removes_a_digit_of_the_solution) {
    NestedFinder *finder = nested_finder_new(NULL);
    int found[RULE_DYNAMIC_PLUS + 1] = {0};
    for (int i = 0; i < COUNT_OF(RATED); i++) {
        Grid puzzle = grid_of(RATED[i].line);
        Grid solution;
        assert_int_equal(solve_verdict(&puzzle, &solution), VERDICT_UNIQUE);
        Markup markup;
        markup_init(&markup, &puzzle, NULL, true);
        take_basic_steps(&markup);
        for (int round = 0; round < 4 && cells_any(markup.empty); round++) {
            DigitSet easiest[CELL_COUNT] = {0};
            for (TrailRule level = RULE_SINGLES; level <= RULE_DYNAMIC_PLUS; level++) {
                NestedSteps steps;
                if (!nested_find(finder, &markup, level, ABOVE_EVERY_RATING, &steps)) {
                    continue;
                }
                found[level]++;
                bool is_first = !cells_any(marked_cells(easiest));
                for (int cell = 0; cell < CELL_COUNT; cell++) {
                    assert_false(digits_has(steps.eliminated[cell], solution.cells[cell]));
                    easiest[cell] |= is_first ? steps.eliminated[cell] : 0;
                }
                if (round > 0) {
                    break;
                }
            }
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                markup_remove(&markup, cell, easiest[cell]);
            }
            take_basic_steps(&markup);
        }
    }
    free(finder);
    for (TrailRule level = RULE_SINGLES; level <= RULE_DYNAMIC_PLUS; level++) {
        assert_true(found[level] > 0);
    }
}

typedef struct {
    Progress progress;
    int cancel_at;
    int last;
} Watcher;

static void watch(int tenths, void *context) {
    Watcher *watcher = context;
    assert_true(tenths >= watcher->last);
    watcher->last = tenths;
    atomic_store(&watcher->progress.cancelled, tenths >= watcher->cancel_at);
}

TEST(a_rating_reports_its_rise_and_is_a_lower_bound_when_cancelled) {
    Grid puzzle = grid_of(INKALA);
    Watcher patient = {.cancel_at = INT_MAX};
    Rating whole = rate_puzzle(&puzzle, &patient.progress, watch, &patient);
    assert_false(whole.lower_bound);
    assert_int_equal(patient.last, whole.tenths);

    Watcher hasty = {.cancel_at = 100};
    Rating cut = rate_puzzle(&puzzle, &hasty.progress, watch, &hasty);
    assert_true(cut.lower_bound);
    assert_in_range(cut.tenths, 100, whole.tenths);
    assert_string_equal(rating_step_name(cut), "lower-bound");
}

TEST(the_level_alone_is_known_without_the_nested_chains) {
    Grid puzzle = grid_of(INKALA);
    Rating rating;
    assert_true(rate_up_to(&puzzle, INT_MAX, &rating, NULL));
    assert_int_equal(rating.tenths, RATING_UNFINISHED);
    assert_true(rate_puzzle(&puzzle, NULL, NULL, NULL).tenths < technique_rating(TECHNIQUE_SEARCH));
    assert_true(technique_rating(TECHNIQUE_SEARCH) < RATING_UNFINISHED);
    assert_false(rate_up_to(&puzzle, 74, &rating, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(high_ratings_are_near_a_peers_however_the_puzzle_is_shuffled),
        cmocka_unit_test(no_level_removes_a_digit_of_the_solution),
        cmocka_unit_test(a_rating_reports_its_rise_and_is_a_lower_bound_when_cancelled),
        cmocka_unit_test(the_level_alone_is_known_without_the_nested_chains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
