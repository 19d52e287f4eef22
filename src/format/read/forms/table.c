/* Reads a table with a puzzle in each row. The names in its header tell the column of puzzles from
 * the others. */
#include "format/read/declarations.h"
#include "forms.h"

enum { MOST_COLUMNS = 64, NO_COLUMN = -1 };

typedef struct {
    char delimiter; /* 0 until a header is seen */
    int columns, puzzle_column, title_column;
    bool has_solutions;
    FieldKind kinds[MOST_COLUMNS];
    bool may_declare_order[MOST_COLUMNS];
    Name names[MOST_COLUMNS]; /* their starts, for a refusal */
} TableHeader;

FORM_STATE(TableHeader);

static int find_column(const Span *fields, int count, const char *names) {
    for (int i = 0; i < count; i++) {
        if (span_is_word(span_trim(fields[i], SPACES QUOTES), names)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static int find_best_column(const Span *fields, int count, const char *best, const char *other) {
    int column = find_column(fields, count, best);
    return column != NO_COLUMN ? column : find_column(fields, count, other);
}

/* A header of triples, such as "value,row,col". */
static void read_axes(Context *context, Span line) {
    Span names[4];
    int count = 0;
    while (count < COUNT_OF(names) && span_next_token(&line, SEPARATORS "()", &names[count])) {
        count++;
    }
    int row = count == 3 ? find_column(names, count, ROW_WORDS) : NO_COLUMN;
    int column = row != NO_COLUMN ? find_column(names, count, COLUMN_WORDS) : NO_COLUMN;
    if (column != NO_COLUMN) {
        context->axes =
            (TripleAxes){.declared = true, .row = (uint8_t)row, .column = (uint8_t)column};
    }
}

static bool read_header(TableHeader *header, Span line, char delimiter) {
    Span fields[MOST_COLUMNS];
    int count = span_split(line, delimiter, fields, MOST_COLUMNS);
    int named = 0;
    for (int i = 0; count <= MOST_COLUMNS && i < count; i++) {
        if (span_count(fields[i], OPENERS) != span_count(fields[i], CLOSERS)) {
            return false; /* they are the arguments of a call */
        }
        named += span_has_letter(fields[i]);
    }
    int puzzle = named > 1 ? find_best_column(fields, count, PUZZLE_WORDS, BOARD_WORDS) : NO_COLUMN;
    if (puzzle == NO_COLUMN) {
        return false;
    }
    *header = (TableHeader){
        .delimiter = delimiter,
        .columns = count,
        .puzzle_column = puzzle,
        .title_column = find_best_column(fields, count, TITLE_WORDS, "id"),
        .has_solutions = find_column(fields, count, SOLUTION_WORDS) != NO_COLUMN,
    };
    for (int i = 0; i < count; i++) {
        Span name = span_trim(fields[i], SPACES QUOTES);
        header->kinds[i] = field_kind(name);
        header->may_declare_order[i] = key_may_declare_order(name);
        span_copy(header->names[i].text, sizeof header->names[i].text, name);
    }
    return true;
}

/* Within quotes, CSV writes a quote twice. */
static void read_title(Line *line, Span field, char title[TITLE_SIZE]) {
    field = span_trim(field, SPACES "`");
    bool quoted = span_length(field) >= 2 && *field.start == '"' && field.end[-1] == '"';
    title[0] = '\0';
    line_append_title(line, (Span){field.start + quoted, field.end - quoted}, title);
    for (char *at = title; quoted && (at = strstr(at, "\"\"")) != NULL; at++) {
        memmove(at, at + 1, strlen(at));
    }
}

static Span variant_in_field(FieldKind kind, Span name, Span field) {
    if (kind == FIELD_TYPE) {
        return variant_in_type(field);
    }
    bool sets_rule = (kind == FIELD_RULE && !value_sets_nothing(field)) ||
                     (kind == FIELD_REGIONS && regions_of_text(field) == OTHER_REGIONS);
    return sets_rule ? name : (Span){0};
}

/* Replaces the record if a field of its row declares a variant or an order. */
static void refuse_if_declared(const TableHeader *header, const Span *fields, int count,
                               Record *record) {
    for (int i = 0; i < count; i++) {
        Span name = span_of(header->names[i].text);
        Span value = span_trim(fields[i], SPACES QUOTES);
        Span variant = variant_in_field(header->kinds[i], name, fields[i]);
        if (!span_is_empty(variant)) {
            *record = refusal_of_variant(0, variant);
            return;
        }
        if (header->may_declare_order[i] && order_declared(name, value) != BY_ROWS) {
            *record = refusal_of_order(0, name, value);
        }
    }
}

static bool read_puzzle_field(Span field, Record *record) {
    Span word = word_at(field.start);
    if (word_read(&word, field, record) && word.end == field.end) {
        return true;
    }
    Row row;
    if (row_parse(field, false, &row) == LINE_OF_CELLS && row.count >= NEARLY_A_PUZZLE) {
        *record = row_to_record(&row);
        return true;
    }
    return false;
}

/* Whether a line that has no puzzle in the puzzles' column is one of the table's rows all the same.
 * If not, it is a footer or a board, or the header was none. */
static bool is_damaged_row(const TableHeader *header, const Line *line, Span first, Span puzzle,
                           int count) {
    Row row;
    if (line->words.puzzles > 0 ||
        (line->words.grids == 0 && row_parse(line->whole, false, &row) == LINE_OF_CELLS &&
         row.count >= SIDE)) {
        return false;
    }
    bool is_numbered = !span_is_empty(first) && span_is_all(first, DIGITS);
    if (count < header->columns) {
        return (is_numbered || span_length(puzzle) > 4) && span_is_all(puzzle, CELLS);
    }
    return is_numbered || line->words.grids > 0 || span_has(puzzle, DIGITS);
}

/* Whether a row is a field short, and its only grid is a solution. */
static bool lacks_only_its_puzzle(const TableHeader *header, const Line *line, int count) {
    return header->has_solutions && count < header->columns && line->words.grids == 1 &&
           line->words.puzzles == 0 && (count > 1 || !span_has_letter(line->whole));
}

static Record refusal_of_field(Span puzzle, int column) {
    if (span_count(puzzle, "eE") == 1 && span_count(puzzle, "+") == 1) { /* "5.3007E+80" */
        return refusal(0, _("a spreadsheet has rounded this puzzle to the number %.*s"),
                       span_length(puzzle), puzzle.start);
    }
    return refusal(0, _("column %d should hold a puzzle of 81 cells"), column + 1);
}

static bool read_table_row(Context *context, Line *line, const TableHeader *header) {
    Span fields[MOST_COLUMNS];
    int column = header->puzzle_column;
    int count = span_split(line->whole, header->delimiter, fields, MOST_COLUMNS);
    if (context->role == GRID_PUZZLE && lacks_only_its_puzzle(header, line, count)) {
        context_add_record(context, refusal(0, LONE_SOLUTION));
        return true;
    }
    if (count < 2 || count <= column || count > header->columns) {
        return false;
    }
    Span puzzle = span_trim(fields[column], SPACES QUOTES "=");
    Record record;
    if (puzzle.start == line->words.word.start && puzzle.end == line->words.word.end &&
        line->words.record.kind == RECORD_PUZZLE && span_length(puzzle) <= CELL_COUNT) {
        record = line->words.record; /* the usual case, which line_prepare has read already */
    } else if (read_puzzle_field(puzzle, &record)) {
        record.line = 0;
    } else if (is_damaged_row(header, line, span_trim(fields[0], SPACES QUOTES), puzzle, count)) {
        record = refusal_of_field(puzzle, column);
    } else {
        return false;
    }
    refuse_if_declared(header, fields, count, &record);
    if (record.kind == RECORD_PUZZLE && header->title_column != NO_COLUMN &&
        header->title_column < count) {
        read_title(line, fields[header->title_column], record.text);
    }
    record.mentions_variant =
        record.kind == RECORD_PUZZLE && !span_is_empty(variant_in_prose(span_of(line->text)));
    context_add_record(context, record);
    return true;
}

bool read_table_of_puzzles(Context *context, Line *line, void *state) {
    TableHeader *header = state;
    if (context->in_document || context->in_html_table) {
        return false;
    }
    bool is_comment = line_is_comment(line);
    if (header->delimiter != 0 && !is_comment && read_table_row(context, line, header)) {
        return true;
    }
    if (line->words.grids > 0 || !span_has_letter(line->trimmed)) {
        return false;
    }
    Span text = is_comment ? span_trim(line->trimmed, SPACES "#") : line->whole;
    read_axes(context, text);
    for (const char *delimiter = ",;\t|"; !line->has_keys && *delimiter != '\0'; delimiter++) {
        if (read_header(header, text, *delimiter)) {
            boards_close(&context->boards);
            return true;
        }
    }
    return false;
}
