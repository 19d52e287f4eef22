/* Positions that an app writes as one string of plain text: those of Simon Tatham's Solo,
 * SudokuWiki, Sukaku Explainer and HoDoKu. */
#include "apps.h"
#include "core/grid.h"

/* Solo. In its grids a letter stands for a run of empty cells: 'a' for one, 'z' for 26. */

Record solo_read_grid(Span parameters, Span grid) {
    grid = span_trim(grid, ",");
    /* The one x of "3x3" is the size. Another, or k or j, is X, Killer or Jigsaw Sudoku. */
    bool has_extra_rules = span_count(parameters, "kjx") > 1 || span_has(grid, ",");
    if (!text_starts_with(parameters.start, "3x3") || has_extra_rules) {
        return refusal(0, _("this Solo game is of the kind '%.*s'; only a plain 3x3 can be read"),
                       span_length(parameters), parameters.start);
    }
    Record record = {.kind = RECORD_PUZZLE};
    int cell = 0;
    for (const char *at = grid.start; at < grid.end; at++) {
        if (is_digit(*at) && cell < CELL_COUNT) {
            position_set_cell(&record.position, cell, *at - '0', true, 0);
        }
        cell += is_lower_case(*at) ? *at - 'a' + 1 : is_digit(*at);
    }
    return cell == CELL_COUNT ? record : refusal_of_size(0, cell);
}

/* "3x3:5_3b7d6b...", or "3x3#12345" for a random seed. */
bool solo_read_id(Span *word, Span line, Record *record) {
    (void)line;
    const char *start = word->start;
    if (!is_digit(start[0]) || !(start[1] == 'j' || (start[1] == 'x' && is_digit(start[2])))) {
        return false;
    }
    const char *mark = skip_all(start, DIGITS "abcdeijkmrtux");
    if (!is_one_of(*mark, ":#")) {
        return false;
    }
    Span grid = {mark + 1, skip_all(mark + 1, DIGITS "abcdefghijklmnopqrstuvwxyz_,")};
    bool is_seed = *mark == '#';
    if (span_length(grid) < 4 ||
        !(is_seed || span_has_letter(grid) || span_length(grid) > CELL_COUNT)) {
        return false;
    }
    word->end = grid.end;
    *record = is_seed ? refusal(0, _("this is a random seed of Solo; copy its game ID instead"))
                      : solo_read_grid((Span){start, mark}, grid);
    return true;
}

/* SudokuWiki, as its page "Sudoku String Definitions" has it. Each cell is two characters. */

enum { WIKI_LENGTH = 2 * CELL_COUNT };

/* -1 unless both characters are digits of the base. */
static int pair_value(const char *pair, int base) {
    int high = base36_value(pair[0]);
    int low = base36_value(pair[1]);
    return high >= 0 && high < base && low >= 0 && low < base ? high * base + low : -1;
}

/* After "S9B" a cell is in base 36: 1 to 9 for a given, 10 to 18 for an entry, and 18 plus the bits
 * of the candidates. Another first letter means a variant. */
bool sudokuwiki_read_s9b(Span *word, Span line, Record *record) {
    (void)line;
    const char *start = word->start;
    if (span_length(*word) <= SIDE || !is_letter(start[0]) || !is_digit(start[1]) ||
        start[2] != 'B') {
        return false;
    }
    if (!text_starts_with(start, "S9B")) {
        *record = refusal_of_variant(0, (Span){start, start + strlen("S9B")});
        return span_length(*word) >= WIKI_LENGTH;
    }
    Span cells = span_trim((Span){start + strlen("S9B"), word->end}, ".");
    bool is_sound = span_length(cells) == WIKI_LENGTH;
    *record = (Record){.kind = RECORD_PUZZLE};
    for (int cell = 0; is_sound && cell < CELL_COUNT; cell++) {
        int value = pair_value(cells.start + 2 * cell, 36);
        is_sound = value >= 0 && value <= 2 * SIDE + ALL_DIGITS;
        if (value > 2 * SIDE) {
            position_set_cell(&record->position, cell, 0, false, (DigitSet)(value - 2 * SIDE));
        } else if (value > SIDE) {
            position_set_cell(&record->position, cell, value - SIDE, false, 0);
        } else {
            position_set_cell(&record->position, cell, value, true, 0);
        }
    }
    if (!is_sound) {
        *record = refusal_of_damage(0, "SudokuWiki");
    }
    return true;
}

static bool read_162_cells(const char *text, Position *position) {
    bool rules_something_out = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int value = pair_value(text + 2 * cell, 32);
        bool is_given = value % 2 == 1;
        DigitSet digits = (DigitSet)(value / 2);
        bool has_digit = value >= 0 && digits_count(digits) == 1;
        if (value < 0 || (is_given && !has_digit)) {
            return false;
        }
        position_set_cell(position, cell, has_digit ? digits_first(digits) : 0, is_given, digits);
        rules_something_out |= !has_digit && digits != ALL_DIGITS;
    }
    if (!rules_something_out) { /* as in a link to a puzzle that has not been started */
        memset(position->notes, 0, sizeof position->notes);
    }
    return true;
}

/* With no prefix, a cell is in base 32: twice the bits of its digit or its candidates, plus one for
 * a given. */
