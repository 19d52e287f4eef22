/* The sentences come in three sets: for a step of our own search, for a step of a trace, and for a
 * line of the code. A dead end adds its cause to any of them. */
#include "trace/reason.h"

#include "core/columns.h"
#include "core/language.h"

static void explain_place(const Scene *scene, Buffer *text) {
    int digit = scene->last.move.digit;
    Name cell = cell_name(scene->last.move.cell);
    int untried = digits_count(scene->view.frames[scene->depth - 1].untried);
    if (scene->strategy == STRATEGY_PLAIN) {
        buffer_sentence(text, _("%d fits %s, so search() calls itself to fill the rest."), digit,
                        cell.text);
    } else if (scene->strategy == STRATEGY_FAST) {
        buffer_sentence(text, _("Nothing more follows, so it guesses %d in %s."), digit, cell.text);
    } else if (scene->moment->tally.levels[scene->depth - 1].finished > 0) {
        buffer_sentence(text, _("The next candidate of %s is %d."), cell.text, digit);
    } else if (untried == 0) {
        buffer_sentence(text, _("%s had the fewest candidates: only %d."), cell.text, digit);
    } else {
        buffer_sentence(text, _("%s had the fewest candidates (%d of them), and %d comes first."),
                        cell.text, untried + 1, digit);
    }
}

static void explain_retreat(const Scene *scene, Buffer *text) {
    int digit = scene->last.move.digit;
    Name cell = cell_name(scene->last.move.cell);
    Subtree left = tally_last_taken_back(&scene->moment->tally, scene->depth);
    if (scene->moment->follows_solution) {
        buffer_sentence(text, _("To look for more, it takes back %d in %s as if that had failed."),
                        digit, cell.text);
    } else if (left.has_solution) {
        buffer_sentence(text,
                        _("All that follows from %d in %s has been seen, so it is taken back."),
                        digit, cell.text);
    } else if (left.size > 1) {
        buffer_sentence(text, _("%d in %s is taken back, after %s placements that led nowhere."),
                        digit, cell.text, number_with_commas(left.size).text);
    } else {
        buffer_sentence(text, _("search() returned false, so %d in %s is taken back."), digit,
                        cell.text);
    }
}

void reason_for_clash(const Grid *board, Candidate move, Buffer *text) {
    int clash = grid_clash(board, move.cell, move.digit);
    buffer_sentence(text, _("%d does not fit %s: %s has one at %s."), move.digit,
                    cell_name(move.cell).text, unit_name(shared_unit(move.cell, clash)).text,
                    cell_name(clash).text);
}

static void explain_reject(const Scene *scene, Buffer *text) {
    Candidate move = scene->last.move;
    if (move.digit == 0) {
        buffer_sentence(text, _("The solver rejects a number that is no digit from 1 to 9."));
    } else if (grid_clash(&scene->view.board, move.cell, move.digit) == NO_CELL) {
        buffer_sentence(text, _("The solver rejects %d for %s."), move.digit,
                        cell_name(move.cell).text);
    } else if (scene_shows_reject(scene)) {
        reason_for_clash(&scene->view.board, move, text);
    } else if (!scene->view.dead_end) {
        buffer_sentence(text, _("Looking for a digit that fits %s."), cell_name(move.cell).text);
    }
}

void reason_for_single(Step force, Buffer *text) {
    Name cell = cell_name(force.move.cell);
    if (force.unit < 0) {
        buffer_sentence(text, _("%d is the only candidate left in %s."), force.move.digit,
                        cell.text);
    } else {
        buffer_sentence(text, _("In %s, only %s can hold %d."), unit_name(force.unit).text,
                        cell.text, force.move.digit);
    }
}

static void explain_sweep(const Scene *scene, Buffer *text) {
    int filled = cells_count(scene_swept_cells(scene));
    if (filled > 1) {
        buffer_sentence(text, _("Propagation fills %d cells at once."), filled);
    } else if (filled == 1) {
        buffer_sentence(text, _("Propagation fills one cell."));
    } else if (!scene->view.dead_end && scene->question == QUESTION_NONE) {
        buffer_sentence(text, _("Propagation finds nothing to fill."));
    }
}

