/* Reads a line that holds cells and little else. Most such lines are one row of a board.
 *
 * row_parse, at the end of this file, first cuts off what stands beside the row, such as a label or
 * a comment. Then it tries the ways of writing cells in ROW_FORMS. Last it notes what else the line
 * may be, such as a date or a heading; boards/ decides that from the rows around it. */
#include "declarations.h"
#include "line.h"

/* Labels. */

enum { LONGEST_LABEL_NUMBER = 3 }; /* in digits */

bool is_row_label(Span span) {
    span = span_trim(span, SPACES QUOTES);
    Span name = span_trim(span, SPACES DIGITS ".):");
    int digits = span_count(span, DIGITS);
    if (span_is_empty(name)) { /* a number and one sign */
        bool is_packed_cells = digits > 1 && span.end[-1] == '.' && *span.start != '1';
        return digits >= 1 && digits <= 2 && span_length(span) == digits + 1 &&
               !is_digit(span.end[-1]) && !is_packed_cells;
    }
    if (name.start != span.start) {
        return false;
    }
    if (span_is_word(name, "row r")) {
        return digits <= LONGEST_LABEL_NUMBER;
    }
    return span_length(name) == 1 && span_has_letter(name) && digits <= 1;
}

/* The number in "12", "12." or "12)"; else -1. */
static int line_number_in(Span token) {
    token.end -= !span_is_empty(token) && is_one_of(token.end[-1], ".)");
    return span_number(token);
}

/* For the first of `count` fields. A bare number past 9 is a label too, if a whole row follows. */
static bool is_leading_label(Span first, int count) {
    return is_row_label(first) || (count > SIDE && line_number_in(first) > SIDE);
}

int label_number(Span label) {
    label = span_trim(label, SPACES QUOTES);
    const char *number = span_find(label, DIGITS);
    if (number < label.end) {
        const char *end = number;
        while (end < label.end && is_digit(*end)) {
            end++;
        }
        return 1 + span_number((Span){number, end});
    }

    enum { LETTER_BITS = 31 }; /* which make both 'A' and 'a' 1 */
    return span_has_letter(label) ? 1 + (*label.start & LETTER_BITS) : 0;
}

/* Rows of tokens, in which every cell is written out: "5 3 . | . 7 ." or "53. .7. ...". */

/* Whether a token with stray characters is still meant as packed cells: a row with a typing
 * mistake, or a row of a 12x12, 16x16 or 25x25 puzzle, whose digits include letters. */
static bool is_nearly_packed(Span token) {
    int length = span_length(token);
    if (length == 12 || length == 16 || length == 25) {
        return span_count(token, "aeiou") < 3 && span_count(token, BLANKS) >= length / 4 &&
               !span_has(token, OPENERS CLOSERS "=");
    }
    int strays = length - span_count(token, CELLS);
    return length == SIDE ? strays <= 2 : (length == BAND || length == BAND * SIDE) && strays <= 1;
}

/* Whether a token is a label before or after packed cells. "53." could be a label too, but is taken
 * for three cells. */
static bool is_label_of_packed(const Span *tokens, int count, int index) {
    if (count < 2 || (index != 0 && index != count - 1)) {
        return false;
    }
    Span token = tokens[index];
    Span inner = tokens[index == 0 ? count / 2 : count / 2 - 1];
    bool is_three_cells = span_length(token) == BAND && span_is_all(token, CELLS);
    return span_length(inner) >= BAND && is_row_label(token) && !is_three_cells;
}

/* Reads tokens of several cells each, as in "53. .7. ...". They must be of one length, unless there
 * are few of them. */
