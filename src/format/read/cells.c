#include "cells.h"

/* Cells. */

/* Notes that stand alone must ascend, which tells them from most other numbers. Forums also
 * decorate them, as in "a12*" and "(12)7-3". A single note, or none, stands in brackets: "(5)". */
static Cell cell_of_notes(Span token) {
    const Cell bad = {.kind = CELL_BAD};
    if (span_has(token, "0.")) {
        return bad;
    }
    bool is_bare = span_is_all(token, DIGITS);
    DigitSet notes = 0;
    int letters = 0;
    for (const char *at = token.start; at < token.end; at++) {
        DigitSet bit = is_digit(*at) ? digit_bit(*at - '0') : 0;
        if ((notes & bit) != 0 || (is_bare && bit < notes)) {
            return bad;
        }
        letters += is_letter(*at);
        notes |= bit;
    }
    bool is_bracketed = token.start[0] == '(' && token.end[-1] == ')' && span_length(token) <= 3;
    bool is_valid = digits_count(notes) > 1 ? letters <= 2 : is_bracketed && letters == 0;
    return is_valid ? (Cell){.kind = CELL_NOTES, .notes = notes} : bad;
}

/* "7.", "7.0" or "7.000e+00", as numeric libraries save a digit. */
static bool is_whole_float(Span token) {
    if (!is_digit(token.start[0])) {
        return false;
    }
    Span exponent = {span_find(token, "eE"), token.end};
    Span fraction = {token.start + 1, exponent.start};
    if (!span_is_empty(exponent) && !span_is_word(exponent, "e+00 e+0 e0")) {
        return false;
    }
    return span_is_empty(fraction) ||
           (*fraction.start == '.' && span_is_all((Span){fraction.start + 1, fraction.end}, "0"));
}

Cell cell_of_word(Span token) {
    if (is_whole_float(token)) {
        return cell_of_character(token.start[0]);
    }
    if (!is_digit(*token.start) && span_is_word(token, EMPTY_CELL_WORDS)) {
        return (Cell){.kind = CELL_BLANK};
    }
    Span bare = span_trim(token, "[]<>*u+");
    if (span_length(token) <= 3 && span_length(bare) == 1 && is_filled(*bare.start)) {
        return (Cell){.kind = is_one_of(token.start[0], "u+") ? CELL_ENTRY : CELL_GIVEN,
                      .digit = (uint8_t)(bare.start[0] - '0')};
    }
    return cell_of_notes(token);
}

Cell cell_parse_item(Span token) {
    if (span_is_empty(token)) {
        return (Cell){.kind = CELL_BLANK};
    }
    Cell cell = cell_parse(token);
    return cell.kind == CELL_NOTES ? (Cell){.kind = CELL_BAD} : cell;
}

int cell_named(Span word) {
    const char *name = word.start;
    if (span_length(word) == 4 && is_one_of(name[0], "rR") && is_filled(name[1]) &&
        is_one_of(name[2], "cC") && is_filled(name[3])) {
        return cell_at(name[1] - '1', name[3] - '1');
    }
    if (span_length(word) != 2 || !is_letter(name[0]) || !is_filled(name[1])) {
        return NO_CELL;
    }
    int row = name[0] - (is_upper_case(name[0]) ? 'A' : 'a');
    bool skips_i = row == 'J' - 'A'; /* as SudokuWiki does, since an I looks like a 1 */
    return row < SIDE || skips_i ? cell_at(row - skips_i, name[1] - '1') : NO_CELL;
}

bool place_named(Span word, CellPlace *place) {
    int cell = cell_named(word);
    if (cell != NO_CELL) {
        *place = (CellPlace){(uint8_t)(cell_row(cell) + 1), (uint8_t)(cell_column(cell) + 1)};
        return true;
    }
    word = span_trim(word, OPENERS CLOSERS);
    const char *row = span_find(word, DIGITS);
    if (word.end - row < 3 || !is_digit(word.end[-1]) || span_count(word, DIGITS) != 2) {
        return false;
    }
    Span before = span_trim((Span){word.start, row}, "_- ");
    Span between = span_trim((Span){row + 1, word.end - 1}, " ,-_:");
    *place = (CellPlace){(uint8_t)(*row - '0'), (uint8_t)(word.end[-1] - '0')};
    return (span_is_empty(before) || span_is_word(before, "r row cell")) &&
           (span_is_empty(between) || span_is_word(between, "c col column"));
}

/* Spreadsheets translate these names, but nearly all have a slash or end in '!' or '?'. */
bool starts_with_sheet_error(const char *text) {
    if (*text != '#') {
        return false;
    }
    Span name = {text + 1, text + 1};
    while (is_upper_case(*name.end) || (name.end > name.start && is_one_of(*name.end, "/0"))) {
        name.end++;
    }
    return span_length(name) >= 2 &&
           (is_one_of(*name.end, "!?") || span_has(name, "/") || span_is_word(name, "nv"));
}

/* Rows. */

