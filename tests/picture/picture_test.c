/* Renders pictures, and has the real dfsudoku-picture read them. */
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"
#include "picture/picture.h"
#include "render/mockup.h"
#include "search/solve.h"
#include "ui/driver.h"

/* mk/picture.mk has fontconfig find the files. */
#define TEST_FONTS ((MockupFonts){.regular = REGULAR_FONT_PATH, .bold = BOLD_FONT_PATH})

/* CLASSIC in a small, light app, with its first row filled in and notes in the next three. */
static Mockup classic_screenshot(void) {
    Grid givens = grid_of(CLASSIC);
    Position position = position_from_givens(&givens);
    memcpy(position.board.cells, grid_of(CLASSIC_SOLUTION).cells, SIDE);
    grid_candidates(&position.board, position.notes);
    for (int cell = cell_at(4, 0); cell < CELL_COUNT; cell++) {
        position.notes[cell] = 0;
    }
    return mockup_of_position(&position, TEST_FONTS);
}

static PictureReading read_mockup(const Mockup *mockup) {
    SCOPED Buffer file = {0};
    assert_true(mockup_render(mockup, &file));
    assert_true(picture_has_signature(file.bytes, file.size));
    PictureReading reading;
    picture_read(file.bytes, file.size, "shot.png", &reading);
    return reading;
}

static void assert_read_whole(const Mockup *mockup) {
    PictureReading reading = read_mockup(mockup);
    assert_contains(reading.message, "Read ");
    assert_true(reading.found && !cells_any(reading.doubts));
    const Position *truth = &mockup->position;
    assert_string_equal(grid_to_line(&reading.position.board).text,
                        grid_to_line(&truth->board).text);
    assert_string_equal(grid_to_line(&reading.position.givens).text,
                        grid_to_line(&truth->givens).text);
    assert_memory_equal(reading.position.notes, truth->notes, sizeof truth->notes);
}

static void assert_refused(const Mockup *mockup, const char *cause) {
    PictureReading reading = read_mockup(mockup);
    assert_contains(reading.message, cause);
    assert_false(reading.found);
}

static void assert_bytes_refused(const char *bytes, size_t size, const char *cause) {
    assert_true(picture_has_signature(bytes, size));
    PictureReading reading;
    picture_read(bytes, size, NULL, &reading);
    assert_contains(reading.message, cause);
    assert_false(reading.found);
}

/* Each look is also saved in another format. */
TEST(apps_of_every_look_are_read_whole) {
    static const struct {
        Apart apart;
        Ruling ruling;
        bool dark, notes_in_a_run;
        SavedAs saved_as;
    } looks[] = {
        {APART_BY_COLOUR, RULED_HAIRLINES, true, false, SAVED_AS_JPEG},
        {APART_BY_WEIGHT, RULED_BOXES_ONLY, false, true, SAVED_AS_WEBP},
        {APART_BY_GROUND, RULED_TILES, false, false, SAVED_AS_GIF},
        {APART_BY_DISC, RULED_BOXES_ONLY, true, true, SAVED_AS_PNG},
    };
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Mockup mockup = classic_screenshot();
        mockup.apart = looks[i].apart;
        mockup.ruling = looks[i].ruling;
        mockup.notes_in_a_run = looks[i].notes_in_a_run;
        mockup.saved_as = looks[i].saved_as;
        if (looks[i].dark) {
            mockup_darken(&mockup);
        }
        assert_read_whole(&mockup);
    }
}

TEST(notes_on_chips_are_read_beside_small_digits) {
    Mockup mockup = classic_screenshot();
    mockup.selected = cell_at(0, 2);
    mockup.chips = mockup.outlined = mockup.shaded_boxes = true;
    mockup.digit_size = 0.36;
    mockup.note_size = 0.22;
    assert_read_whole(&mockup);
}

/* This app draws no lines between cells, and its rows of notes might be taken for them. */
TEST(a_board_full_of_notes_needs_no_lines_but_those_of_its_boxes) {
    Mockup mockup = classic_screenshot();
    grid_candidates(&mockup.position.board, mockup.position.notes);
    mockup.ruling = RULED_BOXES_ONLY;
    mockup.framed = false;
    mockup.notes_in_a_run = true;
    assert_read_whole(&mockup);
}

