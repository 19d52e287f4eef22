/* One line, made ready for the forms. Its shape has one ASCII character for each of its own, so
 * that no form need know of Unicode:
 *
 *     text   │ ７ · 5 │ 数独
 *     shape  | 7 . 5 | zz
 */
#ifndef DFSUDOKU_FORMAT_READ_LINE_H
#define DFSUDOKU_FORMAT_READ_LINE_H

#include "cells.h"

enum { LONGEST_ROW = 4096 }; /* in bytes; a longer line is not tried as a row */

/* The words of a line that are meant as a whole grid. */
typedef struct {
    int grids;
    int puzzles;   /* those of them with an empty cell */
    Span word;     /* the first puzzle, else the first grid */
    Record record; /* of `word`; unset if there is no grid */
    Span solution; /* the last full grid beside it */
    Span stub;     /* a word of cells that is too short to count by itself */
} GridWords;

typedef struct {
    long number;
    Span whole;    /* the shape, without the signs that quote it; a NUL follows */
    Span trimmed;  /* the same without spaces at its ends */
    bool has_keys; /* it is data or source code, rather than a puzzle with remarks */
    bool is_undecoded;
    GridWords words;

    const char *text; /* UTF-8 */
    Span shape;
    Buffer shape_memory;
    /* One place in both texts, kept so that a long line is not walked again for every title. */
    const char *text_at, *shape_at;
} Line;

void line_prepare(Line *line, char *bytes, long number); /* borrows and changes `bytes` */

/* "#12" and "#Medium" before a puzzle are its name, and "#N/A" is a cell. Neither is a comment. */
bool line_is_comment(const Line *line);

/* Appends to `title` the real text of a part of the shape. Appends nothing if the line has bytes
 * that did not decode. */
void line_append_title(Line *line, Span span, char title[TITLE_SIZE]);

/* words.c reads puzzles that are written as one word. */

/* The run of letters and cells that starts here. It may be empty. */
Span word_at(const char *start);

/* Whether the word is meant as a grid. If so it makes the record, and may move the word's end. */
bool word_read(Span *word, Span line, Record *record);

bool word_is_full(Span word, const Record *record);
void words_find(Span line, GridWords *words);

/* rows.c reads a line that holds cells and little else. */

/* A divider is a line that is drawn between bands or boards, or an empty line. */
typedef enum { LINE_OF_TEXT, LINE_OF_DIVIDER, LINE_OF_CELLS } LineKind;

/* `spaces_are_cells` says that the row above had a space for each empty cell. */
LineKind row_parse(Span whole, bool spaces_are_cells, Row *row);

bool starts_comment(const char *at); /* after the cells on a line */
bool is_row_label(Span span);        /* "A", "r1", "Row 1", "1." or "1)" */
int label_number(Span label);        /* for Row.label */

#endif
