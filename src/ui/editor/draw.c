/* Draws the editor: the board, a panel that says how the page stands and what to do next, and the
 * legend of keys. */
#include "core/language.h"
#include "editor.h"
#include "search/solve.h"
#include "ui/draw/board.h"

static bool is_blank(const Page *page) {
    return grid_filled_count(&page->position.board) == 0;
}

/* Three buttons choose what a digit key types. Returns how many rows they took. */
static int draw_passes(const Page *page, Canvas *canvas, Rect area) {
    const struct {
        const char *name;
        bool on;
        Action action; /* the command that leads there from the present pass */
    } buttons[] = {
        {C_("pass", "Printed"), !page->noting && !page->own, page->own ? DO_SWITCH_PASS : DO_NOTES},
        {C_("pass", "Own"), !page->noting && page->own, page->own ? DO_NOTES : DO_SWITCH_PASS},
        {C_("pass", "Notes"), page->noting, DO_NOTES},
    };
    int x = area.x;
    int rows = 1;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        bool on = buttons[i].on;
        Ground tile = canvas_draws_tiles(canvas) ? GROUND_TILE : GROUND_NONE;
        Style style = {on ? INK_STRONG : INK_DIM, on ? GROUND_CURSOR : tile,
                       on ? NO_CLICK : click_action(buttons[i].action, 0)};
        if (x + text_columns(buttons[i].name) + 2 > right_of(area)) {
            x = area.x;
            rows++;
        }
        x = canvas_print(canvas, x, area.y + rows - 1, style,
                         on && canvas_draws_signs(canvas) ? "[%s]" : " %s ", buttons[i].name);
    }
    return rows;
}

static void draw_board(const Editor *editor, const BoardLayout *layout, Canvas *canvas) {
    const Page *page = &editor->page;
    Board board = board_in(layout, &page->position);
    board.clickable = true;
    board_show_conflicts(&board, &page->position.board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board.cells[cell].notes = page->position.notes[cell];
    }
    const Suspect *suspect = editor_suspect(editor);
    for (CellSet cells = suspect != NULL ? suspect->cells : page->doubts; cells_any(cells);) {
        CellLook *look = &board.cells[cells_pop(&cells)];
        look->ground = tint_of(PALETTE_ORANGE);
        look->signs = "??";
    }
    board_show_cursor(&board, canvas, page->cursor);
    board_draw(&board, canvas);
}

static void describe_cursor(const Page *page, Buffer *text) {
    int printed = grid_filled_count(&page->position.givens);
    buffer_print(text, _("%s\nPrinted: %d   Own: %d"), cell_name(page->cursor).text, printed,
                 grid_filled_count(&page->position.board) - printed);
}

/* Says what was read in the cell at the cursor, and what the keys do about it. */
static void describe_doubt(const Page *page, Buffer *text) {
    int count = cells_count(page->doubts);
    buffer_print(text,
                 P_("%d cell of the picture was not clear.",
                    "%d cells of the picture were not clear.", count),
                 count);
    buffer_add(text, "\n");
    if (!cells_has(page->doubts, page->cursor)) {
        buffer_add(text, _("⟦Enter⟧ goes to the next."));
        return;
    }
    Name cell = cell_name(page->cursor);
    int digit = page->position.board.cells[page->cursor];
    SCOPED Buffer notes = {0};
    buffer_digits(&notes, page->position.notes[page->cursor], LIST_AND);
    if (page->position.givens.cells[page->cursor] != 0) {
        buffer_print(text, _("Is %s a printed %d?"), cell.text, digit);
    } else if (digit != 0) {
        buffer_print(text, _("Is %s your own %d?"), cell.text, digit);
    } else if (notes.size > 0) {
        buffer_print(text, _("Are the notes in %s %s?"), cell.text, buffer_text(&notes));
    } else {
        buffer_print(text, _("Is %s empty?"), cell.text);
    }
}

/* Suggests what a mistyped printed digit should have been. That is done only if the player has
 * typed some digits as their own. Otherwise the suspect may really be an entry, and naming the
 * right digit would give away a part of the solution. */
