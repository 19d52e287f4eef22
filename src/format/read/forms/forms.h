/* The forms that a line of text may be in. Each is one function, and one row of the table in
 * forms.c. */
#ifndef DFSUDOKU_FORMAT_READ_FORMS_H
#define DFSUDOKU_FORMAT_READ_FORMS_H

#include <stddef.h>

#include "format/read/context.h"
#include "format/read/line.h"

enum { LINE_FORM_COUNT = 14, FORM_STATE_SIZE = 3072 };

typedef struct {
    Line line;
    /* What each form remembers from line to line. It starts as zeros, and no other form sees it. */
    _Alignas(max_align_t) char states[LINE_FORM_COUNT][FORM_STATE_SIZE];
} Forms;

/* A form's file states this once, to check that the type of its state fits. */
#define FORM_STATE(Type) _Static_assert(sizeof(Type) <= FORM_STATE_SIZE, #Type " is too large")

void forms_read_line(Forms *forms, Context *context, char *bytes, long number);

/* Ends what the lines so far have left open, before a document or after one of its strings. */
void forms_interrupt(Forms *forms, Context *context);
void forms_finish(Forms *forms, Context *context);
void forms_free(Forms *forms);

/* A row of FORMS. Returns whether it has dealt with the line, so that no later form is asked. */
typedef bool LineForm(Context *context, Line *line, void *state);

LineForm watch_declarations;                                                 /* declared_keys.c */
LineForm read_html_table;                                                    /* html.c */
LineForm read_table_of_puzzles;                                              /* table.c */
LineForm read_comment, read_empty_link, read_puzzle_line, read_prose;        /* remarks.c */
LineForm read_many_numbers, read_unbroken_board, read_assignments, read_row; /* cell_lines.c */
LineForm read_program;                                                       /* program.c */

#define LONE_SOLUTION _("this line has a solution, but its puzzle is missing")

/* For the two forms that have something left to do when the lines stop. */
void program_close_list(Context *context, void *state);
void empty_link_finish(Context *context, void *state);

#endif
