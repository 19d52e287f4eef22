/* The way to the next digit, and the choice of single steps. */
#include "support/test.h"

#include "logic/cases.h"
#include "logic/find.h"
#include "logic/positions.h"

/* The easiest steps take 11 hints to reach a digit here. */
#define LONG_WAIT                                                                                  \
    ".9.28..478.734...924.57986.4..72.6956.9154...7..96...45.84129.....89745.9.4635..."

static Markup markup_of(Grid puzzle) {
    Markup markup;
    markup_init(&markup, &puzzle, NULL, true);
    return markup;
}

static bool next_step(Plan *plan, const Markup *markup, Deduction *step) {
    return plan_next_step(plan, markup, TECHNIQUE_SEARCH, NO_CELL, step, NULL);
}

TEST(one_chain_replaces_a_long_wait) {
    Markup markup = markup_of(grid_of(LONG_WAIT));
    Plan plan = {0};
    Deduction step;
    assert_true(next_step(&plan, &markup, &step));
    assert_true(plan.count == 1 && plan.reaches_digit);
    assert_true(digits_has(step.eliminated[cell_at(6, 8)], 3));
    assert_true(deduction_gives_digit(&step, &markup));
}

typedef struct {
    int removals;
    int highest_tenths;
} WaitCost;

static WaitCost wait_by_easiest_steps(Markup markup) {
    WaitCost cost = {0};
    Deduction step;
    do {
        assert_true(find_easiest(&markup, TECHNIQUE_SEARCH, &step, NULL));
        cost.removals += step.placed.digit == 0;
        cost.highest_tenths = larger(cost.highest_tenths, step.tenths);
        deduction_apply(&step, &markup);
    } while (step.placed.digit == 0);
    return cost;
}

/* Follows one plan to its digit, and returns the number of its removals. */
static int follow_plan(Markup *markup, const Grid *solution, WaitCost easiest) {
    Plan plan = {0};
    Deduction step;
    int taken = 0;
    int count = 0;
    for (; next_step(&plan, markup, &step) && plan.count > 0; taken++) {
        count = taken == 0 ? plan.count : count;
        assert_true(plan.reaches_digit && plan.taken == taken && plan.count == count);
        assert_true(step.tenths <= easiest.highest_tenths);
        Deduction again;
        assert_true(next_step(&plan, markup, &again) && plan.taken == taken);
        assert_memory_equal(step.eliminated, again.eliminated, sizeof step.eliminated);
        if (step.placed.digit != 0) {
            break;
        }
        deduction_apply(&step, markup);
    }
    assert_in_range(taken, count > 0 ? count - 1 : 0, count);
    assert_int_equal(step.placed.digit, solution->cells[step.placed.cell]);
    deduction_apply(&step, markup);
    return taken;
}

TEST(a_plan_counts_its_steps_and_is_shorter_but_no_harder_than_the_easiest_way) {
    int planned = 0;
    int unplanned = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Grid puzzle = puzzle_of_level(LEVEL_EXPERT, seed);
        Grid solution = solution_of(&puzzle);
        for (Markup markup = markup_of(puzzle); cells_any(markup.empty);) {
            WaitCost easiest = wait_by_easiest_steps(markup);
            int removals = follow_plan(&markup, &solution, easiest);
            assert_true(removals <= easiest.removals);
            planned += removals;
            unplanned += easiest.removals;
        }
    }
    assert_true(5 * planned <= 4 * unplanned);
}

TEST(a_plan_for_another_position_is_dropped) {
    Markup markup = markup_of(grid_of(LONG_WAIT));
    Plan plan = {0};
    Deduction step;
    next_step(&plan, &markup, &step);
    Markup other = markup_of(grid_of(INKALA));
    Plan fresh = {0};
    Deduction expected;
    bool found = next_step(&fresh, &other, &expected);
    assert_int_equal(next_step(&plan, &other, &step), found);
    assert_int_equal(plan.count, fresh.count);
}

