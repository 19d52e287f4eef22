/* Chains of any length, from the Skyscraper up. The reason says what the chain proves, and its
 * nodes say how.
 *
 * A node's sentence begins with "Then" only if it follows from the node before it and from no
 * other. Any other sentence names the nodes that it follows from. */
#include <assert.h>
#include <string.h>

#include "explain/narrator.h"

/* The nodes */

/* The sign of the almost locked set that makes the node true. A is the chain's first set. */
static char set_sign_at(const Deduction *chain, int index) {
    char sign = 'A';
    for (int i = 0; i < index; i++) {
        sign = (char)(sign + (chain->nodes[i].cause == CAUSE_LOCKED_SET));
    }
    return sign;
}

static void tell_supposition(HintNode *node, bool first) {
    Phrase cells = all_cells(node->group);
    int digit = node->candidate.digit;
    if (cells_count(node->group) > 1) {
        assert(first && !node->is_true);
        tell_node(node, _("Suppose that %s (%c) are not %d."), cells.text, node->sign, digit);
    } else if (first) {
        tell_node(node,
                  node->is_true ? _("Suppose that %s (%c) is %d.")
                                : _("Suppose that %s (%c) is not %d."),
                  cells.text, node->sign, digit);
    } else {
        tell_node(node,
                  node->is_true ? _("Now suppose instead that %s (%c) is %d.")
                                : _("Now suppose instead that %s (%c) is not %d."),
                  cells.text, node->sign, digit);
    }
}

static void tell_clash(HintNode *node, const HintNode *source, bool follows_on) {
    Phrase cells = all_cells(node->group);
    Phrase cited = all_nodes(node->premises);
    int digit = node->candidate.digit;
    if (digit != source->candidate.digit) {
        if (follows_on) {
            tell_node(node, _("Then %s (%c) cannot be %d, since it is %d."), cells.text, node->sign,
                      digit, source->candidate.digit);
        } else {
            tell_node(node, _("By %s, %s (%c) cannot be %d, since it is %d."), cited.text,
                      cells.text, node->sign, digit, source->candidate.digit);
        }
        return;
    }
    Name unit = unit_name(any_unit_holding(cells_or(node->group, source->group)));
    Phrase holder = any_cell(source->group);
    if (follows_on) {
        tell_node(node, _("Then %1$s (%2$c) cannot be %3$d, since %4$s has its %3$d in %5$s."),
                  cells.text, node->sign, digit, unit.text, holder.text);
    } else {
        tell_node(node, _("By %6$s, %1$s (%2$c) cannot be %3$d, since %4$s has its %3$d in %5$s."),
                  cells.text, node->sign, digit, unit.text, holder.text, cited.text);
    }
}

static void tell_what_is_left(HintNode *node, const Node *found, bool follows_on) {
    Phrase cells = any_cell(node->group);
    int unit = found->cause == CAUSE_LAST_DIGIT ? NO_UNIT : found->unit;
    if (!follows_on) {
        tell_single(node, unit);
    } else if (unit == NO_UNIT) {
        tell_node(node, _("Then %s (%c) is %d, its only other candidate."), cells.text, node->sign,
                  found->digit);
    } else {
        tell_node(node, _("Then %s (%c) is %d, since %s has no other place for it."), cells.text,
                  node->sign, found->digit, unit_name(unit).text);
    }
}

/* Names the earlier node that the last one contradicts. */
static void tell_denial(Explanation *out) {
    HintNode *last = &out->nodes[out->node_count - 1];
    int denied = 0;
    while (out->nodes[denied].candidate.digit != last->candidate.digit ||
           !cells_equal(out->nodes[denied].group, last->group)) {
        denied++;
    }
    assert(out->nodes[denied].is_true != last->is_true);
    tell_node(last, _("But (%d) says the opposite."), denied + 1);
}

