/* What the player must not lose, to a slip of the finger or on the way to the disk. */
#include "driver.h"

#include <string.h>
#include <unistd.h>

#include "cli/shell.h"
#include "core/rng.h"

enum { BOARD_COLUMNS = 54 };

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

TEST(undoing_the_singles_takes_back_the_tick_the_streak_and_the_time) {
    App *app = play_daily();
    type(app, "A");
    assert_daily_is_done(app, true);
    type(app, "u");
    assert_daily_is_done(app, false);
    type(app, ":redo\r");
    assert_daily_is_done(app, true);
    drive_end(app);

    app = drive(&(Launch){.kind = LAUNCH_RESUME});
    assert_shows(app, "Your last game was filled");
    type(app, "N");
    click_on(app, "Unfinished games");
    click_on(app, "Daily 2");
    type(app, "u");
    assert_daily_is_done(app, false);
    drive_end(app);
}

static void fill_all_but_one(App *app) {
    for (int cell = 3; cell < CELL_COUNT; cell++) {
        go_to_cell(app, cell);
        press(app, CLASSIC_SOLUTION[cell]);
    }
    go_to_cell(app, 2);
}

static void assert_finished_games(App *app, bool any) {
    type(app, ":statistics\rl");
    (any ? assert_hides : assert_shows)(app, "You have not finished a game yet.");
    type(app, "q");
}

TEST(only_the_players_own_finish_outlasts_an_undo) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    fill_all_but_one(app);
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

TEST(the_clock_stands_still_while_the_program_is_suspended) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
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

TEST(a_written_file_and_an_export_bring_the_whole_position_back) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        forget_all_games();
        App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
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

TEST(the_line_of_a_failed_save_brings_the_whole_position_back) {
    Path blocker = home_path("state");
    write_text(&blocker, "a file where the folder should be");
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    scribble(app, 1);
    BoardPicture picture = picture_of(app);
    SCOPED Buffer farewell = {0};
    assert_true(app_destroy(app, &farewell).failed);
    char *line = strstr(farewell.bytes, ":0000:");
    assert_non_null(line);
    line[strcspn(line, "\n")] = '\0';
    assert_paste_gives(line, &picture);
}

TEST(a_written_file_opens_after_a_restart) {
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    type(app, "4W~/mine\rRo~/mine\r");
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

TEST(automatic_notes_come_back_without_those_that_were_removed) {
    Path config = config_folder();
    assert_int_equal(settings_save(&config, SETTING_AUTO_NOTES, 1), 0);
    App *app = drive_puzzle(LAUNCH_PLAY, CLASSIC);
    type(app, "n1W~/mine\r");
    drive_end(app);
    forget_all_games();
    app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "o~/mine\r");
    assert_int_equal(shown_cell(app, 2).notes, digit_bit(2) | digit_bit(4));
    drive_end(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(undoing_the_singles_takes_back_the_tick_the_streak_and_the_time),
        HOME_TEST(only_the_players_own_finish_outlasts_an_undo),
        HOME_TEST(the_clock_stands_still_while_the_program_is_suspended),
        HOME_TEST(a_written_file_and_an_export_bring_the_whole_position_back),
        HOME_TEST(the_line_of_a_failed_save_brings_the_whole_position_back),
        HOME_TEST(a_written_file_opens_after_a_restart),
        HOME_TEST(automatic_notes_come_back_without_those_that_were_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
