#include "watching.h"

#include "trace/pseudocode.h"
#include "ui/watch/layout.h"

TEST(each_kind_of_step_has_its_own_sign_and_reason) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    assert_shows(app, "paused");
    type(app, "l");
    assert_cell(app, 1, 3, 1, GROUND_CURSOR);
    go_to_step(app, 6);
    assert_cell(app, 1, 2, 3, GROUND_CONFLICT);
    assert_cell(app, 1, 6, 3, GROUND_CONFLICT);
    assert_shows(app, "3 does not fit r1c6: row 1 has one at r1c2.");
    assert_shows(app, "›   if clash: continue");
    assert_shows(app, "tried 6  placed 2  retreats 0  depth 2");
    type(app, "d");
    assert_cell(app, 1, 9, 9, GROUND_REMOVE);
    assert_shows(app, "DEAD END");
    type(app, "l");
    assert_cell(app, 1, 8, 9, tint_of(PALETTE_ORANGE));
    type(app, ":strategy propagate\rl");
    assert_cell(app, 5, 5, 5, tint_of(PALETTE_GREEN));
    assert_shows(app, "5 is the only candidate left in r5c5.");
    drive_end(app);
}

TEST(every_view_is_the_same_however_a_step_is_reached) {
    enum { STEP = 37, VIEWS = VIEW_COUNT - VIEW_CODE };
    App *app = drive_puzzle(LAUNCH_WATCH, INKALA);
    for (int round = 0; round < STRATEGY_COUNT * (int)VIEWS; round++) {
        press(app, HOME_KEY);
        for (int step = 0; step < STEP; step++) {
            press(app, RIGHT_KEY);
        }
        assert_int_equal(step_shown(app), STEP);
        ScreenText stepped = screen_text(app);
        press(app, END_KEY);
        go_to_step(app, STEP + 1);
        press(app, LEFT_KEY);
        assert_string_equal(screen_text(app).text, stepped.text);
        type(app, round % VIEWS == VIEWS - 1 ? "\ts" : "\t");
    }
    drive_end(app);
}

TEST(speed_changes_while_it_runs) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, " ");
    for (int i = 0; i < 8; i++) {
        pass_time(app, 250);
    }
    assert_int_equal(step_shown(app), 8);
    type(app, "-----");
    pass_time(app, 999);
    assert_int_equal(step_shown(app), 8);
    pass_time(app, 1);
    assert_int_equal(step_shown(app), 9);
    type(app, "++++++++++++++++");
    while (app_wait(app) == 0) {
        pass_time(app, 0);
    }
    assert_shows(app, "tried 37,652  placed 4,208  retreats 4,157");
    drive_end(app);
}

TEST(rejections_can_be_skipped_both_ways) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "xlll");
    assert_int_equal(step_shown(app), 7);
    type(app, "h");
    assert_int_equal(step_shown(app), 3);
    drive_end(app);
}

TEST(it_runs_until_a_chosen_cell_changes) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "cj\r");
    assert_says(app, "PLACE 4 fits r2c3");
    type(app, ":until r1c1\r");
    assert_shows(app, "never changes");
    drive_end(app);
}

TEST(leaving_keeps_the_game_and_enter_takes_the_solution) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    type(app, "4wl\rq");
    assert_false(app->host.session.game.facts.helped);
    type(app, "wGq");
    assert_true(app->host.session.game.facts.helped);
    assert_int_equal(grid_filled_count(&app->host.session.game.position.board), 31);
    type(app, "wG\r");
    assert_shows(app, "Solved in");
    type(app, "u");
    assert_int_equal(grid_filled_count(&app->host.session.game.position.board), 31);
    type(app, "5wG");
    assert_shows(app, "Conflict");
    drive_end(app);
}

TEST(in_a_race_each_lane_stops_at_its_own_end) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "v");
    go_to_step(app, 100);
    assert_shows(app, "plain  steps 100");
    assert_shows(app, "mrv  steps 52");
    go_to_step(app, 52);
    type(app, "h");
    assert_shows(app, "mrv  steps 51");
    drive_end(app);
}

