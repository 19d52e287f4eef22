/* What the files of the generator share. bench/puzzle_stock.c uses it too. */
#ifndef DFSUDOKU_GENERATE_PRIVATE_H
#define DFSUDOKU_GENERATE_PRIVATE_H

#include "generate/generate.h"

/* symmetry.c */

/* Where the symmetry takes a cell. */
int symmetry_image(Symmetry symmetry, int cell);

/* Whether the pattern of the givens has the symmetry. */
bool symmetry_fits(Symmetry symmetry, const Grid *puzzle);

/* These two give the same puzzle to reason about. The second shuffles the lines as well, in a way
 * that keeps the symmetry. */
Grid with_digits_renamed(Grid grid, Rng *rng);
Grid shuffled_in_symmetry(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* dig.c */

Grid random_solution(Rng *rng);

/* Empties cells in a random order, each with its images, as long as one solution is left. */
Grid dig(const Grid *solution, Symmetry symmetry, int fewest_givens, Rng *rng);

/* A neighbour of a puzzle keeps all but a few of its givens, with the digits renamed, and may have
 * another solution. It often needs the same techniques. */
Grid dig_neighbour(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* A sibling of a puzzle has the same solution. It has a few new givens, and lacks the old givens
 * that those make needless. */
Grid dig_sibling(const Grid *puzzle, Symmetry symmetry, Rng *rng);

/* A number that no shuffle changes, and that two different puzzles seldom share. */
int puzzle_fingerprint(const Grid *puzzle);

/* Whether hidden singles alone solve the puzzle, which is to say that it is rated easy. This is
 * many times as fast as rating the puzzle. */
bool hidden_singles_solve(const Grid *puzzle);

/* practice.c and stock.c */

/* The puzzles that we ship, for techniques that take too long to come by. */
typedef struct {
    const char *technique; /* its name */
    const char *line;
} StockPuzzle;

/* The last row has two NULLs. */
extern const StockPuzzle PUZZLE_STOCK[];

/* Whether the puzzle is fit for practising the technique:
 * - hints solve it with the technique and nothing harder;
 * - so do the easiest steps, so that the technique is more than a short cut;
 * - its rating names the technique, if the scale has it.
 * Adds the work that this took to `work`, where 1 is about the work of digging a puzzle. */
bool practice_needs(const Grid *puzzle, Technique technique, int *work, Progress *progress);

#endif
