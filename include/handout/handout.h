/* A hand-out: one web page, with nothing to fetch, that replays a search. The page holds every step
 * ready to be shown, with its sentence, so its script knows nothing of Sudoku. */
#ifndef DFSUDOKU_HANDOUT_HANDOUT_H
#define DFSUDOKU_HANDOUT_HANDOUT_H

#include "core/buffer.h"
#include "search/search.h"
#include "trace/file.h"

/* Limits, in steps. A page takes about 200 bytes for each step. */
enum { HANDOUT_USUAL_LIMIT = 5000, HANDOUT_MOST_STEPS = 100000 };

typedef struct {
    Grid start;
    const char *title; /* these two may be empty, and are never taken for HTML */
    const char *text;
    Strategy strategy;
    Strategy rival;         /* a second search to switch to, unless it is the same as `strategy` */
    const TraceFile *trace; /* to replay in place of a strategy, or NULL */
    bool by_line;           /* the page starts line by line */
    uint64_t limit;         /* up to HANDOUT_MOST_STEPS; 0 for the usual */
} HandoutRequest;

/* Adds the page, in UTF-8. Returns the step at which it is cut, or 0 if it is whole. If memory runs
 * out, `page->failed` is set. */
uint64_t handout_write(const HandoutRequest *request, Buffer *page);

#endif
