/* What every form makes of its text: cells, rows of cells, and records. */
#ifndef DFSUDOKU_FORMAT_READ_CELLS_H
#define DFSUDOKU_FORMAT_READ_CELLS_H

#include "characters.h"
#include "core/buffer.h"
#include "core/language.h"
#include "format/reader.h"

enum {
    BAND = 3,                      /* rows in a box, and boxes in a row */
    ROW_CAPACITY = CELL_COUNT + 1, /* a whole puzzle, and the empty field after a last comma */
    LONGEST_NUMBER = 5,            /* up to so many cells are more likely a number than a row */
    SHORTEST_WORD = 30,            /* that is taken for a puzzle, whole or damaged */
    NEARLY_A_PUZZLE = 64           /* from so many cells on, a row is meant as a whole puzzle */
};

typedef enum {
    CELL_UNUSED, /* an empty field: an empty cell, or else a sheet's margin */
    CELL_BLANK,
    CELL_GIVEN,
    CELL_ENTRY,
    CELL_NOTES,
    CELL_BAD /* a fault, unless it turns out to be a label beside the board */
} CellKind;

typedef struct {
    uint8_t kind, digit;
    DigitSet notes;
} Cell;

/* What the text around a grid says that it is. */
typedef enum {
    GRID_PUZZLE,
    GRID_SOLUTION,       /* under a heading such as "Answer" */
    GRID_SOLUTION_FIELD, /* in a field beside its puzzle */
    GRID_STATE           /* the [State] of the puzzle before it */
} GridRole;

/* What the input says that each run of nine cells is. */
typedef enum {
    BY_ROWS,
    BY_COLUMNS,
    BY_BOXES,
    BY_ROWS_OR_BOXES /* under a word such as "squares", which may mean cells or boxes */
} CellOrder;

/* A triple is a cell written as three numbers: its row, its column and its digit. This says which
 * number is which. */
typedef struct {
    bool declared;
    uint8_t row, column;
    bool from_zero; /* rows and columns count from 0, unless one of them is 9 */
} TripleAxes;

/* The cells of one line or one list. Most often they are one row of a board. They may also be a
 * whole puzzle, a heading or a stray number, and only the rows around them can tell which. */
typedef struct {
    long line;
    int count; /* of cells, also those past ROW_CAPACITY */
    Cell cells[ROW_CAPACITY];
    char fault[16]; /* the last token that is no cell */

    /* How it is written. */
    char blank;            /* for an empty cell: ' ' for an empty field; 0 if it has none */
    int bars;              /* how many '|' it has, where they alone mark its empty cells */
    bool spaces_are_cells; /* each space is an empty cell */
    bool flows;            /* its cells may run on from line to line, as 81 integers do */
    bool is_assignment;    /* it is a triple such as "g[0][4] = 7" */
    bool is_integer;       /* it is one number, so it may be the count of the puzzles */
    int leading_number;    /* 1 + the number in its first field; 0 if that field is no number */

    /* What it may be instead of a row. */
    bool may_be_number;  /* a count, a date or a rating */
    bool may_be_heading; /* a title or the columns' numbers, if the board is whole without it */
    bool may_be_divider; /* a line between bands, or a sheet's margin */

    /* What stands around it. */
    int gap;   /* how many blank lines, dividers and closing brackets stand before it */
    int label; /* 1 + the number or letter that names it, as in "Row 3"; 0 if none does */
    GridRole role;
    CellOrder order;
    TripleAxes axes;

    /* A cache for boards/segments.c, which asks many times about the board that starts here. */
    int board_cost, cost_scrutiny;
} Row;

typedef uint8_t Sixteen __attribute__((vector_size(16)));

/* Whether 81 characters are all digits or dots. It fills `cells` either way. This is the hot path
 * of reading, so it takes 16 characters at a time; the sixth step overlaps the fifth. */
