/* The cells of one line or one list: most often a row, but only its neighbours can tell. */
#ifndef DFSUDOKU_FORMAT_PIECE_H
#define DFSUDOKU_FORMAT_PIECE_H

#include "format/reader.h"
#include "span.h"

enum {
    PIECE_CELLS = CELL_COUNT + 1,
    PIECE_FAULT_SIZE = 16,
    LONGEST_NUMBER = 5,      /* so few cells are more likely a number than a row */
    PIECE_STANDS_ALONE = 64, /* with this many cells it is meant as a whole puzzle */
};

typedef enum {
    CELL_UNUSED, /* an empty field, which may be a sheet's margin */
    CELL_BLANK,
    CELL_GIVEN,
    CELL_ENTRY,
    CELL_MARKS,
    CELL_BAD, /* a fault, unless it turns out to be a label beside the board */
} CellKind;

typedef struct {
    uint8_t kind;
    uint8_t digit;
    DigitSet marks;
} Cell;

/* What the text around it calls a grid. */
typedef enum {
    ROLE_PUZZLE,
    ROLE_SOLUTION,     /* in prose */
    ROLE_SOLUTION_KEY, /* as the key of a field */
    ROLE_PROGRESS,     /* the [State] of the puzzle before it */
} Role;

typedef struct {
    long line;
    int gap;    /* blank lines, rules and closing brackets before it */
    int count;  /* of cells, also those past PIECE_CELLS */
    char blank; /* how it writes an empty cell: a space for an empty field; 0 if it has none */
    Role role;
    bool flows;    /* its cells may run on from line to line, as 81 integers do */
    bool number;   /* a count, a date or a rating, unless it is in the midst of rows */
    bool integer;  /* a number that may be a count */
    bool optional; /* a heading, if the board is whole without it */
    bool boxed;    /* its empty cells are spaces between bars */
    bool soft;     /* an empty row, or else a rule or a margin */
    char fault[PIECE_FAULT_SIZE]; /* the last token that is no digit */
    Cell cells[PIECE_CELLS];
} Piece;

/* Reads one token: "7", ".", "null", "7.0", "u7" or pencil marks. */
Cell cell_parse(Span token);

static inline bool cell_is_used(Cell cell) {
    return cell.kind != CELL_UNUSED && cell.kind != CELL_BAD;
}

static inline int piece_stored(const Piece *piece) {
    return piece->count < PIECE_CELLS ? piece->count : PIECE_CELLS;
}

void piece_add(Piece *piece, Cell cell, Span token);
void piece_add_characters(Piece *piece, Span token);

/* CELL_UNUSED past its end. */
Cell piece_cell(const Piece *piece, int index);

int piece_count_kind(const Piece *piece, CellKind kind);

/* Whether its cells are 1 to 9 or 0 to 8, as in a heading of columns. */
bool piece_counts_up(const Piece *piece);

void position_set_cell(Position *position, int index, Cell cell);

/* Makes it an invalid record, with this cause. */
void record_reject(Record *record, long line, const char *format, ...) PRINTF_LIKE(3);
void record_reject_size(Record *record, long line, int cells);
void record_reject_cell(Record *record, long line, const char *token, int cell);

/* For a piece that stands alone. It leaves a puzzle's title as it is. */
void piece_to_record(const Piece *piece, Record *record);

#endif
