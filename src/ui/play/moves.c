/* The commands that change the board, and what is said about them. */
#include "play.h"

#include "core/language.h"
#include "game/moves.h"
#include "hint/check.h"

/* Undoing one of these moves says so. Undoing any other takes the cursor to its cell. */
static const char *const UNDONE[MOVE_KIND_COUNT] = {
    [MOVE_LOAD] = N_("Undid the position that came with the puzzle."),
    [MOVE_FILL] = N_("Undid filling in the notes."),
    [MOVE_HINT] = N_("Undid the hint."),
    [MOVE_SOLVE] = N_("Undid the solve."),
    [MOVE_RESTART] = N_("Undid the restart."),
    [MOVE_SINGLES] = N_("Undid filling in the singles."),
};

/* As play_after_move, but a hint stays on the screen. */
static void save_and_refresh(Play *play) {
    const Position *position = &play->game->position;
    session_save_move(&play->host->session);
    play->check = CHECKING_OFF;
    play->rewound_moves = 0;
    play->offers_singles = game_singles(play->game).only_work_left;
    if (cells_any(play->wrong)) {
        /* Cells that a check has marked stay marked until they are mended. */
        play->wrong =
            cells_and(play->wrong, check_board(&position->givens, &position->board).wrong);
    }
    if (game_is_solved(play->game)) {
        result_begin(play);
    }
}

void play_after_move(Play *play) {
    hinting_close(&play->hinting);
    save_and_refresh(play);
}

void play_take_solution(Play *play, const Grid *solution) {
    if (game_solve(play->game, solution)) {
        play_after_move(play);
    }
}

static CellSet chosen_cells(const Play *play) {
    return cells_any(play->tools.selection) ? play->tools.selection : cells_of(play->game->cursor);
}

/* If the one chosen cell is a given, this says so and returns true. */
static bool refuses_given(Play *play, CellSet cells) {
    int cell = cells_first(cells);
    bool refused = cells_count(cells) == 1 && game_is_given(play->game, cell);
    if (refused) {
        host_say(play->host, INK_TEXT, _("%s is a given, so it is locked."), cell_name(cell).text);
    }
    return refused;
}

/* The same, if the cell holds any digit. */
static bool refuses_note(Play *play, CellSet cells) {
    int cell = cells_first(cells);
    bool refused = cells_count(cells) == 1 && play->game->cells[cell].digit != 0;
    if (refused && !refuses_given(play, cells)) {
        host_say(play->host, INK_TEXT,
                 _("%s holds a digit. Erase it with ⟦x⟧ to make notes there."),
                 cell_name(cell).text);
    }
    return refused;
}

/* A note that the open hint removes is ticked off, and the hint stays until its last removal. */
static void write_note(Play *play, CellSet cells, int digit) {
    Hinting *hinting = &play->hinting;
    CellSet removals = hinting_removals(hinting, cells, digit);
    bool automatic = play_has_automatic_notes(play);
    /* A hint's second stage shows all the candidates. Before that stage the player sees only their
     * own notes, so a key for a note that they lack means to add it. */
    bool removes = hinting->stage == HINTING_WHY ||
                   digits_has(play_position(play).notes[cells_first(cells)], digit);
    if (cells_any(removals) && removes) {
        game_rule_out(play->game, removals, digit);
        if (!hinting_tick_off(hinting, removals, digit)) {
            hinting_close(hinting);
            host_say(play->host, INK_GOOD, _("That was the hint's last removal."));
        }
        save_and_refresh(play);
    } else if (game_toggle_notes(play->game, cells, digit, automatic)) {
        play_after_move(play);
    } else if (automatic) {
        host_say(play->host, INK_TEXT,
                 _("%d does not fit there, and your notes are kept up to date."), digit);
    }
}

static bool paint(Play *play, CellSet cells, int colour) {
    int note = play->tools.coloured_note;
    if (note == 0) {
        return game_paint_cells(play->game, cells, colour);
    }
    bool changed = game_paint_notes(play->game, cells, note, colour);
    if (!changed) {
        host_say(play->host, INK_TEXT, _("There is no candidate %d there to colour."), note);
    }
    return changed;
}

