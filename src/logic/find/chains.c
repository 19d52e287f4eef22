/* X-Chains, XY-Chains, and alternating inference chains with or without groups. They differ only in
 * the links that they may use.
 *
 * A chain is made of statements such as "r1c2 is 5". Two statements have a strong link if at least
 * one is true, and clash if at most one is. Suppose that the first is false. A strong link makes
 * the second true, a clash makes the third false, and so on. So the first or the last is true, and
 * a candidate that clashes with both can go.
 *
 * The first half of this file builds a graph of the statements that have a strong link. The second
 * half searches the graph breadth first, so each chain is the shortest between its ends. */
#include <stdlib.h>
#include <string.h>

#include "private.h"

/* Puzzles need a fraction of this room. If a grid of notes needs more, the largest sets are left
 * out. */
enum {
    VERTICES_PER_DIGIT = 256,
    MOST_VERTICES = SIDE * VERTICES_PER_DIGIT,
    MOST_LINKS = 1 << 16,
    MOST_CLASHES = 1 << 17,
    NO_LINK = -1,
    NO_VERTEX = -1,
};

/* The kinds of strong link that a graph has. */
typedef struct {
    bool in_cells;  /* the two digits of a cell */
    bool in_units;  /* the two places of a digit in a unit */
    bool of_groups; /* such a place may be a group: cells that share both a box and a line */
    bool in_sets;   /* any two digits of an almost locked set */
} LinkKinds;

/* The statement that one of the cells holds the digit. */
typedef struct {
    CellSet cells;
    CellSet seeing; /* the digit's places that see all the cells */
    int digit;
    bool is_group;
    int first_link;
    int first_clash, end_of_clashes;
} Vertex;

typedef struct {
    int next; /* of the same vertex */
    int16_t to;
    uint8_t cause;
    uint8_t unit;
    SlotSet set; /* for CAUSE_LOCKED_SET */
} VertexLink;

typedef struct {
    const Markup *markup;
    LinkKinds kinds;
    /* Each digit has a run of `vertices`: one for each cell, and then its groups. */
    Vertex vertices[MOST_VERTICES];
    CellSet linked[SIDE + 1];   /* by digit: the cells whose vertices have a link */
    int group_counts[SIDE + 1]; /* by digit */
    int count;
    int16_t in_use[MOST_VERTICES]; /* the `count` vertices that have a link, in ascending order */
    int link_count;
    VertexLink links[MOST_LINKS]; /* each vertex lists its plainest first */
    int clash_count;
    int16_t clashes[MOST_CLASHES];
} LinkGraph;

/* The candidates of `digit` that are false if the vertex is true. */
static inline CellSet vertex_clashing(const Markup *markup, const Vertex *vertex, int digit) {
    if (digit == vertex->digit) {
        return vertex->seeing;
    }
    return vertex->is_group ? (CellSet){0} : cells_and(vertex->cells, markup->places[digit]);
}

static int cell_vertex(int digit, int cell) {
    return (digit - 1) * VERTICES_PER_DIGIT + cell;
}

static int group_vertex(int digit, int group) {
    return cell_vertex(digit, CELL_COUNT + group);
}

static void start_vertex(LinkGraph *graph, int vertex, CellSet cells, int digit) {
    graph->vertices[vertex] =
        (Vertex){.cells = cells,
                 .seeing = cells_and(common_peers(cells), graph->markup->places[digit]),
                 .digit = digit,
                 .is_group = vertex >= group_vertex(digit, 0),
                 .first_link = NO_LINK};
}

/* Adds the vertex if it is new. Returns NO_VERTEX if there is no room for it. */
static int vertex_of(LinkGraph *graph, CellSet cells, int digit) {
    int cell = cells_first(cells);
    if (cells_equal(cells, cells_of(cell))) {
        if (!cells_has(graph->linked[digit], cell)) {
            cells_add(&graph->linked[digit], cell);
            start_vertex(graph, cell_vertex(digit, cell), cells, digit);
        }
        return cell_vertex(digit, cell);
    }
    int end = group_vertex(digit, graph->group_counts[digit]);
    for (int vertex = group_vertex(digit, 0); vertex < end; vertex++) {
        if (cells_equal(graph->vertices[vertex].cells, cells)) {
            return vertex;
        }
    }
    if (CELL_COUNT + graph->group_counts[digit] == VERTICES_PER_DIGIT) {
        return NO_VERTEX;
    }
    graph->group_counts[digit]++;
    start_vertex(graph, end, cells, digit);
    return end;
}

