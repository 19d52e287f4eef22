/* One line, decoded. Its shape has one ASCII character for each of its own, so that the rules for
 * puzzles need know nothing of Unicode:
 *
 *     text   │ ７ · 5 │ 数独
 *     shape  | 7 . 5 | zz
 */
#ifndef DFSUDOKU_FORMAT_LINE_H
#define DFSUDOKU_FORMAT_LINE_H

#include "core/text.h"
#include "span.h"

typedef struct {
    long number;
    const char *text; /* UTF-8 */
    Span shape;       /* ends with a NUL */

    /* Where line_append last was, so that a long line is not walked again for every title. */
    const char *text_at, *shape_at;

    char *converted, *shape_buffer;
} Line;

/* Borrows and changes `bytes`. Returns false if memory is short. */
bool line_decode(Line *line, char *bytes, long number);

/* Appends the printable text behind a part of the shape. */
void line_append(Line *line, Span span, char *buffer, size_t size);

void line_free(Line *line);

#endif
