/* The commands trace and compare. A trace must equal that of a plain recursive solver. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"

#define FIRST_RETREATS                                                                             \
    "530670910670195340198340060859061023426853791713924856961537284287419635345286179"
#define NO_SOLUTION                                                                                \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

typedef struct {
    Grid board;
    bool fewest_first, rejects;
    FILE *trace;
} Student;

static bool fits(const Grid *board, int cell, int digit) {
    for (int other = 0; other < CELL_COUNT; other++) {
        if (board->cells[other] == digit && shared_unit(cell, other) >= 0) {
            return false;
        }
    }
    return true;
}

static int choose(const Student *student) {
    int best = NO_CELL;
    int fewest = SIDE + 1;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int count = 0;
        for (int digit = 1;
             student->fewest_first && student->board.cells[cell] == 0 && digit <= SIDE; digit++) {
            count += fits(&student->board, cell, digit);
        }
        if (student->board.cells[cell] == 0 && count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

static bool backtrack(Student *student) {
    int cell = choose(student);
    for (int digit = 1; cell != NO_CELL && digit <= SIDE; digit++) {
        if (!fits(&student->board, cell, digit)) {
            if (student->rejects) {
                fprintf(student->trace, "reject %s %d\n", cell_name(cell).text, digit);
            }
            continue;
        }
        fprintf(student->trace, "place %s %d\n", cell_name(cell).text, digit);
        student->board.cells[cell] = (uint8_t)digit;
        if (backtrack(student)) {
            return true;
        }
        student->board.cells[cell] = 0;
        fprintf(student->trace, "retreat %s %d\n", cell_name(cell).text, digit);
    }
    return cell == NO_CELL;
}

static void assert_same_trace(const Grid *puzzle, bool fewest_first, bool rejects) {
    char path[] = "/tmp/dfsudoku-trace-XXXXXX";
    Student student = {*puzzle, fewest_first, rejects, fdopen(mkstemp(path), "w")};
    assert_non_null(student.trace);
    bool solved = backtrack(&student);
    fprintf(student.trace, "%s\nstatus %d\n", solved ? "solved" : "exhausted", !solved);
    fclose(student.trace);
    ShellResult result =
        shell("{ dfsudoku trace %s %s %s; echo status $?; } | diff - %s", grid_to_line(puzzle).text,
              fewest_first ? "--strategy mrv" : "", rejects ? "--rejects" : "", path);
    remove(path);
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 0);
}

TEST(traces_equal_those_of_a_recursive_solver) {
    static const char *const puzzles[] = {CLASSIC, FIRST_RETREATS, NO_SOLUTION, CLASSIC_SOLUTION};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 2 * COUNT_OF(puzzles); i++) {
        Grid puzzle = grid_of(puzzles[i / 2]);
        puzzle = i % 2 == 0 ? puzzle : grid_shuffled(&puzzle, &rng);
        assert_same_trace(&puzzle, false, i % 2 == 0);
        assert_same_trace(&puzzle, true, false);
    }
}

/* A retreat takes back its guess and all that was forced after it. */
static Grid replay(Grid board, char *trace) {
    Grid stack[CELL_COUNT];
    int depth = 0;
    for (char *line = strtok(trace, "\n"); strcmp(line, "solved") != 0; line = strtok(NULL, "\n")) {
        const char *move = strchr(line, ' ');
        int cell = cell_at(move[2] - '1', move[4] - '1');
        int digit = move[6] - '0';
        if (strncmp(line, "retreat", 7) == 0) {
            assert_int_equal(board.cells[cell], digit);
            assert_true(depth > 0);
            board = depth > 0 ? stack[--depth] : board;
            continue;
        }
        if (strncmp(line, "place", 5) == 0) {
            stack[depth++] = board;
        }
        assert_int_equal(board.cells[cell], 0);
        board.cells[cell] = (uint8_t)digit;
    }
    return board;
}