static void tell_what_each_case_removes(Explanation *out, const Deduction *step) {
    for (int i = 0; i < step->node_count; i++) {
        if (chain_branch_ends_at(step, i)) {
            tell_node(&out->nodes[i], _("That rules out %s."),
                      all_candidates(step->eliminated).text);
        }
    }
}

/* Adds the deduction's nodes, each with its sentence, and their notation. */
static void narrate_nodes(Explanation *out) {
    const Deduction *step = step_of(out);
    for (int i = 0; i < step->node_count; i++) {
        const Node *found = &step->nodes[i];
        HintNode *node = add_node(
            out, (HintNode){.candidate = candidate_at(cells_first(found->cells), found->digit),
                            .is_true = found->is_true,
                            .is_supposed = found->cause == CAUSE_SUPPOSED,
                            .group = found->cells,
                            .premises = chain_premises(step, markup_of(out), i)});
        assert(node->is_supposed == (node->premises.count == 0));
        bool follows_on = node->premises.count == 1 && node->premises.nodes[0] == i - 1;
        if (node->is_supposed) {
            tell_supposition(node, i == 0);
        } else if (found->cause == CAUSE_CLASH) {
            tell_clash(node, &out->nodes[found->source], follows_on);
        } else if (found->cause == CAUSE_LOCKED_SET) {
            tell_node(
                node,
                _("Then %s (%c) is %d, since set %c lacks %d and so holds all its other digits."),
                any_cell(node->group).text, node->sign, found->digit, set_sign_at(step, i),
                step->nodes[i - 1].digit);
        } else {
            tell_what_is_left(node, found, follows_on);
        }
    }
    if (step->chain.shape == CHAIN_CONTRADICTION) {
        tell_denial(out);
    } else if (chain_has_cases(step) && step->placed.digit == 0) {
        tell_what_each_case_removes(out, step);
    }
    notate_chain(out);
}

/* Chains of two strong links */

/* "r1c1/r1c2" */
static Phrase cell_group(CellSet cells) {
    SCOPED Buffer text = {0};
    buffer_joined_cells(&text, cells, "/");
    return phrase_of(&text);
}

static void narrate_two_links(Explanation *out) {
    const Node *found = step_of(out)->nodes;
    const HintNode *nodes = out->nodes;
    int digit = found[0].digit;
    assert(step_of(out)->node_count == 4);
    narrate_nodes(out);
    nudge(out, cells_or(UNIT_SETS[found[1].unit], UNIT_SETS[found[3].unit]),
          _("Look at where %d can go in %s and in %s."), digit, unit_name(found[1].unit).text,
          unit_name(found[3].unit).text);
    for (int i = 0; i < 4; i += 2) {
        tell(out, _("In %s, the %d is either in %s (%c) or in %s (%c)."),
             unit_name(found[i + 1].unit).text, digit, cell_group(nodes[i].group).text,
             nodes[i].sign, cell_group(nodes[i + 1].group).text, nodes[i + 1].sign);
    }
    tell(out, _("It cannot be in both %s (%c) and %s (%c), since they share %s."),
         cell_group(nodes[1].group).text, nodes[1].sign, cell_group(nodes[2].group).text,
         nodes[2].sign, unit_name(any_unit_holding(cells_or(nodes[1].group, nodes[2].group))).text);
    new_paragraph(out);
    tell_one_holds(out, cells_or(nodes[0].group, nodes[3].group), digit);
}

const Narrator NARRATOR_SKYSCRAPER = {
    .title = N_("Skyscraper"),
    .general =
        N_("Two rows each have just two places for a digit, and one place of each lies in the "
           "same column. Those two cannot both hold it. So one of the two far ends holds the "
           "digit, and a cell that shares a row, column or box with each end cannot. Rows and "
           "columns can swap roles."),
    .example = "8761423591526..874394758612247916538635.879.1918..5.677638..1.5581.7..96429561783",
    .narrate = narrate_two_links,
};

