/* The chains inside a supposition.
 *
 * A hard puzzle asks thousands of times what such chains remove, and seldom needs the chains
 * themselves. find/chains.c builds a graph and every chain in it, which would make these ratings
 * much slower. So this file answers with sets of candidates, and measures a chain only if a
 * conclusion rests on it. */
#include <string.h>

#include "nested.h"

/* The strong links of a remainder, and where the alternating chains along them lead. */
typedef struct {
    const RivalGraph *graph;
    BitSet linked; /* the candidates that have a strong link */
    uint8_t partner_counts[MOST_NESTED_CANDIDATES];
    uint16_t partners[MOST_NESTED_CANDIDATES][CONSTRAINT_KINDS];
    bool is_closed[MOST_NESTED_CANDIDATES];
    BitSet denied[MOST_NESTED_CANDIDATES]; /* once it is closed: all that is false if it is true */
} ChainClosure;

static void add_partner(ChainClosure *links, int from, int to) {
    bits_add(&links->linked, from);
    links->partners[from][links->partner_counts[from]++] = (uint16_t)to;
}

/* Closes the candidate: works out all that is false if it is true. Each false candidate makes its
 * partners true, and so their rivals false. A chain that reaches a closed candidate takes over its
 * set, and need go no further. */
static void close_candidate(ChainClosure *links, int candidate) {
    BitSet denied = links->graph->rivals[candidate];
    BitSet unvisited = links->linked;
    for (int i = 0; i * WORD_BITS < links->graph->count;) {
        uint64_t word = denied.words[i] & unvisited.words[i];
        if (word == 0) {
            i++;
            continue;
        }
        int from = i * WORD_BITS + __builtin_ctzll(word);
        bits_remove(&unvisited, from);
        for (int j = 0; j < links->partner_counts[from]; j++) {
            int to = links->partners[from][j];
            if (links->is_closed[to]) {
                denied = bits_or(denied, links->denied[to]);
                unvisited = bits_without(unvisited, links->denied[to]);
            } else {
                denied = bits_or(denied, links->graph->rivals[to]);
                i = 0; /* the new rivals may lie in words that have been passed */
            }
        }
    }
    links->denied[candidate] = denied;
    links->is_closed[candidate] = true;
}

/* All of the `open` candidates that some chain removes: those that are false whichever way of some
 * constraint is true. `forcing` is as for shortest_inner_chain. */
static BitSet chains_removals(const RivalGraph *graph, const Remainder *remainder, BitSet open,
                              bool forcing) {
    ChainClosure links;
    links.graph = graph;
    links.linked = NO_BITS;
    memset(links.partner_counts, 0, sizeof links.partner_counts);
    memset(links.is_closed, 0, sizeof links.is_closed);
    uint16_t twos[CONSTRAINT_COUNT + 1];
    uint16_t wider[CONSTRAINT_COUNT + 1];
    int two_count = 0;
    int wider_count = 0;
    /* Lists the constraints with two ways and those with more, without a branch. */
    for (int constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        unsigned rest = ways_rest(remainder->ways[constraint]);
        twos[two_count] = wider[wider_count] = (uint16_t)constraint;
        two_count += (rest != 0) & (ways_rest(rest) == 0);
        wider_count += ways_rest(rest) != 0;
    }
    for (int i = 0; i < two_count; i++) {
        unsigned ways = remainder->ways[twos[i]];
        int a = graph_member(graph, twos[i], ways);
        int b = graph_member(graph, twos[i], ways_rest(ways));
        add_partner(&links, a, b);
        add_partner(&links, b, a);
    }
    uint16_t list[MOST_NESTED_CANDIDATES];
    int count = bits_list(links.linked, list);
    if (forcing) {
        count += bits_list(bits_without(open, links.linked), list + count);
    }
    for (int i = 0; i < count; i++) {
        close_candidate(&links, list[i]);
    }
    const uint16_t *constraints = forcing ? wider : twos;
    BitSet removed = NO_BITS;
    for (int i = 0; i < (forcing ? wider_count : two_count); i++) {
        removed =
            bits_or(removed, graph_common(graph, constraints[i], remainder->ways[constraints[i]],
                                          links.denied, open));
    }
    return removed;
}

