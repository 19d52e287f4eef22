/* Ratings, from the full house to nested chains. */
#include "support/test.h"

#include <limits.h>
#include <stdlib.h>

#include "logic/find.h"
#include "logic/nested/nested.h"
#include "logic/rating.h"
#include "search/solve.h"

/* Generated puzzles, with the rating that SukakuExplainer 1.18.1 gives each. */
static const struct {
    int tenths;
    const char *hardest;
    const char *line;
} RATED[] = {
    {10, "full-house",
     "9.18725.4..5639.1276214.38.2167.4835.87...49.3945.1276.53.6794842.9136..6.94581.3"},
    {12, "hidden-single",
     "85.6..2.4.2.9.........21.5..1536..8..421.759..6..4537..7.41.........6.4.4.6..8.25"},
    {17, "pointing",
     ".8.92...4...74..91......5..42.8..65...........15..7.82..1......76..84...3...19.2."},
    {20, "hidden-pair",
     ".1...34.....4.68..4..9..37...2...967.........974...2...38..1..5..15.9.....53...2."},
    {23, "naked-single",
     "..258..39...........46.2.71....61.5...1.5.9...6.24....27.4.68...........54..281.."},
    {25, "hidden-triple",
     "2..4.....9.7..6..2.5..7.8..14..8.....83...65.....3..84..5.9..3.3..5..9.6.....2..7"},
    {26, "pointing",
     "8..6..2.4...9.........21.5..1.3...8..42...59..6...5.7..7.41.........6...4.6..8..5"},
    {28, "claiming",
     "13...4....9..56...4..1...2.....471....4...5....759.....5...9..4...42..6....3...72"},
    {30, "naked-pair",
     ".6.1...3.9.8..4..55..2..1...79.....3.........3.....78...1..2..66..4..8.1.4...8.7."},
    {32, "x-wing",
     "..39..71.16......9.97.......4...59..8..1.2..5..14...2.......67.7......32.26..81.."},
    {34, "hidden-pair",
     "..45......26..1...39..48..5.4......2..3.8.1..2......9.8..65..24...8..37......48.."},
    {36, "naked-triple",
     "14.......359..14....7.6....9....75..7..6.2..9..19....7....5.8....32..975.......63"},
    {38, "swordfish",
     "...2....1..15...9....1.45274..652....7.....5....817..47124.8....3...52..6....1..."},
    {40, "hidden-triple",
     ".....4....2.....18..6.51.92.5.1.6...1...8...3...5.9.8.93.42.5..28.....3....9....."},
    {40, "skyscraper",
     "....9..57..4..1.6.26..5.....48...6.....9.8.....3...78.....6..28.8.2..9..45..3...."},
    {41, "turbot-fish",
     ".9..3......5.7.6..7.1..6.8231.........7...9.........6868.3..5.9..4.5.8......2..7."},
    {41, "two-string-kite",
     "58..1.3..........2..63...5..7...2.4.32.1.8.97.6.7...8..4...35..9..........8.9..24"},
    {42, "xy-wing",
     ".4.7...1...1.2.9.7.73...4....5.73......2.5......91.3....4...68.1.9.8.5...3...4.9."},
    {43, "empty-rectangle",
     "....986..19....8..8..23.........3.7.7.8...1.3.5.4.........82..5..9....18..654...."},
    {43, "finned-x-wing",
     "..4..6.1.71.........649...3.3.8..1....81.93....2..4.9.6...235.........76.9.6..2.."},
    {43, "two-string-kite",
     "..4..7.2.6....2..9...13..7...92....5.16...24.2....39...6..81...1..4....8.8.9..6.."},
    {44, "xyz-wing",
     "...5..79..1.4....52.536......9.....41...4...67.....5......946.78....5.4..42..1..."},
    {45, "unique-rectangle",
     "9.....1.5..39....7.5...4.3...2.3....87..2..63....5.2...4.5...9.5....13..6.9.....8"},
    {46, "unique-loop",
     "..4...3..7....56...9.23.......3..46...94.85...53..6.......24.7...67....3..7...1.."},
    {47, "unique-loop",
     ".8...4.2..63..8.........6.31.98..4......6......5..92.88.1.........9..73..9.1...4."},
    {50, "naked-quad",
     "..91..5..264........7....9..8.45.....21.6.93.....31.2..4....2........716..2..83.."},
    {52, "jellyfish",
     "5.........6..572..1.984...5...5...8..7.....4..8...2...2...987.6..147..2.........9"},
    {54, "x-chain",
     "...2...1......4.93.1..96.28....3...7..65.94..2...6....64.92..7.53.6......8...5..."},
    {55, "wxyz-wing",
     "...5..26.......9..43..86..714...8.......7.......3...455..89..13..3.......78..4..."},
    {55, "x-chain",
     ".2....53....2....16...9....8.....3..1...6....57412.9....6.7..2......5...9......85"},
    {56, "bug",
     "..1..5.8.67..2.5......17.3.......3.5.45...21.1.2.......5.76......8.5..64.1.4..8.."},
    {56, "wxyz-wing",
     ".3........8.6.31.4...95.37.........581..3..464.........45.28...2.83.4.1........8."},
    {57, "bug",
     "7..3.......56....94...9..6...24....5......8......279.49....1.2.57.........6.53..."},
    {57, "x-chain",
     "43....7.....9...4.....6.....7..2...1.89......65.8....91...9..7...82.13.....37...8"},
    {63, "vwxyz-wing",
     "....6.....6.5.4.3....8..59.7...4..256.1...7.954..7...1.92..8....1.7.2.5.....1...."},
    {64, "vwxyz-wing",
     "...73..6.....124.77.2...9..8.51......6..8..4......95.8..8...7.54.627.....7..93..."},
    {66, "uvwxyz-wing",
     "....2..76.....74...6...3.191...38.9..4.....3..5.46...257.1...6...23.....43..9...."},
    {68, "xy-chain",
     "..4...6.78....5.93....3.....8...23.1..28.95..6.75...8.....5....16.2....47.3...9.."},
    {71, "aic",
     "6.5....8.97.3....1.3..95...1.85........849........38.7...47..3.7....2.56.9....7.8"},
    {72, "aic",
     "..54.6..2..6..8..47....2.....2...75.3...9...6.78...9.....1....78..5..4..4..6.31.."},
    {72, "xy-chain",
     "4..8.7..237...6..9.........8.4...9.......8...6..3...5.1......63..7.2..9..6..3.1.."},
    {73, "aic",
     "......19....48...6..5..6.2.1.8..96......1......62..3.7.6.1..8..8...57....52......"},
    {75, "aligned-triple",
     "6..........72..46..4...3.18.7..9.....6.8.4.2.....6..9.52.4...8..94..53..........5"},
    {78, "nishio",
     "2...35.....9.7.54....4....68..3...7..6.....8..3...7..46....3....72.9.6.....65...9"},
    {83, "forcing-chain",
     ".8...9.4.....8.5.3..52..6..1..3..8..2...6...5..3..7..6..9..23..7.8.4.....3.7...6."},
    {90, "dynamic-chain",
     "6..2...9....6.92.3...4..6...95...74.7.......8.82...35...7..5...2.87.6....3...1..7"},
};

