/* What solve, count, check and convert print, and how wrong usage is met. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/shell.h"
#include "search/samples.h"

#define TWO "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
#define SECOND_SOLUTION                                                                            \
    "534678912672195348198342567859763421426851793713924856961537284287419635345286179"
#define DEAD_END "87463.251195247836263581479342718695758396142916.54783431865927629473518587129364"
#define CONFLICT "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define EMPTY "................................................................................."

TEST(every_kind_of_input_is_solved) {
    static const char *const commands[] = {
        "dfsudoku solve " CLASSIC,
        "dfsudoku solve wikipedia",
        "echo " CLASSIC " | dfsudoku solve",
        "echo " CLASSIC " | dfsudoku --threads=1 solve -",
        "cd $TMP; echo " CLASSIC " > inkala; dfsudoku solve inkala",
        "cd $TMP; echo " CLASSIC " > --all; dfsudoku solve -- --all",
        "dfsudoku solve \"$(dfsudoku convert wikipedia --format grid)\"",
        "dfsudoku solve \"$(dfsudoku convert wikipedia --format spaced | tr -d '\\n')\"",
        "dfsudoku solve $(echo " CLASSIC_SOLUTION " | sed s/^53/--/)",
        "dfsudoku solve 3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_prints(commands[i], CLASSIC_SOLUTION "\n", 0);
    }
}

TEST(of_several_solutions_the_smallest_is_printed) {
    ShellResult result = shell("dfsudoku solve " TWO);
    assert_string_equal(result.out, CLASSIC_SOLUTION "\n");
    assert_contains(result.err, "<argument>:1: the puzzle has several solutions");
    assert_int_equal(result.status, 0);
    assert_prints("dfsudoku solve --all " TWO, CLASSIC_SOLUTION "\n" SECOND_SOLUTION "\n", 0);
    assert_prints("dfsudoku solve --all --limit 1 " TWO, CLASSIC_SOLUTION "\n", 0);
    assert_prints("dfsudoku solve --all --strategy fast " TWO " | sort",
                  CLASSIC_SOLUTION "\n" SECOND_SOLUTION "\n", 0);
    assert_prints("dfsudoku solve --limit 5000 " EMPTY " > $TMP/all; LC_ALL=C sort -uc $TMP/all && "
                  "dfsudoku solve --limit 5000 --strategy plain " EMPTY " | cmp - $TMP/all",
                  "", 0);
}

TEST(the_judges_formats_are_exact) {
    assert_prints(
        "echo " TWO " | sed 's/\\./0/g; s/./& /g' | dfsudoku solve --all --format spaced | "
        "sed -n '1p;9,10p;13p;19p'",
        "5 3 4 6 7 8 9 1 2 \n3 4 5 2 8 6 1 7 9 \n5 3 4 6 7 8 9 1 2 \n8 5 9 7 6 3 4 2 1 \n", 0);
    assert_prints("printf '%s\\n' 3 000000000 817965430 652743190 175439820 308102950 294856370 "
                  "581697240 903504610 746321580 " DEAD_END " 1." CLASSIC
                  " | dfsudoku solve --format scenario",
                  "Scenario #1:\n439218765\n817965432\n652743198\n175439826\n368172954\n294856371\n"
                  "581697243\n923584617\n746321589\nScenario #2:\nnone\nScenario #3:\ninvalid\n",
                  2);
}

TEST(answers_line_up_with_the_input) {
    ShellResult result = shell("cd $TMP; printf '%%s\\n' " CONFLICT " 9" CLASSIC " " CLASSIC
                               " > list; dfsudoku solve list missing wikipedia");
    assert_string_equal(result.out, "none\ninvalid\n" CLASSIC_SOLUTION "\n" CLASSIC_SOLUTION "\n");
    assert_string_equal(result.err, "list:1: no solution: the givens at r1c1 and r1c2 conflict\n"
                                    "list:2: 82 cells, but a puzzle has 81\n"
                                    "missing: no such file or built-in puzzle\n");
    assert_int_equal(result.status, 2);
    assert_prints("dfsudoku solve " DEAD_END " wikipedia", "none\n" CLASSIC_SOLUTION "\n", 1);
}

/* CLASSIC with a 6 for the 7 in r1c5. The 6 in r4c5 clashes with it. */
#define MISTYPED "53..6....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
/* CLASSIC with a 1 added in r1c3, which clashes with nothing. */
#define ONE_TOO_MANY                                                                               \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

