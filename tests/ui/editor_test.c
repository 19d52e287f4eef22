/* The editor, driven by keys. tests/picture has the checking of doubtful cells. */
#include "driver.h"

#include "support/terminal.h"

/* CLASSIC with its first three rows done, and a wrong digit in row 4: one clashes, one does not. */
#define RIGHT_ROWS "534678912672195348198342567"
#define LAST_ROWS "8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASHING_SLIP RIGHT_ROWS "8.2.6...34..8.3..17...2...6.6....28....419..5....8..79"
#define HIDDEN_SLIP RIGHT_ROWS "81..6...34..8.3..17...2...6.6....28....419..5....8..79"

#define EDITOR_TITLE "Type in a puzzle"

static App *edit(void) {
    return drive(&(Launch){.kind = LAUNCH_EDIT});
}

/* Shows the game's board in the editor, which counts its printed digits and the others. */
static void assert_game_is(App *app, const char *board, const char *counts) {
    assert_hides(app, EDITOR_TITLE);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(shown_cell(app, cell).digit, board[cell] == '.' ? 0 : board[cell] - '0');
    }
    type(app, "EG");
    assert_shows(app, counts);
    type(app, "C");
}

HOME_TEST(the_editor_counts_solutions_as_cells_are_typed) {
    App *app = edit();
    assert_shows(app, "Several solutions");
    type(app, "55");
    assert_shows(app, "Conflict");
    type(app, "\x7f\x7f" CLASSIC);
    assert_shows(app, "One solution");
    go_to_cell(app, 2);
    type(app, "1");
    assert_shows(app, "have no solution");
    type(app, "u\r");
    assert_game_is(app, CLASSIC, "Printed: 30   Own: 0");
    drive_end(app);
}

HOME_TEST(a_page_comes_back_as_it_was_left) {
    App *app = edit();
    type(app, "53\t4q");
    assert_true(app_has_quit(app));
    drive_quit(app);
    app = edit();
    assert_shows(app, "you were typing");
    assert_shows(app, "r1c4");
    assert_shows(app, "Printed: 2   Own: 1");
    type(app, "6");
    assert_row(app, 0, "5346.....");
    assert_shows(app, "Own: 2");
    drive_end(app);
}

HOME_TEST(a_page_that_was_played_or_cleared_does_not_come_back) {
    static const char *const endings[] = {"\r", "C"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        App *app = edit();
        type(app, CLASSIC);
        type(app, endings[i]);
        drive_quit(app);
        app = edit();
        assert_shows(app, "Printed: 0");
        drive_end(app);
    }
}

HOME_TEST(another_puzzle_in_the_editor_leaves_the_page_kept) {
    App *app = edit();
    type(app, "53..7");
    drive_quit(app);
    app = drive_puzzle(LAUNCH_PLAY, HIDDEN_SLIP);
    type(app, "\r");
    drive_quit(app);
    app = edit();
    assert_row(app, 0, "53..7....");
    drive_end(app);
}

HOME_TEST(a_page_outlives_its_terminal) {
    Terminal terminal = terminal_start("exec \"$P\" edit");
    terminal_expect(&terminal, "Printed: 0");
    terminal_type(&terminal, "53..7\t8");
    terminal_expect(&terminal, "Printed: 3   Own: 1");
    terminal_hang_up(&terminal);
    terminal_wait_without_reading(&terminal);
    terminal_free(&terminal);
    terminal = terminal_start("exec \"$P\" edit");
    terminal_expect(&terminal, "Printed: 3   Own: 1");
    terminal_quit(&terminal);
}

HOME_TEST(enter_after_a_row_does_not_end_the_typing) {
    App *app = edit();
    type(app, "53..7....\r6..195...\r");
    assert_shows(app, "Printed: 7");
    press(app, PAGE_DOWN_KEY);
    press(app, PAGE_UP_KEY);
    assert_shows(app, "again to play now");
    type(app, "\r");
    assert_hides(app, EDITOR_TITLE);
    assert_row(app, 1, "6..195...");
    drive_end(app);
}

HOME_TEST(a_page_is_typed_in_two_passes) {
    App *app = edit();
    assert_shows(app, "[Printed]");
    type(app, CLASSIC "\t");
    assert_shows(app, "[Own]");
    type(app, "..4678912672195348198342567");
    type(app, "9");
    assert_shows(app, "keeps its printed digit");
    type(app, "1c");
    assert_shows(app, "Something is wrong");
    assert_row(app, 3, "81..6...3");
    type(app, "cX");
    assert_game_is(app, RIGHT_ROWS LAST_ROWS, "Printed: 30   Own: 17");
    drive_end(app);
}

HOME_TEST(the_pass_can_be_switched_at_any_cell) {
    App *app = edit();
    type(app, "53\t46\t7....");
    type(app, &CLASSIC[SIDE]);
    go_to_cell(app, 0);
    type(app, "t");
    assert_shows(app, "Printed: 29   Own: 3");
    type(app, "uH");
    assert_shows(app, "H why");
    type(app, ESC);
    assert_game_is(app, "53467....6..195....98....6." LAST_ROWS, "Printed: 30   Own: 2");
    drive_end(app);
}

/* Asks why the suspect fails, and then erases it and plays. */
static void assert_suspect_is_erased(App *app, int cell, const char *named, const char *why) {
    assert_shows(app, named);
    assert_int_equal(shown_cell(app, cell).ground, tint_of(PALETTE_ORANGE));
    type(app, "e");
    assert_shows(app, why);
    assert_shows(app, "S suspect");
    type(app, "\x1b\r");
    assert_game_is(app, RIGHT_ROWS LAST_ROWS, "Printed: 47   Own: 0");
}

HOME_TEST(digits_that_were_not_kept_apart_get_suspects) {
    App *app = edit();
    type(app, HIDDEN_SLIP);
    assert_suspect_is_erased(app, cell_at(3, 1), "the 1 in r4c2", "no ");
    drive_end(app);

    app = drive_puzzle(LAUNCH_PLAY, CLASHING_SLIP);
    assert_suspect_is_erased(app, cell_at(3, 2), "the 2 in r4c3", "clashes");
    drive_end(app);
}

HOME_TEST(leaving_an_unsolvable_puzzle_unmended_is_reported) {
    App *app = drive_puzzle(LAUNCH_PLAY, HIDDEN_SLIP);
    type(app, "q");
    assert_true(drive_quit(app).unsolvable);
    app = drive_puzzle(LAUNCH_PLAY, HIDDEN_SLIP);
    type(app, "\rq");
    assert_false(drive_quit(app).unsolvable);
}

HOME_TEST(a_mistyped_given_is_found_with_the_help_of_the_entries) {
    App *app = edit();
    type(app, "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..74");
    type(app, "\t" RIGHT_ROWS);
    assert_shows(app, "the 4 in r9c9");
    assert_shows(app, "printed 9");
    drive_end(app);
}

HOME_TEST(notes_are_typed_and_go_into_the_game) {
    App *app = edit();
    type(app, CLASSIC "n1");
    assert_shows(app, "r1c1 holds a digit");
    type(app, "  1242 26\x7f"
              "6\r");
    assert_hides(app, EDITOR_TITLE);
    assert_int_equal(shown_cell(app, 2).notes, digit_bit(1) | digit_bit(4));
    assert_int_equal(shown_cell(app, 3).notes, digit_bit(6));
    drive_end(app);
}
