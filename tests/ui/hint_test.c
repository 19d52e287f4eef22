/* Hints, the choice of a step, questions about a cell, and check, as the player meets them. */
#include "driver.h"

#include <string.h>

#include "catalog/catalog.h"
#include "core/grid.h"
#include "explain/explanation.h"
#include "hint/hint.h"

/* No single is left in it. r1c5 is 5, and could be 8. */
#define STUCK "2974.1.36..126..7.8653791426.2.....81..6.2..7....4.621.....6.1.9.8..4.63716593284"

enum { R1C3 = 2, R1C5 = 4 }; /* r1c3 of CLASSIC is 4, and could be 1 or 2 */

/* Hints */

/* Scrolls to the end of the panel, where the last word of the text must be. */
static void assert_ends_with(App *app, const char *text) {
    for (int page = 0; strstr(screen_text(app).text, "PgDn") != NULL; page++) {
        assert_in_range(page, 0, 500);
        press(app, PAGE_DOWN_KEY);
    }
    assert_shows(app, strrchr(text, ' ') + 1);
}

static bool cell_shows(App *app, int cell, uint32_t character, Ground ground) {
    const Canvas *canvas = app_draw(app);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Glyph glyph = canvas->glyphs[i];
        bool in_cell = glyph.style.click.action == DO_CELL && glyph.style.click.value == cell;
        if (in_cell && glyph.character == character &&
            (ground == GROUND_NONE || glyph.style.ground == ground)) {
            return true;
        }
    }
    return false;
}

static void assert_removals_shown(App *app, const Hint *hint) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = hint->eliminate[cell]; digits != 0;) {
            assert_true(cell_shows(app, cell, U"⁰¹²³⁴⁵⁶⁷⁸⁹"[digits_pop(&digits)], GROUND_REMOVE));
        }
    }
}

static void assert_pictured(App *app, const Explanation *told) {
    const Hint *hint = told->hint;
    CellSet signed_cells = hint->target.digit != 0 ? cells_of(hint->target.cell) : (CellSet){0};
    bool has_rays = told->ray_count > 0 && !told->needs_candidates;
    for (int i = 0; i < told->node_count; i++) {
        signed_cells = cells_or(signed_cells, told->nodes[i].group); /* they have its letters */
    }
    for (int i = 0; i < told->role_count && !has_rays; i++) {
        for (CellSet cells = cells_without(told->roles[i].cells, signed_cells); cells_any(cells);) {
            assert_true(
                cell_shows(app, cells_pop(&cells), (uint32_t)told->roles[i].sign, GROUND_NONE));
        }
        signed_cells = cells_or(signed_cells, told->roles[i].cells);
    }
    assert_removals_shown(app, hint);
    assert_shows(app, "›");
}

/* Opens the reason of the technique's first step on its example, and returns that step. */
static App *drive_example(Technique technique, Hint *step) {
    Position position = technique_example(technique);
    StepList list = {0};
    assert_true(step_list_find(&list, &position, NULL, technique, NULL));
    step_list_get(&list, 0, step);
    step_list_free(&list);
    App *app = drive_position(&position);
    type(app, ":hint ");
    type(app, technique_name(technique));
    type(app, "\rH");
    return app;
}

HOME_TEST(all_of_each_technique_can_be_seen) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Hint step;
        App *app = drive_example(technique, &step);
        SCOPED_EXPLANATION told = explain(&step);
        assert_pictured(app, &told);
        if (technique % 2 == 1) {
            app_resize(app, NARROW_WIDTH, NARROW_HEIGHT);
        }
        int nodes = told.node_count;
        assert_ends_with(app, buffer_text(nodes > 0 ? &told.nodes[nodes - 1].text : &told.why));
        for (int node = 0; node < nodes; node++) {
            type(app, "]");
            assert_shows(app, "Link ");
        }
        type(app, "e");
        assert_shows(app, "Esc back");
        drive_end(app);
    }
}

HOME_TEST(hints_alone_finish_a_hard_game) {
    App *app = drive_puzzle(LAUNCH_PLAY, catalog_find("extreme-1")->line);
    for (int hints = 0; !is_shown(app, "with help"); hints++) {
        assert_in_range(hints, 0, 300);
        type(app, "HH");
        assert_shows(app, "H apply");
        type(app, "H");
    }
    assert_int_equal(digits_shown(app), CELL_COUNT);
    drive_end(app);
}

HOME_TEST(a_worked_example_shows_what_it_removes) {
    Position position = technique_example(TECHNIQUE_XY_WING);
    App *app = drive_puzzle(LAUNCH_PLAY, grid_to_line(&position.board).text);
    type(app, "He");
    assert_shows(app, "Esc back");
    assert_shows(app, "¹x");
    drive_end(app);
}

