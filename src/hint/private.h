/* What the files of the hint part share. Every hint starts by checking the position, which gives
 * either a mistake or a CheckedPosition. Steps are then looked for in the CheckedPosition. */
#ifndef DFSUDOKU_HINT_PRIVATE_H
#define DFSUDOKU_HINT_PRIVATE_H

#include "hint/question.h"

/* A position that is free of mistakes, as the techniques see it.
 *
 * Only solutions that keep to the markup's candidates count here. So `one_solution` can be true
 * while `markup.unique`, which speaks of the board alone, is false. */
typedef struct {
    Markup markup;
    CellSet box_marks_rule_out[SIDE + 1]; /* as in a Hint */
    DigitSet viable[CELL_COUNT];          /* each empty cell's digits in some solution */
    bool one_solution;
    bool has_full_notes; /* so the player can see the candidates */
} CheckedPosition;

/* Starts a hint that has no technique, and no candidates to reason from. */
static inline void hint_init(Hint *hint, HintKind kind, const Grid *board) {
    *hint = (Hint){.kind = kind, .technique = TECHNIQUE_COUNT, .markup.board = *board};
}

/* checked_position.c */

/* Returns false, and a hint that says why, if there is a mistake to mend or nothing to do. */
bool position_check(CheckedPosition *checked, Hint *hint, const Position *position,
                    const DigitSet *ruled_out);

/* Makes the hint for one of the `wrong` entries. */
void point_out_wrong_entry(Hint *hint, const Position *position, CellSet wrong);

/* hint.c: each step_ function makes one kind of step */

/* Whether the search agrees: every solution has what it places, and none has what it removes. */
bool is_confirmed(const CheckedPosition *checked, const Deduction *deduction);

void step_of_deduction(Hint *hint, const CheckedPosition *checked, const Deduction *deduction);

/* Gives a step another deduction, which was found in the same markup. */
void step_set_deduction(Hint *hint, const Deduction *deduction);

/* The next step, by a technique or else by the search. Returns false if it was cancelled. */
bool step_easiest(Hint *hint, const CheckedPosition *checked, HintMemory *memory,
                  Progress *progress);

/* A tree of at most `most_steps` that refutes one of the `wrong` candidates, if it finds one. */
bool step_by_cases(Hint *hint, const CheckedPosition *checked, const DigitSet wrong[CELL_COUNT],
                   int most_steps, const Progress *progress);

/* What the search knows of a candidate, with no reason that a person could follow: that it is
 * right, that it is wrong, or that it is one of its cell's free choices. */
void step_by_search(Hint *hint, const CheckedPosition *checked, Candidate candidate);

/* proof.c */

/* The candidates that must be gone for the step to hold. It holds in any markup that lacks them
 * and has all the candidates of its own pattern. Not for singles, which can be found afresh. */
void step_premises(const Hint *step, DigitSet gone[CELL_COUNT]);

/* Proves the answer's finding, which is that its subject is right or that it is wrong. The answer's
 * first proof may already have steps, which mend mistakes. Every proof then starts with those.
 * Returns false if it was cancelled or memory ran out. */
bool proofs_find(CellAnswer *answer, const CheckedPosition *checked, Progress *progress);

/* Returns false if memory ran out. */
bool proof_add(Proof *proof, const Hint *hint);

#endif
