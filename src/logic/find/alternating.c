/* X-Chains, XY-Chains and alternating inference chains, found breadth first so that each is the
 * shortest between its ends. A chain starts from a candidate taken to be false. A strong link then
 * makes another true, a clash makes a third false, and so on. */
#include "hunt.h"

enum { MOST_NODES = 2 * CELL_COUNT * SIDE, NO_NODE = -1 };
enum { PURE_LOOP_RATING = 65, X_CHAIN_RATING = 66, MIXED_RATING = 70 };

typedef struct {
    Candidate candidate;
    bool is_true;
    uint8_t cause;
    uint8_t unit;
    int16_t parent;
    int16_t length; /* in nodes, this one included */
} Node;

typedef struct {
    Hunt *hunt;
    bool through_cells;          /* the two digits of a cell are a strong link */
    bool through_units;          /* the two places of a digit are */
    CellSet linked[SIDE + 1];    /* by digit: the candidates that have a strong link */
    CellSet unseen[2][SIDE + 1]; /* of those, the ones not yet reached as false, and as true */
    Node nodes[MOST_NODES];      /* the queue */
    int count;
} Walk;

static bool same_candidate(Candidate one, Candidate other) {
    return one.cell == other.cell && one.digit == other.digit;
}

static bool clash(Candidate one, Candidate other) {
    return one.digit == other.digit ? cells_has(PEER_SETS[one.cell], other.cell)
                                    : one.cell == other.cell;
}

/* The candidates of a digit that clash with `candidate`. */
static CellSet clashing(const Markup *markup, Candidate candidate, int digit) {
    CellSet reach = digit == candidate.digit ? PEER_SETS[candidate.cell] : cells_of(candidate.cell);
    return cells_and(markup->places[digit], reach);
}

/* Finds the candidates that clash with both, and marks them unless `marks` is NULL. */
static bool find_victims(const Markup *markup, Candidate one, Candidate other, DigitSet *marks) {
    DigitSet digits = one.cell == other.cell ? markup->candidates[one.cell]
                                             : digit_bit(one.digit) | digit_bit(other.digit);
    bool found = false;
    while (digits != 0) {
        int digit = digits_pop(&digits);
        CellSet victims = cells_and(clashing(markup, one, digit), clashing(markup, other, digit));
        found = found || cells_any(victims);
        if (marks != NULL) {
            mark_candidates(marks, markup, victims, digit_bit(digit));
        }
    }
    return found;
}

/* The scale counts an open chain from its victim round to its victim: two nodes more. */
static int rating_of(const Walk *walk, int length, bool closed, bool loop) {
    int base = MIXED_RATING;
    if (loop && !(walk->through_cells && walk->through_units)) {
        base = PURE_LOOP_RATING;
    } else if (!walk->through_cells) {
        base = X_CHAIN_RATING;
    }
    return base + length_surcharge(closed ? length : length + 2);
}

/* Fills in the links. Returns false for a chain that crosses itself or has a plainer name. */
static bool trace_back(const Walk *walk, int last, Deduction *deduction) {
    bool causes[CAUSE_LAST_PLACE + 1] = {false};
    deduction->link_count = deduction->length = walk->nodes[last].length;
    for (int index = last; index != NO_NODE; index = walk->nodes[index].parent) {
        const Node *node = &walk->nodes[index];
        Candidate candidate = node->candidate;
        bool met = digits_has(deduction->evidence[candidate.cell], candidate.digit);
        if (met && !(index == 0 && same_candidate(candidate, walk->nodes[last].candidate))) {
            return false;
        }
        deduction->evidence[candidate.cell] |= digit_bit(candidate.digit);
        causes[node->cause] = true;
        deduction->links[node->length - 1] = (Link){
            cells_of(candidate.cell),   candidate.digit, node->is_true, node->cause, node->unit,
            (uint8_t)(node->length - 2)};
    }
    if (deduction->technique != TECHNIQUE_AIC) {
        return true;
    }
    DigitSet digits = 0;
    for (int i = 0; i < deduction->link_count; i++) {
        digits |= digit_bit(deduction->links[i].digit);
    }
    bool xy_chain =
        !causes[CAUSE_LAST_PLACE] && deduction->links[0].digit == walk->nodes[last].candidate.digit;
    return !xy_chain && !is_single_bit(digits);
}

static void offer_chain(Walk *walk, int last, ChainShape shape) {
    const Markup *markup = walk->hunt->markup;
    const Node *end = &walk->nodes[last];
    Candidate start = walk->nodes[0].candidate;
    bool loop = shape == CHAIN_LOOP;
    bool places = same_candidate(start, end->candidate);
    int tenths = rating_of(walk, end->length, loop || places, loop);
    if (!hunt_wants(walk->hunt, tenths, end->length)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, walk->hunt->quarry.technique);
    deduction.tenths = tenths;
    deduction.chain.shape = shape;
    if (!trace_back(walk, last, &deduction)) {
        return;
    }
    if (places) {
        deduction.placed = start;
    } else {
        find_victims(markup, start, end->candidate, deduction.eliminated);
    }
    /* In a loop, one of every two clashing neighbours is true as well. */
    for (int index = end->parent; loop && index != 0;) {
        const Node *before = &walk->nodes[walk->nodes[index].parent];
        find_victims(markup, before->candidate, walk->nodes[index].candidate, deduction.eliminated);
        index = before->parent;
    }
    hunt_offer(walk->hunt, &deduction);
}

