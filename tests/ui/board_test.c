/* How the board looks, at each size and with each amount of colour. */
#include "driver.h"

#include <string.h>

enum { R1C3 = 2, R1C4 = 3, R2C2 = 10, R2C4 = 12, R3C1 = 18 };

static const Size SIZES[] = {{40, 20}, {80, 23}, {80, 24}, {120, 29}, {120, 30}, {160, 48}};

static App *play_in(Colours colours) {
    App *app = drive_classic();
    app_set_colours(app, colours);
    return app;
}

/* The characters of one cell, or with NO_CELL of all, without blanks and blocks. */
static ScreenText text_in(App *app, int cell) {
    const Canvas *canvas = app_draw(app);
    ScreenText found;
    char *out = found.text;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Glyph glyph = canvas->glyphs[i];
        Click click = glyph.style.click;
        if (click.action == DO_CELL && (cell == NO_CELL || click.value == cell) &&
            !glyph.is_block && glyph.character != ' ') {
            out += utf8_write(glyph.character, out);
        }
    }
    *out = '\0';
    return found;
}

HOME_TEST(the_board_keeps_its_shape_for_a_whole_game) {
    static const char *const steps[] = {"n", "1", "a", "H", "H", ESC, "C", "t", "p", "p", "S"};
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        App *app = play_in(i % 2 == 0 ? COLOURS_FULL : COLOURS_NONE);
        app_resize(app, SIZES[i / 2].width, SIZES[i / 2].height);
        Rect corner = place_of(app, click_action(DO_CELL, CELL_COUNT - 1));
        for (int step = 0; step < COUNT_OF(steps); step++) {
            type(app, steps[step]);
            Rect now = place_of(app, click_action(DO_CELL, CELL_COUNT - 1));
            assert_memory_equal(&now, &corner, sizeof now);
        }
        drive_end(app);
    }
}

static void assert_shows_every_note(const Canvas *canvas) {
    DigitSet shown[CELL_COUNT] = {0};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Click click = canvas->glyphs[i].style.click;
        if (click.digit != 0 && canvas->glyphs[i].character != ' ') {
            shown[click.value] |= digit_bit(click.digit);
        }
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(shown[cell], CLASSIC[cell] == '.' ? ALL_DIGITS : 0);
    }
}

HOME_TEST(from_80x24_up_no_note_is_hidden) {
    App *app = play_in(COLOURS_NONE);
    type(app, "n");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        go_to_cell(app, cell);
        type(app, cell % 4 == 0 ? "123456789C1n" : "123456789");
    }
    /* Six widths by ten heights, each in all four amounts of colour, and now and then in ASCII. */
    for (int size = 0; size < 6 * 10 * 4; size++) {
        app_set_colours(app, (Colours)(size % 4));
        app_set_charset(app, size % 7 == 0 ? CHARSET_ASCII : CHARSET_UNICODE);
        app_resize(app, USUAL_WIDTH + size / 4 % 6 * 17, LEAST_HEIGHT + size / 24 * 3 + size % 3);
        assert_shows_every_note(app_draw(app));
    }
    drive_end(app);
}

HOME_TEST(a_full_set_of_notes_stays_inside_its_tile) {
    App *app = play_in(COLOURS_FULL);
    Rect first = place_of(app, click_action(DO_CELL, R1C3));
    Rect below_it = place_of(app, click_action(DO_CELL, R1C3 + SIDE));
    type(app, "n123456789");
    for (int digit = 1; digit <= SIDE; digit++) {
        Rect note = place_of(app, (Click){.action = DO_CELL, .value = R1C3, .digit = digit});
        assert_in_range(note.y, first.y, below_it.y - 1);
    }
    assert_int_equal(place_of(app, click_action(DO_CELL, R1C3 + SIDE)).y, below_it.y);
    drive_end(app);
}

