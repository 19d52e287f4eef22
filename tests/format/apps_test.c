/* Games in progress, to and from other apps; and the samples that were once misread. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/buffer.h"
#include "core/grid.h"
#include "format/collection.h"
#include "format/writer.h"
#include "support/files.h"

#define CLASSIC_IN_LETTERS /* by columns */                                                        \
    "fg_ieh___d_j___g____i_______b__i__e_hj_g_c_bi_f__d__j_______c____g___i_h___dbg_fj"
#define CLASSIC_IN_SOLO "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"

/* "r1c3=4 r1c6:28" for an entry, and for the notes of a cell that does not have all that fit. */
static void describe_progress(const Position *position, bool with_notes, Buffer *text) {
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet notes = position->notes[cell];
        const char *space = text->size > 0 ? " " : "";
        if (position->board.cells[cell] != position->givens.cells[cell]) {
            buffer_print(text, "%s%s=%d", space, cell_name(cell).text, position->board.cells[cell]);
        } else if (with_notes && notes != 0 && notes != candidates[cell]) {
            buffer_print(text, "%s%s:", space, cell_name(cell).text);
            while (notes != 0) {
                buffer_print(text, "%d", digits_pop(&notes));
            }
        }
    }
}

static void assert_game(const char *text, const char *progress) {
    Collection collection;
    collection_read_text(&collection, "text", text, strlen(text));
    assert_string_equal(collection.problem, "");
    assert_int_equal(collection.count, 1);
    assert_string_equal(grid_to_line(&collection.puzzles[0].position.givens).text, CLASSIC);
    SCOPED Buffer found = {0};
    describe_progress(&collection.puzzles[0].position, true, &found);
    assert_string_equal(buffer_text(&found), progress);
    collection_free(&collection);
}

static void assert_problem(const char *text, int count, const char *cause) {
    Collection collection;
    collection_read_text(&collection, "text", text, strlen(text));
    assert_int_equal(collection.count, count);
    assert_contains(collection.problem, cause);
    collection_free(&collection);
}

/* A row of expected.tsv is the file, its records, its first entries, and a word of its message. */
static void assert_sample(char *row) {
    SCOPED Buffer path = {0};
    buffer_print(&path, "tests/format/samples/%s", strsep(&row, "\t"));
    size_t size = 0;
    char *text = file_contents(path.bytes, &size);
    Reader *reader = reader_from_text(text, size);
    SCOPED Buffer records = {0};
    SCOPED Buffer entries = {0};
    SCOPED Buffer messages = {0};
    for (Record record; reader_next(reader, &record, true);) {
        if (records.size == 0) {
            describe_progress(&record.position, false, &entries);
        }
        if (record.kind != RECORD_WARNING) {
            GridLine line = grid_to_line(&record.position.givens);
            buffer_sentence(&records, "%s", record.kind == RECORD_PUZZLE ? line.text : "invalid");
        }
        buffer_add(&messages, record.kind != RECORD_PUZZLE ? record.text : "");
    }
    reader_free(reader);
    free(text);
    assert_string_equal(buffer_text(&records), strsep(&row, "\t"));
    const char *expected_entries = strsep(&row, "\t");
    assert_string_equal(buffer_text(&entries), expected_entries);
    assert_contains(buffer_text(&messages), row);
    assert_true(*row != '\0' || messages.size == 0 ||
                strstr(buffer_text(&records), "invalid") != NULL);
}

TEST(samples_read_as_listed) {
    char *table = file_contents("tests/format/samples/expected.tsv", NULL);
    int count = 0;
    char *rest = strchr(table, '\n') + 1;
    for (char *row; (row = strsep(&rest, "\n")) != NULL && *row != '\0'; count++) {
        assert_sample(row);
    }
    free(table);
    assert_int_equal(count, 70);
}

