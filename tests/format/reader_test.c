/* Properties of the reader: round trips, encodings, damage and limits. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/collection.h"
#include "format/reader.h"
#include "format/writer.h"

enum { MOST_BOARDS = 40, TEXT_SIZE = MOST_BOARDS * BOARD_TEXT_SIZE };

/* From empty to full, and now and then with empty rows and columns. */
static Grid random_grid(Rng *rng) {
    Grid solution = grid_of(CLASSIC_SOLUTION);
    Grid grid = grid_shuffled(&solution, rng);
    static const int percentages[] = {0, 2, 10, 25, 30, 35, 60, 98, 100};
    int kept = percentages[rng_below(rng, COUNT_OF(percentages))];
    int empty_row = rng_below(rng, 2 * SIDE);
    int empty_column = rng_below(rng, 2 * SIDE);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (rng_below(rng, 100) >= kept || cell_row(cell) == empty_row ||
            cell_column(cell) == empty_column) {
            grid.cells[cell] = 0;
        }
    }
    return grid;
}

static void assert_reads_as(const char *text, size_t size, const Grid *grids, int count) {
    Collection collection;
    collection_read_text(&collection, "text", text, size);
    bool same = collection.count == count && collection.problem[0] == '\0';
    for (int i = 0; same && i < count; i++) {
        same = grid_equal(&collection.puzzles[i].position.givens, &grids[i]);
    }
    if (!same) {
        printf("%.*s\n", size < 4000 ? (int)size : 4000, text);
        fail_msg("read %d of %d boards, or others: %s", collection.count, count,
                 collection.problem);
    }
    collection_free(&collection);
}

static Record first_record(const char *text, size_t size) {
    Reader *reader = reader_from_text(text, size);
    Record record;
    assert_true(reader_next(reader, &record, true));
    reader_free(reader);
    return record;
}

TEST(every_format_reads_back_the_same) {
    static char text[TEXT_SIZE];
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 1000; round++) {
        Format format = (Format)(round % FORMAT_COUNT);
        if (format == FORMAT_CANDIDATES) {
            continue; /* it makes a given of a last candidate; apps_test.c covers it */
        }
        Grid grids[MOST_BOARDS];
        int count = 1 + rng_below(&rng, round % 7 < 2 ? MOST_BOARDS : 3);
        size_t size = 0;
        for (int i = 0; i < count; i++) {
            grids[i] = random_grid(&rng);
            if (round % 3 == 0) { /* conflicts too */
                grids[i].cells[rng_below(&rng, CELL_COUNT)] = (uint8_t)rng_below(&rng, SIDE + 1);
            }
            size += format_board(text + size, format, &grids[i], NULL, i + 1);
        }
        assert_reads_as(text, size, grids, count);
    }
}

TEST(marks_read_back_the_same) {
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 200; round++) {
        Grid grid = random_grid(&rng);
        DigitSet marks[CELL_COUNT];
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            marks[cell] = grid.cells[cell] != 0 ? 0 : (DigitSet)(1 + rng_below(&rng, ALL_DIGITS));
        }
        char text[BOARD_TEXT_SIZE];
        Record record = first_record(text, format_board(text, FORMAT_MARKS, &grid, marks, 1));
        assert_memory_equal(&record.position.givens, &grid, sizeof grid);
        assert_memory_equal(record.position.notes, marks, sizeof marks);
    }
}

TEST(integers_may_have_any_white_space) {
    static const char *const spaces[] = {" ", " ", "\n", "  ", "\t", "\r\n", "\n\n", " \t"};
    Rng rng = rng_seeded(3);
    for (int round = 0; round < 300; round++) {
        Grid grids[3];
        int count = 1 + rng_below(&rng, 3);
        int kinds = 3 + rng_below(&rng, COUNT_OF(spaces) - 2);
        SCOPED Buffer text = {0};
        if (round % 2 == 0) {
            buffer_print(&text, "%d\n", count);
        }
        for (int i = 0; i < count; i++) {
            grids[i] = random_grid(&rng);
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                buffer_print(&text, "%d%s", grids[i].cells[cell],
                             cell == CELL_COUNT - 1 ? "\n" : spaces[rng_below(&rng, kinds)]);
            }
        }
        assert_reads_as(text.bytes, text.size, grids, count);
    }
}

