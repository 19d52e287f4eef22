/* The store as a whole: lists of its games, the last one played, and the saves set aside. */
#include "storage_parts.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/language.h"
#include "game/moves.h"

#define LAST_HEADER "dfsudoku last 1\n"

/* Lists */

/* False if the text is too long for an ID, or would name a file outside the folder. */
static bool game_id_from(GameId *id, const char *text, size_t length) {
    if (length == 0 || length >= sizeof id->text || memchr(text, '/', length) != NULL) {
        return false;
    }
    *id = (GameId){""};
    memcpy(id->text, text, length);
    return true;
}

static int by_id(const void *a, const void *b) {
    return strcmp(((const SavedGame *)a)->id.text, ((const SavedGame *)b)->id.text);
}

static int latest_first(const void *a, const void *b) {
    int64_t first = ((const SavedGame *)a)->saved_at_ns;
    int64_t second = ((const SavedGame *)b)->saved_at_ns;
    return first != second ? (first < second) - (first > second) : by_id(b, a);
}

static bool id_of_file(GameId *id, const char *name) {
    const char *suffix = strrchr(name, '.');
    return suffix != NULL &&
           (strcmp(suffix, SAVE_SUFFIX) == 0 || strcmp(suffix, PENDING_SUFFIX) == 0) &&
           game_id_from(id, name, (size_t)(suffix - name));
}

/* False if memory ran out. */
static bool append(SavedGames *saved, const GameId *id) {
    if (saved->count >= saved->capacity) {
        int capacity = 2 * saved->count + 16;
        SavedGame *grown = realloc(saved->games, (size_t)capacity * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        saved->games = grown;
        saved->capacity = capacity;
    }
    saved->games[saved->count++] = (SavedGame){.id = *id};
    return true;
}

/* Fills in the IDs alone. A game with both a save and a pending file comes twice. */
static SavedGames list_ids(const Path *path, const char *prefix) {
    DIR *folder = opendir(path->text);
    if (folder == NULL) {
        /* The folder does not exist until the first game is saved. */
        return (SavedGames){.error = errno == ENOENT ? 0 : errno};
    }
    SavedGames saved = {0};
    while (saved.error == 0) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (entry == NULL) {
            saved.error = errno;
            break;
        }
        GameId id;
        if (text_starts_with(entry->d_name, prefix) && id_of_file(&id, entry->d_name)) {
            saved.error = append(&saved, &id) ? 0 : ENOMEM;
        }
    }
    closedir(folder);
    return saved;
}

static SavedGames describe_folder(const Store *store, const Path *folder, const Grid *givens,
                                  const Progress *progress) {
    SavedGames saved = list_ids(folder, givens != NULL ? game_id_prefix(givens).text : "");
    if (saved.count == 0) {
        return saved;
    }
    /* Sorting brings a game that comes twice next to itself. */
    qsort(saved.games, (size_t)saved.count, sizeof *saved.games, by_id);
    int kept = 0;
    for (int i = 0; i < saved.count; i++) {
        if (progress_cancelled(progress)) {
            saved.error = ECANCELED;
            break;
        }
        if (kept > 0 && game_id_equal(&saved.games[i].id, &saved.games[kept - 1].id)) {
            continue;
        }
        SavedGame game = store_describe(store, &saved.games[i].id);
        /* Two puzzles can have the same hash. */
        bool other_puzzle =
            givens != NULL && game.status == SAVE_OK && !grid_equal(givens, &game.header.givens);
        if (game.status != SAVE_MISSING && !other_puzzle) {
            saved.games[kept++] = game;
        }
    }
    saved.count = kept;
    qsort(saved.games, (size_t)saved.count, sizeof *saved.games, latest_first);
    return saved;
}

SavedGames store_list(const Store *store, const Grid *givens) {
    return describe_folder(store, &store->games, givens, NULL);
}

SavedGames store_list_cancellable(const Store *store, const Progress *progress) {
    return describe_folder(store, &store->games, NULL, progress);
}

SavedGames store_list_pages(const Store *store) {
    return describe_folder(store, &store->pages, NULL, NULL);
}

void saved_games_free(SavedGames *saved) {
    free(saved->games);
    *saved = (SavedGames){0};
}

void saved_games_put(SavedGames *saved, const GameId *id, SaveHeader header) {
    SavedGame latest = {*id, SAVE_OK, nanoseconds_now(), header, ""};
    int index = 0;
    while (index < saved->count && !game_id_equal(id, &saved->games[index].id)) {
        index++;
    }
    if (index == saved->count && !append(saved, id)) {
        return;
    }
    memmove(saved->games + 1, saved->games, (size_t)index * sizeof latest);
    saved->games[0] = latest;
}

static bool may_be_a_slip(const SavedGame *game) {
    return game->status == SAVE_OK && game_may_be_a_slip(&game->header.facts);
}

bool saved_game_is_under_way(const SavedGames *saved, int index) {
    const SavedGame *game = &saved->games[index];
    if (saved_game_is_unfinished(game)) {
        return !game->header.untouched;
    }
    bool is_latest_slip = may_be_a_slip(game);
    for (int newer = 0; newer < index && is_latest_slip; newer++) {
        is_latest_slip = !may_be_a_slip(&saved->games[newer]);
    }
    return is_latest_slip;
}

/* The last game */

static bool read_last(const Store *store, GameId *id) {
    Path path = path_join(&store->root, "last", "");
    SCOPED Buffer text = {0};
    if (file_read(&path, SAVE_HEADER_SIZE, &text) != 0 ||
        !text_starts_with(buffer_text(&text), LAST_HEADER)) {
        return false;
    }
    const char *name = text.bytes + strlen(LAST_HEADER);
    return game_id_from(id, name, strcspn(name, "\n"));
}

