#include "display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

#include "signals.h"

/* Numeric keypad, and marks around a paste. */
#define MODES_ON "\x1b>\x1b[?2004h"
#define MODES_OFF "\x1b[?2004l"
#define MOUSE_ON "\x1b[?1000h\x1b[?1006h"
#define MOUSE_OFF "\x1b[?1006l\x1b[?1000l"
#define ASK_BACKGROUND "\x1b]11;?\x1b\\"

static void send(const char *sequence) {
    fputs(sequence, stdout);
    fflush(stdout);
}

static const char *capability(const char *name) {
    const char *value = tigetstr(name);
    return value != NULL ? value : "";
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool use_unicode(void) {
    if (setlocale(LC_CTYPE, "") == NULL) {
        /* The locale is not installed, as is common over ssh, but its name tells the encoding. */
        const char *name = variable("LC_ALL");
        name = name[0] != '\0' ? name : variable("LC_CTYPE");
        name = name[0] != '\0' ? name : variable("LANG");
        if (strstr(name, "UTF-8") != NULL || strstr(name, "utf8") != NULL) {
            setlocale(LC_CTYPE, "C.UTF-8");
        }
    }
    /* A VT has no Unicode, and the console's fonts lack much of what the screens use. */
    const char *terminal = variable("TERM");
    bool limited = (strncmp(terminal, "vt", 2) == 0 && terminal[2] != 'e') ||
                   strncmp(terminal, "linux", 5) == 0;
    return !limited && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* Some terminals set COLORFGBG to "0;15" or the like. */
static BackgroundChoice background_from_environment(void) {
    const char *last = strrchr(variable("COLORFGBG"), ';');
    if (last == NULL || last[1] < '0' || last[1] > '9') {
        return BACKGROUND_AUTO;
    }
    long colour = strtol(last + 1, NULL, 10);
    return colour == 7 || colour > 8 ? BACKGROUND_LIGHT : BACKGROUND_DARK;
}

static void guard_against_crash(const Display *display) {
    char farewell[256] = "";
    if (display->modern) {
        text_append(farewell, sizeof farewell, "%s\x1b[m\x1b[?25h%s\r\n", MOUSE_OFF MODES_OFF,
                    capability("rmcup"));
    }
    reset_shell_mode();
    signals_guard_terminal(STDOUT_FILENO, farewell);
    reset_prog_mode();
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

bool display_open(Display *display) {
    *display = (Display){.unicode = use_unicode(), .background = background_from_environment()};
    display->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    display->screen = display->keyboard != NULL ? newterm(NULL, stdout, display->keyboard) : NULL;
    display->entered = display->screen != NULL;
    if (display->screen == NULL || capability("cup")[0] == '\0') {
        display_close(display);
        char name[TITLE_SIZE];
        text_copy_printable(name, sizeof name, variable("TERM"));
        fprintf(stderr,
                "dfsudoku: a terminal of type \"%s\" cannot show the game. Set TERM, to xterm for "
                "example, or use 'dfsudoku solve'.\n",
                name);
        return false;
    }
    display->modern = strncmp(capability("cup"), "\x1b[", 2) == 0;
    if (has_colors() && start_color() == OK && use_default_colors() == OK) {
        /* With direct colour, only the first eight numbers mean what they usually do. */
        display->colours = COLORS > 256 ? 8 : COLORS;
    }
    set_keyboard_modes(display);
    guard_against_crash(display);
    display_enter(display);
    if (display->modern && display->colours >= 256) {
        send(ASK_BACKGROUND);
    }
    return true;
}

void display_enter(Display *display) {
    reset_prog_mode();
    send(display->modern ? MODES_ON : "");
    refresh();
    display->entered = true;
    display->mouse_on = false;
}

void display_leave(Display *display) {
    send(display->mouse_on ? MOUSE_OFF : "");
    send(display->modern ? MODES_OFF : "");
    display->mouse_on = false;
    display->entered = false;
    endwin();
}

bool display_in_background(void) {
    pid_t foreground = tcgetpgrp(STDOUT_FILENO);
    return foreground > 0 && foreground != getpgrp();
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

void display_refit(int *width, int *height) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    clearok(curscr, TRUE);
    *width = COLS;
    *height = LINES;
}

static short pair_for(Display *display, Paint paint) {
    if (paint.text == TERMINAL_COLOUR && paint.behind == TERMINAL_COLOUR) {
        return 0;
    }
    int index = 0;
    while (index < display->pair_count && (display->pairs[index].text != paint.text ||
                                           display->pairs[index].behind != paint.behind)) {
        index++;
    }
    if (index == display->pair_count) {
        if (init_pair((short)(index + 1), paint.text, paint.behind) != OK) {
            return 0;
        }
        display->pairs[display->pair_count++] = paint;
    }
    return (short)(index + 1);
}

static attr_t attributes_of(unsigned effects) {
    return ((effects & BOLD) != 0 ? A_BOLD : 0) | ((effects & FAINT) != 0 ? A_DIM : 0) |
           ((effects & UNDERLINED) != 0 ? A_UNDERLINE : 0) |
           ((effects & REVERSED) != 0 ? A_REVERSE : 0);
}

static void adopt_look(Display *display, Look look) {
    look.theme = theme_for(look.theme, display->colours, variable("NO_COLOR")[0] != '\0');
    look.background = look.background != BACKGROUND_AUTO ? look.background : display->background;
    if (look.theme != display->look.theme || look.background != display->look.background) {
        display->pair_count = 0;
        clearok(curscr, TRUE);
    }
    display->look = look;
    bool mouse = look.mouse && display->modern && capability("kmous")[0] != '\0';
    if (mouse != display->mouse_on) {
        send(mouse ? MOUSE_ON : MOUSE_OFF);
        display->mouse_on = mouse;
    }
}

void display_paint(Display *display, const Canvas *canvas, Look look) {
    adopt_look(display, look);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Glyph glyph = canvas_at(canvas, x, y);
            Paint paint = theme_paint_glyph(display->look.theme, display->look.background, glyph);
            cchar_t cell;
            if (glyph.character != 0 &&
                setcchar(&cell, (wchar_t[]){(wchar_t)glyph.character, 0},
                         attributes_of(paint.effects), pair_for(display, paint), NULL) == OK) {
                mvadd_wch(y, x, &cell);
            }
        }
    }
    move(canvas->caret_y, canvas->caret_x);
    curs_set(canvas->caret_shown);
    refresh();
}

/* OSC 52 carries the text in base 64. */
void display_copy(const Display *display, const char *text) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (!display->modern) {
        return;
    }
    fputs("\x1b]52;c;", stdout);
    size_t size = strlen(text);
    for (size_t start = 0; start < size; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++) {
            group = group << 8U | (i < size ? (unsigned char)text[i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            putchar(start + i <= size ? alphabet[group >> (18 - 6 * i) & 63U] : '=');
        }
    }
    send("\a");
    /* A terminal that does not know the sequence prints it. */
    clearok(curscr, TRUE);
}
