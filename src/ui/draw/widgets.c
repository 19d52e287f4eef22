#include "widgets.h"

#include <assert.h>
#include <string.h>

#include "core/language.h"

enum { MOST_LEGEND_ENTRIES = 32 };

int draw_title(Canvas *canvas, Rect stage, const char *subject) {
    int x = canvas_text(canvas, stage.x + 1, stage.y, inked(INK_ACCENT), "dfsudoku");
    return canvas_clip(canvas, x + 2, stage.y, right_of(stage) - x - 2, inked(INK_STRONG), subject);
}

Rect draw_paragraph(Canvas *canvas, Rect area, Ink ink, const char *text) {
    return text[0] == '\0' ? area : below(area, canvas_wrap(canvas, area, inked(ink), text) + 1);
}

Style draw_list_row(Canvas *canvas, Rect line, int index, bool selected) {
    Style style = {INK_TEXT, selected ? GROUND_CURSOR : GROUND_NONE, click_action(DO_ROW, index)};
    canvas_fill(canvas, line, style, ' ');
    canvas_text(canvas, line.x, line.y, style, selected ? "›" : " ");
    return style;
}

int draw_tab(Canvas *canvas, int x, int y, int index, bool chosen, const char *name) {
    Style style = {chosen ? INK_ACCENT : INK_DIM, GROUND_NONE, click_action(DO_TAB, index)};
    return canvas_print(canvas, x, y, style, chosen ? "[%s]" : " %s ", name);
}

Name legend_key(const Command *command) {
    switch (command->keys[0]) {
    case '1':
        return (Name){"1-9"};
    case '!':
        return (Name){"Shift-1-9"};
    case LEFT_KEY:
        return (Name){"←"};
    case RIGHT_KEY:
        return (Name){"→"};
    case UP_KEY:
        return (Name){"↑"};
    case DOWN_KEY:
        return (Name){"↓"};
    default:
        return key_label(command->keys[0]);
    }
}

static int entry_width(Scope scope, const LegendEntry *entry) {
    int label = entry->label[0] != '\0' ? 1 + text_columns(entry->label) : 0;
    return text_columns(legend_key(command_for_action(scope, entry->action)).text) + label;
}

static void draw_entry(Canvas *canvas, int x, int y, Scope scope, const LegendEntry *entry) {
    const Command *command = command_for_action(scope, entry->action);
    /* A click on "1-9" would not say which digit. */
    Click click = entry->action == DO_DIGIT || entry->action == DO_NOTE
                      ? NO_CLICK
                      : click_key(command->keys[0]);
    x = canvas_text(canvas, x, y, (Style){.ink = INK_ACCENT, .click = click},
                    legend_key(command).text);
    if (entry->label[0] != '\0') {
        canvas_print(canvas, x, y, (Style){.click = click}, " %s", entry->label);
    }
}

/* Lays out the entries, and draws them unless `canvas` is NULL. Returns whether they fit. */
static bool flow_entries(Canvas *canvas, Rect area, Scope scope, const LegendEntry *shown,
                         int count) {
    int x = area.x + 1;
    int y = area.y;
    for (int i = 0; i < count; i++) {
        const LegendEntry *entry = &shown[i];
        bool shares = entry->label[0] == '\0' && i + 1 < count;
        int width = entry_width(scope, entry);
        if (x + width + (shares ? entry_width(scope, &shown[i + 1]) : 0) > right_of(area)) {
            x = area.x + 1;
            y++;
        }
        if (y >= bottom_of(area)) {
            return false;
        }
        if (canvas != NULL) {
            draw_entry(canvas, x, y, scope, entry);
        }
        x += width + (shares ? 0 : 2);
    }
    return true;
}

/* Takes out the last entry of the highest rank, with those that share its label. Returns how many
 * entries are left. */
