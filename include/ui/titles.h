/* The titles that the program gives to puzzles. They are saved in English, so that a game opens in
 * any language, and are translated when they are shown. */
#ifndef DFSUDOKU_UI_TITLES_H
#define DFSUDOKU_UI_TITLES_H

#include "core/clock.h"
#include "core/text.h"
#include "logic/technique.h"

typedef struct {
    char text[TITLE_SIZE];
} Title;

Title seeded_title(uint64_t seed);
Title daily_title(Day day);
Title practice_title(Technique technique);

/* Translates a title that was made above, or that a built-in puzzle has. Any other title is the
 * user's own, and stays as it is. */
Title title_shown(const char *saved);

#endif
