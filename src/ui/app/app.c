/* Turns keys, clicks and pastes into requests for the screen in front, and keeps the time. */
#include "state.h"

#include <stdlib.h>
#include <string.h>

#include "core/language.h"
#include "format/writer.h"
#include "game/moves.h"
#include "search/solve.h"

enum { SAVE_POLL_MS = 100, DOUBLE_CLICK_MS = 500, SECOND_MS = 1000 };

/* The next key clears the message, so the problem is also kept for printing on leaving. */
static void report_file_problem(App *app) {
    Problem *problem = &app->host.session.problem;
    if (problem->text[0] != '\0') {
        host_say(&app->host, INK_NOTICE, "%s", problem->text);
        buffer_print(&app->problems, "%s\n", problem->text);
        problem->text[0] = '\0';
    }
}

/* Carries out what a screen has asked of the host. It must follow every call into a screen. */
static void serve_requests(App *app) {
    HostRequests *pending = &app->host.pending;
    if (router_follow(&app->router, &app->host)) {
        app->prompt.open = false;
    }
    if (pending->asking != DO_NOTHING) {
        prompt_open(&app->prompt, router_screen(&app->router)->scope, pending->asking,
                    pending->question);
        pending->asking = DO_NOTHING;
    }
    report_file_problem(app);
}

/* Starting and ending */

/* A puzzle that is launched for play opens in the editor for one of two reasons: it has no
 * solution, or it comes from a picture with doubtful cells. The picture's reading may well have a
 * solution. */
static bool is_unsolvable(const Launch *launch, ScreenId opened) {
    const Collection *puzzles = &launch->puzzles;
    return launch->kind == LAUNCH_PLAY && opened == SCREEN_EDITOR &&
           !(cells_any(puzzles->doubts) && solve_any(&puzzles->unsure.givens, NULL));
}

App *app_create(const Launch *launch, int64_t now) {
    App *app = calloc(1, sizeof *app);
    if (app == NULL) {
        return NULL;
    }
    Host *host = &app->host;
    Path state = state_folder();
    if (!router_init(&app->router) || !session_init(&host->session, &state)) {
        SCOPED Buffer unread = {0};
        router_finish(&app->router, &unread);
        free(app);
        return NULL;
    }
    host->now = now;
    app->window = (Size){USUAL_WIDTH, USUAL_HEIGHT};
    host->settings = session_settings(&host->session);
    open_launch(host, launch);
    if (host->pending.destination == GO_NOWHERE) {
        host_go(host, GO_HOME);
    }
    router_follow(&app->router, host);
    app->launched_unsolvable = is_unsolvable(launch, router_front(&app->router));
    report_file_problem(app);
    return app;
}

/* A file's name may hold control codes, which must not reach the terminal. */
static void add_printable_lines(Buffer *farewell, const char *text) {
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        SCOPED Buffer line = {0};
        buffer_write(&line, text, length);
        buffer_printable(farewell, buffer_text(&line));
        buffer_add(farewell, "\n");
        text += length + (text[length] == '\n');
    }
}

typedef struct {
    Buffer *farewell;
    bool automatic_notes;
} UnsavedLines;

/* A game that could not be saved is printed as one line, which opens as the same position. */
static void add_unsaved_line(const GameId *id, const Game *game, void *context) {
    const UnsavedLines *lines = context;
    Position position = game_view(game, lines->automatic_notes && !game_id_is_page(id));
    char line[BOARD_TEXT_SIZE];
    format_position(line, FORMAT_POSITION, &position, 1);
    buffer_print(lines->farewell, "%.*s\n", (int)strcspn(line, "\n"), line);
}

/* Returns false if a game could not be saved. */
static bool close_session(Host *host, Buffer *farewell) {
    UnsavedLines lines = {farewell, host_setting(host, SETTING_AUTO_NOTES)};
    int error = session_close(&host->session, add_unsaved_line, &lines);
    if (error != 0) {
        SCOPED Buffer advice = {0};
        buffer_print(&advice,
                     _("Games could not be saved in %s: %s. Each line above is one of them: paste "
                       "it into dfsudoku to go on."),
                     path_shown(host->session.store.root.text).text, strerror(error));
        add_printable_lines(farewell, buffer_text(&advice));
    }
    return error == 0;
}

