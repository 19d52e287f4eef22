/* Bytes to lines: big reads, UTF-16 and UTF-32, every line ending, and the limits. */
#ifndef DFSUDOKU_FORMAT_SOURCE_H
#define DFSUDOKU_FORMAT_SOURCE_H

#include "format/reader.h"
#include "wide_text.h"

typedef struct {
    int descriptor; /* -1 where the bytes come from `text` */
    const char *text;
    size_t text_left;
    uint64_t bytes_read;

    bool sniffed; /* the first bytes have told the encoding */
    WideText wide;

    char *buffer; /* with a NUL at `end` */
    size_t capacity, start, end;
    size_t searched; /* bytes from `start` that are known to hold no line ending */
    bool after_cr;   /* an LF that comes next belongs to the line before */
    long line;       /* the number of the last line taken */

    bool ended;
    char failure[RECORD_TEXT_SIZE]; /* why it ended early; else empty */
    long failure_line;
} Source;

/* The next line, without its ending, for the caller to change at will. NULL if no whole line has
 * been read. */
char *source_take_line(Source *source);

/* Takes a run of plain lines, if that is what comes next. It waits for one whole line. */
int source_take_plain(Source *source, Grid *grids, int most);

/* Reads once, and may wait. */
void source_fill(Source *source);

/* Whether a read would find something within that time. */
bool source_is_ready(const Source *source, int wait_ms);

/* Drops the rest of the input. */
void source_fail(Source *source, long line, const char *format, ...) PRINTF_LIKE(3);

void source_free(Source *source);

#endif
