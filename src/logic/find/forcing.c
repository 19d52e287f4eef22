/* Nishio, forcing chains and dynamic chains. They differ only in what a trail may conclude.
 *
 * 1. Suppose each candidate in turn, and measure the proof of every fact on its trail.
 * 2. Note the shortest proof of each conclusion. A supposition is wrong if it leads to a
 *    contradiction. A fact holds if it follows in each of some cases, of which one must be true.
 * 3. Write out the proofs that the scan wants, by following their trails again. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "logic/trail.h"
#include "private.h"

/* Each candidate is settled at most once, and a contradiction is one fact more. */
enum { MOST_FACTS = MOST_CANDIDATES + 1, NO_FACT = -1 };

typedef struct {
    uint16_t candidate;
    bool is_true;
    int length; /* the number of facts that it rests on, itself included */
} Fact;

/* A trail, with its true and false facts in one list that ends at the first contradiction. */
typedef struct {
    Trail trail;
    int count;
    Fact facts[MOST_FACTS];
    int denied;                          /* the fact that the last one contradicts, or NO_FACT */
    int16_t fact_about[MOST_CANDIDATES]; /* by candidate: its first fact, or NO_FACT */
    BitSet grounds[MOST_FACTS];          /* the facts that each rests on; see add_grounds */
} Branch;

/* What one supposition settles. */
typedef struct {
    BitSet settled[2];                /* the candidates that come out false, and true */
    int16_t lengths[MOST_CANDIDATES]; /* of their proofs */
} Consequences;

typedef struct {
    int length; /* 0 where there is no proof */
    ChainShape shape;
    int subject; /* the candidate that is supposed or, for cases, an index for constraint_at */
} ForcingProof;

typedef struct {
    Scan *scan;
    RivalGraph graph;
    Branch branch;
    ForcingProof proofs[MOST_CANDIDATES][2]; /* that the candidate is false, and that it is true */
    Consequences if_false;                   /* of the latest candidate */
    Consequences if_true[MOST_CANDIDATES];
} Prover;

/* The true fact that rules this one out. NO_FACT if this one is true, or is the supposition. */
static int source_of(const Branch *branch, int index) {
    const Fact *fact = &branch->facts[index];
    return fact->is_true || index == 0
               ? NO_FACT
               : branch->fact_about[branch->trail.reasons[fact->candidate].first];
}

/* Adds a fact, and all that it rests on, to `grounds`. A false fact rests on its source alone, so
 * its own entry in the branch's `grounds` is not filled in. */
static void add_grounds(BitSet *grounds, const Branch *branch, int index) {
    bits_add(grounds, index);
    int source = source_of(branch, index);
    index = source != NO_FACT ? source : index;
    for (int word = 0; word <= index / WORD_BITS; word++) {
        grounds->words[word] |= branch->grounds[index].words[word];
    }
}

/* Fills in the grounds of the supposition or of a true fact, and returns their number. A true fact
 * rests on the other ways of its constraint being false. */
static int gather_grounds(Branch *branch, int index) {
    const RivalGraph *graph = branch->trail.graph;
    int candidate = branch->facts[index].candidate;
    BitSet *grounds = &branch->grounds[index];
    *grounds = bits_of(index);
    if (index == 0) {
        return 1;
    }
    int constraint = branch->trail.last_way_of[candidate];
    for (unsigned ways = graph->whole.ways[constraint]; ways != 0; ways = ways_rest(ways)) {
        int member = graph_member(graph, constraint, ways);
        if (member != candidate) {
            add_grounds(grounds, branch, branch->fact_about[member]);
        }
    }
    int count = 0;
    for (int word = 0; word <= index / WORD_BITS; word++) {
        count += bit_count(grounds->words[word]);
    }
    return count;
}

static void add_fact(Branch *branch, uint16_t candidate, bool is_true) {
    int index = branch->count++;
    branch->facts[index] = (Fact){.candidate = candidate, .is_true = is_true};
    int source = source_of(branch, index);
    branch->facts[index].length =
        source != NO_FACT ? branch->facts[source].length + 1 : gather_grounds(branch, index);
    branch->denied = branch->fact_about[candidate];
    if (branch->denied == NO_FACT) {
        branch->fact_about[candidate] = (int16_t)index;
    }
}

