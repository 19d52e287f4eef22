#include "row.h"

#define SEPARATORS SPACES QUOTES "|!:,;/\\"
#define RULE_CHARACTERS SEPARATORS "-=+*._~#^"
#define PACKED DIGITS BLANKS "?"

enum { LONGEST_ROW = 4096, MOST_TOKENS = 640, BOXES = 3, WRAPPED_BAND = 27, LONGEST_NUMBER = 5 };

/* "A", "r1", "Row 1", "1." or "1)". */
static bool is_row_label(Span span) {
    span = span_trim(span, SPACES QUOTES);
    Span name = span_trim(span, SPACES DIGITS ".):");
    if (span_length(name) == 0) {
        return span_length(span) == 2 && is_digit(span.start[0]) && !is_digit(span.start[1]);
    }
    return name.start == span.start && span_count(span, DIGITS) <= 1 &&
           (span_is_word(name, "row") || (span_length(name) == 1 && span_has_letter(name)));
}

/* Cuts off a comment, and whatever stands to the right of a box. */
static Span without_remarks(Span line) {
    const char *last_bar = line.start;
    int bars = 0;
    for (const char *at = line.start; at < line.end; at++) {
        last_bar = *at == '|' ? at : last_bar;
        bars += *at == '|';
    }
    if (bars > BOXES && span_has_letter((Span){last_bar, line.end})) {
        line.end = last_bar + 1;
    }
    for (const char *at = last_bar; at < line.end; at++) {
        bool after_space = at > line.start && is_one_of(at[-1], SPACES);
        if (after_space && (is_one_of(*at, "#%") || strncmp(at, "//", 2) == 0 ||
                            strncmp(at, "/*", 2) == 0 || strncmp(at, "<-", 2) == 0)) {
            line.end = at - 1;
        }
    }
    return line;
}

/* Cuts off "Row 1:", "grid =" and the like. */
static Span without_lead_in(Span line, bool *is_prose) {
    const char *mark = span_find(line, ":=");
    Span lead_in = {line.start, mark};
    if (mark == line.end || span_count(lead_in, "|,;\t") > 1) {
        return line;
    }
    bool label = is_row_label((Span){line.start, mark + 1}) &&
                 span_count((Span){mark + 1, line.end}, ":") == 0;
    *is_prose = !label && span_has_letter(lead_in);
    return label || *is_prose ? (Span){mark + 1, line.end} : line;
}

/* A field a cell, as sheets and Markdown tables have it. */
static bool parse_fields(Span line, char delimiter, Piece *piece) {
    Span fields[MOST_TOKENS];
    int count = span_split(line, delimiter, fields, MOST_TOKENS);
    if (count < 2 || count > MOST_TOKENS || (delimiter == '|' && count < SIDE)) {
        return false;
    }
    int words = 0;
    bool named =
        count == CELL_COUNT + 1 && span_has_letter(fields[0]) && span_length(fields[0]) > 1;
    for (int i = named; i < count; i++) {
        Span field = span_trim(fields[i], SPACES QUOTES "=");
        Cell cell = span_count(field, SPACES) == 0 ? cell_parse(field) : (Cell){.kind = CELL_BAD};
        bool is_sheet_error =
            span_length(field) > 2 && field.start[0] == '#' && is_one_of(field.end[-1], "!?A");
        words += cell.kind == CELL_BAD && !is_sheet_error &&
                 !(count > SIDE && i == 0 && is_row_label(field));
        piece_add(piece, cell, field);
    }
    int unused = piece_count_kind(piece, CELL_UNUSED);
    int used =
        (count < PIECE_CELLS ? count : PIECE_CELLS) - unused - piece_count_kind(piece, CELL_BAD);
    /* Tabs beside zeros or dots are only white space. */
    bool spacing = delimiter == '\t' && (words == 0 ? count != SIDE && piece->blank != ' '
                                                    : !span_has_letter(line) && count != SIDE);
    bool groups = count < SIDE && piece_count_kind(piece, CELL_MARKS) > 0;
    piece->optional = used == 1 && cell_is_used(piece->cells[0]);
    return !spacing && !groups && (words == 0 || (count >= SIDE && words <= used && words <= 2));
}

/* The inside of a Markdown row, where thick lines may be doubled bars. */
static bool parse_barred_fields(Span line, Piece *piece) {
    char single[LONGEST_ROW];
    char *end = single;
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '|' || at == line.start || at[-1] != '|') {
            *end++ = *at;
        }
    }
    Span inside = span_trim((Span){single, end}, SPACES);
    int bars = span_count(inside, "|");
    if (bars > SIDE && bars != CELL_COUNT - 1 && inside.end[-1] == '|') {
        inside = (Span){span_find(inside, "|") + 1, inside.end - 1};
    }
    return parse_fields(inside, '|', piece);
}

