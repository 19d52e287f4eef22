/* The ways in which a line divides into cells. Each returns false if the line is not of its kind.
 */
#ifndef DFSUDOKU_FORMAT_ROW_CELLS_H
#define DFSUDOKU_FORMAT_ROW_CELLS_H

#include "piece.h"

#define SEPARATORS SPACES QUOTES "|!:,;/\\"

enum { LONGEST_ROW = 4096, MOST_TOKENS = 640, BOXES = 3 };

/* Where a cell is known by its place, and so may be left empty: sheets, tables and boxes. */
bool row_parse_fields(Span line, Piece *piece);

/* Where every cell is written, spaced or packed. */
bool row_parse_tokens(Span line, Piece *piece);

/* "A", "r1", "Row 1", "1." or "1)". */
bool is_row_label(Span span);

#endif
