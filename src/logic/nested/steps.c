/* Finding the steps at the top of the scale. A candidate is false if it leads to a contradiction.
 * It is also false if it comes out so in each of some cases, of which one must be true. */
#include "nested.h"

#include <stdlib.h>

#include "logic/deduction.h"

enum { TENTHS_PER_RULE = 5 };

struct NestedFinder {
    const Progress *progress;
    RivalGraph graph;
    int base;        /* the rating of the shortest steps of the rule */
    int free_length; /* a step that is no longer than this is taken whatever else is found */
    int limit;       /* a step that is longer than this is not wanted */
    int lengths[MOST_NESTED_CANDIDATES];   /* of the shortest proof that it is false, or NO_PROOF */
    BitSet denied[MOST_NESTED_CANDIDATES]; /* by the branch in which it is true */
    NestedBranch opposite;                 /* the latest in which a candidate is false */
    NestedBranch branches[MOST_NESTED_CANDIDATES];
};

NestedFinder *nested_finder_new(const Progress *progress) {
    NestedFinder *finder = malloc(sizeof *finder);
    if (finder != NULL) {
        finder->progress = progress;
    }
    return finder;
}

/* Notes a proof that a candidate is false. Proofs with a higher rating are then unwanted, so this
 * lowers the limit. */
static void note_step(NestedFinder *finder, int removed, int length) {
    if (length <= finder->limit && length < finder->lengths[removed]) {
        finder->lengths[removed] = length;
        int longest = chain_longest_for(chain_surcharge(length));
        finder->limit = larger(longest, finder->free_length);
    }
}

/* Notes a step for each of the `common` candidates, which all of the cases remove. */
static void try_cases(NestedFinder *finder, NestedBranch *const *cases, int count, BitSet common) {
    uint16_t list[MOST_NESTED_CANDIDATES];
    for (int i = bits_list(common, list) - 1; i >= 0; i--) {
        if (finder->lengths[list[i]] <= finder->free_length) {
            continue;
        }
        int length = 0;
        for (int each = 0; each < count && length <= finder->limit; each++) {
            length += length_of_removal(cases[each], list[i], finder->limit - length);
        }
        note_step(finder, list[i], length);
    }
}

static void try_constraint(NestedFinder *finder, int constraint) {
    const RivalGraph *graph = &finder->graph;
    NestedBranch *cases[SIDE];
    int count = 0;
    for (unsigned ways = graph->whole.ways[constraint]; ways != 0; ways = ways_rest(ways)) {
        cases[count++] = &finder->branches[graph_member(graph, constraint, ways)];
    }
    if (count > 0) {
        try_cases(finder, cases, count,
                  graph_common(graph, constraint, graph->whole.ways[constraint], finder->denied,
                               graph->whole.left));
    }
}

static void start_branch(NestedFinder *finder, NestedBranch *branch, int candidate, bool is_true) {
    trail_suppose(&branch->trail, &finder->graph, &finder->graph.whole, candidate, is_true);
    branch->round_count = 0;
    branch->proved = NO_BITS;
}

static void suppose_true(NestedFinder *finder, int candidate, TrailRule rule) {
    NestedBranch *branch = &finder->branches[candidate];
    /* Up to the dynamic rules, a rule's trail is that of the rule below, carried further. */
    bool carries_on = rule > RULE_SINGLES && rule < RULE_DYNAMIC;
    if (!carries_on) {
        start_branch(finder, branch, candidate, true);
    }
    branch_follow(branch, carries_on ? rule - 1 : RULE_SUPPOSED, rule);
    finder->denied[candidate] = trail_false_ones(&branch->trail);
    if (branch->trail.contradicted != NO_CONTRADICTION) {
        note_step(finder, candidate, length_of_contradiction(branch, finder->limit));
    }
}

/* If this leads to a contradiction, the candidate is true, and the step is to remove its rivals. */
static void suppose_false(NestedFinder *finder, int candidate, TrailRule rule) {
    NestedBranch *branch = &finder->opposite;
    start_branch(finder, branch, candidate, false);
    branch_follow(branch, RULE_SUPPOSED, rule);
    if (branch->trail.contradicted != NO_CONTRADICTION) {
        int length = length_of_contradiction(branch, finder->limit);
        uint16_t rivals[MOST_NESTED_CANDIDATES];
        for (int i = bits_list(finder->graph.rivals[candidate], rivals) - 1; i >= 0; i--) {
            note_step(finder, rivals[i], length);
        }
    }
    NestedBranch *both[] = {&finder->branches[candidate], branch};
    try_cases(finder, both, 2,
              bits_and(finder->denied[candidate], trail_false_ones(&branch->trail)));
}

static bool collect_steps(const NestedFinder *finder, NestedSteps *steps) {
    *steps = (NestedSteps){0};
    for (int i = 0; i < finder->graph.count; i++) {
        if (finder->lengths[i] <= finder->limit) {
            Candidate removed = finder->graph.candidates[i];
            int tenths = finder->base + chain_surcharge(finder->lengths[i]);
            steps->eliminated[removed.cell] |= digit_bit(removed.digit);
            steps->tenths = larger(tenths, steps->tenths);
        }
    }
    return steps->tenths != 0;
}

bool nested_find(NestedFinder *finder, const Markup *markup, TrailRule strongest, int free_up_to,
                 NestedSteps *steps) {
    const RivalGraph *graph = &finder->graph;
    if (strongest == RULE_SINGLES) {
        graph_init(&finder->graph, markup, (GraphRules){0});
    }
    if (graph->count > MOST_NESTED_CANDIDATES) {
        return false;
    }
    finder->base = technique_rating(TECHNIQUE_DYNAMIC_CHAIN) +
                   TENTHS_PER_RULE * (int)(strongest - RULE_SINGLES);
    finder->free_length = chain_longest_for(free_up_to - finder->base);
    finder->limit = chain_longest_for(ABOVE_EVERY_RATING);
    for (int i = 0; i < graph->count; i++) {
        finder->lengths[i] = NO_PROOF;
    }
    for (int i = 0; i < graph->count; i++) {
        if (progress_cancelled(finder->progress)) {
            return false;
        }
        suppose_true(finder, i, strongest);
        if (strongest <= RULE_PATTERNS) {
            suppose_false(finder, i, strongest);
        }
    }
    for (int constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        if (progress_cancelled(finder->progress)) {
            return false;
        }
        try_constraint(finder, constraint);
    }
    return collect_steps(finder, steps);
}
