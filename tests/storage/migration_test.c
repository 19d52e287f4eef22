/* A folder as the release left it opens whole, and nothing is lost if it cannot be rewritten. */
#include "ui/driver.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "cli/shell.h"
#include "support/files.h"
#include "ui/app/state.h"

#define SAMPLES "tests/storage/samples/"
#define IN_PROGRESS "/games/b5184269-1-1"

/* The folder of version 1, with two finished games besides: one of them a daily puzzle. */
static Path copy_samples(void) {
    Path root = state_folder();
    folder_create(&root);
    assert_int_equal(
        shell("cp -R " SAMPLES "version-1/. " SAMPLES "version-1-finished/. '%s'", root.text)
            .status,
        0);
    return root;
}

static void assert_save_starts_with(const Path *root, const char *start) {
    char *text = file_contents(path_join(root, IN_PROGRESS, ".save").text, NULL);
    assert_true(text_starts_with(text, start));
    free(text);
}

static void assert_all_is_there(App *app) {
    const Game *game = &app->host.session.game;
    assert_int_equal(game->history.count, 7);
    assert_int_equal(game->position.notes[3], digit_bit(6));
    assert_string_equal(game->facts.title, "Café 数独");
    SavedGames saved = session_list(&app->host.session);
    Statistics statistics = statistics_of(&saved);
    assert_int_equal(statistics.unaided[LEVEL_EASY].timed, 1);
    assert_int_equal(statistics.helped[LEVEL_EASY].timed, 1);
    assert_true(statistics.recent_count == 2 && statistics.recent[0].facts.finished_at > 0);
    assert_int_equal(daily_streak(&saved, day_of(2026, 12, 25)), 1);
    saved_games_free(&saved);
}

HOME_TEST(version_1_becomes_version_3_when_it_is_opened) {
    Path root = copy_samples();
    for (int run = 0; run < 2; run++) {
        App *app = drive(&(Launch){.kind = LAUNCH_RESUME});
        assert_all_is_there(app);
        drive_end(app);
        assert_save_starts_with(&root, "dfsudoku save 3\n");
    }
}

HOME_TEST(a_migration_that_cannot_be_written_leaves_the_old_file) {
    Path root = copy_samples();
    assert_int_equal(mkdir(path_join(&root, IN_PROGRESS, ".tmp").text, 0700), 0);
    App *app = drive(&(Launch){.kind = LAUNCH_RESUME});
    assert_all_is_there(app);
    assert_true(drive_quit(app).failed);
    assert_int_equal(
        shell("cmp " SAMPLES "version-1" IN_PROGRESS ".save '%s" IN_PROGRESS ".save'", root.text)
            .status,
        0);
}

static ShellResult run_list(void) {
    return shell("XDG_STATE_HOME='%s' dfsudoku list", home_path("state").text);
}

HOME_TEST(version_2_loses_the_finish_of_a_slip_that_was_undone) {
    Store store = store_at(&(Path){SAMPLES "version-2-mended"});
    SavedGames saved = store_list(&store, NULL);
    DailyResult result = daily_result(&saved, day_of(2026, 3, 9));
    assert_true(result.started != 0 && result.finished == 0);
    assert_int_equal(statistics_of(&saved).recent_count, 0);
    saved_games_free(&saved);
}

HOME_TEST(saves_that_were_set_aside_return_unless_they_are_damaged) {
    Path root = state_folder();
    /* The program that set the save aside went on to a new game. */
    drive_end(drive(&(Launch){.kind = LAUNCH_GENERATE}));
    assert_int_equal(shell("cp -R " SAMPLES "version-3/games '%s/set-aside'", root.text).status, 0);
    Path damaged = path_join(&root, "set-aside/47695e56-1-1", ".save");
    write_text(&damaged, "dfsudoku save 2\n");
    App *app = drive(&(Launch){.kind = LAUNCH_RESUME});
    assert_shows(app, "1 saved game that had");
    assert_int_equal(shown_cell(app, 3).digit, 6);
    drive_end(app);
    Path aside = path_join(&root, "set-aside", "");
    assert_int_equal(count_files(&aside), 1);

    assert_int_equal(shell("cd '%s' && mv games/*.save set-aside", root.text).status, 0);
    assert_contains(run_list().out, "Daily puzzle, 2026-03-09");
}

HOME_TEST(a_save_that_was_copied_back_by_hand_is_not_replaced) {
    Path root = copy_samples();
    assert_int_equal(shell("cd '%s' && cp -R games set-aside", root.text).status, 0);
    App *app = drive(&(Launch){.kind = LAUNCH_RESUME});
    assert_all_is_there(app);
    drive_end(app);
    assert_int_equal(run_list().status, 0);
    assert_save_starts_with(&root, "dfsudoku save 3\n");
}
