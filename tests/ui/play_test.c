/* The playing screen: entering, check, the clock, the prompt, the help, files and pastes. */
#include "driver.h"

#include <string.h>

#include "catalog/catalog.h"
#include "search/solve.h"
#include "ui/draw/widgets.h"

enum { R1C3 = 2 };

#define TWO_SOLUTIONS                                                                              \
    "534670912000190348098040507059761023400853001710924850901030280287019000345086179"

HOME_TEST(a_conflict_shows_on_both_cells_and_in_words) {
    App *app = drive_classic();
    type(app, "5");
    assert_shows(app, "┃ !5! │  3  › !5! ‹");
    assert_shows(app, "Conflict: row 1 has two 5s");
    type(app, "u");
    assert_hides(app, "Conflict");
    drive_end(app);
}

HOME_TEST(nine_of_a_digit_are_ticked_only_without_a_conflict) {
    App *app = drive_classic();
    int r9c1 = 72;
    int r9c3 = 74;
    for (int cell = 0; cell < r9c1; cell++) {
        if (CLASSIC_SOLUTION[cell] == '5' && CLASSIC[cell] == '.') {
            go_to_cell(app, cell);
            type(app, "5");
        }
    }
    assert_shows(app, "5 ¹");
    go_to_cell(app, r9c1);
    type(app, "5");
    assert_shows(app, "5 !");
    type(app, "x");
    go_to_cell(app, r9c3);
    type(app, "5");
    assert_shows(app, "5 ✓");
    drive_end(app);
}

HOME_TEST(the_cursor_wraps_and_jumps) {
    App *app = drive_classic();
    static const struct {
        Key key;
        const char *cell;
    } moves[] = {{'k', "r9c3"},
                 {'j', "r1c3"},
                 {'b', "r1c6"},
                 {TAB_KEY, "r1c7"},
                 {CONTROL_UP_KEY, "r7c7"},
                 {'B', "r7c4"},
                 {BACK_TAB_KEY, "r7c3"}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        press(app, moves[i].key);
        assert_shows(app, moves[i].cell);
    }
    drive_end(app);
}

HOME_TEST(check_tells_then_shows_then_goes_back) {
    App *app = drive_classic();
    type(app, "4c");
    assert_shows(app, "can be");
    type(app, "l2ll8\r");
    assert_row(app, 0, "534278...");
    type(app, "c");
    assert_shows(app, "Something is wrong");
    assert_hides(app, "r1c4");
    type(app, "c");
    assert_shows(app, "Wrong: r1c4.");
    assert_shows(app, "x2x");
    type(app, "\r");
    assert_row(app, 0, "534.7....");
    drive_end(app);
}

HOME_TEST(a_long_message_can_be_scrolled_through) {
    App *app = drive_classic();
    app_resize(app, NARROW_WIDTH, NARROW_HEIGHT);
    type(app, "1cc");
    click_on(app, "PgDn more");
    assert_shows(app, "goes back to the last");
    assert_hides(app, "Wrong: r1c3.");
    type(app, "c");
    assert_shows(app, "Wrong: r1c3.");
    type(app, "g4g");
    press(app, WHEEL_DOWN_KEY);
    type(app, "\r");
    assert_shows(app, "Kept.");
    drive_end(app);
}

static bool play_through(const Grid *solution, void *context) {
    App *app = drive_puzzle(LAUNCH_PLAY, TWO_SOLUTIONS);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        go_to_cell(app, cell);
        press(app, '0' + solution->cells[cell]);
        type(app, "c");
        assert_hides(app, "wrong");
    }
    assert_shows(app, "Solved in");
    drive_end(app);
    ++*(int *)context;
    return true;
}

HOME_TEST(entries_towards_any_solution_are_right) {
    Grid givens = grid_of(TWO_SOLUTIONS);
    int played = 0;
    solve_ascending_within(&givens, NULL, play_through, &played);
    assert_int_equal(played, 2);
}

