/* The hints that the search gives: a tree of cases or, failing that, its bare finding. */
#include <assert.h>

#include "explain/narrator.h"

/* Tells a tree of cases. Each step of the tree becomes the node with the same index. */
typedef struct {
    Explanation *out;
    uint8_t path[MAX_NODES]; /* the nodes that hold in the case being told */
    int path_length;
} TreeTeller;

/* The ways that a constraint has left in the case being told, and the nodes that rule out the
 * others. */
typedef struct {
    CellSet cells;
    DigitSet digits;
    NodeList premises;
} OpenWays;

static OpenWays ways_left(const TreeTeller *teller, Constraint constraint) {
    const Markup *markup = markup_of(teller->out);
    Candidate subject = constraint.subject;
    OpenWays ways = {cells_of(subject.cell), markup->candidates[subject.cell], {0}};
    if (constraint.unit != NO_UNIT) {
        ways.cells = markup_places_in(markup, subject.digit, constraint.unit);
        ways.digits = digit_bit(subject.digit);
    }
    for (int i = 0; i < teller->path_length; i++) {
        Candidate placed = teller->out->nodes[teller->path[i]].candidate;
        OpenWays before = ways;
        if (constraint.unit != NO_UNIT) {
            ways.cells =
                cells_without(ways.cells, placed.digit == subject.digit ? PEER_SETS[placed.cell]
                                                                        : cells_of(placed.cell));
        } else if (cells_has(PEER_SETS[subject.cell], placed.cell)) {
            ways.digits = digits_without(ways.digits, digit_bit(placed.digit));
        }
        bool rules_out = ways.digits != before.digits || !cells_equal(ways.cells, before.cells);
        if (rules_out && ways.premises.count < MAX_PREMISES) {
            ways.premises.nodes[ways.premises.count++] = teller->path[i];
        }
    }
    return ways;
}

static HintNode *add_step(TreeTeller *teller, const CaseStep *step, NodeList premises) {
    Explanation *out = teller->out;
    out->evidence[step->placed.cell] |= digit_bit(step->placed.digit);
    teller->path[teller->path_length++] = (uint8_t)out->node_count;
    return add_node(out, (HintNode){.candidate = step->placed,
                                    .is_true = true,
                                    .is_supposed = step->is_supposed,
                                    .group = cells_of(step->placed.cell),
                                    .premises = premises});
}

static void tell_forced_step(TreeTeller *teller, const CaseStep *step) {
    HintNode *node = add_step(teller, step, ways_left(teller, step->forced_by).premises);
    tell_single(node, step->forced_by.unit);
    notate(teller->out, " -> (%d)%s", step->placed.digit, cell_name(step->placed.cell).text);
}

/* Tells how a case ends, in two places: at its last node, and in the reason, which is an outline of
 * the tree. */
static void tell_turn(TreeTeller *teller, const CaseStep *step) {
    Explanation *out = teller->out;
    int number = out->node_count;
    HintNode *node = &out->nodes[number - 1];
    Constraint constraint = step->after;
    OpenWays ways = ways_left(teller, constraint);
    Name cell = cell_name(constraint.subject.cell);
    int digit = constraint.subject.digit;
    if (step->turn == CASE_FAILS && constraint.unit == NO_UNIT) {
        tell_node(node, _("That leaves %s with no candidate."), cell.text);
        tell(out, _("At (%d), %s has no candidate left."), number, cell.text);
    } else if (step->turn == CASE_FAILS) {
        tell_node(node, _("That leaves %s with no place for %d."), unit_name(constraint.unit).text,
                  digit);
        tell(out, _("At (%d), %s has no place for %d."), number, unit_name(constraint.unit).text,
             digit);
    } else if (constraint.unit == NO_UNIT) {
        tell_node(node, _("Now %s can only be %s."), cell.text, any_digit(ways.digits).text);
        tell(out, _("At (%d), %s can only be %s."), number, cell.text, any_digit(ways.digits).text);
    } else {
        Name unit = unit_name(constraint.unit);
        tell_node(node, _("Now %s can only have its %d in %s."), unit.text, digit,
                  any_cell(ways.cells).text);
        tell(out, _("At (%d), %s can only have its %d in %s."), number, unit.text, digit,
             any_cell(ways.cells).text);
    }
    new_paragraph(out);
}

/* Tells the case that starts at the next step of the tree, and all the cases within it. The label
 * is such as "2.1", and empty for the whole tree. */