/* Follows a supposition, and lists the facts of its trail in the order in which they were found. */
static void follow(Branch *branch, const RivalGraph *graph, int supposed, bool is_true) {
    Trail *trail = &branch->trail;
    trail_suppose(trail, graph, &graph->whole, supposed, is_true);
    trail_follow(trail, false);
    branch->count = 0;
    branch->denied = NO_FACT;
    memset(branch->fact_about, NO_FACT, (size_t)graph->count * sizeof branch->fact_about[0]);
    int trues = 0;
    int falses = 0;
    while (branch->denied == NO_FACT && branch->count < trail->true_count + trail->false_count) {
        if (trues < trail->true_count && trail->false_before[trues] == falses) {
            add_fact(branch, trail->true_queue[trues++], true);
        } else {
            add_fact(branch, trail->false_queue[falses++], false);
        }
    }
}

static void note_proof(Prover *prover, int conclusion, bool is_true, ForcingProof proof) {
    ForcingProof *best = &prover->proofs[conclusion][is_true];
    if (proof.length <= MAX_NODES && (best->length == 0 || proof.length < best->length)) {
        *best = proof;
    }
}

/* Fills in `consequences`, and notes the proof if the supposition fails. The scale knows such a
 * proof only for Nishio and dynamic chains. */
static void suppose(Prover *prover, int candidate, bool is_true, Consequences *consequences) {
    Branch *branch = &prover->branch;
    follow(branch, &prover->graph, candidate, is_true);
    bool fails = branch->denied != NO_FACT;
    int count = fails ? branch->count - 1 : branch->count;
    if (fails && !prover->graph.rules.is_static) {
        int length = branch->facts[branch->denied].length + branch->facts[count].length;
        note_proof(prover, candidate, !is_true,
                   (ForcingProof){length, CHAIN_CONTRADICTION, candidate});
    }
    consequences->settled[false] = consequences->settled[true] = NO_BITS;
    for (const Fact *fact = branch->facts; fact < branch->facts + count; fact++) {
        bits_add(&consequences->settled[fact->is_true], fact->candidate);
        consequences->lengths[fact->candidate] = (int16_t)fact->length;
    }
}

/* Notes a proof of each fact that follows in all of the cases. */
static void try_cases(Prover *prover, const Consequences *const *cases, int count,
                      ForcingProof proof) {
    for (int is_true = 0; is_true <= 1; is_true++) {
        BitSet common = cases[0]->settled[is_true];
        for (int i = 1; i < count; i++) {
            common = bits_and(common, cases[i]->settled[is_true]);
        }
        uint16_t conclusions[MOST_CANDIDATES];
        for (int each = bits_list(common, conclusions) - 1; each >= 0; each--) {
            proof.length = 0;
            for (int i = 0; i < count; i++) {
                proof.length += cases[i]->lengths[conclusions[each]];
            }
            note_proof(prover, conclusions[each], is_true, proof);
        }
    }
}

static void try_candidate(Prover *prover, int candidate) {
    suppose(prover, candidate, true, &prover->if_true[candidate]);
    if (prover->graph.rules.is_static) {
        return;
    }
    suppose(prover, candidate, false, &prover->if_false);
    if (!prover->graph.rules.ignores_cells) {
        const Consequences *both[] = {&prover->if_true[candidate], &prover->if_false};
        try_cases(prover, both, 2, (ForcingProof){0, CHAIN_BOTH_CASES, candidate});
    }
}

static int number_of_way(const Prover *prover, Constraint constraint, int way) {
    Candidate candidate = constraint_way(constraint, way);
    return prover->graph.numbers[candidate.cell][candidate.digit];
}

static void try_constraint(Prover *prover, int index) {
    Constraint constraint = constraint_at(index);
    const Consequences *cases[SIDE];
    int count = 0;
    for (DigitSet ways = markup_ways(prover->scan->markup, constraint); ways != 0;) {
        cases[count++] = &prover->if_true[number_of_way(prover, constraint, digits_pop(&ways))];
    }
    if (count >= 2) {
        ChainShape shape = constraint.unit == NO_UNIT ? CHAIN_CELL_CASES : CHAIN_UNIT_CASES;
        try_cases(prover, cases, count, (ForcingProof){0, shape, index});
    }
}

