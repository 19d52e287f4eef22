/* A hand-out: one web page, with nothing to fetch, that replays a search. The page holds every step
 * ready to be shown, with its sentence, so its script knows nothing of Sudoku. */
#ifndef DFSUDOKU_HANDOUT_HANDOUT_H
#define DFSUDOKU_HANDOUT_HANDOUT_H

#include "core/buffer.h"
#include "trace/showing.h"

/* Limits, in steps. A page takes about 200 bytes for each step. */
enum { HANDOUT_USUAL_LIMIT = 5000, HANDOUT_MOST_STEPS = 100000 };

/* Adds the page, in UTF-8. A rival becomes a second search that the reader can switch to. `limit`
 * is up to HANDOUT_MOST_STEPS, or 0 for the usual.
 *
 * Returns the step at which the page is cut, or 0 if it is whole. If memory runs out,
 * `page->failed` is set. */
uint64_t handout_write(const Showing *showing, uint64_t limit, Buffer *page);

#endif
