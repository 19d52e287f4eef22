/* No false step: every deduction of every technique is checked against the search, and its chain
 * node by node, in positions along the way to a solution and in random ones. */
#include "support/test.h"

#include "explain/explanation.h"
#include "hint/private.h"
#include "logic/find.h"
#include "logic/positions.h"
#include "search/solve.h"

/* A longer run is `make test ONLY=sound CPPFLAGS=-DPUZZLES=1000`, after `make clean`. */
#ifndef PUZZLES
#define PUZZLES 6
#endif

typedef struct {
    const Markup *markup;
    DigitSet viable[CELL_COUNT]; /* the digits of each cell in some solution */
    int seen[TECHNIQUE_COUNT];
} Audit;

static void find_viable(Audit *audit) {
    const Markup *markup = audit->markup;
    Grid solution = solution_of(&markup->board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        audit->viable[cell] = markup->unique ? digit_bit(solution.cells[cell]) : 0;
        for (DigitSet digits = markup->candidates[cell]; digits != 0 && !markup->unique;) {
            Grid trial = markup->board;
            trial.cells[cell] = (uint8_t)digits_pop(&digits);
            if (solve_within(&trial, markup->candidates, NULL)) {
                audit->viable[cell] |= digit_bit(trial.cells[cell]);
            }
        }
    }
}

static void assert_clash(const Node *source, const Node *node) {
    assert_true(source->is_true && !node->is_true);
    if (source->digit != node->digit) {
        assert_true(cells_equal(source->cells, node->cells));
        return;
    }
    for (CellSet cells = source->cells; cells_any(cells);) {
        assert_false(cells_any(cells_without(node->cells, PEER_SETS[cells_pop(&cells)])));
    }
}

/* Replays each branch on a markup, in which every node must have the cause that it claims. */
static void assert_nodes_follow(const Markup *markup, const Deduction *deduction) {
    Markup branch = *markup;
    int branch_start = 0;
    for (int i = 0; i < deduction->node_count; i++) {
        const Node *node = &deduction->nodes[i];
        if (node->cause == CAUSE_SUPPOSED) {
            branch = *markup;
            branch_start = i;
        } else if (node->cause == CAUSE_CLASH) {
            assert_in_range(node->source, branch_start, i - 1);
            assert_clash(&deduction->nodes[node->source], node);
        } else if (node->cause == CAUSE_LAST_DIGIT) {
            DigitSet left = markup_digits_in(&branch, node->cells);
            assert_int_equal(digits_without(left, digit_bit(node->digit)), 0);
        } else if (node->cause == CAUSE_LOCKED_SET) {
            CellSet set = chain_set_at(deduction, i);
            assert_true(cells_within(set, cells_and(markup->empty, UNIT_SETS[node->unit])));
            assert_true(digits_count(markup_digits_in(&branch, set)) <= cells_count(set));
            assert_true(cells_equal(cells_and(markup->places[node->digit], set), node->cells));
        } else {
            CellSet left = markup_places_in(&branch, node->digit, node->unit);
            assert_false(cells_any(cells_without(left, node->cells)));
        }
        for (CellSet cells = node->cells; cells_any(cells) && !node->is_true;) {
            markup_remove(&branch, cells_pop(&cells), digit_bit(node->digit));
        }
    }
}

/* Every cell of a colouring is linked to another. One with a single link is an end, which must lose
 * the digit, see a cell that does, or clash with a coloured cell. */
static void assert_no_loose_ends(const Markup *markup, const Deduction *step) {
    CellSet coloured = marked_cells(step->evidence);
    CellSet targets = marked_cells(step->eliminated);
    for (CellSet cells = coloured; cells_any(cells);) {
        int cell = cells_pop(&cells);
        CellSet linked = {0};
        for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
            CellSet places =
                markup_places_in(markup, digits_first(step->colouring.digits), unit_of(cell, kind));
            linked = cells_count(places) == 2 ? cells_or(linked, places) : linked;
        }
        int links = cells_count(cells_and(linked, coloured)) - 1;
        CellSet matters = cells_or(targets, cells_without(coloured, linked));
        assert_true(links >= 1);
        assert_true(links > 1 || cells_has(targets, cell) ||
                    cells_any(cells_and(PEER_SETS[cell], matters)) ||
                    step->technique == TECHNIQUE_MULTI_COLOURING);
    }
}

/* A step must not be an easier one under a harder name. */
static void assert_not_degenerate(const Markup *markup, const Deduction *step) {
    Technique technique = step->technique;
    CellSet cells = marked_cells(step->evidence);
    if (technique == TECHNIQUE_NAKED_TRIPLE || technique == TECHNIQUE_NAKED_QUAD) {
        while (cells_any(cells)) {
            DigitSet digits = markup->candidates[cells_pop(&cells)];
            for (CellSet others = cells; cells_any(others);) {
                assert_true(digits_count(digits | markup->candidates[cells_pop(&others)]) > 2);
            }
        }
    } else if (technique == TECHNIQUE_SIMPLE_COLOURING || technique == TECHNIQUE_MULTI_COLOURING) {
        assert_no_loose_ends(markup, step);
    } else if (technique == TECHNIQUE_SKYSCRAPER) {
        assert_int_equal(any_unit_holding(cells_or(step->nodes[0].cells, step->nodes[3].cells)),
                         NO_UNIT);
    } else if (technique > TECHNIQUE_HIDDEN_TRIPLE && technique != TECHNIQUE_HIDDEN_QUAD &&
               technique != TECHNIQUE_BUG && technique != TECHNIQUE_AVOIDABLE_RECTANGLE &&
               technique < TECHNIQUE_NISHIO) {
        if (any_unit_holding(cells) != NO_UNIT) {
            fail_msg("a %s lies in one unit of %s", technique_name(technique),
                     grid_to_line(&markup->board).text);
        }
    }
}

