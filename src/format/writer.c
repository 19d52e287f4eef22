/* Each write_ function writes at `out` and returns the end. BOARD_TEXT_SIZE has room for the
 * longest text, so none of them checks for room. */
#include "format/writer.h"

#include <stdio.h>
#include <string.h>

#include "core/grid.h"

static const char *const NAMES[FORMAT_COUNT] = {"line",    "digits",     "grid",       "rows",
                                                "spaced",  "scenario",   "csv",        "marks",
                                                "library", "candidates", "sudokuwiki", "position"};

const char *format_name(Format format) {
    return NAMES[format];
}

bool format_from_name(const char *name, Format *format) {
    for (int i = 0; i < FORMAT_COUNT; i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *format = (Format)i;
            return true;
        }
    }
    return false;
}

/* Copies `pattern`, with the next cell in place of each '?'. An `empty` of 0 writes nothing. */
static char *write_row(char *out, const char *pattern, const uint8_t *cells, char empty) {
    for (; *pattern != '\0'; pattern++) {
        *out = *pattern;
        if (*pattern == '?') {
            *out = (char)(*cells != 0 ? '0' + *cells : empty);
            cells++;
        }
        out += *out != '\0';
    }
    return out;
}

static char *write_rows(char *out, const char *pattern, const Grid *board, char empty) {
    for (int row = 0; row < SIDE; row++) {
        out = write_row(out, pattern, &board->cells[cell_at(row, 0)], empty);
    }
    return out;
}

/* The sign for an empty cell in CSV: none, unless the board has so many empty rows that they would
 * read back as a sheet's margin. */
static char csv_empty(const Grid *board) {
    static const uint8_t empty_row[SIDE];
    int empty_rows = 0;
    for (int row = 0; row < SIDE; row++) {
        empty_rows += memcmp(&board->cells[cell_at(row, 0)], empty_row, SIDE) == 0;
    }
    return empty_rows > MOST_EMPTY_ROWS ? '0' : 0;
}

static char *write_grid(char *out, const Grid *board) {
    static const char divider[] = "+-------+-------+-------+\n";
    for (int row = 0; row < SIDE; row++) {
        if (row % 3 == 0) {
            out = stpcpy(out, divider);
        }
        out = write_row(out, "| ? ? ? | ? ? ? | ? ? ? |\n", &board->cells[cell_at(row, 0)], '.');
    }
    return stpcpy(out, divider);
}

/* The notes of each empty cell. One without notes gets all the digits that fit, since other apps
 * know no cell without candidates. */
static void find_candidates(const Position *position, DigitSet candidates[CELL_COUNT]) {
    grid_candidates(&position->board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (position->board.cells[cell] == 0 && position->notes[cell] != 0) {
            candidates[cell] = position->notes[cell];
        }
    }
}

/* A lone digit reads as a filled cell, so fewer than two candidates go in brackets. */
static Name notes_text(int digit, DigitSet notes) {
    if (digit != 0 || digits_count(notes) > 1) {
        return digits_name(digit != 0 ? digit_bit(digit) : notes);
    }
    return notes != 0 ? (Name){{'(', (char)('0' + digits_first(notes)), ')'}} : (Name){"()"};
}

static char *write_notes_divider(char *out, const int widths[SIDE], char edge, char joint) {
    for (int column = 0; column < SIDE; column += 3) {
        int digits = widths[column] + widths[column + 1] + widths[column + 2];
        size_t dashes = (size_t)digits + 6; /* and a space on each side of each cell */
        *out++ = (char)(column == 0 ? edge : joint);
        memset(out, '-', dashes);
        out += dashes;
    }
    *out++ = edge;
    *out++ = '\n';
    return out;
}

