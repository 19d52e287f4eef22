/* A search that can go back as well as forward, in bounded memory. Nothing is recorded step by
 * step: going back restores a checkpoint and runs forward again. */
#ifndef DFSUDOKU_SEARCH_TIMELINE_H
#define DFSUDOKU_SEARCH_TIMELINE_H

#include "search/tally.h"

typedef struct Timeline Timeline;

/* Everything here depends on the number of the step alone, and not on the way there. */
typedef struct {
    Search search;
    Tally tally;
    Grid before_sweep; /* if the last step was a sweep, the board that it started from */
} Moment;

typedef enum {
    GOAL_STEP,     /* step number `step`, forwards or backwards */
    GOAL_MOVE,     /* the next step that is not a mere rejection */
    GOAL_DEAD_END, /* the next one */
    GOAL_RETREAT,  /* the next retreat to a depth below `depth` */
    GOAL_CHANGE,   /* the next step after which `cell` no longer holds `digit` */
    GOAL_SOLUTION,
} GoalKind;

/* Every goal but GOAL_STEP is also met by a solution. */
typedef struct {
    GoalKind kind;
    uint64_t step;
    int depth;
    int cell;
    int digit;
} Goal;

/* NULL if memory ran out. */
Timeline *timeline_create(Strategy strategy, const Grid *givens);
void timeline_free(Timeline *timeline);

const Moment *timeline_now(const Timeline *timeline);

/* Takes at most `budget` steps. Returns whether it has met the goal or the end; if not, call it
 * again with the same goal. */
bool timeline_pursue(Timeline *timeline, Goal goal, uint64_t budget);

/* A timeline ends at its first solution, until it is extended to the next. */
bool timeline_at_end(const Timeline *timeline);
void timeline_extend(Timeline *timeline);

/* The next step that is not a rejection, without taking it. */
Step timeline_peek(const Timeline *timeline);

#endif
