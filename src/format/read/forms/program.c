/* Reads source code, and data that is not well formed. It needs no grammar for any language: each
 * innermost list of cells is a row, and each word of 81 cells is a puzzle. take_next, at the end,
 * goes through a line one word or sign at a time. */
#include "format/read/declarations.h"
#include "forms.h"

enum { SHORTEST_ROW = 4 }; /* a list with fewer cells before a word is no damaged row */

/* R fills a matrix column by column, unless the call says "byrow = TRUE". */
typedef struct {
    int parentheses; /* that are open in the call; 0 outside one */
    bool by_row;
    int first_line_cells; /* of its list */
    long added_before;    /* Boards.added when the call began */
} MatrixCall;

typedef struct {
    char opener; /* the bracket of the innermost list, while that may hold cells; else 0 */
    Row list;
    int semicolons;      /* in that list */
    bool in_matrix;      /* its rows end at semicolons */
    bool in_row_strings; /* the last word was a row */
    bool after_grid_key;
    /* In {'column': 3, 'cells': [...]}, one key gives the order of the list under the next key. The
     * order waits in the first of these, and moves to the second at that key. */
    CellOrder next_key_order, list_order;
    MatrixCall call;
} ProgramText;

FORM_STATE(ProgramText);

/* The reading of one line. */
typedef struct {
    Context *context;
    Line *line;
    ProgramText *program;
    const char *at; /* the next character */
    long added_before;
} ProgramLine;

/* Lists. */

void program_close_list(Context *context, void *state) {
    ProgramText *program = state;
    bool is_size = program->call.parentheses > 0 && program->list.count == 2; /* R's c(9, 9) */
    if (program->opener != 0 && !is_size) {
        program->list.order = program->list.count == SIDE ? program->list_order : BY_ROWS;
        context_add_list(context, &program->list);
    }
    program->opener = 0;
    context->in_list = false;
}

static void open_list(ProgramLine *scan, char opener) {
    program_close_list(scan->context, scan->program);
    scan->program->opener = opener;
    scan->program->semicolons = 0;
    scan->program->list = (Row){0};
}

/* Returns whether the value belongs to the open list, as a cell or as a fault among cells. */
static bool add_to_list(ProgramLine *scan, Span value) {
    Row *list = &scan->program->list;
    bool is_short_nothing = span_length(value) == 1 && *value.start == 'n'; /* in Haskell courses */
    Cell cell = is_short_nothing ? (Cell){.kind = CELL_BLANK} : cell_parse_item(value);
    bool is_word =
        cell.kind == CELL_BAD && span_length(value) > 1 && !span_is_all(value, DIGITS ".-");
    if (!is_word || list->count >= SHORTEST_ROW) {
        list->line = list->count == 0 ? scan->line->number : list->line;
        row_add(list, cell, value);
    }
    return !is_word;
}

/* MATLAB's matrix has one pair of brackets for all its rows. Its start and its end each count as a
 * gap, which sets its rows apart from others. */
static void set_in_matrix(ProgramLine *scan, bool in_matrix) {
    if (scan->program->in_matrix != in_matrix) {
        boards_add_gap(&scan->context->boards);
    }
    scan->program->in_matrix = in_matrix;
}

/* The digit after a place makes a triple: "M(1,2) = 5", "(1,2): 5" or "((1,2),5)". */
static void take_digit_of_place(ProgramLine *scan) {
    const char *mark = skip_all(scan->at, SPACES "]");
    bool is_arrow = text_starts_with(mark, "<-") || text_starts_with(mark, ":=");
    if (!is_one_of(*mark, "=:,") && !is_arrow) {
        return;
    }
    const char *start = skip_all(mark + 1 + is_arrow, SPACES);
    Span digit = word_at(start);
    if (span_length(digit) != 1) {
        return;
    }
    Boards *boards = &scan->context->boards;
    if (boards->cells == 2 * boards->count) {
        boards_close(boards); /* places that came without a digit were the board's bounds */
    }
    add_to_list(scan, digit);
    if (scan->context->open_brackets > 0 && span_has((Span){scan->at, mark}, "]")) {
        scan->context->open_brackets--; /* for the bracket that is skipped here */
    }

    scan->at = digit.end;
}

/* R's matrices. */

