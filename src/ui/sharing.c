#include "sharing.h"

#include <errno.h>
#include <string.h>

#include "app_state.h"
#include "core/rules.h"

enum { FILE_TEXT_SIZE = 4096 };

void share_by_clipboard(App *app, const Position *position, const char *format_text) {
    Format format = FORMAT_LINE;
    if (format_text != NULL && !format_from_name(format_text, &format)) {
        app_say(app, INK_BAD, "There is no format \"%s\". Try line, grid or marks.", format_text);
        return;
    }
    size_t length = format_board(app->copied, format, &position->board, position->marks, 1);
    if (format == FORMAT_LINE) {
        app->copied[length - 1] = '\0';
    }
    app->has_copied = true;
    app_say(app, INK_TEXT, "Copied, if your terminal allows it. If not, W writes a file.");
}

/* HoDoKu's library line is the one common form that tells givens, entries and marks apart. */
static void append_library_line(char *text, const Position *position) {
    text_append(text, FILE_TEXT_SIZE, ":0000:x:");
    GridLine board = grid_to_line(&position->board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool entry = position->board.cells[cell] != position->givens.cells[cell];
        text_append(text, FILE_TEXT_SIZE, "%s%c", entry ? "+" : "", board.text[cell]);
    }
    text_append(text, FILE_TEXT_SIZE, ":");
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, candidates);
    const char *separator = "";
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet marks = position->marks[cell];
        for (DigitSet gone = marks != 0 ? digits_without(candidates[cell], marks) : 0; gone != 0;) {
            text_append(text, FILE_TEXT_SIZE, "%s%d%d%d", separator, digits_pop(&gone),
                        cell_row(cell) + 1, cell_column(cell) + 1);
            separator = " ";
        }
    }
    text_append(text, FILE_TEXT_SIZE, "::\n");
}

static void append_rows(char *text, const char *heading, const Grid *grid) {
    char rows[BOARD_TEXT_SIZE];
    format_board(rows, FORMAT_ROWS, grid, NULL, 1);
    text_append(text, FILE_TEXT_SIZE, "%s%s", heading, rows);
}

void share_by_file(App *app, const Position *position, const char *name) {
    if (name == NULL) {
        prompt_open(&app->prompt, DO_WRITE, "Write to file: ");
        return;
    }
    char text[FILE_TEXT_SIZE] = "";
    if (position_has_marks(position)) {
        append_library_line(text, position);
    } else if (grid_equal(&position->board, &position->givens)) {
        append_rows(text, "", &position->givens);
    } else {
        append_rows(text, "[Puzzle]\n", &position->givens);
        append_rows(text, "[State]\n", &position->board);
    }
    Path path = path_typed(name);
    int error = file_write(&path, text, strlen(text), true);
    if (error == 0) {
        app_say(app, INK_GOOD, "Written to %s.", name);
    } else if (error == EEXIST) {
        app_say(app, INK_BAD, "%s already exists, and was left alone. Choose another name.", name);
    } else {
        app_say(app, INK_BAD, "%s cannot be written: %s.", name, strerror(error));
    }
}
