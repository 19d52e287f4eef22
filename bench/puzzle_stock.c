/* Prints src/generate/stock.c: for each technique, a few puzzles that need it. Given a technique,
 * it prints only those lines. A seed always gives the same puzzles.
 *
 * Some techniques are the hardest step of hardly any new puzzle. So this climbs from a
 * new puzzle, through neighbours that come ever closer to needing the technique.
 *
 * usage: puzzle_stock SEED [TECHNIQUE] */
#include <stdio.h>
#include <stdlib.h>

#include "catalog/catalog.h"
#include "generate/private.h"
#include "logic/find.h"

/* A climb starts afresh after so many tries that brought it no closer. */
enum { PATIENCE = 2000, MOST_TRIES = 100000 };

/* A puzzle for the search lies so many neighbours away from the start of its walk. With more givens
 * the walk would only go on adding and removing those that make no difference. */
enum { MOVES_FROM_THE_START = 25, MOST_SEARCH_GIVENS = 24 };

/* How close the steps through a puzzle come to what is wanted. */
enum {
    TOO_EASY = 0,
    TOO_HARD = 1,
    USES_IT = 100, /* plus the number of cells that they fill */
    SOLVED_BY_IT = USES_IT + CELL_COUNT,
    NEEDS_IT = 3 * SOLVED_BY_IT,
};

/* The symmetries of a technique's puzzles. The default comes three times. A flip is a transposed
 * mirror, and any puzzle will do where no symmetry is asked for. */
static const Symmetry SYMMETRIES[] = {SYMMETRY_HALF_TURN,    SYMMETRY_HALF_TURN, SYMMETRY_HALF_TURN,
                                      SYMMETRY_QUARTER_TURN, SYMMETRY_MIRROR,    SYMMETRY_DIAGONAL};

/* Few puzzles near one of a rare technique need it too, so its variety must come from the stock. */
enum { MORE_IF_RARE = 9 };

static bool note_step(const Deduction *step, void *context) {
    (void)step;
    *(bool *)context = true;
    return false;
}

static bool applies(const Markup *markup, Technique technique) {
    bool any = false;
    find_all(markup, technique, note_step, &any);
    return any;
}

/* An aligned pair is some wing as well, unless each of four digits of one cell is in a pincer with
 * the digit that is removed. Returns how near the cell comes to that, with pincers among `seen`. */
static int nearness_of_pincers(const Markup *markup, int cell, int removed, CellSet seen) {
    DigitSet wanted = digits_without(markup->candidates[cell], digit_bit(removed));
    CellSet pincers = markup_cells_with(markup, cells_and(seen, markup->places[removed]), 2, 2);
    int met = digits_count(wanted & markup_digits_in(markup, pincers));
    return digits_count(wanted) == 4 ? met : 0;
}

static int nearness_of_aligned_pair(const Markup *markup) {
    int best = 0;
    for (CellSet cells = markup_cells_with(markup, markup->empty, 4, 5); cells_any(cells);) {
        int cell = cells_pop(&cells);
        for (CellSet others = cells_and(markup->empty, PEER_SETS[cell]); cells_any(others);) {
            int other = cells_pop(&others);
            CellSet seen = cells_and(PEER_SETS[cell], PEER_SETS[other]);
            for (DigitSet digits = markup->candidates[other]; digits != 0;) {
                best = larger(best, nearness_of_pincers(markup, cell, digits_pop(&digits), seen));
            }
        }
    }
    return best;
}

/* Takes the scale's steps or the easiest, up to the technique.
 *
 * A rare pattern mostly turns up where an easier step does as well: a hidden quad, for instance,
 * beside a naked pair. The higher that other step is rated, the closer the puzzle has come. A hard
 * technique is best looked for among the puzzles that are too hard for it. */
static int closeness_of_steps(const Grid *puzzle, Technique technique, bool by_scale) {
    Markup markup;
    markup_init(&markup, puzzle, NULL, true);
    bool is_pattern = technique_tier(technique) <= TIER_PATTERN;
    int highest_rival = TOO_EASY;
    bool used = false;
    Deduction step;
    while (cells_any(markup.empty) &&
           (by_scale ? find_by_scale(&markup, technique_rating(technique), &step, NULL)
                     : find_easiest(&markup, technique, &step, NULL))) {
        used = used || (step.technique == technique && !deduction_is_direct(&step));
        if (is_pattern && !used && step.tenths > highest_rival && step.placed.digit == 0 &&
            applies(&markup, technique)) {
            highest_rival = step.tenths;
        }
        deduction_apply(&step, &markup);
    }
    if (used) {
        return USES_IT + grid_filled_count(&markup.board);
    }
    if (is_pattern || !cells_any(markup.empty)) {
        return highest_rival;
    }
    return TOO_HARD + (technique == TECHNIQUE_ALIGNED_PAIR ? nearness_of_aligned_pair(&markup) : 0);
}

