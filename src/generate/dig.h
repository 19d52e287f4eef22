/* Making a puzzle from a solution. */
#ifndef DFSUDOKU_GENERATE_DIG_H
#define DFSUDOKU_GENERATE_DIG_H

#include "core/grid.h"
#include "core/rng.h"
#include "generate/generate.h"

/* Where the symmetry takes a cell. */
int symmetry_image(Symmetry symmetry, int cell);

/* Whether the givens make its pattern. */
bool symmetry_fits(Symmetry symmetry, const Grid *puzzle);

Grid random_solution(Rng *rng);

/* Empties cells in a random order, each with its images, as long as one solution is left. */
Grid dig(const Grid *solution, Symmetry symmetry, int fewest_givens, Rng *rng);

/* Another puzzle, which keeps all but a few of this one's givens, with the digits renamed. It often
 * needs the same techniques. */
Grid dig_neighbour(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* A puzzle with the same solution. It has a few new givens, and lacks the old ones that those make
 * needless. */
Grid dig_sibling(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* The same puzzle to reason about, with its lines and digits shuffled and its symmetry kept. */
Grid shuffled_in_symmetry(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* A number that no shuffle changes, and that two puzzles seldom share otherwise. */
int puzzle_fingerprint(const Grid *puzzle);

/* Whether hidden singles alone solve the puzzle, which is to say that it is rated easy. It is many
 * times as fast as rating. */
bool hidden_singles_solve(const Grid *puzzle);

#endif