TEST(notes_that_are_not_clear_are_left_out_with_a_warning) {
    Mockup mockup = classic_screenshot();
    mockup.notes_in_a_run = true;
    mockup.smudged = cells_of(cell_at(2, 0));
    PictureReading reading = read_mockup(&mockup);
    assert_contains(reading.message, "The notes in r3c1 were not clear");
    assert_false(cells_any(reading.doubts));
    assert_int_equal(reading.position.notes[cell_at(2, 0)], 0);
}

/* No given is covered, so the search alone could not tell that anything is wrong. */
TEST(what_lies_over_the_board_is_asked_about) {
    Mockup mockup = classic_screenshot();
    mockup.covered = cells_or(cells_of(cell_at(4, 2)), cells_of(cell_at(5, 2)));
    mockup.struck = cells_of(cell_at(8, 1));
    PictureReading reading = read_mockup(&mockup);
    assert_false(cells_any(cells_without(cells_or(mockup.covered, mockup.struck), reading.doubts)));
}

TEST(one_faint_smear_is_asked_about_but_many_are_the_theme) {
    Mockup mockup = classic_screenshot();
    mockup.brushed = cells_of(cell_at(8, 0));
    assert_contains(read_mockup(&mockup).message, "not sure of r9c1;");
    for (int cell = cell_at(7, 0); cell < CELL_COUNT; cell++) {
        cells_add(&mockup.brushed, cell);
    }
    assert_read_whole(&mockup);
}

TEST(a_wrong_entry_on_paper_is_asked_about) {
    Mockup mockup = mockup_of_page(2, TEST_FONTS);
    mockup.position = classic_screenshot().position;
    memset(mockup.position.notes, 0, sizeof mockup.position.notes);
    mockup.position.board.cells[cell_at(0, 2)] = 2;
    PictureReading reading = read_mockup(&mockup);
    assert_contains(reading.message, "not sure of r1c3;");
    assert_memory_equal(&reading.position, &mockup.position, sizeof mockup.position);
}

TEST(a_wrong_entry_is_kept) {
    Mockup mockup = classic_screenshot();
    mockup.position.board.cells[cell_at(0, 2)] = 5; /* the solution has 4, and r1c1 is 5 */
    assert_read_whole(&mockup);
}

TEST(a_photo_is_read_whichever_way_up) {
    Mockup mockup = mockup_of_page(1, TEST_FONTS);
    mockup.quarter_turns = 1;
    assert_read_whole(&mockup);
}

TEST(a_cell_that_cannot_be_read_is_named) {
    Mockup mockup = classic_screenshot();
    mockup.blotted = cells_of(cell_at(1, 3));
    PictureReading reading = read_mockup(&mockup);
    assert_true(reading.found && cells_equal(reading.doubts, mockup.blotted));
    assert_string_equal(reading.message, "not sure of r2c4; check it with: dfsudoku edit shot.png");
    reading.position.givens.cells[cell_at(1, 3)] = 1;
    assert_true(grid_equal(&reading.position.givens, &mockup.position.givens));
}

TEST(a_given_that_has_vanished_is_looked_for) {
    Mockup mockup = classic_screenshot();
    Grid givens = grid_of(INKALA);
    givens.cells[0] = 0;
    mockup.position = position_from_givens(&givens);
    PictureReading reading = read_mockup(&mockup);
    assert_contains(reading.message, "it has several solutions");
    assert_true(cells_has(reading.doubts, 0));
}

TEST(clear_givens_with_no_solution_are_not_mended) {
    Mockup mockup = classic_screenshot();
    Grid givens = grid_of(CLASSIC);
    givens.cells[cell_at(8, 8)] = 4;
    assert_false(solve_any(&givens, NULL));
    mockup.position = position_from_givens(&givens);
    PictureReading reading = read_mockup(&mockup);
    assert_contains(reading.message, "it has no solution");
    assert_true(cells_any(reading.doubts));
    assert_true(grid_equal(&reading.position.givens, &givens));
}

TEST(what_is_not_one_classic_board_is_refused_with_the_cause) {
    Mockup mockup = classic_screenshot();
    mockup.cages = true;
    memset(mockup.position.notes, 0, sizeof mockup.position.notes);
    assert_refused(&mockup, "killer");
    mockup.cages = false;
    mockup.side = 6;
    assert_refused(&mockup, "not 9 by 9");
    mockup.side = 12;
    assert_refused(&mockup, "not 9 by 9");
    mockup.side = SIDE;
    mockup.boards = 2;
    mockup.board_width = mockup.board_width / 2 - 20;
    assert_refused(&mockup, "several boards");
    mockup.board_width = 0;
    assert_refused(&mockup, "no Sudoku board");
}

