/* New puzzles: their levels, symmetries, seeds and techniques. */
#include "support/test.h"

#include <string.h>

#include "catalog/catalog.h"
#include "generate/generate.h"
#include "generate/private.h"
#include "hint/hint.h"
#include "search/solve.h"

static Grid generated(GenerateRequest request) {
    Grid puzzle;
    Rating rating;
    assert_true(generate_puzzle(&request, &puzzle, &rating, NULL));
    assert_int_equal(rating.tenths, rate_puzzle(&puzzle, NULL, NULL, NULL).tenths);
    return puzzle;
}

static void assert_has_level(const Grid *puzzle, Level level) {
    assert_int_equal(solve_verdict(puzzle, NULL), VERDICT_UNIQUE);
    assert_int_equal(level_of_rating(rate_puzzle(puzzle, NULL, NULL, NULL).tenths), level);
    assert_true(level != LEVEL_EASY || grid_filled_count(puzzle) >= 36);
}

TEST(puzzles_have_their_level_and_a_half_turn) {
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        for (uint64_t seed = 0; seed < (level == LEVEL_EXTREME ? 1 : 10); seed++) {
            Grid puzzle = generated((GenerateRequest){.level = level, .seed = seed});
            assert_has_level(&puzzle, level);
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                assert_int_equal(puzzle.cells[cell] == 0, puzzle.cells[80 - cell] == 0);
            }
        }
    }
}

TEST(the_quick_test_for_easy_agrees_with_the_rating) {
    Rng rng = rng_seeded(1);
    int easy = 0;
    for (int round = 0; round < 200; round++) {
        Grid solution = random_solution(&rng);
        Grid puzzle = dig(&solution, (Symmetry)(round % SYMMETRY_COUNT), 0, &rng);
        Rating rating;
        bool rated_easy = rate_up_to(&puzzle, level_highest_rating(LEVEL_EASY), &rating, NULL);
        assert_int_equal(hidden_singles_solve(&puzzle), rated_easy);
        easy += rated_easy;
    }
    assert_in_range(easy, 20, 180);
}

TEST(a_puzzle_with_no_symmetry_needs_every_given) {
    GenerateRequest request = {.any_level = true, .symmetry = SYMMETRY_NONE};
    for (; request.seed < 20; request.seed++) {
        Grid puzzle;
        assert_true(generate_puzzle(&request, &puzzle, NULL, NULL));
        assert_int_equal(solve_count(&puzzle, 2), 1);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            Grid fewer = puzzle;
            fewer.cells[cell] = 0;
            assert_int_equal(solve_count(&fewer, 2), puzzle.cells[cell] == 0 ? 1 : 2);
        }
    }
}

TEST(givens_follow_each_symmetry) {
    static const int images_of_r1c2[SYMMETRY_COUNT] = {79, 17, 7, 73, 9, 1};
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        assert_int_equal(symmetry_image(symmetry, 1), images_of_r1c2[symmetry]);
        Grid puzzle = generated((GenerateRequest){.level = LEVEL_HARD, .symmetry = symmetry});
        assert_has_level(&puzzle, LEVEL_HARD);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            int image = symmetry_image(symmetry, cell);
            assert_int_equal(puzzle.cells[cell] == 0, puzzle.cells[image] == 0);
        }
    }
}

/* People share seeds and the daily puzzle, so a change here breaks a promise. */
TEST(a_seed_always_gives_the_same_puzzle) {
    Grid puzzle = generated((GenerateRequest){.level = LEVEL_HARD, .seed = 1});
    assert_string_equal(
        grid_to_line(&puzzle).text,
        ".4.7...1...1.2.9.7.73...4....5.73......2.5......91.3....4...68.1.9.8.5...3...4.9.");
    assert_int_equal(generate_daily_seed(2025, 3, 9, LEVEL_HARD), 202503092);
}

static bool hints_name(const Grid *puzzle, Technique technique) {
    Position position = position_from_givens(puzzle);
    HintMemory memory = NO_HINT_MEMORY;
    Hint hint;
    while (hint_next(&hint, &position, &memory, NULL) && hint.kind != HINT_SOLVED) {
        if (hint.technique == technique) {
            return true;
        }
        hint_apply(&hint, &position, memory.ruled_out);
    }
    return false;
}

