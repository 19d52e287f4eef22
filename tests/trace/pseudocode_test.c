/* Runs the pseudocode that the screen shows, literally, beside the engine. Each line that is a step
 * must be the engine's next step, and the lines that a step marks must be those that ran. Line by
 * line, every line that runs must be the next one shown, with the same variables and stack. */
#include "support/test.h"

#include <string.h>

#include "core/text.h"
#include "search/samples.h"
#include "trace/pseudocode.h"
#include "trace/reason.h"

enum { MOST_LINES = 16, MOST_STEPS = 6000 };

typedef enum { GO_ON, CONTINUE, BREAK, RETURN_TRUE, RETURN_FALSE, ABANDON } Flow;

typedef struct {
    Pseudocode code;
    Timeline *timeline;
    Grid start, board;
    int solutions_wanted;
    LineMark marks[MOST_LINES]; /* the calls and returns since the last step */
    StepLines lines;            /* of the last step */
    int line_shown;
} Machine;

/* The local variables of one call. */
typedef struct {
    int cell, digit;
    Grid before_guess;
    int level;
    bool has_cell;
} Call;

static Flow run_block(Machine *machine, Call *call, int first, int indent);

static Scene scene_now(const Machine *machine) {
    return scene_of(&machine->start, machine->timeline, NULL);
}

static void load_lines(Machine *machine) {
    Scene scene = scene_now(machine);
    machine->lines = lines_of_step(&scene, machine->timeline);
    machine->line_shown = -1;
}

/* `call` is NULL once the first call has returned. */
static void assert_shown_next(Machine *machine, const Call *call, int line, CallState state) {
    assert_true(++machine->line_shown < machine->lines.count);
    Scene scene = scene_now(machine);
    lines_show(&scene, &machine->lines, machine->line_shown);
    for (int i = 0; i < machine->code.count; i++) {
        assert_int_equal(pseudocode_mark(&scene, machine->code.lines[i].role),
                         i == line ? MARK_STEP : MARK_NONE);
    }
    SCOPED Buffer reason = {0};
    reason_for_scene(&scene, &reason);
    assert_true(reason.size > 0);
    assert_int_equal(stack_height(&scene), call != NULL ? call->level + 1 : 0);
    if (call != NULL) {
        StackCall shown = stack_call(&scene, call->level);
        assert_int_equal(shown.state, state);
        assert_int_equal(shown.has_cell, call->has_cell);
        assert_true(!call->has_cell || shown.cell == call->cell);
        assert_int_equal(shown.digit, call->digit);
    }
}

static Flow has_run(Machine *machine, const Call *call, int line, Flow flow) {
    CallState state = flow == RETURN_TRUE ? CALL_RETURNS_TRUE : CALL_RUNS;
    assert_shown_next(machine, call, line, flow == RETURN_FALSE ? CALL_RETURNS_FALSE : state);
    return flow;
}

/* Has the engine take a step, which `line` claims to be. */
static void take_step(Machine *machine, int line, StepKind kind, const Call *call) {
    assert_int_equal(machine->line_shown, machine->lines.count - 1);
    timeline_pursue(machine->timeline, (Goal){.kind = GOAL_EVENT}, SEARCH_UNLIMITED);
    Scene scene = scene_now(machine);
    assert_int_equal(scene.last.kind, kind);
    if (call != NULL) {
        assert_int_equal(scene.last.move.cell, call->cell);
        assert_int_equal(scene.last.move.digit, call->digit);
    }
    machine->marks[line] = MARK_STEP;
    for (int i = 0; i < machine->code.count; i++) {
        /* A placement and a solution show a call or a return that is still to come. */
        LineMark mark = pseudocode_mark(&scene, machine->code.lines[i].role);
        mark = mark == MARK_FAILS ? MARK_NONE : mark;
        if (mark == MARK_STEP || (kind != STEP_PLACE && kind != STEP_SOLVED)) {
            assert_int_equal(mark, machine->marks[i]);
        }
    }
    memset(machine->marks, 0, sizeof machine->marks);
    if (kind == STEP_SOLVED && machine->solutions_wanted > 1) {
        timeline_extend(machine->timeline);
    }
    load_lines(machine);
}

static DigitSet candidates_of(const Grid *board, int cell) {
    DigitSet digits = 0;
    for (int digit = 1; digit <= SIDE && board->cells[cell] == 0; digit++) {
        digits |= grid_clash(board, cell, digit) == NO_CELL ? digit_bit(digit) : 0;
    }
    return digits;
}

static int fewest_candidates(const Grid *board) {
    int best = NO_CELL;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == 0 &&
            (best == NO_CELL ||
             digits_count(candidates_of(board, cell)) < digits_count(candidates_of(board, best)))) {
            best = cell;
        }
    }
    return best;
}

