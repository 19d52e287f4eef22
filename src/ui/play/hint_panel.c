/* The board, the panel and the legend while a hint, the list of steps or a question is open. */
#include "play.h"

#include "core/language.h"
#include "explain/writer.h"

enum { MOST_STEP_ROWS = 5 }; /* under the open technique, in the list */

/* The steps of an answer are not made in the game. This draws what the earlier ones have done. */
static void show_earlier_steps(const Hint *hint, Board *board) {
    bool has_candidates = cells_any(hint->markup.empty);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        if (look->digit != hint->markup.board.cells[cell]) {
            *look = (CellLook){.digit = hint->markup.board.cells[cell], .ink = INK_TRIAL};
        } else if (has_candidates) {
            look->notes &= hint->markup.candidates[cell];
            look->box_marks &= hint->markup.candidates[cell];
        }
    }
}

bool hint_show_on_board(const Play *play, Board *board) {
    const Hinting *hinting = &play->hinting;
    if (hinting_is_answering(hinting)) {
        show_earlier_steps(&hinting->hint, board);
    }
    if (hinting->stage == HINTING_WHERE) {
        board_show_hint_area(board, &hinting->hint);
    } else if (hinting->stage >= HINTING_LISTING) {
        board_show_hint_reason(board, &hinting->hint, hinting->reading.node);
    }
    return hinting->stage >= HINTING_LISTING;
}

/* A small board shows only some of the candidates that a hint reasons from. This writes all the
 * candidates of the cursor's cell on the board's frame. */
static void draw_cursor_candidates(const Play *play, const Explanation *told, Canvas *canvas,
                                   Rect board) {
    int cell = play->game->cursor;
    if (told->needs_candidates && told->candidates[cell] != 0) {
        SCOPED Buffer text = {0};
        buffer_print(&text, " %s: %s ", cell_name(cell).text,
                     digits_name(told->candidates[cell]).text);
        canvas_right(canvas, right_of(board) - 1, bottom_of(board) - 1, inked(INK_TEXT),
                     buffer_text(&text));
    }
}

/* Draws "step 2 of 4" after the heading if `steps` is above 1. Returns what is left of the area. */
static Rect draw_heading(Canvas *canvas, Rect area, Ink ink, const char *heading, int step,
                         int steps) {
    int rows = canvas_wrap(canvas, first_rows(area, 2), inked(ink), heading);
    if (steps <= 1) {
        return below(area, rows);
    }
    SCOPED Buffer count = {0};
    buffer_print(&count, _("step %d of %d"), step, steps);
    bool fits = text_columns(heading) + 2 + text_columns(buffer_text(&count)) <= area.width;
    if (fits) {
        canvas_right(canvas, right_of(area), area.y, inked(INK_DIM), buffer_text(&count));
    } else {
        canvas_clip(canvas, area.x, area.y + rows, area.width, inked(INK_DIM), buffer_text(&count));
    }
    return below(area, rows + !fits);
}

/* The question names a digit only if the player did, so that it does not give the answer away. */
static void write_question(Buffer *text, const Hinting *hinting) {
    Name cell = cell_name(hinting->query.asked.cell);
    int digit = hinting->query.asked.digit;
    if (digit == 0) {
        buffer_print(text, _("What goes in %s?"), cell.text);
    } else if (hinting->answer.finding == FINDING_MAY_BE) {
        buffer_print(text, _("Can %s be %d?"), cell.text, digit);
    } else {
        buffer_print(text,
                     hinting->answer.finding == FINDING_IS ? _("Why is %s %d?")
                                                           : _("Why is %s not %d?"),
                     cell.text, digit);
    }
}

static Rect draw_headings(const Hinting *hinting, const Explanation *told, Canvas *canvas,
                          Rect area) {
    bool is_low = panel_is_low(area);
    bool at_link = hinting->stage == HINTING_WHY && hinting->reading.node != WHOLE_HINT;
    SCOPED Buffer title = {0};
    if (at_link) {
        buffer_print(&title, _("Link %d of %d"), hinting->reading.node + 1, told->node_count);
    } else {
        buffer_add(&title, hint_title(told->hint));
    }
    if (hinting_is_answering(hinting)) {
        SCOPED Buffer question = {0};
        write_question(&question, hinting);
        int first = hinting_first_step(hinting);
        area = draw_heading(canvas, area, INK_STRONG, buffer_text(&question),
                            hinting->step - first + 1, hinting_proof(hinting)->count - first);
        /* In a low panel the nudge has named the technique, and the reason needs the row. */
        if (is_low && hinting->stage == HINTING_WHY) {
            return area;
        }
        area = below(area, !is_low);
    }
    area = draw_heading(canvas, area, INK_NOTICE, buffer_text(&title), told->hint->step,
                        at_link ? 0 : told->hint->steps);
    return below(area, !is_low);
}

