/* Counts solutions without visiting them, band by band.
 *
 * The other bands see a band only through the column splits of its three boxes, x, y and z. Call
 * the number of ways to fill a band with those splits its weight. Then the number of solutions is
 *
 *     for each match (xa, xb, xc) of the first stack:
 *         for each match (ya, yb, yc) of the second:
 *             for each match (za, zb, zc) of the third:
 *                 add  weight A (xa, ya, za)  *  weight B (xb, yb, zb)  *  weight C (xc, yc, zc)
 *
 * Most weights are 0, and the loops skip those. The weights of the two smaller bands are listed
 * beforehand. C is the band with the most fillings, often a hundred times as many, and its weights
 * are worked out only where the loops reach them. If it is cheaper, stacks and bands swap roles.
 *
 * Bertram Felgenhauer and Frazer Jarvis grouped bands by their columns to count all
 * Sudoku grids, and the idea comes from there. */
#ifndef DFSUDOKU_SEARCH_COUNT_BANDS_H
#define DFSUDOKU_SEARCH_COUNT_BANDS_H

#include "splits.h"

typedef struct Bands Bands;

/* One thread's working memory. */
typedef struct BandCounter BandCounter;

/* `sets` has each cell's candidates, and for a filled cell just its digit. NULL without memory, or
 * if a list of weights would take more than about 50 MB. */
Bands *bands_new(const DigitSet sets[CELL_COUNT]);
void bands_free(Bands *bands);

/* The count is the sum of this many shares, one for each value of xc above. Threads may count
 * different shares side by side, each with a BandCounter of its own. */
int bands_share_count(const Bands *bands);

/* NULL without memory. The caller frees it. */
BandCounter *band_counter_new(const Bands *bands);
uint64_t band_counter_count(BandCounter *counter, int share);

#endif
