/* The moves that a player can make. Each is undone in one step. A function that returns a bool
 * returns whether it made a move, which it does only if something changes. */
#ifndef DFSUDOKU_GAME_MOVES_H
#define DFSUDOKU_GAME_MOVES_H

#include "game/game.h"
#include "hint/hint.h"

/* Starting and ending */

/* All that `position` holds besides the givens becomes the first move. */
void game_start(Game *game, const Position *position, const char *title, int rating);

/* Jumps to a position with the same givens. If the game has been there before, it stays where it
 * is, so that opening a file a second time does not throw away the progress made since. */
bool game_load(Game *game, const Position *position);

bool game_restart(Game *game);
bool game_solve(Game *game, const Grid *solution);

/* Digits */

/* With `clear_notes`, the digit leaves the notes and box marks of the cell's peers, unless it
 * conflicts. Erasing the digit brings back what it cleared. */
bool game_enter(Game *game, int cell, int digit, bool clear_notes);

/* Enters each digit of `digits` whose cell is empty. */
bool game_enter_all(Game *game, MoveKind kind, const Grid *digits, bool clear_notes);

/* Erases the cells' digits. If they have none, it erases their notes and box marks. If they have
 * none of those either, it erases their colours. */
bool game_erase(Game *game, CellSet cells);

bool game_apply_hint(Game *game, const Hint *hint, bool clear_notes);

/* What "fill in the singles" would enter. */
typedef struct {
    Grid board; /* with each single filled in, and each single that follows from those */
    int count;
    /* Filling them in is no help, but only saves typing. That is so if they finish the puzzle, and
     * either the puzzle needed more than singles or only its last few cells are left. */
    bool only_work_left;
} Singles;

/* Finds none in a position that cannot be finished. */
Singles game_singles(const Game *game);

/* Whether one key may have finished the game by accident. Two keys can: solve, and filling in the
 * singles early in a puzzle that needs nothing else. */
bool game_may_be_a_slip(const GameFacts *facts);

/* Notes, box marks and colours */

/* The position as the player sees it. With `automatic` notes, each cell shows the digits that fit,
 * less those that the player or a hint has removed. */
Position game_view(const Game *game, bool automatic);

/* These three are toggles. If all the cells have the note, the box mark or the colour, they lose
 * it. Otherwise they all get it. Notes and box marks go only into empty cells.
 *
 * A note goes only into the cells where the digit fits. If it fits nowhere, it goes into all. */
bool game_toggle_notes(Game *game, CellSet cells, int digit, bool automatic);
bool game_toggle_box_marks(Game *game, CellSet cells, int digit);
bool game_paint_cells(Game *game, CellSet cells, int colour);

/* Toggles the colour of one digit's notes. A cell where the digit fits gets the note too. */
bool game_paint_notes(Game *game, CellSet cells, int digit, int colour);

bool game_clear_box_marks(Game *game, CellSet cells);
bool game_clear_colours(Game *game, CellSet cells);

/* Writes the automatic notes into every cell but those that the player has noted by hand. */
bool game_fill_notes(Game *game);

/* Makes one of a hint's removals, whether or not the player has that note. */
bool game_rule_out(Game *game, CellSet cells, int digit);

/* Trials, which are backtracking by hand. A trial marks the position, and the digits entered after
 * that are tentative until the player keeps them or goes back. Starting and ending a trial are
 * moves, so they are saved and undone like any other. */

/* False if DEEPEST_TRIAL trials are open already. */
bool game_start_trial(Game *game);

/* Both end the innermost trial, and return false if none is open. The digits of a trial that is
 * kept join the trial around it. */
bool game_keep_trial(Game *game);
bool game_go_back_from_trial(Game *game);

/* The first digit that was entered in the innermost trial and still stands; digit 0 if none. */
Candidate game_trial_guess(const Game *game);

#endif
