#include "characters.h"

#include <limits.h>

enum { LONGEST_KNOWN_WORD = 32, FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

/* The first range that holds a character gives its shape. */
static const struct {
    uint16_t first, last;
    char shape;
} SHAPES[] = {
    {0x000B, 0x000C, ' '},  /* vertical tab and form feed */
    {0x00A0, 0x00A0, ' '},  /* no-break space */
    {0x2000, 0x200A, ' '},  /* spaces of fixed widths */
    {0x202F, 0x202F, ' '},  /* narrow no-break space */
    {0x3000, 0x3000, ' '},  /* ideographic space */
    {0x00B7, 0x00B7, '.'},  /* · */
    {0x2022, 0x2022, '.'},  /* • */
    {0x2219, 0x2219, '.'},  /* ∙ */
    {0x22C5, 0x22C5, '.'},  /* ⋅ */
    {0x25A1, 0x25A2, '.'},  /* □ ▢ */
    {0x25CB, 0x25CB, '.'},  /* ○ */
    {0x2610, 0x2610, '.'},  /* ☐ */
    {0x3002, 0x3002, '.'},  /* 。 */
    {0x30FB, 0x30FB, '.'},  /* ・ */
    {0x3007, 0x3007, '0'},  /* 〇 */
    {0x00D7, 0x00D7, 'x'},  /* × */
    {0x3001, 0x3001, ','},  /* 、 */
    {0x2010, 0x2015, '-'},  /* hyphens and dashes */
    {0x2212, 0x2212, '-'},  /* minus */
    {0x2018, 0x2019, '\''}, /* ‘ ’ */
    {0x201C, 0x201E, '"'},  /* “ ” „ */
    {0x00A6, 0x00A6, '|'},  /* ¦ */
    {0x2016, 0x2016, '|'},  /* ‖ */
    {0x2502, 0x2503, '|'},  /* │ ┃ */
    {0x2506, 0x2507, '|'},  /* ┆ ┇ */
    {0x250A, 0x250B, '|'},  /* ┊ ┋ */
    {0x254E, 0x254F, '|'},  /* ╎ ╏ */
    {0x2551, 0x2551, '|'},  /* ║ */
    {0x2500, 0x259F, '='},  /* every other line, corner and block */
};

char character_shape(uint32_t character) {
    if (character >= ' ' && character <= '~') {
        return (char)character;
    }
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
        return (char)(character - FULL_WIDTH_FIRST + '!');
    }
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        if (character >= SHAPES[i].first && character <= SHAPES[i].last) {
            return SHAPES[i].shape;
        }
    }
    return (char)(character < ' ' ? character : 'z');
}

char full_width_twin(const char *at) {
    uint32_t character = utf8_next(&at);
    bool is_full_width = character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST;
    return (char)(is_full_width ? character_shape(character) : 0);
}

bool character_is_invisible(uint32_t character) {
    enum { DOS_END_OF_FILE = 0x1A, SOFT_HYPHEN = 0xAD, WORD_JOINER = 0x2060, MARK = 0xFEFF };
    bool has_no_width = character >= 0x200B && character <= 0x200F;
    return has_no_width || character == DOS_END_OF_FILE || character == SOFT_HYPHEN ||
           character == WORD_JOINER || character == MARK;
}

/* Looking for characters. The C library cannot do it, since no NUL ends a span. */

/* A search that goes on past so many characters makes a table of the members. */
enum { SHORT_SEARCH = 4 };

typedef struct {
    bool has[UCHAR_MAX + 1];
} CharacterSet;

static void make_set(CharacterSet *set, const char *members) {
    *set = (CharacterSet){0};
    for (; *members != '\0'; members++) {
        set->has[(unsigned char)*members] = true;
    }
}

/* Skips the members, or with `are_members` false all other characters. */
static inline const char *skip_while(const char *at, const char *end, const char *members,
                                     bool are_members) {
    for (int i = 0; i < SHORT_SEARCH; i++, at++) {
        if (at >= end || is_one_of(*at, members) != are_members) {
            return at;
        }
    }
    CharacterSet set;
    make_set(&set, members);
    while (at < end && set.has[(unsigned char)*at] == are_members) {
        at++;
    }
    return at;
}

Span span_trim(Span span, const char *members) {
    while (span.start < span.end && is_one_of(span.start[0], members)) {
        span.start++;
    }
    while (span.start < span.end && is_one_of(span.end[-1], members)) {
        span.end--;
    }
    return span;
}

const char *span_find(Span span, const char *members) {
    return skip_while(span.start, span.end, members, false);
}

Span span_up_to(Span span, const char *members) {
    return (Span){span.start, span_find(span, members)};
}

bool span_has(Span span, const char *members) {
    return span_find(span, members) < span.end;
}

bool span_is_all(Span span, const char *members) {
    return skip_while(span.start, span.end, members, true) == span.end;
}

int span_count(Span span, const char *members) {
    CharacterSet set;
    make_set(&set, members);
    int count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        count += set.has[(unsigned char)*at];
    }
    return count;
}

bool span_next_token(Span *rest, const char *separators, Span *token) {
    token->start = skip_while(rest->start, rest->end, separators, true);
    token->end = skip_while(token->start, rest->end, separators, false);
    rest->start = token->end;
    return token->start < token->end;
}

