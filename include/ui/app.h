/* The full-screen program without the terminal: events and the time go in, a canvas comes out. */
#ifndef DFSUDOKU_UI_APP_H
#define DFSUDOKU_UI_APP_H

#include "core/buffer.h"
#include "storage/settings.h"
#include "ui/canvas.h"
#include "ui/launch.h"

enum { WAIT_FOREVER = -1 };

typedef struct App App;

typedef enum {
    MOUSE_PRESS,          /* this and the next three are of the left button */
    MOUSE_MODIFIED_PRESS, /* with Ctrl, Alt or Shift held */
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_RIGHT_PRESS
} MouseEvent;

/* How the run ended, for the exit status. */
typedef struct {
    bool failed;     /* some game could not be saved */
    bool unsolvable; /* the run began on a puzzle with no solution, and no game was played */
} Ending;

/* Returns NULL if memory or threads ran out. Times are monotonic milliseconds. */
App *app_create(const Launch *launch, int64_t now);

/* Waits until everything is on disk. `farewell` gets the lines to print once the screen is gone. */
Ending app_destroy(App *app, Buffer *farewell);

void app_resize(App *app, int width, int height);
void app_set_charset(App *app, Charset charset);
void app_set_colours(App *app, Colours colours);

/* The clock stops while the window lacks the focus. A key or a click counts as regaining it. */
void app_focus(App *app, bool focused);

void app_key(App *app, Key key);
void app_mouse(App *app, MouseEvent event, int x, int y);

/* The text must have a NUL after it. */
void app_paste(App *app, const char *text, size_t size);

/* For terminals that do not mark pastes: whether input that came all at once is a paste. */
bool app_takes_as_paste(const App *app, const char *text, size_t size);

/* Advances the clock and the animations, and takes the results of background work. */
void app_tick(App *app, int64_t now);

/* How long until the next tick is due, in milliseconds, or WAIT_FOREVER. */
int app_wait(App *app);

/* The shorter of two waits, either of which may be WAIT_FOREVER. */
static inline int sooner_wait(int wait, int other) {
    return wait == WAIT_FOREVER || (other != WAIT_FOREVER && other < wait) ? other : wait;
}

/* For Ctrl-Z. Suspending saves the game and waits for the disk. The time between the last tick and
 * resuming is not counted as play. */
void app_suspend(App *app);
void app_resume(App *app, int64_t now);

const Canvas *app_draw(App *app);
const Settings *app_settings(const App *app);
bool app_has_quit(const App *app);

/* Text that the user has copied since the last call, or NULL. */
const char *app_take_copied(App *app);

#endif
