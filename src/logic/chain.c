/* What the nodes of a chain rest on, what they prove, and what their number adds to its rating. */
#include "logic/deduction.h"

#include <assert.h>

enum { X_OR_XY_LOOP_RATING = 65, HIGHEST_SURCHARGE = 30 };

/* Whether `other` is false, and is one of the rivals that had to go for `node` to be true. */
static bool removes_a_rival(const Node *other, const Node *node, const Markup *markup) {
    if (other->is_true) {
        return false;
    }
    if (node->cause == CAUSE_LAST_DIGIT) {
        return other->digit != node->digit && cells_equal(other->cells, node->cells);
    }
    CellSet rivals = cells_without(markup_places_in(markup, node->digit, node->unit), node->cells);
    return other->digit == node->digit && cells_within(other->cells, rivals);
}

NodeList chain_premises(const Deduction *chain, const Markup *markup, int index) {
    const Node *node = &chain->nodes[index];
    if (node->cause == CAUSE_CLASH) {
        return (NodeList){1, {node->source}};
    }
    if (node->cause == CAUSE_LOCKED_SET) {
        return (NodeList){1, {(uint8_t)(index - 1)}};
    }
    int start = index;
    while (chain->nodes[start].cause != CAUSE_SUPPOSED) {
        start--;
    }
    NodeList premises = {0};
    for (int i = start; i < index; i++) {
        if (removes_a_rival(&chain->nodes[i], node, markup)) {
            assert(premises.count < MAX_PREMISES);
            premises.nodes[premises.count++] = (uint8_t)i;
        }
    }
    return premises;
}

CellSet chain_set_at(const Deduction *chain, int index) {
    const Node *node = &chain->nodes[index];
    return node->cause == CAUSE_LOCKED_SET ? slots_to_cells(node->unit, chain->chain.sets[index])
                                           : (CellSet){0};
}

bool chain_branch_ends_at(const Deduction *chain, int index) {
    return index + 1 == chain->node_count || chain->nodes[index + 1].cause == CAUSE_SUPPOSED;
}

/* The candidates of `digit` that cannot be true if the node is. */
static CellSet clashing_with(const Markup *markup, const Node *node, int digit) {
    if (digit == node->digit) {
        return cells_and(markup->places[digit], common_peers(node->cells));
    }
    /* A group does not say which of its cells has the digit, so it rules no other digit out. */
    return cells_count(node->cells) == 1 ? cells_and(markup->places[digit], node->cells)
                                         : (CellSet){0};
}

/* Removes the candidates among `digits` that clash with each of the nodes. */
static void remove_clashing(Deduction *chain, const Markup *markup, DigitSet digits,
                            const Node *const *nodes, int count) {
    assert(count > 0);
    while (digits != 0) {
        int digit = digits_pop(&digits);
        CellSet targets = markup->empty;
        for (int i = 0; i < count; i++) {
            targets = cells_and(targets, clashing_with(markup, nodes[i], digit));
        }
        markup_collect(chain->eliminated, markup, targets, digit_bit(digit));
    }
}

/* In a loop, a set lacks one of the two digits that link it, and so holds all the rest. */
static void lock_set(Deduction *chain, const Markup *markup, int index) {
    CellSet set = chain_set_at(chain, index);
    DigitSet links =
        digit_bit(chain->nodes[index - 1].digit) | digit_bit(chain->nodes[index].digit);
    for (DigitSet held = digits_without(markup_digits_in(markup, set), links); held != 0;) {
        int digit = digits_pop(&held);
        markup_collect(chain->eliminated, markup,
                       common_peers(cells_and(set, markup->places[digit])), digit_bit(digit));
    }
}

