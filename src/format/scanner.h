/* Classifies a line. Most lines are one item; one of JSON or XML may be any number. */
#ifndef DFSUDOKU_FORMAT_SCANNER_H
#define DFSUDOKU_FORMAT_SCANNER_H

#include "line.h"
#include "piece.h"
#include "table.h"

typedef enum {
    ITEM_GAP,     /* a blank line or a rule, which a board may or may not span */
    ITEM_COMMENT, /* a gap within a board, else text */
    ITEM_TEXT,    /* no board spans it */
    ITEM_PIECE,
    ITEM_RECORD, /* whole in itself */
} ItemKind;

typedef struct {
    ItemKind kind;
    Role role;
    Piece piece;
    Record record; /* for a piece, only the title above it */
} Item;

typedef enum { SCAN_DONE, SCAN_LINE, SCAN_INTEGERS, SCAN_WORDS } ScanState;

/* What a first look through a line's words found. */
typedef struct {
    int grids;      /* words meant as a puzzle or a solution */
    int puzzles;    /* those of them with an empty cell */
    Span word;      /* the first puzzle, else the first grid */
    Span solution;  /* the last full grid beside it */
    Record record;  /* of `word` */
    bool is_markup; /* JSON, XML or source code, rather than a puzzle with notes */
} Survey;

typedef struct {
    Line line;
    ScanState state;
    const char *cursor;
    Survey survey;
    bool line_gave_item;

    /* What carries from line to line. */
    char title[TITLE_SIZE];      /* for the next puzzle */
    char pack_title[TITLE_SIZE]; /* for every puzzle of an XML file */
    Role role;
    bool after_piece; /* the last item, gaps aside, was one */
    Table table;
    int depth;        /* of brackets */
    char list_opener; /* the bracket of an innermost list that is being read; else 0 */
    Piece list;
    bool in_row_strings; /* the last word was a row */
} Scanner;

/* Call it once `line` has been decoded. */
void scanner_start_line(Scanner *scanner);

/* False once the line is used up. */
bool scanner_next(Scanner *scanner, Item *item);

/* At the end of the input, gives the list that was left open, if any. */
bool scanner_finish(Scanner *scanner, Item *item);

/* Whether a plain line would read the same without the scanner. */
bool scanner_is_idle(const Scanner *scanner);

/* For the scanner's own files. Each of these two fills `item` and returns true. */
bool scanner_give_piece(Scanner *scanner, const Piece *piece, Item *item);
bool scanner_give_record(Scanner *scanner, Item *item);

/* words.c walks through a line that is no row and no lone puzzle. */
void words_survey(Span line, Survey *survey);
bool words_next(Scanner *scanner, Item *item);

/* titles.c reads a line of text, the notes beside a puzzle, or the value of a key such as "name".
 */
void titles_read_text(Scanner *scanner, Span text);
void titles_read_notes(Scanner *scanner, Span line, Record *record);
void titles_read_value(Scanner *scanner, Span key);

#endif
