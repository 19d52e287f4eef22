/* Which hint is given, and that hints lead to the solution. */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "hint/hint.h"
#include "hint/samples.h"
#include "logic/find.h"
#include "logic/positions.h"
#include "search/solve.h"

enum { MOST_HINTS = 1000, HINT_KINDS = HINT_FREE_CHOICE + 1 };

typedef enum { NOTES_NONE, NOTES_JOTTED, NOTES_FULL, NOTES_STALE, NOTES_RANDOM, NOTES_KINDS } Notes;

static void add_notes(Position *position, Notes kind, Rng *rng) {
    if (kind == NOTES_FULL || kind == NOTES_STALE) {
        grid_candidates(kind == NOTES_FULL ? &position->board : &position->givens, position->notes);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (kind == NOTES_RANDOM) {
            position->notes[cell] = (DigitSet)rng_below(rng, ALL_DIGITS + 1);
        } else if (kind == NOTES_JOTTED && rng_below(rng, 2) == 0) {
            position->notes[cell] = digit_bit(rng_below(rng, 10));
            position->notes[cell] |= digit_bit(rng_below(rng, 10));
        }
    }
}

/* Applies hints to the end, and counts them by kind. Each must be news, and none a mistake. */
static void follow_hints(Position *position, int counts[]) {
    HintMemory memory = NO_HINT_MEMORY;
    for (int taken = 0; taken < MOST_HINTS; taken++) {
        Hint hint;
        assert_true(hint_next(&hint, position, &memory, NULL));
        counts[hint.kind]++;
        if (hint.kind == HINT_SOLVED) {
            assert_true(grid_is_solved(&position->board));
            return;
        }
        assert_true(hint.target.digit != 0 || cells_any(marked_cells(hint.eliminate)));
        assert_false(marked_overlap(hint.eliminate, memory.ruled_out));
        hint_apply(&hint, position, memory.ruled_out);
        assert_true(hint.kind == HINT_WRONG_ENTRY || solve_any(&position->board, NULL));
    }
    fail_msg("the hints go round in circles");
}

TEST(hints_reach_the_solution_whatever_the_notes) {
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 4 * NOTES_KINDS; round++) {
        Grid puzzle = puzzle_of_level((Level)(round / NOTES_KINDS), (uint64_t)round);
        Grid solution = solution_of(&puzzle);
        Position position = {.givens = puzzle,
                             .board = with_entries(puzzle, &solution, round % 7, &rng)};
        Notes notes = (Notes)(round % NOTES_KINDS);
        add_notes(&position, notes, &rng);
        int counts[HINT_KINDS] = {0};
        follow_hints(&position, counts);
        assert_int_equal(counts[HINT_WRONG_ENTRY] + counts[HINT_SEARCH] + counts[HINT_FREE_CHOICE],
                         0);
        assert_true(notes == NOTES_RANDOM || counts[HINT_LOST_NOTE] == 0);
    }
}

TEST(hints_reach_one_of_several_solutions_past_mistakes) {
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 2 * NOTES_KINDS; round++) {
        Grid puzzle =
            round == 0
                ? (Grid){{0}}
                : with_several_solutions(puzzle_of_level(LEVEL_MEDIUM, (uint64_t)round), &rng);
        Position position = position_from_givens(&puzzle);
        add_notes(&position, (Notes)(round % NOTES_KINDS), &rng);
        bool slips = round % 3 == 2;
        for (int i = 0; i < 2 && slips; i++) {
            position.board.cells[grid_first_empty(&position.board)] = 1;
        }
        int counts[HINT_KINDS] = {0};
        follow_hints(&position, counts);
        assert_int_equal(counts[HINT_SEARCH], 0);
        assert_true(slips || round % NOTES_KINDS == NOTES_RANDOM || counts[HINT_FREE_CHOICE] > 0);
    }
}

