/* The sentences of chains. The nodes are read first, so the reason can rest on them. */
#include <string.h>

#include "hint/reading.h"

static const HintNode *node_at(const Reading *r, int index) {
    return &r->told->nodes[index];
}

static const HintNode *last_node(const Reading *r) {
    return node_at(r, r->told->node_count - 1);
}

static bool node_is(const HintNode *node, CellSet cells, int digit, bool is_true) {
    return cells_equal(node->group, cells) && node->candidate.digit == digit &&
           node->is_true == is_true;
}

static bool node_rules_out(const HintNode *node, int cell, int digit) {
    bool clashes = true;
    for (CellSet cells = node->group; cells_any(cells);) {
        clashes =
            candidates_clash(cells_pop(&cells), node->candidate.digit, cell, digit) && clashes;
    }
    return clashes;
}

static bool rules_out_listed(const Reading *r, const HintNode *node) {
    bool all = node->is_true;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = LISTED[cell]; digits != 0;) {
            all = node_rules_out(node, cell, digits_pop(&digits)) && all;
        }
    }
    return all;
}

/* Whether the node being read is drawn as its sentence has it, in a, s and x. */
static bool is_drawn(const Reading *r, bool is_true) {
    const HintNode *node = node_at(r, r->node);
    return node_is(node, CELLS('a'), DIGIT('x'), is_true) && node->sign == SLOT('s').sign &&
           cells_within(CELLS('a'), r->markup.places[DIGIT('x')]);
}

static bool starts_branch(Reading *r, bool is_true, bool first) {
    r->branch = r->node;
    return is_drawn(r, is_true) && node_at(r, r->node)->is_supposed && first == (r->node == 0);
}

static bool supposes_on(Reading *r) {
    return starts_branch(r, true, true);
}

static bool supposes_off(Reading *r) {
    return starts_branch(r, false, true);
}

static bool supposes_on_instead(Reading *r) {
    return starts_branch(r, true, false);
}

static bool supposes_off_instead(Reading *r) {
    return starts_branch(r, false, false);
}

static bool cites_earlier_nodes(Reading *r) {
    NodeList cited = SLOT('n').nodes;
    const HintNode *node = node_at(r, r->node);
    return !node->is_supposed && cited.nodes[0] >= r->branch &&
           cited.nodes[cited.count - 1] < r->node && cited.count == node->premises.count &&
           memcmp(cited.nodes, node->premises.nodes, (size_t)cited.count) == 0;
}

static bool follows_the_last(Reading *r) {
    SLOT('n').nodes = (NodeList){1, {(uint8_t)(r->node - 1)}};
    return r->node > 0 && cites_earlier_nodes(r);
}

static bool cell_is_taken(Reading *r) {
    return is_drawn(r, false) && DIGIT('x') != DIGIT('y') &&
           node_is(node_at(r, SLOT('n').nodes.nodes[0]), CELLS('a'), DIGIT('y'), true);
}

static bool unit_has_the_digit(Reading *r) {
    return is_drawn(r, false) &&
           node_is(node_at(r, SLOT('n').nodes.nodes[0]), CELLS('b'), DIGIT('x'), true) &&
           cells_within(CELLS('a'), cells_without(UNITS('u'), CELLS('b'))) &&
           cells_within(CELLS('b'), UNITS('u'));
}

/* The candidates without those that the cited nodes, and no others, have turned off. */
static Markup after_cited(const Reading *r) {
    Markup left = r->markup;
    for (int i = 0; i < SLOT('n').nodes.count; i++) {
        const HintNode *cited = node_at(r, SLOT('n').nodes.nodes[i]);
        for (CellSet cells = cited->group; cells_any(cells) && !cited->is_true;) {
            markup_remove(&left, cells_pop(&cells), digit_bit(cited->candidate.digit));
        }
    }
    return left;
}

static bool is_last_candidate(Reading *r) {
    return is_drawn(r, true) && after_cited(r).candidates[CELL('a')] == DIGITS('x');
}

static bool is_last_place(Reading *r) {
    return is_drawn(r, true) &&
           cells_equal(cells_and(after_cited(r).places[DIGIT('x')], UNITS('u')), CELLS('a'));
}

static bool set_holds_the_rest(Reading *r) {
    CellSet set = role_cells(r, SLOT('t').sign);
    return is_drawn(r, true) && set_has_both(r, SLOT('t').sign, DIGITS('x') | DIGITS('y')) &&
           node_is(node_at(r, r->node - 1), places_in(r, set, DIGIT('y')), DIGIT('y'), false) &&
           cells_equal(places_in(r, set, DIGIT('x')), CELLS('a'));
}

