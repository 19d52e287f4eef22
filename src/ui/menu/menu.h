/* Lists to choose from. A kind of menu describes its rows on demand, so a list can be long.
 *
 * In every menu, Tab and the arrows move, Enter chooses, and Esc goes back one screen. */
#ifndef DFSUDOKU_UI_MENU_MENU_H
#define DFSUDOKU_UI_MENU_MENU_H

#include "ui/screen/screen.h"

typedef struct {
    char label[TITLE_SIZE + 40];
    char detail[40]; /* at the right of the row */
    /* Beside the list, while the row is selected. */
    bool has_board;
    Grid givens;
    Grid board;
    char about[1024];
    const char *group; /* in English: the name of the group that starts at this row, or NULL */
} MenuRow;

typedef struct Menu Menu;

/* Its texts are in English, and are translated as they are drawn. */
typedef struct {
    const char *title;
    const char *when_empty;
    void (*describe)(const Menu *menu, int index, MenuRow *row);
    void (*choose)(Menu *menu, int index);
    void (*adjust)(Menu *menu, int index, int direction); /* may be NULL */
    bool (*discard)(Menu *menu, int index);               /* whether the row went; may be NULL */
    void (*open_file)(Menu *menu, const char *name);      /* NULL to open it as a game */
    const char *adjust_label;
    bool grouped; /* its rows have a column for the names of groups; it must be a short list */
    /* In place of the selected row's board and text; may be NULL. */
    void (*draw_about)(const Menu *menu, Canvas *canvas, Rect area);
} MenuKind;

/* A menu's screen has this as its state, or as the first member of its state. */
struct Menu {
    Host *host;
    const MenuKind *kind;
    int count;
    int selected;
    int first_shown;
    int page_rows;   /* as last drawn */
    int typed;       /* the row number typed so far */
    bool confirming; /* delete has been pressed once */
};

void menu_open(Menu *menu, Host *host, const MenuKind *kind, int count);
void menu_act(void *state, Request request);
Rect menu_draw(void *state, Canvas *canvas);

/* The members of a Screen that all menus share. */
#define MENU_SCREEN(State)                                                                         \
    .state_size = sizeof(State), .scope = SCOPE_MENU, .act = menu_act, .draw = menu_draw

#endif
