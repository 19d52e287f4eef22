/* Difficulty on the scale of Sudoku Explainer: that of the hardest step, when the step that the
 * scale puts first is always taken. */
#ifndef DFSUDOKU_LOGIC_RATING_H
#define DFSUDOKU_LOGIC_RATING_H

#include "core/grid.h"
#include "core/progress.h"
#include "logic/technique.h"

typedef struct {
    int tenths; /* 42 stands for 4.2; 0 for a full grid */
    Technique hardest;
    bool direct; /* the hardest step is a pattern that the scale merges with a hidden single */
} Rating;

/* The givens must have a solution; `unique` says that the search has proved there is no other.
 * Where the techniques run out, or the work is cancelled, the hardest is TECHNIQUE_SEARCH. */
Rating rate_puzzle(const Grid *givens, bool unique, Progress *progress);

/* As rate_puzzle for a unique puzzle, but gives up as soon as the rating must pass `highest`. */
bool rate_up_to(const Grid *givens, int highest, Rating *rating, Progress *progress);

#endif
