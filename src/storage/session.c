/* The game and the page in hand, and the lists that show them as they stand. */
#include "storage_parts.h"

#include <assert.h>
#include <string.h>

#include "core/language.h"
#include "game/moves.h"

/* Lists */

/* Puts the games that have yet to be written in place of what their files hold. Unless `givens` is
 * NULL, it takes only the games of that puzzle. */
static void put_unwritten(SavedGames *saved, const SavedGames *unwritten, const Grid *givens) {
    for (int i = unwritten->count - 1; i >= 0; i--) {
        const SavedGame *game = &unwritten->games[i];
        if (givens == NULL || grid_equal(givens, &game->header.givens)) {
            saved_games_put(saved, &game->id, game->header);
        }
    }
}

/* Returns whether the save is good. If not, it may be set aside, and `problem` tells of it. */
static bool accept_or_report(Session *session, const SavedGame *saved) {
    Problem problem = store_set_aside_if_bad(&session->store, saved);
    if (problem.text[0] != '\0') {
        session->problem = problem;
    }
    return saved->status == SAVE_OK;
}

/* Joins the disk's list and the saver's into one list of the good saves, and frees what is left.
 * The saver's list must be made first. Otherwise a game that is written between the making of the
 * two lists would be in neither. */
static SavedGames good_and_current(Session *session, SavedGames saved, SavedGames unwritten,
                                   const Grid *givens) {
    put_unwritten(&saved, &unwritten, givens);
    saved_games_free(&unwritten);
    int kept = 0;
    for (int i = 0; i < saved.count; i++) {
        const SavedGame *game = &saved.games[i];
        bool blank_page = game_id_is_page(&game->id) && page_is_blank(game->header);
        if (accept_or_report(session, game) && !blank_page) {
            saved.games[kept++] = *game;
        }
    }
    saved.count = kept;
    return saved;
}

/* `givens` is as for store_list. */
static SavedGames list_games(Session *session, const Grid *givens) {
    SavedGames unwritten = saver_list(session->saver, false);
    if (session->has_game) {
        saved_games_put(&unwritten, &session->id, save_header_of(&session->game));
    }
    SavedGames saved =
        good_and_current(session, store_list(&session->store, givens), unwritten, givens);
    if (saved.error != 0) {
        session->problem = (Problem){""};
        problem_add(&session->problem, _("The saved games in %s cannot be read: %s."),
                    path_shown(session->store.games.text).text, strerror(saved.error));
    }
    return saved;
}

SavedGames session_list(Session *session) {
    return list_games(session, NULL);
}

bool session_find_finished(Session *session, const Grid *givens, SavedGame *game) {
    SavedGames saved = list_games(session, givens);
    bool found = false;
    for (int i = 0; i < saved.count && !found; i++) {
        *game = saved.games[i];
        found = game_was_played_out(&game->header.facts);
    }
    saved_games_free(&saved);
    return found;
}

int64_t session_last_played_ns(const Session *session) {
    GameId id;
    return store_last(&session->store, &id) ? store_describe(&session->store, &id).saved_at_ns : 0;
}

/* Reading the list ahead */

static void list_ahead(void *context, Progress *progress) {
    Session *session = context;
    ReadAhead *ahead = &session->read_ahead;
    ahead->list = store_list_cancellable(&session->store, progress);
    put_unwritten(&ahead->list, &ahead->unwritten, NULL);
}

static void stop_reading_ahead(ReadAhead *ahead) {
    job_cancel(&ahead->job);
    saved_games_free(&ahead->unwritten);
    saved_games_free(&ahead->list);
}

static void read_ahead(Session *session) {
    stop_reading_ahead(&session->read_ahead);
    session->read_ahead.unwritten = saver_list(session->saver, false);
    job_start(&session->read_ahead.job, list_ahead, session);
}

const SavedGames *session_known_games(Session *session) {
    assert(session->has_game);
    job_wait(&session->read_ahead.job);
    saved_games_put(&session->read_ahead.list, &session->id, save_header_of(&session->game));
    return &session->read_ahead.list;
}

/* Saving the game in hand */

/* `lock` is as for saver_submit. */
static void submit(Session *session, int lock) {
    assert(!session->borrowed || session->lock < 0);
    session->saved_elapsed_ms = session->game.facts.elapsed_ms;
    if (session->has_game && !session->borrowed) {
        saver_submit(session->saver, &session->id, &session->game, lock);
    }
}

