#include "support/test.h"

#include "core/grid.h"
#include "search/samples.h"
#include "search/search.h"

static void assert_counts(Strategy strategy, const char *line, uint64_t tried, uint64_t placed,
                          uint64_t retreats) {
    Search search;
    Grid givens = grid_of(line);
    search_start(&search, strategy, &givens);
    assert_int_equal(search_run(&search, SEARCH_UNLIMITED, STEP_SOLVED), STEP_SOLVED);
    assert_int_equal(search.counters.rejected + search.counters.placed, tried);
    assert_int_equal(search.counters.placed, placed);
    assert_int_equal(search.counters.retreats, retreats);
    assert_int_equal(search.counters.steps, tried + retreats + 1);
}

TEST(counts_match_an_independent_program) {
    assert_counts(STRATEGY_PLAIN, CLASSIC, 37652, 4208, 4157);
    assert_counts(STRATEGY_PLAIN, INKALA, 445778, 49558, 49498);
    assert_counts(STRATEGY_MRV, CLASSIC, 51, 51, 0);
    assert_counts(STRATEGY_MRV, INKALA, 10101, 10101, 10041);
    assert_counts(STRATEGY_MRV, SEVENTEEN, 45267, 45267, 45203);
#ifndef SANITIZED /* minutes under the sanitizers */
    assert_counts(STRATEGY_PLAIN, SEVENTEEN, 622577597, 69175316, 69175252);
#endif
}

/* The recursive solver below checks each of its events against the next step of the search. */
static void expect_step(Search *search, StepKind kind, int cell, int digit) {
    assert_int_equal(search_run(search, 1, 0), kind);
    if (digit != 0) {
        assert_int_equal(search->last.move.cell, cell);
        assert_int_equal(search->last.move.digit, digit);
    }
}

static int fewest_candidates(const Grid *board, const DigitSet sets[CELL_COUNT]) {
    int best = grid_first_empty(board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == 0 && digits_count(sets[cell]) < digits_count(sets[best])) {
            best = cell;
        }
    }
    return best;
}

/* Returns false at a contradiction. Leaves `single` alone if there is none. */
static bool first_single(const Grid *board, const DigitSet sets[CELL_COUNT], Step *single) {
    for (int i = UNIT_COUNT * SIDE - 1; i >= 0; i--) {
        int unit = i / SIDE;
        int digit = i % SIDE + 1;
        int places = 0;
        int place = NO_CELL;
        for (int k = 0; k < SIDE; k++) {
            int cell = UNIT_CELLS[unit][k];
            if (board->cells[cell] == digit || digits_has(sets[cell], digit)) {
                places++;
                place = cell;
            }
        }
        if (places == 0) {
            return false;
        }
        if (places == 1 && board->cells[place] == 0) {
            *single = (Step){STEP_FORCE, candidate_at(place, digit), unit};
        }
    }
    int cell = fewest_candidates(board, sets);
    if (digits_count(sets[cell]) == 1) {
        *single = (Step){STEP_FORCE, candidate_at(cell, digits_first(sets[cell])), -1};
    }
    return sets[cell] != 0;
}

static void follow_recursively(Search *search, Grid board) {
    int cell = grid_first_empty(&board);
    if (cell == NO_CELL) {
        expect_step(search, STEP_SOLVED, 0, 0);
        return;
    }
    DigitSet sets[CELL_COUNT];
    grid_candidates(&board, sets);
    Step single = {0};
    if (search->strategy == STRATEGY_PROPAGATE && !first_single(&board, sets, &single)) {
        return;
    }
    if (single.kind == STEP_FORCE) {
        expect_step(search, STEP_FORCE, single.move.cell, single.move.digit);
        assert_int_equal(search->last.unit, single.unit);
        board.cells[single.move.cell] = single.move.digit;
        follow_recursively(search, board);
        return;
    }
    cell = search->strategy == STRATEGY_PLAIN ? cell : fewest_candidates(&board, sets);
    for (int digit = 1; digit <= SIDE; digit++) {
        if (digits_has(sets[cell], digit)) {
            expect_step(search, STEP_PLACE, cell, digit);
            board.cells[cell] = (uint8_t)digit;
            follow_recursively(search, board);
            expect_step(search, STEP_RETREAT, cell, digit);
        } else if (search->strategy == STRATEGY_PLAIN) {
            expect_step(search, STEP_REJECT, cell, digit);
        }
    }
}

TEST(steps_are_those_of_a_recursive_solver) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 40; round++) {
        Grid givens = sample_grid(&rng, 33 + round % 10);
        for (Strategy strategy = STRATEGY_PLAIN; strategy <= STRATEGY_PROPAGATE; strategy++) {
            Search search;
            search_start(&search, strategy, &givens);
            follow_recursively(&search, givens);
            expect_step(&search, STEP_EXHAUSTED, 0, 0);
        }
    }
}