/* How the chains from one supposition reach a candidate. */
typedef struct {
    /* Where a chain makes it false. */
    uint16_t nodes;  /* the length of that chain */
    uint16_t source; /* the true rival before it */

    /* Where a chain makes it true. */
    uint16_t link;   /* its strong link, or NO_CONSTRAINT for the supposition */
    uint16_t before; /* the false end of that link */
} ChainTrace;

/* The members of the constraint, and of every strong link on the chains to its ways. */
static BitSet members_used(const RivalGraph *graph, const ChainTrace *traces, int constraint,
                           unsigned ways) {
    BitSet members = graph->member_sets[constraint];
    for (; ways != 0; ways = ways_rest(ways)) {
        int source = traces[graph_member(graph, constraint, ways)].source;
        while (traces[source].link != NO_CONSTRAINT) {
            members = bits_or(members, graph->member_sets[traces[source].link]);
            source = traces[traces[source].before].source;
        }
    }
    return members;
}

/* A chain can be read from either end. So this supposes the removed candidate true, and searches
 * breadth first until some constraint has lost all its ways. The proof has a chain to each of those
 * ways. */
InnerProof shortest_inner_chain(const RivalGraph *graph, const Remainder *remainder, int removed,
                                bool forcing) {
    ChainTrace traces[MOST_NESTED_CANDIDATES];
    DigitSet unreached[CONSTRAINT_COUNT]; /* the ways that no chain has made false yet */
    memcpy(unreached, remainder->ways, sizeof unreached);
    uint16_t totals[CONSTRAINT_COUNT] = {0}; /* the nodes of the chains to the other ways */
    uint16_t queue[MOST_NESTED_CANDIDATES] = {(uint16_t)removed};
    int queued = 1;
    BitSet left = remainder->left;
    BitSet true_ones = bits_of(removed);
    traces[removed].link = NO_CONSTRAINT;
    InnerProof best = {NO_PROOF, {{0}}};
    int best_constraint = NO_CONSTRAINT;
    for (int next = 0; next < queued; next++) {
        uint16_t source = queue[next];
        int nodes = next == 0 ? 2 : traces[traces[source].before].nodes + 2;
        if (nodes + 2 >= best.length) { /* a proof has at least one more chain, of two nodes */
            break;
        }
        uint16_t denied[MOST_NESTED_CANDIDATES];
        int count = bits_list(bits_and(left, graph->rivals[source]), denied);
        left = bits_without(left, graph->rivals[source]);
        for (const uint16_t *each = denied; each < denied + count; each++) {
            traces[*each].nodes = (uint16_t)nodes;
            traces[*each].source = source;
            for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
                uint16_t constraint = graph->constraints[*each][kind];
                DigitSet way = graph->way_bits[*each][kind];
                bool is_link = ways_are_two(remainder->ways[constraint]);
                unreached[constraint] ^= way;
                totals[constraint] = (uint16_t)(totals[constraint] + nodes);
                if (unreached[constraint] == 0 && (forcing || is_link) &&
                    totals[constraint] < best.length) {
                    best.length = totals[constraint];
                    best_constraint = constraint;
                }
                if (!is_link) {
                    continue;
                }
                int partner = graph_member(graph, constraint, remainder->ways[constraint] ^ way);
                if (!bits_has(&true_ones, partner)) {
                    bits_add(&true_ones, partner);
                    traces[partner].link = constraint;
                    traces[partner].before = *each;
                    queue[queued++] = (uint16_t)partner;
                }
            }
        }
    }
    if (best_constraint != NO_CONSTRAINT) {
        best.members =
            members_used(graph, traces, best_constraint, remainder->ways[best_constraint]);
    }
    return best;
}

/* The candidates that are neither true nor false yet. */
static BitSet open_ones(const Trail *trail) {
    return bits_without(trail->now.left, trail->true_ones);
}

static bool use_chains(Trail *trail, FalseReason reason) {
    bool forcing = reason.rule == RULE_FORCING;
    BitSet removed = chains_removals(trail->graph, &trail->now, open_ones(trail), forcing);
    return trail_rule_out(trail, removed, reason);
}

/* The dynamic chains that remove something. For each removed candidate there is a guess at the
 * length, and the constraint whose cases remove it, or NO_CONSTRAINT for a contradiction. */