static int drop_least_needed(LegendEntry *shown, int count) {
    int last = 0;
    for (int i = 0; i < count; i++) {
        last = shown[i].rank >= shown[last].rank ? i : last;
    }
    int first = last;
    while (first > 0 && shown[first - 1].label[0] == '\0') {
        first--;
    }
    memmove(&shown[first], &shown[last + 1], (size_t)(count - last - 1) * sizeof *shown);
    return count - (last + 1 - first);
}

void draw_legend(Canvas *canvas, Rect area, Scope scope, const LegendEntry *entries, int count) {
    LegendEntry shown[MOST_LEGEND_ENTRIES];
    int shown_count = 0;
    for (int i = 0; i < count; i++) {
        if (entries[i].applies) {
            assert(shown_count < MOST_LEGEND_ENTRIES);
            shown[shown_count++] = entries[i];
        }
    }
    while (!flow_entries(NULL, area, scope, shown, shown_count)) {
        shown_count = drop_least_needed(shown, shown_count);
    }
    flow_entries(canvas, area, scope, shown, shown_count);
}

bool scroll_by_key(Scroll *scroll, Key key) {
    int lines = (key == DOWN_KEY || key == WHEEL_DOWN_KEY) - (key == UP_KEY || key == WHEEL_UP_KEY);
    int pages = (key == PAGE_DOWN_KEY) - (key == PAGE_UP_KEY);
    /* A page key keeps one line in view, so that the reader can find their place. */
    lines += pages * larger(scroll->page_lines - 1, 1);
    scroll->first_line = larger(scroll->first_line + lines, 0);
    return lines != 0;
}

bool scroll_page(Scroll *scroll, Key key) {
    return scroll_by_key(scroll, key) && (scroll->overflows || key_is_wheel(key));
}

Rect scroll_frame(Scroll *scroll, Canvas *canvas, Rect area, int lines) {
    scroll->overflows = lines > area.height;
    scroll->page_lines = area.height - scroll->overflows;
    int hidden = larger(lines - scroll->page_lines, 0);
    scroll->first_line = smaller(scroll->first_line, hidden);
    int x = area.x;
    int y = bottom_of(area) - 1;
    if (scroll->first_line < hidden) {
        x = canvas_text(canvas, x, y, key_button(INK_ACCENT, PAGE_DOWN_KEY), _("↓ PgDn more")) + 2;
    }
    if (scroll->first_line > 0) {
        canvas_text(canvas, x, y, key_button(INK_DIM, PAGE_UP_KEY), "↑ PgUp");
    }
    return first_rows(area, scroll->page_lines);
}

/* Whether another line of text follows this one, after a single newline. */
static bool ends_in_one_newline(TextLine line, const char *rest) {
    return *line.end == '\n' && line.end > line.start && *rest != '\n' && *rest != '\0';
}

/* Draws the lines from `first_line` on that fit the area, and returns how many there are in all.
 * With `spaced`, a blank line comes before each paragraph, and after each newline within one. */
static int flow(Canvas *canvas, Rect area, const Paragraph *paragraphs, int count, int first_line,
                bool spaced) {
    int number = 0;
    for (const Paragraph *paragraph = paragraphs; paragraph < paragraphs + count; paragraph++) {
        const char *text = paragraph->text;
        bool has_gaps = spaced && !paragraph->joined;
        number += has_gaps && number > 0 && *text != '\0';
        for (TextLine line; text_next_line(&text, area.width, &line); number++) {
            int row = number - first_line;
            if (row >= 0 && row < area.height) {
                canvas_line(canvas, area.x, area.y + row, inked(paragraph->ink), line);
            }
            number += has_gaps && ends_in_one_newline(line, text);
        }
    }
    return number;
}

void draw_scrolling(Scroll *scroll, Canvas *canvas, Rect area, const Paragraph *paragraphs,
                    int count) {
    enum { LEAST_ROWS_FOR_GAPS = 8 };
    bool spaced = area.height >= LEAST_ROWS_FOR_GAPS;
    int lines = flow(canvas, first_rows(area, 0), paragraphs, count, 0, spaced);
    area = scroll_frame(scroll, canvas, area, lines);
    flow(canvas, area, paragraphs, count, scroll->first_line, spaced);
}
