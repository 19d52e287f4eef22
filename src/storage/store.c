/* The files of one game: their names, the lock, and reading and writing them.
 *
 * A save is written to the pending file ID.tmp, synced, and renamed to ID.save. So the program can
 * die at any moment and leave one of these:
 *
 *     ID.save alone            the game
 *     a whole ID.tmp           the game, which is newer than any ID.save beside it
 *     part of an ID.tmp        nothing of use: ID.save is the game, if there is one
 */
#include "storage_parts.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/language.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define PAGE_PREFIX "page-"
#define LOCK_HEADER "dfsudoku lock 1\n"

enum { LARGEST_SAVE = 256 << 20, NS_PER_SECOND = 1000000000 };

static int64_t nanoseconds_of(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * NS_PER_SECOND + (uint64_t)time.tv_nsec);
}

int64_t nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return nanoseconds_of(now);
}

Store store_at(const Path *root) {
    return (Store){*root, path_join(root, "games", ""), path_join(root, "pages", "")};
}

GameId game_id_prefix(const Grid *givens) {
    GameId id;
    snprintf(id.text, sizeof id.text, "%08" PRIx32 "-",
             save_checksum(grid_to_line(givens).text, CELL_COUNT));
    return id;
}

GameId game_id_new(const Grid *givens) {
    GameId id = givens != NULL ? game_id_prefix(givens) : (GameId){PAGE_PREFIX};
    size_t used = strlen(id.text);
    snprintf(id.text + used, sizeof id.text - used, "%" PRIx64 "-%x",
             (uint64_t)nanoseconds_now() / 1000, (unsigned)getpid());
    return id;
}

bool game_id_is_page(const GameId *id) {
    return text_starts_with(id->text, PAGE_PREFIX);
}

bool game_id_equal(const GameId *a, const GameId *b) {
    return strcmp(a->text, b->text) == 0;
}

const Path *store_folder_of(const Store *store, const GameId *id) {
    return game_id_is_page(id) ? &store->pages : &store->games;
}

Path store_file(const Store *store, const GameId *id, const char *suffix) {
    return path_join(store_folder_of(store, id), id->text, suffix);
}

Path store_path(const Store *store, const GameId *id) {
    return store_file(store, id, SAVE_SUFFIX);
}

/* A game's lock is an flock on its lock file, which the system releases if the program dies. */
int store_lock(const Store *store, const GameId *id) {
    Path path = store_file(store, id, LOCK_SUFFIX);
    folder_create(store_folder_of(store, id));
    for (;;) {
        int lock = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
        if (lock < 0) {
            return -errno;
        }
        struct stat status;
        if (flock(lock, LOCK_EX | LOCK_NB) != 0 || fstat(lock, &status) != 0) {
            int error = errno;
            close(lock);
            return -error;
        }
        if (status.st_nlink > 0) {
            /* The header only names the format. If the disk is full, the lock holds without it. */
            bool is_new = S_ISREG(status.st_mode) && status.st_size == 0;
            ssize_t written = is_new ? write(lock, LOCK_HEADER, strlen(LOCK_HEADER)) : 0;
            (void)written;
            return lock;
        }
        /* The last holder removed this file after we opened it. Others will create a new
         * one and lock that, so we must too. */
        close(lock);
    }
}

void store_unlock(const Store *store, const GameId *id, int lock) {
    if (lock >= 0) {
        unlink(store_file(store, id, LOCK_SUFFIX).text);
        close(lock);
    }
}

/* Reads the whole game into `game`, or only the header if that is NULL. */
static SavedGame read_file(const Store *store, const GameId *id, const char *suffix, Game *game) {
    SavedGame saved = {.id = *id};
    Path path = store_file(store, id, suffix);
    SCOPED Buffer file = {0};
    int error = file_read(&path, game != NULL ? LARGEST_SAVE : SAVE_HEADER_SIZE, &file);
    if (error != 0) {
        snprintf(saved.cause, sizeof saved.cause, _("The file cannot be read: %s."),
                 strerror(error));
        saved.status = error == ENOENT || error == ENOTDIR ? SAVE_MISSING : SAVE_UNREADABLE;
        return saved;
    }
    struct stat status;
    saved.saved_at_ns = stat(path.text, &status) == 0 ? nanoseconds_of(status.st_mtim) : 0;
    const char *text = buffer_text(&file);
    saved.status = game != NULL ? save_parse(game, text, file.size, saved.cause)
                                : save_parse_header(&saved.header, text, file.size, saved.cause);
    if (saved.status != SAVE_OK) {
        return saved;
    }
    /* Version 1 did not record when a game was finished. That was when it was last written. */
    GameFacts *facts = game != NULL ? &game->facts : &saved.header.facts;
    if (facts->finish != NOT_FINISHED && facts->finished_at == 0 && saved.saved_at_ns > 0) {
        facts->finished_at = saved.saved_at_ns / NS_PER_SECOND;
    }
    if (game != NULL) {
        saved.header = save_header_of(game);
    }
    return saved;
}

