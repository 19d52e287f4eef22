/* The panel beside or under the board, and the legend. */
#include "play.h"

#include <string.h>

#include "core/language.h"

/* What the board has no room to show of the cell at the cursor. */
static void describe_cell(const Play *play, const BoardLayout *layout, Buffer *text) {
    const CellState *cell = &play->game->cells[play->game->cursor];
    DigitSet notes = play_position(play).notes[play->game->cursor];
    /* On the board, a box mark stands for the note of the same digit too. */
    if (notes != 0 && (!layout_shows_all_notes(layout) || cell->box_marks != 0)) {
        buffer_sentence(text, _("Notes %s."), digits_name(notes).text);
    }
    if (cell->box_marks != 0) {
        buffer_sentence(text, _("Box marks %s."), digits_name(cell->box_marks).text);
    }
}

/* Names the tools that are on, where the board alone would not show that. */
static void describe_tools(const Tools *tools, Buffer *text) {
    int selected = cells_count(tools->selection);
    if (selected > 0) {
        buffer_print(text, tools->selecting ? _("Selecting: %d so far.") : _("Selected: %d."),
                     selected);
        buffer_add(text, "\n");
    }
    if (tools->coloured_note != 0) {
        buffer_print(text, _("Colours go on the note %d. ⟦Shift-%d⟧ goes back to cells."),
                     tools->coloured_note, tools->coloured_note);
        buffer_add(text, "\n");
    } else if (tools->mode == MODE_COLOUR) {
        buffer_print(text, "%s\n", _("To colour a note, pick it first: ⟦Shift⟧ and its digit."));
    }
    if (tools->digit_first) {
        buffer_print(text, "%s\n",
                     _("Digit first: choose one, then click cells or press ⟦Enter⟧."));
    }
    if (tools->shows_pairs) {
        buffer_print(text, "%s\n", _("Showing the cells with two candidates."));
    }
}

static const char *suggestion(const Play *play) {
    if (play->offers_singles) {
        return _("Only singles are left. ⟦A⟧ fills them in.");
    }
    /* With conflicts hidden, nothing else would say why the game goes on. */
    bool is_full = grid_filled_count(&play->game->position.board) == CELL_COUNT;
    return is_full && !play_shows_conflicts(play) && play->check == CHECKING_OFF
               ? _("The board is full, but not right. ⟦c⟧ checks it.")
               : "";
}

static void draw_messages(Play *play, const BoardLayout *layout, Canvas *canvas, Rect area) {
    const Game *game = play->game;
    SCOPED Buffer conflict = {0};
    SCOPED Buffer unsaved = {0};
    SCOPED Buffer cell = {0};
    SCOPED Buffer tools = {0};
    int error = session_save_error(&play->host->session);
    if (error != 0) {
        buffer_print(&unsaved, _("The game is not being saved: %s."), strerror(error));
    }
    if (play->paused) {
        buffer_add(&cell, _("The clock is stopped.\n⟦p⟧ goes on."));
    } else {
        describe_cell(play, layout, &cell);
        describe_tools(&play->tools, &tools);
    }
    if (!play->paused && play_shows_conflicts(play)) {
        describe_conflict(&conflict, &game->position.board, game->cursor);
    }
    const Paragraph paragraphs[] = {
        {INK_TEXT, buffer_text(&cell), true},
        host_message(play->host),
        {INK_BAD, buffer_text(&conflict), false},
        {INK_BAD, buffer_text(&unsaved), false},
        {INK_NOTICE, play->paused ? "" : suggestion(play), false},
        {INK_DIM, buffer_text(&tools), false},
    };
    draw_scrolling(&play->messages, canvas, area, paragraphs, COUNT_OF(paragraphs));
}