static bool are_opposites(const HintNode *one, const HintNode *other) {
    return node_is(one, other->group, other->candidate.digit, !other->is_true);
}

static bool denies_node(Reading *r) {
    return are_opposites(node_at(r, SLOT('m').nodes.nodes[0]), node_at(r, r->node));
}

static bool node_rules_them_out(Reading *r) {
    return rules_out_listed(r, node_at(r, r->node)) &&
           memcmp(LISTED, r->told->eliminate, sizeof LISTED) == 0;
}

const Sentence NODE_SENTENCES[] = {
    {"Suppose that {a} ({s}) is {x}.", supposes_on},
    {"Suppose that {a} ({s}) is not {x}.", supposes_off},
    {"Suppose that {a&} ({s}) are not {x}.", supposes_off},
    {"Now suppose instead that {a} ({s}) is {x}.", supposes_on_instead},
    {"Now suppose instead that {a} ({s}) is not {x}.", supposes_off_instead},
    {"Then", follows_the_last},
    {"By {n&},", cites_earlier_nodes},
    {"{a} ({s}) cannot be {x}, since it is {y}.", cell_is_taken},
    {"{a&} ({s}) cannot be {x}, since {u} has its {x} in {b|}.", unit_has_the_digit},
    {"{a} ({s}) is {x}, its only other candidate.", is_last_candidate},
    {"{a} ({s}) is {x}, its last candidate.", is_last_candidate},
    {"{a|} ({s}) is {x}, since {u} has no other place for it.", is_last_place},
    {"{a|} ({s}) is {x}, since {u} has no other place left for it.", is_last_place},
    {"{a|} ({s}) is {x}, since set {t} lacks {y} and so holds all its other digits.",
     set_holds_the_rest},
    {"But {m} says the opposite.", denies_node},
    {"That rules out {p&}.", node_rules_them_out},
    {NULL, NULL},
};

static bool prove_either_node(Reading *r, const HintNode *one, const HintNode *other) {
    bool first_is_right = prove_either(r, one->group, digit_bit(one->candidate.digit));
    bool second_is_right = prove_either(r, other->group, digit_bit(other->candidate.digit));
    markup_collect(r->either, &r->markup, one->group, digit_bit(one->candidate.digit));
    return first_is_right || second_is_right;
}

static bool are_two_strong_links(Reading *r) {
    static const char cells[] = "abcd";
    static const char signs[] = "qrst";
    bool drawn = r->told->node_count == 4;
    for (int i = 0; i < 4 && drawn; i++) {
        drawn = node_is(node_at(r, i), CELLS(cells[i]), DIGIT('x'), i % 2 == 1) &&
                node_at(r, i)->sign == SLOT(signs[i]).sign;
    }
    return drawn &&
           cells_equal(places_in(r, UNITS('u'), DIGIT('x')), cells_or(CELLS('a'), CELLS('b'))) &&
           cells_equal(places_in(r, UNITS('v'), DIGIT('x')), cells_or(CELLS('c'), CELLS('d'))) &&
           cells_within(cells_or(CELLS('b'), CELLS('c')), UNITS('w')) &&
           prove_either_node(r, node_at(r, 0), last_node(r));
}

static bool joins_its_ends(Reading *r) {
    bool alternates = true;
    for (int i = 1; i < r->told->node_count; i++) {
        const HintNode *node = node_at(r, i);
        alternates = alternates && node->is_true == (i % 2 == 1) && node->premises.count == 1 &&
                     node->premises.nodes[0] == i - 1;
    }
    return alternates && node_is(node_at(r, 0), CELLS('a'), DIGIT('x'), false) &&
           node_is(last_node(r), CELLS('b'), DIGIT('y'), true) &&
           node_at(r, 0)->sign == SLOT('s').sign && last_node(r)->sign == SLOT('t').sign &&
           prove_either_node(r, node_at(r, 0), last_node(r));
}

static bool one_end_is_right(Reading *r) {
    return node_is(node_at(r, 0), CELLS('a'), DIGIT('x'), false) &&
           node_is(last_node(r), CELLS('b'), DIGIT('y'), true) &&
           prove_either_node(r, node_at(r, 0), last_node(r));
}

