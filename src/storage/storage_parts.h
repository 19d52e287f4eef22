/* What the files of storage share among themselves. A move reaches the disk through them so:
 *
 *     session.c  ->  saver.c     ->  store.c           ->  save.c
 *     the game       its thread      the game's files      the text
 */
#ifndef DFSUDOKU_STORAGE_STORAGE_PARTS_H
#define DFSUDOKU_STORAGE_STORAGE_PARTS_H

#include <errno.h>

#include "storage/session.h"

/* store.c: the files of one game. Only the holder of its lock may write, move or remove them. */

#define SAVE_SUFFIX ".save"
#define PENDING_SUFFIX ".tmp" /* a save that has yet to be renamed into place */
#define LOCK_SUFFIX ".lock"

int64_t nanoseconds_now(void); /* since 1970 */

/* What the IDs of all the games of this puzzle start with. */
GameId game_id_prefix(const Grid *givens);

/* For a new game of this puzzle, or for a new page if `givens` is NULL. */
GameId game_id_new(const Grid *givens);

const Path *store_folder_of(const Store *store, const GameId *id);
Path store_file(const Store *store, const GameId *id, const char *suffix);

/* A lock is an open file. If store_lock cannot get it, it returns an errno value, made negative.
 * That is LOCK_TAKEN if another copy of the program holds the lock. */
enum { NO_LOCK = -1, LOCK_TAKEN = -EWOULDBLOCK };

int store_lock(const Store *store, const GameId *id);

/* Does nothing if `lock` is negative. */
void store_unlock(const Store *store, const GameId *id, int lock);

/* Reads the header alone, which is quick but cannot show damage further on. */
SavedGame store_describe(const Store *store, const GameId *id);

/* Returns an errno value. A game that was never written is no error. */
int store_remove(const Store *store, const GameId *id);

/* store_list.c */

/* Describes all the games, but gives up with ECANCELED if it is cancelled. */
SavedGames store_list_cancellable(const Store *store, const Progress *progress);

/* For a game that is newer than its file. It goes first in the list, and its old entry is
 * dropped. */
void saved_games_put(SavedGames *saved, const GameId *id, SaveHeader header);

void store_set_last(const Store *store, const GameId *id);

/* Moves a save that is damaged or too new to the folder "set-aside". Returns what to tell the user
 * about the save, which is nothing if it is good or missing. */
Problem store_set_aside_if_bad(const Store *store, const SavedGame *saved);

/* saver.c: the thread that writes games, so that no key press waits for the disk */

/* A page with nothing on it is not kept: submitting it removes its file. */
static inline bool page_is_blank(SaveHeader page) {
    return page.untouched && grid_filled_count(&page.board) == 0;
}

/* NULL if the thread cannot be started. */
Saver *saver_start(const Store *store);

/* Has the game written as it is now. This replaces an earlier state of it that is still waiting,
 * and makes the saver try again the games that it failed to write.
 *
 * A caller that is done with the game hands over its lock, which is released once the game is on
 * the disk. Any other caller passes NO_LOCK. */
void saver_submit(Saver *saver, const GameId *id, const Game *game, int lock);

/* Has this game recorded as the last. Only the saver writes that file, so the latest call wins. */
void saver_set_last(Saver *saver, const GameId *id);

/* The pages, or else the games, that it has yet to write. */
SavedGames saver_list(Saver *saver, bool pages);

bool saver_is_busy(Saver *saver);
void saver_wait(Saver *saver);

/* Waits until that game has been written, and returns false. If it could not be written, the
 * saver's copy is newer than the disk's: it hands back that copy and its lock, and returns true. */
bool saver_reclaim(Saver *saver, const GameId *id, Game *game, int *lock);

/* The errno value of a save that failed and has not succeeded since, or 0. */
int saver_error(Saver *saver);

/* Finishes the work, and returns saver_error. It calls `visit`, unless that is NULL, with each game
 * that could not be saved. */
int saver_stop(Saver *saver, UnsavedVisitor *visit, void *context);

#endif