/* The tools as buttons, each with its key. Returns how many rows they take. */
static int draw_tool_list(const Play *play, Canvas *canvas, Rect area) {
    const Tools *state = &play->tools;
    const struct {
        Action action;
        const char *label;
        bool on;
    } tools[] = {
        {DO_FILL_NOTES, _("all notes"), false},
        {DO_SINGLES, _("fill singles"), false},
        {DO_FIND, _("light a digit"), state->digit_kept},
        {DO_PAIRS, _("two candidates"), state->shows_pairs},
        {DO_TRIAL, _("trial"), false},
        {DO_SELECT, _("select"), state->selecting},
        {DO_DIGIT_FIRST, _("digit first"), state->digit_first},
    };
    int pitch = 0;
    for (int i = 0; i < COUNT_OF(tools); i++) {
        pitch = larger(pitch, 4 + text_columns(tools[i].label));
    }
    int columns = area.width >= 2 * pitch ? 2 : 1;
    for (int i = 0; i < COUNT_OF(tools); i++) {
        Key key = command_for_action(SCOPE_PLAY, tools[i].action)->keys[0];
        Style style = {INK_TEXT, tools[i].on ? GROUND_CURSOR : GROUND_NONE, click_key(key)};
        int x = area.x + i % columns * pitch;
        int y = area.y + i / columns;
        x = canvas_put(canvas, x, y, key_button(INK_ACCENT, key), (uint32_t)key);
        canvas_print(canvas, x, y, style, " %s ", tools[i].label);
    }
    return (COUNT_OF(tools) + columns - 1) / columns;
}

/* Under the board the list fills the whole panel, so it gives way to a message. */
static bool lists_tools_under_board(const Play *play) {
    return play->tools.listed && !host_has_message(play->host);
}

static void draw_under_board(Play *play, const BoardLayout *layout, Canvas *canvas) {
    Rect area = layout->panel;
    if (lists_tools_under_board(play)) {
        draw_tool_list(play, canvas, area);
        return;
    }
    draw_modes_in_line(play, canvas, first_rows(area, 1));
    area = below(area, 1);
    draw_keypad_in_line(play, canvas, first_rows(area, 1));
    draw_messages(play, layout, canvas, below(area, 1));
    if (play->messages.overflows) {
        /* The text needs the keypad's row too. */
        canvas_fill(canvas, area, inked(INK_TEXT), ' ');
        draw_messages(play, layout, canvas, area);
    }
}

static void draw_beside_board(Play *play, const BoardLayout *layout, Canvas *canvas) {
    enum { ROWS_FOR_KEYPAD_AND_TOOLS = 26 };
    Rect panel = layout->panel;
    Rect area = below(panel, draw_modes(play, canvas, panel) + 1);
    if (!play->tools.listed || panel.height >= ROWS_FOR_KEYPAD_AND_TOOLS) {
        area = below(area, draw_keypad(play, canvas, panel, area.y) + 1);
    }
    if (play->tools.listed) {
        area = below(area, draw_tool_list(play, canvas, area) + 1);
    }
    draw_messages(play, layout, canvas, area);
}

bool play_draw_panel(Play *play, const BoardLayout *layout, Canvas *canvas) {
    if (play->paused) {
        draw_messages(play, layout, canvas, layout->panel);
        return false;
    }
    if (game_is_solved(play->game)) {
        result_draw(play, canvas, layout->panel);
        return false;
    }
    if (play->hinting.stage != HINTING_OFF) {
        hint_panel_draw(play, layout, canvas);
        return false;
    }
    if (layout->stacked) {
        draw_under_board(play, layout, canvas);
        return !lists_tools_under_board(play);
    }
    draw_beside_board(play, layout, canvas);
    return true;
}

