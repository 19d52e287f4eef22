/* The help: the keys of the screen behind it. For the game, a first page comes before those, with
 * the rule and the ten keys that a game needs. */
#include "core/buffer.h"
#include "core/language.h"
#include "ui/screen/screen.h"

enum { KEYS_WIDTH = 14, COLUMN_WIDTH = 39, MOST_COLUMNS = 3, TALLEST = 36, WAY_BACK_WIDTH = 11 };

typedef struct {
    Host *host;
    const CommandTable *table;
    bool on_first_page;
    Scroll scroll;
} KeysPage;

/* Commands that follow each other in a table, and that the help shows as one row. */
static const struct {
    Action first, last;
    int count;
    const char *help;
} SHARED_ROWS[] = {
    {DO_LEFT, DO_RIGHT, 4, N_("Move; also h j k l")},
    {DO_NEXT_EMPTY, DO_PREVIOUS_EMPTY, 2, N_("Empty cell: next, back")},
    {DO_NEXT_BOX, DO_PREVIOUS_BOX, 2, N_("Box: next, back")},
    {DO_UNDO, DO_REDO, 2, N_("Undo, redo")},
    {DO_NEXT_LINK, DO_PREVIOUS_LINK, 2, N_("Step through a chain")},
    {DO_PAGE_DOWN, DO_PAGE_UP, 2, N_("Scroll the text")},
};

/* Returns how many commands from `index` on share a row, and gives the row's text. */
static int commands_in_row(const CommandTable *table, int index, const char **help) {
    const Command *first = &table->commands[index];
    *help = _(first->help);
    for (int i = 0; i < COUNT_OF(SHARED_ROWS); i++) {
        int count = SHARED_ROWS[i].count;
        if (first->action == SHARED_ROWS[i].first && index + count <= table->count &&
            first[count - 1].action == SHARED_ROWS[i].last) {
            *help = _(SHARED_ROWS[i].help);
            return count;
        }
    }
    return 1;
}

/* A shared row lists the first key of each command. A row of one command lists as many of its keys
 * as fit. */
static void list_keys(Buffer *keys, const Command *first, int count) {
    if (count == 1) {
        KeyList all = command_keys(first);
        const char *text = all.text;
        TextLine line;
        text_next_line(&text, KEYS_WIDTH - 1, &line);
        buffer_write(keys, line.start, (size_t)(line.end - line.start));
        return;
    }
    for (int i = 0; i < count; i++) {
        buffer_print(keys, "%s%s", i > 0 ? " " : "", legend_key(&first[i]).text);
    }
}

/* Rows count from the top of the area. Those that are scrolled out of view lie outside it. */
static bool in_view(Rect area, int row) {
    return row >= 0 && row < area.height;
}

/* Draws the command at `index` and any that share its row, and moves `index` past them. Returns the
 * row after their text. */
static int draw_commands(Canvas *canvas, Rect area, int row, const CommandTable *table,
                         int *index) {
    const char *help = NULL;
    int count = commands_in_row(table, *index, &help);
    SCOPED Buffer keys = {0};
    list_keys(&keys, &table->commands[*index], count);
    *index += count;
    if (in_view(area, row)) {
        canvas_text(canvas, area.x, area.y + row, inked(INK_ACCENT), buffer_text(&keys));
    }
    for (TextLine line; text_next_line(&help, COLUMN_WIDTH - KEYS_WIDTH, &line); row++) {
        if (in_view(area, row)) {
            canvas_line(canvas, area.x + KEYS_WIDTH, area.y + row, inked(INK_TEXT), line);
        }
    }
    return row;
}

/* Draws the section that starts at the command `index`, and moves `index` to the next section. A
 * section is a blank row at `top`, a heading, and its commands. Returns how many rows it takes. */
static int draw_section(Canvas *canvas, Rect area, int top, const CommandTable *table, int *index) {
    /* A heading is not left alone on the last row. */
    if (in_view(area, top + 1) && in_view(area, top + 2)) {
        canvas_text(canvas, area.x, area.y + top + 1, inked(INK_STRONG),
                    _(table->commands[*index].heading));
    }
    int row = top + 2;
    do {
        row = draw_commands(canvas, area, row, table, index);
    } while (*index < table->count && table->commands[*index].heading == NULL);
    return row - top;
}

/* Each section goes under the column that is shortest so far. Returns the height of the tallest. */
static int draw_sections(const KeysPage *page, Canvas *canvas, Rect area, int columns) {
    int heights[MOST_COLUMNS] = {0};
    int tallest = 0;
    for (int index = 0; index < page->table->count;) {
        int column = 0;
        for (int other = 1; other < columns; other++) {
            column = heights[other] < heights[column] ? other : column;
        }
        Rect place = {area.x + column * COLUMN_WIDTH, area.y, COLUMN_WIDTH, area.height};
        heights[column] += draw_section(canvas, place, heights[column] - page->scroll.first_line,
                                        page->table, &index);
        tallest = larger(tallest, heights[column]);
    }
    return tallest;
}

