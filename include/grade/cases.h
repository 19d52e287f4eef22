/* The test cases: the puzzles that a solver is graded on. */
#ifndef DFSUDOKU_GRADE_CASES_H
#define DFSUDOKU_GRADE_CASES_H

#include "core/grid.h"

/* What a case asks of a solver. Up to NEED_WHOLE_PUZZLE, a case is one puzzle with a solution. */
typedef enum {
    NEED_FULL_BOARD,   /* no empty cell, so the puzzle is its own solution */
    NEED_CHECKS,       /* a few cells, which take no retreat in any order */
    NEED_RETREAT,      /* a few cells, among which a guess fails */
    NEED_ANY_SOLUTION, /* one of several solutions */
    NEED_WHOLE_PUZZLE,
    NEED_NO_SOLUTION,
    NEED_RESET, /* several puzzles in one run, with nothing left over between them */
    NEED_SPEED, /* these cases do not count in the score; all others are "of correctness" */
} CaseNeed;

typedef struct {
    const char *name;  /* for scripts */
    const char *title; /* this and `advice` are in English: pass them to _() */
    CaseNeed need;
    const char *puzzle;
    int focus; /* the unit whose check is tested, where a repeated digit is looked for first */

    /* For NEED_RESET. The run borrows the puzzles of this many consecutive cases, starting with the
     * case that has the same `puzzle`. */
    int run_length;

    /* For NEED_SPEED. */
    bool has_no_solution;
    const char *advice; /* what to learn next, if the solver is too slow for this case */
} GradeCase;

enum { CASE_COUNT = 63, SPEED_CASES = 6, MOST_CASE_PUZZLES = 12 };

/* In the order of the columns of --csv, so a new case goes at the end. */
extern const GradeCase GRADE_CASES[CASE_COUNT];

/* NULL if there is no case of that name. */
const GradeCase *case_named(const char *name);

/* The first of the cases that a NEED_RESET case borrows. For another case, that case itself. */
const GradeCase *case_first_borrowed(const GradeCase *grade_case);

/* Gives the puzzles of the case's run, and returns how many there are. */
int case_puzzles(const GradeCase *grade_case, Grid puzzles[MOST_CASE_PUZZLES]);

#endif
