#include "forms.h"

#include "format/read/apps/apps.h"

typedef enum {
    ALWAYS,
    OUTSIDE_LISTS, /* not between the brackets of a list that may hold cells */
    WITHOUT_WORDS, /* nor on a line where a word is a whole grid */
    BEFORE_CELLS,  /* as WITHOUT_WORDS, but also in a list that has no cell yet */
} FormCondition;

/* The first form that takes a line has it. So the forms that know their lines for certain come
 * first, then those that go by a whole puzzle, then rows, and last the two that take anything. */
static const struct {
    LineForm *read;
    FormCondition condition;
} FORMS[] = {
    {read_table_of_puzzles, OUTSIDE_LISTS}, /* "id,puzzle,solution", and the rows below it */
    {watch_declarations, ALWAYS},           /* "type: jigsaw"; it leaves the line to the others */
    {read_solo_save, ALWAYS},               /* "MOVE    :6:R2,0,4" */
    {read_simple_sudoku_move, ALWAYS},      /* "I024" */
    {read_html_table, ALWAYS},              /* "<tr><td>5</td>" */
    {read_comment, ALWAYS},                 /* "# from the paper" */
    {read_many_numbers, WITHOUT_WORDS},     /* "115 123 157 ...", or several boards of integers */
    {read_empty_link, OUTSIDE_LISTS},       /* "https://sudokupad.app/abc123" */
    {read_puzzle_line, OUTSIDE_LISTS},      /* "Monday 53..7....6..195... 2.3" */
    {read_unbroken_board, WITHOUT_WORDS},   /* a forum's grid that has lost its line breaks */
    {read_assignments, BEFORE_CELLS},       /* "g[0][4] = 7;" or "'A5': '7'," */
    {read_row, BEFORE_CELLS},               /* "| 5 3 . | . 7 . | . . . |" */
    {read_program, ALWAYS},                 /* "board = [[5, 3, 0, 0, 7, 0, 0, 0, 0]," */
    {read_prose, ALWAYS},                   /* a title, a label such as "Solution", or nothing */
};

_Static_assert(COUNT_OF(FORMS) == LINE_FORM_COUNT, "each form has a state");

static bool is_met(FormCondition condition, const Context *context, const Line *line) {
    switch (condition) {
    case ALWAYS:
        return true;
    case OUTSIDE_LISTS:
        return !context->in_list;
    case WITHOUT_WORDS:
        return !context->in_list && line->words.grids == 0;
    case BEFORE_CELLS:
        return (!context->in_list || context->list_cells == 0) && line->words.grids == 0;
    }
    return false;
}

static void *state_of(Forms *forms, LineForm *read) {
    int form = 0;
    while (FORMS[form].read != read) {
        form++;
    }
    return forms->states[form];
}

/* A puzzle that is the value of a key is held, since the record that it is in has not ended. */
static Hold hold_for(const Context *context, const Line *line) {
    Span text = span_trim(line->trimmed, ",;");
    if (context->open_brackets > 0) {
        return HOLD_FIELD;
    }
    if (line->words.grids == 0 || is_one_of(text.end[-1], "}]")) {
        return HOLD_NOT;
    }
    Span key = span_up_to((Span){text.start, line->words.word.start}, ":=");
    bool has_key = key.end < line->words.word.start;
    bool is_nested = text.start > line->whole.start || text_starts_with(text.start, "- ");
    bool is_field = has_key && (is_nested || (is_lower_case(*key.start) &&
                                              span_is_key(key, GRID_KEYS " " SOLUTION_WORDS)));
    return is_field ? HOLD_FIELD : HOLD_NOT;
}

void forms_read_line(Forms *forms, Context *context, char *bytes, long number) {
    Line *line = &forms->line;
    line_prepare(line, bytes, number);
    context->line = number;
    if (line->is_undecoded) {
        context_report_undecoded(context, number);
    }
    if (!context->in_document) {
        context->hold = hold_for(context, line);
    }
    long added = context->boards.added;
    int form = 0;
    while (!is_met(FORMS[form].condition, context, line) ||
           !FORMS[form].read(context, line, forms->states[form])) {
        form++;
    }
    /* Brackets that prose has left open must not add up over a whole file. */
    if (context->boards.added > added && FORMS[form].read != read_program) {
        context->open_brackets = 0;
    }
}

void forms_interrupt(Forms *forms, Context *context) {
    program_close_list(context, state_of(forms, read_program));
}

void forms_finish(Forms *forms, Context *context) {
    forms_interrupt(forms, context);
    boards_close(&context->boards);
    records_end_variant(&context->records);
    records_release(&context->records);
    empty_link_finish(context, state_of(forms, read_empty_link));
}

void forms_free(Forms *forms) {
    buffer_free(&forms->line.shape_memory);
}