/* Three boxes of one width, with spaces for empty cells: a digit's place tells its column. */
static bool parse_boxes(Span line, Piece *piece) {
    Span parts[BOXES + 2];
    int count = span_split(line, '|', parts, BOXES + 2);
    if (count != BOXES && count != BOXES + 2) {
        return false;
    }
    const Span *boxes = count == BOXES ? parts : parts + 1;
    int width = span_length(boxes[1]);
    Cell cells[SIDE] = {{0}};
    for (int box = 0; box < BOXES; box++) {
        int length = span_length(boxes[box]);
        if (width < BOXES || !span_is_all(boxes[box], " 123456789") ||
            (count != BOXES && length != width)) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            const char *at = boxes[box].start + i;
            if (*at == ' ') {
                continue;
            }
            int offset = box == 0 ? i + width - length : i;
            int column = box * BOXES + (2 * offset + 1) * BOXES / (2 * width);
            bool crowded = width > BOXES + 2 && i > 0 && at[-1] != ' ';
            if (offset < 0 || offset >= width || crowded || cells[column].digit != 0) {
                return false;
            }
            cells[column] = cell_parse((Span){at, at + 1});
        }
    }
    for (int column = 0; column < SIDE; column++) {
        piece_add(piece, cells[column], line);
    }
    return true;
}

/* A row with a slip of the finger, or a row of a 16x16 puzzle. */
static bool is_nearly_packed(Span token) {
    int length = span_length(token);
    int strays = length - span_count(token, PACKED);
    return (length == SIDE && strays <= 2) || (length == BOXES && strays == 1) ||
           ((length == 12 || length == 16 || length == 25) &&
            span_count(token, ".0") >= length / 4 && span_count(token, "aeiou") < BOXES &&
            span_count(token, "()[]{}=") == 0);
}

static bool parse_packed(const Span *tokens, int count, Piece *piece) {
    bool even = true;
    int slips = 0;
    for (int i = 0; i < count; i++) {
        bool at_edge = count > 1 && (i == 0 || i == count - 1);
        if (at_edge && is_row_label(tokens[i]) && span_length(tokens[count / 2 - (i > 0)]) > 2) {
            continue;
        }
        if (!span_is_all(tokens[i], PACKED) && (!is_nearly_packed(tokens[i]) || ++slips > 1)) {
            return false;
        }
        even = even && span_length(tokens[i]) == span_length(tokens[count / 2]);
        piece_add_characters(piece, tokens[i]);
    }
    piece->optional = slips > 0;
    piece->flows = even && slips == 0 && piece->count == WRAPPED_BAND;
    return (even || (count <= BOXES + 2 && piece->count <= SIDE + 2)) && piece->count > 0 &&
           (slips == 0 || piece->count >= SIDE);
}

/* A token a cell. Returns how many are words, which no cell of any puzzle could be. */
static int parse_spaced(const Span *tokens, int count, Piece *piece) {
    int words = 0;
    for (int i = 0; i < count; i++) {
        Cell cell = cell_parse(tokens[i]);
        words += cell.kind == CELL_BAD && span_length(tokens[i]) > 1 &&
                 !span_is_all(tokens[i], DIGITS ".-") && !is_row_label(tokens[i]);
        piece_add(piece, cell, tokens[i]);
    }
    return words;
}

static int split_tokens(Span line, Span tokens[MOST_TOKENS]) {
    int count = 0;
    for (Span token = span_next_token(&line, SEPARATORS); token.start < token.end;
         token = span_next_token(&line, SEPARATORS)) {
        if (count == MOST_TOKENS) {
            return 0;
        }
        if (!span_is_all(token, "+&") || span_length(token) > 1) { /* these join strings */
            tokens[count++] = token;
        }
    }
    return count;
}

static bool is_name(Span token) {
    return span_length(token) > 1 && span_has_letter(token) && cell_parse(token).kind == CELL_BAD;
}

static bool parse_tokens(Span line, Piece *piece) {
    Span all[MOST_TOKENS];
    Span *tokens = all;
    int count = split_tokens(line, all);
    if (span_count(line, PACKED) >= PIECE_STANDS_ALONE && count != SIDE) {
        for (; count > SIDE && is_name(tokens[0]); count--) {
            tokens++;
        }
        while (count > SIDE && is_name(tokens[count - 1])) {
            count--;
        }
    }
    int words = parse_spaced(tokens, count, piece);
    int bad = piece_count_kind(piece, CELL_BAD);
    bool singles = bad == 0 && piece_count_kind(piece, CELL_MARKS) == 0 &&
                   (count > BOXES || span_count(line, PACKED) == count);
    if (count > 0 && (singles || (bad == 0 && count >= SIDE && count <= SIDE + 2))) {
        return true;
    }
    Piece packed = {0};
    if (count > 0 && parse_packed(tokens, count, &packed)) {
        *piece = packed;
        return true;
    }
    int clean = (count < PIECE_CELLS ? count : PIECE_CELLS) - bad;
    piece->optional = bad > 0;
    return count >= SIDE - 2 && words <= 1 &&
           clean * 3 >= (count < PIECE_CELLS ? count : PIECE_CELLS);
}