/* This parses all of the file even if `game` is NULL, since only its last line shows that it is
 * whole. */
static SavedGame read_pending(const Store *store, const GameId *id, Game *game) {
    Game unwanted = {0};
    SavedGame saved = read_file(store, id, PENDING_SUFFIX, game != NULL ? game : &unwanted);
    game_free(&unwanted);
    if (saved.status == SAVE_DAMAGED) {
        saved.status = SAVE_INCOMPLETE;
        snprintf(saved.cause, sizeof saved.cause, _("Its first save was cut short."));
    }
    return saved;
}

SavedGame store_read(const Store *store, const GameId *id, Game *game) {
    SavedGame pending = read_pending(store, id, game);
    if (pending.status == SAVE_OK || pending.status == SAVE_NEWER) {
        return pending;
    }
    SavedGame saved = read_file(store, id, SAVE_SUFFIX, game);
    return saved.status != SAVE_MISSING ? saved : pending;
}

SavedGame store_check(const Store *store, const GameId *id) {
    Game game = {0};
    SavedGame saved = store_read(store, id, &game);
    game_free(&game);
    return saved;
}

SavedGame store_describe(const Store *store, const GameId *id) {
    SavedGame saved = store_read(store, id, NULL);
    /* In an old save, only the moves show whether a finish that was undone still stands. */
    bool finish_undone =
        saved_game_is_unfinished(&saved) && saved.header.facts.finish != NOT_FINISHED;
    return finish_undone ? store_check(store, id) : saved;
}

bool saved_game_is_unfinished(const SavedGame *saved) {
    return saved->status == SAVE_OK && !grid_is_solved(&saved->header.board);
}

/* Renaming onto a link would break the link, and leave the file behind it out of date. */
static int copy_through_link(const Path *pending, const Path *link) {
    SCOPED Buffer text = {0};
    int error = file_read(pending, LARGEST_SAVE, &text);
    if (error == 0) {
        error = file_replace(link, &text);
    }
    return error == 0 && unlink(pending->text) != 0 ? errno : error;
}

/* Makes the pending file the save. */
static int promote_pending(const Store *store, const GameId *id) {
    Path pending = store_file(store, id, PENDING_SUFFIX);
    Path save = store_path(store, id);
    int error = file_sync(&pending);
    if (error != 0) {
        return error;
    }
    struct stat status;
    if (lstat(save.text, &status) == 0 && S_ISLNK(status.st_mode)) {
        return copy_through_link(&pending, &save);
    }
    if (rename(pending.text, save.text) != 0) {
        return errno;
    }
    /* Some file systems cannot sync a folder, and there is nothing else to try. */
    file_sync(store_folder_of(store, id));
    return 0;
}

int store_write(const Store *store, const GameId *id, const Game *game) {
    int error = folder_create(store_folder_of(store, id));
    if (error != 0) {
        return error;
    }
    /* A whole pending file is the newest save, and must survive if this write fails. */
    if (read_pending(store, id, NULL).status == SAVE_OK) {
        error = promote_pending(store, id);
        if (error != 0) {
            return error;
        }
    }
    SCOPED Buffer text = {0};
    save_write(&text, game);
    /* An old pending file might be a link or a pipe, so it is removed and not written to. */
    Path pending = store_file(store, id, PENDING_SUFFIX);
    Path save = store_path(store, id);
    unlink(pending.text);
    error = file_create(&pending, &save, &text);
    return error != 0 ? error : promote_pending(store, id);
}

static int remove_file(const Store *store, const GameId *id, const char *suffix) {
    bool gone = unlink(store_file(store, id, suffix).text) == 0;
    return gone || errno == ENOENT || errno == ENOTDIR ? 0 : errno;
}

int store_remove(const Store *store, const GameId *id) {
    int error = remove_file(store, id, PENDING_SUFFIX);
    return error != 0 ? error : remove_file(store, id, SAVE_SUFFIX);
}