HOME_TEST(a_sign_stays_on_the_row_of_its_note) {
    App *app = play_in(COLOURS_BLIND);
    type(app, "n1256"); /* the row has a 5 and the box a 6 */
    assert_shows(app, "¹²⁵!");
    drive_end(app);
}

HOME_TEST(in_a_small_window_the_keypad_gives_its_row_to_a_long_text) {
    App *app = play_in(COLOURS_FULL);
    app_resize(app, 40, 19);
    assert_shows(app, " 1⁶  2⁷ ");
    type(app, "5n1");
    assert_shows(app, "Erase it with");
    assert_hides(app, " 2⁷ ");
    drive_end(app);
}

HOME_TEST(a_small_board_lists_the_notes_that_it_cannot_show) {
    App *app = play_in(COLOURS_FULL);
    app_resize(app, 40, 20);
    type(app, "n124");
    assert_string_equal(text_in(app, R1C3).text, "¹²⁴");
    type(app, "9f4");
    assert_string_equal(text_in(app, R1C3).text, "¹⁴…");
    assert_shows(app, "Notes 1249.");
    drive_end(app);
}

HOME_TEST(box_marks_differ_from_notes_in_shape_and_colour) {
    App *app = play_in(COLOURS_FULL);
    type(app, "n12m4f9");
    assert_string_equal(text_in(app, R1C3).text, "¹²₄");
    Rect place = place_of_text(app, "₄");
    assert_int_equal(canvas_at(app_draw(app), place.x, place.y).style.ink, INK_BOX_MARK);
    drive_end(app);
}

HOME_TEST(signs_are_drawn_only_where_colour_cannot_speak) {
    static const struct {
        const char *keys, *signs;
    } states[] = {{"5", "!"},       {"ccl", "x"},   {"C1", "a"},
                  {ESC "jvj", "+"}, {ESC "F", "="}, {"HHHH", ":"}};
    App *app = play_in(COLOURS_FULL);
    for (int i = 0; i < COUNT_OF(states); i++) {
        type(app, states[i].keys);
        app_set_colours(app, COLOURS_FULL);
        ScreenText calm = text_in(app, NO_CELL);
        assert_null(strpbrk(calm.text, "!x+=:*/a[]()"));
        app_set_colours(app, COLOURS_BLIND);
        assert_contains(text_in(app, NO_CELL).text, states[i].signs);
        app_set_colours(app, COLOURS_NONE);
        assert_contains(text_in(app, NO_CELL).text, states[i].signs);
    }
    drive_end(app);
}

HOME_TEST(the_digits_of_a_trial_are_tentative_until_they_are_kept) {
    App *app = play_in(COLOURS_FULL);
    type(app, "g4l");
    assert_int_equal(shown_cell(app, R1C3).ink, INK_TRIAL);
    assert_shows(app, "Trial 1");
    type(app, "gg6");
    assert_int_equal(shown_cell(app, R1C3).ink, INK_OUTER_TRIAL);
    assert_int_equal(shown_cell(app, R1C4).ink, INK_TRIAL);
    assert_shows(app, "Trial 2");
    app_set_colours(app, COLOURS_NONE);
    assert_string_equal(text_in(app, R1C3).text, "4?");
    type(app, "g\rg\r");
    assert_string_equal(text_in(app, R1C3).text, "4");
    assert_int_equal(shown_cell(app, R1C4).ink, INK_ENTRY);
    drive_end(app);
}

HOME_TEST(with_conflicts_off_nothing_gives_one_away_until_the_board_is_full) {
    App *app = play_in(COLOURS_NONE);
    type(app, "O");
    click_on(app, SETTING_INFO[SETTING_CONFLICTS].label);
    type(app, "q5l&");
    for (int cell = CELL_COUNT - 1; cell > R1C3; cell--) {
        assert_hides(app, "!");
        assert_hides(app, "✓");
        assert_hides(app, "Conflict");
        go_to_cell(app, cell);
        press(app, CLASSIC_SOLUTION[cell]);
    }
    assert_shows(app, "The board is full, but not right");
    drive_end(app);
}

