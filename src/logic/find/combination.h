/* Choosing some of nine sets so that their union is small. Naked subsets choose cells and unite
 * their digits, hidden ones the reverse, and fish choose lines and unite their crossings. */
#ifndef DFSUDOKU_LOGIC_FIND_COMBINATION_H
#define DFSUDOKU_LOGIC_FIND_COMBINATION_H

#include "logic/markup.h"

typedef struct {
    DigitSet sets[SIDE];
    int size;        /* how many to choose */
    int widest;      /* the most members that the union may have */
    DigitSet chosen; /* bit i stands for sets[i] */
    DigitSet united;
    DigitSet eligible;
} Combination;

/* Call once `sets` is filled. Sets with fewer than `narrowest` members are never chosen. */
static inline void combination_start(Combination *combination, int size, int narrowest,
                                     int widest) {
    combination->size = size;
    combination->widest = widest;
    combination->chosen = 0;
    combination->eligible = 0;
    for (int i = 0; i < SIDE; i++) {
        int count = digits_count(combination->sets[i]);
        if (count >= narrowest && count <= widest) {
            combination->eligible |= (DigitSet)(1U << i);
        }
    }
}

/* The next subset of `whole` after `subset`, counting upwards; after the last comes the empty set.
 */
static inline DigitSet next_subset(DigitSet subset, DigitSet whole) {
    return (DigitSet)((subset - whole) & whole);
}

static inline bool combination_next(Combination *combination) {
    while ((combination->chosen = next_subset(combination->chosen, combination->eligible)) != 0) {
        if (digits_count(combination->chosen) != combination->size) {
            continue;
        }
        combination->united = 0;
        for (DigitSet rest = combination->chosen; rest != 0;) {
            combination->united |= combination->sets[digits_pop(&rest) - 1];
        }
        if (digits_count(combination->united) <= combination->widest) {
            return true;
        }
    }
    return false;
}

/* Fills `sets` with the candidates of a unit's cells. */
static inline void combination_of_cells(Combination *combination, const Markup *markup, int unit) {
    for (int slot = 0; slot < SIDE; slot++) {
        combination->sets[slot] = markup->candidates[UNIT_CELLS[unit][slot]];
    }
}

#endif