static bool parse_packed(const Span *tokens, int count, Row *row) {
    bool are_even = true;
    int slips = 0;
    for (int i = 0; i < count; i++) {
        if (is_label_of_packed(tokens, count, i)) {
            row->label = row->label != 0 ? row->label : label_number(tokens[i]);
            continue;
        }
        if (i == 0 && count == 2 && span_length(tokens[1]) == SIDE &&
            line_number_in(*tokens) >= 0) {
            row->label = label_number(*tokens); /* "12 53..7...." */
            continue;
        }
        if (!span_is_all(tokens[i], CELLS) && (!is_nearly_packed(tokens[i]) || ++slips > 1)) {
            return false;
        }
        bool is_cut_short = i == count - 1 && span_length(tokens[0]) == SIDE;
        are_even &= span_length(tokens[i]) == span_length(tokens[(count - 1) / 2]) || is_cut_short;
        row_add_characters(row, tokens[i]);
    }
    row->may_be_heading = slips > 0;
    /* A line may hold a whole band, perhaps with a cell lost or two added. */
    row->flows = are_even && row->count >= BAND * SIDE - 1 && row->count <= BAND * SIDE + 2;
    bool are_few = count <= BAND + 2 && row->count <= SIDE + 2;
    return (are_even || are_few) && row->count >= (slips == 0 ? 1 : SIDE);
}

static bool is_name(Span token) {
    return span_length(token) > 1 && span_has_letter(token) && cell_parse(token).kind == CELL_BAD;
}

/* A token that no cell of any puzzle could be. */
static bool is_stray_word(Span token) {
    return span_length(token) > 1 && !span_is_all(token, DIGITS ".-") && !is_row_label(token) &&
           !starts_with_sheet_error(token.start);
}

/* Whether each token is one cell. Tokens of notes count only if there are nine, and perhaps labels.
 * Three tokens such as "7.0 ... 5**" are packed cells, though each could be read as one. */
static bool has_cell_to_a_token(const Row *row, int cell_characters) {
    if (row->count == 0 || row_count_kind(row, CELL_BAD) > 0) {
        return false;
    }
    if (row->count >= SIDE && row->count <= SIDE + 2) {
        return true;
    }
    return row_count_kind(row, CELL_NOTES) == 0 &&
           (row->count > BAND || cell_characters == row->count);
}

/* Whether a line with bad cells is still too much like a row or a triple to be passed over as
 * text. */
static bool is_faulty_row(const Span *tokens, int words, int cell_characters, Row *row) {
    int count = row->count;
    int bad = row_count_kind(row, CELL_BAD);
    bool is_labelled =
        count > 0 && row->cells[0].kind == CELL_BAD && is_leading_label(*tokens, count);
    row->label = is_labelled && count > SIDE ? label_number(*tokens) : 0;
    row->may_be_heading = bad > is_labelled;
    if (count == 3) {
        return bad == 1 && cell_characters == 2 && row->fault[1] == '\0';
    }
    return count >= SIDE - 2 && words <= 1 && 3 * bad <= 2 * count;
}

static bool row_of_tokens(Span line, Row *row) {
    Span all[LONGEST_ROW / 2 + 1]; /* row_parse takes no longer line */
    all[0] = (Span){line.start, line.start};
    int count = 0;
    for (Span rest = line, next; span_next_token(&rest, SEPARATORS, &next);) {
        bool joins_strings =
            span_length(next) <= 2 && !is_digit(*next.start) && span_is_all(next, "+&");
        if (!joins_strings) {
            all[count++] = next;
        }
    }
    /* A whole puzzle may have words before and after it. */
    const Span *tokens = all;
    int cell_characters = span_count(line, CELLS);
    while (cell_characters >= NEARLY_A_PUZZLE && count > SIDE &&
           (is_name(*tokens) || is_name(tokens[count - 1]))) {
        tokens += is_name(*tokens);
        count--;
    }
    *row = (Row){.leading_number = count > SIDE ? 1 + line_number_in(*tokens) : 0};
    int words = 0;
    for (int i = 0; i < count; i++) {
        Cell cell = cell_parse(tokens[i]);
        words += cell.kind == CELL_BAD && is_stray_word(tokens[i]);
        row_add(row, cell, tokens[i]);
    }
    if (has_cell_to_a_token(row, cell_characters)) {
        return true;
    }
    Row packed = {0};
    if (parse_packed(tokens, count, &packed)) {
        *row = packed;
        return true;
    }
    return is_faulty_row(tokens, words, cell_characters, row);
}

