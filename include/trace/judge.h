/* Judges the trace of somebody's solver against the puzzle, a line at a time.
 *
 * The judge has no strategy in mind: cells and digits may come in any order, and `force` and
 * `reject` lines may be left out. A line is illegal only if no right solver would print it. */
#ifndef DFSUDOKU_TRACE_JUDGE_H
#define DFSUDOKU_TRACE_JUDGE_H

#include "core/grid.h"
#include "trace/file.h"

typedef enum {
    FAULT_NONE,
    FAULT_OFF_BOARD,     /* no such cell or digit */
    FAULT_CLASH,         /* the digit is in the cell's row, column or box already */
    FAULT_GIVEN,         /* it fills or takes back a given */
    FAULT_FILLED,        /* it fills a cell that was not taken back */
    FAULT_WRONG_RETREAT, /* it takes back something other than the latest guess */
    FAULT_WRONG_REJECT,  /* it rejects a digit that fits */
    FAULT_WRONG_FORCE,   /* it forces a digit that loses every solution */
    FAULT_GAVE_UP,       /* it retreats or ends where there is a solution to find */
    FAULT_NOT_SOLVED,    /* `solved`, on a board that is no solution */
} FaultKind;

enum { FAULT_TEXT_SIZE = 200 };

typedef struct {
    FaultKind kind;
    int cell;                   /* the cell to mark as illegal; NO_CELL if there is none */
    CellSet evidence;           /* the other cells that show why */
    char text[FAULT_TEXT_SIZE]; /* one sentence, which does not give the line's number */
} TraceFault;

/* A cell that the trace has filled. */
typedef struct {
    uint8_t cell; /* its digit is on the board */
    bool forced;
} TraceFill;

/* It is free of pointers, so a copy is a checkpoint. */
typedef struct {
    Grid givens;
    Grid board;
    TraceFill path[CELL_COUNT]; /* oldest first */
    int path_length;
    bool found; /* the trace has reached a solution */

    /* The rest is private. */
    Grid solution;       /* one that agrees with the first `solvable_length` fills of the path */
    int solvable_length; /* -1 if the puzzle has none */
    int last_retreat;    /* the cell of the latest retreat, until the next fill; else NO_CELL */
    CellSet restated;    /* givens that it has printed as moves, as an exact-cover solver may */
    bool prints_singles; /* it has printed a single, so it fills no cell silently */
} TraceJudge;

void trace_start(TraceJudge *judge, const Grid *givens);

/* Whether the line only repeats a digit that is on the board, which is legal and changes nothing.
 * A solver may force a digit for a second reason, or play a given and later take it back. */
bool trace_restates(const TraceJudge *judge, const TraceLine *line);

/* Plays the line on the judge's board. If the line is illegal, returns false and fills `fault`.
 * An illegal move is played too where that is possible, so that a replay can show it and go on.
 * Later faults may then be mere consequences of the first. */
bool trace_judge(TraceJudge *judge, const TraceLine *line, TraceFault *fault);

#endif