TEST(traces_with_propagation_replay_to_the_solution) {
    static const char *const strategies[] = {"propagate", "fast"};
    Grid puzzle = grid_of(INKALA);
    Grid solution = grid_of(
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452");
    for (int i = 0; i < COUNT_OF(strategies); i++) {
        ShellResult result = shell("dfsudoku trace inkala --strategy %s", strategies[i]);
        assert_contains(result.out, "\nretreat ");
        assert_contains(result.out, "\nsolved\n");
        Grid board = replay(puzzle, result.out);
        assert_memory_equal(&board, &solution, sizeof board);
    }
}

/* How many nodes it prints, and how many placements they stand for. */
#define COUNT_NODES                                                                                \
    " | tr -d , | awk -F '\\\\\\\\n| more' '/label=/ { n++; sum += 1 + $2 } /->/ { edges++ } "     \
    "END { print n, sum - 1, edges + 0 }'"

TEST(the_dot_tree_has_the_root_and_a_node_for_each_placement) {
    assert_prints("dfsudoku trace lesson-2 --dot" COUNT_NODES, "16 15 15\n", 0);
    assert_prints("dfsudoku trace wikipedia --dot --limit 0" COUNT_NODES, "4209 4208 4208\n", 0);
    assert_prints("dfsudoku trace inkala --dot --strategy fast" COUNT_NODES, "27 26 26\n", 0);
    assert_prints("dfsudoku trace " CLASSIC_SOLUTION " --dot" COUNT_NODES, "1 0 0\n", 0);
    ShellResult result = shell("dfsudoku trace lesson-2 --dot");
    assert_contains(result.out, "    n0 -> n2;\n    n2 [label=\"r1c3=2\"];\n    n2 -> n10;\n");
    assert_contains(result.out, "    n0 -> n24 [penwidth=2];\n");
    assert_int_equal(shell("dfsudoku trace lesson-9 --dot").status, 1);
    assert_fails("dfsudoku trace wikipedia --limit 5", "needs --dot");
    assert_fails("dfsudoku trace wikipedia --dot --rejects", "cannot go with --dot");
}

TEST(past_its_limit_the_dot_tree_folds_subtrees_to_their_size) {
    static const int limits[] = {1, 2, 10, 60, 100, 500, 4208};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        ShellResult result =
            shell("dfsudoku trace wikipedia --dot --limit %d" COUNT_NODES, limits[i]);
        char *rest = NULL;
        long nodes = strtol(result.out, &rest, 10);
        assert_in_range(nodes, limits[i] / 2, limits[i]);
        assert_int_equal(strtol(rest, &rest, 10), 4208);
        assert_int_equal(strtol(rest, NULL, 10), nodes - 1);
    }
    assert_prints("dfsudoku trace wikipedia --dot | grep -c label=", "499\n", 0);
    /* The path to the solution, with its 51 guesses, is never folded while it fits. */
    assert_prints("dfsudoku trace wikipedia --dot --limit 70 | grep -c -e '->.*penwidth'", "51\n",
                  0);
}

TEST(graphviz_draws_it) {
    if (shell("command -v dot").status != 0) {
        skip();
    }
    assert_prints("dfsudoku trace lesson-3 --dot --limit 70 | dot -Tsvg | grep -c 'class=\"node\"'",
                  "70\n", 0);
}

/* What --html prints, and what it refuses. web/page.test.js tests the page in a browser. */

TEST(the_page_has_each_step_of_the_trace) {
    assert_prints("for s in plain mrv propagate; do"
                  "  dfsudoku trace lesson-4 --strategy $s --rejects | wc -l > $TMP/lines;"
                  "  dfsudoku trace lesson-4 --strategy $s --html --limit 0 |"
                  "    sed -n 's/^.\\([0-9]*\\),.*\"lines\":.$/\\1/p' > $TMP/steps;"
                  "  [ $(cat $TMP/lines) = $(cat $TMP/steps) ] && echo same; "
                  "done",
                  "same\nsame\nsame\n", 0);
}

