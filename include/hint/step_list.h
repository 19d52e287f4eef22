/* Every step that a position allows, for a person to choose from. */
#ifndef DFSUDOKU_HINT_STEP_LIST_H
#define DFSUDOKU_HINT_STEP_LIST_H

#include "core/buffer.h"
#include "hint/hint.h"

/* The steps of one technique. Those that give a digit come first, and then the plainer. */
typedef struct {
    Technique technique; /* TECHNIQUE_COUNT for a mistake, or whatever else has none */
    int first, count;    /* their numbers in the list */
    int giving;          /* how many of them give a digit */
} StepGroup;

/* Steps are numbered from 0, with the easiest technique first. A list starts as all zeros. */
typedef struct {
    int count;
    StepGroup groups[TECHNIQUE_COUNT]; /* those that give a digit first, and then the easier */
    int group_count;

    /* There may be tens of thousands of steps, so each keeps only the bytes of its deduction. */
    Buffer deductions; /* end to end, in the order in which they were found */
    Buffer extents;    /* by step's number: where its deduction lies */
    Hint shared; /* has the markup of every step; or is the one hint, if that has no deduction */
} StepList;

/* The steps of `technique`, or of all if that is TECHNIQUE_COUNT. A position with a mistake, or
 * with nothing to do, has only the hint that says so. `ruled_out` may be NULL. Returns false if it
 * was cancelled or memory ran out. */
bool step_list_find(StepList *list, const Position *position, const DigitSet *ruled_out,
                    Technique technique, Progress *progress);

void step_list_get(const StepList *list, int number, Hint *hint);
const StepGroup *step_list_group_of(const StepList *list, int number);
void step_list_free(StepList *list);

#endif
