/* The notation of the Sudoku forums, after Eureka notation as Sudopedia describes it. */
#include <assert.h>
#include <string.h>

#include "narrator.h"

Phrase units_notation(UnitSet units) {
    UnitKind kind = unit_kind(__builtin_ctz(units));
    UnitSet numbers = units >> (kind * SIDE);
    assert(numbers <= ALL_DIGITS);
    SCOPED Buffer text = {0};
    buffer_print(&text, "%c%s", "rcb"[kind], digits_name((DigitSet)numbers).text);
    return phrase_of(&text);
}

/* Rows that have the same columns are written together: r1c1, r1c2, r5c1 and r5c2 are "r15c12". */
Phrase cells_notation(CellSet cells) {
    SlotSet columns[SIDE] = {0};
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        columns[cell_row(cell)] |= slot_of(cell, KIND_ROW);
    }
    SCOPED Buffer text = {0};
    for (int row = 0; row < SIDE; row++) {
        SlotSet these = columns[row];
        SlotSet rows = 0;
        for (int other = row; other < SIDE && these != 0; other++) {
            if (columns[other] == these) {
                rows |= digit_bit(other + 1);
                columns[other] = 0;
            }
        }
        if (rows != 0) {
            buffer_print(&text, "%sr%sc%s", text.size > 0 ? "," : "", digits_name(rows).text,
                         digits_name(these).text);
        }
    }
    return phrase_of(&text);
}

void notate_in_unit(Explanation *out, int digit, int unit) {
    notate(out, "(%d)%s", digit, units_notation(1U << unit).text);
}

void write_outcome(Buffer *text, const Hint *hint, const char *joint) {
    size_t start = text->size;
    if (hint->target.digit != 0) {
        buffer_print(text, "%s=%d", cell_name(hint->target.cell).text, hint->target.digit);
    }
    for (CellSet cells = marked_cells(hint->eliminate); cells_any(cells);) {
        int cell = cells_pop(&cells);
        buffer_print(text, "%s%s<>%s", text->size > start ? joint : "", cell_name(cell).text,
                     digits_name(hint->eliminate[cell]).text);
    }
}

CellSet cells_losing(const Hint *hint, DigitSet digits) {
    CellSet alike = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (hint->eliminate[cell] == digits) {
            cells_add(&alike, cell);
        }
    }
    return alike;
}

void notate_set(Explanation *out, CellSet cells, int off, int on) {
    DigitSet others =
        digits_without(markup_digits_in(markup_of(out), cells), digit_bit(off) | digit_bit(on));
    notate(out, "(%d=%s%d)%s", off, digits_name(others).text, on, cells_notation(cells).text);
}

/* Writes a chain term by term. Terms in one cell share their brackets, as in "(1=4)r5c8", so a
 * term's cells are written only once the next term is known. */
typedef struct {
    Explanation *out;
    CellSet open; /* the cells of the brackets that are still open */
    int last;     /* the node that the text ends with */
} ChainWriter;

static void close_term(ChainWriter *writer) {
    if (cells_any(writer->open)) {
        notate(writer->out, ")%s", cells_notation(writer->open).text);
    }
    writer->open = (CellSet){0};
}

/* `link` joins the term to the one before. It is '=' for a strong link, '-' for a weak link, '&'
 * for terms that act together, ';' for a new line of reasoning, and '|' for a new case,
 * which is written "||". */
static void write_term(ChainWriter *writer, char link, DigitSet digits, CellSet cells) {
    if ((link == '=' || link == '-') && cells_equal(cells, writer->open)) {
        notate(writer->out, "%c", link);
    } else {
        bool first = !cells_any(writer->open);
        close_term(writer);
        if (!first) {
            notate(writer->out, link == ';' ? "%c " : link == '|' ? " |%c " : " %c ", link);
        }
        notate(writer->out, "(");
    }
    for (const char *joint = ""; digits != 0; joint = "|") {
        notate(writer->out, "%s%d", joint, digits_pop(&digits));
    }
    writer->open = cells;
}

static void write_node(ChainWriter *writer, char link, int index) {
    const HintNode *node = &writer->out->nodes[index];
    write_term(writer, link, digit_bit(node->candidate.digit), node->group);
    writer->last = index;
}