/* Rows of fields, in which a cell is known by its place, so that an empty one need not be written:
 * sheets, tables, and boxes with spaces. */

/* A few bars only divide boxes, so it takes nearly a whole row of them to divide fields. */
enum { MOST_FIELDS = 640, FEWEST_BARRED_FIELDS = SIDE - 2 };

static Span field_content(Span field) {
    if (span_is_empty(field) || (span_length(field) == 1 && is_digit(*field.start))) {
        return field; /* the usual case */
    }
    field = span_trim(field, SPACES QUOTES "=");
    Span plain = span_trim(field, "*");
    bool is_bold = span_length(plain) == 1 && span_length(field) == (int)strlen("**5**");
    return is_bold ? plain : field;
}

/* Whether tabs only space out the cells and do not divide fields. That is so among digits with
 * spaces between them, and where empty cells are written out but there are not nine fields. `words`
 * counts the fields that are no cells. */
static bool tabs_are_spacing(Span line, const Row *row, int words) {
    if (words > 0) {
        return !span_has_letter(line) && span_has(line, " ");
    }
    return row->count != SIDE && row->blank != ' ' && row->fault[0] != '#';
}

static bool parse_fields(Span line, char delimiter, Row *row) {
    if (memchr(line.start, delimiter, (size_t)span_length(line)) == NULL) {
        return false;
    }
    Span fields[MOST_FIELDS];
    int count = span_split(line, delimiter, fields, MOST_FIELDS);
    if (count < (delimiter == '|' ? FEWEST_BARRED_FIELDS : 2) || count > MOST_FIELDS) {
        return false;
    }
    *row = (Row){.leading_number = count > SIDE ? 1 + span_number(field_content(*fields)) : 0};
    int words = 0;
    int used = 0;
    bool is_named = count == CELL_COUNT + 1 && span_has_letter(*fields) && span_length(*fields) > 1;
    for (int i = is_named; i < count; i++) {
        Span field = field_content(fields[i]);
        bool has_words = span_length(field) > 1 && span_has(field, SPACES);
        Cell cell = has_words ? (Cell){.kind = CELL_BAD} : cell_parse(field);
        bool is_label = i == 0 && count > SIDE && is_leading_label(field, count);
        if (is_label && cell.kind == CELL_BAD) {
            row->label = label_number(field);
        }
        bool is_sheet_error = span_length(field) > 2 && field.start[0] == '#';
        words += cell.kind == CELL_BAD && !is_label && !is_sheet_error;
        used += cell_is_used(cell);
        row_add(row, cell, field);
    }
    row->may_be_heading = used == 1 && cell_is_used(row->cells[0]); /* a number as a title */
    if (delimiter == '\t' && tabs_are_spacing(line, row, words)) {
        return false;
    }
    /* One letter among the fields is a typing mistake, but words make the line a heading. */
    bool has_slip = words == 1 && row->fault[1] == '\0' && (count >= SIDE || used >= 2);
    if (count < SIDE) {
        return (words == 0 || has_slip) && row_count_kind(row, CELL_NOTES) == 0;
    }
    return has_slip || (words <= used && words <= 2);
}

static bool row_of_sheet(Span line, Row *row) {
    return parse_fields(line, ';', row) || parse_fields(line, '\t', row) ||
           parse_fields(line, ',', row);
}

/* A doubled bar is a thick line, unless the row needs the empty field in it to have nine cells.
 * LaTeX's sudoku package ends each row with a full stop. */