static void explain_exhausted(const Scene *scene, Buffer *text) {
    uint64_t found = scene->moment->counters.solutions;
    if (found == 0) {
        buffer_sentence(text, _("The first call returns false: there is no solution."));
    } else if (found == 1) {
        buffer_sentence(text, _("Nothing is left to try: the solution is unique."));
    } else {
        buffer_sentence(text, _("Every branch has been tried: there are exactly %s solutions."),
                        number_with_commas(found).text);
    }
}

static void explain_no_event(const Scene *scene, Buffer *text) {
    if (scene->moment->counters.steps > 0) {
        buffer_sentence(text, _("This line is no move of the search, so it changes nothing."));
        return;
    }
    buffer_sentence(text, _("Empty cells: %d."), CELL_COUNT - grid_filled_count(scene->start));
    if (!scene->view.dead_end && scene->question == QUESTION_NONE) {
        buffer_sentence(text, _("⟦Space⟧ runs the search, and ⟦→⟧ takes one step."));
    }
}

static void explain_step(const Scene *scene, Buffer *text) {
    switch (scene->last.kind) {
    case STEP_NONE:
        explain_no_event(scene, text);
        break;
    case STEP_REJECT:
        explain_reject(scene, text);
        break;
    case STEP_PLACE:
        explain_place(scene, text);
        break;
    case STEP_FORCE:
        reason_for_single(scene->last, text);
        break;
    case STEP_SWEEP:
        explain_sweep(scene, text);
        break;
    case STEP_RETREAT:
        explain_retreat(scene, text);
        break;
    case STEP_SOLVED:
        buffer_sentence(text,
                        _("No cell is empty, so every call returns true. This is solution %s."),
                        number_with_commas(scene->moment->counters.solutions).text);
        break;
    case STEP_EXHAUSTED:
        explain_exhausted(scene, text);
        break;
    }
}

/* A trace does not say why its solver made a move, so these sentences only say what it did. */
static void explain_trace_step(const Scene *scene, Buffer *text) {
    StepKind kind = scene->last.kind;
    int digit = scene->last.move.digit;
    Name cell = cell_name(scene->last.move.cell);
    if (kind == STEP_PLACE) {
        buffer_sentence(text, _("The solver puts %d in %s."), digit, cell.text);
    } else if (kind == STEP_FORCE) {
        buffer_sentence(text, _("The solver deduces %d for %s."), digit, cell.text);
    } else if (kind == STEP_RETREAT) {
        buffer_sentence(text, _("The solver takes back the %d in %s."), digit, cell.text);
    } else if (kind == STEP_SOLVED) {
        buffer_sentence(text, _("The solver says that it has solved the puzzle, and it has."));
    } else if (kind == STEP_EXHAUSTED) {
        buffer_sentence(text, _("The solver says that it has nothing left to try."));
    } else {
        explain_step(scene, text);
    }
}

static void explain_end_of_trace(const Scene *scene, Buffer *text) {
    if (scene->last.kind == STEP_SOLVED || scene->last.kind == STEP_EXHAUSTED) {
        return;
    }
    /* After a false "solved", the fault has said all that there is to say. */
    bool false_claim = scene->last.kind == STEP_REJECT && scene->trace->line.verb == TRACE_SOLVED;
    if (grid_is_solved(&scene->view.board)) {
        buffer_sentence(text, _("The trace ends here, with the puzzle solved."));
    } else if (!false_claim) {
        buffer_sentence(text, _("The trace ends here."));
    }
}

/* Dead ends. */

/* `fast` remembers the candidates that it has ruled out, so a digit may seem to fit where it says
 * that none does. This names those candidates. */