static bool parse_cells(Span line, Piece *piece) {
    for (const char *delimiter = ";\t,"; *delimiter != '\0'; delimiter++) {
        *piece = (Piece){0};
        if (memchr(line.start, *delimiter, (size_t)span_length(line)) != NULL &&
            parse_fields(line, *delimiter, piece)) {
            return true;
        }
    }
    if (span_find(line, "|") < line.end) {
        *piece = (Piece){0};
        if (parse_barred_fields(line, piece)) {
            return true;
        }
        *piece = (Piece){0};
        if (parse_boxes(line, piece)) {
            return true;
        }
    }
    *piece = (Piece){0};
    return parse_tokens(line, piece);
}

/* "2024-03-09", "9.3.2024", "2024/03/09 12:30". Nine cells with no zero are a row all the same. */
static bool is_date(Span line, const Piece *piece) {
    Span rest = line;
    Span date = span_next_token(&rest, SPACES);
    Span parts[BOXES];
    const char *mark = span_find(date, "-./");
    if (mark == date.end || span_split(date, *mark, parts, BOXES) != BOXES ||
        (piece->count == SIDE && span_count(date, "0") == 0)) {
        return false;
    }
    for (int i = 0; i < BOXES; i++) {
        int length = span_length(parts[i]);
        if (!span_is_all(parts[i], DIGITS) || length == 0 || length == BOXES || length > 4) {
            return false;
        }
    }
    return span_is_all(rest, SPACES DIGITS ":");
}

/* Sudoku Explainer's "5.6/5.6/3.2". */
static bool is_rating(Span line) {
    Span parts[BOXES];
    if (span_split(line, '/', parts, BOXES) != BOXES) {
        return false;
    }
    for (int i = 0; i < BOXES; i++) {
        if (span_length(parts[i]) < 3 || span_find(parts[i], ".") != parts[i].end - 2) {
            return false;
        }
    }
    return true;
}

static bool is_number(Span line, const Piece *piece) {
    line = span_trim(line, SPACES);
    bool decimal = span_is_all(line, DIGITS ".") && span_count(line, ".") <= 1;
    bool fields = piece_count_kind(piece, CELL_UNUSED) > 0 || span_count(line, "|") > 0;
    return (piece->count <= LONGEST_NUMBER && !fields) || (decimal && piece->count < SIDE) ||
           is_date(line, piece) || is_rating(line);
}

/* With no digit in it, a line is an empty row only if all its cells are written alike. */
static RowKind classify_digitless(Span line, Piece *piece) {
    bool alike = span_count(line, BLANKS) == span_count(line, (char[]){piece->blank, '\0'}) ||
                 piece->blank == ' ';
    bool ruled = is_one_of(piece->blank, "-_*");
    if (!alike || span_count(line, "=+~#^:") > 0 || piece_count_kind(piece, CELL_BAD) > 0 ||
        (ruled && piece->count != SIDE) || (piece->blank == ' ' && piece->count < SIDE) ||
        (piece->count <= BOXES && !piece->flows)) {
        return ROW_RULE;
    }
    piece->soft = ruled || piece->blank == ' ';
    return ROW_CELLS;
}

/* A short cut for the commonest rows, "705006080" and "7 . 5 . . 6 . 8 .". */
static bool parse_bare_row(Span line, Piece *piece) {
    line = span_trim(line, " ");
    int step = span_length(line) == SIDE ? 1 : 2;
    if (span_length(line) != (SIDE - 1) * step + 1 ||
        (span_count(line, ".") > 0 && span_count(line, "0") > 0)) {
        return false;
    }
    *piece = (Piece){.flows = step == 2};
    for (const char *at = line.start; at < line.end; at += step) {
        if (!is_one_of(*at, DIGITS ".") || (step == 2 && at > line.start && at[-1] != ' ')) {
            return false;
        }
        piece_add_characters(piece, (Span){at, at + 1});
    }
    piece->optional = piece_counts_up(piece);
    return true;
}

RowKind row_parse(Span line, Piece *piece) {
    if (parse_bare_row(line, piece)) {
        return ROW_CELLS;
    }
    if (span_length(line) > LONGEST_ROW) {
        return span_is_all(line, RULE_CHARACTERS) && *line.start != '.' ? ROW_RULE : ROW_TEXT;
    }
    bool is_prose = false;
    line = without_lead_in(without_remarks(line), &is_prose);
    bool digitless = span_is_all(line, RULE_CHARACTERS);
    if (!parse_cells(line, piece)) {
        return digitless && !is_prose ? ROW_RULE : ROW_TEXT;
    }
    if (span_is_all(line, SPACES DIGITS ".-") && piece_count_kind(piece, CELL_MARKS) == 0) {
        Span rest = line;
        int tokens = 0;
        while (span_length(span_next_token(&rest, SPACES)) > 0) {
            tokens++;
        }
        piece->flows |= tokens == piece->count - piece_count_kind(piece, CELL_UNUSED) &&
                        piece->fault[0] == '\0';
    }
    piece->number = is_number(line, piece);
    piece->integer = piece->number && span_is_all(span_trim(line, SPACES), DIGITS);
    piece->optional |= is_prose || piece_counts_up(piece);
    if (is_prose &&
        (piece->number || (piece->count != SIDE && piece->count < PIECE_STANDS_ALONE))) {
        return ROW_TEXT;
    }
    return digitless ? classify_digitless(line, piece) : ROW_CELLS;
}