/* If the ends clash the chain is a loop, and one node of every weak link is true. */
static void close_loop(Deduction *chain, const Markup *markup) {
    int count = chain->node_count;
    const Node *first = &chain->nodes[0];
    if (!cells_within(first->cells,
                      clashing_with(markup, &chain->nodes[count - 1], first->digit))) {
        return;
    }
    int loop_rating = chain_loop_rating(chain->technique, count);
    chain->tenths = smaller(loop_rating, chain->tenths);
    chain->chain.shape = CHAIN_LOOP;
    for (int i = 1; i < count; i += 2) {
        const Node *weak_link[] = {&chain->nodes[i], &chain->nodes[(i + 1) % count]};
        remove_clashing(chain, markup, ALL_DIGITS, weak_link, 2);
        lock_set(chain, markup, i);
    }
}

/* The supposition leads to the contradiction only through the nodes that it makes false. Any other
 * candidate that makes them all false leads there as well. */
static void refute_other_starts(Deduction *chain, const Markup *markup) {
    /* The last node never denies the supposition itself. A rival that could deny it has been made
     * false first, and would be contradicted instead. */
    assert(chain->nodes[0].is_true &&
           (chain->nodes[0].digit != chain->nodes[chain->node_count - 1].digit ||
            !cells_equal(chain->nodes[0].cells, chain->nodes[chain->node_count - 1].cells)));
    const Node *made_false[MAX_NODES];
    int count = 0;
    for (int i = 1; i < chain->node_count; i++) {
        if (chain->nodes[i].cause == CAUSE_CLASH && chain->nodes[i].source == 0) {
            made_false[count++] = &chain->nodes[i];
        }
    }
    bool keeps_to_one_digit = chain->technique == TECHNIQUE_NISHIO;
    DigitSet digits = keeps_to_one_digit ? digit_bit(chain->nodes[0].digit) : ALL_DIGITS;
    remove_clashing(chain, markup, digits, made_false, count);
}

/* One of the branches is the true case, so the last node of some branch is true. */
static void remove_what_every_case_does(Deduction *chain, const Markup *markup) {
    const Node *ends[SIDE];
    int count = 0;
    for (int i = 0; i < chain->node_count; i++) {
        if (chain_branch_ends_at(chain, i)) {
            assert(count < SIDE && chain->nodes[i].is_true);
            ends[count++] = &chain->nodes[i];
        }
    }
    remove_clashing(chain, markup, ALL_DIGITS, ends, count);
}

void chain_draw_all_conclusions(Deduction *chain, const Markup *markup) {
    /* A Skyscraper or another chain of two links is left as it is: as a loop, it would be another
     * technique. */
    if (chain->node_count == 0 || chain->placed.digit != 0 ||
        technique_tier(chain->technique) == TIER_PATTERN) {
        return;
    }
    if (chain_has_cases(chain)) {
        remove_what_every_case_does(chain, markup);
    } else if (chain->chain.shape == CHAIN_CONTRADICTION) {
        refute_other_starts(chain, markup);
    } else {
        close_loop(chain, markup);
    }
}

/* The scale's limits are 6, 8, 10, 14, 18, 26, 34 and so on. Each is 2 more than a term of 4, 6, 8,
 * 12, 16, 24, 32, which doubles at every second term. */
int chain_longest_for(int surcharge) {
    if (surcharge < 0) {
        return 0;
    }
    surcharge = smaller(surcharge, HIGHEST_SURCHARGE);
    return ((surcharge % 2 == 0 ? 4 : 6) << (surcharge / 2)) + 2;
}

int chain_surcharge(int nodes) {
    int surcharge = 0;
    while (surcharge < HIGHEST_SURCHARGE && nodes > chain_longest_for(surcharge)) {
        surcharge++;
    }
    return surcharge;
}

int chain_loop_rating(Technique technique, int nodes) {
    bool pure = technique == TECHNIQUE_X_CHAIN || technique == TECHNIQUE_XY_CHAIN;
    return (pure ? X_OR_XY_LOOP_RATING : technique_rating(technique)) + chain_surcharge(nodes);
}