TEST(the_call_and_its_return_are_marked_in_the_code_and_the_stack) {
    App *app = open_lesson(2);
    go_to_step(app, 2);
    assert_shows(app, "›   place digit");
    assert_shows(app, "↓   if search(): return true");
    assert_shows(app, "1›r1c3=2 3456789");
    assert_shows(app, "2↓r1c6=?");
    type(app, "d");
    assert_shows(app, "3›r1c9=? dead end");
    assert_shows(app, "✗ return false");
    type(app, "l");
    assert_shows(app, "↑ return false");
    assert_shows(app, "↑returned false");
    assert_hides(app, "r1c9=?");
    type(app, "G");
    assert_shows(app, "› if none: return true");
    assert_shows(app, "1↑r1c3=4 true");
    drive_end(app);
}

TEST(a_dead_end_under_fast_has_its_cause_on_the_board) {
    App *app = drive_puzzle(LAUNCH_WATCH, INKALA);
    type(app, ":strategy fast\rd");
    assert_shows(app, "singles give r3c3=4, r7c4=2,");
    assert_shows(app, "r1c4=4, and then column 4 has no place for 7.");
    assert_cell(app, 1, 4, 4, tint_of(PALETTE_PURPLE));
    assert_cell(app, 3, 4, 0, GROUND_REMOVE);
    drive_end(app);
}

TEST(a_large_window_has_code_stack_and_tree_together) {
    App *app = open_lesson(2);
    app_resize(app, 160, 48);
    type(app, "G");
    static const char *const parts[] = {"the recursive call", "r4c7=4 true", "r1c3=2▾",
                                        "starts a trial"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_shows(app, parts[i]);
    }
    drive_end(app);
}

TEST(the_candidates_are_notes_and_the_fewest_are_shaded) {
    App *app = open_lesson(4);
    type(app, "\t\t\t");
    ShownCell tightest = shown_cell(app, cell_at(0, 3));
    ShownCell looser = shown_cell(app, cell_at(2, 0));
    assert_int_equal(tightest.notes, digit_bit(6) | digit_bit(8));
    assert_int_equal(tightest.ground, GROUND_AREA);
    assert_int_equal(looser.notes, digit_bit(1) | digit_bit(7) | digit_bit(9));
    assert_int_not_equal(looser.ground, GROUND_AREA);
    type(app, "zl");
    assert_int_not_equal(shown_cell(app, cell_at(0, 4)).ground, GROUND_AREA);
    drive_end(app);
}

TEST(what_a_small_window_cuts_short_can_be_read_whole) {
    App *app = open_lesson(2);
    app_resize(app, 40, 20);
    assert_hides(app, "meet a dead");
    click_on(app, "e more");
    assert_says(app, "meet a dead end.");
    assert_hides(app, "a folded branch");
    for (int i = 0; i < 5; i++) {
        press(app, PAGE_DOWN_KEY);
        app_draw(app);
    }
    assert_shows(app, "a folded branch");
    type(app, "ql");
    assert_cell(app, 1, 3, 1, GROUND_CONFLICT);
    drive_end(app);
}

static bool overlap(Rect a, Rect b) {
    return a.height > 0 && b.height > 0 && a.x < right_of(b) && b.x < right_of(a) &&
           a.y < bottom_of(b) && b.y < bottom_of(a);
}

static void assert_parts_apart(const WatchLayout *layout, Size window) {
    const LaneLayout *one = &layout->lanes[0];
    const LaneLayout *two = &layout->lanes[1];
    const Rect parts[] = {layout->header,       layout->text, layout->legend, layout->tabs,
                          layout->stack,        layout->code, layout->tree,   layout->chart,
                          layout->tree_heading, one->name,    one->board,     one->counters,
                          one->reason,          two->name,    two->board,     two->counters,
                          two->reason};
    bool sound = layout->text.height >= 2 && layout->text.width >= 34;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        sound &= parts[i].height >= 0 && parts[i].x >= 0 && right_of(parts[i]) <= window.width &&
                 bottom_of(parts[i]) <= window.height;
        for (int j = 0; j < i; j++) {
            sound &= !overlap(parts[i], parts[j]);
        }
    }
    if (!sound) {
        fail_msg("view %d does not fit %dx%d", layout->view, window.width, window.height);
    }
}

static void assert_every_layout_fits(WatchWindow window) {
    WatchLayout layout = race_layout(window);
    assert_parts_apart(&layout, window.size);
    for (WatchView view = 0; view < VIEW_COUNT; view++) {
        layout = watch_layout(window, view, false);
        assert_parts_apart(&layout, window.size);
        layout = watch_layout(window, view, view <= VIEW_CODE);
        assert_parts_apart(&layout, window.size);
    }
}