/* This and position_set_cell run for each cell, so the callers in this file get them inline. */
inline void row_add(Row *row, Cell cell, Span token) {
    if (cell.kind == CELL_BLANK) {
        row->blank = (char)(span_is_empty(token) ? '"' : token.start[0]);
    } else if (cell.kind == CELL_UNUSED && row->blank == 0) {
        row->blank = ' ';
    } else if (cell.kind == CELL_BAD && !span_is_empty(token)) {
        span_copy(row->fault, sizeof row->fault, token);
    }
    if (row->count < ROW_CAPACITY) {
        row->cells[row->count] = cell;
    }
    row->count++;
}

void row_add_characters(Row *row, Span token) {
    for (const char *at = token.start; at < token.end; at++) {
        bool is_entry = *at == '+' && at + 1 < token.end && is_filled(at[1]);
        at += is_entry;
        Cell cell = cell_of_character(*at);
        cell.kind = is_entry ? CELL_ENTRY : cell.kind;
        row_add(row, cell, (Span){at, at + 1});
    }
}

void row_add_written(Row *row, const Row *other) {
    for (int i = 0; i < other->count; i++) {
        if (row_cell(other, i).kind != CELL_UNUSED) {
            row_add(row, other->cells[i], span_of(other->fault));
        }
    }
}

int row_count_kind(const Row *row, CellKind kind) {
    int count = 0;
    for (int i = 0; i < row_stored_count(row); i++) {
        count += row->cells[i].kind == kind;
    }
    return count;
}

int row_count_written(const Row *row) {
    return row->count - row_count_kind(row, CELL_UNUSED);
}

bool row_counts_up(const Row *row) {
    int seen = 0;
    int last = 0;
    for (int i = 0; i < row_stored_count(row); i++) {
        if (!cell_is_used(row->cells[i])) {
            continue;
        }
        if (seen > 0 && row->cells[i].digit != last + 1) {
            return false;
        }
        last = row->cells[i].digit;
        seen++;
    }
    return seen >= SIDE;
}

Row row_of_triple(CellPlace place, Cell value) {
    return (Row){
        .count = 3,
        .cells = {{.kind = CELL_GIVEN, .digit = place.row},
                  {.kind = CELL_GIVEN, .digit = place.column},
                  value},
        .axes = {.declared = true, .row = 0, .column = 1},
        .may_be_number = true,
    };
}

/* Records. */

Record refusal(long line, const char *format, ...) {
    Record record = {.kind = RECORD_INVALID, .line = line};
    SCOPED Buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&cause, format, arguments);
    va_end(arguments);
    text_copy_printable(record.text, sizeof record.text, buffer_text(&cause));
    return record;
}

Record refusal_of_size(long line, int cells) {
    static const int other_sides[] = {4, 6, 12, 16, 25};
    for (int i = 0; i < COUNT_OF(other_sides); i++) {
        if (cells == other_sides[i] * other_sides[i]) {
            return refusal(line, _("a %1$dx%1$d puzzle; only 9x9 can be read"), other_sides[i]);
        }
    }
    return refusal(line, _("%d cells, but a puzzle has 81"), cells);
}

/* Where most empty cells have no notes, "12" is more likely two cells typed as one. */
static bool has_few_notes(const Row *row) {
    return row_count_kind(row, CELL_NOTES) <
           row_count_kind(row, CELL_BLANK) + row_count_kind(row, CELL_UNUSED);
}

Record row_to_record(const Row *row) {
    bool has_closing_comma = row->count == CELL_COUNT + 1 &&
                             row->cells[CELL_COUNT].kind == CELL_UNUSED &&
                             row_count_kind(row, CELL_UNUSED) == 1;
    if (row->count != CELL_COUNT && !has_closing_comma) {
        return refusal_of_size(row->line, row->count);
    }
    Record record = {.kind = RECORD_PUZZLE, .line = row->line};
    /* The loop runs backwards, since `fault` holds the last bad cell. */
    for (int i = CELL_COUNT - 1; i >= 0; i--) {
        Cell cell = row->cells[i];
        if (cell.kind == CELL_BAD) {
            return refusal(row->line,
                           _("'%s' at %s is neither a digit from 1 to 9 nor an empty cell"),
                           row->fault, cell_name(i).text);
        }
        if (cell.kind == CELL_NOTES && row->role != GRID_STATE && has_few_notes(row)) {
            return refusal(row->line, _("%s holds more than one digit"), cell_name(i).text);
        }
        position_set_cell(&record.position, i, cell.digit, cell.kind == CELL_GIVEN, cell.notes);
    }
    return record;
}

Record record_of_word(Span word, long line) {
    Grid givens;
    if (span_length(word) == CELL_COUNT && parse_plain_cells(word.start, givens.cells)) {
        return (Record){.line = line, .position = {.givens = givens, .board = givens}};
    }
    Row row = {.line = line};
    row_add_characters(&row, word);
    return row_to_record(&row);
}

inline void position_set_cell(Position *position, int cell, int digit, bool given, DigitSet notes) {
    position->givens.cells[cell] = (uint8_t)(given ? digit : 0);
    position->board.cells[cell] = (uint8_t)digit;
    position->notes[cell] = digit == 0 ? notes & ALL_DIGITS : 0;
}
