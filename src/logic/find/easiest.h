/* Choosing one step for a person. */
#ifndef DFSUDOKU_LOGIC_FIND_EASIEST_H
#define DFSUDOKU_LOGIC_FIND_EASIEST_H

#include "scan.h"

typedef struct {
    Technique hardest;
    int near; /* of equally easy steps, the nearest to this cell is taken; or NO_CELL */
    const Progress *progress;
} StepWish;

/* Each of these returns false if there is no such step. A chain comes with all its conclusions. */

/* A single, or a simple pattern that gives a digit at once. */
bool choose_placement(const Markup *markup, StepWish wish, Deduction *found);

/* The easiest pattern or, failing that, the easiest of the harder steps. Unless that is of
 * TIER_CHAIN, no earlier technique has a step. */
bool choose_removal(const Markup *markup, StepWish wish, Deduction *found);

/* The best step that gives a digit, and is rated no higher than `highest_tenths`. It does not look
 * at the techniques before `first`. */
bool choose_breakthrough(const Markup *markup, StepWish wish, Technique first, int highest_tenths,
                         Deduction *found);

/* The plainest of the wanted technique that does all that is still undone of `wanted`. */
bool find_again(const Markup *markup, const Conclusion *wanted, Deduction *found);

#endif
