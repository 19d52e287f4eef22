/* Holds each lesson to what its text says, and tests going line by line, as the first one does. */
#include "watching.h"

#include <string.h>

#include "core/buffer.h"
#include "core/grid.h"

static Grid puzzle_of(int lesson) {
    return grid_of(catalog_lesson(lesson)->line);
}

static int fewest_candidates(int lesson) {
    Grid puzzle = puzzle_of(lesson);
    DigitSet sets[CELL_COUNT];
    grid_candidates(&puzzle, sets);
    int fewest = SIDE;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        fewest = puzzle.cells[cell] == 0 ? smaller(fewest, digits_count(sets[cell])) : fewest;
    }
    return fewest;
}

/* The screen shows a key such as ⟦n⟧ as [n]. */
static void assert_says_lesson(App *app, const Lesson *lesson) {
    SCOPED Buffer shown = {0};
    for (const char *next = lesson->text; *next != '\0';) {
        uint32_t character = utf8_next(&next);
        character = character == U'⟦' ? '[' : character;
        buffer_print(&shown, "%c", character == U'⟧' ? ']' : (char)character);
    }
    assert_says(app, buffer_text(&shown));
}

HOME_TEST(every_lesson_fits_and_the_early_ones_last_under_a_minute) {
    for (int number = 1; number <= LESSON_COUNT; number++) {
        App *app = open_lesson(number);
        Lesson lesson;
        lesson_built_in(catalog_lesson(number), &lesson);
        for (Size size = {100, 28}; size.width <= 130; size.width += 10, size.height++) {
            app_resize(app, size.width, size.height);
            assert_hides(app, "… e more");
        }
        app_resize(app, USUAL_WIDTH, USUAL_HEIGHT - 1);
        assert_says_lesson(app, &lesson);
        if (lesson.speed <= 60) {
            press(app, END_KEY);
            assert_in_range(step_shown(app), 1, 60 * lesson.speed);
            assert_says_lesson(app, &lesson);
        }
        drive_end(app);
    }
}

HOME_TEST(the_lessons_do_what_they_say) {
    static const struct {
        int lesson;
        const char *keys;
        const char *shown;
    } claims[] = {
        {1, "bG", "placed 4 retreats 1 depth 3"},
        {2, "d", "Dead end: r1c9"},
        {2, "", "the key g starts a trial"},
        {2, "G", "placed 15 retreats 5"},
        {3, "d", "retreats 0 depth 7"},
        {3, "g182\r", "depth 27 REJECT 9 does not fit r7c4"},
        {3, "g324\r", "4 in r1c1 is taken back"},
        {4, "llll", "r2c5 had the fewest candidates (2 of them), and 5 comes first"},
        {4, "d", "retreats 0 depth 9"},
        {4, "llllo", "5 in r2c5 is taken back, after 6 placements"},
        {4, "G", "retreats 6 "},
        {4, "sssG", "retreats 578 "},
        {5, "l", "only r3c1 can hold 1"},
        {5, "G", "placed 0"},
        {7, "G", "SOLVED"},
        {8, "GnGnG", "exactly 2 solutions"},
        {9, "G", "placed 30 retreats 30"},
        {9, "G", "there is no solution"},
        {9, "ssG", "placed 2 "},
        {10, "l", "placed 1 "},
        {10, "g100\r", "fast is done, but propagate is not"},
        {10, "G", "172 for propagate, and 26 for fast"},
    };
    for (int i = 0; i < COUNT_OF(claims); i++) {
        App *app = open_lesson(claims[i].lesson);
        type(app, claims[i].keys);
        assert_says(app, claims[i].shown);
        drive_end(app);
    }
    assert_string_equal(catalog_lesson(4)->line, catalog_lesson(5)->line);
    assert_int_equal(fewest_candidates(5), 2);
    assert_true(fewest_candidates(9) > 0);
    assert_string_equal(catalog_lesson(6)->line, catalog_find("anti-backtracking")->line);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_int_equal(puzzle_of(6).cells[cell], puzzle_of(7).cells[CELL_COUNT - 1 - cell]);
    }
}