const Narrator NARRATOR_TWO_STRING_KITE = {
    .title = N_("Two-string kite"),
    .general =
        N_("A row and a column each have just two places for a digit, and one place of each "
           "lies in the same box. Those two cannot both hold it. So one of the two far ends "
           "holds the digit, and a cell that shares a row, column or box with each end cannot."),
    .example = "467123859839..7..2215.98.7.796842531124..6798583971426.517892...72.149859482.5..7",
    .narrate = narrate_two_links,
};

const Narrator NARRATOR_TURBOT_FISH = {
    .title = N_("Turbot fish"),
    .general =
        N_("Two rows, columns or boxes each have just two places for a digit. One place of "
           "each is the near end, and the near ends share a row, column or box, so they cannot "
           "both hold it. So one of the two far ends holds the digit, and a cell that shares a "
           "row, column or box with each end cannot."),
    .example = "...2.9.8.821.34.9.59...14236.9...57..7.9...1..85..79347.849.36.....768499..3.8.5.",
    .narrate = narrate_two_links,
};

const Narrator NARRATOR_EMPTY_RECTANGLE = {
    .title = N_("Empty rectangle"),
    .general =
        N_("A digit's places in a box all lie on one row and one column, so they form two "
           "arms. A line outside the box has just two places for the digit, and one of them "
           "lines up with an arm. That place and that arm cannot both hold the digit. So the "
           "other place or the other arm does, and a cell that lines up with both cannot."),
    .example = "..8.94265.42.6.319.69.3.748.95.7..8268..2957327..5.69.9...8..3.82..4.95.4.691.827",
    .narrate = narrate_two_links,
};

/* Longer chains */

static const HintNode *last_node(const Explanation *out) {
    return &out->nodes[out->node_count - 1];
}

static void nudge_to_suppose(Explanation *out) {
    const HintNode *first = &out->nodes[0];
    nudge(out, marked_cells(out->evidence),
          first->is_true                  ? _("Suppose that %s is %d. What follows?")
          : cells_count(first->group) > 1 ? _("Suppose that %s are not %d. What follows?")
                                          : _("Suppose that %s is not %d. What follows?"),
          all_cells(first->group).text, first->candidate.digit);
}

static void tell_ends(Explanation *out) {
    const HintNode *first = &out->nodes[0];
    const HintNode *last = last_node(out);
    tell(out,
         cells_count(first->group) > 1
             ? _("If %s (%c) are not %d, the chain shows that %s (%c) is %d.")
             : _("If %s (%c) is not %d, the chain shows that %s (%c) is %d."),
         all_cells(first->group).text, first->sign, first->candidate.digit,
         any_cell(last->group).text, last->sign, last->candidate.digit);
}

/* The ends differ in both cell and digit. So the cell of each may lose the digit of the other. */
static void tell_crosswise(Explanation *out, const HintNode *own, const HintNode *other) {
    int cell = own->candidate.cell;
    if (cells_count(own->group) == 1 && digits_has(out->eliminate[cell], other->candidate.digit)) {
        tell(out,
             _("Either way %1$s cannot be %2$d: it is %3$d, or it shares %4$s with the %2$d in "
               "%5$s."),
             cell_name(cell).text, other->candidate.digit, own->candidate.digit,
             unit_name(any_unit_holding(cells_or(own->group, other->group))).text,
             any_cell(other->group).text);
    }
}

static void tell_open_chain(Explanation *out) {
    Candidate first = out->nodes[0].candidate;
    Candidate last = last_node(out)->candidate;
    CellSet ends = cells_or(out->nodes[0].group, last_node(out)->group);
    tell_ends(out);
    if (first.digit == last.digit) {
        tell_one_holds(out, ends, first.digit);
    } else if (cells_count(ends) == 1) {
        tell(out, _("So %s is %s, and nothing else."), cell_name(first.cell).text,
             any_digit(digit_bit(first.digit) | digit_bit(last.digit)).text);
    } else {
        tell(out, _("So %s is %d or %s is %d."), any_cell(out->nodes[0].group).text, first.digit,
             any_cell(last_node(out)->group).text, last.digit);
        tell_crosswise(out, &out->nodes[0], last_node(out));
        tell_crosswise(out, last_node(out), &out->nodes[0]);
    }
}