HOME_TEST(a_hint_has_three_stages_and_starts_with_a_mistake) {
    App *app = drive_classic();
    type(app, "1H");
    assert_shows(app, "A mistake");
    type(app, "H");
    assert_shows(app, "H apply");
    assert_shows(app, "x1x");
    assert_int_equal(shown_cell(app, R1C3).digit, 1);
    type(app, "H");
    assert_int_equal(shown_cell(app, R1C3).digit, 0);
    type(app, "HHH");
    assert_int_equal(digits_shown(app), 31);
    drive_end(app);
}

HOME_TEST(the_help_opens_with_the_rule_and_the_keys_that_a_game_needs) {
    static const char *const needed[] = {"every row", "Hint", "Check", "Solve", "Watch", "Undo"};
    App *app = drive_classic();
    app_resize(app, NARROW_WIDTH, NARROW_HEIGHT);
    type(app, "?");
    for (int i = 0; i < COUNT_OF(needed); i++) {
        assert_shows(app, needed[i]);
    }
    assert_hides(app, "Jump a box");
    click_on(app, "all keys");
    assert_shows(app, "Jump a box");
    press(app, PAGE_UP_KEY);
    assert_shows(app, "every row");
    drive_end(app);
}

HOME_TEST(the_clock_stops_without_the_focus) {
    App *app = drive_classic();
    pass_time(app, 2000);
    app_focus(app, false);
    pass_time(app, 60000);
    app_focus(app, true);
    pass_time(app, 1000);
    assert_shows(app, "00:03");
    /* A report that the focus is back may be lost. */
    app_focus(app, false);
    type(app, "l");
    pass_time(app, 1000);
    assert_shows(app, "00:04");
    drive_end(app);
}

HOME_TEST(solve_is_one_move) {
    App *app = drive_classic();
    type(app, "1S");
    assert_row(app, 0, "534678912");
    assert_shows(app, "Solved in");
    type(app, "u");
    assert_int_equal(shown_cell(app, R1C3).digit, 1);
    assert_int_equal(digits_shown(app), 31);
    drive_end(app);
}

HOME_TEST(the_clock_runs_only_while_the_board_is_in_view) {
    App *app = drive_classic();
    pass_time(app, 61500);
    assert_shows(app, "01:01");
    assert_in_range(app_wait(app), 0, 500);
    static const char *const hiding[][2] = {{"p", "p"}, {"?", " "}, {"N", "q"}, {"w", "q"}};
    for (int i = 0; i < COUNT_OF(hiding); i++) {
        type(app, hiding[i][0]);
        app_suspend(app); /* waits for the saves, which would ask for ticks */
        pass_time(app, 9000);
        assert_int_equal(app_wait(app), WAIT_FOREVER);
        type(app, hiding[i][1]);
    }
    assert_shows(app, "01:01");
    type(app, "p4");
    assert_row(app, 0, ".........");
    type(app, "p");
    assert_int_equal(shown_cell(app, R1C3).digit, 0);
    drive_end(app);
}

HOME_TEST(commands_run_by_name_with_completion) {
    App *app = drive_classic();
    type(app, ":fill\t");
    assert_shows(app, ":fill-notes");
    type(app, "\r");
    assert_shows(app, "¹²⁴");
    type(app, ":s\r");
    assert_shows(app, "could be any");
    type(app, ":frob\r");
    assert_shows(app, "\"frob\"");
    type(app, ":new h\t\r");
    assert_shows(app, "hard, rated");
    drive_end(app);
}

HOME_TEST(files_are_offered_in_order) {
    static const char *const names[] = {"page-c", "page-a", "page-e", "page-b", "page-d"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path path = home_path(names[i]);
        write_text(&path, CLASSIC);
    }
    App *app = drive_classic();
    type(app, "o~/pa");
    assert_shows(app, "page-a  page-b  page-c  page-d  page-e");
    drive_end(app);
}

