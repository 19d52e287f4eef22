#include "format/library_line.h"

#include <stdio.h>

#include "core/rules.h"
#include "core/text.h"

void format_library_line(char text[LIBRARY_LINE_SIZE], const Position *position) {
    snprintf(text, LIBRARY_LINE_SIZE, ":0000:x:");
    GridLine board = grid_to_line(&position->board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool entry = position->board.cells[cell] != position->givens.cells[cell];
        text_append(text, LIBRARY_LINE_SIZE, "%s%c", entry ? "+" : "", board.text[cell]);
    }
    text_append(text, LIBRARY_LINE_SIZE, ":");
    DigitSet candidates[CELL_COUNT];
    grid_candidates(&position->board, candidates);
    const char *separator = "";
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet marks = position->marks[cell];
        for (DigitSet gone = marks != 0 ? digits_without(candidates[cell], marks) : 0; gone != 0;) {
            text_append(text, LIBRARY_LINE_SIZE, "%s%d%d%d", separator, digits_pop(&gone),
                        cell_row(cell) + 1, cell_column(cell) + 1);
            separator = " ";
        }
    }
    text_append(text, LIBRARY_LINE_SIZE, "::\n");
}
