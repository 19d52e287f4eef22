/* A student's solver, with any of the habits and bugs that its words name. student.c is built both
 * as a program, and without its main as a function for diagnosis_test.c. */
#ifndef DFSUDOKU_TESTS_GRADE_STUDENT_H
#define DFSUDOKU_TESTS_GRADE_STUDENT_H

#include <stdio.h>

typedef enum {
    STUDENT_SUCCEEDS, /* these two are the program's exit statuses */
    STUDENT_FAILS,
    STUDENT_CRASHES,
    STUDENT_HANGS,
} StudentEnding;

/* A NULL ends the words. */
StudentEnding student_run(const char *const *habits_and_bugs, FILE *in, FILE *out);

#endif