HOME_TEST(a_written_position_opens_the_same) {
    static const char *const plays[] = {"", "4", "al6"};
    App *app = drive_classic();
    for (int i = 0; i < COUNT_OF(plays); i++) {
        const char name[] = {(char)('0' + i), '\0'};
        type(app, plays[i]);
        type(app, "W~/");
        type(app, name);
        type(app, "\r");
        Collection read;
        assert_true(collection_read_file(&read, home_path(name).text));
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            const Position *written = &read.puzzles[0].position;
            ShownCell shown = shown_cell(app, cell);
            assert_int_equal(written->board.cells[cell], shown.digit);
            assert_int_equal(written->givens.cells[cell] != 0, CLASSIC[cell] != '.');
            assert_int_equal(written->notes[cell], shown.notes);
        }
        collection_free(&read);
    }
    type(app, "W~/0\r");
    assert_shows(app, "exists");
    drive_end(app);
}

HOME_TEST(a_paste_opens_or_changes_nothing) {
    App *app = drive_classic();
    const char *prose = "quit Solve 123";
    app_paste(app, prose, strlen(prose));
    assert_shows(app, "not a puzzle");
    assert_false(app_has_quit(app));
    assert_int_equal(digits_shown(app), 30);
    type(app, "4?");
    app_paste(app, TWO_SOLUTIONS, CELL_COUNT);
    assert_shows(app, "several solutions");
    type(app, "N7\r");
    assert_shows(app, "1/51");
    drive_end(app);
}

HOME_TEST(settings_take_effect_and_are_kept) {
    App *app = drive_classic();
    type(app, "1");
    assert_hides(app, "x1x");
    type(app, "O3\r6\rq");
    assert_shows(app, "x1x");
    drive_end(app);
    app = drive_resumed();
    assert_shows(app, "x1x");
    assert_hides(app, "00:00");
    drive_end(app);
}

HOME_TEST(a_saved_game_is_deleted_only_on_a_second_press) {
    drive_end(drive_puzzle(LAUNCH_PLAY, TWO_SOLUTIONS));
    App *app = drive_classic();
    type(app, "N7\r\rDD");
    assert_shows(app, "cannot be deleted");
    type(app, "jD");
    assert_shows(app, "unrated");
    type(app, "D");
    assert_hides(app, "unrated");
    drive_end(app);
}

static bool lists_keys_together(const char *help, const Command pair[2]) {
    SCOPED Buffer keys = {0};
    buffer_print(&keys, " %s %s ", legend_key(&pair[0]).text, legend_key(&pair[1]).text);
    return strstr(help, buffer_text(&keys)) != NULL;
}

HOME_TEST(the_help_shows_every_command_and_no_key_is_bound_twice) {
    static const char *const ways_in[SCOPE_COUNT] = {"??", "w?", "E?", "N?", "L\r ?", "SV?"};
    for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
        App *app = drive_classic();
        app_resize(app, USUAL_WIDTH, LEAST_HEIGHT);
        type(app, ways_in[scope]);
        SCOPED Buffer help = {0};
        for (int row = 0; row < 60; row++) {
            buffer_add(&help, screen_text(app).text);
            press(app, WHEEL_DOWN_KEY);
        }
        const CommandTable *table = &COMMAND_TABLES[scope];
        for (int i = 0; i < table->count; i++) {
            const Command *command = &table->commands[i];
            const char *shown = buffer_text(&help);
            bool shares_row = (i > 0 && lists_keys_together(shown, command - 1)) ||
                              (i + 1 < table->count && lists_keys_together(shown, command));
            if (!shares_row) {
                assert_contains(shown, command->help);
            }
            assert_ptr_equal(command_for_name(scope, command->name), command);
            for (const Key *key = command->keys; *key != NO_KEY; key++) {
                assert_ptr_equal(command_for_key(scope, *key), command);
            }
        }
        drive_end(app);
    }
}

HOME_TEST(a_title_stays_text) {
    Grid givens = grid_of(CLASSIC);
    CollectedPuzzle puzzles[2] = {{position_from_givens(&givens), "数独 \x1b[2J\xff", 1}};
    App *app = drive(&(Launch){.kind = LAUNCH_PLAY, .puzzles = {.puzzles = puzzles, .count = 2}});
    assert_shows(app, "数独 ?[2J");
    type(app, "\r");
    assert_shows(app, "数独 ?[2J?");
    drive_end(app);
}

