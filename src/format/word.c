#include "word.h"

#include "core/rules.h"

#define SOLO_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyz_,"

enum { SHORTEST_SOLO_GRID = 4, NEARLY_WHOLE = 60 };

static bool is_word_character(char character) {
    return is_cell(character) || is_letter(character) || character == '+';
}

/* The ':' or '#' after parameters such as "3x3", "3x3k" or "9j", if a Solo ID starts here. */
static const char *solo_mark(const char *start) {
    if (!is_digit(start[0]) || !(start[1] == 'j' || (start[1] == 'x' && is_digit(start[2])))) {
        return NULL;
    }
    const char *mark = start;
    while (is_digit(*mark) || is_letter(*mark)) {
        mark++;
    }
    if (!is_one_of(*mark, ":#")) {
        return NULL;
    }
    Span rest = {mark + 1, mark + 1 + strspn(mark + 1, SOLO_CHARACTERS)};
    bool coded = *mark == '#' || span_has_letter(rest) || span_length(rest) > CELL_COUNT;
    return coded && span_length(rest) >= SHORTEST_SOLO_GRID ? mark : NULL;
}

const char *word_end(const char *start) {
    const char *mark = solo_mark(start);
    if (mark != NULL) {
        return mark + 1 + strspn(mark + 1, SOLO_CHARACTERS);
    }
    while (is_word_character(*start)) {
        start++;
    }
    return start;
}

/* A letter stands for a run of empty cells: 'a' for one, 'z' for 26. */
static void read_solo(Span word, const char *mark, Record *record) {
    Span grid = span_trim((Span){mark + 1, word.end}, ",");
    if (strncmp(word.start, "3x3", 3) != 0 || span_count((Span){word.start + 3, mark}, "kj") > 0 ||
        word.start[3] == 'x' || span_count(grid, ",") > 0) {
        record_reject(record, 0,
                      "this Solo game is of the kind '%.*s'; only a plain 3x3 can be read",
                      (int)(mark - word.start), word.start);
        return;
    }
    if (*mark == '#') {
        record_reject(record, 0,
                      "this is a random seed of Solo; use its game ID, which has a colon");
        return;
    }
    int cell = 0;
    for (const char *at = grid.start; at < grid.end; at++) {
        if (is_digit(*at) && cell < CELL_COUNT) {
            position_set_cell(&record->position, cell, cell_parse((Span){at, at + 1}));
        }
        cell += is_letter(*at) ? *at - 'a' + 1 : is_digit(*at);
    }
    if (cell != CELL_COUNT) {
        record_reject_size(record, 0, cell);
    }
}

/* Returns the number of cells, and notes the first stray character. '+' marks an entry. */
static int read_cells(Span word, Position *position, const char **stray, int *stray_cell) {
    int cell = 0;
    for (const char *at = word.start; at < word.end; at++, cell++) {
        bool entry = at[0] == '+' && at + 1 < word.end && is_digit(at[1]);
        at += entry;
        if (!is_cell(*at) && *stray == NULL) {
            *stray = at;
            *stray_cell = cell;
        }
        if (cell < CELL_COUNT) {
            uint8_t digit = is_digit(*at) ? (uint8_t)(*at - '0') : 0;
            position->givens.cells[cell] = entry ? 0 : digit;
            position->board.cells[cell] = digit;
        }
    }
    return cell;
}

/* 81 cells with one kind of blank, in a word such as "**CELLS**", "p_CELLS.png" or "CELLS.". */
static bool find_inner_puzzle(Span word, Span *inner) {
    for (const char *blank = BLANKS; *blank != '\0'; blank++) {
        for (const char *start = word.start; start < word.end; start++) {
            const char *end = start;
            while (end < word.end && (*end == *blank || (is_digit(*end) && *end != '0'))) {
                end++;
            }
            bool cut_at_zero =
                (start > word.start && start[-1] == '0') || (end < word.end && *end == '0');
            if (end - start == CELL_COUNT && !cut_at_zero) {
                *inner = (Span){start, end};
                return true;
            }
            start = end < word.end ? end : end - 1;
        }
    }
    return false;
}

/* Tells a damaged puzzle from a hash, a long name or a dotted line. */
static bool resembles_puzzle(Span word) {
    int length = span_length(word);
    int cells = 0;
    int blanks = 0;
    int digit_groups = 0;
    for (const char *at = word.start; at < word.end; at++) {
        cells += is_cell(*at) || *at == '+';
        blanks += is_blank(*at);
        digit_groups += !is_blank(*at) && is_digit(*at) && (at == word.start || is_blank(at[-1]));
    }
    if (length < NEARLY_WHOLE) {
        return cells == length && digit_groups >= 4 && blanks >= length / 4;
    }
    return cells * 10 >= length * 9 || (blanks * 4 >= length && digit_groups >= SIDE);
}

bool word_to_record(Span word, bool alone, Record *record) {
    const char *mark = solo_mark(word.start);
    if (mark == NULL && span_length(word) < SHORTEST_PUZZLE_WORD) {
        return false;
    }
    *record = (Record){.kind = RECORD_PUZZLE};
    if (mark != NULL) {
        read_solo(word, mark, record);
        return true;
    }
    if (span_find(word, DIGITS) == word.end &&
        !(span_is_all(word, ".xX") && (alone || span_length(word) == CELL_COUNT))) {
        return false;
    }
    const char *stray = NULL;
    int stray_cell = 0;
    int cells = read_cells(word, &record->position, &stray, &stray_cell);
    if (cells == CELL_COUNT && stray == NULL) {
        return true;
    }
    Span inner;
    if ((!alone || cells > CELL_COUNT + 2) && cells < 2 * CELL_COUNT &&
        find_inner_puzzle(word, &inner)) {
        read_cells(inner, &record->position, &stray, &stray_cell);
        return true;
    }
    if (cells == CELL_COUNT) {
        record_reject_cell(record, 0, (char[]){*stray, '\0'}, stray_cell);
    } else {
        record_reject_size(record, 0, cells);
    }
    return resembles_puzzle(word);
}

bool word_is_full(Span word, const Record *record) {
    return record->kind == RECORD_PUZZLE ? grid_first_empty(&record->position.givens) == NO_CELL
                                         : span_is_all(word, "123456789");
}

/* The line is ":technique:digits:grid:deleted:...", and each deletion is digit, row, column. */
void word_read_library_marks(Span line, Span word, Record *record) {
    enum { GRID_FIELD = 3, DELETED_FIELD, FIELDS, LONGEST_LEAD_IN = 64 };
    Span fields[FIELDS];
    if (record->kind != RECORD_PUZZLE || *line.start != ':' ||
        word.start - line.start > LONGEST_LEAD_IN ||
        span_split(line, ':', fields, FIELDS) < FIELDS || fields[GRID_FIELD].start != word.start) {
        return;
    }
    DigitSet *marks = record->position.marks;
    grid_candidates(&record->position.board, marks);
    for (Span item = span_next_token(&fields[DELETED_FIELD], SPACES); item.start < item.end;
         item = span_next_token(&fields[DELETED_FIELD], SPACES)) {
        if (span_length(item) != 3 || !span_is_all(item, "123456789")) {
            record_reject(record, 0,
                          "the deleted candidate '%.*s' is not a digit, a row and a column",
                          span_length(item) < SIDE ? span_length(item) : SIDE, item.start);
            return;
        }
        int cell = cell_at(item.start[1] - '1', item.start[2] - '1');
        marks[cell] = digits_without(marks[cell], digit_bit(item.start[0] - '0'));
    }
}