/* The scale's steps are quicker to take than those of hints, so they must need the technique first.
 * That test is left out for a chain, since the scale takes several kinds of chain together. */
static int closeness_of(const Grid *puzzle, Technique technique) {
    bool has_row = technique_is_on_scale(technique) && technique_tier(technique) != TIER_CHAIN;
    int by_scale = has_row ? closeness_of_steps(puzzle, technique, true) : SOLVED_BY_IT;
    if (by_scale < SOLVED_BY_IT) {
        return by_scale;
    }
    int by_hints = closeness_of_steps(puzzle, technique, false);
    int work = 0;
    bool is_needed = by_hints == SOLVED_BY_IT && practice_needs(puzzle, technique, &work, NULL);
    return is_needed ? NEEDS_IT : by_scale + by_hints;
}

static bool climb(Grid *puzzle, Technique technique, Symmetry symmetry, Rng *rng) {
    int best = TOO_EASY;
    for (int tries = 0, idle = 0; tries < MOST_TRIES && best < NEEDS_IT; tries++) {
        Grid tried;
        if (best == TOO_EASY || idle == PATIENCE) {
            Grid solution = random_solution(rng);
            tried = dig(&solution, symmetry, 0, rng);
            best = TOO_EASY;
        } else {
            tried = dig_neighbour(puzzle, symmetry, rng);
        }
        int closeness = hidden_singles_solve(&tried) ? TOO_EASY : closeness_of(&tried, technique);
        idle = closeness > best ? 0 : idle + 1;
        if (closeness >= best) {
            best = closeness;
            *puzzle = tried;
        }
    }
    return best == NEEDS_IT;
}

/* No climb from a new puzzle has got as far as the search. So this walks away from Arto Inkala's
 * puzzle of 2012, through neighbours that are past dynamic chains too. They have no symmetry. */
static bool walk_to_search(Grid *puzzle, Rng *rng) {
    grid_from_line(puzzle, catalog_find("inkala")->line);
    for (int tries = 0, moves = 0; tries < MOST_TRIES; tries++) {
        Grid tried = dig_neighbour(puzzle, SYMMETRY_NONE, rng);
        if (grid_filled_count(&tried) <= MOST_SEARCH_GIVENS &&
            rating_passes_dynamic_chains(&tried)) {
            *puzzle = tried;
            int work = 0;
            if (++moves >= MOVES_FROM_THE_START &&
                practice_needs(puzzle, TECHNIQUE_SEARCH, &work, NULL)) {
                return true;
            }
        }
    }
    return false;
}

static void print_puzzles(Technique technique, uint64_t seed) {
    bool gets_more = technique_is_rare(technique) && technique != TECHNIQUE_SEARCH;
    for (int i = 0; i < COUNT_OF(SYMMETRIES) + (gets_more ? MORE_IF_RARE : 0); i++) {
        Symmetry symmetry = i < COUNT_OF(SYMMETRIES) ? SYMMETRIES[i] : SYMMETRY_HALF_TURN;
        Rng rng = rng_seeded(generate_nth_seed(seed, (long)technique * COUNT_OF(SYMMETRIES) + i));
        Grid puzzle;
        bool found = technique == TECHNIQUE_SEARCH ? walk_to_search(&puzzle, &rng)
                                                   : climb(&puzzle, technique, symmetry, &rng);
        const char *name = technique_name(technique);
        if (found) {
            printf("    {\"%s\", \"%s\"},\n", name, grid_to_line(&puzzle).text);
        } else {
            fprintf(stderr, "no %s puzzle turned up for %s\n", name, symmetry_name(symmetry));
        }
    }
}

int main(int argc, char **argv) {
    Technique only = TECHNIQUE_COUNT;
    if (argc < 2 || argc > 3 || (argc == 3 && !technique_from_name(argv[2], &only))) {
        fputs("usage: puzzle_stock SEED [TECHNIQUE]\n", stderr);
        return 2;
    }
    uint64_t seed = strtoull(argv[1], NULL, 10);
    if (only != TECHNIQUE_COUNT) {
        print_puzzles(only, seed);
        return 0;
    }
    puts("/* `make stock` writes this file, with bench/puzzle_stock.c. */\n"
         "#include <stddef.h>\n\n#include \"private.h\"\n\n/* clang-format off */\n"
         "const StockPuzzle PUZZLE_STOCK[] = {");
    /* The techniques before the hidden pair are common in puzzles of every symmetry. */
    for (Technique each = TECHNIQUE_HIDDEN_PAIR; each < TECHNIQUE_COUNT; each++) {
        print_puzzles(each, seed);
    }
    puts("    {NULL, NULL},\n};\n/* clang-format on */");
    return 0;
}
