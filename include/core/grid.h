/* The board: its cells and units, sets of digits and of cells, and the rule of Sudoku.
 *
 * Cells count 0 to 80 in reading order. Rows, columns and boxes count 0 to 8. */
#ifndef DFSUDOKU_CORE_GRID_H
#define DFSUDOKU_CORE_GRID_H

#include "core/common.h"

enum { SIDE = 9, CELL_COUNT = 81, UNIT_COUNT = 27, NO_CELL = -1, NO_UNIT = -1 };

/* No puzzle with fewer givens has only one solution. */
enum { FEWEST_GIVENS = 17 };

/* Units count the rows, then the columns, then the boxes. */
enum { FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_BOX = 18 };

typedef enum { KIND_ROW, KIND_COLUMN, KIND_BOX, KIND_COUNT } UnitKind;

typedef struct {
    uint8_t cells[CELL_COUNT]; /* 1 to 9, or 0 where empty */
} Grid;

/* One digit in one cell: a move, a candidate or an elimination. */
typedef struct {
    uint8_t cell;
    uint8_t digit;
} Candidate;

/* Short strings travel by value, so that `cell_name(cell).text` can be a printf argument. */
typedef struct {
    char text[16];
} Name;

typedef struct {
    char text[CELL_COUNT + 1];
} GridLine;

extern const uint8_t UNIT_CELLS[UNIT_COUNT][SIDE];

static inline int cell_at(int row, int column) {
    return row * SIDE + column;
}

static inline int cell_row(int cell) {
    return cell / SIDE;
}

static inline int cell_column(int cell) {
    return cell % SIDE;
}

static inline int cell_box(int cell) {
    return cell_row(cell) / 3 * 3 + cell_column(cell) / 3;
}

static inline int unit_of(int cell, UnitKind kind) {
    const int units[KIND_COUNT] = {FIRST_ROW + cell_row(cell), FIRST_COLUMN + cell_column(cell),
                                   FIRST_BOX + cell_box(cell)};
    return units[kind];
}

static inline Candidate candidate_at(int cell, int digit) {
    return (Candidate){(uint8_t)cell, (uint8_t)digit};
}

/* The row, else the column, else the box that holds both cells; NO_UNIT if none does. */
int shared_unit(int cell, int other);

Name cell_name(int cell); /* "r1c3" */
Name unit_name(int unit); /* "row 1", "column 3", "box 9", in the user's language */

/* Sets of digits. Bit 0 stands for 1, and bit 8 for 9. */

typedef uint16_t DigitSet;

enum { ALL_DIGITS = 0x1FF };

/* The empty set for 0, so that an empty cell needs no special case. */
static inline DigitSet digit_bit(int digit) {
    return (DigitSet)((1U << (unsigned)digit) >> 1U);
}

static inline bool digits_has(DigitSet set, int digit) {
    return (set & digit_bit(digit)) != 0;
}

static inline DigitSet digits_without(DigitSet set, DigitSet removed) {
    return (DigitSet)(set & ~removed);
}

/* The first product spreads the low eight bits one to a nibble, and the second adds the nibbles up.
 * __builtin_popcount would be a library call on baseline x86-64. */
static inline int digits_count(DigitSet set) {
    return (int)((((set & 0xFFU) * 0x08040201U >> 3U) & 0x11111111U) * 0x11111111U >> 28U) +
           (set >> 8);
}

/* The set must not be empty. */
static inline int digits_first(DigitSet set) {
    return __builtin_ctz(set) + 1;
}

/* Removes and returns the lowest digit. The set must not be empty. */
static inline int digits_pop(DigitSet *set) {
    int digit = digits_first(*set);
    *set = (DigitSet)(*set & (*set - 1));
    return digit;
}

/* Sets of cells. */

/* The split falls between bands, so a row or a box never straddles the two words. */
enum { LOW_WORD_CELLS = 54 };

typedef struct {
    uint64_t low;  /* rows 1 to 6 */
    uint64_t high; /* rows 7 to 9 */
} CellSet;

extern const CellSet UNIT_SETS[UNIT_COUNT];
extern const CellSet PEER_SETS[CELL_COUNT]; /* the 20 other cells in a cell's three units */

static inline CellSet cells_of(int cell) {
    return cell < LOW_WORD_CELLS ? (CellSet){UINT64_C(1) << cell, 0}
                                 : (CellSet){0, UINT64_C(1) << (cell - LOW_WORD_CELLS)};
}

static inline CellSet cells_or(CellSet a, CellSet b) {
    return (CellSet){a.low | b.low, a.high | b.high};
}

static inline CellSet cells_and(CellSet a, CellSet b) {
    return (CellSet){a.low & b.low, a.high & b.high};
}

static inline CellSet cells_without(CellSet set, CellSet removed) {
    return (CellSet){set.low & ~removed.low, set.high & ~removed.high};
}

static inline bool cells_any(CellSet set) {
    return (set.low | set.high) != 0;
}

static inline bool cells_equal(CellSet a, CellSet b) {
    return a.low == b.low && a.high == b.high;
}

static inline bool cells_has(CellSet set, int cell) {
    return cells_any(cells_and(set, cells_of(cell)));
}

static inline void cells_add(CellSet *set, int cell) {
    *set = cells_or(*set, cells_of(cell));
}

/* Sums bits in pairs, then in fours, then in bytes. Where the processor may lack an instruction
 * for it, gcc makes __builtin_popcountll a call, which is slower than this. */
static inline int bit_count(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static inline int cells_count(CellSet set) {
    return bit_count(set.low) + bit_count(set.high);
}

/* The set must not be empty. */
static inline int cells_first(CellSet set) {
    return set.low != 0 ? __builtin_ctzll(set.low) : LOW_WORD_CELLS + __builtin_ctzll(set.high);
}

/* Removes and returns the first cell in reading order. The set must not be empty. */
static inline int cells_pop(CellSet *set) {
    int cell = cells_first(*set);
    if (set->low != 0) {
        set->low &= set->low - 1;
    } else {
        set->high &= set->high - 1;
    }
    return cell;
}

/* The cells whose sets hold the digit. */
CellSet cells_having(const DigitSet sets[CELL_COUNT], int digit);

/* Grids. */

int grid_filled_count(const Grid *grid);
int grid_first_empty(const Grid *grid); /* NO_CELL on a full grid */
bool grid_equal(const Grid *grid, const Grid *other);
Grid grid_without(const Grid *grid, CellSet cells); /* with those cells emptied */

/* 81 characters, with '.' for an empty cell. */
GridLine grid_to_line(const Grid *grid);

/* Reads exactly 81 characters, with '.' or '0' for an empty cell. What people type goes through the
 * format part. */
bool grid_from_line(Grid *grid, const char *line);

/* The one rule: no digit twice in a unit. */

/* A peer of `cell` that holds `digit`, looking in its row, column and box in turn; or NO_CELL. */
int grid_clash(const Grid *grid, int cell, int digit);

/* Every cell whose digit one of its peers also holds. */
CellSet grid_conflicts(const Grid *grid);

/* For each empty cell, the digits that no peer holds; the empty set for a filled cell. */
void grid_candidates(const Grid *grid, DigitSet candidates[CELL_COUNT]);

/* Full and free of conflicts. */
bool grid_is_solved(const Grid *grid);

#endif
