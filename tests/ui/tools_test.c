/* The player's tools, by key and by mouse: modes, the selection, highlights and trials. */
#include "driver.h"

#include <string.h>

#include "game/game.h"

enum { R1C3 = 2, R1C4 = 3, R1C6 = 5, R2C3 = 11, R3C1 = 18 };

static DigitSet notes_in(App *app, int cell) {
    return shown_cell(app, cell).notes;
}

static void assert_notes(App *app, int cell, const char *digits) {
    assert_string_equal(digits_name(notes_in(app, cell)).text, digits);
}

static Click note_slot(int cell, int digit) {
    return (Click){.action = DO_CELL, .value = cell, .digit = digit};
}

static Style style_at(App *app, Click click) {
    Rect place = place_of(app, click);
    return canvas_at(app_draw(app), place.x, place.y).style;
}

static void mouse_at(App *app, MouseEvent event, Click click) {
    Rect place = place_of(app, click);
    app_mouse(app, event, place.x, place.y);
}

/* Too long after the last click to make a double click with it. */
static void click_slowly(App *app, Click target) {
    pass_time(app, 1000);
    click_target(app, target);
}

HOME_TEST(escape_leaves_every_mode_once_nothing_is_open) {
    static const char *const modes[][2] = {{"n", " Note "}, {"m", " Box mark "}, {"C", " Colour "}};
    App *app = drive_classic();
    for (int i = 0; i < COUNT_OF(modes); i++) {
        type(app, modes[i][0]);
        assert_mode(app, modes[i][1]);
        type(app, "H");
        assert_mode(app, modes[i][1]);
        type(app, "\x1bvl\x1b");
        assert_mode(app, modes[i][1]);
        type(app, ESC);
        assert_mode(app, " Digit ");
        click_on(app, modes[i][1]);
        assert_mode(app, modes[i][1]);
        click_on(app, " Digit ");
        assert_mode(app, " Digit ");
    }
    drive_end(app);
}

HOME_TEST(shift_or_alt_with_a_digit_is_a_note) {
    App *app = drive_classic();
    type(app, "!@#$%^&*(");
    assert_notes(app, R1C3, "123456789");
    type(app, "#（");
    press(app, FIRST_ALT_DIGIT_KEY + 5);
    assert_notes(app, R1C3, "124678");
    assert_mode(app, " Digit ");
    drive_end(app);
}