static char *write_notes_grid(char *out, const Position *position) {
    DigitSet candidates[CELL_COUNT];
    find_candidates(position, candidates);
    Name texts[CELL_COUNT];
    int widths[SIDE] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        texts[cell] = notes_text(position->board.cells[cell], candidates[cell]);
        int column = cell_column(cell);
        widths[column] = larger(widths[column], (int)strlen(texts[cell].text));
    }
    out = write_notes_divider(out, widths, '.', '.');
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int column = cell_column(cell);
        if (cell == cell_at(3, 0) || cell == cell_at(6, 0)) {
            out = write_notes_divider(out, widths, ':', '+');
        }
        out += sprintf(out, "%s %-*s %s", column % 3 == 0 ? "|" : "", widths[column],
                       texts[cell].text, column == SIDE - 1 ? "|\n" : "");
    }
    return write_notes_divider(out, widths, '\'', '\'');
}

/* The forms in which other apps take a game in progress. */

/* HoDoKu's library line. It lists the candidates that the notes leave out, each as its digit, row
 * and column. */
static char *write_library_fields(char *out, const Position *position) {
    out = stpcpy(out, ":0000:x:");
    GridLine board = grid_to_line(&position->board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool entry = position->board.cells[cell] != position->givens.cells[cell];
        out += sprintf(out, "%s%c", entry ? "+" : "", board.text[cell]);
    }
    DigitSet possible[CELL_COUNT];
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, possible);
    find_candidates(position, candidates);
    *out++ = ':';
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet gone = digits_without(possible[cell], candidates[cell]); gone != 0;) {
            out += sprintf(out, "%s%d%d%d", out[-1] == ':' ? "" : " ", digits_pop(&gone),
                           cell_row(cell) + 1, cell_column(cell) + 1);
        }
    }
    return stpcpy(out, "::");
}

static char *write_candidate_string(char *out, const Position *position) {
    DigitSet candidates[CELL_COUNT];
    find_candidates(position, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet shown = candidates[cell] | digit_bit(position->board.cells[cell]);
        for (int digit = 1; digit <= SIDE; digit++) {
            *out++ = (char)(digits_has(shown, digit) ? '0' + digit : '.');
        }
    }
    return stpcpy(out, "\n");
}

/* sudokuwiki_read_s9b, in read/apps/strings.c, explains the numbers. */
static char *write_sudokuwiki_link(char *out, const Position *position) {
    static const char base_36[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    DigitSet candidates[CELL_COUNT];
    find_candidates(position, candidates);
    out = stpcpy(out, "https://www.sudokuwiki.org/sudoku.htm?bd=S9B");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int value = position->board.cells[cell];
        value += value != position->givens.cells[cell] ? SIDE : 0;
        value += candidates[cell] != 0 ? 2 * SIDE + candidates[cell] : 0;
        *out++ = base_36[value / 36];
        *out++ = base_36[value % 36];
    }
    return stpcpy(out, "\n");
}

/* At its longest a cell is ",r1c1", "n123456789", "b123456789", "p1", and "k" with nine pairs. */
enum { LONGEST_CELL_DETAILS = 5 + 10 + 10 + 2 + 19 };

/* Two characters for each cell, and four for each deleted candidate. */
enum { LONGEST_LIBRARY_LINE = 16 + 2 * CELL_COUNT + 4 * SIDE * CELL_COUNT };

_Static_assert(BOARD_TEXT_SIZE >= LONGEST_LIBRARY_LINE + CELL_COUNT * LONGEST_CELL_DETAILS +
                                      sizeof ":dfsudoku1,end",
               "a position line is the longest text");

static char *write_digit_set(char *out, char letter, DigitSet digits) {
    return digits != 0 ? out + sprintf(out, "%c%s", letter, digits_name(digits).text) : out;
}

static char *write_note_colours(char *out, const uint8_t colours[SIDE]) {
    const char *letter = "k";
    for (int digit = 1; digit <= SIDE; digit++) {
        if (colours[digit - 1] != 0) {
            out += sprintf(out, "%s%d%d", letter, digit, colours[digit - 1]);
            letter = "";
        }
    }
    return out;
}

/* Writes nothing for a cell that has only its digit. */
static char *write_cell_details(char *out, const Position *position, int cell) {
    char *details = out + sprintf(out, ",%s", cell_name(cell).text);
    char *end = details;
    if (position->board.cells[cell] == 0) {
        end = write_digit_set(end, 'n', position->notes[cell]);
        end = write_digit_set(end, 'b', position->box_marks[cell]);
        end = write_note_colours(end, position->note_colours[cell]);
    }
    if (position->colours[cell] != 0) {
        end += sprintf(end, "p%d", position->colours[cell]);
    }
    return end > details ? end : out;
}

