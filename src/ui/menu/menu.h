/* Lists to choose from. A kind of menu describes its rows on demand, so a list can be long.
 *
 * In every menu, Tab and the arrows move, Enter chooses, and Esc goes back one screen. */
#ifndef DFSUDOKU_UI_MENU_MENU_H
#define DFSUDOKU_UI_MENU_MENU_H

#include "ui/screen/screen.h"

typedef struct {
    Buffer label;
    Buffer detail; /* at the right of the row */
    /* These are shown beside the list while the row is selected. */
    Buffer about;
    bool has_board;
    Grid givens;
    Grid board;
} MenuRow;

typedef struct Menu Menu;

/* The texts here are in English, and are translated as they are drawn. */
typedef struct {
    const char *title;
    void (*describe)(const Menu *menu, int index, MenuRow *row); /* the row starts empty */
    void (*choose)(Menu *menu, int index);

    /* The rest may be NULL. */
    const char *when_empty;
    /* For a short list: by row, the name of the group that starts there, or NULL. */
    const char *const *groups;
    /* For Left and Right, with the direction -1 or 1. The label is for the legend. */
    void (*adjust)(Menu *menu, int index, int direction);
    const char *adjust_label;
    /* Deletes a row, and returns whether it could. */
    bool (*discard)(Menu *menu, int index);
    /* Opens a file in another way than as a game. */
    void (*open_file)(Host *host, const char *name);
    /* Draws something in place of the selected row's board and text. */
    void (*draw_about)(const Menu *menu, Canvas *canvas, Rect area);
} MenuKind;

/* A menu's screen has this as its state, or as the first member of its state. */
struct Menu {
    Host *host;
    const MenuKind *kind;
    int count;
    int selected;
    int first_shown;
    int page_rows;   /* how many rows were in view when the list was last drawn */
    int typed;       /* the row number typed so far */
    bool confirming; /* delete has been pressed once */
};

void menu_open(Menu *menu, Host *host, const MenuKind *kind, int count);
void menu_act(void *state, Request request);
Rect menu_draw(void *state, Canvas *canvas);

static inline void menu_row_show_board(MenuRow *row, const Grid *givens, const Grid *board) {
    row->has_board = true;
    row->givens = *givens;
    row->board = *board;
}

/* The members of a Screen that all menus share. */
#define MENU_SCREEN(State)                                                                         \
    .state_size = sizeof(State), .scope = SCOPE_MENU, .act = menu_act, .draw = menu_draw

#endif