TEST(of_equally_easy_singles_the_nearest_is_taken) {
    Markup markup = markup_of(grid_of(CLASSIC));
    CellSet chosen = {0};
    for (int near = 0; near < CELL_COUNT; near++) {
        Deduction step;
        assert_true(find_nearest_single(&markup, near, &step));
        assert_int_equal(step.tenths, 12);
        assert_true(!cells_has(chosen, near) || step.placed.cell == near);
        cells_add(&chosen, step.placed.cell);
    }
    assert_true(cells_count(chosen) > 5);
}

TEST(a_step_is_found_for_the_candidate_that_is_asked_about) {
    Markup markup = markup_of(grid_of(LONG_WAIT));
    Candidate wrong = candidate_at(cell_at(6, 8), 3);
    Deduction step;
    assert_true(find_for_candidate(&markup, wrong, false, TECHNIQUE_SEARCH, &step, NULL));
    assert_true(digits_has(step.eliminated[wrong.cell], 3));
    assert_false(find_for_candidate(&markup, wrong, false, TECHNIQUE_X_WING, &step, NULL));
    assert_false(find_for_candidate(&markup, wrong, true, TECHNIQUE_SEARCH, &step, NULL));
}

static bool add_removals(const Deduction *step, void *context) {
    DigitSet *removed = context;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        removed[cell] |= step->eliminated[cell];
    }
    return true;
}

/* Only r9c8 and r9c9 have lost candidates, so a trail must have room for nearly all 729. */
static Markup empty_but_for_a_pair(void) {
    Markup markup = markup_of((Grid){{0}});
    markup.unique = false;
    for (int cell = 0; cell < 2; cell++) {
        markup_remove(&markup, CELL_COUNT - 1 - cell,
                      digits_without(ALL_DIGITS, digit_bit(8) | digit_bit(9)));
    }
    return markup;
}

TEST(forcing_chains_are_found_on_a_nearly_empty_board) {
    Markup markup = empty_but_for_a_pair();
    for (Technique each = TECHNIQUE_FORCING_CHAIN; each <= TECHNIQUE_DYNAMIC_CHAIN; each++) {
        DigitSet removed[CELL_COUNT] = {0};
        assert_true(find_all(&markup, each, add_removals, removed));
        assert_int_equal(removed[cell_at(8, 0)], digit_bit(8) | digit_bit(9));
        assert_int_equal(removed[cell_at(0, 0)], 0);
    }
}

TEST(a_tree_of_cases_is_found_or_given_up_on_a_nearly_empty_board) {
    Markup markup = empty_but_for_a_pair();
    CaseTree tree;
    DigitSet wrong[CELL_COUNT] = {0};
    wrong[cell_at(8, 0)] = digit_bit(8);
    assert_true(cases_find(&tree, &markup, wrong, MAX_NODES, NULL));
    assert_int_equal(tree.steps[tree.count - 1].turn, CASE_FAILS);

    wrong[cell_at(8, 0)] = digit_bit(1); /* which no tree can refute */
    assert_false(cases_find(&tree, &markup, wrong, MAX_NODES, NULL));
}

TEST(a_tree_of_cases_may_use_the_singles_that_a_position_has) {
    Grid puzzle = grid_of(CLASSIC);
    Grid solution = solution_of(&puzzle);
    Markup markup = markup_of(puzzle);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet wrong[CELL_COUNT] = {0};
        wrong[cell] = digits_without(markup.candidates[cell], digit_bit(solution.cells[cell]));
        CaseTree tree;
        if (wrong[cell] != 0) {
            assert_true(cases_find(&tree, &markup, wrong, MAX_NODES, NULL));
            assert_true(digits_has(wrong[cell], tree.steps[0].placed.digit));
            assert_int_equal(tree.steps[tree.count - 1].turn, CASE_FAILS);
        }
    }
}