static bool row_of_barred_fields(Span line, Row *row) {
    int written_bars = span_count(line, "|");
    if (written_bars < FEWEST_BARRED_FIELDS - 1) {
        return false;
    }
    line = span_trim(line, SPACES);
    bool is_latex = span_length(line) > FEWEST_BARRED_FIELDS && *line.start == '|' &&
                    span_count(line, BLANKS) == 1 && text_starts_with(line.end - 2, "|.");
    line.end -= is_latex;
    bool has_thick_lines = !is_latex && written_bars > SIDE + 1;
    char thinned[LONGEST_ROW + 1];
    char *end = thinned;
    for (const char *at = line.start; at < line.end; at++) {
        if (!has_thick_lines || *at != '|' || at == line.start || at[-1] != '|') {
            *end++ = *at;
        }
    }
    *end = '\0';
    Span inside = {thinned, end};
    int bars = span_count(inside, "|");
    bool has_border = (bars > SIDE || is_latex) && bars > 1 && bars != CELL_COUNT - 1;
    if (has_border && inside.end[-1] == '|') {
        inside = (Span){span_find(inside, "|") + 1, inside.end - 1};
    }
    if (!parse_fields(inside, '|', row)) {
        return false;
    }
    row->label = row->label != 0 ? row->label : label_number((Span){thinned, inside.start});
    row->bars = bars;
    return true;
}

/* Reads "|53  7    |". If the line is indented by the width of a box, its two bars are instead
 * those of the middle box, and row_of_boxes reads it. */
static bool row_of_framed_characters(Span line, Row *row) {
    Span frame = span_trim(line, SPACES);
    int width = span_length(frame) - 2;
    if (width <= BAND || width > SIDE + 1 || *frame.start != '|' || frame.end[-1] != '|') {
        return false;
    }
    Span inside = {frame.start + 1, frame.end - 1};
    bool has_room_before = frame.start - line.start >= width - 2;
    if (has_room_before || span_count(inside, " " FILLED) < width - 1 ||
        span_has(inside, "|" BLANKS)) {
        return false;
    }
    *row = (Row){
        .bars = width + 1, .spaces_are_cells = true, .may_be_divider = !span_has(inside, FILLED)};
    for (const char *at = inside.start; at < inside.end; at++) {
        Span token = {at, at + (*at != ' ')};
        row_add(row, cell_parse(token), token);
    }
    return true;
}

/* Reads one box's part of a row, in which the place of a digit tells its column. `missing` is how
 * many characters were trimmed from the left of the box. */
static bool read_box(Span box, int width, int missing, Cell cells[BAND]) {
    for (const char *at = box.start; at < box.end; at++) {
        if (*at == ' ') {
            continue;
        }
        int offset = (int)(at - box.start) + missing;
        bool is_crowded = width > BAND + 2 && at > box.start && at[-1] != ' ';
        if (!is_filled(*at) || offset < 0 || offset >= width || is_crowded) {
            return false;
        }
        /* The third of the box in which the middle of the character lies. */
        Cell *cell = &cells[(2 * offset + 1) * BAND / (2 * width)];
        if (cell->digit != 0) {
            return false;
        }
        *cell = cell_parse((Span){at, at + 1});
    }
    return true;
}

static bool row_of_boxes(Span line, Row *row) {
    Span parts[BAND + 2];
    int count = span_split(line, '|', parts, BAND + 2);
    bool has_border = count == BAND + 2;
    if (count != BAND && !has_border) {
        return false;
    }
    const Span *boxes = parts + has_border;
    int width = span_length(boxes[1]);
    *row = (Row){.count = SIDE, .bars = count - 1, .spaces_are_cells = true};
    row->label = has_border ? label_number(parts[0]) : 0;
    for (int box = 0; box < BAND; box++) {
        int missing = width - span_length(boxes[box]);
        if (width < BAND || (has_border && missing != 0) ||
            !read_box(boxes[box], width, box == 0 ? missing : 0, &row->cells[box * BAND])) {
            return false;
        }
    }
    row->blank = row_count_kind(row, CELL_UNUSED) > 0 ? ' ' : 0;
    return true;
}

/* The ways of writing cells. The first that fits reads the line. Fields come first, since tokens
 * would skip the empty ones. */
