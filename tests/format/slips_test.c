/* Every cell is accounted for: of three boards in any form, a slip in the second gets a message,
 * and the other two are read right. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "catalog/catalog.h"
#include "core/buffer.h"
#include "format/reader.h"
#include "search/solve.h"

enum { ROUNDS = 12, MANY = 100 };

/* A form is the text around the cells. In `row_start`, '@' is the row's letter and '#' its
 * number. */
typedef struct {
    const char *name;
    const char *start, *board_start, *row_start;
    const char *blank, *between_cells, *between_boxes, *row_end, *between_rows, *between_bands;
    const char *board_end, *between_boards, *end;
} Form;

#define RULE "+-------+-------+-------+\n"

// clang-format off
static const Form FORMS[] = {
    {"line", "", "", "", ".", "", "", "", "", "", "", "\n", "\n"},
    {"line of zeros", "", "", "", "0", "", "", "", "", "", "", "\n", "\n"},
    {"named line", "", "daily ", "", ".", "", "", "", "", "", " 2.3", "\n", "\n"},
    {"line in groups", "", "", "", ".", "", "", "", "/", "/", "", "\n", "\n"},
    {"line of colons", "", "", "", ":", "", "", "", "", "", "", "\n", "\n"},
    {"81 fields", "", "", "", "0", ",", ",", "", ",", ",", "", "\n", "\n"},
    {"81 integers", "", "", "", "0", " ", " ", "", " ", " ", "", "\n", "\n"},
    {"an integer a line", "", "", "", "0", "\n", "\n", "", "\n", "\n", "", "\n\n", "\n"},
    {"a band a line", "", "", "", ".", "", "", "", "", "\n", "", "\n\n", "\n"},
    {"link", "", "https://example.org/?p=", "", "0", "", "", "", "", "", "", "\n", "\n"},
    {"library line", "", ":0000:x:", "", ".", "", "", "", "", "", ":::", "\n", "\n"},
    {"table", "id,puzzle,level\n", "7,", "", "0", "", "", "", "", "", ",easy", "\n", "\n"},
    {"beside a solution", "", "", "", "0", "", "", "", "", "", "," CLASSIC_SOLUTION, "\n", "\n"},
    {"rows", "", "", "", ".", "", "", "", "\n", "\n", "", "\n\n", "\n"},
    {"rows without gaps", "", "", "", ".", "", "", "", "\n", "\n", "", "\n", "\n"},
    {"rows after a count", "3\n", "", "", "0", "", "", "", "\n", "\n", "", "\n", "\n"},
    {"titled rows", "", "Grid\n", "", "0", "", "", "", "\n", "\n", "", "\n", "\n"},
    {"rows of spaces", "", "# Next\n", "", " ", "", "", "", "\n", "\n", "", "\n", "\n"},
    {"rows between bars", "", "", "|", " ", "", "", "|", "\n", "\n", "", "\n\n", "\n"},
    {"rows of colons", "", "", "", ":", "", "", "", "\n", "\n", "", "\n\n", "\n"},
    {"rows of dashes", "", "", "", "-", "", "", "", "\n", "\n", "", "\n\n", "\n"},
    {"ruled rows", "", "---------\n", "", ".", "", "", "", "\n", "\n---------\n", "", "\n", "\n"},
    {"spaced", "", "", "", "0", " ", " ", "", "\n", "\n", "", "\n\n", "\n"},
    {"spaced without gaps", "", "", "", "0", " ", " ", " ", "\n", "\n", "", "\n", "\n"},
    {"bands", "", "", "", ".", "", " ", "", "\n", "\n\n", "", "\n\n", "\n"},
    {"boxed", "", RULE, "| ", ".", " ", " | ", " |", "\n", "\n" RULE, "\n" RULE, "\n", ""},
    {"Simple Sudoku", "", "", "", ".", "", "|", "", "\n", "\n-----------\n", "", "\n\n", "\n"},
    {"lettered", "", "  1 2 3 4 5 6 7 8 9\n", "@ ", ".", " ", " ", "", "\n", "\n", "", "\n\n", "\n"},
    {"numbered", "", "", "# | ", ".", " ", " | ", "", "\n", "\n", "", "\n\n", "\n"},
    {"rows that say so", "", "", "Row #: ", "0", "", "", "", "\n", "\n", "", "\n\n", "\n"},
    {"sheet", "", "", "", "", ",", ",", "", "\n", "\n", "", "\n\n", "\n"},
    {"sheet without gaps", "", "", "", "", ",", ",", "", "\n", "\n", "", "\n", "\n"},
    {"sheet with margins", "", "", "", "0", ",", ",", "", "\n", "\n", "", "\n,,,,,,,,\n", "\n"},
    {"sheet of zeros", "", "", "", "0", ";", ";", "", "\n", "\n", "", "\n\n", "\n"},
    {"tabs", "", "", "", "", "\t", "\t", "", "\n", "\n", "", "\n\n", "\n"},
    {"Markdown", "", "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "| ", " ", " | ", " | ", " |", "\n", "\n", "", "\n\n", "\n"},
    {"JSON lists", "[", "[", "[", "0", ", ", ", ", "]", ", ", ", ", "]", ", ", "]\n"},
    {"flat JSON", "[", "[", "", "0", ",", ",", "", ",", ",", "]", ",\n", "]\n"},
    {"JSON strings", "[", "\"", "", ".", "", "", "", "", "", "\"", ", ", "]"},
    {"JSON row strings", "[", "[", "\"", ".", "", "", "\"", ", ", ", ", "]", ", ", "]"},
    {"JSON objects", "[", "{\"puzzle\": \"", "", "0", "", "", "", "", "", "\", \"solution\": \"" CLASSIC_SOLUTION "\"}", ",\n", "]"},
    {"JSON lines", "", "{\"board\": [", "[", "null", ",", ",", "]", ",", ",", "]}", "\n", "\n"},
    {"Python", "", "b = [\n", "  [", "None", ", ", ", ", "],", "\n", "\n", "\n]", "\n", "\n"},
    {"printed lists", "", "", "[", "0", ", ", ", ", "]", "\n", "\n", "", "\n\n", "\n"},
    {"C", "", "int b[9][9] = {\n", "{", "0", ",", ",", "}", ",\n", ",\n", "};", "\n", "\n"},
    {"MATLAB", "", "M = [", "", "0", " ", " ", "", "; ", "; ...\n", "];", "\n", "\n"},
    {"joined strings", "", "p =\n", "  \"", ".", "", "", "\"", " ++\n", " ++\n", "", "\n\n", "\n"},
    {"YAML", "", "givens:\n", "  - ", ".", "", "", "", "\n", "\n", "", "\n", "\n"},
    {"XML games", "<pack>\n", "<game data=\"", "", "0", "", "", "", "", "", "\"/>", "\n", "\n</pack>"},
    {"XML rows", "<pack>", "<board>", "<row>", "0", "", "", "</row>", "\n", "\n", "</board>", "\n", "</pack>"},
    {"HTML", "", "<table>\n", "<tr><td>", "", "</td><td>", "</td><td>", "</td></tr>", "\n", "\n", "\n</table>", "\n", "\n"},
    {"LaTeX sudoku", "", "\\begin{sudoku}\n", "|", " ", "|", "|", "|.", "\n", "\n", "\n\\end{sudoku}", "\n", "\n"},
    {"LaTeX tabular", "", "\\begin{tabular}{ccc}\n", "", "", " & ", " & ", " \\\\", "\n", "\n\\hline\n", "\n\\end{tabular}", "\n", "\n"},
};
// clang-format on

typedef enum { NO_SLIP, LOST_CELL, DOUBLED_CELL, LOST_ROW, DOUBLED_ROW, LETTER, CUT_SHORT } Slip;

static void write_row(Buffer *text, const Form *form, const Grid *grid, int row, Slip slip,
                      int place) {
    for (const char *at = form->row_start; *at != '\0'; at++) {
        buffer_print(text, "%c", *at == '@' ? 'A' + row : *at == '#' ? '1' + row : *at);
    }
    int written = 0;
    for (int cell = cell_at(row, 0); cell < cell_at(row + 1, 0); cell++) {
        int copies = cell != place ? 1 : slip == LOST_CELL ? 0 : slip == DOUBLED_CELL ? 2 : 1;
        for (; copies > 0 && !(slip == CUT_SHORT && cell >= place); copies--) {
            const char *before = cell % 3 == 0 ? form->between_boxes : form->between_cells;
            char digit[] = {(char)('0' + grid->cells[cell]), '\0'};
            const char *shown = grid->cells[cell] != 0 ? digit : form->blank;
            buffer_print(text, "%s%s", written++ > 0 ? before : "",
                         slip == LETTER && cell == place ? "O" : shown);
        }
    }
    buffer_print(text, "%s", form->row_end);
}

static void write_board(Buffer *text, const Form *form, const Grid *grid, Slip slip, int place) {
    buffer_print(text, "%s", form->board_start);
    int written = 0;
    for (int row = 0; row < SIDE && !(slip == CUT_SHORT && cell_at(row, 0) >= place); row++) {
        int copies = row != cell_row(place) ? 1
                     : slip == LOST_ROW     ? 0
                     : slip == DOUBLED_ROW  ? 2
                                            : 1;
        for (int copy = 0; copy < copies; copy++) {
            const char *before =
                row % 3 == 0 && copy == 0 ? form->between_bands : form->between_rows;
            buffer_print(text, "%s", written++ > 0 ? before : "");
            write_row(text, form, grid, row, slip, place);
        }
    }
    buffer_print(text, "%s", form->board_end);
}

/* Whether the records are the grids in order, with one or more invalid ones in place of
 * `spoilt`. */
static bool reads_as(const Buffer *text, const Grid *grids, int count, int spoilt) {
    Reader *reader = reader_from_text(text->bytes, text->size);
    Record record;
    int index = 0;
    bool right = true;
    while (reader_next(reader, &record, true)) {
        bool said_again = record.kind == RECORD_INVALID && index == spoilt + 1;
        if ((record.kind == RECORD_WARNING || said_again) && spoilt >= 0) {
            continue;
        }
        right = right && index < count &&
                (index == spoilt ? record.kind == RECORD_INVALID
                                 : record.kind == RECORD_PUZZLE &&
                                       grid_equal(&record.position.givens, &grids[index]));
        index++;
    }
    reader_free(reader);
    return right && index == count;
}

/* A proper puzzle with a digit in every row: an empty row of a sheet may rightly be unclear. */
static Grid random_puzzle(Rng *rng) {
    static const uint8_t empty_row[SIDE];
    for (;;) {
        Grid original = grid_of(CATALOG[rng_below(rng, CATALOG_COUNT)].line);
        Grid grid = grid_shuffled(&original, rng);
        bool has_empty_row = false;
        for (int row = 0; row < SIDE; row++) {
            has_empty_row |= memcmp(&grid.cells[cell_at(row, 0)], empty_row, SIDE) == 0;
        }
        if (!has_empty_row && grid_filled_count(&grid) < CELL_COUNT / 2 &&
            solve_verdict(&grid, NULL) == VERDICT_UNIQUE) {
            return grid;
        }
    }
}

TEST(a_slip_in_the_second_board_spoils_only_that) {
    Rng rng = rng_seeded(15);
    int failures = 0;
    for (int trial = 0; trial < ROUNDS * COUNT_OF(FORMS) * (CUT_SHORT + 1); trial++) {
        const Form *form = &FORMS[trial % COUNT_OF(FORMS)];
        Slip slip = (Slip)(trial / COUNT_OF(FORMS) % (CUT_SHORT + 1));
        /* Cut shorter than two rows, a board cannot be told from a number or a tenth row. */
        int least = slip == CUT_SHORT ? 2 * SIDE : 0;
        int place = least + rng_below(&rng, CELL_COUNT - least);
        Grid grids[3];
        Buffer text = {0};
        for (int i = 0; i < 3; i++) {
            grids[i] = random_puzzle(&rng);
            buffer_print(&text, "%s", i == 0 ? form->start : form->between_boards);
            write_board(&text, form, &grids[i], i == 1 ? slip : NO_SLIP, place);
        }
        buffer_print(&text, "%s", form->end);
        if (!reads_as(&text, grids, 3, slip == NO_SLIP ? -1 : 1)) {
            printf("=== %s, slip %d at %s\n%s\n", form->name, slip, cell_name(place).text,
                   text.bytes);
            failures++;
        }
        buffer_free(&text);
    }
    assert_int_equal(failures, 0);
}

TEST(more_boards_than_are_looked_ahead_read_right_in_every_form) {
    Rng rng = rng_seeded(17);
    for (const Form *form = FORMS; form < FORMS + COUNT_OF(FORMS); form++) {
        Grid grids[MANY / 3];
        Buffer text = {0};
        for (int i = 0; i < COUNT_OF(grids); i++) {
            grids[i] = random_puzzle(&rng);
            buffer_print(&text, "%s",
                         i == 0 ? (form->start[0] == '3' ? "33\n" : form->start)
                                : form->between_boards);
            write_board(&text, form, &grids[i], NO_SLIP, 0);
        }
        buffer_print(&text, "%s", form->end);
        if (!reads_as(&text, grids, COUNT_OF(grids), -1)) {
            fail_msg("%s", form->name);
        }
        buffer_free(&text);
    }
}

TEST(boards_with_conflicts_of_their_own_are_not_cut_anew) {
    static const Form form = {"rows", "", "", "", ".", "", "", "", "\n", "\n", "\n", "", ""};
    Rng rng = rng_seeded(18);
    Grid grids[MANY];
    Buffer text = {0};
    for (int i = 0; i < MANY; i++) {
        grids[i] = random_puzzle(&rng);
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            grids[i].cells[cell] = rng_below(&rng, 2) == 0 ? grids[i].cells[cell] : 0;
        }
        grids[i].cells[0] = grids[i].cells[SIDE] = 1;
        write_board(&text, &form, &grids[i], NO_SLIP, 0);
    }
    assert_true(reads_as(&text, grids, MANY, -1));
    buffer_free(&text);
}

