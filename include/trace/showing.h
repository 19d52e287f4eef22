/* A search that is to be shown, whether on the watch screen or on a web page. */
#ifndef DFSUDOKU_TRACE_SHOWING_H
#define DFSUDOKU_TRACE_SHOWING_H

#include "catalog/lesson.h"
#include "trace/file.h"

typedef struct {
    Grid start;
    char title[TITLE_SIZE]; /* of the puzzle; may be empty */
    Strategy strategy;
    Strategy rival;  /* the same as `strategy` where there is no race */
    Lesson lesson;   /* all zeros if there is none */
    TraceFile trace; /* to replay in place of a strategy; all zeros if there is none */
} Showing;

/* One strategy on its own, with no lesson. */
static inline Showing showing_of(const Grid *start, const char *title, Strategy strategy) {
    Showing showing = {.start = *start, .strategy = strategy, .rival = strategy};
    text_print(showing.title, sizeof showing.title, "%s", title);
    return showing;
}

/* The lesson's own strategies. The puzzle of a lesson gets no title, since what the reader takes
 * for one is the lesson's last comment. */
static inline Showing showing_of_lesson(const Grid *start, const Lesson *lesson) {
    return (Showing){
        .start = *start, .strategy = lesson->strategy, .rival = lesson->rival, .lesson = *lesson};
}

/* NULL if the search is one of ours. */
static inline const TraceFile *showing_trace(const Showing *showing) {
    return showing->trace.end > 0 ? &showing->trace : NULL;
}

#endif
