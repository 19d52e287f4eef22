/* Looking back over a game: its moves in order, with the mistakes and the long waits marked. */
#ifndef DFSUDOKU_GAME_REVIEW_H
#define DFSUDOKU_GAME_REVIEW_H

#include "game/game.h"

typedef enum {
    MOMENT_START,
    MOMENT_MOVE,
    MOMENT_MISTAKE,        /* a move that made a wrong digit firm */
    MOMENT_UNDONE_MISTAKE, /* a wrong digit that was undone, and so is not among the moves */
    MOMENT_WAIT,           /* a long time without a move */
} MomentKind;

typedef struct {
    MomentKind kind;
    int changes;     /* how many of the game's changes had been made; see game_as_of */
    int second;      /* on the game's clock, at its start */
    int seconds;     /* how long the wait lasted, or the mistake stood */
    MoveKind move;   /* of a move or a mistake */
    CellSet cells;   /* that the move was about */
    Candidate entry; /* the digit that was entered, or the wrong one; its digit is 0 if none */
} ReviewMoment;

typedef struct {
    ReviewMoment *moments;
    int count; /* 0 only if memory ran out */
    int mistakes;
    int waits;
} Review;

/* The moves that could be redone are reviewed too. */
Review review_of(const Game *game);
void review_free(Review *review);

static inline bool moment_is_marked(const ReviewMoment *moment) {
    return moment->kind != MOMENT_START && moment->kind != MOMENT_MOVE;
}

#endif
