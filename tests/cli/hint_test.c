/* The hint, explain, rate and generate commands, through the real program. */
#include "support/test.h"

#include <string.h>

#include "cli/shell.h"

#define NO_SOLUTION                                                                                \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define TWO_SOLUTIONS                                                                              \
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"

TEST(hint_prints_a_step_as_text_or_json) {
    assert_prints("dfsudoku hint wikipedia",
                  "Hidden single (1.2) r1c6=8: r1c6 is 8. It is the only place for 8 in box 2. The "
                  "8 in r3c3 blocks row 3. The 8 in r5c4 blocks column 4.\n",
                  0);
    assert_contains(shell("dfsudoku hint wikipedia --json").out,
                    "{\"technique\": \"hidden-single\", \"rating\": 1.2, \"place\": [[1, 6, 8]], "
                    "\"eliminate\": [], \"text\": \"r1c6 is 8. It is");
}

#define XY_CHAIN "697284351..3197846418365972....3..6.8.947.135.3..1..2.942751683385649217...823594"
#define XY_CHAIN_EUREKA "(7=4)r4c7 - (4=1)r4c3 - (1=6)r9c3 - (6=7)r9c2 => r4c2<>7"

TEST(steps_come_in_the_forums_notation) {
    assert_prints("dfsudoku hint " XY_CHAIN " --technique xy-chain --notation eureka",
                  "XY-Chain (7.2): " XY_CHAIN_EUREKA "\n", 0);
    assert_contains(shell("dfsudoku hint " XY_CHAIN " --technique xy-chain --json").out,
                    "\"eureka\": \"" XY_CHAIN_EUREKA "\", \"puzzle\": 1}");
    assert_prints("dfsudoku explain wikipedia --notation eureka | sed -n 1p",
                  "1. Hidden single (1.2): (8)b2 => r1c6=8\n", 0);
    assert_contains(shell("dfsudoku hint hard-1 --technique pointing --json").out,
                    "\"eureka\": \"(2)b1\\\\c3 =>");
    assert_contains(shell("dfsudoku hint wikipedia --notation eureka --entries " NO_SOLUTION).out,
                    "The 1 in r1c3 is wrong.");
}

TEST(hint_points_out_a_mistake_in_the_entries) {
    ShellResult result = shell("dfsudoku hint wikipedia --json --entries " NO_SOLUTION);
    assert_contains(result.out, "\"technique\": \"mistake\"");
    assert_contains(result.out, "\"erase\": [[1, 3, 1]]");
    assert_int_equal(result.status, 0);
}

TEST(hint_reads_candidates) {
    const char *inkala = INKALA;
    assert_contains(shell("echo :0003:1:%s:212 412 612::112: | dfsudoku hint", inkala).out,
                    "Naked single (2.3) r1c2=1");
    assert_contains(shell("echo :0003:1:%s:112::: | dfsudoku hint", inkala).out, "A lost note");
    assert_contains(
        shell("dfsudoku convert inkala --format marks | sed '2s/1246/246 /' | dfsudoku hint").out,
        "A lost note");
}

TEST(list_gives_every_step_once) {
    assert_prints("dfsudoku hint wikipedia --list --technique naked-single | cut -d: -f1",
                  "Naked single (2.3) r5c5=5\nNaked single (2.3) r7c6=7\n"
                  "Naked single (2.3) r7c9=4\nNaked single (2.3) r8c8=3\n",
                  0);
    assert_prints("dfsudoku hint wikipedia --list | cut -d: -f1 | sort | uniq -d", "", 0);
    assert_prints("dfsudoku hint inkala --list | cut -d' ' -f1", "Search\n", 0);
    assert_prints("dfsudoku hint wikipedia --technique search --json", "", 0);
    assert_prints("dfsudoku hint wikipedia --technique bug",
                  "That technique does not apply to this position.\n", 0);
}

TEST(explain_goes_to_the_solution) {
    assert_prints("dfsudoku explain inkala --json | grep -c '\"place\": \\[\\['", "60\n", 0);
    assert_prints("dfsudoku explain " CLASSIC_SOLUTION " | cut -d: -f1", "Solved\n", 0);
}

TEST(the_hardest_rated_step_is_the_rating) {
    for (int number = 1; number <= 5; number++) {
        ShellResult steps = shell("dfsudoku explain expert-%d --rated --json | cut -d' ' -f4 | tr "
                                  "-d , | sort -n | tail -1",
                                  number);
        assert_string_equal(steps.out,
                            shell("dfsudoku rate expert-%d | cut -d' ' -f1", number).out);
    }
}