static void tell_case(TreeTeller *teller, const CaseTree *tree, const char *label) {
    Explanation *out = teller->out;
    int outer_length = teller->path_length;
    const CaseStep *step = &tree->steps[out->node_count];
    Name cell = cell_name(step->placed.cell);
    int digit = step->placed.digit;
    if (outer_length == 0) {
        HintNode *node = add_step(teller, step, (NodeList){0});
        tell_node(node, _("Suppose that %s (%c) is %d."), cell.text, node->sign, digit);
        tell(out, _("Suppose that %s is %d."), cell.text, digit);
    } else {
        HintNode *node = add_step(teller, step, (NodeList){1, {teller->path[outer_length - 1]}});
        tell_node(node, _("Case %s: suppose that %s (%c) is %d."), label, cell.text, node->sign,
                  digit);
        tell(out, _("Case %s: %s is %d."), label, cell.text, digit);
    }
    notate(out, "(%d)%s", digit, cell.text);
    while (step->turn == CASE_GOES_ON) {
        tell_forced_step(teller, ++step);
    }
    tell_turn(teller, step);
    int cases = 0;
    while (out->node_count < tree->count && tree->steps[out->node_count].depth > step->depth) {
        SCOPED Buffer inner = {0};
        cases++;
        buffer_print(&inner, "%s%s%d", label, label[0] ? "." : "", cases);
        notate(out, cases == 1 ? " -> [" : " | ");
        tell_case(teller, tree, buffer_text(&inner));
    }
    assert((cases > 0) == (step->turn == CASE_SPLITS));
    notate(out, cases > 0 ? "]" : " contradiction");
    teller->path_length = outer_length;
}

/* A tree with no branches needs no outline, so this replaces the outline with one sentence. It also
 * shows the one dead end on the board. */
static void tell_dead_end(Explanation *out, const CaseTree *tree) {
    Candidate refuted = tree->steps[0].placed;
    Constraint end = tree->steps[tree->count - 1].after;
    buffer_clear(&out->why);
    if (end.unit == NO_UNIT) {
        light(out, add_role(out, '!', cells_of(end.subject.cell), C_("role", "dead end")),
              ALL_DIGITS);
        tell(out, _("If %s were %d, the steps below would leave %s with no candidate."),
             cell_name(refuted.cell).text, refuted.digit, cell_name(end.subject.cell).text);
    } else {
        CellSet places = markup_places_in(markup_of(out), end.subject.digit, end.unit);
        HintRole *role = add_role(out, '!', places, C_("role", "dead end"));
        light(out, role, digit_bit(end.subject.digit));
        role->shaded = UNIT_SETS[end.unit];
        tell(out, _("If %s were %d, the steps below would leave %s with no place for %d."),
             cell_name(refuted.cell).text, refuted.digit, unit_name(end.unit).text,
             end.subject.digit);
    }
}

static void tell_tree(Explanation *out, const CaseTree *tree) {
    Candidate refuted = tree->steps[0].placed;
    Name name = cell_name(refuted.cell);
    if (!is_refutation(out->hint)) {
        nudge(out, cells_of(refuted.cell),
              _("No short technique helps here. Try the candidates of %s."), name.text);
    } else if (out->hint->settles.cell == refuted.cell &&
               out->hint->settles.digit == refuted.digit) {
        nudge(out, cells_of(refuted.cell), _("Suppose that %s is %d. What follows?"), name.text,
              refuted.digit);
    } else { /* to name the wrong digit might give the right one away */
        nudge(out, cells_of(refuted.cell),
              _("Try the candidates of %s. Which leads to a dead end?"), name.text);
    }
    tell_case(&(TreeTeller){.out = out}, tree, "");
    if (tree->steps[tree->count - 1].depth > 0) {
        tell(out, _("Every case fails, so %s cannot be %d."), name.text, refuted.digit);
    } else {
        tell_dead_end(out, tree);
    }
}

/* The search has placed a digit or removed one, and has no reason to give. */
static void tell_bare_finding(Explanation *out) {
    bool places = out->target.digit != 0;
    int cell = places ? out->target.cell : cells_first(marked_cells(out->eliminate));
    DigitSet wrong = places ? digits_without(out->candidates[cell], digit_bit(out->target.digit))
                            : out->eliminate[cell];
    Name name = cell_name(cell);
    nudge(out, cells_of(cell), _("The techniques find no step here. Try the candidates of %s."),
          name.text);
    if (places) {
        tell(out, _("The techniques find no step here, so the search tried each candidate of %s."),
             name.text);
        tell(out, _("Only %d leads to a solution that keeps to the notes."), out->target.digit);
    } else {
        tell(out, _("The techniques find no step here, so the search tried %d in %s."),
             digits_first(wrong), name.text);
        tell(out, _("No solution has it."));
    }
    notate(out, "(%s)%s contradiction", digits_name(wrong).text, name.text);
}

static void narrate_search(Explanation *out) {
    if (out->hint->kind == HINT_SEARCH) {
        tell_tree(out, &out->hint->cases);
    } else {
        tell_bare_finding(out);
    }
}

const Narrator NARRATOR_SEARCH = {
    .title = N_("Search"),
    .general = N_(
        "When no technique has a step that is short enough to follow, suppose that a candidate is "
        "right, and fill in the singles that follow. Where they run out, take a cell or a digit "
        "with two or three choices left, and try each as a case of its own. If every case ends in "
        "a dead end, the candidate is wrong. The hint is a small tree that leads towards a digit."),
    .example = "..2.7...83.....1...8...6........9.4.9..1..3....5.8...94......9.....5.6....12....7",
    .narrate = narrate_search,
};
