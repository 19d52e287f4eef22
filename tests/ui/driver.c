#include "driver.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "search/solve.h"
#include "ui/app/state.h" /* only for settle */

static int64_t now_ms;

/* As in the terminal's loop, it is a tick that finds a job done and collects it. */
void settle(App *app) {
    enum { POLL_MS = 1 };
    while (!app_has_quit(app) && (router_active_job(&app->router) != NULL || app_wait(app) == 0)) {
        poll(NULL, 0, app_wait(app) == 0 ? 0 : POLL_MS);
        pass_time(app, 0);
    }
}

App *drive(const Launch *launch) {
    use_utf8_locale();
    now_ms = 0;
    App *app = app_create(launch, now_ms);
    assert_non_null(app);
    app_set_charset(app, launch->ascii ? CHARSET_ASCII : CHARSET_UNICODE);
    settle(app);
    return app;
}

App *drive_puzzle(LaunchKind kind, const char *line) {
    Grid givens = grid_of(line);
    CollectedPuzzle puzzle = {.position = position_from_givens(&givens)};
    return drive(&(Launch){
        .kind = kind, .puzzles = {.puzzles = &puzzle, .count = 1}, .showing.start = givens});
}

App *drive_position(const Position *position) {
    CollectedPuzzle puzzle = {.position = *position};
    return drive(&(Launch){.kind = LAUNCH_PLAY, .puzzles = {.puzzles = &puzzle, .count = 1}});
}

App *drive_classic(void) {
    return drive_puzzle(LAUNCH_PLAY, CLASSIC);
}

App *drive_resumed(void) {
    return drive(&(Launch){.kind = LAUNCH_RESUME});
}

Ending drive_quit(App *app) {
    SCOPED Buffer farewell = {0};
    return app_destroy(app, &farewell);
}

void drive_end(App *app) {
    assert_false(drive_quit(app).failed);
}

void press(App *app, Key key) {
    app_key(app, key);
    settle(app);
}

void type(App *app, const char *keys) {
    while (*keys != '\0') {
        press(app, (Key)utf8_next(&keys));
    }
}

void pass_time(App *app, int milliseconds) {
    now_ms += milliseconds;
    app_tick(app, now_ms);
}

void click(App *app, int x, int y) {
    app_mouse(app, MOUSE_PRESS, x, y);
    app_mouse(app, MOUSE_RELEASE, x, y);
    settle(app);
}

Rect place_of_text(App *app, const char *text) {
    assert_shows(app, text);
    ScreenText screen = screen_text(app);
    *strstr(screen.text, text) = '\0';
    int y = 0;
    const char *line = screen.text;
    for (const char *end = strchr(line, '\n'); end != NULL; end = strchr(line, '\n')) {
        line = end + 1;
        y++;
    }
    return (Rect){text_columns(line), y, text_columns(text), 1};
}

void click_on(App *app, const char *text) {
    Rect place = place_of_text(app, text);
    click(app, place.x, place.y);
}

void click_target(App *app, Click target) {
    Rect place = place_of(app, target);
    click(app, place.x, place.y);
}

void go_to_cell(App *app, int cell) {
    Rect place = place_of(app, click_action(DO_CELL, cell));
    app_mouse(app, MOUSE_PRESS, place.x, place.y);
    settle(app);
}

void enter_solution(App *app, int first) {
    Grid givens = copied_position(app).givens;
    Grid solution;
    assert_true(solve_any(&givens, &solution));
    for (int cell = first; cell < CELL_COUNT; cell++) {
        if (givens.cells[cell] == 0) {
            go_to_cell(app, cell);
            press(app, '0' + solution.cells[cell]);
        }
    }
}

void assert_mode(App *app, const char *name) {
    Rect place = place_of_text(app, name);
    assert_int_equal(canvas_at(app_draw(app), place.x, place.y).style.ground, GROUND_CURSOR);
}

Rect place_of(App *app, Click wanted) {
    const Canvas *canvas = app_draw(app);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Click click = canvas->glyphs[i].style.click;
        if (click.action == wanted.action && click.key == wanted.key &&
            click.value == wanted.value && (wanted.digit == 0 || click.digit == wanted.digit)) {
            return (Rect){i % canvas->width, i / canvas->width, 1, 1};
        }
    }
    fail_msg("nothing on the screen takes that click");
    return (Rect){0};
}