TEST(a_lone_puzzle_with_no_solution_gets_its_suspects) {
    static const struct {
        const char *command, *out;
        int status;
    } cases[] = {{"solve", "none\n", 1},
                 {"solve --all", "none\n", 1},
                 {"solve --marks", "none\n", 1},
                 {"count", "0\n", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *command = cases[i].command;
        ShellResult result = shell("echo " ONE_TOO_MANY " | dfsudoku %s", command);
        assert_string_equal(result.out, cases[i].out);
        assert_int_equal(result.status, cases[i].status);
        assert_contains(result.err, "<stdin>:1: Most likely the 1 in r1c3");
        assert_contains(
            shell("dfsudoku convert " MISTYPED " --format grid | dfsudoku %s", command).err,
            "Most likely the 6 in r1c5");
        assert_null(strstr(shell("dfsudoku %s " ONE_TOO_MANY " inkala", command).err, "r1c3"));
    }
}

TEST(a_run_of_boards_keeps_each_line_and_number) {
    ShellResult result = shell("dfsudoku convert --format rows wikipedia " TWO " " DEAD_END
                               " | dfsudoku solve --threads 1 --format scenario | tail -n 2");
    assert_string_equal(result.out, "Scenario #3:\nnone\n");
    assert_contains(result.err, "<stdin>:10: the puzzle has several solutions");
    assert_contains(result.err, "<stdin>:19: the puzzle has no solution");
}

TEST(count_says_where_it_stopped) {
    assert_prints("dfsudoku count " CONFLICT " " DEAD_END " wikipedia " TWO, "0\n0\n1\n2\n", 0);
    assert_prints("dfsudoku count --limit 2 wikipedia " TWO, "1\n2+\n", 0);
    assert_prints("dfsudoku count --limit 0 " TWO, "2\n", 0);
    assert_prints("dfsudoku count --limit 1000 " EMPTY, "1000+\n", 0);
}

TEST(check_gives_a_verdict) {
    assert_prints("dfsudoku check wikipedia", "unique\n", 0);
    assert_prints("dfsudoku check " TWO, "multiple\n", 1);
    assert_prints("dfsudoku check " DEAD_END " " CONFLICT, "none\nconflict r1c1 r1c2\n", 1);
}

TEST(check_judges_entries) {
    assert_prints("dfsudoku check wikipedia --entries " CLASSIC_SOLUTION, "solved\n", 0);
    assert_prints("dfsudoku check " TWO " --entries " SECOND_SOLUTION, "solved\n", 0);
    assert_prints("dfsudoku check wikipedia --entries $(echo " EMPTY " | sed s/.../..4/)", "ok\n",
                  0);
    assert_prints("dfsudoku check wikipedia --entries=$(echo " CLASSIC " | sed s/..../5316/)",
                  "wrong r1c3\n", 1);
    assert_prints("dfsudoku check wikipedia --entries " CONFLICT, "invalid\n", 2);
    assert_fails("dfsudoku check wikipedia --entries 1" CLASSIC, "82 cells");
}

#define MARKS_ONLY " tests/cli/marks-only.txt"
#define MARKS_SOLUTION                                                                             \
    "259486317347219685168753429935628174782941536614375892891562743573894261426137958"

TEST(candidates_count_only_with_marks) {
    assert_prints("dfsudoku solve --marks" MARKS_ONLY, MARKS_SOLUTION "\n", 0);
    assert_prints("dfsudoku solve --marks --all" MARKS_ONLY, MARKS_SOLUTION "\n", 0);
    assert_prints("dfsudoku count --marks" MARKS_ONLY, "1\n", 0);
    assert_prints("dfsudoku check --marks" MARKS_ONLY, "unique\n", 0);
    assert_prints("echo :0000:x:$(echo " CLASSIC " | sed s/53./53+1/)::: | dfsudoku solve --marks",
                  "none\n", 1);
    assert_fails("dfsudoku solve --marks --strategy mrv" MARKS_ONLY, "cannot go with");
    static const char *const commands[] = {"solve", "count --limit 2", "check"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_contains(shell("dfsudoku %s" MARKS_ONLY, commands[i]).err, "--marks keeps to them");
        assert_string_equal(
            shell("dfsudoku convert wikipedia --format marks | dfsudoku %s", commands[i]).err, "");
    }
}

TEST(convert_writes_every_format) {
    assert_prints(
        "for format in line grid rows spaced scenario csv marks; do "
        "dfsudoku convert wikipedia --format $format | sed -n 2p; done",
        "| 5 3 . | . 7 . | . . . |\n6..195...\n6 0 0 1 9 5 0 0 0 \n53..7....\n6,,,1,9,5,,,\n"
        "| 5    3     124    | 26    7    2468 | 1489   1249  248  |\n",
        0);
}

TEST(mistakes_get_a_suggestion) {
    assert_fails("dfsudoku slove wikipedia", "Did you mean 'solve'?");
    assert_fails("dfsudoku gen", "Did you mean 'generate'?");
    assert_fails("dfsudoku solve --fromat line", "Did you mean '--format'?");
    assert_fails("dfsudoku solve -all", "Did you mean '--all'?");
    assert_fails("dfsudoku solve --format gird", "Did you mean 'grid'?");
    assert_fails("dfsudoku solve inkla", "Did you mean 'inkala'?");
    assert_fails("dfsudoku count --json", "count has no option '--json'");
    assert_fails("dfsudoku count --limit", "--limit needs a value");
    assert_fails("dfsudoku count --limit -1", "whole number");
    assert_fails("dfsudoku count --limit 99999999999999999999", "at most");
    assert_fails("dfsudoku count --threads 0", "from 1 up");
    assert_fails("dfsudoku solve --all=yes", "takes no value");
    assert_fails("dfsudoku generate wikipedia", "takes no input");
    assert_fails("dfsudoku play wikipedia --level hard", "cannot go with an input");
}

TEST(bad_input_is_refused) {
    assert_fails("dfsudoku solve", "<stdin>: no puzzle found");
    assert_fails("dfsudoku solve tests", "tests: this is a directory");
    assert_fails("dfsudoku solve /dev/zero", "binary");
    assert_fails("dfsudoku solve " PROGRAM_PATH, "binary");
    assert_fails("yes | tr -d '\\n' | dfsudoku solve", "<stdin>:1: this line is longer");
    assert_fails("dfsudoku solve \"$(printf 'a\\033[2Jb')\"", "a?[2Jb: no such file");
}

TEST(without_a_terminal_it_points_to_solve) {
    assert_fails("dfsudoku", "dfsudoku solve");
    assert_fails("dfsudoku wikipedia", "play needs a terminal");
    assert_fails("dfsudoku watch", "watch needs a terminal");
    assert_fails("dfsudoku edit", "edit needs a terminal");
}

TEST(every_command_has_help_with_a_working_example) {
    ShellResult overview = shell("dfsudoku --help");
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        const CliCommand *command = CLI_COMMANDS[i];
        assert_contains(overview.out, command->summary);
        ShellResult result = shell("dfsudoku %s --help", command->name);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, command->example);
        result = shell("cd \"$TMP\" && dfsudoku %s", command->example);
        if (command->launch != NULL) {
            assert_contains(result.err, "needs a terminal");
        } else if (strcmp(command->name, "export") != 0) { /* which needs a game to print */
            assert_string_equal(result.err, "");
            assert_int_equal(result.status, 0);
        }
    }
    assert_prints("dfsudoku --version", "dfsudoku " DFSUDOKU_VERSION "\n", 0);
}

