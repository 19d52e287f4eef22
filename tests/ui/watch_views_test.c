/* The views of the watch screen, the tree among them, and their places in windows of every size. */
#include "watching.h"

#include "ui/watch/watch.h"

HOME_TEST(every_view_is_the_same_however_a_step_is_reached) {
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

HOME_TEST(the_candidates_are_notes_and_the_fewest_are_shaded) {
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

/* The tree */

static App *tree_at_end(int lesson) {
    App *app = open_lesson(lesson);
    type(app, "\tG");
    return app;
}

HOME_TEST(a_small_tree_is_drawn_whole) {
    App *app = tree_at_end(2);
    assert_shows(app, "·─┬─r1c3=2▾─r1c6=8──✗");
    assert_shows(app, "  └─r1c3=4─┬─r1c6=2▾─r1c9=8──r2c3=2──✗");
    drive_end(app);

    app = tree_at_end(9);
    assert_int_equal(count_on_screen(app, "✗"), 6);
    assert_int_equal(count_on_screen(app, "=") + count_on_screen(app, "•"),
                     30 + 1); /* and the key */
    drive_end(app);

    app = tree_at_end(8);
    type(app, "nGnG");
    assert_int_equal(count_on_screen(app, "✓"), 2);
    assert_int_equal(count_on_screen(app, "✗"), 3);
    drive_end(app);
}

HOME_TEST(keys_choose_a_node_fold_it_and_go_to_its_step) {
    App *app = tree_at_end(2);
    type(app, "kk");
    assert_says(app, "r1c6=8, at depth 2: placed at step 10, taken back at 20.");
    type(app, "f");
    assert_shows(app, "r1c3=2▸+1 ✗");
    type(app, "l");
    assert_shows(app, "r1c3=2▾─r1c6=8──✗");
    type(app, "h\r");
    assert_int_equal(step_shown(app), 2);
    /* The rest of the tree stays, so that another node can be chosen, until Esc. */
    type(app, "j\r");
    assert_int_equal(step_shown(app), 24);
    type(app, "l");
    assert_int_equal(step_shown(app), 25);
    assert_shows(app, "r4c7=4──✓");
    type(app, ESC);
    assert_hides(app, "r4c7=4");
    type(app, "tf");
    assert_says(app, "Only a guess that was taken back");
    drive_end(app);
}

HOME_TEST(clicks_do_the_same) {
    App *app = tree_at_end(2);
    click_on(app, "▾─r1c9=8");
    assert_shows(app, "r1c6=2▸+2 ✗");
    click_on(app, "▸+2");
    click_on(app, "r2c3=2──✗");
    assert_says(app, "PLACE 2 fits r2c3");
    click_on(app, "r4c7=4");
    assert_int_equal(step_shown(app), 99);
    click_on(app, "·─┬");
    assert_int_equal(step_shown(app), 0);
    drive_end(app);
}

HOME_TEST(a_large_tree_scrolls_and_unfolds_a_level_at_a_time) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "\tG");
    assert_shows(app, "r9c7=1──✓");
    assert_hides(app, "r1c3=2");
    for (int i = 0; i < 4; i++) {
        press(app, WHEEL_UP_KEY);
        app_draw(app);
    }
    click_on(app, "▸+1,873");
    assert_shows(app, "r1c3=2▾");
    assert_shows(app, "r1c3=1▸+332 ✗");
    assert_in_range(number_after(app, " ↓"), 1, 50);
    type(app, "FF");
    assert_in_range(number_after(app, " ↑"), 1000, 4208);
    type(app, "h");
    assert_shows(app, "r9c7=1──›");
    drive_end(app);
}

HOME_TEST(the_tree_looks_the_same_after_a_run_as_after_a_jump) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "\t");
    for (int step = 500; step <= 6000; step += 500) {
        go_to_step(app, step);
        app_draw(app);
    }
    ScreenText run = screen_text(app);
    type(app, "ssss");
    go_to_step(app, 6000);
    assert_string_equal(screen_text(app).text, run.text);
    drive_end(app);
}

HOME_TEST(the_tree_does_not_show_a_quiz_its_answers) {
    App *app = tree_at_end(2);
    type(app, "z");
    click_on(app, "r1c3=2");
    assert_hides(app, "r1c6=8");
    drive_end(app);
}

/* Windows */

