/* Reads a line that holds cells and little else: packed, spaced, boxed or in fields. */
#ifndef DFSUDOKU_FORMAT_ROW_H
#define DFSUDOKU_FORMAT_ROW_H

#include "piece.h"

typedef enum { ROW_TEXT, ROW_RULE, ROW_CELLS } RowKind;

/* `piece` is of use only for ROW_CELLS. An empty line counts as a rule. */
RowKind row_parse(Span line, Piece *piece);

#endif
