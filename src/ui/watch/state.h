/* The screen where a search is watched: its state, and what its files give each other.
 *
 *     watch.c        opens the screen, and carries out commands
 *     playback.c     moves through the steps
 *     quiz.c         asks for the next step
 *     layout.c       shares out the window
 *     draw.c         draws the header, the counters and the keys, and calls these:
 *     commentary.c   the reason for the step, and the lesson's text
 *     code.c         the pseudocode, or the lines of a trace
 *     stack.c        the calls that have not returned
 *     boards.c       the board, and the views that put a figure in each cell
 *     tree_*.c       the search tree
 *
 * What a step is, and why it was taken, comes from the part `trace`. */
#ifndef DFSUDOKU_UI_WATCH_STATE_H
#define DFSUDOKU_UI_WATCH_STATE_H

#include "layout.h"
#include "trace/reason.h"
#include "tree.h"
#include "ui/draw/widgets.h"

typedef struct {
    bool on;
    int asked;
    int right;
    uint64_t cell_known_for; /* the coming step, once its cell has been asked for */
    int typed_row;           /* the first half of an answer, or 0 */
    bool was_right;
    Buffer verdict; /* on the last answer, or empty */
} Quiz;

typedef struct {
    Host *host;
    WatchWindow window; /* as last drawn */
    WatchOrigin origin;
    char title[TITLE_SIZE];
    Lesson lesson;    /* all zeros if there is none */
    const char *note; /* what to look for under any strategy, or NULL */
    Playback playback;
    WatchView view;
    TreeBrowser browser;
    bool picking; /* the arrows choose a cell to run until */
    int picked;   /* that cell, or the one that answers the quiz */
    Quiz quiz;
    bool reading; /* the page of all the text covers the screen */
    Scroll page;
} Watch;

/* A lesson's title and text speak of its own strategy, so they are shown only with that one. */
static inline bool watch_follows_lesson(const Watch *watch) {
    return watch->playback.replay == NULL &&
           playback_strategy(&watch->playback, 0) == watch->lesson.strategy;
}

/* A lesson that starts line by line is for a beginner, who is shown only what it needs. */
static inline bool watch_is_for_beginner(const Watch *watch) {
    return watch->lesson.by_line && watch->playback.by_line && watch->view <= VIEW_CODE;
}

static inline WatchLayout watch_present_layout(const Watch *watch) {
    if (watch->playback.lane_count > 1) {
        return race_layout(watch->window);
    }
    return watch_layout(watch->window, watch->view, watch_is_for_beginner(watch));
}

/* quiz.c */
QuizQuestion quiz_question(const Watch *watch);
void quiz_reset(Quiz *quiz, bool on);
void quiz_toggle(Watch *watch);
bool quiz_act(Watch *watch, Request request); /* false if the request is not for the quiz */
void quiz_ask(const Watch *watch, const Scene *scene, Buffer *text);

/* draw.c */
void watch_draw(Watch *watch, Canvas *canvas);

/* commentary.c */
int draw_reason(const Scene *scene, Canvas *canvas, Rect area); /* returns the rows that it needs */
void draw_commentary(Watch *watch, const Scene *scene, const WatchLayout *layout, Canvas *canvas);
void draw_text_page(Watch *watch, const Scene *scene, Canvas *canvas, Rect area);

/* code.c */
void draw_code_view(const Scene *scene, Canvas *canvas, Rect area); /* with the stack beside it */

/* stack.c */
void draw_stack(const Scene *scene, Canvas *canvas, Rect area);

/* boards.c. `cursor` is the cell that the user is choosing, or NO_CELL. */
void draw_search_board(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas,
                       Rect area);
void draw_chart(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas);

#endif