HOME_TEST(a_large_window_has_code_stack_and_tree_together) {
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

HOME_TEST(what_a_small_window_cuts_short_can_be_read_whole) {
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

static bool overlap(const Rect *a, const Rect *b) {
    return b->height > 0 && a->x < right_of(*b) && b->x < right_of(*a) && a->y < bottom_of(*b) &&
           b->y < bottom_of(*a);
}

static void assert_parts_apart(const Watch *watch) {
    Size window = watch->window.size;
    WatchLayout layout = watch_layout(watch);
    const LaneLayout *one = &layout.lanes[0];
    const LaneLayout *two = &layout.lanes[1];
    const Rect parts[] = {layout.header,       layout.text, layout.legend, layout.tabs,
                          layout.stack,        layout.code, layout.tree,   layout.chart,
                          layout.tree_heading, one->name,   one->board,    one->counters,
                          one->reason,         two->name,   two->board,    two->counters,
                          two->reason};
    bool sound = layout.text.height >= 2 && layout.text.width >= 34;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        sound &= parts[i].height >= 0 && parts[i].x >= 0 && right_of(parts[i]) <= window.width &&
                 bottom_of(parts[i]) <= window.height;
        for (int j = 0; j < i && parts[i].height > 0; j++) {
            sound &= !overlap(&parts[i], &parts[j]);
        }
    }
    if (!sound) {
        fail_msg("view %d does not fit %dx%d", layout.view, window.width, window.height);
    }
}

static void assert_every_layout_fits(Watch *watch) {
    watch->playback.lane_count = 2;
    assert_parts_apart(watch);
    watch->playback.lane_count = 1;
    for (watch->view = 0; watch->view < VIEW_COUNT; watch->view++) {
        watch->lesson.by_line = false;
        assert_parts_apart(watch);
        watch->lesson.by_line = watch->playback.by_line = true;
        if (watch_is_for_beginner(watch)) {
            assert_parts_apart(watch);
        }
    }
}

/* Drawing in so many windows would take minutes, so this one test calls the layout directly. */
HOME_TEST(in_no_window_do_two_parts_overlap) {
    static Watch watch;
    for (Size size = {NARROW_WIDTH, NARROW_HEIGHT}; size.width <= 260; size.width++) {
        for (size.height = NARROW_HEIGHT; size.height <= 75; size.height++) {
            watch.window = (WatchWindow){size, board_shapes(&(Canvas){.colours = COLOURS_NONE})};
            assert_every_layout_fits(&watch);
            watch.window.shapes = board_shapes(&(Canvas){.colours = COLOURS_FULL});
            assert_every_layout_fits(&watch);
        }
    }
}

HOME_TEST(a_window_of_120x30_has_a_roomy_board_beside_all_the_code) {
    App *app = open_lesson(5);
    app_set_colours(app, COLOURS_FULL);
    app_resize(app, 120, 30);
    Rect first = place_of(app, click_action(DO_CELL, 0));
    Rect second = place_of(app, click_action(DO_CELL, 1));
    assert_true(second.x - first.x >= 5); /* room for all nine candidates */
    assert_shows(app, "› search():");
    assert_int_equal(count_on_screen(app, "return false"), 2); /* one is the last line */
    drive_end(app);
}

HOME_TEST(every_view_can_be_reached_and_read_in_every_window) {
    static const Size windows[] = {{40, 19}, {40, 20},  {80, 19},  {60, 30},  {79, 40},  {40, 60},
                                   {80, 20}, {120, 22}, {100, 28}, {120, 30}, {120, 36}, {160, 48}};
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

/* Wherever one set of counters is shown whole, the depth is placed less retreats. */
static void assert_counters_agree(const char *screen) {
    if (count_in(screen, "placed ") == 1 && count_in(screen, "  retreats ") == 1 &&
        count_in(screen, "  depth ") == 1) {
        assert_int_equal(number_in(screen, "placed ") - number_in(screen, "  retreats "),
                         number_in(screen, "  depth "));
    }
}

HOME_TEST(random_keys_and_clicks_in_any_window_break_nothing) {
    static const char keys[] = "llllhhjjkk\t\t\t\r\r\x1b dddoncGtttfffFxbbzer1123456789sv";
    static const int lessons[] = {1, 2, 3, 4, 8, 9, 10};
    for (int seed = 0; seed < COUNT_OF(lessons); seed++) {
        Rng rng = rng_seeded((uint64_t)seed);
        App *app = open_lesson(lessons[seed]);
        int width = 0;
        for (int event = 0; event < 500; event++) {
            if (event % 25 == 0) {
                width = 40 + rng_below(&rng, 130);
                app_resize(app, width, 20 + rng_below(&rng, 35));
            }
            int x = rng_below(&rng, width);
            int y = 1 + rng_below(&rng, 17);
            app_mouse(app, event % 8 == 7 ? MOUSE_RELEASE : MOUSE_PRESS, x, y);
            settle(app);
            press(app, keys[rng_below(&rng, sizeof keys - 1)]);
            pass_time(app, 100);
            assert_counters_agree(screen_text(app).text);
        }
        drive_end(app);
    }
}