Ending app_destroy(App *app, Buffer *farewell) {
    Ending ending = {.unsolvable = app->launched_unsolvable && !app->host.session.has_game};
    if (ending.unsolvable) {
        buffer_print(farewell, "%s\n",
                     _("dfsudoku: this puzzle cannot be played: it has no solution"));
    }
    add_printable_lines(farewell, buffer_text(&app->problems));
    router_finish(&app->router, farewell);
    ending.failed = !close_session(&app->host, farewell);
    buffer_free(&app->problems);
    buffer_free(&app->host.pending.copied);
    canvas_free(&app->canvas);
    free(app);
    return ending;
}

/* The window */

void app_resize(App *app, int width, int height) {
    app->window = (Size){width, height};
}

void app_set_charset(App *app, Charset charset) {
    app->canvas.charset = charset;
}

void app_set_colours(App *app, Colours colours) {
    app->canvas.colours = colours;
}

void app_focus(App *app, bool focused) {
    if (!focused && !app->host.unfocused && app->host.session.has_game) {
        session_save_facts(&app->host.session);
    }
    app->host.unfocused = !focused;
}

static bool too_small(const App *app) {
    return app->window.width < NARROW_WIDTH || app->window.height < NARROW_HEIGHT;
}

/* Keys */

static void act(App *app, Request request) {
    const Screen *screen = router_screen(&app->router);
    if (request.action == DO_HELP && !screen->takes_every_key) {
        host_open(&app->host, &(Route){SCREEN_KEYS_PAGE, .keys = screen->scope});
    } else if (request.action == DO_PROMPT && !screen->takes_every_key) {
        prompt_open(&app->prompt, screen->scope, DO_NOTHING, ":");
    } else {
        screen->act(router_state(&app->router), request);
    }
}

static Request request_for(Scope scope, Key key) {
    if (key >= FIRST_ALT_DIGIT_KEY && command_for_key(scope, key) == NULL) {
        key += '0' - FIRST_ALT_DIGIT_KEY; /* where Alt has no meaning, it is ignored */
    }
    /* The wheel moves through a menu's rows, and elsewhere scrolls. */
    if (key == WHEEL_UP_KEY) {
        return (Request){.action = scope == SCOPE_MENU ? DO_UP : DO_PAGE_UP, .key = key};
    }
    if (key == WHEEL_DOWN_KEY) {
        return (Request){.action = scope == SCOPE_MENU ? DO_DOWN : DO_PAGE_DOWN, .key = key};
    }
    const Command *command = command_for_key(scope, key);
    if (command == NULL) {
        return (Request){.action = DO_NOTHING, .key = key};
    }
    return (Request){.action = command->action, .key = key, .value = command_digit(command, key)};
}

static void after_input(App *app) {
    serve_requests(app);
    app->awaits_save = session_is_saving(&app->host.session);
}

void app_key(App *app, Key key) {
    if (app->router.quit) {
        return;
    }
    app->last_press = (LastPress){0};
    if (!key_is_wheel(key)) {
        app_focus(app, true); /* only the wheel reaches a window that lacks the focus */
    }
    if (too_small(app)) {
        /* Nothing may change a board that cannot be seen. */
        app->router.quit = key_without_input_method(key) == 'q';
        return;
    }
    const Screen *screen = router_screen(&app->router);
    Request request = request_for(screen->scope, key_without_input_method(key));
    if (app->prompt.open) {
        request = prompt_key(&app->prompt, &app->host, key);
    }
    if (request.action != DO_NOTHING || screen->takes_every_key) {
        if (!screen->scrolls_message || !request_pages(request)) {
            host_clear_message(&app->host);
        }
        act(app, request);
    }
    after_input(app);
}

/* The mouse */

static void act_by_mouse(App *app, Action action, Click click) {
    act(app, (Request){.action = action, .value = click.value, .digit = click.digit});
    after_input(app);
}

