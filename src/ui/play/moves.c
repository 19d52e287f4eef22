/* The player's changes to the board, and what is said about them. */
#include "play.h"

#include "core/language.h"
#include "game/moves.h"
#include "hint/check.h"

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
    play->check = CHECK_OFF;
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

/* Says why the one chosen cell cannot take a note, or with `as_digit` a digit. */
static bool is_refused(Play *play, CellSet cells, bool as_digit) {
    int cell = cells_first(cells);
    if (cells_count(cells) > 1 || play->game->cells[cell].digit == 0) {
        return false;
    }
    if (game_is_given(play->game, cell)) {
        host_say(play->host, INK_TEXT, _("%s is a given, so it is locked."), cell_name(cell).text);
    } else if (!as_digit) {
        host_say(play->host, INK_TEXT,
                 _("%s holds a digit. Erase it with ⟦x⟧ to make notes there."),
                 cell_name(cell).text);
    }
    return game_is_given(play->game, cell) || !as_digit;
}

static void write_note(Play *play, CellSet cells, int digit) {
    Hinting *hinting = &play->hinting;
    CellSet removals = hinting_removals(hinting, cells, digit);
    bool automatic = play_has_automatic_notes(play);
    /* Until the hint shows its candidates, a key for a note that is not there means to add it. */
    bool removes = hinting->stage == HINT_WHY ||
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

void play_write(Play *play, InputMode mode, int digit) {
    Game *game = play->game;
    CellSet cells = chosen_cells(play);
    /* One digit cannot go into several cells, so in a selection it is a note. */
    mode = mode == MODE_DIGITS && cells_count(cells) > 1 ? MODE_NOTES : mode;
    if (mode == MODE_COLOUR) {
        play->tools.colour = digit - 1;
    } else {
        tools_follow_digit(&play->tools, digit);
    }
    if (game_is_solved(game) ||
        (mode != MODE_COLOUR && is_refused(play, cells, mode == MODE_DIGITS))) {
        return;
    }
    bool changed = false;
    switch (mode) {
    case MODE_DIGITS:
        changed = game_enter(game, cells_first(cells), digit,
                             host_setting(play->host, SETTING_CLEAR_NOTES));
        /* A new digit has not been checked, whatever was marked here before. */
        play->wrong = changed ? cells_without(play->wrong, cells) : play->wrong;
        break;
    case MODE_NOTES:
        write_note(play, cells, digit);
        break;
    case MODE_BOX_MARKS:
        changed = game_toggle_box_marks(game, cells, digit);
        break;
    case MODE_COLOUR:
        changed = paint(play, cells, digit);
        break;
    case MODE_COUNT:
        break;
    }
    if (changed) {
        play_after_move(play);
    }
}

void play_erase(Play *play) {
    Game *game = play->game;
    CellSet cells = chosen_cells(play);
    InputMode mode = play->tools.mode;
    if (game_is_solved(game)) {
        return;
    }
    bool only_colours = mode == MODE_COLOUR;
    if (only_colours ? game_clear_colours(game, cells)
                     : (mode == MODE_BOX_MARKS && game_clear_box_marks(game, cells)) ||
                           game_erase(game, cells)) {
        play_after_move(play);
    } else if (!only_colours) {
        is_refused(play, cells, true);
    }
}

void play_fill_notes(Play *play) {
    bool had_notes = position_has_notes(&play->game->position);
    if (game_is_solved(play->game) || !game_fill_notes(play->game)) {
        return;
    }
    play_after_move(play);
    if (had_notes) {
        host_say(play->host, INK_TEXT, _("The cells that had notes were left as they were."));
    }
}

void play_fill_singles(Play *play) {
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

void play_undo_or_redo(Play *play, bool redo) {
    Game *game = play->game;
    const Change *change = redo ? game_redo(game) : game_undo(game);
    if (change == NULL) {
        host_say(play->host, INK_TEXT, redo ? _("Nothing to redo.") : _("Nothing to undo."));
        return;
    }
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

void play_restart(Play *play) {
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
