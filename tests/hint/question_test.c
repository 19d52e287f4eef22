/* Questions about a cell. Each answer is replayed, and each step read against the board that the
 * steps before it leave. */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "hint/private.h"
#include "hint/question.h"
#include "hint/reading.h"
#include "hint/samples.h"
#include "logic/positions.h"

static bool is_settled(const CellAnswer *answer, const Markup *markup) {
    Candidate subject = answer->subject;
    return answer->finding == FINDING_IS_NOT
               ? !digits_has(markup->candidates[subject.cell], subject.digit)
               : markup->board.cells[subject.cell] == subject.digit;
}

/* The position must have no mistake, and full notes or none. */
static void replay(const CellAnswer *answer, const Proof *proof, Position position) {
    Markup markup;
    markup_init(&markup, &position.board, position_has_notes(&position) ? position.notes : NULL,
                true);
    for (const Hint *step = proof->steps; step < proof->steps + proof->count; step++) {
        assert_false(is_settled(answer, &markup));
        assert_true(grid_equal(&step->markup.board, &markup.board));
        assert_memory_equal(step->markup.candidates, markup.candidates, sizeof markup.candidates);
        position.board = markup.board;
        assert_hint_is_true(step, &position);
        markup_remove_all(&markup, step->eliminate);
        if (step->target.digit != 0) {
            markup_place(&markup, step->target);
        }
    }
    assert_true(is_settled(answer, &markup));
}

/* Returns the number of steps in the first proof. */
static int ask_and_replay(const Position *position, Candidate asked) {
    CellAnswer answer = {0};
    assert_true(question_answer(&answer, position, NULL, asked, NULL));
    assert_in_range(answer.proof_count, 1, MOST_PROOFS);
    for (int i = 0; i < answer.proof_count; i++) {
        replay(&answer, &answer.proofs[i], *position);
    }
    int count = answer.proofs[0].count;
    cell_answer_free(&answer);
    return count;
}

static int hints_until_filled(Position position, int cell) {
    HintMemory memory = NO_HINT_MEMORY;
    int count = 0;
    for (Hint hint; position.board.cells[cell] == 0; count++) {
        assert_true(hint_next(&hint, &position, &memory, NULL));
        hint_apply(&hint, &position, memory.ruled_out);
    }
    return count;
}

static int random_empty_cell(const Grid *board, Rng *rng) {
    int cell = 0;
    do {
        cell = rng_below(rng, CELL_COUNT);
    } while (board->cells[cell] != 0);
    return cell;
}

static int random_digit(DigitSet digits, Rng *rng) {
    for (int skipped = rng_below(rng, digits_count(digits)); skipped > 0; skipped--) {
        digits_pop(&digits);
    }
    return digits_first(digits);
}

TEST(a_cell_needs_under_half_of_the_hints_that_reach_it) {
    Rng rng = rng_seeded(1);
    int needed = 0;
    int hints = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Grid puzzle = puzzle_of_level((Level)(seed % LEVEL_EXTREME), seed);
        Position position = position_from_givens(&puzzle);
        int cell = random_empty_cell(&puzzle, &rng);
        needed += ask_and_replay(&position, candidate_at(cell, 0));
        hints += hints_until_filled(position, cell);
    }
    assert_in_range(needed, 8, hints / 2);
}

/* Each example starts with its technique, so that the premises of every one are put to the test. A
 * random cell may need the whole of a hard puzzle solved, which is slow. So past the patterns, the
 * question is about a candidate that the example's own step removes. */
TEST(every_technique_holds_where_an_answer_uses_it) {
    Rng rng = rng_seeded(2);
    for (Technique technique = 0; technique < TECHNIQUE_SEARCH; technique++) {
        Position position;
        Hint example;
        assert_true(hint_example(technique, &position, &example));
        CellSet losing = marked_cells(example.eliminate);
        bool at_random = technique_tier(technique) <= TIER_PATTERN || !cells_any(losing);
        int cell = at_random ? random_empty_cell(&position.board, &rng) : cells_first(losing);
        DigitSet digits = at_random ? example.markup.candidates[cell] : example.eliminate[cell];
        ask_and_replay(&position, candidate_at(cell, random_digit(digits, &rng)));
    }
}

