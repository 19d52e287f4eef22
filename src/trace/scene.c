/* A scene is made from the timeline's present step. Its board and its stack are worked out from it
 * when they are drawn. */
#include "trace/scene.h"

#include <assert.h>

#include "core/language.h"

static void find_dead_end(Scene *scene) {
    bool tries_digits_in_turn = !scene_runs(scene, STRATEGY_FAST);
    scene->out_of_digits =
        tries_digits_in_turn && (scene->last.kind & (STEP_REJECT | STEP_RETREAT)) != 0;
    if (scene->out_of_digits) {
        scene->open_cell = scene->last.move.cell;
        return;
    }
    scene->cause = dead_end_cause(&scene->view);
    assert(scene->cause.kind != CAUSE_NONE);
    /* mrv has no test for a dead end: it chooses the cell with no candidate as its next. */
    scene->open_cell = scene_runs(scene, STRATEGY_MRV) ? scene->cause.cell : NO_CELL;
}

static void view_search(Scene *scene) {
    scene->strategy = scene->moment->strategy;
    search_view(&scene->moment->search, &scene->view);
    if (scene_givens_clash(scene)) {
        scene->view.dead_end = false;
    } else if (scene->view.dead_end) {
        find_dead_end(scene);
    } else if (scene->view.frame_count > scene->depth) {
        scene->open_cell = scene->view.frames[scene->depth].guess.cell;
        scene->open_untried = scene->view.frames[scene->depth].untried;
    }
}

/* A solver may go back for reasons of its own. Only what the board shows is called a dead end. */
static void view_trace(Scene *scene, const Timeline *timeline) {
    scene->trace = replay_state(scene->moment);
    replay_view(scene->moment, &scene->view);
    if (!scene_is_illegal(scene) && scene->last.kind != STEP_RETREAT &&
        !cells_any(scene->trace->illegal_cells) && timeline_at_dead_end(timeline)) {
        DeadEndCause cause = dead_end_cause(&scene->view);
        if (cause.kind != CAUSE_NONE && cause.single_count == 0) {
            scene->view.dead_end = true;
            scene->cause = cause;
        }
    }
}

Scene scene_of(const Grid *start, const Timeline *timeline, Replay *replay) {
    const Moment *moment = timeline_now(timeline);
    Scene scene = {.moment = moment,
                   .start = start,
                   .last = moment->last,
                   .depth = moment->depth,
                   .open_cell = NO_CELL,
                   .replay = replay};
    if (replay != NULL) {
        view_trace(&scene, timeline);
    } else {
        view_search(&scene);
    }
    return scene;
}

void scene_hide_dead_end(Scene *scene) {
    scene->view.dead_end = false;
    scene->out_of_digits = false;
    scene->cause = (DeadEndCause){0};
}

void scene_ask(Scene *scene, QuizQuestion question) {
    if (question == QUESTION_NONE) {
        return;
    }
    scene->question = question;
    scene_hide_dead_end(scene);
    if (question == QUESTION_CELL) {
        scene->open_cell = NO_CELL;
    }
    /* Only plain's untried digits include some that will be rejected. For the other strategies,
     * the first untried digit is the answer. */
    if (!scene_runs(scene, STRATEGY_PLAIN)) {
        scene->open_untried = 0;
    }
}

/* The board. */

CellSet scene_swept_cells(const Scene *scene) {
    CellSet swept = {0};
    for (int cell = 0; cell < CELL_COUNT && scene->last.kind == STEP_SWEEP; cell++) {
        if (scene->view.board.cells[cell] != scene->moment->before_sweep.cells[cell]) {
            cells_add(&swept, cell);
        }
    }
    return swept;
}

static void spot_cells(SceneBoard *board, CellSet cells, Spot spot) {
    while (cells_any(cells)) {
        board->cells[cells_pop(&cells)].spot = spot;
    }
}

