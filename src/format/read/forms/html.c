/* Reads a board from an HTML table. Web pages are seldom well-formed XML, so this follows the tags
 * of rows and cells and passes over all others. A cell's digit is its text, or the value of its
 * <input>.
 *
 * A table of three by three cells may be two things. Nine such tables are the boxes of a board. But
 * inside a cell of a board, one is that cell's notes. */
#include "forms.h"

enum { DEEPEST_TABLE = 4, FEWEST_ROW_CELLS = SIDE - 2 };

typedef struct {
    Row row;
    bool in_cell;
    char text[3];     /* the start of the cell's text */
    Cell inner;       /* what a table inside the cell has held; CELL_UNUSED if there was none */
    Cell small[SIDE]; /* its cells, while it may be a table of one cell or three by three */
    int small_count;  /* more than nine once it can be neither */
    bool holds_boxes;
    int rows, cells, digits; /* so far */
    bool has_words;
} HtmlTable;

typedef struct {
    HtmlTable tables[DEEPEST_TABLE]; /* the open ones, or the innermost of them */
    int depth;
    bool in_tag;
    Cell boxes[CELL_COUNT];
    int box_count;
    long first_box_line;
} HtmlPage;

FORM_STATE(HtmlPage);

static HtmlTable *innermost(HtmlPage *page) {
    return &page->tables[page->depth > 0 ? page->depth - 1 : 0];
}

static void end_cell(HtmlTable *table, long line) {
    if (!table->in_cell) {
        return;
    }
    Span text = span_of(table->text);
    Cell cell = span_length(text) > 1 ? (Cell){.kind = CELL_BAD} : cell_parse(text);
    table->row.line = table->row.count == 0 ? line : table->row.line;
    row_add(&table->row, cell.kind == CELL_UNUSED ? table->inner : cell, text);
    table->in_cell = false;
}

static void hand_on_boxes(Context *context, HtmlPage *page) {
    Row cells = {.line = page->first_box_line, .order = BY_BOXES};
    for (int i = 0; i < page->box_count * SIDE; i++) {
        row_add(&cells, page->boxes[i], span_of("...")); /* the text of a bad cell was not kept */
    }
    if (page->box_count == SIDE) {
        context_add_row(context, &cells);
    } else if (page->box_count > BAND && row_count_kind(&cells, CELL_GIVEN) > 0) {
        context_add_record(
            context, refusal(cells.line, _("%d boxes, but a board has nine"), page->box_count));
    }
    page->box_count = 0;
}

/* Adds the finished row to the table's counts, by which end_table tells what the table was. */
static void count_row(HtmlTable *table, const Row *row) {
    table->rows += row->count > 0;
    table->cells += row->count;
    table->digits += row_count_kind(row, CELL_GIVEN);
    table->has_words |= row_count_kind(row, CELL_BAD) > 0;
    bool may_be_small = row->count == BAND || (row->count == 1 && table->small_count == 0);
    if (may_be_small && table->small_count + row->count <= SIDE) {
        memcpy(&table->small[table->small_count], row->cells, (size_t)row->count * sizeof(Cell));
        table->small_count += row->count;
    } else if (row->count > 0) {
        table->small_count = SIDE + 1;
    }
}

static void end_row(Context *context, HtmlPage *page) {
    HtmlTable *table = innermost(page);
    Row *row = &table->row;
    end_cell(table, context->line);
    if (row->count >= FEWEST_ROW_CELLS && row_count_kind(row, CELL_BAD) <= 2) {
        row->bars = row->count + 1;
        row->may_be_heading = row_counts_up(row);
        context_add_row(context, row);
        page->box_count = 0; /* any small tables in the row were notes */
    } else if (page->box_count == SIDE) {
        hand_on_boxes(context, page);
    }
    count_row(table, row);
    *row = (Row){0};
}

static Cell notes_in(const Cell small[SIDE]) {
    Cell cell = {.kind = CELL_BLANK};
    for (int i = 0; i < SIDE; i++) {
        cell.notes |= digit_bit(small[i].digit);
    }
    return cell;
}

static bool is_box(const HtmlTable *table) {
    int bad = 0;
    for (int i = 0; table->small_count == SIDE && i < SIDE; i++) {
        bad += table->small[i].kind == CELL_BAD;
    }
    return table->small_count == SIDE && bad <= 1 && !table->holds_boxes;
}

