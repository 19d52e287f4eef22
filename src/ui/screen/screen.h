/* What every screen supplies. The app keeps each screen's state for the whole run, as bytes that
 * start at zero, and only that screen knows what they mean. */
#ifndef DFSUDOKU_UI_SCREEN_SCREEN_H
#define DFSUDOKU_UI_SCREEN_SCREEN_H

#include "core/job.h"
#include "route.h"
#include "storage/session.h"
#include "ui/app.h"
#include "ui/draw/layout.h"

enum { FRAME_MS = 33 };

enum { MESSAGE_SIZE = 2 * PROBLEM_SIZE, COPIED_SIZE = 4096 };

typedef struct {
    Ink ink;
    char text[MESSAGE_SIZE];
} Message;

typedef enum {
    GO_NOWHERE,
    GO_TO_ROUTE,
    GO_BACK, /* to the screen that opened this one */
    GO_HOME, /* to the game, or to the main menu if there is none */
    GO_OUT,  /* to the game, or out of the program if there is none */
    GO_QUIT,
} Direction;

/* Screens fill this in through the functions below, and never read it. */
typedef struct {
    Direction direction;
    Route route;
    Action asking; /* the command whose argument is wanted, or DO_NOTHING */
    const char *question;
    bool has_copied;
    char copied[COPIED_SIZE];
} HostRequests;

typedef struct {
    Session session;
    Settings settings;
    int64_t now;
    bool unfocused;  /* the terminal has said that the user is in another window */
    Message message; /* for the screen in front to draw; the next key clears it */
    HostRequests pending;
} Host;

bool host_setting(const Host *host, Setting setting);
void host_say(Host *host, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* At most one of these three may be called for each event. */
void host_open(Host *host, const Route *route);
void host_show(Host *host, ScreenId screen); /* with a route that is otherwise all zeros */
void host_go(Host *host, Direction direction);

/* Opens the prompt. The answer comes to the screen as a Request for `action`. */
void host_ask(Host *host, Action action, const char *question);

/* Puts the text on the user's clipboard. */
void host_copy(Host *host, const char *text);

/* A command, however it was given: by key, by click or by name. */
typedef struct {
    Action action;
    Key key;              /* NO_KEY if it came by name */
    int value;            /* the digit typed, or the cell, row or tab clicked */
    const char *argument; /* NULL if there is none */
    int digit;            /* for a click on the slot of a note */
} Request;

/* The key that was pressed, or for a command given by name, its first key. */
static inline Key request_key(Scope scope, Request request) {
    return request.key != NO_KEY ? request.key : command_for_action(scope, request.action)->keys[0];
}

/* The cell that many rows down and columns to the right, wrapping at the edges. */
static inline int cell_towards(int cell, int rows, int columns) {
    return cell_at((cell_row(cell) + rows + SIDE) % SIDE,
                   (cell_column(cell) + columns + SIDE) % SIDE);
}

/* Where an arrow or a click takes a cursor. Any other request leaves it where it is. */
static inline int cell_requested(int cursor, Request request) {
    Action action = request.action;
    int rows = (action == DO_DOWN) - (action == DO_UP);
    int columns = (action == DO_RIGHT) - (action == DO_LEFT);
    return action == DO_CELL ? request.value : cell_towards(cursor, rows, columns);
}

typedef struct {
    size_t state_size;
    Scope scope;
    bool takes_every_key; /* help and the prompt are off, and an unbound key comes as DO_NOTHING */

    void (*open)(void *state, Host *host, const Route *route);
    void (*act)(void *state, Request request);
    Rect (*draw)(void *state, Canvas *canvas); /* returns the area that it used */

    /* The rest may be NULL. Only the screen in front gets ticks. */
    void (*tick)(void *state);
    int (*wait)(const void *state); /* as app_wait */
    /* The job whose result the next tick may collect. Ticks keep coming while it is active. */
    Job *(*job)(void *state);
    bool (*runs_clock)(const void *state);
    /* Returns false to leave the paste to the app. `puzzles` are those that the text holds. */
    bool (*paste)(void *state, const char *text, const Collection *puzzles);
    /* Whether 81 cells that arrive at once are being typed here, and so are keys. */
    bool (*expects_typed_puzzle)(const void *state);
    /* It is in front again, after a screen that it opened has gone back. */
    void (*resume)(void *state);
    /* It is no longer in front, and nothing leads back to it. */
    void (*close)(void *state);
    /* The program is ending. This is called even if the screen was never opened. */
    void (*finish)(void *state, Buffer *farewell);
} Screen;

#endif
