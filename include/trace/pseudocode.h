/* Each strategy as a recursive function, and which of its lines run at each step. A test interprets
 * this very text beside the engine. */
#ifndef DFSUDOKU_TRACE_PSEUDOCODE_H
#define DFSUDOKU_TRACE_PSEUDOCODE_H

#include "trace/scene.h"

typedef struct {
    int indent; /* in levels */
    const char *text;
    LineRole role;
    const char *remark; /* shown where there is room */
} CodeLine;

typedef struct {
    const CodeLine *lines;
    int count;
} Pseudocode;

/* Step by step, a call and a return are no steps of their own. They come with a placement and a
 * retreat, so one step may mark several lines. Line by line, only one is marked. */
typedef enum {
    MARK_NONE,
    MARK_STEP, /* the line that has just run */
    MARK_CALL,
    MARK_RETURN,
    MARK_FAILS, /* at a dead end, the line by which the call is about to return */
} LineMark;

extern const Pseudocode PSEUDOCODE[STRATEGY_COUNT];

LineMark pseudocode_mark(const Scene *scene, LineRole role);
const char *pseudocode_sign(LineMark mark); /* one column wide */

/* Line by line, as a debugger would show the search.
 *
 * The engine takes steps, and only some lines are steps: a rejection, a placement, a retreat. The
 * lines between two steps change nothing on the board, so they can be worked out from the two:
 *
 *     step 7   place digit                  step 16  if clash: continue
 *              if search(): return true              for digit in 1..9:         has no digit left
 *              search():                             return false
 *              cell = first empty                    if search(): return true   back in the caller
 *              if none: return true         step 17  clear cell
 *              for digit in 1..9:
 *     step 8   if clash: continue
 *
 * So a step has the same number whether or not its lines are shown. */

/* After a solution every call returns, each on a line of its own. */
enum { MOST_STEP_LINES = SEARCH_MAX_DEPTH + 16 };

/* A step's own line, and then those that run before the next step. */
typedef struct {
    RunLine lines[MOST_STEP_LINES];
    int count; /* 0 if no code of ours runs: in a trace, or where the givens clash */
} StepLines;

/* The scene must be that of the timeline's present step, with nothing hidden. */
StepLines lines_of_step(const Scene *scene, Timeline *timeline);

/* Turns the scene of a step into that of one of its lines. */
void lines_show(Scene *scene, const StepLines *lines, int index);

#endif
