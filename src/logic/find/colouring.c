/* Simple colouring, multi-colouring and remote pairs: cells in two colours, of which just one holds
 * a digit. */
#include "private.h"

enum { SHORTEST_REMOTE_PAIR = 4, LONGEST_REMOTE_PAIR = 12 };

/* Places of a digit that are joined by units where it has only two. */
typedef struct {
    CellSet colours[2];
} Cluster;

/* Colours the cell, and every cell of `within` that links lead to from there. */
static void colour_from(const Markup *markup, int digit, CellSet within, int cell, int colour,
                        Cluster *cluster) {
    if (!cells_has(within, cell) || cells_has(cluster->colours[colour], cell)) {
        return;
    }
    cells_add(&cluster->colours[colour], cell);
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        int unit = unit_of(cell, kind);
        SlotSet others = digits_without(markup->slots[unit][digit], slot_of(cell, kind));
        if (is_single_bit(others)) {
            colour_from(markup, digit, within, slots_first_cell(unit, others), 1 - colour, cluster);
        }
    }
}

/* Returns the number of clusters that have a link. */
static int gather_clusters(const Markup *markup, int digit, Cluster clusters[CELL_COUNT]) {
    int count = 0;
    for (CellSet left = markup->places[digit]; cells_any(left);) {
        Cluster cluster = {{{0}}};
        colour_from(markup, digit, left, cells_first(left), 0, &cluster);
        left = cells_without(left, cells_or(cluster.colours[0], cluster.colours[1]));
        if (cells_any(cluster.colours[1])) {
            clusters[count++] = cluster;
        }
    }
    return count;
}

static void offer_colouring(Scan *scan, const Colouring *found, CellSet targets) {
    Deduction deduction;
    deduction_init(&deduction, scan->wanted.technique);
    deduction.colouring = *found;
    for (int i = 0; i < 4; i++) {
        deduction.length += cells_count(found->colours[i]);
        markup_collect(deduction.evidence, scan->markup, found->colours[i], found->digits);
    }
    markup_collect(deduction.eliminated, scan->markup, targets, found->digits);
    scan_offer(scan, &deduction);
}

/* The cells that cannot hold the digit, by a colouring of one cluster or of two. */
static CellSet targets_of(const Colouring *found) {
    const CellSet *colours = found->colours;
    bool is_simple = !cells_any(cells_or(colours[2], colours[3]));
    if (found->first_is_wrong) {
        bool wrong = is_simple ? any_cell_sees(colours[0], colours[0])
                               : any_cell_sees(colours[0], colours[2]) &&
                                     any_cell_sees(colours[0], colours[3]);
        return wrong ? colours[0] : (CellSet){0};
    }
    if (is_simple) {
        return cells_without(seeing_both(colours[0], colours[1]), cells_or(colours[0], colours[1]));
    }
    /* Of two colours that clash, one is wrong. So one of their opposites is right. */
    CellSet targets = {0};
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            if (any_cell_sees(colours[i], colours[2 + j])) {
                targets = cells_or(targets, seeing_both(colours[1 - i], colours[3 - j]));
            }
        }
    }
    return targets;
}

/* Whether links join all the cells of two opposite colours. */
static bool is_joined(const Markup *markup, int digit, const CellSet colours[2]) {
    CellSet cells = cells_or(colours[0], colours[1]);
    if (!cells_any(colours[0]) || !cells_any(colours[1])) {
        return false;
    }
    Cluster cluster = {{{0}}};
    colour_from(markup, digit, cells, cells_first(cells), 0, &cluster);
    return cells_equal(cells_or(cluster.colours[0], cluster.colours[1]), cells);
}

/* Takes the colour from one cell that is not needed to remove the targets. Returns false if every
 * cell is needed. */
static bool drop_a_cell(const Markup *markup, Colouring *found, CellSet targets) {
    for (int colour = 0; colour < 4; colour++) {
        for (CellSet cells = found->colours[colour]; cells_any(cells);) {
            Colouring fewer = *found;
            fewer.colours[colour] =
                cells_without(found->colours[colour], cells_of(cells_pop(&cells)));
            if (cells_within(targets, targets_of(&fewer)) &&
                is_joined(markup, digits_first(found->digits),
                          &fewer.colours[colour - colour % 2])) {
                *found = fewer;
                return true;
            }
        }
    }
    return false;
}

