/* Parts of a line, and the classes of its characters. All of it is ASCII, whatever the locale. */
#ifndef DFSUDOKU_FORMAT_SPAN_H
#define DFSUDOKU_FORMAT_SPAN_H

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define BLANKS "0._-*xX" /* what people write for an empty cell */
#define SPACES " \t"
#define QUOTES "\"'`"

typedef struct {
    const char *start, *end;
} Span;

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static inline bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character) != NULL;
}

static inline bool is_blank(char character) {
    return character == '.' || character == '0' || character == '_' || character == '-' ||
           character == '*' || character == 'x' || character == 'X';
}

static inline bool is_cell(char character) {
    return is_digit(character) || is_blank(character);
}

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

static inline int span_length(Span span) {
    return (int)(span.end - span.start);
}

Span span_trim(Span span, const char *set);

/* The first character from `set`; the end if there is none. */
const char *span_find(Span span, const char *set);

int span_count(Span span, const char *set);
bool span_is_all(Span span, const char *set);

/* A letter that cannot be an empty cell's x. */
bool span_has_letter(Span span);

/* Whether it is one of `words`, which spaces divide, in either case. */
bool span_is_word(Span span, const char *words);

/* Takes the next run of characters outside `separators` from `rest`. Empty if there is none. */
Span span_next_token(Span *rest, const char *separators);

/* Splits at each `delimiter` outside double quotes. Stores up to `most` fields; counts them all. */
int span_split(Span span, char delimiter, Span *fields, int most);

#endif
