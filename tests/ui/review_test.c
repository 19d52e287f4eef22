/* The replay of a finished game. */
#include "driver.h"

/* A wrong 1 that is overwritten, a wrong 2 that is undone, and a wait of a minute and a half. */
static App *finish_with_trouble(void) {
    App *app = drive_classic();
    type(app, "1");
    pass_time(app, 7000);
    type(app, "4l2u6");
    pass_time(app, 90000);
    enter_solution(app, 0);
    return app;
}

HOME_TEST(mistakes_and_long_waits_are_marked) {
    App *app = finish_with_trouble();
    assert_shows(app, "2 mistakes. 1 long");
    type(app, "V");
    assert_row(app, 0, "53..7....");
    type(app, "\t");
    assert_shows(app, "1 in r1c3 was wrong.");
    assert_shows(app, "00:07.");
    type(app, "l");
    assert_row(app, 0, "534.7....");
    type(app, "\t");
    assert_row(app, 0, "53427....");
    click_on(app, "wait 01:30");
    assert_row(app, 0, "53467....");
    assert_shows(app, "The step");
    type(app, "\r");
    assert_shows(app, "Where you waited");
    type(app, ESC "L ");
    assert_shows(app, "Drill: ");
    type(app, "q");
    assert_shows(app, "★ Solved");
    drive_end(app);
}

HOME_TEST(the_replay_runs_to_the_end_and_opens_from_the_recent_games) {
    drive_end(finish_with_trouble());
    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "T\t\r");
    assert_shows(app, "2 mistakes. 1 long");
    type(app, " ");
    for (int wait = app_wait(app); wait != WAIT_FOREVER; wait = app_wait(app)) {
        pass_time(app, wait);
    }
    assert_row(app, 8, "345286179");
    go_to_cell(app, 3);
    assert_shows(app, "You entered 6");
    type(app, ESC);
    assert_shows(app, "[Recent]");
    type(app, ESC);
    assert_row(app, 0, "8........");
    drive_end(app);
}

HOME_TEST(taking_notes_is_no_wait) {
    App *app = drive_classic();
    type(app, "n");
    for (const char *note = "124"; *note != '\0'; note++) {
        pass_time(app, 30000);
        press(app, *note);
    }
    type(app, "n");
    enter_solution(app, 0);
    assert_shows(app, "No mistakes.");
    assert_hides(app, "long wait");
    drive_end(app);
}

HOME_TEST(a_guess_is_a_mistake_only_if_it_is_kept) {
    App *app = drive_classic();
    type(app, "g1gug2g\r");
    enter_solution(app, 0);
    assert_shows(app, "1 mistake.");
    type(app, "V\t");
    assert_shows(app, "2 in r1c3 was wrong.");
    drive_end(app);
}

HOME_TEST(time_spent_on_moves_that_were_undone_is_no_wait) {
    App *app = drive_classic();
    static const char *const moves[] = {"4", "l6", "ll8", "l9"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        pass_time(app, 15000);
        type(app, moves[i]);
    }
    type(app, "uuuu");
    enter_solution(app, 0);
    assert_shows(app, "No mistakes.");
    assert_hides(app, "long wait");
    drive_end(app);
}
