/* The table of input forms, and how puzzles are written in them. */
#include "grade/convention.h"

#include <string.h>

#include "core/language.h"

/* What stands between cells, between rows, and at the end of a board. */
#define ROWS(joint) .between_cells = (joint), .between_rows = "\n", .end = "\n"
#define JOINED_BY(joint) .between_cells = (joint), .between_rows = (joint), .end = "\n"

/* Translators: each title completes a sentence such as "It reads %s, as on POJ 2676." */
const InputForm INPUT_FORMS[] = {
    {"spaced", N_("rows of spaced digits"), "0", ROWS(" ")},
    {"rows", N_("rows of digits"), "0", ROWS(""), .other_blank = "."},
    {"scenario", N_("a count and then rows of digits"), "0", ROWS(""), .frame = FRAME_COUNT,
     .judge = "POJ 2676"},
    {"line", N_("a line of 81 cells"), ".", JOINED_BY(""), .other_blank = "0"},
    {"until-end", N_("lines of 81 cells until the word end"), ".", JOINED_BY(""),
     .frame = FRAME_END, .judge = "POJ 3074"},
    {"question-marks", N_("rows of spaced digits and question marks"), "?", ROWS(" "),
     .judge = "HDU 1426"},
    {"count-spaced", N_("a count and then rows of spaced digits"), "0", ROWS(" "),
     .frame = FRAME_COUNT},
    {"size-spaced", N_("the size 9 and then rows of spaced digits"), "0", ROWS(" "),
     .start = "9\n"},
    {"column", N_("one digit on each line"), "0", JOINED_BY("\n")},
    {"commas", N_("rows of digits with commas"), "0", ROWS(",")},
    {"spaced", N_("rows of spaced digits"), ".", ROWS(" ")},
    {"spaced-line", N_("a line of 81 spaced digits"), "0", JOINED_BY(" ")},
    {"count-line", N_("a count and then lines of 81 cells"), ".", JOINED_BY(""), .other_blank = "0",
     .frame = FRAME_COUNT},
    {"size-rows", N_("the size 9 and then rows of digits"), "0", ROWS(""), .start = "9\n"},
    {"box-size", N_("the box size 3 and then rows of spaced digits"), "0", ROWS(" "),
     .start = "3\n"},
    {"two-sizes", N_("the sizes 9 and 9 and then rows of spaced digits"), "0", ROWS(" "),
     .start = "9\n9\n"},
    {"comma-line", N_("a line of 81 digits with commas"), "0", JOINED_BY(",")},
    {"lists", N_("a list of nine lists"), "0", .start = "[[", .between_cells = ",",
     .between_rows = "],[", .end = "]]\n"},
    {"euler", N_("a heading and then rows of digits"), "0", ROWS(""), .frame = FRAME_HEADING,
     .judge = "Project Euler 96"},
    {"spaced", N_("rows with a space after each digit"), "0", .between_cells = " ",
     .between_rows = " \n", .end = " \n"},
    {"givens", N_("the number of givens and then the row, column and digit of each"), "0",
     ROWS(" "), .frame = FRAME_GIVENS},
};

const int INPUT_FORM_COUNT = COUNT_OF(INPUT_FORMS);

static const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {
    [CHANNEL_FIXED_FILE] = "fixed-file",
    [CHANNEL_TYPED_FILE] = "typed-file",
    [CHANNEL_ARGUMENT] = "argument",
    [CHANNEL_NINE_ARGUMENTS] = "nine-arguments",
    [CHANNEL_FILE] = "file",
    [CHANNEL_TWO_FILES] = "two-files",
};

const InputForm *input_form(const char *name) {
    for (int i = 0; i < INPUT_FORM_COUNT; i++) {
        if (strcmp(INPUT_FORMS[i].name, name) == 0) {
            return &INPUT_FORMS[i];
        }
    }
    return NULL;
}

const char *convention_name(const Convention *convention) {
    return convention->channel == CHANNEL_STANDARD_INPUT ? convention->form->name
                                                         : CHANNEL_NAMES[convention->channel];
}

/* Each form's name comes once, and then those of the channels other than standard input. */
const char *convention_choice(int index) {
    for (int i = 0; i < INPUT_FORM_COUNT; i++) {
        if (input_form(INPUT_FORMS[i].name) == &INPUT_FORMS[i] && index-- == 0) {
            return INPUT_FORMS[i].name;
        }
    }
    return index + 1 < CHANNEL_COUNT ? CHANNEL_NAMES[index + 1] : NULL;
}

void convention_describe(Buffer *text, const Convention *convention) {
    const InputForm *form = convention->form;
    const char *title = _(form->title);
    const char *blank = convention->blank[0] == ' ' ? _("a space") : convention->blank;
    InputChannel channel = convention->channel;
    bool is_as_on_judge = form->judge != NULL && strcmp(convention->blank, form->blank) == 0;
    if (form->frame == FRAME_GIVENS) {
        buffer_sentence(text, _("It reads %s."), title);
    } else if (channel == CHANNEL_STANDARD_INPUT && is_as_on_judge) {
        buffer_sentence(text, _("It reads %s, as on %s."), title, form->judge);
    } else if (channel == CHANNEL_STANDARD_INPUT) {
        buffer_sentence(text, _("It reads %s, with %s for an empty cell."), title, blank);
    } else if (channel == CHANNEL_ARGUMENT) {
        buffer_sentence(text, _("It takes %s as an argument, with %s for an empty cell."), title,
                        blank);
    } else if (channel == CHANNEL_NINE_ARGUMENTS) {
        buffer_sentence(text, _("It takes the rows as nine arguments, with %s for an empty cell."),
                        blank);
    } else {
        buffer_sentence(text, _("It reads %s from a file, with %s for an empty cell."), title,
                        blank);
    }
}

static void write_givens(Buffer *text, const Grid *puzzle) {
    buffer_print(text, "%d\n", grid_filled_count(puzzle));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (puzzle->cells[cell] != 0) {
            buffer_print(text, "%d %d %d\n", cell_row(cell) + 1, cell_column(cell) + 1,
                         puzzle->cells[cell]);
        }
    }
}

static void write_board(Buffer *text, const Convention *convention, const Grid *puzzle) {
    const InputForm *form = convention->form;
    buffer_add(text, form->start != NULL ? form->start : "");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const char *joint = cell_column(cell) == 0 ? form->between_rows : form->between_cells;
        buffer_add(text, cell > 0 ? joint : "");
        if (puzzle->cells[cell] != 0) {
            buffer_print(text, "%d", puzzle->cells[cell]);
        } else {
            buffer_add(text, convention->blank);
        }
    }
    buffer_add(text, form->end);
}

void convention_write(Buffer *text, const Convention *convention, const Grid *puzzles, int count,
                      int repeats) {
    int total = count * (1 + repeats);
    InputFrame frame = convention->form->frame;
    if (frame == FRAME_COUNT) {
        buffer_print(text, "%d\n", total);
    }
    for (int i = 0; i < total; i++) {
        if (i > 0 && convention->wants_gap) {
            buffer_add(text, "\n");
        }
        if (frame == FRAME_HEADING) {
            buffer_print(text, "Grid %02d\n", i % 99 + 1);
        }
        if (frame == FRAME_GIVENS) {
            write_givens(text, &puzzles[i % count]);
        } else {
            write_board(text, convention, &puzzles[i % count]);
        }
    }
    if (frame == FRAME_END) {
        buffer_add(text, "end\n");
    }
    if (convention->lacks_last_newline && text->size > 0) {
        text->bytes[--text->size] = '\0';
    }
}
