/* The shape of a search so far, in a fixed size however long it has run. */
#ifndef DFSUDOKU_SEARCH_TALLY_H
#define DFSUDOKU_SEARCH_TALLY_H

#include "search/search.h"

enum { KEPT_SUBTREES = SIDE };

/* A guess, and all that has been tried under it. */
typedef struct {
    uint64_t placed_at;     /* the number of that step */
    uint64_t taken_back_at; /* 0 while the guess stands */
    uint64_t size;          /* placements, its own included */
    Candidate guess;
    bool has_solution;
} Subtree;

/* The children of one node on the current path. */
typedef struct {
    uint64_t finished; /* how many have been taken back */
    /* Child i is at i % KEPT_SUBTREES, until a later one replaces it. */
    Subtree kept[KEPT_SUBTREES];

    /* The child that stands, if any, and the counters from just before it was placed. */
    Candidate guess;
    uint64_t placed_at;
    uint64_t placed_before;
    uint64_t solutions_before;
} TreeLevel;

typedef struct {
    int depth;
    int deepest; /* so far */
    uint64_t retreats_from[CELL_COUNT];
    TreeLevel levels[SEARCH_MAX_DEPTH + 1]; /* levels[d] has the children of the node at depth d */
} Tally;

/* A tally starts as all zeros. Call this once after each step that changes the stack. It may be
 * called once after other steps too. One step may take back several guesses, and may then place
 * one. */
void tally_record(Tally *tally, const Step *last, int depth, const SearchCounters *counters);

/* The guess that stands at `level`, which is less than the depth. */
Subtree tally_standing(const Tally *tally, int level, const SearchCounters *counters);

/* The guess last taken back at `level`. There must be one. */
Subtree tally_last_taken_back(const Tally *tally, int level);

#endif
