/* One game: the givens, and a history of moves that leads to the present position.
 *
 * Everything that changes a cell is a move, and goes through game_play. So undo, the review and the
 * saved file all work from the one history. game/moves.h has the moves that a player makes. */
#ifndef DFSUDOKU_GAME_GAME_H
#define DFSUDOKU_GAME_GAME_H

#include "core/clock.h"
#include "core/position.h"
#include "core/text.h"
#include "game/history.h"

enum { NO_RATING = 0, NOT_DAILY = 0, DEEPEST_TRIAL = 9, MOST_DETOURS = 99 };

typedef enum {
    NOT_FINISHED,
    FINISHED_UNAIDED,
    FINISHED_HELPED,
    FINISHED_BY_SOLVE,
    FINISH_COUNT
} Finish;

/* What lists and statistics need to know, besides the board. */
typedef struct {
    char title[TITLE_SIZE];
    int rating; /* in tenths */
    int64_t elapsed_ms;
    bool helped; /* by a hint, or by seeing the solution */

    /* The first finish. If the player entered the last digit, it stands even after an undo. If the
     * program did, an undo takes it back, since the key may have been a slip. */
    Finish finish;
    int filled_in; /* how many digits the program entered in the finishing move; 0 if none */
    int64_t finish_ms;
    int64_t finished_at; /* seconds since 1970 */
    bool imported;       /* typed in, pasted or read from a file, so its time is no record */
    Day daily;           /* the day whose puzzle it is, or NOT_DAILY */
} GameFacts;

/* Moves that were undone and then replaced by another, and so have left the history. The review
 * needs a record of them, or else an undone mistake would vanish, and the time spent on it would
 * look like a wait. */
typedef struct {
    int changes;                       /* how many of the history's came before the detour */
    int32_t first_second, last_second; /* as in a Change */
    Candidate mistake;                 /* its first wrong digit; digit 0 if it had none */
} Detour;

/* The page in the editor is saved as a game. This is what it has that a game lacks. */
typedef struct {
    bool own;       /* the digits now being typed are the player's own, not printed ones */
    CellSet unsure; /* the cells that could not be read from a picture with confidence */
} Typing;

typedef struct {
    CellState cells[CELL_COUNT];
    Position position; /* the givens, and the visible part of `cells` in another shape */
    History history;
    Detour detours[MOST_DETOURS]; /* the earliest first; any beyond these are dropped */
    int detour_count;
    GameFacts facts;
    int cursor;
    Typing typing; /* all zeros in a game that is played */
} Game;

Game game_of(const Grid *givens); /* with no move made */
void game_copy(Game *copy, const Game *game);
void game_free(Game *game);

bool game_is_given(const Game *game, int cell);
bool game_is_solved(const Game *game);

/* Whether the player finished it, with or without hints, but not by pressing solve. */
static inline bool game_was_played_out(const GameFacts *facts) {
    return facts->finish == FINISHED_UNAIDED || facts->finish == FINISHED_HELPED;
}

/* How many trials are open, one inside the other. Solving the puzzle closes them all. */
int game_trial_depth(const Game *game);

/* The depth of the trial that the cell's digit belongs to, or 0 if the digit is not tentative. */
int game_trial_of(const Game *game, int cell);

/* Whether the player's change makes a digit firm that no solution has. A tentative digit is a
 * guess, and becomes a mistake only if its trial is kept. */
bool game_is_mistake(const Game *game, const Change *change);

/* Makes the changes, and records them as one move. The caller fills in `cell`, `after` and `second`
 * of each. Only the colour of a given can change. Returns false if nothing would change. */
bool game_play(Game *game, MoveKind kind, const Change *changes, int count);

void game_forget_finish(GameFacts *facts);

/* Each returns the first change of the move, or NULL if there is no move to take. */
const Change *game_undo(Game *game);
const Change *game_redo(Game *game);

/* The game as it stood after its first `changes` changes, even if some of those are now undone.
 * The result borrows the game's history, so it may undo and redo. It must not make a move, be
 * freed, or be used after the game's next move. */
Game game_as_of(const Game *game, int changes);

/* Undoes moves until the position can be finished, and returns how many. */
int game_rewind_to_right(Game *game);

#endif
