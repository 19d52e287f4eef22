/* Draws a canvas with ncurses, and sends the few sequences that ncurses does not know. */
#include "display.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "core/columns.h"
#include "core/language.h"
#include "signals.h"

/* The keypad sends digits, a paste comes between marks, and a change of focus is reported. */
#define MODES_ON "\x1b>\x1b[?2004h\x1b[?1004h"
#define MODES_OFF "\x1b[?1004l\x1b[?2004l"

/* Clicks; drags, if the terminal can; and the form of report that has no limit on the column. */
#define MOUSE_ON "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
#define MOUSE_OFF "\x1b[?1006l\x1b[?1002l\x1b[?1000l"

/* Left to itself, xterm sends Alt-1 as "±". These have it send ESC and "1" as other terminals do,
 * and then go back to the user's own choice. */
#define XTERM_ALT_ON "\x1b[?1036s\x1b[?1036h"
#define XTERM_ALT_RESTORE "\x1b[?1036r"

#define ASK_BACKGROUND "\x1b]11;?\x1b\\"

/* Prints the glyphs, asks where the cursor has got to, and erases them. It uses the second row,
 * because an answer from the first would be the same bytes as F3 with a modifier. */
#define ASK_GLYPH_WIDTH "\x1b[2;1H" AMBIGUOUS_GLYPHS "\x1b[6n\r\x1b[K"
enum { GLYPH_WIDTH_ROW = 1, AMBIGUOUS_GLYPH_COUNT = 5 };

/* CAN ends any sequence that was cut short. Then come plain text and a visible cursor. */
#define RESET "\x18" MOUSE_OFF MODES_OFF "\x1b[m\x1b[?25h"

/* Empty if the variable is not set. */
static const char *environment_value(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

CharsetFacts charset_facts_from_environment(void) {
    locale_use_environment();
    return (CharsetFacts){.encoding = locale_encoding(),
                          .terminal = environment_value("TERM"),
                          .wide_glyphs = text_columns(AMBIGUOUS_GLYPHS) > AMBIGUOUS_GLYPH_COUNT};
}

Charset charset_choose(const CharsetFacts *facts, AsciiChoice setting) {
    bool dec = terminal_is_dec(facts->terminal);
    if (facts->encoding == LOCALE_ASCII || (dec && setting != ASCII_OFF)) {
        return CHARSET_ASCII;
    }
    /* The fonts of the Linux console lack many of the lines and signs. */
    bool unfit = facts->wide_glyphs || text_starts_with(facts->terminal, "linux");
    bool ascii_lines = setting == ASCII_AUTO ? unfit : setting == ASCII_ON;
    return ascii_lines || facts->encoding != LOCALE_UTF8 ? CHARSET_ASCII_LINES : CHARSET_UNICODE;
}

/* For what terminfo has no name for. Does nothing on a terminal that might misread it. */
static void write_sequence(const Display *display, const char *sequence) {
    if (display->ansi) {
        signals_begin_writing();
        fputs(sequence, stdout);
        fflush(stdout);
        signals_end_writing();
    }
}

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL ? value : "";
}

/* Many terminals set TERM to "xterm". Only xterm sets this. */
static bool is_xterm_itself(void) {
    return environment_value("XTERM_VERSION")[0] != '\0';
}

