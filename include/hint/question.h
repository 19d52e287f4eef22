/* The steps that one cell needs, and no others: why it is what it is, or why not some digit. */
#ifndef DFSUDOKU_HINT_QUESTION_H
#define DFSUDOKU_HINT_QUESTION_H

#include "hint/hint.h"

enum { MOST_PROOFS = 3 };

/* Each step holds in the position that those before it leave. Mistakes are mended first, starting
 * with the cell's own entry if that is wrong. The last step settles the question. */
typedef struct {
    Hint *steps;
    int count;
} Proof;

typedef enum {
    FINDING_IS,     /* the cell has the digit */
    FINDING_IS_NOT, /* it cannot */
    FINDING_MAY_BE, /* it has the digit in some solutions, and another in others */
    FINDING_NONE,   /* the givens have no solution */
} CellFinding;

/* An answer starts as all zeros. */
typedef struct {
    CellFinding finding;
    Candidate subject;         /* the cell, with the digit that was asked about or else its own */
    Proof proofs[MOST_PROOFS]; /* the easiest to follow comes first */
    int proof_count;
} CellAnswer;

/* A digit of 0 asks which digit the cell has. An entry in the cell is set aside, so that it can be
 * proved. `ruled_out` may be NULL. Returns false if it was cancelled or memory ran out. */
bool question_answer(CellAnswer *answer, const Position *position, const DigitSet *ruled_out,
                     Candidate asked, Progress *progress);

void cell_answer_free(CellAnswer *answer);

#endif
