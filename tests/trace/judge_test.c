/* The judge of traces: right searches of every kind are legal, and each fault is named. */
#include "support/test.h"

#include <string.h>

#include "core/buffer.h"
#include "search/search.h"
#include "trace/judge.h"

#define NO_SOLUTION                                                                                \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SEVERAL "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5........."
#define TWO_EMPTY                                                                                  \
    "53.678912672195348198342567859761423426853791713924856961537284287419635345286.79"

static void assert_parses(const char *text, TraceVerb verb, int cell, int digit) {
    TraceLine line;
    assert_true(trace_parse(text, strlen(text), &line));
    assert_int_equal(line.verb, verb);
    assert_int_equal(line.cell, cell);
    assert_int_equal(line.digit, digit);
}

TEST(lines_are_read_as_programs_print_them) {
    assert_parses("place r1c3 4", TRACE_PLACE, 2, 4);
    assert_parses("  | | Force  R9C9\t1 (depth 2)\r\n", TRACE_FORCE, 80, 1);
    assert_parses("Enter the puzzle: reject r2c1 9\n", TRACE_REJECT, 9, 9);
    assert_parses("retreat r1c1", TRACE_RETREAT, 0, 0);
    assert_parses("place r0c2 10", TRACE_PLACE, NO_CELL, 10);
    assert_parses("solved\r\n", TRACE_SOLVED, NO_CELL, 0);
    assert_parses("> exhausted", TRACE_EXHAUSTED, NO_CELL, 0);
    static const char *const others[] = {
        "",           "not solved", "unsolved",         "solved in 2 ms", "cannot place r1c3 4",
        "place r1c3", "place 1 3",  "placement r1c3 4", CLASSIC,
    };
    TraceLine line;
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(trace_parse(others[i], strlen(others[i]), &line));
    }
    assert_false(trace_parse("place r1c3 4", 10, &line));
}

static void assert_legal(TraceJudge *judge, TraceVerb verb, int cell, int digit) {
    TraceFault fault;
    if (!trace_judge(judge, &(TraceLine){verb, cell, digit}, &fault)) {
        fail_msg("%s: %s", grid_to_line(&judge->givens).text, fault.text);
    }
}

/* Runs on past each solution, to the end of the tree. */
static void judge_strategy(const Grid *puzzle, Strategy strategy, bool with_forces) {
    static const TraceVerb verbs[] = {[STEP_REJECT] = TRACE_REJECT,
                                      [STEP_PLACE] = TRACE_PLACE,
                                      [STEP_RETREAT] = TRACE_RETREAT,
                                      [STEP_SOLVED] = TRACE_SOLVED,
                                      [STEP_EXHAUSTED] = TRACE_EXHAUSTED};
    Search search;
    TraceJudge judge;
    search_start(&search, strategy, puzzle);
    trace_start(&judge, puzzle);
    while (search.last.kind != STEP_EXHAUSTED) {
        StepKind kind = search_run(&search, 1, 0);
        Grid board;
        search_board(&search, &board);
        if (kind != STEP_FORCE && kind != STEP_SWEEP) {
            assert_legal(&judge, verbs[kind], search.last.move.cell, search.last.move.digit);
            assert_true(kind != STEP_PLACE ||
                        judge.path[judge.path_length - 1].cell == search.last.move.cell);
            continue;
        }
        for (int cell = 0; with_forces && cell < CELL_COUNT; cell++) {
            if (board.cells[cell] != 0 && judge.board.cells[cell] == 0) {
                assert_legal(&judge, TRACE_FORCE, cell, board.cells[cell]);
            }
        }
    }
    assert_int_equal(judge.found, search.counters.solutions > 0);
}

TEST(our_strategies_are_legal_with_and_without_force_lines) {
    static const char *const puzzles[] = {CLASSIC, NO_SOLUTION, SEVERAL, CLASSIC_SOLUTION};
    for (int i = 0; i < COUNT_OF(puzzles) * STRATEGY_COUNT; i++) {
        Grid puzzle = grid_of(puzzles[i / STRATEGY_COUNT]);
        judge_strategy(&puzzle, (Strategy)(i % STRATEGY_COUNT), true);
        judge_strategy(&puzzle, (Strategy)(i % STRATEGY_COUNT), false);
    }
    Grid hard = grid_of(INKALA);
    for (int i = 0; i < 4; i++) {
        judge_strategy(&hard, i < 2 ? STRATEGY_PROPAGATE : STRATEGY_FAST, i % 2 == 0);
    }
}

static bool search_at_random(TraceJudge *judge, Rng *rng) {
    int cell = grid_first_empty(&judge->board);
    uint8_t digits[SIDE] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    rng_shuffle(rng, digits, SIDE);
    for (int i = 0; cell != NO_CELL && i < SIDE; i++) {
        if (grid_clash(&judge->board, cell, digits[i]) != NO_CELL) {
            assert_legal(judge, TRACE_REJECT, cell, digits[i]);
            continue;
        }
        assert_legal(judge, TRACE_PLACE, cell, digits[i]);
        if (search_at_random(judge, rng)) {
            return true;
        }
        assert_legal(judge, TRACE_RETREAT, cell, digits[i]);
    }
    return cell == NO_CELL;
}

