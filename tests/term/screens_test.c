/* The real program, played and watched through a terminal. */
#include "support/test.h"

#include <string.h>
#include <sys/wait.h>

#include "core/text.h"
#include "support/home.h"
#include "support/terminal.h"

/* Where the digit of a cell in the first row is, at 80x24 with tiles and with lines. */
enum { FIRST_ROW_Y = 2, R1C1_X = 5, R1C3_X = 15, R1C4_X = 22 };
enum { LINED_FIRST_ROW_Y = 3, LINED_R1C3_X = 17 };

static Terminal start_game(const char *command) {
    Terminal terminal = terminal_start(command);
    terminal_expect(&terminal, "q quit");
    return terminal;
}

static void play_to_the_end(Terminal *terminal) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (CLASSIC[cell] == '.') {
            terminal_type(terminal, (char[]){CLASSIC_SOLUTION[cell], '\t', '\0'});
        }
    }
    terminal_expect(terminal, "Solved in");
}

static bool has_colour(const Terminal *terminal) {
    bool found = false;
    for (int i = 0; i < 80 * 24; i++) {
        VTermScreenCell cell = terminal_cell(terminal, i % 80, i / 80);
        found |= !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return found;
}

static bool is_ascii(const char *text) {
    while (*text > 0 && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

HOME_TEST(a_whole_game_can_be_played_on_any_terminal) {
    static const struct {
        const char *command;
        bool colour;
        bool ascii;
        bool tiles;
    } setups[] = {
        {"exec \"$P\" " CLASSIC, true, false, true},
        {"TERM=xterm exec \"$P\" " CLASSIC, true, false, false},
        {"NO_COLOR=1 exec \"$P\" " CLASSIC, false, false, false},
        {"exec \"$P\" --ascii " CLASSIC, true, true, false},
        {"LC_ALL=C exec \"$P\" " CLASSIC, true, true, false},
        {"TERM=vt100 exec \"$P\" " CLASSIC, false, true, false},
        {"echo " CLASSIC " | \"$P\" play", true, false, true},
    };
    for (int i = 0; i < COUNT_OF(setups); i++) {
        Terminal terminal = start_game(setups[i].command);
        int x = setups[i].tiles ? R1C3_X : LINED_R1C3_X;
        int y = setups[i].tiles ? FIRST_ROW_Y : LINED_FIRST_ROW_Y;
        VTermScreenCell cursor = terminal_cell(&terminal, x, y);
        assert_true(cursor.attrs.reverse || !VTERM_COLOR_IS_DEFAULT_BG(&cursor.bg));
        terminal_type(&terminal, "5");
        terminal_expect(&terminal, "Conflict");
        assert_int_equal(strstr(terminal.text, "!5!") != NULL,
                         !setups[i].colour || setups[i].ascii);
        assert_int_equal(has_colour(&terminal), setups[i].colour);
        assert_true(terminal_cell(&terminal, R1C1_X, y).attrs.bold);
        assert_false(terminal_cell(&terminal, x, y).attrs.bold);
        play_to_the_end(&terminal);
        VTermScreenCell corner = terminal_cell(&terminal, 79, 20);
        assert_true(VTERM_COLOR_IS_DEFAULT_BG(&corner.bg));
        assert_int_equal(is_ascii(terminal.output), setups[i].ascii);
        terminal_quit(&terminal);
    }
}

HOME_TEST(with_no_argument_it_starts_an_easy_game_and_then_resumes_it) {
    Terminal terminal = start_game("exec \"$P\"");
    terminal_expect(&terminal, "easy, rated 1.");
    terminal_type(&terminal, "n123456789");
    terminal_expect(&terminal, "⁶⁷⁸⁹");
    terminal_quit(&terminal);
    terminal = terminal_start("exec \"$P\"");
    terminal_expect(&terminal, "⁶⁷⁸⁹");
    terminal_quit(&terminal);
}

HOME_TEST(export_prints_the_game_while_it_runs) {
    Terminal game = start_game("exec \"$P\" " CLASSIC);
    terminal_type(&game, "4");
    Terminal shell = terminal_start(
        "until \"$P\" export --format rows | grep 534.7....; do :; done; \"$P\" list");
    terminal_expect(&shell, "1 of 51");
    assert_int_equal(terminal_wait(&shell), 0);
    terminal_free(&shell);
    terminal_quit(&game);
}

HOME_TEST(the_mouse_and_the_keypad_work) {
    enum { KEYPAD_6_X = 75, KEYPAD_6_Y = 8 };
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_expect_output(&terminal, "\x1b[?1006h");
    terminal_click(&terminal, R1C4_X, FIRST_ROW_Y);
    terminal_click(&terminal, KEYPAD_6_X, KEYPAD_6_Y);
    terminal_expect(&terminal, "6    7");
    terminal_click_on(&terminal, "undo");
    terminal_expect_gone(&terminal, "6    7");
    /* A move, a middle click and an invalid byte come first, and must swallow nothing. */
    terminal_type(&terminal, "\x1b[<35;5;5M\x1b[<1;5;5M\xff\x1bOq");
    terminal_expect(&terminal, "two 1s");
    terminal_quit(&terminal);
}

HOME_TEST(a_paste_opens_as_a_puzzle_marked_or_not) {
    Terminal terminal = start_game("exec \"$P\" --level easy");
    terminal_expect_output(&terminal, "\x1b[?2004h");
    terminal_type(&terminal, PASTED("quit"));
    terminal_expect(&terminal, "That paste is not");
    terminal_type(&terminal, CLASSIC "\r");
    terminal_expect(&terminal, "5    3                7");
    terminal_type(&terminal, PASTED("% quiet Sunday\r8..........36......7..9.2...5...7.......457."
                                    "....1...3...1....68..85...1..9....4..\r"));
    terminal_expect(&terminal, "quiet Sunday");
    terminal_quit(&terminal);
}

HOME_TEST(the_terminal_is_asked_to_report_the_focus_and_the_clock_follows) {
    enum { CLOCK_X = 78 };
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_expect_output(&terminal, "\x1b[?1004h");
    terminal_type(&terminal, "c\x1b[O");
    terminal_expect(&terminal, "So far");
    VTermScreenCell clock = terminal_cell(&terminal, CLOCK_X, 0);
    assert_false(VTERM_COLOR_IS_DEFAULT_FG(&clock.fg));
    terminal_type(&terminal, "\x1b[Iq");
    assert_int_equal(terminal_wait(&terminal), 0);
    assert_contains(terminal.output, "\x1b[?1004l");
    terminal_free(&terminal);
}

HOME_TEST(copy_sends_the_board_by_osc_52) {
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_type(&terminal, "y");
    terminal_expect_output(&terminal,
                           "\x1b]52;c;NTMuLjcuLi4uNi4uMTk1Li4uLjk4Li4uLjYuOC4uLjYuLi4zNC4u"
                           "OC4zLi4xNy4uLjIuLi42LjYuLi4uMjguLi4uNDE5Li41Li4uLjguLjc5\a");
    terminal_quit(&terminal);
}

HOME_TEST(a_light_background_gets_light_shades) {
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_expect_output(&terminal, "\x1b]11;?");
    assert_in_range(terminal_cell(&terminal, R1C4_X, FIRST_ROW_Y).bg.indexed.idx, 232, 240);
    terminal_type(&terminal, "\x1b]11;rgb:ffff/ffff/ffff\x1b\\c");
    terminal_expect(&terminal, "So far");
    assert_in_range(terminal_cell(&terminal, R1C4_X, FIRST_ROW_Y).bg.indexed.idx, 250, 255);
    terminal_quit(&terminal);
}

HOME_TEST(on_a_charcoal_background_the_tiles_are_darker_than_it) {
    enum { GREY_1C = 234 };
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_expect_output(&terminal, "\x1b]11;?");
    terminal_type(&terminal, "\x1b]11;rgb:2828/2828/2828\x1b\\c");
    terminal_expect(&terminal, "So far");
    assert_in_range(terminal_cell(&terminal, R1C4_X, FIRST_ROW_Y + 2).bg.indexed.idx, 232, GREY_1C);
    terminal_quit(&terminal);
}

HOME_TEST(a_terminal_of_eight_colours_is_asked_for_its_background_too) {
    enum { BLUE = 4, CYAN = 6 };
    Terminal terminal = start_game("TERM=xterm exec \"$P\" " CLASSIC);
    terminal_expect_output(&terminal, "\x1b]11;?");
    assert_int_equal(terminal_cell(&terminal, 1, 0).fg.indexed.idx, CYAN);
    terminal_type(&terminal, "\x1b]11;rgb:f123/ffff/ffff\x1b\\c");
    terminal_expect(&terminal, "So far");
    terminal_expect(&terminal, "┃  5  │  3  │     ┃");
    assert_int_equal(terminal_cell(&terminal, 1, 0).fg.indexed.idx, BLUE);
    terminal_quit(&terminal);
}

HOME_TEST(resizing_and_back_restores_the_screen) {
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    static const int sizes[][2] = {{40, 10}, {200, 60}, {39, 24}, {80, 23}, {12, 9}};
    static const char *const expected[] = {"needs 40x19", "┗━┫", "has 39x24", "q quit", "40x19"};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terminal_resize(&terminal, sizes[i][0], sizes[i][1]);
        terminal_expect(&terminal, expected[i]);
    }
    terminal_resize(&terminal, 80, 24);
    terminal_expect(&terminal, "\n 1   5    3                7");
    play_to_the_end(&terminal);
    terminal_quit(&terminal);
}

HOME_TEST(watch_steps_both_ways_and_races) {
    Terminal terminal = terminal_start("exec \"$P\" watch " CLASSIC);
    terminal_expect(&terminal, "step 0  paused");
    terminal_type(&terminal, "g7\r" LEFT);
    terminal_expect(&terminal, "3 does not fit r1c6: row 1 has one at r1c2.");
    terminal_type(&terminal, END);
    terminal_expect(&terminal, "tried 37,652  placed 4,208  retreats 4,157");
    static const char *const views[] = {"a failed subtree", "retreats from each cell",
                                        "fewest candidates"};
    for (int view = 0; view < COUNT_OF(views); view++) {
        terminal_type(&terminal, "\t");
        terminal_expect(&terminal, views[view]);
    }
    terminal_quit(&terminal);

    terminal = terminal_start("exec \"$P\" watch " CLASSIC " --strategy mrv --vs fast");
    terminal_expect(&terminal, "mrv vs fast");
    terminal_type(&terminal, "+++ ");
    terminal_expect(&terminal, "mrv  steps 52");
    terminal_quit(&terminal);
}

HOME_TEST(a_long_jump_shows_progress_and_can_be_cancelled) {
    Terminal terminal = terminal_start("exec \"$P\" watch anti-backtracking");
    terminal_expect(&terminal, "paused");
    terminal_type(&terminal, "g600,000,000\r");
    terminal_expect(&terminal, "% of the way to 600,000,000");
    terminal_type(&terminal, "\x1b");
    terminal_expect(&terminal, "paused");
    assert_null(strstr(terminal.text, "step 600,000,000"));
    terminal_quit(&terminal);
}

/* How the command line opens lessons and traces */

#define SAMPLE "tests/catalog/samples/format-1.txt"

static void assert_opens(const char *command, const char *keys, const char *shown) {
    Terminal terminal = terminal_start(command);
    terminal_expect(&terminal, "paused");
    terminal_type(&terminal, keys);
    terminal_expect(&terminal, shown);
    terminal_quit(&terminal);
}

static void assert_refuses(const char *command, const char *cause) {
    Terminal terminal = terminal_start(command);
    terminal_expect_output(&terminal, cause);
    int status = terminal_wait(&terminal);
    assert_int_equal(WEXITSTATUS(status), 2);
    terminal_free(&terminal);
}

HOME_TEST(a_lesson_opens_by_name_or_from_a_file) {
    assert_opens("exec \"$P\" watch lesson-4", "", "mrv retreats 6 times");
    assert_opens("exec \"$P\" watch lesson-10", "", "propagate vs fast");
    assert_opens("exec \"$P\" watch lesson-10 --strategy mrv", "", "mrv  The puzzle of lesson 10");
    assert_opens("exec \"$P\" watch " SAMPLE, "", "Which of the two guesses first?");
    assert_opens("exec \"$P\" watch < " SAMPLE, "+", "paused 4/s");
    assert_refuses("sed s/3$/slow/ " SAMPLE " | sed 6,10d > ~/bad; exec \"$P\" watch ~/bad",
                   "bad:5: the speed must be");
}

HOME_TEST(a_trace_comes_from_a_file_or_a_pipe) {
    assert_opens("\"$P\" trace inkala --strategy fast > ~/t; exec \"$P\" watch inkala --trace ~/t",
                 END, "solved the puzzle");
    assert_opens("\"$P\" trace inkala | \"$P\" watch wikipedia --trace -", END, "ILLEGAL");
    assert_refuses("exec \"$P\" watch wikipedia --trace ~/none", "none: No such file");
    assert_refuses("exec \"$P\" watch wikipedia --trace ~", "Is a directory");
    assert_refuses("exec \"$P\" watch wikipedia --trace " SAMPLE, "this is no trace");
    assert_refuses("exec \"$P\" watch --trace " SAMPLE, "needs the puzzle too");
    assert_refuses("exec \"$P\" watch inkala --vs mrv --trace " SAMPLE, "cannot go with");
}