static bool starts_matrix_call(Span word, const char *line_start) {
    enum { FARTHEST_DATA = 40 }; /* past arguments such as "nrow = 9" */
    if (*word.end != '(' || !span_is_word(word, "matrix array structure")) {
        return false;
    }
    bool is_transposed = word.start - line_start >= 2 && text_starts_with(word.start - 2, "t(");
    const char *data = memmem(word.end, strnlen(word.end, FARTHEST_DATA), "c(", 2);
    bool has_data = data != NULL && is_one_of(data[-1], "(=," SPACES);
    return !is_transposed && (word.end[1] == '\0' ? *word.start == 'm' : has_data);
}

/* Transposes the board that the call has given. If the text has nine cells on a line, its writer
 * most likely meant them as rows, so there is only a warning. */
static void end_matrix_call(ProgramLine *scan) {
    Context *context = scan->context;
    MatrixCall *call = &scan->program->call;
    Position *position = records_held_position(&context->records);
    if (call->by_row || context->boards.added != call->added_before + 1 ||
        context->boards.count > 0) {
        return;
    }
    if (call->first_line_cells == SIDE || position == NULL) {
        context_warn(context, _("without byrow = TRUE, R fills this matrix by columns, but it is "
                                "read as it is written"));
    } else {
        position_reorder(position, BY_COLUMNS);
    }
}

/* Words. */

static void take_title(ProgramLine *scan, const char *quote) {
    const char *end = strchr(quote + 1, *quote);
    Span title = {quote + 1, end != NULL ? end : scan->line->trimmed.end};
    scan->context->title[0] = '\0';
    line_append_title(scan->line, title, scan->context->title);
    scan->at = title.end + (end != NULL);
}

/* A key may say what the next grid is, or its value may be the title. */
static void take_key(ProgramLine *scan, Span key, const char *value) {
    Context *context = scan->context;
    if (scan->line->has_keys && span_is_word(key, SOLUTION_WORDS)) {
        context->role = GRID_SOLUTION_FIELD;
    } else {
        context->role = span_is_word(key, OUTPUT_WORDS) ? GRID_SOLUTION : GRID_PUZZLE;
    }
    CellOrder named = order_suggested(key);
    bool is_one_list = *value == '[' && *skip_all(value + 1, SPACES) != '[';
    context->order = is_one_of(*value, "[{") ? named : BY_ROWS;
    scan->program->list_order = is_one_list ? scan->program->next_key_order : BY_ROWS;
    /* "column": 3 is an index, but "columns": 9 is a size. */
    bool is_index = is_digit(*value) && scan->line->has_keys && key.end[-1] != 's';
    scan->program->next_key_order = is_index ? named : BY_ROWS;
    scan->program->after_grid_key = span_is_word(key, GRID_KEYS);
    if (context->boards.count == 0 && span_is_word(key, PUZZLE_WORDS)) {
        context->records.has_puzzles = true;
    }
    if (is_one_of(*value, "[\"") && value[1] != ']' && span_is_word(key, "savedgames")) {
        context_warn(context, _("saved games are read only from well-formed JSON"));
    }
    if (is_one_of(*value, QUOTES) && span_is_word(key, TITLE_WORDS)) {
        take_title(scan, value);
    }
    if (context->boards.added > scan->added_before) {
        boards_add_gap(&context->boards);
    }
}

/* For a word that is no cell and no grid. It may be a key, a label, or the start of a call in R. */
static void take_other_word(ProgramLine *scan, Span word) {
    Context *context = scan->context;
    MatrixCall *call = &scan->program->call;
    if (*word.end == '[' && order_suggested(word) != BY_ROWS) { /* "int boxes[9][9] = {" */
        const char *past_sizes = skip_all(word.end, "[]" DIGITS);
        scan->at = past_sizes[-1] == ']' ? past_sizes : scan->at;
    }
    const char *mark = skip_all(scan->at, SPACES QUOTES);
    bool has_value = is_one_of(*mark, ":=");
    scan->program->after_grid_key = false;
    if (has_value && span_count(word, DIGITS) == 1) {
        context->label = span_length(word) == 1 || is_row_label(word) ? label_number(word) : 0;
    }
    if (has_value && is_letter(*word.start)) {
        take_key(scan, word, skip_all(mark + 1, SPACES));
    } else if (span_is_word(word, OUTPUT_WORDS)) {
        context->role = GRID_SOLUTION;
    } else if (*word.end == '(' && span_is_word(word, "cbind")) {
        context->order = BY_COLUMNS;
    } else if (call->parentheses == 0 && starts_matrix_call(word, scan->line->whole.start)) {
        *call = (MatrixCall){.parentheses = 1, .added_before = context->boards.added};
        scan->at = word.end + 1;
    }
}