TEST(a_long_run_is_cut_and_says_so) {
    ShellResult result =
        shell("dfsudoku trace anti-backtracking --html | grep -o 'This page is cut[^\"]*'");
    assert_string_equal(result.out,
                        "This page is cut at step 5,000. The search goes on from there.\n");
    assert_contains(result.err, "cut at 5,000 steps");
    result = shell("dfsudoku trace lesson-1 --html --limit 15 | grep -c 'is cut'");
    assert_string_equal(result.out, "0\n");
    assert_string_equal(result.err, "");
}

TEST(a_students_page_reaches_the_first_illegal_move) {
    ShellResult result =
        shell("dfsudoku trace wikipedia | sed '6000s/.*/place r1c1 9/' | "
              "dfsudoku trace wikipedia --html --trace - | grep -o 'This page is cut[^\"]*'");
    assert_string_equal(result.out, "This page is cut at line 6,000. The trace goes on from there. "
                                    "The first illegal move is at line 6,000.\n");
}

TEST(a_puzzle_with_no_solution_gets_its_page_and_status_1) {
    assert_prints(
        "dfsudoku trace lesson-9 --html > $TMP/page; echo $?; grep -c 'false: there is no "
        "solution' $TMP/page",
        "1\n2\n", 0);
}

TEST(a_users_text_cannot_end_the_data_or_open_an_element) {
    assert_prints(
        "{ printf '# dfsudoku lesson, format 1\\n# title: </title><blink>\\n#\\n"
        "# </script><blink><!--\\n'; dfsudoku convert lesson-1; } > $TMP/lesson;"
        "printf 'place r5c2 1 </script><blink>\\n' > $TMP/trace;"
        "{ dfsudoku trace $TMP/lesson --html; dfsudoku trace lesson-1 --html --trace "
        "$TMP/trace; } > $TMP/pages; grep -c blink $TMP/pages; grep -c '<blink' $TMP/pages",
        "4\n0\n", 1);
}

TEST(of_several_puzzles_it_shows_one) {
    ShellResult result =
        shell("dfsudoku convert lesson-1 lesson-2 | dfsudoku trace --html | grep -c '^<html'");
    assert_string_equal(result.out, "1\n");
    assert_contains(result.err, "the first of 2 puzzles");
    assert_prints("dfsudoku convert lesson-1 lesson-2 | dfsudoku trace --html --pick 2 | "
                  "grep -o 'Empty cells: 10' | uniq",
                  "Empty cells: 10\n", 0);
}

TEST(what_cannot_be_shown_gets_a_reason_and_no_page) {
    assert_fails("dfsudoku trace lesson-1 lesson-2 --html", "takes one input");
    assert_fails("dfsudoku trace lesson-1 --html --dot", "cannot go together");
    assert_fails("dfsudoku trace lesson-1 --html --limit 100001", "at most 100,000 steps");
    assert_fails("dfsudoku trace lesson-1 --trace /dev/null", "need --html");
    assert_fails("dfsudoku trace lesson-1 --html --trace /dev/null", "this is no trace");
    assert_fails("dfsudoku trace --html --trace -", "needs the puzzle too");
    assert_fails("dfsudoku trace lesson-1 --html --trace x --strategy mrv", "cannot go with");
}

TEST(compare_prints_the_known_counts) {
    assert_prints("dfsudoku compare wikipedia inkala --csv | cut -d, -f1,2,4,5,7,9 | grep -v -e "
                  "^fast -e ^prop",
                  "strategy,result,tried,placed,retreats,puzzle\n"
                  "plain,solved,37652,4208,4157,1\nmrv,solved,51,51,0,1\n"
                  "plain,solved,445778,49558,49498,2\nmrv,solved,10101,10101,10041,2\n",
                  0);
    assert_contains(shell("dfsudoku compare wikipedia").out, " 37,652 ");
}

TEST(compare_reports_its_limit) {
    ShellResult result = shell("dfsudoku compare anti-backtracking --limit 100000 --csv");
    assert_contains(result.out, "\nplain,limit,100000,");
    assert_contains(result.out, "\nmrv,solved,");
    assert_contains(result.err, "the limit of 100,000 steps");
    assert_int_equal(result.status, 0);
    assert_int_equal(shell("dfsudoku compare " NO_SOLUTION).status, 1);
}
