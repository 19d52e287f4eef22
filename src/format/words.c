/* Walks through a line of JSON, XML, source code or prose. It needs no grammar for any of them:
 * each innermost list of cells is a piece, and each word of 81 cells is a puzzle. */
#include "scanner.h"
#include "word.h"

enum {
    LONGEST_BREAK = 8,
    SHORTEST_LIST = 4,

    SHORTEST_ROW_STRING = 7,
    LONGEST_ROW_STRING = 27
};

/* A stray sign does not split a line that is otherwise a puzzle. */
static bool is_one_word(Span line) {
    return span_length(line) == CELL_COUNT && span_find(line, SPACES "?") == line.end &&
           span_count(line, DIGITS BLANKS) >= CELL_COUNT - 2;
}

/* A puzzle broken in two is one fault, and a full grid given twice is one puzzle. */
static bool repeats(const Survey *survey, Span word, const Record *record) {
    if (survey->grids != 1 || record->kind != survey->record.kind) {
        return false;
    }
    if (record->kind == RECORD_INVALID) {
        return word.start - survey->word.end <= LONGEST_BREAK &&
               span_count((Span){survey->word.end, word.start}, QUOTES) == 0;
    }
    return word_is_full(word, record) &&
           grid_equal(&record->position.givens, &survey->record.position.givens);
}

static void count_grid(Survey *survey, Span word, const Record *record) {
    bool full = word_is_full(word, record);
    bool repeated = repeats(survey, word, record);
    if (survey->grids == 0 || (!full && survey->puzzles == 0)) {
        survey->solution = survey->grids > 0 ? survey->word : (Span){0};
        survey->word = word;
        survey->record = *record;
    } else if (full) {
        survey->solution = word;
    }
    survey->grids += !repeated;
    survey->puzzles += !full && !(repeated && survey->puzzles > 0);
}

void words_survey(Span line, Survey *survey) {
    line = span_trim(line, SPACES);
    survey->grids = survey->puzzles = 0;
    survey->solution = (Span){0};
    survey->is_markup = is_one_of(*line.start, "<{") || strstr(line.start, "\":") != NULL ||
                        strstr(line.start, "':") != NULL;
    bool whole = is_one_word(line);
    for (const char *at = line.start; at < line.end;) {
        Span word = {at, whole ? line.end : word_end(at)};
        at = word.end > at ? word.end : at + 1;
        Record record;
        if (word.start < word.end &&
            word_to_record(word, span_length(word) == span_length(line), &record)) {
            count_grid(survey, word, &record);
        }
    }
}

/* Returns whether the list was long enough to be meant as cells. */
static bool close_list(Scanner *scanner, Item *item) {
    Piece *list = &scanner->list;
    bool is_cells = scanner->list_opener != 0 && list->count >= SHORTEST_LIST;
    scanner->list_opener = 0;
    list->number = list->count <= LONGEST_NUMBER || (list->count < SIDE && list->blank == 0);
    list->optional = is_cells && piece_counts_up(list);
    return is_cells && scanner_give_piece(scanner, list, item);
}

static void open_list(Scanner *scanner, char opener) {
    scanner->list_opener = opener;
    scanner->list = (Piece){0};
}

static bool take_opener(Scanner *scanner, char opener, Item *item) {
    bool given = close_list(scanner, item);
    scanner->depth += opener != '(';
    if (scanner->depth > READER_MAX_NESTING) {
        record_reject(&item->record, scanner->line.number,
                      "brackets are nested deeper than the limit of %d, so the rest is not read",
                      READER_MAX_NESTING);
        item->record.kind = RECORD_ERROR;
        return scanner_give_record(scanner, item);
    }
    open_list(scanner, opener);
    return given;
}

static bool take_closer(Scanner *scanner, char closer, Item *item) {
    scanner->depth -= closer != ')' && scanner->depth > 0;
    if (scanner->list_opener != 0) {
        return close_list(scanner, item);
    }
    if (closer == '}') {
        scanner->title[0] = '\0';
    }
    item->kind = ITEM_GAP;
    return true;
}

/* Returns whether the value belongs to the open list, as a cell or as a fault among cells. */
static bool add_to_list(Scanner *scanner, Span value) {
    Piece *list = &scanner->list;
    Cell cell = value.start == value.end ? (Cell){.kind = CELL_BLANK} : cell_parse(value);
    cell.kind = cell.kind == CELL_MARKS ? CELL_BAD : cell.kind;
    bool is_word = span_length(value) > 1 && !span_is_all(value, DIGITS ".-");
    if (cell.kind == CELL_BAD && is_word && list->count < SHORTEST_LIST) {
        return false;
    }
    list->line = list->count == 0 ? scanner->line.number : list->line;
    piece_add(list, cell, value);
    return cell.kind != CELL_BAD || !is_word;
}

/* Returns whether the word is a key. */
static bool take_key(Scanner *scanner, Span word) {
    const char *after = word.end + strspn(word.end, SPACES QUOTES);
    bool is_key = is_one_of(*after, ":=") && is_letter(*word.start);
    if (span_is_word(word, SOLUTION_WORDS)) {
        scanner->role = scanner->survey.is_markup ? ROLE_SOLUTION_KEY : ROLE_SOLUTION;
    } else if (is_key) {
        scanner->role = ROLE_PUZZLE;
    }
    if (span_is_word(word, TITLE_WORDS)) {
        titles_read_value(scanner, word);
    }
    return is_key;
}

