/* The Code view: the pseudocode or the lines of a trace, with the stack beside it. */
#include "core/language.h"
#include "trace/pseudocode.h"
#include "watch.h"

enum {
    CODE_WIDTH = 28,
    ROOMY_CODE_WIDTH = 32, /* with a wider margin for the signs */
    REMARK_WIDTH = 26,
    MOST_TRACE_WIDTH = 50,
    STACK_WIDTH = 21, /* the room that the code leaves for the stack, where it can */
    WIDE_STACK_WIDTH = 28,

    /* What a stack shows of a call depends on its width. */
    GUESS_WIDTH = 6,    /* only "r1c3=2" */
    NUMBERED_WIDTH = 9, /* also its number and its sign */
    FULL_WIDTH = 18,    /* also its untried digits, or its state in words */
    CARD_WIDTH = 24,    /* line by line, also a margin */

    SPACED_CALLS = 4, /* a blank row parts the calls only if there is room for this many */
};

/* Where the code is taller than its area, the step's line is kept in the middle. */
static int first_shown(const Scene *scene, Pseudocode code, int rows) {
    int marked = 0;
    for (int i = 0; i < code.count; i++) {
        marked = pseudocode_mark(scene, code.lines[i].role) == MARK_STEP ? i : marked;
    }
    return clamped(marked - (rows - 1) / 2, 0, code.count - rows);
}

static void draw_code_line(const Scene *scene, const CodeLine *line, Canvas *canvas, Rect row) {
    static const Ink inks[] = {[MARK_NONE] = INK_TEXT,
                               [MARK_STEP] = INK_TEXT,
                               [MARK_CALL] = INK_ACCENT,
                               [MARK_RETURN] = INK_ACCENT,
                               [MARK_FAILS] = INK_BAD};
    LineMark mark = pseudocode_mark(scene, line->role);
    Style style = {inks[mark], mark == MARK_STEP ? GROUND_CURSOR : GROUND_NONE, NO_CLICK};
    /* Even in a narrow row a level takes two columns, so that a loop's body stands out. */
    int indent = row.width >= ROOMY_CODE_WIDTH ? 2 + 2 * line->indent : larger(1, 2 * line->indent);
    canvas_fill(canvas, (Rect){row.x, row.y, smaller(row.width, ROOMY_CODE_WIDTH), 1}, style, ' ');
    canvas_text(canvas, row.x, row.y, style, pseudocode_sign(mark));
    canvas_text(canvas, row.x + indent, row.y, style, _(line->text));
    if (row.width > ROOMY_CODE_WIDTH) {
        canvas_clip(canvas, row.x + ROOMY_CODE_WIDTH + 1, row.y, REMARK_WIDTH - 1, inked(INK_DIM),
                    C_("remark", line->remark));
    }
}

/* With room to spare the lines are double spaced, to be read from the back of a room. */
static void draw_code(const Scene *scene, Canvas *canvas, Rect area) {
    Pseudocode code = PSEUDOCODE[scene->strategy];
    int first = first_shown(scene, code, area.height);
    int pitch = area.height >= 2 * code.count - 1 ? 2 : 1;
    for (int i = 0; i < area.height && first + i < code.count; i++) {
        draw_code_line(scene, &code.lines[first + i], canvas,
                       first_rows(below(area, i * pitch), 1));
    }
}

static void draw_trace_line(const Scene *scene, uint64_t number, TraceText text, int number_width,
                            Canvas *canvas, Rect row) {
    SCOPED Buffer printable = {0};
    trace_line_shown(text, &printable);

    TraceLine event;
    bool current = number == scene->moment->counters.steps;
    bool illegal = number == scene->replay->illegal_line || (current && scene_is_illegal(scene));
    Ink ink = trace_parse(text.bytes, text.length, &event) ? INK_TEXT : INK_DIM;
    Style style = {illegal ? INK_BAD : ink, current ? GROUND_CURSOR : GROUND_NONE, NO_CLICK};
    Style faint = illegal || current ? style : with_ink(style, INK_DIM);
    canvas_fill(canvas, row, style, ' ');
    int x = canvas_print(canvas, row.x, row.y, faint, "%s%*s%s", current ? "›" : " ", number_width,
                         number_with_commas(number).text, illegal ? "*" : " ");
    canvas_clip(canvas, x, row.y, right_of(row) - x, style, buffer_text(&printable));
}

static void draw_trace(const Scene *scene, Canvas *canvas, Rect area) {
    uint64_t current = scene->moment->counters.steps;
    uint64_t before = (uint64_t)smaller(area.height / 2, RECENT_LINES - 1);
    uint64_t first = current > before ? current - before : 1;
    uint64_t offset = current > 0 ? scene->trace->line_starts[first % RECENT_LINES] : 0;
    int number_width = text_columns(number_with_commas(first + (uint64_t)area.height).text);
    TraceText text;
    for (int i = 0; i < area.height && trace_read_line(&scene->replay->reader, &offset, &text);
         i++) {
        draw_trace_line(scene, first + (uint64_t)i, text, number_width, canvas,
                        first_rows(below(area, i), 1));
    }
}

