#include "game/moves.h"

#include <string.h>

#include "core/rules.h"
#include "draft.h"
#include "game/annotations.h"

static Grid board_of_draft(const Draft *draft) {
    Grid board;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board.cells[cell] = draft->cells[cell].digit;
    }
    return board;
}

static void clear_notes_of(CellState *state, DigitSet digits) {
    state->cleared_notes |= state->notes & digits;
    state->cleared_box_marks |= state->box_marks & digits;
    state->notes = digits_without(state->notes, digits);
    state->box_marks = digits_without(state->box_marks, digits);
}

static void bring_back_notes(CellState *state, DigitSet digits) {
    state->notes |= state->cleared_notes & digits;
    state->box_marks |= state->cleared_box_marks & digits;
    state->cleared_notes = digits_without(state->cleared_notes, digits);
    state->cleared_box_marks = digits_without(state->cleared_box_marks, digits);
}

static void erase_digit(Draft *draft, int cell) {
    if (draft->cells[cell].digit == 0) {
        return;
    }
    draft->cells[cell].digit = 0;
    draft->cells[cell].trial = 0;
    Grid board = board_of_draft(draft);
    DigitSet fitting[CELL_COUNT];
    grid_candidates(&board, fitting);
    for (int each = 0; each < CELL_COUNT; each++) {
        bring_back_notes(&draft->cells[each], fitting[each]);
        /* What hints ruled out may have rested on the digit. */
        draft->cells[each].ruled_out = 0;
    }
}

static void enter_digit(Draft *draft, Candidate entry, bool clear_notes) {
    erase_digit(draft, entry.cell);
    CellState *state = &draft->cells[entry.cell];
    clear_notes_of(state, ALL_DIGITS);
    state->digit = entry.digit;
    state->trial = (uint16_t)draft->trials;
    state->ruled_out = 0;
    Grid board = board_of_draft(draft);
    if (!clear_notes || grid_clash(&board, entry.cell, entry.digit) != NO_CELL) {
        return;
    }
    for (CellSet peers = PEER_SETS[entry.cell]; cells_any(peers);) {
        clear_notes_of(&draft->cells[cells_pop(&peers)], digit_bit(entry.digit));
    }
}

static bool shows_the_same(const CellState *a, const CellState *b) {
    return a->digit == b->digit && a->notes == b->notes && a->box_marks == b->box_marks &&
           a->colour == b->colour &&
           memcmp(a->note_colours, b->note_colours, sizeof a->note_colours) == 0;
}

/* A game that has just been restarted has no progress to protect, so its past does not count. */
static bool has_been_at(const Game *game, const Draft *draft) {
    const History *history = &game->history;
    bool restarted =
        history->applied > 0 && history->changes[history->applied - 1].kind == MOVE_RESTART;
    Game past = game_as_of(game, history->applied);
    do {
        int cell = 0;
        while (cell < CELL_COUNT && shows_the_same(&past.cells[cell], &draft->cells[cell])) {
            cell++;
        }
        if (cell == CELL_COUNT) {
            return true;
        }
    } while (!restarted && game_undo(&past) != NULL);
    return false;
}

static CellState state_in(const Position *position, int cell) {
    CellState state = {.digit = position->board.cells[cell], .colour = position->colours[cell]};
    if (position->givens.cells[cell] == 0) {
        memcpy(&state.note_colours[1], position->note_colours[cell], SIDE);
    }
    if (state.digit == 0) {
        state.notes = position->notes[cell];
        state.box_marks = position->box_marks[cell];
    }
    return state;
}

/* If every empty cell has notes, this records why each other digit is missing. One that fits was
 * removed, and automatic notes must not put it back. One that an entry blocks comes back if that
 * entry is erased. */
static void account_for_missing_notes(Draft *draft, const Position *position) {
    DigitSet fitting[CELL_COUNT];
    grid_candidates(&position->board, fitting);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (fitting[cell] != 0 && position->notes[cell] == 0) {
            return;
        }
    }
    if (!position_has_notes(position)) {
        return;
    }
    DigitSet allowed[CELL_COUNT];
    grid_candidates(&position->givens, allowed);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellState *state = &draft->cells[cell];
        state->struck = digits_without(fitting[cell], state->notes);
        state->cleared_notes = digits_without(allowed[cell], fitting[cell] | state->notes);
    }
}