TEST(every_strategy_finds_every_solution_once) {
    enum { LIMIT = 500 };
    static Grid expected[LIMIT];
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 100; round++) {
        Grid givens = sample_grid(&rng, 34 + round % 12);
        int count = trivial_solutions(givens, expected, LIMIT);
        assert_true(count < LIMIT);
        for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
            Search search;
            bool seen[LIMIT] = {false};
            search_start(&search, strategy, &givens);
            while (search_run(&search, SEARCH_UNLIMITED, STEP_SOLVED) == STEP_SOLVED) {
                Grid board;
                search_board(&search, &board);
                int index = 0;
                while (index < count && !grid_equal(&board, &expected[index])) {
                    index++;
                }
                assert_true(index < count && !seen[index]);
                seen[index] = true;
            }
            assert_int_equal(search.counters.solutions, count);
        }
    }
}

TEST(stepping_equals_running) {
    Rng rng = rng_seeded(3);
    for (int round = 0; round < 80; round++) {
        Grid givens = round < STRATEGY_COUNT ? grid_of(INKALA) : sample_grid(&rng, 24);
        Search stepped;
        search_start(&stepped, (Strategy)(round % STRATEGY_COUNT), &givens);
        Search run = stepped;
        for (int leg = 0; leg < 10; leg++) {
            int steps = rng_below(&rng, 100);
            for (int i = 0; i < steps; i++) {
                search_run(&stepped, 1, 0);
            }
            assert_int_equal(search_run(&run, (uint64_t)steps, 0), stepped.last.kind);
            SearchView views[2];
            search_view(&stepped, &views[0]);
            search_view(&run, &views[1]);
            assert_memory_equal(&views[0], &views[1], sizeof views[0]);
            assert_memory_equal(&stepped.counters, &run.counters, sizeof run.counters);
        }
    }
}

/* Takes a step, and checks it against the view from before. `stack` holds the board that each
 * guess was made on. */
static void check_step(Search *search, Grid stack[SEARCH_MAX_DEPTH]) {
    SearchView view;
    search_view(search, &view);
    assert_int_equal(view.dead_end, search_at_dead_end(search));
    Search before = *search;
    StepKind kind = search_run(search, 1, 0);
    Candidate move = search->last.move;
    bool leaves = kind == STEP_RETREAT || kind == STEP_EXHAUSTED;
    bool tries = kind == STEP_PLACE || kind == STEP_REJECT;
    assert_int_equal(view.dead_end, leaves && before.last.kind != STEP_SOLVED);
    assert_int_equal(view.frame_count, before.depth + tries);
    if (tries) {
        assert_int_equal(view.frames[before.depth].guess.cell, move.cell);
        assert_true(digits_has(view.frames[before.depth].untried, move.digit));
        stack[before.depth] = view.board;
    }
    Grid board;
    search_board(search, &board);
    assert_false(cells_any(grid_conflicts(&board)));
    if (kind == STEP_RETREAT) {
        assert_true(grid_equal(&board, &stack[search->depth]));
        return;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_true(view.board.cells[cell] == 0 || view.board.cells[cell] == board.cells[cell]);
        assert_true(view.board.cells[cell] == 0 || view.candidates[cell] == 0);
    }
    assert_int_equal(grid_filled_count(&board) - grid_filled_count(&view.board),
                     search->counters.forced - before.counters.forced + (kind == STEP_PLACE));
    if (search->strategy == STRATEGY_FAST) {
        assert_int_equal(kind == STEP_SWEEP, before.last.kind == STEP_NONE ||
                                                 (before.last.kind & (STEP_PLACE | STEP_RETREAT)));
    }
}

TEST(views_tell_the_truth) {
    Rng rng = rng_seeded(4);
    Grid hard = grid_of(INKALA);
    for (int round = 0; round < 160; round++) {
        Grid givens = round % 5 == 0   ? grid_shuffled(&hard, &rng)
                      : round % 5 == 1 ? scattered_grid(&rng, 22)
                                       : sample_grid(&rng, 26);
        Search search;
        Grid stack[SEARCH_MAX_DEPTH];
        search_start(&search, (Strategy)(round % STRATEGY_COUNT), &givens);
        search_board(&search, &stack[0]);
        assert_true(grid_equal(&stack[0], &givens));
        while (search.counters.steps < 300 && search.last.kind != STEP_EXHAUSTED) {
            check_step(&search, stack);
        }
    }
}

TEST(clashing_givens_end_the_search_at_once) {
    Grid givens = {{1, 1}};
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        Search search;
        Grid board;
        search_start(&search, strategy, &givens);
        assert_int_equal(search_run(&search, 1, 0), STEP_EXHAUSTED);
        assert_int_equal(search_run(&search, 5, 0), STEP_EXHAUSTED);
        assert_int_equal(search.counters.steps, 1);
        search_board(&search, &board);
        assert_true(grid_equal(&board, &givens));
    }
}

TEST(strategies_have_names) {
    Strategy found = STRATEGY_PLAIN;
    assert_true(strategy_from_name("propagate", &found));
    assert_string_equal(strategy_name(found), "propagate");
    assert_false(strategy_from_name("quick", &found));
}
