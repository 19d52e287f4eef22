/* What the files of the hand-out give each other. */
#ifndef DFSUDOKU_HANDOUT_PARTS_H
#define DFSUDOKU_HANDOUT_PARTS_H

#include "handout/handout.h"

/* The files in web/, each as its lines and then NULL. The build makes these. */
extern const char *const PAGE_HTML[], *const PAGE_CSS[], *const PAGE_JS[];

/* Adds one search as JSON: the type Run of web/page.js. Returns the step at which it is
 * cut, or 0. */
uint64_t handout_record(const Showing *showing, Strategy strategy, uint64_t limit, Buffer *json);

#endif
