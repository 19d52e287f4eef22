/* The ways in which web apps pack JSON into a link. */
#include <zlib.h>

#include "apps.h"

enum { LARGEST_UNPACKED = 1 << 22 }; /* far more than any puzzle; it stops a zip bomb */

/* Base32hex over zlib, as sudoku.coach has it. */

bool unpack_base32_zlib(Span packed, Buffer *text) {
    SCOPED Buffer bytes = {0};
    unsigned bits = 0;
    unsigned count = 0;
    for (const char *at = packed.start; at < packed.end; at++) {
        bits = bits << 5U | (unsigned)base36_value(*at);
        count += 5;
        if (count >= 8) {
            count -= 8;
            buffer_write(&bytes, &(char){(char)(bits >> count)}, 1);
        }
    }
    int status = Z_BUF_ERROR;
    for (uLongf room = 1 << 12; status == Z_BUF_ERROR && room <= LARGEST_UNPACKED; room *= 4) {
        buffer_clear(text);
        uLongf size = room;
        char *out = buffer_extend(text, room);
        if (out == NULL) {
            return false;
        }
        status = uncompress((Bytef *)out, &size, (const Bytef *)buffer_text(&bytes), bytes.size);
        text->size = size;
        out[size] = '\0';
    }
    return status == Z_OK;
}

/* The lz-string library's form of LZW, as f-puzzles and SudokuPad have it. Each character of the
 * link holds six bits. They make up codes, which grow wider as the dictionary grows: 0 and 1 come
 * before a new character of 8 or 16 bits, 2 is the end, and any other is a phrase seen before. */

typedef struct {
    Span rest;
    unsigned sextet, bits_left;
    bool is_spent;
} BitReader;

static int take_sextet(Span *rest) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (span_is_empty(*rest)) {
        return -1;
    }
    char character = *rest->start++;
    if (character == '%' && span_length(*rest) >= 2) { /* a link may escape '+' and '/' */
        Span code = {rest->start, rest->start + 2};
        character = (char)(span_is_word(code, "2b") ? '+' : span_is_word(code, "2f") ? '/' : '=');
        rest->start = code.end;
    }
    const char *place = strchr(alphabet, character == '-' ? '/' : character);
    return place != NULL ? (int)(place - alphabet) : -1;
}

static unsigned take_bits(BitReader *reader, unsigned count) {
    unsigned value = 0;
    for (unsigned i = 0; i < count; i++) {
        if (reader->bits_left == 0) {
            int sextet = take_sextet(&reader->rest);
            reader->is_spent |= sextet < 0;
            reader->sextet = (unsigned)sextet;
            reader->bits_left = 6;
        }
        value |= (reader->sextet >> --reader->bits_left & 1U) << i;
    }
    return value;
}

/* A run of the UTF-16 units that have come out so far. */
typedef struct {
    size_t start, length;
} LzPhrase;

enum { CODE_NARROW, CODE_WIDE, CODE_END, FIRST_PHRASE };

static bool repeat_phrase(Buffer *units, LzPhrase phrase) {
    size_t size = phrase.length * sizeof(uint16_t);
    char *out = units->size + size <= LARGEST_UNPACKED ? buffer_extend(units, size) : NULL;
    /* Byte by byte, since a phrase may end with its own first unit. */
    for (size_t i = 0; out != NULL && i < size; i++) {
        out[i] = units->bytes[phrase.start * sizeof(uint16_t) + i];
    }
    return out != NULL;
}

