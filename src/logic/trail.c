/* The graph of a position, and the singles and patterns that follow from a supposition. */
#include "trail.h"

#include <string.h>

static void add_constraint(RivalGraph *graph, const Markup *markup, int number) {
    Constraint constraint = graph_constraint(number);
    int kind = number / CELL_COUNT;
    DigitSet ways = graph->whole.ways[number] = markup_ways(markup, constraint);
    /* Members without a way bit take nothing from the constraint when they become false. That is
     * how a static graph keeps a wider constraint from becoming a single. */
    bool can_become_single = !graph->rules.is_static || digits_count(ways) <= 2;
    while (ways != 0) {
        int way = digits_pop(&ways);
        Candidate candidate = constraint_way(constraint, way);
        uint16_t member = graph->numbers[candidate.cell][candidate.digit];
        graph->members[number][way - 1] = member;
        bits_add(&graph->member_sets[number], member);
        graph->constraints[member][kind] = (uint16_t)number;
        graph->way_bits[member][kind] = can_become_single ? digit_bit(way) : 0;
    }
}

void graph_init(RivalGraph *graph, const Markup *markup, GraphRules rules) {
    memset(graph, 0, sizeof *graph);
    graph->rules = rules;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = markup->candidates[cell]; digits != 0; graph->count++) {
            int digit = digits_pop(&digits);
            graph->numbers[cell][digit] = (uint16_t)graph->count;
            graph->candidates[graph->count] = candidate_at(cell, digit);
            bits_add(&graph->whole.left, graph->count);
        }
    }
    for (int number = rules.ignores_cells ? CELL_COUNT : 0; number < CONSTRAINT_COUNT; number++) {
        add_constraint(graph, markup, number);
    }
    for (int member = 0; member < graph->count; member++) {
        BitSet *rivals = &graph->rivals[member];
        for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
            *rivals = bits_or(*rivals, graph->member_sets[graph->constraints[member][kind]]);
        }
        bits_remove(rivals, member);
    }
}

/* The bodies of trail_rule_out and trail_note_true are inline, for the hot loops below. */
static inline bool rule_out(Trail *trail, const BitSet *candidates, FalseReason reason) {
    int count = trail->false_count;
    for (int i = 0; i * WORD_BITS < trail->graph->count; i++) {
        uint64_t word = candidates->words[i] & trail->now.left.words[i];
        if (word == 0) {
            continue;
        }
        trail->now.left.words[i] ^= word;
        uint64_t also_true = word & trail->true_ones.words[i];
        if (also_true != 0 && trail->contradicted == NO_CONTRADICTION) {
            trail->contradicted = i * WORD_BITS + __builtin_ctzll(also_true);
        }
        for (; word != 0; word &= word - 1) {
            int candidate = i * WORD_BITS + __builtin_ctzll(word);
            trail->reasons[candidate] = reason;
            trail->false_queue[count++] = (uint16_t)candidate;
        }
    }
    bool any = count != trail->false_count;
    trail->false_count = count;
    return any;
}

static inline void note_true(Trail *trail, int candidate, int last_way_of) {
    if (bits_has(&trail->true_ones, candidate)) {
        return;
    }
    bits_add(&trail->true_ones, candidate);
    trail->last_way_of[candidate] = (uint16_t)last_way_of;
    trail->false_before[trail->true_count] = (uint16_t)trail->false_count;
    trail->true_queue[trail->true_count++] = (uint16_t)candidate;
    if (!bits_has(&trail->now.left, candidate) && trail->contradicted == NO_CONTRADICTION) {
        trail->contradicted = candidate;
    }
}

void trail_note_true(Trail *trail, int candidate, int last_way_of) {
    note_true(trail, candidate, last_way_of);
}

bool trail_rule_out(Trail *trail, BitSet candidates, FalseReason reason) {
    return rule_out(trail, &candidates, reason);
}

void trail_suppose(Trail *trail, const RivalGraph *graph, const Remainder *start, int candidate,
                   bool is_true) {
    trail->graph = graph;
    trail->start = start;
    trail->now = *start;
    trail->true_ones = NO_BITS;
    trail->contradicted = NO_CONTRADICTION;
    trail->true_count = trail->true_followed = 0;
    trail->false_count = trail->false_followed = 0;
    if (is_true) {
        note_true(trail, candidate, NO_CONSTRAINT);
    } else {
        trail_rule_out(trail, bits_of(candidate), (FalseReason){.rule = RULE_SUPPOSED});
    }
}