/* No other process knows a new ID, so the game is safe to write even if the lock fails. */
static void take_new_id(Session *session) {
    session->id = game_id_new(&session->game.position.givens);
    session->lock = store_lock(&session->store, &session->id);
    session->borrowed = false;
}

void session_save_move(Session *session) {
    assert(session->has_game);
    if (session->borrowed) {
        /* The borrowed game goes on as a new one. The original keeps its finish, which would count
         * twice if the new game had it too. */
        if (session->finished_when_opened && !game_is_solved(&session->game)) {
            game_forget_finish(&session->game.facts);
        }
        take_new_id(session);
    }
    saver_set_last(session->saver, &session->id);
    submit(session, NO_LOCK);
}

void session_save_facts(Session *session) {
    submit(session, NO_LOCK);
}

void session_add_time(Session *session, int64_t milliseconds) {
    session->game.facts.elapsed_ms += milliseconds;
    if (session->game.facts.elapsed_ms - session->saved_elapsed_ms >= CLOCK_SAVE_INTERVAL_MS) {
        session_save_facts(session);
    }
}

int session_save_error(const Session *session) {
    bool lock_failed = session->borrowed && session->lock != LOCK_TAKEN;
    return lock_failed ? -session->lock : saver_error(session->saver);
}

bool session_is_open_elsewhere(const Session *session) {
    return session->borrowed && session->lock == LOCK_TAKEN;
}

bool session_is_saving(const Session *session) {
    return saver_is_busy(session->saver);
}

void session_flush(Session *session) {
    saver_wait(session->saver);
}

/* Opening and closing games */

static void close_game(Session *session) {
    submit(session, session->lock);
    game_free(&session->game);
    session->has_game = false;
    session->lock = NO_LOCK;
}

void session_start(Session *session, const Position *position, const GameFacts *facts) {
    Game game;
    game_start(&game, position, facts->title, facts->rating);
    game.facts.imported = facts->imported;
    game.facts.daily = facts->daily;
    close_game(session);
    session->game = game;
    session->has_game = true;
    take_new_id(session);
    session_save_move(session);
    read_ahead(session);
}

bool session_holds(const Session *session, const GameId *id) {
    return (session->has_game && game_id_equal(&session->id, id)) ||
           (session->has_page && game_id_equal(&session->page_id, id));
}

/* The game is read even if the lock cannot be had. `lock` is then negative. */
static bool read_and_lock(Session *session, const GameId *id, Game *game, int *lock) {
    *lock = store_lock(&session->store, id);
    SavedGame saved = store_read(&session->store, id, game);
    if (saved.status != SAVE_OK) {
        store_unlock(&session->store, id, *lock);
    }
    return accept_or_report(session, &saved);
}

bool session_open(Session *session, const GameId *id) {
    if (session_holds(session, id)) {
        session_save_facts(session);
        saver_set_last(session->saver, id);
        return true;
    }
    Game game;
    int lock = NO_LOCK;
    bool reclaimed = saver_reclaim(session->saver, id, &game, &lock);
    if (!reclaimed && !read_and_lock(session, id, &game, &lock)) {
        return false;
    }
    close_game(session);
    session->game = game;
    session->has_game = true;
    session->id = *id;
    session->lock = lock;
    /* A game that the saver hands back was never borrowed, even if its lock had failed. */
    session->borrowed = lock < 0 && !reclaimed;
    session->finished_when_opened = game.facts.finish != NOT_FINISHED;
    saver_set_last(session->saver, id);
    submit(session, NO_LOCK);
    read_ahead(session);
    return true;
}

bool session_resume_last(Session *session) {
    GameId id;
    if (store_last(&session->store, &id)) {
        return session_open(session, &id);
    }
    /* There may seem to be no game only because the folder is unreadable. Listing reports that. */
    SavedGames saved = list_games(session, NULL);
    saved_games_free(&saved);
    return false;
}

bool session_resume_puzzle(Session *session, const Grid *givens) {
    SavedGames saved = list_games(session, givens);
    bool resumed = false;
    for (int i = 0; i < saved.count && !resumed; i++) {
        resumed =
            saved_game_is_unfinished(&saved.games[i]) && session_open(session, &saved.games[i].id);
    }
    saved_games_free(&saved);
    return resumed;
}

