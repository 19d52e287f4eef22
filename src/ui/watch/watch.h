/* The screen where a search is watched: its state, and what its files give each other.
 *
 *     watch.c          opens the screen, and carries out commands
 *     playback.c       moves through the steps
 *     quiz.c           asks the class for the next step
 *     tree_browser.c   scrolls and folds the search tree, and chooses a node
 *     layout.c         shares out the window
 *     draw.c           draws the header, the counters and the keys, and calls these:
 *     commentary.c     the reason for the step, and the lesson's text
 *     board_view.c     the board, also with the heat or the candidates
 *     code_view.c      the pseudocode or the lines of a trace, and the stack
 *     tree_view.c      the search tree
 *
 * What a step is, and why it was taken, comes from the part `trace`. */
#ifndef DFSUDOKU_UI_WATCH_WATCH_H
#define DFSUDOKU_UI_WATCH_WATCH_H

#include "playback.h"
#include "search/tree.h"
#include "trace/reason.h"
#include "ui/draw/board.h"
#include "ui/screen/screen.h"

/* The tabs, in their order. */
typedef enum {
    VIEW_BOARD, /* only in a window too small for the board and the code together */
    VIEW_CODE,
    VIEW_TREE,
    VIEW_HEAT,
    VIEW_CANDIDATES,
    VIEW_COUNT
} WatchView;

typedef struct {
    Size size;
    const BoardShape *const *shapes; /* as board_shapes gives them; NULL before the first drawing */
} WatchWindow;

/* The places that show one search. A place that is left out has no height. */
typedef struct {
    Rect name; /* in a race, its strategy and steps */
    Rect board;
    Rect counters;
    Rect reason; /* if this is left out, the reason goes at the top of the layout's `text` */
} LaneLayout;

typedef struct {
    Rect header, text, legend;
    const BoardShape *shape;
    bool numbers_in_frame;
    LaneLayout lanes[MOST_LANES];

    /* With one lane only. */
    WatchView first_view, last_view; /* that have tabs */
    WatchView view;                  /* the one whose tab is chosen */
    Rect tabs;
    Rect stack; /* on its own, beside the board */
    Rect code, tree;
    Rect tree_heading;     /* only if the tree is under the code */
    Rect chart;            /* a second board, for the heat or the candidates */
    bool view_is_on_board; /* the main board has room for those, so there is no chart */
} WatchLayout;

/* A tree of up to SMALL_TREE placements starts with all its branches unfolded. */
enum { SMALL_TREE = 400, MOST_NODES_DRAWN = 4096 };

typedef enum { TREE_LABELLED, TREE_DOTTED, TREE_INDENTED } TreeStyle;

/* What the user has done with the tree. It starts as all zeros. A node is known by the number of
 * the step that placed it. */
typedef struct {
    Tree tree;
    /* After a jump back to a node, the tree stays as it was at this step, so that the user can go
     * on to a later node. Such nodes are drawn faint. It is 0 while the tree follows the search. */
    uint64_t frozen_at;
    bool choosing; /* the arrows move from node to node */
    uint64_t chosen;
    bool scrolled; /* by the user; the view stays still while the search is at `scrolled_at` */
    uint64_t scrolled_at;
    int top; /* the first row in view */

    /* As last drawn. */
    TreeStyle style;
    int page_rows;
    int drawn_count;
    uint64_t drawn[MOST_NODES_DRAWN]; /* a click on a node gives an index into this */
} TreeBrowser;

typedef struct {
    bool on;
    int asked;
    int right;
    uint64_t cell_known_for; /* the number of the next step, once its cell has been answered */
    int typed_row;           /* the first half of an answer, or 0 */
    bool was_right;
    Buffer verdict; /* on the last answer, or empty */
} Quiz;

typedef struct {
    Host *host;
    WatchWindow window; /* as last drawn */
    WatchOrigin origin;
    Title title;
    Lesson lesson;    /* all zeros if there is none */
    const char *note; /* what to look for under any strategy, or NULL */
    Playback playback;
    WatchView view;
    TreeBrowser browser;
    bool picking; /* the arrows choose a cell, and the search will run until it changes */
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

/* quiz.c */
QuizQuestion quiz_question(const Watch *watch);
void quiz_reset(Quiz *quiz, bool on);
void quiz_toggle(Watch *watch);
bool quiz_act(Watch *watch, Request request); /* false if the request is not for the quiz */
void quiz_ask(const Watch *watch, const Scene *scene, Buffer *text);

/* tree_browser.c */
void tree_browser_follow(TreeBrowser *browser, const Playback *playback); /* to its present step */
void tree_browser_reset(TreeBrowser *browser); /* call it before the timeline is freed */
void tree_browser_unfreeze(TreeBrowser *browser);
bool tree_browser_act(Watch *watch, Request request); /* false if it is not about the tree */
void describe_chosen_node(TreeBrowser *browser, Buffer *text);

/* layout.c */
WatchLayout watch_layout(const Watch *watch);

/* draw.c */
Rect watch_draw(void *state, Canvas *canvas);

/* commentary.c */
int draw_reason(const Scene *scene, Canvas *canvas, Rect area); /* returns the rows that it needs */
void draw_commentary(Watch *watch, const Scene *scene, const WatchLayout *layout, Canvas *canvas);
void draw_text_page(Watch *watch, const Scene *scene, Canvas *canvas, Rect area);

/* board_view.c. `cursor` is the cell that the user is choosing, or NO_CELL. */
void draw_search_board(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas,
                       Rect area);
void draw_chart(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas);

/* code_view.c */
void draw_code_view(const Scene *scene, Canvas *canvas, Rect area); /* with the stack beside it */
void draw_stack(const Scene *scene, Canvas *canvas, Rect area);

/* tree_view.c. Call tree_browser_follow before either. */
void draw_tree_view(TreeBrowser *browser, const Scene *scene, Canvas *canvas, Rect area);
const TreeNode *node_rows_away(const TreeBrowser *browser, const TreeNode *node, int rows);

#endif
