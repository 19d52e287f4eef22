#ifndef DFSUDOKU_TESTS_GAME_RANDOM_GAME_H
#define DFSUDOKU_TESTS_GAME_RANDOM_GAME_H

#include "game/moves.h"
#include "support/test.h"

Game classic_game(void);

/* Any move but undo and redo. Returns whether it changed anything. */
bool random_move(Game *game, Rng *rng);

void assert_same_cells(const Game *game, const Game *other);

#endif
