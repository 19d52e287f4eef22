#include "game/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/rules.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define SAVE_SUFFIX ".save"
#define PENDING_SUFFIX ".tmp"
#define LOCK_SUFFIX ".lock"
#define LAST_HEADER "dfsudoku last 1\n"
#define LOCK_HEADER "dfsudoku lock 1\n"

enum { LARGEST_SAVE = 256 << 20 };

Store store_at(const Path *root) {
    return (Store){*root, path_join(root, "games", "")};
}

static GameId id_prefix(const Grid *givens) {
    GameId id;
    snprintf(id.text, sizeof id.text, "%08" PRIx32 "-",
             save_checksum(grid_to_line(givens).text, CELL_COUNT));
    return id;
}

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec);
}

GameId store_new_id(const Grid *givens) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    GameId id = id_prefix(givens);
    text_append(id.text, sizeof id.text, "%" PRIx64 "-%x", (uint64_t)nanoseconds(now) / 1000,
                (unsigned)getpid());
    return id;
}

Path store_path(const Store *store, const GameId *id) {
    return path_join(&store->games, id->text, SAVE_SUFFIX);
}

static Path pending_path(const Store *store, const GameId *id) {
    return path_join(&store->games, id->text, PENDING_SUFFIX);
}

int store_lock(const Store *store, const GameId *id) {
    Path path = path_join(&store->games, id->text, LOCK_SUFFIX);
    folder_create(&store->games);
    for (;;) {
        int lock = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        if (lock < 0) {
            return LOCK_FAILED;
        }
        struct stat status;
        if (flock(lock, LOCK_EX | LOCK_NB) != 0 || fstat(lock, &status) != 0) {
            bool taken = errno == EWOULDBLOCK;
            close(lock);
            return taken ? LOCK_TAKEN : LOCK_FAILED;
        }
        if (status.st_nlink > 0) {
            /* The lock holds even if a full disk refuses its label. */
            ssize_t labelled = write(lock, LOCK_HEADER, strlen(LOCK_HEADER));
            (void)labelled;
            return lock;
        }
        /* Its holder removed the file after we opened it, so it guards nothing. */
        close(lock);
    }
}

void store_unlock(const Store *store, const GameId *id, int lock) {
    if (lock >= 0) {
        unlink(path_join(&store->games, id->text, LOCK_SUFFIX).text);
        close(lock);
    }
}

static StoredStatus read_failure(int error, char cause[SAVE_CAUSE_SIZE]) {
    snprintf(cause, SAVE_CAUSE_SIZE, "%s", strerror(error));
    return error == ENOENT || error == ENOTDIR ? STORED_MISSING : STORED_UNREADABLE;
}

static StoredStatus read_game(const Path *path, Game *game, char cause[SAVE_CAUSE_SIZE]) {
    char *text = NULL;
    size_t size = 0;
    int error = file_read(path, LARGEST_SAVE, &text, &size);
    if (error != 0) {
        return read_failure(error, cause);
    }
    SaveStatus status = save_parse(game, text, size, cause);
    free(text);
    return status == SAVE_OK ? STORED_OK : STORED_BAD;
}

/* A pending file that is whole is newer than the save: its writer has yet to sync, or died. */
StoredStatus store_read(const Store *store, const GameId *id, Game *game,
                        char cause[SAVE_CAUSE_SIZE]) {
    Path pending = pending_path(store, id);
    Path path = store_path(store, id);
    return read_game(&pending, game, cause) == STORED_OK ? STORED_OK
                                                         : read_game(&path, game, cause);
}

static int promote_pending(const Store *store, const GameId *id) {
    Path pending = pending_path(store, id);
    int error = file_sync(&pending);
    if (error != 0) {
        return error;
    }
    if (rename(pending.text, store_path(store, id).text) != 0) {
        return errno;
    }
    folder_sync(&store->games);
    return 0;
}

void store_recover(const Store *store, const GameId *id) {
    Path pending = pending_path(store, id);
    Game game;
    char cause[SAVE_CAUSE_SIZE];
    if (read_game(&pending, &game, cause) == STORED_OK) {
        game_free(&game);
        promote_pending(store, id);
    }
}

int store_write(const Store *store, const GameId *id, const Game *game, bool as_last) {
    int error = folder_create(&store->games);
    if (error != 0) {
        return error;
    }
    size_t size = 0;
    char *text = save_write(game, &size);
    if (text == NULL) {
        return ENOMEM;
    }
    Path pending = pending_path(store, id);
    error = file_write(&pending, text, size, false);
    free(text);
    if (error != 0) {
        return error;
    }
    if (as_last) {
        store_set_last(store, id);
    }
    return promote_pending(store, id);
}

Problem store_set_aside(const Store *store, const GameId *id, const char *cause) {
    Path folder = path_join(&store->root, "set-aside", "");
    Path target = path_join(&folder, id->text, SAVE_SUFFIX);
    for (int copy = 2; access(target.text, F_OK) == 0; copy++) {
        char suffix[32];
        snprintf(suffix, sizeof suffix, "-%d" SAVE_SUFFIX, copy);
        target = path_join(&folder, id->text, suffix);
    }
    Problem problem = {""};
    if (folder_create(&folder) == 0 && rename(store_path(store, id).text, target.text) == 0) {
        text_append(problem.text, sizeof problem.text,
                    "A saved game was set aside, because %s. It is in %s.", cause, folder.text);
    } else {
        text_append(problem.text, sizeof problem.text,
                    "A saved game was left alone, because %s. It is in %s.", cause,
                    store->games.text);
    }
    return problem;
}

