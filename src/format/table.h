/* A table with a header, whose names tell the column of puzzles from the others. */
#ifndef DFSUDOKU_FORMAT_TABLE_H
#define DFSUDOKU_FORMAT_TABLE_H

#include "span.h"

#define SOLUTION_WORDS "solution solutions answer answers solved soln"
#define TITLE_WORDS "name title"

typedef struct {
    char delimiter; /* 0 until a header is seen */
    int columns;
    int puzzle_column;
    int title_column; /* -1 if there is none */
} Table;

typedef struct {
    Span puzzle, title;
    bool numbered; /* its first field is a number, so it is no footer */
} TableRow;

/* Leaves the table as it is unless the line is a header. */
bool table_read_header(Table *table, Span line);

/* False if the line is no row of the table. */
bool table_read_row(const Table *table, Span line, TableRow *row);

#endif
