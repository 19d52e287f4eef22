/* How far the player has got with the course, and the file that keeps it. docs/saves.md has the
 * format. Each topic's score is kept under the topic's name. */
#ifndef DFSUDOKU_STORAGE_COURSE_H
#define DFSUDOKU_STORAGE_COURSE_H

#include "storage/files.h"

enum { MOST_SCORES = 128, SCORE_NAME_SIZE = 32 };

typedef struct {
    int solved; /* unaided, and with no wrong answer */
    int tried;
    int run; /* solved since the last miss */
    int best_run;
    bool missed; /* until the player finds the technique in a round that does not name it */
} Score;

typedef enum {
    SCORE_SOLVED,
    SCORE_HELPED, /* the position is tried, but neither adds to the run nor ends it */
    SCORE_MISSED,
    SCORE_RECALLED, /* no longer missed; the position itself counts for its round */
} ScoreChange;

typedef struct {
    int count;
    char names[MOST_SCORES][SCORE_NAME_SIZE];
    Score scores[MOST_SCORES];
} Course;

Score course_score(const Course *course, const char *name);
void course_change(Course *course, const char *name, ScoreChange change);

/* A missing file gives a fresh course. So does one that cannot be read, and the reason is
 * added to `problem`. */
Course course_load(const Path *folder, Problem *problem);

/* Changes the file as it now stands, which keeps what another copy of the program has added. A file
 * that cannot be read is left alone, and the reason is added to `problem`. */
void course_record(const Path *folder, const char *name, ScoreChange change, Problem *problem);

#endif
