/* Each technique's worked example, and docs/techniques.md, which shows them all. After a change to
 * a narrator, `make manuals` writes that page again. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/columns.h"
#include "explain/explanation.h"
#include "explain/narrator.h"
#include "explain/writer.h"
#include "format/writer.h"
#include "hint/hint.h"
#include "search/solve.h"
#include "support/files.h"

#define PAGE "docs/techniques.md"

enum { PAGE_COLUMNS = 96 };

static const char INTRODUCTION[] =
    "# The techniques\n\n"
    "They stand in the order in which [hints](hints.md) try them. The game shows the same "
    "examples.\n\n"
    "On the boards, `A:25` is a cell of the part A, with the candidates that the pattern uses.\n"
    "`-5` is a candidate that is removed, and `=5` the digit that is placed.\n\n"
    "This page is written from the program: `make manuals`.\n";

static void append_digits(Buffer *text, const char *prefix, DigitSet digits) {
    for (; digits != 0; prefix = "") {
        buffer_print(text, "%s%d", prefix, digits_pop(&digits));
    }
}

static Phrase cell_text(const Explanation *told, const Grid *board, int cell) {
    char sign = 0;
    DigitSet digits = digit_bit(board->cells[cell]);
    for (int i = told->role_count - 1; i >= 0; i--) {
        digits |= told->roles[i].lit[cell];
        if (cells_has(told->roles[i].cells, cell)) {
            sign = told->roles[i].sign;
        }
    }
    for (int i = 0; i < told->node_count; i++) {
        if (cells_has(told->nodes[i].group, cell)) {
            sign = told->nodes[i].sign;
            digits |= digit_bit(told->nodes[i].candidate.digit);
        }
    }
    SCOPED Buffer shown = {0};
    buffer_write(&shown, &sign, sign != 0);
    append_digits(&shown, sign != 0 ? ":" : "", digits_without(digits, told->eliminate[cell]));
    append_digits(&shown, "-", told->eliminate[cell]);
    append_digits(&shown, "=", told->target.cell == cell ? digit_bit(told->target.digit) : 0);
    return shown.size > 0 ? phrase_of(&shown) : (Phrase){"."};
}

static void write_board(Buffer *page, const Explanation *told, const Grid *board) {
    int widths[SIDE] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int width = text_columns(cell_text(told, board, cell).text);
        widths[cell_column(cell)] =
            width > widths[cell_column(cell)] ? width : widths[cell_column(cell)];
    }
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE && (row == 3 || row == 6); column++) {
            buffer_print(page, "%.*s%s", widths[column], "--------------------",
                         column == 8       ? "\n"
                         : column % 3 == 2 ? "-+-"
                                           : "-");
        }
        for (int column = 0; column < SIDE; column++) {
            buffer_print(page, "%-*s%s", column == 8 ? 0 : widths[column],
                         cell_text(told, board, cell_at(row, column)).text,
                         column == 8       ? "\n"
                         : column % 3 == 2 ? " | "
                                           : " ");
        }
    }
}

static void write_key(Buffer *page, const Explanation *told) {
    const char *joint = "\n";
    for (const HintRole *role = told->roles; role < told->roles + told->role_count; role++) {
        if (cells_any(role->cells) && !role->is_named) {
            buffer_print(page, "%s%c %s", joint, role->sign, buffer_text(&role->label));
            joint = "   ";
        }
    }
    buffer_add(page, joint[0] == ' ' ? "\n" : "");
}

static void write_entry(Buffer *page, Technique technique) {
    Position position;
    Hint hint;
    assert_true(hint_example(technique, &position, &hint));
    buffer_print(page, "\n## %s\n\n", technique_title(technique));
    buffer_wrap(page, "", technique_general(technique), PAGE_COLUMNS);
    buffer_print(page, "\n```\n$ dfsudoku hint --technique %s \\\n", technique_name(technique));
    bool is_plain =
        grid_equal(&position.givens, &position.board) && !cells_any(marked_cells(position.notes));
    char input[BOARD_TEXT_SIZE];
    format_position(input, is_plain ? FORMAT_LINE : FORMAT_LIBRARY, &position, 1);
    buffer_print(page, is_plain ? "%.*s\n" : "'%.*s'\n", (int)strcspn(input, "\n"), input);
    hint_write_text(page, &hint, (HintLayout){.columns = 79});
    buffer_print(page, "\n");
    SCOPED_EXPLANATION told = explain(&hint);
    write_board(page, &told, &position.board);
    write_key(page, &told);
    buffer_print(page, "```\n\nIn notation: `%s`\n", buffer_text(&told.eureka));
}

TEST(every_technique_has_an_example_of_itself) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position;
        Hint hint = {.technique = TECHNIQUE_COUNT};
        assert_true(hint_example(technique, &position, &hint));
        assert_int_equal(hint.technique, technique);
        assert_int_equal(solve_verdict(&position.board, NULL), VERDICT_UNIQUE);
        SCOPED_EXPLANATION told = explain(&hint);
        assert_in_range(told.node_count, 0, 14);
    }
}

TEST(the_page_is_what_the_program_says) {
    Buffer page = {0};
    buffer_print(&page, "%s", INTRODUCTION);
    for (Technique each = TECHNIQUE_FULL_HOUSE; each != TECHNIQUE_COUNT; each++) {
        write_entry(&page, each);
    }
    assert_manual_is(PAGE, buffer_text(&page));
    buffer_free(&page);
}
