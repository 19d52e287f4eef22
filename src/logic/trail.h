/* Supposing that one candidate is true, or false, and following what comes of it.
 *
 *     a candidate is true    ->  its rivals are false
 *     a candidate is false   ->  a constraint that has one way left makes that way true
 *
 * This goes on until nothing more follows, or until there is a contradiction: a candidate that is
 * both true and false. The trail is the record of those facts. Each fact has only a note of its
 * cause, from which a proof can be worked out later.
 *
 * Forcing chains (find/forcing.c), the top of the scale (nested/) and trees of cases (cases.c) are
 * all made of trails. */
#ifndef DFSUDOKU_LOGIC_TRAIL_H
#define DFSUDOKU_LOGIC_TRAIL_H

#include "bit_set.h"
#include "logic/markup.h"

enum {
    MOST_CANDIDATES = CELL_COUNT * SIDE,
    CONSTRAINT_KINDS = 4, /* a candidate is a way of its cell, its box, its row and its column */
    NO_CONSTRAINT = CONSTRAINT_COUNT,
    NO_CONTRADICTION = -1,
};

/* What the trails on a graph may conclude, and in what order. The order decides which of two proofs
 * a trail finds. Forcing chains set `cell_first` and nested chains do not; changing either would
 * change some ratings. */
typedef struct {
    bool ignores_cells; /* so a trail keeps to the digit that was supposed, as Nishio does */
    bool is_static;     /* only a constraint that has two ways at the start can become a single */
    bool cell_first;    /* a true candidate rules out its cell's other digits before its peers */
} GraphRules;

/* The candidates that are left, and each constraint's ways as markup_ways gives them. */
typedef struct {
    BitSet left;
    DigitSet ways[CONSTRAINT_COUNT];
} Remainder;

/* A markup with its candidates numbered in reading order, and its constraints as graph_constraint
 * numbers them. Two ways of one constraint are rivals, since they cannot both be true. */
typedef struct {
    GraphRules rules;
    int count;
    Remainder whole;
    uint16_t numbers[CELL_COUNT][SIDE + 1]; /* by cell and digit */

    /* By candidate. */
    Candidate candidates[MOST_CANDIDATES];
    BitSet rivals[MOST_CANDIDATES];
    uint16_t constraints[MOST_CANDIDATES][CONSTRAINT_KINDS];
    DigitSet way_bits[MOST_CANDIDATES][CONSTRAINT_KINDS]; /* its bit in the ways of each of those */

    /* By constraint. */
    uint16_t members[CONSTRAINT_COUNT][SIDE]; /* the candidate of each way */
    BitSet member_sets[CONSTRAINT_COUNT];
} RivalGraph;

void graph_init(RivalGraph *graph, const Markup *markup, GraphRules rules);

/* A graph numbers its constraints in the order of the scale: cells, boxes, rows and columns. */
static inline Constraint graph_constraint(int number) {
    /* By kind, where its 81 constraints start in the order of constraint_at. */
    static const int starts[CONSTRAINT_KINDS] = {0, 3 * CELL_COUNT, CELL_COUNT, 2 * CELL_COUNT};
    return constraint_at(starts[number / CELL_COUNT] + number % CELL_COUNT);
}

/* All of the ways but the first. */
static inline unsigned ways_rest(unsigned ways) {
    return ways & (ways - 1);
}

static inline bool ways_are_two(unsigned ways) {
    return ways_rest(ways) != 0 && ways_rest(ways_rest(ways)) == 0;
}

/* The candidate of the first of the ways. */
static inline int graph_member(const RivalGraph *graph, int constraint, unsigned ways) {
    return graph->members[constraint][__builtin_ctz(ways)];
}

/* `sets` has a set for each candidate. Returns what `among` and the sets of all the ways share. */
static inline BitSet graph_common(const RivalGraph *graph, int constraint, unsigned ways,
                                  const BitSet *sets, BitSet among) {
    for (; ways != 0; ways = ways_rest(ways)) {
        among = bits_and(among, sets[graph_member(graph, constraint, ways)]);
    }
    return among;
}

/* The rules by which a candidate is found to be false, weakest first. `first` and `second` are
 * those of FalseReason. Only nested/ uses the rules from RULE_CHAINS on. */
typedef enum {
    RULE_SUPPOSED,
    RULE_SINGLES,      /* it is a rival of the true candidate `first` */
    RULE_PATTERNS,     /* pointing or claiming in the constraint `first`, or a pair with `second` */
    RULE_CHAINS,       /* an alternating chain */
    RULE_FORCING,      /* a chain from each way of a constraint */
    RULE_DYNAMIC,      /* a dynamic chain: a contradiction, or the cases of `first` */
    RULE_DYNAMIC_PLUS, /* the same, with patterns */
} TrailRule;

typedef struct {
    uint8_t rule;  /* a TrailRule */
    uint8_t round; /* for a chain: which search for chains found it */
    uint16_t first;
    uint16_t second;
} FalseReason;

typedef struct {
    const RivalGraph *graph;
    const Remainder *start;
    Remainder now; /* `ways` lag behind `left` until the false facts have been followed */
    BitSet true_ones;
    int contradicted; /* the first candidate to be both true and false, or NO_CONTRADICTION */

    /* The facts, in the order found. */
    int true_count, true_followed, false_count, false_followed;
    uint16_t true_queue[MOST_CANDIDATES];
    uint16_t false_queue[MOST_CANDIDATES];
    uint16_t false_before[MOST_CANDIDATES]; /* how many false facts precede each true one */

    /* The causes, by candidate. `last_way_of` has a constraint, or NO_CONSTRAINT if supposed. */
    uint16_t last_way_of[MOST_CANDIDATES];
    FalseReason reasons[MOST_CANDIDATES];
} Trail;

/* Starts a trail with one fact. `start` must outlive the trail. */
void trail_suppose(Trail *trail, const RivalGraph *graph, const Remainder *start, int candidate,
                   bool is_true);

/* These add facts without following them. trail_rule_out returns whether any fact was new. */
void trail_note_true(Trail *trail, int candidate, int last_way_of);
bool trail_rule_out(Trail *trail, BitSet candidates, FalseReason reason);

/* Follows singles until there is a contradiction or nothing more follows. `with_patterns` adds
 * pointing, claiming, pairs and X-Wings. */
void trail_follow(Trail *trail, bool with_patterns);

static inline BitSet trail_false_ones(const Trail *trail) {
    return bits_without(trail->start->left, trail->now.left);
}

#endif
