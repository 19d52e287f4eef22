/* What the text so far has said about the next grid. Every form hands its rows and puzzles on
 * through here, and they get their title, role and order on the way. */
#ifndef DFSUDOKU_FORMAT_READ_CONTEXT_H
#define DFSUDOKU_FORMAT_READ_CONTEXT_H

#include "boards/boards.h"

typedef struct {
    /* The stages that follow. */
    Boards boards;
    Records records;

    long line; /* that is being read */

    /* For the next grid. */
    char title[TITLE_SIZE];
    GridRole role;
    CellOrder order;
    int label;       /* for its next row, from the key that the row stands under */
    TripleAxes axes; /* from a header such as "value,row,col" */
    Hold hold;       /* for a puzzle that is whole on this line */

    /* Where the line stands. */
    bool in_document;  /* it is a string from JSON or XML */
    int open_brackets; /* how many program text has left open */
    bool in_list;      /* the innermost open bracket may hold cells */
    int list_cells;    /* how many cells that list has so far */
    bool in_html_table;

    bool has_reported_undecoded;
} Context;

#define TOO_DEEP _("brackets are nested deeper than the limit of %d, so the rest is not read")

/* A row or a record whose `line` is 0 gets the current line. */
void context_add_row(Context *context, Row *row);
void context_add_record(Context *context, Record record);

/* Adds the items of a list as a row, unless they are mostly no cells. */
void context_add_list(Context *context, Row *row);

void context_warn(Context *context, const char *text);

/* Warns that a puzzle may have more than the plain rules, going by the `variant` that the text has
 * mentioned. If that is empty, it goes by an `unknown_key` that looks like a rule. */
void context_warn_of_rules(Context *context, long line, Span variant, Span unknown_key);

/* Warns of bytes that do not decode, once in an input. */
void context_report_undecoded(Context *context, long line);

/* Whether nothing that was read so far has any effect on the next puzzle. */
bool context_is_idle(const Context *context);

#endif