/* Writes the false nodes as one term. The true nodes that make them false, their sources, are
 * written first, unless the text already ends with the only one. A node that is false by
 * supposition has no source, and is a term of its own. */
static void write_false_nodes(ChainWriter *writer, NodeList falses) {
    const HintNode *nodes = writer->out->nodes;
    int supposed = nodes[falses.nodes[0]].is_supposed ? falses.nodes[0] : -1;
    bool is_source[MAX_NODES] = {false};
    int source_count = 0;
    DigitSet digits = 0;
    CellSet cells = {0};
    for (int i = supposed >= 0 ? 1 : 0; i < falses.count; i++) {
        const HintNode *node = &nodes[falses.nodes[i]];
        digits |= digit_bit(node->candidate.digit);
        cells = cells_or(cells, node->group);
        source_count += !is_source[node->premises.nodes[0]];
        is_source[node->premises.nodes[0]] = true;
    }
    bool follows_on = source_count == 1 && is_source[writer->last];
    char link = ';';
    for (int i = 0; i < MAX_NODES && !follows_on; i++) {
        if (is_source[i]) {
            write_node(writer, link, i);
            link = '&';
        }
    }
    if (source_count > 0) {
        write_term(writer, '-', digits, cells);
    }
    if (supposed >= 0 && (source_count > 0 || writer->last != supposed)) {
        write_node(writer, source_count > 0 ? '&' : ';', supposed);
    }
}

static bool is_premise(const Explanation *out, int index) {
    for (int later = index + 1; later < out->node_count; later++) {
        const NodeList *premises = &out->nodes[later].premises;
        if (memchr(premises->nodes, index, (size_t)premises->count) != NULL) {
            return true;
        }
    }
    return false;
}

/* Each true node is written after the false ones that it follows from. In a plain chain that makes
 * one unbroken line. Where a node follows from earlier ones, a new line starts from those. */
static void write_chain(ChainWriter *writer) {
    const Explanation *out = writer->out;
    for (int i = 0; i < out->node_count; i++) {
        const HintNode *node = &out->nodes[i];
        if (node->is_supposed) {
            write_node(writer, '|', i);
        } else if (node->is_true) {
            write_false_nodes(writer, node->premises);
            write_node(writer, '=', i);
        } else if (!is_premise(out, i)) {
            write_false_nodes(writer, (NodeList){1, {(uint8_t)i}});
            writer->last = i;
        }
    }
}

/* A grouped chain is a row of strong links, some of which are almost locked sets. A set is written
 * whole, so no brackets are open after it. */
static void write_grouped_chain(ChainWriter *writer, const Deduction *chain) {
    Explanation *out = writer->out;
    for (int i = 1; i < out->node_count; i += 2) {
        CellSet set = chain_set_at(chain, i);
        if (cells_any(set)) {
            close_term(writer);
            notate(out, "%s", i > 1 ? " - " : "");
            notate_set(out, set, chain->nodes[i - 1].digit, chain->nodes[i].digit);
        } else {
            bool after_set = i > 1 && !cells_any(writer->open);
            notate(out, "%s", after_set ? " - " : "");
            write_node(writer, '-', i - 1);
            write_node(writer, '=', i);
        }
    }
}

void notate_chain(Explanation *out) {
    const Deduction *step = step_of(out);
    ChainShape shape = step->chain.shape;
    assert(out->nodes[0].is_supposed);
    ChainWriter writer = {.out = out};
    if (step->technique == TECHNIQUE_GROUPED_AIC) {
        write_grouped_chain(&writer, step);
    } else {
        write_chain(&writer);
    }
    if (shape == CHAIN_LOOP) {
        notate(out, "%s", cells_any(writer.open) ? "" : " - ");
        write_node(&writer, '-', 0);
    }
    close_term(&writer);
    if (shape == CHAIN_LOOP) {
        notate(out, " loop");
    } else if (shape == CHAIN_CONTRADICTION && technique_tier(step->technique) != TIER_CHAIN) {
        notate(out, " contradiction");
    }
}
