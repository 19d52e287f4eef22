/* The moves that change digits, and trials. Each move takes a draft of the cells, edits the draft
 * and commits it. annotations.c has the moves for notes and colours. */
#include "game/moves.h"

#include <string.h>

#include "draft.h"
#include "logic/markup.h"
#include "logic/technique.h"
#include "search/solve.h"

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
        /* The hints that ruled digits out may have relied on the erased one. */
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

static bool looks_like(const Game *game, const Draft *draft) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const CellState *a = &game->cells[cell];
        const CellState *b = &draft->cells[cell];
        if (a->digit != b->digit || a->notes != b->notes || a->box_marks != b->box_marks ||
            a->colour != b->colour ||
            memcmp(a->note_colours, b->note_colours, sizeof a->note_colours) != 0) {
            return false;
        }
    }
    return true;
}

/* Whether the game looks like the draft now, or did after some earlier move. A game that has just
 * been restarted has no progress to protect, so its earlier moves do not count. */
static bool has_been_at(const Game *game, const Draft *draft) {
    const History *history = &game->history;
    bool restarted =
        history->applied > 0 && history->changes[history->applied - 1].kind == MOVE_RESTART;
    Game past = game_as_of(game, history->applied);
    while (!looks_like(&past, draft)) {
        if (restarted || game_undo(&past) == NULL) {
            return false;
        }
    }
    return true;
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

/* Where every empty cell has notes, a digit that is not noted is missing for one of two reasons.
 * If the digit fits, the player removed it, and automatic notes must not put it back. If an entry
 * blocks the digit, it must come back when that entry is erased. */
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

/* The box marks and the notes' colours go too, and so does the record of the notes that had
 * gone. */
static void erase_notes(CellState *state) {
    if ((state->notes | state->box_marks | state->struck) != 0) {
        *state = (CellState){.digit = state->digit,
                             .trial = state->trial,
                             .colour = state->colour,
                             .ruled_out = state->ruled_out};
    }
}

bool game_erase(Game *game, CellSet cells) {
    Draft no_digits = draft_of(game);
    Draft no_notes = no_digits;
    for (CellSet rest = cells; cells_any(rest);) {
        int cell = cells_pop(&rest);
        if (!game_is_given(game, cell)) {
            erase_digit(&no_digits, cell);
            erase_notes(&no_notes.cells[cell]);
        }
    }
    /* The first of the three that changes something is the move. */
    return draft_commit_on(&no_digits, game, MOVE_ERASE, cells) ||
           draft_commit_on(&no_notes, game, MOVE_ERASE, cells) || game_clear_colours(game, cells);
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
    /* An empty draft will do, since no move can change a given. */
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

/* Singles */

enum { LAST_FEW_CELLS = 10 };

/* With NULL for `candidates`, they are worked out from the board. */
static Grid with_singles(const Grid *board, const DigitSet *candidates) {
    Markup markup;
    markup_init(&markup, board, candidates, false);
    markup_fill_singles(&markup);
    return markup.board;
}

static bool is_full(Grid board) {
    return grid_first_empty(&board) == NO_CELL;
}

Singles game_singles(const Game *game) {
    Position view = game_view(game, true);
    if (!solve_any(&view.board, NULL)) {
        return (Singles){.board = view.board};
    }
    /* The player's removals count, unless one of them was a mistake. */
    bool removals_hold = solve_within(&view.board, view.notes, NULL);
    Singles singles = {.board = with_singles(&view.board, removals_hold ? view.notes : NULL)};
    singles.count = grid_filled_count(&singles.board) - grid_filled_count(&view.board);
    singles.only_work_left =
        singles.count > 0 && is_full(singles.board) &&
        (singles.count <= LAST_FEW_CELLS || !is_full(with_singles(&view.givens, NULL)));
    return singles;
}

bool game_may_be_a_slip(const GameFacts *facts) {
    return facts->finish == FINISHED_BY_SOLVE ||
           (facts->finish == FINISHED_HELPED && facts->filled_in > LAST_FEW_CELLS &&
            facts->rating <= technique_rating(TECHNIQUE_NAKED_SINGLE));
}

/* Trials */

/* The index of the change that started the innermost trial. */
static int trial_start(const Game *game) {
    int depth = game_trial_depth(game);
    int start = game->history.applied;
    while (start > 0 && game->history.changes[start - 1].trials >= depth) {
        start--;
    }
    return start;
}

bool game_start_trial(Game *game) {
    Draft draft = draft_of(game);
    return !game_is_solved(game) && draft_commit(&draft, game, MOVE_TRY, game->cursor);
}

bool game_keep_trial(Game *game) {
    int depth = game_trial_depth(game);
    if (depth == 0) {
        return false;
    }
    Draft draft = draft_of(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (draft.cells[cell].trial == depth) {
            draft.cells[cell].trial--;
        }
    }
    return draft_commit(&draft, game, MOVE_KEEP, game->cursor);
}

bool game_go_back_from_trial(Game *game) {
    if (game_trial_depth(game) == 0) {
        return false;
    }
    Game marked = game_as_of(game, trial_start(game));
    Draft draft = draft_of(&marked);
    return draft_commit(&draft, game, MOVE_GO_BACK, game->cursor);
}

Candidate game_trial_guess(const Game *game) {
    int depth = game_trial_depth(game);
    for (int i = trial_start(game); depth > 0 && i < game->history.applied; i++) {
        const Change *change = &game->history.changes[i];
        const CellState *now = &game->cells[change->cell];
        if (now->trial == depth && change->after.digit == now->digit) {
            return candidate_at(change->cell, now->digit);
        }
    }
    return (Candidate){0};
}
