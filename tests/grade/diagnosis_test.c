/* Solvers with planted bugs get those bugs named and no others, and right solvers pass. */
#include "support/test.h"

#include "grade/solvers.h"

#define AWK(bugs) "awk -v bugs=" bugs " -f tests/grade/solvers/student.awk"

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
    assert_int_equal(assert_causes("cat", "no-answer"), 0);
}

TEST(both_bugs_of_a_pair_are_named) {
    assert_causes(STUDENT "no-row no-clear", "row-check clearing");
    assert_causes(STUDENT "box-origin fill-on-none", "box-check no-solution");
    assert_causes(AWK("no-column,no-box"), "column-check box-check");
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
