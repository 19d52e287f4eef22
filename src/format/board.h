/* Nine pieces to a puzzle. It finds the nine columns among labels and a sheet's margins. */
#ifndef DFSUDOKU_FORMAT_BOARD_H
#define DFSUDOKU_FORMAT_BOARD_H

#include "piece.h"

/* `rows` are indices into `pieces`. It leaves a puzzle's title as it is. */
void board_assemble(const Piece *pieces, const int rows[SIDE], Record *record);

#endif