/* The first cell with that many candidates, or else the first digit with that many places. */
static bool find_options(const Grid *board, int count, Call *found) {
    DigitSet sets[CELL_COUNT];
    grid_candidates(board, sets);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == 0 && digits_count(sets[cell]) == count) {
            *found = (Call){.cell = cell, .digit = count > 0 ? digits_first(sets[cell]) : 0};
            return true;
        }
    }
    for (int i = 0; i < UNIT_COUNT * SIDE; i++) {
        int places = 0;
        found->digit = i % SIDE + 1;
        for (int j = 0; j < SIDE; j++) {
            int cell = UNIT_CELLS[i / SIDE][j];
            places +=
                digits_has(sets[cell], found->digit) + 2 * (board->cells[cell] == found->digit);
            found->cell = digits_has(sets[cell], found->digit) ? cell : found->cell;
        }
        if (places == count) {
            return true;
        }
    }
    return false;
}

static Flow return_true(Machine *machine, int line) {
    take_step(machine, line, STEP_SOLVED, NULL);
    assert_true(grid_is_solved(&machine->board));
    if (--machine->solutions_wanted == 0) {
        return RETURN_TRUE;
    }
    machine->marks[line] = MARK_RETURN;
    return RETURN_FALSE;
}

static Flow return_false(Machine *machine, int line) {
    Scene scene = scene_now(machine);
    /* After a retreat, the same line may be marked as the one that has just returned. */
    LineMark mark = pseudocode_mark(&scene, machine->code.lines[line].role);
    assert_true(scene.view.dead_end);
    assert_true(mark == MARK_FAILS || (mark == MARK_RETURN && scene.last.kind == STEP_RETREAT));
    memset(machine->marks, 0, sizeof machine->marks);
    machine->marks[line] = MARK_RETURN;
    return RETURN_FALSE;
}

static Flow run_search(Machine *machine, int level) {
    Call call = {.level = level};
    has_run(machine, &call, 0, GO_ON);
    return run_block(machine, &call, 1, 1);
}

static Flow call_search(Machine *machine, const Call *call, int line) {
    Scene scene = scene_now(machine);
    assert_int_equal(pseudocode_mark(&scene, machine->code.lines[line].role), MARK_CALL);
    if (scene.moment->counters.steps > MOST_STEPS) {
        return ABANDON;
    }
    has_run(machine, call, line, GO_ON);
    Flow flow = run_search(machine, call->level + 1);
    machine->marks[line] = MARK_RETURN;
    return flow == ABANDON ? flow
                           : has_run(machine, call, line, flow == RETURN_FALSE ? GO_ON : flow);
}

/* `repeat` has no digits, and runs until it is left. */
static Flow run_loop(Machine *machine, Call *call, int line, DigitSet digits, bool repeats) {
    while (repeats || digits != 0) {
        call->digit = repeats ? call->digit : digits_pop(&digits);
        has_run(machine, call, line, GO_ON);
        Flow flow = run_block(machine, call, line + 1, machine->code.lines[line].indent + 1);
        if (flow != GO_ON && flow != CONTINUE) {
            return flow == BREAK ? GO_ON : flow;
        }
    }
    return has_run(machine, call, line, GO_ON);
}

static bool is(const Machine *machine, int line, const char *text) {
    return strcmp(machine->code.lines[line].text, text) == 0;
}

/* Lines that only change the variables or the board. */
static void run_statement(Machine *machine, Call *call, int line) {
    Grid *board = &machine->board;
    Call single = {0};
    if (is(machine, line, "cell = first empty")) {
        call->cell = grid_first_empty(board);
        call->has_cell = true;
    } else if (is(machine, line, "cell = fewest candidates")) {
        call->cell = fewest_candidates(board);
        call->has_cell = true;
    } else if (is(machine, line, "place digit") || is(machine, line, "place it on a copy")) {
        call->before_guess = *board;
        board->cells[call->cell] = (uint8_t)call->digit;
        take_step(machine, line, STEP_PLACE, call);
    } else if (is(machine, line, "clear cell")) {
        board->cells[call->cell] = 0;
        take_step(machine, line, STEP_RETREAT, call);
    } else if (is(machine, line, "undo it and its singles") ||
               is(machine, line, "rule the guess out")) {
        *board = call->before_guess;
        take_step(machine, line, STEP_RETREAT, call);
    } else if (is(machine, line, "fill the first single")) {
        assert_true(find_options(board, 1, &single));
        board->cells[single.cell] = (uint8_t)single.digit;
        take_step(machine, line, STEP_FORCE, &single);
    } else if (is(machine, line, "propagate")) {
        /* What fast deduces and chooses is its own affair. Its order of work is tested here. */
        take_step(machine, line, STEP_SWEEP, NULL);
        *board = scene_now(machine).view.board;
    } else if (is(machine, line, "choose a guess")) {
        Timeline *timeline = machine->timeline;
        Candidate guess =
            timeline_look(timeline, timeline_now(timeline)->counters.steps + 1)->last.move;
        *call = (Call){guess.cell, guess.digit, .level = call->level, .has_cell = true};
    } else {
        fail_msg("no meaning is known for \"%s\"", machine->code.lines[line].text);
    }
}

