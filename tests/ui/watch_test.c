/* Moving through a search on the watch screen, and the quiz. */
#include "watching.h"

#include <string.h>

#define R1C3_EMPTY                                                                                 \
    "53.678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define R1C4_EMPTY                                                                                 \
    "534.78912672195348198342567859761423426853791713924856961537284287419635345286179"

HOME_TEST(each_kind_of_step_has_its_own_sign_and_reason) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    assert_shows(app, "paused");
    type(app, "l");
    assert_cell(app, 1, 3, 1, GROUND_CURSOR);
    go_to_step(app, 6);
    assert_cell(app, 1, 2, 3, GROUND_CONFLICT);
    assert_cell(app, 1, 6, 3, GROUND_CONFLICT);
    assert_shows(app, "3 does not fit r1c6: row 1 has one at r1c2.");
    assert_shows(app, "›   if clash: continue");
    assert_shows(app, "tried 6  placed 2  retreats 0  depth 2");
    type(app, "d");
    assert_cell(app, 1, 9, 9, GROUND_REMOVE);
    assert_shows(app, "DEAD END");
    type(app, "l");
    assert_cell(app, 1, 8, 9, tint_of(PALETTE_ORANGE));
    type(app, ":strategy propagate\rl");
    assert_cell(app, 5, 5, 5, tint_of(PALETTE_GREEN));
    assert_shows(app, "5 is the only candidate left in r5c5.");
    drive_end(app);
}

HOME_TEST(speed_changes_while_it_runs) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, " ");
    for (int i = 0; i < 8; i++) {
        pass_time(app, 250);
    }
    assert_int_equal(step_shown(app), 8);
    type(app, "-----");
    pass_time(app, 999);
    assert_int_equal(step_shown(app), 8);
    pass_time(app, 1);
    assert_int_equal(step_shown(app), 9);
    type(app, "++++++++++++++++");
    while (app_wait(app) == 0) {
        pass_time(app, 0);
    }
    assert_shows(app, "tried 37,652  placed 4,208  retreats 4,157");
    drive_end(app);
}

HOME_TEST(rejections_can_be_skipped_both_ways) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "xlll");
    assert_int_equal(step_shown(app), 7);
    type(app, "h");
    assert_int_equal(step_shown(app), 3);
    drive_end(app);
}

HOME_TEST(it_runs_until_a_chosen_cell_changes) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "cj\r");
    assert_says(app, "PLACE 4 fits r2c3");
    type(app, ":until r1c1\r");
    assert_shows(app, "never changes");
    drive_end(app);
}

HOME_TEST(leaving_keeps_the_game_and_enter_takes_the_solution) {
    App *app = drive_classic();
    type(app, "4wl\rqwGq");
    assert_int_equal(digits_shown(app), 31);
    type(app, "wG\r");
    assert_shows(app, "Solved in");
    type(app, "u");
    assert_int_equal(digits_shown(app), 31);
    type(app, "5wG");
    assert_shows(app, "Conflict");
    drive_end(app);
}

HOME_TEST(watching_counts_as_help_only_once_the_solution_is_seen) {
    App *app = drive_puzzle(LAUNCH_PLAY, R1C3_EMPTY);
    type(app, "wl\rq4");
    assert_shows(app, "★ Solved in");
    drive_end(app);

    app = drive_puzzle(LAUNCH_PLAY, R1C4_EMPTY);
    type(app, "wGq6");
    assert_shows(app, "with help");
    drive_end(app);
}

HOME_TEST(in_a_race_each_lane_stops_at_its_own_end) {
    App *app = drive_puzzle(LAUNCH_WATCH, CLASSIC);
    type(app, "v");
    go_to_step(app, 100);
    assert_shows(app, "plain  steps 100");
    assert_shows(app, "mrv  steps 52");
    go_to_step(app, 52);
    type(app, "h");
    assert_shows(app, "mrv  steps 51");
    drive_end(app);
}

HOME_TEST(the_call_and_its_return_are_marked_in_the_code_and_the_stack) {
    App *app = open_lesson(2);
    go_to_step(app, 2);
    assert_shows(app, "›   place digit");
    assert_shows(app, "↓   if search(): return true");
    assert_shows(app, "1›r1c3=2 3456789");
    assert_shows(app, "2↓r1c6=?");
    type(app, "d");
    assert_shows(app, "3›r1c9=? dead end");
    assert_shows(app, "✗ return false");
    type(app, "l");
    assert_shows(app, "↑ return false");
    assert_shows(app, "↑returned false");
    assert_hides(app, "r1c9=?");
    type(app, "G");
    assert_shows(app, "› if none: return true");
    assert_shows(app, "1↑r1c3=4 true");
    drive_end(app);
}