static void assert_stays_until_the_last_removal(Position position) {
    Hint hint;
    hint_find(&hint, &position, NULL, NULL);
    SCOPED_EXPLANATION told = explain(&hint);
    assert_true(cells_count(marked_cells(hint.eliminate)) >= 2);
    App *app = drive_position(&position);
    type(app, "HHK");
    assert_shows(app, buffer_text(&told.point));
    assert_shows(app, "=>");
    type(app, "n");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = hint.eliminate[cell]; digits != 0;) {
            assert_shows(app, hint_title(&hint));
            assert_mode(app, " Note ");
            go_to_cell(app, cell);
            press(app, '0' + digits_pop(&digits));
        }
    }
    assert_shows(app, "That was the hint's last removal.");
    assert_hides(app, hint_title(&hint));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(shown_cell(app, cell).notes & hint.eliminate[cell], 0);
    }
    type(app, "HH");
    assert_shows(app, "H apply");
    assert_hides(app, buffer_text(&told.point));
    drive_end(app);
}

HOME_TEST(a_hint_stays_until_its_last_removal_is_made_by_hand) {
    assert_stays_until_the_last_removal(technique_example(TECHNIQUE_X_WING));
    Position noted = technique_example(TECHNIQUE_SWORDFISH);
    grid_candidates(&noted.board, noted.notes);
    assert_stays_until_the_last_removal(noted);
}

HOME_TEST(the_key_shows_the_linking_digit_as_the_board_does) {
    App *app = drive_puzzle(
        LAUNCH_PLAY,
        "83641279574965382112587934629.385.6.684127539...964.8.912548673.6..91.58..8.3691.");
    type(app, "HH");
    assert_shows(app, "7 linking digit");
    drive_end(app);
}

HOME_TEST(box_marks_are_not_taken_for_candidates) {
    App *app = drive_classic();
    type(app, "m");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        go_to_cell(app, cell);
        type(app, "123");
    }
    type(app, "H");
    assert_shows(app, "single");
    drive_end(app);
}

static void assert_removals_are_counted(const char *first_keys) {
    App *app = drive_puzzle(LAUNCH_PLAY, STUCK);
    type(app, first_keys);
    assert_shows(app, "step 1 of 2");
    type(app, "HHH");
    assert_shows(app, "step 2 of 2");
    type(app, "HHHH");
    assert_shows(app, "goes here");
    drive_end(app);
}

HOME_TEST(removals_are_counted_on_the_way_to_a_digit) {
    assert_removals_are_counted("H");
}

HOME_TEST(removals_are_counted_with_full_notes) {
    assert_removals_are_counted("aH");
}

HOME_TEST(the_point_is_in_view_in_the_smallest_window) {
    App *app = drive_classic();
    app_resize(app, NARROW_WIDTH, NARROW_HEIGHT);
    type(app, "HH");
    assert_shows(app, "r1c6 is 8.");
    drive_end(app);
    app = drive_puzzle(LAUNCH_PLAY, STUCK);
    app_resize(app, NARROW_WIDTH, NARROW_HEIGHT);
    type(app, ":hint als-xy-wing\r");
    type(app, "H");
    assert_shows(app, "Remove ");
    drive_end(app);
}

/* Choosing a step */

HOME_TEST(tab_offers_another_step_and_the_list_has_them_all) {
    App *app = drive_puzzle(LAUNCH_PLAY, STUCK);
    type(app, "HH");
    ScreenText first = screen_text(app);
    press(app, TAB_KEY);
    assert_hides(app, "Remove");
    type(app, "H");
    assert_string_not_equal(screen_text(app).text, first.text);
    type(app, "s");
    assert_shows(app, "+ gives a digit");
    click_on(app, "Claiming");
    press(app, DOWN_KEY);
    press(app, ENTER_KEY);
    assert_shows(app, "Claiming");
    assert_shows(app, "H apply");
    type(app, "H");
    assert_shows(app, "Ruled out");
    drive_end(app);
}

HOME_TEST(tab_offers_each_step_once_and_can_go_back) {
    App *app = drive_classic();
    go_to_cell(app, CELL_COUNT - 3);
    type(app, "1H"); /* a right digit, far from the first step of the list */
    type(app, "H");
    ScreenText first = screen_text(app);
    for (int i = 0; i < 30; i++) {
        press(app, TAB_KEY);
        type(app, "H");
        assert_string_not_equal(screen_text(app).text, first.text);
    }
    for (int i = 0; i < 30; i++) {
        press(app, BACK_TAB_KEY);
    }
    type(app, "H");
    assert_string_equal(screen_text(app).text, first.text);
    drive_end(app);
}