bool store_delete(const Store *store, const GameId *id) {
    int lock = store_lock(store, id);
    if (lock < 0) {
        return false;
    }
    bool had_pending = unlink(pending_path(store, id).text) == 0;
    bool deleted = unlink(store_path(store, id).text) == 0 || had_pending;
    store_unlock(store, id, lock);
    return deleted;
}

static bool id_from(GameId *id, const char *text, size_t length) {
    if (length == 0 || length >= sizeof id->text || memchr(text, '/', length) != NULL) {
        return false;
    }
    *id = (GameId){""};
    memcpy(id->text, text, length);
    return true;
}

static bool read_last(const Store *store, GameId *id) {
    Path path = path_join(&store->root, "last", "");
    char *text = NULL;
    size_t size = 0;
    if (file_read(&path, SAVE_HEADER_SIZE, &text, &size) != 0) {
        return false;
    }
    size_t start = strlen(LAST_HEADER);
    bool found = strncmp(text, LAST_HEADER, start) == 0 &&
                 id_from(id, text + start, strcspn(text + start, "\n"));
    free(text);
    return found;
}

bool store_last(const Store *store, GameId *id) {
    if (read_last(store, id) && (access(pending_path(store, id).text, F_OK) == 0 ||
                                 access(store_path(store, id).text, F_OK) == 0)) {
        return true;
    }
    /* The pointer is only a short cut, so losing it loses no game. */
    SavedGames saved = store_list(store, NULL);
    bool found = saved.count > 0;
    if (found) {
        *id = saved.games[0].id;
    }
    saved_games_free(&saved);
    return found;
}

void store_set_last(const Store *store, const GameId *id) {
    GameId last;
    if (read_last(store, &last) && strcmp(last.text, id->text) == 0) {
        return;
    }
    char text[sizeof LAST_HEADER + sizeof id->text];
    int size = snprintf(text, sizeof text, LAST_HEADER "%s\n", id->text);
    Path path = path_join(&store->root, "last", "");
    file_replace(&path, text, (size_t)size);
}

static StoredStatus read_header(const Path *path, SavedGame *saved) {
    char *text = NULL;
    size_t size = 0;
    int error = file_read(path, SAVE_HEADER_SIZE, &text, &size);
    if (error != 0) {
        return read_failure(error, saved->cause);
    }
    SaveStatus status = save_parse_header(&saved->header, text, size, saved->cause);
    free(text);
    struct stat file;
    saved->saved_at_ns = stat(path->text, &file) == 0 ? nanoseconds(file.st_mtim) : 0;
    return status == SAVE_OK ? STORED_OK : STORED_BAD;
}

static void describe(const Store *store, SavedGame *saved) {
    Path pending = pending_path(store, &saved->id);
    Path path = store_path(store, &saved->id);
    saved->status = read_header(&pending, saved);
    if (saved->status != STORED_OK) {
        saved->status = read_header(&path, saved);
    }
}

static int by_id(const void *a, const void *b) {
    return strcmp(((const SavedGame *)a)->id.text, ((const SavedGame *)b)->id.text);
}

static int latest_first(const void *a, const void *b) {
    int64_t first = ((const SavedGame *)a)->saved_at_ns;
    int64_t second = ((const SavedGame *)b)->saved_at_ns;
    return first != second ? (first < second) - (first > second) : by_id(b, a);
}

/* The ids that start with `prefix`. One with both a save and a pending file comes twice. */
static SavedGames list_ids(const Store *store, const char *prefix) {
    SavedGames saved = {0};
    DIR *folder = opendir(store->games.text);
    if (folder == NULL) {
        return saved;
    }
    int capacity = 0;
    for (struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        const char *name = entry->d_name;
        const char *suffix = strrchr(name, '.');
        GameId id;
        if (suffix == NULL || strncmp(name, prefix, strlen(prefix)) != 0 ||
            (strcmp(suffix, SAVE_SUFFIX) != 0 && strcmp(suffix, PENDING_SUFFIX) != 0) ||
            !id_from(&id, name, (size_t)(suffix - name))) {
            continue;
        }
        if (saved.count == capacity) {
            capacity = 2 * capacity + 16;
            SavedGame *grown = realloc(saved.games, (size_t)capacity * sizeof *grown);
            if (grown == NULL) {
                break;
            }
            saved.games = grown;
        }
        saved.games[saved.count++] = (SavedGame){.id = id};
    }
    closedir(folder);
    return saved;
}

SavedGames store_list(const Store *store, const Grid *givens) {
    SavedGames saved = list_ids(store, givens != NULL ? id_prefix(givens).text : "");
    if (saved.count == 0) {
        return saved;
    }
    qsort(saved.games, (size_t)saved.count, sizeof *saved.games, by_id);
    int kept = 0;
    for (int i = 0; i < saved.count; i++) {
        SavedGame game = saved.games[i];
        if (kept > 0 && by_id(&game, &saved.games[kept - 1]) == 0) {
            continue;
        }
        describe(store, &game);
        bool other_puzzle =
            givens != NULL && game.status == STORED_OK && !grid_equal(givens, &game.header.givens);
        if (game.status != STORED_MISSING && !other_puzzle) {
            saved.games[kept++] = game;
        }
    }
    saved.count = kept;
    qsort(saved.games, (size_t)saved.count, sizeof *saved.games, latest_first);
    return saved;
}

void saved_games_free(SavedGames *saved) {
    free(saved->games);
    *saved = (SavedGames){0};
}

bool saved_game_is_unfinished(const SavedGame *saved) {
    return saved->status == STORED_OK && !grid_is_solved(&saved->header.board);
}