HOME_TEST(a_dead_end_under_fast_has_its_cause_on_the_board) {
    App *app = drive_puzzle(LAUNCH_WATCH, INKALA);
    type(app, ":strategy fast\rd");
    assert_shows(app, "singles give r3c3=4, r7c4=2,");
    assert_shows(app, "r1c4=4, and then column 4 has no place for 7.");
    assert_cell(app, 1, 4, 4, tint_of(PALETTE_PURPLE));
    assert_cell(app, 3, 4, 0, GROUND_REMOVE);
    drive_end(app);
}

/* The quiz */

HOME_TEST(under_plain_it_asks_for_the_digit_and_says_why_one_is_wrong) {
    App *app = open_lesson(2);
    type(app, "z");
    assert_says(app, "Type the digit for r1c3");
    type(app, "5");
    assert_says(app, "No, it writes 2. 5 does not fit r1c3: row 1 has one at r1c1.");
    type(app, "r");
    assert_says(app, "No: 8 fits r1c6, and has not been tried.");
    assert_hides(app, "dead end\n");
    type(app, "r");
    assert_says(app, "Right! Quiz: 1 right of 3.");
    type(app, "8");
    assert_says(app, "No, it retreats. 8 has been tried in r1c6 already.");
    press(app, HOME_KEY);
    type(app, "4");
    assert_says(app, "4 fits r1c3 too, but 2 comes first.");
    drive_end(app);
}

HOME_TEST(under_mrv_it_asks_for_the_cell_first) {
    App *app = open_lesson(4);
    type(app, "z");
    assert_says(app, "Which cell?");
    assert_hides(app, "r1c4");
    type(app, "3");
    assert_says(app, "Row 3, and which column?");
    type(app, "1");
    assert_says(app, "No: r3c1 can take 1, 7 and 9, but r1c4 has fewer candidates.");
    assert_says(app, "Type the digit for r1c4");
    type(app, "6");
    assert_says(app, "1 right of 2");
    go_to_cell(app, cell_at(0, 5));
    assert_says(app, "No: r1c6 ties with r1c5 for the fewest candidates, and r1c5 comes first.");
    type(app, "7\r");
    assert_says(app, "3 right of 5");
    type(app, "8j");
    press(app, LEFT_KEY);
    type(app, "\r");
    assert_says(app, "5 right of 7");
    press(app, BACKSPACE_KEY);
    assert_int_equal(step_shown(app), 2);
    drive_end(app);
}

HOME_TEST(a_cell_with_no_candidate_is_as_right_as_a_retreat) {
    static const char *const answers[] = {"r", "74r", "11"};
    static const char *const verdicts[] = {"1 right of 1", "2 right of 2",
                                           "No, it retreats. Dead end: r7c4 has no candidate."};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        App *app = open_lesson(4);
        type(app, "dz");
        assert_hides(app, "r7c4");
        type(app, answers[i]);
        assert_says(app, verdicts[i]);
        assert_shows(app, "RETREAT");
        drive_end(app);
    }
}

/* The verdict is more than "No, it writes 2." */
static void assert_gives_a_reason(const char *screen) {
    const char *verdict = strstr(screen, " No, ");
    verdict = verdict != NULL ? verdict : strstr(screen, " No: ");
    assert_true(verdict != NULL && strcspn(verdict, "\n") > 30 &&
                strstr(verdict, "  ") - verdict > 30);
}

HOME_TEST(every_wrong_answer_gets_a_reason_under_every_strategy) {
    Rng rng = rng_seeded(3);
    App *app = drive_puzzle(LAUNCH_WATCH, INKALA);
    type(app, "z");
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++, type(app, "s")) {
        int wrong = 0;
        ScreenText screen = screen_text(app);
        for (int i = 0; i < 300; i++) {
            bool asks =
                count_in(screen.text, "nothing to guess") + count_in(screen.text, "is over") == 0;
            press(app, asks ? "123456789r"[rng_below(&rng, 10)] : ' ');
            screen = screen_text(app);
            int now_wrong = number_in(screen.text, " right of ") - number_in(screen.text, "Quiz: ");
            if (now_wrong > wrong) {
                assert_gives_a_reason(screen.text);
            }
            wrong = now_wrong;
        }
        assert_true(number_after(app, "Quiz: ") > 0 && wrong > 30);
    }
    drive_end(app);
}