HOME_TEST(a_technique_can_be_asked_for_by_name) {
    App *app = drive_puzzle(LAUNCH_PLAY, STUCK);
    type(app, ":hint xy-chain\r");
    assert_shows(app, "XY-Chain");
    assert_shows(app, "H why");
    type(app, ":hint full-house\r");
    assert_shows(app, "Full house does not");
    type(app, ":hint nonsense\r");
    assert_shows(app, "There is no technique");
    drive_end(app);
}

/* Questions */

/* Presses H until the legend offers to end the answer with that word. */
static void read_to_the_end(App *app, const char *last_key) {
    for (int presses = 0; !is_shown(app, last_key); presses++) {
        assert_in_range(presses, 0, 200);
        assert_hides(app, "r1c3 is 4");
        type(app, "H");
    }
}

HOME_TEST(an_answer_comes_a_step_at_a_time_and_only_its_digit_enters_the_game) {
    App *app = drive_classic();
    int givens = digits_shown(app);
    go_to_cell(app, R1C3);
    type(app, "e");
    assert_shows(app, "Ask about r1c3");
    type(app, "H");
    assert_shows(app, "What goes in r1c3?");
    assert_shows(app, "step 1 of");
    assert_int_equal(digits_shown(app), givens);
    type(app, "HH");
    assert_shows(app, "step 2 of");
    assert_int_equal(digits_shown(app), givens + 1);
    type(app, "u");
    assert_shows(app, "step 1 of");
    read_to_the_end(app, "H apply");
    assert_shows(app, "r1c3 is 4");
    type(app, "H");
    assert_row(app, 0, "534.7....");
    assert_int_equal(digits_shown(app), givens + 1);
    drive_end(app);
}

HOME_TEST(a_digit_asks_why_not_and_escape_leaves_the_game_alone) {
    App *app = drive_classic();
    int givens = digits_shown(app);
    go_to_cell(app, R1C3);
    type(app, "e1");
    assert_shows(app, "Why is r1c3 not 1?");
    type(app, "H5");
    assert_shows(app, "r1c3 cannot be 5.");
    type(app, "4");
    assert_shows(app, "Why is r1c3 4?");
    type(app, "H" ESC);
    assert_int_equal(digits_shown(app), givens);
    drive_end(app);
}

HOME_TEST(a_wrong_entry_is_proved_wrong_on_request_and_then_erased) {
    App *app = drive_classic();
    go_to_cell(app, R1C3);
    type(app, "1H");
    assert_shows(app, "e prove it");
    type(app, "e");
    assert_shows(app, "Why is r1c3 not 1?");
    assert_int_equal(shown_cell(app, R1C3).digit, 0);
    read_to_the_end(app, "H apply");
    type(app, "H");
    assert_shows(app, "Erased r1c3.");
    assert_row(app, 0, "53..7....");
    drive_end(app);
}

HOME_TEST(enter_reads_an_answer_with_no_nudges) {
    App *app = drive_puzzle(LAUNCH_PLAY, STUCK);
    go_to_cell(app, R1C5);
    type(app, "eH");
    assert_shows(app, "Which leads to a dead end?");
    press(app, ENTER_KEY);
    assert_shows(app, "Remove 8 from r1c5.");
    press(app, ENTER_KEY);
    assert_shows(app, "r1c5 is 5.");
    drive_end(app);
}

/* Check */

HOME_TEST(check_and_hint_agree_on_a_lost_note) {
    App *app = drive_puzzle(LAUNCH_PLAY, STUCK);
    go_to_cell(app, R1C5);
    type(app, "an5nc");
    assert_shows(app, "Your digits are right");
    assert_hides(app, "r1c5.");
    type(app, "c");
    assert_shows(app, "r1c5.");
    type(app, "H");
    assert_shows(app, "A lost note");
    type(app, "HHc");
    assert_shows(app, "So far so good");
    drive_end(app);
}

HOME_TEST(check_and_hint_agree_on_box_marks_that_miss) {
    App *app = drive_classic();
    go_to_cell(app, R1C3);
    type(app, "m1c");
    assert_shows(app, "Your digits are right");
    type(app, "H");
    assert_shows(app, "Wrong box marks");
    type(app, "HH");
    assert_int_equal(shown_cell(app, R1C3).notes, 0);
    type(app, "4c");
    assert_shows(app, "So far so good");
    drive_end(app);
}
