/* What unique rectangles, unique loops and BUGs share: the ways out of a deadly pattern. */
#ifndef DFSUDOKU_LOGIC_FIND_DEADLY_H
#define DFSUDOKU_LOGIC_FIND_DEADLY_H

#include "hunt.h"

typedef struct {
    DeadlyPattern pattern;       /* all but the escape and what belongs to it */
    DigitSet extras[CELL_COUNT]; /* of each spoiler; at least one of them is right */
    int tenths;
} Threat;

void offer_escapes(Hunt *hunt, const Threat *threat);

#endif
