/* Every sentence of every hint is true of its position, and its Chinese says the same. reading.h
 * tells how the English is read. For a longer run: PUZZLES=300 make test ONLY=hint/words */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "hint/check.h"
#include "hint/question.h"
#include "hint/reading.h"
#include "hint/samples.h"
#include "logic/positions.h"
#include "search/solve.h"
#include "support/comparison.h"
#include "train/drill.h"

enum { MOST_LISTED = 150, KEPT_OF_A_LENGTH = 2, LONGEST_REASON = 2000 };

/* Finding hints takes longer than reading them, so some are kept to be read again in Chinese. Hints
 * of one technique whose reasons are equally long seldom differ in their sentences. */
static Buffer kept_hints;
static uint8_t kept_by_length[TECHNIQUE_COUNT + 1][LONGEST_REASON];

static void read_hint(const Hint *hint, const Position *position) {
    assert_hint_is_true(hint, position);
    SCOPED_EXPLANATION told = explain(hint);
    uint8_t *kept = &kept_by_length[hint->technique][told.why.size % LONGEST_REASON];
    if (*kept < KEPT_OF_A_LENGTH) {
        buffer_write(&kept_hints, (const char *)hint, sizeof *hint);
        ++*kept;
    }
}

/* Thousands of hints, among which every sentence is said */

typedef struct {
    const Position *position;
    int count;
} Listing;

static bool read_listed(const Hint *hint, void *context) {
    Listing *listing = context;
    read_hint(hint, listing->position);
    return ++listing->count < MOST_LISTED;
}

static void read_list(const Position *position, Technique technique) {
    assert_true(hint_list(position, technique, read_listed, &(Listing){position, 0}));
}

/* Follows the hints to the end. */
static void read_path(Position position, bool rated) {
    HintMemory memory = NO_HINT_MEMORY;
    Hint hint;
    do {
        if (rated) {
            hint_find_rated(&hint, &position, memory.ruled_out);
        } else {
            assert_true(hint_next(&hint, &position, &memory, NULL));
        }
        read_hint(&hint, &position);
        hint_apply(&hint, &position, memory.ruled_out);
    } while (!hint_is_final(&hint));
}

/* The same, and at some places also the singles that a player with box marks is shown. */
static void read_path_with_box_marks(const Grid *puzzle, Rng *rng) {
    Position position = position_from_givens(puzzle);
    HintMemory memory = NO_HINT_MEMORY;
    Hint hint;
    while (hint_next(&hint, &position, &memory, NULL) && !hint_is_final(&hint)) {
        read_hint(&hint, &position);
        if (rng_below(rng, 3) == 0) {
            Position marked = position_of_player(puzzle, &hint, KEEPS_BOX_MARKS, rng);
            read_list(&marked, TECHNIQUE_HIDDEN_SINGLE);
            read_list(&marked, TECHNIQUE_NAKED_SINGLE);
        }
        hint_apply(&hint, &position, memory.ruled_out);
    }
}

/* Notes that a player has thinned out allow steps that the way of the hints never meets. */
static void read_random_positions(const Grid *puzzle, Rng *rng) {
    static const Technique quick[] = {TECHNIQUE_UNIQUE_RECTANGLE,    TECHNIQUE_HIDDEN_RECTANGLE,
                                      TECHNIQUE_AVOIDABLE_RECTANGLE, TECHNIQUE_REMOTE_PAIR,
                                      TECHNIQUE_SIMPLE_COLOURING,    TECHNIQUE_MULTI_COLOURING,
                                      TECHNIQUE_SUE_DE_COQ};
    Grid solution = solution_of(puzzle);
    for (int round = 0; round < 10; round++) {
        Position position = position_from_givens(puzzle);
        position.board = with_entries(*puzzle, &solution, rng_below(rng, 30), rng);
        Markup markup;
        markup_init(&markup, &position.board, NULL, true);
        remove_wrong_candidates(&markup, &solution, rng_below(rng, 30), rng);
        memcpy(position.notes, markup.candidates, sizeof position.notes);
        for (int i = 0; i < COUNT_OF(quick); i++) {
            read_list(&position, quick[i]);
        }
        for (Technique each = 0; each < TECHNIQUE_COUNT && round == 0; each++) {
            read_list(&position, each);
        }
    }
}

