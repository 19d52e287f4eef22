#include "support/test.h"

#include "core/buffer.h"
#include "core/grid.h"
#include "core/text.h"

TEST(tables_follow_the_geometry) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (int other = 0; other < CELL_COUNT; other++) {
            bool peers = other != cell && shared_unit(cell, other) >= 0;
            assert_int_equal(cells_has(PEER_SETS[cell], other), peers);
        }
        assert_int_equal(cells_count(PEER_SETS[cell]), 20);
        assert_true(cells_has(UNIT_SETS[FIRST_ROW + cell_row(cell)], cell));
        assert_true(cells_has(UNIT_SETS[FIRST_COLUMN + cell_column(cell)], cell));
        assert_true(cells_has(UNIT_SETS[FIRST_BOX + cell_box(cell)], cell));
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        CellSet cells = UNIT_SETS[unit];
        for (int i = 0; i < SIDE; i++) {
            assert_int_equal(cells_pop(&cells), UNIT_CELLS[unit][i]);
        }
        assert_false(cells_any(cells));
    }
}

TEST(every_digit_set_is_counted) {
    for (unsigned set = 0; set <= ALL_DIGITS; set++) {
        assert_int_equal(digits_count((DigitSet)set), __builtin_popcount(set));
    }
}

TEST(two_of_a_digit_conflict_just_where_they_see_each_other) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (int other = 0; other < cell; other++) {
            Grid grid = {{0}};
            grid.cells[cell] = grid.cells[other] = (uint8_t)(1 + (cell + other) % SIDE);
            assert_int_equal(cells_count(grid_conflicts(&grid)),
                             shared_unit(cell, other) >= 0 ? 2 : 0);
        }
    }
}

TEST(conflicts_name_every_cell_involved) {
    Grid grid = grid_of(CLASSIC);
    assert_false(cells_any(grid_conflicts(&grid)));
    grid.cells[2] = 8;
    grid.cells[80] = 5;
    SCOPED Buffer names = {0};
    buffer_cells(&names, grid_conflicts(&grid), 9);
    assert_string_equal(buffer_text(&names), "r1c3, r3c3, r8c9 and r9c9");
    assert_int_equal(grid_clash(&grid, 2, 8), 20);
}

TEST(only_a_full_and_right_grid_is_solved) {
    Grid grid = grid_of(CLASSIC_SOLUTION);
    assert_true(grid_is_solved(&grid));
    grid.cells[0] = 3;
    assert_false(grid_is_solved(&grid));
    grid.cells[0] = 0;
    assert_false(grid_is_solved(&grid));
}

TEST(candidates_are_what_no_peer_holds) {
    Grid grid = grid_of(CLASSIC);
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&grid, candidates);
    assert_int_equal(candidates[0], 0);
    assert_int_equal(candidates[2], digit_bit(1) | digit_bit(2) | digit_bit(4));
}

TEST(outside_text_is_made_printable) {
    char text[16];
    text_copy_printable(text, sizeof text, "a\x1b[2J\t\xc2\x9b\xff\xc3\xa9");
    assert_string_equal(text, "a?[2J ??\xc3\xa9");
    text_copy_printable(text, 3, "a\xc3\xa9");
    assert_string_equal(text, "a");
}

TEST(numbers_get_commas) {
    assert_string_equal(number_with_commas(999).text, "999");
    assert_string_equal(number_with_commas(UINT64_MAX).text, "18,446,744,073,709,551,615");
}
