/* Text of any length. A buffer starts as all zeros. */
#ifndef DFSUDOKU_CORE_BUFFER_H
#define DFSUDOKU_CORE_BUFFER_H

#include <stdarg.h>

#include "core/text.h"

typedef struct {
    char *bytes; /* NULL until something is added; then a NUL follows the last byte */
    size_t size, capacity;
    bool failed; /* memory ran out, and something was dropped */
} Buffer;

/* `SCOPED Buffer text = {0};` is freed when its block ends, by whichever return. */
#define SCOPED __attribute__((cleanup(buffer_free)))

/* Adds `size` bytes for the caller to fill. NULL if memory ran out. */
char *buffer_extend(Buffer *buffer, size_t size);
void buffer_write(Buffer *buffer, const char *bytes, size_t size);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprint(Buffer *buffer, const char *format, va_list arguments);

void buffer_add(Buffer *buffer, const char *text);
void buffer_character(Buffer *buffer, uint32_t character); /* as UTF-8 */

/* Adds a sentence, after a space unless it starts a line or follows Chinese punctuation. */
void buffer_sentence(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Adds "r1c1", "r1c1 and r1c2" or "r1c1, r1c2 and r5c2"; past `most` names, "and 4 more". */
void buffer_cells(Buffer *buffer, CellSet cells, int most);

/* Adds "r1c1+r1c2", if the joint is "+". */
void buffer_joined_cells(Buffer *buffer, CellSet cells, const char *joint);

/* Adds "1, 4 and 7". */
void buffer_digits(Buffer *buffer, DigitSet digits, ListKind kind);

/* Adds text from outside so that it is safe to print: valid UTF-8, with a space for a tab and '?'
 * for anything else that is not printable. */
void buffer_printable(Buffer *buffer, const char *text);

/* The same, as one word of a shell command for the user to paste. It is quoted if need be. */
void buffer_shell_word(Buffer *buffer, const char *text);

/* Adds the text as a JSON string, quotes included. Control codes are escaped, and a byte that is
 * not UTF-8 becomes U+FFFD. */
void buffer_json_string(Buffer *buffer, const char *text);

/* Adds whole lines of at most `columns`: the first after `lead`, the rest indented as far. */
void buffer_wrap(Buffer *buffer, const char *lead, const char *text, int columns);

const char *buffer_text(const Buffer *buffer); /* never NULL */
void buffer_clear(Buffer *buffer);             /* keeps the memory */
void buffer_free(Buffer *buffer);

#endif
