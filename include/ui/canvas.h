/* What the screens draw on: a grid of glyphs.
 *
 * A glyph has no colours of its own. It has two roles, an ink for its character and a ground for
 * its background, and the theme gives each role a colour. */
#ifndef DFSUDOKU_UI_CANVAS_H
#define DFSUDOKU_UI_CANVAS_H

#include "core/columns.h"
#include "ui/commands.h"

typedef enum {
    INK_TEXT,
    INK_DIM,
    INK_STRONG,
    INK_ACCENT, /* titles and keys */
    INK_FRAME,
    INK_RULE, /* the thin lines between cells */
    INK_GIVEN,
    INK_ENTRY,
    INK_TRIAL,       /* an entry of the trial that is under way */
    INK_OUTER_TRIAL, /* an entry of an earlier trial that is still open */
    INK_FORCED,      /* a digit that the search had no choice about, or an entry of a solved game */
    INK_NOTE,
    INK_BOX_MARK,
    INK_LIT,    /* the digit that the player is looking for */
    INK_STROKE, /* the line along which a digit blocks */
    INK_GOOD,
    INK_BAD,
    INK_NOTICE,
    INK_COUNT
} Ink;

/* The colours that players paint with, by their digits. */
enum {
    PALETTE_ORANGE = 1,
    PALETTE_GREEN,
    PALETTE_PURPLE,
    PALETTE_TEAL,
    PALETTE_PINK,
    PALETTE_YELLOW,
    PALETTE_BLUE,
    PALETTE_BROWN,
    PALETTE_GREY,
    PALETTE_SIZE = PALETTE_GREY
};

typedef enum {
    GROUND_NONE, /* the terminal's own background */
    GROUND_KEY,  /* the cap of a key that a text names */
    GROUND_TILE, /* cells alternate between two shades, like a chessboard */
    GROUND_ODD_TILE,
    GROUND_PEER,     /* a cell in the cursor's row, column or box */
    GROUND_ODD_PEER, /* the last of the grounds that are only shades of grey */
    GROUND_SELECTED,
    GROUND_CHOSEN, /* a digit that is lit */
    GROUND_AREA,   /* where a hint says to look */
    GROUND_CONFLICT,
    GROUND_CURSOR,
    GROUND_EVIDENCE,
    GROUND_REMOVE,
    GROUND_HEAT_1,
    GROUND_HEAT_2,
    GROUND_HEAT_3,
    GROUND_HEAT_4,
    /* The palette, which players paint with and hints use too. Each colour comes as a soft tint for
     * a whole cell, and as a strong patch for one note. */
    GROUND_FIRST_TINT,
    GROUND_FIRST_PATCH = GROUND_FIRST_TINT + PALETTE_SIZE,
    GROUND_COUNT = GROUND_FIRST_PATCH + PALETTE_SIZE
} Ground;

/* What a click on a glyph means: it presses a key, or it gives one of the mouse's own actions. */
typedef struct {
    Key key;
    Action action;
    int value; /* which cell, row or tab */
    int digit; /* in a cell, the note whose slot this is, or 0 */
} Click;

#define NO_CLICK ((Click){NO_KEY, DO_NOTHING, 0, 0})

static inline Click click_key(Key key) {
    return (Click){.key = key};
}

static inline Click click_action(Action action, int value) {
    return (Click){.action = action, .value = value};
}

typedef struct {
    Ink ink;
    Ground ground;
    Click click;
} Style;

enum { MOST_COMBINING = 4 };

typedef struct {
    uint32_t character;                 /* 0 in the right half of a wide one */
    uint32_t combining[MOST_COMBINING]; /* accents and the like that go on it; 0 after the last */
    Style style;
    bool is_block; /* the character is a block such as ▌, coloured by `block` and not by the ink */
    Ground block;
} Glyph;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

/* What the terminal can show. Other characters are replaced as they are drawn. */
typedef enum {
    CHARSET_UNICODE,
    CHARSET_ASCII_LINES, /* lines and signs are ASCII, but text is in any script of the locale */
    CHARSET_ASCII,
} Charset;

