/* What the player must not lose, to a slip of the finger or on the way to the disk. Also the
 * rating, which is found during a game and saved with it. */
#include "driver.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

#include "cli/shell.h"
#include "core/rng.h"

enum { R1C3 = 2, BOARD_COLUMNS = 54 };

static App *play_daily(void) {
    return drive(&(Launch){.kind = LAUNCH_DAILY, .level = LEVEL_EASY, .day = day_today()});
}

/* As the calendar and the statistics show it. */
static void assert_daily_is_done(App *app, bool done) {
    void (*const check)(App *, const char *) = done ? assert_shows : assert_hides;
    type(app, ":daily\r");
    check(app, "Streak: 1 day.");
    type(app, "q:statistics\r");
    check(app, "00:00");
    type(app, "q");
}

HOME_TEST(undoing_the_singles_takes_back_the_tick_the_streak_and_the_time) {
    App *app = play_daily();
    type(app, "A");
    assert_daily_is_done(app, true);
    type(app, "u");
    assert_daily_is_done(app, false);
    type(app, ":redo\r");
    assert_daily_is_done(app, true);
    drive_end(app);

    app = drive_resumed();
    assert_shows(app, "Your last game was filled");
    type(app, "N");
    click_on(app, "Unfinished games");
    click_on(app, "Daily 2");
    type(app, "u");
    assert_daily_is_done(app, false);
    drive_end(app);
}

static void assert_finished_games(App *app, bool any) {
    type(app, ":statistics\rl");
    (any ? assert_hides : assert_shows)(app, "You have not finished a game yet.");
    type(app, "q");
}

HOME_TEST(only_the_players_own_finish_outlasts_an_undo) {
    App *app = drive_classic();
    enter_solution(app, R1C3 + 1);
    go_to_cell(app, R1C3);
    while (!is_shown(app, "Solved in")) {
        type(app, "H");
    }
    assert_finished_games(app, true);
    type(app, "u");
    assert_finished_games(app, false);
    type(app, "4uAu");
    assert_finished_games(app, true);
    drive_end(app);
}

HOME_TEST(the_clock_stands_still_while_the_program_is_suspended) {
    App *app = drive_classic();
    pass_time(app, 3000);
    app_suspend(app);
    app_resume(app, 3600000);
    app_tick(app, 3601000);
    assert_shows(app, " 00:04");
    drive_end(app);
}

/* Moves about, and writes digits, notes, box marks and colours, also on notes. */
static void scribble(App *app, uint64_t seed) {
    static const char keys[] = "hjklhjkl\t\t123456789123456789!@#$%nmCx";
    Rng rng = rng_seeded(seed);
    type(app, "m4C1@3\x1b");
    for (int i = 0; i < 150; i++) {
        press(app, keys[rng_below(&rng, (int)strlen(keys))]);
    }
}

/* The board's characters and colours, with the cursor and the tools in a known state. */
typedef struct {
    uint32_t characters[USUAL_HEIGHT][BOARD_COLUMNS];
    Ground grounds[USUAL_HEIGHT][BOARD_COLUMNS];
} BoardPicture;

static BoardPicture picture_of(App *app) {
    app_set_colours(app, COLOURS_FULL);
    type(app, "\x1b\x1b");
    pass_time(app, 1000);
    go_to_cell(app, 0);
    BoardPicture picture = {0};
    const Canvas *canvas = app_draw(app);
    for (int y = 0; y < USUAL_HEIGHT; y++) {
        for (int x = 0; x < BOARD_COLUMNS; x++) {
            Glyph glyph = canvas_at(canvas, x, y);
            if (glyph.style.click.action == DO_CELL) {
                picture.characters[y][x] = glyph.character;
                picture.grounds[y][x] = glyph.style.ground;
            }
        }
    }
    return picture;
}

static void forget_all_games(void) {
    assert_int_equal(shell("rm -rf '%s'", home_path("state").text).status, 0);
}

static void assert_paste_gives(const char *text, const BoardPicture *picture) {
    forget_all_games();
    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    app_paste(app, text, strlen(text));
    BoardPicture opened = picture_of(app);
    assert_memory_equal(&opened, picture, sizeof opened);
    drive_end(app);
}

HOME_TEST(a_written_file_and_an_export_bring_the_whole_position_back) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        forget_all_games();
        App *app = drive_classic();
        scribble(app, seed);
        BoardPicture picture = picture_of(app);
        type(app, "W~/mine\r");
        drive_end(app);
        ShellResult exported =
            shell("XDG_STATE_HOME='%s' dfsudoku export --format position", home_path("state").text);
        assert_paste_gives(exported.out, &picture);
        assert_paste_gives(shell("cat '%s'", home_path("mine").text).out, &picture);
        assert_int_equal(unlink(home_path("mine").text), 0);
    }
}

HOME_TEST(the_line_of_a_failed_save_brings_the_whole_position_back) {
    Path blocker = home_path("state");
    write_text(&blocker, "a file where the folder should be");
    App *app = drive_classic();
    scribble(app, 1);
    BoardPicture picture = picture_of(app);
    SCOPED Buffer farewell = {0};
    assert_true(app_destroy(app, &farewell).failed);
    char *line = strstr(farewell.bytes, ":0000:");
    assert_non_null(line);
    line[strcspn(line, "\n")] = '\0';
    assert_paste_gives(line, &picture);
}

HOME_TEST(a_written_file_opens_after_a_restart) {
    App *app = drive_classic();
    type(app, "4W~/mine\rRo~/mine\r");
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

HOME_TEST(automatic_notes_come_back_without_those_that_were_removed) {
    Path config = config_folder();
    assert_int_equal(settings_save(&config, SETTING_AUTO_NOTES, 1), 0);
    App *app = drive_classic();
    type(app, "n1W~/mine\r");
    drive_end(app);
    forget_all_games();
    app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "o~/mine\r");
    assert_int_equal(shown_cell(app, R1C3).notes, digit_bit(2) | digit_bit(4));
    drive_end(app);
}

#define PLATINUM_BLONDE                                                                            \
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6..."

static ShellResult run_list(void) {
    return shell("XDG_STATE_HOME='%s' dfsudoku list", home_path("state").text);
}

HOME_TEST(an_old_saves_unfinished_rating_is_finished_when_the_game_is_opened) {
    Path root = state_folder();
    folder_create(&root);
    ShellResult copied = shell("cp -R tests/storage/samples/version-2-mended/. '%s'", root.text);
    assert_int_equal(copied.status, 0);
    assert_contains(run_list().out, "extreme 9.0+");

    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    assert_shows(app, "extreme, rated 10.");
    type(app, "q");
    drive_end(app);
    ShellResult listed = run_list();
    assert_contains(listed.out, "extreme 10.");
    assert_null(strstr(listed.out, "9.0+"));
}

/* The result is taken only at a tick, so without one the rating stays under way. */
HOME_TEST(the_header_gives_a_lower_bound_while_the_rating_is_under_way) {
    App *app = drive_classic();
    type(app, "o" PLATINUM_BLONDE);
    app_key(app, '\r');
    while (strstr(screen_text(app).text, "extreme") == NULL) {
        sched_yield();
    }
    assert_shows(app, "extreme, at least ");
    drive_end(app);
}