HOME_TEST(a_race_runs_until_both_are_done) {
    App *app = open_lesson(10);
    type(app, " ");
    while (app_wait(app) != WAIT_FOREVER) {
        pass_time(app, 100);
    }
    assert_says(app, "Both are done.");
    drive_end(app);
}

HOME_TEST(a_lessons_text_goes_only_with_its_own_strategy) {
    App *app = open_lesson(2);
    type(app, "s");
    assert_shows(app, "The puzzle of lesson 2");
    assert_hides(app, "5 retreats");
    type(app, "sss");
    assert_shows(app, "5 retreats");
    drive_end(app);
}

HOME_TEST(the_list_of_lessons_offers_the_next_and_can_be_left) {
    App *app = open_lesson(1);
    type(app, "blllL\x1b");
    assert_shows(app, "step 3");
    type(app, "L\r");
    assert_shows(app, "Guess, and take it back");
    drive_end(app);
}

HOME_TEST(the_list_opens_a_teachers_own_file) {
    App *app = open_lesson(LESSON_COUNT + 1);
    type(app, "tests/catalog/samples/format-1.txt\r");
    assert_shows(app, "mrv vs propagate");
    assert_says(app, "Which of the two guesses first?");
    Path bad = home_path("bad.txt");
    write_text(&bad, "# dfsudoku lesson, format 1\n# strategy: best\n" CLASSIC "\n");
    type(app, "Lo~/bad.txt\r");
    assert_says(app, "bad.txt:2: there is no strategy \"best\"");
    drive_end(app);
}

/* Line by line */

enum { LESSON_1_LINES = 57 };

static void step_until(App *app, const char *text) {
    for (int i = 0; i < LESSON_1_LINES && count_on_screen(app, text) == 0; i++) {
        press(app, RIGHT_KEY);
    }
    assert_shows(app, text);
}

HOME_TEST(the_first_lesson_runs_one_line_for_each_press) {
    static const char *const shown[][3] = {
        {"›search():", "cell=?", "This is call 1"},
        {"› cell = first empty", "cell=r5c2 digit=?",
         "The first empty cell is r5c2: row 5, column 2."},
        {"› if none: return true", "cell=r5c2 digit=?", "still a cell to fill"},
        {"› for digit in 1..9:", "cell=r5c2 digit=1", "The loop sets digit to 1."},
        {"›   if clash: continue", "cell=r5c2 digit=1", "there is no clash"},
        {"›   place digit", "cell=r5c2 digit=1", "1 goes into r5c2."},
        {"›   if search(): return true", "cell=r5c2 digit=1", "Call 1 waits on this line"},
        {"›search():", "call 2", "Call 2 starts at the top"},
    };
    App *app = open_lesson(1);
    for (int i = 0; i < COUNT_OF(shown); i++, press(app, RIGHT_KEY)) {
        assert_shows(app, shown[i][0]);
        assert_shows(app, shown[i][1]);
        assert_says(app, shown[i][2]);
        assert_int_equal(count_on_screen(app, "↓") + count_on_screen(app, "↑"), 0);
        assert_int_equal(step_shown(app), i >= 5);
    }
    drive_end(app);
}

HOME_TEST(each_return_is_seen) {
    App *app = open_lesson(1);
    step_until(app, "› return false");
    assert_says(app, "Call 2 cannot finish the board, so it returns false.");
    assert_shows(app, "cell=r5c9 digit=9");
    type(app, "l");
    assert_says(app, "Back in call 1, where cell is still r5c2 and digit is still 1.");
    assert_hides(app, "cell=r5c9");
    assert_int_equal(shown_cell(app, cell_at(4, 1)).digit, 1);
    type(app, "l");
    assert_shows(app, "›   clear cell");
    step_until(app, "returns true");
    for (int calls = 4; calls > 0; calls--, press(app, RIGHT_KEY)) {
        assert_int_equal(count_on_screen(app, "cell="), calls);
        assert_int_equal(step_shown(app), 15);
    }
    assert_says(app, "the stack is empty");
    assert_shows(app, "L next lesson");
    drive_end(app);
}

