/* The built-in puzzles. The build makes the table from the files in puzzles/. */
#ifndef DFSUDOKU_CATALOG_CATALOG_H
#define DFSUDOKU_CATALOG_CATALOG_H

typedef struct {
    const char *name;       /* what the command line takes: "easy-1" */
    const char *collection; /* the file it came from: a level's name, or "famous" */
    const char *title;      /* may be empty */
    const char *line;       /* for grid_from_line */
} CatalogEntry;

extern const CatalogEntry CATALOG[];
extern const int CATALOG_COUNT;

/* NULL if there is none of that name. */
const CatalogEntry *catalog_find(const char *name);

#endif
