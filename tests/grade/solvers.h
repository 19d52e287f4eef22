/* Grades a solver on the cases of correctness alone, which no test need wait for. */
#ifndef DFSUDOKU_TESTS_GRADE_SOLVERS_H
#define DFSUDOKU_TESTS_GRADE_SOLVERS_H

#include "grade/grade.h"

/* tests/grade/solvers/student.c, for the functions below and for a shell. */
#define STUDENT "BUILD/tests/grade/solvers/student "
#define STUDENT_IN_SHELL "\"$(dirname '" PROGRAM_PATH "')\"/tests/grade/solvers/student "

enum { MOST_SOLVER_WORDS = 16 };

typedef struct {
    Buffer text; /* holds the words */
    char *words[MOST_SOLVER_WORDS];
    Solver solver;
    Grading grading;
    Diagnosis diagnosis;
} GradedSolver;

/* In a command, "BUILD/" at the start is the folder of the built program. It is cut at spaces.
 * The first only finds out how the solver reads. */
void graded_prepare(GradedSolver *graded, const char *command);
void graded_run(GradedSolver *graded, const char *command);
void graded_free(GradedSolver *graded);

/* `causes` are their names in the order of the enum, with spaces between; "" if it must pass.
 * Returns the share of the cases that pass, in per cent. */
int assert_causes(const char *command, const char *causes);

#endif