TEST(puzzles_without_one_solution_keep_their_place) {
    assert_prints("dfsudoku rate " NO_SOLUTION " wikipedia " TWO_SOLUTIONS,
                  "none\n1.2 easy hidden-single\nmultiple\n", 1);
    assert_prints("dfsudoku hint " NO_SOLUTION, "none\n", 1);
    assert_prints("dfsudoku explain " NO_SOLUTION, "none\n", 1);
    ShellResult result = shell("dfsudoku explain " TWO_SOLUTIONS);
    assert_contains(result.out, "1. Free choice r4c6=1: r4c6 is a free choice: with 1 or 3 there");
    assert_contains(result.err, "several solutions");
    assert_prints("printf '%s\\n' " CLASSIC "1 " NO_SOLUTION
                  " | dfsudoku hint --json | cut -d, -f1",
                  "{\"technique\": \"invalid\"\n{\"technique\": \"none\"\n", 0);
}

TEST(a_lone_puzzle_with_no_solution_has_its_suspects_named_for_people_only) {
    static const char *const commands[] = {"hint", "explain", "check"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        ShellResult result = shell(
            "dfsudoku %s "
            "53467891267219534819834256781..6...34..8.3..17...2...6.6....28....419..5....8..79",
            commands[i]);
        assert_string_equal(result.out, "none\n");
        assert_contains(result.err, "Most likely the 1 in r4c2 is wrong.");
        assert_int_equal(result.status, 1);
    }
}

#define STUCK "2974.1.36..126..7.8653791426.2.....81..6.2..7....4.621.....6.1.9.8..4.63716593284"

TEST(explain_answers_for_one_cell) {
    assert_prints("dfsudoku explain wikipedia --cell R1C6 | cut -d: -f1",
                  "1. Hidden single (1.2) r1c6=8\n", 0);
    assert_contains(shell("dfsudoku explain hard-1 --cell r1c1 --json | tail -1").out,
                    "\"place\": [[1, 1, ");
    assert_contains(shell("dfsudoku explain wikipedia --cell r1c6 --digit 2").out,
                    "r1c6 cannot be 2, because r1c6 is 8.");
    assert_prints("dfsudoku explain wikipedia --cell r1c3 --digit 5",
                  "1. Ruled out: r1c3 cannot be 5. The same digit is already in row 1, in r1c1.\n",
                  0);
    assert_contains(shell("dfsudoku explain wikipedia --cell r1c1").out,
                    "The 5 in r1c1 is a given.");
    assert_prints("dfsudoku explain " NO_SOLUTION " --cell r1c4", "none\n", 1);
    assert_fails("dfsudoku explain wikipedia --digit 5", "--digit needs --cell");
    assert_fails("dfsudoku explain wikipedia --cell r0c3", "as in r5c8");
    assert_fails("dfsudoku explain wikipedia --cell r1c3 --digit 10", "--digit");
    assert_fails("dfsudoku explain wikipedia --cell r1c3 --rated", "--rated cannot go with --cell");
}

TEST(a_summary_does_all_that_the_steps_do_in_fewer_lines) {
    const char *outcomes = "| cut -d: -f1 | grep -oE 'r.c.(=|<>)[0-9]+'";
    assert_string_equal(shell("dfsudoku explain expert-1 --summary %s", outcomes).out,
                        shell("dfsudoku explain expert-1 %s", outcomes).out);
    assert_prints("dfsudoku explain wikipedia --summary | cut -d' ' -f1-3",
                  "1-51. Singles r1c6=8\n", 0);
    assert_prints("dfsudoku explain wikipedia --summary --json | cut -d, -f1",
                  "{\"technique\": \"singles\"\n", 0);
}

TEST(a_list_has_the_steps_that_give_a_digit_first_and_each_technique_together) {
    const char *list = "dfsudoku hint --list --json " STUCK;
    assert_contains(shell("%s | sed -n 1p", list).out, "\"gives_digit\": true");
    assert_contains(shell("%s | tail -1", list).out, "\"gives_digit\": false");
    assert_string_equal(shell("%s | cut -d, -f1 | uniq | sort | uniq -d", list).out, "");
}

TEST(snyder_notes_get_a_step_and_no_reproach) {
    ShellResult result = shell("dfsudoku hint --json tests/cli/snyder-notes.txt");
    assert_null(strstr(result.out, "lost-mark"));
    assert_contains(result.out, "\"place\": [");
    assert_int_equal(result.status, 0);
}

TEST(generate_does_not_depend_on_threads) {
    const char *command = "dfsudoku generate --level hard --count 12 --seed 5";
    assert_string_equal(shell("%s --threads 1", command).out, shell("%s --threads 4", command).out);
    assert_string_equal(shell("%s | sort -u | dfsudoku rate | grep -c hard", command).out, "12\n");
    assert_prints("(dfsudoku generate; dfsudoku generate) | sort -u | grep -c .", "2\n", 0);
    assert_fails("dfsudoku generate --level easy --technique x-wing", "no easy puzzle has x-wing");
}
