/* One run of a solver: its output gets the right verdict, and if it misbehaves, it is stopped and
 * nothing of it is left. */
#include "support/test.h"

#include "cli/shell.h"
#include "grade/solvers.h"

/* The case one-cell has a 0 in r2c2, where a 5 belongs. So `tr 0 5` solves it. */
static void assert_one_cell(const char *script, GradeVerdict verdict, const char *text) {
    CaseResult result = result_of_script(script, "one-cell", AMPLE_MS);
    assert_contains(result.text, text);
    assert_int_equal(result.verdict, verdict);
}

TEST(boards_are_found_among_other_text) {
    static const char *const scripts[] = {
        "tr 0 5 | sed 's/^/| /; s/$/ |/; 3a\\\n+---+'",
        "p=$(tr -d ' \\n'); echo \"$p -> $(echo $p | tr 0 5) solved\"",
        ("echo 'Like this: " CLASSIC_SOLUTION "'; tr 0 5; exit 7"),
        "tr '0 ' 5, | sed 's/^/[/; s/$/],/' | tr -d '\\n'",
        "tr 0 5; yes 'and so on' | head -5000",
        "yes thinking | head -5000; tr 0 5 | tr -d ' ' | nl -s ' | '",
        "printf '\\000\\377'; tr 0 5 | sed 's/$/\r/'",
        "tr 0 5 | sed 's/5/\033[31m5\033[0m/'",
        "tr 0 5 | sed 's/[1-9]/&.0 then/g'",
        "echo Solved; tr 0 5",
    };
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        assert_one_cell(scripts[i], GRADE_PASS, "gave a solution");
    }
}

TEST(digits_from_debugging_are_no_board) {
    assert_one_cell("for i in 1 2 3 4 5 6 7 8 9; do echo $i 1 2 3 1 2 3 1 2; done", GRADE_MISSING,
                    "printed no solution");
    assert_one_cell("yes 7 | head -81", GRADE_MISSING, "printed no solution");
}

TEST(each_way_to_fail_has_its_words) {
    assert_one_cell("true", GRADE_MISSING, "printed nothing");
    assert_one_cell("cat", GRADE_MISSING, "printed the puzzle, but no solution");
    assert_one_cell("echo none >&2; exit 1", GRADE_MISSING, "printed no solution, and said: none");
    assert_one_cell("tr 0 1", GRADE_WRONG, "1 is in row 2 twice, at r2c1 and r2c2");
    assert_one_cell("tr 0 5 | sed '1s/^6/8/'", GRADE_WRONG, "changed the given 6 in r1c1 to 8");
    assert_one_cell("echo place r2c2 1; tr 0 5", GRADE_ILLEGAL_MOVE, "line 1: ");
    assert_one_cell("tr 0 5; kill -SEGV $$", GRADE_CRASH, "crashed: ");
    assert_one_cell("sh -c 'kill -SEGV $$'; exit", GRADE_CRASH, "crashed: ");
    assert_one_cell("exit 3", GRADE_CRASH, "crashed with exit status 3");
}

TEST(an_exception_is_a_crash_and_an_exit_status_is_not) {
    const char *gives_up = "echo 'Error: no solution' >&2; exit 2";
    const char *throws = "printf 'Traceback (most recent call last):\\n  File x\\n"
                         "TypeError: \\033[2J\"\\377\\n' >&2; exit 1";
    assert_int_equal(result_of_script(gives_up, "no-solution", AMPLE_MS).verdict, GRADE_PASS);
    CaseResult result = result_of_script(throws, "no-solution", AMPLE_MS);
    assert_contains(result.text, "crashed: TypeError: ?[2J\"?");
}

TEST(a_program_that_hangs_or_floods_is_stopped) {
    CaseResult result = result_of_script("trap '' TERM; exec sleep 600 >&- 2>&-", "one-cell", 50);
    assert_string_equal(result.text, "did not end within 0.05 s");
    assert_one_cell("yes $(printf %0999d 0 | tr 0 x)", GRADE_TIMEOUT,
                    "was stopped after printing 16 MB");
}

/* The solver's processes inherit descriptor 9, so `cat` ends only when the last of them has. Were
 * one left, it would say so half a minute later. */
#define LINGER "sh -c \"sleep 30; echo left running >&9\""

/* The solver reads, and its form is named, so that it is graded and not refused. */
static void assert_leaves_nothing(const char *seconds, const char *script) {
    ShellResult result = shell("dfsudoku grade --format scenario --case one-cell --seconds %s "
                               "-- bash -c 'read count; %s' 9>&1 >&2 | cat",
                               seconds, script);
    assert_string_equal(result.out, "");
    assert_contains(result.err, "\nFAIL  one empty cell");
}

TEST(none_of_its_processes_is_left_running) {
    assert_leaves_nothing("60", LINGER " & (" LINGER " &)");
    assert_leaves_nothing("0.05", LINGER " & wait");
#if defined(__linux__) || defined(__FreeBSD__)
    /* Job control gives each a process group of its own. */
    assert_leaves_nothing("60", "set -m; (" LINGER " &); " LINGER " &");
#endif
}

TEST(nothing_is_left_when_it_stops_or_kills_its_parent) {
    assert_leaves_nothing("60", LINGER " & kill -STOP $PPID; wait");
    assert_leaves_nothing("60", LINGER " & kill -KILL $PPID; wait");
    assert_one_cell("kill -STOP $PPID; sleep 30", GRADE_CRASH,
                    "it stopped or killed its parent process");
}

TEST(nothing_is_left_when_the_grader_itself_is_ended) {
    static const char *const signals[] = {"TERM", "KILL"};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        ShellResult result =
            shell("cd $TMP; mkdir scratch; mkfifo started\n"
                  "{ TMPDIR=$TMP/scratch dfsudoku grade --seconds 60 --format file "
                  "-- sh -c '" LINGER " & ls scratch > started; wait' 9>&1 &\n"
                  "cut -c 1-8 started; kill -%s $!; } | cat; ls scratch",
                  signals[i]);
        assert_string_equal(result.out, "dfsudoku\n");
    }
}

/* Four descriptors are too few for the socket to the process that removes the folder. */
TEST(a_scratch_folder_that_cannot_be_watched_is_given_up) {
    ShellResult result = shell("cd $TMP; mkdir scratch; export TMPDIR=$TMP/scratch\n"
                               "echo unread | { (exec 3>&-; ulimit -n 4\n"
                               "exec dfsudoku grade --format file -- true); cat; }; ls scratch");
    assert_contains(result.err, "cannot grade 'true'");
    assert_string_equal(result.out, "unread\n");
}
