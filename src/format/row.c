#include "row.h"

#include "row_cells.h"

#define RULE_CHARACTERS SEPARATORS "-=+*._~#^"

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

/* Single cells and white space, and nothing else. */
static bool is_integers(Span line, const Piece *piece) {
    if (!span_is_all(line, SPACES DIGITS ".-") || piece->fault[0] != '\0' ||
        piece_count_kind(piece, CELL_MARKS) > 0) {
        return false;
    }
    int tokens = 0;
    while (span_length(span_next_token(&line, SPACES)) > 0) {
        tokens++;
    }
    return tokens == piece->count - piece_count_kind(piece, CELL_UNUSED);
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
    if (!row_parse_fields(line, piece) && !row_parse_tokens(line, piece)) {
        return digitless && !is_prose ? ROW_RULE : ROW_TEXT;
    }
    piece->flows |= is_integers(line, piece);
    piece->number = is_number(line, piece);
    piece->integer = piece->number && span_is_all(span_trim(line, SPACES), DIGITS);
    piece->optional |= is_prose || piece_counts_up(piece);
    if (is_prose &&
        (piece->number || (piece->count != SIDE && piece->count < PIECE_STANDS_ALONE))) {
        return ROW_TEXT;
    }
    return digitless ? classify_digitless(line, piece) : ROW_CELLS;
}
