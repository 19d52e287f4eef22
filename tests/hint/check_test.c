/* Finding what is wrong: the wrong entries of a game, and the suspects of a mistyped page. */
#include "support/test.h"

#include "cli/shell.h"
#include "hint/check.h"
#include "hint/samples.h"
#include "logic/positions.h"
#include "search/solve.h"

/* Puts random digits in up to `count` cells that are not givens. */
static Grid with_slips(Grid board, const Grid *givens, int count, Rng *rng) {
    for (int i = 0; i < count; i++) {
        int cell = rng_below(rng, CELL_COUNT);
        if (givens->cells[cell] == 0) {
            board.cells[cell] = (uint8_t)(1 + rng_below(rng, SIDE));
        }
    }
    return board;
}

TEST(each_result_is_told_apart) {
    Grid givens = grid_of(CLASSIC);
    Grid solution = grid_of(CLASSIC_SOLUTION);
    assert_int_equal(check_board(&givens, &givens).result, CHECK_OK);
    assert_int_equal(check_board(&givens, &solution).result, CHECK_SOLVED);
    Grid board = givens;
    board.cells[R1C3] = 1;
    assert_int_equal(check_board(&givens, &board).result, CHECK_WRONG);
    assert_int_equal(check_board(&board, &board).result, CHECK_UNSOLVABLE);
    board.cells[R1C3] = 5;
    assert_int_equal(check_board(&board, &board).result, CHECK_UNSOLVABLE);
}

TEST(with_one_solution_the_wrong_cells_are_exact) {
    Rng rng = rng_seeded(1);
    Grid givens = grid_of(CLASSIC);
    Grid solution = grid_of(CLASSIC_SOLUTION);
    for (int round = 0; round < 200; round++) {
        Grid board = with_slips(with_entries(givens, &solution, round, &rng), &givens, 4, &rng);
        Check check = check_board(&givens, &board);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            bool wrong = board.cells[cell] != 0 && board.cells[cell] != solution.cells[cell];
            assert_int_equal(cells_has(check.wrong, cell), wrong);
        }
    }
}

TEST(with_several_solutions_no_entry_is_blamed_needlessly) {
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 150; round++) {
        Grid solution = grid_of(CLASSIC_SOLUTION);
        solution = grid_shuffled(&solution, &rng);
        Grid givens = with_entries((Grid){{0}}, &solution, round % 20, &rng);
        Grid right = with_entries(givens, &solution, 20 + round % 90, &rng);
        assert_false(cells_any(check_board(&givens, &right).wrong));

        int slips = 1 + round % 5;
        Grid board = with_slips(right, &givens, slips, &rng);
        Check check = check_board(&givens, &board);
        Grid mended = grid_without(&board, check.wrong);
        assert_true(grid_is_solved(&check.solution));
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            assert_true(mended.cells[cell] == 0 ||
                        mended.cells[cell] == check.solution.cells[cell]);
            if (cells_has(check.wrong, cell)) {
                Grid spared = grid_without(&board, cells_without(check.wrong, cells_of(cell)));
                assert_int_equal(givens.cells[cell], 0);
                assert_false(solve_any(&spared, NULL));
            }
        }
        assert_true(slips > 2 || cells_count(check.wrong) <= slips);
    }
}

/* A half-done puzzle with `slips` wrong entries, none of which clashes. */
static Grid page_with_slips(int slips, CellSet *wrong, Rng *rng) {
    Grid puzzle = puzzle_of_level(LEVEL_MEDIUM, rng_next(rng));
    Grid solution = solution_of(&puzzle);
    Grid page = puzzle;
    for (int filled = grid_filled_count(&puzzle) + 10 + rng_below(rng, 16);
         grid_filled_count(&page) < filled;) {
        int cell = rng_below(rng, CELL_COUNT);
        page.cells[cell] = solution.cells[cell];
    }
    *wrong = (CellSet){0};
    while (cells_count(*wrong) < slips) {
        int cell = rng_below(rng, CELL_COUNT);
        int digit = 1 + rng_below(rng, SIDE);
        if (page.cells[cell] == 0 && digit != solution.cells[cell] &&
            grid_clash(&page, cell, digit) == NO_CELL) {
            page.cells[cell] = (uint8_t)digit;
            cells_add(wrong, cell);
        }
    }
    return page;
}

static Suspects suspects_of(const Grid *page) {
    Position position = position_from_givens(page);
    Suspects suspects;
    suspects_of_page(&suspects, &position, NULL);
    return suspects;
}

static void assert_is_a_smallest_set(const Grid *page, CellSet cells) {
    Grid rest = grid_without(page, cells);
    assert_true(solve_any(&rest, NULL));
    for (CellSet each = cells; cells_any(each);) {
        rest = grid_without(page, cells_without(cells, cells_of(cells_pop(&each))));
        assert_false(solve_any(&rest, NULL));
    }
}