static void suggest_printed_digit(const Position *page, const Suspect *suspect, Buffer *text) {
    int cell = cells_first(suspect->cells);
    Grid rest = grid_without(&page->board, suspect->cells);
    if (cells_count(suspect->cells) == 1 && suspect->solutions == 1 &&
        page->givens.cells[cell] != 0 && has_entries(page) && solve_any(&rest, &rest)) {
        buffer_sentence(text, _("Does your page have a printed %d there?"), rest.cells[cell]);
    }
}

static void describe_suspects(const PageVerdict *verdict, Buffer *text) {
    const Suspect *suspect = &verdict->suspects.sets[verdict->chosen];
    bool unique = suspect->solutions == 1;
    buffer_print(text, "%s\n", _("These digits have no solution."));
    suspects_name_one(text, &verdict->suspects, verdict->chosen, &verdict->page.board);
    if (cells_count(suspect->cells) == 1) {
        buffer_sentence(text, unique ? _("Without it there is one solution.")
                                     : _("Without it there are several solutions."));
    } else {
        buffer_sentence(text, unique ? _("Without them there is one solution.")
                                     : _("Without them there are several solutions."));
    }
    suggest_printed_digit(&verdict->page, suspect, text);
    SCOPED Buffer others = {0};
    suspects_name_rest(&others, &verdict->suspects, verdict->chosen + 1);
    if (others.size > 0) {
        buffer_print(text, "\n%s", buffer_text(&others));
    }
}

/* Adds a few sentences, and returns the ink for them. */
static Ink describe_verdict(const PageVerdict *verdict, Buffer *text) {
    if (verdict->job.active) {
        buffer_add(text, _("Checking these digits…"));
        return INK_DIM;
    }
    if (verdict->suspects.count > 0) {
        describe_suspects(verdict, text);
        return INK_NOTICE;
    }
    if (verdict->solutions == 0) {
        buffer_add(text, _("No solution, and more than three digits must be wrong. Is a row or a "
                           "cell out of place?"));
        return INK_BAD;
    }
    if (verdict->solutions > 1) {
        buffer_print(text,
                     verdict->solutions < MOST_SOLUTIONS_COUNTED
                         ? _("Several solutions: %s.")
                         : _("Several solutions: %s or more."),
                     number_with_commas(verdict->solutions).text);
        return INK_NOTICE;
    }
    buffer_add(text, has_entries(&verdict->page)
                         ? _("One solution. ⟦Enter⟧ plays on, ⟦c⟧ checks your own digits, and ⟦H⟧ "
                             "gives a hint.")
                         : _("One solution. Press ⟦Enter⟧ to play."));
    return INK_GOOD;
}

/* Whether the page has one solution and nothing more is expected. The second pass expects at least
 * one entry. */
static bool is_ready_to_play(const Editor *editor) {
    return !editor->verdict.job.active && editor->verdict.solutions == 1 &&
           (!editor->page.own || has_entries(&editor->page.position));
}

/* How to type, or "" if the verdict says what to do next or needs the room. */
static const char *instructions(const Editor *editor, bool roomy) {
    const Page *page = &editor->page;
    if (page->noting) {
        return _(
            "A digit turns that note on or off. ⟦Space⟧ moves on, and ⟦n⟧ goes back to digits.");
    }
    if (cells_any(page->doubts)) {
        return cells_has(page->doubts, page->cursor)
                   ? _("⟦Enter⟧ if so. If not, type the digit, or ⟦0⟧ for an empty cell.")
                   : "";
    }
    if (editor_suspect(editor) != NULL || is_ready_to_play(editor)) {
        return "";
    }
    if (page->own) {
        return _("Now the digits that you wrote. Type straight through again, with ⟦Space⟧ for any "
                 "other cell, or move with the arrows.");
    }
    if (!roomy && !is_blank(page)) {
        return "";
    }
    if (editor->host->session.has_game && is_blank(page)) {
        return _("Type the 81 cells straight through, with ⟦0⟧ or ⟦Space⟧ for an empty one. Or "
                 "paste the puzzle, or press ⟦G⟧ for your game's.\nPage half done? ⟦Tab⟧ switches "
                 "to your own digits, at any time.");
    }
    return _("Type the 81 cells straight through, with ⟦0⟧ or ⟦Space⟧ for an empty one. Or paste "
             "the puzzle.\nPage half done? ⟦Tab⟧ switches to your own digits, at any time.");
}