static inline bool parse_plain_cells(const char *text, uint8_t *cells) {
    enum { LAST = CELL_COUNT - sizeof(Sixteen) };
    Sixteen faults = {0};
#pragma GCC unroll 6
    for (size_t step = 0; step < CELL_COUNT; step += sizeof(Sixteen)) {
        size_t at = step < LAST ? step : LAST;
        Sixteen characters;
        memcpy(&characters, text + at, sizeof characters);
        Sixteen values = (characters - '0') & (Sixteen)(characters != '.');
        memcpy(cells + at, &values, sizeof values);
        faults |= (Sixteen)(values > SIDE);
    }
    uint64_t words[2];
    memcpy(words, &faults, sizeof words);
    return (words[0] | words[1]) == 0;
}

static inline Cell cell_of_character(char character) {
    if (is_filled(character)) {
        return (Cell){.kind = CELL_GIVEN, .digit = (uint8_t)(character - '0')};
    }
    return (Cell){.kind = is_cell(character) ? CELL_BLANK : CELL_BAD};
}

Cell cell_of_word(Span token); /* of two or more characters: "null", "7.0", "u7" or notes */

/* Reads one token. This is inline, since it runs for each cell of most forms. */
static inline Cell cell_parse(Span token) {
    if (span_is_empty(token)) {
        return (Cell){.kind = CELL_UNUSED};
    }
    return span_length(token) == 1 ? cell_of_character(*token.start) : cell_of_word(token);
}

/* The same for an item of a list, where "12" is a number and an empty item is an empty cell. */
Cell cell_parse_item(Span token);

static inline bool cell_is_used(Cell cell) {
    return cell.kind != CELL_UNUSED && cell.kind != CELL_BAD;
}

/* "r1c8", or "A8" with the letter for the row. NO_CELL for any other word. */
int cell_named(Span word);

/* A row and a column as they are written, so they may count from 0. A letter counts from 1. */
typedef struct {
    uint8_t row, column;
} CellPlace;

/* What cell_named knows, and also "r0c7", "0,7", "(0, 7)" and "cell_0_7". */
bool place_named(Span word, CellPlace *place);

/* "#N/A", "#DIV/0!" and the like. */
bool starts_with_sheet_error(const char *text);

/* How many cells are in `cells`. */
static inline int row_stored_count(const Row *row) {
    return row->count < ROW_CAPACITY ? row->count : ROW_CAPACITY;
}

/* CELL_UNUSED past the row's end. */
static inline Cell row_cell(const Row *row, int index) {
    return index < row_stored_count(row) ? row->cells[index] : (Cell){0};
}

void row_add(Row *row, Cell cell, Span token);
void row_add_characters(Row *row, Span token);    /* a cell each, but "+7" is one entry */
void row_add_written(Row *row, const Row *other); /* all its cells but the empty fields */
int row_count_kind(const Row *row, CellKind kind);
int row_count_written(const Row *row); /* all but the empty fields */
bool row_counts_up(const Row *row); /* from 1 to 9 or from 0 to 8, as a heading of columns does */
Row row_of_triple(CellPlace place, Cell value);

/* The puzzle of a row that should hold all 81 cells, or else why it is none. */
Record row_to_record(const Row *row);
Record record_of_word(Span word, long line);

#define HODOKU_SAVE                                                                                \
    _("this is an .hsol file of HoDoKu; open it there, choose Edit, Copy Library Format, and "     \
      "paste that")

/* Each gives a RECORD_INVALID. A `line` of 0 is filled in by context_add_record. */
Record refusal(long line, const char *format, ...) PRINTF_LIKE(2);
Record refusal_of_size(long line, int cells);

/* A refusal as a RECORD_WARNING or a RECORD_ERROR. */
static inline Record record_as(RecordKind kind, Record refused) {
    refused.kind = kind;
    return refused;
}

void position_set_cell(Position *position, int cell, int digit, bool given, DigitSet notes);

#endif