HOME_TEST(combining_marks_stay_on_their_letter) {
    Grid givens = grid_of(CLASSIC);
    CollectedPuzzle puzzle = {position_from_givens(&givens), "Cafe\xCC\x81 数独 ←", 1};
    App *app = drive(&(Launch){.kind = LAUNCH_PLAY, .puzzles = {.puzzles = &puzzle, .count = 1}});
    assert_shows(app, "Cafe\xCC\x81 数独 ←");
    app_set_charset(app, CHARSET_ASCII_LINES);
    assert_shows(app, "Cafe\xCC\x81 数独 <");
    app_set_charset(app, CHARSET_ASCII);
    assert_shows(app, "Cafe ?? <");
    drive_end(app);
}

HOME_TEST(keys_from_an_input_method_work_and_file_names_keep_them) {
    App *app = drive_classic();
    type(app, "４");
    assert_int_equal(shown_cell(app, R1C3).digit, 4);
    type(app, "。");
    assert_int_equal(shown_cell(app, R1C3).digit, 0);
    type(app, "？");
    assert_shows(app, "How to play");
    type(app, "　：ｅｎｔｅｒ　４\rW~/４");
    assert_int_equal(shown_cell(app, R1C3).digit, 4);
    assert_shows(app, "~/４");
    type(app, ESC "ｑ");
    assert_true(app_has_quit(app));
    drive_end(app);
}

HOME_TEST(escape_retraces_the_way_through_the_menus) {
    App *app = drive_classic();
    type(app, "N8\r?");
    assert_shows(app, "Help: Menus");
    type(app, " ");
    assert_shows(app, "easy-1");
    type(app, ESC);
    assert_shows(app, "› 8  Built-in puzzles");
    type(app, ESC);
    assert_row(app, 0, "53..7....");
    drive_end(app);
}

HOME_TEST(a_game_solved_by_a_slip_can_be_had_back_after_quitting) {
    App *app = drive_classic();
    type(app, "1S");
    drive_end(app);
    app = drive_resumed();
    type(app, "N7\r");
    assert_shows(app, "filled in");
    type(app, "\ru");
    assert_int_equal(shown_cell(app, R1C3).digit, 1);
    type(app, "Tl");
    assert_shows(app, "You have not finished a game yet.");
    drive_end(app);
}

HOME_TEST(every_game_that_could_not_be_saved_is_printed_so_that_it_reopens) {
    Path blocker = home_path("state");
    write_text(&blocker, "a file where the folder should be");
    App *app = drive_classic();
    type(app, "4a");
    Position first = copied_position(app);
    type(app, ":open inkala\r1");
    SCOPED Buffer farewell = {0};
    assert_true(app_destroy(app, &farewell).failed);
    Collection read;
    assert_true(collection_read_text(&read, "", farewell.bytes, farewell.size));
    assert_int_equal(read.count, 2);
    assert_memory_equal(&read.puzzles[0].position, &first, sizeof first);
    collection_free(&read);
}

HOME_TEST(an_unmarked_paste_is_told_from_keys_that_piled_up) {
    App *app = drive_classic();
    const char *titled =
        "Sunday Special from the Saturday newspaper, rated quite hard by its setter\r" CLASSIC;
    assert_true(app_takes_as_paste(app, titled, strlen(titled)));
    for (const char *move = "lj\t"; *move != '\0'; move++) {
        SCOPED Buffer keys = {0};
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            buffer_print(&keys, "%c%c", CLASSIC_SOLUTION[cell], *move);
        }
        assert_false(app_takes_as_paste(app, buffer_text(&keys), keys.size));
    }
    type(app, "E");
    assert_false(app_takes_as_paste(app, CLASSIC "\r", CELL_COUNT + 1));
    drive_end(app);
}