static void draw_step(Play *play, const BoardLayout *layout, Canvas *canvas) {
    Hinting *hinting = &play->hinting;
    SCOPED_EXPLANATION told = explain(&hinting->hint);
    if (!layout_shows_all_notes(layout)) {
        draw_cursor_candidates(play, &told, canvas, layout->board);
    }
    Rect area = draw_headings(hinting, &told, canvas, layout->panel);
    Paragraph message = host_message(play->host);
    if (hinting->stage == HINTING_WHY) {
        draw_hint_text(&hinting->reading, canvas, area, &hinting->hint, message);
        return;
    }
    /* The usual nudge may name the digit, which here would be the whole answer. */
    if (hinting_is_answering(hinting) && !hinting_has_more_steps(hinting) &&
        hinting->query.asked.digit == 0) {
        buffer_clear(&told.where);
        buffer_print(&told.where, _("This step fills %s. With which digit?"),
                     cell_name(hinting->query.asked.cell).text);
    }
    const Paragraph paragraphs[] = {message, {INK_TEXT, buffer_text(&told.where), false}};
    draw_scrolling(&hinting->reading.scroll, canvas, area, paragraphs, COUNT_OF(paragraphs));
}

static void draw_invitation(Play *play, Canvas *canvas, Rect area) {
    int cell = play->game->cursor;
    int entry = play->game->position.board.cells[cell];
    SCOPED Buffer text = {0};
    buffer_print(&text, _("Ask about %s"), cell_name(cell).text);
    int gap = !panel_is_low(area);
    area = below(draw_heading(canvas, area, INK_STRONG, buffer_text(&text), 0, 0), gap);
    buffer_clear(&text);
    if (entry != 0) {
        buffer_print(&text, _("⟦H⟧ Is this %d right, and why?"), entry);
    } else {
        buffer_add(&text, _("⟦H⟧ What goes here, and why?"));
    }
    const Paragraph paragraphs[] = {
        {INK_TEXT, buffer_text(&text), false},
        {INK_TEXT, _("Or type a digit, to ask why it cannot go here."), false}};
    draw_scrolling(&(Scroll){0}, canvas, area, paragraphs, COUNT_OF(paragraphs));
}

static void draw_thinking(const Play *play, Canvas *canvas, Rect area) {
    enum { DOT_MS = 300 };
    int x =
        canvas_clip(canvas, area.x, area.y, area.width, inked(INK_NOTICE), _("Looking for a hint"));
    int dots = smaller((int)(play->host->now / DOT_MS % 4), right_of(area) - x);
    canvas_fill(canvas, (Rect){x, area.y, dots, 1}, inked(INK_NOTICE), '.');
}

static void draw_group_row(Canvas *canvas, Rect row, const StepGroup *group, bool is_open) {
    Style style = {.ink = group->giving > 0 ? INK_TEXT : INK_DIM,
                   .click = click_action(DO_ROW, group->first)};
    canvas_fill(canvas, row, style, ' ');
    int right = canvas_right(canvas, right_of(row), row.y, style,
                             number_with_commas((uint64_t)group->count).text);
    style.ink = is_open ? INK_NOTICE : style.ink;
    canvas_clip(canvas, row.x, row.y, right - 1 - row.x, style, technique_title(group->technique));
}

static void draw_step_row(const Hinting *hinting, Canvas *canvas, Rect row, const StepGroup *group,
                          int number) {
    Hint step;
    step_list_get(&hinting->list, number, &step);
    SCOPED Buffer outcome = {0};
    hint_write_outcome(&outcome, &step);
    bool is_chosen = number == hinting->chosen;
    Style style = {is_chosen ? INK_STRONG : INK_TEXT, is_chosen ? GROUND_CURSOR : GROUND_NONE,
                   click_action(DO_ROW, number)};
    canvas_fill(canvas, row, style, ' ');
    canvas_text(canvas, row.x, row.y, style, is_chosen ? "›" : " ");
    canvas_clip(canvas, row.x + 2, row.y, row.width - 4, style, buffer_text(&outcome));
    if (number < group->first + group->giving) {
        style.ink = is_chosen ? INK_STRONG : INK_GOOD;
        canvas_right(canvas, right_of(row), row.y, style, "+");
    }
}

/* The first of `shown` items among `count`, such that item `at` is near their middle. */
static int window_start(int at, int shown, int count) {
    return clamped(at - shown / 2, 0, count - shown);
}