/* Tells of two clashing neighbours in a loop, if they remove anything. */
static void tell_weak_link(Explanation *out, int index, int next) {
    Candidate one = out->nodes[index].candidate;
    Candidate other = out->nodes[next].candidate;
    CellSet cells = cells_or(out->nodes[index].group, out->nodes[next].group);
    DigitSet digits = digit_bit(one.digit) | digit_bit(other.digit);
    if (one.digit == other.digit && cells_any(targets_seeing(out, cells, one.digit))) {
        new_paragraph(out);
        /* Translators: "Take (2) and (3): r1c1 or r1c5 is 7." The first two are nodes. */
        tell(out, _("Take (%d) and (%d): %s is %d."), index + 1, next + 1, any_cell(cells).text,
             one.digit);
        tell_who_loses(out, cells, one.digit);
    } else if (one.digit != other.digit && digits_without(out->eliminate[one.cell], digits) != 0) {
        new_paragraph(out);
        tell(out, _("Take (%d) and (%d): %s is %s, and nothing else."), index + 1, next + 1,
             cell_name(one.cell).text, any_digit(digits).text);
    }
}

/* Tells of the almost locked set that leads to a node of a loop, if it removes anything. */
static void tell_locked_set(Explanation *out, int index) {
    CellSet set = chain_set_at(step_of(out), index);
    DigitSet links = digit_bit(out->nodes[index - 1].candidate.digit) |
                     digit_bit(out->nodes[index].candidate.digit);
    DigitSet useful = 0;
    DigitSet held = digits_without(markup_digits_in(markup_of(out), set), links);
    while (held != 0) {
        int digit = digits_pop(&held);
        if (cells_any(targets_seeing(out, places_among(out, set, digit), digit))) {
            useful |= digit_bit(digit);
        }
    }
    char sign = set_sign_at(step_of(out), index);
    if (useful != 0) {
        new_paragraph(out);
        tell(out, _("Take (%d) and (%d): set %c lacks %s, so it holds all its other digits."),
             index, index + 1, sign, any_digit(links).text);
    }
    while (useful != 0) {
        tell_set_holds(out, sign, set, digits_pop(&useful));
    }
}

static void tell_loop(Explanation *out) {
    const HintNode *first = &out->nodes[0];
    const HintNode *last = last_node(out);
    tell_ends(out);
    if (first->candidate.digit == last->candidate.digit) {
        tell(out,
             _("That in turn rules out %d in %s, since they share %s, so the chain closes into a "
               "loop."),
             first->candidate.digit, all_cells(first->group).text,
             unit_name(any_unit_holding(cells_or(first->group, last->group))).text);
    } else {
        tell(out, _("That in turn rules out %d in the same cell, so the chain closes into a loop."),
             first->candidate.digit);
    }
    tell(out, _("A loop can be followed in both directions, so of any two neighbours in it, one is "
                "right."));
    for (int i = 1; i < out->node_count; i += 2) {
        tell_locked_set(out, i);
        tell_weak_link(out, i, (i + 1) % out->node_count);
    }
}

