/* Recording, undoing and redoing moves, and the facts that follow from them. */
#include "game/game.h"

#include <string.h>
#include <time.h>

#include "draft.h"
#include "search/solve.h"

_Static_assert(sizeof(CellState) == 2 + SIDE + 1 + 7 * sizeof(uint16_t), "memcmp needs no padding");

static void set_cell(Game *game, int cell, CellState state) {
    game->position.board.cells[cell] = state.digit;
    game->position.notes[cell] = state.notes;
    game->position.box_marks[cell] = state.box_marks;
    game->position.colours[cell] = state.colour;
    memcpy(game->position.note_colours[cell], &state.note_colours[1], SIDE);
    game->cells[cell] = state;
}

Game game_of(const Grid *givens) {
    Game game = {.position = position_from_givens(givens)};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        game.cells[cell].digit = givens->cells[cell];
    }
    return game;
}

static int open_trials(const History *history) {
    return history->applied > 0 ? history->changes[history->applied - 1].trials : 0;
}

int game_trial_depth(const Game *game) {
    int depth = open_trials(&game->history);
    return depth > 0 && game_is_solved(game) ? 0 : depth;
}

int game_trial_of(const Game *game, int cell) {
    return game->cells[cell].trial > 0 && !game_is_solved(game) ? game->cells[cell].trial : 0;
}

static int trials_after(MoveKind kind, int before) {
    switch (kind) {
    case MOVE_TRY:
        return before + 1;
    case MOVE_KEEP:
    case MOVE_GO_BACK:
        return before - 1;
    case MOVE_LOAD:
    case MOVE_SOLVE:
    case MOVE_RESTART:
        return 0;
    default:
        return before;
    }
}

bool game_is_mistake(const Game *game, const Change *change) {
    bool was_firm = change->before.digit == change->after.digit && change->before.trial == 0;
    bool by_player = change->kind == MOVE_ENTER || change->kind == MOVE_KEEP;
    if (!by_player || was_firm || change->after.digit == 0 || change->after.trial != 0) {
        return false;
    }
    Grid board = game->position.givens;
    board.cells[change->cell] = change->after.digit;
    return !solve_any(&board, NULL);
}

/* The moves that are undone, of which there must be some, as a detour. */
static Detour undone_detour(const Game *game) {
    const History *history = &game->history;
    Detour detour = {.changes = history->applied,
                     .first_second = history->changes[history->applied].second,
                     .last_second = history->changes[history->count - 1].second};
    for (int i = history->applied; i < history->count && detour.mistake.digit == 0; i++) {
        const Change *change = &history->changes[i];
        if (game_is_mistake(game, change)) {
            detour.mistake = candidate_at(change->cell, change->after.digit);
        }
    }
    return detour;
}

/* Detours that branch off at the same place are kept in the order in which they began. */
static bool goes_before(const Detour *detour, const Detour *other) {
    return detour->changes == other->changes && detour->first_second < other->first_second;
}

/* The next move is about to replace the moves that are undone. They are kept as a detour if they
 * held a mistake or took a while. */
static void record_detour(Game *game) {
    enum { SHORTEST_SECONDS = 10 };
    Detour detour = undone_detour(game);
    /* An older detour may have branched off from the undone moves. It now branches off here. */
    for (int i = 0; i < game->detour_count; i++) {
        game->detours[i].changes = smaller(game->detours[i].changes, detour.changes);
    }
    bool matters =
        detour.mistake.digit != 0 || detour.last_second - detour.first_second >= SHORTEST_SECONDS;
    if (!matters || game->detour_count == MOST_DETOURS) {
        return;
    }
    int place = game->detour_count++;
    for (; place > 0 && goes_before(&detour, &game->detours[place - 1]); place--) {
        game->detours[place] = game->detours[place - 1];
    }
    game->detours[place] = detour;
}

/* Fills in what the caller of game_play leaves out, and protects a given. */
static Change completed(const Game *game, Change change, int trials) {
    change.before = game->cells[change.cell];
    change.trials = (uint8_t)trials;
    if (game_is_given(game, change.cell)) {
        change.after = (CellState){.digit = change.before.digit, .colour = change.after.colour};
    }
    return change;
}

