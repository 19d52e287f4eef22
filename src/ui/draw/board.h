/* Draws a board in any of its sizes. A screen makes a Board, says how each cell looks, and calls
 * board_draw.
 *
 * With 256 colours the cells are tiles in two shades, and gaps part the boxes. With fewer colours,
 * lines part both the cells and the boxes. Where colour cannot tell the states of a cell apart,
 * signs such as !5! do: see canvas_draws_signs. */
#ifndef DFSUDOKU_UI_DRAW_BOARD_H
#define DFSUDOKU_UI_DRAW_BOARD_H

#include "core/buffer.h"
#include "game/game.h"
#include "layout.h"

/* The size of a board */

/* Every shape has a margin of one character, for the frame or the numbers. A shape that is neither
 * spaced nor padded can be drawn both as tiles and with lines. */
typedef struct {
    int cell_width;
    int cell_height;
    bool spaced;    /* a thin line runs between neighbouring columns */
    bool ruled;     /* and between neighbouring rows */
    bool padded;    /* a tile has half a row more above and below */
    bool wide_gaps; /* the gap between boxes is two columns wide, which looks like one row */
    bool large;     /* a digit takes 3x3 characters, and each note has a slot of its own */
} BoardShape;

extern const BoardShape BOARD_COMPACT; /* 31x13 */

/* The shapes that suit the canvas, from the largest to BOARD_COMPACT, and then NULL. */
const BoardShape *const *board_shapes(const Canvas *canvas);

static inline bool shape_holds_all_notes(const BoardShape *shape) {
    return shape->cell_width >= 5;
}

int board_width(const BoardShape *shape);
int board_height(const BoardShape *shape);

/* What is on a board */

/* All zeros is an ordinary note. */
typedef struct {
    Ink ink;
    Ground ground; /* GROUND_NONE leaves the cell's own */
    char sign;     /* follows the note, where signs are drawn and there is room */
} NoteLook;

/* A stroke is the line that shows where a digit blocks, as one would draw it with a pencil. These
 * are the ways in which it can leave the middle of a cell. */
enum { STROKE_UP = 1, STROKE_DOWN = 2, STROKE_LEFT = 4, STROKE_RIGHT = 8 };

typedef struct {
    int digit;
    bool given;
    bool selected;
    bool crossed; /* an empty cell that a digit blocks */
    unsigned strokes;
    Ink ink;
    Ground ground;
    const char *signs; /* the two characters around the digit where signs are drawn, or NULL */
    char badge;        /* a sign in the corner, where signs are drawn; or 0 */
    char letter; /* a text's name for the cell, which is always drawn in place of the badge; or 0 */
    DigitSet notes;
    DigitSet box_marks;
    NoteLook note_looks[SIDE + 1]; /* by digit */
} CellLook;

typedef struct {
    const BoardShape *shape;
    int x; /* of the margin's corner; the row numbers go in the column before it */
    int y;
    Ink frame; /* tiles get a frame only if this is another ink than the usual INK_FRAME */
    bool numbered;
    bool numbers_in_frame; /* the column numbers go in the margin, and not in the row above it */
    bool clickable;
    int cursor; /* its row and column numbers stand out; may be NO_CELL */
    bool cursor_shown;
    bool shows_hint; /* then the cursor fills no cell, since that would seem part of the hint */
    int lit_digit;   /* stands out in cells and in notes; 0 for none */
    CellLook cells[CELL_COUNT];
} Board;

/* An unnumbered board of givens and entries, with no cursor. */
Board board_of(const BoardShape *shape, int x, int y, const Grid *givens, const Grid *digits);

/* Adds those notes to the cell, and gives them that look. */
void cell_light_notes(CellLook *look, DigitSet digits, NoteLook how);

void board_show_conflicts(Board *board, const Grid *digits);
void board_show_cursor(Board *board, Canvas *canvas, int cell);

/* Shows the notes of `position`, the game's box marks, and which digits belong to a trial. */
void board_show_writing(Board *board, const Game *game, const Position *position);

/* Shows the colours that the player has given to cells and notes. */
void board_show_colours(Board *board, const Game *game, const Canvas *canvas);

/* The letter that stands for one of the player's colours where the colour cannot be shown. */
static inline char colour_letter(int colour) {
    return (char)('a' + colour - 1);
}

/* Adds a sentence on the conflict at the cursor, or else on the first conflict, if there is any. */
void describe_conflict(Buffer *text, const Grid *digits, int cursor);

/* Drawing */

void board_draw(const Board *board, Canvas *canvas);
Rect board_cell_area(const Board *board, int cell);

/* What lies behind the cell's text: its own ground, its tile's shade, or the cursor. */
Ground board_cell_ground(const Board *board, const Canvas *canvas, int cell);

/* board_layout.c: a screen of one board and a panel of text */

typedef struct {
    Rect stage;  /* all the other areas lie within this one */
    Rect header; /* one row, or two if it stands beside the board */
    const BoardShape *shape;
    Rect board;
    bool numbers_in_frame; /* as in Board */
    bool stacked;          /* the panel is under the board */
    Rect panel;
    Rect legend;
} BoardLayout;

/* Takes the largest board that leaves room for the panel. The layout depends only on the window and
 * the terminal, so a board keeps its shape for a whole game. */
BoardLayout board_layout(const Canvas *canvas);

/* If this is false, the panel should list the notes of the cursor's cell. */
static inline bool layout_shows_all_notes(const BoardLayout *layout) {
    return shape_holds_all_notes(layout->shape);
}

/* A low panel leaves out blank lines and what matters least. */
static inline bool panel_is_low(Rect panel) {
    return panel.height <= 8;
}

/* A numbered board of the position's digits, in the layout's place for it. */
Board board_in(const BoardLayout *layout, const Position *position);

#endif
