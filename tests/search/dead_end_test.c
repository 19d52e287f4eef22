#include "support/test.h"

#include "samples.h"
#include "search/dead_end.h"
#include "search/solve.h"

/* The singles fit, the board then has no solution, and the cause is about what it says. */
static void assert_true_cause(SearchView view, const DeadEndCause *cause) {
    for (int i = 0; i < cause->single_count; i++) {
        Candidate single = cause->singles[i];
        assert_true(digits_has(view.candidates[single.cell], single.digit));
        view.board.cells[single.cell] = single.digit;
        view.candidates[single.cell] = 0;
    }
    assert_false(solve_within(&view.board, view.candidates, NULL));
    for (CellSet cells = cause->cells; cells_any(cells);) {
        int cell = cells_pop(&cells);
        assert_int_equal(view.board.cells[cell], 0);
        assert_true(cause->kind == CAUSE_NO_CANDIDATE || cells_has(UNIT_SETS[cause->unit], cell));
        assert_true(cause->kind != CAUSE_TOO_FEW_DIGITS ||
                    digits_without(view.candidates[cell], cause->digits) == 0);
    }
    for (int i = 0; i < SIDE && cause->kind == CAUSE_NO_PLACE; i++) {
        assert_int_not_equal(view.board.cells[UNIT_CELLS[cause->unit][i]], cause->digit);
    }
    assert_true(cause->kind != CAUSE_TOO_FEW_DIGITS ||
                cells_count(cause->cells) > digits_count(cause->digits));
}

static void check_dead_ends(const Grid *givens, int most_steps, int kinds[]) {
    Search search;
    search_start(&search, STRATEGY_FAST, givens);
    for (int step = 0; step < most_steps && search_run(&search, 1, 0) != STEP_EXHAUSTED; step++) {
        SearchView view;
        search_view(&search, &view);
        if (view.dead_end) {
            DeadEndCause cause = dead_end_cause(&view);
            kinds[cause.kind]++;
            assert_true_cause(view, &cause);
        }
    }
}

TEST(every_dead_end_of_fast_has_a_cause) {
    int kinds[CAUSE_TOO_FEW_DIGITS + 1] = {0};
    Rng rng = rng_seeded(1);
    Grid inkala = grid_of(INKALA);
    for (int i = 0; i < 150; i++) {
        Grid givens = i < 3 ? grid_shuffled(&inkala, &rng) : scattered_grid(&rng, 20 + i % 16);
        check_dead_ends(&givens, i < 3 ? 1000 : 60, kinds);
    }
    /* Norvig's impossible grid, on which fast stalls and tests whole units. */
    Grid stalls = grid_of(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
    check_dead_ends(&stalls, 1000, kinds);
    assert_int_equal(kinds[CAUSE_NONE], 0);
    assert_true(kinds[CAUSE_NO_CANDIDATE] > 50 && kinds[CAUSE_NO_PLACE] > 50);
    assert_true(kinds[CAUSE_TOO_FEW_DIGITS] > 0);
}

TEST(a_board_that_can_be_solved_has_none) {
    SearchView view = {.board = grid_of(CLASSIC_SOLUTION)};
    static const int emptied[] = {0, 1, 40, 80};
    for (int i = 0; i < 4; i++) {
        view.candidates[emptied[i]] = digit_bit(view.board.cells[emptied[i]]);
        view.board.cells[emptied[i]] = 0;
    }
    assert_int_equal(dead_end_cause(&view).kind, CAUSE_NONE);
}