static void try_ending_at(Walk *walk, int last) {
    Candidate start = walk->nodes[0].candidate;
    Candidate end = walk->nodes[last].candidate;
    bool mixed = walk->through_cells && walk->through_units;
    if (walk->nodes[last].length < 4 || (!mixed && start.digit != end.digit)) {
        return;
    }
    if (same_candidate(start, end)) {
        offer_chain(walk, last, CHAIN_CONTRADICTION);
        return;
    }
    if (find_victims(walk->hunt->markup, start, end, NULL)) {
        offer_chain(walk, last, CHAIN_OPEN);
    }
    if (clash(start, end)) {
        offer_chain(walk, last, CHAIN_LOOP);
    }
}

static void reach(Walk *walk, int parent, CellSet cells, int digit, Cause cause, int unit) {
    bool is_true = cause == CAUSE_LAST_DIGIT || cause == CAUSE_LAST_PLACE;
    int length = parent == NO_NODE ? 1 : walk->nodes[parent].length + 1;
    cells = cells_and(cells, walk->unseen[is_true][digit]);
    walk->unseen[is_true][digit] = cells_without(walk->unseen[is_true][digit], cells);
    while (cells_any(cells)) {
        walk->nodes[walk->count++] = (Node){candidate_at(cells_pop(&cells), digit),
                                            is_true,
                                            (uint8_t)cause,
                                            (uint8_t)unit,
                                            (int16_t)parent,
                                            (int16_t)length};
    }
}

static void follow_clashes(Walk *walk, int index) {
    Candidate from = walk->nodes[index].candidate;
    reach(walk, index, PEER_SETS[from.cell], from.digit, CAUSE_CLASH, 0);
    if (walk->through_cells && walk->through_units) {
        DigitSet others =
            digits_without(walk->hunt->markup->candidates[from.cell], digit_bit(from.digit));
        while (others != 0) {
            reach(walk, index, cells_of(from.cell), digits_pop(&others), CAUSE_CLASH, 0);
        }
    }
}

static void follow_strong_links(Walk *walk, int index) {
    const Markup *markup = walk->hunt->markup;
    Candidate from = walk->nodes[index].candidate;
    DigitSet others = digits_without(markup->candidates[from.cell], digit_bit(from.digit));
    if (walk->through_cells && is_single_bit(others)) {
        reach(walk, index, cells_of(from.cell), digits_first(others), CAUSE_LAST_DIGIT, 0);
    }
    for (UnitKind kind = 0; kind < KIND_COUNT && walk->through_units; kind++) {
        int unit = unit_of(from.cell, kind);
        SlotSet slots = digits_without(markup->slots[unit][from.digit], slot_of(from.cell, kind));
        if (is_single_bit(slots)) {
            reach(walk, index, slots_to_cells(unit, slots), from.digit, CAUSE_LAST_PLACE, unit);
        }
    }
}

static void walk_from(Walk *walk, int cell, int digit) {
    for (int each = 1; each <= SIDE; each++) {
        walk->unseen[false][each] = walk->unseen[true][each] = walk->linked[each];
    }
    walk->count = 0;
    reach(walk, NO_NODE, cells_of(cell), digit, CAUSE_SUPPOSED, 0);
    for (int index = 0; index < walk->count; index++) {
        int length = walk->nodes[index].length;
        if (length > MAX_LINKS ||
            !hunt_wants(walk->hunt, rating_of(walk, length, true, true), length)) {
            return;
        }
        if (walk->nodes[index].is_true) {
            try_ending_at(walk, index);
            follow_clashes(walk, index);
        } else {
            follow_strong_links(walk, index);
        }
    }
}

void find_alternating_chains(Hunt *hunt) {
    const Markup *markup = hunt->markup;
    Walk walk;
    walk.hunt = hunt;
    walk.through_cells = hunt->quarry.technique != TECHNIQUE_X_CHAIN;
    walk.through_units = hunt->quarry.technique != TECHNIQUE_XY_CHAIN;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    for (int digit = 1; digit <= SIDE; digit++) {
        CellSet linked = walk.through_cells ? pairs : (CellSet){0};
        for (int unit = 0; unit < UNIT_COUNT && walk.through_units; unit++) {
            if (digits_count(markup->slots[unit][digit]) == 2) {
                linked = cells_or(linked, UNIT_SETS[unit]);
            }
        }
        walk.linked[digit] = cells_and(linked, markup->places[digit]);
    }
    for (int digit = 1; digit <= SIDE && hunt_goes_on(hunt); digit++) {
        for (CellSet starts = walk.linked[digit]; cells_any(starts);) {
            walk_from(&walk, cells_pop(&starts), digit);
        }
    }
}
