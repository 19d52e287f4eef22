/* Whether a board can still be finished and, if not, which digits are to blame. Where the givens
 * are trusted, the blame falls on entries. Where a page may be mistyped, any digit is a suspect. */
#ifndef DFSUDOKU_HINT_CHECK_H
#define DFSUDOKU_HINT_CHECK_H

#include "hint/hint.h"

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

/* Suspects: the digits of a grid with no solution that are likely to be the wrong ones. */

enum { MOST_SUSPECTS = 10, MOST_SUSPECT_CELLS = 3, SUSPECT_SOLUTIONS_COUNTED = 100 };

typedef struct {
    CellSet cells;
    int solutions; /* that are left without them, up to SUSPECT_SOLUTIONS_COUNTED */
} Suspect;

/* The smallest sets of cells whose erasure leaves a solution, likeliest first. */
typedef struct {
    Suspect sets[MOST_SUSPECTS];
    int count; /* 0 if the grid has a solution, or needs more than MOST_SUSPECT_CELLS erased */
    int total; /* how many such sets there are, kept or not */
} Suspects;

/* Looks at givens and entries together, since right entries help to show which given was mistyped.
 * If too many digits would have to be erased, it looks at the givens alone. The result means
 * nothing if the work was cancelled. */
void suspects_of_page(Suspects *suspects, const Position *page, Progress *progress);

/* Adds one line's worth of sentences for a page that has no solution: "Most likely the 1 in r4c2 is
 * wrong. Other suspects: r1c1, r5c5." It adds nothing if the page has a solution. Where three
 * digits are wrong it takes thousands of searches, so it does not suit every puzzle of a batch. */
void suspects_describe(Buffer *text, const Position *page);

/* The two sentences of suspects_describe, for a screen that goes through the suspects in turn. */
void suspects_name_one(Buffer *text, const Suspects *suspects, int index, const Grid *board);
void suspects_name_rest(Buffer *text, const Suspects *suspects, int first);

/* Makes the hint that shows why the board has no solution with the digits in `suspects`. Returns
 * false if neither a conflict nor a run of singles shows it. */
bool hint_of_suspects(Hint *hint, const Grid *board, CellSet suspects);

#endif
