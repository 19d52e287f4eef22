/* The save format: what is written reads back, released versions open, and damage is noticed. */
#include "game/random_game.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/shell.h"
#include "game/moves.h"
#include "game/review.h"
#include "logic/rating.h"
#include "storage/save.h"
#include "support/files.h"
#include "ui/app/state.h"
#include "ui/driver.h"

#define SAMPLES "tests/storage/samples/"
#define SAMPLE_1 SAMPLES "version-1/games/b5184269-1-1.save"
#define SAMPLE_2 SAMPLES "version-2/games/b5184269-2-2.save"
#define SAMPLE_3 SAMPLES "version-3/games/b5184269-3-3.save"

TEST(any_game_reads_back_with_its_history) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rng rng = rng_seeded(seed);
        Game game = classic_game();
        for (int move = rng_below(&rng, 300); move > 0; move--) {
            random_move(&game, &rng);
            game.facts.elapsed_ms += rng_below(&rng, 30000);
            while (rng_below(&rng, 4) == 0) {
                game_undo(&game);
            }
        }
        for (int undo = rng_below(&rng, 10); undo > 0; undo--) {
            game_undo(&game);
        }
        game.facts.elapsed_ms = rng_below(&rng, 1 << 30);
        SCOPED Buffer text = {0};
        save_write(&text, &game);
        Game read;
        char cause[SAVE_CAUSE_SIZE];
        assert_int_equal(save_parse(&read, text.bytes, text.size, cause), SAVE_OK);
        assert_int_equal(read.facts.elapsed_ms, game.facts.elapsed_ms);
        assert_int_equal(read.facts.helped, game.facts.helped);
        assert_int_equal(read.facts.finish, game.facts.finish);
        assert_int_equal(read.detour_count, game.detour_count);
        Review review = review_of(&game);
        Review review_read = review_of(&read);
        assert_true(review.count == review_read.count && review.mistakes == review_read.mistakes);
        review_free(&review);
        review_free(&review_read);
        assert_int_equal(game_trial_depth(&read), game_trial_depth(&game));
        assert_same_cells(&read, &game);
        while (game_redo(&game) != NULL) {
            assert_non_null(game_redo(&read));
        }
        do {
            assert_same_cells(&read, &game);
            game_undo(&read);
        } while (game_undo(&game) != NULL);
        game_free(&game);
        game_free(&read);
    }
}

static Game game_in(const char *sample) {
    size_t size = 0;
    char *text = file_contents(sample, &size);
    Game game;
    char cause[SAVE_CAUSE_SIZE];
    assert_int_equal(save_parse(&game, text, size, cause), SAVE_OK);
    free(text);
    return game;
}

TEST(the_sample_of_version_1_opens_whole) {
    Game game = game_in(SAMPLE_1);
    assert_string_equal(game.facts.title, "Café 数独");
    assert_int_equal(game.facts.rating, 12);
    assert_int_equal(game.facts.elapsed_ms, 252000);
    assert_true(game.facts.helped && game.facts.finish == NOT_FINISHED);
    assert_int_equal(game.cursor, cell_at(0, 5));
    assert_int_equal(game.position.board.cells[2], 4);
    assert_int_equal(game.position.notes[3], digit_bit(6));
    assert_int_equal(game.cells[3].ruled_out, digit_bit(2));
    assert_non_null(game_redo(&game));
    assert_int_equal(game.position.board.cells[5], 8);
    game_free(&game);
}

TEST(the_sample_of_version_2_opens_whole) {
    Game game = game_in(SAMPLE_2);
    assert_true(game.facts.imported && game.facts.daily == day_of(2026, 3, 9));
    assert_int_equal(game.cells[0].colour, 3);
    assert_int_equal(game.cells[3].note_colours[6], 2);
    assert_int_equal(game.cells[3].struck, digit_bit(2));
    assert_int_equal(game.cells[5].box_marks, digit_bit(8));
    assert_int_equal(game.history.changes[game.history.count - 1].second, 75);
    assert_true(game_erase(&game, cells_of(2)));
    assert_int_equal(game.cells[2].notes, digit_bit(1));
    assert_int_equal(game.cells[5].box_marks, digit_bit(4) | digit_bit(8));
    game_free(&game);
}

TEST(the_sample_of_version_3_opens_whole_and_is_written_back_alike) {
    Game game = game_in(SAMPLE_3);
    char *text = file_contents(SAMPLE_3, NULL);
    SCOPED Buffer written = {0};
    save_write(&written, &game);
    assert_string_equal(written.bytes, text);
    assert_int_equal(game_trial_depth(&game), 1);
    assert_true(game_trial_of(&game, 2) == 0 && game_trial_of(&game, 3) == 1);
    assert_true(game_go_back_from_trial(&game));
    assert_true(game.cells[2].digit == 4 && game.cells[3].digit == 0);
    game_free(&game);
    free(text);
}

TEST(a_rating_of_ten_is_not_an_unfinished_one) {
    static const int ratings[] = {NO_RATING, 100, RATING_UNFINISHED};
    for (int i = 0; i < COUNT_OF(ratings); i++) {
        Game game = classic_game();
        game.facts.rating = ratings[i];
        SCOPED Buffer text = {0};
        save_write(&text, &game);
        SaveHeader header;
        char cause[SAVE_CAUSE_SIZE];
        assert_int_equal(save_parse_header(&header, text.bytes, text.size, cause), SAVE_OK);
        assert_int_equal(header.facts.rating, ratings[i]);
        assert_true(header.untouched);
    }
}

TEST(every_cut_and_every_changed_byte_is_noticed) {
    size_t size = 0;
    char *text = file_contents(SAMPLE_1, &size);
    Game game;
    char cause[SAVE_CAUSE_SIZE];
    for (size_t at = 0; at < size; at++) {
        assert_int_equal(save_parse(&game, text, at, cause), SAVE_DAMAGED);
        text[at] ^= 1;
        assert_int_not_equal(save_parse(&game, text, size, cause), SAVE_OK);
        text[at] ^= 1;
    }
    free(text);
}

TEST(damage_is_reported_on_its_own_line) {
    size_t size = 0;
    char *text = file_contents(SAMPLE_3, &size);
    Game game;
    char cause[SAVE_CAUSE_SIZE];
    char *end = strchr(text, '\n');
    for (int line = 1; end + 1 < text + size; line++, end = strchr(end + 1, '\n')) {
        char last = end[-1];
        end[-1] = '!';
        assert_int_equal(save_parse(&game, text, size, cause), SAVE_DAMAGED);
        end[-1] = last;
        /* Any title is a good one, so there only the checksum can tell. */
        enum { TITLE_LINE = 4 };
        SCOPED Buffer expected = {0};
        buffer_print(&expected, "at line %d.", line);
        assert_contains(cause, line != TITLE_LINE ? expected.bytes : "fail their check");
    }
    free(text);
}

TEST(a_newer_version_is_told_from_damage) {
    const char *text = "dfsudoku save 4\nanything at all\n";
    Game game;
    char cause[SAVE_CAUSE_SIZE];
    assert_int_equal(save_parse(&game, text, strlen(text), cause), SAVE_NEWER);
    assert_contains(cause, "newer version");
}

/* A folder as a release left it opens whole, and nothing is lost if it cannot be rewritten. */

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