/* Appends the link, unless a plainer one joins the same vertices. */
static void add_link(LinkGraph *graph, int from, int to, VertexLink link) {
    if (from == NO_VERTEX || to == NO_VERTEX || graph->link_count == MOST_LINKS) {
        return;
    }
    int *end = &graph->vertices[from].first_link;
    for (; *end != NO_LINK; end = &graph->links[*end].next) {
        if (graph->links[*end].to == to) {
            return;
        }
    }
    link.to = (int16_t)to;
    link.next = NO_LINK;
    *end = graph->link_count++;
    graph->links[*end] = link;
}

/* Links each two digits of an almost locked set. A cell with two candidates is the smallest set. */
static void link_in_set(LinkGraph *graph, CellSet cells, DigitSet digits) {
    VertexLink link = {.cause = CAUSE_LAST_DIGIT};
    if (cells_count(cells) > 1) {
        int unit = any_unit_holding(cells);
        link = (VertexLink){
            .cause = CAUSE_LOCKED_SET, .unit = (uint8_t)unit, .set = cells_to_slots(unit, cells)};
    }
    int vertices[SIDE];
    int count = 0;
    while (digits != 0) {
        int digit = digits_pop(&digits);
        vertices[count] = vertex_of(graph, cells_and(cells, graph->markup->places[digit]), digit);
        for (int i = 0; i < count; i++) {
            add_link(graph, vertices[i], vertices[count], link);
            add_link(graph, vertices[count], vertices[i], link);
        }
        count++;
    }
}

/* Returns false if memory ran out. */
static bool link_in_larger_sets(LinkGraph *graph) {
    SetList *list = gather_sets(graph->markup, digits_without(ALL_DIGITS, digit_bit(1)));
    if (list == NULL) {
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        link_in_set(graph, list->sets[i].cells, list->sets[i].digits);
    }
    free(list);
    return true;
}

/* Links two parts of the digit's places in the unit, which together are all of them. */
static void link_parts(LinkGraph *graph, int unit, int digit, CellSet part, CellSet rest) {
    VertexLink link = {.cause = CAUSE_LAST_PLACE, .unit = (uint8_t)unit};
    int one = vertex_of(graph, part, digit);
    int other = vertex_of(graph, rest, digit);
    add_link(graph, one, other, link);
    add_link(graph, other, one, link);
}

static bool is_cell_or_group(CellSet cells) {
    return cells_any(cells) && unit_holding(cells, KIND_BOX) != NO_UNIT &&
           unit_kind(any_unit_holding(cells)) != KIND_BOX;
}

/* Links the two parts of each way to split the digit's places in the unit. */
static void link_in_unit(LinkGraph *graph, int unit, int digit) {
    CellSet places = markup_places_in(graph->markup, digit, unit);
    if (digits_count(graph->markup->slots[unit][digit]) == 2) {
        CellSet first = cells_of(cells_pop(&places));
        link_parts(graph, unit, digit, first, places);
        return;
    }
    for (CellSet cells = places; graph->kinds.of_groups && cells_any(cells);) {
        int cell = cells_pop(&cells);
        for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
            CellSet part = cells_and(places, UNIT_SETS[unit_of(cell, kind)]);
            CellSet rest = cells_without(places, part);
            if (is_cell_or_group(part) && is_cell_or_group(rest)) {
                link_parts(graph, unit, digit, part, rest);
            }
        }
    }
}

/* Whether a chain may pass between two digits of a cell by a clash, and so end on another digit
 * than it starts with. An X-Chain or an XY-Chain may not. */
static bool may_change_digit(const LinkGraph *graph) {
    return graph->kinds.in_cells && graph->kinds.in_units;
}

static void add_clash(LinkGraph *graph, int vertex) {
    if (graph->clash_count < MOST_CLASHES) {
        graph->clashes[graph->clash_count++] = (int16_t)vertex;
    }
}

/* Puts the vertex in use, and lists those that it clashes with. The order of that list decides
 * which of two equal chains is found, and so some ratings depend on it. */
