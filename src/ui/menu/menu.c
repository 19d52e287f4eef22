#include "menu.h"

#include "core/language.h"
#include "ui/draw/board.h"
#include "ui/draw/widgets.h"
#include "ui/screen/opening.h"

typedef struct {
    Rect stage, list, about, message, legend;
} MenuLayout;

/* A narrow window has the text under the list, and a message in place of that text. */
static MenuLayout layout_of(Size window, const Menu *menu) {
    enum {
        LIST_WIDTH = 44,
        GAP = 3,
        LEAST_ABOUT_WIDTH = 28, /* the calendar's */
        MESSAGE_ROWS = 2,
        ABOUT_ROWS = 4,
        TALLEST = 40
    };
    Rect stage =
        centred(window, USUAL_WIDTH, larger(USUAL_HEIGHT, smaller(menu->count + 6, TALLEST)));
    Rect body = within_margins(below(first_rows(stage, stage.height - 1), 2), 1);
    MenuLayout layout = {.stage = stage, .legend = last_rows(stage, 1)};
    if (body.width >= LIST_WIDTH + GAP + LEAST_ABOUT_WIDTH) {
        layout.list = (Rect){body.x, body.y, LIST_WIDTH, body.height - MESSAGE_ROWS - 1};
        layout.about = (Rect){right_of(layout.list) + GAP, body.y, body.width - LIST_WIDTH - GAP,
                              layout.list.height};
        layout.message = below(body, layout.list.height);
    } else {
        /* Groups are of use only if they are all in view, so they outrank the text. */
        bool whole_list = menu->kind->grouped && menu->host->message.text[0] == '\0';
        int most_rows = body.height - (whole_list ? 0 : 1 + ABOUT_ROWS);
        layout.list = first_rows(body, smaller(larger(menu->count, 1), most_rows));
        layout.about = layout.message = below(body, layout.list.height + 1);
    }
    return layout;
}

void menu_open(Menu *menu, Host *host, const MenuKind *kind, int count) {
    *menu = (Menu){.host = host, .kind = kind, .count = count};
    menu->page_rows = layout_of((Size){USUAL_WIDTH, USUAL_HEIGHT}, menu).list.height;
}

static int selection_after(const Menu *menu, Request request, int count) {
    switch (request.action) {
    case DO_UP:
        return (menu->selected + count - 1) % count;
    case DO_DOWN:
        return (menu->selected + 1) % count;
    case DO_PAGE_UP:
        return larger(menu->selected - menu->page_rows, 0);
    case DO_PAGE_DOWN:
        return smaller(menu->selected + menu->page_rows, count - 1);
    case DO_START:
        return 0;
    case DO_END:
        return count - 1;
    case DO_DIGIT:
        return menu->typed > 0 ? menu->typed - 1 : menu->selected;
    case DO_ROW:
        return request.value;
    default:
        return menu->selected;
    }
}

static void act_on_row(Menu *menu, Action action, bool confirmed) {
    const MenuKind *kind = menu->kind;
    if (action == DO_ACCEPT || action == DO_ROW) {
        kind->choose(menu, menu->selected);
    } else if ((action == DO_LEFT || action == DO_RIGHT) && kind->adjust != NULL) {
        kind->adjust(menu, menu->selected, action == DO_RIGHT ? 1 : -1);
    } else if (action == DO_DELETE && kind->discard != NULL && confirmed) {
        menu->count -= kind->discard(menu, menu->selected);
        menu->selected -= menu->selected > 0 && menu->selected == menu->count;
    } else if (action == DO_DELETE && kind->discard != NULL) {
        menu->confirming = true;
        host_say(menu->host, INK_NOTICE, _("Press ⟦D⟧ again to delete this game for good."));
    }
}

void menu_act(void *state, Request request) {
    Menu *menu = state;
    int count = menu->count;
    bool confirmed = menu->confirming;
    menu->confirming = false;
    int longer = 10 * menu->typed + request.value;
    menu->typed = request.action != DO_DIGIT ? 0 : (longer <= count ? longer : request.value);
    if (request.action == DO_CANCEL) {
        host_go(menu->host, GO_BACK);
    } else if (request.action == DO_QUIT) {
        host_go(menu->host, GO_OUT);
    } else if (request.action == DO_OPEN && menu->kind->open_file != NULL) {
        menu->kind->open_file(menu, request.argument);
    } else if (request.action == DO_OPEN) {
        open_by_name(menu->host, request.argument);
    } else if (count > 0 && selection_after(menu, request, count) < count) {
        menu->selected = selection_after(menu, request, count);
        act_on_row(menu, request.action, confirmed);
    }
}

