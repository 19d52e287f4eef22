/* One run of a solver: puzzles go in, and a result for each puzzle comes out.
 *
 *     convention.c   writes the puzzles in the form that the solver reads
 *     run.c          gives them to the solver: on standard input, as arguments or in a file
 *     transcript.c   finds the boards and the moves in what the solver prints
 *     verdict.c      turns those, and the way in which the run ended, into a result */
#ifndef DFSUDOKU_GRADE_RUN_H
#define DFSUDOKU_GRADE_RUN_H

#include <string.h>

#include "grade/grade.h"
#include "grade/process/process.h"

enum {
    COMPLAINT_SIZE = 160,
    TEN = 10, /* what a loop over digits puts in a cell if it runs too far */
};

static inline int cell_with_ten(const Grid *board) {
    const uint8_t *ten = memchr(board->cells, TEN, CELL_COUNT);
    return ten != NULL ? (int)(ten - board->cells) : NO_CELL;
}

static inline bool has_full_board(const PrintedBoards *boards) {
    return boards->has_solution || boards->has_wrong || boards->has_changed;
}

static inline bool broke_off(const CaseResult *result) {
    return result->crashed || result->stopped;
}

/* run.c */

typedef struct {
    Grid puzzles[MOST_CASE_PUZZLES];
    int count;
    int repeats; /* makes a long input: the puzzles are given this many times more */
    int64_t limit_ms;
    bool is_brief;     /* for trivial puzzles: the solver is stopped soon after it reads */
    bool may_flood;    /* the output has no limit */
    int focus;         /* as in GradeCase */
    RunRecord *record; /* may be NULL */
} RunPlan;

typedef struct {
    CaseResult results[MOST_CASE_PUZZLES];
    ProcessEnd ending;
    char complaint[COMPLAINT_SIZE]; /* the line that best says what went wrong; may be empty */
} SolverRun;

/* A brief run on one puzzle, which is given as 81 cells. */
RunPlan brief_plan(const Solver *solver, const char *puzzle);

/* Returns 0, or an errno if the run could not be made. */
int solver_run(Solver *solver, const Convention *convention, const RunPlan *plan, SolverRun *run);

/* Whether a word of the command is "{}", which marks where the puzzle's arguments go. */
bool solver_has_placeholder(const Solver *solver);

/* transcript.c */

typedef struct {
    TraceFault fault;
    long line; /* 0 if there is no fault */
} NumberedFault;

/* What a solver prints about one puzzle. It is read as it comes, in bounded memory. */
typedef struct {
    CaseResult *result; /* gets the boards, the clashes and the count of lines */
    bool among_others;  /* the run has other puzzles too, with boards and moves of their own */
    int earlier_traces; /* how many traces must still end before this puzzle's begins */

    TraceJudge judge;
    bool has_moves, said_solved, trace_ended;
    NumberedFault first_fault;
    NumberedFault first_breach; /* the first fault that a solution in the end does not excuse */

    Buffer output;                  /* the latest output, without the moves */
    size_t line_start;              /* where the unfinished line starts in `output` */
    uint8_t digits[2 * CELL_COUNT]; /* the latest digits in the output, since the last 0 */
    int digit_count;
} Transcript;

/* For the plan's puzzle at `index`. `result` starts as all zeros. */
void transcript_start(Transcript *transcript, const RunPlan *plan, int index, CaseResult *result);
void transcript_take(Transcript *transcript, const char *bytes, size_t size);

/* Reads the last boards, and frees the output. False if memory ran out at any point. */
bool transcript_finish(Transcript *transcript);

/* Drops the start of a text that has grown beyond `most` bytes. */
void keep_latest(Buffer *text, size_t most);

/* verdict.c */

/* Completes the results of a run that has ended, and sets its complaint. */
void give_verdicts(SolverRun *run, const RunPlan *plan, const ProcessPlan *process,
                   const Transcript *transcripts, const Buffer *errors);

/* Sets the verdict and its text. The old text may be among the arguments. */
void set_verdict(CaseResult *result, GradeVerdict verdict, const char *format, ...) PRINTF_LIKE(3);

/* The units in which a full board holds a digit twice. */
UnitBits repeats_in(const Grid *board);

/* The patterns are those of the shell, and a NULL ends them. */
bool matches_any(const char *const *patterns, const char *line);

#endif