/* Returns false if the cell held that digit already. */
static bool enter_digit(Play *play, int cell, int digit) {
    bool changed =
        game_enter(play->game, cell, digit, host_setting(play->host, SETTING_CLEAR_NOTES));
    if (changed) {
        /* The new digit has not been checked, whatever a check said of the old one. */
        play->wrong = cells_without(play->wrong, cells_of(cell));
    }
    return changed;
}

/* Writes the digit in the chosen cells: as a digit, a note, a box mark or a colour. */
static void write_digit(Play *play, InputMode mode, int digit) {
    CellSet cells = chosen_cells(play);
    if (mode == MODE_COLOUR) {
        play->tools.colour = digit;
    } else {
        tools_follow_digit(&play->tools, digit);
    }
    if (game_is_solved(play->game)) {
        return;
    }
    bool changed = false;
    if (mode == MODE_COLOUR) {
        changed = paint(play, cells, digit);
    } else if (mode == MODE_DIGITS && cells_count(cells) == 1) {
        changed = !refuses_given(play, cells) && enter_digit(play, cells_first(cells), digit);
    } else if (mode == MODE_BOX_MARKS) {
        changed = !refuses_note(play, cells) && game_toggle_box_marks(play->game, cells, digit);
    } else if (!refuses_note(play, cells)) {
        /* One digit cannot go into several cells, so in a selection a digit is a note too. */
        write_note(play, cells, digit);
    }
    if (changed) {
        play_after_move(play);
    }
}

static void erase(Play *play) {
    Game *game = play->game;
    CellSet cells = chosen_cells(play);
    InputMode mode = play->tools.mode;
    if (game_is_solved(game)) {
        return;
    }
    bool changed = false;
    if (mode == MODE_COLOUR) {
        changed = game_clear_colours(game, cells);
    } else {
        /* In their own mode, box marks are erased first. A second press erases the rest. */
        changed = (mode == MODE_BOX_MARKS && game_clear_box_marks(game, cells)) ||
                  game_erase(game, cells);
    }
    if (changed) {
        play_after_move(play);
    } else if (mode != MODE_COLOUR) {
        refuses_given(play, cells);
    }
}

static void fill_notes(Play *play) {
    bool had_notes = position_has_notes(&play->game->position);
    if (game_is_solved(play->game) || !game_fill_notes(play->game)) {
        return;
    }
    play_after_move(play);
    if (had_notes) {
        host_say(play->host, INK_TEXT, _("The cells that had notes were left as they were."));
    }
}

static void fill_singles(Play *play) {
    Game *game = play->game;
    Singles singles = game_singles(game);
    if (singles.count == 0) {
        host_say(play->host, INK_TEXT,
                 game_is_solved(game)
                     ? _("The puzzle is solved.")
                     : _("There is no single that is safe to fill in. ⟦H⟧ gives a hint."));
        return;
    }
    game->facts.helped |= !singles.only_work_left;
    game_enter_all(game, MOVE_SINGLES, &singles.board,
                   host_setting(play->host, SETTING_CLEAR_NOTES));
    play_after_move(play);
    if (!singles.only_work_left) {
        host_say(play->host, INK_TEXT,
                 P_("Filled in %d single. That counts as help. ⟦u⟧ undoes it.",
                    "Filled in %d singles. That counts as help. ⟦u⟧ undoes it.", singles.count),
                 singles.count);
    }
}

static void undo_or_redo(Play *play, bool redo) {
    Game *game = play->game;
    const Change *change = redo ? game_redo(game) : game_undo(game);
    if (change == NULL) {
        host_say(play->host, INK_TEXT, redo ? _("Nothing to redo.") : _("Nothing to undo."));
        return;
    }
    /* One redo brings back all the moves that going back has just undone. */
    for (int more = redo ? play->rewound_moves - 1 : 0; more > 0; more--) {
        change = game_redo(game);
    }
    if (UNDONE[change->kind] == NULL) {
        tools_put_cursor(&play->tools, game, change->cell);
    } else if (!redo) {
        host_say(play->host, INK_TEXT, "%s", _(UNDONE[change->kind]));
    }
    play_after_move(play);
}

