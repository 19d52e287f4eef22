/* Short chains on one digit: Skyscrapers, kites, Turbot fish, empty rectangles and X-Chains.
 *
 * A strong link splits a digit's places in a unit in two: if the digit is not in one part, it is in
 * the other. A part is a cell, or a group of cells that share both a box and a line.
 *
 * chains.c cannot do this job. It keeps only the shortest chain between two ends, but these are
 * named and rated by the kinds of unit that their links lie in. So here every path of up to four
 * links is tried. chains.c also lists the splits of a box in another order, which decides between
 * equal chains, so sharing its links would change some hints. */
#include <assert.h>

#include "private.h"

/* Each of the 18 lines splits in one way and each box in at most six, and each split runs in two
 * directions. Places that split into two groups are at most six cells. */
enum { MOST_STRONG_LINKS = 2 * FIRST_BOX + 12 * SIDE, LARGEST_SPLIT = 6, LONGEST_PATH = 4 };

typedef struct {
    int unit;
    CellSet from;
    CellSet to;
    CellSet sees_from;
    CellSet sees_to;
    bool grouped;
    int successor_count;
    uint8_t successors[MOST_STRONG_LINKS]; /* the links whose `from` clashes with this one's `to` */
} StrongLink;

typedef struct {
    Scan *scan;
    int digit;
    StrongLink links[MOST_STRONG_LINKS];
    int link_count;
    const StrongLink *path[LONGEST_PATH];
    int length; /* of the paths that are wanted, in links */
} DigitLinks;

/* A box has six segments, its rows and then its columns. A line has the first three: its boxes. */
static const SlotSet SEGMENTS[] = {07, 070, 0700, 0111, 0222, 0444};

static void add_link(DigitLinks *graph, int unit, CellSet from, CellSet to) {
    for (int i = graph->link_count - 1; i >= 0 && graph->links[i].unit == unit; i--) {
        if (cells_equal(graph->links[i].from, from)) {
            return;
        }
    }
    assert(graph->link_count < MOST_STRONG_LINKS);
    StrongLink *link = &graph->links[graph->link_count++];
    link->unit = unit;
    link->from = from;
    link->to = to;
    link->sees_from = common_peers(from);
    link->sees_to = common_peers(to);
    link->grouped = cells_count(cells_or(from, to)) > 2;
}

static void add_links_in(DigitLinks *graph, int unit) {
    SlotSet slots = graph->scan->markup->slots[unit][graph->digit];
    CellSet places = markup_places_in(graph->scan->markup, graph->digit, unit);
    if (digits_count(slots) == 2) {
        CellSet first = cells_of(cells_pop(&places));
        add_link(graph, unit, first, places);
        add_link(graph, unit, places, first);
        return;
    }
    UnitKind kind = unit_kind(unit);
    if (slots == 0 || digits_count(slots) > LARGEST_SPLIT || slots_in_a_segment(slots, kind)) {
        return;
    }
    for (int i = 0; i < (kind == KIND_BOX ? 6 : 3); i++) {
        SlotSet inside = slots & SEGMENTS[i];
        SlotSet outside = digits_without(slots, inside);
        if (inside != 0 && slots_in_a_segment(outside, kind)) {
            add_link(graph, unit, slots_to_cells(unit, inside), slots_to_cells(unit, outside));
            add_link(graph, unit, slots_to_cells(unit, outside), slots_to_cells(unit, inside));
        }
    }
}

/* Lists each link's successors. A successor's `from` lies among the cells that see the link's `to`,
 * and it shares no cell with the link. */
static void join_links(DigitLinks *graph) {
    for (int i = 0; i < graph->link_count; i++) {
        StrongLink *link = &graph->links[i];
        CellSet seen = cells_without(link->sees_to, link->from);
        CellSet own = cells_or(link->from, link->to);
        int count = 0;
        for (int next = 0; next < graph->link_count; next++) {
            const StrongLink *other = &graph->links[next];
            link->successors[count] = (uint8_t)next; /* kept only if counted, to spare a branch */
            count +=
                !cells_any(cells_or(cells_without(other->from, seen), cells_and(other->to, own)));
        }
        link->successor_count = count;
    }
}

/* What a path is made of, which decides its name and its rating. */
typedef struct {
    int of_kind[KIND_COUNT]; /* how many of its links lie in rows, in columns and in boxes */
    bool grouped;
} PathMakeup;

static PathMakeup makeup_of(const DigitLinks *graph) {
    PathMakeup makeup = {0};
    for (int i = 0; i < graph->length; i++) {
        makeup.of_kind[unit_kind(graph->path[i]->unit)]++;
        makeup.grouped = makeup.grouped || graph->path[i]->grouped;
    }
    return makeup;
}

/* The names overlap: any two plain links are a Turbot fish, whatever else they are. */
static bool fits_name(Technique technique, PathMakeup makeup) {
    int boxes = makeup.of_kind[KIND_BOX];
    bool crossed = makeup.of_kind[KIND_ROW] == 1 && makeup.of_kind[KIND_COLUMN] == 1;
    switch (technique) {
    case TECHNIQUE_SKYSCRAPER:
        return boxes == 0 && !crossed && !makeup.grouped;
    case TECHNIQUE_TWO_STRING_KITE:
        return crossed;
    case TECHNIQUE_EMPTY_RECTANGLE:
        return boxes == 1;
    case TECHNIQUE_TURBOT_FISH:
        return !makeup.grouped || boxes == 2;
    default:
        return true;
    }
}

