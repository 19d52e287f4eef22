/* The one rule of Sudoku: no digit twice in a unit. */
#ifndef DFSUDOKU_CORE_RULES_H
#define DFSUDOKU_CORE_RULES_H

#include "core/cells.h"
#include "core/digits.h"

/* A peer of `cell` that holds `digit`, looking in its row, column and box in turn; or NO_CELL. */
int grid_clash(const Grid *grid, int cell, int digit);

/* Every cell whose digit one of its peers also holds. */
CellSet grid_conflicts(const Grid *grid);

/* For each empty cell, the digits that no peer holds; the empty set for a filled cell. */
void grid_candidates(const Grid *grid, DigitSet candidates[CELL_COUNT]);

/* Full and free of conflicts. */
bool grid_is_solved(const Grid *grid);

#endif
