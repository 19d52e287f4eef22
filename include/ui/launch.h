/* What the command line asks the full-screen program to open. */
#ifndef DFSUDOKU_UI_LAUNCH_H
#define DFSUDOKU_UI_LAUNCH_H

#include "catalog/lesson.h"
#include "core/clock.h"
#include "format/collection.h"
#include "logic/rating.h"
#include "search/search.h"
#include "trace/file.h"

typedef enum {
    LAUNCH_RESUME,   /* the last game, or a new one */
    LAUNCH_PLAY,     /* the one puzzle in `puzzles`, or a list of them */
    LAUNCH_GENERATE, /* a new puzzle of `level` */
    LAUNCH_DAILY,    /* the puzzle of `day` and `level` */
    LAUNCH_EDIT,
    LAUNCH_TRAIN, /* the drill of `technique`, or the course if there is none */
    LAUNCH_WATCH, /* the first of `puzzles`, or the lessons if there is none */
} LaunchKind;

typedef struct {
    LaunchKind kind;
    Collection puzzles;
    Level level;
    bool at_usual_level; /* for a daily puzzle, in place of `level` */
    Day day;
    bool seeded;
    uint64_t seed;
    const char *technique; /* the name of one to practise, or NULL */
    Strategy strategy;
    bool racing;
    Strategy rival;
    bool has_lesson;
    Lesson lesson;
    bool has_trace;
    TraceFile trace;
    bool ascii;
} Launch;

#endif