static void explain_ruled_out(const Scene *scene, Buffer *text) {
    const DeadEndCause *cause = &scene->cause;
    Grid board = scene->view.board;
    for (int i = 0; i < cause->single_count; i++) {
        board.cells[cause->singles[i].cell] = cause->singles[i].digit;
    }
    DigitSet fitting[CELL_COUNT];
    grid_candidates(&board, fitting);
    DigitSet digits = 0;
    CellSet places = {0};
    for (CellSet cells = cause->cells; cells_any(cells);) {
        int cell = cells_pop(&cells);
        digits |= digits_without(fitting[cell], cause->digits);
        if (digits_has(fitting[cell], cause->digit)) {
            cells_add(&places, cell);
        }
    }
    SCOPED Buffer list = {0};
    if (cause->kind == CAUSE_NO_PLACE && cells_any(places)) {
        buffer_cells(&list, places, SIDE);
        /* Translators: %s is a list of cells, where the digit just named cannot go. */
        buffer_sentence(text, _("Deduction has ruled out %s."), buffer_text(&list));
    } else if (cause->kind != CAUSE_NO_PLACE && digits != 0) {
        buffer_digits(&list, digits, LIST_AND);
        buffer_sentence(text, _("Deduction has ruled out %s there."), buffer_text(&list));
    }
}

static void explain_cause(const DeadEndCause *cause, Buffer *text) {
    SCOPED Buffer singles = {0};
    for (int i = 0; i < cause->single_count; i++) {
        buffer_print(&singles, "%s%s=%d", i > 0 ? C_("list", ", ") : "",
                     cell_name(cause->singles[i].cell).text, cause->singles[i].digit);
    }
    const char *names = buffer_text(&singles);
    bool goes_on = cause->single_count > 0;
    if (cause->kind == CAUSE_NO_CANDIDATE && goes_on) {
        buffer_sentence(text, _("Dead end: singles give %s, and then %s has no candidate."), names,
                        cell_name(cause->cell).text);
    } else if (cause->kind == CAUSE_NO_CANDIDATE) {
        buffer_sentence(text, _("Dead end: %s has no candidate."), cell_name(cause->cell).text);
    } else if (cause->kind == CAUSE_NO_PLACE && goes_on) {
        buffer_sentence(text, _("Dead end: singles give %s, and then %s has no place for %d."),
                        names, unit_name(cause->unit).text, cause->digit);
    } else if (cause->kind == CAUSE_NO_PLACE) {
        buffer_sentence(text, _("Dead end: %s has no place for %d."), unit_name(cause->unit).text,
                        cause->digit);
    } else {
        SCOPED Buffer cells = {0};
        SCOPED Buffer digits = {0};
        buffer_cells(&cells, cause->cells, SIDE);
        buffer_digits(&digits, cause->digits, LIST_AND);
        buffer_sentence(text, _("Dead end: %s have only %s between them."), buffer_text(&cells),
                        buffer_text(&digits));
    }
}

void reason_for_dead_end(const Scene *scene, Buffer *text) {
    if (scene->out_of_digits) {
        buffer_sentence(text, _("Dead end: %s has no digit left to try."),
                        cell_name(scene->open_cell).text);
    } else {
        explain_cause(&scene->cause, text);
        explain_ruled_out(scene, text);
    }
}

static void explain_clashing_givens(const Grid *givens, Buffer *text) {
    int cell = cells_first(grid_conflicts(givens));
    int other = grid_clash(givens, cell, givens->cells[cell]);
    buffer_sentence(text, _("Conflict: %s has two %ds, at %s and %s."),
                    unit_name(shared_unit(cell, other)).text, givens->cells[cell],
                    cell_name(cell).text, cell_name(other).text);
}

/* Line by line. Calls are numbered from 1, as on the stack. */

static void explain_entry(const RunLine *line, Buffer *text) {
    if (line->level == 0) {
        buffer_sentence(text, _("search() is called. This is call 1, and its variables are not set "
                                "yet. ⟦→⟧ runs the next line."));
    } else {
        buffer_sentence(text, _("Call %d starts at the top, with a cell and a digit of its own."),
                        line->level + 1);
    }
}

static void explain_choice(const Scene *scene, Buffer *text) {
    const RunLine *line = &scene->line;
    if (line->cell == NO_CELL) {
        buffer_sentence(text, _("No cell is empty, so cell is none."));
    } else if (scene->strategy == STRATEGY_PLAIN) {
        buffer_sentence(text, _("The first empty cell is %s: row %d, column %d."),
                        cell_name(line->cell).text, cell_row(line->cell) + 1,
                        cell_column(line->cell) + 1);
    } else if (scene->strategy == STRATEGY_FAST) {
        buffer_sentence(text, _("Nothing more follows, so it guesses %d in %s."), line->digit,
                        cell_name(line->cell).text);
    } else {
        buffer_sentence(text, _("%s has the fewest candidates: %d of them."),
                        cell_name(line->cell).text,
                        digits_count(scene->view.candidates[line->cell]));
    }
}

