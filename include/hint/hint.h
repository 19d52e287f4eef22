/* A hint: the next thing that a person could see, confirmed by the search. It is data, in no
 * language. explain/explanation.h makes its words and its picture. */
#ifndef DFSUDOKU_HINT_HINT_H
#define DFSUDOKU_HINT_HINT_H

#include "core/buffer.h"
#include "core/job.h"
#include "core/position.h"
#include "logic/cases.h"
#include "logic/find.h"
#include "search/search.h"

/* The strategy with which the player watches a refuted digit fail. Its search is the most like a
 * tree of cases. */
#define HINT_SEARCH_STRATEGY STRATEGY_PROPAGATE

typedef enum {
    /* Statements, which change nothing when they are applied. */
    HINT_SOLVED,     /* nothing is left to do */
    HINT_UNSOLVABLE, /* the givens have no solution */
    HINT_SUSPECTS,   /* why some digits of a board with no solution cannot be right */
    HINT_GIVEN,      /* the cell that was asked about, `settles`, is a given */
    HINT_BLOCKED,    /* the digit that was asked about, `settles`, is no candidate */

    /* Mistakes. */
    HINT_WRONG_ENTRY,     /* applying it erases `target` */
    HINT_LOST_NOTE,       /* applying it restores the note `target` */
    HINT_WRONG_BOX_MARKS, /* applying it erases `wrong_marks` */

    /* Steps. Applying one places `target`, if that has a digit, and removes `eliminate`. */
    HINT_TECHNIQUE,   /* with TECHNIQUE_SEARCH it is a bare finding, which gives no reason */
    HINT_SEARCH,      /* a tree of cases refutes a candidate */
    HINT_FREE_CHOICE, /* other digits than `target` lead to a solution too */
} HintKind;

typedef struct {
    CellSet cells;
    Contradiction contradiction; /* unused if one of the cells is in a conflict */
} Suspicion;

/* The marks of one digit in one box. */
typedef struct {
    int digit;
    CellSet cells;
} BoxMarks;

typedef struct {
    HintKind kind;
    Technique technique; /* TECHNIQUE_COUNT where there is none, as for a mistake */
    int tenths;          /* its rating; 0 if it has none, as for a tree that answers a question */
    Markup markup;       /* what it reasons from; only a step has candidates here */

    /* By digit, the cells where `markup` lacks that candidate because of the player's box marks. */
    CellSet box_marks_rule_out[SIDE + 1];

    Candidate target;
    DigitSet eliminate[CELL_COUNT];
    DigitSet removed_by_hand[CELL_COUNT]; /* the part of `eliminate` that the player has done */

    int step, steps;   /* as in "step 2 of 4" on the way to the next digit; or both are 0 */
    Candidate settles; /* the candidate that a question asked about, if this step rules it out */

    union {                  /* the proof, by kind */
        Deduction deduction; /* HINT_TECHNIQUE, unless the technique is the search */
        CaseTree cases;      /* HINT_SEARCH */
        Suspicion suspicion; /* HINT_SUSPECTS */
        DigitSet choices;    /* HINT_FREE_CHOICE: each leads to a solution */
        bool wrong_alone;    /* HINT_WRONG_ENTRY: no solution has it, whatever else is entered */
        BoxMarks wrong_marks;
    };
} Hint;

/* What one hint leaves for the next. */
typedef struct {
    DigitSet ruled_out[CELL_COUNT]; /* so that a player with no notes is not told the same twice */
    Plan plan;                      /* the way to the next digit, which hints keep to */
    int last_cell; /* of equally easy steps, the one nearest this cell is taken; or NO_CELL */
} HintMemory;

#define NO_HINT_MEMORY ((HintMemory){.last_cell = NO_CELL})

/* Points out a mistake, or else gives the step that is easiest on the way to a digit. Safe on any
 * thread. Returns false only if it was cancelled. */
bool hint_next(Hint *hint, const Position *position, HintMemory *memory, Progress *progress);

/* As hint_next, for a caller that remembers only what was ruled out. `ruled_out` may be NULL. */
bool hint_find(Hint *hint, const Position *position, const DigitSet *ruled_out, Progress *progress);

/* As hint_find, but gives the step that the rating takes, not the one easiest for a person. */
void hint_find_rated(Hint *hint, const Position *position, const DigitSet *ruled_out);

/* The wrong entry, note or box marks that a hint would point out. False if there is none. */
bool hint_find_mistake(Hint *hint, const Position *position);

/* Does what the hint says, and adds the candidates that are now gone to `ruled_out`. */
void hint_apply(const Hint *hint, Position *position, DigitSet ruled_out[CELL_COUNT]);

static inline bool hint_is_mistake(const Hint *hint) {
    return hint->kind == HINT_WRONG_ENTRY || hint->kind == HINT_LOST_NOTE ||
           hint->kind == HINT_WRONG_BOX_MARKS;
}

static inline bool hint_has_deduction(const Hint *hint) {
    return hint->kind == HINT_TECHNIQUE && hint->technique != TECHNIQUE_SEARCH;
}

/* Whether it is the last hint that its puzzle has. */
static inline bool hint_is_final(const Hint *hint) {
    return hint->kind == HINT_SOLVED || hint->kind == HINT_UNSOLVABLE;
}

/* Whether it places a digit, or leaves a single that was not there before. */
bool hint_gives_digit(const Hint *hint);

/* The board with the digit that a HINT_SEARCH rules out. */
Grid hint_refuted_board(const Hint *hint);

/* Every step that a position allows */

/* Visits every step that the position allows, easiest first, until `visit` returns false. They are
 * of `technique`, or of all if that is TECHNIQUE_COUNT. A position with a mistake, or with nothing
 * to do, has only the hint that says so. Returns false if memory ran out. */
typedef bool HintVisitor(const Hint *hint, void *context);
bool hint_list(const Position *position, Technique technique, HintVisitor *visit, void *context);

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
    Hint first;        /* the first step found, whose markup the others share */
} StepList;

/* The steps that hint_list visits, sorted for a person to choose from. `ruled_out` may be NULL.
 * Returns false if it was cancelled or memory ran out. */
bool step_list_find(StepList *list, const Position *position, const DigitSet *ruled_out,
                    Technique technique, Progress *progress);

void step_list_get(const StepList *list, int number, Hint *hint);
const StepGroup *step_list_group_of(const StepList *list, int number);
void step_list_free(StepList *list);

#endif
