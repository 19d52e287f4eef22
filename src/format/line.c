#include "line.h"

#include <iconv.h>
#include <stdlib.h>

enum { OTHER_LETTER = 'z', ESCAPE = 0x1B, END_OF_FILE = 0x1A };

static bool is_high(char byte) {
    return (unsigned char)byte >= 0x80;
}

static bool is_utf8(const char *text) {
    while (*text != '\0') {
        const char *start = text;
        if (utf8_next(&text) == REPLACEMENT_CHARACTER && text - start == 1) {
            return false;
        }
    }
    return true;
}

/* Chinese comes in pairs of high bytes. Latin letters with accents stand among plain ones. */
static bool looks_like_gbk(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        bool pair = is_high(at[0]) && is_high(at[1]) && at[0] != at[1];
        if (pair && (is_high(at[2]) || (!is_letter(at[2]) && (at == text || !is_letter(at[-1]))))) {
            return true;
        }
    }
    return false;
}

/* `out` has room for three bytes for each one. */
static bool convert_from(const char *encoding, char *bytes, char *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t left = strlen(bytes) + 1;
    size_t room = 3 * left;
    bool converted = iconv(converter, &bytes, &left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    return converted;
}

static char *convert_legacy(char *bytes) {
    char *out = malloc(3 * (strlen(bytes) + 1));
    if (out == NULL || (looks_like_gbk(bytes) && convert_from("GBK", bytes, out)) ||
        convert_from("CP1252", bytes, out)) {
        return out;
    }
    char *end = out;
    for (; *bytes != '\0'; bytes++) {
        end += utf8_encode((unsigned char)*bytes, end);
    }
    *end = '\0';
    return out;
}

/* The length of a colour code, a byte-order mark or another thing that takes no room; else 0. */
static size_t invisible_length(const char *at) {
    if (at[0] == ESCAPE && at[1] == '[') {
        size_t parameters = strspn(at + 2, DIGITS ";:?");
        return is_letter(at[2 + parameters]) ? parameters + 3 : 0;
    }
    const char *end = at;
    uint32_t character = utf8_next(&end);
    bool invisible = character == 0xFEFF || character == 0x2060 || character == 0x00AD ||
                     (character >= 0x200B && character <= 0x200F) || character == END_OF_FILE;
    return invisible ? (size_t)(end - at) : 0;
}

static void drop_invisible(char *text) {
    char *out = text;
    while (*text != '\0') {
        size_t length = invisible_length(text);
        if (length == 0) {
            *out++ = *text++;
        }
        text += length;
    }
    *out = '\0';
}

/* What forums and web pages wrap a board in. */
static void blank_out_markup(char *text) {
    static const char *const tags[] = {"[code]", "[/code]", "[quote]", "[/quote]", "[b]", "[/b]",
                                       "<code>", "</code>", "<pre>",   "</pre>",   "<p>", "</p>",
                                       "<br>",   "<br/>",   "<br />",  "&nbsp;",   "&gt;"};
    for (text = strpbrk(text, "[<&"); text != NULL; text = strpbrk(text + 1, "[<&")) {
        for (int i = 0; i < COUNT_OF(tags) && (is_letter(text[1]) || text[1] == '/'); i++) {
            if (strncasecmp(text, tags[i], strlen(tags[i])) == 0) {
                memset(text, ' ', strlen(tags[i]));
            }
        }
    }
}

/* A row boxed with '#' would pass for a comment. */
static void unbox_hashes(char *text) {
    if (text[strspn(text, SPACES)] != '#') {
        return;
    }
    Span row = span_trim(span_of(text), SPACES);
    if (row.end[-1] == '#' && span_count(row, "#") > 3 && !span_has_letter(row)) {
        for (text = strchr(text, '#'); text != NULL; text = strchr(text, '#')) {
            *text = '|';
        }
    }
}

static char shape_of(uint32_t character) {
    static const struct {
        uint16_t first, last;
        char shape;
    } ranges[] = {
        {0x000B, 0x000C, ' '},  {0x00A0, 0x00A0, ' '}, {0x2000, 0x200A, ' '}, /* spaces */
        {0x202F, 0x202F, ' '},  {0x3000, 0x3000, ' '}, {0x00B7, 0x00B7, '.'}, {0x2022, 0x2022, '.'},
        {0x2219, 0x2219, '.'}, /* dots and squares */
        {0x22C5, 0x22C5, '.'},  {0x25A1, 0x25A2, '.'}, {0x25CB, 0x25CB, '.'}, {0x2610, 0x2610, '.'},
        {0x3002, 0x3002, '.'},  {0x30FB, 0x30FB, '.'}, {0x3007, 0x3007, '0'}, {0x00D7, 0x00D7, 'x'},
        {0x3001, 0x3001, ','},  {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, /* dashes */
        {0x2018, 0x2019, '\''}, {0x201C, 0x201E, '"'},                        /* quotes */
        {0x00A6, 0x00A6, '|'},  {0x2016, 0x2016, '|'}, {0x2502, 0x2503, '|'}, /* upright lines */
        {0x2506, 0x2507, '|'},  {0x250A, 0x250B, '|'}, {0x254E, 0x254F, '|'}, {0x2551, 0x2551, '|'},
        {0x2500, 0x259F, '='}, /* other lines */
    };
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (character >= ' ' && character < 0x80) {
        return (char)character;
    }
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
        return (char)(character - FULL_WIDTH_FIRST + '!');
    }
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i].first && character <= ranges[i].last) {
            return ranges[i].shape;
        }
    }
    return (char)(character < ' ' ? character : OTHER_LETTER);
}