/* Ratings above 9 spend nearly half their time in this function and the next. */
static inline void follow_true(Trail *trail, uint16_t source) {
    const RivalGraph *graph = trail->graph;
    /* Its constraints are met, so follow_false need not find it again as their last way. */
#pragma GCC unroll 4
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
        trail->now.ways[graph->constraints[source][kind]] = 0;
    }
    FalseReason reason = {.rule = RULE_SINGLES, .first = source};
    if (graph->rules.cell_first) {
        const BitSet *cell = &graph->member_sets[graph->candidates[source].cell];
        trail_rule_out(trail, bits_and(*cell, graph->rivals[source]), reason);
    }
    rule_out(trail, &graph->rivals[source], reason);
}

static inline void follow_false(Trail *trail, int gone) {
    const RivalGraph *graph = trail->graph;
#pragma GCC unroll 4
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
        int constraint = graph->constraints[gone][kind];
        DigitSet ways = digits_without(trail->now.ways[constraint], graph->way_bits[gone][kind]);
        trail->now.ways[constraint] = ways;
        if (is_single_bit(ways)) {
            note_true(trail, graph_member(graph, constraint, ways), constraint);
        }
    }
}

/* True facts go first, as in Sudoku Explainer. The order decides how long each proof is. */
static void follow_singles(Trail *trail) {
    while (trail->contradicted == NO_CONTRADICTION) {
        if (trail->true_followed < trail->true_count) {
            follow_true(trail, trail->true_queue[trail->true_followed++]);
        } else if (trail->false_followed < trail->false_count) {
            follow_false(trail, trail->false_queue[trail->false_followed++]);
        } else {
            return;
        }
    }
}

/* Pointing and claiming: the places of a digit in a unit lie in one segment, so they have rivals in
 * common. Only constraints that the trail has changed are tried, since the others were used up
 * before the supposition. */
static bool follow_intersections(Trail *trail) {
    const RivalGraph *graph = trail->graph;
    uint16_t changed[CONSTRAINT_COUNT];
    int count = 0;
    for (int constraint = CELL_COUNT; constraint < CONSTRAINT_COUNT; constraint++) {
        unsigned ways = trail->now.ways[constraint];
        changed[count] = (uint16_t)constraint; /* kept only if counted, to spare a branch */
        count += (ways_rest(ways) != 0) & (ways != trail->start->ways[constraint]);
    }
    bool found = false;
    for (int i = 0; i < count; i++) {
        SlotSet ways = trail->now.ways[changed[i]];
        if (slots_in_a_segment(ways, unit_kind(graph_constraint(changed[i]).unit))) {
            BitSet common = graph_common(graph, changed[i], ways, graph->rivals, trail->now.left);
            found |= rule_out(trail, &common,
                              (FalseReason){RULE_PATTERNS, 0, changed[i], NO_CONSTRAINT});
        }
    }
    return found;
}

/* The two constraints have the same two ways left. If their candidates are rivals in each of those
 * ways, they are a naked pair (two cells), a hidden pair (one unit) or an X-Wing (one digit). */
static bool try_pair(Trail *trail, uint16_t one, uint16_t other) {
    const RivalGraph *graph = trail->graph;
    BitSet removed = NO_BITS;
    for (unsigned ways = trail->now.ways[one]; ways != 0; ways = ways_rest(ways)) {
        int a = graph_member(graph, one, ways);
        int b = graph_member(graph, other, ways);
        if (!bits_has(&graph->rivals[a], b)) {
            return false;
        }
        removed = bits_or(removed, bits_and(graph->rivals[a], graph->rivals[b]));
    }
    return trail_rule_out(trail, removed, (FalseReason){RULE_PATTERNS, 0, one, other});
}

static bool follow_pairs(Trail *trail) {
    const DigitSet *ways = trail->now.ways;
    bool found = false;
    for (int first = 0; first < CONSTRAINT_COUNT; first += CELL_COUNT) {
        uint16_t twos[CELL_COUNT + 1]; /* the constraints of one kind that have two ways */
        int count = 0;
        for (int constraint = first; constraint < first + CELL_COUNT; constraint++) {
            twos[count] = (uint16_t)constraint;
            count += ways_are_two(ways[constraint]);
        }
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                if (ways[twos[i]] == ways[twos[j]]) {
                    found |= try_pair(trail, twos[i], twos[j]);
                }
            }
        }
    }
    return found;
}

void trail_follow(Trail *trail, bool with_patterns) {
    do {
        follow_singles(trail);
    } while (with_patterns && trail->contradicted == NO_CONTRADICTION &&
             (follow_intersections(trail) || follow_pairs(trail)));
}