bool session_read_game(Session *session, const GameId *id, Game *game) {
    if (session_holds(session, id)) {
        game_copy(game, &session->game);
        return true;
    }
    saver_wait(session->saver);
    SavedGame saved = store_read(&session->store, id, game);
    return accept_or_report(session, &saved);
}

bool session_delete(Session *session, const GameId *id) {
    /* A game that was closed a moment ago stays locked until it has been written. */
    saver_wait(session->saver);
    int lock = store_lock(&session->store, id);
    bool deleted = lock >= 0 && store_remove(&session->store, id) == 0;
    store_unlock(&session->store, id, lock);
    read_ahead(session);
    return deleted;
}

/* Pages */

/* A page is saved as a game. Its printed digits are the givens, and all else is one move. */
static Game game_of_page(const KeptPage *page) {
    Game game;
    game_start(&game, &page->position, "", NO_RATING);
    game.cursor = page->cursor;
    game.typing = page->typing;
    return game;
}

/* `lock` is as for saver_submit. */
static void submit_page(Session *session, int lock) {
    Game game = game_of_page(&session->page);
    saver_submit(session->saver, &session->page_id, &game, lock);
    game_free(&game);
}

static bool same_position(const Position *a, const Position *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static bool same_page(const KeptPage *a, const KeptPage *b) {
    return same_position(&a->position, &b->position) && a->cursor == b->cursor &&
           a->typing.own == b->typing.own && cells_equal(a->typing.unsure, b->typing.unsure);
}

void session_keep_page(Session *session, const KeptPage *page) {
    bool blank = same_position(&page->position, &(Position){0});
    bool unchanged = session->has_page ? same_page(&session->page, page) : blank;
    if (unchanged) {
        return;
    }
    if (!session->has_page) {
        session->has_page = true;
        session->page_id = game_id_new(NULL);
        session->page_lock = store_lock(&session->store, &session->page_id);
    }
    session->page = *page;
    if (blank) {
        session_new_page(session); /* the saver removes a blank page's file */
    } else {
        submit_page(session, NO_LOCK);
    }
}

void session_new_page(Session *session) {
    if (session->has_page) {
        submit_page(session, session->page_lock);
        session->has_page = false;
    }
}

bool session_open_page(Session *session, const GameId *id) {
    if (session_holds(session, id)) {
        return true;
    }
    Game game;
    int lock = NO_LOCK;
    if (!saver_reclaim(session->saver, id, &game, &lock) &&
        !read_and_lock(session, id, &game, &lock)) {
        return false;
    }
    if (lock != LOCK_TAKEN) {
        session_new_page(session);
        session->has_page = true;
        session->page = (KeptPage){game.position, game.cursor, game.typing};
        session->page_id = *id;
        session->page_lock = lock;
    }
    game_free(&game);
    return lock != LOCK_TAKEN;
}

bool session_resume_page(Session *session, KeptPage *page) {
    if (!session->has_page) {
        SavedGames pages = session_list_pages(session);
        for (int i = 0; i < pages.count && !session->has_page; i++) {
            session_open_page(session, &pages.games[i].id);
        }
        saved_games_free(&pages);
    }
    if (session->has_page) {
        *page = session->page;
    }
    return session->has_page;
}

SavedGames session_list_pages(Session *session) {
    SavedGames unwritten = saver_list(session->saver, true);
    return good_and_current(session, store_list_pages(&session->store), unwritten, NULL);
}

/* The session as a whole */

bool session_init(Session *session, const Path *root) {
    *session = (Session){.store = store_at(root), .lock = NO_LOCK};
    int returned = store_bring_back(&session->store);
    if (returned > 0) {
        problem_add(&session->problem,
                    P_("%d saved game that had been set aside is back.",
                       "%d saved games that had been set aside are back.", returned),
                    returned);
    }
    session->saver = saver_start(&session->store);
    return session->saver != NULL;
}

int session_close(Session *session, UnsavedVisitor *visit, void *context) {
    close_game(session);
    session_new_page(session);
    stop_reading_ahead(&session->read_ahead);
    return saver_stop(session->saver, visit, context);
}