TEST(a_row_lost_among_a_hundred_boards_is_found_where_it_is) {
    static const Form form = {"rows", "", "", "", ".", "", "", "", "\n", "\n", "\n", "", ""};
    Rng rng = rng_seeded(16);
    for (int round = 0; round < 40; round++) {
        Grid grids[MANY];
        Buffer text = {0};
        int spoilt = rng_below(&rng, MANY);
        for (int i = 0; i < MANY; i++) {
            grids[i] = random_puzzle(&rng);
            Slip slip = i != spoilt ? NO_SLIP : round % 4 == 0 ? DOUBLED_ROW : LOST_ROW;
            write_board(&text, &form, &grids[i], slip, rng_below(&rng, CELL_COUNT));
        }
        /* Where the digits cannot tell which of two boards lacks the row, both are refused. */
        Reader *reader = reader_from_text(text.bytes, text.size);
        Record record;
        int refused = 0;
        for (int index = 0; index < MANY; index++) {
            assert_true(reader_next(reader, &record, true));
            if (record.kind == RECORD_INVALID) {
                int last = index + (strstr(record.text, "17 rows") != NULL);
                assert_in_range(spoilt, index, last);
                assert_int_equal(record.line, index * SIDE + 1);
                index = last;
                refused++;
            } else {
                assert_memory_equal(&record.position.givens, &grids[index], sizeof(Grid));
            }
        }
        assert_int_equal(refused, 1);
        assert_false(reader_next(reader, &record, true));
        reader_free(reader);
        buffer_free(&text);
    }
}