TEST(ratings_are_those_of_the_scale) {
    for (int i = 0; i < COUNT_OF(RATED); i++) {
        Grid puzzle = grid_of(RATED[i].line);
        Rating rating = rate_puzzle(&puzzle, NULL, NULL, NULL);
        assert_int_equal(rating.tenths, RATED[i].tenths);
        assert_string_equal(technique_name(rating.hardest), RATED[i].hardest);
    }
}

TEST(a_ceiling_only_refuses_what_is_above_it) {
    for (int i = 0; i < COUNT_OF(RATED) && RATED[i].tenths < 70; i++) {
        Grid puzzle = grid_of(RATED[i].line);
        Rating rating;
        assert_false(rate_up_to(&puzzle, RATED[i].tenths - 1, &rating, NULL));
        assert_true(rate_up_to(&puzzle, RATED[i].tenths, &rating, NULL));
        assert_int_equal(rating.tenths, RATED[i].tenths);
    }
}

TEST(uniqueness_is_assumed_only_when_proved) {
    for (int i = 0; i < COUNT_OF(RATED); i++) {
        Technique hardest = TECHNIQUE_COUNT;
        assert_true(technique_from_name(RATED[i].hardest, &hardest));
        if (hardest == TECHNIQUE_UNIQUE_RECTANGLE || hardest == TECHNIQUE_UNIQUE_LOOP ||
            hardest == TECHNIQUE_BUG) {
            Grid puzzle = grid_of(RATED[i].line);
            Markup markup;
            markup_init(&markup, &puzzle, NULL, false);
            assert_int_not_equal(rate_markup(&markup, NULL, NULL, NULL).hardest, hardest);
        }
    }
}

TEST(levels_meet_at_their_bounds) {
    static const int lowest[LEVEL_COUNT] = {0, 16, 30, 45, 75};
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        assert_int_equal(level_of_rating(lowest[level]), level);
        assert_int_equal(level_of_rating(lowest[level] - 1), level > 0 ? level - 1 : 0);
        Level named = LEVEL_COUNT;
        assert_true(level_from_name(level_name(level), &named));
        assert_int_equal(named, level);
    }
}

/* Variations of our own on well-known hard puzzles, with the ratings of skfr 2.0.2 and our own. */
static const struct {
    int skfr_tenths;
    int tenths;
    const char *hardest;
    const char *line;
} HIGH[] = {
    {93, 94, "dynamic-chain",
     ".........3..6....1....9.2...5...7.......4.7.....8...35..15...68..8....1..9...45.."},
    {97, 98, "dynamic-chain-plus",
     ".........3..6....1.7..9.2...4...7.......457.....8...3...15...6.6.8....1..9....5.."},
    {104, 105, "nested-chain",
     "8........3..65.....7..9.2...5...7.......457.....1...3...1....68..8....1..9....5.."},
    {112, 115, "nested-chain",
     "1.......2.9.4...5...6...7...5.9.3.......74......8...4.7.....6...3...9.8...2.....1"},
};

