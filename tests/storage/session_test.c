/* No game or page is lost: not to a second copy of the program, a crash or a failing disk. */
#include "support/test.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/shell.h"
#include "game/random_game.h"
#include "storage/storage_parts.h"
#include "support/files.h"
#include "support/home.h"

/* This stands in for libc's fsync, to make a disk that stalls or fails on demand. */
static struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    bool stalls;
    int syncs; /* since it last began or ceased to stall */
} disk = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, false, 0};
static atomic_int disk_error;

int fsync(int fd) {
    (void)fd;
    pthread_mutex_lock(&disk.mutex);
    disk.syncs++;
    pthread_cond_broadcast(&disk.changed);
    while (disk.stalls) {
        pthread_cond_wait(&disk.changed, &disk.mutex);
    }
    pthread_mutex_unlock(&disk.mutex);
    errno = disk_error;
    return errno != 0 ? -1 : 0;
}

static void stall_disk(bool stalls) {
    pthread_mutex_lock(&disk.mutex);
    disk.stalls = stalls;
    disk.syncs = 0;
    pthread_cond_broadcast(&disk.changed);
    pthread_mutex_unlock(&disk.mutex);
}

/* Returns how many syncs have begun, once there is one. */
static int wait_for_a_sync(void) {
    pthread_mutex_lock(&disk.mutex);
    while (disk.syncs == 0) {
        pthread_cond_wait(&disk.changed, &disk.mutex);
    }
    int syncs = disk.syncs;
    pthread_mutex_unlock(&disk.mutex);
    return syncs;
}

static Session new_session(void) {
    Session session;
    Path root = state_folder();
    assert_true(session_init(&session, &root));
    return session;
}

static void end_session(Session *session) {
    assert_int_equal(session_close(session, NULL, NULL), 0);
}

static void start(Session *session, const char *line) {
    Grid givens = grid_of(line);
    Position position = position_from_givens(&givens);
    session_start(session, &position, &(GameFacts){.rating = 12});
}

static void enter(Session *session, int cell, int digit) {
    assert_true(game_enter(&session->game, cell, digit, true));
    session_save_move(session);
}

static void finish(Session *session) {
    Grid solution = grid_of(CLASSIC_SOLUTION);
    game_enter_all(&session->game, MOVE_ENTER, &solution, true);
    session_save_move(session);
}

static Path save_one_game(void) {
    Session session = new_session();
    start(&session, CLASSIC);
    enter(&session, 2, 4);
    Path path = store_path(&session.store, &session.id);
    end_session(&session);
    return path;
}

HOME_TEST(the_sample_folder_of_version_1_opens) {
    Store store = store_at(&(Path){"tests/storage/samples/version-1"});
    GameId id;
    assert_true(store_last(&store, &id));
    Grid givens = grid_of(CLASSIC);
    SavedGames saved = store_list(&store, &givens);
    assert_int_equal(saved.count, 1);
    assert_string_equal(saved.games[0].id.text, id.text);
    assert_true(saved_game_is_unfinished(&saved.games[0]));
    saved_games_free(&saved);
}

HOME_TEST(starting_another_game_keeps_the_first) {
    Session session = new_session();
    start(&session, CLASSIC);
    enter(&session, 2, 4);
    session_add_time(&session, 1500);
    start(&session, INKALA);
    end_session(&session);

    session = new_session();
    assert_true(session_resume_last(&session));
    assert_int_equal(session.game.position.givens.cells[0], 8);
    Grid givens = grid_of(CLASSIC);
    assert_true(session_resume_puzzle(&session, &givens));
    assert_int_equal(session.game.position.board.cells[2], 4);
    assert_int_equal(session.game.facts.elapsed_ms, 1500);
    end_session(&session);
}

HOME_TEST(two_copies_on_one_puzzle_lose_nothing) {
    save_one_game();
    Session first = new_session();
    Session second = new_session();
    assert_true(session_resume_last(&first) && session_resume_last(&second));
    assert_true(!session_is_open_elsewhere(&first) && session_is_open_elsewhere(&second));
    enter(&first, 3, 6);
    enter(&second, 5, 8);
    session_flush(&first);
    session_flush(&second);
    SavedGames saved = store_list(&first.store, NULL);
    assert_int_equal(saved.count, 2);
    const Grid *a = &saved.games[0].header.board;
    const Grid *b = &saved.games[1].header.board;
    assert_true(a->cells[2] == 4 && b->cells[2] == 4);
    assert_true(a->cells[3] + b->cells[3] == 6 && a->cells[5] + b->cells[5] == 8);
    saved_games_free(&saved);

    finish(&first);
    finish(&second);
    end_session(&second);
    saved = session_list(&first);
    assert_int_equal(statistics_of(&saved).unaided[LEVEL_EASY].finished, 2);
    saved_games_free(&saved);
    end_session(&first);
}