static void read_mistakes(void) {
    const uint8_t dead_end_and_conflict[] = {1, 5};
    for (int i = 0; i < COUNT_OF(dead_end_and_conflict); i++) {
        Position position = position_of(CLASSIC);
        position.board.cells[R1C3] = dead_end_and_conflict[i];
        read_path(position, false);
        read_path(position_from_givens(&position.board), false);
    }
    Position lost = position_of(CLASSIC);
    grid_candidates(&lost.board, lost.notes);
    lost.notes[R1C3] = digit_bit(1) | digit_bit(2);
    read_path(lost, false);

    /* Each entry is fine alone, but together they leave box 1 no place for a 9. */
    Position together = {0};
    together.board.cells[cell_at(0, 3)] = together.board.cells[cell_at(1, 6)] = 9;
    for (int column = 0; column < 3; column++) {
        together.board.cells[cell_at(2, column)] = (uint8_t)(column + 1);
    }
    Hint hint;
    hint_find(&hint, &together, NULL, NULL);
    read_hint(&hint, &together);

    Position marked = position_of(CLASSIC);
    marked.box_marks[R1C3] = digit_bit(1);
    read_list(&marked, TECHNIQUE_COUNT);
}

static void read_answer(Position position, Candidate asked) {
    CellAnswer answer = {0};
    assert_true(question_answer(&answer, &position, NULL, asked, NULL));
    for (const Proof *proof = answer.proofs; proof < answer.proofs + answer.proof_count; proof++) {
        for (int i = 0; i < proof->count; i++) {
            position.board = proof->steps[i].markup.board;
            read_hint(&proof->steps[i], &position);
        }
    }
    cell_answer_free(&answer);
}

static void read_answers(void) {
    read_answer(position_of(CLASSIC), candidate_at(R1C3, 1));
    read_answer(position_of(CLASSIC), candidate_at(cell_at(0, 5), 2));
    Position notes = position_with_notes(NOTES_ONLY);
    read_answer(notes, candidate_at(0, digits_first(notes.notes[0])));
    read_answer(notes, candidate_at(0, 9));
    read_answer(notes, candidate_at(cell_at(4, 5), 0));
}

/* Steps whose words take a turn that few puzzles give. */
static void read_rare_steps(void) {
    static const struct {
        Technique technique;
        const char *board, *removed;
    } RARE[] = {
        /* The extra digits make a subset. */
        {TECHNIQUE_UNIQUE_RECTANGLE,
         "..54.6..22.6..8.747..35261...2.6.75.3.4.9...6.782..94....1....78..52.4..4.76831..",
         "182"},
        /* Some of the aligned cells share no unit, and so may hold the same digit. */
        {TECHNIQUE_ALIGNED_TRIPLE,
         "1.....9.6..96...7.36....5.4..27.3.......2.......4.56..9.6.....3.4...81..2.1.....9",
         "812 822 842 751 852 353 753 853 862 783 385 585 588"},
        /* Between them, its chains split into cases of each kind, and end in contradictions. */
        {TECHNIQUE_DYNAMIC_CHAIN,
         "..54.6..2..6..8..47....2.....2...75.3...9...6.78...9.1...1....78..5..4..4..6.31..",
         "327 849 153 456 875 282 592"},
    };
    for (int i = 0; i < COUNT_OF(RARE); i++) {
        Position position = position_without(RARE[i].board, RARE[i].removed);
        read_list(&position, RARE[i].technique);
    }
}

/* On the way to its solution, a pointing step places a digit with the help of an earlier
 * removal. */
#define POINTS_AFTER_A_REMOVAL                                                                     \
    "..523..6........5.7....92..3.4..1...9...8...7...7..6.4..91....6.5........2..975.."

