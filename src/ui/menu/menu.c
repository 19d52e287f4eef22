/* What all menus share: the layout, the keys and the drawing. */
#include "menu.h"

#include <stdio.h>

#include "core/language.h"
#include "ui/draw/board.h"

typedef struct {
    Rect stage, list, about, message, legend;
} MenuLayout;

/* The text about the selected row stands beside the list. In a narrow window it stands under the
 * list, and a message takes its place. */
static MenuLayout layout_of(Size window, const Menu *menu) {
    enum {
        LIST_WIDTH = 44,
        GAP = 3,
        LEAST_ABOUT_WIDTH = 28, /* the calendar's */
        MESSAGE_ROWS = 2,
        ABOUT_ROWS = 4,
        ROWS_AROUND = 6, /* for the title, the message, the legend and the gaps */
        TALLEST = 40
    };
    Rect stage =
        centred(window, USUAL_WIDTH, clamped(menu->count + ROWS_AROUND, USUAL_HEIGHT, TALLEST));
    Rect body = within_margins(below(first_rows(stage, stage.height - 1), 2), 1);
    MenuLayout layout = {.stage = stage, .legend = last_rows(stage, 1)};
    if (body.width >= LIST_WIDTH + GAP + LEAST_ABOUT_WIDTH) {
        layout.list = (Rect){body.x, body.y, LIST_WIDTH, body.height - MESSAGE_ROWS - 1};
        layout.about = (Rect){right_of(layout.list) + GAP, body.y, body.width - LIST_WIDTH - GAP,
                              layout.list.height};
        layout.message = below(body, layout.list.height);
    } else {
        /* Groups need the whole list in view, so a list with groups takes the text's rows. */
        bool whole_list = menu->kind->groups != NULL && !host_has_message(menu->host);
        int most_rows = body.height - (whole_list ? 0 : 1 + ABOUT_ROWS);
        layout.list = first_rows(body, clamped(menu->count, 1, most_rows));
        layout.about = layout.message = below(body, layout.list.height + 1);
    }
    return layout;
}

void menu_open(Menu *menu, Host *host, const MenuKind *kind, int count) {
    *menu = (Menu){.host = host, .kind = kind, .count = count};
    menu->page_rows = layout_of((Size){USUAL_WIDTH, USUAL_HEIGHT}, menu).list.height;
}

/* Unlike other lists, a menu goes round at its ends, and takes the number of a row. */
static int selection_after(const Menu *menu, Request request) {
    if (request.action == DO_UP || request.action == DO_DOWN) {
        return wrapped(menu->selected + (request.action == DO_DOWN ? 1 : -1), menu->count);
    }
    if (menu->typed > 0 && menu->typed <= menu->count) {
        return menu->typed - 1;
    }
    return row_requested(menu->selected, menu->count, menu->page_rows, request);
}

static void act_on_row(Menu *menu, Action action, bool confirmed) {
    const MenuKind *kind = menu->kind;
    if (action == DO_ACCEPT || action == DO_ROW) {
        kind->choose(menu, menu->selected);
    } else if ((action == DO_LEFT || action == DO_RIGHT) && kind->adjust != NULL) {
        kind->adjust(menu, menu->selected, action == DO_RIGHT ? 1 : -1);
    } else if (action == DO_DELETE && kind->discard != NULL && confirmed) {
        menu->count -= kind->discard(menu, menu->selected);
        menu->selected = clamped(menu->selected, 0, menu->count - 1);
    } else if (action == DO_DELETE && kind->discard != NULL) {
        menu->confirming = true;
        host_say(menu->host, INK_NOTICE, _("Press ⟦D⟧ again to delete this game for good."));
    }
}

/* A digit adds to the row number typed so far, or starts a new number if there is no such row. */
static int number_after(const Menu *menu, int digit) {
    int longer = 10 * menu->typed + digit;
    return longer <= menu->count ? longer : digit;
}

void menu_act(void *state, Request request) {
    Menu *menu = state;
    bool confirmed = menu->confirming;
    menu->confirming = false;
    menu->typed = request.action == DO_DIGIT ? number_after(menu, request.value) : 0;
    if (request.action == DO_OPEN && menu->kind->open_file != NULL) {
        menu->kind->open_file(menu->host, request.argument);
    } else if (request.action == DO_OPEN) {
        open_by_name(menu->host, request.argument);
    } else if (!host_leave(menu->host, request.action) && menu->count > 0) {
        menu->selected = selection_after(menu, request);
        act_on_row(menu, request.action, confirmed);
    }
}

static void row_free(MenuRow *row) {
    buffer_free(&row->label);
    buffer_free(&row->detail);
    buffer_free(&row->about);
}

#define SCOPED_ROW __attribute__((cleanup(row_free))) MenuRow

