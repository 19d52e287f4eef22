/* UTF-8, and short pieces of text. Longer text is built in a Buffer. */
#ifndef DFSUDOKU_CORE_TEXT_H
#define DFSUDOKU_CORE_TEXT_H

#include <stdarg.h>

#include "core/grid.h"

enum { TITLE_SIZE = 128, UTF8_MAX_BYTES = 4, REPLACEMENT_CHARACTER = 0xFFFD };

typedef struct {
    char text[28];
} Number;

typedef enum {
    LIST_AND,
    LIST_OR,
    LIST_OF_UNITS, /* the numbers in "rows 1, 4 and 7", which Chinese joins without its "and" */
} ListKind;

/* Reads one character of a NUL-terminated string and moves past it. A byte that is not valid
 * UTF-8 reads as REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **cursor);

/* Writes no terminator. Returns the number of bytes. */
size_t utf8_write(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* False for what a terminal would obey: control codes and changes of writing direction. */
bool character_is_printable(uint32_t character);

/* Like utf8_next, but a tab reads as a space, and anything else that is not printable as '?'. */
uint32_t utf8_next_printable(const char **cursor);

/* Copies text from outside so that it is safe to print: valid UTF-8, cut between characters,
 * with a space for a tab and '?' for anything else that is not printable. */
void text_copy_printable(char *buffer, size_t size, const char *text);

bool text_starts_with(const char *text, const char *start);

/* As snprintf, but text that does not fit is cut between characters. */
void text_print(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* What goes before item `index` of `count` in a list such as "1, 2 and 3": nothing before the
 * first. */
const char *list_joint(int index, int count, ListKind kind);

/* What goes between the text and a sentence after it: a space, or nothing if the text is empty or
 * ends in Chinese punctuation. */
const char *sentence_gap(const char *text);

Name digits_name(DigitSet digits);         /* "147" */
Number number_with_commas(uint64_t value); /* "37,652" */

#endif
