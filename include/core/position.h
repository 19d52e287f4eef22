/* A puzzle as far as someone has got with it. */
#ifndef DFSUDOKU_CORE_POSITION_H
#define DFSUDOKU_CORE_POSITION_H

#include "core/grid.h"
#include "core/rng.h"

/* It has no padding, so memcmp compares two. A colour is 1 to 9, or 0 for none. */
typedef struct {
    Grid givens;
    Grid board;                 /* the givens and the entries */
    DigitSet notes[CELL_COUNT]; /* the empty set where none were made */

    /* "Within this box, the digit is in one of the cells so marked." */
    DigitSet box_marks[CELL_COUNT];
    uint8_t colours[CELL_COUNT];
    uint8_t note_colours[CELL_COUNT][SIDE]; /* by the digit less one */
} Position;

static inline Position position_from_givens(const Grid *givens) {
    return (Position){.givens = *givens, .board = *givens};
}

bool position_has_notes(const Position *position);

/* The digits that the notes leave to each cell, for the solve_*_within functions. A cell without
 * notes rules nothing out. */
void position_allowed_digits(const Position *position, DigitSet allowed[CELL_COUNT]);

/* An equivalent puzzle that looks different. It reorders the rows within each band and the columns
 * within each stack, reorders the bands and the stacks, may transpose, and renames the digits. The
 * result keeps the digits and the notes, but no box marks or colours. */
Position position_shuffled(const Position *position, Rng *rng);

#endif
