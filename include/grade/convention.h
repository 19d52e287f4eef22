/* The ways in which solvers take a puzzle. A convention is a channel (where the puzzle goes), a
 * form (how it is written), and the habits of one solver, such as questions that it asks. */
#ifndef DFSUDOKU_GRADE_CONVENTION_H
#define DFSUDOKU_GRADE_CONVENTION_H

#include "core/buffer.h"
#include "core/grid.h"

/* From CHANNEL_ARGUMENT on, the channels add arguments to the solver's command. */
typedef enum {
    CHANNEL_STANDARD_INPUT,
    CHANNEL_FIXED_FILE, /* a file whose name is written in the source */
    CHANNEL_TYPED_FILE, /* a file whose name the solver asks for */
    CHANNEL_ARGUMENT,
    CHANNEL_NINE_ARGUMENTS,
    CHANNEL_FILE,      /* a file that an argument names */
    CHANNEL_TWO_FILES, /* the same, and a second argument names a file for the answer */
    CHANNEL_COUNT
} InputChannel;

/* What a form has around its boards. */
typedef enum {
    FRAME_NONE,
    FRAME_COUNT,   /* the number of puzzles comes first */
    FRAME_END,     /* the word "end" comes last */
    FRAME_HEADING, /* each board follows "Grid 01", as in Project Euler's problem 96 */
    FRAME_GIVENS,  /* no board, but the number of givens and then a line for each */
} InputFrame;

typedef struct {
    const char *name;  /* for --format and scripts; forms that differ little share a name */
    const char *title; /* in English: pass it to _() */
    const char *blank; /* the usual mark for an empty cell */
    const char *start, *between_cells, *between_rows, *end;
    const char *other_blank; /* another mark that is worth trying, or NULL */
    InputFrame frame;
    const char *judge; /* an online judge that uses the form, or NULL */
} InputForm;

typedef struct {
    InputChannel channel;
    const InputForm *form;
    const char *blank;
    bool lacks_last_newline; /* some solvers expect that, since a file from Notepad has none */

    /* What is typed at a solver that asks questions. Each may be NULL. */
    const char *first_reply; /* before the puzzle, as at a menu */
    const char *next_reply;  /* after the puzzle, as at "Press Enter to solve" */
    const char *last_reply;  /* after the answer, as at "Another? (y/n)" */

    bool reads_several; /* the solver takes several puzzles in one run */
    bool wants_gap;     /* and needs an empty line between them */
    bool stops_early;   /* a bug: it is meant to read several, but ends after the first */
    bool counts_short;  /* a bug: it reads a count, and then one puzzle fewer */
} Convention;

/* The commonest come first. */
extern const InputForm INPUT_FORMS[];
extern const int INPUT_FORM_COUNT;

/* The first form of that name, or NULL. */
const InputForm *input_form(const char *name);

/* The form's name on standard input, and the channel's elsewhere: "scenario", "file". */
const char *convention_name(const Convention *convention);

/* The names that --format takes, by index; NULL past the last. */
const char *convention_choice(int index);

/* Adds a sentence such as "It reads rows of digits, with 0 for an empty cell." */
void convention_describe(Buffer *text, const Convention *convention);

/* Adds the text of the puzzles, and then repeats them `repeats` times. */
void convention_write(Buffer *text, const Convention *convention, const Grid *puzzles, int count,
                      int repeats);

#endif
