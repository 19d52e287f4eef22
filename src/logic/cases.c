/* Trees of cases, for positions in which no technique gives a readable step. A tree refutes a
 * candidate:
 *
 *     refute(candidate):
 *         suppose it, and follow singles
 *         if they reach a contradiction, that is the proof
 *         else choose a constraint with two or three ways, and refute each of them
 *
 * This is a branch-and-bound search for a small tree. It looks one supposition ahead, and tries
 * only the few candidates and constraints whose cases come nearest to failing. */
#include "logic/cases.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "trail.h"

enum {
    MOST_WAYS = 3,      /* of a split */
    ROOTS_WEIGHED = 48, /* wrong candidates that get a closer look */
    ROOTS_TRIED = 8,    /* of those, the ones for which a tree is built */
    SPLITS_TRIED = 3,   /* under the root; deeper down, only the best */
    MOST_DEPTH = 7,
    LEAST_CASE_STEPS = 3, /* a guess at the fewest steps of a case, for pruning */
};

typedef struct {
    CaseTree tree;
    BitSet needs; /* the candidates that must be gone before the tree starts */
} CaseSubtree;

typedef struct {
    RivalGraph graph;
    int single_count;
    int singles[CONSTRAINT_COUNT]; /* the constraints that have one way at the start */
    const Progress *progress;
} CaseFinder;

/* The few cheapest of the candidates or constraints that have been offered, cheapest first. */
typedef struct {
    int room;
    int count;
    int items[ROOTS_WEIGHED + 1]; /* the one past `room` takes whichever item drops out */
    int costs[ROOTS_WEIGHED + 1];
} Shortlist;

static bool shortlist_wants(const Shortlist *list, int cost) {
    return list->count < list->room || cost < list->costs[list->count - 1];
}

static void shortlist_offer(Shortlist *list, int item, int cost) {
    int at = list->count;
    for (; at > 0 && list->costs[at - 1] > cost; at--) {
        list->items[at] = list->items[at - 1];
        list->costs[at] = list->costs[at - 1];
    }
    list->items[at] = item;
    list->costs[at] = cost;
    list->count = smaller(list->count + 1, list->room);
}

/* Supposes the candidate, and follows singles. */
static void suppose(Trail *trail, const CaseFinder *finder, const Remainder *start, int candidate) {
    const RivalGraph *graph = &finder->graph;
    trail_suppose(trail, graph, start, candidate, true);
    /* A trail notices a single only when its constraint loses a way. So it must be told of the
     * singles that were there from the start. */
    for (int i = 0; i < finder->single_count; i++) {
        int single = finder->singles[i];
        trail_note_true(trail, graph_member(graph, single, graph->whole.ways[single]), single);
    }
    trail_follow(trail, false);
}

/* `needs` has candidates that must be gone. This lists, last first, the true candidates of the
 * trail that remove them, and the earlier ones that those rest on. The supposition is always
 * listed. Afterwards `needs` has only the candidates that must be gone before the trail starts. */
static int list_needed(const Trail *trail, BitSet *needs, uint16_t list[MOST_CANDIDATES]) {
    BitSet wanted = bits_of(trail->true_queue[0]);
    BitSet unexplained = trail_false_ones(trail);
    BitSet fresh = *needs; /* the latest additions to `needs` */
    int count = 0;
    for (int i = trail->true_count - 1; i >= 0; i--) {
        uint16_t gone[MOST_CANDIDATES];
        for (int j = bits_list(bits_and(fresh, unexplained), gone) - 1; j >= 0; j--) {
            bits_add(&wanted, trail->reasons[gone[j]].first);
        }
        unexplained = bits_without(unexplained, fresh);
        uint16_t placed = trail->true_queue[i];
        if (bits_has(&wanted, placed)) {
            list[count++] = placed;
            if (i > 0) {
                fresh = trail->graph->member_sets[trail->last_way_of[placed]];
                bits_remove(&fresh, placed);
                *needs = bits_or(*needs, fresh);
            }
        }
    }
    *needs = bits_without(*needs, trail->start->left);
    return count;
}

/* The trail ends at a constraint, which either fails or splits into the cases that `subtree` has.
 * Puts the steps that lead to that constraint in front of the cases. Returns false if that makes
 * more steps than `budget`. */