TEST(a_wrong_entry_comes_first_and_then_a_lost_note) {
    Position position = position_of(CLASSIC);
    grid_candidates(&position.board, position.notes);
    position.notes[R1C3] = digit_bit(1) | digit_bit(2);
    position.board.cells[cell_at(8, 0)] = 1;
    DigitSet ruled_out[CELL_COUNT] = {0};
    Hint hint;
    hint_find(&hint, &position, NULL, NULL);
    assert_int_equal(hint.kind, HINT_WRONG_ENTRY);
    assert_int_equal(hint.target.cell, cell_at(8, 0));
    hint_apply(&hint, &position, ruled_out);

    hint_find(&hint, &position, NULL, NULL);
    assert_int_equal(hint.kind, HINT_LOST_NOTE);
    assert_int_equal(hint.target.cell, R1C3);
    assert_int_equal(hint.target.digit, 4);
    hint_apply(&hint, &position, ruled_out);

    hint_find(&hint, &position, NULL, NULL);
    assert_int_equal(hint.kind, HINT_TECHNIQUE);
}

TEST(stale_eliminations_are_not_believed) {
    Position position = position_of(CLASSIC);
    DigitSet ruled_out[CELL_COUNT] = {[R1C3] = digit_bit(4) | digit_bit(2)};
    Hint hint;
    hint_find(&hint, &position, ruled_out, NULL);
    assert_true(digits_has(hint.markup.candidates[R1C3], 4));
}

/* Wherever the scale would take a direct pattern, a naked single in view is the hint. */
TEST(a_single_comes_before_any_pattern) {
    int met = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        Grid puzzle = puzzle_of_level(LEVEL_MEDIUM, seed);
        Markup markup;
        markup_init(&markup, &puzzle, NULL, true);
        Deduction step;
        while (find_by_scale(&markup, 25, &step, NULL)) {
            if (deduction_is_direct(&step) && markup_has_single(&markup)) {
                Hint hint;
                hint_find(&hint, &(Position){.givens = puzzle, .board = markup.board}, NULL, NULL);
                assert_string_equal(hint_name(&hint), "naked-single");
                met++;
            }
            deduction_apply(&step, &markup);
        }
    }
    assert_true(met > 0);
}

typedef struct {
    const Markup *markup;
    bool found;
} Opening;

static bool note_opening(const Deduction *deduction, void *context) {
    Opening *opening = context;
    Markup after = *opening->markup;
    deduction_apply(deduction, &after);
    opening->found = opening->found || markup_has_single(&after);
    return true;
}

TEST(a_step_that_leads_to_a_digit_is_preferred) {
    int met = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Grid puzzle = puzzle_of_level(LEVEL_HARD, seed);
        Markup markup;
        markup_init(&markup, &puzzle, NULL, true);
        Deduction step;
        while (find_easiest(&markup, TECHNIQUE_SEARCH, &step, NULL)) {
            Opening opening = {&markup, false};
            if (step.placed.digit == 0) {
                find_all(&markup, step.technique, note_opening, &opening);
            }
            deduction_apply(&step, &markup);
            assert_true(!opening.found || markup_has_single(&markup));
            met += opening.found;
        }
    }
    assert_true(met > 0);
}

TEST(a_puzzle_with_no_solution_is_named) {
    const uint8_t dead_end_and_conflict[] = {1, 5};
    for (int i = 0; i < COUNT_OF(dead_end_and_conflict); i++) {
        Position position = position_of(CLASSIC);
        position.givens.cells[R1C3] = position.board.cells[R1C3] = dead_end_and_conflict[i];
        Hint hint;
        hint_find(&hint, &position, NULL, NULL);
        assert_int_equal(hint.kind, HINT_UNSOLVABLE);
    }
}

TEST(a_cancelled_hint_says_so) {
    Position position = position_of(INKALA);
    Progress progress = {.cancelled = true};
    Hint hint;
    assert_false(hint_find(&hint, &position, NULL, &progress));
}

TEST(every_technique_has_its_own_name_and_the_search_is_last) {
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        Technique named = TECHNIQUE_COUNT;
        assert_true(technique_from_name(technique_name(each), &named));
        assert_int_equal(named, each);
    }
    assert_int_equal(TECHNIQUE_SEARCH, TECHNIQUE_COUNT - 1);
}