/* `node_of` has the nodes of the earlier facts. */
static Node node_of_fact(const Branch *branch, int index, const uint8_t *node_of) {
    const Fact *fact = &branch->facts[index];
    Candidate candidate = branch->trail.graph->candidates[fact->candidate];
    Node node = {.cells = cells_of(candidate.cell), candidate.digit, fact->is_true};
    if (index == 0) {
        node.cause = CAUSE_SUPPOSED;
    } else if (!fact->is_true) {
        node.cause = CAUSE_CLASH;
        node.source = node_of[source_of(branch, index)];
    } else {
        Constraint constraint = graph_constraint(branch->trail.last_way_of[fact->candidate]);
        node.cause = constraint.unit == NO_UNIT ? CAUSE_LAST_DIGIT : CAUSE_LAST_PLACE;
        node.unit = constraint.unit == NO_UNIT ? 0 : (uint8_t)constraint.unit;
    }
    return node;
}

/* Appends the nodes that lead from one supposition to the conclusion. */
static void write_branch(Prover *prover, int supposed, bool is_true, int conclusion,
                         Deduction *chain) {
    Branch *branch = &prover->branch;
    follow(branch, &prover->graph, supposed, is_true);
    BitSet needed = NO_BITS;
    if (chain->chain.shape == CHAIN_CONTRADICTION) {
        add_grounds(&needed, branch, branch->count - 1);
        add_grounds(&needed, branch, branch->denied);
    } else {
        /* A branch towards a removal stops at the true node that rules the candidate out. */
        int end = branch->fact_about[conclusion];
        end = branch->facts[end].is_true ? end : source_of(branch, end);
        assert(end != NO_FACT);
        add_grounds(&needed, branch, end);
    }
    uint8_t node_of[MOST_FACTS] = {0};
    for (int index = 0; index < branch->count; index++) {
        if (bits_has(&needed, index)) {
            assert(chain->node_count < MAX_NODES);
            Node node = node_of_fact(branch, index, node_of);
            node_of[index] = (uint8_t)chain->node_count;
            chain->nodes[chain->node_count++] = node;
            chain->evidence[cells_first(node.cells)] |= digit_bit(node.digit);
        }
    }
}

static void offer_proof(Prover *prover, int conclusion, bool is_true) {
    Scan *scan = prover->scan;
    ForcingProof proof = prover->proofs[conclusion][is_true];
    int tenths = technique_rating(scan->wanted.technique) + chain_surcharge(proof.length);
    if (proof.length == 0 || !scan_wants(scan, tenths, proof.length)) {
        return;
    }
    Deduction chain;
    deduction_init(&chain, scan->wanted.technique);
    chain.tenths = tenths;
    chain.length = proof.length;
    chain.chain.shape = proof.shape;
    if (proof.shape == CHAIN_CONTRADICTION) {
        write_branch(prover, proof.subject, !is_true, conclusion, &chain);
    } else if (proof.shape == CHAIN_BOTH_CASES) {
        write_branch(prover, proof.subject, true, conclusion, &chain);
        write_branch(prover, proof.subject, false, conclusion, &chain);
    } else {
        Constraint constraint = constraint_at(proof.subject);
        chain.chain.unit = proof.shape == CHAIN_UNIT_CASES ? constraint.unit : 0;
        for (DigitSet ways = markup_ways(scan->markup, constraint); ways != 0;) {
            int supposed = number_of_way(prover, constraint, digits_pop(&ways));
            write_branch(prover, supposed, true, conclusion, &chain);
        }
    }
    Candidate settled = prover->graph.candidates[conclusion];
    if (is_true) {
        chain.placed = settled;
    } else {
        chain.eliminated[settled.cell] = digit_bit(settled.digit);
    }
    scan_offer(scan, &chain);
}

static void prove(Prover *prover) {
    for (int candidate = 0; candidate < prover->graph.count; candidate++) {
        if (!scan_goes_on(prover->scan)) {
            return;
        }
        try_candidate(prover, candidate);
    }
    if (!prover->graph.rules.ignores_cells) { /* Nishio has no cases */
        for (int index = 0; index < CONSTRAINT_COUNT; index++) {
            try_constraint(prover, index);
        }
    }
    for (int candidate = 0; candidate < prover->graph.count; candidate++) {
        offer_proof(prover, candidate, true);
        offer_proof(prover, candidate, false);
    }
}

void find_forcing_chains(Scan *scan) {
    Prover *prover = malloc(sizeof *prover);
    if (prover == NULL) {
        return;
    }
    prover->scan = scan;
    GraphRules rules = {.ignores_cells = scan->wanted.technique == TECHNIQUE_NISHIO,
                        .is_static = scan->wanted.technique == TECHNIQUE_FORCING_CHAIN,
                        .cell_first = true};
    graph_init(&prover->graph, scan->markup, rules);
    memset(prover->proofs, 0, sizeof prover->proofs);
    prove(prover);
    free(prover);
}
