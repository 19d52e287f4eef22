/* What board.c needs in order to have one cell drawn. */
#ifndef DFSUDOKU_UI_DRAW_CELL_H
#define DFSUDOKU_UI_DRAW_CELL_H

#include "board.h"

/* Where a cell goes, and what the board adds to its look. */
typedef struct {
    const BoardShape *shape;
    Rect area;
    Ground ground;
    Ground outline; /* GROUND_CURSOR, GROUND_SELECTED or GROUND_NONE */
    Click click;
    int lit_digit;
    bool tiled;
    bool shows_hint; /* then a colour behind a note has a meaning */
    bool bracketed;  /* the digit gets brackets, since it could be taken for a note */
} CellArea;

void cell_draw(const CellLook *look, const CellArea *place, Canvas *canvas);

/* An outline may lie on the lines beside its cell, so it must be drawn after all the cells. */
void cell_draw_outline(const CellArea *place, Canvas *canvas);

#endif
