/* What hints make of notes and box marks. */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "hint/private.h"
#include "hint/reading.h"
#include "hint/samples.h"
#include "logic/positions.h"

static bool needs_candidates(const Hint *hint) {
    SCOPED_EXPLANATION told = explain(hint);
    return told.needs_candidates;
}

TEST(jottings_are_not_built_on) {
    Position position = position_of(CLASSIC);
    Hint bare;
    hint_find(&bare, &position, NULL, NULL);
    assert_false(needs_candidates(&bare));
    const DigitSet jottings[] = {digit_bit(1), digit_bit(4), digit_bit(1) | digit_bit(2)};
    for (int i = 0; i < COUNT_OF(jottings); i++) {
        position.notes[R1C3] = jottings[i];
        Hint hint;
        hint_find(&hint, &position, NULL, NULL);
        assert_memory_equal(&hint.target, &bare.target, sizeof hint.target);
        assert_memory_equal(hint.markup.candidates, bare.markup.candidates,
                            sizeof hint.markup.candidates);
    }
}

TEST(full_notes_are_built_on) {
    Position position = position_of(INKALA);
    grid_candidates(&position.board, position.notes);
    position.notes[1] = digit_bit(1);
    Hint hint;
    hint_find(&hint, &position, NULL, NULL);
    assert_string_equal(hint_name(&hint), "naked-single");
    assert_int_equal(hint.target.cell, 1);
    assert_true(needs_candidates(&hint));
}

/* No other cell has a note, so on a board with one solution these would rule nothing out. */
TEST(notes_that_choose_among_solutions_are_obeyed_in_full) {
    Position position = {.notes = {digits_without(ALL_DIGITS, digit_bit(1) | digit_bit(2))}};
    Hint hint;
    hint_find(&hint, &position, NULL, NULL);
    assert_int_equal(hint.markup.candidates[0], position.notes[0]);
}

/* A check adds to `met` the cases that it has tried. */
typedef void PositionCheck(const Grid *givens, const Hint *hint, Rng *rng, int *met);

/* Checks each position that the hints go through in so many puzzles, and returns the cases met. */
static int check_along_hints(PositionCheck *check, uint64_t puzzles) {
    Rng rng = rng_seeded(1);
    int met = 0;
    for (uint64_t seed = 0; seed < puzzles; seed++) {
        Grid puzzle = puzzle_of_level(seed % 2 == 0 ? LEVEL_HARD : LEVEL_MEDIUM, seed);
        Position position = position_from_givens(&puzzle);
        HintMemory memory = NO_HINT_MEMORY;
        Hint hint;
        while (hint_next(&hint, &position, &memory, NULL) && hint.kind != HINT_SOLVED) {
            check(&puzzle, &hint, &rng, &met);
            hint_apply(&hint, &position, memory.ruled_out);
        }
    }
    return met;
}

static void check_right_notes(const Grid *givens, const Hint *step, Rng *rng, int *met) {
    for (PlayerKind kind = 0; kind < PLAYER_KINDS; kind++, ++*met) {
        Position position = position_of_player(givens, step, kind, rng);
        Hint hint;
        assert_true(hint_find(&hint, &position, NULL, NULL));
        if (kind >= KEEPS_SNYDER_AND_PAIRS && hint.kind == HINT_LOST_NOTE) {
            /* By chance they are just the notes of a player with full ones who has lost one. */
            position.notes[hint.target.cell] |= digit_bit(hint.target.digit);
            assert_memory_equal(position.notes, step->markup.candidates, sizeof position.notes);
            continue;
        }
        assert_int_equal(hint.kind, HINT_TECHNIQUE);
        assert_hint_is_true(&hint, &position);
    }
}

TEST(right_notes_are_no_mistake_however_they_are_kept) {
    assert_true(check_along_hints(check_right_notes, 6) > 2000);
}