/* A row for each technique. The chosen step's technique is open, with a few of its steps. */
static void draw_list(const Hinting *hinting, Canvas *canvas, Rect area) {
    const StepList *list = &hinting->list;
    const StepGroup *open = step_list_group_of(list, hinting->chosen);
    if (!panel_is_low(area)) {
        area = below(draw_heading(canvas, area, INK_STRONG, _("Choose a step"), 0, 0), 1);
        int x = canvas_text(canvas, area.x, bottom_of(area) - 1, inked(INK_GOOD), "+ ");
        canvas_clip(canvas, x, bottom_of(area) - 1, area.width - 2, inked(INK_DIM),
                    _("gives a digit"));
        area = first_rows(area, area.height - 2);
    }
    int step_rows = smaller(open->count, clamped(area.height / 2, 1, MOST_STEP_ROWS));
    int group_rows = smaller(list->group_count, area.height - step_rows);
    const StepGroup *first =
        list->groups + window_start((int)(open - list->groups), group_rows, list->group_count);
    int first_step =
        open->first + window_start(hinting->chosen - open->first, step_rows, open->count);
    for (const StepGroup *group = first; group < first + group_rows; group++) {
        draw_group_row(canvas, first_rows(area, 1), group, group == open);
        area = below(area, 1);
        for (int i = 0; i < step_rows && group == open; i++) {
            draw_step_row(hinting, canvas, first_rows(area, 1), group, first_step + i);
            area = below(area, 1);
        }
    }
}

void hint_panel_draw(Play *play, const BoardLayout *layout, Canvas *canvas) {
    switch (play->hinting.stage) {
    case HINTING_OFF:
        break;
    case HINTING_ASKING:
        draw_invitation(play, canvas, layout->panel);
        break;
    case HINTING_THINKING:
        draw_thinking(play, canvas, layout->panel);
        break;
    case HINTING_LISTING:
        draw_list(&play->hinting, canvas, layout->panel);
        break;
    case HINTING_WHERE:
    case HINTING_WHY:
        draw_step(play, layout, canvas);
        break;
    }
}

/* What the hint's own key does next. */
static const char *next_stage_label(const Hinting *hinting) {
    if (hinting->stage == HINTING_ASKING) {
        return _("ask");
    }
    if (hinting->stage != HINTING_WHY) {
        return _("why");
    }
    if (hinting_has_more_steps(hinting)) {
        return C_("answer", "next");
    }
    const CellAnswer *answer = &hinting->answer;
    bool changes_nothing = hinting_is_answering(hinting) &&
                           !hint_is_mistake(&hinting_proof(hinting)->steps[0]) &&
                           (hinting->position.board.cells[answer->subject.cell] != 0 ||
                            hinting->hint.kind == HINT_BLOCKED);
    return changes_nothing ? _("done") : _("apply");
}

void hint_panel_draw_legend(const Play *play, Canvas *canvas, Rect area) {
    const Hinting *hinting = &play->hinting;
    const Hint *hint = &hinting->hint;
    bool listing = hinting->stage == HINTING_LISTING;
    bool found = hinting->stage >= HINTING_WHERE;
    bool shown = hinting->stage == HINTING_WHY;
    bool answering = hinting_is_answering(hinting);
    bool has_choice = found && !answering && !hint_is_mistake(hint);
    bool is_wrong_entry = found && hint->kind == HINT_WRONG_ENTRY;
    SCOPED_EXPLANATION told = shown ? explain(hint) : (Explanation){0};
    const LegendEntry entries[] = {
        {hinting->stage != HINTING_THINKING, 1, DO_HINT, next_stage_label(hinting)},
        {listing, 2, DO_UP, ""},
        {listing, 2, DO_DOWN, C_("list", "step")},
        {listing, 3, DO_LEFT, ""},
        {listing, 3, DO_RIGHT, _("technique")},
        {told.node_count > 0, 3, DO_NEXT_LINK, _("next link")},
        {shown && hinting->reading.node != WHOLE_HINT, 5, DO_PREVIOUS_LINK, _("previous")},
        {shown && hint->kind == HINT_SEARCH, 4, DO_WATCH, _("watch it fail")},
        {has_choice, 2, DO_NEXT_EMPTY, _("another")},
        {has_choice, 3, DO_STEPS, _("all steps")},
        {answering && hinting->answer.proof_count > 1, 2, DO_NEXT_EMPTY, _("another way")},
        {shown && hinting_has_more_steps(hinting), 4, DO_ACCEPT, _("read on")},
        {answering && hinting->step > hinting_first_step(hinting), 3, DO_UNDO,
         C_("answer", "back")},
        {found || listing, is_wrong_entry ? 1 : 3, DO_EXPLAIN,
         is_wrong_entry ? _("prove it") : _("explain")},
        {true, 1, DO_CANCEL, _("close")},
        {told.eureka.size > 0, 6, DO_NOTATION, _("notation")},
        {true, 1, DO_HELP, _("help")},
    };
    draw_legend(canvas, area, SCOPE_PLAY, entries, COUNT_OF(entries));
}
