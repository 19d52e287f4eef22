#include "format/reader.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "plain_line.h"

enum { BUFFER_SIZE = 1 << 16 };

struct Reader {
    int descriptor;
    const char *text;
    size_t text_left;
    bool ended;
    size_t start, end;
    uint64_t filled;
    long line, board_line;
    int cell_count;
    Grid board;
    char buffer[BUFFER_SIZE + 1];
};

Reader *reader_from_descriptor(int descriptor) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) {
        reader->descriptor = descriptor;
    }
    return reader;
}

Reader *reader_from_text(const char *text, size_t size) {
    Reader *reader = reader_from_descriptor(-1);
    if (reader != NULL) {
        reader->text = text;
        reader->text_left = size;
    }
    return reader;
}

void reader_free(Reader *reader) {
    free(reader);
}

static void refill(Reader *reader) {
    reader->end -= reader->start;
    memmove(reader->buffer, reader->buffer + reader->start, reader->end);
    reader->start = 0;
    size_t size = BUFFER_SIZE - reader->end;
    if (reader->text != NULL) {
        size = size < reader->text_left ? size : reader->text_left;
        memcpy(reader->buffer + reader->end, reader->text, size);
        reader->text += size;
        reader->text_left -= size;
    } else {
        ssize_t got = read(reader->descriptor, reader->buffer + reader->end, size);
        size = got > 0 ? (size_t)got : 0;
    }
    reader->end += size;
    reader->filled += size;
    reader->ended = size == 0;
}

static bool reject(Reader *reader, Record *record, long line, int cells) {
    *record = (Record){.kind = RECORD_INVALID, .line = line};
    snprintf(record->text, sizeof record->text, "%d cells, but a puzzle has 81", cells);
    reader->cell_count = 0;
    return true;
}

static bool take_line(Reader *reader, const char *line, Record *record) {
    uint8_t cells[CELL_COUNT];
    int count = 0;
    for (; *line != '\0' && strchr(".0123456789 \t\r|", *line) != NULL; line++) {
        if (*line == ' ' && count == CELL_COUNT) {
            break;
        }
        if (strchr(".0123456789", *line) != NULL) {
            cells[count++ % CELL_COUNT] = *line == '.' ? 0 : (uint8_t)(*line - '0');
        }
    }
    if (count < SIDE - 1) {
        return false;
    }
    if (count != SIDE && (count != CELL_COUNT || reader->cell_count > 0)) {
        return reject(reader, record, reader->line, count);
    }
    if (reader->cell_count == 0) {
        reader->board_line = reader->line;
    }
    memcpy(reader->board.cells + reader->cell_count, cells, (size_t)count);
    reader->cell_count = (reader->cell_count + count) % CELL_COUNT;
    *record = (Record){RECORD_PUZZLE, reader->board_line, position_from_givens(&reader->board), ""};
    return reader->cell_count == 0;
}

bool reader_next(Reader *reader, Record *record, bool may_wait) {
    while (!reader->ended || reader->start < reader->end) {
        char *line = reader->buffer + reader->start;
        char *newline = memchr(line, '\n', reader->end - reader->start);
        if (newline == NULL && !reader->ended) {
            if (!may_wait) {
                return false;
            }
            refill(reader);
            continue;
        }
        reader->start = newline != NULL ? (size_t)(newline + 1 - reader->buffer) : reader->end;
        *(newline != NULL ? newline : reader->buffer + reader->end) = '\0';
        reader->line++;
        if (take_line(reader, line, record)) {
            return true;
        }
    }
    return reader->cell_count > 0 && reject(reader, record, reader->board_line, reader->cell_count);
}

int reader_next_plain(Reader *reader, Grid *grids, int most, long *first_line) {
    if (reader->cell_count > 0) {
        return 0;
    }
    if (!reader->ended &&
        memchr(reader->buffer + reader->start, '\n', reader->end - reader->start) == NULL) {
        refill(reader);
    }
    size_t used = 0;
    int count = plain_lines_parse(reader->buffer + reader->start, reader->end - reader->start,
                                  grids, most, &used);
    reader->start += used;
    *first_line = reader->line + 1;
    reader->line += count;
    return count;
}

uint64_t reader_bytes_used(const Reader *reader) {
    return reader->filled - (reader->end - reader->start);
}
