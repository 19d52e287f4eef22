#include "row_cells.h"

#define PACKED DIGITS BLANKS "?"

enum { WRAPPED_BAND = 27 };

bool is_row_label(Span span) {
    span = span_trim(span, SPACES QUOTES);
    Span name = span_trim(span, SPACES DIGITS ".):");
    if (span_length(name) == 0) {
        return span_length(span) == 2 && is_digit(span.start[0]) && !is_digit(span.start[1]);
    }
    return name.start == span.start && span_count(span, DIGITS) <= 1 &&
           (span_is_word(name, "row") || (span_length(name) == 1 && span_has_letter(name)));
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

/* A whole puzzle may have words before and after it. Returns how many tokens are left. */
static int drop_names(const Span **tokens, int count) {
    for (; count > SIDE && is_name((*tokens)[0]); count--) {
        ++*tokens;
    }
    while (count > SIDE && is_name((*tokens)[count - 1])) {
        count--;
    }
    return count;
}

/* Pencil marks come nine to a row, labels aside; and "7.0 ... 5**" is packed, not three cells. */
static bool is_sound_when_spaced(Span line, const Piece *piece) {
    if (piece_count_kind(piece, CELL_BAD) > 0) {
        return false;
    }
    if (piece->count >= SIDE && piece->count <= SIDE + 2) {
        return true;
    }
    return piece_count_kind(piece, CELL_MARKS) == 0 &&
           (piece->count > BOXES || span_count(line, PACKED) == piece->count);
}

bool row_parse_tokens(Span line, Piece *piece) {
    Span all[MOST_TOKENS];
    const Span *tokens = all;
    int count = split_tokens(line, all);
    *piece = (Piece){0};
    if (count == 0) {
        return false;
    }
    if (span_count(line, PACKED) >= PIECE_STANDS_ALONE) {
        count = drop_names(&tokens, count);
    }
    int words = parse_spaced(tokens, count, piece);
    if (is_sound_when_spaced(line, piece)) {
        return true;
    }
    Piece packed = {0};
    if (parse_packed(tokens, count, &packed)) {
        *piece = packed;
        return true;
    }
    /* Faulty, but still too like a row to pass over as text. */
    int bad = piece_count_kind(piece, CELL_BAD);
    piece->optional = bad > 0;
    return count >= SIDE - 2 && words <= 1 && 3 * bad <= 2 * piece_stored(piece);
}
