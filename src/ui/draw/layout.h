/* Cutting a window into rectangles. A screen's stage is the rectangle that it draws in, in the
 * middle of the window. */
#ifndef DFSUDOKU_UI_DRAW_LAYOUT_H
#define DFSUDOKU_UI_DRAW_LAYOUT_H

#include "ui/canvas.h"

/* The window that most screens are designed for. One row less will do, since tmux takes one for its
 * status line. */
enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, LEAST_HEIGHT = 23 };

/* The smallest window that the screens work in: a phone or a split pane of 40x20, again less a row
 * for tmux. */
enum { NARROW_WIDTH = 40, NARROW_HEIGHT = 19 };

/* An area of that size in the middle of the window, or as much of it as there is. */
static inline Rect centred(Size window, int width, int height) {
    width = smaller(width, window.width);
    height = smaller(height, window.height);
    return (Rect){(window.width - width) / 2, (window.height - height) / 2, width, height};
}

static inline Rect first_rows(Rect area, int count) {
    return (Rect){area.x, area.y, area.width, count};
}

static inline Rect last_rows(Rect area, int count) {
    return (Rect){area.x, area.y + area.height - count, area.width, count};
}

/* The area without its first rows. */
static inline Rect below(Rect area, int rows) {
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* The area without that many columns at each side. */
static inline Rect within_margins(Rect area, int columns) {
    return (Rect){area.x + columns, area.y, area.width - 2 * columns, area.height};
}

/* The first column, and the first row, that lie outside the area. */
static inline int right_of(Rect area) {
    return area.x + area.width;
}

static inline int bottom_of(Rect area) {
    return area.y + area.height;
}

static inline int middle_x(Rect area) {
    return area.x + area.width / 2;
}

static inline int middle_y(Rect area) {
    return area.y + (area.height - 1) / 2;
}

#endif
