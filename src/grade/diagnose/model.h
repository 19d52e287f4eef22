/* A backtracking solver in which known bugs can be planted, to hold a real solver's answers
 * against. A bug is named only if this model, with that bug, does what the real solver did.
 *
 *     diagnosis.c   turns the results of the cases into advice; start here
 *     fitting.c     tries the known bugs against those results
 *     model.c       the table of known bugs, and the search that acts them out */
#ifndef DFSUDOKU_GRADE_MODEL_H
#define DFSUDOKU_GRADE_MODEL_H

#include "grade/grade.h"

/* model.c */

/* The parts of a solver. A model has at most one bug in each. The first three are the checks, in
 * the order of UnitKind. */
typedef enum {
    PART_ROW,
    PART_COLUMN,
    PART_BOX,
    PART_JOINING, /* how the three checks make one answer */
    PART_DIGITS,  /* the loop over digits */
    PART_CELLS,   /* the loop over cells */
    PART_RETREAT,
    PART_COUNT
} ModelPart;

enum { CHECK_COUNT = PART_BOX + 1 };

/* Which rows, or which columns, the loop of a check goes through. The comments speak of rows. */
typedef enum {
    SPAN_RIGHT,
    SPAN_EMPTY,       /* none, so the check is missing */
    SPAN_SHORT,       /* not the last */
    SPAN_LATE,        /* not the first */
    SPAN_CROSSED,     /* the cell's column is used in place of its row */
    SPAN_LONG,        /* one too many; this and the rest are for boxes */
    SPAN_FIRST_BOX,   /* from 0 */
    SPAN_UNSCALED,    /* from row / 3 */
    SPAN_REMAINDER,   /* from row % 3 */
    SPAN_FROM_CELL,   /* from the cell's own row */
    SPAN_END_CROSSED, /* up to the box's first column + 3 */
    SPAN_END_AT_3,    /* up to 3 */
} LoopSpan;

typedef enum {
    SHAPE_RECTANGLE,
    SHAPE_DIAGONAL,  /* one index serves both loops of the box */
    SHAPE_INDEX_SUM, /* boxes are numbered row / 3 + column / 3 */
    SHAPE_INDEX_MIX, /* boxes are numbered row / 3 * 3 + column % 3 */
} CheckShape;

typedef enum {
    RETREAT_RIGHTLY,
    RETREAT_CARELESSLY, /* a digit or a mask is left behind, as the bug's other fields say */
    RETREAT_NEVER,      /* the first digit that fits is the only one tried */
    DEAD_END_SUCCEEDS,  /* where no digit fits, the search returns true */
    DEAD_END_SKIPPED,   /* where no digit fits, the search goes on to the next cell */
    ONLY_LAST_IN_UNIT,  /* these three never guess, and fill only such cells */
    ONLY_NAKED_SINGLES,
    ONLY_SINGLES,
} RetreatStyle;

/* A bug sets only the fields of its own part. */
typedef struct {
    ModelPart part;
    unsigned causes; /* a bit for each BugCause */

    /* For a check. */
    LoopSpan rows, columns;
    CheckShape shape;

    /* For PART_JOINING. */
    uint8_t accepts;  /* whether a digit is taken, as a truth table of the checks; see model.c */
    bool in_one_loop; /* one loop joins the three units' first cells, then their second cells... */
    bool transposes;  /* the checks are given the cell with its row and column swapped */
    bool ignores_givens; /* the checks know only what the search has placed */

    /* For PART_DIGITS. */
    DigitSet untried;

    /* For PART_CELLS. */
    int skipped_row, skipped_column; /* from 1, or 0; with both, only that one cell is skipped */
    bool skips_last;                 /* the search stops one empty cell short */

    /* For PART_RETREAT. */
    RetreatStyle style;
    bool leaves_digit;     /* a failed guess stays on the board */
    bool has_masks;        /* the checks read masks, and not the board */
    unsigned leaves_masks; /* a bit for each check whose mask keeps a failed guess */
    bool writes_first;     /* a digit is placed before it is checked, and stays if it fails */
    bool lists_empties;    /* the cells to fill come from a list, and not from the board */
} KnownBug;

static inline bool never_guesses(const KnownBug *bug) {
    return bug->style >= ONLY_LAST_IN_UNIT;
}

enum { KNOWN_BUG_COUNT = 86 };

/* Sorted by part. */
extern const KnownBug KNOWN_BUGS[];

/* An order is a way to take cells and digits. The usual orders count digits up or down. The others
 * shuffle the digits, and stand in for all the orders that are not modelled. */
enum { USUAL_ORDERS = 10, ALL_ORDERS = 20 };

typedef struct {
    const KnownBug *bugs[2]; /* of different parts; the second may be NULL */
    int order;
} SolverModel;

/* For each cell, the cells that a check looks at. They are worked out once, since thousands of
 * models are tried. */
typedef struct {
    CellSet rightly[CHECK_COUNT][CELL_COUNT];
    CellSet with_bug[KNOWN_BUG_COUNT][CELL_COUNT];
} ReachTable;

void reach_table_fill(ReachTable *table);

typedef enum { MODEL_SUCCEEDS, MODEL_FAILS, MODEL_TOO_SLOW } ModelOutcome;

/* `board` goes in as the puzzle, and comes out as the model leaves it. A model that "succeeds"
 * believes that it has a solution, and may be wrong. */
ModelOutcome model_solve(const ReachTable *reaches, SolverModel model, Grid *board);

/* fitting.c */

/* What the models that fit a solver's results say. All zeros if no model fits. */
typedef struct {
    unsigned causes;       /* a bit for each BugCause that all of them have */
    bool never_retreats;   /* the first of them gives up after one wrong guess */
    bool solves_dead_cell; /* one of them "solves" the case in which a cell has no digit */
} BugFit;

BugFit fit_known_bugs(const Grading *grading);

#endif
