/* Why a board has no solution, in steps that each place a digit. Where singles alone lead to a dead
 * end, the steps are a Contradiction. Where they run out, a CaseTree splits into cases. */
#ifndef DFSUDOKU_LOGIC_CASES_H
#define DFSUDOKU_LOGIC_CASES_H

#include "core/job.h"
#include "logic/deduction.h"

/* A cell with one digit left, or a digit with one place left in `unit`. */
typedef struct {
    Candidate candidate;
    int unit;        /* or NO_UNIT */
    CellSet because; /* the filled cells that rule out the other digits or places */
} Forced;

typedef struct {
    Forced steps[CELL_COUNT]; /* only those that the end rests on, in order */
    int count;
    Forced end; /* its cell has no digit left, or its digit no place in its unit */
} Contradiction;

/* Returns false if singles reach no contradiction. The board must have no conflict. */
bool contradiction_find(Contradiction *found, const Grid *board);

typedef enum {
    CASE_GOES_ON,
    CASE_SPLITS, /* a case follows, one level deeper, for each way that `after` has left */
    CASE_FAILS,  /* `after` has no way left */
} CaseTurn;

typedef struct {
    Candidate placed;
    bool is_supposed; /* the step starts a case; otherwise it is the last way of `forced_by` */
    uint8_t depth;    /* the number of splits above the step */
    uint8_t turn;     /* a CaseTurn */
    Constraint forced_by;
    Constraint after; /* the constraint that splits or fails, unless the case goes on */
} CaseStep;

typedef struct {
    int count;
    CaseStep steps[MAX_NODES]; /* in reading order; the first supposes the wrong candidate */
} CaseTree;

/* Finds a small tree, of at most `most_steps`, that refutes one of the `wrong` candidates. It
 * prefers a candidate whose removal leads towards a digit. Returns false if there is no such tree,
 * or if the work was cancelled. */
bool cases_find(CaseTree *tree, const Markup *markup, const DigitSet wrong[CELL_COUNT],
                int most_steps, const Progress *progress);

/* Adds to `gone` the candidates that must be gone for the tree to hold. */
void premises_of_cases(DigitSet gone[CELL_COUNT], const CaseTree *tree, const Markup *markup);

#endif
