/* A hint on the screen: its picture on the board, and its words with a key to the picture. Each
 * part of a pattern has a colour, and a sign for terminals that lack colours. */
#ifndef DFSUDOKU_UI_DRAW_HINT_VIEW_H
#define DFSUDOKU_UI_DRAW_HINT_VIEW_H

#include "board.h"
#include "explain/explanation.h"
#include "widgets.h"

/* In place of a node's index: the whole pattern at once. */
enum { WHOLE_HINT = -1 };

/* What the reader has chosen to see of a hint's reason. */
typedef struct {
    int node;    /* of its chain; or WHOLE_HINT */
    bool eureka; /* the forums' notation is shown with the words */
    Scroll scroll;
} HintReading;

/* Goes to the next node, or with -1 the previous. False if the hint has no chain. */
bool reading_step(HintReading *reading, const Hint *hint, int direction);

/* Shades the cells that the nudge tells the player to look at. */
void board_show_hint_area(Board *board, const Hint *hint);

/* Shows the pattern and its outcome, or a chain as far as one of its nodes. */
void board_show_hint_reason(Board *board, const Hint *hint, int node);

/* Draws the words of the reason. `lead` goes above them, and the key to the colours below. */
void draw_hint_text(HintReading *reading, Canvas *canvas, Rect area, const Hint *hint,
                    Paragraph lead);

#endif
