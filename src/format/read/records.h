/* The last stage. It joins states, notes and solutions to the puzzle that they belong to, and
 * queues the records until the caller asks for them. */
#ifndef DFSUDOKU_FORMAT_READ_RECORDS_H
#define DFSUDOKU_FORMAT_READ_RECORDS_H

#include "cells.h"

enum { MOST_HELD = 16 };

#define ENDED_BY_PAUSE                                                                             \
    _("a pause in the input ended the board above, but this line may belong to it")

/* Whether later lines may still change a record, so that it must be held back. */
typedef enum {
    HOLD_NOT,
    HOLD_BOARD, /* a [State], moves, or the other grids of one position may follow */
    HOLD_FIELD  /* it is the value of a key, and another key may make it a variant */
} Hold;

typedef struct {
    bool keeps_solutions;
    bool ignores_progress; /* the caller uses no entries or notes */

    /* A record waits in `held` for as long as later lines may change it. Then it moves to `ready`,
     * where it is packed, since a document gives all its puzzles at once. */
    Record held[MOST_HELD];
    int held_count;
    int held_grids; /* how many of the last held records may be the grids of one position */
    Buffer ready;
    size_t taken;       /* bytes of `ready` */
    long released_line; /* of the last puzzle that has left `held` */

    /* The last board that was released only because the input paused. */
    Position paused_board;
    long paused_count; /* `count` at that time; 0 if there was none */

    /* A full grid that may be the solution of the puzzle that comes next. */
    Record early_solution;
    GridRole early_role;
    bool has_early_solution;

    /* Within the text of a variant, this refusal takes the place of every puzzle. */
    Record variant;
    bool in_variant;
    long variants_refused;

    /* What has come so far, by which a full grid is known for a solution. */
    long count;            /* of puzzles and invalid records */
    Grid last_givens;      /* of the last of them; empty if that was invalid */
    long unsolved;         /* how many of the latest puzzles have not been given a solution */
    bool in_solutions;     /* the last grid stood under a label such as "Output" */
    bool last_is_solution; /* so the next grid cannot belong to it */
    bool has_puzzles;      /* there was one with empty cells, or a key that promised one */
} Records;

void records_add(Records *records, const Record *record, GridRole role, Hold hold);

/* Queues a warning behind all that was read before it. No later grid joins a board across it. */
void records_warn(Records *records, long line, const char *text);

/* This leaves the held records as they are, so its warning may come out before them. */
void records_warn_at_once(Records *records, long line, const char *text);

/* As records_warn, for a state or a move that has found no board. A caller that ignores progress
 * gets this warning only if the board was lost to a pause. */
void records_warn_late(Records *records, long line, const char *text);

/* The last puzzle, for moves to be made on it. NULL if it is no longer held. */
Position *records_held_position(Records *records);

/* Refuses the puzzles from `first_line` on, and those that follow until records_end_variant. */
void records_begin_variant(Records *records, const Record *cause, long first_line);
void records_end_variant(Records *records);

void records_release(Records *records); /* makes all held records ready */
void records_pause(Records *records);   /* the same, for an input that has gone quiet */
bool records_take(Records *records, Record *record); /* false if none is ready */

/* Counts puzzles that were handed on without passing through here. */
void records_count_plain(Records *records, const Grid *last, int count, long last_line);

/* Whether nothing is held or queued, and nothing would change the next puzzle. */
bool records_are_idle(const Records *records);

#endif