static void finish_vertex(LinkGraph *graph, int index) {
    Vertex *vertex = &graph->vertices[index];
    int digit = vertex->digit;
    graph->in_use[graph->count++] = (int16_t)index;
    vertex->first_clash = graph->clash_count;
    for (CellSet cells = cells_and(vertex->seeing, graph->linked[digit]); cells_any(cells);) {
        add_clash(graph, cell_vertex(digit, cells_pop(&cells)));
    }
    if (may_change_digit(graph) && !vertex->is_group) {
        int cell = cells_first(vertex->cells);
        DigitSet others = digits_without(graph->markup->candidates[cell], digit_bit(digit));
        while (others != 0) {
            int other = digits_pop(&others);
            if (cells_has(graph->linked[other], cell)) {
                add_clash(graph, cell_vertex(other, cell));
            }
        }
    }
    for (int group = 0; group < graph->group_counts[digit]; group++) {
        if (cells_within(graph->vertices[group_vertex(digit, group)].cells, vertex->seeing)) {
            add_clash(graph, group_vertex(digit, group));
        }
    }
    vertex->end_of_clashes = graph->clash_count;
}

/* Returns false if memory ran out. */
static bool build_graph(LinkGraph *graph, const Markup *markup, LinkKinds kinds) {
    graph->markup = markup;
    graph->kinds = kinds;
    graph->count = graph->link_count = graph->clash_count = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        graph->linked[digit] = (CellSet){0};
        graph->group_counts[digit] = 0;
    }
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    while (kinds.in_cells && cells_any(pairs)) {
        int cell = cells_pop(&pairs);
        link_in_set(graph, cells_of(cell), markup->candidates[cell]);
    }
    for (int unit = 0; unit < UNIT_COUNT && kinds.in_units; unit++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            link_in_unit(graph, unit, digit);
        }
    }
    if (kinds.in_sets && !link_in_larger_sets(graph)) {
        return false;
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        for (CellSet cells = graph->linked[digit]; cells_any(cells);) {
            finish_vertex(graph, cell_vertex(digit, cells_pop(&cells)));
        }
        for (int group = 0; group < graph->group_counts[digit]; group++) {
            finish_vertex(graph, group_vertex(digit, group));
        }
    }
    return true;
}

enum { SHORTEST_CHAIN = 4, OPEN_X_CHAIN_RATING = 66, OPEN_CHAIN_RATING = 70, SET_SURCHARGE = 2 };

/* A path from the start to a vertex. The vertex is true if the length is even. */
typedef struct {
    int link; /* the strong link that ends the path, if the vertex is true */
    int16_t vertex;
    int16_t parent;
    int16_t length; /* in nodes */
    uint8_t set_count;
    uint8_t surplus; /* the cells of its sets, beyond one for each */
    bool is_grouped; /* it has a group or a set */
} ChainPath;

typedef struct {
    Scan *scan;
    LinkGraph graph;
    int16_t start;
    /* The last start that reached each vertex, by whether the path is odd in length and whether it
     * is grouped. A plain path to a vertex must not hide a grouped one. */
    int16_t reached_from[MOST_VERTICES][2][2];
    int count;
    ChainPath queue[MOST_VERTICES * 2 * 2];
} ChainSearch;

static const Vertex *vertex_at(const ChainSearch *search, const ChainPath *path) {
    return &search->graph.vertices[path->vertex];
}

/* Queues the path, unless another has got there first. */
static inline void reach(ChainSearch *search, ChainPath path) {
    int16_t *reached_from = &search->reached_from[path.vertex][path.length % 2][path.is_grouped];
    if (*reached_from != search->start) {
        *reached_from = search->start;
        search->queue[search->count++] = path;
    }
}

/* In this function and the next, the path already has its parent and its new length, and still has
 * the parent's vertex. */
static void follow_clashes(ChainSearch *search, ChainPath next) {
    const LinkGraph *graph = &search->graph;
    const Vertex *from = vertex_at(search, &next);
    bool was_grouped = next.is_grouped;
    for (int i = from->first_clash; i < from->end_of_clashes; i++) {
        next.vertex = graph->clashes[i];
        next.is_grouped = was_grouped || graph->vertices[next.vertex].is_group;
        reach(search, next);
    }
}

static void follow_strong_links(ChainSearch *search, ChainPath path) {
    const LinkGraph *graph = &search->graph;
    for (int at = vertex_at(search, &path)->first_link; at != NO_LINK; at = graph->links[at].next) {
        const VertexLink *link = &graph->links[at];
        ChainPath next = path;
        next.link = at;
        next.vertex = link->to;
        next.is_grouped = path.is_grouped || graph->vertices[link->to].is_group;
        if (link->cause == CAUSE_LOCKED_SET) {
            next.is_grouped = true;
            next.set_count++;
            next.surplus = (uint8_t)(path.surplus + digits_count(link->set) - 1);
        }
        if (next.set_count <= MAX_SETS && next.length + next.surplus <= search->scan->longest) {
            reach(search, next);
        }
    }
}