/* Offers the colouring if it removes anything, with only the cells that the removal needs. */
static void try_colouring(Scan *scan, Colouring found) {
    CellSet places = scan->markup->places[digits_first(found.digits)];
    CellSet targets = cells_and(targets_of(&found), places);
    if (!cells_any(targets)) {
        return;
    }
    while (drop_a_cell(scan->markup, &found, targets)) {
        /* Until every cell is needed. */
    }
    /* One link alone is only pointing or claiming. */
    if (cells_count(cells_or(found.colours[0], found.colours[1])) > 2 ||
        cells_any(found.colours[2])) {
        offer_colouring(scan, &found, targets);
    }
}

static void try_cluster(Scan *scan, DigitSet digit, CellSet first, CellSet second) {
    try_colouring(scan, (Colouring){digit, {first, second}, any_cell_sees(first, first)});
}

void find_simple_colourings(Scan *scan) {
    for (int digit = 1; digit <= SIDE; digit++) {
        Cluster clusters[CELL_COUNT];
        int count = gather_clusters(scan->markup, digit, clusters);
        for (int i = 0; i < count; i++) {
            try_cluster(scan, digit_bit(digit), clusters[i].colours[0], clusters[i].colours[1]);
            try_cluster(scan, digit_bit(digit), clusters[i].colours[1], clusters[i].colours[0]);
        }
    }
}

static void try_clusters(Scan *scan, DigitSet digit, const CellSet one[2], const CellSet other[2]) {
    try_colouring(scan, (Colouring){digit, {one[0], one[1], other[0], other[1]}, false});
    try_colouring(scan, (Colouring){digit, {one[0], one[1], other[0], other[1]}, true});
    try_colouring(scan, (Colouring){digit, {one[1], one[0], other[0], other[1]}, true});
}

void find_multi_colourings(Scan *scan) {
    for (int digit = 1; digit <= SIDE; digit++) {
        Cluster clusters[CELL_COUNT];
        int count = gather_clusters(scan->markup, digit, clusters);
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                if (i != j) {
                    try_clusters(scan, digit_bit(digit), clusters[i].colours, clusters[j].colours);
                }
            }
        }
    }
}

/* Adds `cell` to a line of cells with the same two candidates, and goes on among the `unused`. */
static void extend_remote_pair(Scan *scan, Colouring found, int cell, int length, CellSet unused) {
    cells_add(&found.colours[length++ % 2], cell);
    unused = cells_without(unused, cells_of(cell));
    /* A cell that sees two neighbours of the line loses the digits to a naked pair already. */
    CellSet targets = {0};
    bool is_remote = false;
    for (CellSet ones = found.colours[0]; cells_any(ones) && length >= SHORTEST_REMOTE_PAIR;) {
        int one = cells_pop(&ones);
        CellSet far = cells_without(found.colours[1], PEER_SETS[one]);
        targets = cells_or(targets, cells_and(PEER_SETS[one], any_peers(far)));
        is_remote = is_remote || cells_any(far);
    }
    if (is_remote) {
        offer_colouring(scan, &found, targets);
    }
    CellSet next = cells_and(unused, PEER_SETS[cell]);
    while (cells_any(next) && length < LONGEST_REMOTE_PAIR) {
        extend_remote_pair(scan, found, cells_pop(&next), length, unused);
    }
}

void find_remote_pairs(Scan *scan) {
    const Markup *markup = scan->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    for (CellSet starts = pairs; cells_any(starts) && !scan->over;) {
        int start = cells_pop(&starts);
        CellSet alike = pairs;
        for (DigitSet digits = markup->candidates[start]; digits != 0;) {
            alike = cells_and(alike, markup->places[digits_pop(&digits)]);
        }
        if (cells_count(alike) >= SHORTEST_REMOTE_PAIR) {
            extend_remote_pair(scan, (Colouring){.digits = markup->candidates[start]}, start, 0,
                               alike);
        }
    }
}
