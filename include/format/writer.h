/* Boards to text. */
#ifndef DFSUDOKU_FORMAT_WRITER_H
#define DFSUDOKU_FORMAT_WRITER_H

#include <stddef.h>

#include "core/buffer.h"
#include "core/position.h"

typedef enum {
    FORMAT_LINE,
    FORMAT_DIGITS,
    FORMAT_GRID,
    FORMAT_ROWS,
    FORMAT_SPACED,
    FORMAT_SCENARIO,
    FORMAT_CSV,
    FORMAT_MARKS,
    FORMAT_LIBRARY, /* this and those below are for games */
    FORMAT_CANDIDATES,
    FORMAT_SUDOKUWIKI,
    FORMAT_POSITION, /* one line that loses nothing: box marks and colours too */
    FORMAT_COUNT
} Format;

/* Two empty rows in one band could be swapped, so a puzzle with one solution has no more. */
enum { MOST_EMPTY_ROWS = 3 };

enum { BOARD_TEXT_SIZE = 7168, LINE_TEXT_LENGTH = CELL_COUNT + 1 };

const char *format_name(Format format);
bool format_from_name(const char *name, Format *format);

/* Whether it is meant for a game in progress, and so has room for entries and notes. */
static inline bool format_is_for_games(Format format) {
    return format >= FORMAT_LIBRARY;
}

/* Writes whole lines and a NUL, and returns the length. Where the format cannot tell entries from
 * givens, it shows both alike. A cell without notes shows its candidates, if the format shows
 * notes. `number` serves FORMAT_SCENARIO. */
size_t format_position(char text[BOARD_TEXT_SIZE], Format format, const Position *position,
                       long number);

/* The same for a board that is all givens. `notes` may be NULL. */
size_t format_board(char text[BOARD_TEXT_SIZE], Format format, const Grid *board,
                    const DigitSet *notes, long number);

/* Adds the plainest text that is read back as exactly this position: nine rows if it has only
 * givens, the two boards of an .sdk file if it has entries too, and else FORMAT_POSITION. */
void format_whole_position(Buffer *text, const Position *position);

/* The line that the format puts above each board, if it has one. Returns the length. */
size_t format_heading(char text[BOARD_TEXT_SIZE], Format format, long number);

/* FORMAT_LINE at full speed: LINE_TEXT_LENGTH bytes, the newline included, and no NUL. */
void format_line(char *restrict text, const Grid *restrict board);

#endif