bool game_play(Game *game, MoveKind kind, const Change *changes, int count) {
    int trials = trials_after(kind, open_trials(&game->history));
    if (count == 0 || trials < 0 || trials > DEEPEST_TRIAL) {
        return false;
    }
    Change real[CELL_COUNT];
    int real_count = 0;
    CellSet changed = {0};
    for (int i = 0; i < count; i++) {
        Change change = completed(game, changes[i], trials);
        if (!cells_has(changed, change.cell) &&
            memcmp(&change.before, &change.after, sizeof change.after) != 0) {
            real[real_count++] = change;
            cells_add(&changed, change.cell);
        }
    }
    if (real_count == 0) {
        if (trials == open_trials(&game->history)) {
            return false;
        }
        /* A trial can start or end without changing a cell, but every move needs one change. */
        real[real_count++] = completed(game, changes[0], trials);
    }
    if (game->history.applied < game->history.count) {
        record_detour(game);
    }
    if (!history_record(&game->history, kind, real, real_count)) {
        return false;
    }
    for (int i = 0; i < real_count; i++) {
        set_cell(game, real[i].cell, real[i].after);
    }
    return true;
}

/* Call this after a move. It records whether the move was help, and whether it finished the
 * game. */
static void update_facts(Game *game, MoveKind kind) {
    GameFacts *facts = &game->facts;
    facts->helped |= kind == MOVE_HINT || kind == MOVE_SOLVE;
    if (kind != MOVE_LOAD && facts->finish == NOT_FINISHED && game_is_solved(game)) {
        Finish played_out = facts->helped ? FINISHED_HELPED : FINISHED_UNAIDED;
        facts->finish = kind == MOVE_SOLVE ? FINISHED_BY_SOLVE : played_out;
        facts->filled_in = history_filled_in(&game->history);
        facts->finish_ms = facts->elapsed_ms;
        facts->finished_at = time(NULL);
    }
}

void game_forget_finish(GameFacts *facts) {
    facts->finish = NOT_FINISHED;
    facts->filled_in = 0;
    facts->finish_ms = 0;
    facts->finished_at = 0;
}

void game_copy(Game *copy, const Game *game) {
    *copy = *game;
    history_copy(&copy->history, &game->history);
}

void game_free(Game *game) {
    history_free(&game->history);
}

bool game_is_given(const Game *game, int cell) {
    return game->position.givens.cells[cell] != 0;
}

bool game_is_solved(const Game *game) {
    return grid_is_solved(&game->position.board);
}

const Change *game_undo(Game *game) {
    History *history = &game->history;
    bool program_finished = game->facts.filled_in > 0 || game->facts.finish == FINISHED_BY_SOLVE;
    if (program_finished) {
        game_forget_finish(&game->facts);
    }
    while (history->applied > 0) {
        const Change *change = &history->changes[--history->applied];
        set_cell(game, change->cell, change->before);
        if (change->starts_move) {
            return change;
        }
    }
    return NULL;
}

const Change *game_redo(Game *game) {
    History *history = &game->history;
    if (history->applied == history->count) {
        return NULL;
    }
    const Change *first = &history->changes[history->applied];
    do {
        const Change *change = &history->changes[history->applied++];
        set_cell(game, change->cell, change->after);
    } while (history->applied < history->count && !history->changes[history->applied].starts_move);
    update_facts(game, (MoveKind)first->kind);
    return first;
}

Game game_as_of(const Game *game, int changes) {
    Game past = *game;
    while (past.history.applied > changes) {
        game_undo(&past);
    }
    while (past.history.applied < smaller(changes, past.history.count)) {
        game_redo(&past);
    }
    return past;
}

int game_rewind_to_right(Game *game) {
    int undone = 0;
    while (!solve_any(&game->position.board, NULL) && game_undo(game) != NULL) {
        undone++;
    }
    return undone;
}

Draft draft_of(const Game *game) {
    Draft draft = {.trials = open_trials(&game->history)};
    memcpy(draft.cells, game->cells, sizeof draft.cells);
    return draft;
}

bool draft_commit(const Draft *draft, Game *game, MoveKind kind, int first_cell) {
    int32_t second = (int32_t)(game->facts.elapsed_ms / 1000 % INT32_MAX + 1);
    Change changes[CELL_COUNT];
    for (int i = 0; i < CELL_COUNT; i++) {
        int cell = (first_cell + i) % CELL_COUNT;
        changes[i] = (Change){.cell = (uint8_t)cell, .second = second, .after = draft->cells[cell]};
    }
    if (!game_play(game, kind, changes, CELL_COUNT)) {
        return false;
    }
    update_facts(game, kind);
    return true;
}

bool draft_commit_on(const Draft *draft, Game *game, MoveKind kind, CellSet cells) {
    bool at_cursor = cells_has(cells, game->cursor) || !cells_any(cells);
    return draft_commit(draft, game, kind, at_cursor ? game->cursor : cells_first(cells));
}
