/* A move in the making: what every cell will hold after it. A move edits its draft freely, and
 * draft_commit works out which cells have changed. The functions are in game.c. */
#ifndef DFSUDOKU_GAME_DRAFT_H
#define DFSUDOKU_GAME_DRAFT_H

#include "game/game.h"

typedef struct {
    CellState cells[CELL_COUNT];
    int trials; /* how many are open; in a trial, the digits entered are tentative */
} Draft;

static inline void cell_rule_out(CellState *state, DigitSet digits) {
    state->notes = digits_without(state->notes, digits);
    state->box_marks = digits_without(state->box_marks, digits);
    state->ruled_out |= digits;
}

Draft draft_of(const Game *game);

/* Plays the draft's differences from the game as one move. The changes are recorded in reading
 * order from `first_cell` on, because an undo takes the cursor to a move's first change. */
bool draft_commit(const Draft *draft, Game *game, MoveKind kind, int first_cell);

/* The same for a move on these cells. It starts at the cursor if that is among them, and otherwise
 * at the first of them. */
bool draft_commit_on(const Draft *draft, Game *game, MoveKind kind, CellSet cells);

#endif
