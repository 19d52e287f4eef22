/* The quiz: the class names the next move before it is shown, and a wrong answer gets its reason.
 * Under mrv and propagate, the choice of the cell is a question too, and comes first. */
#include "core/grid.h"
#include "core/language.h"
#include "watch.h"

static Step next_move(const Watch *watch) {
    Timeline *timeline = watch->playback.lanes[0];
    timeline_look(timeline, playback_step(&watch->playback));
    return timeline_look_further(timeline)->last;
}

QuizQuestion quiz_question(const Watch *watch) {
    const Playback *playback = &watch->playback;
    if (!watch->quiz.on || playback_at_end(playback)) {
        return QUESTION_NONE;
    }
    const Moment *now = playback_moment(playback, 0);
    StepKind next = next_move(watch).kind;
    if (now->last.kind == STEP_SOLVED || (next & (STEP_PLACE | STEP_FORCE | STEP_RETREAT)) == 0) {
        return QUESTION_NONE;
    }
    Strategy strategy = playback_strategy(playback, 0);
    bool takes_fewest = strategy == STRATEGY_MRV || strategy == STRATEGY_PROPAGATE;
    bool has_cell = now->last.kind == STEP_RETREAT || next == STEP_FORCE ||
                    watch->quiz.cell_known_for == now->counters.steps + 1;
    return takes_fewest && !has_cell ? QUESTION_CELL : QUESTION_DIGIT;
}

void quiz_reset(Quiz *quiz, bool on) {
    buffer_free(&quiz->verdict);
    *quiz = (Quiz){.on = on};
}

void quiz_toggle(Watch *watch) {
    playback_set_by_line(&watch->playback, false);
    tree_browser_unfreeze(&watch->browser);
    quiz_reset(&watch->quiz, !watch->quiz.on);
    watch->picked = larger(grid_first_empty(&watch->playback.start), 0);
}

/* Goes on to the move that was asked for. */
static void reveal(Watch *watch) {
    Playback *playback = &watch->playback;
    do {
        playback_forward(playback);
    } while (playback_moment(playback, 0)->last.kind == STEP_REJECT);
}

static void explain_wrong_cell(const Scene *scene, int cell, Buffer *text) {
    if (scene->view.dead_end) {
        buffer_sentence(text, _("No, it retreats."));
        reason_for_dead_end(scene, text);
        return;
    }
    Name answer = cell_name(cell);
    Name right = cell_name(scene->open_cell);
    DigitSet candidates = scene->view.candidates[cell];
    DigitSet fewest = scene->view.candidates[scene->open_cell];
    if (scene->view.board.cells[cell] != 0) {
        buffer_sentence(text, _("No: %s is filled already. The search takes %s."), answer.text,
                        right.text);
    } else if (digits_count(candidates) > digits_count(fewest)) {
        SCOPED Buffer digits = {0};
        buffer_digits(&digits, candidates, LIST_AND);
        buffer_sentence(text, _("No: %s can take %s, but %s has fewer candidates."), answer.text,
                        buffer_text(&digits), right.text);
    } else {
        buffer_sentence(
            text, _("No: %1$s ties with %2$s for the fewest candidates, and %2$s comes first."),
            answer.text, right.text);
    }
}

static void explain_digit_for_cell(const Scene *scene, Step next, Candidate answer, Buffer *text) {
    Name cell = cell_name(answer.cell);
    if (grid_clash(&scene->view.board, answer.cell, answer.digit) != NO_CELL) {
        reason_for_clash(&scene->view.board, answer, text);
    } else if (next.kind == STEP_FORCE) {
        reason_for_single(next, text);
    } else if (digits_has(scene->open_untried, answer.digit) && answer.digit > next.move.digit) {
        buffer_sentence(text, _("%d fits %s too, but %d comes first."), answer.digit, cell.text,
                        next.move.digit);
    } else if (digits_has(scene->open_untried, answer.digit)) {
        buffer_sentence(text, _("%d fits %s too, but %d has fewer places."), answer.digit,
                        cell.text, next.move.digit);
    } else if (scene_runs(scene, STRATEGY_FAST)) {
        buffer_sentence(text, _("Deduction has ruled out %d for %s."), answer.digit, cell.text);
    } else {
        buffer_sentence(text, _("%d has been tried in %s already."), answer.digit, cell.text);
    }
}

static void explain_wrong_digit(const Scene *scene, Step next, int digit, Buffer *text) {
    bool retreats = next.kind == STEP_RETREAT;
    int cell = retreats ? scene->open_cell : next.move.cell;
    if (retreats) {
        buffer_sentence(text, _("No, it retreats."));
    } else {
        buffer_sentence(text, _("No, it writes %d."), next.move.digit);
    }
    if (cell != NO_CELL) {
        explain_digit_for_cell(scene, next, candidate_at(cell, digit), text);
    } else {
        reason_for_dead_end(scene, text);
    }
}

static void explain_wrong_retreat(const Scene *scene, Step next, Buffer *text) {
    Name cell = cell_name(next.move.cell);
    if (next.kind == STEP_FORCE) {
        buffer_sentence(text, _("No: there is no contradiction, and a single is left."));
        reason_for_single(next, text);
    } else if (scene_runs(scene, STRATEGY_FAST)) {
        buffer_sentence(text, _("No: it has met no contradiction, so it guesses %d in %s."),
                        next.move.digit, cell.text);
    } else {
        buffer_sentence(text, _("No: %d fits %s, and has not been tried."), next.move.digit,
                        cell.text);
    }
}