/* A library line, so that HoDoKu opens it too. Its last field is free for any use, and holds what
 * the others cannot say:
 *
 *     :0000:x:53+4.7...:917:::dfsudoku1,r1c4n26b2,r1c6n248k43p5,end
 *
 * After a cell's name, n lists its notes, b its box marks, k pairs of a note and its colour, and p
 * is the colour that the cell is painted in. "end" shows that the line was not cut short. */
static char *write_position_line(char *out, const Position *position) {
    out = stpcpy(write_library_fields(out, position), ":dfsudoku1");
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        out = write_cell_details(out, position, cell);
    }
    return stpcpy(out, ",end\n");
}

/* The hot path of printing. */

static inline char cell_character(uint8_t digit) {
    return (char)(digit != 0 ? '0' + digit : '.');
}

/* 80 cells at once, so that the compiler can use vectors of 16. */
void format_line(char *restrict text, const Grid *restrict board) {
    for (int cell = 0; cell < CELL_COUNT - 1; cell++) {
        text[cell] = cell_character(board->cells[cell]);
    }
    text[CELL_COUNT - 1] = cell_character(board->cells[CELL_COUNT - 1]);
    text[CELL_COUNT] = '\n';
}

static char *write_position(char *out, Format format, const Position *position) {
    const Grid *board = &position->board;
    switch (format) {
    case FORMAT_DIGITS:
        return stpcpy(write_rows(out, "?????????", board, '0'), "\n");
    case FORMAT_GRID:
        return write_grid(out, board);
    case FORMAT_ROWS:
    case FORMAT_SCENARIO:
        return write_rows(out, "?????????\n", board, '.');
    case FORMAT_SPACED:
        return write_rows(out, "? ? ? ? ? ? ? ? ? \n", board, '0');
    case FORMAT_CSV:
        return write_rows(out, "?,?,?,?,?,?,?,?,?\n", board, csv_empty(board));
    case FORMAT_MARKS:
        return write_notes_grid(out, position);
    case FORMAT_LIBRARY:
        return stpcpy(write_library_fields(out, position), "\n");
    case FORMAT_CANDIDATES:
        return write_candidate_string(out, position);
    case FORMAT_SUDOKUWIKI:
        return write_sudokuwiki_link(out, position);
    case FORMAT_POSITION:
        return write_position_line(out, position);
    default:
        format_line(out, board);
        return out + LINE_TEXT_LENGTH;
    }
}

size_t format_heading(char text[BOARD_TEXT_SIZE], Format format, long number) {
    text[0] = '\0';
    return format == FORMAT_SCENARIO ? (size_t)sprintf(text, "Scenario #%ld:\n", number) : 0;
}

size_t format_position(char text[BOARD_TEXT_SIZE], Format format, const Position *position,
                       long number) {
    char *end = write_position(text + format_heading(text, format, number), format, position);
    *end = '\0';
    return (size_t)(end - text);
}

size_t format_board(char text[BOARD_TEXT_SIZE], Format format, const Grid *board,
                    const DigitSet *notes, long number) {
    Position position = position_from_givens(board);
    if (notes != NULL) {
        memcpy(position.notes, notes, sizeof position.notes);
    }
    return format_position(text, format, &position, number);
}

void format_whole_position(Buffer *text, const Position *position) {
    char part[BOARD_TEXT_SIZE];
    Position digits_only = {.givens = position->givens, .board = position->board};
    if (memcmp(position, &digits_only, sizeof digits_only) != 0) {
        buffer_write(text, part, format_position(part, FORMAT_POSITION, position, 1));
        return;
    }
    if (!grid_equal(&position->board, &position->givens)) {
        format_board(part, FORMAT_ROWS, &position->givens, NULL, 1);
        buffer_print(text, "[Puzzle]\n%s[State]\n", part);
    }
    buffer_write(text, part, format_position(part, FORMAT_ROWS, position, 1));
}