bool sudokuwiki_read_162(Span *word, Span line, Record *record) {
    Span cells = span_trim(*word, ".");
    if (span_length(cells) <= CELL_COUNT + SIDE || !span_has_letter(cells)) {
        return false;
    }
    *record = (Record){.kind = RECORD_PUZZLE};
    if (span_length(cells) == WIKI_LENGTH && read_162_cells(cells.start, &record->position)) {
        return true;
    }
    *record = refusal_of_damage(0, "SudokuWiki");
    return word->start - line.start > 3 && text_starts_with(word->start - 3, "bd=");
}

/* 729 characters: nine for each cell, with every candidate in its own place. A cell with one
 * candidate is a given. */
bool sukaku_read(Span *word, Span line, Record *record) {
    (void)line;
    if (span_length(*word) != SIDE * CELL_COUNT || !span_is_all(*word, CELLS)) {
        return false;
    }
    *record = (Record){.kind = RECORD_PUZZLE};
    for (int cell = 0; cell < CELL_COUNT && record->kind == RECORD_PUZZLE; cell++) {
        Span nine = {word->start + cell * SIDE, word->start + (cell + 1) * SIDE};
        DigitSet notes = 0;
        for (int digit = 1; digit <= SIDE; digit++) {
            notes |= nine.start[digit - 1] == '0' + digit ? digit_bit(digit) : 0;
        }
        int given = digits_count(notes) == 1 ? digits_first(notes) : 0;
        position_set_cell(&record->position, cell, given, true, notes);
        if (span_count(nine, FILLED) != digits_count(notes)) {
            *record = refusal(0, _("a candidate of %s is not in its place"), cell_name(cell).text);
        }
    }
    return true;
}

/* HoDoKu's library line, and the field that our own position format adds to it. */

/* One letter and its digits, as write_position_line in writer.c explains them. */
static bool read_detail(Position *position, int cell, char letter, Span digits) {
    int count = span_length(digits);
    bool is_empty = position->board.cells[cell] == 0;
    if (letter == 'p' && count == 1) {
        position->colours[cell] = (uint8_t)(*digits.start - '0');
    } else if (letter == 'n' && is_empty) {
        position->notes[cell] = span_digits(digits);
    } else if (letter == 'b' && is_empty) {
        position->box_marks[cell] = span_digits(digits);
    } else if (letter == 'k' && is_empty && count % 2 == 0) {
        for (const char *pair = digits.start; pair < digits.end; pair += 2) {
            position->note_colours[cell][pair[0] - '1'] = (uint8_t)(pair[1] - '0');
        }
    } else {
        return false;
    }
    return count > 0;
}

/* "r1c6n248k43p5" */
static bool read_cell_details(Position *position, Span item) {
    Span name = {item.start, item.start + strlen("r1c6")};
    int cell = name.end <= item.end ? cell_named(name) : NO_CELL;
    for (const char *letter = name.end; cell != NO_CELL && letter < item.end;) {
        Span digits = {letter + 1, skip_all(letter + 1, FILLED)};
        if (!read_detail(position, cell, *letter, digits)) {
            return false;
        }
        letter = digits.end;
    }
    return cell != NO_CELL;
}

/* Reads "dfsudoku1,r1c4n26b2,end". Its notes replace those that the deleted candidates imply. */
static void read_own_field(Span field, Record *record) {
    Span item;
    span_next_token(&field, ",", &item);
    if (!span_is_empty(field) && !span_is_word(item, "dfsudoku1")) {
        *record = refusal(0, _("this position was written by a later dfsudoku"));
        return;
    }
    memset(record->position.notes, 0, sizeof record->position.notes);
    while (span_next_token(&field, "," SPACES QUOTES, &item) &&
           read_cell_details(&record->position, item)) {
    }
    if (!span_is_word(item, "end")) {
        *record = refusal_of_damage(0, "dfsudoku");
    }
}

/* The line is ":technique:digits:grid:deleted:...", and each deletion is digit, row, column. It may
 * be quoted, or have a word before it. */
void hodoku_read_library_line(Span line, Span word, Record *record) {
    if (record->kind != RECORD_PUZZLE || *word.end != ':' || word.start == line.start ||
        word.start[-1] != ':') {
        return;
    }
    const char *start = word.start;
    while (start > line.start && !is_one_of(start[-1], SPACES QUOTES)) {
        start--;
    }
    if (*start != ':' || span_count((Span){start, word.start}, ":") != 3) {
        return;
    }
    Span deleted = span_up_to((Span){word.end + 1, line.end}, ":");
    DigitSet *notes = record->position.notes;
    grid_candidates(&record->position.board, notes);
    for (Span rest = deleted, item; span_next_token(&rest, SPACES, &item);) {
        if (span_length(item) != 3 || !span_is_all(item, FILLED)) {
            *record = refusal(0, _("a deleted candidate is not a digit, a row and a column"));
            return;
        }
        int cell = cell_at(item.start[1] - '1', item.start[2] - '1');
        notes[cell] = digits_without(notes[cell], digit_bit(item.start[0] - '0'));
    }
    const char *own = strstr(deleted.end, ":dfsudoku");
    if (own != NULL) {
        read_own_field((Span){own + 1, line.end}, record);
    }
}
