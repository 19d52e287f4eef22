/* Seeded puzzles and mid-game positions for the tests of techniques and hints. */
#ifndef DFSUDOKU_TESTS_LOGIC_POSITIONS_H
#define DFSUDOKU_TESTS_LOGIC_POSITIONS_H

#include "core/rng.h"
#include "logic/markup.h"
#include "logic/rating.h"

Grid puzzle_of_level(Level level, uint64_t seed);
Grid solution_of(const Grid *puzzle);

/* Fills in up to `count` random cells from the solution. */
Grid with_entries(Grid board, const Grid *solution, int count, Rng *rng);

/* Empties random cells until there are several solutions. */
Grid with_several_solutions(Grid puzzle, Rng *rng);

/* Removes about `count` random candidates that the solution does not have. */
void remove_wrong_candidates(Markup *markup, const Grid *solution, int count, Rng *rng);

#endif
