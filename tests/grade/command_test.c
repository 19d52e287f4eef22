/* `dfsudoku grade` as a user runs it: its reports, and what it says when it cannot grade. */
#include "support/test.h"

#include <string.h>

#include "cli/shell.h"
#include "core/columns.h"
#include "grade/solvers.h"

#define GRADE "dfsudoku grade --seconds 60 "

TEST(a_right_solver_passes_and_climbs_every_case_of_speed) {
    ShellResult result = shell(GRADE "-- dfsudoku solve {}");
    assert_int_equal(result.status, 0);
    assert_true(text_starts_with(result.out, "It takes a line of 81 cells as an argument, with . "
                                             "for an empty cell.\n\nIt is right in every case.\n"));
    assert_contains(result.out,
                    "\n55 of 55 cases pass. Of the 6 cases of speed, it gets through 6.");
}

TEST(a_case_of_speed_fails_no_solver) {
    ShellResult result = shell(GRADE "--json -- sh -c 'test $1 = " INKALA " && kill -ABRT $$; "
                                     "echo $1 | $0' " STUDENT_IN_SHELL "{}");
    assert_int_equal(result.status, 0);
    assert_contains(result.out,
                    "\"speed-hard\", \"puzzle\": \"" INKALA "\", \"verdict\": \"crash\"");
    assert_contains(result.out, "\n{\"passed\": 55, \"cases\": 55, \"causes\": [], \"speed\": 1, "
                                "\"input\": \"argument\", ");
}

TEST(format_chooses_the_form) {
    assert_prints("for form in spaced line scenario; do\n" GRADE
                  "--format $form --case one-cell -- " STUDENT_IN_SHELL "2>&1 |\n"
                  "sed -n '4,5s/^\\(.\\{1,18\\}\\).*/\\1/p'; done",
                  "6 4 2 3 5 9 1 8 7\n1 0 8 4 7 6 2 9 3\n"
                  "6423591871.8476293\n"
                  "1\n642359187\n",
                  0);
}

static void assert_fits_a_screen(const char *report) {
    assert_in_range(text_line_count(report, 80), 1, 23);
}

TEST(the_report_leads_with_the_advice_and_its_command_shows_the_failure) {
    ShellResult result =
        shell("cd $TMP; cp " STUDENT_IN_SHELL "'my solver'\n" GRADE
              "-- './my solver' no-box no-clear > report; echo $? >&2; cat report\n"
              "eval \"$(sed -n 's/^To see it://p' report)\" 2>&1 | tail -n 1 >&2");
    assert_contains(result.out, "for an empty cell.\n\nA digit can repeat in every box");
    assert_contains(result.out, "does it clear the cell when it goes back");
    assert_contains(result.out, "\n  FAIL  needs the check of box 1 ");
    assert_null(strstr(result.out, "one empty cell"));
    assert_fits_a_screen(result.out);
    assert_true(text_starts_with(result.err, "1\nFAIL  needs the check of box 1 "));
}

TEST(a_bug_that_is_not_known_gets_its_smallest_case_and_no_guess) {
    ShellResult result =
        shell("cd $TMP; cp " STUDENT_IN_SHELL "mine; " GRADE "-- ./mine last-is-first");
    assert_contains(result.out, "\n\nNo known bug fits these results.\n  Its smallest failure: ");
    assert_contains(result.out, "\n  . 5 3  1 2 6  4 9 .         7 5 3  1 2 6  4 9 8\n");
    assert_null(strchr(result.out, '?'));
    assert_fits_a_screen(result.out);
}

/* The printed command is run, to see that the line which the report names is the illegal one. */
TEST(the_first_illegal_move_can_be_found_again) {
    ShellResult result =
        shell("cd $TMP; " GRADE "-- " STUDENT_IN_SHELL "chatty trace no-row no-clear > report\n"
              "cat report; eval \"$(grep '> trace.txt' report)\"\n"
              "sed -n $(sed -n '/FAIL/{s/.* line \\([0-9]*\\):.*/\\1/p;q;}' report)p "
              "trace.txt");
    assert_contains(result.out, "It puts 2 in r1c2, but row 1 already has one at r1c7.\n");
    assert_contains(result.out, " --trace trace.txt\n");
    assert_contains(result.out, " cases pass.\nplace r1c2 2\n");
}

TEST(a_solver_that_reads_the_named_form_is_graded_whatever_it_prints) {
    ShellResult result = shell(GRADE "--format size-spaced --case one-cell -- sh -c 'read size'");
    assert_contains(result.err, "\nFAIL  one empty cell  printed nothing\n");
    assert_int_equal(result.status, 1);
}

TEST(csv_has_one_row_that_no_spreadsheet_will_run) {
    ShellResult result = shell("cd $TMP; cp " STUDENT_IN_SHELL "=mine; PATH=.:$PATH " GRADE
                               "--csv -- =mine no-clear 'a,\"b\"\n'");
    assert_int_equal(result.status, 1);
    assert_true(text_starts_with(result.out, "command,passed,cases,causes,speed,advice,one-cell,"));
    const char *row = strchr(result.out, '\n') + 1;
    assert_true(text_starts_with(row, "\"'=mine no-clear 'a,\"\"b\"\"?'\","));
    assert_contains(row, ",55,clearing,0,\"It goes wrong");
    assert_contains(row, ",,spaced\n");
}

TEST(what_cannot_be_graded_gets_the_reason_and_no_score) {
    assert_fails(GRADE "--json --format rows -- sh -c 'echo Usage: mine SIZE'",
                 "\n  Usage: mine SIZE\n");
    assert_fails(GRADE "-- sh -c 'echo " CLASSIC_SOLUTION "'",
                 "It prints the same board whatever it is given");
    assert_fails(GRADE "-- sh -c 'read row; echo No solution'", "or it solves nothing.");
    assert_fails(GRADE "--format rows -- sh -c 'cat; echo EOFError >&2; exit 1'",
                 "and then asks for more input");
    ShellResult result = shell(GRADE "--csv -- true");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "It reads nothing from standard input");
    assert_contains(result.out, "\n\"true\",,,,,\"It reads nothing");
}

TEST(wrong_usage_is_explained) {
    assert_fails("dfsudoku grade", "needs a source file or a command");
    assert_fails("dfsudoku grade missing.c", "The file cannot be read");
    assert_fails("dfsudoku grade -- ./no-such-program", "cannot start './no-such-program'");
    assert_fails("dfsudoku grade -- Makefile", "write './Makefile'");
    assert_fails("dfsudoku grade -- ./Makefile", "Compile it first");
    assert_fails("dfsudoku grade -- 'awk -f mine'", "leave out the quotes");
    assert_fails("dfsudoku grade awk -f mine", "put '--' before");
    assert_fails("dfsudoku grade --format grid -- true", "It takes spaced, rows, scenario, ");
    assert_fails("dfsudoku grade --seconds 0 -- true", "from 0.001");
    assert_fails("dfsudoku grade --case none -- true", "there is no case 'none'");
    assert_fails("dfsudoku grade --json --csv -- true", "only one of");
}
