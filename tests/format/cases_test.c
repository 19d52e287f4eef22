/* Reads the files in inputs/ and cases/, and replays the fuzzers' corpus.
 *
 * A file in cases/ holds many inputs, each under a line such as
 *
 *     === what it shows -> A"its title" invalid:3"part of the cause" warning H
 *
 * that lists its records. A letter stands for one of the grids in grid_named. */
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/buffer.h"
#include "format/reader.h"
#include "support/files.h"
#include "support/fuzz_checks.h"

/* A is the classic puzzle, S its solution and E the empty grid. H is A without its first and fifth
 * row, and T is A without its last row and column. */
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

/* Fails the test if no file matches, or if one does not pass. */
static void check_files(const char *pattern, bool (*passes)(const char *text, size_t size)) {
    glob_t paths;
    assert_int_equal(glob(pattern, 0, NULL, &paths), 0);
    int failures = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        size_t size = 0;
        char *text = file_contents(paths.gl_pathv[i], &size);
        if (!passes(text, size)) {
            print_error("That was in %s.\n", paths.gl_pathv[i]);
            failures++;
        }
        free(text);
    }
    globfree(&paths);
    assert_int_equal(failures, 0);
}

static bool all_cases_pass(const char *cases, size_t size) {
    bool passes = size > 0;
    for (const char *heading = cases; *heading != '\0';) {
        const char *text = strchr(heading, '\n') + 1;
        const char *next = strstr(text, "\n=== ");
        const char *end = next != NULL ? next + 1 : text + strlen(text);
        passes = case_passes(heading, text, (size_t)(end - text)) && passes;
        heading = end;
    }
    return passes;
}

TEST(cases_read_as_their_headings_say) {
    check_files("tests/format/cases/*", all_cases_pass);
}

static bool holds(const char *broken_rule) {
    if (broken_rule != NULL) {
        print_error("This no longer holds: %s.\n", broken_rule);
    }
    return broken_rule == NULL;
}

static bool reader_holds(const char *text, size_t size) {
    return holds(fuzz_check_reader(text, size));
}

static bool save_reader_holds(const char *text, size_t size) {
    return holds(fuzz_check_save(text, size));
}

/* On their seeds, and on the inputs with which they once found a fault. */
TEST(what_the_fuzzers_check_holds) {
    check_files("tests/format/*/*", reader_holds);
    check_files("tests/fuzz/corpus/reader/*", reader_holds);
    check_files("tests/fuzz/corpus/save/*", save_reader_holds);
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