HOME_TEST(a_copy_that_makes_no_move_leaves_no_game) {
    save_one_game();
    Session first = new_session();
    Session second = new_session();
    assert_true(session_resume_last(&first) && session_resume_last(&second));
    session_add_time(&second, 60000);
    end_session(&second);
    end_session(&first);
    assert_int_equal(count_files(&first.store.games), 1);
}

static void assert_set_aside(const char *content, const char *cause) {
    Path path = save_one_game();
    write_text(&path, content);
    Session session = new_session();
    assert_false(session_resume_last(&session));
    assert_contains(session.problem.text, cause);
    end_session(&session);
    Path folder = path_join(&session.store.root, "set-aside", "");
    char *kept = file_contents(path_join(&folder, strrchr(path.text, '/') + 1, "").text, NULL);
    assert_string_equal(kept, content);
    free(kept);
}

HOME_TEST(bad_saves_are_set_aside_untouched) {
    assert_set_aside("dfsudoku save 1\ngivens 12", "damaged");
    assert_set_aside("", "damaged");
    assert_set_aside("dfsudoku save 99\n", "newer version");
}

static Path pending_beside(const Path *save) {
    Path pending = *save;
    memcpy(strrchr(pending.text, '.'), ".tmp", sizeof ".tmp");
    return pending;
}

HOME_TEST(a_write_cut_short_is_used_only_if_whole) {
    Path path = save_one_game();
    Path pending = pending_beside(&path);
    Game newer = classic_game();
    game_enter(&newer, 2, 1, true);
    SCOPED Buffer text = {0};
    save_write(&text, &newer);
    for (int whole = 0; whole <= 1; whole++) {
        write_text(&pending, text.bytes);
        assert_int_equal(truncate(pending.text, (off_t)text.size - !whole), 0);
        Session session = new_session();
        assert_true(session_resume_last(&session));
        assert_int_equal(session.game.position.board.cells[2], whole ? 1 : 4);
        end_session(&session);
    }
    game_free(&newer);
}

/* Leaves what a crash during a game's first save does, and returns the path of its pending file. */
static Path tear_first_save(size_t bytes_kept) {
    Path path = save_one_game();
    Path pending = pending_beside(&path);
    assert_int_equal(rename(path.text, pending.text), 0);
    assert_int_equal(truncate(pending.text, (off_t)bytes_kept), 0);
    return pending;
}

static ShellResult run_here(const char *command) {
    return shell("XDG_STATE_HOME='%s' dfsudoku %s", home_path("state").text, command);
}

HOME_TEST(a_torn_first_save_hides_no_game_and_is_set_aside_once) {
    Session session = new_session();
    start(&session, INKALA);
    end_session(&session);
    /* Nothing, part of the header, and the header with part of the moves. */
    static const size_t sizes[] = {0, 100, 307};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Path pending = tear_first_save(sizes[i]);
        ShellResult result = run_here("list");
        assert_true(result.status == 0 && result.err[0] == '\0');
        assert_contains(result.out, INKALA);
        assert_null(strstr(result.out, "534.7"));
        assert_string_equal(run_here("export --format line").out, INKALA "\n");

        session = new_session();
        SavedGames saved = session_list(&session);
        assert_int_equal(saved.count, 1);
        assert_contains(session.problem.text, "set aside. Its first save was cut short.");
        assert_int_not_equal(access(pending.text, F_OK), 0);
        saved_games_free(&saved);
        end_session(&session);
    }
}

HOME_TEST(a_first_save_that_another_copy_is_writing_is_left_alone) {
    Path pending = tear_first_save(100);
    Session session = new_session();
    SavedGames saved = store_list(&session.store, NULL);
    assert_int_equal(saved.count, 1);
    int lock = store_lock(&session.store, &saved.games[0].id);
    assert_false(session_resume_last(&session));
    assert_string_equal(session.problem.text, "");
    assert_int_equal(access(pending.text, F_OK), 0);
    store_unlock(&session.store, &saved.games[0].id, lock);
    saved_games_free(&saved);
    end_session(&session);
}

