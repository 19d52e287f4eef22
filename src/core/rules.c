#include "core/rules.h"

int grid_clash(const Grid *grid, int cell, int digit) {
    const int units[] = {FIRST_ROW + cell_row(cell), FIRST_COLUMN + cell_column(cell),
                         FIRST_BOX + cell_box(cell)};
    for (int kind = 0; kind < 3; kind++) {
        for (int i = 0; i < SIDE; i++) {
            int peer = UNIT_CELLS[units[kind]][i];
            if (peer != cell && grid->cells[peer] == digit) {
                return peer;
            }
        }
    }
    return NO_CELL;
}

CellSet grid_conflicts(const Grid *grid) {
    CellSet holders[SIDE + 1] = {{0}};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cells_add(&holders[grid->cells[cell]], cell);
    }
    CellSet conflicts = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int digit = grid->cells[cell];
        if (digit != 0) {
            conflicts = cells_or(conflicts, cells_and(holders[digit], PEER_SETS[cell]));
        }
    }
    return conflicts;
}

void grid_candidates(const Grid *grid, DigitSet candidates[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        candidates[cell] = grid->cells[cell] == 0 ? ALL_DIGITS : 0;
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        const uint8_t *cells = UNIT_CELLS[unit];
        DigitSet held = 0;
        for (int i = 0; i < SIDE; i++) {
            held |= digit_bit(grid->cells[cells[i]]);
        }
        for (int i = 0; i < SIDE; i++) {
            candidates[cells[i]] = digits_without(candidates[cells[i]], held);
        }
    }
}

bool grid_is_solved(const Grid *grid) {
    return grid_first_empty(grid) == NO_CELL && !cells_any(grid_conflicts(grid));
}
