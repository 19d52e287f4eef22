/* Short chains on one digit: Skyscrapers, kites, Turbot fish, empty rectangles and X-Chains.
 *
 * A strong link splits a digit's places in a unit in two: if it is not in one part, it is in the
 * other. A part is a cell, or a group of cells that share both a box and a line. */
#include "hunt.h"

/* A line splits in one way and a box in at most six, and each split runs in two directions. */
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
    Hunt *hunt;
    int digit;
    StrongLink links[MOST_STRONG_LINKS];
    int link_count;
    const StrongLink *path[LONGEST_PATH];
    int length;
} Web;

/* A box has six segments, its rows and then its columns. A line has the first three: its boxes. */
static const SlotSet SEGMENTS[] = {07, 070, 0700, 0111, 0222, 0444};

static bool is_part(SlotSet slots, int segment_count) {
    for (int i = 0; i < segment_count; i++) {
        if (digits_without(slots, SEGMENTS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void add_link(Web *web, int unit, CellSet from, CellSet to) {
    for (int i = web->link_count - 1; i >= 0 && web->links[i].unit == unit; i--) {
        if (cells_equal(web->links[i].from, from)) {
            return;
        }
    }
    StrongLink *link = &web->links[web->link_count++];
    link->unit = unit;
    link->from = from;
    link->to = to;
    link->sees_from = common_peers(from);
    link->sees_to = common_peers(to);
    link->grouped = cells_count(cells_or(from, to)) > 2;
}

static void add_links_in(Web *web, int unit) {
    SlotSet slots = web->hunt->markup->slots[unit][web->digit];
    CellSet places = markup_places_in(web->hunt->markup, web->digit, unit);
    if (digits_count(slots) == 2) {
        CellSet first = cells_of(cells_pop(&places));
        add_link(web, unit, first, places);
        add_link(web, unit, places, first);
        return;
    }
    if (digits_count(slots) < 2 || digits_count(slots) > LARGEST_SPLIT) {
        return;
    }
    int count = unit_kind(unit) == KIND_BOX ? 6 : 3;
    for (int i = 0; i < count; i++) {
        SlotSet inside = slots & SEGMENTS[i];
        SlotSet outside = digits_without(slots, inside);
        if (inside != 0 && is_part(outside, count) && !is_part(slots, count)) {
            add_link(web, unit, slots_to_cells(unit, inside), slots_to_cells(unit, outside));
            add_link(web, unit, slots_to_cells(unit, outside), slots_to_cells(unit, inside));
        }
    }
}

static void join_links(Web *web) {
    for (int i = 0; i < web->link_count; i++) {
        StrongLink *link = &web->links[i];
        link->successor_count = 0;
        for (int next = 0; next < web->link_count; next++) {
            if (cells_within(web->links[next].from, link->sees_to)) {
                link->successors[link->successor_count++] = (uint8_t)next;
            }
        }
    }
}

typedef struct {
    int of_kind[KIND_COUNT];
    bool grouped;
} Makeup;

static Makeup makeup_of(const Web *web) {
    Makeup makeup = {0};
    for (int i = 0; i < web->length; i++) {
        makeup.of_kind[unit_kind(web->path[i]->unit)]++;
        makeup.grouped = makeup.grouped || web->path[i]->grouped;
    }
    return makeup;
}

/* The names overlap: any two plain links are a Turbot fish, whatever else they are. */
static bool goes_by(Technique technique, Makeup makeup) {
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

static int rating_of(int length, Makeup makeup) {
    static const int parallel_ratings[LONGEST_PATH + 1] = {[2] = 40, [3] = 54, [4] = 58};
    bool crossed = makeup.of_kind[KIND_ROW] > 0 && makeup.of_kind[KIND_COLUMN] > 0;
    bool boxed = makeup.of_kind[KIND_BOX] > 0;
    return parallel_ratings[length] + (makeup.grouped ? 3 : crossed + boxed);
}

static CellSet victims_between(const Web *web, const StrongLink *before, const StrongLink *after) {
    return cells_and(web->hunt->markup->places[web->digit],
                     cells_and(before->sees_to, after->sees_from));
}

static void offer_chain(Web *web, ChainShape shape, CellSet victims) {
    if (!cells_any(victims)) {
        return;
    }
    Makeup makeup = makeup_of(web);
    if (!goes_by(web->hunt->quarry.technique, makeup)) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, web->hunt->quarry.technique);
    deduction.tenths = rating_of(web->length, makeup);
    deduction.chain.shape = shape;
    uint8_t digit = (uint8_t)web->digit;
    for (int i = 0; i < web->length; i++) {
        const StrongLink *link = web->path[i];
        deduction.links[deduction.link_count++] =
            (Link){link->from,          digit, false, i == 0 ? CAUSE_SUPPOSED : CAUSE_CLASH, 0,
                   (uint8_t)(2 * i - 1)};
        deduction.links[deduction.link_count++] =
            (Link){link->to, digit, true, CAUSE_LAST_PLACE, (uint8_t)link->unit, 0};
        mark_candidates(deduction.evidence, web->hunt->markup, cells_or(link->from, link->to),
                        digit_bit(digit));
    }
    deduction.length = cells_count(marked_cells(deduction.evidence));
    mark_candidates(deduction.eliminated, web->hunt->markup, victims, digit_bit(digit));
    hunt_offer(web->hunt, &deduction);
}

static void offer_path(Web *web, CellSet used) {
    const StrongLink *first = web->path[0];
    const StrongLink *last = web->path[web->length - 1];
    CellSet victims = victims_between(web, last, first);
    offer_chain(web, CHAIN_OPEN, cells_without(victims, used));
    if (web->length > 2 && cells_within(first->from, last->sees_to)) {
        for (int i = 1; i < web->length; i++) {
            victims = cells_or(victims, victims_between(web, web->path[i - 1], web->path[i]));
        }
        offer_chain(web, CHAIN_LOOP, cells_without(victims, used));
    }
}

static void extend_path(Web *web, int depth, const StrongLink *link, CellSet used) {
    CellSet cells = cells_or(link->from, link->to);
    if (cells_any(cells_and(cells, used))) {
        return;
    }
    used = cells_or(used, cells);
    web->path[depth] = link;
    if (depth + 1 < web->length) {
        for (int i = 0; i < link->successor_count; i++) {
            extend_path(web, depth + 1, &web->links[link->successors[i]], used);
        }
    } else if (web->path[0] < link) { /* each chain is met from both ends */
        offer_path(web, used);
    }
}

void find_strong_links(Hunt *hunt, int count) {
    Web web;
    web.hunt = hunt;
    web.length = count;
    for (web.digit = 1; web.digit <= SIDE && !hunt->over; web.digit++) {
        web.link_count = 0;
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            add_links_in(&web, unit);
        }
        join_links(&web);
        for (int i = 0; i < web.link_count; i++) {
            extend_path(&web, 0, &web.links[i], (CellSet){0});
        }
    }
}