/* Queues every path from the start that the scan may want, shortest first. */
static void search_from(ChainSearch *search, int16_t start) {
    const Scan *scan = search->scan;
    /* A loop is the lowest rated chain of its length. */
    int spare_tenths = scan->highest_tenths - chain_loop_rating(scan->wanted.technique, 0);
    int most_nodes = search->graph.kinds.of_groups ? MAX_GROUPED_NODES : MAX_NODES;
    most_nodes = smaller(most_nodes, chain_longest_for(spare_tenths));
    search->start = start;
    search->reached_from[start][1][false] = search->reached_from[start][1][true] = start;
    search->queue[0] = (ChainPath){
        .vertex = start, .length = 1, .is_grouped = search->graph.vertices[start].is_group};
    search->count = 1;
    for (int index = 0; index < search->count; index++) {
        ChainPath next = search->queue[index];
        next.parent = (int16_t)index;
        next.length++;
        if (next.length > most_nodes || next.length > scan->longest) {
            return;
        }
        if (next.length % 2 == 0) {
            follow_strong_links(search, next);
        } else {
            follow_clashes(search, next);
        }
    }
}

/* Finds the candidates that clash with both, and adds them to `removed` unless that is NULL. */
static inline bool find_targets(const Markup *markup, const Vertex *one, const Vertex *other,
                                DigitSet *removed) {
    /* Ends in one cell clash with all its other digits. Otherwise only their own digits matter. */
    bool one_cell = !one->is_group && cells_equal(one->cells, other->cells);
    DigitSet digits = one_cell ? ALL_DIGITS : digit_bit(one->digit) | digit_bit(other->digit);
    bool found = false;
    while (digits != 0) {
        int digit = digits_pop(&digits);
        CellSet targets =
            cells_and(vertex_clashing(markup, one, digit), vertex_clashing(markup, other, digit));
        found = found || cells_any(targets);
        if (removed != NULL) {
            markup_collect(removed, markup, targets, digit_bit(digit));
        }
    }
    return found;
}

/* Whether the path is a whole chain of the wanted technique. */
static bool is_chain(const ChainSearch *search, const ChainPath *path) {
    return path->length % 2 == 0 && path->length >= SHORTEST_CHAIN &&
           path->is_grouped == search->graph.kinds.of_groups &&
           (may_change_digit(&search->graph) ||
            vertex_at(search, path)->digit == vertex_at(search, search->queue)->digit);
}

/* Fills in the nodes. Returns false for a chain that uses a candidate twice, except that its last
 * node may be its first. */
static bool trace_back(const ChainSearch *search, const ChainPath *end, Deduction *deduction) {
    const Markup *markup = search->scan->markup;
    CellSet used[SIDE + 1] = {{0}};
    deduction->node_count = end->length;
    const ChainPath *path = end;
    for (int i = end->length - 1; i >= 0; i--, path = &search->queue[path->parent]) {
        const Vertex *vertex = vertex_at(search, path);
        if (cells_any(cells_and(used[vertex->digit], vertex->cells)) &&
            (i > 0 || path->vertex != end->vertex)) {
            return false;
        }
        used[vertex->digit] = cells_or(used[vertex->digit], vertex->cells);
        VertexLink link = {.cause = i == 0 ? CAUSE_SUPPOSED : CAUSE_CLASH};
        if (i % 2 == 1) {
            link = search->graph.links[path->link];
        }
        deduction->nodes[i] = (Node){.cells = vertex->cells,
                                     .digit = (uint8_t)vertex->digit,
                                     .is_true = i % 2 == 1,
                                     .cause = link.cause,
                                     .unit = link.unit,
                                     .source = (uint8_t)(i - 1)};
        markup_collect(deduction->evidence, markup, vertex->cells, digit_bit(vertex->digit));
        if (link.cause == CAUSE_LOCKED_SET) {
            deduction->chain.sets[i] = link.set;
            markup_collect(deduction->evidence, markup, chain_set_at(deduction, i), ALL_DIGITS);
        }
    }
    return true;
}

/* Whether an alternating chain is no more than an X-Chain or an XY-Chain. */
static bool has_plainer_name(const Deduction *chain) {
    DigitSet digits = 0;
    bool links_in_units = false;
    for (int i = 0; i < chain->node_count; i++) {
        digits |= digit_bit(chain->nodes[i].digit);
        links_in_units = links_in_units || chain->nodes[i].cause == CAUSE_LAST_PLACE;
    }
    bool ends_agree = chain->nodes[0].digit == chain->nodes[chain->node_count - 1].digit;
    return is_single_bit(digits) || (ends_agree && !links_in_units);
}