/* Late in a game, Snyder's notes may reach nearly every cell, as full notes do. */
static void check_snyders_notes(const Grid *givens, const Hint *step, Rng *rng, int *met) {
    Position position = position_of_player(givens, step, KEEPS_SNYDER_NOTES, rng);
    int empty = cells_count(step->markup.empty);
    int unnoted = empty - cells_count(marked_cells(position.notes));
    if (unnoted > 0 && unnoted * 10 <= empty) {
        CheckedPosition checked;
        Hint mistake;
        assert_true(position_check(&checked, &mistake, &position, NULL));
        assert_false(checked.has_full_notes);
        ++*met;
    }
}

TEST(snyders_notes_are_not_taken_for_full_ones) {
    assert_true(check_along_hints(check_snyders_notes, 12) > 5);
}

static void check_lost_note(const Grid *givens, const Hint *step, Rng *rng, int *met) {
    Position position = position_of_player(givens, step, KEEPS_FULL_NOTES, rng);
    int cell = rng_below(rng, CELL_COUNT);
    int digit = solution_of(givens).cells[cell];
    int places = cells_count(markup_places_in(&step->markup, digit, unit_of(cell, KIND_BOX)));
    if (digits_count(position.notes[cell]) >= 2) {
        position.notes[cell] = digits_without(position.notes[cell], digit_bit(digit));
        Hint hint;
        /* A digit that the box has nowhere may be one that a Snyder player has not got to. */
        bool found = hint_find_mistake(&hint, &position);
        assert_true(!found || places > 1);
        assert_true(!found || (hint.kind == HINT_LOST_NOTE && hint.target.cell == cell));
        *met += found;
    }
}

TEST(a_note_is_lost_only_if_its_box_has_the_digit_elsewhere) {
    assert_true(check_along_hints(check_lost_note, 12) > 50);
}

static void check_moved_mark(const Grid *givens, const Hint *step, Rng *rng, int *met) {
    Position position = position_of_player(givens, step, KEEPS_BOX_MARKS, rng);
    int cell = rng_below(rng, CELL_COUNT);
    int digit = solution_of(givens).cells[cell];
    CellSet places = markup_places_in(&step->markup, digit, unit_of(cell, KIND_BOX));
    if (cells_count(places) != 2) {
        return;
    }
    position.box_marks[cell] = digits_without(position.box_marks[cell], digit_bit(digit));
    Hint hint;
    assert_true(hint_find_mistake(&hint, &position));
    assert_int_equal(hint.kind, HINT_WRONG_BOX_MARKS);
    assert_hint_is_true(&hint, &position);
    SCOPED_EXPLANATION told = explain(&hint);
    assert_null(strstr(buffer_text(&told.why), cell_name(cell).text));
    hint_apply(&hint, &position, (DigitSet[CELL_COUNT]){0});
    assert_false(hint_find_mistake(&hint, &position));
    ++*met;
}

TEST(box_marks_that_miss_the_true_cell_are_wrong_and_do_not_give_it_away) {
    assert_true(check_along_hints(check_moved_mark, 12) > 50);
}

static bool is_said_by_marks(const Hint *hint, const Position *position) {
    const Deduction *step = &hint->deduction;
    bool points = hint->technique == TECHNIQUE_POINTING;
    bool is_pair =
        hint->technique == TECHNIQUE_HIDDEN_PAIR && unit_kind(step->subset.unit) == KIND_BOX;
    bool all_marked = points || is_pair;
    for (int cell = 0; cell < CELL_COUNT && all_marked; cell++) {
        DigitSet pattern = points ? digit_bit(step->intersection.digit) : step->subset.digits;
        bool in_box =
            cells_has(UNIT_SETS[points ? step->intersection.base : step->subset.unit], cell);
        all_marked = !in_box || (position->box_marks[cell] & pattern) ==
                                    (hint->markup.candidates[cell] & pattern);
    }
    return all_marked;
}

static void check_marks_are_built_on(const Grid *givens, const Hint *step, Rng *rng, int *met) {
    Position position = position_of_player(givens, step, KEEPS_BOX_MARKS, rng);
    Hint hint;
    assert_true(hint_find(&hint, &position, NULL, NULL));
    assert_false(is_said_by_marks(&hint, &position));
    *met += is_said_by_marks(step, &position);
}

TEST(a_hint_does_not_teach_what_box_marks_say) {
    assert_true(check_along_hints(check_marks_are_built_on, 12) > 5);
}