TEST(a_sheet_may_have_margins_of_any_height) {
    static char text[TEXT_SIZE];
    static const int heights[] = {0, 1, 2, 5, 8, 9, 17, 18, 103, 111, 200, 991};
    Grid grid = grid_of(CLASSIC);
    for (int above = 0; above < COUNT_OF(heights); above++) {
        for (int below = 0; below < COUNT_OF(heights); below++) {
            char *end = text;
            for (int row = 0; row <= heights[above] + heights[below]; row++) {
                end = row == heights[above] ? end + format_board(end, FORMAT_CSV, &grid, NULL, 1)
                                            : stpcpy(end, ",,,,,,,,\n");
            }
            assert_reads_as(text, (size_t)(end - text), &grid, 1);
        }
    }
}

/* Loses or doubles one cell, or one row, of the text. */
static size_t damage(char *text, size_t size, Rng *rng) {
    size_t start = 0;
    do {
        start = (size_t)rng_below(rng, (int)size);
    } while (strchr(".0123456789", text[start]) == NULL);
    size_t end = start + 1;
    if (rng_below(rng, 2) == 0 && size > LINE_TEXT_LENGTH) {
        while (start > 0 && text[start - 1] != '\n') {
            start--;
        }
        end = start + strcspn(text + start, "\n") + 1;
    }
    if (rng_below(rng, 2) == 0) {
        memmove(text + start, text + end, size - end);
        return size - (end - start);
    }
    memmove(text + end, text + start, size - start);
    return size + (end - start);
}

TEST(damage_spoils_one_record_and_is_reported) {
    static const Format formats[] = {FORMAT_LINE, FORMAT_GRID, FORMAT_ROWS, FORMAT_SPACED};
    Rng rng = rng_seeded(4);
    Grid classic = grid_of(CLASSIC);
    for (int round = 0; round < 1000; round++) {
        char text[4 * BOARD_TEXT_SIZE];
        Grid grids[3];
        size_t size = 0;
        int spoilt = rng_below(&rng, 3);
        for (int i = 0; i < 3; i++) {
            grids[i] = grid_shuffled(&classic, &rng);
            size_t length = format_board(text + size, formats[round % 4], &grids[i], NULL, 1);
            size += i == spoilt ? damage(text + size, length, &rng) : length;
            text[size++] = '\n';
        }
        Reader *reader = reader_from_text(text, size);
        Record record;
        for (int i = 0; i < 3; i++) {
            assert_true(reader_next(reader, &record, true));
            if (i == spoilt ? record.kind != RECORD_INVALID
                            : !grid_equal(&record.position.givens, &grids[i])) {
                printf("%.*s\n", (int)size, text);
                fail_msg("record %d: %s", i + 1, record.text);
            }
        }
        assert_false(reader_next(reader, &record, true));
        reader_free(reader);
    }
}

static size_t widen(const char *text, int unit_size, bool big_endian, char *out) {
    size_t size = 0;
    while (*text != '\0') {
        uint32_t units[2] = {utf8_next(&text), 0};
        if (unit_size == 2 && units[0] > 0xFFFF) {
            units[1] = 0xDC00 + (units[0] & 0x3FFU);
            units[0] = 0xD800 + ((units[0] - 0x10000) >> 10U);
        }
        for (int i = 0; i < unit_size * (1 + (units[1] != 0)); i++) {
            int byte = big_endian ? unit_size - 1 - i % unit_size : i % unit_size;
            out[size++] = (char)(units[i / unit_size] >> (8U * (unsigned)byte));
        }
    }
    return size;
}

TEST(wide_text_is_read_across_buffers) {
    enum { COUNT = 1000 };
    static const char line[] = "\xEF\xBB\xBF数独 🙂 " CLASSIC "\r\n";
    for (int kind = 0; kind < 4; kind++) {
        char *text = malloc(sizeof line * 4 * COUNT);
        size_t size = 0;
        for (int i = 0; i < COUNT; i++) {
            size +=
                widen(line + (i == 0 ? 0 : 3), kind / 2 == 1 ? 4 : 2, kind % 2 == 1, text + size);
        }
        Collection collection;
        assert_true(collection_read_text(&collection, "text", text, size));
        assert_int_equal(collection.count, COUNT);
        for (int i = 0; i < COUNT; i++) {
            assert_string_equal(collection.puzzles[i].title, "数独 🙂");
        }
        collection_free(&collection);
        free(text);
    }
}