bool game_load(Game *game, const Position *position) {
    Draft draft = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draft.cells[cell] = state_in(position, cell);
    }
    account_for_missing_notes(&draft, position);
    return !has_been_at(game, &draft) && draft_commit(&draft, game, MOVE_LOAD, 0);
}

void game_start(Game *game, const Position *position, const char *title, int rating) {
    *game = game_of(&position->givens);
    game->facts.rating = rating;
    text_copy_printable(game->facts.title, sizeof game->facts.title, title);
    game_load(game, position);
    int empty = grid_first_empty(&game->position.board);
    game->cursor = empty == NO_CELL ? 0 : empty;
}

bool game_enter(Game *game, int cell, int digit, bool clear_notes) {
    if (game_is_given(game, cell) || game->cells[cell].digit == digit) {
        return false;
    }
    Draft draft = draft_of(game);
    enter_digit(&draft, candidate_at(cell, digit), clear_notes);
    return draft_commit(&draft, game, MOVE_ENTER, cell);
}

bool game_erase(Game *game, CellSet cells) {
    Draft no_digits = draft_of(game);
    Draft no_notes = no_digits;
    for (CellSet rest = cells; cells_any(rest);) {
        int cell = cells_pop(&rest);
        if (!game_is_given(game, cell)) {
            const CellState *state = &game->cells[cell];
            erase_digit(&no_digits, cell);
            if ((state->notes | state->box_marks | state->struck) != 0) {
                no_notes.cells[cell] = (CellState){.digit = state->digit,
                                                   .trial = state->trial,
                                                   .colour = state->colour,
                                                   .ruled_out = state->ruled_out};
            }
        }
    }
    int first = leading_cell(game, cells);
    return draft_commit(&no_digits, game, MOVE_ERASE, first) ||
           draft_commit(&no_notes, game, MOVE_ERASE, first) || game_clear_colours(game, cells);
}

bool game_enter_all(Game *game, MoveKind kind, const Grid *digits, bool clear_notes) {
    Draft draft = draft_of(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (draft.cells[cell].digit == 0 && digits->cells[cell] != 0) {
            enter_digit(&draft, candidate_at(cell, digits->cells[cell]), clear_notes);
        }
    }
    return draft_commit(&draft, game, kind, game->cursor);
}

bool game_solve(Game *game, const Grid *solution) {
    Draft draft = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        draft.cells[cell] = (CellState){.digit = solution->cells[cell]};
    }
    return !game_is_solved(game) && draft_commit(&draft, game, MOVE_SOLVE, game->cursor);
}

bool game_restart(Game *game) {
    return draft_commit(&(Draft){0}, game, MOVE_RESTART, game->cursor);
}

bool game_apply_hint(Game *game, const Hint *hint, bool clear_notes) {
    Draft draft = draft_of(game);
    Candidate target = hint->target;
    if (hint->kind == HINT_WRONG_ENTRY) {
        erase_digit(&draft, target.cell);
    } else if (hint->kind == HINT_LOST_NOTE) {
        CellState *state = &draft.cells[target.cell];
        state->notes |= digit_bit(target.digit);
        state->ruled_out = digits_without(state->ruled_out, digit_bit(target.digit));
        state->struck = digits_without(state->struck, digit_bit(target.digit));
    } else if (hint->kind == HINT_WRONG_BOX_MARKS) {
        for (CellSet cells = hint->wrong_marks.cells; cells_any(cells);) {
            CellState *state = &draft.cells[cells_pop(&cells)];
            state->box_marks = digits_without(state->box_marks, digit_bit(hint->wrong_marks.digit));
        }
    } else {
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            cell_rule_out(&draft.cells[cell], hint->eliminate[cell]);
        }
        if (target.digit != 0) {
            enter_digit(&draft, target, clear_notes);
        }
    }
    return draft_commit(&draft, game, MOVE_HINT, target.digit != 0 ? target.cell : 0);
}