static int rating_of(const ChainSearch *search, const ChainPath *end, ChainShape shape) {
    Technique technique = search->scan->wanted.technique;
    if (shape == CHAIN_LOOP) {
        return chain_loop_rating(technique, end->length);
    }
    if (search->graph.kinds.of_groups) {
        return technique_rating(technique) + chain_surcharge(end->length) +
               SET_SURCHARGE * end->set_count;
    }
    /* The scale starts and ends an open chain at the candidate that it removes, so it counts two
     * nodes more than there are here. */
    int base = search->graph.kinds.in_cells ? OPEN_CHAIN_RATING : OPEN_X_CHAIN_RATING;
    return base + chain_surcharge(shape == CHAIN_OPEN ? end->length + 2 : end->length);
}

static void offer_chain(const ChainSearch *search, const ChainPath *end) {
    Scan *scan = search->scan;
    const Vertex *first = vertex_at(search, search->queue);
    const Vertex *last = vertex_at(search, end);
    ChainShape shape = CHAIN_OPEN;
    if (first == last && !first->is_group) {
        shape = CHAIN_CONTRADICTION;
    } else if (cells_within(first->cells, vertex_clashing(scan->markup, last, first->digit))) {
        shape = CHAIN_LOOP;
    } else if (!find_targets(scan->markup, first, last, NULL)) {
        return;
    }
    int tenths = rating_of(search, end, shape);
    if (!scan_wants(scan, tenths, end->length + end->surplus)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, scan->wanted.technique);
    deduction.tenths = tenths;
    deduction.length = end->length + end->surplus;
    deduction.chain.shape = shape;
    if (!trace_back(search, end, &deduction) || is_mere_subset(marked_cells(deduction.evidence)) ||
        (deduction.technique == TECHNIQUE_AIC && has_plainer_name(&deduction))) {
        return;
    }
    if (shape == CHAIN_CONTRADICTION) {
        deduction.placed = candidate_at(cells_first(first->cells), first->digit);
    } else {
        find_targets(scan->markup, first, last, deduction.eliminated);
        chain_draw_all_conclusions(&deduction, scan->markup); /* the scale too uses a whole loop */
    }
    scan_offer(scan, &deduction);
}

/* NULL if memory ran out. */
static ChainSearch *new_search(Scan *scan) {
    Technique technique = scan->wanted.technique;
    bool grouped = technique == TECHNIQUE_GROUPED_AIC;
    LinkKinds kinds = {.in_cells = technique != TECHNIQUE_X_CHAIN,
                       .in_units = technique != TECHNIQUE_XY_CHAIN,
                       .of_groups = grouped,
                       .in_sets = grouped && scan->wanted.form != FORM_WITHOUT_SETS};
    ChainSearch *search = malloc(sizeof *search);
    if (search == NULL || !build_graph(&search->graph, scan->markup, kinds)) {
        free(search);
        return NULL;
    }
    search->scan = scan;
    memset(search->reached_from, -1, sizeof search->reached_from);
    return search;
}

void find_chains(Scan *scan) {
    ChainSearch *search = new_search(scan);
    for (int i = 0; search != NULL && i < search->graph.count && scan_goes_on(scan); i++) {
        search_from(search, search->graph.in_use[i]);
        for (const ChainPath *path = search->queue; path < search->queue + search->count; path++) {
            if (is_chain(search, path)) {
                offer_chain(search, path);
            }
        }
    }
    free(search);
}

void find_chain_conclusions(const Markup *markup, Technique technique, DigitSet placed[CELL_COUNT],
                            DigitSet removed[CELL_COUNT]) {
    if (technique != TECHNIQUE_X_CHAIN && technique != TECHNIQUE_XY_CHAIN &&
        technique != TECHNIQUE_AIC) {
        return;
    }
    Scan scan = scan_new(markup, NULL, NULL, NULL);
    scan.wanted.technique = technique;
    ChainSearch *search = new_search(&scan);
    for (int i = 0; search != NULL && i < search->graph.count; i++) {
        search_from(search, search->graph.in_use[i]);
        const Vertex *first = vertex_at(search, search->queue);
        for (const ChainPath *path = search->queue; path < search->queue + search->count; path++) {
            if (!is_chain(search, path)) {
                continue;
            }
            find_targets(markup, first, vertex_at(search, path), removed);
            if (vertex_at(search, path) == first) {
                placed[cells_first(first->cells)] |= digit_bit(first->digit);
            }
        }
    }
    free(search);
}
