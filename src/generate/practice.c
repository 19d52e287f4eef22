/* Puzzles for practising one technique: judging them, and taking them from the stock. */
#include "private.h"

#include <string.h>

#include "logic/find.h"

/* The work of finding one step, where digging a puzzle is 1. Time would be a truer measure, but
 * then a seed would not always give the same puzzle. */
enum { CHAIN_WORK = 3, SETS_WORK = 60, SEARCH_TEST_WORK = 3 };

/* Hints may show a tree of cases in place of a dynamic chain that is rated higher than this. */
enum { HIGHEST_READABLE_CHAIN = 92 };

static int work_of_step(Technique technique) {
    if (technique_tier(technique) <= TIER_PATTERN) {
        return 0;
    }
    return technique > TECHNIQUE_AIC ? SETS_WORK : CHAIN_WORK;
}

/* Whether the steps to the solution use the technique and nothing harder. With a plan they are the
 * steps of hints, and without one the easiest steps. */
static bool steps_need(const Grid *puzzle, Technique technique, Plan *plan, int *work,
                       Progress *progress) {
    /* Hints take the direct forms, up to that of the hidden pair, before any other pattern. */
    Technique hardest = technique > TECHNIQUE_HIDDEN_PAIR ? technique : TECHNIQUE_HIDDEN_PAIR;
    Markup markup;
    markup_init(&markup, puzzle, NULL, true);
    bool used = false;
    while (cells_any(markup.empty)) {
        Deduction step;
        bool found = plan != NULL
                         ? plan_next_step(plan, &markup, TECHNIQUE_SEARCH, NO_CELL, &step, progress)
                         : find_easiest(&markup, hardest, &step, progress);
        *work += work_of_step(found ? step.technique : technique);
        if (!found) {
            return technique == TECHNIQUE_SEARCH;
        }
        if (!deduction_is_direct(&step)) {
            if (step.technique > technique ||
                (step.tenths > HIGHEST_READABLE_CHAIN && technique != TECHNIQUE_SEARCH)) {
                return false;
            }
            used = used || step.technique == technique;
        }
        deduction_apply(&step, &markup);
    }
    return used;
}

/* Whether the rating names the technique. True for any technique that ratings do not use. */
static bool rating_agrees(const Grid *puzzle, Technique technique, int *work, Progress *progress) {
    if (!technique_is_on_scale(technique)) {
        return true;
    }
    /* No step is rated more than this above the plainest of its technique. */
    enum { WIDEST_RANGE = 15 };
    Rating rating = {0};
    bool rated = rate_up_to(puzzle, technique_rating(technique) + WIDEST_RANGE, &rating, progress);
    *work += 2 * work_of_step(rated ? rating.hardest : technique);
    return rated && rating.hardest == technique && !rating.direct;
}

bool practice_needs(const Grid *puzzle, Technique technique, int *work, Progress *progress) {
    *work += 1;
    if (technique == TECHNIQUE_SEARCH) {
        *work += SEARCH_TEST_WORK;
        return rating_passes_dynamic_chains(puzzle) &&
               steps_need(puzzle, technique, &(Plan){0}, work, progress);
    }
    /* The test that is quickest to fail comes first. For a hard technique that is the rating, since
     * most puzzles are rated lower. */
    bool passes = technique_tier(technique) > TIER_PATTERN
                      ? rating_agrees(puzzle, technique, work, progress) &&
                            steps_need(puzzle, technique, NULL, work, progress)
                      : steps_need(puzzle, technique, NULL, work, progress) &&
                            rating_agrees(puzzle, technique, work, progress);
    return passes && steps_need(puzzle, technique, &(Plan){0}, work, progress);
}

static Grid transposed(const Grid *grid) {
    Grid turned;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        turned.cells[cell] = grid->cells[symmetry_image(SYMMETRY_DIAGONAL, cell)];
    }
    return turned;
}

bool generate_from_stock(Grid *puzzle, Technique technique, Symmetry symmetry, Rng *rng) {
    int count = 0;
    for (const StockPuzzle *each = PUZZLE_STOCK; each->technique != NULL; each++) {
        Grid grid;
        if (strcmp(each->technique, technique_name(technique)) != 0 ||
            !grid_from_line(&grid, each->line)) {
            continue;
        }
        /* The stock has no flips, since each is a transposed mirror. */
        grid = symmetry == SYMMETRY_FLIP ? transposed(&grid) : grid;
        /* Each puzzle that fits has the same chance to be the last one taken. */
        if (symmetry_fits(symmetry, &grid) && rng_below(rng, ++count) == 0) {
            *puzzle = shuffled_in_symmetry(&grid, symmetry, rng);
        }
    }
    return count > 0;
}
