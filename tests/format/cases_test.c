/* Reads the samples in inputs/ and cases/.
 *
 * A file in cases/ holds many inputs, each under a line such as
 *
 *     === what it shows -> A"its title" invalid:3"part of the cause" warning H
 *
 * that lists its records. A letter stands for one of the grids in grid_named. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/buffer.h"
#include "format/reader.h"
#include "support/files.h"

static Grid grid_named(char name) {
    Grid grid = grid_of(name == 'S' ? CLASSIC_SOLUTION : CLASSIC);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool hollow = name == 'H' && (cell_row(cell) == 0 || cell_row(cell) == 4);
        bool trimmed = name == 'T' && (cell_row(cell) == 8 || cell_column(cell) == 8);
        if (name == 'E' || hollow || trimmed) {
            grid.cells[cell] = 0;
        }
    }
    return grid;
}

static void name_record(const Record *record, char *name, size_t size) {
    if (record->kind == RECORD_INVALID) {
        snprintf(name, size, "invalid:%ld", record->line);
    } else if (record->kind != RECORD_PUZZLE) {
        snprintf(name, size, "%s", record->kind == RECORD_WARNING ? "warning" : "error");
    } else {
        snprintf(name, size, "%s", grid_to_line(&record->position.givens).text);
        for (const char *letter = "ASHTE"; *letter != '\0'; letter++) {
            Grid grid = grid_named(*letter);
            if (grid_equal(&grid, &record->position.givens)) {
                snprintf(name, size, "%c", *letter);
            }
        }
    }
}

/* Moves `expected` past the record. */
static bool matches(const Record *record, const char *name, const char **expected) {
    size_t length = strcspn(*expected, " \"\n");
    bool same = length == strlen(name) && strncmp(*expected, name, length) == 0;
    *expected += length;
    if (**expected == '"') {
        char text[RECORD_TEXT_SIZE];
        length = strcspn(*expected + 1, "\"");
        snprintf(text, sizeof text, "%.*s", (int)length, *expected + 1);
        same = same && (record->kind == RECORD_PUZZLE ? strcmp(record->text, text) == 0
                                                      : strstr(record->text, text) != NULL);
        *expected += length + 2;
    }
    *expected += **expected == ' ';
    return same;
}

static bool case_passes(const char *heading, const char *text, size_t size) {
    const char *expected = strstr(heading, "-> ") + 3;
    SCOPED Buffer found = {0};
    bool passes = true;
    Reader *reader = reader_from_text(text, size);
    Record record;
    while (reader_next(reader, &record, true)) {
        char name[CELL_COUNT + 1];
        name_record(&record, name, sizeof name);
        buffer_print(&found, "    %s \"%s\"\n", name, record.text);
        passes = matches(&record, name, &expected) && passes;
    }
    reader_free(reader);
    if (!passes || *expected != '\n') {
        print_error("%.*s, but it read:\n%s", (int)strcspn(heading, "\n"), heading,
                    buffer_text(&found));
    }
    return passes && *expected == '\n';
}

static void run_cases(const char *path) {
    char *cases = file_contents(path, NULL);
    int count = 0;
    int failures = 0;
    for (const char *heading = cases; *heading != '\0'; count++) {
        const char *text = strchr(heading, '\n') + 1;
        const char *next = strstr(text, "\n=== ");
        const char *end = next != NULL ? next + 1 : text + strlen(text);
        failures += !case_passes(heading, text, (size_t)(end - text));
        heading = end;
    }
    free(cases);
    assert_true(count > 0);
    assert_int_equal(failures, 0);
}

TEST(puzzles_on_one_line) {
    run_cases("tests/format/cases/lines.txt");
}

TEST(boards_in_text) {
    run_cases("tests/format/cases/boards.txt");
}

TEST(sheets) {
    run_cases("tests/format/cases/sheets.txt");
}

TEST(lists_in_data_and_code) {
    run_cases("tests/format/cases/lists.txt");
}

TEST(rows_in_programs_and_pages) {
    run_cases("tests/format/cases/programs.txt");
}

TEST(json_and_xml) {
    run_cases("tests/format/cases/documents.txt");
}

TEST(variants_and_orders_that_the_input_declares) {
    run_cases("tests/format/cases/declarations.txt");
}

TEST(short_links) {
    run_cases("tests/format/cases/links.txt");
}

TEST(triples) {
    run_cases("tests/format/cases/triples.txt");
}

TEST(what_is_not_a_puzzle_is_named) {
    run_cases("tests/format/cases/bad.txt");
}

TEST(saved_files_read_as_listed) {
    char *table = file_contents("tests/format/inputs/expected.tsv", NULL);
    int count = 0;
    for (char *row = strtok(strchr(table, '\n'), "\n"); row != NULL; row = strtok(NULL, "\n")) {
        SCOPED Buffer found = {0};
        SCOPED Buffer path = {0};
        buffer_write(&found, row, strcspn(row, "\t"));
        buffer_print(&path, "tests/format/inputs/%s", found.bytes);
        size_t size = 0;
        char *text = file_contents(path.bytes, &size);
        Reader *reader = reader_from_text(text, size);
        Record record;
        while (reader_next(reader, &record, true)) {
            GridLine line = grid_to_line(&record.position.givens);
            const char *other = record.kind == RECORD_INVALID ? "invalid" : record.text;
            buffer_print(&found, "\t%s", record.kind == RECORD_PUZZLE ? line.text : other);
        }
        reader_free(reader);
        free(text);
        assert_string_equal(found.bytes, row);
        count++;
    }
    free(table);
    assert_int_equal(count, 38);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_on_one_line),
        cmocka_unit_test(boards_in_text),
        cmocka_unit_test(sheets),
        cmocka_unit_test(lists_in_data_and_code),
        cmocka_unit_test(rows_in_programs_and_pages),
        cmocka_unit_test(json_and_xml),
        cmocka_unit_test(variants_and_orders_that_the_input_declares),
        cmocka_unit_test(short_links),
        cmocka_unit_test(triples),
        cmocka_unit_test(what_is_not_a_puzzle_is_named),
        cmocka_unit_test(saved_files_read_as_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
