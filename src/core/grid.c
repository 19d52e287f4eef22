#include "core/grid.h"

#include <stdio.h>
#include <string.h>

#include "core/language.h"

int shared_unit(int cell, int other) {
    if (cell_row(cell) == cell_row(other)) {
        return FIRST_ROW + cell_row(cell);
    }
    if (cell_column(cell) == cell_column(other)) {
        return FIRST_COLUMN + cell_column(cell);
    }
    return cell_box(cell) == cell_box(other) ? FIRST_BOX + cell_box(cell) : NO_UNIT;
}

Name cell_name(int cell) {
    return (Name){{'r', (char)('1' + cell_row(cell)), 'c', (char)('1' + cell_column(cell))}};
}

Name unit_name(int unit) {
    Name name;
    snprintf(name.text, sizeof name.text,
             unit < FIRST_COLUMN ? _("row %d")
             : unit < FIRST_BOX  ? _("column %d")
                                 : _("box %d"),
             unit % SIDE + 1);
    return name;
}

CellSet cells_having(const DigitSet sets[CELL_COUNT], int digit) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (digits_has(sets[cell], digit)) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

int grid_filled_count(const Grid *grid) {
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        count += grid->cells[cell] != 0;
    }
    return count;
}

int grid_first_empty(const Grid *grid) {
    const uint8_t *empty = memchr(grid->cells, 0, CELL_COUNT);
    return empty != NULL ? (int)(empty - grid->cells) : NO_CELL;
}

bool grid_equal(const Grid *grid, const Grid *other) {
    return memcmp(grid->cells, other->cells, CELL_COUNT) == 0;
}

Grid grid_without(const Grid *grid, CellSet cells) {
    Grid rest = *grid;
    while (cells_any(cells)) {
        rest.cells[cells_pop(&cells)] = 0;
    }
    return rest;
}

GridLine grid_to_line(const Grid *grid) {
    GridLine line = {{0}};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        line.text[cell] = ".123456789"[grid->cells[cell]];
    }
    return line;
}

bool grid_from_line(Grid *grid, const char *line) {
    if (strspn(line, ".0123456789") != CELL_COUNT || line[CELL_COUNT] != '\0') {
        return false;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        grid->cells[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
    }
    return true;
}

int grid_clash(const Grid *grid, int cell, int digit) {
    for (UnitKind kind = KIND_ROW; kind < KIND_COUNT; kind++) {
        const uint8_t *peers = UNIT_CELLS[unit_of(cell, kind)];
        for (int i = 0; i < SIDE; i++) {
            if (peers[i] != cell && grid->cells[peers[i]] == digit) {
                return peers[i];
            }
        }
    }
    return NO_CELL;
}

/* The quick test, since nearly every grid is free of conflicts. Take the digit_bit of each cell in
 * a unit. Their sum equals their union, unless some digit comes twice. One 64-bit word does this
 * for three units at once, in fields of 16 bits: a field for each stack of the board. */
static bool has_conflict(const Grid *grid) {
    uint64_t clashes = 0;
    uint64_t column_sums[3] = {0};
    uint64_t column_unions[3] = {0};
    for (int band = 0; band < 3; band++) {
        uint64_t box_sums = 0;
        uint64_t box_unions = 0;
        for (int row = band * 3; row < band * 3 + 3; row++) {
            const uint8_t *cells = &grid->cells[cell_at(row, 0)];
            uint64_t sums = 0;
            uint64_t unions = 0;
#pragma GCC unroll 3
            for (int i = 0; i < 3; i++) {
                uint64_t bits = digit_bit(cells[i]) | (uint64_t)digit_bit(cells[i + 3]) << 16U |
                                (uint64_t)digit_bit(cells[i + 6]) << 32U;
                sums += bits;
                unions |= bits;
                column_sums[i] += bits;
                column_unions[i] |= bits;
            }
            clashes |= ((sums + (sums >> 16U) + (sums >> 32U)) ^
                        (unions | unions >> 16U | unions >> 32U)) &
                       UINT16_MAX;
            box_sums += sums;
            box_unions |= unions;
        }
        clashes |= box_sums ^ box_unions;
    }
    for (int i = 0; i < 3; i++) {
        clashes |= column_sums[i] ^ column_unions[i];
    }
    return clashes != 0;
}

CellSet grid_conflicts(const Grid *grid) {
    if (!has_conflict(grid)) {
        return (CellSet){0};
    }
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