/* A wrong answer has already written its reason as the verdict, so an empty one means right. */
static void score(Quiz *quiz) {
    quiz->was_right = quiz->verdict.size == 0;
    quiz->asked++;
    if (quiz->was_right) {
        quiz->right++;
        buffer_add(&quiz->verdict, _("Right!"));
    }
}

static void answer_cell(Watch *watch, int cell) {
    Scene scene = playback_scene(&watch->playback, 0, QUESTION_NONE);
    buffer_clear(&watch->quiz.verdict);
    if (cell != scene.open_cell) {
        explain_wrong_cell(&scene, cell, &watch->quiz.verdict);
    }
    score(&watch->quiz);
    watch->picked = cell;
    watch->quiz.cell_known_for = playback_step(&watch->playback) + 1;
    if (cell != scene.open_cell && scene.view.dead_end) {
        reveal(watch);
    }
}

/* The digit 0 stands for the answer "it retreats". */
static void answer_digit(Watch *watch, int digit) {
    Scene scene = playback_scene(&watch->playback, 0, QUESTION_NONE);
    Step next = next_move(watch);
    int expected = next.kind == STEP_RETREAT ? 0 : next.move.digit;
    buffer_clear(&watch->quiz.verdict);
    if (digit != expected && digit == 0) {
        explain_wrong_retreat(&scene, next, &watch->quiz.verdict);
    } else if (digit != expected) {
        explain_wrong_digit(&scene, next, digit, &watch->quiz.verdict);
    }
    score(&watch->quiz);
    reveal(watch);
}

/* A cell is named by two digits, by a click, or by the arrows and Enter. */
static bool act_on_cell_question(Watch *watch, Request request, int typed_row) {
    bool clicked = request.action == DO_CELL;
    bool arrow = request.action == DO_UP || request.action == DO_DOWN ||
                 request.action == DO_LEFT || request.action == DO_RIGHT;
    if (request.action == DO_DIGIT && typed_row == 0) {
        watch->quiz.typed_row = request.value;
        watch->picked = cell_at(request.value - 1, cell_column(watch->picked));
    } else if (request.action == DO_DIGIT) {
        answer_cell(watch, cell_at(typed_row - 1, request.value - 1));
    } else if (clicked || request.action == DO_ACCEPT) {
        answer_cell(watch, clicked ? request.value : watch->picked);
    } else if (request.key == BACKSPACE_KEY) {
        /* Backspace takes back a typed row. With none, the screen takes it as a step back. */
        return typed_row != 0;
    } else if (arrow && request.key != NO_KEY) {
        watch->picked = cell_requested(watch->picked, request);
    } else {
        return false;
    }
    return true;
}

/* These actions leave the search at its step, so the verdict and the question stay too. */
static bool only_looks(Action action) {
    return action == DO_EXPLAIN || action == DO_NEXT_VIEW || action == DO_PREVIOUS_VIEW ||
           action == DO_CELL || action == DO_TAB || action == DO_NODE || action == DO_NODE_HANDLE;
}

bool quiz_act(Watch *watch, Request request) {
    QuizQuestion question = quiz_question(watch);
    int typed_row = watch->quiz.typed_row;
    watch->quiz.typed_row = 0;
    if (question == QUESTION_CELL && act_on_cell_question(watch, request, typed_row)) {
        return true;
    }
    if (!only_looks(request.action)) {
        buffer_clear(&watch->quiz.verdict);
    }
    if (question != QUESTION_NONE &&
        (request.action == DO_DIGIT || request.action == DO_GUESS_RETREAT)) {
        answer_digit(watch, request.value);
    } else if (watch->quiz.on && (request.action == DO_RUN || request.action == DO_RIGHT)) {
        reveal(watch);
    } else {
        watch->quiz.cell_known_for = only_looks(request.action) ? watch->quiz.cell_known_for : 0;
        return false;
    }
    return true;
}

void quiz_ask(const Watch *watch, const Scene *scene, Buffer *text) {
    Step next = next_move(watch);
    int cell = next.kind == STEP_FORCE ? next.move.cell : scene->open_cell;
    if (scene->question == QUESTION_NONE && playback_at_end(&watch->playback)) {
        buffer_sentence(text, _("The search is over."));
    } else if (scene->question == QUESTION_NONE) {
        buffer_sentence(text, _("There is nothing to guess here. ⟦Space⟧ goes on."));
    } else if (watch->quiz.typed_row != 0) {
        buffer_sentence(text, _("Row %d, and which column?"), watch->quiz.typed_row);
    } else if (scene->question == QUESTION_CELL) {
        buffer_sentence(text, _("Which cell? Type row and column, or ⟦r⟧ to retreat."));
    } else if (cell == NO_CELL) {
        buffer_sentence(text, _("Type the next digit, or ⟦r⟧ to retreat."));
    } else {
        buffer_sentence(text, _("Type the digit for %s, or ⟦r⟧ to retreat."), cell_name(cell).text);
    }
}
