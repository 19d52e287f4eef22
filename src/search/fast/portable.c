/* The kernel for any processor: the operations that C lacks, in the compiler's generic vectors of
 * 128 bits, which become SSE2, NEON or plain words.
 *
 * Such a vector has eight 16-bit lanes, one too few for the boxes. So each band is one 32-bit
 * word, with a lane of ten bits for each of its boxes, and the fourth word is spare.
 *
 *       31 30  29 28 ... 20  19 18 ... 10   9 8 ... 0
 *      | - - | c   box 3   | c   box 2   | c  box 1  |
 *
 * The top bit of a lane, c, catches a carry, which is how lanes are compared. */
#include "fast.h"

typedef uint32_t Lanes __attribute__((vector_size(16), may_alias));
typedef int32_t Words __attribute__((vector_size(16)));

/* For bulk/bank.h. */
#define PLANE_BYTES 16
typedef uint64_t Plane __attribute__((vector_size(PLANE_BYTES), may_alias));

enum { LANE_BITS = 10, CARRY_BIT = 9 };

#define BAND(left, middle, right)                                                                  \
    ((uint32_t)(left) | (uint32_t)(middle) << LANE_BITS | (uint32_t)(right) << 2 * LANE_BITS)
#define BANDS(top, middle, bottom)                                                                 \
    { top, middle, bottom, 0 }

#include "layout.h"

static const Lanes CARRIES = IN_EVERY_BOX(1 << CARRY_BIT);

INLINE Lanes in_every_box(DigitSet digits) {
    return (Lanes){0} + digits * BAND(1, 1, 1);
}

INLINE DigitSet digits_at(const Cells *cells, int cell) {
    Home home = HOMES[cell];
    return cells->spots[home.spot][home.box / 3] >> (home.box % 3 * LANE_BITS) & ALL_DIGITS;
}

/* Every digit in the lanes that carried, and 0 in the rest. */
INLINE Lanes where_carried(Lanes sums) {
    Lanes carries = sums & CARRIES;
    return carries - (carries >> CARRY_BIT);
}

/* `kept` in the lanes where `condition` is not 0, and 0 in the rest. */
INLINE Lanes kept_where(Lanes kept, Lanes condition) {
    return kept & where_carried(condition + EVERY_DIGIT);
}

/* `kept` in the lanes where `condition` is 0, and 0 in the rest. */
INLINE Lanes kept_unless(Lanes kept, Lanes condition) {
    return kept & where_carried(CARRIES - condition);
}

/* 1 in the lanes that are not 0. */
INLINE Lanes one_where(Lanes condition) {
    return (condition + EVERY_DIGIT) >> CARRY_BIT & ONES;
}

/* Not 0 if some cell has no digit left. */
INLINE Lanes cells_without_digits(const Cells *cells) {
    Lanes borrows = {0};
    FOR_EACH_SPOT(spot) {
        borrows |= cells->spots[spot] - ONES;
    }
    return borrows & CARRIES;
}

/* As without_lowest, where a lane may be 0 and must not borrow from the next. */
INLINE Lanes without_lowest_if_any(Lanes sets) {
    return sets & (sets + EVERY_DIGIT);
}

/* Each box gets the lane of its neighbour, wrapping round at the edge. Going across leaves stray
 * bits above the third lane. They do no harm: the result is always masked, and a sum carries only
 * towards higher bits. */

INLINE Lanes next_across(Lanes lanes) {
    return lanes >> LANE_BITS | lanes << 2 * LANE_BITS;
}

INLINE Lanes previous_across(Lanes lanes) {
    return lanes << LANE_BITS | lanes >> 2 * LANE_BITS;
}

INLINE Lanes next_down(Lanes lanes) {
    return (Lanes){lanes[1], lanes[2], lanes[0], lanes[3]};
}

INLINE Lanes previous_down(Lanes lanes) {
    return (Lanes){lanes[2], lanes[0], lanes[1], lanes[3]};
}

INLINE bool any_set(Lanes lanes) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)lanes)[0] | ((Halves)lanes)[1]) != 0;
}

/* Sums bits in pairs, then in fours, then in bytes, since the first x86-64 processors have no
 * instruction for it. */
INLINE int count_bits(Lanes bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F;
    return (int)((bits[0] + bits[1] + bits[2]) * 0x01010101 >> 24);
}

/* Keys, for choice.h. A lane has room only for a cell's rank within its box: two bits for its row
 * and two for its column. cell_of_greatest adds the place of the box. */
enum { MERIT_UNIT = 16 };

INLINE Lanes rank_of_row(int row) {
    return ONES * (uint32_t)(3 - row) * 4;
}

INLINE Lanes rank_of_column(int column) {
    return ONES * (uint32_t)(3 - column);
}

INLINE Lanes greater(Lanes a, Lanes b) {
    return b ^ ((a ^ b) & where_carried((a | CARRIES) - b));
}

INLINE Words greater_words(Words a, Words b) {
    return b ^ ((a ^ b) & (a > b));
}

INLINE int cell_of_greatest(Lanes keys) {
    enum { WIDE_UNIT = 128, LAST = WIDE_UNIT - 1, RANK_OF_CORNER = 3 * SIDE + 3 };
    const Words band_starts = {0, 27, 54, 0};
    Words best = {0};
    FOR_EACH_OF_THREE(stack) {
        Words key = (Words)(keys >> stack * LANE_BITS & ALL_DIGITS);
        Words rank = (key >> 2 & 3) * SIDE + (key & 3);
        Words cells = band_starts + stack * 3 + RANK_OF_CORNER - rank;
        best = greater_words(best, ((key >> 4) * WIDE_UNIT + LAST - cells) & (key != 0));
    }
    best = greater_words(best, (Words)next_down((Lanes)best));
    best = greater_words(best, (Words)previous_down((Lanes)best));
    return LAST - (best[0] & LAST);
}

/* The cell of the top left box that lies at this spot. */
INLINE int spot_offset(int spot) {
    return spot / 3 * SIDE + spot % 3;
}

/* An empty cell gets every digit. */
INLINE void cells_from_grid(Cells *cells, const Grid *grid) {
    static const uint32_t sets[SIDE + 1] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    FOR_EACH_SPOT(spot) {
        Lanes lanes = {0};
        FOR_EACH_OF_THREE(band) {
            const uint8_t *left = &grid->cells[band * 27 + spot_offset(spot)];
            lanes[band] = BAND(sets[left[0]], sets[left[3]], sets[left[6]]);
        }
        cells->spots[spot] = lanes;
    }
}

/* Each cell must hold one digit or none. */
INLINE void singles_to_grid(const Cells *singles, Grid *grid) {
    static const uint8_t digits[257] = {
        [1] = 1, [2] = 2, [4] = 3, [8] = 4, [16] = 5, [32] = 6, [64] = 7, [128] = 8, [256] = 9};
    FOR_EACH_SPOT(spot) {
        FOR_EACH_OF_THREE(band) {
            uint32_t sets = singles->spots[spot][band];
            uint8_t *left = &grid->cells[band * 27 + spot_offset(spot)];
            left[0] = digits[sets & ALL_DIGITS];
            left[3] = digits[sets >> LANE_BITS & ALL_DIGITS];
            left[6] = digits[sets >> 2 * LANE_BITS];
        }
    }
}

#define KERNEL_NAME PORTABLE_KERNEL
#include "kernel.h"
