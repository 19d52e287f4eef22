#include "piece.h"

#include <stdarg.h>
#include <stdio.h>

static Cell cell_of_character(char character) {
    if (is_blank(character) || character == '?') {
        return (Cell){.kind = CELL_BLANK};
    }
    return is_digit(character) ? (Cell){.kind = CELL_GIVEN, .digit = (uint8_t)(character - '0')}
                               : (Cell){.kind = CELL_BAD};
}

/* Bare marks ascend, unlike most other numbers. Forums also dress them up: "a12*", "(12)7-3". */
static Cell marks_of(Span token) {
    enum { MOST_LETTERS = 2 };
    bool bare = span_is_all(token, DIGITS);
    DigitSet marks = 0;
    int letters = 0;
    for (const char *at = token.start; at < token.end; at++) {
        DigitSet bit = is_digit(*at) ? digit_bit(*at - '0') : 0;
        letters += is_letter(*at);
        if (*at == '0' || *at == '.' || (marks & bit) != 0 || (bare && bit < marks)) {
            return (Cell){.kind = CELL_BAD};
        }
        marks |= bit;
    }
    bool bracketed = token.start[0] == '(' && token.end[-1] == ')' && span_length(token) <= 3;
    bool valid = digits_count(marks) > 1 ? letters <= MOST_LETTERS : bracketed && letters == 0;
    return valid ? (Cell){.kind = CELL_MARKS, .marks = marks} : (Cell){.kind = CELL_BAD};
}

/* "7.", "7.0" or "7.000e+00", as numeric libraries save a digit. */
static bool is_whole_float(Span token) {
    const char *exponent = span_find(token, "eE");
    Span fraction = {token.start + 1, exponent};
    return is_digit(token.start[0]) &&
           (exponent == token.end || span_is_word((Span){exponent, token.end}, "e+00 e+0 e0")) &&
           (fraction.start == fraction.end ||
            (*fraction.start == '.' && span_is_all((Span){fraction.start + 1, exponent}, "0")));
}

Cell cell_parse(Span token) {
    if (span_length(token) <= 1) {
        return token.start == token.end ? (Cell){0} : cell_of_character(token.start[0]);
    }
    if (!is_digit(token.start[0]) && span_is_word(token, "-1 null none nil nan na n/a __")) {
        return (Cell){.kind = CELL_BLANK};
    }
    if (is_whole_float(token)) {
        return cell_of_character(token.start[0]);
    }
    Span bare = span_trim(token, "[]<>*u+");
    if (span_length(token) <= 3 && span_length(bare) == 1 && is_digit(bare.start[0]) &&
        bare.start[0] != '0') {
        return (Cell){.kind = is_one_of(token.start[0], "u+") ? CELL_ENTRY : CELL_GIVEN,
                      .digit = (uint8_t)(bare.start[0] - '0')};
    }
    return marks_of(token);
}

void piece_add(Piece *piece, Cell cell, Span token) {
    if (cell.kind == CELL_BLANK) {
        piece->blank = (char)(token.start < token.end ? token.start[0] : '"');
    } else if (cell.kind == CELL_UNUSED && piece->blank == 0) {
        piece->blank = ' ';
    } else if (cell.kind == CELL_BAD) {
        snprintf(piece->fault, sizeof piece->fault, "%.*s", span_length(token), token.start);
    }
    if (piece->count < PIECE_CELLS) {
        piece->cells[piece->count] = cell;
    }
    piece->count++;
}

void piece_add_characters(Piece *piece, Span token) {
    for (const char *at = token.start; at < token.end; at++) {
        piece_add(piece, cell_of_character(*at), (Span){at, at + 1});
    }
}

Cell piece_cell(const Piece *piece, int index) {
    return index < piece_stored(piece) ? piece->cells[index] : (Cell){0};
}

int piece_count_kind(const Piece *piece, CellKind kind) {
    int count = 0;
    for (int i = 0; i < piece_stored(piece); i++) {
        count += piece->cells[i].kind == kind;
    }
    return count;
}

bool piece_counts_up(const Piece *piece) {
    int seen = 0;
    int last = 0;
    for (int i = 0; i < piece_stored(piece); i++) {
        if (cell_is_used(piece->cells[i])) {
            if (seen++ > 0 && piece->cells[i].digit != last + 1) {
                return false;
            }
            last = piece->cells[i].digit;
        }
    }
    return seen >= SIDE;
}

void position_set_cell(Position *position, int index, Cell cell) {
    position->givens.cells[index] = cell.kind == CELL_GIVEN ? cell.digit : 0;
    position->board.cells[index] = cell.digit;
    position->marks[index] = cell.marks;
}

void record_reject(Record *record, long line, const char *format, ...) {
    char cause[RECORD_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    *record = (Record){.kind = RECORD_INVALID, .line = line};
    text_copy_printable(record->text, sizeof record->text, cause);
}

void record_reject_size(Record *record, long line, int cells) {
    static const int sides[] = {4, 6, 12, 16, 25};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (cells == sides[i] * sides[i]) {
            record_reject(record, line, "%d cells, as in a %dx%d puzzle; only 9x9 can be read",
                          cells, sides[i], sides[i]);
            return;
        }
    }
    record_reject(record, line, "%d cells, but a puzzle has 81", cells);
}

void record_reject_cell(Record *record, long line, const char *token, int cell) {
    record_reject(record, line, "'%s' at %s is neither a digit from 1 to 9 nor an empty cell",
                  token, cell_name(cell).text);
}

void piece_to_record(const Piece *piece, Record *record) {
    bool closing_comma = piece->count == CELL_COUNT + 1 &&
                         piece_count_kind(piece, CELL_UNUSED) == 1 &&
                         piece->cells[CELL_COUNT].kind == CELL_UNUSED;
    if (piece->count != CELL_COUNT && !closing_comma) {
        record_reject_size(record, piece->line, piece->count);
        return;
    }
    record->kind = RECORD_PUZZLE;
    record->line = piece->line;
    bool stray_marks = piece_count_kind(piece, CELL_MARKS) <
                       piece_count_kind(piece, CELL_BLANK) + piece_count_kind(piece, CELL_UNUSED);
    for (int cell = CELL_COUNT - 1; cell >= 0; cell--) {
        if (piece->cells[cell].kind == CELL_BAD) {
            record_reject_cell(record, piece->line, piece->fault, cell);
            return;
        }
        if (piece->cells[cell].kind == CELL_MARKS && stray_marks && piece->role != ROLE_PROGRESS) {
            record_reject(record, piece->line, "%s holds more than one digit",
                          cell_name(cell).text);
            return;
        }
        position_set_cell(&record->position, cell, piece->cells[cell]);
    }
}