/* The stack: the calls of search() that have not returned, the outermost first.
 *
 *     step by step            line by line
 *
 *        Stack  untried       call 1         waits
 *      1 r1c3=2 3456789        cell=r1c3 digit=2
 *      2›r1c6=? 9             call 2
 *       ↑returned false        cell=r1c9 digit=9
 *                              returns false
 *
 * Step by step a search goes deep, so a call has one row. Its sign is that of the line of the code
 * that it ran. Line by line, a call shows its variables by the names that the code gives them. */

/* If the calls do not all fit, the outermost give way to a row that counts them, and `area` loses
 * that row. Returns the first level to draw. */
static int draw_overflow(int rows_each, int calls, Canvas *canvas, Rect *area, int indent) {
    if (calls == 0) {
        canvas_text(canvas, area->x + indent, area->y, inked(INK_DIM), _("empty"));
    }
    if (calls * rows_each <= area->height) {
        return 0;
    }
    int first = calls - (area->height - 1) / rows_each;
    canvas_print(canvas, area->x + indent, area->y, inked(INK_DIM),
                 area->width >= FULL_WIDTH ? _("%d more") : "+%d", first);
    *area = below(*area, 1);
    return first;
}

/* Plain's untried digits include those that it will reject. They are drawn faint. */
static void draw_untried(const Scene *scene, int level, StackCall call, Canvas *canvas, int x,
                         int y) {
    if (call.state == CALL_RETURNS_TRUE) {
        canvas_text(canvas, x, y, inked(INK_GOOD), "true");
    } else if (call.state == CALL_FAILS) {
        canvas_text(canvas, x, y, inked(INK_BAD), _("dead end"));
    } else if (call.untried == ALL_DIGITS && !scene->skips_rejects) {
        canvas_text(canvas, x, y, inked(INK_TEXT), _("1 to 9"));
    } else {
        while (call.untried != 0) {
            int digit = digits_pop(&call.untried);
            bool fits = stack_digit_fits(scene, level, digit);
            if (fits || !scene->skips_rejects) {
                x = canvas_print(canvas, x, y, inked(fits ? INK_STRONG : INK_DIM), "%d", digit);
            }
        }
    }
}

static const char *sign_of(StackCall call, bool is_innermost) {
    if (call.state == CALL_WAITS) {
        return " ";
    }
    if (call.state == CALL_BEGINS) {
        return "↓";
    }
    return call.state == CALL_RETURNS_TRUE && !is_innermost ? "↑" : "›";
}

static void draw_call_in_row(const Scene *scene, int level, Canvas *canvas, Rect row) {
    StackCall call = stack_call(scene, level);
    int x = row.x;
    if (row.width >= NUMBERED_WIDTH) {
        x = canvas_print(canvas, x, row.y, inked(INK_DIM), "%2d", level + 1);
        x = canvas_text(canvas, x, row.y, inked(INK_ACCENT), sign_of(call, level == scene->depth));
    }
    Ink open = call.state == CALL_FAILS ? INK_BAD : INK_NOTICE;
    if (level < scene->depth) {
        canvas_print(canvas, x, row.y, inked(INK_ENTRY), "%s=%d", cell_name(call.cell).text,
                     call.digit);
    } else if (call.cell != NO_CELL) {
        canvas_print(canvas, x, row.y, inked(open), "%s=?", cell_name(call.cell).text);
    } else {
        canvas_text(canvas, x, row.y, inked(open), call.has_cell ? _("full") : "…");
    }
    if (row.width >= FULL_WIDTH) {
        draw_untried(scene, level, call, canvas, x + GUESS_WIDTH + 1, row.y);
    }
}

static void draw_return(const Scene *scene, Canvas *canvas, Rect row) {
    const char *text =
        scene->moment->follows_solution ? _("  ↑as if false") : _("  ↑returned false");
    if (row.width < FULL_WIDTH) {
        text = row.width >= NUMBERED_WIDTH ? "  ↑false" : "↑false";
    }
    canvas_text(canvas, row.x, row.y, inked(INK_ACCENT), text);
}

static void draw_stack_by_step(const Scene *scene, Canvas *canvas, Rect area) {
    int indent = area.width >= NUMBERED_WIDTH ? 3 : 0;
    canvas_text(canvas, area.x + indent, area.y, inked(INK_STRONG), _("Stack"));
    if (area.width >= FULL_WIDTH && scene->trace == NULL) {
        canvas_text(canvas, area.x + indent + GUESS_WIDTH + 1, area.y, inked(INK_DIM),
                    scene->last.kind == STEP_SOLVED ? _("returns") : _("untried"));
    }
    area = below(area, 1);
    int height = stack_height(scene);
    int first = draw_overflow(1, height + stack_has_return(scene), canvas, &area, indent);
    for (int level = first; level < height; level++) {
        draw_call_in_row(scene, level, canvas, below(area, level - first));
    }
    if (stack_has_return(scene)) {
        draw_return(scene, canvas, below(area, height - first));
    }
}

