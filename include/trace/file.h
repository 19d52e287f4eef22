/* Reads a trace: lines such as "place r1c3 4", among any other text. A file is read a line at a
 * time from any offset, so only a small part of it is ever in memory. */
#ifndef DFSUDOKU_TRACE_FILE_H
#define DFSUDOKU_TRACE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

#include "core/buffer.h"

enum { TRACE_BUFFER_SIZE = 1 << 16 };

typedef enum {
    TRACE_PLACE,
    TRACE_FORCE,
    TRACE_RETREAT,
    TRACE_REJECT,
    TRACE_SOLVED, /* the verbs from here on name no cell */
    TRACE_EXHAUSTED,
} TraceVerb;

/* An event: a line that tells of the search. */
typedef struct {
    TraceVerb verb;
    int cell;  /* NO_CELL if the line names none, or one that is off the board */
    int digit; /* as printed, so perhaps not 1 to 9; 0 if it is left out */
} TraceLine;

typedef struct {
    int descriptor;
    uint64_t end; /* the offset after the last event; 0 if there is none */
    uint64_t size;
    time_t modified;
} TraceFile;

/* To start one, set `file` and leave the rest zero. */
typedef struct {
    TraceFile file;
    uint64_t offset; /* of the buffer's first byte */
    size_t size;
    char buffer[TRACE_BUFFER_SIZE];
} TraceReader;

/* A line without its newline. No NUL ends it. It is valid until the next line is read. */
typedef struct {
    const char *bytes;
    size_t length;
} TraceText;

/* Parses one line. False if it is no event. The text needs no NUL, and may end with its
 * newline. Case, indentation, a prompt before the verb and a remark after the digit are allowed. */
bool trace_parse(const char *text, size_t length, TraceLine *line);

/* The descriptor must be a regular file's, and stays the caller's. */
TraceFile trace_file_open(int descriptor);
bool trace_file_has_changed(const TraceFile *file);

/* Reads the line that starts at `offset`, and moves the offset to the next line. A very long line
 * is cut short. False at the end of the file, or if it cannot be read. */
bool trace_read_line(TraceReader *reader, uint64_t *offset, TraceText *text);

/* Adds the line as text that is safe to show. */
void trace_line_shown(TraceText text, Buffer *shown);

#endif
