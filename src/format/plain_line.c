#include "plain_line.h"

static inline uint8_t cell_value(char character) {
    return character == '.' ? 0 : (uint8_t)(character - '0');
}

/* Free of branches, and 80 cells at once, so that the compiler can use vectors of 16. */
static bool parse_cells(const char *restrict text, uint8_t *restrict cells) {
    uint8_t highest = cells[CELL_COUNT - 1] = cell_value(text[CELL_COUNT - 1]);
    for (int cell = 0; cell < CELL_COUNT - 1; cell++) {
        cells[cell] = cell_value(text[cell]);
        highest = cells[cell] > highest ? cells[cell] : highest;
    }
    return highest <= SIDE;
}

int plain_lines_parse(const char *text, size_t size, Grid *grids, int most, size_t *used) {
    size_t start = 0;
    int count = 0;
    while (count < most && size - start > CELL_COUNT) {
        size_t end = start + CELL_COUNT;
        end += text[end] == '\r';
        if (end == size || text[end] != '\n' || !parse_cells(text + start, grids[count].cells)) {
            break;
        }
        start = end + 1;
        count++;
    }
    *used = start;
    return count;
}
