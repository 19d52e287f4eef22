/* The one depth-first search. It keeps an explicit stack, so it can stop after any step. */
#ifndef DFSUDOKU_SEARCH_SEARCH_H
#define DFSUDOKU_SEARCH_SEARCH_H

#include <stdalign.h>

#include "core/grid.h"

typedef enum {
    STRATEGY_PLAIN,
    STRATEGY_MRV,
    STRATEGY_PROPAGATE,
    STRATEGY_FAST,
    STRATEGY_COUNT
} Strategy;

/* What one step did. Each is a bit, so that a set of them can say where a run stops. */
typedef enum {
    STEP_NONE = 0,           /* no step has been taken yet */
    STEP_REJECT = 1 << 0,    /* plain: the digit clashes with one on the board */
    STEP_PLACE = 1 << 1,     /* a guess: the stack grows by one */
    STEP_FORCE = 1 << 2,     /* propagate: one single is filled */
    STEP_SWEEP = 1 << 3,     /* fast: all that follows from the last guess or retreat, at once */
    STEP_RETREAT = 1 << 4,   /* the last guess, and all that followed from it, is taken back */
    STEP_SOLVED = 1 << 5,    /* the board is a solution; running on looks for the next */
    STEP_EXHAUSTED = 1 << 6, /* no further solution; running on takes no more steps */
} StepKind;

typedef struct {
    StepKind kind;
    Candidate move; /* for reject, place, force and retreat */
    int unit;       /* for force: where the digit had one place, or NO_UNIT for a naked single */
} Step;

typedef struct {
    uint64_t steps;
    uint64_t rejected; /* "tried" is rejected + placed */
    uint64_t placed;
    uint64_t forced; /* cells filled by force and sweep steps */
    uint64_t retreats;
    uint64_t solutions;
} SearchCounters;

#define SEARCH_UNLIMITED UINT64_MAX

enum { SEARCH_MAX_DEPTH = CELL_COUNT, SEARCH_STATE_SIZE = 320 };

/* A strategy's own picture of the board. */
typedef struct {
    alignas(32) unsigned char bytes[SEARCH_STATE_SIZE];
} SearchState;

/* Free of pointers, so a copy is a checkpoint. Anything that holds one on the heap must come from
 * aligned_alloc. Other parts may read the first four fields. */
typedef struct {
    Strategy strategy;
    int depth; /* guesses on the stack */
    Step last;
    SearchCounters counters;

    bool conflicting;       /* the givens clash */
    uint64_t failure_score; /* only `fast` keeps this; see fast/stall.h */
    Candidate guesses[SEARCH_MAX_DEPTH];
    SearchState states[SEARCH_MAX_DEPTH + 1];
} Search;

/* One level of the stack. */
typedef struct {
    Candidate guess;  /* digit 0 in the open frame, where none is placed yet */
    DigitSet untried; /* the cell's digits that are still to come */
} SearchFrame;

/* A search between two steps, the same for every strategy. */
typedef struct {
    Grid board;
    DigitSet candidates[CELL_COUNT]; /* as the strategy sees them; the empty set where filled */
    SearchFrame frames[SEARCH_MAX_DEPTH + 1];
    /* One for each guess. If the next step tries a digit, its cell has one more: the open frame. */
    int frame_count;
    bool dead_end; /* nothing can be tried here: the next step retreats, or ends the search */
} SearchView;

const char *strategy_name(Strategy strategy);
bool strategy_from_name(const char *name, Strategy *strategy);

/* Conflicting givens give a search whose first step is STEP_EXHAUSTED. */
void search_start(Search *search, Strategy strategy, const Grid *givens);

/* Takes up to `budget` steps, stopping early after one whose kind is in `stop_at` and always
 * after STEP_EXHAUSTED. Returns the kind of the last step. */
StepKind search_run(Search *search, uint64_t budget, unsigned stop_at);

/* Quicker than a whole search_view. */
bool search_at_dead_end(const Search *search);

void search_board(const Search *search, Grid *board);
void search_view(const Search *search, SearchView *view);

#endif
