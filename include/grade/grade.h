/* Grades somebody's solver. There are four steps:
 *
 *     solver_prepare   builds the solver, and finds out how it reads     solver.h, prepare.h
 *     grade_next       runs it on one case, and judges what it prints    grade.c, run.h
 *     diagnose         names the bugs that explain the results           diagnosis.c, model.h
 *     report_as_...    puts all that into text, JSON or CSV              report.c
 *
 * The first three fork, so call them only while the program has one thread. */
#ifndef DFSUDOKU_GRADE_GRADE_H
#define DFSUDOKU_GRADE_GRADE_H

#include "grade/cases.h"
#include "grade/solver.h"
#include "trace/judge.h"

/* Running the cases. */

typedef enum {
    GRADE_PASS,
    GRADE_WRONG,
    GRADE_MISSING,
    GRADE_ILLEGAL_MOVE,
    GRADE_TIMEOUT,
    GRADE_CRASH,
} GradeVerdict;

enum { RESULT_TEXT_SIZE = 400 };

typedef uint32_t UnitBits; /* bit u stands for unit u */

/* The boards that a run has printed, by kind. */
typedef struct {
    bool has_solution, has_wrong, has_changed, has_partial, has_foreign;
    Grid wrong;   /* the first full board that keeps the givens, but repeats a digit or has a 10 */
    Grid changed; /* the first full board that does not keep the givens */
    Grid partial; /* the last board with empty cells */
    Grid foreign; /* the first board that obeys the rule, but belongs to another puzzle */

    bool has_echo;         /* some board is the puzzle, just as it was given */
    bool shows_progress;   /* `partial` differs from the puzzle */
    bool has_erased_given; /* `partial` does not keep the givens */
} PrintedBoards;

/* What one run shows about one puzzle. */
typedef struct {
    const GradeCase *grade_case; /* NULL for a case that was not run */
    Grid puzzle;
    GradeVerdict verdict;
    char text[RESULT_TEXT_SIZE]; /* what happened, safe to print */
    int64_t elapsed_ms;
    long line_count; /* of the solver's output */

    /* A run can show several faults, and the verdict names only one. The diagnosis needs all. */
    bool right;          /* the answer is right, whatever the trace and however the run ended */
    bool gave_board;     /* a full board was printed or traced, right or wrong */
    bool changed_givens; /* the only full boards do not keep the givens */
    bool crashed;
    bool stopped; /* at the limit of time or of output */
    PrintedBoards boards;
    UnitBits repeats; /* where `boards.wrong` holds a digit twice */
    UnitBits clashes; /* where the trace places a digit that is there already */
    TraceFault fault; /* the illegal move, if the verdict is GRADE_ILLEGAL_MOVE */
    long fault_line;  /* that move's line in the output */
} CaseResult;

static inline bool case_failed(const CaseResult *result) {
    return result->grade_case != NULL && result->verdict != GRADE_PASS;
}

/* Starts as all zeros. */
typedef struct {
    CaseResult results[CASE_COUNT]; /* in the order of GRADE_CASES */
    int cases, passed;              /* among the cases of correctness */
    int speed_passed;
    int error; /* an errno, if a run could not be made */
} Grading;

static inline const CaseResult *result_named(const Grading *grading, const char *case_name) {
    return &grading->results[case_named(case_name) - GRADE_CASES];
}

/* Whether the solver's task asks what the case tests. Other cases are neither run nor counted. */
bool case_is_asked(const GradeCase *grade_case, const Solver *solver);

/* Runs the next case. Returns NULL when none is left, or with `error` set. The cases of speed are
 * run only if all the others pass, and only until one of them does not. */
const CaseResult *grade_next(Grading *grading, Solver *solver);

/* All that went into a run and came out of it. */
typedef struct {
    Buffer input, output, errors;
} RunRecord;

/* Runs one case by itself. `record` may be NULL. Returns 0 or an errno. */
int grade_one(Solver *solver, const GradeCase *grade_case, CaseResult *result, RunRecord *record);
void run_record_free(RunRecord *record);

/* The diagnosis. docs/grading.md says what each cause stands for. */

typedef enum {
    CAUSE_NO_ANSWER,
    CAUSE_ENDING,
    CAUSE_GIVENS,
    CAUSE_ROW_CHECK,
    CAUSE_COLUMN_CHECK,
    CAUSE_BOX_CHECK,
    CAUSE_JOINED_CHECKS,
    CAUSE_OWN_CELL,
    CAUSE_SWAPPED_INDICES,
    CAUSE_DIGIT_RANGE,
    CAUSE_SKIPPED_CELLS,
    CAUSE_CLEARING,
    CAUSE_RETURN_FALSE,
    CAUSE_GUESSING,
    CAUSE_SEVERAL_SOLUTIONS,
    CAUSE_FULL_BOARD,
    CAUSE_NO_SOLUTION,
    CAUSE_RESET,
    CAUSE_TRACE,
    CAUSE_COUNT
} BugCause;

typedef struct {
    bool likely[CAUSE_COUNT];
    Buffer advice; /* a line for each finding; for a solver that passes, what to learn next */
    const CaseResult *example; /* the failure to look at first; NULL if there is none */
    bool is_unexplained;       /* cases fail, and no known bug explains why */
} Diagnosis;

/* The cases of correctness must all have been run. This may run the solver a few times more. The
 * caller frees `advice`. */
Diagnosis diagnose(const Grading *grading, Solver *solver);

/* Adds the names of the likely causes, such as row-check, each between two `quote`s. */
void diagnosis_add_causes(Buffer *out, const Diagnosis *diagnosis, const char *quote,
                          const char *separator);

/* The report. Each function adds to `out`. */

typedef struct {
    const Solver *solver;
    const Grading *grading;
    const Diagnosis *diagnosis;
    const char *options; /* to repeat in a command that runs the solver again */
    int columns;         /* where text is wrapped */
} GradeReport;

/* The heading says how the solver was built and how it reads. It can be shown while the cases run.
 * The heading and the text together fit a screen of 80 by 24. */
void report_heading(Buffer *out, const Solver *solver, int columns);
void report_as_text(Buffer *out, const GradeReport *report);

void report_case_as_json(Buffer *out, const CaseResult *result);
void report_as_json(Buffer *out, const GradeReport *report);

void report_as_csv(Buffer *out, const GradeReport *report);
void report_refusal_as_csv(Buffer *out, const Solver *solver, const char *why);

#endif
