/* The built-in puzzles. The build makes the table from the files in puzzles/. */
#ifndef DFSUDOKU_CATALOG_CATALOG_H
#define DFSUDOKU_CATALOG_CATALOG_H

#include <stddef.h>
#include <strings.h>

typedef struct {
    const char *name;       /* what the command line takes: "easy-1" */
    const char *collection; /* a level's name, "famous" or "lessons" */
    const char *title;      /* in English, marked for translation; may be empty */
    const char *line;       /* for grid_from_line */
    /* These are NULL except for a lesson. */
    const char *lesson;      /* the comments of its file */
    const char *lesson_text; /* their paragraphs alone, marked for translation */
} CatalogEntry;

/* The lessons come last, in their order. Unlike the rest, they may have no solution or several. */
extern const CatalogEntry CATALOG[];
extern const int CATALOG_COUNT;
extern const int LESSON_COUNT;

/* `number` is from 1 to LESSON_COUNT. */
static inline const CatalogEntry *catalog_lesson(int number) {
    return &CATALOG[CATALOG_COUNT - LESSON_COUNT + number - 1];
}

/* NULL if there is none of that name. */
static inline const CatalogEntry *catalog_find(const char *name) {
    for (int i = 0; i < CATALOG_COUNT; i++) {
        if (strcasecmp(CATALOG[i].name, name) == 0) {
            return &CATALOG[i];
        }
    }
    return NULL;
}

#endif