static bool prepend_trail(CaseSubtree *subtree, const Trail *trail, int constraint, int depth,
                          int budget) {
    const RivalGraph *graph = trail->graph;
    BitSet gone = bits_without(graph->member_sets[constraint], trail->now.left);
    subtree->needs = bits_or(subtree->needs, gone);
    uint16_t list[MOST_CANDIDATES];
    int count = list_needed(trail, &subtree->needs, list);
    CaseTree *tree = &subtree->tree;
    if (tree->count + count > budget) {
        return false;
    }
    memmove(tree->steps + count, tree->steps, (size_t)tree->count * sizeof tree->steps[0]);
    for (int i = 0; i < count; i++) {
        int placed = list[count - 1 - i];
        int forced_by = i == 0 ? constraint : trail->last_way_of[placed];
        tree->steps[i] = (CaseStep){.placed = graph->candidates[placed],
                                    .is_supposed = i == 0,
                                    .depth = (uint8_t)depth,
                                    .turn = CASE_GOES_ON,
                                    .forced_by = graph_constraint(forced_by),
                                    .after = graph_constraint(constraint)};
    }
    tree->steps[count - 1].turn = tree->count > 0 ? CASE_SPLITS : CASE_FAILS;
    tree->count += count;
    return true;
}

/* How hard it looks to refute the candidate. If singles refute it, that is the number of their
 * steps. If not, the cost is higher, and rises as they remove fewer candidates. */
static int guess_cost(const CaseFinder *finder, const Remainder *start, int candidate,
                      Trail *trail) {
    enum { OPEN_CASE_COST = 8, COST_OF_NO_PROGRESS = 600 };
    suppose(trail, finder, start, candidate);
    if (trail->contradicted == NO_CONTRADICTION) {
        return OPEN_CASE_COST + COST_OF_NO_PROGRESS / (trail->false_count + 1);
    }
    BitSet needs = finder->graph.member_sets[trail->last_way_of[trail->contradicted]];
    uint16_t list[MOST_CANDIDATES];
    return list_needed(trail, &needs, list);
}

/* The `room` constraints whose cases look cheapest to refute. */
static Shortlist choose_splits(const CaseFinder *finder, const Trail *trail, int room) {
    Shortlist splits = {.room = room};
    int costs[MOST_CANDIDATES] = {0}; /* by candidate; 0 until it is weighed */
    /* Splits in two go first: they are mostly the cheaper, so the others are soon given up. */
    for (int count = 2; count <= MOST_WAYS; count++) {
        for (int constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
            unsigned ways = trail->now.ways[constraint];
            if (digits_count((DigitSet)ways) != count) {
                continue;
            }
            /* The total starts at its least, and rises as each case is weighed. */
            int total = count * LEAST_CASE_STEPS;
            for (; ways != 0 && shortlist_wants(&splits, total); ways = ways_rest(ways)) {
                int member = graph_member(trail->graph, constraint, ways);
                if (costs[member] == 0) {
                    Trail next;
                    costs[member] = guess_cost(finder, &trail->now, member, &next);
                }
                total += costs[member] - LEAST_CASE_STEPS;
            }
            shortlist_offer(&splits, constraint, total);
        }
    }
    return splits;
}

/* Returns false if it finds no tree of at most `budget` steps. */
static bool refute(const CaseFinder *finder, const Remainder *start, int candidate, int depth,
                   int budget, CaseSubtree *found);

static bool refute_each_case(const CaseFinder *finder, const Trail *trail, int constraint,
                             int depth, int budget, CaseSubtree *all) {
    all->tree.count = 0;
    all->needs = NO_BITS;
    for (unsigned ways = trail->now.ways[constraint]; ways != 0; ways = ways_rest(ways)) {
        int for_later_cases = LEAST_CASE_STEPS * digits_count((DigitSet)ways_rest(ways));
        CaseSubtree one;
        if (!refute(finder, &trail->now, graph_member(&finder->graph, constraint, ways), depth + 1,
                    budget - all->tree.count - for_later_cases, &one)) {
            return false;
        }
        memcpy(all->tree.steps + all->tree.count, one.tree.steps,
               (size_t)one.tree.count * sizeof one.tree.steps[0]);
        all->tree.count += one.tree.count;
        all->needs = bits_or(all->needs, one.needs);
    }
    return true;
}

