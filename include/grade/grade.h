/* Grades somebody's solver in four steps. Each has a section below, and its code in src/grade:
 *
 *     1. solver_prepare   prepare/    builds the solver, and finds out how it reads
 *     2. grade_next       cases.c     runs it on each case, and keeps the score
 *     3. diagnose         diagnose/   names the bugs that explain the results
 *     4. report_as_...    report.c    puts all that into text, JSON or CSV
 *
 * The first three run the solver, with the help of two more folders:
 *
 *     run/       gives the solver puzzles, and judges what it prints
 *     process/   starts a program, keeps its limits, and leaves nothing of it behind
 *
 * A run forks, so take those steps only while the program has one thread. */
#ifndef DFSUDOKU_GRADE_GRADE_H
#define DFSUDOKU_GRADE_GRADE_H

#include "grade/convention.h"
#include "trace/judge.h"

/* Step 1: from what the user typed to a program whose way of reading is known. */

/* A temporary folder, which is removed however the grader ends. */
typedef struct {
    Buffer path; /* empty until the folder is first needed */
    Buffer work; /* a folder inside it, for the files that a run reads and writes */
    int janitor; /* a socket to the process that removes the folder */
} ScratchFolder;

/* What the text of the source files shows. All zeros for a solver that comes as a command. */
typedef struct {
    bool has_class;              /* LeetCode's solveSudoku */
    bool may_read;               /* code that could read a puzzle */
    bool holds_board;            /* a puzzle is written into the source */
    bool names_a_judge;          /* such as POJ, which promises that each puzzle has a solution */
    bool writes_before_checking; /* a loop seems to place a digit, and only then to check it */
    Buffer data_files;           /* the names of files that it may open, each with its NUL */
} SourceClues;

/* Set the first four fields, and leave the rest zero. */
typedef struct {
    char *const *words; /* a command, or source files, and then any arguments */
    int word_count;
    const char *format; /* the name of the only convention to try; NULL tries them all */
    int64_t limit_ms;   /* for one run */

    Buffer command; /* what is run: words, each with its NUL */
    Convention convention;
    ScratchFolder scratch;

    const char *tool; /* the compiler or interpreter of the source; NULL for a command */
    bool is_compiled;
    bool is_class; /* the grader has added a main, which calls LeetCode's class */
    SourceClues clues;
} Solver;

/* Compiles the solver if need be, and finds out how it reads. If it cannot be graded, returns false
 * and adds the reason to `why`, as printable lines. */
bool solver_prepare(Solver *solver, Buffer *why);

/* The name of the solver's convention, or "leetcode". */
const char *solver_input_name(const Solver *solver);

void solver_free(Solver *solver);

/* Step 2: the cases, which are the puzzles that a solver is graded on. */

/* What a case asks of a solver. Up to NEED_WHOLE_PUZZLE, a case is one puzzle with a solution. */
typedef enum {
    NEED_FULL_BOARD,   /* no empty cell, so the puzzle is its own solution */
    NEED_CHECKS,       /* a few cells, which take no retreat in any order */
    NEED_RETREAT,      /* a few cells, among which a guess fails */
    NEED_ANY_SOLUTION, /* one of several solutions */
    NEED_WHOLE_PUZZLE,
    NEED_NO_SOLUTION,
    NEED_RESET, /* several puzzles in one run, with nothing left over between them */
    NEED_SPEED, /* not counted in the score, unlike all the other cases, "of correctness" */
} CaseNeed;

typedef struct {
    const char *name;  /* for scripts */
    const char *title; /* this and `advice` are in English: pass them to _() */
    CaseNeed need;
    const char *puzzle;
    int focus; /* the unit whose check is tested, where a repeated digit is looked for first */

    /* For NEED_RESET. Such a case has no puzzles of its own. It borrows those of this many
     * consecutive cases, starting with the earlier case that has the same `puzzle`. */
    int run_length;

    /* For NEED_SPEED. */
    bool has_no_solution;
    const char *advice; /* what to learn next, if the solver is too slow for this case */
} GradeCase;

enum { CASE_COUNT = 63, SPEED_CASES = 6, MOST_CASE_PUZZLES = 12 };

/* In the order of the columns of --csv, so a new case goes at the end. */
extern const GradeCase GRADE_CASES[CASE_COUNT];

/* A program that prints nothing would pass where there is no solution, and one that copies its
 * input would pass on a full board. */
static inline bool case_says_little(const GradeCase *grade_case) {
    return grade_case->need == NEED_NO_SOLUTION || grade_case->need == NEED_FULL_BOARD;
}

/* NULL if there is no case of that name. */
const GradeCase *case_named(const char *name);

/* The first of the cases that a NEED_RESET case borrows. For another case, that case itself. */
const GradeCase *case_first_borrowed(const GradeCase *grade_case);

/* Gives the puzzles of the case's run, and returns how many there are. */
int case_puzzles(const GradeCase *grade_case, Grid puzzles[MOST_CASE_PUZZLES]);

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
    UnitBits repeats; /* the units where `boards.wrong` holds a digit twice */
    UnitBits clashes; /* the units where the trace places a digit that is there already */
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

/* Step 3: the diagnosis. docs/grading.md says what each cause stands for. */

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

/* Step 4: the report. Each function adds to `out`. */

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