static bool is_smaller_board(const HtmlTable *table) {
    return (table->rows == 4 || table->rows == 6) && table->cells == table->rows * table->rows &&
           table->digits > 0 && !table->has_words;
}

static void end_table(Context *context, HtmlPage *page) {
    end_row(context, page);
    HtmlTable closed = *innermost(page);
    *innermost(page) = (HtmlTable){0};
    page->depth -= page->depth > 0;
    HtmlTable *outer = innermost(page);
    if (closed.small_count == 1) {
        outer->inner = closed.small[0];
    } else if (is_box(&closed)) {
        outer->inner = notes_in(closed.small);
        outer->holds_boxes = page->depth > 0;
        page->first_box_line = page->box_count == 0 ? context->line : page->first_box_line;
        if (page->box_count < SIDE) {
            memcpy(&page->boxes[SIDE * page->box_count++], closed.small, sizeof closed.small);
        }
    }
    if (page->depth == 0 && (closed.holds_boxes || page->box_count == SIDE)) {
        hand_on_boxes(context, page);
    }
    if (is_smaller_board(&closed)) {
        context_add_record(context, refusal_of_size(0, closed.cells));
    } else if (closed.small_count > SIDE && page->depth > 0 && context->boards.count < SIDE) {
        boards_add_gap(&context->boards); /* it may have been one band */
    } else if (closed.small_count > SIDE) {
        boards_close(&context->boards);
    }
}

static void start_table(Context *context, HtmlPage *page) {
    if (page->depth == 0) {
        end_row(context, page); /* of rows that came without a table */
        boards_close(&context->boards);
    }
    if (page->depth == DEEPEST_TABLE) { /* the outermost only lays out the page */
        memmove(page->tables, page->tables + 1, sizeof page->tables - sizeof page->tables[0]);
        page->depth--;
    }
    page->tables[page->depth++] = (HtmlTable){0};
}

static void take_tag(Context *context, HtmlPage *page, Span name) {
    if (span_is_word(name, "table")) {
        start_table(context, page);
        context->in_html_table = true;
    } else if (span_is_word(name, "/table")) {
        end_table(context, page);
        context->in_html_table = page->depth > 0;
    } else if (span_is_word(name, "tr /tr")) {
        end_row(context, page);
        context->in_html_table = true;
    } else if (span_is_word(name, "td th /td /th")) {
        HtmlTable *table = innermost(page);
        end_cell(table, context->line);
        table->in_cell = *name.start != '/';
        table->text[0] = '\0';
        table->inner = (Cell){0};
    }
}

static void add_text(HtmlTable *table, char character) {
    size_t length = strlen(table->text);
    if (length + 1 < sizeof table->text) {
        table->text[length] = character;
        table->text[length + 1] = '\0';
    }
}

static void take_value_attribute(HtmlTable *table, const char *at) {
    if (strncasecmp(at, "value=", strlen("value=")) != 0 || table->text[0] != '\0') {
        return;
    }
    at += strlen("value=");
    for (at += is_one_of(*at, QUOTES); is_digit(*at); at++) {
        add_text(table, *at);
    }
}

bool read_html_table(Context *context, Line *line, void *state) {
    HtmlPage *page = state;
    Span text = line->trimmed;
    if (!context->in_html_table &&
        (strchr(text.start, '<') == NULL ||
         (!strcasestr(text.start, "<table") && !strcasestr(text.start, "<tr")))) {
        return false;
    }
    long added = context->boards.added;
    bool has_only_cells = true;
    for (const char *at = text.start; at < text.end; at++) {
        HtmlTable *table = innermost(page);
        if (*at == '<' && !is_one_of(at[1], SPACES DIGITS "=-")) {
            take_tag(context, page, span_up_to((Span){at + 1, text.end}, SPACES "<>"));
            page->in_tag = true;
        } else if (page->in_tag) {
            take_value_attribute(table, at);
            page->in_tag = *at != '>';
        } else if (!is_space(*at)) {
            has_only_cells &= table->in_cell && table->text[0] == '\0';
            add_text(table, *at);
        }
    }
    /* A table may only lay out a page, with a board in other forms inside. */
    return (has_only_cells || context->boards.added > added) && line->words.grids == 0;
}
