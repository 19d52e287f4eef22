/* Whether a position can still be finished. */
#ifndef DFSUDOKU_HINT_CHECK_H
#define DFSUDOKU_HINT_CHECK_H

#include "core/grid.h"

typedef enum {
    CHECK_SOLVED,
    CHECK_OK,         /* the entries lead to a solution */
    CHECK_WRONG,      /* they lead to none */
    CHECK_UNSOLVABLE, /* nor do the givens alone */
} CheckResult;

typedef struct {
    CheckResult result;
    CellSet wrong; /* erasing all these entries leaves a solution, and erasing fewer does not */
    Grid solution; /* agrees with every entry outside `wrong` */
} Check;

/* `board` holds the givens and the entries. */
Check check_board(const Grid *givens, const Grid *board);

#endif