static bool audit_deduction(const Deduction *deduction, void *context) {
    Audit *audit = context;
    Hint hint;
    step_of_deduction(&hint, &(CheckedPosition){.markup = *audit->markup}, deduction);
    SCOPED_EXPLANATION told = explain(&hint);
    Candidate placed = deduction->placed;
    bool sound = placed.digit == 0 || audit->viable[placed.cell] == digit_bit(placed.digit);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet named = deduction->eliminated[cell] | deduction->evidence[cell];
        sound = sound && (deduction->eliminated[cell] & audit->viable[cell]) == 0 &&
                digits_without(named, audit->markup->candidates[cell]) == 0;
    }
    if (!sound) {
        fail_msg("a false %s in %s: %s", technique_name(deduction->technique),
                 grid_to_line(&audit->markup->board).text, buffer_text(&told.why));
    }
    assert_nodes_follow(audit->markup, deduction);
    assert_not_degenerate(audit->markup, deduction);
    audit->seen[deduction->technique]++;
    return true;
}

/* Audits every step of every technique. */
static void audit_markup(Audit *audit, const Markup *markup) {
    audit->markup = markup;
    find_viable(audit);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        assert_true(find_all(markup, technique, audit_deduction, audit));
    }
}

/* Audits the scale's own steps, and all the others at some of the places where it gets hard. */
static void audit_path(Audit *audit, const Grid *puzzle, Rng *rng) {
    Markup markup;
    markup_init(&markup, puzzle, NULL, true);
    audit->markup = &markup;
    find_viable(audit);
    Deduction step;
    while (find_by_scale(&markup, technique_rating(TECHNIQUE_SEARCH), &step, NULL)) {
        audit_deduction(&step, audit);
        if (step.technique == TECHNIQUE_BUG || (step.tenths >= 30 && rng_below(rng, 6) == 0)) {
            audit_markup(audit, &markup);
        }
        deduction_apply(&step, &markup);
    }
}

TEST(every_step_towards_a_solution_is_true) {
    static const char *const rare[] = {
        "..4...3..7....56...9.23.......3..46...94.85...53..6.......24.7...67....3..7...1..",
        "..1..5.8.67..2.5......17.3.......3.5.45...21.1.2.......5.76......8.5..64.1.4..8.."};
    Audit audit = {0};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(rare); i++) {
        Grid puzzle = grid_of(rare[i]);
        audit_path(&audit, &puzzle, &rng);
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position example = technique_example(technique);
        Markup markup;
        bool has_notes = cells_any(marked_cells(example.notes));
        markup_init(&markup, &example.board, has_notes ? example.notes : NULL, true);
        markup_set_givens(&markup, &example.givens);
        audit.markup = &markup;
        find_viable(&audit);
        assert_true(find_all(&markup, technique, audit_deduction, &audit));
    }
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        Grid puzzle = puzzle_of_level(seed % 6 == 5 ? LEVEL_EXTREME : LEVEL_EXPERT, seed);
        audit_path(&audit, &puzzle, &rng);
        Markup start;
        markup_init(&start, &puzzle, NULL, true);
        audit_markup(&audit, &start);
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (technique != TECHNIQUE_SEARCH && audit.seen[technique] == 0) {
            fail_msg("no %s was checked", technique_name(technique));
        }
    }
}

static void audit_random_positions(Audit *audit, bool unique) {
    Rng rng = rng_seeded(2);
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        Grid puzzle = puzzle_of_level(LEVEL_HARD, seed);
        Grid solution = solution_of(&puzzle);
        Grid board = with_entries(puzzle, &solution, rng_below(&rng, 30), &rng);
        board = unique ? board : with_several_solutions(board, &rng);
        Markup markup;
        markup_init(&markup, &board, NULL, unique);
        remove_wrong_candidates(&markup, &solution, rng_below(&rng, 30), &rng);
        audit_markup(audit, &markup);
    }
}

TEST(every_step_from_a_random_position_is_true) {
    Audit audit = {0};
    audit_random_positions(&audit, true);
    assert_true(audit.seen[TECHNIQUE_AIC] > 0);
}

TEST(with_several_solutions_every_step_is_true_of_all) {
    Audit audit = {0};
    audit_random_positions(&audit, false);
    assert_true(audit.seen[TECHNIQUE_AIC] > 0);
    assert_int_equal(audit.seen[TECHNIQUE_UNIQUE_RECTANGLE] + audit.seen[TECHNIQUE_UNIQUE_LOOP] +
                         audit.seen[TECHNIQUE_HIDDEN_RECTANGLE] +
                         audit.seen[TECHNIQUE_AVOIDABLE_RECTANGLE] + audit.seen[TECHNIQUE_BUG],
                     0);
}
