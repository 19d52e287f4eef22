/* How hard a puzzle is, on the scale of Sudoku Explainer. The puzzle is solved by always taking the
 * step that the scale puts first, and its rating is that of the hardest such step. Ratings are in
 * tenths: 42 stands for 4.2. docs/rating.md has the scale. */
#ifndef DFSUDOKU_LOGIC_RATING_H
#define DFSUDOKU_LOGIC_RATING_H

#include "core/job.h"
#include "logic/markup.h"
#include "logic/technique.h"

/* Each level is a range of ratings. */
typedef enum {
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_EXTREME,
    LEVEL_COUNT
} Level;

const char *level_name(Level level);
bool level_from_name(const char *name, Level *level);
Level level_of_rating(int rating);
int level_highest_rating(Level level);

enum {
    /* Stands for the rating of a puzzle that needs more than dynamic chains and has not been rated
     * in full. It says only that the rating is at least LOWEST_UNFINISHED_RATING. No puzzle is
     * rated so high, so it compares as the hardest of all. */
    RATING_UNFINISHED = 999,
    LOWEST_UNFINISHED_RATING = 90,
};

typedef struct {
    int tenths;        /* 0 for a full grid */
    Technique hardest; /* TECHNIQUE_SEARCH for all that is past the dynamic chain */
    bool direct;      /* the hardest step is a pattern that the scale merges with a hidden single */
    bool nested;      /* the hardest step has chains inside it */
    bool lower_bound; /* the work was cancelled, or the scale or the memory ran out */
} Rating;

/* A rating from 9.0 up takes a while. Meanwhile, this function is called with the rating so far. */
typedef void RatingReport(int tenths, void *context);

/* The givens must have just one solution. `report` may be NULL. */
Rating rate_puzzle(const Grid *givens, Progress *progress, RatingReport *report, void *context);

/* The same, from candidates that leave just one solution, such as a player's notes. */
Rating rate_markup(const Markup *markup, Progress *progress, RatingReport *report, void *context);

/* A quicker rate_puzzle, for those who need only the level. Returns false as soon as the rating
 * must pass `highest`. A puzzle that needs more than dynamic chains gets RATING_UNFINISHED. */
bool rate_up_to(const Grid *givens, int highest, Rating *rating, Progress *progress);

/* Whether a puzzle with one solution needs more than dynamic chains. This is far quicker than
 * rating the puzzle. */
bool rating_passes_dynamic_chains(const Grid *givens);

/* One word for programs: "x-wing", "nested-chain", "solved", "lower-bound". */
const char *rating_step_name(Rating rating);

#endif