/* While the game is paused or solved. */
static void draw_legend_at_rest(const Play *play, Canvas *canvas, Rect area) {
    bool paused = play->paused;
    const LegendEntry entries[] = {
        {paused, 1, DO_PAUSE, _("resume")},
        {true, 1, DO_NEW, _("new game")},
        {game_is_solved(play->game), 3, DO_REVIEW, _("review")},
        {true, 3, DO_STATISTICS, _("statistics")},
        {true, 3, DO_DAILY, _("daily")},
        {paused, 3, DO_SETTINGS, _("settings")},
        {!paused, 3, DO_RESTART, _("play again")},
        {!paused, play->game->facts.filled_in > 0 ? 2 : 3, DO_UNDO, _("undo")},
        {true, 1, DO_HELP, _("help")},
        {true, 2, DO_QUIT, _("quit")},
    };
    draw_legend(canvas, area, SCOPE_PLAY, entries, COUNT_OF(entries));
}

static const char *what_a_digit_does(const Tools *tools) {
    const char *const labels[MODE_COUNT] = {_("enter"), _("note"), _("box mark"), _("colour")};
    bool several = cells_count(tools->selection) > 1;
    if (tools->digit_first) {
        return _("choose");
    }
    return labels[several && tools->mode == MODE_DIGITS ? MODE_NOTES : tools->mode];
}

static void draw_legend_in_play(const Play *play, Canvas *canvas, Rect area) {
    const Tools *tools = &play->tools;
    InputMode mode = tools->mode;
    bool selected = cells_any(tools->selection);
    bool entering = mode == MODE_DIGITS;
    const LegendEntry entries[] = {
        {true, 4, DO_DIGIT, what_a_digit_does(tools)},
        {tools->digit_first, 4, DO_ACCEPT, _("use it")},
        {tools->digit_first, 5, DO_DIGIT_FIRST, _("cell first")},
        {game_trial_depth(play->game) > 0, 2, DO_TRIAL, _("end trial")},
        {tools->selecting, 2, DO_SELECT, _("stop")},
        {selected || !entering, 2, DO_CANCEL, selected ? _("unselect") : _("digits")},
        {entering, 7, DO_NOTES, _("notes")},
        {mode == MODE_NOTES, 6, DO_FILL_NOTES, _("all notes")},
        {true, 5, DO_ERASE, mode == MODE_COLOUR ? _("uncolour") : _("erase")},
        {true, 3, DO_UNDO, _("undo")},
        {mode <= MODE_NOTES, 2, DO_HINT, _("hint")},
        {entering, 6, DO_CHECK, _("check")},
        {entering, 8, DO_SOLVE, _("solve")},
        {entering, 8, DO_WATCH, _("watch")},
        {entering, 8, DO_NEW, _("new game")},
        {true, tools->listed ? 1 : 3, DO_TOOLS, tools->listed ? _("hide tools") : _("tools")},
        {true, 1, DO_HELP, _("help")},
        {true, 3, DO_QUIT, _("quit")},
    };
    draw_legend(canvas, area, SCOPE_PLAY, entries, COUNT_OF(entries));
}

void play_draw_legend(const Play *play, Canvas *canvas, Rect area) {
    if (!play_is_under_way(play)) {
        draw_legend_at_rest(play, canvas, area);
    } else if (play->asks_about_trial) {
        const LegendEntry entries[] = {
            {true, 1, DO_ACCEPT, _("keep")},
            {true, 3, DO_UNDO, _("go back")},
            {true, 3, DO_TRIAL, _("trial within")},
            {true, 2, DO_CANCEL, _("cancel")},
        };
        draw_legend(canvas, area, SCOPE_PLAY, entries, COUNT_OF(entries));
    } else if (play->hinting.stage != HINTING_OFF) {
        hint_panel_draw_legend(play, canvas, area);
    } else if (play->check == CHECKING_SHOWN) {
        const LegendEntry entries[] = {
            {true, 1, DO_ERASE_WRONG, _("erase the wrong")},
            {true, 3, DO_ACCEPT, _("go back")},
            {true, 2, DO_CANCEL, _("cancel")},
            {true, 1, DO_HELP, _("help")},
            {true, 2, DO_QUIT, _("quit")},
        };
        draw_legend(canvas, area, SCOPE_PLAY, entries, COUNT_OF(entries));
    } else {
        draw_legend_in_play(play, canvas, area);
    }
}
