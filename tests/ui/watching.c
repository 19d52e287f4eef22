#include "watching.h"

#include <stdio.h>
#include <string.h>

App *open_lesson(int number) {
    App *app = drive(&(Launch){.kind = LAUNCH_WATCH});
    SCOPED Buffer keys = {0};
    buffer_print(&keys, "%d\r", number);
    type(app, buffer_text(&keys));
    return app;
}

void go_to_step(App *app, int step) {
    SCOPED Buffer keys = {0};
    buffer_print(&keys, "g%d\r", step);
    type(app, buffer_text(&keys));
}

int number_in(const char *screen, const char *label) {
    assert_contains(screen, label);
    int number = 0;
    for (const char *next = strstr(screen, label) + strlen(label);
         *next == ',' || (*next >= '0' && *next <= '9'); next++) {
        number = *next == ',' ? number : number * 10 + (*next - '0');
    }
    return number;
}

int number_after(App *app, const char *label) {
    return number_in(screen_text(app).text, label);
}

int step_shown(App *app) {
    return number_after(app, "  step ");
}

void assert_cell(App *app, int row, int column, int digit, Ground ground) {
    ShownCell shown = shown_cell(app, cell_at(row - 1, column - 1));
    assert_int_equal(shown.digit, digit);
    assert_int_equal(shown.ground, ground);
}

int count_in(const char *screen, const char *text) {
    int count = 0;
    for (const char *at = strstr(screen, text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

int count_on_screen(App *app, const char *text) {
    return count_in(screen_text(app).text, text);
}

void assert_says(App *app, const char *sentence) {
    ScreenText screen = screen_text(app);
    char *out = screen.text;
    for (const char *next = screen.text; *next != '\0'; next++) {
        next += text_starts_with(next, "DEAD END") ? strlen("DEAD END") : 0;
        if (*next != ' ' && *next != '\n') {
            *out++ = *next;
        } else if (out > screen.text && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    *out = '\0';
    if (strstr(screen.text, sentence) == NULL) {
        assert_shows(app, sentence);
    }
}

FILE *file_of(const char *text) {
    FILE *file = tmpfile();
    assert_non_null(file);
    fputs(text, file);
    return file;
}

App *replay(FILE *trace) {
    fflush(trace);
    Showing showing = {.start = grid_of(CLASSIC), .trace = trace_file_open(fileno(trace))};
    return drive(&(Launch){.kind = LAUNCH_WATCH, .puzzles.count = 1, .showing = showing});
}