TEST(notes_come_with_the_entries) {
    static const char *const samples[][2] = {
        {"tests/format/samples/in-progress.ss", "r1c3=4 r1c4=6 r1c7:18"},
        {"tests/format/samples/hodoku-three-grids.txt", "r1c3=4 r1c4=6 r1c7:18"},
        {"tests/format/samples/libresudoku-backup.json", "r1c3=4 r1c4=6"},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        char *text = file_contents(samples[i][0], NULL);
        char *note = strstr(text, "0,5,2;0,5,8;");
        assert_game(text, samples[i][1]);
        if (note != NULL) {
            note[10] = '2';
            assert_game(text, "r1c3=4 r1c4=6 r1c6:2");
        }
        free(text);
    }
}

/* These were packed by the lz-string library and by zlib, not by our own code. */
TEST(links_keep_notes_apart_from_box_marks) {
    static const char *const samples[][2] = {
        {"tests/format/samples/fpuzzles-game.txt", "Café 数独"},
        {"tests/format/samples/fpuzzles-in-sudokupad.txt", "Café 数独"},
        {"tests/format/samples/sudokupad-game.txt", "Anna's"},
        {"tests/format/samples/sudoku-coach-game.txt", ""},
    };
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Collection collection;
        assert_true(collection_read_file(&collection, samples[i][0]));
        const Position *position = &collection.puzzles[0].position;
        assert_int_equal(position->notes[3], digit_bit(2));
        assert_int_equal(position->notes[5], 0);
        assert_int_equal(position->box_marks[5], digit_bit(2) | digit_bit(8));
        assert_string_equal(collection.puzzles[0].title, samples[i][1]);
        collection_free(&collection);
        char *text = file_contents(samples[i][0], NULL);
        text[strlen(text) / 2] = '\0';
        assert_problem(text, 0, "cut short");
        free(text);
    }
}

TEST(a_save_of_hodoku_is_refused_with_advice) {
    assert_problem("PK\3\4--------------------------SudokuData", 0, "Copy Library Format");
    assert_problem("<java><object class='sudoku.Sudoku2'><void/></object></java>", 0, "HoDoKu");
}

TEST(a_grid_of_notes_continues_the_puzzle_above_it) {
    Position position = position_from_givens(&(Grid){{0}});
    position.givens = position.board = grid_of(CLASSIC);
    char text[2 * BOARD_TEXT_SIZE];
    size_t size = format_position(text, FORMAT_GRID, &position, 1);
    position.board.cells[2] = 4;
    position.notes[3] = digit_bit(6);
    format_position(text + size, FORMAT_MARKS, &position, 1);
    assert_game(text, "r1c3=4 r1c4:6");
}

TEST(opensudoku_in_each_version) {
    static const char *const cells[][3] = {
        {"%d|-|0|", "%d|-|1|", "0|2,|1|"},
        {"%d|0|0|", "%d|0||1|", "0|2|1|"},
        {"%d|0|0|", "%d|0|1|", "0|2|1|"},
        {"%d|0|0|0|", "%d|0|0|1|", "0|0|2|1|"},
        {"%d|0|0|0|0|", "%d|0|0|3|1|", "0|2|0|0|1|"},
    };
    Grid puzzle = grid_of(CLASSIC);
    for (int version = 1; version <= COUNT_OF(cells); version++) {
        Buffer text = {0};
        buffer_print(&text, "<opensudoku><game data=\"version: %d&#10;", version);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            int kind = puzzle.cells[cell] != 0 ? 0 : cell == 3 ? 2 : 1;
            const char *pattern = cells[version - 1][kind];
            buffer_print(&text, "%d%s", cell == 2 ? 4 : puzzle.cells[cell], strchr(pattern, '|'));
        }
        size_t size = text.size;
        buffer_print(&text, "\"/></opensudoku>");
        assert_game(text.bytes, "r1c3=4 r1c4:2");
        text.size = size - 8;
        buffer_print(&text, "\"/></opensudoku>");
        assert_problem(text.bytes, 0, "OpenSudoku is damaged");
        buffer_free(&text);
    }
}