static char *make_shape(const char *text) {
    char *shape = malloc(strlen(text) + 1);
    if (shape != NULL) {
        char *out = shape;
        while (*text != '\0') {
            *out++ = shape_of(utf8_next(&text));
        }
        *out = '\0';
    }
    return shape;
}

static bool is_own_shape(const char *text) {
    while (*text == '\t' || (*text >= ' ' && !is_high(*text))) {
        text++;
    }
    return *text == '\0';
}

bool line_decode(Line *line, char *bytes, long number) {
    line_free(line);
    bool plain = is_own_shape(bytes);
    if (!plain) {
        if (!is_utf8(bytes)) {
            bytes = line->converted = convert_legacy(bytes);
        }
        if (bytes == NULL) {
            return false;
        }
        drop_invisible(bytes);
    }
    blank_out_markup(bytes);
    unbox_hashes(bytes);
    line->shape_buffer = plain ? NULL : make_shape(bytes);
    if (!plain && line->shape_buffer == NULL) {
        return false;
    }
    line->number = number;
    line->text = line->text_at = bytes;
    line->shape = span_of(plain ? bytes : line->shape_buffer);
    line->shape_at = line->shape.start;
    return true;
}

static const char *text_behind(Line *line, const char *shape) {
    if (line->shape_buffer == NULL) {
        return shape;
    }
    for (; line->shape_at < shape; line->shape_at++) {
        utf8_next(&line->text_at);
    }
    for (; line->shape_at > shape; line->shape_at--) {
        do {
            line->text_at--;
        } while (line->text_at > line->text && ((unsigned char)*line->text_at & 0xC0U) == 0x80);
    }
    return line->text_at;
}

void line_append(Line *line, Span span, char *buffer, size_t size) {
    char part[TITLE_SIZE * UTF8_MAX_BYTES + 1];
    const char *start = text_behind(line, span.start);
    const char *end =
        text_behind(line, span_length(span) < TITLE_SIZE ? span.end : span.start + TITLE_SIZE);
    memcpy(part, start, (size_t)(end - start));
    part[end - start] = '\0';
    size_t used = strlen(buffer);
    text_copy_printable(buffer + used, size - used, part);
}

void line_free(Line *line) {
    free(line->converted);
    free(line->shape_buffer);
    *line = (Line){0};
}