/* A page, such as the help, takes a click on nothing as Esc. */
static void act_on_click(App *app, Click click) {
    bool is_page = router_screen(&app->router)->takes_every_key;
    if (click.action != DO_NOTHING) {
        app->prompt.open = false;
        host_clear_message(&app->host);
        act_by_mouse(app, click.action, click);
    } else if (click.key != NO_KEY || is_page) {
        app->prompt.open = false;
        app_key(app, click.key != NO_KEY ? click.key : ESCAPE_KEY);
    }
}

/* Drags and the slots of notes mean something only on a board that the user writes on. */
static bool writes_on_board(const App *app) {
    const Screen *screen = router_screen(&app->router);
    return !app->prompt.open && !screen->takes_every_key &&
           (screen->scope == SCOPE_PLAY || screen->scope == SCOPE_DRILL);
}

/* Records the press, and returns whether it is the second of a double click. */
static bool is_double_click(App *app, int x, int y) {
    LastPress last = app->last_press;
    app->last_press = (LastPress){x, y, app->host.now + DOUBLE_CLICK_MS};
    return app->host.now < last.doubles_until && abs(x - last.x) <= 1 && abs(y - last.y) <= 1;
}

/* On a cell a double click counts as one click, since a second would write or erase. */
static void press_mouse(App *app, Click click, bool on_pressed_cell, int x, int y) {
    if (is_double_click(app, x, y) && on_pressed_cell) {
        app->pressed = click_action(DO_CELL, click.value);
    } else {
        app->pressed = click;
        act_on_click(app, click);
    }
}

/* A press acts at once. The slot of a note acts only when the button comes up on it again, since
 * until then the press may be the start of a drag. So app->pressed has a digit only while such a
 * release is awaited. */
void app_mouse(App *app, MouseEvent event, int x, int y) {
    if (app->router.quit) {
        return;
    }
    Click click = canvas_at(app_draw(app), x, y).style.click;
    Click pressed = app->pressed;
    bool on_cell = click.action == DO_CELL && writes_on_board(app);
    bool on_slot = on_cell && click.digit != 0;
    bool on_pressed_cell = on_cell && pressed.action == DO_CELL && click.value == pressed.value;
    bool on_other_cell = on_cell && pressed.action == DO_CELL && !on_pressed_cell;
    app_focus(app, true);
    if ((event == MOUSE_MODIFIED_PRESS && on_cell) || (event == MOUSE_DRAG && on_other_cell)) {
        app->pressed = click_action(DO_CELL, click.value);
        act_by_mouse(app, event == MOUSE_DRAG ? DO_DRAG : DO_ADD_CELL, click);
    } else if (event == MOUSE_PRESS || event == MOUSE_MODIFIED_PRESS) {
        press_mouse(app, click, on_pressed_cell, x, y);
    } else if (event == MOUSE_RIGHT_PRESS && on_slot) {
        act_by_mouse(app, DO_RIGHT_CLICK, click);
    } else if (event == MOUSE_RELEASE) {
        app->pressed.digit = 0;
        if (on_slot && on_pressed_cell && click.digit == pressed.digit) {
            act_by_mouse(app, DO_SLOT, click);
        }
    }
}

/* Pastes */

static bool screen_takes_paste(App *app, const char *text, const Collection *puzzles) {
    const Screen *screen = router_screen(&app->router);
    return screen->paste != NULL && screen->paste(router_state(&app->router), text, puzzles);
}

void app_paste(App *app, const char *text, size_t size) {
    Host *host = &app->host;
    if (router_screen(&app->router)->takes_every_key) {
        /* A page such as the help is in front. The paste is meant for the screen behind it. */
        host_go(host, GO_BACK);
        serve_requests(app);
    }
    host_clear_message(host);
    Collection pasted;
    bool found =
        collection_read_text(&pasted, C_("in place of a file's name", "paste"), text, size);
    if (!found && app->prompt.open) {
        prompt_paste(&app->prompt, text);
    } else if (screen_takes_paste(app, text, &pasted)) {
        app->prompt.open = false;
    } else if (found) {
        open_collection(host, &pasted);
    } else {
        host_say(host, INK_BAD, _("That paste is not a puzzle, so nothing was changed. (%s)"),
                 pasted.problem);
    }
    collection_free(&pasted);
    after_input(app);
}

