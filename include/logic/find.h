/* Finding steps in a markup, which must have a solution.
 *
 *   plan_next_step   the step that a hint should offer
 *   find_easiest     the easiest step, without looking ahead
 *   find_by_scale    the step that a rating takes
 *   find_all         every step of one technique
 *
 * A chain comes with all its conclusions, except from find_by_scale. The functions that find one
 * step return false if there is none, or if the work was cancelled. They use no technique that is
 * harder than `hardest`. */
#ifndef DFSUDOKU_LOGIC_FIND_H
#define DFSUDOKU_LOGIC_FIND_H

#include "core/job.h"
#include "logic/deduction.h"

enum { LONGEST_PLAN = 40 };

/* The few steps that lead to the next digit. A plan that is all zeros has no steps. */
typedef struct {
    int count;          /* 0 where a digit can be placed at once */
    int taken;          /* how many steps come before the one that was last given */
    bool reaches_digit; /* false if the techniques run out first, or LONGEST_PLAN is too few */
    CellSet empty;      /* the cells that were empty when the plan was made */
    Conclusion steps[LONGEST_PLAN];
} Plan;

/* Keeps to `plan` while that holds, and otherwise makes a new plan. Among equally easy steps it
 * prefers one near the cell `near`, which may be NO_CELL. */
bool plan_next_step(Plan *plan, const Markup *markup, Technique hardest, int near, Deduction *found,
                    Progress *progress);

bool find_easiest(const Markup *markup, Technique hardest, Deduction *found, Progress *progress);

/* The easiest single. Among equally easy ones it prefers one near the cell `near`, which may be
 * NO_CELL. */
bool find_nearest_single(const Markup *markup, int near, Deduction *found);

/* The easiest step that places the candidate if `is_true`, and otherwise removes it. */
bool find_for_candidate(const Markup *markup, Candidate candidate, bool is_true, Technique hardest,
                        Deduction *found, Progress *progress);

/* Skips the techniques whose steps are all rated above `highest`. The step that is found may still
 * be rated higher. */
bool find_by_scale(const Markup *markup, int highest, Deduction *found, Progress *progress);

/* Whether ratings use the technique. The others serve only hints. */
bool technique_is_on_scale(Technique technique);

/* Visits the steps plainest first, until `visit` returns false. Of several steps with one outcome,
 * only the plainest is visited. Returns false if memory ran out. */
typedef bool DeductionVisitor(const Deduction *deduction, void *context);
bool find_all(const Markup *markup, Technique technique, DeductionVisitor *visit, void *context);

/* Adds all that any X-Chain, XY-Chain or alternating chain without groups proves. For other
 * techniques it adds nothing.
 *
 * Drills need this, because a player may find a chain that find_all lacks. find_all has only the
 * shortest chain between two ends, and drops even that one if it crosses itself. */
void find_chain_conclusions(const Markup *markup, Technique technique, DigitSet placed[CELL_COUNT],
                            DigitSet removed[CELL_COUNT]);

#endif