static void open_page(void *state, Host *host, const Route *route) {
    *(KeysPage *)state = (KeysPage){.host = host,
                                    .table = &COMMAND_TABLES[route->keys],
                                    .on_first_page = route->keys == SCOPE_PLAY};
}

static bool turns_forward(Key key) {
    return key == '?' || key == PAGE_DOWN_KEY || key == DOWN_KEY || key == WHEEL_DOWN_KEY ||
           key == TAB_KEY || key == RIGHT_KEY;
}

static bool turns_back(Key key) {
    return key == PAGE_UP_KEY || key == UP_KEY || key == WHEEL_UP_KEY || key == BACK_TAB_KEY ||
           key == LEFT_KEY;
}

/* A key that neither turns a page nor scrolls closes the help. */
static void act(void *state, Request request) {
    KeysPage *page = state;
    Key key = request.key;
    bool has_first_page = page->table == &COMMAND_TABLES[SCOPE_PLAY];
    if (page->on_first_page && turns_forward(key)) {
        page->on_first_page = false;
    } else if (has_first_page && turns_back(key) && page->scroll.first_line == 0) {
        page->on_first_page = true;
    } else if (!scroll_page(&page->scroll, key)) {
        host_go(page->host, GO_BACK);
    }
}

static Rect draw_first_page(Canvas *canvas) {
    enum { PAGE_WIDTH = 56, PAGE_HEIGHT = 20, FIRST_KEYS_WIDTH = 9 };
    const char *const rows[][2] = {
        {"← ↓ ↑ →", _("Move")},
        {"1-9", _("Enter a digit")},
        {"x", _("Erase")},
        {"n", _("Notes, or Shift and a digit")},
        {"u", _("Undo")},
        {"H", _("Hint: where, why, apply")},
        {"c", _("Check for mistakes")},
        {"S", _("Solve the puzzle")},
        {"w", _("Watch the search")},
        {"N", _("New game")},
    };
    Rect stage = centred(canvas_size(canvas), PAGE_WIDTH, PAGE_HEIGHT);
    draw_title(canvas, stage, _("How to play"));
    Rect area = draw_paragraph(canvas, within_margins(below(stage, 2), 1), INK_TEXT,
                               _("Fill the grid so that every row, every column and every 3x3 box "
                                 "holds each digit from 1 to 9 once."));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        canvas_text(canvas, area.x, area.y + i, inked(INK_ACCENT), rows[i][0]);
        canvas_text(canvas, area.x + FIRST_KEYS_WIDTH, area.y + i, inked(INK_TEXT), rows[i][1]);
    }
    area = below(first_rows(area, area.height - 1), COUNT_OF(rows) + 1);
    const char *kept = _("Every move is saved, so you can quit at any time.");
    if (text_line_count(kept, area.width) < area.height) {
        canvas_wrap(canvas, area, inked(INK_DIM), kept);
    }
    const LegendEntry legend[] = {{true, 1, DO_PAGE_DOWN, _("all keys")},
                                  {true, 2, DO_CANCEL, _("back")}};
    draw_legend(canvas, last_rows(stage, 1), SCOPE_PLAY, legend, COUNT_OF(legend));
    return stage;
}

static Rect draw(void *state, Canvas *canvas) {
    KeysPage *page = state;
    if (page->on_first_page) {
        return draw_first_page(canvas);
    }
    int columns = clamped((canvas->width - 1) / COLUMN_WIDTH, 1, MOST_COLUMNS);
    Rect stage = centred(canvas_size(canvas), columns * COLUMN_WIDTH + 2, TALLEST);
    Rect body = {stage.x + 1, stage.y + 1, stage.width - 1, stage.height - 1};
    /* Drawing into no rows only measures. One line more keeps the last row free for the legend. */
    int lines = draw_sections(page, canvas, first_rows(body, 0), columns);
    draw_sections(page, canvas, scroll_frame(&page->scroll, canvas, body, lines + 1), columns);
    SCOPED Buffer title = {0};
    buffer_print(&title, _("Help: %s"), _(page->table->title));
    draw_title(canvas, stage, buffer_text(&title));
    const LegendEntry back = {true, 1, DO_CANCEL, _("back")};
    Rect corner = {right_of(stage) - WAY_BACK_WIDTH, bottom_of(stage) - 1, WAY_BACK_WIDTH, 1};
    draw_legend(canvas, corner, SCOPE_PLAY, &back, 1);
    return stage;
}

const Screen KEYS_PAGE_SCREEN = {
    .state_size = sizeof(KeysPage),
    .takes_every_key = true,
    .open = open_page,
    .act = act,
    .draw = draw,
};
