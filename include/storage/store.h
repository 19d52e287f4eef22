/* The folder of saved games. docs/saves.md describes its layout.
 *
 * These functions go straight to the disk. A game that is being played goes through session.h. */
#ifndef DFSUDOKU_STORAGE_STORE_H
#define DFSUDOKU_STORAGE_STORE_H

#include "storage/files.h"
#include "storage/save.h"

typedef struct {
    Path root;
    Path games;
    Path pages; /* those typed into the editor and not yet played */
} Store;

/* The name of a save's files. A game's starts with a hash of the givens, so that the games of one
 * puzzle are found without reading them. A typed page is saved as a game is, and its ID starts with
 * "page-". There is room for any name that a user or a sync service gives to a copy. */
typedef struct {
    char text[256];
} GameId;

typedef struct {
    GameId id;
    SaveStatus status;
    int64_t saved_at_ns;         /* since 1970 */
    SaveHeader header;           /* if the status is SAVE_OK */
    char cause[SAVE_CAUSE_SIZE]; /* otherwise, a sentence for the user */
} SavedGame;

typedef struct {
    SavedGame *games; /* the latest first */
    int count, capacity;
    int error; /* an errno value if the folder could not be read, or not to its end */
} SavedGames;

Store store_at(const Path *root);

/* One game */

bool game_id_is_page(const GameId *id);
bool game_id_equal(const GameId *a, const GameId *b);
Path store_path(const Store *store, const GameId *id);

/* Fills `game` if the result's status is SAVE_OK. If `game` is NULL, only the header is read. */
SavedGame store_read(const Store *store, const GameId *id, Game *game);

/* Reads all of the save to see whether it is whole, but keeps only the header. */
SavedGame store_check(const Store *store, const GameId *id);

/* Waits for the disk. Returns an errno value. */
int store_write(const Store *store, const GameId *id, const Game *game);

bool saved_game_is_unfinished(const SavedGame *saved);

/* All the games */

/* Lists the games of one puzzle, or all if `givens` is NULL. It reads only their headers. */
SavedGames store_list(const Store *store, const Grid *givens);
SavedGames store_list_pages(const Store *store);
void saved_games_free(SavedGames *saved);

/* Whether the player has made a move in that game, and may want to go on. A game that one key may
 * have finished by accident counts too, but only the latest such game. */
bool saved_game_is_under_way(const SavedGames *saved, int index);

/* The game that was last opened or changed. False if there is none. */
bool store_last(const Store *store, GameId *id);

/* Moves back each save in "set-aside" that this version can read, and returns how many. */
int store_bring_back(const Store *store);

#endif
