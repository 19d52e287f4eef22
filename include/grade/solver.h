/* Somebody's solver, from what the user typed to a program whose way of reading is known. */
#ifndef DFSUDOKU_GRADE_SOLVER_H
#define DFSUDOKU_GRADE_SOLVER_H

#include "grade/convention.h"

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

/* Whether the solver was written for a task in which each puzzle has a solution. */
bool solver_is_promised_a_solution(const Solver *solver);

/* The name of the solver's convention, or "leetcode". */
const char *solver_input_name(const Solver *solver);

void solver_free(Solver *solver);

#endif
