/* The hot path of reading: lines of 81 digits or dots, as benchmarks and generators write them. */
#ifndef DFSUDOKU_FORMAT_PLAIN_LINE_H
#define DFSUDOKU_FORMAT_PLAIN_LINE_H

#include <stddef.h>

#include "core/grid.h"

/* Takes whole lines, ended by LF or CR LF, up to the first of another kind. Returns how many, and
 * their bytes in `used`. It may spoil the grid after the last. */
int plain_lines_parse(const char *text, size_t size, Grid *grids, int most, size_t *used);

#endif