int span_split(Span span, char delimiter, Span *fields, int most) {
    int count = 0;
    bool quoted = false;
    for (const char *at = span.start; at <= span.end; at++) {
        quoted ^= at < span.end && *at == '"';
        if (at == span.end || (*at == delimiter && !quoted)) {
            if (count < most) {
                fields[count] = (Span){span.start, at};
            }
            count++;
            span.start = at + 1;
        }
    }
    return count;
}

int span_count_tokens(Span span) {
    int count = 0;
    for (const char *at = span.start; at < span.end; at++) {
        count += !is_space(*at) && (at == span.start || is_space(at[-1]));
    }
    return count;
}

/* It works in blocks, which the compiler turns into a few vector instructions. */
size_t span_ascii_length(Span span) {
    enum { BLOCK = 128 };
    const char *at = span.start;
    for (; span.end - at >= BLOCK && (*at & 0x80) == 0; at += BLOCK) {
        uint64_t words[BLOCK / sizeof(uint64_t)];
        uint64_t bits = 0;
        memcpy(words, at, BLOCK);
#pragma GCC unroll 16
        for (int i = 0; i < COUNT_OF(words); i++) {
            bits |= words[i];
        }
        if ((bits & UINT64_C(0x8080808080808080)) != 0) {
            break;
        }
    }
    while (at < span.end && (*at & 0x80) == 0) {
        at++;
    }
    return (size_t)(at - span.start);
}

bool span_contains(Span span, const char *text) {
    return memmem(span.start, (size_t)span_length(span), text, strlen(text)) != NULL;
}

bool span_has_letter(Span span) {
    for (const char *at = span.start; at < span.end; at++) {
        if (is_letter(*at) && *at != 'x' && *at != 'X') {
            return true;
        }
    }
    return false;
}

int span_number(Span span) {
    enum { MOST_DIGITS = 9 }; /* which fit an int */
    if (span_is_empty(span) || span_length(span) > MOST_DIGITS) {
        return -1;
    }
    int number = 0;
    for (const char *at = span.start; at < span.end; at++) {
        if (!is_digit(*at)) {
            return -1;
        }
        number = number * 10 + *at - '0';
    }
    return number;
}

DigitSet span_digits(Span span) {
    DigitSet digits = 0;
    for (const char *at = span.start; at < span.end; at++) {
        digits |= is_digit(*at) ? digit_bit(*at - '0') : 0;
    }
    return digits;
}

void span_copy(char *text, size_t size, Span span) {
    size_t length = (size_t)span_length(span);
    *stpncpy(text, span.start, length < size ? length : size - 1) = '\0';
}

/* Looking words up in lists. */

/* It is empty if the word is longer than any in a list. */
typedef struct {
    char text[FULL_WIDTH_BYTES * LONGEST_KNOWN_WORD + 1];
    size_t length;
} FoldedWord;

/* Makes a word ready to be looked up: in lower case, and with a tab for each space, since spaces
 * divide the words of a list. */
static void fold(Span span, bool letters_only, FoldedWord *word) {
    size_t length = 0;
    bool is_full_width = !span_is_empty(span) && *span.start == '\xEF';
    bool fits = span_length(span) <= (is_full_width ? FULL_WIDTH_BYTES : 1) * LONGEST_KNOWN_WORD;
    for (const char *at = span.start; fits && at < span.end;) {
        char character = take_narrow(&at);
        if (is_upper_case(character)) {
            word->text[length++] = (char)(character - 'A' + 'a');
        } else if (is_letter(character) || !letters_only) {
            word->text[length++] = (char)(character == ' ' ? '\t' : character);
        }
    }
    word->text[length] = '\0';
    word->length = length;
}

static bool is_listed(Span span, bool letters_only, const char *words) {
    FoldedWord word;
    fold(span, letters_only, &word);
    for (const char *at = words; word.length > 0 && (at = strstr(at, word.text)) != NULL; at++) {
        if ((at == words || at[-1] == ' ') && (at[word.length] == ' ' || at[word.length] == '\0')) {
            return true;
        }
    }
    return false;
}

/* `has_stem` says that a stem was among the words before `text`. */
static bool is_made_of(const char *text, const char *stems, const char *fillers, bool has_stem) {
    if (*text == '\0') {
        return has_stem;
    }
    for (int is_stem = 0; is_stem <= 1; is_stem++) {
        const char *list = is_stem ? stems : fillers;
        for (const char *at = list; (at = strchr(at, *text)) != NULL; at++) {
            size_t length = at == list || at[-1] == ' ' ? strcspn(at, " ") : 0;
            if (length > 0 && strncmp(text, at, length) == 0 &&
                is_made_of(text + length, stems, fillers, has_stem || is_stem)) {
                return true;
            }
        }
    }
    return false;
}

bool span_is_compound(Span span, const char *stems, const char *fillers) {
    FoldedWord word;
    fold(span, true, &word);
    return is_made_of(word.text, stems, fillers, false);
}

bool span_is_word(Span span, const char *words) {
    return is_listed(span, false, words);
}

bool span_is_key(Span span, const char *words) {
    return is_listed(span, true, words);
}
