/* Boards to text. */
#ifndef DFSUDOKU_FORMAT_WRITER_H
#define DFSUDOKU_FORMAT_WRITER_H

#include <stddef.h>

#include "core/digits.h"
#include "core/grid.h"

typedef enum {
    FORMAT_LINE,
    FORMAT_GRID,
    FORMAT_ROWS,
    FORMAT_SPACED,
    FORMAT_SCENARIO,
    FORMAT_CSV,
    FORMAT_MARKS,
    FORMAT_COUNT
} Format;

/* Two empty rows in one band could be swapped, so a puzzle with one solution has no more. */
enum { MOST_EMPTY_ROWS = 3 };

enum { BOARD_TEXT_SIZE = 2048, LINE_TEXT_LENGTH = CELL_COUNT + 1 };

const char *format_name(Format format);
bool format_from_name(const char *name, Format *format);

/* Writes whole lines and a NUL, and returns the length. `marks` serves FORMAT_MARKS, which falls
 * back on a cell's candidates where it is NULL or empty. `number` serves FORMAT_SCENARIO. */
size_t format_board(char text[BOARD_TEXT_SIZE], Format format, const Grid *board,
                    const DigitSet *marks, long number);

/* The line that the format puts above each board, if it has one. Returns the length. */
size_t format_heading(char text[BOARD_TEXT_SIZE], Format format, long number);

/* FORMAT_LINE at full speed: LINE_TEXT_LENGTH bytes, the newline included, and no NUL. */
void format_line(char *restrict text, const Grid *restrict board);

#endif
