/* What dfsudoku-picture answers. It reads a picture from standard input, and writes one line:
 *
 *   VERSION FINDING CELL CELL ...
 *
 * Each of the 81 cells is a decimal number made by cell_code. */
#ifndef DFSUDOKU_PICTURE_PROTOCOL_H
#define DFSUDOKU_PICTURE_PROTOCOL_H

#include "core/grid.h"
#include "core/position.h"

/* A JPEG can be decoded at an eighth of its size, so it may be larger than the others. */
enum { PROTOCOL_VERSION = 1, MAX_JPEG_MEGAPIXELS = 256, MAX_OTHER_MEGAPIXELS = 64 };

typedef enum {
    /* These three come with a position. With the second and the third, it always has doubts. */
    FOUND_BOARD,
    FOUND_NO_SOLUTION,
    FOUND_SEVERAL_SOLUTIONS,

    /* The rest are refusals. */
    FOUND_NO_BOARD,
    FOUND_NO_DIGITS,
    FOUND_OTHER_SIZE,
    FOUND_SEVERAL_BOARDS,
    FOUND_CAGES,
    FOUND_DAMAGE,
    FOUND_TOO_MANY_PIXELS,
    FINDING_COUNT
} Finding;

typedef struct {
    Finding finding;
    Position position;
    CellSet doubts;
    CellSet unread_notes; /* cells whose notes were not clear, and are left out */
} PictureAnswer;

/* The bits of a cell's number. */
enum {
    CODE_DIGIT_MASK = 0xF,
    CODE_GIVEN = 0x10,
    CODE_DOUBT = 0x20,
    CODE_UNREAD_NOTES = 0x40,
    CODE_NOTES_SHIFT = 7
};

static inline int cell_code(const PictureAnswer *answer, int cell) {
    const Position *position = &answer->position;
    return position->board.cells[cell] | (position->givens.cells[cell] != 0 ? CODE_GIVEN : 0) |
           (cells_has(answer->doubts, cell) ? CODE_DOUBT : 0) |
           (cells_has(answer->unread_notes, cell) ? CODE_UNREAD_NOTES : 0) |
           position->notes[cell] << CODE_NOTES_SHIFT;
}

#endif
