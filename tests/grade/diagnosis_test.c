/* Solvers with planted bugs get those bugs named and no others, and right solvers pass. */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>

#include "grade/process/process.h"
#include "grade/solvers.h"
#include "grade/solvers/student.h"
#include "support/comparison.h"

/* These tests take thousands of runs, and starting a process is most of the cost of a run. So the
 * linker takes this function in place of the real one, and each run is a call of the student. The
 * other tests of `grade` start real processes. */
ProcessEnd process_run(const ProcessPlan *plan) {
    const char *words[MOST_SOLVER_WORDS + 1] = {words_next(plan->command, NULL)};
    for (int i = 0; words[i] != NULL && i + 1 < MOST_SOLVER_WORDS; i++) {
        words[i + 1] = words_next(plan->command, words[i]);
    }
    SCOPED Buffer input = {0};
    buffer_add(&input, plan->input);
    char *printed = NULL;
    size_t printed_size = 0;
    FILE *in = fmemopen(input.bytes, input.size, "r");
    FILE *out = open_memstream(&printed, &printed_size);
    assert_true(in != NULL && out != NULL);

    StudentEnding how = student_run(&words[1], in, out);
    assert_int_not_equal(how, STUDENT_HANGS);
    ProcessEnd ending = {.kind = how == STUDENT_CRASHES ? END_SIGNALLED : END_EXITED,
                         .code = how == STUDENT_CRASHES ? SIGABRT : (int)how,
                         .read_some = true,
                         .read_all = getc(in) == EOF};
    fclose(in);
    fclose(out);
    plan->take(plan->context, STREAM_OUTPUT, printed, printed_size);
    free(printed);
    return ending;
}

TEST(right_solvers_pass_whatever_their_habits) {
    assert_causes(STUDENT "mixed backwards prompts", "");
    assert_causes(STUDENT "fewest chatty all", "");
    assert_causes(STUDENT "trace-only prompts down", "");
    assert_causes(STUDENT "print-anyway chatty by-columns until-eof", "");
}

TEST(a_faulty_check_is_named_in_any_order_of_cells_and_digits) {
    assert_causes(STUDENT "row-late mixed", "row-check");
    assert_causes(STUDENT "row-short down backwards", "row-check");
    assert_causes(STUDENT "column-late fewest trace", "column-check");
    assert_causes(STUDENT "box-large by-columns chatty", "box-check");
    assert_causes(STUDENT "swapped", "swapped-indices");
    assert_causes(STUDENT "transposed no-retreat", "swapped-indices"); /* one hides the other */
    assert_causes(STUDENT "or", "joined-checks");
    assert_causes(STUDENT "and-in-one-loop down", "joined-checks");
}

TEST(a_fault_outside_the_checks_is_named) {
    assert_causes(STUDENT "no-nine", "digit-range");
    assert_causes(STUDENT "to-ten", "digit-range");
    assert_causes(STUDENT "no-last-cell", "skipped-cells");
    assert_causes(STUDENT "fewest no-guess", "guessing");
    assert_causes(STUDENT "crash-on-none", "no-solution");
    assert_causes(STUDENT "trace from-zero", "trace");
}

TEST(a_solver_that_solves_no_real_puzzle_gets_under_half_marks) {
    assert_in_range(assert_causes(STUDENT "never-clear", "clearing"), 1, 49);
    assert_in_range(assert_causes(STUDENT "never-clear down backwards", "clearing"), 1, 49);
    assert_in_range(assert_causes(STUDENT "no-retreat", "clearing"), 1, 49);
    assert_in_range(assert_causes(STUDENT "no-return-false", "return-false"), 1, 49);
    assert_in_range(assert_causes(STUDENT "own-cell", "own-cell"), 0, 2);
    assert_int_equal(assert_causes(STUDENT "only-copies", "no-answer"), 0);
}

TEST(both_bugs_of_a_pair_are_named) {
    assert_causes(STUDENT "no-row no-clear", "row-check clearing");
    assert_causes(STUDENT "box-origin fill-on-none", "box-check no-solution");
    assert_causes(STUDENT "strict count no-column no-box down chatty", "column-check box-check");
}

TEST(a_solver_that_is_wrong_everywhere_fits_no_bug_by_chance) {
    GradedSolver graded;
    graded_run(&graded, STUDENT "inverted");
    assert_true(graded.diagnosis.is_unexplained);
    graded_free(&graded);
}

TEST(a_solver_of_several_puzzles_is_given_several) {
    assert_causes(STUDENT "strict count no-reset", "reset");
    assert_causes(STUDENT "strict spaced until-eof no-reset", "reset");
    assert_causes(STUDENT "strict count exit-early", "ending");
    assert_causes(STUDENT "strict count one-short", "ending");
    assert_causes(STUDENT "strict ignored-number", "");
}

TEST(a_solver_for_a_judge_is_not_asked_what_the_judge_never_asks) {
    assert_causes(STUDENT "strict count crash-on-none", "");
}

static void write_gradings(Comparison *comparison) {
    static const char *const commands[] = {STUDENT "only-copies", STUDENT "box-right no-clear",
                                           STUDENT "trace-only no-clear"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        GradedSolver graded;
        graded_run(&graded, commands[i]);
        for (int k = 0; k < CASE_COUNT; k++) {
            compare_text(comparison, graded.grading.results[k].text, RESULT_TEXT_SIZE);
        }
        compare_text(comparison, buffer_text(&graded.diagnosis.advice), 0);
        graded_free(&graded);
    }
}

TEST(the_verdicts_and_the_advice_are_translated) {
    compare_languages(write_gradings, "dfsudoku trace solved exhausted");
}
