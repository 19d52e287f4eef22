/* How much room UTF-8 text takes on a terminal. All wrapping and padding is done with these, since
 * a character may be several bytes long and 0, 1 or 2 columns wide. Widths follow LC_CTYPE. */
#ifndef DFSUDOKU_CORE_COLUMNS_H
#define DFSUDOKU_CORE_COLUMNS_H

#include "core/text.h"

/* One line of a wrapped text. It holds neither the spaces nor the newline at its break. */
typedef struct {
    const char *start;
    const char *end;
} TextLine;

/* By value, so that `padded_after(name, 10).text` can be a printf argument. */
typedef struct {
    char text[256];
} Padded;

/* 0 for a combining mark, and 1 for a character that the locale does not know. */
int character_columns(uint32_t character);
int text_columns(const char *text);

/* Where to cut the text's first line so that it fits in `columns`. */
const char *text_fit(const char *text, int columns);

/* Takes the next line of at most `columns` from the text, and moves the cursor past it. Lines break
 * at newlines, at spaces and between wide characters, and inside a word only if it is too long for
 * a line. Returns false at the end of the text. */
bool text_next_line(const char **cursor, int columns, TextLine *line);
int text_line_count(const char *text, int columns);

/* The text with spaces added to fill `columns`. A wider text is left whole. */
Padded padded_after(const char *text, int columns);
Padded padded_before(const char *text, int columns);

#endif