static void tell_contradiction(Explanation *out) {
    const HintNode *first = &out->nodes[0];
    const HintNode *last = last_node(out);
    Candidate start = first->candidate;
    Name name = cell_name(start.cell);
    if (!first->is_true && start.cell == last->candidate.cell &&
        start.digit == last->candidate.digit) {
        tell(out,
             _("If %1$s (%2$c) is not %3$d, a chain shows that it is %3$d, which is impossible."),
             name.text, first->sign, start.digit);
        return;
    }
    tell(out,
         first->is_true
             ? _("If %s (%c) is %d, a chain shows both that %s (%c) is %d and that it is "
                 "not, which is impossible.")
             : _("If %s (%c) is not %d, a chain shows both that %s (%c) is %d and that it "
                 "is not, which is impossible."),
         name.text, first->sign, start.digit, cell_name(last->candidate.cell).text, last->sign,
         last->candidate.digit);
    DigitSet others[CELL_COUNT];
    memcpy(others, out->eliminate, sizeof others);
    others[start.cell] = digits_without(others[start.cell], digit_bit(start.digit));
    if (cells_any(marked_cells(others))) {
        tell(out, _("The same chain follows from %s, which would turn the same candidates off."),
             any_candidate(others).text);
    }
}

/* Gives each branch a role while the colours last, so that all the cases can be seen at once. */
static void light_cases(Explanation *out) {
    HintRole *role = NULL;
    out->has_cases = true;
    for (const HintNode *node = out->nodes; node <= last_node(out); node++) {
        Candidate own = node->candidate;
        if (node->is_supposed && out->role_count < HINT_COLOUR_LINKING) {
            role =
                add_role(out, (char)('A' + out->role_count), (CellSet){0},
                         node->is_true ? C_("role", "if %s is %d") : C_("role", "if %s is not %d"),
                         cell_name(own.cell).text, own.digit);
        }
        if (role != NULL && node->is_true) {
            role->lit[own.cell] |= digit_bit(own.digit);
        }
    }
}

static void tell_cases(Explanation *out) {
    Chain chain = step_of(out)->chain;
    Candidate first = out->nodes[0].candidate;
    Name name = cell_name(first.cell);
    light_cases(out);
    if (chain.shape == CHAIN_CELL_CASES) {
        nudge(out, cells_of(first.cell), _("Try each candidate of %s. What follows from them all?"),
              name.text);
        tell(out, _("%s is %s."), name.text, any_digit(out->candidates[first.cell]).text);
    } else if (chain.shape == CHAIN_UNIT_CASES) {
        Name unit = unit_name(chain.unit);
        nudge(out, UNIT_SETS[chain.unit],
              _("Try each place for %d in %s. What follows from them all?"), first.digit,
              unit.text);
        tell(out, _("In %s, the %d can go only in %s."), unit.text, first.digit,
             any_cell(markup_places_in(markup_of(out), first.digit, chain.unit)).text);
    } else {
        nudge(out, cells_of(first.cell),
              _("Try %s with %d and without it. What follows from both?"), name.text, first.digit);
        tell(out, _("Either %s is %d or it is not."), name.text, first.digit);
    }
    if (out->target.digit != 0) {
        tell(out, _("In each case, a chain shows that %s (%c) is %d."),
             cell_name(out->target.cell).text, last_node(out)->sign, out->target.digit);
        return;
    }
    DigitSet ends[CELL_COUNT] = {0};
    for (int i = 0; i < out->node_count; i++) {
        if (chain_branch_ends_at(step_of(out), i)) {
            ends[out->nodes[i].candidate.cell] |= digit_bit(out->nodes[i].candidate.digit);
        }
    }
    tell(out, _("Each case starts a chain, which ends with %s."), any_candidate(ends).text);
    tell(out, _("Whichever it is, it rules out %s."), all_candidates(out->eliminate).text);
}

static void narrate_chain(Explanation *out) {
    narrate_nodes(out);
    CellSet sets[MAX_SETS];
    int set_count = 0;
    for (int i = 0; i < out->node_count; i++) {
        if (step_of(out)->nodes[i].cause == CAUSE_LOCKED_SET) {
            sets[set_count++] = chain_set_at(step_of(out), i);
        }
    }
    describe_sets(out, sets, set_count);
    if (chain_has_cases(step_of(out))) {
        tell_cases(out);
        return;
    }
    nudge_to_suppose(out);
    if (step_of(out)->chain.shape == CHAIN_OPEN) {
        tell_open_chain(out);
    } else if (step_of(out)->chain.shape == CHAIN_LOOP) {
        tell_loop(out);
    } else {
        tell_contradiction(out);
    }
}

