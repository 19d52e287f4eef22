/* The forms of lines that hold cells, but no word that is a whole puzzle: one row, many numbers, a
 * whole board without its line breaks, and assignments to cells. */
#include "forms.h"

/* One row. */

/* Brackets belong to a list, unless they only decorate the cells of a row. */
static bool is_rather_a_list(Span text, const Row *row) {
    return span_has(text, OPENERS) && (row->count < SIDE || row->fault[0] != '\0' ||
                                       span_has(text, ",") || is_one_of(*text.start, "[{"));
}

/* Whether the line is the divider under an empty header of a Markdown table. That header is left
 * out, unless the puzzle needs it as an empty row. */
static bool is_under_empty_header(Boards *boards, Span text) {
    const Row *above = boards_last_row(boards);
    return above != NULL && above->may_be_divider && above->blank == ' ' &&
           above->bars >= SIDE - 1 && (boards->count == 1 || above->gap > 0) &&
           span_count(text, "-") >= SIDE && span_is_all(text, "|-: ");
}

static bool may_be_empty_puzzle(Span text) {
    return span_length(text) == CELL_COUNT && is_one_of(*text.start, BLANKS) &&
           memcmp(text.start, text.start + 1, CELL_COUNT - 1) == 0;
}

bool read_row(Context *context, Line *line, void *state) {
    (void)state;
    Boards *boards = &context->boards;
    Row *above = boards_last_row(boards);
    Span text = line->trimmed;
    if (context->in_list && span_has(text, "," OPENERS CLOSERS)) {
        return false;
    }
    bool spaces_are_cells =
        above != NULL && above->spaces_are_cells && above->bars == 0 && boards->gap == 0;
    Row row;
    LineKind kind = row_parse(line->whole, spaces_are_cells, &row);
    if (kind == LINE_OF_CELLS && is_rather_a_list(text, &row)) {
        return false;
    }
    /* Between brackets, a short line is more likely the start of a list that runs on. */
    if (kind == LINE_OF_CELLS && context->in_list &&
        (row.count < SIDE - 1 || row.count > SIDE + 2)) {
        return false;
    }
    if (above != NULL && is_under_empty_header(boards, text)) {
        above->may_be_number = true;
        kind = LINE_OF_DIVIDER;
    }
    if (kind == LINE_OF_CELLS) {
        context_add_row(context, &row);
    } else if (kind == LINE_OF_DIVIDER && above == NULL && may_be_empty_puzzle(text)) {
        context_warn(context, _("taken as a rule; write an empty puzzle with dots or zeros"));
    } else if (kind == LINE_OF_DIVIDER) {
        boards_add_gap(boards);
    }
    return kind != LINE_OF_TEXT;
}

/* Many numbers. */

/* Whether the line holds two or more boards as single digits. One other token is allowed, such as a
 * count. */
static bool has_boards_of_digits(Span text) {
    enum { FEWEST_DIGITS = 2 * CELL_COUNT };
    if (span_length(text) < FEWEST_DIGITS) {
        return false;
    }
    int digits = 0;
    int others = 0;
    for (Span token; others <= 1 && span_next_token(&text, SPACES ",", &token);) {
        bool is_one_digit = span_length(token) == 1 && is_digit(*token.start);
        digits += is_one_digit;
        others += !is_one_digit;
    }
    return digits >= FEWEST_DIGITS && others <= 1;
}

/* The same for triples such as "119 132 147". Nine numbers that ascend are a row of notes
 * instead. */
static bool has_packed_triples(Span text) {
    enum { FEWEST_TRIPLES = 4 };
    int triples = 0;
    int others = 0;
    int notes = 0;
    for (Span token; others <= 1 && span_next_token(&text, SPACES ",", &token);) {
        bool has_three = span_length(token) == 3;
        bool is_triple = has_three && span_is_all(token, DIGITS) && token.end[-1] != '0';
        triples += is_triple;
        others += !is_triple;
        notes += has_three && cell_parse(token).kind == CELL_NOTES;
    }
    bool is_row_of_notes = triples + others == SIDE && notes >= SIDE - 2;
    return triples >= FEWEST_TRIPLES && others <= 1 && !is_row_of_notes;
}

/* Each number becomes a row, as if it stood on a line of its own. */
bool read_many_numbers(Context *context, Line *line, void *state) {
    (void)state;
    if (!has_packed_triples(line->trimmed) && !has_boards_of_digits(line->trimmed)) {
        return false;
    }
    int count = 0;
    for (Span rest = line->trimmed, token; span_next_token(&rest, SPACES ",", &token); count++) {
        Row row = {.may_be_number = true};
        row_add_characters(&row, token);
        row.flows = row.count == 1 || row.count == 3;
        context_add_row(context, &row);
    }
    if (count >= FEWEST_GIVENS) {
        boards_close(&context->boards); /* the line was a whole puzzle */
    }
    return true;
}

