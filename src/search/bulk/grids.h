/* Turns grids into the lanes of a bank, and back. Included by search.h.
 *
 * A grid is a row of bytes and a board in a bank is a column of bits, so going between them is a
 * transposition. It takes two steps, each of which is its own inverse:
 *
 *     grids  <-- 16 x 16 bytes -->  nibbles  <-- 4 x 4 bits -->  the binary digits of each cell
 *
 * The nibbles of a cell are four vectors. In byte j of vector i, the low nibble is the cell's digit
 * in lane 8j + i, and the high nibble is its digit in lane 8j + i + 4. */
#ifndef DFSUDOKU_SEARCH_BULK_GRIDS_H
#define DFSUDOKU_SEARCH_BULK_GRIDS_H

#include "bank.h"

enum {
    TILE = 16,                                     /* bytes along each side of a square */
    TILE_COLUMNS = (CELL_COUNT + TILE - 1) / TILE, /* squares that cover a grid */
    TILE_ROWS = sizeof(Plane) / TILE,              /* squares that cover a plane */
    NIBBLE = 4,
};

typedef uint8_t Bytes __attribute__((vector_size(TILE), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(TILE))); /* x86 cannot shift bytes */

/* For each cell in reading order, its nibbles or its binary digits. */
typedef Plane CellPlanes[CELL_COUNT][NIBBLE];

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Bytes){__VA_ARGS__})
#endif

/* Four perfect shuffles transpose a square of 16. */
INLINE void transpose_bytes(Bytes square[TILE]) {
    UNROLLED for (int pass = 0; pass < 4; pass++) {
        Bytes mixed[TILE];
        UNROLLED for (int i = 0; i < TILE / 2; i++) {
            Bytes a = square[i];
            Bytes b = square[i + TILE / 2];
            mixed[2 * i] = SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            mixed[2 * i + 1] =
                SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
        UNROLLED for (int i = 0; i < TILE / 2; i++) {
            square[2 * i] = mixed[2 * i];
            square[2 * i + 1] = mixed[2 * i + 1];
        }
    }
}

INLINE void swap_bits(Plane *a, Plane *b, int distance, uint64_t mask) {
    Plane differ = (*a >> distance ^ *b) & mask;
    *a ^= differ << distance;
    *b ^= differ;
}

INLINE void transpose_bits(Plane planes[NIBBLE]) {
    swap_bits(&planes[0], &planes[2], 2, UINT64_C(0x3333333333333333));
    swap_bits(&planes[1], &planes[3], 2, UINT64_C(0x3333333333333333));
    swap_bits(&planes[0], &planes[1], 1, UINT64_C(0x5555555555555555));
    swap_bits(&planes[2], &planes[3], 1, UINT64_C(0x5555555555555555));
}

/* The last square overlaps the one before, so that it ends where the grid does. */
INLINE int first_cell_of_tile(int column) {
    return column + 1 < TILE_COLUMNS ? column * TILE : CELL_COUNT - TILE;
}

INLINE Bytes bytes_at(const uint8_t *start) {
    Bytes bytes;
    memcpy(&bytes, start, sizeof bytes);
    return bytes;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument names the loop's variable */
#define TILE_LOOP(i) _Pragma("GCC unroll 16") for (int i = 0; i < TILE; i++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* There must be a grid for every lane. */
static void grids_to_nibbles(const Grid *grids, CellPlanes nibbles) {
    for (int row = 0; row < TILE_ROWS; row++) {
        for (int i = 0; i < NIBBLE; i++) {
            for (int column = 0; column < TILE_COLUMNS; column++) {
                int first = first_cell_of_tile(column);
                Bytes square[TILE];
                TILE_LOOP(j) {
                    const Grid *low = &grids[(row * TILE + j) * 8 + i];
                    square[j] = bytes_at(&low->cells[first]) |
                                (Bytes)((Shorts)bytes_at(&low[NIBBLE].cells[first]) << NIBBLE);
                }
                transpose_bytes(square);
                TILE_LOOP(j) {
                    ((Bytes *)&nibbles[first + j][i])[row] = square[j];
                }
            }
        }
    }
}

/* Puts `count` grids, at most a bankful, into the first lanes. */
static void load_bank(Bank *bank, const Grid *grids, int count) {
    CellPlanes planes;
    if (count < LANE_COUNT) {
        Grid padded[LANE_COUNT] = {{{0}}};
        memcpy(padded, grids, (size_t)count * sizeof *grids);
        grids_to_nibbles(padded, planes);
    } else {
        grids_to_nibbles(grids, planes);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Plane bits[NIBBLE] = {planes[cell][0], planes[cell][1], planes[cell][2], planes[cell][3]};
        transpose_bits(bits);
        Home home = HOMES[cell];
        Plane empty = ~(bits[0] | bits[1] | bits[2] | bits[3]);
        bank->empty[home.box][home.spot] = empty;
        FOR_EACH_DIGIT(digit) {
            Plane same = ALL_LANES;
            UNROLLED for (int bit = 0; bit < NIBBLE; bit++) {
                same &= ((digit + 1) >> bit & 1) != 0 ? bits[bit] : ~bits[bit];
            }
            bank->may[home.box][home.spot][digit] = same | empty;
        }
    }
    bank->live = first_lanes(count);
}

/* A cell's nibbles mean something only in the lanes where the cell is filled. */
INLINE void bank_to_nibbles(const Bank *bank, CellPlanes bits) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const Plane *may = bank->may[HOMES[cell].box][HOMES[cell].spot];
        bits[cell][0] = may[0] | may[2] | may[4] | may[6] | may[8];
        bits[cell][1] = may[1] | may[2] | may[5] | may[6];
        bits[cell][2] = may[3] | may[4] | may[5] | may[6];
        bits[cell][3] = may[7] | may[8];
        transpose_bits(bits[cell]);
    }
}

/* The grids of one square's worth of nibbles, two to a byte. */
INLINE void nibbles_to_pairs(CellPlanes nibbles, int row, int i, Grid pairs[TILE]) {
    for (int column = 0; column < TILE_COLUMNS; column++) {
        int first = first_cell_of_tile(column);
        Bytes square[TILE];
        TILE_LOOP(j) {
            square[j] = ((Bytes *)&nibbles[first + j][i])[row];
        }
        transpose_bytes(square);
        TILE_LOOP(j) {
            memcpy(&pairs[j].cells[first], &square[j], TILE);
        }
    }
}

/* Writes the full board of each of these lanes to its puzzle's place in `grids`. */
static void unload_bank(const Bank *bank, Plane lanes, Grid *grids) {
    CellPlanes nibbles;
    bank_to_nibbles(bank, nibbles);
    Grid pairs[TILE_ROWS][NIBBLE][TILE];
    bool transposed[TILE_ROWS][NIBBLE] = {{false}};
    FOR_EACH_LANE(lane, lanes) {
        int row = lane / (8 * TILE);
        int i = lane % NIBBLE;
        if (!transposed[row][i]) {
            nibbles_to_pairs(nibbles, row, i, pairs[row][i]);
            transposed[row][i] = true;
        }
        UNROLLED for (int column = 0; column < TILE_COLUMNS; column++) {
            int first = first_cell_of_tile(column);
            Bytes pair = bytes_at(&pairs[row][i][lane / 8 % TILE].cells[first]);
            Bytes digits = (Bytes)((Shorts)pair >> (lane & NIBBLE)) & 0xF;
            memcpy(&grids[bank->puzzle[lane]].cells[first], &digits, TILE);
        }
    }
}

#endif
