/* The course as a player meets it, and the file that keeps their progress. */
#include "train/learner.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "storage/course.h"
#include "support/files.h"

/* Presses `keys_first`, and then gives as many right answers as the position asks for. */
static void solve(App *app, Topic topic, const char *keys_first) {
    Drill drill = drill_shown(app, topic);
    type(app, keys_first);
    const DigitSet *answers = drill_shows_notes(&drill) ? drill.removable : drill.placeable;
    CellSet cells = marked_cells(answers);
    while (strstr(screen_text(app).text, "Right!") == NULL) {
        assert_true(cells_any(cells));
        type_in_cell(app, cells_pop(&cells), answers);
    }
}

static void miss(App *app, Topic topic) {
    Drill drill = drill_shown(app, topic);
    int cell = grid_first_empty(&drill.position.board);
    go_to_cell(app, cell);
    press(app, '0' + drill.solution.cells[cell]);
    assert_shows(app, "solution");
}

static void write_course(const char *text) {
    Path folder = state_folder();
    folder_create(&folder);
    Path path = path_join(&folder, "course", "");
    write_text(&path, text);
}

HOME_TEST(it_takes_three_in_a_row_and_a_miss_starts_the_run_again) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN});
    type(app, "4\r");
    assert_shows(app, "start the drill");
    type(app, " ");
    assert_shows(app, "Drill: Pointing");
    solve(app, TECHNIQUE_POINTING, "");
    type(app, "\r");
    solve(app, TECHNIQUE_POINTING, "H");
    assert_shows(app, "In a row: 1 of 3");
    type(app, "\r");
    miss(app, TECHNIQUE_POINTING);
    press(app, PAGE_UP_KEY); /* scrolling leaves the verdict */
    assert_shows(app, "solution");
    solve(app, TECHNIQUE_POINTING, "");
    assert_shows(app, "In a row: 0 of 3");
    for (int round = 0; round < 3; round++) {
        assert_hides(app, "Passed");
        type(app, "\r");
        assert_int_equal(strstr(screen_text(app).text, "This is a position") != NULL, round == 2);
        solve(app, TECHNIQUE_POINTING, "");
    }
    assert_shows(app, "✓ Passed");
    type(app, ESC);
    assert_shows(app, "✓ passed");
    assert_shows(app, "› 5  Claiming");
    drive_end(app);
}

HOME_TEST(what_was_missed_comes_back_another_day_without_its_name) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN, .technique = "x-wing"});
    type(app, " HH");
    drive_end(app);

    app = drive(&(Launch){.kind = LAUNCH_TRAIN});
    assert_shows(app, "› 1  What you missed");
    type(app, "\r");
    assert_hides(app, "X-Wing");
    solve(app, TOPIC_REVIEW, "H");
    assert_shows(app, "Techniques left: 1");
    type(app, "\r");
    assert_int_equal(drill_shown(app, TOPIC_REVIEW).technique, TECHNIQUE_X_WING);
    solve(app, TOPIC_REVIEW, "");
    assert_shows(app, "Techniques left: 0");
    type(app, "\r");
    assert_shows(app, "› 2  Hidden single");
    drive_end(app);
}

HOME_TEST(a_mixed_round_names_the_technique_only_afterwards) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN});
    type(app, "10\r");
    for (int round = 0; round < 5; round++) {
        assert_hides(app, "Passed");
        assert_hides(app, topic_title(drill_shown(app, TOPIC_MIXED_BASICS).technique));
        solve(app, TOPIC_MIXED_BASICS, "");
        assert_shows(app, "Technique:");
        type(app, "\r");
    }
    assert_shows(app, "✓ Passed");
    drive_end(app);
}

HOME_TEST(a_hint_leads_to_its_drill_where_singles_have_no_notes) {
    App *app = drive_classic();
    type(app, "HL ");
    assert_shows(app, "Drill: Hidden single");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(shown_cell(app, cell).notes, 0);
    }
    solve(app, TECHNIQUE_HIDDEN_SINGLE, "n");
    type(app, "q");
    assert_hides(app, "Drill:");
    assert_row(app, 0, "53..7....");
    drive_end(app);
}

HOME_TEST(a_single_can_be_placed_with_the_mouse_alone) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN, .technique = "naked-single"});
    type(app, " ");
    Drill drill = drill_shown(app, TECHNIQUE_NAKED_SINGLE);
    int cell = cells_first(marked_cells(drill.placeable));
    click_target(app, click_action(DO_CELL, cell));
    click_target(app, click_action(DO_KEYPAD, drill.solution.cells[cell]));
    assert_shows(app, "In a row: 1 of 3");
    drive_end(app);
}

HOME_TEST(what_was_passed_in_version_1_stays_passed) {
    write_course("dfsudoku course 1\nhidden-single 3 9\nnaked-single 2 5\n");
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN});
    assert_shows(app, "✓ passed");
    assert_shows(app, "› 3  Naked single");
    assert_shows(app, "2 of 3");
    drive_end(app);
}

static Score sample_score(const char *folder, const char *name) {
    Problem problem = {""};
    Path path = path_typed(folder);
    Course course = course_load(&path, &problem);
    assert_string_equal(problem.text, "");
    return course_score(&course, name);
}

HOME_TEST(the_sample_of_each_version_opens) {
    Score score = sample_score("tests/storage/samples/course-1", "x-wing");
    assert_true(score.solved == 1 && score.tried == 2 && score.run == 1 && !score.missed);
    score = sample_score("tests/train/samples/course-2", "pointing");
    assert_true(score.solved == 4 && score.tried == 6 && score.run == 1 && score.best_run == 3);
    assert_true(score.missed);
}

HOME_TEST(unknown_lines_are_kept_and_a_newer_file_is_left_alone) {
    Path folder = home_path("");
    Path path = home_path("course");
    static const char *const files[][2] = {
        {"dfsudoku course 3\nx-wing 1 2\n", "dfsudoku course 3\nx-wing 1 2\n"},
        {"dfsudoku course 1\r\nexocet 1 2\r\n# mine\r\n",
         "dfsudoku course 2\nexocet 1 2 1 1 0\nx-wing 1 1 1 1 0\n# mine\n"}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        write_text(&path, files[i][0]);
        Problem problem = {""};
        course_record(&folder, "x-wing", SCORE_SOLVED, &problem);
        assert_int_equal(problem.text[0] != '\0', i == 0);
        char *text = file_contents(path.text, NULL);
        assert_string_equal(text, files[i][1]);
        free(text);
    }
}