HOME_TEST(a_large_entry_never_looks_like_a_given) {
    App *app = play_in(COLOURS_FULL);
    app_resize(app, 120, 30);
    type(app, "5l");
    assert_contains(text_in(app, 0).text, "┏━╸");
    assert_contains(text_in(app, R1C3).text, "┌─╴");
    drive_end(app);
}

HOME_TEST(a_hidden_single_shows_the_line_of_the_digit_that_blocks) {
    App *app = play_in(COLOURS_FULL);
    type(app, "a4l6s");
    click_on(app, "r3c1=1");
    assert_shows(app, "Hidden single");
    assert_int_equal(shown_cell(app, R2C4).ground, GROUND_CHOSEN);
    assert_string_equal(text_in(app, R2C2).text, "─────");
    assert_int_equal(shown_cell(app, R2C2).ground, GROUND_AREA);
    assert_string_equal(text_in(app, R3C1).text, "1");
    assert_int_equal(shown_cell(app, R3C1).ground, GROUND_EVIDENCE);
    drive_end(app);
}

static int cell_width_at(App *app, int width, int height) {
    app_resize(app, width, height);
    return place_of(app, click_action(DO_CELL, 1)).x - place_of(app, click_action(DO_CELL, 0)).x;
}

/* These are the sizes that docs/terminals.md gives. */
HOME_TEST(a_larger_window_gets_a_larger_board) {
    static const struct {
        Size least;
        int cell_width;
    } boards[] = {{{76, 23}, 5}, {{52, 29}, 5}, {{111, 29}, 7}, {{100, 32}, 7}, {{118, 42}, 9}};
    App *app = play_in(COLOURS_FULL);
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Size least = boards[i].least;
        assert_int_equal(cell_width_at(app, least.width, least.height), boards[i].cell_width);
        assert_true(cell_width_at(app, least.width - 1, least.height) < boards[i].cell_width);
    }
    drive_end(app);
}

static bool has_cell(const Canvas *canvas, int cell) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Click click = canvas->glyphs[i].style.click;
        if (click.action == DO_CELL && click.value == cell) {
            return true;
        }
    }
    return false;
}

/* The corners, the mode and the way to the help are in view, and nothing is drawn over. */
static void assert_whole_screen(App *app, const char *mode) {
    const Canvas *canvas = app_draw(app);
    ScreenText screen = canvas_to_text(canvas);
    if (canvas->lost > 0 || !has_cell(canvas, 0) || !has_cell(canvas, CELL_COUNT - 1)) {
        fail_msg("something is lost:\n%s", screen.text);
    }
    assert_contains(screen.text, "? help");
    assert_contains(screen.text, mode);
}

HOME_TEST(every_window_from_40x19_shows_the_whole_board) {
    enum { COLUMNS = 34, ROWS = 16 };
    static const char *const steps[] = {"", "an", "t", "HH"};
    App *app = play_in(COLOURS_NONE);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        type(app, steps[i]);
        /* A lattice of sizes up to 141x50. Its rows and columns are staggered, so that it holds
         * every width and every height. */
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                app_set_colours(app, (column + row + i) % 2 == 0 ? COLOURS_FULL : COLOURS_NONE);
                app_resize(app, NARROW_WIDTH + 3 * column + row % 3,
                           NARROW_HEIGHT + 2 * row + (row + column / 2) % 2);
                assert_whole_screen(app, i == 0 ? " Digit " : " Note ");
            }
        }
    }
    drive_end(app);
}

HOME_TEST(a_key_in_a_message_is_a_button) {
    App *app = play_in(COLOURS_FULL);
    type(app, "4n1");
    assert_shows(app, "[x]");
    click_on(app, "[x]");
    assert_row(app, 0, "53..7....");
    drive_end(app);
}
