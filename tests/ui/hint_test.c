/* Hints as the player sees them. */
#include "driver.h"

#include <string.h>

#include "catalog/catalog.h"
#include "explain/explanation.h"

static const Hint *hint_of(const App *app) {
    return &play_of(app)->hinting.hint;
}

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

static void assert_pictured(App *app) {
    SCOPED_EXPLANATION told = explain(hint_of(app));
    const Hint *hint = told.hint;
    CellSet signed_cells = hint->target.digit != 0 ? cells_of(hint->target.cell) : (CellSet){0};
    bool has_rays = told.ray_count > 0 && !told.needs_candidates;
    for (int i = 0; i < told.node_count; i++) {
        signed_cells = cells_or(signed_cells, told.nodes[i].group); /* they have its letters */
    }
    for (int i = 0; i < told.role_count && !has_rays; i++) {
        for (CellSet cells = cells_without(told.roles[i].cells, signed_cells); cells_any(cells);) {
            assert_true(
                cell_shows(app, cells_pop(&cells), (uint32_t)told.roles[i].sign, GROUND_NONE));
        }
        signed_cells = cells_or(signed_cells, told.roles[i].cells);
    }
    assert_removals_shown(app, hint);
    assert_shows(app, "›");
}

TEST(hints_alone_finish_hard_games_and_all_of_each_can_be_seen) {
    static const char *const names[] = {"hard-1", "expert-1", "extreme-1"};
    int nodes_seen = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        App *app = drive_puzzle(LAUNCH_PLAY, catalog_find(names[i])->line);
        for (int hints = 0; !game_is_solved(&app->host.session.game); hints++) {
            assert_in_range(hints, 0, 300);
            app_resize(app, USUAL_WIDTH, USUAL_HEIGHT);
            type(app, "HH");
            SCOPED_EXPLANATION told = explain(hint_of(app));
            assert_pictured(app);
            app_resize(app, hints % 2 == 0 ? USUAL_WIDTH : NARROW_WIDTH,
                       hints % 2 == 0 ? USUAL_HEIGHT : NARROW_HEIGHT);
            assert_ends_with(app,
                             buffer_text(told.node_count > 0 ? &told.nodes[told.node_count - 1].text
                                                             : &told.why));
            for (int node = 0; node < told.node_count; node++, nodes_seen++) {
                type(app, "]");
                assert_shows(app, "Link ");
            }
            type(app, "e");
            assert_shows(app, "Esc back");
            type(app, " H");
        }
        assert_shows(app, "with help");
        drive_end(app);
    }
    assert_true(nodes_seen > 0);
}

TEST(a_worked_example_shows_what_it_removes) {
    Position position = technique_example(TECHNIQUE_XY_WING);
    App *app = drive_puzzle(LAUNCH_PLAY, grid_to_line(&position.board).text);
    type(app, "He");
    assert_shows(app, "Esc back");
    assert_shows(app, "¹x");
    drive_end(app);
}

static int removal_count(const Hint *hint) {
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        count += digits_count(hint->eliminate[cell]);
    }
    return count;
}

TEST(a_hint_stays_until_its_last_removal_is_made_by_hand) {
    for (int with_notes = 0; with_notes < 2; with_notes++) {
        App *app = drive_puzzle(LAUNCH_PLAY, catalog_find(with_notes ? "hard-3" : "hard-4")->line);
        type(app, with_notes ? "aHH" : "HH");
        while (removal_count(hint_of(app)) < 2 || hint_of(app)->target.digit != 0) {
            assert_false(game_is_solved(&app->host.session.game));
            type(app, "HHH");
        }
        type(app, "K");
        assert_shows(app, "=>");
        type(app, "n");
        static Hint made;
        made = *hint_of(app);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            for (DigitSet digits = made.eliminate[cell]; digits != 0;) {
                assert_shows(app, hint_title(&made));
                assert_mode(app, " Note ");
                go_to_cell(app, cell);
                press(app, '0' + digits_pop(&digits));
            }
            assert_int_equal(app->host.session.game.position.notes[cell] & made.eliminate[cell], 0);
        }
        assert_int_equal(play_of(app)->hinting.stage, HINT_OFF);
        type(app, "H");
        assert_memory_not_equal(hint_of(app)->eliminate, made.eliminate, sizeof made.eliminate);
        drive_end(app);
    }
}

TEST(the_key_shows_the_linking_digit_as_the_board_does) {
    App *app = drive_puzzle(
        LAUNCH_PLAY,
        "83641279574965382112587934629.385.6.684127539...964.8.912548673.6..91.58..8.3691.");
    type(app, "HH");
    assert_shows(app, "7 linking digit");
    drive_end(app);
}

TEST(box_marks_are_not_taken_for_candidates) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    type(app, "m");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        go_to_cell(app, cell);
        type(app, "123");
    }
    type(app, "H");
    assert_int_equal(hint_of(app)->kind, HINT_TECHNIQUE);
    drive_end(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(hints_alone_finish_hard_games_and_all_of_each_can_be_seen),
        HOME_TEST(a_worked_example_shows_what_it_removes),
        HOME_TEST(a_hint_stays_until_its_last_removal_is_made_by_hand),
        HOME_TEST(the_key_shows_the_linking_digit_as_the_board_does),
        HOME_TEST(box_marks_are_not_taken_for_candidates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
