/* HoDoKu's library line: the one common form that tells givens, entries and marks apart. */
#ifndef DFSUDOKU_FORMAT_LIBRARY_LINE_H
#define DFSUDOKU_FORMAT_LIBRARY_LINE_H

#include "core/position.h"

enum { LIBRARY_LINE_SIZE = 3072 };

/* It lists the candidates that the marks leave out, so a cell without marks has them all. */
void format_library_line(char text[LIBRARY_LINE_SIZE], const Position *position);

#endif
