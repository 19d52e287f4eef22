#include "grade/solvers.h"

#include <string.h>

#ifdef SANITIZED
const char *__asan_default_options(void) {
    return SMALL_QUARANTINE;
}
#endif

void graded_prepare(GradedSolver *graded, const char *command) {
    *graded = (GradedSolver){.solver = {.words = graded->words, .limit_ms = AMPLE_MS}};
    if (text_starts_with(command, "BUILD/")) {
        buffer_write(&graded->text, PROGRAM_PATH, strlen(PROGRAM_PATH) - strlen("/dfsudoku"));
        command += strlen("BUILD");
    }
    size_t folder_length = graded->text.size; /* which may hold spaces */
    buffer_add(&graded->text, command);
    for (char *word = strtok(graded->text.bytes + folder_length, " "); word != NULL;
         word = strtok(NULL, " ")) {
        graded->words[graded->solver.word_count++] = word;
    }
    graded->words[0] = graded->text.bytes;
    SCOPED Buffer why = {0};
    if (!solver_prepare(&graded->solver, &why)) {
        fail_msg("%s: %s", command, buffer_text(&why));
    }
}

void graded_run(GradedSolver *graded, const char *command) {
    graded_prepare(graded, command);
    for (int i = 0; i < CASE_COUNT; i++) {
        if (GRADE_CASES[i].need != NEED_SPEED && case_is_asked(&GRADE_CASES[i], &graded->solver)) {
            assert_non_null(grade_next(&graded->grading, &graded->solver));
        }
    }
    graded->diagnosis = diagnose(&graded->grading, &graded->solver);
}

void graded_free(GradedSolver *graded) {
    buffer_free(&graded->diagnosis.advice);
    solver_free(&graded->solver);
    buffer_free(&graded->text);
}

int assert_causes(const char *command, const char *causes) {
    GradedSolver graded;
    graded_run(&graded, command);
    SCOPED Buffer found = {0};
    diagnosis_add_causes(&found, &graded.diagnosis, "", " ");
    int mark = 100 * graded.grading.passed / graded.grading.cases;
    graded_free(&graded);
    if (strcmp(buffer_text(&found), causes) != 0 || (mark == 100) != (*causes == '\0')) {
        fail_msg("%s passes %d%%, with \"%s\" for \"%s\"", command, mark, buffer_text(&found),
                 causes);
    }
    return mark;
}

CaseResult result_of_script(const char *script, const char *case_name, int64_t limit_ms) {
    Solver solver = {.limit_ms = limit_ms,
                     .convention = {.form = input_form("spaced"), .blank = "0"}};
    buffer_print(&solver.command, "sh%c-c%c%s%c", '\0', '\0', script, '\0');
    CaseResult result;
    assert_int_equal(grade_one(&solver, case_named(case_name), &result, NULL), 0);
    solver_free(&solver);
    return result;
}