/* Some terminals set COLORFGBG to the numbers of the text colour and the background, as "0;15". */
static BackgroundChoice background_from_environment(void) {
    const char *last = strrchr(environment_value("COLORFGBG"), ';');
    if (last == NULL || last[1] < '0' || last[1] > '9') {
        return BACKGROUND_AUTO;
    }
    enum { WHITE = 7, DARK_GREY = 8 };
    long colour = strtol(last + 1, NULL, 10);
    return colour == WHITE || colour > DARK_GREY ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

static void set_keyboard_modes(const Display *display) {
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    /* Ctrl-S would freeze the screen, and Ctrl-V and Ctrl-O would swallow a key. */
    struct termios modes;
    if (tcgetattr(fileno(display->keyboard), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        tcsetattr(fileno(display->keyboard), TCSANOW, &modes);
    }
    def_prog_mode();
}

void display_say(const char *text) {
    SCOPED Buffer bytes = {0};
    locale_from_utf8(&bytes, text);
    signals_begin_writing();
    fputs(bytes.failed ? text : buffer_text(&bytes), stderr);
    signals_end_writing();
}

static void say_unusable(void) {
    SCOPED Buffer name = {0};
    SCOPED Buffer message = {0};
    buffer_printable(&name, environment_value("TERM"));
    buffer_print(
        &message,
        _("dfsudoku: a terminal of type \"%s\" cannot show the game. Set TERM, to xterm for "
          "example, or use 'dfsudoku solve'.\n"),
        buffer_text(&name));
    display_say(buffer_text(&message));
}

/* False if there is no terminal, or it cannot move its cursor. */
static bool start_ncurses(Display *display) {
    display->screen = display->keyboard != NULL ? newterm(NULL, stdout, display->keyboard) : NULL;
    display->entered = display->screen != NULL;
    if (display->screen == NULL || capability("cup")[0] == '\0') {
        return false;
    }
    display->ansi = text_starts_with(capability("cup"), "\x1b[");
    if (has_colors() && start_color() == OK && use_default_colors() == OK) {
        /* With direct colour, only the first eight numbers mean what they usually do. */
        display->colours = COLORS > 256 ? 8 : COLORS;
    }
    set_keyboard_modes(display);
    return true;
}

bool display_open(Display *display) {
    *display = (Display){.keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r"),
                         .background = background_from_environment()};
    signals_begin_writing();
    bool usable = start_ncurses(display);
    signals_end_writing();
    if (!usable) {
        display_close(display);
        say_unusable();
        return false;
    }
    if (display->ansi) {
        SCOPED Buffer reset = {0};
        buffer_print(&reset, RESET "%s\r\n", capability("rmcup"));
        signals_set_reset_sequence(buffer_text(&reset));
    }
    display_enter(display);
    return true;
}

void display_enter(Display *display) {
    signals_begin_writing();
    reset_prog_mode();
    refresh();
    signals_end_writing();
    write_sequence(display, is_xterm_itself() ? MODES_ON XTERM_ALT_ON : MODES_ON);
    display->entered = true;
    display->mouse_on = false;
}

void display_leave(Display *display) {
    write_sequence(display, is_xterm_itself() ? XTERM_ALT_RESTORE : "");
    write_sequence(display, display->mouse_on ? MOUSE_OFF MODES_OFF : MODES_OFF);
    signals_begin_writing();
    endwin();
    signals_end_writing();
    display->mouse_on = false;
    display->entered = false;
}

void display_close(Display *display) {
    if (display->entered) {
        /* A late answer or mouse report would otherwise land in the shell. */
        tcflush(fileno(display->keyboard), TCIFLUSH);
        display_leave(display);
    }
    if (display->screen != NULL) {
        delscreen(display->screen);
    }
    if (display->keyboard != NULL && display->keyboard != stdin) {
        fclose(display->keyboard);
    }
}

/* For a sequence that many terminals lack. Returns whether it was sent. */
static bool try_sequence(const Display *display, const char *sequence) {
    write_sequence(display, sequence);
    /* A terminal that does not know it may print some of it, so the next paint starts afresh. */
    clearok(curscr, TRUE);
    return display->ansi;
}

bool display_ask_background(const Display *display) {
    return display->colours >= 8 && try_sequence(display, ASK_BACKGROUND);
}

void display_take_background(Display *display, int brightness) {
    enum { MID_GREY = 128 };
    display->background = brightness >= MID_GREY ? BACKGROUND_LIGHT : BACKGROUND_DARK;
    display->theme.darkness = theme_darkness(brightness);
}

bool display_ask_glyph_width(const Display *display) {
    return try_sequence(display, ASK_GLYPH_WIDTH);
}

bool display_answer_is_wide(const Input *input) {
    return input->y == GLYPH_WIDTH_ROW && input->x > AMBIGUOUS_GLYPH_COUNT;
}

bool display_is_background_job(void) {
    pid_t foreground = tcgetpgrp(STDOUT_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void display_refit(int *width, int *height) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
    *width = COLS;
    *height = LINES;
}

/* Pair 0 is the terminal's own colours. It also serves once the terminal has no more pairs. */
static short pair_for(Display *display, Paint paint) {
    if (paint.text == TERMINAL_COLOUR && paint.behind == TERMINAL_COLOUR) {
        return 0;
    }
    for (int i = 0; i < display->pair_count; i++) {
        if (display->pairs[i].text == paint.text && display->pairs[i].behind == paint.behind) {
            return (short)(i + 1);
        }
    }
    assert(display->pair_count < MOST_PAIRS);
    if (init_pair((short)(display->pair_count + 1), paint.text, paint.behind) != OK) {
        return 0;
    }
    display->pairs[display->pair_count++] = paint;
    return (short)display->pair_count;
}

static attr_t attributes_of(unsigned effects) {
    return ((effects & BOLD) != 0 ? A_BOLD : 0) | ((effects & FAINT) != 0 ? A_DIM : 0) |
           ((effects & UNDERLINED) != 0 ? A_UNDERLINE : 0) |
           ((effects & REVERSED) != 0 ? A_REVERSE : 0) | ((effects & ITALIC) != 0 ? A_ITALIC : 0);
}

static void paint_glyph(Display *display, int x, int y, Glyph glyph) {
    wchar_t characters[1 + MOST_COMBINING + 1] = {(wchar_t)glyph.character};
    for (int i = 0; i < MOST_COMBINING; i++) {
        characters[1 + i] = (wchar_t)glyph.combining[i];
    }
    Paint paint = theme_paint(&display->theme, glyph);
    short pair = pair_for(display, paint);
    cchar_t cell;
    if (setcchar(&cell, characters, attributes_of(paint.effects), pair, NULL) == OK) {
        mvadd_wch(y, x, &cell);
    }
}

ThemeChoice display_theme(const Display *display, const Settings *settings) {
    return theme_for((ThemeChoice)settings->values[SETTING_THEME], display->colours,
                     environment_value("NO_COLOR")[0] != '\0');
}

static void follow_settings(Display *display, const Settings *settings) {
    bool mouse = settings->values[SETTING_MOUSE] != 0 && capability("kmous")[0] != '\0';
    if (mouse != display->mouse_on) {
        write_sequence(display, mouse ? MOUSE_ON : MOUSE_OFF);
        display->mouse_on = mouse;
    }
    ThemeChoice choice = display_theme(display, settings);
    BackgroundChoice background = (BackgroundChoice)settings->values[SETTING_BACKGROUND];
    background = background != BACKGROUND_AUTO ? background : display->background;
    if (choice != display->theme.choice || background != display->theme.background) {
        /* The pairs' numbers get new meanings, so what is on the screen is out of date. */
        display->theme.choice = choice;
        display->theme.background = background;
        display->pair_count = 0;
        clearok(curscr, TRUE);
    }
}

void display_paint(Display *display, const Canvas *canvas, const Settings *settings) {
    follow_settings(display, settings);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Glyph glyph = canvas_at(canvas, x, y);
            bool right_half = glyph.character == 0; /* of a wide character */
            if (!right_half) {
                paint_glyph(display, x, y, glyph);
            }
        }
    }
    move(canvas->caret_y, canvas->caret_x);
    signals_begin_writing();
    curs_set(canvas->caret_shown);
    refresh();
    signals_end_writing();
}

/* Every three bytes become four characters. A last group that is short is padded with "=". */
static void add_base_64(Buffer *out, const char *text) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = strlen(text);
    for (size_t start = 0; start < size; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++) {
            group = group << 8U | (i < size ? (unsigned char)text[i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            uint32_t six_bits = group >> (18 - 6 * i) & 63U;
            buffer_write(out, start + i <= size ? &alphabet[six_bits] : "=", 1);
        }
    }
}

void display_copy(const Display *display, const char *text) {
    SCOPED Buffer sequence = {0};
    buffer_add(&sequence, "\x1b]52;c;"); /* OSC 52 sets the clipboard */
    add_base_64(&sequence, text);
    buffer_add(&sequence, "\a");
    try_sequence(display, buffer_text(&sequence));
}