static void draw_row(const Menu *menu, Canvas *canvas, Rect line, int index, int number_width) {
    MenuRow row = {0};
    menu->kind->describe(menu, index, &row);
    bool selected = index == menu->selected;
    Style style = {INK_TEXT, selected ? GROUND_CURSOR : GROUND_NONE, click_action(DO_ROW, index)};
    Style faint = {selected ? INK_TEXT : INK_DIM, style.ground, style.click};
    canvas_fill(canvas, line, style, ' ');
    canvas_text(canvas, line.x, line.y, style, selected ? "›" : " ");
    int x = canvas_print(canvas, line.x + 1, line.y, faint, "%*d  ", number_width, index + 1);
    int right = canvas_right(canvas, line.x + line.width - 1, line.y, faint, row.detail);
    canvas_clip(canvas, x, line.y, right - 1 - x, style, row.label);
    if (selected) {
        canvas->caret_x = x;
        canvas->caret_y = line.y;
    }
}

/* The groups are a line apart if there is room. */
static void draw_groups(const Menu *menu, Canvas *canvas, Rect list) {
    enum { NAME_WIDTH = 7 };
    int groups = 0;
    for (int i = 0; i < menu->count; i++) {
        MenuRow row = {0};
        menu->kind->describe(menu, i, &row);
        groups += row.group != NULL;
    }
    bool spaced = menu->count + groups - 1 <= list.height;
    int y = list.y;
    for (int i = 0; i < menu->count; i++, y++) {
        MenuRow row = {0};
        menu->kind->describe(menu, i, &row);
        if (row.group != NULL) {
            y += spaced && i > 0;
            canvas_text(canvas, list.x, y, inked(INK_ACCENT), C_("group", row.group));
        }
        draw_row(menu, canvas, (Rect){list.x + NAME_WIDTH, y, list.width - NAME_WIDTH, 1}, i, 2);
    }
}

static void draw_list(Menu *menu, Canvas *canvas, Rect list) {
    int count = menu->count;
    menu->page_rows = list.height;
    if (menu->kind->grouped && count <= list.height) {
        draw_groups(menu, canvas, list);
        return;
    }
    if (menu->selected < menu->first_shown) {
        menu->first_shown = menu->selected;
    } else if (menu->selected >= menu->first_shown + list.height) {
        menu->first_shown = menu->selected - list.height + 1;
    }
    int number_width = 2;
    for (int rest = count / 100; rest > 0; rest /= 10) {
        number_width++;
    }
    for (int i = 0; i < list.height && menu->first_shown + i < count; i++) {
        draw_row(menu, canvas, (Rect){list.x, list.y + i, list.width, 1}, menu->first_shown + i,
                 number_width);
    }
    if (count > list.height) {
        SCOPED Buffer place = {0};
        buffer_print(&place, _("%d of %d"), menu->selected + 1, count);
        canvas_right(canvas, list.x + list.width - 1, list.y - 1, inked(INK_DIM),
                     buffer_text(&place));
    }
}

static void draw_selected(const Menu *menu, Canvas *canvas, Rect side) {
    MenuRow row = {0};
    menu->kind->describe(menu, menu->selected, &row);
    if (menu->kind->draw_about != NULL) {
        menu->kind->draw_about(menu, canvas, side);
        return;
    }
    int lines = text_line_count(row.about, side.width);
    if (menu->kind->grouped && lines > side.height) {
        return;
    }
    int text_rows = smaller(lines, 2);
    if (row.has_board && side.width >= board_width(&BOARD_COMPACT) &&
        side.height >= board_height(&BOARD_COMPACT) + text_rows) {
        Board board = board_of(&BOARD_COMPACT, side.x, side.y, &row.givens, &row.board);
        board_draw(&board, canvas);
        side.y += board_height(board.shape);
        side.height -= board_height(board.shape);
    }
    canvas_wrap(canvas, side, inked(INK_TEXT), row.about);
}

static void draw_keys(const MenuKind *kind, Canvas *canvas, Rect area) {
    bool adjusts = kind->adjust != NULL;
    const LegendEntry choices[] = {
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
    draw_legend(canvas, area, SCOPE_MENU, choices, COUNT_OF(choices));
}

Rect menu_draw(void *state, Canvas *canvas) {
    Menu *menu = state;
    MenuLayout layout = layout_of(canvas_size(canvas), menu);
    draw_title(canvas, layout.stage, _(menu->kind->title));
    if (menu->count == 0) {
        canvas_wrap(canvas, layout.list, inked(INK_TEXT), _(menu->kind->when_empty));
    } else {
        draw_list(menu, canvas, layout.list);
    }
    if (menu->count > 0 &&
        (layout.message.y != layout.about.y || menu->host->message.text[0] == '\0')) {
        draw_selected(menu, canvas, layout.about);
    }
    if (menu->host->message.text[0] != '\0') {
        canvas_wrap(canvas, layout.message, inked(menu->host->message.ink),
                    menu->host->message.text);
    }
    draw_keys(menu->kind, canvas, layout.legend);
    return layout.stage;
}
