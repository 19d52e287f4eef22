/* The top of the scale: dynamic chains, first with patterns and then with other chains inside them.
 *
 *   steps.c          supposes each candidate, and picks the steps with the shortest proofs
 *   inner_chains.c   carries a trail on with chains, where singles and patterns have run out
 *   length.c         measures a proof, inner chains included
 *
 * The rules and their order are Sudoku Explainer's. But work is saved in four ways, so a rating may
 * differ from that program's by a tenth or two.
 * - What inner chains remove is found with sets. Only the chains that a proof needs are measured.
 * - Every step that cannot raise the rating is taken at once, as in skfr.
 * - Up to forcing chains, each rule carries on the trails of the rule below.
 * - From RULE_CHAINS on, candidates are supposed only true, never false. */
#ifndef DFSUDOKU_LOGIC_NESTED_NESTED_H
#define DFSUDOKU_LOGIC_NESTED_NESTED_H

#include "core/job.h"
#include "logic/trail.h"

enum {
    /* A position with more candidates has no nested steps. The hardest puzzles have about 260. */
    MOST_NESTED_CANDIDATES = 384,
    ABOVE_EVERY_RATING = 127,
    MOST_ROUNDS = 48,   /* of inner chains, on one trail */
    NO_PROOF = 1 << 20, /* a length that no proof has */
};

typedef struct NestedFinder NestedFinder;

typedef struct {
    int tenths; /* no step is rated higher */
    DigitSet eliminated[CELL_COUNT];
} NestedSteps;

/* About 19 MB from malloc, of which a rating touches only a part. The caller frees it. NULL if
 * memory ran out, which makes a rating a lower bound. */
NestedFinder *nested_finder_new(const Progress *progress);

/* Finds the lowest-rated steps whose trails use the rules up to `strongest`. With them come all
 * steps that are rated up to `free_up_to`. Those cannot change the puzzle's rating, so the order in
 * which they are taken hardly matters.
 *
 * The markup must have no single, intersection, pair or X-Wing. Calls for one markup must start at
 * RULE_SINGLES and go up one rule at a time, since each carries on the work of the last. Returns
 * false if there is no step, or if the work was cancelled. */
bool nested_find(NestedFinder *finder, const Markup *markup, TrailRule strongest, int free_up_to,
                 NestedSteps *steps);

/* The rest of this header is for the files of this folder. */

typedef struct {
    int length;     /* in nodes, or NO_PROOF */
    BitSet members; /* of the constraints that it uses: it rests on those that are gone */
} InnerProof;

/* A trail, with what it takes to measure the chains inside it. */
typedef struct {
    Trail trail;
    int round_count;
    BitSet rounds[MOST_ROUNDS]; /* the candidates that were left at each search for inner chains */
    BitSet proved;              /* the false candidates whose `proofs` have been worked out */
    InnerProof proofs[MOST_NESTED_CANDIDATES];
} NestedBranch;

/* Carries the trail on with the rules up to `strongest`, each only when the weaker give nothing.
 * The dynamic rules stand in for the two kinds of plain chain, which they include. `tried` is the
 * strongest rule that is known to give nothing more. */
void branch_follow(NestedBranch *branch, TrailRule tried, TrailRule strongest);

/* The shortest chain that is not dynamic and removes the candidate. With `forcing`, a chain may
 * start from each way of any constraint, and not just from the two ends of a strong link. */
InnerProof shortest_inner_chain(const RivalGraph *graph, const Remainder *remainder, int removed,
                                bool forcing);

/* The length of a proof as the scale counts it: a node for each fact that the conclusion rests on,
 * and all the nodes of each inner chain among them. Counting stops once it is above `limit`. */
int length_of_removal(NestedBranch *branch, int removed, int limit);
int length_of_contradiction(NestedBranch *branch, int limit);

#endif