typedef struct {
    BitSet removed;
    uint16_t costs[MOST_NESTED_CANDIDATES];
    uint16_t constraints[MOST_NESTED_CANDIDATES];
} Removals;

static void note_removal(Removals *removals, int candidate, int constraint, int cost) {
    if (!bits_has(&removals->removed, candidate) || cost < removals->costs[candidate]) {
        bits_add(&removals->removed, candidate);
        removals->constraints[candidate] = (uint16_t)constraint;
        removals->costs[candidate] = (uint16_t)cost;
    }
}

/* The scale follows the removals of the shortest chains first. */
static bool rule_out_cheapest_first(Trail *trail, const Removals *removals, FalseReason reason) {
    uint16_t list[MOST_NESTED_CANDIDATES];
    int count = bits_list(removals->removed, list);
    for (int i = 1; i < count; i++) {
        uint16_t moved = list[i];
        int at = i;
        for (; at > 0 && removals->costs[list[at - 1]] > removals->costs[moved]; at--) {
            list[at] = list[at - 1];
        }
        list[at] = moved;
    }
    for (int i = 0; i < count; i++) {
        reason.first = removals->constraints[list[i]];
        trail_rule_out(trail, bits_of(list[i]), reason);
    }
    return count > 0;
}

/* Supposes each open candidate on a trail of its own. A candidate is false if its trail has a
 * contradiction, or if it is false on the trail of each way of some constraint. */
static bool use_dynamic_chains(Trail *trail, FalseReason reason) {
    const RivalGraph *graph = trail->graph;
    BitSet open = open_ones(trail);
    uint16_t list[MOST_NESTED_CANDIDATES];
    int count = bits_list(open, list);
    BitSet denied[MOST_NESTED_CANDIDATES];
    int costs[MOST_NESTED_CANDIDATES];
    Removals removals;
    removals.removed = NO_BITS;
    Trail inner;
    for (int i = 0; i < count; i++) {
        trail_suppose(&inner, graph, &trail->now, list[i], true);
        trail_follow(&inner, reason.rule == RULE_DYNAMIC_PLUS);
        denied[list[i]] = trail_false_ones(&inner);
        costs[list[i]] = inner.true_count;
        if (inner.contradicted != NO_CONTRADICTION) {
            note_removal(&removals, list[i], NO_CONSTRAINT, inner.true_count);
        }
    }
    for (int constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        unsigned ways = trail->now.ways[constraint];
        if (ways_rest(ways) == 0) {
            continue;
        }
        BitSet common = graph_common(graph, constraint, ways, denied, open);
        int cost = 0;
        for (; ways != 0; ways = ways_rest(ways)) {
            cost += costs[graph_member(graph, constraint, ways)];
        }
        for (int i = bits_list(common, list) - 1; i >= 0; i--) {
            note_removal(&removals, list[i], constraint, cost);
        }
    }
    return rule_out_cheapest_first(trail, &removals, reason);
}

/* One round of inner chains. Returns whether they removed anything. */
static bool use_inner_chains(NestedBranch *branch, TrailRule tried, TrailRule strongest) {
    Trail *trail = &branch->trail;
    uint8_t round = (uint8_t)branch->round_count;
    branch->rounds[round] = trail->now.left;
    if (strongest >= RULE_DYNAMIC) {
        return use_dynamic_chains(trail, (FalseReason){.rule = (uint8_t)strongest, round});
    }
    return (tried < RULE_CHAINS && use_chains(trail, (FalseReason){.rule = RULE_CHAINS, round})) ||
           (strongest == RULE_FORCING &&
            use_chains(trail, (FalseReason){.rule = RULE_FORCING, round}));
}

void branch_follow(NestedBranch *branch, TrailRule tried, TrailRule strongest) {
    Trail *trail = &branch->trail;
    if (tried < RULE_PATTERNS) {
        trail_follow(trail, strongest >= RULE_PATTERNS);
    }
    while (strongest >= RULE_CHAINS && trail->contradicted == NO_CONTRADICTION &&
           branch->round_count < MOST_ROUNDS && use_inner_chains(branch, tried, strongest)) {
        branch->round_count++;
        trail_follow(trail, true);
        tried = RULE_PATTERNS;
    }
}