static bool loses_to_either_end(Reading *r) {
    CellSet ends = cells_or(CELLS('a'), CELLS('b'));
    return r->either[CELL('a')] == DIGITS('x') && r->either[CELL('b')] == DIGITS('y') &&
           cells_equal(marked_cells(r->either), ends) && cells_within(ends, UNITS('u')) &&
           prove_wrong(r, CELLS('a'), DIGITS('y'));
}

static bool closes_in_unit(Reading *r) {
    r->is_loop = DIGIT('x') == DIGIT('y') &&
                 cells_within(CELLS('a'), cells_without(UNITS('u'), CELLS('b'))) &&
                 cells_within(CELLS('b'), UNITS('u'));
    return r->is_loop;
}

static bool closes_in_cell(Reading *r) {
    r->is_loop = DIGIT('x') != DIGIT('y') && cells_equal(CELLS('a'), CELLS('b'));
    return r->is_loop;
}

static bool all_on_or_all_off(Reading *r) {
    int agreeing = 0;
    for (int i = 0; i < r->told->node_count; i++) {
        const HintNode *node = node_at(r, i);
        agreeing += prove_either(r, node->group, digit_bit(node->candidate.digit)) == node->is_true;
    }
    return r->is_loop && (agreeing == 0 || agreeing == r->told->node_count);
}

static bool one_neighbour_is_right(Reading *r) {
    int one = SLOT('m').nodes.nodes[0];
    int other = SLOT('n').nodes.nodes[0];
    return r->is_loop && other == (one + 1) % r->told->node_count &&
           prove_either_node(r, node_at(r, one), node_at(r, other)) &&
           either_is_within(r, CELLS('a'), DIGITS('x'));
}

/* The two nodes are the set's places for its two linking digits, and in a loop one is wrong. */
static bool set_in_loop_is_locked(Reading *r) {
    int index = SLOT('n').nodes.nodes[0];
    if (!r->is_loop || index != SLOT('m').nodes.nodes[0] + 1 || index >= r->told->node_count) {
        return false;
    }
    r->locked_set = SLOT('s').sign;
    r->restricted = 0;
    bool are_places = true;
    for (const HintNode *node = node_at(r, index - 1); node <= node_at(r, index); node++) {
        int digit = node->candidate.digit;
        r->restricted |= digit_bit(digit);
        are_places = are_places &&
                     cells_equal(node->group, places_in(r, role_cells(r, r->locked_set), digit));
    }
    return are_places && r->restricted == DIGITS('y') &&
           set_has_both(r, r->locked_set, DIGITS('y'));
}

static bool neighbours_fill_cell(Reading *r) {
    return one_neighbour_is_right(r) &&
           prove_wrong(r, CELLS('a'), digits_without(ALL_DIGITS, DIGITS('x')));
}

/* The supposition is in a, s and x. It must lead to a node and its opposite. */
static bool is_impossible(Reading *r, bool supposed_on, CellSet cells, int digit) {
    bool denied = false;
    for (int i = 0; i < r->told->node_count; i++) {
        denied = denied || are_opposites(node_at(r, i), last_node(r));
    }
    return denied && r->branch == 0 &&
           node_is(node_at(r, 0), CELLS('a'), DIGIT('x'), supposed_on) &&
           node_at(r, 0)->sign == SLOT('s').sign &&
           node_is(last_node(r), cells, digit, last_node(r)->is_true) &&
           (supposed_on ? prove_wrong(r, CELLS('a'), DIGITS('x'))
                        : prove_right(r, CELL('a'), DIGIT('x')));
}

static bool off_denies_itself(Reading *r) {
    return is_impossible(r, false, CELLS('a'), DIGIT('x'));
}

static bool on_is_impossible(Reading *r) {
    return is_impossible(r, true, CELLS('b'), DIGIT('y')) && last_node(r)->sign == SLOT('t').sign;
}

static bool off_is_impossible(Reading *r) {
    return is_impossible(r, false, CELLS('b'), DIGIT('y')) && last_node(r)->sign == SLOT('t').sign;
}

static bool prove_listed_wrong(Reading *r) {
    bool wrong = true;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        wrong = prove_wrong(r, cells_of(cell), LISTED[cell]) && wrong;
    }
    return wrong;
}

static bool start_the_same_chain(Reading *r) {
    bool same = !are_opposites(node_at(r, 0), last_node(r));
    for (int i = 1; i < r->told->node_count; i++) {
        HintNode turned_off = *node_at(r, i);
        turned_off.is_true = true; /* a clash works both ways */
        same = same && (turned_off.premises.nodes[0] != 0 || rules_out_listed(r, &turned_off));
    }
    return same && prove_listed_wrong(r);
}

