#include "hint/every_hint.h"

#include "support/test.h"

#include <string.h>

#include "core/rules.h"
#include "core/text.h"
#include "explain/explanation.h"
#include "hint/players.h"
#include "hint/question.h"
#include "hint/samples.h"
#include "logic/positions.h"

/* A longer run is `make test ONLY=words CPPFLAGS=-DPUZZLES=300`, after `make clean`. */
#ifndef PUZZLES
#define PUZZLES 4
#endif

enum { MOST_LISTED = 150 };

typedef struct {
    HintReader reader;
    const Position *position;
    int count;
} Listing;

static bool read_listed(const Hint *hint, void *context) {
    Listing *listing = context;
    listing->reader.read(hint, listing->position, listing->reader.context);
    return ++listing->count < MOST_LISTED;
}

static void read_list(HintReader reader, const Position *position, Technique technique) {
    assert_true(hint_list(position, technique, read_listed, &(Listing){reader, position, 0}));
}

static void read_lists(HintReader reader, const Position *position) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        read_list(reader, position, technique);
    }
}

/* Reads each hint to the end. With `rng`, also every other step at some of the hard places. */
static void read_path(HintReader reader, Position position, bool rated, Rng *rng) {
    HintMemory memory = NO_HINT_MEMORY;
    Hint hint;
    do {
        if (rated) {
            hint_find_rated(&hint, &position, memory.ruled_out);
        } else {
            assert_true(hint_next(&hint, &position, &memory, NULL));
        }
        reader.read(&hint, &position, reader.context);
        if (rng != NULL && hint.tenths >= 40 && rng_below(rng, 8) == 0) {
            Position noted = position;
            memcpy(noted.notes, hint.markup.candidates, sizeof noted.notes);
            read_lists(reader, &noted);
        }
        hint_apply(&hint, &position, memory.ruled_out);
    } while (hint.kind != HINT_SOLVED && hint.kind != HINT_UNSOLVABLE);
}

/* Notes that a player has thinned out allow steps that the way of the hints never meets. */
static void read_random_positions(HintReader reader, const Grid *puzzle, Rng *rng) {
    static const Technique quick[] = {TECHNIQUE_UNIQUE_RECTANGLE,    TECHNIQUE_HIDDEN_RECTANGLE,
                                      TECHNIQUE_AVOIDABLE_RECTANGLE, TECHNIQUE_REMOTE_PAIR,
                                      TECHNIQUE_SIMPLE_COLOURING,    TECHNIQUE_MULTI_COLOURING,
                                      TECHNIQUE_SUE_DE_COQ};
    Grid solution = solution_of(puzzle);
    for (int round = 0; round < 20; round++) {
        Position position = position_from_givens(puzzle);
        position.board = with_entries(*puzzle, &solution, rng_below(rng, 30), rng);
        Markup markup;
        markup_init(&markup, &position.board, NULL, true);
        remove_wrong_candidates(&markup, &solution, rng_below(rng, 30), rng);
        memcpy(position.notes, markup.candidates, sizeof position.notes);
        for (int i = 0; i < COUNT_OF(quick); i++) {
            read_list(reader, &position, quick[i]);
        }
        if (round == 0) {
            read_lists(reader, &position);
        }
    }
}

static Position position_of(const char *line) {
    Grid givens = grid_of(line);
    return position_from_givens(&givens);
}

static void read_mistakes(HintReader reader) {
    const uint8_t dead_end_and_conflict[] = {1, 5};
    for (int i = 0; i < COUNT_OF(dead_end_and_conflict); i++) {
        Position position = position_of(CLASSIC);
        position.board.cells[2] = dead_end_and_conflict[i];
        read_path(reader, position, false, NULL);
        read_path(reader, position_from_givens(&position.board), false, NULL);
    }
    Position lost = position_of(CLASSIC);
    grid_candidates(&lost.board, lost.notes);
    lost.notes[2] = digit_bit(1) | digit_bit(2);
    read_path(reader, lost, false, NULL);

    /* Each entry is fine alone, but together they leave box 1 no place for a 9. */
    Position together = {0};
    together.board.cells[cell_at(0, 3)] = together.board.cells[cell_at(1, 6)] = 9;
    for (int column = 0; column < 3; column++) {
        together.board.cells[cell_at(2, column)] = (uint8_t)(column + 1);
    }
    read_path(reader, together, false, NULL);
}

/* A player with box marks, right and then wrong. */
static void read_box_marks(HintReader reader, const Grid *puzzle, Rng *rng) {
    Position position = position_from_givens(puzzle);
    HintMemory memory = NO_HINT_MEMORY;
    Hint step;
    while (hint_next(&step, &position, &memory, NULL) && step.kind != HINT_SOLVED) {
        Position marked = position_of_player(puzzle, &step, KEEPS_BOX_MARKS, rng);
        read_list(reader, &marked, TECHNIQUE_HIDDEN_SINGLE);
        read_list(reader, &marked, TECHNIQUE_NAKED_SINGLE);
        hint_apply(&step, &position, memory.ruled_out);
    }
    Position wrong = position_of(CLASSIC);
    wrong.box_marks[2] = digit_bit(1);
    read_list(reader, &wrong, TECHNIQUE_COUNT);
}

static void read_answer(HintReader reader, Position position, Candidate asked) {
    CellAnswer answer = {0};
    assert_true(question_answer(&answer, &position, NULL, asked, NULL));
    for (const Proof *proof = answer.proofs; proof < answer.proofs + answer.proof_count; proof++) {
        for (int i = 0; i < proof->count; i++) {
            position.board = proof->steps[i].markup.board;
            reader.read(&proof->steps[i], &position, reader.context);
        }
    }
    cell_answer_free(&answer);
}

static void read_answers(HintReader reader) {
    read_answer(reader, position_of(CLASSIC), candidate_at(2, 1));
    read_answer(reader, position_of(CLASSIC), candidate_at(cell_at(0, 5), 2));
    Position notes = position_with_notes(NOTES_ONLY);
    read_answer(reader, notes, candidate_at(0, digits_first(notes.notes[0])));
    read_answer(reader, notes, candidate_at(0, 9));
    read_answer(reader, notes, candidate_at(cell_at(4, 5), 0));
}

void read_every_hint(HintReader reader) {
    static const char *const rare[] = {
        ALIGNED_APART, CLOSES_IN_A_CELL,
        /* A unique rectangle with a subset. */
        "2.8..5........2..3....1.95.765.....1....6....1.....265.49.2....6..8........9..3.8"};
    Rng rng = rng_seeded(1);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position = technique_example(technique);
        read_list(reader, &position, technique);
    }
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        Grid puzzle = puzzle_of_level(seed % 2 == 0 ? LEVEL_EXTREME : LEVEL_EXPERT, seed);
        read_path(reader, position_from_givens(&puzzle), false, &rng);
        read_path(reader, position_from_givens(&puzzle), true, NULL);
        read_random_positions(reader, &puzzle, &rng);
        read_box_marks(reader, &puzzle, &rng);
        Grid loose = with_several_solutions(puzzle, &rng);
        read_path(reader, position_from_givens(&loose), false, NULL);
    }
    Position pairs = position_with_notes(TWO_NOTES_A_CELL);
    for (Technique each = TECHNIQUE_FULL_HOUSE; each != TECHNIQUE_X_CHAIN; each++) {
        read_list(reader, &pairs, each);
    }
    for (int i = 0; i < COUNT_OF(rare); i++) {
        read_path(reader, position_of(rare[i]), false, NULL);
    }
    read_mistakes(reader);
    read_answers(reader);
}