static void spot_move(SceneBoard *board, Candidate move, Spot spot) {
    board->cells[move.cell].digit = move.digit;
    board->cells[move.cell].spot = spot;
    board->focus = move.cell;
}

static void spot_reject(const Scene *scene, SceneBoard *board) {
    Candidate move = scene->last.move;
    /* A trace may reject a number that is no digit, or a digit for a filled cell. */
    if (move.digit == 0 || scene->view.board.cells[move.cell] != 0) {
        return;
    }
    int clash = grid_clash(&scene->view.board, move.cell, move.digit);
    if (clash != NO_CELL) {
        board->cells[clash].spot = SPOT_CLASH;
    }
    spot_move(board, move, SPOT_REJECTED);
}

static void spot_last_step(const Scene *scene, SceneBoard *board) {
    Step last = scene->last;
    if (scene_shows_reject(scene)) {
        spot_reject(scene, board);
    } else if (last.kind == STEP_PLACE) {
        spot_move(board, last.move, SPOT_PLACED);
    } else if (last.kind == STEP_FORCE) {
        spot_move(board, last.move, SPOT_FORCED);
    } else if (last.kind == STEP_RETREAT) {
        spot_move(board, last.move, SPOT_TAKEN_BACK);
    }
    spot_cells(board, scene_swept_cells(scene), SPOT_SWEPT);
}

static void spot_dead_end(const Scene *scene, SceneBoard *board) {
    const DeadEndCause *cause = &scene->cause;
    spot_cells(board, cause->cells, SPOT_DEAD_END);
    for (int i = 0; i < cause->single_count; i++) {
        spot_move(board, cause->singles[i], SPOT_LEADS_ON);
    }
    if (scene->out_of_digits && scene->last.kind == STEP_REJECT) {
        board->cells[scene->open_cell].spot = SPOT_DEAD_END;
    }
}

/* A line that is no step changes nothing, so the board shows what its call is looking at. */
static void spot_line(const Scene *scene, SceneBoard *board) {
    const RunLine *line = &scene->line;
    bool has_cell = line->has_cell && line->cell != NO_CELL;
    if (!has_cell || line->role == ROLE_REPEAT) {
        return;
    }
    bool tries = line->role == ROLE_REJECT || (line->role == ROLE_LOOP && line->holds) ||
                 (line->role == ROLE_CHOOSE && line->digit != 0);
    if (tries) {
        spot_move(board, candidate_at(line->cell, line->digit), SPOT_TRIED);
    } else {
        board->cells[line->cell].spot = scene->view.dead_end ? SPOT_DEAD_END : SPOT_CHOSEN;
        board->focus = line->cell;
    }
}

static void spot_illegal_moves(const Scene *scene, SceneBoard *board) {
    const TraceFault *fault = &scene->trace->fault;
    spot_cells(board, scene->trace->illegal_cells, SPOT_ILLEGAL);
    if (!scene_is_illegal(scene)) {
        return;
    }
    spot_cells(board, fault->evidence, SPOT_CLASH);
    if (fault->cell != NO_CELL) {
        board->cells[fault->cell].spot = SPOT_AT_FAULT;
        board->focus = fault->cell;
    }
}

SceneBoard scene_board(const Scene *scene) {
    SceneBoard board = {.focus = NO_CELL};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board.cells[cell].digit = scene->view.board.cells[cell];
        board.cells[cell].origin = scene->start->cells[cell] != 0 ? DIGIT_GIVEN : DIGIT_FORCED;
    }
    for (int level = 0; level < scene->depth; level++) {
        board.cells[scene->view.frames[level].guess.cell].origin = DIGIT_GUESSED;
    }
    spot_cells(&board, grid_conflicts(scene->start), SPOT_CLASH);
    if (scene->by_line && scene->last.kind == STEP_NONE) {
        spot_line(scene, &board);
    } else {
        spot_last_step(scene, &board);
    }
    spot_dead_end(scene, &board);
    if (scene->trace != NULL) {
        spot_illegal_moves(scene, &board);
    }
    return board;
}

