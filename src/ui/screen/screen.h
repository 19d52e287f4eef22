/* What a screen is, and what it may use.
 *
 * A screen is a table of functions, a Screen. The app hands it each command as a Request, and has
 * it draw itself on a canvas. Besides its own state, a screen has only the Host: the game, the
 * settings, the time, and a few requests to the app, such as to open another screen. */
#ifndef DFSUDOKU_UI_SCREEN_SCREEN_H
#define DFSUDOKU_UI_SCREEN_SCREEN_H

#include "catalog/catalog.h"
#include "core/job.h"
#include "route.h"
#include "storage/session.h"
#include "ui/app.h"
#include "ui/draw/widgets.h"

enum { FRAME_MS = 33, MESSAGE_SIZE = 2 * PROBLEM_SIZE };

/* The host */

typedef struct {
    Ink ink;
    char text[MESSAGE_SIZE];
} Message;

typedef enum {
    GO_NOWHERE,
    GO_TO_ROUTE,
    GO_BACK, /* to the screen that opened this one */
    GO_HOME, /* to the game, or to the main menu if there is no game */
    GO_OUT,  /* to the game, or out of the program if there is no game */
    GO_QUIT,
} Destination;

/* Screens fill this in through the functions below, and never read it. The app carries the requests
 * out after the screen has returned. */
typedef struct {
    Destination destination;
    Route route;
    Action asking; /* the command whose argument is wanted, or DO_NOTHING */
    const char *question;
    bool has_copied;
    Buffer copied;
} HostRequests;

typedef struct {
    Session session;
    Settings settings;
    int64_t now;
    bool unfocused;  /* the terminal has said that the user is in another window */
    Message message; /* for the screen in front to draw; the next command clears it */
    HostRequests pending;
} Host;

/* For a setting that is on or off. */
bool host_setting(const Host *host, Setting setting);

/* Changes a setting, and saves it. */
void host_set(Host *host, Setting setting, int value);

/* Replaces the message. */
void host_say(Host *host, Ink ink, const char *format, ...) PRINTF_LIKE(3);

static inline bool host_has_message(const Host *host) {
    return host->message.text[0] != '\0';
}

static inline Paragraph host_message(const Host *host) {
    return (Paragraph){host->message.ink, host->message.text, false};
}

static inline void host_clear_message(Host *host) {
    host->message.text[0] = '\0';
}

/* These four change the screen. At most one may do so for each event. */
void host_open(Host *host, const Route *route);
void host_show(Host *host, ScreenId screen); /* with a route that is otherwise all zeros */
void host_go(Host *host, Destination destination);
bool host_leave(Host *host, Action action); /* back for Esc and out for q; else returns false */

/* Opens the prompt. The answer comes to the screen as a Request for `action`. */
void host_ask(Host *host, Action action, const char *question);

/* Puts the text on the user's clipboard. */
void host_copy(Host *host, const char *text);

/* Requests */

/* A command, however it was given: by key, by click or by name. */
typedef struct {
    Action action;
    Key key;              /* NO_KEY if the command came by name, or is one of the mouse's own */
    int value;            /* the digit typed, or the cell, row or tab clicked */
    const char *argument; /* NULL if there is none */
    int digit;            /* for a click on the slot of a note */
} Request;

static inline bool request_pages(Request request) {
    return request.action == DO_PAGE_UP || request.action == DO_PAGE_DOWN;
}

/* For such a request. It scrolls by a page, or by a line if the wheel gave it. */
void scroll_by_request(Scroll *scroll, Request request);

/* The cell that many rows down and columns to the right, wrapping at the edges. */
int cell_towards(int cell, int rows, int columns);

/* Where an arrow or a click takes a cursor. Any other request leaves it where it is. */
int cell_requested(int cursor, Request request);

/* The same for a list of `count` rows: Up, Down, the page keys, Home, End and a click. The
 * selection stops at the ends of the list. */
int row_requested(int selected, int count, int page_rows, Request request);

/* opening.c: the ways to a game or a drill. Each asks for the screen that comes next, or says why
 * there is none. */

/* Opens what the command line asked for. */
void open_launch(Host *host, const Launch *launch);

/* Starts a game of the puzzle, or resumes one that is unfinished. A puzzle with no solution opens
 * in the editor. A new game takes from `facts` the title, the rating and where the puzzle came
 * from. */
void open_puzzle(Host *host, const Position *position, const GameFacts *facts, PlayIntent intent);

/* The same, for a puzzle that the player has brought. */
void open_imported(Host *host, const Position *position, const char *title, PlayIntent intent);

void open_saved_game(Host *host, const GameId *id);
void open_built_in(Host *host, const CatalogEntry *entry);

/* `name` is a file, a built-in puzzle, or a puzzle as text. If it is NULL, the player is asked. */
void open_by_name(Host *host, const char *name);

/* Opens the one puzzle, or a menu of them if there are several. */
void open_collection(Host *host, const Collection *collection);

/* These generate a puzzle. */
void open_new_puzzle(Host *host, Level level);
void open_daily_puzzle(Host *host, Level level, Day day);
void open_practice_puzzle(Host *host, Technique technique, uint64_t seed);

/* With TECHNIQUE_COUNT, this opens the course. */
void open_drill(Host *host, Technique technique);

/* sharing.c: getting a position out of the program */

/* For DO_COPY, DO_WRITE and DO_PRINT. The last two ask for a file's name if the request has none,
 * and never replace a file. Only a printed page has the title. */
void share_position(Host *host, Request request, const Position *position, const char *title);

/* The screen */

/* The app keeps each screen's state for the whole run, as `state_size` bytes that start at zero. */
typedef struct {
    size_t state_size;
    Scope scope;
    /* For a page that almost any key closes, such as the help. `?` and `:` then come to the screen
     * as other keys do, and so does a key with no command, as DO_NOTHING. */
    bool takes_every_key;
    /* The message is part of a text that scrolls, so the page keys and the wheel leave it. */
    bool scrolls_message;

    void (*open)(void *state, Host *host, const Route *route);
    void (*act)(void *state, Request request);
    /* The canvas is at least NARROW_WIDTH by NARROW_HEIGHT. Returns the area that was used. */
    Rect (*draw)(void *state, Canvas *canvas);

    /* The rest may be NULL. Only the screen in front gets ticks. */
    void (*tick)(void *state);
    int (*wait)(const void *state); /* as app_wait */
    /* The job whose result a tick will collect. Ticks keep coming while the job is active. */
    Job *(*job)(void *state);
    /* Whether the time that passes now counts as playing time. */
    bool (*runs_clock)(const void *state);
    /* Returns false to leave the paste to the app. `puzzles` are those that the text holds. */
    bool (*paste)(void *state, const char *text, const Collection *puzzles);
    /* Whether 81 cells that arrive at once are being typed here, and so are keys and no paste. */
    bool (*expects_typed_puzzle)(const void *state);
    /* The screen is in front again, after one that it opened has gone back. */
    void (*resume)(void *state);
    /* The screen has left the stack. */
    void (*close)(void *state);
    /* The program is ending. This is called even if the screen was never opened. Whole lines that
     * are added to `farewell` are printed once the screens are gone. */
    void (*finish)(void *state, Buffer *farewell);
} Screen;

#endif
