/* Parts of a line, and the classes of its characters. All of it is ASCII, whatever the locale. */
#ifndef DFSUDOKU_FORMAT_SPAN_H
#define DFSUDOKU_FORMAT_SPAN_H

#include <stdbool.h>
#include <stdint.h>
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

/* A set is written as a string. Inlined and unrolled, a literal one becomes two constants. */
#define FOLDED static inline __attribute__((always_inline))

typedef struct {
    uint64_t low, high;
} CharacterSet;

FOLDED CharacterSet set_of(const char *members) {
    CharacterSet set = {0};
    size_t count = strlen(members);
#pragma GCC unroll 32
    for (size_t i = 0; i < count; i++) {
        uint64_t bit = UINT64_C(1) << ((unsigned)members[i] % 64);
        set.low |= members[i] < 64 ? bit : 0;
        set.high |= members[i] < 64 ? 0 : bit;
    }
    return set;
}

static inline bool set_has(CharacterSet set, char character) {
    return ((character < 64 ? set.low : set.high) >> ((unsigned)character % 64) & 1U) != 0;
}

FOLDED bool is_one_of(char character, const char *members) {
    return set_has(set_of(members), character);
}

static inline bool is_blank(char character) {
    return is_one_of(character, BLANKS);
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

FOLDED Span span_trim(Span span, const char *members) {
    CharacterSet set = set_of(members);
    while (span.start < span.end && set_has(set, span.start[0])) {
        span.start++;
    }
    while (span.start < span.end && set_has(set, span.end[-1])) {
        span.end--;
    }
    return span;
}

/* The first character that is a member; the end if there is none. */
FOLDED const char *span_find(Span span, const char *members) {
    CharacterSet set = set_of(members);
    while (span.start < span.end && !set_has(set, *span.start)) {
        span.start++;
    }
    return span.start;
}

FOLDED int span_count(Span span, const char *members) {
    CharacterSet set = set_of(members);
    int count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        count += set_has(set, *at);
    }
    return count;
}

FOLDED bool span_is_all(Span span, const char *members) {
    return span_length(span_trim(span, members)) == 0;
}

/* Takes the next run of characters outside `separators` from `rest`. Empty if there is none. */
FOLDED Span span_next_token(Span *rest, const char *separators) {
    while (rest->start < rest->end && is_one_of(*rest->start, separators)) {
        rest->start++;
    }
    Span token = {rest->start, span_find(*rest, separators)};
    rest->start = token.end;
    return token;
}

/* A letter that cannot be an empty cell's x. */
bool span_has_letter(Span span);

/* Whether it is one of `words`, which spaces divide, in either case. */
bool span_is_word(Span span, const char *words);

/* Splits at each `delimiter` outside double quotes. Stores up to `most` fields; counts them all. */
int span_split(Span span, char delimiter, Span *fields, int most);

#endif
