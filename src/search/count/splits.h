/* Each box of a position, reduced to what its neighbours see of it.
 *
 * The boxes above and below a box care only which three digits each of its columns holds, and those
 * beside it only about its rows. Three such sets of three digits are a split, and there are 1,680
 * splits. A filling of a box is a row split together with a column split:
 *
 *       4 1 7     rows     147 | 259 | 368
 *       2 9 5
 *       8 3 6     columns  248 | 139 | 567
 *
 * The three boxes of a stack fit together if each digit is in a different column in each. Three
 * column splits that do so are a match, and any two of them decide the third. The same goes for the
 * row splits of a band. */
#ifndef DFSUDOKU_SEARCH_COUNT_SPLITS_H
#define DFSUDOKU_SEARCH_COUNT_SPLITS_H

#include <stddef.h>

#include "core/grid.h"

enum { SPLIT_COUNT = 1680 };

/* Which lines of a box a split is about. */
typedef enum { BY_ROWS, BY_COLUMNS } Way;

/* Each box numbers its row splits from 0, and its column splits too. A split that its candidates
 * rule out gets no number. */
typedef uint16_t Split;

/* A list for each split: that of split s is items[starts[s]] up to items[starts[s + 1]]. */
typedef struct {
    uint32_t *starts;
    Split *items;
} SplitLists;

/* Such lists are built by a counting sort, in three steps:
 *
 *     1. Count the items of each list s in starts[s + 2].
 *     2. Call this, which adds the counts up. Now starts[s + 1] is where list s begins.
 *     3. Put each item of list s at items[starts[s + 1]++]. That moves starts[s + 1] on to the end
 *        of list s, where it belongs. */
static inline void splits_add_up(uint32_t *starts, int count) {
    for (int split = 0; split < count; split++) {
        starts[split + 2] += starts[split + 1];
    }
}

/* The splits of the other two boxes in a match: the next along the line, and the one after, going
 * round. */
typedef struct {
    Split next, after;
} Partners;

/* A box, seen one way. */
typedef struct {
    int count; /* of its splits */
    /* For each row split, the column splits that make a filling with it; or the reverse. */
    SplitLists crossings;
    /* For each split, its matches. They are laid out as SplitLists are. */
    uint32_t *match_starts;
    Partners *matches;
} BoxSplits;

typedef struct {
    BoxSplits boxes[2][SIDE]; /* by Way */
} Splits;

/* `sets` has each cell's candidates, and for a filled cell just its digit. False without memory.
 * Free the splits in either case. */
bool splits_find(Splits *splits, const DigitSet sets[CELL_COUNT]);
void splits_free(Splits *splits);

/* Box `place`, from 0 to 2, of a band for BY_ROWS or of a stack for BY_COLUMNS. */
static inline int box_in_line(Way way, int line, int place) {
    return way == BY_ROWS ? line * 3 + place : place * 3 + line;
}

/* In how many ways that band or stack can be filled, if the rest of the board is ignored. */
double splits_fillings(const Splits *splits, Way way, int line);

#endif