TEST(any_order_of_digits_is_legal) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 10; i++) {
        Grid puzzle = grid_of(i % 2 == 0 ? CLASSIC : SEVERAL);
        TraceJudge judge;
        trace_start(&judge, &puzzle);
        assert_true(search_at_random(&judge, &rng));
        assert_legal(&judge, TRACE_SOLVED, NO_CELL, 0);
        assert_true(grid_is_solved(&judge.board));
    }
}

typedef struct {
    const char *puzzle;
    const char *lines; /* with ';' between them; only the last is illegal */
    FaultKind kind;
    const char *text;
    const char *evidence;
} Sample;

static const Sample FAULTS[] = {
    {CLASSIC, "place r1c3 1;place r1c4 2;place r1c6 4;place r1c7 6", FAULT_CLASH,
     "It puts 6 in r1c7, but box 3 already has one at r3c8.", "r3c8"},
    {CLASSIC, "force r1c3 8", FAULT_CLASH,
     "It puts 8 in r1c3, but column 3 already has one at r3c3.", "r3c3"},
    {CLASSIC, "place r0c2 1", FAULT_OFF_BOARD,
     "It names a cell that is off the board: rows and columns run from 1 to 9.", ""},
    {CLASSIC, "place r1c3 0", FAULT_OFF_BOARD, "It has 0 for r1c3, but digits run from 1 to 9.",
     ""},
    {CLASSIC, "retreat r1c1 5", FAULT_GIVEN, "It changes r1c1, but the 5 there is a given.", ""},
    {CLASSIC, "place r1c1 5;force r1c3 4;force r1c3 4;retreat r1c1 5;place r1c1 1", FAULT_GIVEN,
     "It changes r1c1, but the 5 there is a given.", ""},
    {CLASSIC, "place r1c3 1;place r1c3 2", FAULT_FILLED,
     "It puts 2 in r1c3, but the 1 that it put there was never taken back.", ""},
    {CLASSIC, "retreat r1c3 1", FAULT_WRONG_RETREAT,
     "It retreats from r1c3, but that cell is empty.", ""},
    {CLASSIC, "place r1c3 1;place r1c4 2;retreat r1c3 1", FAULT_WRONG_RETREAT,
     "It retreats from r1c3, but its latest guess is the 2 in r1c4.", "r1c4"},
    {CLASSIC, "place r1c3 1;retreat r1c3 2", FAULT_WRONG_RETREAT,
     "It takes back 2 from r1c3, but that cell holds 1.", ""},
    {CLASSIC, "reject r1c3 4", FAULT_WRONG_REJECT,
     "It rejects 4 for r1c3, but that cell's row, column and box have no 4.", ""},
    {CLASSIC, "force r1c3 1", FAULT_WRONG_FORCE,
     "It forces 1 in r1c3, but the board can be solved with 4 there.", ""},
    {CLASSIC, "place r1c3 4;place r1c4 2;retreat r1c4 2;retreat r1c3 4", FAULT_GAVE_UP,
     "It takes back the 4 in r1c3 too soon: 6 in r1c4 leads on to a solution.", "r1c4"},
    {CLASSIC, "place r1c3 1;exhausted", FAULT_GAVE_UP,
     "It says \"exhausted\" too soon: 4 in r1c3 leads on to a solution.", "r1c3"},
    {TWO_EMPTY, "place r1c3 4;solved", FAULT_NOT_SOLVED,
     "It says \"solved\", but its trace leaves r9c7 empty.", "r9c7"},
};

static void assert_fault(const Sample *sample) {
    Grid puzzle = grid_of(sample->puzzle);
    TraceJudge judge;
    TraceFault fault = {0};
    trace_start(&judge, &puzzle);
    for (const char *text = sample->lines;; text++) {
        size_t length = strcspn(text, ";");
        TraceLine line;
        assert_true(trace_parse(text, length, &line));
        text += length;
        assert_int_equal(trace_judge(&judge, &line, &fault), *text != '\0');
        if (*text == '\0') {
            break;
        }
    }
    SCOPED Buffer evidence = {0};
    buffer_cells(&evidence, fault.evidence, 3);
    assert_int_equal(fault.kind, sample->kind);
    assert_string_equal(fault.text, sample->text);
    assert_string_equal(buffer_text(&evidence), sample->evidence);
}

TEST(each_illegal_move_is_explained) {
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_fault(&FAULTS[i]);
    }
}

TEST(the_board_and_the_path_agree_after_any_lines) {
    Rng rng = rng_seeded(2);
    Grid puzzle = grid_of(SEVERAL);
    TraceJudge judge;
    TraceFault fault;
    trace_start(&judge, &puzzle);
    for (int i = 0; i < 20000; i++) {
        TraceLine line = {(TraceVerb)rng_below(&rng, TRACE_EXHAUSTED + 1),
                          rng_below(&rng, CELL_COUNT + 1) - 1, rng_below(&rng, 11)};
        trace_judge(&judge, &line, &fault);
        assert_int_equal(grid_filled_count(&judge.board),
                         grid_filled_count(&puzzle) + judge.path_length);
    }
}
