/* Hints as text or JSON. docs/hints.md describes both. */
#ifndef DFSUDOKU_EXPLAIN_WRITER_H
#define DFSUDOKU_EXPLAIN_WRITER_H

#include "explain/explanation.h"

typedef struct {
    int columns;   /* the width to wrap to; 0 gives one line, whose heading is always English */
    bool eureka;   /* the forums' notation in place of words, where the hint has it */
    int step;      /* numbers the hint, unless it is 0 */
    bool is_brief; /* leave out the words; the notation is never left out */
} HintLayout;

void hint_write_text(Buffer *out, const Hint *hint, HintLayout layout);

/* One object on one line. `puzzle` is the puzzle's place in the input. */
void hint_write_json(Buffer *out, const Hint *hint, long puzzle);

/* An object with the same keys, for a record that cannot be read. */
void hint_write_json_invalid(Buffer *out, long puzzle);

/* For a list of steps: "r1c1=5", or else "r1c1,r1c2<>5 r2c1<>57". */
void hint_write_outcome(Buffer *out, const Hint *hint);

/* Singles in a row, which a summary gives as one step. */
typedef struct {
    Candidate placed[CELL_COUNT];
    int count;
    int tenths; /* of the hardest */
} SinglesRun;

/* `layout.step` is the number of the first single. */
void singles_write_text(Buffer *out, const SinglesRun *run, HintLayout layout);
void singles_write_json(Buffer *out, const SinglesRun *run, long puzzle);

#endif
