/* The way in which a solver reads is found by trying. */
#include "support/test.h"

#include "cli/shell.h"
#include "grade/solvers.h"

static void assert_reads(const char *command, const char *name, const char *blank, bool several) {
    GradedSolver graded;
    graded_prepare(&graded, command);
    assert_string_equal(solver_input_name(&graded.solver), name);
    assert_string_equal(graded.solver.convention.blank, blank);
    assert_int_equal(graded.solver.convention.reads_several, several);

    CaseResult result;
    const GradeCase *whole = case_named(several ? "two-puzzles" : "whole-1");
    assert_int_equal(grade_one(&graded.solver, whole, &result, NULL), 0);
    assert_int_equal(result.verdict, GRADE_PASS);
    graded_free(&graded);
}

TEST(each_form_on_standard_input_is_found) {
    assert_reads(STUDENT "strict spaced", "spaced", "0", false);
    assert_reads(STUDENT "strict spaced dots", "spaced", ".", false);
    assert_reads(STUDENT "strict spaced dashes", "spaced", "-", false);
    assert_reads(STUDENT "strict", "rows", "0", false);
    assert_reads(STUDENT "strict dots", "rows", ".", false);
    assert_reads(STUDENT "strict commas", "commas", "0", false);
    assert_reads(STUDENT "strict line", "line", "0", false);
    assert_reads(STUDENT "strict line until-eof", "line", "0", true);
}

TEST(so_is_that_of_each_judge) {
    assert_reads(STUDENT "strict count", "scenario", "0", true);
    assert_reads(STUDENT "strict count spaced", "count-spaced", "0", true);
    assert_reads(STUDENT "strict line dots until-end", "until-end", ".", true);
    assert_reads(STUDENT "strict spaced question until-eof", "question-marks", "?", true);
}

TEST(so_is_a_list_of_the_givens) {
    ShellResult result =
        shell("dfsudoku grade --format givens --case whole-1 -- sh -c \"awk '"
              "NR > 1 { cell[9 * \\$1 + \\$2] = \\$3 } "
              "END { for (i = 10; i <= 90; i++) print cell[i] + 0 }' | \\$0\" " STUDENT_IN_SHELL);
    assert_contains(result.err, "\npass  a whole puzzle");
}

TEST(questions_before_and_after_the_puzzle_are_answered) {
    assert_reads(STUDENT "strict spaced menu", "spaced", "0", false);
    assert_reads(STUDENT "strict spaced chatty pause", "spaced", "0", false);
}

TEST(a_solver_that_cannot_bear_a_last_newline_gets_none) {
    assert_contains(shell("dfsudoku grade --format spaced --case whole-1 -- sh -c "
                          "'cat > $1; test $(wc -l < $1) = 8 && $0 < $1' " STUDENT_IN_SHELL
                          "$TMP/in")
                        .err,
                    "\npass  a whole puzzle");
}

TEST(the_puzzle_may_go_into_arguments_or_a_file) {
    assert_reads(STUDENT "strict commas file", "file", "0", false);
    assert_contains(shell("dfsudoku grade --case whole-1 -- sh -c "
                          "'test $# = 9 && echo $* | $0' " STUDENT_IN_SHELL)
                        .err,
                    "It takes the rows as nine arguments");
    assert_contains(shell("dfsudoku grade --case whole-1 -- sh -c "
                          "'test $1$3 = x{}y && echo $2 | $0' " STUDENT_IN_SHELL "x{} {} y")
                        .err,
                    "\npass  a whole puzzle");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_on_standard_input_is_found),
        cmocka_unit_test(so_is_that_of_each_judge),
        cmocka_unit_test(so_is_a_list_of_the_givens),
        cmocka_unit_test(questions_before_and_after_the_puzzle_are_answered),
        cmocka_unit_test(a_solver_that_cannot_bear_a_last_newline_gets_none),
        cmocka_unit_test(the_puzzle_may_go_into_arguments_or_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
