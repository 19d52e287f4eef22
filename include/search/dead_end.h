/* Why a board is a dead end, for the watch view and for traces. To stay quick, a strategy only
 * finds that the board is one. The cause is worked out here, afterwards. */
#ifndef DFSUDOKU_SEARCH_DEAD_END_H
#define DFSUDOKU_SEARCH_DEAD_END_H

#include "core/grid.h"
#include "search/search.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_NO_CANDIDATE,  /* for `cell` */
    CAUSE_NO_PLACE,      /* for `digit` in `unit` */
    CAUSE_TOO_FEW_DIGITS /* the `cells` of `unit` have only `digits` between them */
} CauseKind;

typedef struct {
    /* `fast` does not keep its last round of singles, so its board may show no contradiction yet.
     * These singles, in order, lead from that board to the contradiction. */
    Candidate singles[CELL_COUNT];
    int single_count;

    CauseKind kind;
    int cell, unit, digit;
    CellSet cells; /* those that the cause is about, whatever its kind */
    DigitSet digits;
} DeadEndCause;

/* From the view's board and candidates, by the deductions that `fast` makes. */
DeadEndCause dead_end_cause(const SearchView *view);

#endif