/* A row as a string, or a bare one in a list. */
static bool is_row_string(const Scanner *scanner, Span word) {
    bool quoted = word.start > scanner->line.shape.start && is_one_of(word.start[-1], QUOTES) &&
                  word.start[-1] == *word.end;
    int length = span_length(word);
    return length >= SHORTEST_ROW_STRING && length <= LONGEST_ROW_STRING &&
           span_is_all(word, DIGITS BLANKS) &&
           (scanner->in_row_strings ||
            (length == SIDE && scanner->list_opener != 0 && scanner->list.count == 0 &&
             (quoted || scanner->list_opener != '(')));
}

static bool take_word(Scanner *scanner, Span word, Item *item) {
    if (word_to_record(word, false, &item->record)) {
        scanner->list_opener = 0;
        bool is_solution = scanner->survey.puzzles > 0 && word_is_full(word, &item->record);
        return !is_solution && scanner_give_record(scanner, item);
    }
    scanner->in_row_strings = is_row_string(scanner, word);
    if (scanner->in_row_strings) {
        Piece piece = {0};
        piece_add_characters(&piece, word);
        scanner->list_opener = 0;
        return scanner_give_piece(scanner, &piece, item);
    }
    if (scanner->list_opener != 0 && add_to_list(scanner, word)) {
        return false;
    }
    bool given = close_list(scanner, item);
    if (take_key(scanner, word) && !given && scanner->line_gave_item) {
        item->kind = ITEM_GAP;
        return true;
    }
    return given;
}

/* The length of "" or " ", else 0. */
static int empty_string_length(const char *at) {
    int spaces = at[1] == ' ';
    return is_one_of(at[0], QUOTES) && at[1 + spaces] == at[0] ? 2 + spaces : 0;
}

/* Comments in source code, but not the slashes of a link. */
static const char *skip_comment(const Scanner *scanner, const char *at) {
    bool after_space = at == scanner->line.shape.start || is_one_of(at[-1], SPACES ",");
    if (after_space && strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end != NULL ? end + 2 : scanner->line.shape.end;
    }
    bool to_the_end = after_space && scanner->survey.grids == 0 && !scanner->survey.is_markup &&
                      (*at == '#' || strncmp(at, "//", 2) == 0);
    return to_the_end ? scanner->line.shape.end : at;
}

static bool take_next(Scanner *scanner, Item *item) {
    const char *at = scanner->cursor;
    Span word = {at, word_end(at)};
    if (word.start < word.end) {
        bool quoted =
            at > scanner->line.shape.start && is_one_of(at[-1], QUOTES) && at[-1] == *word.end;
        scanner->cursor = word.end + quoted;
        return take_word(scanner, word, item);
    }
    if (scanner->list_opener != 0 && empty_string_length(at) > 0) {
        scanner->cursor += empty_string_length(at);
        add_to_list(scanner, (Span){at, at});
        return false;
    }
    scanner->cursor = skip_comment(scanner, at) > at ? skip_comment(scanner, at) : at + 1;
    bool sad_face = *at == '(' && at > scanner->line.shape.start && is_one_of(at[-1], ":-");
    if (is_one_of(*at, "[{(") && !sad_face) {
        return take_opener(scanner, *at, item);
    }
    if (is_one_of(*at, "]})")) {
        scanner->in_row_strings = false;
        return take_closer(scanner, *at, item);
    }
    if (*at == ';' && scanner->list_opener != 0 && scanner->list.count >= SIDE - 1) {
        char opener = scanner->list_opener; /* MATLAB ends a row so */
        bool given = close_list(scanner, item);
        open_list(scanner, opener);
        return given;
    }
    return false;
}

/* A line that gave nothing is text, unless it is so thick with cells that it must mean a puzzle. */
static bool take_rest_as_text(Scanner *scanner, Item *item) {
    enum { FEWEST_DIGITS = 17 };
    Span line = scanner->line.shape;
    int cells = span_count(line, DIGITS "._");
    if (cells >= CELL_COUNT - SIDE && cells * 3 > span_length(line) - span_count(line, SPACES) &&
        span_count(line, DIGITS) >= FEWEST_DIGITS && span_count(line, "rcRC") < CELL_COUNT &&
        scanner->survey.grids == 0) {
        record_reject(&item->record, 0,
                      "this looks like a puzzle, but not a plain 9x9 one in a known form");
        return scanner_give_record(scanner, item);
    }
    if (scanner->depth == 0 && !scanner->survey.is_markup) {
        titles_read_text(scanner, line);
    }
    item->kind = ITEM_TEXT;
    return span_has_letter(line);
}

bool words_next(Scanner *scanner, Item *item) {
    while (scanner->cursor < scanner->line.shape.end) {
        if (take_next(scanner, item)) {
            return true;
        }
    }
    scanner->state = SCAN_DONE;

    return !scanner->line_gave_item && (scanner->list_opener == 0 || scanner->list.count == 0) &&
           take_rest_as_text(scanner, item);
}

bool scanner_finish(Scanner *scanner, Item *item) {
    return close_list(scanner, item);
}