/* The stack. */

int stack_height(const Scene *scene) {
    if (scene->by_line) {
        return scene->line.level + 1;
    }
    if (scene->trace != NULL) {
        return scene->depth;
    }
    return scene->last.kind == STEP_EXHAUSTED || scene_givens_clash(scene) ? 0 : scene->depth + 1;
}

static StackCall call_at_line(const RunLine *line) {
    static const CallState states[] = {[ANSWER_NONE] = CALL_RUNS,
                                       [ANSWER_TRUE] = CALL_RETURNS_TRUE,
                                       [ANSWER_FALSE] = CALL_RETURNS_FALSE};
    return (StackCall){states[line->returns], line->has_cell, line->cell, line->digit, 0};
}

/* The innermost call, which has no guess on the board. */
static StackCall open_call(const Scene *scene) {
    StackCall call = {CALL_RUNS, scene->open_cell != NO_CELL, scene->open_cell, 0,
                      scene->open_untried};
    if (scene->last.kind == STEP_SOLVED) {
        call.state = CALL_RETURNS_TRUE;
        call.has_cell = true;
    } else if (scene->view.dead_end) {
        call.state = CALL_FAILS;
    } else if (scene->last.kind == STEP_PLACE) {
        call.state = CALL_BEGINS;
    }
    if (call.has_cell && (scene_shows_reject(scene) || scene->last.kind == STEP_RETREAT) &&
        call.cell == scene->last.move.cell) {
        call.digit = scene->last.move.digit;
    }
    return call;
}

StackCall stack_call(const Scene *scene, int level) {
    if (scene->by_line && level == scene->line.level) {
        return call_at_line(&scene->line);
    }
    if (level == scene->depth) {
        return open_call(scene);
    }
    const SearchFrame *frame = &scene->view.frames[level];
    StackCall call = {CALL_WAITS, true, frame->guess.cell, frame->guess.digit, frame->untried};
    if (scene->by_line || scene->trace != NULL) {
        return call;
    }
    if (scene->last.kind == STEP_SOLVED) {
        call.state = CALL_RETURNS_TRUE;
    } else if (scene->last.kind == STEP_PLACE && level == scene->depth - 1) {
        call.state = CALL_RUNS;
    }
    return call;
}

bool stack_has_return(const Scene *scene) {
    return !scene->by_line && scene->trace == NULL && !scene_givens_clash(scene) &&
           (scene->last.kind & (STEP_RETREAT | STEP_EXHAUSTED)) != 0;
}

bool stack_digit_fits(const Scene *scene, int level, int digit) {
    if (!scene_runs(scene, STRATEGY_PLAIN) || scene->question != QUESTION_NONE) {
        return true;
    }
    Grid board = *scene->start;
    for (int above = 0; above < level; above++) {
        board.cells[scene->view.frames[above].guess.cell] = scene->view.frames[above].guess.digit;
    }
    return grid_clash(&board, scene->view.frames[level].guess.cell, digit) == NO_CELL;
}

const char *call_state_text(CallState state) {
    /* Translators: what a call of search() is doing. These stand beside "call 2". */
    const char *const texts[] = {[CALL_WAITS] = C_("call", "waits"),
                                 [CALL_RUNS] = C_("call", "runs"),
                                 [CALL_BEGINS] = C_("call", "begins"),
                                 [CALL_FAILS] = _("dead end"),
                                 [CALL_RETURNS_TRUE] = C_("call", "returns true"),
                                 [CALL_RETURNS_FALSE] = C_("call", "returns false")};
    return texts[state];
}

Name call_cell_text(StackCall call) {
    if (call.has_cell && call.cell != NO_CELL) {
        return cell_name(call.cell);
    }
    Name name;
    text_print(name.text, sizeof name.text, "%s", call.has_cell ? C_("cell", "none") : "?");
    return name;
}

Name call_digit_text(StackCall call) {
    return (Name){{"?123456789"[call.digit]}};
}