bool app_takes_as_paste(const App *app, const char *text, size_t size) {
    /* On a slow link, keys too come all at once, and may look like a puzzle. They are keys if
     * arrows or tabs stand between the digits, or if they are the 81 cells that the editor is
     * waiting for and at most an Enter. */
    const Screen *screen = router_screen(&app->router);
    bool moves = memchr(text, ESCAPE_KEY, size) != NULL ||
                 (strchr(text, '\t') != NULL && strpbrk(text, "\r\n") == NULL);
    bool typing = screen->expects_typed_puzzle != NULL &&
                  screen->expects_typed_puzzle(router_state(&app->router)) &&
                  size <= CELL_COUNT + 1 && strspn(text, "0123456789. ") >= CELL_COUNT;
    if (size < CELL_COUNT || moves || typing) {
        return false;
    }
    Collection pasted;
    bool found = collection_read_text(&pasted, "paste", text, size);
    collection_free(&pasted);
    return found;
}

/* Time */

static bool clock_runs(const App *app) {
    const Screen *screen = router_screen(&app->router);
    return screen->runs_clock != NULL && screen->runs_clock(router_state(&app->router)) &&
           !too_small(app) && !app->host.unfocused;
}

void app_tick(App *app, int64_t now) {
    Host *host = &app->host;
    if (clock_runs(app)) {
        session_add_time(&host->session, now - host->now);
    }
    host->now = now;
    const Screen *screen = router_screen(&app->router);
    if (screen->tick != NULL) {
        screen->tick(router_state(&app->router));
    }
    serve_requests(app);
    app->awaits_save = app->awaits_save && session_is_saving(&host->session);
}

int app_wait(App *app) {
    const Screen *screen = router_screen(&app->router);
    int wait = app->awaits_save ? SAVE_POLL_MS : WAIT_FOREVER;
    if (router_active_job(&app->router) != NULL) {
        wait = sooner_wait(wait, FRAME_MS);
    }
    if (screen->wait != NULL) {
        wait = sooner_wait(wait, screen->wait(router_state(&app->router)));
    }
    if (clock_runs(app)) {
        /* A clock that is hidden needs a tick only when its time is to be saved. */
        int period = host_setting(&app->host, SETTING_CLOCK) ? SECOND_MS : CLOCK_SAVE_INTERVAL_MS;
        wait = sooner_wait(wait, period - (int)(app->host.session.game.facts.elapsed_ms % period));
    }
    return wait;
}

void app_suspend(App *app) {
    session_save_facts(&app->host.session);
    session_flush(&app->host.session);
}

void app_resume(App *app, int64_t now) {
    app->host.now = now;
    app->host.unfocused = false;
}

/* What the terminal takes from the app */

static void draw_too_small(Canvas *canvas) {
    enum { TEXT_WIDTH = 36 };
    Size window = canvas_size(canvas);
    SCOPED Buffer text = {0};
    buffer_print(&text, _("Too small: needs %dx%d, has %dx%d.\nEnlarge it, or ⟦q⟧ quits."),
                 NARROW_WIDTH, NARROW_HEIGHT, window.width, window.height);
    int width = smaller(window.width, TEXT_WIDTH);
    canvas_wrap(canvas, centred(window, width, text_line_count(buffer_text(&text), width)),
                inked(INK_TEXT), buffer_text(&text));
}

const Canvas *app_draw(App *app) {
    const Screen *screen = router_screen(&app->router);
    Canvas *canvas = &app->canvas;
    canvas_reset(canvas, app->window.width, app->window.height);
    if (too_small(app)) {
        draw_too_small(canvas);
        return canvas;
    }
    Rect stage = screen->draw(router_state(&app->router), canvas);
    if (app->prompt.open) {
        prompt_draw(&app->prompt, canvas, stage);
    }
    return canvas;
}

const Settings *app_settings(const App *app) {
    return &app->host.settings;
}

bool app_has_quit(const App *app) {
    return app->router.quit;
}

const char *app_take_copied(App *app) {
    HostRequests *pending = &app->host.pending;
    bool has_copied = pending->has_copied;
    pending->has_copied = false;
    return has_copied ? buffer_text(&pending->copied) : NULL;
}
