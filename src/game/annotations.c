/* The moves that change notes, box marks and colours: the player's own reasoning. */
#include "game/moves.h"

#include <string.h>

#include "draft.h"

Position game_view(const Game *game, bool automatic) {
    Position view = game->position;
    if (automatic) {
        grid_candidates(&view.board, view.notes);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            const CellState *state = &game->cells[cell];
            view.notes[cell] = digits_without(view.notes[cell], state->ruled_out | state->struck);
        }
    }
    return view;
}

static CellSet empty_among(const Game *game, CellSet cells) {
    CellSet empty = {0};
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        if (game->cells[cell].digit == 0) {
            cells_add(&empty, cell);
        }
    }
    return empty;
}

static CellSet cells_fitting(const Game *game, int digit) {
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&game->position.board, candidates);
    return cells_having(candidates, digit);
}

static bool all_among(CellSet cells, CellSet others) {
    return !cells_any(cells_without(cells, others));
}

static DigitSet with_digit(DigitSet digits, int digit, bool present) {
    return present ? digits | digit_bit(digit) : digits_without(digits, digit_bit(digit));
}

bool game_toggle_notes(Game *game, CellSet cells, int digit, bool automatic) {
    cells = empty_among(game, cells);
    Position view = game_view(game, automatic);
    CellSet noted = cells_and(cells, cells_having(view.notes, digit));
    CellSet fitting = cells_and(cells, cells_fitting(game, digit));
    bool adding = !cells_any(noted) || !all_among(fitting, noted);
    /* Automatic notes never show a digit that does not fit, so there is no use in adding one. */
    bool only_where_it_fits = adding && (cells_any(fitting) || automatic);
    Draft draft = draft_of(game);
    for (CellSet rest = only_where_it_fits ? fitting : cells; cells_any(rest);) {
        int cell = cells_pop(&rest);
        CellState *state = &draft.cells[cell];
        state->notes = with_digit(state->notes, digit, adding);
        state->struck = with_digit(state->struck, digit, !adding && cells_has(fitting, cell));
        if (adding && automatic) {
            state->ruled_out = with_digit(state->ruled_out, digit, false);
        }
    }
    return draft_commit_on(&draft, game, MOVE_NOTE, cells);
}

bool game_toggle_box_marks(Game *game, CellSet cells, int digit) {
    cells = empty_among(game, cells);
    bool adding = !all_among(cells, cells_having(game->position.box_marks, digit));
    Draft draft = draft_of(game);
    for (CellSet rest = cells; cells_any(rest);) {
        CellState *state = &draft.cells[cells_pop(&rest)];
        state->box_marks = with_digit(state->box_marks, digit, adding);
    }
    return draft_commit_on(&draft, game, MOVE_BOX_MARK, cells);
}

bool game_paint_cells(Game *game, CellSet cells, int colour) {
    bool adding = false;
    for (CellSet rest = cells; cells_any(rest);) {
        adding |= game->cells[cells_pop(&rest)].colour != colour;
    }
    Draft draft = draft_of(game);
    for (CellSet rest = cells; cells_any(rest);) {
        draft.cells[cells_pop(&rest)].colour = adding ? (uint8_t)colour : 0;
    }
    return draft_commit_on(&draft, game, MOVE_PAINT, cells);
}

bool game_paint_notes(Game *game, CellSet cells, int digit, int colour) {
    CellSet fitting = cells_fitting(game, digit);
    CellSet holders = {0}; /* the cells that have the note, or will get it */
    bool adding = false;
    for (CellSet rest = empty_among(game, cells); cells_any(rest);) {
        int cell = cells_pop(&rest);
        const CellState *state = &game->cells[cell];
        bool noted = digits_has(state->notes | state->box_marks, digit);
        bool removed = digits_has(state->struck | state->ruled_out, digit);
        if (noted || (cells_has(fitting, cell) && !removed)) {
            cells_add(&holders, cell);
            adding |= !noted || state->note_colours[digit] != colour;
        }
    }
    Draft draft = draft_of(game);
    for (CellSet rest = holders; cells_any(rest);) {
        CellState *state = &draft.cells[cells_pop(&rest)];
        state->note_colours[digit] = adding ? (uint8_t)colour : 0;
        if (!digits_has(state->box_marks, digit)) {
            state->notes |= digit_bit(digit);
        }
    }
    return draft_commit_on(&draft, game, MOVE_PAINT, holders);
}

bool game_clear_box_marks(Game *game, CellSet cells) {
    Draft draft = draft_of(game);
    for (CellSet rest = cells; cells_any(rest);) {
        draft.cells[cells_pop(&rest)].box_marks = 0;
    }
    return draft_commit_on(&draft, game, MOVE_BOX_MARK, cells);
}

bool game_clear_colours(Game *game, CellSet cells) {
    Draft draft = draft_of(game);
    for (CellSet rest = cells; cells_any(rest);) {
        CellState *state = &draft.cells[cells_pop(&rest)];
        state->colour = 0;
        memset(state->note_colours, 0, sizeof state->note_colours);
    }
    return draft_commit_on(&draft, game, MOVE_PAINT, cells);
}

/* Whether the cell's notes began as every digit that the givens allow. If they did not, the player
 * chose them by hand, as in "this cell is 3 or 7". */
static bool was_filled(const CellState *state, DigitSet allowed) {
    DigitSet gone = state->cleared_notes | state->struck | state->ruled_out;
    return (state->notes | (gone & allowed)) == allowed;
}

bool game_fill_notes(Game *game) {
    Position view = game_view(game, true);
    DigitSet allowed[CELL_COUNT];
    grid_candidates(&game->position.givens, allowed);
    Draft draft = draft_of(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellState *state = &draft.cells[cell];
        if (state->notes == 0 || was_filled(state, allowed[cell])) {
            state->notes = view.notes[cell];
            /* The digits that entries rule out count as cleared by them, so erasing a wrong entry
             * leaves the notes complete. */
            state->cleared_notes =
                digits_without(allowed[cell], state->notes | state->struck | state->ruled_out);
        }
    }
    return draft_commit(&draft, game, MOVE_FILL, game->cursor);
}

bool game_rule_out(Game *game, CellSet cells, int digit) {
    Draft draft = draft_of(game);
    for (CellSet rest = cells; cells_any(rest);) {
        cell_rule_out(&draft.cells[cells_pop(&rest)], digit_bit(digit));
    }
    return draft_commit_on(&draft, game, MOVE_NOTE, cells);
}
