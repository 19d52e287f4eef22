/* Decides where the first board of a run of pieces starts and ends. */
#ifndef DFSUDOKU_FORMAT_CUT_H
#define DFSUDOKU_FORMAT_CUT_H

#include "piece.h"

enum { BAND = 3, UNKNOWN_MARGIN = -1 };

typedef struct {
    const Piece *pieces;
    int count;
    bool closed;  /* no more will follow */
    bool first;   /* nothing came before, so a count may stand here */
    bool adjoins; /* it follows other pieces with no gap */
    int spacing;  /* the gap that every row has, as when double-spaced; it counts as none */
    int between;  /* if a board is known to start here, the margin that came before it */
} Run;

typedef enum {
    CUT_HEADING,    /* no part of any board */
    CUT_ROWS,       /* a board of the nine pieces in `rows` */
    CUT_FLOW,       /* a board of cells that run on over lines */
    CUT_CELL_COUNT, /* such cells, but too few or too many */
    CUT_ROW_COUNT,  /* too few rows or too many */
    CUT_OTHER_SIZE, /* a grid of another width */
    CUT_UNCLEAR,    /* empty rows could be the board's or its margin */
} CutKind;

typedef struct {
    CutKind kind;
    int used; /* pieces */
    int rows[SIDE];
    bool certain; /* more pieces, should they follow after all, would hardly change it */
    bool aligned; /* it also uses the margin of `between` pieces, up to the next board */
    int between;
} Cut;

Cut cut_next(Run run);

/* From margins.c: settles which soft pieces are rows. False if it finds no pattern in them. */
bool cut_by_margins(Run run, Cut *cut);

Cut cut_rows(int first);

#endif