static bool has_contradiction(const Machine *machine) {
    return timeline_now(machine->timeline)->strategy == STRATEGY_FAST
               ? scene_now(machine).view.dead_end
               : find_options(&machine->board, 0, &(Call){0});
}

/* A line that has no other lines under it, and makes no call. */
static Flow run_simple_line(Machine *machine, Call *call, int line) {
    const Grid *board = &machine->board;
    if (is(machine, line, "if none: return true")) {
        return call->cell == NO_CELL ? return_true(machine, line) : GO_ON;
    }
    if (is(machine, line, "if full: return true")) {
        return grid_first_empty(board) == NO_CELL ? return_true(machine, line) : GO_ON;
    }
    if (is(machine, line, "return false")) {
        return return_false(machine, line);
    }
    if (is(machine, line, "if no single: break")) {
        return find_options(board, 1, &(Call){0}) ? GO_ON : BREAK;
    }
    if (!is(machine, line, "if clash: continue")) {
        run_statement(machine, call, line);
    } else if (grid_clash(board, call->cell, call->digit) != NO_CELL) {
        take_step(machine, line, STEP_REJECT, call);
        return CONTINUE;
    }
    return GO_ON;
}

static Flow run_line(Machine *machine, Call *call, int line) {
    if (is(machine, line, "if search(): return true")) {
        return call_search(machine, call, line);
    }
    if (is(machine, line, "for digit in 1..9:") || is(machine, line, "repeat:")) {
        return run_loop(machine, call, line, ALL_DIGITS, is(machine, line, "repeat:"));
    }
    if (is(machine, line, "for digit in candidates:")) {
        return run_loop(machine, call, line, candidates_of(&machine->board, call->cell), false);
    }
    if (is(machine, line, "if contradiction:")) {
        int indent = machine->code.lines[line].indent + 1;
        has_run(machine, call, line, GO_ON);
        return has_contradiction(machine) ? run_block(machine, call, line + 1, indent) : GO_ON;
    }
    return has_run(machine, call, line, run_simple_line(machine, call, line));
}

static Flow run_block(Machine *machine, Call *call, int first, int indent) {
    const CodeLine *lines = machine->code.lines;
    for (int line = first; line < machine->code.count && lines[line].indent >= indent; line++) {
        Flow flow = lines[line].indent == indent ? run_line(machine, call, line) : GO_ON;
        if (flow != GO_ON) {
            return flow;
        }
    }
    return GO_ON;
}

static Flow run_beside_engine(Strategy strategy, const Grid *puzzle, int solutions_wanted) {
    Machine machine = {PSEUDOCODE[strategy], .start = *puzzle, .board = *puzzle,
                       .solutions_wanted = solutions_wanted};
    machine.timeline = timeline_create(strategy, puzzle);
    load_lines(&machine);
    Flow flow = run_search(&machine, 0);
    for (int line = 0; flow == RETURN_FALSE && line < machine.code.count; line++) {
        if (machine.marks[line] == MARK_RETURN) {
            take_step(&machine, line, STEP_EXHAUSTED, NULL);
        }
    }
    if (flow != ABANDON) {
        assert_shown_next(&machine, NULL, -1, CALL_RUNS);
        assert_int_equal(machine.line_shown, machine.lines.count - 1);
        assert_true(timeline_at_end(machine.timeline));
    }
    timeline_free(machine.timeline);
    return flow;
}

TEST(a_literal_copy_solves_inkala_as_the_engine_does) {
    Grid puzzle = grid_of(INKALA);
    assert_int_equal(run_beside_engine(STRATEGY_PROPAGATE, &puzzle, 1), RETURN_TRUE);
    assert_int_equal(run_beside_engine(STRATEGY_FAST, &puzzle, 2), RETURN_FALSE);
}

TEST(it_agrees_on_grids_with_no_one_and_several_solutions) {
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        Rng rng = rng_seeded(strategy);
        int endings[ABANDON + 1] = {0};
        for (int i = 0; i < 30; i++) {
            Grid puzzle = sample_grid(&rng, strategy >= STRATEGY_PROPAGATE ? 26 + i : 34 + i);
            endings[run_beside_engine(strategy, &puzzle, 1 + i % 3)]++;
        }
        assert_true(endings[RETURN_TRUE] >= 5 && endings[RETURN_FALSE] >= 5);
    }
}