/* Extends the word over a whole row if that is written in thirds, as in "53. .7. ...". */
static Span with_other_thirds(Span word) {
    const char *end = word.start;
    for (int third = 0; third < BAND; third++) {
        const char *start = third > 0 ? skip_all(end, " |") : end;
        end = word_at(start).end;
        if (end - start != BAND || !span_is_all((Span){start, end}, CELLS)) {
            return word;
        }
    }
    return is_cell(*skip_all(end, " |")) ? word : (Span){word.start, end};
}

/* Whether the word is a row written as a string, or a puzzle that was cut too short for words.c to
 * know it. `before` is the character in front of it. */
static bool is_row_string(const ProgramText *program, Span word, char before) {
    int length = span_length(word) - span_count(word, " |");
    if (length < SIDE - 2 || length >= SHORTEST_WORD || span_count(word, CELLS) < length - 1) {
        return false;
    }
    bool opens_list = program->opener != 0 && program->list.count == 0;
    bool is_stub = is_one_of(before, QUOTES) && span_has(word, FILLED) &&
                   (program->after_grid_key || span_contains(word, ".."));
    bool is_whole = length == SIDE || (length == BAND * SIDE && is_one_of(before, QUOTES));
    return program->in_row_strings || is_stub || (is_whole && (opens_list || before == '>'));
}

static bool take_row_string(ProgramLine *scan, Span word, char before) {
    ProgramText *program = scan->program;
    word = with_other_thirds(word);
    bool goes_on = program->in_row_strings;
    program->in_row_strings = is_row_string(program, word, before);
    if (!program->in_row_strings) {
        return false;
    }
    Row row = {0};
    for (Span rest = word, part; span_next_token(&rest, " |", &part);) {
        row_add_characters(&row, part);
    }
    row.flows = row.count == BAND * SIDE;
    /* As in "seed(123456789)" and "[100 200 300]". */
    row.may_be_number = !goes_on && !is_one_of(before, QUOTES) && span_is_all(word, DIGITS " ") &&
                        *word.start != '0' && (program->opener == '(' || span_has(word, " "));
    program->opener = 0;
    scan->at = word.end > scan->at ? word.end : scan->at;
    context_add_row(scan->context, &row);
    return true;
}

/* Haskell's "Just 5" or "j 5" and Rust's "Some(5)" are 5. MATLAB's dots continue a line. */
static bool take_wrapper(ProgramLine *scan, Span word) {
    if (!span_is_word(word, "just j some ...")) {
        return false;
    }
    if (word.end[0] == '(' && is_digit(word.end[1]) && word.end[2] == ')') {
        add_to_list(scan, (Span){word.end + 1, word.end + 2});
        scan->at = word.end + strlen("(5)");
    }
    return true;
}

static bool take_grid_word(ProgramLine *scan, Span word) {
    Record record;
    if (!word_read(&word, scan->line->trimmed, &record)) {
        return false;
    }
    scan->at = word.end > scan->at ? word.end : scan->at;
    scan->program->opener = 0;
    if (scan->line->words.puzzles == 0 || !word_is_full(word, &record)) {
        context_add_record(scan->context, record);
    } else {
        scan->context->role = GRID_PUZZLE; /* it was the solution of the puzzle on this line */
    }
    return true;
}

static void take_word(ProgramLine *scan, Span word, char before) {
    ProgramText *program = scan->program;
    if (program->call.parentheses > 0 && span_is_word(word, "true t")) {
        program->call.by_row = true;
    }
    if (take_grid_word(scan, word) || take_row_string(scan, word, before)) {
        return;
    }
    bool is_r_integer = span_length(word) == 2 && is_digit(*word.start) && word.start[1] == 'L';
    Span value = {word.start, word.end - is_r_integer};
    if (program->opener != 0 && (take_wrapper(scan, word) || add_to_list(scan, value))) {
        return;
    }
    if (program->list.count < SHORTEST_ROW) {
        program->list.count = 0; /* so few were no row */
    }
    program_close_list(scan->context, program);
    take_other_word(scan, word);
}