TEST(half_a_file_is_damaged) {
    Mockup mockup = classic_screenshot();
    mockup.width = mockup.height = 200;
    mockup.board_width = 180;
    for (SavedAs format = SAVED_AS_PNG; format <= SAVED_AS_GIF; format++) {
        mockup.saved_as = format;
        SCOPED Buffer file = {0};
        assert_true(mockup_render(&mockup, &file));
        assert_bytes_refused(file.bytes, file.size / 2, "damaged");
    }
}

TEST(a_huge_picture_is_refused_by_its_header) {
    static const char png[64] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x40\0\0\0\x40\0\x08\x02";
    static const char gif[64] = "GIF89a\xff\xff\xff\xff";
    assert_bytes_refused(png, sizeof png, "megapixels");
    assert_bytes_refused(gif, sizeof gif, "megapixels");
}

TEST(a_kind_that_cannot_be_read_is_named) {
    static const char heic[32] = "\0\0\0\x18"
                                 "ftypheic";
    assert_bytes_refused(heic, sizeof heic, "HEIC pictures cannot be read");
}

/* A picture as the input of a command, and of the game. */

static Path save_mockup(const Mockup *mockup, const char *name) {
    Path path = home_path(name);
    SCOPED Buffer bytes = {0};
    assert_true(mockup_render(mockup, &bytes));
    assert_int_equal(file_replace(&path, &bytes), 0);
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

HOME_TEST(a_command_answers_and_says_what_it_read) {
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

HOME_TEST(a_command_does_not_answer_while_cells_are_in_doubt) {
    save_blotted();
    ShellResult result = shell("cd '%s' && dfsudoku solve 'my shot.png'", home_path("").text);
    assert_string_equal(result.out, "invalid\n");
    assert_string_equal(result.err, "my shot.png: not sure of r2c4 and r7c1; check them with: "
                                    "dfsudoku edit 'my shot.png'\n");
    assert_int_equal(result.status, 2);
    result =
        shell("cd '%s' && cp 'my shot.png' =a.png && dfsudoku solve =a.png", home_path("").text);
    assert_contains(result.err, "dfsudoku edit ./=a.png\n");
}

HOME_TEST(a_copy_without_the_picture_program_says_so) {
    ShellResult result = shell("cp '" PROGRAM_PATH "' $TMP; printf GIF89a > $TMP/a.gif;"
                               "PATH=$TMP dfsudoku hint $TMP/a.gif");
    assert_contains(result.err, "cannot read pictures");
    assert_int_equal(result.status, 2);
}

HOME_TEST(a_crash_of_the_picture_program_is_reported) {
    ShellResult result = shell("cd $TMP; cp '" PROGRAM_PATH "' .; printf GIF89a > a.gif;"
                               "printf '#!/bin/sh\\nkill -KILL $$\\n' > dfsudoku-picture;"
                               "chmod +x dfsudoku-picture; ./dfsudoku hint a.gif");
    assert_contains(result.err, "gave no answer");
    assert_int_equal(result.status, 2);
}

HOME_TEST(the_game_goes_on_from_a_picture) {
    Mockup mockup = classic_screenshot();
    Path path = save_mockup(&mockup, "shot.png");
    App *app = open_from_game(&path);
    assert_row(app, 0, "534678912");
    assert_int_equal(shown_cell(app, cell_at(1, 1)).notes, mockup.position.notes[cell_at(1, 1)]);
    drive_end(app);
}

HOME_TEST(the_editor_visits_each_doubt_before_the_game_starts) {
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

/* This test is not in the folder of dfsudoku-picture, so it puts that folder on its PATH. */
BEFORE_MAIN(find_picture_program) {
    const char *others = getenv("PATH");
    SCOPED Buffer path = {0};
    buffer_write(&path, PROGRAM_PATH, (size_t)(strrchr(PROGRAM_PATH, '/') - &PROGRAM_PATH[0]));
    buffer_print(&path, ":%s", others != NULL ? others : "");
    setenv("PATH", buffer_text(&path), 1);
}
