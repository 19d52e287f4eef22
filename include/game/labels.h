/* How times, estimates and ratings are written. All but rating_label, which
 * scripts may read, are in the user's language. */
#ifndef DFSUDOKU_GAME_LABELS_H
#define DFSUDOKU_GAME_LABELS_H

#include "game/game.h"
#include "logic/rating.h"

typedef struct {
    char text[80];
} Label;

Label clock_label(int64_t milliseconds); /* "04:12", "1:04:12" */
Label rating_label(int rating);          /* "hard 3.4", "extreme 9.0+", "unrated" */
const char *level_label(int rating);     /* "hard", "unrated" */
const char *level_word(Level level);     /* "hard" */
const char *level_title(Level level);    /* "Hard", to start a line */
Label date_label(int64_t nanoseconds);   /* "2026-03-09 18:40", local time */

/* For estimates, which deserve no more than two digits. */
Label rough_number_label(double value); /* "2,100" or, where that would be long, "6.7e21" */
Label rough_time_label(double seconds); /* "40 s", "3 hours", "1,200 years" */

/* "hard, rated 3.4" or "extreme, at least 10.6", for those who do not know the scale. */
Label difficulty_label(int rating, bool lower_bound);

/* "2 mistakes. 1 long wait.", "No mistakes." */
Label review_label(int mistakes, int waits);

#endif