static void restart(Play *play) {
    Game *game = play->game;
    if (game_is_solved(game)) {
        /* The finished game stays as it is, for the statistics. */
        Position fresh = position_from_givens(&game->position.givens);
        session_start(&play->host->session, &fresh, &game->facts);
        host_open(play->host, &(Route){SCREEN_PLAY, .play.intent = PLAY_BEGIN});
    } else if (game_restart(game)) {
        tools_put_cursor(&play->tools, game, grid_first_empty(&game->position.board));
        play_after_move(play);
        host_say(play->host, INK_TEXT, _("Restarted. ⟦u⟧ brings everything back."));
    }
}

/* For a digit key, or a click on the keypad. */
static void take_digit(Play *play, Request request) {
    Tools *tools = &play->tools;
    bool clicked = request.action == DO_KEYPAD;
    if (tools->digit_first && tools->mode == MODE_COLOUR) {
        tools->colour = request.value; /* while colouring, the digits are the colours */
    } else if (tools->digit_first) {
        tools->chosen_digit = request.value;
    } else if (clicked && tools->mode != MODE_COLOUR && !cells_any(tools->selection) &&
               game_is_given(play->game, play->game->cursor)) {
        /* A given takes no digit, so the click can only mean "light this digit". */
        tools->chosen_digit = request.value;
        tools->digit_kept = true;
    } else {
        write_digit(play, tools->mode, request.value);
    }
}

void play_use_chosen_digit(Play *play) {
    Tools *tools = &play->tools;
    const Game *game = play->game;
    int digit = tools->mode == MODE_COLOUR ? tools_colour(tools) : tools->chosen_digit;
    bool on_one_cell = !cells_any(tools->selection) && tools->mode != MODE_COLOUR;
    if (on_one_cell && game_is_given(game, game->cursor)) {
        tools->chosen_digit = game->cells[game->cursor].digit;
    } else if (digit == 0) {
        host_say(play->host, INK_TEXT,
                 _("Choose a digit first. Then ⟦Enter⟧ or a click puts it in a cell."));
    } else if (on_one_cell && tools->mode == MODE_DIGITS &&
               game->cells[game->cursor].digit == digit) {
        erase(play);
    } else {
        write_digit(play, tools->mode, digit);
    }
}

/* For Shift and a digit. While colouring, this picks the note that colours go on, and the same note
 * again goes back to colouring cells. */
static void take_note(Play *play, int digit) {
    Tools *tools = &play->tools;
    if (tools->mode == MODE_COLOUR) {
        tools->coloured_note = tools->coloured_note == digit ? 0 : digit;
    } else {
        write_digit(play, MODE_NOTES, digit);
    }
}

/* A right click writes the note in any cell. A left click does so only in the cursor's cell, since
 * elsewhere it moves the cursor. */
static void click_slot(Play *play, Request request) {
    Tools *tools = &play->tools;
    if (request.action == DO_RIGHT_CLICK) {
        tools_move_cursor(tools, play->game, (Request){.action = DO_CELL, .value = request.value});
    } else if (!tools->clicked_cursor || tools->digit_first) {
        return;
    }
    if (tools->mode == MODE_BOX_MARKS) {
        write_digit(play, MODE_BOX_MARKS, request.digit);
    } else {
        take_note(play, request.digit);
    }
}

bool moves_act(Play *play, Request request) {
    switch (request.action) {
    case DO_KEYPAD:
    case DO_DIGIT:
        take_digit(play, request);
        break;
    case DO_NOTE:
        take_note(play, request.value);
        break;
    case DO_SLOT:
    case DO_RIGHT_CLICK:
        click_slot(play, request);
        break;
    case DO_ERASE:
        erase(play);
        break;
    case DO_FILL_NOTES:
        fill_notes(play);
        break;
    case DO_SINGLES:
        fill_singles(play);
        break;
    case DO_UNDO:
    case DO_REDO:
        undo_or_redo(play, request.action == DO_REDO);
        break;
    case DO_RESTART:
        restart(play);
        break;
    default:
        return false;
    }
    return true;
}