static void read_every_hint(void) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position = technique_example(technique);
        read_list(&position, technique);
    }
    Rng rng = rng_seeded(1);
    for (int seed = 0; seed < sample_size("PUZZLES", 2); seed++) {
        Grid puzzle = puzzle_of_level(seed % 2 == 0 ? LEVEL_EXTREME : LEVEL_EXPERT, (uint64_t)seed);
        read_path_with_box_marks(&puzzle, &rng);
        read_path(position_from_givens(&puzzle), true);
        read_random_positions(&puzzle, &rng);
        Grid loose = with_several_solutions(puzzle, &rng);
        read_path(position_from_givens(&loose), false);
    }
    Position pairs = position_with_notes(TWO_NOTES_A_CELL);
    for (Technique each = 0; each < TECHNIQUE_X_CHAIN; each++) {
        read_list(&pairs, each);
    }
    read_path(position_of(CLOSES_IN_A_CELL), false);
    read_path(position_of(POINTS_AFTER_A_REMOVAL), false);
    read_rare_steps();
    read_mistakes();
    read_answers();
}

/* The names that Chinese players write in Latin letters. */
static const char LATIN_NAMES[] =
    "Wing Chain XY XYZ WXYZ VWXYZ UVWXYZ TUVWXYZ ALS XZ AIC BUG Nishio Sue de Coq";

static void compare_hint(const Hint *hint, Comparison *comparison) {
    SCOPED_EXPLANATION told = explain(hint);
    compare_text(comparison, hint_title(hint), 0);
    compare_text(comparison, buffer_text(&told.where), 0);
    compare_text(comparison, buffer_text(&told.point), 0);
    compare_text(comparison, buffer_text(&told.why), 0);
    for (int i = 0; i < told.role_count; i++) {
        compare_text(comparison, buffer_text(&told.roles[i].label), 0);
    }
    for (int i = 0; i < told.node_count; i++) {
        compare_text(comparison, buffer_text(&told.nodes[i].text), 0);
    }
    if (hint->technique == TECHNIQUE_COUNT) {
        compare_text(comparison, hint_general(hint), 0);
    }
}

static void write_kept_hints(Comparison *comparison) {
    for (size_t at = 0; at < kept_hints.size; at += sizeof(Hint)) {
        Hint hint;
        memcpy(&hint, kept_hints.bytes + at, sizeof hint);
        compare_hint(&hint, comparison);
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        compare_text(comparison, technique_general(technique), 0);
    }
}

TEST(every_sentence_is_true_wherever_it_is_said) {
    read_every_hint();
    assert_every_sentence_was_read();
}

/* It reads the hints that the test before it has kept. */
TEST(the_chinese_says_what_the_english_does) {
    assert_true(kept_hints.size > TECHNIQUE_COUNT * sizeof(Hint) && !kept_hints.failed);
    compare_languages(write_kept_hints, LATIN_NAMES);
}

/* Every other empty cell gets each digit in turn, which gives conflicts and dead ends. */
static void write_suspects(Comparison *comparison) {
    const Grid givens = grid_of(CLASSIC);
    for (int cell = 0; cell < CELL_COUNT; cell += 2) {
        for (uint8_t digit = 1; digit <= SIDE && givens.cells[cell] == 0; digit++) {
            Grid page = givens;
            page.cells[cell] = digit;
            Hint hint;
            if (hint_of_suspects(&hint, &page, cells_of(cell))) {
                compare_hint(&hint, comparison);
            }
        }
    }
}

TEST(the_reason_for_a_suspect_is_the_same_in_chinese) {
    compare_languages(write_suspects, LATIN_NAMES);
}

/* Tries to place and to remove each digit, in every fourth cell. */
static void write_drill_verdicts(Comparison *comparison) {
    for (Technique each = 0; technique_tier(each) <= TIER_PATTERN; each++) {
        Position position = position_at_once(each, 1);
        Drill drill;
        drill_start(&drill, each, each, &position);
        for (int cell = (int)each % 4; cell < CELL_COUNT; cell += 4) {
            for (int i = 0; i < 2 * SIDE; i++) {
                SCOPED Buffer reason = {0};
                drill_judge(&drill, (DrillAnswer){candidate_at(cell, i / 2 + 1), i % 2 == 0},
                            &reason);
                compare_text(comparison, buffer_text(&reason), 0);
            }
        }
    }
}

TEST(the_verdict_of_a_drill_is_the_same_in_chinese) {
    compare_languages(write_drill_verdicts, LATIN_NAMES);
}

/* Trees of cases */

