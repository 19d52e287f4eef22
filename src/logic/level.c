#include "logic/level.h"

#include <limits.h>
#include <string.h>

static const struct {
    const char *name;
    int highest_rating;
} LEVELS[LEVEL_COUNT] = {
    {"easy", 15}, {"medium", 29}, {"hard", 44}, {"expert", 74}, {"extreme", INT_MAX},
};

const char *level_name(Level level) {
    return LEVELS[level].name;
}

bool level_from_name(const char *name, Level *level) {
    for (Level each = 0; each < LEVEL_COUNT; each++) {
        if (strcmp(name, LEVELS[each].name) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}

Level level_of_rating(int rating) {
    Level level = LEVEL_EASY;
    while (rating > LEVELS[level].highest_rating) {
        level++;
    }
    return level;
}

int level_highest_rating(Level level) {
    return LEVELS[level].highest_rating;
}