static void draw_row(const Menu *menu, Canvas *canvas, Rect line, int index, int number_width) {
    SCOPED_ROW row = {0};
    menu->kind->describe(menu, index, &row);
    bool selected = index == menu->selected;
    Style style = draw_list_row(canvas, line, index, selected);
    Style faint = with_ink(style, selected ? INK_TEXT : INK_DIM);
    int x = canvas_print(canvas, line.x + 1, line.y, faint, "%*d  ", number_width, index + 1);
    int right = canvas_right(canvas, right_of(line) - 1, line.y, faint, buffer_text(&row.detail));
    canvas_clip(canvas, x, line.y, right - 1 - x, style, buffer_text(&row.label));
    if (selected) {
        canvas->caret_x = x;
        canvas->caret_y = line.y;
    }
}

/* The groups are a line apart if there is room. */
static void draw_groups(const Menu *menu, Canvas *canvas, Rect list) {
    enum { NAME_WIDTH = 7 };
    const char *const *groups = menu->kind->groups;
    int gaps = 0;
    for (int i = 1; i < menu->count; i++) {
        gaps += groups[i] != NULL;
    }
    bool spaced = menu->count + gaps <= list.height;
    int y = list.y;
    for (int i = 0; i < menu->count; i++, y++) {
        if (groups[i] != NULL) {
            y += spaced && i > 0;
            canvas_text(canvas, list.x, y, inked(INK_ACCENT), C_("group", groups[i]));
        }
        draw_row(menu, canvas, (Rect){list.x + NAME_WIDTH, y, list.width - NAME_WIDTH, 1}, i, 2);
    }
}

static void draw_list(Menu *menu, Canvas *canvas, Rect list) {
    int count = menu->count;
    menu->page_rows = list.height;
    if (menu->kind->groups != NULL && count <= list.height) {
        draw_groups(menu, canvas, list);
        return;
    }
    menu->first_shown =
        clamped(menu->first_shown, menu->selected - list.height + 1, menu->selected);
    int number_width = larger(snprintf(NULL, 0, "%d", count), 2);
    for (int i = 0; i < list.height && menu->first_shown + i < count; i++) {
        draw_row(menu, canvas, (Rect){list.x, list.y + i, list.width, 1}, menu->first_shown + i,
                 number_width);
    }
    if (count > list.height) {
        SCOPED Buffer place = {0};
        buffer_print(&place, _("%d of %d"), menu->selected + 1, count);
        canvas_right(canvas, right_of(list) - 1, list.y - 1, inked(INK_DIM), buffer_text(&place));
    }
}

/* The selected row's board if it fits, and its text. */
static void draw_about(const Menu *menu, Canvas *canvas, Rect area) {
    enum { LEAST_ROWS_OF_TEXT = 2 };
    SCOPED_ROW row = {0};
    menu->kind->describe(menu, menu->selected, &row);
    int lines = text_line_count(buffer_text(&row.about), area.width);
    if (menu->kind->groups != NULL && lines > area.height) {
        return; /* the groups have taken the room */
    }
    int board_rows = board_height(&BOARD_COMPACT);
    if (row.has_board && area.width >= board_width(&BOARD_COMPACT) &&
        area.height >= board_rows + smaller(lines, LEAST_ROWS_OF_TEXT)) {
        Board board = board_of(&BOARD_COMPACT, area.x, area.y, &row.givens, &row.board);
        board_draw(&board, canvas);
        area = below(area, board_rows);
    }
    canvas_wrap(canvas, area, inked(INK_TEXT), buffer_text(&row.about));
}

static void draw_keys(const MenuKind *kind, Canvas *canvas, Rect area) {
    bool adjusts = kind->adjust != NULL;
    const LegendEntry entries[] = {
        {true, 6, DO_UP, ""},
        {true, 6, DO_DOWN, _("move")},
        {adjusts, 2, DO_LEFT, ""},
        {adjusts, 2, DO_RIGHT, adjusts ? _(kind->adjust_label) : ""},
        {!adjusts || kind->draw_about != NULL, 1, DO_ACCEPT, _("choose")},
        {kind->discard != NULL, 3, DO_DELETE, _("delete")},
        {true, 1, DO_CANCEL, _("back")},
        {true, 4, DO_HELP, _("help")},
        {true, 5, DO_QUIT, _("leave")},
    };
    draw_legend(canvas, area, SCOPE_MENU, entries, COUNT_OF(entries));
}

Rect menu_draw(void *state, Canvas *canvas) {
    Menu *menu = state;
    const MenuKind *kind = menu->kind;
    const Message *message = &menu->host->message;
    MenuLayout layout = layout_of(canvas_size(canvas), menu);
    draw_title(canvas, layout.stage, _(kind->title));
    if (menu->count == 0) {
        canvas_wrap(canvas, layout.list, inked(INK_TEXT), _(kind->when_empty));
    } else {
        draw_list(menu, canvas, layout.list);
    }
    bool message_covers_about = host_has_message(menu->host) && layout.message.y == layout.about.y;
    if (menu->count > 0 && !message_covers_about) {
        (kind->draw_about != NULL ? kind->draw_about : draw_about)(menu, canvas, layout.about);
    }
    canvas_wrap(canvas, layout.message, inked(message->ink), message->text);
    draw_keys(kind, canvas, layout.legend);
    return layout.stage;
}
