/* The positions of drills, the judging of answers, and the order of the course. */
#include "support/home.h"
#include "support/test.h"

#include "cli/shell.h"
#include "explain/explanation.h"
#include "logic/find.h"
#include "train/drill.h"

/* Hard techniques take a while, so the tests share one drill of each. */
static Drill stock_drill(Technique technique) {
    static Drill drills[TECHNIQUE_COUNT];
    if (drills[technique].answers_needed == 0) {
        drill_make(&drills[technique], technique, technique, 2, true, NULL);
    }
    return drills[technique];
}

HOME_TEST(every_technique_has_positions_in_which_it_is_the_easiest_step) {
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        Position position = stock_drill(each).position;
        Markup markup;
        markup_init(&markup, &position.board, position.notes, true);
        markup_set_givens(&markup, &position.givens);
        Deduction step;
        bool found = find_easiest(&markup, TECHNIQUE_SEARCH, &step, NULL);
        Position example = technique_example(each);
        if ((found ? step.technique : TECHNIQUE_SEARCH) != each ||
            grid_equal(&position.board, &example.board)) {
            fail_msg("no position for %s; run `make stock`", technique_name(each));
        }
    }
    assert_prints("dfsudoku generate --technique swordfish --position --seed 1 --count 3 | "
                  "dfsudoku hint --json | cut -d '\"' -f 4",
                  "swordfish\nswordfish\nswordfish\n", 0);
    assert_fails("dfsudoku generate --position", "needs --technique");
}

HOME_TEST(techniques_answer_to_their_common_names) {
    static const char *const names[][2] = {
        {"y-wing", "xy-wing"},        {"ur", "unique-rectangle"},        {"x-cycle", "x-chain"},
        {"X-Wings", "x-wing"},        {"locked-candidates", "pointing"}, {"xywing", "xy-wing"},
        {"Sue de Coq", "sue-de-coq"}, {"coloring", "simple-colouring"},  {"BUG+1", "bug"}};
    Technique technique;
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(technique_from_name(names[i][0], &technique));
        assert_string_equal(technique_name(technique), names[i][1]);
    }
    assert_false(technique_from_name("", &technique) || technique_from_name("x-win", &technique) ||
                 technique_from_name("x-winger", &technique));
    assert_prints("dfsudoku generate --technique y-wing --seed 1 | dfsudoku rate",
                  "4.2 hard xy-wing\n", 0);
    assert_fails("dfsudoku train sordfish", "Did you mean 'swordfish'?");
}

HOME_TEST(only_true_answers_count_and_every_other_gets_a_reason) {
    for (Technique each = TECHNIQUE_FULL_HOUSE; each <= TECHNIQUE_AIC; each++) {
        Drill drill = stock_drill(each);
        int right = 0;
        for (int i = 0; i < 2 * CELL_COUNT * SIDE; i++) {
            DrillAnswer answer = {candidate_at(i / 2 / SIDE, i / 2 % SIDE + 1), i % 2 == 0};
            bool is_true = answer.places ==
                           (drill.solution.cells[answer.candidate.cell] == answer.candidate.digit);
            SCOPED Buffer reason = {0};
            Judgement judgement = drill_judge(&drill, answer, &reason);
            assert_true(judgement == ANSWER_VOID || is_true == (judgement != ANSWER_WRONG));
            assert_true((judgement == ANSWER_RIGHT) == (reason.size == 0));
            right += judgement == ANSWER_RIGHT;
        }
        assert_true(right >= drill.answers_needed);
    }
}

HOME_TEST(any_chain_is_right_even_one_that_hints_lack) {
    int unlisted = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Position position = position_at_once(TECHNIQUE_XY_WING, seed);
        Drill drill;
        drill_start(&drill, TECHNIQUE_AIC, TECHNIQUE_AIC, &position);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            assert_false(digits_has(drill.removable[cell], drill.solution.cells[cell]));
            Hint step;
            unlisted +=
                drill.removable[cell] != 0 &&
                !drill_step(
                    &step, &drill,
                    &(DrillAnswer){candidate_at(cell, digits_first(drill.removable[cell])), false});
        }
    }
    assert_true(unlisted > 0);
}

/* Removes random notes until one is false, or enough are right. True answers of another technique
 * are passed over, which is kinder than the screen is. */
static bool guesses_solve(const Drill *drill, Rng *rng) {
    CellSet answered = {0};
    while (cells_count(answered) < drill->answers_needed) {
        Candidate note = candidate_at(rng_below(rng, CELL_COUNT), 1 + rng_below(rng, SIDE));
        if (digits_has(drill->removable[note.cell], note.digit)) {
            cells_add(&answered, note.cell);
        } else if (drill->position.notes[note.cell] != 0 &&
                   drill->solution.cells[note.cell] == note.digit) {
            return false;
        }
    }
    return true;
}

HOME_TEST(guesses_seldom_solve_a_position) {
    enum { GUESSERS = 1000 };
    Rng rng = rng_seeded(1);
    for (Technique each = TECHNIQUE_POINTING; each != TECHNIQUE_SEARCH; each++) {
        Drill drill = stock_drill(each);
        int solved = 0;
        for (int i = 0; i < GUESSERS; i++) {
            solved += guesses_solve(&drill, &rng);
        }
        if (solved > GUESSERS / 7) {
            fail_msg("%d of %d guessers solved a %s", solved, GUESSERS, technique_name(each));
        }
    }
}

static int row_of(Topic topic) {
    int found = -1;
    for (int row = 0; row < topics_count(); row++) {
        if (topic_at(row) == topic) {
            assert_int_equal(found, -1);
            found = row;
        }
    }
    return found;
}

HOME_TEST(the_course_has_each_technique_once_in_the_order_of_learning) {
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        assert_int_equal(row_of(each) < 0,
                         each == TECHNIQUE_FULL_HOUSE || each == TECHNIQUE_SEARCH);
    }
    assert_true(row_of(TECHNIQUE_SKYSCRAPER) < row_of(TECHNIQUE_SWORDFISH));
    assert_true(row_of(TECHNIQUE_XY_CHAIN) < topics_first_rare());
    assert_true(row_of(TECHNIQUE_FINNED_JELLYFISH) >= topics_first_rare());
}

HOME_TEST(a_mixed_round_varies_its_techniques_and_brings_back_a_miss) {
    static DrillRound round;
    round_start(&round, TOPIC_MIXED_BASICS, 1);
    TechniqueSet met = 0;
    for (int i = 0; i < 20; i++) {
        assert_true(round_advance(&round, 0) && !round.is_comeback);
        met |= technique_bit(round.drill.technique);
    }
    assert_true(bit_count(met) >= 4 && (met & ~topic_techniques(TOPIC_MIXED_BASICS)) == 0);
    Drill missed = round.drill;
    round_note_miss(&round);
    for (int i = 0; i < 4; i++) {
        round_advance(&round, 0);
        assert_int_equal(round.is_comeback, i == 2);
        if (round.is_comeback) {
            assert_int_equal(round.drill.technique, missed.technique);
            assert_int_equal(grid_filled_count(&round.drill.position.board),
                             grid_filled_count(&missed.position.board));
            assert_false(grid_equal(&round.drill.position.board, &missed.position.board));
        }
    }
    round_end(&round);
}