static Ink ink_of_state(CallState state) {
    if (state == CALL_WAITS) {
        return INK_DIM;
    }
    if (state == CALL_RETURNS_FALSE) {
        return INK_BAD;
    }
    return state == CALL_RETURNS_TRUE ? INK_GOOD : INK_ACCENT;
}

static void draw_variable(const char *name, Name value, Style style, Canvas *canvas, int x, int y) {
    x = canvas_print(canvas, x, y, style, "%s=", name);
    style.ink = style.ink == INK_DIM ? INK_TEXT : INK_STRONG;
    canvas_text(canvas, x, y, style, value.text);
}

/* A card has the call's number and state, and under them its variables. A call that returns has its
 * answer in one more row. */
static void draw_call_card(const Scene *scene, int level, Canvas *canvas, Rect area) {
    StackCall call = stack_call(scene, level);
    bool waits = call.state == CALL_WAITS;
    bool returns = call.state == CALL_RETURNS_TRUE || call.state == CALL_RETURNS_FALSE;
    Style style = {waits ? INK_DIM : INK_TEXT, waits ? GROUND_NONE : GROUND_PEER, NO_CLICK};
    area.height += returns;
    canvas_fill(canvas, area, style, ' ');
    area = within_margins(area, area.width == CARD_WIDTH);
    bool wide = area.width >= FULL_WIDTH;

    Style state = with_ink(style, ink_of_state(call.state));
    canvas_print(canvas, area.x, area.y, state, _("call %d"), level + 1);
    if (returns) {
        const char *brief = call.state == CALL_RETURNS_TRUE ? "↑true" : "↑false";
        canvas_text(canvas, area.x + 1, bottom_of(area) - 1, state,
                    wide ? call_state_text(call.state) : brief);
    } else if (wide) {
        canvas_right(canvas, right_of(area), area.y, state, call_state_text(call.state));
    }

    /* Translators: these two are variables of the pseudocode. */
    const char *cell = C_("variable", "cell");
    int digit_indent = wide ? text_columns(cell) + text_columns("=r1c1 ") : 0;
    draw_variable(cell, call_cell_text(call), style, canvas, area.x + 1, area.y + 1);
    draw_variable(C_("variable", "digit"), call_digit_text(call), style, canvas,
                  area.x + 1 + digit_indent, area.y + (wide ? 1 : 2));
}

static void draw_stack_by_line(const Scene *scene, Canvas *canvas, Rect area) {
    area.width = smaller(area.width, CARD_WIDTH);
    int indent = area.width == CARD_WIDTH;
    canvas_text(canvas, area.x + indent, area.y, inked(INK_STRONG), _("Stack"));
    area = below(area, 1);
    int height = stack_height(scene);
    int rows = area.width >= FULL_WIDTH ? 2 : 3;
    int pitch = rows + ((rows + 1) * larger(height, SPACED_CALLS) <= area.height);
    area.height -= pitch == rows; /* the innermost call may need a row for its answer */
    int first = draw_overflow(pitch, height, canvas, &area, indent);
    for (int level = first; level < height; level++) {
        draw_call_card(scene, level, canvas,
                       first_rows(below(area, (level - first) * pitch), rows));
    }
}

void draw_stack(const Scene *scene, Canvas *canvas, Rect area) {
    if (scene->by_line && area.width > NUMBERED_WIDTH) {
        draw_stack_by_line(scene, canvas, area);
    } else if (!scene->by_line && area.width >= GUESS_WIDTH) {
        draw_stack_by_step(scene, canvas, area);
    }
}

static int code_width(const Scene *scene, int room) {
    if (room < ROOMY_CODE_WIDTH) {
        return CODE_WIDTH;
    }
    if (scene->trace != NULL) {
        return smaller(room, MOST_TRACE_WIDTH);
    }
    bool has_remarks = room + STACK_WIDTH >= ROOMY_CODE_WIDTH + REMARK_WIDTH + WIDE_STACK_WIDTH;
    return ROOMY_CODE_WIDTH + (has_remarks ? REMARK_WIDTH : 0);
}

void draw_code_view(const Scene *scene, Canvas *canvas, Rect area) {
    Rect code = {area.x, area.y, code_width(scene, area.width - STACK_WIDTH), area.height};
    if (scene->trace != NULL) {
        draw_trace(scene, canvas, code);
    } else {
        draw_code(scene, canvas, code);
    }
    int spare = area.width - code.width;
    int gap = spare >= WIDE_STACK_WIDTH ? 3 : 1 + (spare >= STACK_WIDTH);
    draw_stack(scene, canvas, (Rect){right_of(code) + gap, area.y, spare - gap, area.height});
}