/* Signs. */

static void take_opener(ProgramLine *scan, char opener) {
    scan->context->open_brackets += opener != '(';
    scan->program->call.parentheses += opener == '(' && scan->program->call.parentheses > 0;
    open_list(scan, opener);
}

static void take_closer(ProgramLine *scan, char closer) {
    Context *context = scan->context;
    ProgramText *program = scan->program;
    program->in_row_strings = false;
    context->open_brackets -= closer != ')' && context->open_brackets > 0;
    if (program->opener == 0) {
        if (closer == '}') {
            context->title[0] = '\0'; /* its object ends */
        }
        boards_add_gap(&context->boards);
    } else if (program->list.count == 2) {
        take_digit_of_place(scan);
    }
    context->hold = program->call.parentheses > 0 ? HOLD_BOARD : context->hold;
    program_close_list(context, program);
    context->order = program->next_key_order = program->list_order = BY_ROWS;
    set_in_matrix(scan, false);
    if (closer == ')' && program->call.parentheses > 0 && --program->call.parentheses == 0) {
        end_matrix_call(scan);
    }
}

/* Skips a comment, but not the slashes of a link, Lisp's "#2A(" or a sheet's "#N/A". */
static bool skip_comment(ProgramLine *scan, const char *at, char before) {
    const char *end = scan->line->trimmed.end;
    if (!is_one_of(before, SPACES ",;")) {
        return false;
    }
    if (text_starts_with(at, "/*")) {
        const char *close = strstr(at + 2, "*/");
        scan->at = close != NULL ? close + 2 : end;
        return true;
    }
    bool is_comment =
        (is_one_of(*at, "#%") && !is_one_of(at[1], "2(")) || text_starts_with(at, "//");
    if (!is_comment || scan->line->words.grids > 0 || scan->line->has_keys) {
        return false;
    }
    scan->at = end;
    return true;
}

/* The length of "" or " ", which are empty cells in a list; else 0. */
static int empty_string_length(const char *at) {
    int length = at[1] == ' ' ? 3 : 2;
    return is_one_of(*at, QUOTES) && at[length - 1] == *at ? length : 0;
}

static void take_next(ProgramLine *scan) {
    ProgramText *program = scan->program;
    const char *at = scan->at++;
    char before = (char)(at > scan->line->shape.start ? at[-1] : ' ');
    bool is_sad_face = *at == '(' && is_one_of(before, ":-"); /* ":(" in a forum's post */
    Span word = word_at(at);
    if (!span_is_empty(word)) {
        bool is_quoted = is_one_of(before, QUOTES) && before == *word.end;
        scan->at = word.end + is_quoted;
        take_word(scan, word, before);
    } else if (is_one_of(*at, QUOTES) && at[1] == *at && at[2] == *at) {
        scan->at = at + strlen("'''"); /* around Python's long strings */
    } else if (program->opener != 0 && empty_string_length(at) > 0) {
        scan->at = at + empty_string_length(at);
        add_to_list(scan, (Span){at, at});
    } else if (skip_comment(scan, at, before)) {
        return;
    } else if (is_one_of(*at, OPENERS) && !is_sad_face) {
        take_opener(scan, *at);
    } else if (is_one_of(*at, CLOSERS)) {
        take_closer(scan, *at);
    } else if (*at == ';' && program->opener != 0 && ++program->semicolons < program->list.count) {
        set_in_matrix(scan, true); /* a semicolon ends a row in MATLAB, but a cell in OCaml */
        open_list(scan, program->opener);
    }
}

bool read_program(Context *context, Line *line, void *state) {
    ProgramText *program = state;
    ProgramLine scan = {context, line, program, line->trimmed.start, context->boards.added};
    while (scan.at < line->trimmed.end && context->open_brackets <= READER_MAX_NESTING) {
        if (*scan.at == ',' || *scan.at == ' ') { /* most of a list, and they mean nothing */
            scan.at++;
        } else {
            take_next(&scan);
        }
    }
    context->in_list = program->opener != 0;
    context->list_cells = program->list.count - row_count_kind(&program->list, CELL_BAD);
    if (context->in_list && program->call.first_line_cells == 0) {
        program->call.first_line_cells = context->list_cells;
    }
    return context->boards.added > scan.added_before ||
           (context->in_list && program->list.count > 0);
}