TEST(hints_keep_to_notes_that_have_one_solution) {
    const Position start = position_with_notes(NOTES_ONLY);
    Grid solution;
    assert_true(solve_within(&start.board, start.notes, &solution));
    Position position = start;
    memcpy(position.board.cells, solution.cells, 13); /* to spare dozens of long chains */
    assert_int_equal(solve_verdict(&position.board, NULL), VERDICT_MULTIPLE);
    int counts[HINT_KINDS] = {0};
    follow_hints(&position, counts);
    assert_int_equal(counts[HINT_FREE_CHOICE] + counts[HINT_LOST_NOTE] + counts[HINT_SEARCH], 0);
    assert_true(grid_equal(&position.board, &solution));
}

/* Each cell's notes have its digit in one solution, and perhaps others, or nothing at all. */
TEST(a_free_choice_keeps_to_the_notes) {
    Rng rng = rng_seeded(3);
    const Grid solution = grid_of(CLASSIC_SOLUTION);
    int choices = 0;
    for (int round = 0; round < 3; round++) {
        Position start = {0};
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            bool lone = round % 3 == 1 && cell < 60;
            start.notes[cell] = digit_bit(solution.cells[cell]) |
                                (DigitSet)(lone ? 0 : rng_below(&rng, ALL_DIGITS + 1));
            start.notes[cell] = round % 3 == 2 && cell > 73 ? 0 : start.notes[cell];
        }
        Position position = start;
        int counts[HINT_KINDS] = {0};
        follow_hints(&position, counts);
        choices += counts[HINT_FREE_CHOICE];
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            assert_true(start.notes[cell] == 0 ||
                        digits_has(start.notes[cell], position.board.cells[cell]));
        }
    }
    assert_true(choices > 0);
}

/* A loop is the same wherever it starts, and a contradiction whatever its first node is. */
static bool is_same_chain(const Deduction *one, const Deduction *other) {
    if (technique_tier(one->technique) == TIER_CHAIN) {
        return memcmp(one->evidence, other->evidence, sizeof one->evidence) == 0;
    }
    bool same = one->node_count == other->node_count;
    for (int i = 1; i < one->node_count && same; i++) {
        same = one->nodes[i].digit == other->nodes[i].digit &&
               cells_equal(one->nodes[i].cells, other->nodes[i].cells);
    }
    return same;
}

TEST(a_chain_is_not_given_twice) {
    int loops = 0;
    int cases = 0;
    static const char *const puzzles[] = {
        CLOSES_IN_A_CELL,
        "5....6.9....3..4......4..58.8...3.26..5...3..26.5...7.84..2......6..8....9.1....5"};
    for (int i = 0; i < COUNT_OF(puzzles); i++) {
        Position position = position_of(puzzles[i]);
        HintMemory memory = NO_HINT_MEMORY;
        Deduction last = {0};
        Hint hint;
        while (hint_next(&hint, &position, &memory, NULL) && hint.kind != HINT_SOLVED) {
            if (hint_has_deduction(&hint) && hint.deduction.node_count > 0) {
                assert_false(is_same_chain(&hint.deduction, &last));
                last = hint.deduction;
                SCOPED_EXPLANATION told = explain(&hint);
                bool removes_several = strchr(strstr(told.eureka.bytes, "=>"), ',') != NULL;
                loops += removes_several && strstr(told.eureka.bytes, "loop") != NULL;
                cases += removes_several && strstr(told.eureka.bytes, "||") != NULL;
            }
            hint_apply(&hint, &position, memory.ruled_out);
        }
    }
    assert_true(loops > 0 && cases > 0);
}

static bool count_several_refuted(const Hint *hint, void *context) {
    SCOPED_EXPLANATION told = explain(hint);
    const char *outcome = strstr(told.eureka.bytes, "contradiction =>");
    *(int *)context += outcome != NULL && strchr(outcome, ',') != NULL;
    return true;
}

TEST(one_contradiction_refutes_every_start_that_leads_to_it) {
    Position position = technique_example(TECHNIQUE_DYNAMIC_CHAIN);
    int count = 0;
    assert_true(hint_list(&position, TECHNIQUE_DYNAMIC_CHAIN, count_several_refuted, &count));
    assert_true(count > 0);
}

