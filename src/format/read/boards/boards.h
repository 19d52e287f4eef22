/* The stage that joins rows into boards. Rows wait here until a line of text or the end of the
 * input closes their run, or until a dozen boards' worth have come. Then boards are cut off the
 * front of the run. It looks no further ahead, so that an input of any length streams. */
#ifndef DFSUDOKU_FORMAT_READ_BOARDS_H
#define DFSUDOKU_FORMAT_READ_BOARDS_H

#include "format/read/records.h"

enum { LOOKAHEAD_CELLS = 1000, LOOKAHEAD_ROWS = 112 };

typedef struct {
    Records *records; /* where the boards go */

    /* The rows that wait are `count` from `first` on, and have `cells` cells in all. */
    Row rows[LOOKAHEAD_CELLS + LOOKAHEAD_ROWS];
    int first, count, cells;
    char title[TITLE_SIZE]; /* for their first board */
    bool was_cut;           /* earlier rows of their run have been cut off */

    int gap;    /* before the next row */
    long added; /* rows and records so far; a form sees by it whether others added any */

    /* Of the last board, if it was given in a pause and no gap has followed. */
    bool answered_early;  /* it took all the rows that waited */
    bool answer_in_doubt; /* more rows might have moved its edges */
    long late_line;       /* of the first such row, until the next cut; else 0 */

    /* A number on the input's first line may announce how many puzzles follow. */
    bool started;                   /* a row or some text has come, so no such number can follow */
    long announced, announced_line; /* 0 if there is no such number */
} Boards;

void boards_add_row(Boards *boards, const Row *row, const char *title);
void boards_add_gap(Boards *boards);

/* Ends the run: hands on all waiting rows, as boards or as refusals. */
void boards_close(Boards *boards);

/* For a pipe that has gone quiet, and may be waiting for its answer. Hands on whole boards, and
 * leaves other rows waiting. */
void boards_pause(Boards *boards);

/* At the end of the input, warns if its first line announced another number of puzzles. */
void boards_check_count(Boards *boards);

/* NULL if no row waits. */
static inline Row *boards_last_row(Boards *boards) {
    return boards->count > 0 ? &boards->rows[boards->first + boards->count - 1] : NULL;
}

/* The rest is for the files of this folder. */

/* The rows that wait. */
typedef struct {
    Row *rows;
    int count;
    bool closed;       /* no more will follow */
    bool opens_input;  /* nothing came before, so a count may stand here */
    bool adjoins;      /* it follows other rows with no gap */
    int spacing;       /* the gap that every row has, as when double-spaced; it counts as none */
    char blank;        /* how the rows with digits write an empty cell */
    bool has_dividers; /* some rows without digits are written with another sign than that */
} RowRun;

/* What to take off the front of a run. */
typedef struct {
    int used;        /* rows */
    Record record;   /* the board, or what is wrong with it */
    bool is_whole;   /* it has all of a board's rows, so it need not wait for more */
    bool is_heading; /* the rows are no part of any board, and there is no record */
} Cut;

/* The gap before a row. The end of a closed run is the widest gap of all. */
static inline int run_gap(RowRun run, int index) {
    if (index >= run.count) {
        return run.closed ? SIDE + 1 : 0;
    }
    return run.rows[index].gap > run.spacing ? run.rows[index].gap - run.spacing : 0;
}

/* Each knows one arrangement of rows, and returns false if the run is not of its kind. */
bool cut_triples(RowRun run, Cut *cut);       /* other_shapes.c */
bool cut_flowing_cells(RowRun run, Cut *cut); /* other_shapes.c */
bool cut_other_size(RowRun run, Cut *cut);    /* other_shapes.c */
bool cut_rows_of_nine(RowRun run, Cut *cut);  /* segments.c */

/* Whether the cut gives a puzzle with one solution, which a cut in the wrong place hardly ever
 * does. */
bool cut_is_proper(const Cut *cut); /* other_shapes.c */

/* The board in nine rows, or what is wrong with it. */
Record board_of_rows(const Row *const rows[SIDE]); /* columns.c */

#endif