static void explain_test_for_solution(const RunLine *line, Buffer *text) {
    if (line->returns == ANSWER_TRUE) {
        buffer_sentence(text,
                        _("The board is full, so call %d returns true. This is the base case: it "
                          "makes no further call."),
                        line->level + 1);
    } else if (line->returns == ANSWER_FALSE) {
        buffer_sentence(text,
                        _("The board is full. To look for another solution, call %d returns false, "
                          "as if it had failed."),
                        line->level + 1);
    } else {
        buffer_sentence(text, _("There is still a cell to fill, so the call goes on."));
    }
}

static void explain_test_for_clash(const Scene *scene, Buffer *text) {
    const RunLine *line = &scene->line;
    if (line->holds) {
        reason_for_clash(&scene->view.board, scene->last.move, text);
        buffer_sentence(text, _("So continue goes back to the loop."));
    } else {
        buffer_sentence(text, _("The row, column and box of %s have no %d, so there is no clash."),
                        cell_name(line->cell).text, line->digit);
    }
}

static void explain_call(const RunLine *line, Buffer *text) {
    int call = line->level + 1;
    if (line->received == ANSWER_NONE) {
        buffer_sentence(text,
                        _("search() calls itself to fill the rest. Call %d waits on this line for "
                          "the answer."),
                        call);
    } else if (line->received == ANSWER_TRUE) {
        buffer_sentence(text, _("Back in call %d: call %d returned true, so this one does too."),
                        call, call + 1);
    } else {
        buffer_sentence(text,
                        _("Back in call %d, where cell is still %s and digit is still %d. Call %d "
                          "returned false, so this one goes on."),
                        call, cell_name(line->cell).text, line->digit, call + 1);
    }
}

static void explain_line(const Scene *scene, Buffer *text) {
    const RunLine *line = &scene->line;
    switch (line->role) {
    case ROLE_ENTRY:
        explain_entry(line, text);
        break;
    case ROLE_REPEAT:
        buffer_sentence(text, _("A round of the loop begins."));
        break;
    case ROLE_IF_CONTRADICTION:
        buffer_sentence(text, line->holds ? _("There is a contradiction.")
                                          : _("It finds no contradiction."));
        break;
    case ROLE_IF_NO_SINGLE:
        buffer_sentence(text, line->holds ? _("No single is left, so break leaves the loop.")
                                          : _("There is a single, so the loop goes on."));
        break;
    case ROLE_CHOOSE:
        explain_choice(scene, text);
        break;
    case ROLE_SOLVED:
        explain_test_for_solution(line, text);
        break;
    case ROLE_LOOP:
        if (line->holds) {
            buffer_sentence(text, _("The loop sets digit to %d."), line->digit);
        } else {
            buffer_sentence(text, _("The loop ends."));
        }
        break;
    case ROLE_REJECT:
        explain_test_for_clash(scene, text);
        break;
    case ROLE_PLACE:
        buffer_sentence(text, _("%d goes into %s. It is only a guess."), line->digit,
                        cell_name(line->cell).text);
        break;
    case ROLE_CALL:
        explain_call(line, text);
        break;
    case ROLE_CONTRADICTION:
    case ROLE_OUT_OF_DIGITS:
        buffer_sentence(text, _("Call %d cannot finish the board, so it returns false."),
                        line->level + 1);
        break;
    case ROLE_NONE:
        if (line->received == ANSWER_TRUE) {
            buffer_sentence(text, _("Call 1 has returned true, and the stack is empty. The puzzle "
                                    "is solved."));
        } else {
            explain_exhausted(scene, text);
        }
        break;
    case ROLE_FORCE:
    case ROLE_UNDO:
        explain_step(scene, text);
        break;
    }
}

