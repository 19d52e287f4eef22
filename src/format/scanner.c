#include "scanner.h"

#include <stdio.h>
#include <stdlib.h>

#include "row.h"
#include "word.h"

void scanner_start_line(Scanner *scanner) {
    scanner->state = SCAN_LINE;
    scanner->cursor = scanner->line.shape.start;
    scanner->line_gave_item = false;
}

bool scanner_is_idle(const Scanner *scanner) {
    return scanner->state == SCAN_DONE && scanner->list_opener == 0 && scanner->title[0] == '\0' &&
           scanner->role == ROLE_PUZZLE && scanner->depth == 0 && !scanner->after_piece;
}

static bool give(Item *item, ItemKind kind) {
    item->kind = kind;
    return true;
}

bool scanner_give_record(Scanner *scanner, Item *item) {
    Record *record = &item->record;
    record->line = record->line != 0 ? record->line : scanner->line.number;
    if (record->kind == RECORD_PUZZLE && record->text[0] == '\0') {
        snprintf(record->text, sizeof record->text, "%s",
                 scanner->title[0] != '\0' ? scanner->title : scanner->pack_title);
    }
    if (scanner->role != ROLE_SOLUTION_KEY) {
        scanner->title[0] = '\0';
    }
    item->role = scanner->role;
    scanner->role = ROLE_PUZZLE;
    return give(item, ITEM_RECORD);
}

bool scanner_give_piece(Scanner *scanner, const Piece *piece, Item *item) {
    item->piece = *piece;
    item->piece.role = scanner->role;
    item->piece.line = piece->line != 0 ? piece->line : scanner->line.number;
    item->record.text[0] = '\0';
    if (piece->count >= PIECE_STANDS_ALONE) {
        piece_to_record(&item->piece, &item->record);
        return scanner_give_record(scanner, item);
    }
    memcpy(item->record.text, scanner->title, sizeof scanner->title);
    scanner->title[0] = '\0';
    scanner->role = piece->number && !piece->flows ? scanner->role : ROLE_PUZZLE;
    return give(item, ITEM_PIECE);
}

/* "#12" and "#Medium" before a puzzle are its name, not the start of a comment. */
static bool is_comment(Span line, const Survey *survey) {
    line = span_trim(line, SPACES);
    if (*line.start != '#') {
        return *line.start == '%' || strncmp(line.start, "//", 2) == 0;
    }
    Span name = {line.start + 1, word_end(line.start + 1)};
    bool is_name = span_length(name) > (is_letter(*name.start) ? 1 : 0) && survey->grids > 0 &&
                   name.end < survey->word.start;
    return !is_name;
}

static bool warn(Scanner *scanner, Item *item, const char *text) {
    record_reject(&item->record, scanner->line.number, "%s", text);
    item->record.kind = RECORD_WARNING;
    item->role = ROLE_PUZZLE;
    return give(item, ITEM_RECORD);
}

static bool scan_comment(Scanner *scanner, Span line, Item *item) {
    if (scanner->survey.puzzles > 0 && scanner->survey.record.kind == RECORD_PUZZLE) {
        return warn(scanner, item, "the puzzle in this comment is left out");
    }
    if (!table_read_header(&scanner->table, span_trim(line, SPACES "#"))) {
        titles_read_text(scanner, line);
    }
    return give(item, ITEM_COMMENT);
}

/* False if the field is not meant as a puzzle. */
static bool read_field(Span field, Record *record) {
    if (word_end(field.start) == field.end && word_to_record(field, true, record)) {
        return true;
    }
    Piece piece;
    if (row_parse(field, &piece) != ROW_CELLS || piece.count < PIECE_STANDS_ALONE) {
        return false;
    }
    record->text[0] = '\0';
    piece_to_record(&piece, record);
    return true;
}

/* For a row with no puzzle in its column. It may be a footer, or the header may have misled. */
static bool has_lost_its_puzzle(const Survey *survey, const TableRow *row, Span line) {
    Piece piece;
    bool is_board_row = row_parse(line, &piece) == ROW_CELLS && piece.count >= SIDE;
    return survey->puzzles == 0 && !is_board_row &&
           (survey->grids > 0 || row->numbered || span_count(row->puzzle, DIGITS) > 0);
}

static bool scan_table_row(Scanner *scanner, Span line, Item *item) {
    TableRow row;
    Record *record = &item->record;
    if (!table_read_row(&scanner->table, line, &row)) {
        return false;
    }
    if (read_field(row.puzzle, record)) {
        if (record->kind == RECORD_PUZZLE) {
            line_append(&scanner->line, row.title, record->text, TITLE_SIZE);
        }
    } else if (!has_lost_its_puzzle(&scanner->survey, &row, line)) {
        return false;
    } else if (span_count(row.puzzle, "eE") == 1 && span_count(row.puzzle, "+") == 1) {
        record_reject(record, 0, "a spreadsheet has rounded this puzzle to the number %.*s",
                      span_length(row.puzzle), row.puzzle.start);
    } else {
        record_reject(record, 0, "column %d should hold a puzzle of 81 cells",
                      scanner->table.puzzle_column + 1);
    }
    return scanner_give_record(scanner, item);
}

/* One puzzle, perhaps its solution, and notes, which make its title. */
static bool scan_noted_puzzle(Scanner *scanner, Span line, Item *item) {
    const Survey *survey = &scanner->survey;
    item->record = survey->record;
    word_read_library_marks(span_trim(line, SPACES), survey->word, &item->record);
    titles_read_notes(scanner, line, &item->record);
    return scanner_give_record(scanner, item);
}