/* How many colours the theme has. COLOURS_BLIND is the full range, chosen for colour-blind eyes. */
typedef enum { COLOURS_NONE, COLOURS_EIGHT, COLOURS_BLIND, COLOURS_FULL } Colours;

/* Drawing outside the canvas is ignored. */
typedef struct {
    int width;
    int height;
    Charset charset;
    Colours colours;
    Glyph *glyphs;
    int caret_x; /* where the terminal's own cursor rests */
    int caret_y;
    bool caret_shown;
    /* What has not fitted since the reset. The tests read these to check each translation. */
    int lost; /* characters that fell outside, or that other text was drawn over */
    int cuts; /* texts that end in an ellipsis */
} Canvas;

static inline Style inked(Ink ink) {
    return (Style){.ink = ink};
}

/* For text that presses a key when it is clicked. */
static inline Style key_button(Ink ink, Key key) {
    return (Style){.ink = ink, .click = click_key(key)};
}

/* The same ground and click in another ink. */
static inline Style with_ink(Style style, Ink ink) {
    style.ink = ink;
    return style;
}

static inline bool canvas_draws_ascii(const Canvas *canvas) {
    return canvas->charset != CHARSET_UNICODE;
}

/* Whether there are shades enough to tell cells apart without lines. */
static inline bool canvas_draws_tiles(const Canvas *canvas) {
    return canvas->colours >= COLOURS_BLIND && !canvas_draws_ascii(canvas);
}

/* Whether a cell's state needs a sign, as in !5!, besides its colour. */
static inline bool canvas_draws_signs(const Canvas *canvas) {
    return canvas->colours == COLOURS_NONE || canvas->colours == COLOURS_BLIND ||
           canvas_draws_ascii(canvas);
}

static inline Size canvas_size(const Canvas *canvas) {
    return (Size){canvas->width, canvas->height};
}

/* A ground that is only a shade of grey carries no meaning of its own. */
static inline bool is_grey(Ground ground) {
    return ground <= GROUND_ODD_PEER;
}

/* `colour` is from 1 to PALETTE_SIZE. */
static inline Ground tint_of(int colour) {
    return (Ground)(GROUND_FIRST_TINT + colour - 1);
}

static inline Ground patch_of(int colour) {
    return (Ground)(GROUND_FIRST_PATCH + colour - 1);
}

/* The small digits of notes and of box marks. `digit` is from 0 to 9. */
static inline uint32_t raised_digit(int digit) {
    return U"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit];
}

static inline uint32_t lowered_digit(int digit) {
    return U"₀₁₂₃₄₅₆₇₈₉"[digit];
}

/* Makes the canvas blank at this size. If memory runs out, its size is 0x0. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
Glyph canvas_at(const Canvas *canvas, int x, int y);

/* These return the x after what they drew. Any text may name a key as ⟦H⟧ or ⟦Esc⟧. The name is
 * drawn as the key's cap, [H], and a click on the cap presses the key. */
int canvas_put(Canvas *canvas, int x, int y, Style style, uint32_t character);
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_line(Canvas *canvas, int x, int y, Style style, TextLine line);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) PRINTF_LIKE(5);

/* Text wider than `width` ends in an ellipsis. */
int canvas_clip(Canvas *canvas, int x, int y, int width, Style style, const char *text);

/* Draws the text so that it ends just before `right`, and returns the x where it starts. */
int canvas_right(Canvas *canvas, int right, int y, Style style, const char *text);
void canvas_centre(Canvas *canvas, Rect area, Style style, const char *text);
void canvas_fill(Canvas *canvas, Rect area, Style style, uint32_t character);

/* Draws a character such as ▌ in the colour of `block`. The rest of its place has the style's
 * ground. */
void canvas_put_block(Canvas *canvas, int x, int y, Style style, uint32_t character, Ground block);

/* Gives the upper and the lower half of a row a ground each. */
void canvas_fill_halves(Canvas *canvas, Rect row, Ground upper, Ground lower, Click click);

/* Returns how many lines the text needs. If the area has fewer rows, the last row ends in an
 * ellipsis. */
int canvas_wrap(Canvas *canvas, Rect area, Style style, const char *text);

#endif