static void draw_panel(Editor *editor, const BoardLayout *layout, Canvas *canvas) {
    const Page *page = &editor->page;
    bool roomy = !panel_is_low(layout->panel);
    Rect area = below(layout->panel, roomy);
    area = below(area, draw_passes(page, canvas, area) + roomy);
    SCOPED Buffer cursor = {0};
    if (roomy) {
        describe_cursor(page, &cursor);
    }
    SCOPED Buffer notes = {0};
    if (page->position.notes[page->cursor] != 0 && !layout_shows_all_notes(layout)) {
        buffer_print(&notes, _("Notes %s."), digits_name(page->position.notes[page->cursor]).text);
    }
    SCOPED Buffer conflict = {0};
    describe_conflict(&conflict, &page->position.board, page->cursor);
    SCOPED Buffer verdict = {0};
    Ink verdict_ink = INK_NOTICE;
    if (cells_any(page->doubts)) {
        describe_doubt(page, &verdict);
    } else if (roomy || !is_blank(page)) {
        verdict_ink = describe_verdict(&editor->verdict, &verdict);
    }
    const Paragraph paragraphs[] = {
        {INK_DIM, buffer_text(&cursor), true},
        {INK_TEXT, buffer_text(&notes), false},
        host_message(editor->host),
        {INK_BAD, buffer_text(&conflict), false},
        {verdict_ink, buffer_text(&verdict), false},
        {INK_TEXT, instructions(editor, roomy), false},
    };
    draw_scrolling(&editor->scroll, canvas, area, paragraphs, COUNT_OF(paragraphs));
}

static void draw_keys(const Editor *editor, Canvas *canvas, Rect area) {
    const Page *page = &editor->page;
    bool checking = cells_any(page->doubts);
    bool mending = editor_suspect(editor) != NULL;
    bool typing = !checking && !mending;
    bool at_doubt = cells_has(page->doubts, page->cursor);
    bool several_suspects = mending && editor->verdict.suspects.count > 1;
    const char *other_pass = page->own ? _("printed") : _("your own");
    const LegendEntry entries[] = {
        {at_doubt, 1, DO_ACCEPT, C_("as it was read", "right")},
        {at_doubt && page->position.board.cells[page->cursor] != 0, 4, DO_SWITCH_CELL, other_pass},
        {checking, 3, DO_NEXT_SUSPECT, C_("doubtful cell", "next")},
        {mending, 1, DO_ACCEPT, _("erase and play")},
        {mending, 3, DO_EXPLAIN, _("why")},
        {several_suspects, 4, DO_NEXT_SUSPECT, _("next suspect")},
        {typing, 1, DO_SWITCH_PASS, other_pass},
        {typing, 3, DO_ACCEPT, _("play")},
        {!mending, 5, DO_NOTES, page->noting ? C_("not notes", "digits") : _("notes")},
        {typing, 7, DO_RUB_OUT, C_("erase", "back")},
        {true, 6, DO_UNDO, _("undo")},
        {typing, 8, DO_CHECK, _("check")},
        {typing, 9, DO_HINT, _("hint")},
        {typing, 10, DO_CLEAR, _("clear")},
        {true, 2, DO_HELP, _("help")},
        {true, 2, DO_QUIT, _("leave")},
    };
    draw_legend(canvas, area, SCOPE_EDIT, entries, COUNT_OF(entries));
}

Rect editor_draw(void *state, Canvas *canvas) {
    Editor *editor = state;
    BoardLayout layout = board_layout(canvas);
    draw_title(canvas, layout.header,
               cells_any(editor->page.doubts) ? _("Check the picture") : _("Type in a puzzle"));
    draw_board(editor, &layout, canvas);
    draw_panel(editor, &layout, canvas);
    draw_keys(editor, canvas, layout.legend);
    return layout.stage;
}