static bool is_on_or_off(Reading *r) {
    return node_is(node_at(r, 0), CELLS('a'), DIGIT('x'), true) &&
           are_opposites(node_at(r, 0), node_at(r, r->branch));
}

/* Whether the branches cover every case, and `ends` gets the candidates at which they end. */
static bool branches_cover_cases(const Reading *r, DigitSet ends[CELL_COUNT]) {
    DigitSet supposed[CELL_COUNT] = {0};
    bool end_on = true;
    for (int i = 0; i < r->told->node_count; i++) {
        const HintNode *node = node_at(r, i);
        DigitSet digit = digit_bit(node->candidate.digit);
        supposed[node->candidate.cell] |= node->is_supposed && node->is_true ? digit : 0;
        if (node == last_node(r) || node[1].is_supposed) {
            ends[node->candidate.cell] |= digit;
            end_on = end_on && node->is_true;
        }
    }
    return end_on && (are_opposites(node_at(r, 0), node_at(r, r->branch)) ||
                      memcmp(supposed, r->either, sizeof supposed) == 0);
}

static bool every_case_places(Reading *r) {
    DigitSet ends[CELL_COUNT] = {0};
    return branches_cover_cases(r, ends) && cells_equal(marked_cells(ends), CELLS('b')) &&
           ends[CELL('b')] == DIGITS('y') && last_node(r)->sign == SLOT('t').sign &&
           prove_right(r, CELL('b'), DIGIT('y'));
}

static bool cases_end_with(Reading *r) {
    DigitSet ends[CELL_COUNT] = {0};
    bool covered = branches_cover_cases(r, ends);
    memcpy(r->either, ends, sizeof ends);
    return covered && memcmp(ends, LISTED, sizeof ends) == 0;
}

static bool every_end_rules_out(Reading *r) {
    bool all = true;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = r->either[cell]; digits != 0;) {
            HintNode end = {.candidate = candidate_at(cell, digits_pop(&digits)),
                            .is_true = true,
                            .group = cells_of(cell)};
            all = all && rules_out_listed(r, &end);
        }
    }
    return all && prove_listed_wrong(r);
}

const Sentence CHAIN_SENTENCES[] = {
    {"In {u}, the {x} is either in {a/} ({q}) or in {b/} ({r}). In {v}, the {x} is either in {c/} "
     "({s}) or in {d/} ({t}). It cannot be in both {b/} ({r}) and {c/} ({s}), since they share "
     "{w}.",
     are_two_strong_links},

    {"If {a} ({s}) is not {x}, the chain shows that {b|} ({t}) is {y}.", joins_its_ends},
    {"If {a&} ({s}) are not {x}, the chain shows that {b|} ({t}) is {y}.", joins_its_ends},
    {"So {a|} is {x} or {b|} is {y}.", one_end_is_right},
    {"Either way {a} cannot be {y}: it is {x}, or it shares {u} with the {y} in {b|}.",
     loses_to_either_end},

    {"That in turn rules out {X} in {A&}, since they share {u}, so the chain closes into a loop.",
     closes_in_unit},
    {"That in turn rules out {X} in the same cell, so the chain closes into a loop.",
     closes_in_cell},
    {"A loop can be followed in both directions, so of any two neighbours in it, one is right.",
     all_on_or_all_off},
    {"Take {m} and {n}: set {s} lacks {y|}, so it holds all its other digits.",
     set_in_loop_is_locked},
    {"Take {m} and {n}: {a|} is {x}.", one_neighbour_is_right},
    {"Take {m} and {n}: {a} is {x|}, and nothing else.", neighbours_fill_cell},

    {"If {a} ({s}) is not {x}, a chain shows that it is {x}, which is impossible.",
     off_denies_itself},
    {"If {a} ({s}) is {x}, a chain shows both that {b} ({t}) is {y} and that it is not, which is "
     "impossible.",
     on_is_impossible},
    {"If {a} ({s}) is not {x}, a chain shows both that {b} ({t}) is {y} and that it is not, which "
     "is impossible.",
     off_is_impossible},
    {"The same chain follows from {p|}, which would turn the same candidates off.",
     start_the_same_chain},

    {"Either {a} is {x} or it is not.", is_on_or_off},
    {"In each case, a chain shows that {b} ({t}) is {y}.", every_case_places},
    {"Each case starts a chain, which ends with {p|}.", cases_end_with},
    {"Whichever it is, it rules out {p&}.", every_end_rules_out},
    {NULL, NULL},
};