HOME_TEST(shift_with_an_arrow_selects_and_a_plain_arrow_lets_go) {
    App *app = drive_classic();
    press(app, SHIFT_DOWN_KEY);
    assert_shows(app, "Selected: 2");
    type(app, "2");
    assert_notes(app, R1C3, "2");
    assert_notes(app, R2C3, "2");
    press(app, UP_KEY);
    assert_hides(app, "Selected");
    type(app, "4");
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

HOME_TEST(a_click_with_control_adds_a_cell_or_takes_it_out) {
    App *app = drive_classic();
    mouse_at(app, MOUSE_MODIFIED_PRESS, click_action(DO_CELL, R3C1));
    mouse_at(app, MOUSE_MODIFIED_PRESS, click_action(DO_CELL, R2C3));
    assert_shows(app, "Selected: 3");
    mouse_at(app, MOUSE_MODIFIED_PRESS, click_action(DO_CELL, R1C3));
    type(app, "2");
    assert_notes(app, R1C3, "");
    assert_notes(app, R2C3, "2");
    assert_notes(app, R3C1, "2");
    go_to_cell(app, R1C4);
    assert_hides(app, "Selected");
    drive_end(app);
}

HOME_TEST(a_selection_takes_notes_colours_and_erasing_as_one_move_each) {
    App *app = drive_classic();
    app_set_colours(app, COLOURS_FULL);
    type(app, "vjvk2");
    assert_notes(app, R1C3, "2");
    assert_shows(app, "Selected: 2");
    type(app, "vhC3");
    assert_int_equal(shown_cell(app, R1C3).ground, tint_of(3));
    type(app, "Cx");
    assert_notes(app, R2C3, "");
    assert_int_equal(shown_cell(app, R2C3).ground, tint_of(3));
    type(app, "uu");
    assert_notes(app, R2C3, "2");
    assert_int_equal(shown_cell(app, R1C3).ground, GROUND_SELECTED);
    drive_end(app);
}

HOME_TEST(one_tool_colours_cells_and_notes_and_all_is_saved) {
    App *app = drive_classic();
    type(app, "m4C1@3j5@6\x1bl");
    drive_end(app);
    app = drive_resumed();
    assert_shows(app, "²c₄");
    app_set_colours(app, COLOURS_FULL);
    assert_int_equal(shown_cell(app, R1C3).ground, tint_of(1));
    assert_int_equal(style_at(app, note_slot(R1C3, 2)).ground, patch_of(3));
    assert_int_equal(style_at(app, note_slot(R2C3, 2)).ground, patch_of(5));
    assert_int_equal(shown_cell(app, R2C3).ground, tint_of(6));
    drive_end(app);
}

HOME_TEST(the_mouse_writes_notes_but_not_by_a_double_click) {
    App *app = drive_classic();
    app_resize(app, 120, 40);
    Rect slot = place_of(app, note_slot(R1C4, 2));
    for (int i = 0; i < 3; i++) {
        click(app, slot.x, slot.y);
        pass_time(app, 200);
        assert_notes(app, R1C4, "");
    }
    click_slowly(app, note_slot(R1C4, 2));
    assert_notes(app, R1C4, "2");
    mouse_at(app, MOUSE_RIGHT_PRESS, note_slot(R1C6, 8));
    assert_notes(app, R1C6, "8");

    mouse_at(app, MOUSE_PRESS, note_slot(R1C6, 4));
    mouse_at(app, MOUSE_DRAG, note_slot(R1C6 + 1, 4));
    mouse_at(app, MOUSE_RELEASE, note_slot(R1C6 + 1, 4));
    assert_notes(app, R1C6, "8");
    click_on(app, "Colour");
    click_slowly(app, click_action(DO_KEYPAD, 7));
    app_set_colours(app, COLOURS_FULL);
    assert_int_equal(shown_cell(app, R1C6).ground, tint_of(7));
    assert_int_equal(shown_cell(app, R1C6 + 1).ground, tint_of(7));
    drive_end(app);
}

HOME_TEST(digit_first_puts_the_chosen_digit_where_one_clicks) {
    App *app = drive_classic();
    type(app, "d4");
    assert_row(app, 0, "53..7....");
    type(app, "\r1");
    assert_row(app, 0, "534.7....");
    go_to_cell(app, R3C1);
    go_to_cell(app, R3C1);
    assert_row(app, 2, "198....6.");
    click_slowly(app, click_action(DO_CELL, R3C1));
    assert_row(app, 2, ".98....6.");
    drive_end(app);
}

static bool is_lit(App *app, int cell) {
    Rect place = place_of(app, click_action(DO_CELL, cell));
    return canvas_at(app_draw(app), place.x + 2, place.y).style.ground == GROUND_CHOSEN;
}

HOME_TEST(a_chosen_digit_stays_lit_and_pairs_can_be_shown) {
    enum { A_FIVE = 14, A_THREE = 35 };
    App *app = drive_classic();
    type(app, "f5ll");
    assert_true(is_lit(app, A_FIVE));
    type(app, "\x1bhhh");
    assert_true(is_lit(app, A_THREE) && !is_lit(app, A_FIVE));
    type(app, "F");
    assert_shows(app, "┃ ²⁶ =│  7  │");
    type(app, ESC);
    assert_notes(app, R1C4, "");
    drive_end(app);
}

HOME_TEST(notes_can_keep_themselves_up_to_date) {
    App *app = drive_classic();
    type(app, "n5");
    assert_shows(app, "⁵!");
    type(app, "5nO");
    click_on(app, "Keep notes up to date");
    type(app, "q");
    assert_notes(app, R1C3, "124");
    type(app, "l2h");
    assert_notes(app, R1C3, "14");
    type(app, "n1nlxh");
    assert_notes(app, R1C3, "24");
    drive_end(app);
}

HOME_TEST(singles_count_as_help_only_when_taken_early) {
    App *app = drive_classic();
    type(app, "A");
    assert_shows(app, "with help");
    type(app, "u");
    assert_int_equal(digits_shown(app), 30);
    type(app, "rR");
    for (int cell = 0; strstr(screen_text(app).text, "Only singles") == NULL; cell++) {
        assert_in_range(cell, 0, CELL_COUNT - 2);
        go_to_cell(app, cell);
        press(app, CLASSIC_SOLUTION[cell]);
    }
    type(app, "A");
    assert_shows(app, "★ Solved in");
    drive_end(app);
}

HOME_TEST(one_redo_returns_from_going_back) {
    App *app = drive_classic();
    type(app, "1l6ll8l9cc\r");
    assert_int_equal(digits_shown(app), 30);
    type(app, "r");
    assert_int_equal(digits_shown(app), 34);
    type(app, "ccX");
    assert_row(app, 0, "53.6789..");
    drive_end(app);
}

HOME_TEST(a_puzzle_that_the_player_brings_sets_no_record) {
    char line[] = CLASSIC_SOLUTION;
    line[0] = line[1] = '.';
    App *app = drive_puzzle(LAUNCH_PLAY, line);
    type(app, "5l3");
    assert_shows(app, "set no record");
    type(app, "T");
    assert_shows(app, "easy             1        -        -");
    type(app, "l");
    assert_shows(app, "imported");
    drive_end(app);
}

HOME_TEST(going_back_restores_digits_and_notes_and_can_be_undone) {
    App *app = drive_classic();
    type(app, "ln26nhg");
    assert_shows(app, "The position is");
    type(app, "2lll8");
    assert_row(app, 0, "532.78...");
    assert_int_equal(shown_cell(app, 3).notes, digit_bit(6));
    type(app, "g");
    assert_shows(app, "You tried 2 in r1c3.");
    type(app, "u");
    assert_row(app, 0, "53..7....");
    assert_int_equal(shown_cell(app, 3).notes, digit_bit(2) | digit_bit(6));

    type(app, "u");
    assert_row(app, 0, "532.78...");
    type(app, "gu4"); /* the cursor is back on the guess */
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

HOME_TEST(trials_nest_and_are_saved) {
    App *app = drive_classic();
    type(app, "g4ggl6ggll2");
    drive_end(app);

    app = drive_resumed();
    assert_row(app, 0, "534672...");
    type(app, "gu");
    assert_row(app, 0, "53467....");
    type(app, "g\r");
    assert_shows(app, "Kept, as part");
    type(app, "g");
    assert_shows(app, "You tried 4 in r1c3.");
    type(app, "u");
    assert_row(app, 0, "53..7....");
    type(app, "g");
    assert_shows(app, "The position is");
    drive_end(app);
}

HOME_TEST(any_other_key_closes_the_question_and_leaves_the_trial_open) {
    static const char *const ways_out[] = {ESC, "l", "?" ESC, "N" ESC};
    App *app = drive_classic();
    type(app, "g4");
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        type(app, "g");
        assert_shows(app, "You tried 4");
        type(app, ways_out[i]);
        pass_time(app, 1);
        type(app, "\r");
        assert_hides(app, "Kept");
    }
    type(app, "g\r");
    assert_shows(app, "Kept.");
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

HOME_TEST(trials_have_a_deepest_and_a_restart_ends_them) {
    App *app = drive_classic();
    type(app, "g");
    for (int depth = 1; depth <= DEEPEST_TRIAL; depth++) {
        type(app, "gg");
    }
    assert_shows(app, "only 9 deep");
    type(app, "Rg");
    assert_shows(app, "The position is");
    drive_end(app);
}
