/* The terminal's screen and modes. Everything that is written to it goes through here. */
#ifndef DFSUDOKU_TERM_DISPLAY_H
#define DFSUDOKU_TERM_DISPLAY_H

#include <stdio.h>

#include "core/locale_text.h"
#include "input.h"

/* theme.c gives colours to the canvas's roles: an Ink for text, and a Ground for what is behind. */

/* The terminal's own colour for text, or for the background. */
enum { TERMINAL_COLOUR = -1 };

enum { BOLD = 1, FAINT = 2, UNDERLINED = 4, REVERSED = 8, ITALIC = 16 };

typedef struct {
    short text;
    short behind;
    unsigned effects;
} Paint;

/* The greys of the tiles suit most dark terminals. On a black one they can be further apart. Some,
 * such as those themed Gruvbox, Dracula or Nord, have about a tile's grey, which would hide the
 * gaps between the boxes. There the tiles are made darker than the background. */
typedef enum { DARKNESS_USUAL, DARKNESS_BLACK, DARKNESS_CHARCOAL } Darkness;

typedef struct {
    ThemeChoice choice;
    BackgroundChoice background; /* BACKGROUND_AUTO, for unknown, gives colours that suit both */
    Darkness darkness;
} Theme;

/* The best theme that is allowed and that a terminal with this many colours can show. */
ThemeChoice theme_for(ThemeChoice wanted, int colours, bool no_color);

Colours theme_colours(ThemeChoice theme);
Darkness theme_darkness(int brightness); /* from 0 to 255 */
Paint theme_paint(const Theme *theme, Glyph glyph);

/* display.c: which characters the screens may draw with */

/* One each of the kinds of sign that the screens use. Unicode calls their width "ambiguous": they
 * take one column in most terminals, and two in some that are set up for Chinese, Japanese or
 * Korean. The board holds together only if they take one. */
#define AMBIGUOUS_GLYPHS "━·←●█"

typedef struct {
    LocaleEncoding encoding;
    const char *terminal; /* the value of TERM */
    bool wide_glyphs;     /* by the C library's account or by the terminal's own */
} CharsetFacts;

/* Sets the locale from the environment, and returns what is known without asking the terminal. */
CharsetFacts charset_facts_from_environment(void);

Charset charset_choose(const CharsetFacts *facts, AsciiChoice setting);

/* display.c: the screen */

/* On each ground there may be any ink, or a block of another ground. The factor is for Darkness. */
enum { MOST_PAIRS = 3 * ((int)INK_COUNT + (int)GROUND_COUNT) * (int)GROUND_COUNT };

typedef struct {
    struct screen *screen;
    FILE *keyboard;
    bool ansi;   /* it takes ANSI sequences, and can be expected to ignore those that it lacks */
    int colours; /* how many of the usual numbered colours it has */
    bool entered;
    bool mouse_on;
    BackgroundChoice background; /* the terminal's; BACKGROUND_AUTO until it is known */

    /* ncurses takes a text colour and a background together, as a numbered pair. These are the
     * pairs that have been set up so far for this theme. Pair number n is at n - 1. */
    Theme theme;
    Paint pairs[MOST_PAIRS];
    int pair_count;
} Display;

/* Says why on standard error if it fails. The locale must have been set. */
bool display_open(Display *display);
void display_close(Display *display);

/* Writes UTF-8 text to standard error in the locale's encoding, once the display is closed. */
void display_say(const char *text);

/* Take the screen over, and give it back as it was. */
void display_enter(Display *display);
void display_leave(Display *display);

/* Two questions for the terminal. Each function returns whether it asked. The answer comes later as
 * an Input, or never. */
bool display_ask_background(const Display *display);
bool display_ask_glyph_width(const Display *display);

/* For their answers, which are an INPUT_BACKGROUND and an INPUT_CURSOR_POSITION. */
void display_take_background(Display *display, int brightness);
bool display_answer_is_wide(const Input *input);

/* Another job has the terminal, and touching it would stop this one. */
bool display_is_background_job(void);

/* Fits the terminal's present size, and has everything drawn again. */
void display_refit(int *width, int *height);

ThemeChoice display_theme(const Display *display, const Settings *settings);
void display_paint(Display *display, const Canvas *canvas, const Settings *settings);

/* Asks the terminal to put the text on the clipboard. */
void display_copy(const Display *display, const char *text);

#endif
