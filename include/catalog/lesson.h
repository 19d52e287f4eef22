/* A lesson on backtracking: how to watch a puzzle, and what to look for.
 *
 * A lesson file is a puzzle file that starts with comments, so every command can read it. Only
 * the comments are read here. docs/teaching.md describes them. */
#ifndef DFSUDOKU_CATALOG_LESSON_H
#define DFSUDOKU_CATALOG_LESSON_H

#include "catalog/catalog.h"
#include "core/text.h"
#include "search/search.h"

#define FULL_SPEED UINT64_MAX

/* The comments of a lesson lie within the first LESSON_FILE_SIZE bytes. */
enum { LESSON_TEXT_SIZE = 4000, LESSON_FILE_SIZE = 1 << 16 };

typedef struct {
    int number; /* of a built-in lesson; 0 for a teacher's own */
    char title[TITLE_SIZE];
    Strategy strategy;
    Strategy rival; /* the same as `strategy` where there is no race */
    uint64_t speed; /* steps a second; 0 for the usual */
    bool by_line;   /* each press runs one line of the code, and not one step */
    char text[LESSON_TEXT_SIZE];
} Lesson;

typedef struct {
    int line;
    char cause[320];
} LessonProblem;

typedef enum { LESSON_READ, LESSON_ABSENT, LESSON_BAD } LessonStatus;

/* Reads the first `size` bytes of a file, which a NUL must follow. `encoding` is as iconv names it,
 * or NULL for Unicode. LESSON_ABSENT if the first line does not declare a lesson. For LESSON_BAD,
 * `problem` says why. */
LessonStatus lesson_read(const char *bytes, size_t size, const char *encoding, Lesson *lesson,
                         LessonProblem *problem);

/* The entry must be a lesson's. */
void lesson_built_in(const CatalogEntry *entry, Lesson *lesson);

/* A built-in lesson is translated. A teacher's own stays as it was written. */
const char *lesson_title(const Lesson *lesson);
const char *lesson_text(const Lesson *lesson);

#endif
