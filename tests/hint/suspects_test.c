#include "support/test.h"

#include "cli/shell.h"
#include "core/rules.h"
#include "hint/suspects.h"
#include "logic/cases.h"
#include "logic/positions.h"
#include "search/solve.h"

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

static void assert_is_a_smallest_set(const Grid *page, CellSet cells) {
    Grid rest = grid_without(page, cells);
    assert_true(solve_any(&rest, NULL));
    for (CellSet each = cells; cells_any(each);) {
        rest = grid_without(page, cells_without(cells, cells_of(cells_pop(&each))));
        assert_false(solve_any(&rest, NULL));
    }
}

static void assert_finds(int slips, int first_percent, int among_three_percent) {
    enum { PAGES = 200 };
    Rng rng = rng_seeded((uint64_t)slips);
    int first = 0;
    int among_three = 0;
    for (int round = 0; round < PAGES; round++) {
        CellSet wrong;
        Grid page = page_with_slips(slips, &wrong, &rng);
        Suspects suspects;
        suspects_find(&suspects, &page, NULL);
        assert_in_range(suspects.count, 1, MOST_SUSPECTS);
        for (int i = 0; i < suspects.count; i++) {
            assert_is_a_smallest_set(&page, suspects.sets[i].cells);
            first += i == 0 && cells_equal(suspects.sets[i].cells, wrong);
            among_three += i < 3 && cells_equal(suspects.sets[i].cells, wrong);
        }
    }
    print_message("%d wrong: first in %d of %d, among three in %d\n", slips, first, PAGES,
                  among_three);
    assert_true(100 * first >= first_percent * PAGES);
    assert_true(100 * among_three >= among_three_percent * PAGES);
}

TEST(the_wrong_digits_are_usually_named_first) {
    assert_finds(1, 80, 98);
    assert_finds(2, 65, 90);
    assert_finds(3, 50, 75);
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

TEST(check_prints_them) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wrong_digits_are_usually_named_first),
        cmocka_unit_test(each_step_to_a_contradiction_is_forced_by_those_that_are_shown),
        cmocka_unit_test(check_prints_them),
        cmocka_unit_test(an_entry_is_suspected_before_givens_that_have_one_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
