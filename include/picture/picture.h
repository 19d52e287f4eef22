/* Reads a position from a screenshot or a photo.
 *
 * The work is done by another program, dfsudoku-picture, whose sources are in src/picture/program.
 * So dfsudoku starts without loading the image libraries, and survives if one of them crashes. */
#ifndef DFSUDOKU_PICTURE_PICTURE_H
#define DFSUDOKU_PICTURE_PICTURE_H

#include <stddef.h>

#include "core/grid.h"
#include "core/position.h"

enum { PICTURE_SIGNATURE_SIZE = 12, PICTURE_MAX_MB = 100, PICTURE_MESSAGE_SIZE = 512 };

typedef struct {
    bool found;        /* the picture holds a board */
    Position position; /* the best reading of it */
    CellSet doubts;    /* if there are any, a person must check them before the position is used */
    char message[PICTURE_MESSAGE_SIZE]; /* what was read, what is in doubt, or why nothing was */
} PictureReading;

/* Whether a file that starts with these bytes is a picture, even of a kind that cannot be read. */
bool picture_has_signature(const char *bytes, size_t size);

/* `bytes` is the whole file. `name` may be NULL; the message uses it to suggest a command. */
void picture_read(const char *bytes, size_t size, const char *name, PictureReading *reading);

#endif