static bool (*const ROW_FORMS[])(Span line, Row *row) = {
    row_of_sheet,             /* 5,3,,,7,,,,                          */
    row_of_barred_fields,     /* | 5 | 3 |   |   | 7 |   |   |   |   | */
    row_of_framed_characters, /* |53  7    |                          */
    row_of_boxes,             /* | 5 3   |   7   |       |            */
    row_of_tokens,            /* 5 3 . | . 7 . | . . .                */
};

/* What stands beside the row. */

bool starts_comment(const char *at) {
    if (*at == '/') {
        return at[1] == '/' || at[1] == '*';
    }
    return *at == '%' || (*at == '#' && !starts_with_sheet_error(at)) ||
           (*at == '<' && at[1] == '-');
}

/* Cuts off a comment, whatever stands to the right of a box, and the signs that join strings. */
static Span without_remarks(Span line) {
    const char *last_bar = line.end - !span_is_empty(line);
    while (last_bar > line.start && *last_bar != '|') {
        last_bar--;
    }
    if (span_has_letter((Span){last_bar, line.end}) && span_count(line, "|") > BAND) {
        line.end = last_bar + 1;
    }
    for (const char *at = last_bar + 1; at < line.end; at++) {
        if (is_space(at[-1]) && starts_comment(at)) {
            line.end = at - 1;
        }
    }
    return span_has(line, "+&") && span_has(line, QUOTES) ? span_trim(line, SPACES "+&") : line;
}

/* Cuts off the one or two dashes of a YAML list. They are no empty cells if the rest is one word,
 * or is a whole row without a dash, or writes its empty cells in another way. */
static Span without_bullets(Span line) {
    Span rest = span_trim(line, SPACES);
    for (int i = 0; i < 2 && span_length(rest) > 2 && text_starts_with(rest.start, "- "); i++) {
        rest = span_trim((Span){rest.start + 2, rest.end}, SPACES);
        bool is_row = span_count(rest, FILLED) >= SIDE || span_has(rest, "0._");
        if (!span_has(rest, SPACES) || (is_row && !span_has(rest, "-|"))) {
            line = rest;
        }
    }
    return line;
}

typedef enum { LEAD_IN_NONE, LEAD_IN_LABEL, LEAD_IN_PROSE } LeadIn;

/* "Row 1:" and "Column 1:" are labels, and "grid =" is prose. `mark` is the ':' or '='. */
static LeadIn lead_in_of(Span line, const char *mark) {
    Span before = {line.start, mark};
    if (mark == line.end || span_count(before, "|,;\t") > 1) {
        return LEAD_IN_NONE;
    }
    bool is_label = is_row_label((Span){line.start, mark + 1}) ||
                    (order_named(before) != BY_ROWS && span_has(before, DIGITS));
    if (is_label && !span_has((Span){mark + 1, line.end}, ":")) {
        return LEAD_IN_LABEL;
    }
    return span_has_letter(before) ? LEAD_IN_PROSE : LEAD_IN_NONE;
}

/* What else the line may be. */

/* A date such as "9.3.2024" or "2024/03/09 12:30", or Sudoku Explainer's rating "5.6/5.6/3.2".
 * Nine cells with no zero are a row all the same. */
static bool is_date_or_rating(Span line, const Row *row) {
    Span word;
    Span parts[3];
    span_next_token(&line, SPACES, &word);
    const char *mark = span_has(word, "/") ? span_find(word, "/") : span_find(word, "-.");
    if (mark == word.end || span_split(word, *mark, parts, COUNT_OF(parts)) != COUNT_OF(parts)) {
        return false;
    }
    bool is_date = row->count != SIDE || span_has(word, "0");
    bool is_rating = true;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        int length = span_length(parts[i]);
        is_date &= span_is_all(parts[i], DIGITS) && (length == 1 || length == 2 || length == 4);
        is_rating &= length >= 3 && span_find(parts[i], ".") + 2 == parts[i].end;
    }
    return (is_date || is_rating) && span_is_all(line, SPACES DIGITS ":");
}

