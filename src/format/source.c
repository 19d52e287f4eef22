#include "source.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "plain_line.h"

enum {
    READ_SIZE = 1 << 16,
    SNIFF_SIZE = 1024,
    MAX_LINE_SIZE = READER_MAX_LINE_MB << 20,
    MOST_NULS_IN_A_LINE = 7,
    SUBSTITUTE = 0x01, /* for a stray NUL: as unprintable, but no end to a string */
};

void source_fail(Source *source, long line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(source->failure, sizeof source->failure, format, arguments);
    va_end(arguments);
    source->failure_line = line;
    source->ended = true;
    source->start = source->end;
    source->searched = 0;
}

void source_free(Source *source) {
    free(source->buffer);
}

bool source_is_ready(const Source *source, int wait_ms) {
    struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
    return source->descriptor < 0 || poll(&request, 1, wait_ms) != 0;
}

static size_t read_some(Source *source, char *bytes) {
    if (source->descriptor < 0) {
        size_t size = source->text_left < READ_SIZE ? source->text_left : READ_SIZE;
        if (size > 0) {
            memcpy(bytes, source->text, size);
            source->text += size;
            source->text_left -= size;
        }
        return size;
    }
    for (;;) {
        ssize_t size = read(source->descriptor, bytes, READ_SIZE);
        if (size >= 0) {
            return (size_t)size;
        }
        if (errno == EAGAIN) {
            source_is_ready(source, -1);
        } else if (errno != EINTR) {
            source_fail(source, 0, "%s",
                        errno == EISDIR ? "this is a directory, not a file of puzzles"
                                        : strerror(errno));
            return 0;
        }
    }
}

/* Room for a read, and for its UTF-8 in front of it. */
static bool make_room(Source *source) {
    if (source->start > 0) {
        source->end -= source->start;
        memmove(source->buffer, source->buffer + source->start, source->end);
        source->start = 0;
    }
    size_t needed = source->end + 4 * (size_t)READ_SIZE;
    if (needed > source->capacity) {
        char *grown = realloc(source->buffer, 2 * needed);
        if (grown == NULL) {
            source_fail(source, 0, "%s", strerror(ENOMEM));
            return false;
        }
        source->buffer = grown;
        source->capacity = 2 * needed;
    }
    return true;
}

/* What to call a file that is not text; NULL for text. */
static const char *binary_kind(const char *bytes, size_t size) {
    static const char *const signatures[][2] = {
        {"PK\3\4", "a zip archive or a workbook; unpack it, or save the sheet as CSV"},
        {"\xD0\xCF\x11\xE0", "an Office document; save it as text or CSV"},
        {"\x1F\x8B", "compressed; pipe it through zcat"},
        {"%PDF-", "a PDF; type the puzzle in with 'dfsudoku edit'"},
        {"\x89PNG", "a picture; type the puzzle in with 'dfsudoku edit'"},
        {"\xFF\xD8\xFF", "a picture; type the puzzle in with 'dfsudoku edit'"},
    };
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        size_t length = strlen(signatures[i][0]);
        if (size >= length && memcmp(bytes, signatures[i][0], length) == 0) {
            return signatures[i][1];
        }
    }
    size_t controls = 0;
    for (size_t i = 0; i < size; i++) {
        controls += (unsigned char)bytes[i] < ' ' && (bytes[i] < '\a' || bytes[i] > '\r') &&
                    bytes[i] != '\033';
    }
    return controls > size / 32 && memchr(bytes, '\0', size) != NULL ? "not text" : NULL;
}

/* The bytes from `from` to the end are wide; their UTF-8 takes their place. */
static void narrow(Source *source, size_t from) {
    size_t size = source->end - from;
    char *raw = source->buffer + source->capacity - size;
    memmove(raw, source->buffer + from, size);
    source->end = from + wide_text_convert(&source->wide, raw, size, source->buffer + from);
}

static void sniff(Source *source) {
    source->sniffed = true;
    source->wide =
        wide_text_detect(source->buffer, source->end < SNIFF_SIZE ? source->end : SNIFF_SIZE);
    if (source->wide.unit_size > 1) {
        narrow(source, 0);
    }
    const char *kind =
        binary_kind(source->buffer, source->end < SNIFF_SIZE ? source->end : SNIFF_SIZE);
    if (kind != NULL) {
        source_fail(source, 0, "this is a binary file: %s", kind);
    }
}

void source_fill(Source *source) {
    enum { SIGNATURE_SIZE = 4 };
    if (source->ended || !make_room(source)) {
        return;
    }
    size_t from = source->end;
    size_t size = read_some(source, source->buffer + from);
    source->bytes_read += size;
    source->end += size;
    source->ended = size == 0;
    if (source->wide.unit_size > 1) {
        narrow(source, from);
    } else if (!source->sniffed && (source->end >= SIGNATURE_SIZE || size == 0) &&
               source->failure[0] == '\0') {
        sniff(source);
    }
    source->buffer[source->end] = '\0';
}

static void skip_lf_after_cr(Source *source) {
    if (source->after_cr && source->start < source->end) {
        source->start += source->buffer[source->start] == '\n';
        source->after_cr = false;
    }
}

/* LF, CR, and Unicode's next line, line separator and paragraph separator. */
static size_t ending_size(const char *at) {
    if (*at == '\n' || *at == '\r') {
        return 1;
    }
    if (strncmp(at, "\xC2\x85", 2) == 0) {
        return 2;
    }
    return strncmp(at, "\xE2\x80\xA8", 3) == 0 || strncmp(at, "\xE2\x80\xA9", 3) == 0 ? 3 : 0;
}

/* Moves `searched` to the line's ending. Returns whether the line is whole. */
static bool find_ending(Source *source) {
    enum { LONGEST_ENDING = 3 };
    if (!source->sniffed) {
        return false;
    }
    skip_lf_after_cr(source);
    char *line = source->buffer + source->start;
    size_t size = source->end - source->start;
    size_t at = source->searched;
    for (int nuls = 0; (at += strcspn(line + at, "\n\r\xC2\xE2")) < size; at++) {
        if (ending_size(line + at) > 0) {
            break;
        }
        if (line[at] == '\0') {
            line[at] = SUBSTITUTE;
            if (++nuls > MOST_NULS_IN_A_LINE) {
                source_fail(source, source->line + 1,
                            "binary data starts here, so the rest is not read");
                return false;
            }
        }
    }
    if (at > MAX_LINE_SIZE) {
        source_fail(source, source->line + 1,
                    "this line is longer than the limit of %d MB, so the rest is not read",
                    READER_MAX_LINE_MB);
        return false;
    }
    bool whole = at < size || (source->ended && size > 0);
    source->searched = whole ? at : at - (at < LONGEST_ENDING ? at : LONGEST_ENDING);
    return whole;
}

char *source_take_line(Source *source) {
    if (!find_ending(source)) {
        return NULL;
    }
    char *line = source->buffer + source->start;
    char *ending = line + source->searched;
    source->start += source->searched + ending_size(ending);
    source->searched = 0;
    source->after_cr = *ending == '\r';
    source->line++;
    *ending = '\0';
    return line;
}

int source_take_plain(Source *source, Grid *grids, int most) {
    while (!find_ending(source)) {
        if (source->ended) {
            return 0;
        }
        source_fill(source);
    }
    size_t used = 0;
    int count = plain_lines_parse(source->buffer + source->start, source->end - source->start,
                                  grids, most, &used);
    source->start += used;
    source->searched = 0;
    source->line += count;
    return count;
}