TEST(titles_are_printable) {
    static const char *const titles[][2] = {
        {"\xEF\xBB\xBFSudoku ８", "Sudoku ８"},
        {"\033[1;31mRed\033[0m \033]0;x\a \xC2\x9B \xE2\x80\xAE\xE2\x80\xAC.", "Red ?]0;x? ? ??."},
    };
    for (int i = 0; i < COUNT_OF(titles); i++) {
        char text[256];
        int size = snprintf(text, sizeof text, "%s\n%s", titles[i][0], CLASSIC);
        assert_string_equal(first_record(text, (size_t)size).text, titles[i][1]);
    }
}

TEST(a_quote_in_a_csv_title_is_written_twice) {
    static const char text[] = "name,puzzle\n\"the \"\"big\"\" one\"," CLASSIC;
    assert_string_equal(first_record(text, strlen(text)).text, "the \"big\" one");
}

TEST(every_line_ending_counts_lines_alike) {
    static const char *const endings[] = {"\n", "\r\n", "\r", "\xC2\x85", "\xE2\x80\xA8"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        enum { LINES = 3000 };
        char *text = malloc((size_t)LINES * 90);
        char *end = text;
        for (int line = 1; line <= LINES; line++) {
            end += sprintf(end, "%s%s", &CLASSIC[line == LINES], endings[i]);
        }
        Collection collection;
        collection_read_text(&collection, "text", text, (size_t)(end - text));
        assert_int_equal(collection.count, LINES - 1);
        assert_string_equal(collection.problem, "text:3000: 80 cells, but a puzzle has 81");
        collection_free(&collection);
        free(text);
    }
}

static Position position_in(const char *path) {
    Collection collection;
    assert_true(collection_read_file(&collection, path));
    Position position = collection.puzzles[0].position;
    collection_free(&collection);
    return position;
}

TEST(entries_and_marks_carry_into_the_position) {
    static const char *const paths[] = {"tests/format/inputs/in-progress.sdk",
                                        "tests/format/inputs/in-progress.sdx",
                                        "tests/format/inputs/library-line.txt"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Position position = position_in(paths[i]);
        assert_int_equal(position.givens.cells[1], 0);
        assert_int_equal(position.board.cells[1], 9);
        assert_int_equal(grid_filled_count(&position.board), 25);
        assert_int_equal(position.notes[3],
                         i == 0 ? 0 : digit_bit(1) | digit_bit(2) | digit_bit(4));
    }
    static const char line[] = ":0100:1:" CLASSIC ":113 413:::";
    assert_int_equal(first_record(line, strlen(line)).position.notes[2], digit_bit(2));
}

static void assert_refused(const char *text, size_t size, const char *cause) {
    Record record = first_record(text, size);
    assert_int_equal(record.kind, RECORD_ERROR);
    assert_contains(record.text, cause);
}

TEST(what_is_past_the_limits_is_refused) {
    size_t size = ((size_t)READER_MAX_LINE_MB << 20U) + 1;
    char *text = calloc(size, 1);
    assert_refused(text, size, "binary");
    memset(text, '1', size);
    assert_refused(text, size, "longer than the limit of 16 MB");
    memset(text, '[', READER_MAX_NESTING + 1);
    assert_refused(text, READER_MAX_NESTING + 1, "nested deeper than the limit of 64");
    Rng rng = rng_seeded(5);
    for (int i = 0; i < 5000; i++) {
        text[i] = (char)rng_next(&rng);
    }
    assert_refused(text, 5000, "binary");
    assert_refused("PK\3\4 sheet", 10, "save the sheet as CSV");
    free(text);
}

TEST(a_collection_takes_regular_files_only) {
    static const char *const causes[][2] = {
        {"tests", "tests: this is a directory"},
        {"/dev/null", "a pipe or a device"},
        {"no\033[2Jfile", "no?[2Jfile: No such file"},
        {".gitignore", ".gitignore: no puzzle found"},
    };
    for (int i = 0; i < COUNT_OF(causes); i++) {
        Collection collection;
        assert_false(collection_read_file(&collection, causes[i][0]));
        assert_contains(collection.problem, causes[i][1]);
        collection_free(&collection);
    }
}
