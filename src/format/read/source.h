/* The first stage. It reads bytes, makes valid UTF-8 of them, and cuts that into lines. */
#ifndef DFSUDOKU_FORMAT_READ_SOURCE_H
#define DFSUDOKU_FORMAT_READ_SOURCE_H

#include <iconv.h>

#include "cells.h"

typedef enum {
    SOURCE_UNKNOWN,   /* too few bytes have come to tell */
    SOURCE_UTF8,      /* which is only checked */
    SOURCE_CONVERTED, /* `converter` is open */
    SOURCE_PICTURE    /* all its bytes are collected in `raw` */
} SourceKind;

typedef struct {
    int descriptor; /* -1 where the bytes come from `memory` */
    Span memory;    /* what is left of it */
    uint64_t bytes_read;

    SourceKind kind;
    const char *encoding; /* as iconv names it; NULL for UTF-8 */
    iconv_t converter;
    Buffer raw; /* bytes that are not decoded yet */

    Buffer text;     /* with UNDECODED for each byte that does not decode */
    size_t start;    /* of what has not been taken yet */
    size_t searched; /* bytes from `start` that are known to hold no line ending */
    bool after_cr;   /* an LF that comes next belongs to the line before */
    long line;       /* the number of lines taken */
    bool ended;
    Record failure; /* a RECORD_ERROR, if it ended early */
} Source;

/* The text that has been read but not taken. A NUL follows it. */
Span source_peek(Source *source);
void source_skip(Source *source, size_t size);

/* The next line without its ending, which the caller may change. NULL if it is not whole yet. */
char *source_take_line(Source *source);

void source_fill(Source *source);                        /* reads once, and may wait */
bool source_is_ready(const Source *source, int wait_ms); /* a read would find something */
void source_fail(Source *source, Record cause);          /* and drops the rest of the input */
void source_drop_rest(Source *source);
void source_free(Source *source);

/* The text that has not been taken, as a parser of documents sees it. It grows when the parser asks
 * for more, and stays in the source in case it turns out to be no document. */
typedef struct {
    Span text;
    Source *source; /* NULL if `text` is all there is */
    size_t skipped; /* bytes of the source before `text` */
    bool may_wait;
    bool starved; /* the parser needed more, but was not allowed to wait */
} Lookahead;

/* Adds to the text, which may move. Returns false if no more will come. The source fails if the
 * text passes the limit for a document. */
bool lookahead_extend(Lookahead *ahead);

/* The fast path. Takes whole lines of 81 digits or dots, and returns how many. It stops where a
 * full grid and a puzzle meet, since one may be the solution of the other; `previous` is the grid
 * before the first line. It may overwrite one more of `grids` than it takes. */
int source_take_plain_lines(Source *source, const Grid *previous, Grid *grids, int most);

#endif