static int rated_near_skfr(const Grid *puzzle, int index) {
    Rating rating = rate_puzzle(puzzle, NULL, NULL, NULL);
    assert_in_range(rating.tenths, HIGH[index].skfr_tenths - 3, HIGH[index].skfr_tenths + 3);
    assert_string_equal(rating_step_name(rating), HIGH[index].hardest);
    return rating.tenths;
}

TEST(high_ratings_are_near_a_peers_however_the_puzzle_is_shuffled) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(HIGH); i++) {
        Grid puzzle = grid_of(HIGH[i].line);
        assert_int_equal(rated_near_skfr(&puzzle, i), HIGH[i].tenths);
        puzzle = grid_shuffled(&puzzle, &rng);
        rated_near_skfr(&puzzle, i);
    }
}

static void take_basic_steps(Markup *markup) {
    Deduction step;
    while (cells_any(markup->empty) && find_by_scale(markup, 34, &step, NULL)) {
        deduction_apply(&step, markup);
    }
}

/* Checks the steps of each rule up to the first that has any, or with `every_rule` of them all.
 * Then takes the first rule's steps. `found` counts, by rule, how often there were steps. */
static void take_true_batch(NestedFinder *finder, Markup *markup, const Grid *solution,
                            bool every_rule, int *found) {
    NestedSteps first = {0};
    for (TrailRule rule = RULE_SINGLES;
         rule <= RULE_DYNAMIC_PLUS && (every_rule || first.tenths == 0); rule++) {
        NestedSteps steps;
        if (nested_find(finder, markup, rule, ABOVE_EVERY_RATING, &steps)) {
            found[rule]++;
            first = first.tenths == 0 ? steps : first;
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                assert_false(digits_has(steps.eliminated[cell], solution->cells[cell]));
            }
        }
    }
    markup_remove_all(markup, first.eliminated);
    take_basic_steps(markup);
}

/* Few puzzles ever need the strongest rules, and they are slow. So they are asked just once. */
TEST(no_nested_rule_removes_a_digit_of_the_solution) {
    NestedFinder *finder = nested_finder_new(NULL);
    int found[RULE_DYNAMIC_PLUS + 1] = {0};
    for (int i = 0; i < COUNT_OF(HIGH); i++) {
        Grid puzzle = grid_of(HIGH[i].line);
        Grid solution;
        assert_int_equal(solve_verdict(&puzzle, &solution), VERDICT_UNIQUE);
        Markup markup;
        markup_init(&markup, &puzzle, NULL, true);
        take_basic_steps(&markup);
        for (int batch = 0; batch < 4 && cells_any(markup.empty); batch++) {
            bool every_rule = batch == 0 && i == COUNT_OF(HIGH) - 1;
            take_true_batch(finder, &markup, &solution, every_rule, found);
        }
    }
    free(finder);
    for (TrailRule rule = RULE_SINGLES; rule <= RULE_DYNAMIC_PLUS; rule++) {
        assert_true(found[rule] > 0);
    }
}

typedef struct {
    Progress progress;
    int cancel_at;
    int last;
} Watcher;

static void watch(int tenths, void *context) {
    Watcher *watcher = context;
    assert_true(tenths >= watcher->last);
    watcher->last = tenths;
    atomic_store(&watcher->progress.cancelled, tenths >= watcher->cancel_at);
}

TEST(a_rating_reports_its_rise_and_is_a_lower_bound_when_cancelled) {
    Grid puzzle = grid_of(INKALA);
    Watcher patient = {.cancel_at = INT_MAX};
    Rating whole = rate_puzzle(&puzzle, &patient.progress, watch, &patient);
    assert_false(whole.lower_bound);
    assert_int_equal(patient.last, whole.tenths);
    assert_true(whole.tenths < technique_rating(TECHNIQUE_SEARCH));

    Watcher hasty = {.cancel_at = 100};
    Rating cut = rate_puzzle(&puzzle, &hasty.progress, watch, &hasty);
    assert_true(cut.lower_bound);
    assert_in_range(cut.tenths, 100, whole.tenths);
    assert_string_equal(rating_step_name(cut), "lower-bound");
}

TEST(the_level_alone_is_known_without_the_nested_chains) {
    Grid puzzle = grid_of(INKALA);
    Rating rating;
    assert_true(rate_up_to(&puzzle, INT_MAX, &rating, NULL));
    assert_int_equal(rating.tenths, RATING_UNFINISHED);
    assert_true(technique_rating(TECHNIQUE_SEARCH) < RATING_UNFINISHED);
    assert_false(rate_up_to(&puzzle, 74, &rating, NULL));
}
