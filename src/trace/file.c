/* Parsing one line of a trace, and then finding lines in a file through a window of fixed size. */
#include "trace/file.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"

enum {
    LARGEST_NUMBER = 9999,  /* a larger one reads as this */
    LONGEST_LINE = 1 << 12, /* in bytes; the rest of a line is ignored */
    LONGEST_SHOWN = 200,
};

static const char *const VERBS[] = {
    [TRACE_PLACE] = "place",   [TRACE_FORCE] = "force",   [TRACE_RETREAT] = "retreat",
    [TRACE_REJECT] = "reject", [TRACE_SOLVED] = "solved", [TRACE_EXHAUSTED] = "exhausted",
};

typedef struct {
    const char *next, *end;
} TraceCursor;

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static void skip_spaces(TraceCursor *cursor) {
    while (cursor->next < cursor->end && is_space(*cursor->next)) {
        cursor->next++;
    }
}

static bool take_word(TraceCursor *cursor, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(cursor->end - cursor->next) < length ||
        strncasecmp(cursor->next, word, length) != 0) {
        return false;
    }
    cursor->next += length;
    return true;
}

static bool take_number(TraceCursor *cursor, int *number) {
    const char *start = cursor->next;
    *number = 0;
    for (; cursor->next < cursor->end && *cursor->next >= '0' && *cursor->next <= '9';
         cursor->next++) {
        *number = smaller(*number * 10 + (*cursor->next - '0'), LARGEST_NUMBER);
    }
    return cursor->next > start;
}

/* " r1c3 4". Only a retreat can do without its digit. */
static bool take_move(TraceCursor *cursor, TraceLine *line) {
    int row = 0;
    int column = 0;
    skip_spaces(cursor);
    if (!take_word(cursor, "r") || !take_number(cursor, &row) || !take_word(cursor, "c") ||
        !take_number(cursor, &column)) {
        return false;
    }
    if (row >= 1 && row <= SIDE && column >= 1 && column <= SIDE) {
        line->cell = cell_at(row - 1, column - 1);
    }
    skip_spaces(cursor);
    return take_number(cursor, &line->digit) || line->verb == TRACE_RETREAT;
}

static bool take_event(TraceCursor cursor, TraceLine *line) {
    for (int verb = 0; verb < COUNT_OF(VERBS); verb++) {
        if (take_word(&cursor, VERBS[verb])) {
            *line = (TraceLine){(TraceVerb)verb, NO_CELL, 0};
            if (verb < TRACE_SOLVED) {
                return take_move(&cursor, line);
            }
            skip_spaces(&cursor);
            return cursor.next == cursor.end;
        }
    }
    return false;
}

/* A prompt has no newline, so the first event may stand on the prompt's line. But the verb may not
 * follow a word, or "cannot place r1c3 4" and "not solved" would be events. */
bool trace_parse(const char *text, size_t length, TraceLine *line) {
    bool after_word = false;
    for (const char *start = text; start < text + length; start++) {
        if (!after_word && is_letter(*start) &&
            take_event((TraceCursor){start, text + length}, line)) {
            return true;
        }
        after_word = is_space(*start) ? after_word : is_letter(*start);
    }
    return false;
}

static void read_at(TraceReader *reader, uint64_t offset) {
    ssize_t size =
        pread(reader->file.descriptor, reader->buffer, sizeof reader->buffer, (off_t)offset);
    reader->offset = offset;
    reader->size = size > 0 ? (size_t)size : 0;
}

/* Finds as much of the line at `offset` as the buffer holds. Returns whether that is all of it. */
static bool find_in_buffer(const TraceReader *reader, uint64_t offset, TraceText *text) {
    *text = (TraceText){reader->buffer, 0};
    if (offset < reader->offset || offset >= reader->offset + reader->size) {
        return false;
    }
    text->bytes += offset - reader->offset;
    size_t rest = (size_t)(reader->offset + reader->size - offset);
    const char *newline = memchr(text->bytes, '\n', rest);
    text->length = newline != NULL ? (size_t)(newline - text->bytes) : rest;
    return newline != NULL;
}

static uint64_t start_of_next_line(TraceReader *reader, uint64_t offset) {
    TraceText part;
    do {
        read_at(reader, offset);
        if (find_in_buffer(reader, offset, &part)) {
            return offset + part.length + 1;
        }
        offset += part.length;
    } while (part.length > 0);
    return offset;
}

bool trace_read_line(TraceReader *reader, uint64_t *offset, TraceText *text) {
    uint64_t start = *offset;
    if (find_in_buffer(reader, start, text)) {
        *offset += text->length + 1;
    } else {
        /* Finding the end of a very long line moves the buffer past the line's start. */
        *offset = start_of_next_line(reader, start);
        if (reader->offset != start) {
            read_at(reader, start);
        }
        find_in_buffer(reader, start, text);
    }
    text->length = text->length < LONGEST_LINE ? text->length : LONGEST_LINE;
    return *offset > start;
}

/* Most solvers print only a board or a few words after the trace, so the last event is near the
 * end. This looks in an ever larger tail of the file. */
static uint64_t end_of_last_event(TraceReader *reader) {
    uint64_t size = reader->file.size;
    uint64_t end = 0;
    for (uint64_t tail = TRACE_BUFFER_SIZE, start = size; end == 0 && start > 0; tail *= 4) {
        start = tail < size ? size - tail : 0;
        uint64_t offset = start > 0 ? start_of_next_line(reader, start) : 0;
        TraceText text;
        TraceLine line;
        while (offset < size && trace_read_line(reader, &offset, &text)) {
            end = trace_parse(text.bytes, text.length, &line) ? offset : end;
        }
    }
    return end;
}

TraceFile trace_file_open(int descriptor) {
    TraceReader reader = {.file.descriptor = descriptor};
    struct stat status;
    if (fstat(descriptor, &status) == 0) {
        reader.file.size = (uint64_t)status.st_size;
        reader.file.modified = status.st_mtime;
        reader.file.end = end_of_last_event(&reader);
    }
    return reader.file;
}

bool trace_file_has_changed(const TraceFile *file) {
    struct stat status;
    return fstat(file->descriptor, &status) != 0 || (uint64_t)status.st_size != file->size ||
           status.st_mtime != file->modified;
}

void trace_line_shown(TraceText text, Buffer *shown) {
    SCOPED Buffer raw = {0};
    bool ends_in_return = text.length > 0 && text.bytes[text.length - 1] == '\r';
    size_t length = text.length - ends_in_return;
    buffer_write(&raw, text.bytes, length < LONGEST_SHOWN ? length : LONGEST_SHOWN);
    buffer_printable(shown, buffer_text(&raw));
}
