/* A search that can go back as well as forward, in bounded memory. Nothing is recorded step by
 * step: going back restores a checkpoint and runs forward again.
 *
 * The steps come from one of our strategies, or from any other StepSource, such as a trace. */
#ifndef DFSUDOKU_SEARCH_TIMELINE_H
#define DFSUDOKU_SEARCH_TIMELINE_H

#include "search/tally.h"

typedef struct Timeline Timeline;

enum { SOURCE_STATE_SIZE = 2048 };

/* The search after some step. A moment is the same whether it was reached forwards or backwards. */
typedef struct {
    /* Every source keeps the depth, the last step and the counters. The union lays them over those
     * of a Search, since copying them out after each step would halve the speed of a long run. */
    union {
        Search search;
        struct {
            Strategy strategy; /* only a Search has one */
            int depth;
            Step last;
            SearchCounters counters;
            alignas(16) unsigned char source_state[SOURCE_STATE_SIZE]; /* free of pointers */
        };
    };
    bool ended;    /* no step follows */
    bool landmark; /* a step at which running stops, such as a solution */
    Tally tally;

    /* Only for a Search. */
    Grid before_sweep;     /* if the last step was a sweep, the board that it started from */
    bool follows_solution; /* the last step went on from one */
} Moment;

/* `advance` takes from 1 to `most` steps, and updates all of the moment except its tally. It runs
 * on through rejections and STEP_NONE. It stops after any other step, at a landmark, and at the
 * end. */
typedef struct {
    void (*advance)(void *context, Moment *moment, uint64_t most);
    void (*board)(const Moment *moment, Grid *board);
    bool (*at_dead_end)(void *context, const Moment *moment);
    void *context;
} StepSource;

typedef enum {
    GOAL_STEP,     /* step number `step`, forwards or backwards */
    GOAL_EVENT,    /* the next step that has a kind */
    GOAL_MOVE,     /* the next step that changes the board, or is a dead end */
    GOAL_DEAD_END, /* the next one */
    GOAL_RETREAT,  /* the next retreat to a depth below `depth` */
    GOAL_CHANGE,   /* the next step after which `cell` no longer holds `digit` */
    GOAL_LANDMARK,
} GoalKind;

/* Every goal but GOAL_STEP is also met by a landmark. */
typedef struct {
    GoalKind kind;
    uint64_t step;
    int depth;
    int cell;
    int digit;
} Goal;

/* Each is NULL if memory ran out. */
Timeline *timeline_create(Strategy strategy, const Grid *givens);
Timeline *timeline_from_source(const StepSource *source, const Moment *first);
void timeline_free(Timeline *timeline);

const Moment *timeline_now(const Timeline *timeline);
void timeline_board(const Timeline *timeline, Grid *board);
bool timeline_at_dead_end(const Timeline *timeline);

/* Takes at most `budget` steps. Returns whether it has met the goal or the end; if not, call it
 * again with the same goal. */
bool timeline_pursue(Timeline *timeline, Goal goal, uint64_t budget);

/* The timeline of a strategy ends at its first solution, until it is extended to the next. */
bool timeline_at_end(const Timeline *timeline);
void timeline_extend(Timeline *timeline);

/* timeline_look gives the moment after any step, without moving the timeline. timeline_look_further
 * goes on from the last look, past any rejections. Each call overwrites the result of the last. */
const Moment *timeline_look(Timeline *timeline, uint64_t step);
const Moment *timeline_look_further(Timeline *timeline);

#endif