static bool refute(const CaseFinder *finder, const Remainder *start, int candidate, int depth,
                   int budget, CaseSubtree *found) {
    if (budget < 1 || progress_cancelled(finder->progress)) {
        return false;
    }
    Trail trail;
    suppose(&trail, finder, start, candidate);
    if (trail.contradicted != NO_CONTRADICTION) {
        /* The constraint that made the contradicted candidate true has now lost that one too. */
        found->tree.count = 0;
        found->needs = NO_BITS;
        return prepend_trail(found, &trail, trail.last_way_of[trail.contradicted], depth, budget);
    }
    if (depth == MOST_DEPTH || budget <= 2 * LEAST_CASE_STEPS) {
        return false;
    }
    Shortlist splits = choose_splits(finder, &trail, depth == 0 ? SPLITS_TRIED : 1);
    bool any = false;
    for (int i = 0; i < splits.count; i++) {
        CaseSubtree tried;
        if (refute_each_case(finder, &trail, splits.items[i], depth, budget - 1, &tried) &&
            prepend_trail(&tried, &trail, splits.items[i], depth, budget)) {
            *found = tried;
            budget = tried.tree.count - 1;
            any = true;
        }
    }
    return any;
}

/* The smallest tree often removes a candidate that makes no difference, so that many more must
 * follow. So a tree counts as longer unless its removal gives a digit, and longer still for each of
 * the candidate's constraints that it does not bring down to two. */
static int handicap_of(const RivalGraph *graph, int candidate) {
    enum { FOR_NO_DIGIT = 4, FOR_NO_LINK = 2 };
    int handicap = FOR_NO_DIGIT;
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
        int ways_left = digits_count(graph->whole.ways[graph->constraints[candidate][kind]]) - 1;
        if (ways_left <= 1) {
            return 0;
        }
        handicap += ways_left > 2 ? FOR_NO_LINK : 0;
    }
    return handicap;
}

/* The wrong candidates to build trees for. A first pass keeps those from which most follows. A
 * second, which is slower, keeps those of them that have the cheapest split. */
static Shortlist choose_roots(const CaseFinder *finder, const DigitSet wrong[CELL_COUNT]) {
    const RivalGraph *graph = &finder->graph;
    Trail trail;
    Shortlist weighed = {.room = ROOTS_WEIGHED};
    for (int i = 0; i < graph->count; i++) {
        if (digits_has(wrong[graph->candidates[i].cell], graph->candidates[i].digit)) {
            int cost = guess_cost(finder, &graph->whole, i, &trail);
            shortlist_offer(&weighed, i, cost + 2 * handicap_of(graph, i));
        }
    }
    Shortlist roots = {.room = ROOTS_TRIED};
    for (int i = 0; i < weighed.count && !progress_cancelled(finder->progress); i++) {
        int cost = guess_cost(finder, &graph->whole, weighed.items[i], &trail);
        if (trail.contradicted == NO_CONTRADICTION) {
            cost = choose_splits(finder, &trail, 1).costs[0] + trail.true_count / 2;
        }
        shortlist_offer(&roots, weighed.items[i], cost + handicap_of(graph, weighed.items[i]));
    }
    return roots;
}

/* NULL if memory ran out. */
static CaseFinder *new_finder(const Markup *markup, const Progress *progress) {
    CaseFinder *finder = malloc(sizeof *finder);
    if (finder == NULL) {
        return NULL;
    }
    finder->progress = progress;
    graph_init(&finder->graph, markup, (GraphRules){0});
    finder->single_count = 0;
    for (int constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        if (is_single_bit(finder->graph.whole.ways[constraint])) {
            finder->singles[finder->single_count++] = constraint;
        }
    }
    return finder;
}

bool cases_find(CaseTree *tree, const Markup *markup, const DigitSet wrong[CELL_COUNT],
                int most_steps, const Progress *progress) {
    assert(most_steps <= MAX_NODES);
    CaseFinder *finder = new_finder(markup, progress);
    if (finder == NULL) {
        return false;
    }
    Shortlist roots = choose_roots(finder, wrong);
    int best_cost = INT_MAX;
    for (int i = 0; i < roots.count; i++) {
        int handicap = handicap_of(&finder->graph, roots.items[i]);
        int budget = smaller(best_cost - handicap - 1, most_steps);
        CaseSubtree found;
        if (refute(finder, &finder->graph.whole, roots.items[i], 0, budget, &found)) {
            *tree = found.tree;
            best_cost = tree->count + handicap;
        }
    }
    free(finder);
    return best_cost != INT_MAX && !progress_cancelled(progress);
}