/* A board without its line breaks. */

/* The end of the divider that starts here, such as "+-----+" or ".---.---."; else `at`. If its
 * corners are dots, the dots at its ends are no cells. */
static const char *divider_end(const char *at) {
    enum { SHORTEST_DIVIDER = 5 };
    if (!is_one_of(*at, ".-=+*':|")) {
        return at;
    }
    const char *start = at + (*at == '.');

    const char *end = skip_all(start, "-=+*':|");
    bool has_dots = false;
    while (end > start && end[0] == '.' && end[1] == '-') {
        end = skip_all(end + 1, "-=+*':|");
        has_dots = true;
    }
    bool is_divider = span_count((Span){start, end}, "-=") >= SHORTEST_DIVIDER;
    return is_divider && (has_dots || start == at) ? end + (has_dots && *end == '.') : at;
}

typedef struct {
    Row tokens;     /* with a cell for each token, as in a grid of notes */
    Row characters; /* with a cell for each character, as where rows have run together */
    int dividers, bars;
} UnbrokenBoard;

#define BARS "|!"

/* A token ends at a space, a quote, a bar or a divider. */
static const char *token_end(const char *start) {
    const char *end = start + 1;
    while (*end != '\0' && !is_one_of(*end, SPACES QUOTES BARS) && divider_end(end) == end) {
        end++;
    }
    return end;
}

/* Reads on until a word that is no cell, or the divider under a whole board. Returns where it
 * stopped. */
static const char *read_run_of_cells(const char *at, UnbrokenBoard *board) {
    *board = (UnbrokenBoard){0};
    while (*at != '\0') {
        const char *past_divider = divider_end(at);
        if (past_divider > at || is_one_of(*at, SPACES QUOTES BARS)) {
            bool is_divider = past_divider > at;
            board->dividers += is_divider;
            board->bars += is_one_of(*at, BARS);
            at = is_divider ? past_divider : at + 1;
            if (is_divider && board->dividers > BAND &&
                (board->tokens.count == CELL_COUNT || board->characters.count == CELL_COUNT)) {
                break;
            }
            continue;
        }
        Span token = {at, token_end(at)};
        Cell cell = cell_parse(token);
        at = token.end;
        if (cell.kind == CELL_BAD && !span_is_all(token, CELLS)) {
            break;
        }
        bool is_number_before_board = board->bars + board->dividers == 0 &&
                                      span_length(token) > BAND && cell.kind == CELL_BAD;
        if (!is_number_before_board) {
            row_add(&board->tokens, cell, token);
            row_add_characters(&board->characters, token);
        }
    }
    return at;
}

bool read_unbroken_board(Context *context, Line *line, void *state) {
    enum { FEWEST_BARS = 2 * SIDE - 2 };
    (void)state;
    if (span_length(line->trimmed) < CELL_COUNT || span_length(line->trimmed) > LONGEST_ROW ||
        span_count(line->trimmed, BARS) < FEWEST_BARS) {
        return false;
    }
    bool found = false;
    for (const char *at = line->trimmed.start; *at != '\0';) {
        UnbrokenBoard board;
        at = read_run_of_cells(at, &board);
        Row *cells = board.characters.count == CELL_COUNT ? &board.characters : &board.tokens;
        bool is_whole = cells->count == CELL_COUNT;
        bool is_damaged = board.dividers >= 2 && board.characters.count >= NEARLY_A_PUZZLE &&
                          (board.characters.blank != 0 || row_count_kind(cells, CELL_NOTES) > 0);
        if (board.bars >= FEWEST_BARS && (is_whole || is_damaged)) {
            bool has_notes = row_count_kind(&board.tokens, CELL_NOTES) > SIDE;
            Record record = row_to_record(is_whole || has_notes ? cells : &board.characters);
            boards_close(&context->boards);
            context->hold = record.kind == RECORD_PUZZLE && has_notes ? HOLD_BOARD : HOLD_NOT;
            context_add_record(context, record);
            found = true;
        }
    }
    return found;
}

/* Assignments. Each becomes a triple. */

/* Reads "= 7", ": '7'", ":= 7" or "<- 7", and returns its end; NULL if something else is there.
 * Without `needs_sign`, a comma or a space will do before the digit. */
