/* What holds for every kind of chain. */
#ifndef DFSUDOKU_LOGIC_CHAIN_H
#define DFSUDOKU_LOGIC_CHAIN_H

#include "logic/deduction.h"

/* A true node follows from the falsehood of its rivals in a cell or a unit: at most eight. */
enum { MAX_PREMISES = SIDE - 1 };

typedef struct {
    int count;
    uint8_t nodes[MAX_PREMISES]; /* in ascending order */
} Premises;

/* The earlier nodes that a node follows from. A supposition has none. */
Premises chain_premises(const Deduction *chain, const Markup *markup, int index);

/* The almost locked set that makes the node true; no cells if it has another cause. */
CellSet chain_set_at(const Deduction *chain, int index);

/* Whether the node is the last of its branch. */
bool chain_branch_ends_at(const Deduction *chain, int index);

/* Makes a chain remove every candidate that it proves wrong, so that no later hint has to show the
 * same chain again. Other deductions are left as they are. */
void chain_draw_all_conclusions(Deduction *chain, const Markup *markup);

/* What a chain of so many nodes adds to its rating, in tenths. */
int chain_surcharge(int nodes);

/* The most nodes that a chain may have, if its surcharge is to be no higher than this. */
int chain_longest_for(int surcharge);

/* The rating of an X-Chain, an XY-Chain or an alternating chain that is a loop. */
int chain_loop_rating(Technique technique, int nodes);

#endif
