/* What narrators write with: lists, sentences, roles and nodes. */
#include "narrator.h"

#include <assert.h>
#include <string.h>

/* Lists */

Phrase phrase_of(const Buffer *text) {
    Phrase phrase;
    size_t size = text->size < sizeof phrase.text ? text->size : sizeof phrase.text - 1;
    memcpy(phrase.text, buffer_text(text), size);
    phrase.text[size] = '\0';
    return phrase;
}

/* Without printf, which would take most of the time of listing every step. */
static Phrase cells_phrase(CellSet cells, ListKind kind) {
    SCOPED Buffer text = {0};
    for (int i = 0, count = cells_count(cells); i < count; i++) {
        buffer_add(&text, list_joint(i, count, kind));
        buffer_add(&text, cell_name(cells_pop(&cells)).text);
    }
    return phrase_of(&text);
}

Phrase all_cells(CellSet cells) {
    return cells_phrase(cells, LIST_AND);
}

Phrase any_cell(CellSet cells) {
    return cells_phrase(cells, LIST_OR);
}

static Phrase digits_phrase(DigitSet digits, ListKind kind) {
    SCOPED Buffer text = {0};
    buffer_digits(&text, digits, kind);
    return phrase_of(&text);
}

Phrase all_digits(DigitSet digits) {
    return digits_phrase(digits, LIST_AND);
}

Phrase any_digit(DigitSet digits) {
    return digits_phrase(digits, LIST_OR);
}

int list_candidates(Candidate list[CELL_COUNT * SIDE], const DigitSet sets[CELL_COUNT]) {
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = sets[cell]; digits != 0;) {
            list[count++] = candidate_at(cell, digits_pop(&digits));
        }
    }
    return count;
}

static Phrase candidates_phrase(const DigitSet sets[CELL_COUNT], ListKind kind) {
    Candidate list[CELL_COUNT * SIDE];
    SCOPED Buffer text = {0};
    for (int i = 0, count = list_candidates(list, sets); i < count; i++) {
        buffer_add(&text, list_joint(i, count, kind));
        /* Translators: a candidate, as in "5 in r1c1". */
        buffer_print(&text, _("%d in %s"), list[i].digit, cell_name(list[i].cell).text);
    }
    return phrase_of(&text);
}

Phrase all_candidates(const DigitSet sets[CELL_COUNT]) {
    return candidates_phrase(sets, LIST_AND);
}

Phrase any_candidate(const DigitSet sets[CELL_COUNT]) {
    return candidates_phrase(sets, LIST_OR);
}

Phrase all_nodes(NodeList nodes) {
    SCOPED Buffer text = {0};
    for (int i = 0; i < nodes.count; i++) {
        buffer_print(&text, "%s(%d)", list_joint(i, nodes.count, LIST_AND), nodes.nodes[i] + 1);
    }
    return phrase_of(&text);
}

/* Sentences */

void nudge(Explanation *out, CellSet area, const char *format, ...) {
    assert(out->where.size == 0);
    out->area = area;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&out->where, format, arguments);
    va_end(arguments);
}

void new_paragraph(Explanation *out) {
    if (out->why.size > 0 && out->why.bytes[out->why.size - 1] != '\n') {
        buffer_add(&out->why, "\n");
    }
}

CellSet targets_seeing(const Explanation *out, CellSet holders, int digit) {
    return cells_and(common_peers(holders), cells_having(out->eliminate, digit));
}

void tell_who_loses(Explanation *out, CellSet holders, int digit) {
    CellSet targets = targets_seeing(out, holders, digit);
    assert(cells_any(targets));
    tell(out,
         cells_count(holders) == 1 ? _("That cell shares a row, column or box with %s.")
                                   : _("Each of them shares a row, column or box with %s."),
         all_cells(targets).text);
}

void tell_one_holds(Explanation *out, CellSet holders, int digit) {
    /* Translators: the subject is a cell, or a list such as "r1c1 or r2c2". */
    tell(out, _("So %s is %d."), any_cell(holders).text, digit);
    tell_who_loses(out, holders, digit);
}

/* Roles */

HintRole *add_role(Explanation *out, char sign, CellSet cells, const char *label, ...) {
    int index = 0;
    while (index < out->role_count && out->roles[index].sign != sign) {
        index++;
    }
    assert(index < HINT_MAX_ROLES);
    HintRole *role = &out->roles[index];
    if (index == out->role_count) {
        out->role_count++;
        role->sign = sign;
        role->colour = index;
        va_list arguments;
        va_start(arguments, label);
        buffer_vprint(&role->label, label, arguments);
        va_end(arguments);
    }
    role->cells = cells_or(role->cells, cells);
    return role;
}

void light(const Explanation *out, HintRole *role, DigitSet digits) {
    markup_collect(role->lit, markup_of(out), role->cells, digits);
}

void add_linking_role(Explanation *out, const char *label, CellSet cells, DigitSet digits) {
    HintRole *role = add_role(out, '~', (CellSet){0}, "%s", label);
    role->colour = HINT_COLOUR_LINKING;
    markup_collect(role->lit, markup_of(out), cells, digits);
}

/* Nodes */

/* x is left out because it marks a removal on the board, and l and I because they look like 1. The
 * last sign stands for all further cells. */
static const char SIGNS[] = "abcdefghijkmnopqrstuvwyzABCDEFGHJKLMNOPQRSTUVWYZ#";

/* The sign that these cells have had in an earlier node, or else the first that is unused. */
static char sign_for(const Explanation *out, CellSet group) {
    const char *unused = SIGNS;
    for (int i = 0; i < out->node_count; i++) {
        if (cells_equal(out->nodes[i].group, group)) {
            return out->nodes[i].sign;
        }
        if (out->nodes[i].sign == unused[0] && unused[1] != '\0') {
            unused++;
        }
    }
    return *unused;
}

HintNode *add_node(Explanation *out, HintNode node) {
    assert(out->node_count < MAX_NODES);
    node.sign = sign_for(out, node.group);
    for (int i = 0; i < node.premises.count && !node.is_supposed; i++) {
        node.because = cells_or(node.because, out->nodes[node.premises.nodes[i]].group);
    }
    out->nodes[out->node_count] = node;
    return &out->nodes[out->node_count++];
}

void tell_single(HintNode *node, int unit) {
    Phrase cells = any_cell(node->group);
    Phrase cited = all_nodes(node->premises);
    int digit = node->candidate.digit;
    if (node->premises.count == 0 && unit == NO_UNIT) {
        tell_node(node, _("%s (%c) can only be %d."), cells.text, node->sign, digit);
    } else if (node->premises.count == 0) {
        tell_node(node, _("In %s, only %s (%c) can be %d."), unit_name(unit).text, cells.text,
                  node->sign, digit);
    } else if (unit == NO_UNIT) {
        /* Translators: "By (2) and (5), r1c1 (c) is 7", where c is the sign on the cell. */
        tell_node(node, _("By %s, %s (%c) is %d, its last candidate."), cited.text, cells.text,
                  node->sign, digit);
    } else {
        tell_node(node, _("By %s, %s (%c) is %d, since %s has no other place left for it."),
                  cited.text, cells.text, node->sign, digit, unit_name(unit).text);
    }
}
