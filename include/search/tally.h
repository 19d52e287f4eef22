/* The shape of a search so far, in a fixed size however long it has run. */
#ifndef DFSUDOKU_SEARCH_TALLY_H
#define DFSUDOKU_SEARCH_TALLY_H

#include "search/search.h"

enum { KEPT_SUBTREES = SIDE, DEPTH_SLOTS = 256 };

/* A guess that has been taken back. */
typedef struct {
    uint64_t nodes; /* placements, its own included */
    Candidate guess;
    bool had_solution;
} Subtree;

/* The children of one node on the current path. */
typedef struct {
    int finished;            /* how many have been taken back */
    uint64_t finished_nodes; /* their sizes together */
    Subtree
        kept[KEPT_SUBTREES]; /* child i is at i % KEPT_SUBTREES, until a later one replaces it */
    uint64_t placed_before;  /* the counters when the current child was entered */
    uint64_t solutions_before;
} TreeLevel;

/* Each slot covers 2^shift steps. When the slots run out, pairs of them merge. */
typedef struct {
    int shift;
    int used;
    uint8_t sample[DEPTH_SLOTS]; /* the depth at the slot's first step */
    uint8_t most[DEPTH_SLOTS];
} DepthHistory;

typedef struct {
    uint64_t retreats_from[CELL_COUNT];
    uint64_t nodes_at[SEARCH_MAX_DEPTH + 1];
    TreeLevel levels[SEARCH_MAX_DEPTH + 1];
    DepthHistory history;
} Tally;

/* A tally starts as all zeros. Call this after every step that changes the depth, and at any
 * other that is to be looked at; never twice for one step. */
void tally_record(Tally *tally, const Search *search);

#endif