static ShownCell cell_on(const Canvas *canvas, int cell) {
    ShownCell shown = {0};
    bool found = false;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Glyph glyph = canvas->glyphs[i];
        if (glyph.is_block || glyph.style.click.action != DO_CELL ||
            glyph.style.click.value != cell) {
            continue;
        }
        shown.ground = found ? shown.ground : glyph.style.ground;
        found = true;
        int digit =
            glyph.character >= '1' && glyph.character <= '9' ? (int)glyph.character - '0' : 0;
        if (glyph.style.click.digit != 0 && glyph.character != ' ') {
            shown.notes |= digit_bit(glyph.style.click.digit);
        } else if (digit != 0) {
            shown.digit = digit;
            shown.ink = glyph.style.ink;
        }
    }
    assert_true(found);
    return shown;
}

ShownCell shown_cell(App *app, int cell) {
    return cell_on(app_draw(app), cell);
}

int digits_shown(App *app) {
    const Canvas *canvas = app_draw(app);
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        count += cell_on(canvas, cell).digit != 0;
    }
    return count;
}

void assert_row(App *app, int row, const char *digits) {
    const Canvas *canvas = app_draw(app);
    char shown[SIDE + 1] = "";
    for (int column = 0; column < SIDE; column++) {
        shown[column] = ".123456789"[cell_on(canvas, cell_at(row, column)).digit];
    }
    assert_string_equal(shown, digits);
}

Position copied_position(App *app) {
    type(app, ":copy position\r");
    const char *text = app_take_copied(app);
    assert_non_null(text);
    Collection read;
    assert_true(collection_read_text(&read, "", text, strlen(text)));
    Position position = read.puzzles[0].position;
    collection_free(&read);
    return position;
}

ScreenText screen_text(App *app) {
    return canvas_to_text(app_draw(app));
}

ScreenText canvas_to_text(const Canvas *canvas) {
    ScreenText screen;
    char *out = screen.text;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Glyph *glyph = &canvas->glyphs[y * canvas->width + x];
            out += glyph->character != 0 ? utf8_write(glyph->character, out) : 0;
            for (int i = 0; i < MOST_COMBINING && glyph->combining[i] != 0; i++) {
                out += utf8_write(glyph->combining[i], out);
            }
        }
        *out++ = '\n';
    }
    *out = '\0';
    return screen;
}

/* Whether `text` starts at `at`, in one row or wrapped onto the next ones. A row of a panel ends in
 * two blanks or at the edge of the screen, and the next begins after a blank. */
static bool starts_wrapped(const char *at, const char *text) {
    const char *first = text;
    for (; *text != '\0' && *at == *text && !(*at == ' ' && (at[1] == ' ' || at[1] == '\n'));
         at++) {
        text++;
    }
    if (text_starts_with(at, text)) {
        return true;
    }
    const char *next = strchr(at, '\n');
    bool row_ends = *at == '\n' || (*at == ' ' && (at[1] == ' ' || at[1] == '\n'));
    bool breaks = *text == ' ' ? text[1] != ' ' : (unsigned char)*text >= 0x80;
    if (text == first || next == NULL || !row_ends || !breaks) {
        return false;
    }
    text += *text == ' ';
    for (next++; *next != '\n' && *next != '\0'; next++) {
        if (next[-1] == ' ' && starts_wrapped(next, text)) {
            return true;
        }
    }
    return false;
}

bool is_shown(App *app, const char *text) {
    ScreenText screen = screen_text(app);
    bool found = strstr(screen.text, text) != NULL;
    for (const char *at = screen.text; !found && (at = strchr(at, text[0])) != NULL; at++) {
        found = starts_wrapped(at, text);
    }
    return found;
}

static void assert_on_screen(App *app, const char *text, bool wanted) {
    if (is_shown(app, text) != wanted) {
        fputs(screen_text(app).text, stderr);
        fail_msg("\"%s\" is %s", text, wanted ? "not shown" : "shown");
    }
}

void assert_shows(App *app, const char *text) {
    assert_on_screen(app, text, true);
}

void assert_hides(App *app, const char *text) {
    assert_on_screen(app, text, false);
}
