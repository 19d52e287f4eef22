/* What the command line asks the full-screen program to open. */
#ifndef DFSUDOKU_UI_LAUNCH_H
#define DFSUDOKU_UI_LAUNCH_H

#include "core/clock.h"
#include "format/collection.h"
#include "logic/rating.h"
#include "trace/showing.h"

typedef enum {
    LAUNCH_RESUME,   /* the last game, or a new one */
    LAUNCH_PLAY,     /* the one puzzle in `puzzles`, or a list of them */
    LAUNCH_GENERATE, /* a new puzzle of `level` */
    LAUNCH_DAILY,    /* the puzzle of `day` and `level` */
    LAUNCH_EDIT,
    LAUNCH_TRAIN, /* the drill of `technique`, or the course if there is none */
    LAUNCH_WATCH, /* `showing`, or the lessons if `puzzles` is empty */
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
    Showing showing;       /* of the first of `puzzles` */
    bool races_itself;     /* the rival that was asked for is the strategy itself */
    bool ascii;
} Launch;

#endif
