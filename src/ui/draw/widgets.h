/* Pieces that several screens draw: titles, rows of lists, tabs, legends and text that scrolls. */
#ifndef DFSUDOKU_UI_DRAW_WIDGETS_H
#define DFSUDOKU_UI_DRAW_WIDGETS_H

#include "layout.h"

/* An index that has gone past either end of `count` items, brought round to the other end. */
static inline int wrapped(int index, int count) {
    return (index + count) % count;
}

static inline Ground button_ground(const Canvas *canvas) {
    return canvas_draws_tiles(canvas) ? GROUND_KEY : GROUND_NONE;
}

/* Draws "dfsudoku" and then the subject. Returns the x after them. */
int draw_title(Canvas *canvas, Rect stage, const char *subject);

/* Draws the text, and returns what is left of the area after the text and a blank line. */
Rect draw_paragraph(Canvas *canvas, Rect area, Ink ink, const char *text);

/* Begins a row of a list, which can be clicked as DO_ROW. The first column marks the selected row.
 * Returns the style for the row's text. */
Style draw_list_row(Canvas *canvas, Rect line, int index, bool selected);

/* Draws one tab of a row, which can be clicked as DO_TAB. Returns the x after it. */
int draw_tab(Canvas *canvas, int x, int y, int index, bool chosen, const char *name);

/* A legend is the line of keys at the bottom of a screen, such as "u undo  ? help". */

typedef struct {
    bool applies;  /* if not, the entry is left out */
    int rank;      /* where room is short, the highest ranks are left out first */
    Action action; /* the entry shows this command's first key */
    /* Translated. An entry with an empty label shares the next one's, as in "←→ step", and the two
     * must have the same rank. */
    const char *label;
} LegendEntry;

/* Fills the area line by line with the entries that apply and fit. They can be clicked. */
void draw_legend(Canvas *canvas, Rect area, Scope scope, const LegendEntry *entries, int count);

/* The command's first key in its short form: "H", "←", "1-9". */
Name legend_key(const Command *command);

/* Text that may be longer than its place on the screen. */

/* How far a text is scrolled. All zeros is the top. */
typedef struct {
    int first_line;
    int page_lines; /* how many lines were in view when the text was last drawn */
    bool overflows; /* whether the text then had more lines than that */
} Scroll;

typedef struct {
    Ink ink;
    const char *text; /* an empty text takes no room */
    bool joined;      /* no blank line comes before the paragraph, nor after a newline within it */
} Paragraph;

/* Returns whether the key scrolls, as the page keys, the wheel, Up and Down do. */
bool scroll_by_key(Scroll *scroll, Key key);

/* For a page that any other key closes. If the text fits, only the wheel counts as scrolling. */
bool scroll_page(Scroll *scroll, Key key);

/* Keeps the scroll within a text of so many lines. If they do not fit, the area's last row says how
 * to see the rest. Returns the part of the area that is left for the text. */
Rect scroll_frame(Scroll *scroll, Canvas *canvas, Rect area, int lines);

/* Draws the part of the paragraphs that is scrolled into view. */
void draw_scrolling(Scroll *scroll, Canvas *canvas, Rect area, const Paragraph *paragraphs,
                    int count);

#endif
