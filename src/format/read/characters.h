/* What characters and words mean to the reader, and the functions that look for them in text.
 *
 * Every form takes its classes of characters from here, so that no two can disagree on what an
 * empty cell is. All classes are ASCII, whatever the locale: character_shape gives every other
 * character an ASCII stand-in. */
#ifndef DFSUDOKU_FORMAT_READ_CHARACTERS_H
#define DFSUDOKU_FORMAT_READ_CHARACTERS_H

#include <string.h>
#include <strings.h>

#include "core/text.h"

/* The classes of characters. */
#define FILLED "123456789"
#define DIGITS "0" FILLED
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS "0._-*xX?" /* what people write for an empty cell */
#define CELLS FILLED BLANKS
#define SPACES " \t"
#define WHITE_SPACE SPACES "\r\n"
#define QUOTES "\"'`"
#define SEPARATORS SPACES QUOTES "|!:,;/\\"  /* between cells */
#define DIVIDER_SIGNS SEPARATORS "-=+*._~#^" /* in the lines that people draw around boxes */
#define OPENERS "[{("
#define CLOSERS "]})"
#define UNDECODED "\x7F" /* stands for a byte that is not in the input's encoding */

/* The classes of words, for span_is_word. */
#define PUZZLE_WORDS "puzzle puzzles quiz quizzes question givens"
#define BOARD_WORDS "grid board sudoku problem mission clues"
#define GRID_KEYS PUZZLE_WORDS " " BOARD_WORDS " data"
#define SOLUTION_WORDS "solution solutions answer answers solved soln solvedboard"
#define OUTPUT_WORDS SOLUTION_WORDS " output outputs result"
#define TITLE_WORDS "name title"
#define ROW_WORDS "row r y i"
#define COLUMN_WORDS "column col c x j"
#define EMPTY_CELL_WORDS "-1 null none nothing nil nan na <na> n/a __"

/* The ASCII character that does the same job: '.' for '·', '|' for '│', and 'z' for a letter of
 * another script. */
char character_shape(uint32_t character);

/* A byte-order mark, a soft hyphen and the like. */
bool character_is_invisible(uint32_t character);

enum { FULL_WIDTH_BYTES = 3 }; /* in UTF-8 */

/* The ASCII twin of the full-width character, such as 'ａ', that starts here; else 0. */
char full_width_twin(const char *at);

/* Takes the next byte of a UTF-8 text, or a whole full-width character as its ASCII twin. Documents
 * and titles need this, since they do not go through character_shape. */
static inline char take_narrow(const char **at) {
    char twin = 0;
    if (**at == '\xEF' && (twin = full_width_twin(*at)) != 0) {
        *at += FULL_WIDTH_BYTES;
        return twin;
    }
    return *(*at)++;
}

/* A part of a text. */
typedef struct {
    const char *start, *end;
} Span;

static inline bool is_one_of(char character, const char *members) {
    for (; *members != '\0'; members++) {
        if (*members == character) {
            return true;
        }
    }
    return false;
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* These three do what is_one_of does with SPACES, FILLED and CELLS, but more quickly. */

static inline bool is_space(char character) {
    return character == ' ' || character == '\t';
}

static inline bool is_filled(char character) {
    return character >= '1' && character <= '9';
}

static inline bool is_cell(char character) {
    return is_digit(character) || character == '.' || is_one_of(character, BLANKS);
}

static inline bool is_lower_case(char character) {
    return character >= 'a' && character <= 'z';
}

static inline bool is_upper_case(char character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool is_letter(char character) {
    return is_lower_case(character) || is_upper_case(character);
}

/* 0 to 9 for a digit, 10 to 35 for a letter in either case, and -1 for anything else. */
static inline int base36_value(char character) {
    if (is_letter(character)) {
        return character - (is_lower_case(character) ? 'a' : 'A') + 10;
    }
    return is_digit(character) ? character - '0' : -1;
}

static inline Span span_of(const char *text) {
    return (Span){text, text + strlen(text)};
}

static inline int span_length(Span span) {
    return (int)(span.end - span.start);
}

static inline bool span_is_empty(Span span) {
    return span.start == span.end;
}

/* `members` is a string of characters, such as SPACES QUOTES "=". */
Span span_trim(Span span, const char *members);
const char *span_find(Span span, const char *members); /* the first member; else the span's end */
Span span_up_to(Span span, const char *members);       /* what stands before the first member */
bool span_has(Span span, const char *members);
bool span_is_all(Span span, const char *members);
int span_count(Span span, const char *members);

/* The first character of a NUL-terminated text that is no member. */
static inline const char *skip_all(const char *text, const char *members) {
    return text + strspn(text, members);
}

/* The tokenizer. Takes the next run of characters outside `separators` from `rest`, and returns
 * false if there is none. */
bool span_next_token(Span *rest, const char *separators, Span *token);

/* For fields, which unlike tokens may be empty. Splits at each `delimiter` outside double quotes.
 * Stores up to `most` fields, and counts them all. */
int span_split(Span span, char delimiter, Span *fields, int most);

int span_count_tokens(Span span);    /* between spaces */
size_t span_ascii_length(Span span); /* up to the first byte that is not ASCII */
bool span_contains(Span span, const char *text);
bool span_has_letter(Span span); /* other than x, which may be an empty cell */
int span_number(Span span);      /* -1 unless it is a whole number of up to nine digits */

DigitSet span_digits(Span span); /* those from 1 to 9 that occur in it */

/* Copies as much as fits in `size` bytes, with a NUL. */
void span_copy(char *text, size_t size, Span span);

/* Whether it is one of `words`, which are in lower case with one space between them. The span may
 * be in any case, and in full-width letters. */
bool span_is_word(Span span, const char *words);

/* The same, looking only at its letters: "killer_cages" and "killerCages" are "killercages". */
bool span_is_key(Span span, const char *words);

/* Whether its letters are words from the two lists, with at least one of the stems. With the stem
 * "thermo" and the fillers "has line s", that takes in "hasThermo" and "thermo_lines". */
bool span_is_compound(Span span, const char *stems, const char *fillers);

#endif