/* A link to itself cannot be read even by root, who may be running the tests. */
HOME_TEST(an_unreadable_folder_is_not_taken_for_an_empty_one) {
    assert_contains(run_here("list").out, "Saved games: none");
    Session session = new_session();
    assert_int_equal(folder_create(&session.store.root), 0);
    assert_int_equal(symlink("games", session.store.games.text), 0);
    static const char *const commands[] = {"list", "export"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        ShellResult result = run_here(commands[i]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, session.store.games.text);
        assert_contains(result.err, strerror(ELOOP));
        assert_null(strstr(result.out, "none"));
    }
    assert_false(session_resume_last(&session));
    assert_contains(session.problem.text, strerror(ELOOP));
    end_session(&session);
}

HOME_TEST(an_unreadable_save_makes_the_list_fail) {
    Path path = save_one_game();
    assert_true(unlink(path.text) == 0 && symlink(path.text, path.text) == 0);
    ShellResult result = run_here("list");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, path.text);
}

HOME_TEST(the_game_opened_latest_is_the_last) {
    Session session = new_session();
    start(&session, CLASSIC);
    GameId first = session.id;
    session_flush(&session);
    start(&session, INKALA);
    assert_true(session_open(&session, &first));
    end_session(&session);
    GameId last;
    assert_true(store_last(&session.store, &last));
    assert_string_equal(last.text, first.text);
}

HOME_TEST(a_win_is_ranked_without_reading_the_disk) {
    Session session = new_session();
    for (int game = 1; game <= 3; game++) {
        start(&session, CLASSIC);
        session_add_time(&session, INT64_C(1000) * game);
        finish(&session);
        assert_int_equal(statistics_of(session_known_games(&session)).unaided[LEVEL_EASY].finished,
                         game);
    }
    start(&session, CLASSIC);
    session_flush(&session);
    session_known_games(&session);
    assert_int_equal(rename(session.store.games.text, home_path("hidden").text), 0);
    session_add_time(&session, 500);
    finish(&session);
    Times times = statistics_of(session_known_games(&session)).unaided[LEVEL_EASY];
    assert_true(times.finished == 4 && times.best_ms == 500 && times.median_ms == 1500);
    end_session(&session);
}

HOME_TEST(a_deleted_game_leaves_the_statistics) {
    Session session = new_session();
    start(&session, CLASSIC);
    finish(&session);
    GameId first = session.id;
    assert_false(session_delete(&session, &first));
    start(&session, INKALA);
    assert_true(session_delete(&session, &first));
    assert_int_equal(statistics_of(session_known_games(&session)).unaided[LEVEL_EASY].finished, 0);
    end_session(&session);
}

HOME_TEST(a_stalled_disk_holds_up_no_move) {
    stall_disk(true);
    Session session = new_session();
    start(&session, CLASSIC);
    wait_for_a_sync();
    for (int move = 0; move < 100; move++) {
        enter(&session, 2, 1 + move % 2);
    }
    start(&session, INKALA);
    assert_int_equal(wait_for_a_sync(), 1);
    stall_disk(false);
    Grid givens = grid_of(CLASSIC);
    assert_true(session_resume_puzzle(&session, &givens));
    assert_int_equal(session.game.history.count, 100);
    end_session(&session);
}

static void start_two_games_that_cannot_be_saved(Session *session) {
    Path blocker = home_path("state");
    write_text(&blocker, "a file where the folder should be");
    start(session, CLASSIC);
    enter(session, 2, 4);
    start(session, INKALA);
}

HOME_TEST(games_that_could_not_be_saved_are_saved_when_the_disk_recovers) {
    Session session = new_session();
    start_two_games_that_cannot_be_saved(&session);
    session_flush(&session);
    assert_int_equal(session_save_error(&session), ENOTDIR);

    assert_int_equal(unlink(home_path("state").text), 0);
    enter(&session, 1, 1);
    session_flush(&session);
    assert_int_equal(session_save_error(&session), 0);
    Grid givens = grid_of(CLASSIC);
    assert_true(session_resume_puzzle(&session, &givens));
    assert_int_equal(session.game.position.board.cells[2], 4);
    end_session(&session);
}

HOME_TEST(a_game_that_is_only_in_memory_can_be_resumed) {
    Session session = new_session();
    start_two_games_that_cannot_be_saved(&session);
    SavedGames saved = session_list(&session);
    assert_int_equal(saved.count, 2);
    saved_games_free(&saved);
    Grid givens = grid_of(CLASSIC);
    assert_true(session_resume_puzzle(&session, &givens));
    assert_int_equal(session.game.position.board.cells[2], 4);
    assert_int_equal(session_close(&session, NULL, NULL), ENOTDIR);
}

