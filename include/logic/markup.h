/* A board with its candidates, indexed in each of the ways that the techniques look at them. */
#ifndef DFSUDOKU_LOGIC_MARKUP_H
#define DFSUDOKU_LOGIC_MARKUP_H

#include "logic/geometry.h"

typedef struct {
    Grid board;
    DigitSet candidates[CELL_COUNT];     /* by cell; the empty set where filled */
    CellSet places[SIDE + 1];            /* by digit */
    SlotSet slots[UNIT_COUNT][SIDE + 1]; /* by unit and digit */
    CellSet empty;
    CellSet entries; /* filled, but not given; see markup_set_givens */
    bool unique;     /* the board is proved to have one solution, so techniques may assume that */
} Markup;

/* Each empty cell gets the digits that no peer holds, within `allowed` unless that is NULL. */
void markup_init(Markup *markup, const Grid *board, const DigitSet *allowed, bool unique);

/* Says which of the board's digits were given. Without this call, all of them count as givens.
 * Avoidable rectangles rest on the difference, so the givens alone must have one solution. */
void markup_set_givens(Markup *markup, const Grid *givens);

void markup_place(Markup *markup, Candidate candidate);
void markup_remove(Markup *markup, int cell, DigitSet digits);
void markup_remove_all(Markup *markup, const DigitSet candidates[CELL_COUNT]);

/* The cells of `within` that have from `least` to `most` candidates. */
CellSet markup_cells_with(const Markup *markup, CellSet within, int least, int most);

/* Every digit that is a candidate in one of the cells. */
DigitSet markup_digits_in(const Markup *markup, CellSet cells);

/* For each of the `cells`, adds to sets[cell] its candidates among `digits`. */
void markup_collect(DigitSet sets[CELL_COUNT], const Markup *markup, CellSet cells,
                    DigitSet digits);

static inline CellSet markup_places_in(const Markup *markup, int digit, int unit) {
    return cells_and(markup->places[digit], UNIT_SETS[unit]);
}

/* A solution meets 324 constraints: each cell holds a digit, and each unit has each digit. The
 * candidates that could meet a constraint are its "ways", and exactly one of them is true. So a
 * constraint with one way left is a single, and one with two ways is a strong link. */
typedef struct {
    Candidate subject; /* only its cell counts if `unit` is NO_UNIT, and otherwise only its digit */
    int8_t unit;
} Constraint;

enum { CONSTRAINT_COUNT = CELL_COUNT + UNIT_COUNT * SIDE };

/* The cells come first, and then the digits of each unit. */
static inline Constraint constraint_at(int index) {
    return index < CELL_COUNT ? (Constraint){candidate_at(index, 0), NO_UNIT}
                              : (Constraint){candidate_at(0, index % SIDE + 1),
                                             (int8_t)((index - CELL_COUNT) / SIDE)};
}

/* The ways that are left. A way is a number from 1 to 9: a digit of the cell, or a place in the
 * unit. A constraint that is met has none. */
static inline DigitSet markup_ways(const Markup *markup, Constraint constraint) {
    return constraint.unit == NO_UNIT ? markup->candidates[constraint.subject.cell]
                                      : markup->slots[constraint.unit][constraint.subject.digit];
}

static inline Candidate constraint_way(Constraint constraint, int way) {
    return constraint.unit == NO_UNIT
               ? candidate_at(constraint.subject.cell, way)
               : candidate_at(UNIT_CELLS[constraint.unit][way - 1], constraint.subject.digit);
}

bool markup_has_single(const Markup *markup);

/* Counts the constraints that would lose a way to the `removed` candidates. left_with[n] gets the
 * number that would be left with n ways. A unit counts once for each candidate that it loses. */
void markup_tally_ways(const Markup *markup, const DigitSet removed[CELL_COUNT],
                       int left_with[SIDE + 1]);

/* Whether removing the candidates would make a new single. */
bool markup_gains_single(const Markup *markup, const DigitSet removed[CELL_COUNT]);

/* Places singles until none is left. */
void markup_fill_singles(Markup *markup);

/* A set of candidates is an array with a DigitSet for each cell. */
CellSet marked_cells(const DigitSet sets[CELL_COUNT]); /* those that have any of the candidates */
int marked_count(const DigitSet sets[CELL_COUNT]);
bool marked_overlap(const DigitSet one[CELL_COUNT], const DigitSet other[CELL_COUNT]);

#endif
