#include "scanner.h"

#include <stdio.h>
#include <stdlib.h>

#include "row.h"
#include "word.h"

#define TITLE_EDGES SPACES QUOTES "#%/,;:|=*-"

void scanner_start_line(Scanner *scanner) {
    scanner->state = SCAN_LINE;
    scanner->cursor = scanner->line.shape.start;
    scanner->line_gave_item = false;
}

bool scanner_is_idle(const Scanner *scanner) {
    return scanner->state == SCAN_DONE && scanner->list_opener == 0 && scanner->title[0] == '\0' &&
           scanner->role == ROLE_PUZZLE;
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

static bool mentions_solution(Span text) {
    while (text.start < text.end) {
        if (span_is_word(span_next_token(&text, TITLE_EDGES "[]().!"), SOLUTION_WORDS)) {
            return true;
        }
    }
    return false;
}

/* The last line of text above a puzzle is its title, unless that is a section's name, one of the
 * lesser headers of an .sdk file, or a forum's furniture. */
void scanner_note_text(Scanner *scanner, Span text) {
    text = span_trim(text, SPACES);
    if (span_is_word(text, "[state] [pencilmarks]")) {
        scanner->role = ROLE_PROGRESS;
        return;
    }
    bool is_header = span_length(text) > 2 && text.start[0] == '#' && text.start[1] >= 'A' &&
                     text.start[1] <= 'Z' && text.start[2] == ' ';
    Span title = span_trim((Span){text.start + (is_header ? 2 : 0), text.end}, TITLE_EDGES);
    if ((is_header && text.start[1] != 'D') || span_length(title) == 0 ||
        strncmp(text.start, "```", 3) == 0 || strncasecmp(text.start, "code:", 5) == 0) {
        return;
    }
    scanner->role = mentions_solution(text) ? ROLE_SOLUTION : ROLE_PUZZLE;
    if (!span_is_word(title, "[puzzle] end") && span_count(title, ",;|\t") < SIDE - 1) {
        scanner->title[0] = '\0';
        line_append(&scanner->line, title, scanner->title, sizeof scanner->title);
    }
}

/* "#12" is a puzzle's name, not a comment. */
static bool is_comment(Span line) {
    line = span_trim(line, SPACES);
    if (line.start == line.end) {
        return false;
    }
    const char *after_number = line.start + 1 + strspn(line.start + 1, DIGITS);
    bool is_name = after_number > line.start + 1 && after_number - line.start < SIDE &&
                   is_one_of(*after_number, SPACES ":,;)");
    return (*line.start == '#' && !is_name) || *line.start == '%' ||
           strncmp(line.start, "//", 2) == 0;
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
        scanner_note_text(scanner, line);
    }
    return give(item, ITEM_COMMENT);
}

/* Where the header's column holds no puzzle but another does, the header is not to be trusted. */
static bool scan_table_row(Scanner *scanner, Span line, Item *item) {
    TableRow row;
    if (!table_read_row(&scanner->table, line, &row)) {
        return false;
    }
    Record *record = &item->record;
    const Survey *survey = &scanner->survey;
    bool is_word = word_end(row.puzzle.start) == row.puzzle.end;
    if (is_word && row.puzzle.start == survey->word.start && survey->grids > 0) {
        *record = survey->record;
    } else if (!is_word || !word_to_record(row.puzzle, true, record)) {
        RowKind kind = row_parse(row.puzzle, &item->piece);
        if (kind == ROW_CELLS && item->piece.count >= PIECE_STANDS_ALONE) {
            record->text[0] = '\0';
            piece_to_record(&item->piece, record);
        } else if (survey->puzzles > 0 ||
                   (survey->grids == 0 && !row.numbered && span_count(row.puzzle, DIGITS) == 0) ||
                   (row_parse(line, &item->piece) == ROW_CELLS && item->piece.count >= SIDE)) {
            return false;
        } else if (span_count(row.puzzle, "eE") == 1 && span_count(row.puzzle, "+") == 1) {
            record_reject(record, 0, "a spreadsheet has rounded this puzzle to the number %.*s",
                          span_length(row.puzzle), row.puzzle.start);
        } else {
            record_reject(record, 0, "column %d should hold a puzzle of 81 cells",
                          scanner->table.puzzle_column + 1);
        }
    }
    if (record->kind == RECORD_PUZZLE) {
        line_append(&scanner->line, row.title, record->text, TITLE_SIZE);
    }
    return scanner_give_record(scanner, item);
}

static void append_note(Scanner *scanner, Span note, char title[TITLE_SIZE]) {
    const Span solution = scanner->survey.solution;
    if (solution.start != NULL && solution.start >= note.start && solution.end <= note.end) {
        note = solution.start - note.start > note.end - solution.end
                   ? (Span){note.start, solution.start}
                   : (Span){solution.end, note.end};
    }
    note = span_trim(note, TITLE_EDGES);
    if (note.start < note.end) {
        if (title[0] != '\0') {
            text_append(title, TITLE_SIZE, " ");
        }
        line_append(&scanner->line, note, title, TITLE_SIZE);
    }
}

/* One puzzle, perhaps its solution, and notes, which make its title. */
static bool scan_noted_puzzle(Scanner *scanner, Span line, Item *item) {
    const Survey *survey = &scanner->survey;
    Span before = {line.start, survey->word.start};
    item->record = survey->record;
    word_read_library_marks(span_trim(line, SPACES), survey->word, &item->record);
    bool is_link = before.start < before.end && is_one_of(before.end[-1], "=/?#");
    if (item->record.kind == RECORD_PUZZLE && !is_link && *line.start != ':') {
        append_note(scanner, before, item->record.text);
        append_note(scanner, (Span){survey->word.end, line.end}, item->record.text);
    }
    if (survey->puzzles == 0 && mentions_solution(before)) {
        scanner->role = ROLE_SOLUTION;
    }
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
    /* Brackets belong to a list, unless they only dress up the cells of a row. */
    bool is_list = span_count(line, "[{(") > 0 &&
                   (piece.count < SIDE || piece.fault[0] != '\0' || span_count(line, ",") > 0 ||
                    is_one_of(*span_trim(line, SPACES).start, "[{"));
    return kind == ROW_CELLS && !is_list && scanner_give_piece(scanner, &piece, item);
}

/* Takes the line as one item if it can, and else sets the state that walks through it. */
static bool scan_line(Scanner *scanner, Item *item) {
    Span line = without_quoting(scanner->line.shape);
    const Survey *survey = &scanner->survey;
    words_survey(line, &scanner->survey);
    scanner->state = SCAN_DONE;
    scanner->cursor = line.start;
    if (is_comment(line)) {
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
    if (given && item->kind != ITEM_GAP) {
        scanner->line_gave_item = true;
        scanner->after_piece = item->kind == ITEM_PIECE;
    }
    return given;
}