static bool holds_on_its_premises(const Hint *step, void *context) {
    Position position = *(const Position *)context;
    DigitSet allowed[CELL_COUNT];
    step_premises(step, allowed);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        allowed[cell] = digits_without(ALL_DIGITS, allowed[cell]);
    }
    Hint moved = *step;
    markup_init(&moved.markup, &position.board, allowed, true);
    markup_set_givens(&moved.markup, &position.givens);
    assert_hint_is_true(&moved, &position);
    return true;
}

TEST(a_step_holds_with_every_candidate_back_but_its_premises) {
    Rng rng = rng_seeded(3);
    for (Technique technique = TECHNIQUE_NAKED_SINGLE + 1; technique != TECHNIQUE_COUNT;
         technique++) {
        Position position;
        Hint example;
        assert_true(hint_example(technique, &position, &example));
        holds_on_its_premises(&example, &position);
        Grid solution = solution_of(&position.board);
        remove_wrong_candidates(&example.markup, &solution, 6, &rng);
        memcpy(position.notes, example.markup.candidates, sizeof position.notes);
        if (technique_tier(technique) == TIER_PATTERN || technique < TECHNIQUE_X_CHAIN) {
            assert_true(hint_list(&position, technique, holds_on_its_premises, &position));
        }
    }
}

TEST(a_puzzle_with_several_solutions_is_answered_for_all_of_them) {
    Rng rng = rng_seeded(4);
    for (uint64_t seed = 0; seed < 6; seed++) {
        Grid puzzle = with_several_solutions(puzzle_of_level(LEVEL_HARD, seed), &rng);
        Position position = position_from_givens(&puzzle);
        DigitSet candidates[CELL_COUNT];
        grid_candidates(&puzzle, candidates);
        int cell = random_empty_cell(&puzzle, &rng);
        ask_and_replay(&position, candidate_at(cell, 0));
        ask_and_replay(&position, candidate_at(cell, random_digit(candidates[cell], &rng)));
    }
}

static CellAnswer answer_in(const Position *position, int cell, int digit) {
    CellAnswer answer = {0};
    assert_true(question_answer(&answer, position, NULL, candidate_at(cell, digit), NULL));
    return answer;
}

TEST(a_wrong_entry_is_erased_and_then_refuted_without_its_help) {
    Position position = position_of(CLASSIC);
    position.board.cells[R1C3] = 1;
    grid_candidates(&position.board, position.notes);
    CellAnswer answer = answer_in(&position, R1C3, 1);
    assert_int_equal(answer.finding, FINDING_IS_NOT);
    const Proof *proof = &answer.proofs[0];
    assert_int_equal(proof->steps[0].kind, HINT_WRONG_ENTRY);
    replay(&answer, &(Proof){proof->steps + 1, proof->count - 1}, position_of(CLASSIC));
    cell_answer_free(&answer);
}

TEST(what_is_plain_to_see_takes_one_step) {
    Position position = position_of(CLASSIC);
    const struct {
        int cell, digit;
        HintKind kind;
        CellFinding finding;
    } cases[] = {{0, 0, HINT_GIVEN, FINDING_IS},
                 {0, 4, HINT_GIVEN, FINDING_IS_NOT},
                 {R1C3, 5, HINT_BLOCKED, FINDING_IS_NOT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CellAnswer answer = answer_in(&position, cases[i].cell, cases[i].digit);
        assert_int_equal(answer.proofs[0].count, 1);
        assert_int_equal(answer.proofs[0].steps[0].kind, cases[i].kind);
        assert_int_equal(answer.finding, cases[i].finding);
        cell_answer_free(&answer);
    }
}

TEST(a_digit_that_the_player_has_struck_out_is_still_proved_wrong) {
    Position position = position_of(CLASSIC);
    grid_candidates(&position.board, position.notes);
    position.notes[R1C3] = digit_bit(4);
    CellAnswer answer = answer_in(&position, R1C3, 2);
    replay(&answer, &answer.proofs[0], position_of(CLASSIC));
    cell_answer_free(&answer);
}

TEST(a_cancelled_question_has_no_answer) {
    Position position = position_of(INKALA);
    Progress progress = {.cancelled = true};
    CellAnswer answer = {0};
    assert_false(question_answer(&answer, &position, NULL, candidate_at(1, 0), &progress));
    assert_int_equal(answer.proof_count, 0);
}
