/* The deductions of fast/rounds.h, on every lane of a bank. Included by search.h.
 *
 * A round is two passes, because registers hold only about nine planes. The first takes one digit
 * at a time, over the nine cells of a box. The second takes one cell at a time, over its digits. */
#ifndef DFSUDOKU_SEARCH_BULK_ROUNDS_H
#define DFSUDOKU_SEARCH_BULK_ROUNDS_H

#include "bank.h"

/* Has the compiler read memory again after this point. It would otherwise hold on to more planes
 * than there are registers, and spill them. AVX-512 has enough registers. */
#if PLANE_BYTES == 64
#define FORGET_REGISTERS() ((void)0)
#define FORGET_REGISTERS_OF(local) ((void)0)
#else
#define FORGET_REGISTERS() __asm__ volatile("" ::: "memory")
#define FORGET_REGISTERS_OF(local) __asm__ volatile("" ::"r"(local) : "memory")
#endif

/* Where the triads of every box may hold one digit. */
typedef struct {
    Plane rows[SIDE][3];
    Plane columns[SIDE][3];
} Triads;

INLINE Plane any_of_three(const Plane *planes, int step) {
    return planes[0] | planes[step] | planes[2 * step];
}

/* A filled cell's digit leaves the rest of its box. Returns the lanes where it is filled in. */
INLINE Plane clear_box(Bank *bank, int box, int digit, Triads *triads) {
    Plane may[SPOT_COUNT];
    Plane filled[3] = {NO_LANES, NO_LANES, NO_LANES};
    FOR_EACH_SPOT(spot) {
        may[spot] = bank->may[box][spot][digit];
        filled[spot % 3] |= may[spot] & ~bank->empty[box][spot];
    }
    Plane placed = any_of_three(filled, 1);
    FORGET_REGISTERS();
    FOR_EACH_SPOT(spot) {
        may[spot] &= ~(placed & bank->empty[box][spot]);
        bank->may[box][spot][digit] = may[spot];
    }
    FOR_EACH_OF_THREE(i) {
        triads->rows[box][i] = any_of_three(&may[i * 3], 1);
        triads->columns[box][i] = any_of_three(&may[i], 3);
    }
    return placed;
}

/* As digits_with_room in fast/rounds.h. */
INLINE Plane lanes_with_room(const Plane ahead[3], const Plane behind[3], int line) {
    int second = (line + 1) % 3;
    int third = (line + 2) % 3;
    return (ahead[second] & behind[third]) | (ahead[third] & behind[second]);
}

/* Locked candidates. Returns how many places the digit has left in the box. Columns and rows are
 * done at once. Doing one after the other, as fast/rounds.h does, would save an eighth of the
 * rounds, but add as much to the work of each. */
INLINE Seen clear_lines(Bank *bank, int box, int digit, const Triads *triads) {
    Plane rows[3];
    Plane columns[3];
    FOR_EACH_OF_THREE(i) {
        rows[i] =
            lanes_with_room(triads->rows[box_across(box, 1)], triads->rows[box_across(box, 2)], i);
    }
    FOR_EACH_OF_THREE(i) {
        columns[i] = lanes_with_room(triads->columns[box_down(box, 1)],
                                     triads->columns[box_down(box, 2)], i);
    }
    Plane may[SPOT_COUNT];
    FOR_EACH_SPOT(spot) {
        may[spot] = bank->may[box][spot][digit] & rows[spot / 3] & columns[spot % 3];
        bank->may[box][spot][digit] = may[spot];
    }
    return seen_in_nine(may);
}

/* Sets `roaming` where a digit has several places in a box. A lane dies where a digit has no place
 * in a box, or is filled in twice. */
static void pass_over_digits(Bank *bank, Plane roaming[SIDE][SIDE]) {
    Plane sound = ALL_LANES;
    Plane clash = NO_LANES;
    for (int digit = 0; digit < SIDE; digit++) {
        Triads triads;
        Plane placed[SIDE];
        FOR_EACH_BOX(box) {
            placed[box] = clear_box(bank, box, digit, &triads);
        }
        UNROLLED FOR_EACH_BOX(box) {
            FORGET_REGISTERS_OF(&triads);
            FORGET_REGISTERS_OF(placed);
            Seen places = clear_lines(bank, box, digit, &triads);
            roaming[box][digit] = places.twice;
            sound &= places.once;
            clash |= places.twice & placed[box];
        }
    }
    bank->live &= sound & ~clash;
}

/* A digit with one place in a box takes that cell. A lane dies where a cell has no digit. Returns
 * the lanes where a cell was filled in this round and another is still empty. */
static Plane pass_over_cells(Bank *bank, Plane roaming[SIDE][SIDE], Plane *unfinished) {
    Plane sound = ALL_LANES;
    Plane changed = NO_LANES;
    Plane any_empty = NO_LANES;
    FOR_EACH_BOX(box) {
        for (int spot = 0; spot < SPOT_COUNT; spot++) {
            Plane may[SIDE];
            Plane taken[3] = {NO_LANES, NO_LANES, NO_LANES};
            FOR_EACH_DIGIT(digit) {
                may[digit] = bank->may[box][spot][digit];
                taken[digit % 3] |= may[digit] & ~roaming[box][digit];
            }
            Plane hidden_single = any_of_three(taken, 1);
            FORGET_REGISTERS();
            FOR_EACH_DIGIT(digit) {
                may[digit] &= ~(hidden_single & roaming[box][digit]);
                bank->may[box][spot][digit] = may[digit];
            }
            Seen digits = seen_in_nine(may);
            sound &= digits.once;
            changed |= digits.twice ^ bank->empty[box][spot];
            any_empty |= digits.twice;
            bank->empty[box][spot] = digits.twice;
        }
    }
    bank->live &= sound;
    *unfinished = bank->live & any_empty;
    return changed & *unfinished;
}

/* Returns the lanes that another round may change. `unfinished` gets the live lanes that
 * have an empty cell. */
INLINE Plane run_round(Bank *bank, Plane *unfinished) {
    Plane roaming[SIDE][SIDE];
    pass_over_digits(bank, roaming);
    return pass_over_cells(bank, roaming, unfinished);
}

/* The lanes in which every row, column and box has a place for every digit. Such a board is a
 * solution if it is full. This is a seventh of the work of a round. */
static Plane lanes_with_whole_units(const Bank *bank) {
    Plane whole = ALL_LANES;
    for (int digit = 0; digit < SIDE; digit++) {
        Plane columns[SIDE] = {{0}};
        FOR_EACH_OF_THREE(band) {
            Plane rows[3] = {NO_LANES, NO_LANES, NO_LANES};
            FOR_EACH_OF_THREE(stack) {
                const Plane *may = &bank->may[band * 3 + stack][0][digit];
                Plane in_box = NO_LANES;
                FOR_EACH_OF_THREE(i) {
                    Plane triad = any_of_three(&may[i * 3 * SIDE], SIDE);
                    rows[i] |= triad;
                    in_box |= triad;
                    columns[stack * 3 + i] |= any_of_three(&may[i * SIDE], 3 * SIDE);
                }
                whole &= in_box;
            }
            whole &= rows[0] & rows[1] & rows[2];
        }
        UNROLLED for (int column = 0; column < SIDE; column++) {
            whole &= columns[column];
        }
    }
    return whole;
}

#endif
