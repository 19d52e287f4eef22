/* The guess of fast/choice.h, in every lane of a bank. Included by search.h.
 *
 * Each lane guesses in a cell of its own. Numbers are worked out as a circuit would: a number is a
 * plane for each of its binary digits, and a sum is a row of adders. */
#ifndef DFSUDOKU_SEARCH_BULK_GUESS_H
#define DFSUDOKU_SEARCH_BULK_GUESS_H

#include "bank.h"

/* The cell with the greatest key is guessed. From its highest bit down, a key holds "has two
 * candidates", then "has at most three", then the merit. */
enum { MERIT_BITS = 5, AT_MOST_THREE = MERIT_BITS, JUST_TWO, KEY_BITS };

/* The compiler drops the adders for bits that it knows to be 0. */
typedef struct {
    Plane bits[MERIT_BITS];
} Merit;

INLINE Merit plus(Merit a, Merit b) {
    Merit sum;
    Plane carry = NO_LANES;
    UNROLLED for (int bit = 0; bit < MERIT_BITS; bit++) {
        Plane differ = a.bits[bit] ^ b.bits[bit];
        sum.bits[bit] = differ ^ carry;
        carry = (a.bits[bit] & b.bits[bit]) | (differ & carry);
    }
    return sum;
}

INLINE Merit doubled(Merit a) {
    return (Merit){{NO_LANES, a.bits[0], a.bits[1], a.bits[2], a.bits[3]}};
}

/* How many of a triad's cells are empty. */
typedef struct {
    Plane ones, twos;
} TriadCount;

INLINE TriadCount count_triad(const Plane *empty, int step) {
    Plane differ = empty[0] ^ empty[step];
    return (TriadCount){differ ^ empty[2 * step],
                        (empty[0] & empty[step]) | (differ & empty[2 * step])};
}

INLINE Merit merit_of(TriadCount count) {
    return (Merit){{count.ones, count.twos}};
}

/* 1 for each empty cell in the rest of a line, and 3 for each filled cell in the triad itself. */
INLINE Merit merit_of_line(TriadCount own, TriadCount second, TriadCount third) {
    Merit filled = merit_of((TriadCount){~own.ones, ~own.twos});
    return plus(plus(filled, doubled(filled)), plus(merit_of(second), merit_of(third)));
}

/* The sums come to 10 more than the merits of choice.h, which are from 0 to 28. So 10 is taken off,
 * by adding 22 in arithmetic that wraps at 32. */
INLINE void weigh_bank(const Bank *bank, Plane keys[KEY_BITS][CELL_COUNT]) {
    const Merit less_ten = {{NO_LANES, ALL_LANES, ALL_LANES, NO_LANES, ALL_LANES}};
    TriadCount rows[SIDE][3];
    TriadCount columns[SIDE][3];
    FOR_EACH_BOX(box) {
        FOR_EACH_OF_THREE(i) {
            rows[box][i] = count_triad(&bank->empty[box][i * 3], 1);
            columns[box][i] = count_triad(&bank->empty[box][i], 3);
        }
    }
    FOR_EACH_BOX(box) {
        Merit in_box =
            plus(plus(merit_of(rows[box][0]), merit_of(rows[box][1])), merit_of(rows[box][2]));
        Merit of_box = plus(doubled(in_box), less_ten);
        Merit of_rows[3];
        Merit of_columns[3];
        for (int i = 0; i < 3; i++) {
            of_rows[i] = plus(of_box, merit_of_line(rows[box][i], rows[box_across(box, 1)][i],
                                                    rows[box_across(box, 2)][i]));
            of_columns[i] = merit_of_line(columns[box][i], columns[box_down(box, 1)][i],
                                          columns[box_down(box, 2)][i]);
        }
        for (int spot = 0; spot < SPOT_COUNT; spot++) {
            Merit merit = plus(of_rows[spot / 3], of_columns[spot % 3]);
            UNROLLED for (int bit = 0; bit < MERIT_BITS; bit++) {
                keys[bit][box * SPOT_COUNT + spot] = merit.bits[bit];
            }
        }
    }
}

INLINE void count_candidates(Bank *bank, Plane keys[KEY_BITS][CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Plane at_least[5] = {ALL_LANES};
        FOR_EACH_DIGIT(digit) {
            UNROLLED for (int count = 4; count > 0; count--) {
                at_least[count] |= at_least[count - 1] & bank->candidates[cell * SIDE + digit];
            }
        }
        bank->empty[cell / SPOT_COUNT][cell % SPOT_COUNT] = at_least[2];
        keys[JUST_TWO][cell] = ~at_least[3];
        keys[AT_MOST_THREE][cell] = ~at_least[4];
    }
}

/* Going down the key's bits, a cell without the bit drops out if any cell that is left has it. */
INLINE void keep_greatest(Plane best[CELL_COUNT], Plane keys[KEY_BITS][CELL_COUNT]) {
    for (int bit = KEY_BITS - 1; bit >= 0; bit--) {
        Plane any = NO_LANES;
        UNROLLED for (int cell = 0; cell < CELL_COUNT; cell++) {
            any |= best[cell] & keys[bit][cell];
        }
        UNROLLED for (int cell = 0; cell < CELL_COUNT; cell++) {
            best[cell] &= ~(any & ~keys[bit][cell]);
        }
    }
}

/* Each board of `bank` gets the lowest digit of its best cell. The same lane of `denials` gets the
 * board without that candidate. A full board stays as it is, and has no denial. */
static void guess_in_every_lane(Bank *restrict bank, Bank *restrict denials) {
    Plane keys[KEY_BITS][CELL_COUNT];
    Plane best[CELL_COUNT];
    count_candidates(bank, keys);
    weigh_bank(bank, keys);
    memcpy(best, bank->empty, sizeof best);
    keep_greatest(best, keys);

    Plane guessed = NO_LANES;
    FOR_EACH_BOX(box) {
        for (int spot = 0; spot < SPOT_COUNT; spot++) {
            int cell = box * SPOT_COUNT + spot;
            Plane here = best[cell] & ~guessed;
            Plane seeking = here; /* the lowest digit is still to come */
            guessed |= here;
            FOR_EACH_DIGIT(digit) {
                Plane may = bank->may[box][spot][digit];
                Plane lowest = may & seeking;
                seeking ^= lowest;
                bank->may[box][spot][digit] = (may & ~here) | lowest;
                denials->may[box][spot][digit] = may ^ lowest;
            }
            denials->empty[box][spot] = bank->empty[box][spot] & ~(here & keys[JUST_TWO][cell]);
            bank->empty[box][spot] &= ~here;
        }
    }
    denials->live = bank->live & guessed;
    memcpy(denials->puzzle, bank->puzzle, sizeof bank->puzzle);
}

#endif