#define KSUDOKU(kind, history)                                                                     \
    "<ksudoku><game><puzzle><graph order='9' type='sudoku' specific-type='" kind "'/>"             \
    "<values>" CLASSIC_IN_LETTERS "</values></puzzle><history>" history                            \
    "</history></game></ksudoku>"

TEST(ksudoku_replays_its_history) {
    assert_game(KSUDOKU("Plain", "<simple-event index='18' value='1'/><complex-event>"
                                 "<simple-event index='18' value='4'/>"
                                 "<simple-event index='27' markers='010000000'/></complex-event>"),
                "r1c3=4 r1c4:2");
    assert_problem(KSUDOKU("XSudoku", ""), 0, "variant");
    assert_problem(KSUDOKU("Plain", "<simple-event index='81' value='1'/>"), 0, "damaged");
}

#define SOLO(parameters, moves)                                                                    \
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n"                     \
    "CPARAMS :3:" parameters "\nDESC    :59:" CLASSIC_IN_SOLO "\n" moves

TEST(solo_replays_its_moves_up_to_the_state_shown) {
    assert_game(SOLO("3x3",
                     "STATEPOS:1:5\nMOVE    :6:R2,0,4\nMOVE    :6:P3,0,2\nMOVE    :6:P3,0,6\n"
                     "MOVE    :6:P3,0,6\nMOVE    :6:R5,0,8\n"),
                "r1c3=4 r1c4:2");
    assert_game(SOLO("3x3", "STATEPOS:1:4\nMOVE    :6:R2,0,4\nRESTART :59:" CLASSIC_IN_SOLO
                            "\nMOVE    :6:R1,1,7\n"),
                "r2c2=7");
    assert_problem(SOLO("3x3", "STATEPOS:1:2\nMOVE    :6:R2,0"), 1, "left out");
    assert_problem(SOLO("3x3x", "STATEPOS:1:2\nMOVE    :6:R2,0,4\n"), 0, "3x3x");
}

TEST(a_save_that_is_cut_short_is_refused) {
    char *text = file_contents("tests/format/samples/gnome-save.json", NULL);
    strstr(text + strlen(text) / 2, "},")[2] = '\0';
    assert_problem(text, 0, "cut short");
    free(text);
    text = file_contents("tests/format/samples/sudokuwiki-s9b.txt", NULL);
    strstr(text, "S9B")[0] = 'X';
    assert_problem(text, 0, "variant");
    strstr(text, "X9B")[0] = 'S';
    text[100] = '\0';
    assert_problem(text, 0, "SudokuWiki is damaged");
    free(text);
}

/* The values are those of SudokuWiki's own definition: 01 to 09, 0a to 0i, and 18 plus the bits. */
TEST(sudokuwiki_links_are_written_as_defined) {
    Position position = {
        .givens = {{5}}, .board = {{5, 3}}, .notes = {0, 0, digit_bit(1), ALL_DIGITS}};
    char text[BOARD_TEXT_SIZE];
    format_position(text, FORMAT_SUDOKUWIKI, &position, 1);
    assert_true(text_starts_with(text, "https://www.sudokuwiki.org/sudoku.htm?bd=S9B050c0jep"));
}

TEST(a_game_goes_out_and_comes_back) {
    Rng rng = rng_seeded(6);
    Grid solution = grid_of(CLASSIC_SOLUTION);
    for (int round = 0; round < 300; round++) {
        Format format = (Format)(FORMAT_LIBRARY + round % 3);
        Position position = {0};
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            int kind = rng_below(&rng, 5);
            position.board.cells[cell] = kind < 2 ? solution.cells[cell] : 0;
            position.givens.cells[cell] = kind < 1 ? solution.cells[cell] : 0;
        }
        grid_candidates(&position.board, position.notes);
        Position expected = position;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            position.notes[cell] &= (DigitSet)(rng_next(&rng) | digit_bit(solution.cells[cell]));
            expected.notes[cell] = position.notes[cell];
            /* A string of candidates knows only cells with one digit, and cells with several. */
            if (format == FORMAT_CANDIDATES && digits_count(position.notes[cell]) <= 1) {
                expected.givens.cells[cell] = expected.board.cells[cell] = solution.cells[cell];
                expected.notes[cell] = 0;
            }
        }
        char text[BOARD_TEXT_SIZE];
        Collection collection;
        assert_true(collection_read_text(&collection, "text", text,
                                         format_position(text, format, &position, 1)));
        assert_memory_equal(&collection.puzzles[0].position, &expected, sizeof expected);
        collection_free(&collection);
    }
}

