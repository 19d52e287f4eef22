/* Each puzzle is what its case says that it is. */
#include "support/test.h"

#include <string.h>

#include "core/grid.h"
#include "core/text.h"
#include "grade/grade.h"
#include "search/search.h"
#include "search/solve.h"

static Grid case_puzzle(const GradeCase *grade_case) {
    return grid_of(grade_case->puzzle);
}

static Grid reversed(Grid grid) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        grid.cells[cell] = (uint8_t)((10 - grid.cells[cell]) % 10);
    }
    return grid;
}

/* A solver that goes backwards, or counts down, sees the puzzle as `plain` sees these. */
static Grid variant(Grid grid, int index) {
    Grid turned = grid;
    for (int cell = 0; index >= 2 && cell < CELL_COUNT; cell++) {
        turned.cells[cell] = grid.cells[CELL_COUNT - 1 - cell];
    }
    return index % 2 == 0 ? turned : reversed(turned);
}

static SearchCounters counters_of(Grid puzzle, Strategy strategy) {
    Search search;
    search_start(&search, strategy, &puzzle);
    search_run(&search, SEARCH_UNLIMITED, STEP_SOLVED);
    return search.counters;
}

TEST(each_has_its_own_name_and_the_solutions_that_it_should) {
    int speed_cases = 0;
    for (const GradeCase *each = GRADE_CASES; each < GRADE_CASES + CASE_COUNT; each++) {
        Grid puzzle = case_puzzle(each);
        bool none = each->need == NEED_NO_SOLUTION || each->has_no_solution;
        assert_false(cells_any(grid_conflicts(&puzzle)));
        assert_int_equal(solve_count(&puzzle, 9), none ? 0 : 1 + (each->need == NEED_ANY_SOLUTION));
        assert_int_equal(each->need == NEED_SPEED, each->advice != NULL);
        assert_ptr_equal(case_named(each->name), each);
        speed_cases += each->need == NEED_SPEED;
    }
    assert_int_equal(speed_cases, SPEED_CASES);
}

TEST(the_plainest_search_is_short_and_retreats_only_where_it_is_meant_to) {
    for (int i = 0; i < CASE_COUNT * 4; i++) {
        const GradeCase *grade_case = &GRADE_CASES[i / 4];
        if (grade_case->need == NEED_SPEED) {
            continue;
        }
        SearchCounters plain = counters_of(variant(case_puzzle(grade_case), i % 4), STRATEGY_PLAIN);
        assert_in_range(plain.placed, 0, 2000);
        if (grade_case->need <= NEED_CHECKS) {
            assert_int_equal(plain.retreats, 0);
        } else if (text_starts_with(grade_case->name, "whole")) {
            assert_true(plain.retreats > 0);
        }
    }
}

TEST(half_the_whole_puzzles_need_a_guess) {
    const GradeCase *first = case_named("whole-1");
    for (int i = 0; i < 24; i++) {
        assert_int_equal(counters_of(case_puzzle(first + i), STRATEGY_PROPAGATE).placed > 0,
                         i >= 12);
    }
}

TEST(twins_differ_only_in_the_order_of_digits) {
    int twins = 0;
    for (int i = 1; i < CASE_COUNT; i++) {
        if (strstr(GRADE_CASES[i].name, "-twin") != NULL) {
            Grid first = case_puzzle(&GRADE_CASES[i - 1]);
            Grid second = reversed(case_puzzle(&GRADE_CASES[i]));
            assert_memory_equal(&first, &second, sizeof first);
            twins++;
        }
    }
    assert_int_equal(twins, 3);
}

TEST(a_run_of_several_has_only_puzzles_with_one_solution) {
    for (int i = 0; i < CASE_COUNT; i++) {
        Grid puzzles[MOST_CASE_PUZZLES];
        int count = case_puzzles(&GRADE_CASES[i], puzzles);
        assert_int_equal(count > 1, GRADE_CASES[i].need == NEED_RESET);
        for (int k = 0; k < count && count > 1; k++) {
            assert_int_equal(solve_count(&puzzles[k], 2), 1);
        }
    }
}