/* Adds the UTF-16 units of the text. False if the bits run out or make no sense. */
static bool unpack_units(BitReader *reader, Buffer *units) {
    SCOPED Buffer phrases = {0};
    LzPhrase previous = {0};
    for (;;) {
        size_t known = phrases.size / sizeof previous;
        /* After the first, a code may also be that of the phrase which it is about to add. */
        size_t highest = previous.length == 0 ? CODE_END : FIRST_PHRASE + known;
        unsigned code = take_bits(reader, 64 - (unsigned)__builtin_clzll(highest));
        if (reader->is_spent || code == CODE_END || code > highest || phrases.failed) {
            return !reader->is_spent && code == CODE_END;
        }
        LzPhrase extended = {previous.start, previous.length + 1};
        LzPhrase current = {units->size / sizeof(uint16_t), 1};
        if (code < CODE_END) {
            uint16_t unit = (uint16_t)take_bits(reader, code == CODE_NARROW ? 8 : 16);
            buffer_write(units, (const char *)&unit, sizeof unit);
            buffer_write(&phrases, (const char *)&current, sizeof current);
        } else {
            LzPhrase phrase = extended;
            if (code < highest) {
                memcpy(&phrase, phrases.bytes + (code - FIRST_PHRASE) * sizeof phrase,
                       sizeof phrase);
            }
            current.length = phrase.length;
            if (units->failed || !repeat_phrase(units, phrase)) {
                return false;
            }
        }
        if (previous.length > 0) {
            buffer_write(&phrases, (const char *)&extended, sizeof extended);
        }
        previous = current;
    }
}

bool unpack_lz_string(Span packed, Buffer *text) {
    enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, PAST_SURROGATES = 0xE000 };
    SCOPED Buffer units = {0};
    if (!unpack_units(&(BitReader){.rest = packed}, &units)) {
        return false;
    }
    uint32_t high = 0;
    for (size_t i = 0; i < units.size; i += sizeof(uint16_t)) {
        uint16_t unit = 0;
        memcpy(&unit, units.bytes + i, sizeof unit);
        uint32_t character = unit;
        if (unit >= HIGH_SURROGATE && unit < LOW_SURROGATE) {
            high = unit - (uint32_t)HIGH_SURROGATE;
            continue;
        }
        if (unit >= LOW_SURROGATE && unit < PAST_SURROGATES) {
            character = 0x10000 + (high << 10U) + (unit - (uint32_t)LOW_SURROGATE);
        }
        buffer_character(text, character);
    }
    return !text->failed;
}

/* SudokuPad's dialect has single quotes, no quotes around names and colours, "t" and "f" for true
 * and false, and nothing at all for an empty object:
 *
 *     {id:'a',ce:[[{v:5},,]]}    is    {"id":"a","ce":[[{"v":5},{},{}]]}
 */

/* Returns the end of the string. */
static const char *copy_string(const char *at, Buffer *json) {
    char quote = *at++;
    buffer_add(json, "\"");
    for (; *at != '\0' && *at != quote; at++) {
        bool is_escape = at[0] == '\\' && at[1] != '\0';
        if (is_escape && at[1] != '\'') {
            buffer_write(json, at, 1);
        }
        at += is_escape;
        /* The dialect writes \" as \' too, so it cannot be told which quote was meant. */
        buffer_write(json, *at == '"' && !is_escape ? "'" : at, 1);
    }
    buffer_add(json, "\"");
    return at + (*at != '\0');
}

static const char *copy_bare_word(const char *at, Buffer *json) {
    Span word = {at, at + strcspn(at, ":,]}")};
    if (*word.end != ':' && span_is_word(word, "t f true false null")) {
        buffer_add(json, *at == 't' ? "true" : *at == 'f' ? "false" : "null");
    } else {
        buffer_print(json, "\"%.*s\"", span_length(word), word.start);
    }
    return word.end;
}

void unpack_short_json(const char *packed, Buffer *json) {
    for (const char *at = packed; *at != '\0';) {
        if (is_one_of(*at, "'\"")) {
            at = copy_string(at, json);
        } else if (!is_one_of(*at, "[]{}:,")) {
            at = copy_bare_word(at, json);
        } else {
            buffer_write(json, at, 1);
            if ((at[0] == ',' && is_one_of(at[1], ",]")) || (at[0] == '[' && at[1] == ',')) {
                buffer_add(json, "{}");
            }
            at++;
        }
    }
}
