/* The moves of a game, each as the cells it changed, so that any of them can be undone. */
#ifndef DFSUDOKU_GAME_HISTORY_H
#define DFSUDOKU_GAME_HISTORY_H

#include "core/digits.h"

typedef enum {
    MOVE_LOAD, /* entries and marks that came with the puzzle */
    MOVE_ENTER,
    MOVE_ERASE,
    MOVE_MARK,
    MOVE_FILL,
    MOVE_HINT,
    MOVE_SOLVE,
    MOVE_RESTART,
    MOVE_KIND_COUNT
} MoveKind;

typedef struct {
    uint8_t digit;
    DigitSet marks;
    DigitSet ruled_out;
} CellState;

/* A move is a run of changes, of which only the first has `starts_move`. */
typedef struct {
    uint8_t cell;
    uint8_t kind; /* a MoveKind */
    bool starts_move;
    CellState before;
    CellState after;
} Change;

typedef struct {
    Change *changes;
    int count;
    int applied; /* the changes from here on were undone, and can be redone */
    int capacity;
} History;

/* Appends one move in place of all that was undone. False if memory ran out. */
bool history_record(History *history, MoveKind kind, const Change *changes, int count);

bool history_copy(History *copy, const History *history);
void history_free(History *history);

#endif
