/* A picture as the input of a command, and of the game. */
#include <stdio.h>
#include <string.h>

#include "cli/shell.h"
#include "pictures.h"
#include "ui/driver.h"

static Path save_mockup(const Mockup *mockup, const char *name) {
    Path path = home_path(name);
    SCOPED Buffer bytes = {0};
    assert_true(mockup_render(mockup, &bytes));
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.bytes, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
    return path;
}

/* r2c4 is a printed 1, and r7c1 is empty. */
static Path save_blotted(void) {
    Mockup mockup = classic_screenshot();
    mockup.blotted = cells_or(cells_of(cell_at(1, 3)), cells_of(cell_at(6, 0)));
    return save_mockup(&mockup, "my shot.png");
}

static App *open_from_game(const Path *path) {
    App *app = drive_puzzle(LAUNCH_PLAY, INKALA);
    type(app, "o");
    type(app, path->text);
    type(app, "\r");
    return app;
}

TEST(a_command_answers_and_says_what_it_read) {
    Mockup mockup = classic_screenshot();
    mockup.position.board.cells[cell_at(0, 2)] = 2;
    mockup.position.board.cells[cell_at(0, 8)] = 0;
    ShellResult result = shell("dfsudoku hint '%s'", save_mockup(&mockup, "shot.png").text);
    assert_contains(result.err, "Read 30 printed digits, 5 of your own, and notes in 17 cells.");
    assert_contains(result.out, "r1c3");
    result = shell("dfsudoku solve < '%s'", home_path("shot.png").text);
    assert_string_equal(result.out, CLASSIC_SOLUTION "\n");
    assert_int_equal(result.status, 0);
}

TEST(a_command_does_not_answer_while_cells_are_in_doubt) {
    save_blotted();
    ShellResult result = shell("cd '%s' && dfsudoku solve 'my shot.png'", home_path("").text);
    assert_string_equal(result.out, "invalid\n");
    assert_string_equal(result.err, "my shot.png: not sure of r2c4 and r7c1; check them with: "
                                    "dfsudoku edit 'my shot.png'\n");
    assert_int_equal(result.status, 2);
}

TEST(a_copy_without_the_picture_program_says_so) {
    ShellResult result = shell("cp '" PROGRAM_PATH "' $TMP; printf GIF89a > $TMP/a.gif;"
                               "PATH=$TMP dfsudoku hint $TMP/a.gif");
    assert_contains(result.err, "cannot read pictures");
    assert_int_equal(result.status, 2);
}

TEST(a_crash_of_the_picture_program_is_reported) {
    ShellResult result = shell("cd $TMP; cp '" PROGRAM_PATH "' .; printf GIF89a > a.gif;"
                               "printf '#!/bin/sh\\nkill -KILL $$\\n' > dfsudoku-picture;"
                               "chmod +x dfsudoku-picture; ./dfsudoku hint a.gif");
    assert_contains(result.err, "gave no answer");
    assert_int_equal(result.status, 2);
}

TEST(the_game_goes_on_from_a_picture) {
    Mockup mockup = classic_screenshot();
    Path path = save_mockup(&mockup, "shot.png");
    App *app = open_from_game(&path);
    assert_row(app, 0, "534678912");
    assert_int_equal(shown_cell(app, cell_at(1, 1)).notes, mockup.position.notes[cell_at(1, 1)]);
    drive_end(app);
}

TEST(the_editor_visits_each_doubt_before_the_game_starts) {
    Path path = save_blotted();
    App *app = open_from_game(&path);
    assert_shows(app, "2 cells of the picture were not clear");
    assert_shows(app, "Is r2c4");
    type(app, "H");
    assert_shows(app, "Check the doubtful cells first");
    type(app, "1");
    assert_shows(app, "Is r7c1");
    type(app, "u");
    assert_shows(app, "Is r2c4");
    type(app, "1");
    drive_quit(app);

    app = drive(&(Launch){.kind = LAUNCH_EDIT});
    assert_shows(app, "1 cell of the picture was not clear");
    type(app, "0");
    assert_shows(app, "One solution");
    type(app, "\r");
    assert_hides(app, "One solution");
    assert_row(app, 1, "6..195...");
    assert_row(app, 6, ".6....28.");
    drive_end(app);
}

int main(void) {
    find_picture_program();
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_command_answers_and_says_what_it_read),
        HOME_TEST(a_command_does_not_answer_while_cells_are_in_doubt),
        HOME_TEST(a_copy_without_the_picture_program_says_so),
        HOME_TEST(a_crash_of_the_picture_program_is_reported),
        HOME_TEST(the_game_goes_on_from_a_picture),
        HOME_TEST(the_editor_visits_each_doubt_before_the_game_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
