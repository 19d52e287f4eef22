/* The five levels, each a range of ratings. Ratings are in tenths: 42 stands for 4.2. */
#ifndef DFSUDOKU_LOGIC_LEVEL_H
#define DFSUDOKU_LOGIC_LEVEL_H

#include <stdbool.h>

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

#endif