static const char *read_assigned_cell(const char *at, bool needs_sign, Cell *cell) {
    at = skip_all(at, SPACES QUOTES "]");
    if (text_starts_with(at, ":=") || text_starts_with(at, "<-") || text_starts_with(at, "=>")) {
        at += 2;
    } else if (is_one_of(*at, ":=") || (!needs_sign && is_one_of(*at, ",;"))) {
        at++;
    } else if (needs_sign) {
        return NULL;
    }
    at = skip_all(at, SPACES QUOTES);
    Span value = word_at(at);
    *cell = cell_parse_item(value);
    bool is_meant =
        cell->kind != CELL_BAD ||
        (span_length(value) == 2 && span_number(value) >= 0); /* "12" is a typing mistake */
    return is_meant && !span_is_empty(value) ? value.end : NULL;
}

static void add_assignment(Context *context, CellPlace place, Cell value, bool from_zero) {
    Row triple = row_of_triple(place, value);
    triple.axes.from_zero = from_zero;
    triple.is_assignment = true;
    context_add_row(context, &triple);
}

/* Reads "[4]" or "(4)", and returns its end; NULL if something else is there, or if `at` is
 * NULL. */
static const char *read_index(const char *at, uint8_t *index) {
    if (at == NULL || !is_one_of(*at, "[(")) {
        return NULL;
    }
    at = skip_all(at + 1, SPACES);
    *index = (uint8_t)(*at - '0');
    const char *closer = is_digit(*at) ? skip_all(at + 1, SPACES) : "";
    return is_one_of(*closer, "])") ? closer + 1 : NULL;
}

/* "g[0][4] = 7", "g(0)(4).value = 7" or "g['A5'] = 7", anywhere before a comment. */
static bool read_array_assignments(Context *context, const char *at) {
    bool found = false;
    for (; (at = strpbrk(at, "[(/#%")) != NULL && !starts_comment(at); at++) {
        CellPlace place = {0};
        const char *end = read_index(read_index(at, &place.row), &place.column);
        bool has_indices = end != NULL;
        if (has_indices && end[0] == '.' && is_letter(end[1])) {
            end = word_at(end).end;
        } else if (*at == '[' && is_one_of(at[1], QUOTES)) {
            Span name = word_at(at + 2);
            bool is_key = *name.end == at[1] && name.end[1] == ']' && place_named(name, &place);
            end = is_key ? name.end : NULL;
        }
        Cell value;
        if (end != NULL && read_assigned_cell(end, true, &value) != NULL) {
            add_assignment(context, place, value, has_indices);
            found = true;
        }
    }
    return found;
}

/* Reads "A5 = 7" and the like, and returns its end, or NULL. A name such as "0,7" needs quotes, or
 * it could not be told from cells. */
static const char *read_named_cell(const char *at, CellPlace *place, Cell *value) {
    bool is_quoted = is_one_of(*at, QUOTES);
    at += is_quoted;
    Span name = is_quoted ? (Span){at, at + strcspn(at, QUOTES)} : word_at(at);
    bool is_name = (is_quoted || is_letter(*at)) && place_named(name, place);
    return is_name ? read_assigned_cell(name.end, !is_letter(*at), value) : NULL;
}

/* "'A5': '7'," or "r1c5=7", with nothing else up to the end or a closing brace. Returns whether
 * the text is such a list, and hands it on unless `context` is NULL. */
static bool read_named_cells(Context *context, const char *at) {
    int count = 0;
    for (; *(at = skip_all(at, SPACES ",;")) != '\0' && *at != '}'; count++) {
        CellPlace place;
        Cell value;
        at = read_named_cell(at, &place, &value);
        if (at == NULL) {
            return false;
        }
        at += is_one_of(*at, QUOTES);
        if (context != NULL) {
            add_assignment(context, place, value, false);
        }
    }
    if (context != NULL && *at == '}') {
        boards_close(&context->boards);
    }
    return count > 0;
}

bool read_assignments(Context *context, Line *line, void *state) {
    bool *has_read_names = state;
    const char *text = line->trimmed.start;
    if (!is_letter(*text) && strpbrk(text, ":=<") == NULL) {
        return false;
    }
    if (read_array_assignments(context, text)) {
        return true;
    }
    const char *brace = strchr(text, '{');
    const char *list = brace != NULL ? brace + 1 : text;
    /* After a board, a bare "r1c5=7" is a step of its solution. */
    bool is_first = context->records.count + context->boards.count == 0;
    bool is_data = brace != NULL || context->open_brackets > 0 || is_one_of(*text, QUOTES);
    if (!(is_first || is_data || *has_read_names) || !read_named_cells(NULL, list)) {
        return false;
    }
    *has_read_names = true;
    return read_named_cells(context, list);
}