TEST(in_no_window_do_two_parts_overlap) {
    for (Size size = {NARROW_WIDTH, NARROW_HEIGHT}; size.width <= 260; size.width++) {
        for (size.height = NARROW_HEIGHT; size.height <= 75; size.height++) {
            assert_every_layout_fits(
                (WatchWindow){size, board_shapes(&(Canvas){.colours = COLOURS_NONE})});
            assert_every_layout_fits(
                (WatchWindow){size, board_shapes(&(Canvas){.colours = COLOURS_FULL})});
        }
    }
}

TEST(a_window_of_120x30_has_a_roomy_board_beside_all_the_code) {
    WatchWindow window = {{120, 30}, board_shapes(&(Canvas){.colours = COLOURS_FULL})};
    WatchLayout layout = watch_layout(window, VIEW_CODE, false);
    assert_true(shape_holds_all_notes(layout.shape));
    assert_true(layout.code.height >= PSEUDOCODE[STRATEGY_PROPAGATE].count);
}

TEST(every_view_can_be_reached_and_read_in_every_window) {
    static const Size windows[] = {{NARROW_WIDTH, NARROW_HEIGHT},
                                   {40, 20},
                                   {80, 19},
                                   {60, 30},
                                   {79, 40},
                                   {40, 60},
                                   {80, 20},
                                   {120, 22},
                                   {100, 28},
                                   {120, 30},
                                   {120, 36},
                                   {160, 48}};
    static const char *const views[] = {"if search(): return true", "r1c6=8", "retreats from each",
                                        "fewest"};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        App *app = open_lesson(2);
        app_resize(app, windows[i].width, windows[i].height);
        type(app, "dl");
        assert_shows(app, "? help");
        type(app, count_on_screen(app, "Board") > 0 ? "\t" : "");
        for (int view = 0; view < COUNT_OF(views); view++, type(app, "\t")) {
            assert_shows(app, views[view]);
            assert_shows(app, "RETREAT");
        }
        type(app, "vG");
        assert_shows(app, "placed 15");
        assert_shows(app, "placed 10");
        drive_end(app);
    }
}

TEST(random_keys_and_clicks_in_any_window_break_nothing) {
    static const char keys[] = "llllhhjjkk\t\t\t\r\r\x1b dddoncGtttfffFxbbzer1123456789sv";
    static const int lessons[] = {1, 2, 3, 4, 8, 9, 10};
    for (int seed = 0; seed < COUNT_OF(lessons); seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        App *app = open_lesson(lessons[seed]);
        for (int event = 0; event < 500; event++) {
            if (event % 25 == 0) {
                app_resize(app, 40 + rng_below(&rng, 130), 20 + rng_below(&rng, 35));
            }
            click(app, rng_below(&rng, app_draw(app)->width), 1 + rng_below(&rng, 17));
            press(app, keys[rng_below(&rng, sizeof keys - 1)]);
            pass_time(app, 100);
            if (count_on_screen(app, "placed ") == 1 && count_on_screen(app, "  retreats ") == 1 &&
                count_on_screen(app, "  depth ") == 1) {
                assert_int_equal(number_after(app, "placed ") - number_after(app, "  retreats "),
                                 number_after(app, "  depth "));
            }
        }
        drive_end(app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_kind_of_step_has_its_own_sign_and_reason),
        HOME_TEST(every_view_is_the_same_however_a_step_is_reached),
        HOME_TEST(speed_changes_while_it_runs),
        HOME_TEST(rejections_can_be_skipped_both_ways),
        HOME_TEST(it_runs_until_a_chosen_cell_changes),
        HOME_TEST(leaving_keeps_the_game_and_enter_takes_the_solution),
        HOME_TEST(in_a_race_each_lane_stops_at_its_own_end),
        HOME_TEST(the_call_and_its_return_are_marked_in_the_code_and_the_stack),
        HOME_TEST(a_dead_end_under_fast_has_its_cause_on_the_board),
        HOME_TEST(a_large_window_has_code_stack_and_tree_together),
        HOME_TEST(the_candidates_are_notes_and_the_fewest_are_shaded),
        HOME_TEST(what_a_small_window_cuts_short_can_be_read_whole),
        HOME_TEST(in_no_window_do_two_parts_overlap),
        HOME_TEST(a_window_of_120x30_has_a_roomy_board_beside_all_the_code),
        HOME_TEST(every_view_can_be_reached_and_read_in_every_window),
        HOME_TEST(random_keys_and_clicks_in_any_window_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