/* Several boards as single digits on one line, perhaps after their count. */
static bool start_integers(Scanner *scanner, Span line) {
    if (span_length(line) < 4 * CELL_COUNT - 1 || !span_is_all(line, SPACES DIGITS)) {
        return false;
    }
    Span rest = line;
    Span first = span_next_token(&rest, SPACES);
    const char *after_first = rest.start;
    long count = 0;
    for (Span token = span_next_token(&rest, SPACES); token.start < token.end;
         token = span_next_token(&rest, SPACES), count++) {
        if (span_length(token) > 1) {
            return false;
        }
    }
    bool counted = count % CELL_COUNT == 0 && count > CELL_COUNT &&
                   strtol(first.start, NULL, 10) == count / CELL_COUNT;
    scanner->cursor = counted ? after_first : line.start;
    return counted || ((count + 1) % CELL_COUNT == 0 && span_length(first) == 1);
}

static bool next_integers(Scanner *scanner, Item *item) {
    Span rest = {scanner->cursor, scanner->line.shape.end};
    Piece piece = {0};
    while (piece.count < CELL_COUNT && rest.start < rest.end) {
        piece_add_characters(&piece, span_next_token(&rest, SPACES));
    }
    scanner->cursor = rest.start;
    return piece.count > 0 && scanner_give_piece(scanner, &piece, item);
}

static bool has_cages(Span line) {
    static const char key[] = "\"cages\"";
    const char *value = strstr(line.start, key);
    if (value == NULL) {
        return false;
    }
    value += strlen(key) + strspn(value + strlen(key), SPACES ":");
    return value[0] == '[' && value[1] != ']';
}

/* Mail and forums quote with '>'. */
static Span without_quoting(Span line) {
    for (const char *at = line.start; *at == '>' || *at == ' '; at++) {
        line.start = *at == '>' ? at + 1 : line.start;
    }
    return line;
}

/* Brackets belong to a list, unless they only dress up the cells of a row. */
static bool is_list(Span line, const Piece *piece) {
    return span_count(line, "[{(") > 0 &&
           (piece->count < SIDE || piece->fault[0] != '\0' || span_count(line, ",") > 0 ||
            is_one_of(*span_trim(line, SPACES).start, "[{"));
}

static bool scan_row(Scanner *scanner, Span line, Item *item) {
    Piece piece;
    RowKind kind = row_parse(line, &piece);
    if (kind == ROW_RULE) {
        Span rule = span_trim(line, SPACES);
        bool may_be_grid = span_length(rule) == CELL_COUNT && is_blank(*rule.start) &&
                           span_is_all(rule, (char[]){*rule.start, '\0'});
        if (may_be_grid && !scanner->after_piece) {
            return warn(scanner, item, "taken as a rule; write an empty puzzle with dots or zeros");
        }
        return give(item, ITEM_GAP);
    }
    return kind == ROW_CELLS && !is_list(line, &piece) && scanner_give_piece(scanner, &piece, item);
}

/* Takes the line as one item if it can, and else sets the state that walks through it. */
static bool scan_line(Scanner *scanner, Item *item) {
    Span line = without_quoting(scanner->line.shape);
    const Survey *survey = &scanner->survey;
    words_survey(line, &scanner->survey);
    scanner->state = SCAN_DONE;
    scanner->cursor = line.start;
    if (is_comment(line, survey)) {
        return scan_comment(scanner, line, item);
    }
    if (survey->is_markup && has_cages(line)) {
        record_reject(&item->record, 0,
                      "this is a killer puzzle, with cages; only a plain 9x9 can be read");
        return scanner_give_record(scanner, item);
    }
    if (scanner->list_opener == 0) {
        if (scan_table_row(scanner, line, item)) {
            return true;
        }
        if (survey->grids > 0 && !survey->is_markup &&
            (survey->puzzles == 1 || survey->grids == 1)) {
            return scan_noted_puzzle(scanner, line, item);
        }
        if (survey->grids == 0 && start_integers(scanner, line)) {
            scanner->state = SCAN_INTEGERS;
            return false;
        }
        scanner->cursor = line.start;
        if (survey->grids == 0 && scan_row(scanner, line, item)) {
            return true;
        }
        if (survey->grids == 0 && !survey->is_markup && table_read_header(&scanner->table, line)) {
            return give(item, ITEM_TEXT);
        }
    }
    scanner->state = SCAN_WORDS;
    return false;
}

bool scanner_next(Scanner *scanner, Item *item) {
    bool given = scanner->state == SCAN_LINE && scan_line(scanner, item);
    if (!given && scanner->state != SCAN_DONE) {
        given = scanner->state == SCAN_INTEGERS ? next_integers(scanner, item)
                                                : words_next(scanner, item);
        scanner->state = given ? scanner->state : SCAN_DONE;
    }
    if (given && scanner->state == SCAN_DONE &&
        (item->kind == ITEM_PIECE || item->kind == ITEM_RECORD)) {
        scanner->depth = 0; /* so that brackets which prose left open do not add up */
    }
    if (given && item->kind != ITEM_GAP) {
        scanner->line_gave_item = true;
        scanner->after_piece = item->kind == ITEM_PIECE;
    }
    return given;
}