HOME_TEST(a_jump_that_finds_nothing_more_ends_after_the_last_return) {
    static const char *const jumps[] = {"G", "GG", "Ghhd", "dd", "g99\r"};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        App *app = open_lesson(1);
        type(app, jumps[i]);
        assert_says(app, "the stack is empty");
        type(app, "g15\r");
        assert_says(app, "call 4 returns true. This is the base case");
        drive_end(app);
    }
}

HOME_TEST(going_back_shows_the_same_lines_in_reverse) {
    static ScreenText seen[LESSON_1_LINES];
    App *app = open_lesson(1);
    for (int line = 0; line < LESSON_1_LINES; line++, press(app, RIGHT_KEY)) {
        seen[line] = screen_text(app);
        assert_true(line == 0 || strcmp(seen[line].text, seen[line - 1].text) != 0);
    }
    for (int line = LESSON_1_LINES - 1; line >= 0; line--, press(app, LEFT_KEY)) {
        assert_string_equal(screen_text(app).text, seen[line].text);
    }
    assert_string_equal(screen_text(app).text, seen[0].text);
    drive_end(app);
}

HOME_TEST(a_run_goes_by_lines_and_on_through_the_returns) {
    App *app = open_lesson(1);
    type(app, " ");
    for (int second = 1; second < LESSON_1_LINES; second++) {
        assert_hides(app, "the stack is empty");
        pass_time(app, 1000);
    }
    assert_says(app, "the stack is empty");
    assert_shows(app, "paused");
    drive_end(app);
}

HOME_TEST(a_beginner_is_shown_only_what_the_lesson_needs) {
    static const char *const extras[] = {"Tree", "retreats", "strategy", "speed"};
    App *app = open_lesson(1);
    for (int i = 0; i < COUNT_OF(extras); i++) {
        assert_hides(app, extras[i]);
    }
    type(app, "b");
    for (int i = 0; i < COUNT_OF(extras); i++) {
        assert_shows(app, extras[i]);
    }
    drive_end(app);
}

HOME_TEST(in_a_small_window_a_beginner_has_the_code_and_the_board_by_turns) {
    App *app = open_lesson(1);
    app_resize(app, 40, 20);
    assert_says(app, "search() fills one cell");
    type(app, "l\t");
    assert_int_equal(shown_cell(app, cell_at(4, 1)).ground, GROUND_SELECTED);
    type(app, "\t");
    assert_shows(app, "cell=r5c2");
    drive_end(app);
}

HOME_TEST(any_search_can_go_by_line_and_keeps_its_step_numbers) {
    App *app = open_lesson(2);
    type(app, "bd");
    assert_says(app, "The loop ends. Dead end: r1c9 has no digit left to try.");
    assert_int_equal(step_shown(app), 19);
    type(app, "hd");
    assert_says(app, "The loop ends. Dead end: r1c9");
    type(app, "lll");
    assert_int_equal(step_shown(app), 20);
    type(app, "lb");
    assert_shows(app, "↑returned false");
    assert_int_equal(step_shown(app), 20);
    type(app, "bz");
    assert_shows(app, "untried");
    type(app, "vb");
    assert_says(app, "Line by line needs one search.");
    drive_end(app);
}

HOME_TEST(a_projector_has_the_reason_the_code_and_the_stack_in_the_middle) {
    static const Size windows[] = {{120, 30}, {120, 36}, {160, 48}, {200, 55}, {240, 67}};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Size window = windows[i];
        App *app = open_lesson(1);
        app_resize(app, window.width, window.height);
        type(app, "lll");
        Rect reason = place_of_text(app, "LOOP");
        Rect code = place_of_text(app, "for digit in");
        Rect stack = place_of_text(app, "cell=r5c2");
        assert_true(reason.x <= window.width / 2 && reason.y < code.y);
        assert_in_range(code.x, window.width / 3, window.width * 11 / 20);
        assert_in_range(code.y, window.height / 3, window.height * 2 / 3);
        assert_true(stack.x > window.width / 2);
        drive_end(app);
    }
}