void reason_for_scene(const Scene *scene, Buffer *text) {
    if (scene_is_illegal(scene)) {
        buffer_sentence(text, "%s", scene->trace->fault.text);
    } else if (scene_givens_clash(scene)) {
        explain_clashing_givens(scene->start, text);
    } else if (scene->by_line) {
        explain_line(scene, text);
    } else if (scene->trace != NULL) {
        explain_trace_step(scene, text);
    } else {
        explain_step(scene, text);
    }
    /* Line by line, the line before the `return false` has given the cause. */
    bool told_already = scene->by_line && scene->line.returns != ANSWER_NONE;
    if (scene->view.dead_end && !told_already) {
        reason_for_dead_end(scene, text);
    }
    if (scene->trace != NULL && scene->moment->ended) {
        explain_end_of_trace(scene, text);
    }
}

/* The word that stands before each reason. */

typedef enum {
    TAG_NONE,
    TAG_START,
    TAG_REJECT,
    TAG_PLACE,
    TAG_FORCE,
    TAG_RETREAT,
    TAG_SOLVED,
    TAG_EXHAUSTED,
    TAG_ILLEGAL,
    TAG_CALL,
    TAG_RETURN,
    TAG_CHOOSE,
    TAG_LOOP,
    TAG_TEST,
    TAG_COUNT
} TagName;

static const ReasonTag TAGS[TAG_COUNT] = {
    [TAG_START] = {N_("START"), TONE_PLAIN},        [TAG_REJECT] = {N_("REJECT"), TONE_BAD},
    [TAG_PLACE] = {N_("PLACE"), TONE_GUESS},        [TAG_FORCE] = {N_("FORCE"), TONE_FORCED},
    [TAG_RETREAT] = {N_("RETREAT"), TONE_BACK},     [TAG_SOLVED] = {N_("SOLVED"), TONE_GOOD},
    [TAG_EXHAUSTED] = {N_("EXHAUSTED"), TONE_BACK}, [TAG_ILLEGAL] = {N_("ILLEGAL"), TONE_BAD},
    [TAG_CALL] = {N_("CALL"), TONE_CALL},           [TAG_RETURN] = {N_("RETURN"), TONE_CALL},
    [TAG_CHOOSE] = {N_("CHOOSE"), TONE_PLAIN},      [TAG_LOOP] = {N_("LOOP"), TONE_PLAIN},
    [TAG_TEST] = {N_("TEST"), TONE_PLAIN},
};

static TagName tag_of_step(const Scene *scene) {
    static const TagName tags[] = {
        [STEP_REJECT] = TAG_REJECT,      [STEP_PLACE] = TAG_PLACE,     [STEP_FORCE] = TAG_FORCE,
        [STEP_SWEEP] = TAG_FORCE,        [STEP_RETREAT] = TAG_RETREAT, [STEP_SOLVED] = TAG_SOLVED,
        [STEP_EXHAUSTED] = TAG_EXHAUSTED};
    if (scene->moment->counters.steps == 0) {
        return TAG_START;
    }
    return scene->last.kind == STEP_REJECT && scene->skips_rejects ? TAG_NONE
                                                                   : tags[scene->last.kind];
}

/* For a line that is no step. */
static TagName tag_of_line(const RunLine *line) {
    if (line->role == ROLE_NONE) {
        return TAG_SOLVED;
    }
    if (line->received != ANSWER_NONE || line->returns != ANSWER_NONE) {
        return TAG_RETURN;
    }
    if (line->role == ROLE_ENTRY || line->role == ROLE_CALL) {
        return TAG_CALL;
    }
    if (line->role == ROLE_LOOP || line->role == ROLE_REPEAT) {
        return TAG_LOOP;
    }
    return line->role == ROLE_CHOOSE ? TAG_CHOOSE : TAG_TEST;
}

ReasonTag reason_tag(const Scene *scene) {
    bool between_steps = scene->by_line && scene->last.kind == STEP_NONE;
    TagName name = between_steps ? tag_of_line(&scene->line) : tag_of_step(scene);
    name = scene_is_illegal(scene) ? TAG_ILLEGAL : name;
    return (ReasonTag){name != TAG_NONE ? _(TAGS[name].text) : "", TAGS[name].tone};
}

int reason_widest_tag(void) {
    int widest = 0;
    for (TagName name = TAG_START; name < TAG_COUNT; name++) {
        widest = larger(text_columns(_(TAGS[name].text)), widest);
    }
    return widest;
}