/* Links in parallel lines are rated lowest. Crossing lines add a tenth, and so does a box. Groups
 * add three tenths instead. */
static int rating_of(int length, PathMakeup makeup) {
    static const int parallel_ratings[LONGEST_PATH + 1] = {[2] = 40, [3] = 54, [4] = 58};
    bool crossed = makeup.of_kind[KIND_ROW] > 0 && makeup.of_kind[KIND_COLUMN] > 0;
    bool boxed = makeup.of_kind[KIND_BOX] > 0;
    return parallel_ratings[length] + (makeup.grouped ? 3 : crossed + boxed);
}

static CellSet targets_between(const DigitLinks *graph, const StrongLink *before,
                               const StrongLink *after) {
    return cells_and(graph->scan->markup->places[graph->digit],
                     cells_and(before->sees_to, after->sees_from));
}

static void offer_chain(DigitLinks *graph, ChainShape shape, CellSet targets) {
    if (!cells_any(targets)) {
        return;
    }
    PathMakeup makeup = makeup_of(graph);
    if (!fits_name(graph->scan->wanted.technique, makeup)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, graph->scan->wanted.technique);
    deduction.tenths = rating_of(graph->length, makeup);
    deduction.chain.shape = shape;
    uint8_t digit = (uint8_t)graph->digit;
    for (int i = 0; i < graph->length; i++) {
        const StrongLink *link = graph->path[i];
        uint8_t cause = i == 0 ? CAUSE_SUPPOSED : CAUSE_CLASH;
        deduction.nodes[deduction.node_count++] =
            (Node){link->from, digit, false, cause, .source = (uint8_t)(2 * i - 1)};
        deduction.nodes[deduction.node_count++] =
            (Node){link->to, digit, true, CAUSE_LAST_PLACE, (uint8_t)link->unit, 0};
        markup_collect(deduction.evidence, graph->scan->markup, cells_or(link->from, link->to),
                       digit_bit(digit));
    }
    deduction.length = cells_count(marked_cells(deduction.evidence));
    markup_collect(deduction.eliminated, graph->scan->markup, targets, digit_bit(digit));
    scan_offer(graph->scan, &deduction);
}

static void offer_path(DigitLinks *graph, CellSet used) {
    const StrongLink *first = graph->path[0];
    const StrongLink *last = graph->path[graph->length - 1];
    CellSet targets = targets_between(graph, last, first);
    bool is_loop = cells_within(first->from, last->sees_to);
    if (is_loop && graph->length == 2 && !makeup_of(graph).grouped) {
        return; /* it is an X-Wing, or does no more than pointing and claiming */
    }
    offer_chain(graph, CHAIN_OPEN, cells_without(targets, used));
    if (is_loop && graph->length > 2) {
        for (int i = 1; i < graph->length; i++) {
            targets = cells_or(targets, targets_between(graph, graph->path[i - 1], graph->path[i]));
        }
        offer_chain(graph, CHAIN_LOOP, cells_without(targets, used));
    }
}

/* Whether `last` is worth adding as the last link: the ends must see a place in common, or each
 * other. Each chain is met from both ends, and is taken only from the end with the earlier link. */
static bool may_end_path(const DigitLinks *graph, const StrongLink *last, CellSet used) {
    const StrongLink *first = graph->path[0];
    CellSet seen = cells_or(cells_without(targets_between(graph, last, first), used),
                            cells_and(first->from, last->sees_to));
    return first < last && cells_any(seen);
}

static void extend_path(DigitLinks *graph, int depth, const StrongLink *link, CellSet used) {
    CellSet cells = cells_or(link->from, link->to);
    if (cells_any(cells_and(cells, used))) {
        return;
    }
    used = cells_or(used, cells);
    graph->path[depth] = link;
    int links_to_go = graph->length - 1 - depth;
    if (links_to_go == 0) {
        offer_path(graph, used);
        return;
    }
    for (int i = 0; i < link->successor_count; i++) {
        const StrongLink *next = &graph->links[link->successors[i]];
        if (links_to_go > 1 || may_end_path(graph, next, used)) {
            extend_path(graph, depth + 1, next, used);
        }
    }
}

static void find_paths(Scan *scan, int count) {
    assert(count <= LONGEST_PATH);
    DigitLinks graph;
    graph.scan = scan;
    graph.length = count;
    for (graph.digit = 1; graph.digit <= SIDE && !scan->over; graph.digit++) {
        graph.link_count = 0;
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            add_links_in(&graph, unit);
        }
        join_links(&graph);
        for (int i = 0; i < graph.link_count; i++) {
            extend_path(&graph, 0, &graph.links[i], (CellSet){0});
        }
    }
}

void find_strong_links(Scan *scan) {
    find_paths(scan, scan->size);
}

/* Short X-Chains may have groups for nodes, and the scale rates them apart from long ones. */
void find_x_chains(Scan *scan) {
    TechniqueForm form = scan->wanted.form;
    if (form == FORM_TWO_LINKS) { /* FORM_ANY leaves these out: hints have other names for them */
        find_paths(scan, 2);
    }
    if (form == FORM_ANY || form == FORM_THREE_LINKS) {
        find_paths(scan, 3);
    }
    if (form == FORM_ANY || form == FORM_FOUR_LINKS) {
        find_paths(scan, 4);
    }
    if (form == FORM_ANY || form == FORM_MORE_LINKS) {
        find_chains(scan);
    }
}
