/* The ways in which a puzzle becomes the game in hand. Each asks for the screen that comes next,
 * or says why there is none. */
#ifndef DFSUDOKU_UI_SCREEN_OPENING_H
#define DFSUDOKU_UI_SCREEN_OPENING_H

#include "catalog/catalog.h"
#include "screen.h"

/* Opens what the command line asked for. */
void open_launch(Host *host, const Launch *launch);

/* Starts a game of the puzzle, or resumes one that is unfinished. A puzzle with no solution opens
 * in the editor. A new game takes from `facts` the title, the rating and where the puzzle came
 * from. */
void open_puzzle(Host *host, const Position *position, const GameFacts *facts, PlayIntent intent);

/* The same, for a puzzle that the player has brought. */
void open_imported(Host *host, const Position *position, const char *title, PlayIntent intent);

void open_saved_game(Host *host, const GameId *id);
void open_built_in(Host *host, const CatalogEntry *entry);

/* `name` is a file, a built-in puzzle, or a puzzle as text. If it is NULL, the player is asked. */
void open_by_name(Host *host, const char *name);

/* Opens the one puzzle, or a menu of them if there are several. This takes the puzzles over, and
 * leaves the collection empty. */
void open_collection(Host *host, Collection *collection);

/* These generate a puzzle. */
void open_new_puzzle(Host *host, Level level);
void open_daily_puzzle(Host *host, Level level, Day day);
void open_practice_puzzle(Host *host, Technique technique, uint64_t seed);

#endif
