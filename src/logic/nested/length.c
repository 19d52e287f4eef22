/* Measuring a proof, by walking from its conclusion back to the supposition. find/forcing.c
 * measures every fact of a trail. Here that would mean building every inner chain, so only the
 * facts that a step needs are measured. */
#include "nested.h"

/* A breadth-first walk through the facts of a proof. A fact is twice the number of its candidate,
 * plus 1 if the candidate is true. */
typedef struct {
    const Trail *trail;
    BitSet unseen_false;
    BitSet seen_true;
    BitSet members; /* of all the constraints that were used */
    int count, next;
    uint16_t facts[2 * MOST_NESTED_CANDIDATES];
} ProofWalk;

static void reach_true(ProofWalk *walk, int candidate) {
    if (!bits_has(&walk->seen_true, candidate)) {
        bits_add(&walk->seen_true, candidate);
        walk->facts[walk->count++] = (uint16_t)(2 * candidate + 1);
    }
}

static void reach_false(ProofWalk *walk, BitSet candidates) {
    uint16_t *added = walk->facts + walk->count;
    int count = bits_list(bits_and(candidates, walk->unseen_false), added);
    for (int i = 0; i < count; i++) {
        added[i] = (uint16_t)(2 * added[i]);
    }
    walk->count += count;
    walk->unseen_false = bits_without(walk->unseen_false, candidates);
}

static void walk_start(ProofWalk *walk, const Trail *trail, int candidate, bool is_true) {
    walk->trail = trail;
    walk->unseen_false = trail_false_ones(trail);
    walk->seen_true = walk->members = NO_BITS;
    walk->count = walk->next = 0;
    if (is_true) {
        reach_true(walk, candidate);
    } else {
        bits_remove(&walk->unseen_false, candidate);
        walk->facts[walk->count++] = (uint16_t)(2 * candidate);
    }
}

/* A pattern that removed a candidate rests on those members of its constraint that were false by
 * then. */
static void reach_pattern(ProofWalk *walk, int constraint, int removed) {
    const Trail *trail = walk->trail;
    BitSet earlier = NO_BITS;
    for (int i = 0; trail->false_queue[i] != removed; i++) {
        bits_add(&earlier, trail->false_queue[i]);
    }
    walk->members = bits_or(walk->members, trail->graph->member_sets[constraint]);
    reach_false(walk, bits_and(earlier, trail->graph->member_sets[constraint]));
}

/* Walks on to the next candidate that an inner chain removed. Returns false at the end. */
static bool walk_to_inner_chain(ProofWalk *walk, int *removed) {
    const Trail *trail = walk->trail;
    while (walk->next < walk->count) {
        int fact = walk->facts[walk->next++];
        int candidate = fact / 2;
        if (fact % 2 == 1) {
            if (trail->last_way_of[candidate] != NO_CONSTRAINT) {
                BitSet others = trail->graph->member_sets[trail->last_way_of[candidate]];
                walk->members = bits_or(walk->members, others);
                bits_remove(&others, candidate);
                reach_false(walk, others);
            }
            continue;
        }
        FalseReason reason = trail->reasons[candidate];
        if (reason.rule == RULE_SINGLES) {
            reach_true(walk, reason.first);
        } else if (reason.rule == RULE_PATTERNS) {
            reach_pattern(walk, reason.first, candidate);
            if (reason.second != NO_CONSTRAINT) {
                reach_pattern(walk, reason.second, candidate);
            }
        } else if (reason.rule != RULE_SUPPOSED) {
            *removed = candidate;
            return true;
        }
    }
    return false;
}

/* Adds to the proof one end of an inner dynamic chain, which has no chains inside it. */
static void add_end(InnerProof *proof, const Trail *inner, int candidate, bool is_true) {
    ProofWalk walk;
    walk_start(&walk, inner, candidate, is_true);
    walk_to_inner_chain(&walk, &candidate);
    proof->length += walk.count;
    proof->members = bits_or(proof->members, walk.members);
}

static InnerProof dynamic_proof(const RivalGraph *graph, const Remainder *remainder, int removed,
                                FalseReason reason) {
    InnerProof proof = {0, {{0}}};
    Trail inner;
    if (reason.first == NO_CONSTRAINT) {
        trail_suppose(&inner, graph, remainder, removed, true);
        trail_follow(&inner, reason.rule == RULE_DYNAMIC_PLUS);
        add_end(&proof, &inner, inner.contradicted, true);
        add_end(&proof, &inner, inner.contradicted, false);
        return proof;
    }
    proof.members = graph->member_sets[reason.first];
    for (unsigned ways = remainder->ways[reason.first]; ways != 0; ways = ways_rest(ways)) {
        trail_suppose(&inner, graph, remainder, graph_member(graph, reason.first, ways), true);
        trail_follow(&inner, reason.rule == RULE_DYNAMIC_PLUS);
        add_end(&proof, &inner, removed, false);
    }
    return proof;
}

static Remainder remainder_of(const RivalGraph *graph, const BitSet *left) {
    Remainder remainder = graph->whole;
    remainder.left = *left;
    uint16_t gone[MOST_NESTED_CANDIDATES];
    int count = bits_list(bits_without(graph->whole.left, *left), gone);
    for (int i = 0; i < count; i++) {
        for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
            remainder.ways[graph->constraints[gone[i]][kind]] ^= graph->way_bits[gone[i]][kind];
        }
    }
    return remainder;
}

/* The inner chain that removed a candidate, worked out when it is first needed. The proof's
 * `members` are cut down to those that were gone, which are the facts that the chain rests on. */
static const InnerProof *inner_proof(NestedBranch *branch, int removed) {
    InnerProof *proof = &branch->proofs[removed];
    if (bits_has(&branch->proved, removed)) {
        return proof;
    }
    const Trail *trail = &branch->trail;
    FalseReason reason = trail->reasons[removed];
    Remainder then = remainder_of(trail->graph, &branch->rounds[reason.round]);
    *proof = shortest_inner_chain(trail->graph, &then, removed, reason.rule != RULE_CHAINS);
    if (reason.rule >= RULE_DYNAMIC) {
        InnerProof dynamic = dynamic_proof(trail->graph, &then, removed, reason);
        *proof = dynamic.length < proof->length ? dynamic : *proof;
    }
    proof->members = bits_without(proof->members, then.left);
    bits_add(&branch->proved, removed);
    return proof;
}

/* `counted` has the candidates whose inner chains have been counted already. The two sides of a
 * contradiction share it, so that a chain on which both rest counts once. */
static int length_of_fact(NestedBranch *branch, int candidate, bool is_true, BitSet *counted,
                          int limit) {
    ProofWalk walk;
    walk_start(&walk, &branch->trail, candidate, is_true);
    int inner_nodes = 0;
    int removed = 0;
    while (walk.count + inner_nodes <= limit && walk_to_inner_chain(&walk, &removed)) {
        const InnerProof *proof = inner_proof(branch, removed);
        inner_nodes += bits_has(counted, removed) ? 0 : proof->length;
        bits_add(counted, removed);
        reach_false(&walk, proof->members);
    }
    return walk.count + inner_nodes;
}

int length_of_removal(NestedBranch *branch, int removed, int limit) {
    BitSet counted = NO_BITS;
    return length_of_fact(branch, removed, false, &counted, limit);
}

int length_of_contradiction(NestedBranch *branch, int limit) {
    BitSet counted = NO_BITS;
    int length = length_of_fact(branch, branch->trail.contradicted, true, &counted, limit);
    return length +
           length_of_fact(branch, branch->trail.contradicted, false, &counted, limit - length);
}
