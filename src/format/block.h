/* Pieces that wait to become records. It looks a dozen boards ahead at most, so it can stream. */
#ifndef DFSUDOKU_FORMAT_BLOCK_H
#define DFSUDOKU_FORMAT_BLOCK_H

#include "piece.h"

enum { BLOCK_CELLS = 1000, BLOCK_ROWS = 112 };

typedef enum {
    BLOCK_OPEN,
    BLOCK_PAUSED,  /* a pipe has gone quiet, and may be waiting for its answer: take clear boards */
    BLOCK_STALLED, /* it has stayed quiet: take any board, but report no fault yet */
    BLOCK_CLOSED
} BlockState;

typedef struct {
    int first, count; /* the waiting pieces */
    int cells;
    int gap;        /* before the next piece */
    int between;    /* as in Run */
    bool was_cut;   /* pieces came before those that wait */
    bool started;   /* the input has had text, a record or a number */
    long announced; /* the count on the input's first line; 0 if there is none */
    long announced_line;
    char title[RECORD_TEXT_SIZE];
    Piece *pieces;
    int capacity;
} Block;

/* Call it only when block_take has nothing to give. Returns false if memory is short. */
bool block_add(Block *block, const Piece *piece, const char *title);

bool block_take(Block *block, BlockState state, Record *record, Role *role);

void block_free(Block *block);

#endif