static Position random_position(Rng *rng, int richness) {
    Grid solution = grid_of(CLASSIC_SOLUTION);
    Position position = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int kind = rng_below(rng, 5);
        position.givens.cells[cell] = kind < 2 ? solution.cells[cell] : 0;
        position.board.cells[cell] = position.givens.cells[cell];
        if (kind == 2 && richness > 0) { /* an entry, which may be wrong */
            position.board.cells[cell] = (uint8_t)(1 + rng_below(rng, SIDE));
        }
        if (kind == 3 && richness > 1) {
            position.notes[cell] = (DigitSet)rng_below(rng, ALL_DIGITS + 1);
            position.box_marks[cell] = (DigitSet)rng_below(rng, ALL_DIGITS + 1);
        }
        for (int i = 0; kind == 3 && richness > 2 && i < SIDE; i++) {
            position.note_colours[cell][i] = (uint8_t)rng_below(rng, SIDE + 1);
        }
        position.colours[cell] = (uint8_t)(richness > 2 ? rng_below(rng, SIDE + 1) : 0);
    }
    return position;
}

TEST(a_whole_position_comes_back_exactly) {
    Rng rng = rng_seeded(7);
    for (int round = 0; round < 200; round++) {
        Position position = random_position(&rng, round % 4);
        SCOPED Buffer text = {0};
        format_whole_position(&text, &position);
        char line[BOARD_TEXT_SIZE];
        buffer_write(&text, line, format_position(line, FORMAT_POSITION, &position, 1));
        Collection collection;
        collection_read_text(&collection, "text", text.bytes, text.size);
        assert_string_equal(collection.problem, "");
        assert_int_equal(collection.count, 2);
        assert_memory_equal(&collection.puzzles[0].position, &position, sizeof position);
        assert_memory_equal(&collection.puzzles[1].position, &position, sizeof position);
        collection_free(&collection);
    }
}

TEST(a_damaged_position_line_is_refused) {
    assert_problem(":0000:x:" CLASSIC "::::dfsudoku1,r1c3n124,r1c4n2", 0, "cut short");
    assert_problem(":0000:x:" CLASSIC "::::dfsudoku1,r1c1n124,end", 0, "damaged");
    assert_problem(":0000:x:" CLASSIC "::::dfsudoku2,end", 0, "later dfsudoku");
}

TEST(digits_has_zeros_for_empty_cells) {
    Grid puzzle = grid_of(CLASSIC);
    char text[BOARD_TEXT_SIZE];
    format_board(text, FORMAT_DIGITS, &puzzle, NULL, 1);
    assert_string_equal(text,
                        "530070000600195000098000060800060003400803001700020006060000280000419"
                        "005000080079\n");
}

TEST(a_list_leaves_out_solutions) {
    assert_problem(CLASSIC "\n" CLASSIC_SOLUTION "\n" CLASSIC "\n", 2,
                   "text:2: this full grid is the solution");
    static const char text[] = CLASSIC "\nAnswer:\n" CLASSIC_SOLUTION;
    assert_problem(text, 1, "left out");
    Reader *reader = reader_from_text(text, strlen(text));
    reader_keep_solutions(reader);
    Record record;
    assert_true(reader_next(reader, &record, true) && reader_next(reader, &record, true));
    assert_int_equal(record.kind, RECORD_PUZZLE);
    assert_string_equal(grid_to_line(&record.position.givens).text, CLASSIC_SOLUTION);
    reader_free(reader);
}
