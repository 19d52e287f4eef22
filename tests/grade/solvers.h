/* Grades a solver inside the test program. The cases of speed are left out, since they are slow. */
#ifndef DFSUDOKU_TESTS_GRADE_SOLVERS_H
#define DFSUDOKU_TESTS_GRADE_SOLVERS_H

#include <stdlib.h>

#include "grade/grade.h"
#include "support/test.h"

#ifdef SANITIZED
/* The grader forks twice for each run, and a fork is slow in a process with much memory. So ASan
 * holds back less freed memory than usual: still that of several runs. solvers.c sets this for the
 * test itself. The programs that a test starts get it here, since some tests link no solvers.c. */
#define SMALL_QUARANTINE "quarantine_size_mb=8"

BEFORE_MAIN(pass_on_small_quarantine) {
    setenv("ASAN_OPTIONS", SMALL_QUARANTINE, 0);
}
#endif

/* tests/grade/solvers/student.c, for the functions below and for a shell. */
#define STUDENT "BUILD/tests/grade/solvers/student "
#define STUDENT_IN_SHELL "\"$(dirname '" PROGRAM_PATH "')\"/tests/grade/solvers/student "

enum { MOST_SOLVER_WORDS = 16, AMPLE_MS = 20000 };

typedef struct {
    Buffer text; /* holds the words */
    char *words[MOST_SOLVER_WORDS];
    Solver solver;
    Grading grading;
    Diagnosis diagnosis;
} GradedSolver;

/* Builds the solver and finds out how it reads. The command is cut into words at its spaces, and
 * "BUILD/" at its start stands for the folder of the built program. */
void graded_prepare(GradedSolver *graded, const char *command);

/* The same, and then runs the cases and makes the diagnosis. */
void graded_run(GradedSolver *graded, const char *command);
void graded_free(GradedSolver *graded);

/* Grades the solver, and expects just these causes: their names in the order of BugCause, with
 * spaces between, or "" for a solver that must pass. Returns its mark, in per cent. */
int assert_causes(const char *command, const char *causes);

/* Runs one case on a shell script that reads rows of spaced digits. Nothing else is run. */
CaseResult result_of_script(const char *script, const char *case_name, int64_t limit_ms);

#endif