/* Whether white space sets every cell apart. */
static bool is_spaced(Span line, const Row *row) {
    return span_count_tokens(line) == row_count_written(row);
}

static bool shows_empty_cells(Span line, const Row *row) {
    return row_count_kind(row, CELL_UNUSED) > 0 || span_has(line, "|") ||
           (span_contains(line, "..") && span_has(line, FILLED));
}

static bool may_be_number(Span line, const Row *row) {
    bool is_decimal =
        row->count < SIDE && span_is_all(line, DIGITS ".") && span_count(line, ".") <= 1;
    return is_decimal || (row->count <= LONGEST_NUMBER && !shows_empty_cells(line, row)) ||
           is_date_or_rating(line, row);
}

static void classify_cells(Span line, Row *row) {
    line = span_trim(line, SPACES);
    row->flows |= span_is_all(line, SPACES DIGITS ".-") && is_spaced(line, row) &&
                  row->fault[0] == '\0' && row_count_kind(row, CELL_NOTES) == 0;
    row->may_be_number = may_be_number(line, row);
    row->is_integer = row->may_be_number && span_is_all(line, DIGITS);
    row->may_be_heading |= row_counts_up(row);
}

#define ONLY_IN_DIVIDERS "=+~#^:" /* of DIVIDER_SIGNS, those that no empty row has */

/* With no digit in it, a line is an empty row only if all its cells are written alike. */
static LineKind classify_digitless(Span line, Row *row) {
    bool are_fields = row->blank == ' ';
    bool are_dashes = is_one_of(row->blank, "-_*");
    row->may_be_divider = are_fields || are_dashes;
    bool are_alike = true;
    for (const char *at = line.start; at < line.end; at++) {
        are_alike &= are_fields || !is_one_of(*at, BLANKS) || *at == row->blank;
    }
    if (!are_alike || span_has(line, ONLY_IN_DIVIDERS) || row->fault[0] != '\0') {
        return LINE_OF_DIVIDER;
    }
    bool is_too_short = (are_fields && row->count < SIDE) || (row->count <= BAND && !row->flows);
    return is_too_short || (are_dashes && row->count != SIDE) ? LINE_OF_DIVIDER : LINE_OF_CELLS;
}

/* Rows with one character to a cell, and the same filler for every empty cell. This is the quick
 * way to read the commonest rows. It is also the only way in which a space or a colon is a cell;
 * everywhere else they divide cells. */

typedef struct {
    char filler; /* 0 if every cell has a digit */
    int filled;
    int strays;    /* characters that are neither a digit nor the filler, counted up to two */
    bool is_whole; /* a row, or a puzzle */
} CharacterRow;

/* Nine characters, each but the last followed by a space. */
static bool has_space_between_cells(Span line) {
    if ((span_length(line) + 1) / 2 != SIDE || !span_has(line, FILLED ":")) {
        return false;
    }
    for (const char *at = line.start + 1; at < line.end; at += 2) {
        if (*at != ' ') {
            return false;
        }
    }
    return true;
}

static CharacterRow read_characters(Span line, Row *row) {
    CharacterRow characters = {.filler = span_contains(line, "::") ? ':' : 0};
    *row = (Row){.flows = has_space_between_cells(line)};
    for (const char *at = line.start; at < line.end && characters.strays < 2;
         at += row->flows ? 2 : 1) {
        if (is_filled(*at)) {
            characters.filled++;
        } else {
            characters.filler = (char)(characters.filler == 0 ? *at : characters.filler);
            characters.strays += *at != characters.filler;
        }
        if (characters.filler == ',') {
            break; /* it is a row of a sheet */
        }
        Span token = *at == ':' ? span_of(".") : (Span){at, at + (*at != ' ')};
        row_add(row, cell_parse(token), token);
    }
    characters.is_whole =
        row->count == SIDE || (row->count == CELL_COUNT && characters.filled >= FEWEST_GIVENS);
    return characters;
}