TEST(practice_puzzles_need_their_technique) {
    static const Technique on_scale[] = {TECHNIQUE_FULL_HOUSE, TECHNIQUE_NAKED_SINGLE,
                                         TECHNIQUE_POINTING,   TECHNIQUE_X_WING,
                                         TECHNIQUE_XY_WING,    TECHNIQUE_UNIQUE_RECTANGLE};
    GenerateRequest request = {.any_level = true, .practise = true, .seed = 1};
    for (int i = 0; i < COUNT_OF(on_scale); i++) {
        request.technique = on_scale[i];
        Grid puzzle = generated(request);
        assert_int_equal(rate_puzzle(&puzzle, NULL, NULL, NULL).hardest, request.technique);
        assert_true(hints_name(&puzzle, request.technique));
    }
    request.technique = TECHNIQUE_W_WING;
    Grid puzzle = generated(request);
    assert_true(hints_name(&puzzle, TECHNIQUE_W_WING));
}

TEST(a_rare_technique_gets_puzzles_that_are_not_just_the_stock_shuffled) {
    Grid puzzle = generated(generate_practice_request(TECHNIQUE_HIDDEN_QUAD, 1));
    assert_int_equal(solve_verdict(&puzzle, NULL), VERDICT_UNIQUE);
    assert_true(symmetry_fits(SYMMETRY_HALF_TURN, &puzzle));
    assert_int_equal(rate_puzzle(&puzzle, NULL, NULL, NULL).hardest, TECHNIQUE_HIDDEN_QUAD);
    assert_true(hints_name(&puzzle, TECHNIQUE_HIDDEN_QUAD));
    for (const StockPuzzle *each = PUZZLE_STOCK; each->line != NULL; each++) {
        Grid stocked = grid_of(each->line);
        assert_true(strcmp(each->technique, "hidden-quad") != 0 ||
                    puzzle_fingerprint(&stocked) != puzzle_fingerprint(&puzzle));
    }
}

TEST(the_stock_has_puzzles_for_every_technique_from_the_hidden_pair_on) {
    Rng rng = rng_seeded(1);
    for (Technique each = TECHNIQUE_HIDDEN_PAIR; each != TECHNIQUE_COUNT; each++) {
        Symmetry symmetry = generate_practice_request(each, 0).symmetry;
        Grid puzzle;
        if (!generate_from_stock(&puzzle, each, symmetry, &rng)) {
            fail_msg("no puzzle for %s; run `make stock`", technique_name(each));
        }
        assert_true(symmetry_fits(symmetry, &puzzle));
        assert_int_equal(solve_verdict(&puzzle, NULL), VERDICT_UNIQUE);
    }
}

TEST(it_stops_when_cancelled_or_asked_the_impossible) {
    Grid puzzle;
    Rating rating;
    GenerateRequest request = {
        .level = LEVEL_EASY, .practise = true, .technique = TECHNIQUE_X_WING};
    Progress progress = {0};
    assert_false(generate_puzzle(&request, &puzzle, &rating, &progress));
    assert_int_equal(progress.done, 0);

    request.level = LEVEL_HARD;
    assert_false(generate_is_contradictory(&request));
    progress.cancelled = true;
    assert_false(generate_puzzle(&request, &puzzle, &rating, &progress));
}

TEST(built_in_puzzles_are_unique_and_have_their_level) {
    int counts[LEVEL_COUNT] = {0};
    for (int i = 0; i < CATALOG_COUNT - LESSON_COUNT; i++) {
        Grid puzzle = grid_of(CATALOG[i].line);
        assert_int_equal(solve_verdict(&puzzle, NULL), VERDICT_UNIQUE);
        Level level;
        if (level_from_name(CATALOG[i].collection, &level)) {
            assert_has_level(&puzzle, level);
            counts[level]++;
        }
    }
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        assert_true(counts[level] >= 10);
    }
}
