/* The ways in which a puzzle becomes the game in hand. Each asks for the screen that comes next,
 * or says why there is none. */
#ifndef DFSUDOKU_UI_SCREEN_OPENING_H
#define DFSUDOKU_UI_SCREEN_OPENING_H

#include "catalog/catalog.h"
#include "screen.h"

/* Resumes the puzzle if it is unfinished. One that cannot be solved opens in the editor. Of
 * `facts` it takes the title, the rating and where the puzzle came from. */
void open_puzzle(Host *host, const Position *position, const GameFacts *facts, PlayIntent intent);

/* One that the player has brought. */
void open_imported(Host *host, const Position *position, const char *title, PlayIntent intent);

void open_saved_game(Host *host, const GameId *id);
void open_built_in(Host *host, const CatalogEntry *entry);

/* The last game, or if that is finished, a new one at the player's usual level. */
void open_last_game(Host *host);
Level usual_level(Host *host);

/* A file, the name of a built-in puzzle, or a puzzle as text. With NULL it asks for one. */
void open_by_name(Host *host, const char *name);

/* Its one puzzle, or a list of them. It takes the puzzles over, and leaves the collection empty. */
void open_collection(Host *host, Collection *collection);

/* Its first puzzle, or a picture's best reading with the doubts. With neither, the page that was
 * being typed. */
void open_in_editor(Host *host, const Collection *collection);

/* These generate a puzzle. */
void open_new_puzzle(Host *host, Level level);
void open_seeded_puzzle(Host *host, Level level, uint64_t seed);
void open_daily_puzzle(Host *host, Level level, Day day);
void open_practice_puzzle(Host *host, Technique technique, uint64_t seed);

#endif