/* A variation of our own on a well-known puzzle, rated above 11. */
#define HARDER "1.......2.9.4...5...6...7...5.9.3.......74......8...4.7.....6...3...9.8...2.....1"

static Hint read_tree(const Position *position) {
    Hint hint;
    assert_true(hint_find(&hint, position, NULL, NULL));
    assert_int_equal(hint.kind, HINT_SEARCH);
    assert_hint_is_true(&hint, position);
    return hint;
}

TEST(a_tree_is_small_and_its_failure_can_be_watched) {
    Position position = position_of(INKALA);
    Hint hint = read_tree(&position);
    SCOPED_EXPLANATION told = explain(&hint);
    Grid refuted = hint_refuted_board(&hint);
    assert_in_range(told.node_count, 3, 16);
    assert_contains(buffer_text(&told.why), "\nCase 2: ");
    assert_int_equal(grid_filled_count(&refuted), grid_filled_count(&position.board) + 1);
    assert_int_equal(solve_count(&refuted, 1), 0);
}

TEST(a_tree_may_have_cases_within_cases) {
    Position position = position_without(HARDER, "713 615 826 231 135 173 584 691");
    Hint hint = read_tree(&position);
    SCOPED_EXPLANATION told = explain(&hint);
    assert_contains(buffer_text(&told.why), ".2: ");
}

TEST(a_tree_replaces_a_very_long_chain_and_takes_its_rating) {
    Position position =
        position_without(HARDER, "713 615 225 126 626 826 231 135 743 148 248 153 358 "
                                 "958 659 165 167 669 769 173 175 275 584 691");
    Hint hint = read_tree(&position);
    assert_in_range(hint.tenths, 1, technique_rating(TECHNIQUE_SEARCH) - 1);
}

/* The tests above would be worth nothing if the reading passed anything. */

TEST(a_changed_cell_or_digit_is_noticed) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position;
        Hint hint;
        assert_true(hint_example(technique, &position, &hint));
        SCOPED_EXPLANATION told = explain(&hint);
        for (int part = -2; part < told.node_count; part++) {
            char *text = part == -2   ? told.point.bytes
                         : part == -1 ? told.why.bytes
                                      : told.nodes[part].text.bytes;
            for (char *digit = text; (digit = strpbrk(digit, "123456789")) != NULL; digit++) {
                char written = *digit;
                *digit = (char)(written == '9' ? '1' : written + 1);
                if (first_false_sentence(&told, &position) == NULL) {
                    fail_msg("%s: a change went unnoticed at \"%.40s\"", hint_title(&hint), digit);
                }
                *digit = written;
            }
        }
    }
}

TEST(a_missing_case_and_a_false_citation_are_noticed) {
    Position position = position_of(INKALA);
    Hint hint = read_tree(&position);
    SCOPED_EXPLANATION spoiled = explain(&hint);
    assert_null(first_false_sentence(&spoiled, &position));
    spoiled.node_count--;
    assert_non_null(first_false_sentence(&spoiled, &position));
    spoiled.node_count++;
    char *citation = strchr(spoiled.nodes[1].text.bytes, '(');
    assert_non_null(citation);
    citation[1] = '3';
    assert_non_null(first_false_sentence(&spoiled, &position));
}

TEST(a_wrong_translation_is_noticed) {
    static const char english[] = "In row 2, r2c1 or r2c3 (a) is 4 or 5.";
    static const char *const wrong[] = {
        "在第 2 列中，r2c1 或 r2c3（a）是 4 或 5。", "在第 2 行中，r2c2 或 r2c3（a）是 4 或 5。",
        "在第 2 行中，r2c1 和 r2c3（a）是 4 或 5。", "在第 2 行中，r2c1 或 r2c3（b）是 4 或 5。",
        "在第 2 行中，r2c1 或 r2c3（a）是 3 或 5。", "在第 2 行中，r2c1 或 r2c3（a）是 4 和 5。",
        "在第 2 行中，r2c1 或 r2c3（a）is 4 或 5。", "",
    };
    use_chinese();
    assert_null(translation_fault(english, "在第 2 行中，r2c1 或 r2c3（a）是 4 或 5。", ""));
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_non_null(translation_fault(english, wrong[i], ""));
    }
    use_english();
}
