/* The app's own state, and what its three files offer each other. No screen includes this. */
#ifndef DFSUDOKU_UI_APP_STATE_H
#define DFSUDOKU_UI_APP_STATE_H

#include "ui/screen/screen.h"

/* router.c: the stack of open screens */

typedef struct {
    void *states[SCREEN_COUNT];
    ScreenId stack[SCREEN_COUNT]; /* the last is in front; no screen is there twice */
    int depth;
    bool quit;
} Router;

/* Returns false if memory ran out. The router must be finished either way. */
bool router_init(Router *router);
void router_finish(Router *router, Buffer *farewell);

/* Goes where a screen has asked the host to go. Returns false if no screen has asked. */
bool router_follow(Router *router, Host *host);

/* These are about the screen in front. */
ScreenId router_front(const Router *router);
const Screen *router_screen(const Router *router);
void *router_state(const Router *router);
Job *router_active_job(const Router *router); /* NULL if the screen is waiting for none */

/* prompt.c: the line where a command's name or its argument is typed */

typedef struct {
    bool open;
    Scope scope;
    Action action; /* what the text is an argument for; DO_NOTHING if the text starts with a name */
    const char *label;
    char text[PATH_SIZE]; /* a file's name is the longest thing that is typed */
} Prompt;

void prompt_open(Prompt *prompt, Scope scope, Action action, const char *label);

/* Returns the command that the key completes, or DO_NOTHING. The command's argument points into the
 * prompt. If the text is no valid command, the host's message says why. */
Request prompt_key(Prompt *prompt, Host *host, Key key);

void prompt_paste(Prompt *prompt, const char *text);
void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect stage);

/* app.c */

typedef struct {
    int x, y;
    int64_t doubles_until; /* another press there before this time makes a double click */
} LastPress;

struct App {
    Host host;
    Router router;
    Prompt prompt; /* while it is open, it lies over the screen and takes the keys */
    Canvas canvas;
    Size window;
    Click pressed; /* what the mouse button last went down on, or the cell that it was dragged to */
    LastPress last_press;
    Buffer problems;          /* with files, a line for each, to print on leaving */
    bool launched_unsolvable; /* the puzzle from the command line has no solution */
    bool awaits_save;         /* a save is under way, and the screen must show if it fails */
};

#endif
