/* The geometry tables, worked out by the preprocessor so that they are constant. */
#include "core/grid.h"

/* clang-format off */
#define FOR_NINE(F, n) F(n), F((n) + 1), F((n) + 2), F((n) + 3), F((n) + 4), \
                       F((n) + 5), F((n) + 6), F((n) + 7), F((n) + 8)

#define THREE(first, step) (first), (first) + (step), (first) + 2 * (step)
#define NINE(first, step, leap) \
    {THREE(first, step), THREE((first) + (leap), step), THREE((first) + 2 * (leap), step)}
#define ROW_CELLS(row)       NINE((row) * 9, 1, 3)
#define COLUMN_CELLS(column) NINE(column, 9, 27)
#define BOX_CELLS(box)       NINE((box) / 3 * 27 + (box) % 3 * 3, 1, 9)

/* Each _BITS macro gives a set's cells in one band, as 27 bits. Three octal digits make one row. */
#define ROW_BITS(row, band)       ((row) / 3 == (band) ? UINT64_C(0777) << (row) % 3 * 9 : 0)
#define COLUMN_BITS(column, band) (UINT64_C(01001001) << (column))
#define BOX_BITS(box, band)       ((box) / 3 == (band) ? UINT64_C(07007007) << (box) % 3 * 3 : 0)
#define CELL_BITS(cell, band)     ((cell) / 27 == (band) ? UINT64_C(1) << (cell) % 27 : 0)
#define PEER_BITS(cell, band) \
    ((ROW_BITS((cell) / 9, band) | COLUMN_BITS((cell) % 9, band) | \
      BOX_BITS((cell) / 27 * 3 + (cell) % 9 / 3, band)) & ~CELL_BITS(cell, band))

#define SET(BITS, n)       {BITS(n, 0) | BITS(n, 1) << 27, BITS(n, 2)}
#define ROW_SET(row)       SET(ROW_BITS, row)
#define COLUMN_SET(column) SET(COLUMN_BITS, column)
#define BOX_SET(box)       SET(BOX_BITS, box)
#define PEER_SET(cell)     SET(PEER_BITS, cell)
#define ROW_PEERS(row)     FOR_NINE(PEER_SET, (row) * 9)

const uint8_t UNIT_CELLS[UNIT_COUNT][SIDE] = {
    FOR_NINE(ROW_CELLS, 0), FOR_NINE(COLUMN_CELLS, 0), FOR_NINE(BOX_CELLS, 0),
};

const CellSet UNIT_SETS[UNIT_COUNT] = {
    FOR_NINE(ROW_SET, 0), FOR_NINE(COLUMN_SET, 0), FOR_NINE(BOX_SET, 0),
};

const CellSet PEER_SETS[CELL_COUNT] = {
    ROW_PEERS(0), ROW_PEERS(1), ROW_PEERS(2), ROW_PEERS(3), ROW_PEERS(4),
    ROW_PEERS(5), ROW_PEERS(6), ROW_PEERS(7), ROW_PEERS(8),
};
/* clang-format on */
