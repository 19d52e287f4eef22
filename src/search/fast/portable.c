/* The kernel for any processor: the operations that C lacks, in the compiler's generic vectors,
 * which become SSE2, NEON or plain words. */
#include "fast.h"

#include "layout.h"

typedef int16_t Half __attribute__((vector_size(LANE_COUNT)));
typedef uint64_t Bands __attribute__((vector_size(2 * LANE_COUNT)));

/* Where the processor's vectors are half as wide, gcc would compare a whole one lane by lane. */
typedef union {
    Lanes whole;
    Half halves[2];
} Split;

/* All ones in the lanes that are equal, and 0 in the rest. */
INLINE Lanes where_equal(Lanes a, Lanes b) {
    Split x = {a};
    Split y = {b};
    return (Split){.halves = {x.halves[0] == y.halves[0], x.halves[1] == y.halves[1]}}.whole;
}

/* `kept` where `condition`, which must be below 0x8000, is not 0; and 0 elsewhere. */
INLINE Lanes kept_where(Lanes kept, Lanes condition) {
    return kept & ~where_equal(condition, (Lanes){0});
}

/* This and least_lane take the lanes as signed. */
INLINE Lanes lesser(Lanes a, Lanes b) {
    Split x = {a};
    Split y = {b};
    Split less = {.halves = {x.halves[0] < y.halves[0], x.halves[1] < y.halves[1]}};
    return b ^ ((a ^ b) & less.whole);
}

/* Each box gets the lane of its neighbour, wrapping round at the edge. */

INLINE Lanes next_across(Lanes x) {
    return (Lanes){x[1], x[2],  x[0], x[3],  x[5],  x[6],  x[4],  x[7],
                   x[9], x[10], x[8], x[11], x[13], x[14], x[12], x[15]};
}

INLINE Lanes previous_across(Lanes lanes) {
    return next_across(next_across(lanes));
}

INLINE Lanes next_down(Lanes lanes) {
    Bands bands = (Bands)lanes;
    return (Lanes)(Bands){bands[1], bands[2], bands[0], bands[3]};
}

INLINE Lanes previous_down(Lanes lanes) {
    return next_down(next_down(lanes));
}

INLINE bool any_set(Lanes lanes) {
    Bands bands = (Bands)lanes;
    return (bands[0] | bands[1] | bands[2]) != 0;
}

INLINE int least_lane(Lanes lanes) {
    int least = (int16_t)lanes[0];
    for (int lane = 1; lane < LANE_COUNT; lane++) {
        least = (int16_t)lanes[lane] < least ? (int16_t)lanes[lane] : least;
    }
    return least;
}

INLINE int count_bits(Lanes lanes) {
    Bands bands = (Bands)lanes;
    return __builtin_popcountll(bands[0]) + __builtin_popcountll(bands[1]) +
           __builtin_popcountll(bands[2]);
}

/* An empty cell gets every digit. */
INLINE void cells_from_grid(Cells *cells, const Grid *grid) {
    *cells = (Cells){0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        static const DigitSet sets[SIDE + 1] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
        cells->spots[HOMES[cell].spot][HOMES[cell].lane] = sets[grid->cells[cell]];
    }
}

/* Each cell must hold one digit or none. */
INLINE void singles_to_grid(const Cells *singles, Grid *grid) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        grid->cells[cell] = (uint8_t)__builtin_ffs(digits_at(singles, cell));
    }
}

#define KERNEL_NAME PORTABLE_KERNEL
#include "kernel.h"