static bool count_hint(const Hint *hint, void *context) {
    (void)hint;
    ++*(int *)context;
    return true;
}

static int count_avoidable_rectangles(const Position *position) {
    int count = 0;
    assert_true(hint_list(position, TECHNIQUE_AVOIDABLE_RECTANGLE, count_hint, &count));
    return count;
}

TEST(an_avoidable_rectangle_needs_entries_and_givens_with_one_solution) {
    Position position = technique_example(TECHNIQUE_AVOIDABLE_RECTANGLE);
    assert_true(count_avoidable_rectangles(&position) > 0);
    position.givens = position.board;
    assert_int_equal(count_avoidable_rectangles(&position), 0);
    position.givens = (Grid){{0}};
    assert_int_equal(count_avoidable_rectangles(&position), 0);
}

/* On its example, the technique must be the easiest step or else the first step of the plan. */
TEST(hints_reach_each_technique_that_ratings_do_not_use) {
    for (Technique technique = 0; technique < TECHNIQUE_SEARCH; technique++) {
        if (technique_is_on_scale(technique)) {
            continue;
        }
        Position position;
        Hint hint;
        Deduction easiest;
        assert_true(hint_example(technique, &position, &hint));
        assert_true(find_easiest(&hint.markup, TECHNIQUE_SEARCH, &easiest, NULL));
        if (easiest.technique != technique) {
            assert_true(hint_find(&hint, &position, NULL, NULL));
            assert_int_equal(hint.technique, technique);
        }
    }
}

TEST(removals_count_up_to_the_digit_that_they_promise) {
    int promises = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        Grid puzzle = puzzle_of_level(LEVEL_EXPERT, seed);
        Position position = position_from_givens(&puzzle);
        HintMemory memory = NO_HINT_MEMORY;
        Hint last = {0};
        Hint hint;
        while (hint_next(&hint, &position, &memory, NULL) && hint.kind != HINT_SOLVED) {
            if (last.step < last.steps && hint.target.digit == 0) {
                assert_int_equal(hint.step, last.step + 1);
                assert_int_equal(hint.steps, last.steps);
            } else if (last.steps > 0 && last.target.digit == 0) {
                assert_int_not_equal(hint.target.digit, 0);
                promises++;
            }
            hint_apply(&hint, &position, memory.ruled_out);
            last = hint;
        }
    }
    assert_true(promises > 0);
}

TEST(of_equally_easy_steps_the_nearest_to_the_last_move_is_taken) {
    Position position = position_of(CLASSIC);
    Hint first;
    Hint second;
    hint_next(&first, &position, &(HintMemory){.last_cell = 0}, NULL);
    hint_next(&second, &position, &(HintMemory){.last_cell = CELL_COUNT - 1}, NULL);
    assert_int_equal(first.tenths, second.tenths);
    assert_in_range(cell_row(first.target.cell), 0, 2);
    assert_in_range(cell_row(second.target.cell), 6, 8);
}

TEST(the_list_keeps_techniques_together_and_has_digits_first) {
    Position position = position_of(
        "2974.1.36..126..7.8653791426.2.....81..6.2..7....4.621.....6.1.9.8..4.63716593284");
    StepList list = {0};
    assert_true(step_list_find(&list, &position, NULL, TECHNIQUE_COUNT, NULL));
    int unsorted = 0;
    assert_true(hint_list(&position, TECHNIQUE_COUNT, count_hint, &unsorted));
    assert_int_equal(list.count, unsorted);
    for (const StepGroup *group = list.groups; group < list.groups + list.group_count; group++) {
        assert_true(group == list.groups || group->giving == 0 || group[-1].giving > 0);
        for (int i = 0; i < group->count; i++) {
            Hint hint;
            step_list_get(&list, group->first + i, &hint);
            assert_int_equal(hint.technique, group->technique);
            Markup after = hint.markup;
            deduction_apply(&hint.deduction, &after);
            assert_int_equal(i < group->giving,
                             hint.target.digit != 0 || markup_has_single(&after));
        }
    }
    assert_true(list.groups[0].giving > 0 && list.groups[list.group_count - 1].giving == 0);
    step_list_free(&list);
}