/* An editor may have trimmed the end of the row. */
static bool is_row_with_spaces(Span line, CharacterRow characters, int count, bool is_expected) {
    bool has_two_spaces = span_contains(line, "  ");
    if (count < SIDE) {
        return is_expected ? characters.filled > 0 : characters.filled > 1 && has_two_spaces;
    }
    return characters.is_whole && (count == SIDE || has_two_spaces);
}

/* A lone colon is a cell too, unless it can end a label. */
static bool is_row_with_colons(Span line, CharacterRow characters, int count) {
    if (span_contains(line, "::") && characters.filled > 0) {
        return characters.strays < 2;
    }
    bool has_one_too_many = characters.filled == SIDE && count == SIDE + 1 && line.start[1] != ':';
    return characters.strays == 0 && (characters.is_whole || has_one_too_many);
}

/* It takes even a filler that is no known empty cell, so that the board gets a message. */
static bool row_of_characters(Span line, bool spaces_are_cells, Row *row) {
    CharacterRow characters = read_characters(line, row);
    row->spaces_are_cells = characters.filler == ' ' ||
                            (characters.filler == 0 && spaces_are_cells && row->count < SIDE);
    row->may_be_divider =
        (row->spaces_are_cells || characters.filler == ':') && characters.filled == 0;
    row->may_be_heading = row->spaces_are_cells || row->fault[0] != '\0' || row_counts_up(row);
    if (row->spaces_are_cells) {
        row->flows |= row->count <= SIDE && is_spaced(line, row);
        return characters.strays == 0 &&
               is_row_with_spaces(line, characters, row->count, spaces_are_cells);
    }
    if (characters.filler == ':') {
        row->blank = ':';
        return is_row_with_colons(line, characters, row->count);
    }
    return characters.is_whole && characters.strays == 0 &&
           !is_one_of(characters.filler, SEPARATORS "+") &&
           (characters.filled > 0 || is_one_of(characters.filler, "0."));
}

static bool parse_cells(Span line, Row *row) {
    for (int i = 0; i < COUNT_OF(ROW_FORMS); i++) {
        if (ROW_FORMS[i](line, row)) {
            return true;
        }
    }
    return false;
}

LineKind row_parse(Span whole, bool spaces_are_cells, Row *row) {
    if (row_of_characters(whole, spaces_are_cells, row)) {
        return LINE_OF_CELLS;
    }
    if (span_length(whole) > LONGEST_ROW) {
        return span_is_all(whole, DIVIDER_SIGNS) && *whole.start != '.' ? LINE_OF_DIVIDER
                                                                        : LINE_OF_TEXT;
    }
    Span line = without_bullets(without_remarks(whole));
    Span before = span_up_to(line, ":=");
    LeadIn lead_in = lead_in_of(line, before.end);
    line.start = lead_in != LEAD_IN_NONE ? before.end + 1 : line.start;

    bool is_digitless = span_is_all(line, DIVIDER_SIGNS);
    bool may_be_divider = is_digitless && lead_in != LEAD_IN_PROSE;
    if (may_be_divider && span_has(line, ONLY_IN_DIVIDERS)) {
        return LINE_OF_DIVIDER;
    }
    if (!parse_cells(line, row)) {
        return may_be_divider ? LINE_OF_DIVIDER : LINE_OF_TEXT;
    }
    classify_cells(line, row);
    if (lead_in == LEAD_IN_LABEL) {
        row->label = label_number(before);
        row->order = order_named(before);
    } else if (lead_in == LEAD_IN_PROSE) {
        row->may_be_heading = true;
        CellOrder order = order_suggested(before);
        row->order = row->count >= NEARLY_A_PUZZLE || order == BY_ROWS_OR_BOXES ? order : BY_ROWS;
        if (row->may_be_number || (row->count != SIDE && row->count < NEARLY_A_PUZZLE)) {
            return LINE_OF_TEXT;
        }
    }
    return is_digitless ? classify_digitless(line, row) : LINE_OF_CELLS;
}
