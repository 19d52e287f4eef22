/* Puzzles laid out on pages, as a PDF file. */
#ifndef DFSUDOKU_PRINT_SHEETS_H
#define DFSUDOKU_PRINT_SHEETS_H

#include "core/buffer.h"
#include "core/position.h"
#include "logic/rating.h"
#include "search/solve.h"

enum { FIGURE_TITLE_SIZE = 256 };

/* One board on a sheet, with what is written around it. */
typedef struct {
    long number; /* 0 for none */
    char title[FIGURE_TITLE_SIZE];
    Position position;
    Verdict verdict;      /* of the givens */
    Level level;          /* of the givens, if they have one solution */
    Verdict page_verdict; /* of all that is printed: the givens, the entries and the notes */
    Grid solution;        /* the smallest that keeps to all that is printed, if there is any */
} Figure;

/* Solves the position and finds its level. Returns false if the fonts lack a character of the
 * title, which is then left out. Safe on any thread. */
bool figure_init(Figure *figure, long number, const char *title, const Position *position);

/* A blank grid does not count, since it is no puzzle. */
bool figure_has_several_solutions(const Figure *figure);

static inline bool verdict_has_solution(Verdict verdict) {
    return verdict == VERDICT_UNIQUE || verdict == VERDICT_MULTIPLE;
}

typedef enum { PAPER_A4, PAPER_LETTER, PAPER_COUNT } Paper;

/* How many puzzles share a page. */
typedef enum { PER_PAGE_1, PER_PAGE_2, PER_PAGE_4, PER_PAGE_6, PER_PAGE_COUNT } PerPage;

typedef struct {
    Paper paper;
    PerPage per_page;
    bool solutions; /* pages of answers follow the puzzles */
} SheetOptions;

const char *paper_name(Paper paper);         /* "a4" */
const char *per_page_name(PerPage per_page); /* "4" */

/* Fills an empty buffer with the whole file. There must be at least one figure. */
void sheets_write(Buffer *file, const Figure *figures, size_t count, SheetOptions options);

#endif
