/* Somebody's trace as a timeline. Step N is line N of the file, as `grade` counts them. A line of
 * other text is a step too, whose kind is STEP_NONE. */
#ifndef DFSUDOKU_TRACE_REPLAY_H
#define DFSUDOKU_TRACE_REPLAY_H

#include "search/timeline.h"
#include "trace/judge.h"

enum { RECENT_LINES = 16 };

/* What is known of the file as a whole. Going back does not undo any of it. */
typedef struct {
    TraceReader reader;
    uint64_t illegal_line; /* the first; 0 if none has been met */
    uint64_t lines_judged;
    bool all_judged;
} Replay;

/* The replay after one line. It is kept in a Moment's source_state. */
typedef struct __attribute__((may_alias)) {
    TraceJudge judge;
    TraceLine line;                     /* valid if the line is an event */
    TraceFault fault;                   /* this line's, or FAULT_NONE */
    CellSet illegal_cells;              /* filled by an illegal move, and not yet taken back */
    uint64_t earlier_event;             /* the latest line before this one that is an event, or 0 */
    uint64_t earlier_move;              /* the same, for an event other than a mere rejection */
    uint64_t line_starts[RECENT_LINES]; /* line N's offset is at N % RECENT_LINES */
    uint64_t next_start;
} ReplayState;

/* Judges up to the first million lines before it returns. NULL if memory ran out. */
Timeline *replay_start(Replay *replay, const Grid *givens, const TraceFile *file);

static inline const ReplayState *replay_state(const Moment *moment) {
    return (const ReplayState *)moment->source_state;
}

static inline bool replay_has_verdict(const Replay *replay) {
    return replay->illegal_line > 0 || replay->all_judged;
}

/* The view has no open frame and no untried digits, since only the solver knows those. */
void replay_view(const Moment *moment, SearchView *view);

#endif