/* Long files and long counts */

static void write_line(FILE *file, Rng *rng) {
    int kind = rng_below(rng, 1000);
    Grid seed = grid_of(kind < 30 ? INKALA : kind < 500 ? SEVENTEEN : CLASSIC);
    Grid grid = kind < 10    ? scattered_grid(rng, 15 + kind)
                : kind > 700 ? sample_grid(rng, 30 + kind % 20)
                             : grid_shuffled(&seed, rng);
    if (kind % 10 == 0) {
        grid.cells[rng_below(rng, CELL_COUNT)] = 5; /* which may clash */
    }
    fprintf(file, "%.*s\n", kind >= 998 ? CELL_COUNT - 1 : CELL_COUNT, grid_to_line(&grid).text);
}

/* Files of a hundred lines are too short for the bulk search, so the loop answers those. */
TEST(a_long_file_gets_the_answers_of_its_parts) {
    char path[] = "/tmp/dfsudoku-bulk-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    assert_non_null(file);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 4000; i++) {
        write_line(file, &rng);
    }
    fclose(file);
    ShellResult result =
        shell("cd \"$TMP\" && mv %s all && split -l 100 all part- && "
              "for ask in solve 'count --limit 2' 'count --limit 20000'; do "
              "  dfsudoku $ask part-* >expected; echo \"status $?\" >>expected; "
              "  for threads in 1 3; do "
              "    { dfsudoku $ask --threads $threads all; echo \"status $?\"; } | cmp - expected; "
              "  done; "
              "  { cat all | dfsudoku $ask; echo \"status $?\"; } | cmp - expected; "
              "  grep -c '' expected; grep -m 1 invalid expected; "
              "done 2>/dev/null",
              path);
    assert_string_equal(result.out, "4001\ninvalid\n4001\ninvalid\n4001\ninvalid\n");
}

/* The empty grid would do too, but its first estimate takes seconds to come. */
#define SEVEN_GIVENS                                                                               \
    "5..6.............................................2.....6.5....4.................."

/* The unit depends on the speed of the machine. game_test.c checks the choice of units. */
TEST(a_count_that_would_take_hours_says_so) {
    ShellResult result =
        shell("cd \"$TMP\" && mkfifo said; "
              "dfsudoku count --limit 0 --threads 1 " SEVEN_GIVENS " 2>said & "
              "grep -m 1 'will take' said | sed -E 's/[0-9]+ (hours|days|years)/LONG/'; "
              "kill $!");
    assert_contains(result.out,
                    "e16 solutions, and counting will take about LONG; --limit stops it sooner");
}

TEST(rate_names_the_notes_that_it_ignores_and_can_keep_to_them) {
    ShellResult result = shell("dfsudoku rate" MARKS_ONLY);
    assert_string_equal(result.out, "multiple\n");
    assert_contains(result.err, "--marks");
    assert_contains(shell("dfsudoku rate --marks" MARKS_ONLY).out, " extreme ");
    assert_prints("dfsudoku rate --marks hard-1 expert-1 > \"$TMP/marks\"; "
                  "dfsudoku rate hard-1 expert-1 | cmp - \"$TMP/marks\"",
                  "", 0);
}
