/* The menus, and what the game remembers from one day to the next. */
#include "driver.h"

#include "cli/shell.h"

static App *play_daily(Level level, Day day) {
    return drive(&(Launch){.kind = LAUNCH_DAILY, .level = level, .day = day});
}

HOME_TEST(every_menu_answers_tab_and_esc_alike) {
    static const char *const ways_in[] = {"6\r", "7\r", "8\r", "11\r", "12\r", "14\r"};
    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "1o" CLASSIC "\r4N");
    for (int i = 0; i < COUNT_OF(ways_in); i++) {
        type(app, ways_in[i]);
        type(app, "g\t");
        assert_shows(app, "› 2 ");
        press(app, BACK_TAB_KEY);
        assert_shows(app, "› 1 ");
        type(app, ESC);
        assert_shows(app, "dfsudoku  New game");
    }
    type(app, "13\r\r\t");
    assert_shows(app, "[Recent]");
    type(app, ESC);
    assert_shows(app, "dfsudoku  New game");
    drive_end(app);
}

HOME_TEST(the_new_game_menu_shows_all_its_groups_in_the_smallest_window) {
    App *app = drive_classic();
    app_resize(app, 40, 19);
    type(app, "N");
    assert_shows(app, "New    › 1  Easy");
    assert_shows(app, "Learn   11  Practise a technique");
    assert_shows(app, "14  Settings");
    drive_end(app);
}

HOME_TEST(untouched_games_wait_behind_the_last_row_and_a_date_is_whole) {
    App *app = play_daily(LEVEL_MEDIUM, day_of(2026, 1, 1));
    type(app, "a:new easy\r:open wikipedia\rN7\r");
    app_resize(app, 40, 19);
    assert_shows(app, "medium  Daily 2026-01-01");
    assert_shows(app, "2  Never touched");
    assert_hides(app, "easy");
    type(app, "2\r");
    assert_shows(app, "3  easy");
    type(app, "\r");
    app_resize(app, 80, 24);
    assert_row(app, 0, "53..7....");
    drive_end(app);
}

HOME_TEST(of_the_games_that_one_key_finished_only_the_latest_is_listed) {
    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "S:open wikipedia\rS");
    type(app, "N7\r");
    assert_shows(app, "51/51");
    assert_hides(app, "60/60");
    drive_end(app);
}

HOME_TEST(a_new_player_is_shown_the_way_to_the_help_and_the_daily_puzzle) {
    App *app = drive_resumed();
    click_on(app, "[D]");
    assert_shows(app, "Daily puzzles");
    drive_end(app);
    app = drive_resumed();
    assert_hides(app, "New here?");
    assert_shows(app, "Today's puzzle is waiting");
    drive_end(app);
}

HOME_TEST(a_typed_page_is_offered_at_the_start_and_among_the_unfinished_games) {
    App *app = drive(&(Launch){.kind = LAUNCH_EDIT});
    type(app, "53..7");
    drive_end(app);
    assert_contains(shell("XDG_STATE_HOME='%s' dfsudoku list", home_path("state").text).out,
                    "'dfsudoku edit' opens it");
    app = drive_resumed();
    assert_shows(app, "The puzzle that you were typing is kept.");
    type(app, "N7\r");
    assert_shows(app, "Being typed in");
    type(app, "\r..2");
    assert_row(app, 0, "53..7..2.");
    drive_end(app);
}

HOME_TEST(leaving_a_picture_unchecked_says_no_solution_only_if_it_has_none) {
    Grid givens = grid_of(CLASSIC);
    Launch launch = {.kind = LAUNCH_PLAY,
                     .puzzles = {.unsure = position_from_givens(&givens), .doubts = cells_of(0)}};
    assert_false(drive_quit(drive(&launch)).unsolvable);
    givens.cells[0] = givens.cells[1];
    launch.puzzles.unsure = position_from_givens(&givens);
    assert_true(drive_quit(drive(&launch)).unsolvable);
}

HOME_TEST(the_level_is_remembered) {
    App *app = drive(&(Launch){.kind = LAUNCH_GENERATE, .level = LEVEL_HARD});
    enter_solution(app, 0);
    type(app, ":open wikipedia\rS"); /* looking at another puzzle changes nothing */
    drive_end(app);

    app = drive_resumed();
    assert_shows(app, "hard, rated");
    type(app, "N");
    assert_shows(app, "› 3  Hard");
    type(app, "qD");
    assert_shows(app, "› 3  Hard");
    drive_end(app);

    app = drive(&(Launch){.kind = LAUNCH_DAILY, .at_usual_level = true, .day = day_today()});
    assert_shows(app, "hard, rated");
    assert_shows(app, "Daily puzzle");
    drive_end(app);
    assert_fails("dfsudoku daily --date 2999-01-01", "still to come");
    assert_fails("dfsudoku daily", "needs a terminal");
}

HOME_TEST(the_way_of_entering_is_remembered) {
    App *app = drive_classic();
    type(app, "d");
    drive_end(app);
    app = drive_resumed();
    type(app, "4l\r");
    assert_row(app, 0, "53.47....");
    type(app, "OG\r" ESC "h1");
    assert_row(app, 0, "53147....");
    drive_end(app);
}

HOME_TEST(a_daily_puzzle_is_mentioned_until_it_is_done_and_then_shared) {
    App *app = play_daily(LEVEL_EASY, day_today() - 1);
    enter_solution(app, 0);
    drive_end(app);
    app = drive_resumed();
    assert_shows(app, "Streak: 1 day.");
    assert_shows(app, "waiting");

    type(app, "D\r");
    pass_time(app, 462000);
    enter_solution(app, 0);
    assert_shows(app, "Streak: 2 days.");
    type(app, "y");
    SCOPED Buffer line = {0};
    buffer_print(&line, "dfsudoku %s · easy · 07:42 · no mistakes · unaided · 2 days in a row",
                 day_to_text(day_today()).text);
    assert_string_equal(app_take_copied(app), buffer_text(&line));
    SCOPED Buffer farewell = {0};
    app_destroy(app, &farewell);
    assert_contains(buffer_text(&farewell), buffer_text(&line));

    app = drive_resumed();
    assert_hides(app, "waiting");
    type(app, "D\r");
    assert_shows(app, "You have done this one.");
    assert_shows(app, " easy · 07:42  ");
    assert_shows(app, " no mistakes · unaided ");
    drive_end(app);
}

HOME_TEST(the_calendar_ticks_days_and_opens_earlier_ones) {
    App *app = drive(&(Launch){.kind = LAUNCH_DAILY, .day = day_of(2026, 1, 1)});
    assert_shows(app, "Daily puzzle, 2026-01-01");
    assert_row(app, 0, ".7...3..9");
    assert_row(app, 1, "..1...6.8");
    type(app, "D");
    assert_shows(app, "No streak");
    type(app, "h\rAD\rAD");
    assert_shows(app, "Streak: 2 days");
    assert_shows(app, "✓ solved");
    drive_end(app);
    assert_fails("dfsudoku play --daily --date 2026-02-30", "--date takes a day");
    assert_fails("dfsudoku play --daily --date 2999-01-01", "still to come");
    assert_fails("dfsudoku play --date 2026-01-01", "needs --daily");
}