static bool was_saved(SaveStatus status) {
    return status != SAVE_MISSING && status != SAVE_INCOMPLETE;
}

bool store_last(const Store *store, GameId *id) {
    if (read_last(store, id) && was_saved(store_describe(store, id).status)) {
        return true;
    }
    /* The file is lost or names no saved game. The newest save is the best guess. */
    SavedGames saved = store_list(store, NULL);
    bool found = false;
    for (int i = 0; i < saved.count && !found; i++) {
        *id = saved.games[i].id;
        found = was_saved(saved.games[i].status);
    }
    saved_games_free(&saved);
    return found;
}

void store_set_last(const Store *store, const GameId *id) {
    GameId last;
    if (read_last(store, &last) && game_id_equal(&last, id)) {
        return;
    }
    SCOPED Buffer text = {0};
    buffer_print(&text, LAST_HEADER "%s\n", id->text);
    Path path = path_join(&store->root, "last", "");
    file_replace(&path, &text);
}

/* Saves that are set aside */

/* The folder "set-aside", as a store whose games and pages can be read. */
static Store aside_of(const Store *store) {
    Path folder = path_join(&store->root, "set-aside", "");
    return (Store){store->root, folder, folder};
}

static bool has_file(const Store *store, const GameId *id, const char *suffix) {
    struct stat status;
    return lstat(store_file(store, id, suffix).text, &status) == 0;
}

static bool has_files(const Store *store, const GameId *id) {
    return has_file(store, id, SAVE_SUFFIX) || has_file(store, id, PENDING_SUFFIX);
}

/* The pending file moves first. It is the newer of the two, and is a whole game by itself. */
static bool move_files(const Store *from, const GameId *id, const Store *to, const GameId *new_id) {
    static const char *const suffixes[] = {PENDING_SUFFIX, SAVE_SUFFIX};
    bool moved = folder_create(store_folder_of(to, new_id)) == 0;
    for (int i = 0; i < COUNT_OF(suffixes) && moved; i++) {
        moved = !has_file(from, id, suffixes[i]) ||
                rename(store_file(from, id, suffixes[i]).text,
                       store_file(to, new_id, suffixes[i]).text) == 0;
    }
    return moved;
}

/* The ID, with a number after it if the store has files of that name already. */
static GameId unused_id(const Store *store, const GameId *id) {
    GameId unused = *id;
    for (int copy = 2; has_files(store, &unused); copy++) {
        snprintf(unused.text, sizeof unused.text, "%.200s-%d", id->text, copy);
    }
    return unused;
}

static Problem left_alone(const Store *store, const SavedGame *saved) {
    Problem problem = {""};
    problem_add(&problem, _("A saved game was left alone. %s It is in %s."), saved->cause,
                path_shown(store_folder_of(store, &saved->id)->text).text);
    return problem;
}

Problem store_set_aside_if_bad(const Store *store, const SavedGame *saved) {
    Problem problem = {""};
    if (saved->status == SAVE_OK || saved->status == SAVE_MISSING) {
        return problem;
    }
    if (saved->status == SAVE_UNREADABLE) {
        return left_alone(store, saved);
    }
    /* Another copy of the program may hold the lock and be writing the game, or may have finished
     * writing since the caller looked. So take the lock first, and then look again. */
    const GameId *id = &saved->id;
    int lock = store_lock(store, id);
    SavedGame now = store_check(store, id);
    /* An incomplete save is bad only if the lock proves that nobody is still writing it. */
    bool bad = now.status == SAVE_DAMAGED || now.status == SAVE_NEWER ||
               (now.status == SAVE_INCOMPLETE && lock >= 0);
    Store aside = aside_of(store);
    GameId aside_id = unused_id(&aside, id);
    if (bad && lock != LOCK_TAKEN && move_files(store, id, &aside, &aside_id)) {
        problem_add(&problem, _("A saved game was set aside. %s It is in %s."), now.cause,
                    path_shown(aside.games.text).text);
    } else if (bad) {
        problem = left_alone(store, &now);
    }
    store_unlock(store, id, lock);
    return problem;
}

/* If the store has the game already, the user copied it back and may have played on. So that copy
 * is never replaced. */
static bool bring_back(const Store *store, const Store *aside, const GameId *id) {
    if (has_files(store, id) || store_check(aside, id).status != SAVE_OK) {
        return false;
    }
    int lock = store_lock(store, id);
    bool moved = lock >= 0 && !has_files(store, id) && move_files(aside, id, store, id);
    store_unlock(store, id, lock);
    return moved;
}

/* The program that set the last game aside started a new one in its place. If the player made no
 * move in the new game, the latest game under way becomes the last again. */
static void restore_last(const Store *store) {
    GameId last;
    if (!read_last(store, &last)) {
        return;
    }
    SavedGame started = store_describe(store, &last);
    if (was_saved(started.status) && !started.header.untouched) {
        return;
    }
    SavedGames saved = store_list(store, NULL);
    int latest = 0;
    while (latest < saved.count && !saved_game_is_under_way(&saved, latest)) {
        latest++;
    }
    if (latest < saved.count) {
        store_set_last(store, &saved.games[latest].id);
    }
    saved_games_free(&saved);
}

int store_bring_back(const Store *store) {
    Store aside = aside_of(store);
    SavedGames saved = list_ids(&aside.games, "");
    int count = 0;
    for (int i = 0; i < saved.count; i++) {
        count += bring_back(store, &aside, &saved.games[i].id);
    }
    saved_games_free(&saved);
    if (count > 0) {
        restore_last(store);
    }
    return count;
}