const Narrator NARRATOR_X_CHAIN = {
    .title = N_("X-Chain"),
    .general =
        N_("Follow one digit. Suppose that it is off in some cell, which means that it is not "
           "there. Where a row, column or box has only one other place for it, it is on there. "
           "That turns it off in the next cell, and so on. So the first cell or the last holds "
           "the digit, and a cell that shares a row, column or box with each cannot."),
    .example = "..1679584894315672765248..94189627539.6.374.8.73..49..6.2..18.71.7..32...89726.4.",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_XY_CHAIN = {
    .title = N_("XY-Chain"),
    .general = N_(
        "Follow cells that have two candidates. Suppose that Z is off in the first, which means "
        "that the cell is not Z. Then its other candidate is on. That turns the same digit off in "
        "the next cell, and so on, until Z is on in the last. So the first cell or the last is Z, "
        "and a cell that shares a row, column or box with each cannot be."),
    .example = "697284351..3197846418365972....3..6.8.947.135.3..1..2.942751683385649217...823594",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_AIC = {
    .title = N_("Alternating chain"),
    .general =
        N_("Suppose that a candidate is off, which means that it is wrong. If its cell has "
           "only one other candidate, or its digit only one other place in a row, column or "
           "box, that one is on. This turns off a third, and so on. If the chain ends with one "
           "that is on, the first or the last is right, and any candidate that each of them "
           "would rule out is wrong. Players call it an alternating inference chain, or AIC."),
    .example = "794...38...394.6..65..8394.967138254.35472.6942.596..354982..36.....459...6.594.8",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_GROUPED_AIC = {
    .title = N_("Grouped chain"),
    .general = N_(
        "An alternating chain in which a group of cells may act as one. The group is on if one of "
        "its cells has the digit, and off if none has. Most groups lie where a line crosses a box. "
        "The chain may also pass through an almost locked set, which has one candidate more than "
        "it has cells: with one digit off, the set holds all the others."),
    .example = "3.6.2.19.127.9.5.3..93.1.2.26.1....9495.8...171...9...674518932..2.3.41..31.4.6..",
    .example_removed = "416 748 664 668",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_NISHIO = {
    .title = N_("Nishio"),
    .general =
        N_("Suppose that a digit is in some cell, or that it is not, and follow that one digit "
           "across the board. A candidate is on where it must then be right, and off where it "
           "must be wrong. If one comes out both on and off, the supposition was wrong."),
    .example = "794...38...394.6..65..8394.967138254.35472.6942.596..354982..36.....459...6.594.8",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_FORCING_CHAIN = {
    .title = N_("Forcing chains"),
    .general =
        N_("Try each candidate of a cell, or each place for a digit in a row, column or box. "
           "From each, follow a chain of candidates that must then be right (on) and wrong "
           "(off). One of the cases is the true one, so whatever they all lead to is true."),
    .example = "..975264....693...276418359..59.6.1....2.1....1.5.79..4.716..83...874.....132.7.4",
    .narrate = narrate_chain,
};

const Narrator NARRATOR_DYNAMIC_CHAIN = {
    .title = N_("Dynamic chain"),
    .general =
        N_("Make a supposition and follow it. A candidate is on where it must then be right, "
           "and off where it must be wrong, and each step may use all that came before. If one "
           "comes out both on and off, the supposition was wrong. If every possible case leads "
           "to the same thing, that is true."),
    .example = ".3..4.89.5.89.174..4...8..18137654292574891..6943125874..89....3.5..49.8.8..5..74",
    .narrate = narrate_chain,
};