static void assert_finds(int slips, int usual_pages, int first_percent, int among_three_percent) {
    int pages = sample_size("PAGES", usual_pages);
    Rng rng = rng_seeded((uint64_t)slips);
    int first = 0;
    int among_three = 0;
    for (int round = 0; round < pages; round++) {
        CellSet wrong;
        Grid page = page_with_slips(slips, &wrong, &rng);
        Suspects suspects = suspects_of(&page);
        assert_in_range(suspects.count, 1, MOST_SUSPECTS);
        for (int i = 0; i < suspects.count; i++) {
            assert_is_a_smallest_set(&page, suspects.sets[i].cells);
            assert_true(i == 0 || suspects.sets[i - 1].solutions <= suspects.sets[i].solutions);
            first += i == 0 && cells_equal(suspects.sets[i].cells, wrong);
            among_three += i < 3 && cells_equal(suspects.sets[i].cells, wrong);
        }
    }
    print_message("%d wrong: first in %d of %d, among three in %d\n", slips, first, pages,
                  among_three);
    assert_true(100 * first >= first_percent * pages);
    assert_true(100 * among_three >= among_three_percent * pages);
}

/* Each further slip makes a page far slower to search. For the figures of docs/performance.md, run
 * this program with PAGES=200. */
TEST(the_wrong_digits_are_usually_named_first) {
    assert_finds(1, 60, 80, 98);
    assert_finds(2, 40, 65, 90);
    assert_finds(3, 16, 50, 75);
}

/* Once the suspect is erased, how many other digits the page needs to keep to one solution. */
static int digits_needed(const Grid *page, Suspect suspect) {
    int needed = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Grid rest = grid_without(page, cells_or(suspect.cells, cells_of(cell)));
        needed += solve_verdict(&rest, NULL) == VERDICT_MULTIPLE;
    }
    return needed;
}

TEST(of_suspects_that_leave_one_solution_the_first_leaves_most_digits_to_spare) {
    Rng rng = rng_seeded(5);
    int decided = 0;
    for (int round = 0; round < 30; round++) {
        CellSet wrong;
        Grid page = page_with_slips(1, &wrong, &rng);
        Suspects suspects = suspects_of(&page);
        for (int i = 1; i < suspects.count && suspects.sets[i].solutions == 1; i++) {
            int earlier = digits_needed(&page, suspects.sets[i - 1]);
            int later = digits_needed(&page, suspects.sets[i]);
            assert_true(earlier <= later);
            decided += earlier < later;
        }
    }
    assert_true(decided >= 3);
}

/* How many digits fit the cell, or places the digit. */
static int ways_left(const Grid *board, const Forced *forced) {
    int ways = 0;
    for (int i = 0; i < SIDE; i++) {
        int cell = forced->unit == NO_UNIT ? forced->candidate.cell : UNIT_CELLS[forced->unit][i];
        int digit = forced->unit == NO_UNIT ? i + 1 : forced->candidate.digit;
        assert_int_not_equal(board->cells[cell], digit);
        ways += board->cells[cell] == 0 && grid_clash(board, cell, digit) == NO_CELL;
    }
    return ways;
}

TEST(each_step_to_a_contradiction_is_forced_by_those_that_are_shown) {
    Rng rng = rng_seeded(4);
    int steps = 0;
    for (int round = 0; round < 200; round++) {
        CellSet wrong;
        Grid board = page_with_slips(1, &wrong, &rng);
        Contradiction found;
        if (!contradiction_find(&found, &board)) {
            continue;
        }
        for (int i = 0; i < found.count; i++, steps++) {
            Candidate single = found.steps[i].candidate;
            assert_int_equal(ways_left(&board, &found.steps[i]), 1);
            assert_int_equal(grid_clash(&board, single.cell, single.digit), NO_CELL);
            board.cells[single.cell] = single.digit;
        }
        assert_int_equal(ways_left(&board, &found.end), 0);
    }
    assert_true(steps > 20);
}

#define ONE_SLIP "531678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define TWO_SLIPS                                                                                  \
    "531678912672195348198342567859761423426853791713924856961537284287419635345286171"
#define FOUR_SLIPS                                                                                 \
    "131678912672195348198342567859761423426813791713924856961537284287419635345286171"

TEST(check_prints_the_suspects) {
    assert_prints("dfsudoku check --suspects " ONE_SLIP, "suspects r1c3\n", 1);
    assert_prints("dfsudoku check --suspects " TWO_SLIPS, "suspects r1c3+r9c9\n", 1);
    assert_prints("dfsudoku check --suspects " FOUR_SLIPS, "none\n", 1);
    assert_prints("dfsudoku check --suspects wikipedia", "unique\n", 0);
    assert_prints("dfsudoku check --suspects wikipedia --entries " ONE_SLIP, "wrong r1c3\n", 1);
    assert_prints("dfsudoku check --suspects $(echo " CLASSIC
                  " | sed s/53./531/) --entries " ONE_SLIP,
                  "suspects r1c3\n", 1);
}

/* Erasing the given in r8c3 would leave one solution too. */
TEST(an_entry_is_suspected_before_givens_that_have_one_solution) {
#define PAGE                                                                                       \
    ":0000:x:+71...34.....4.68..4..9..37...2...967.........974...2...38..1..5..15.9.....53...2.::" \
    ":"
    assert_prints("dfsudoku check --suspects --marks " PAGE, "suspects r1c1 r8c3 r7c3\n", 1);
    ShellResult result = shell("dfsudoku check --suspects " PAGE);
    assert_string_equal(result.out, "unique\n");
    assert_contains(result.err, "an entry is wrong");
}