HOME_TEST(a_failed_sync_is_reported) {
    disk_error = EIO;
    Session session = new_session();
    start(&session, CLASSIC);
    assert_int_equal(session_close(&session, NULL, NULL), EIO);
    disk_error = 0;
}

HOME_TEST(a_pending_file_from_a_newer_version_is_set_aside_too) {
    Path path = save_one_game();
    Path pending = pending_beside(&path);
    write_text(&pending, "dfsudoku save 4\n");
    Session session = new_session();
    assert_false(session_resume_last(&session));
    end_session(&session);
    Path folder = path_join(&session.store.root, "set-aside", "");
    assert_int_equal(count_files(&folder), 2);
}

HOME_TEST(a_game_that_cannot_be_locked_says_at_once_that_it_is_not_saved) {
    Path lock = save_one_game();
    memcpy(strrchr(lock.text, '.'), ".lock", sizeof ".lock");
    assert_int_equal(folder_create(&lock), 0);
    Session session = new_session();
    assert_true(session_resume_last(&session));
    assert_int_equal(session_save_error(&session), EISDIR);
    assert_false(session_is_open_elsewhere(&session));
    end_session(&session);
}

/* The editor's page is kept as a game is */

/* The digits clash, as they may on a page. */
static KeptPage page_of(int digit) {
    KeptPage page = {.cursor = 2};
    page.position.givens.cells[0] = page.position.givens.cells[1] = (uint8_t)digit;
    page.position.board = page.position.givens;
    return page;
}

static void keep(Session *session, int digit) {
    KeptPage page = page_of(digit);
    session_keep_page(session, &page);
}

static int resumed_digit(Session *session) {
    KeptPage page;
    return session_resume_page(session, &page) ? page.position.board.cells[0] : 0;
}

HOME_TEST(the_sample_page_opens_whole) {
    Path root = state_folder();
    folder_create(&root);
    assert_int_equal(shell("cp -R tests/storage/samples/version-3/. '%s'", root.text).status, 0);
    for (int run = 0; run < 2; run++) {
        Session session = new_session();
        KeptPage page;
        assert_true(session_resume_page(&session, &page));
        assert_int_equal(grid_filled_count(&page.position.givens), 3);
        assert_int_equal(page.position.board.cells[2], 4);
        assert_int_equal(page.position.notes[3], digit_bit(2) | digit_bit(6));
        assert_true(page.typing.own && page.cursor == 5);
        assert_true(cells_count(page.typing.unsure) == 2 && cells_has(page.typing.unsure, 4));
        end_session(&session);
    }
}

HOME_TEST(a_page_is_on_the_disk_before_the_program_ends_and_is_no_game) {
    Session session = new_session();
    keep(&session, 7);
    session_flush(&session);
    SavedGames pages = store_list_pages(&session.store);
    assert_true(pages.count == 1 && pages.games[0].header.givens.cells[1] == 7);
    saved_games_free(&pages);
    assert_false(session_resume_last(&session));
    end_session(&session);
}

HOME_TEST(an_emptied_page_leaves_no_file) {
    Session session = new_session();
    keep(&session, 7);
    session_flush(&session);
    keep(&session, 0);
    assert_int_equal(resumed_digit(&session), 0);
    end_session(&session);
    assert_int_equal(count_files(&session.store.pages), 0);
}

HOME_TEST(neither_a_new_page_nor_a_second_copy_replaces_a_page) {
    Session first = new_session();
    keep(&first, 1);
    session_new_page(&first);
    keep(&first, 2);
    session_flush(&first);

    Session second = new_session();
    assert_int_equal(resumed_digit(&second), 1);
    Session third = new_session();
    assert_int_equal(resumed_digit(&third), 0);
    keep(&third, 3);
    end_session(&first);
    end_session(&second);
    end_session(&third);
    assert_int_equal(count_files(&first.store.pages), 3);
}

static void count_page(const GameId *id, const Game *game, void *context) {
    *(int *)context += game_id_is_page(id) && game->position.givens.cells[0] == 7;
}

HOME_TEST(a_page_that_cannot_be_saved_is_handed_back) {
    Path blocker = home_path("state");
    write_text(&blocker, "a file where the folder should be");
    Session session = new_session();
    keep(&session, 7);
    int pages = 0;
    assert_int_not_equal(session_close(&session, count_page, &pages), 0);
    assert_int_equal(pages, 1);
}
