/* The moves of a game, each as the cells it changed, so that any of them can be undone. */
#ifndef DFSUDOKU_GAME_HISTORY_H
#define DFSUDOKU_GAME_HISTORY_H

#include "core/grid.h"

typedef enum {
    MOVE_LOAD, /* entries and notes that came with the puzzle */
    MOVE_ENTER,
    MOVE_ERASE,
    MOVE_NOTE,
    MOVE_FILL,
    MOVE_HINT,
    MOVE_SOLVE,
    MOVE_RESTART,
    MOVE_BOX_MARK,
    MOVE_PAINT,
    MOVE_SINGLES,
    MOVE_TRY,     /* starts a trial */
    MOVE_KEEP,    /* ends the innermost trial, and keeps what was done in it */
    MOVE_GO_BACK, /* ends the innermost trial, and restores the position from before it */
    MOVE_KIND_COUNT
} MoveKind;

/* What a cell holds. A colour is 1 to 9, or 0 for none. There is no padding, so memcmp can compare
 * two states. */
typedef struct {
    uint8_t digit;
    uint8_t colour;
    uint8_t note_colours[SIDE + 1]; /* by digit */
    uint16_t trial; /* the depth of the open trial in which the digit was entered; 0 if none */
    DigitSet notes;
    DigitSet box_marks; /* "within this box, the digit is in one of the cells so marked" */
    DigitSet ruled_out; /* by hints */
    DigitSet struck;    /* notes that fitted, but that the player removed */
    /* What entries have cleared, kept so that erasing those entries can bring it back. */
    DigitSet cleared_notes, cleared_box_marks;
} CellState;

/* A move is a run of changes, of which only the first has `starts_move`. */
typedef struct {
    uint8_t cell;
    uint8_t kind; /* a MoveKind */
    bool starts_move;
    uint8_t trials; /* how many trials are open after the move */
    int32_t second; /* of the game's clock, counting from 1; 0 if the save did not record it */
    CellState before;
    CellState after;
} Change;

typedef struct ChangeBlock ChangeBlock;

/* An empty history is all zeros. */
typedef struct {
    const Change *changes; /* in `block` */
    int count;
    int applied;        /* the changes from here on were undone, and can be redone */
    ChangeBlock *block; /* which the history may share with its copies */
    bool is_copy;
} History;

/* Appends one move, which replaces all the moves that were undone. False if memory ran out. */
bool history_record(History *history, MoveKind kind, const Change *changes, int count);

/* How many digits the program entered in the latest move that is not undone. The program enters
 * digits for a hint, for solve, and in filling in the singles. */
int history_filled_in(const History *history);

/* Takes constant time, as the two share their memory. Neither sees the other's later moves, and the
 * copy may be handed to another thread. */
void history_copy(History *copy, const History *history);

void history_free(History *history);

#endif
