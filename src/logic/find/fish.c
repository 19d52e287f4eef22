/* X-Wings, Swordfish and Jellyfish. If a digit lies within n cover lines in each of n base lines,
 * the rest of the cover loses it. In a finned fish the base has further places, the fins, in one
 * box. Then only the cells that see every fin lose the digit. */
#include <assert.h>

#include "private.h"

/* The fins lie in at most two lines beyond the cover. So a base has at most 15 covers: the ways to
 * choose four lines of six. */
enum { MOST_FIN_LINES = 2, MOST_FISH_ON_A_BASE = 15 };

typedef struct {
    Fish fish;
    CellSet targets;
} FishWithTargets;

/* One digit's places along the rows, or along the columns. `lines` chooses the base. */
typedef struct {
    Scan *scan;
    int digit;
    int first_base;
    int first_cover;
    Combination lines;
} DigitView;

static void offer_fish(Scan *scan, FishWithTargets found) {
    Deduction deduction;
    deduction_init(&deduction, scan->wanted.technique);
    deduction.fish = found.fish;
    /* Fewer fins are plainer, and any fish with one cover is plainer than a Siamese one. */
    deduction.length = cells_count(found.fish.fins) + SIDE * cells_count(found.fish.second_fins);
    DigitSet digit = digit_bit(found.fish.digit);
    markup_collect(deduction.evidence, scan->markup, units_to_cells(found.fish.base), digit);
    markup_collect(deduction.eliminated, scan->markup, found.targets, digit);
    scan_offer(scan, &deduction);
}

static FishWithTargets fish_with_cover(const DigitView *view, SlotSet cover) {
    Fish fish = {.digit = view->digit,
                 .base = (UnitSet)view->lines.chosen << view->first_base,
                 .cover = (UnitSet)cover << view->first_cover};
    CellSet places = view->scan->markup->places[view->digit];
    CellSet in_base = cells_and(places, units_to_cells(fish.base));
    CellSet in_cover = cells_and(places, units_to_cells(fish.cover));
    fish.fins = cells_without(in_base, in_cover);
    CellSet targets = cells_without(in_cover, in_base);
    if (cells_any(fish.fins)) {
        targets = cells_and(targets, common_peers(fish.fins));
    }
    return (FishWithTargets){fish, targets};
}

static void try_plain_cover(DigitView *view) {
    FishWithTargets found = fish_with_cover(view, view->lines.united);
    if (cells_any(found.targets) && !combination_has_smaller(&view->lines)) {
        offer_fish(view->scan, found);
    }
}

/* Two finned fish on one base are offered as one as well, if each removes something that the other
 * does not. */
static void offer_siamese(Scan *scan, FishWithTargets one, FishWithTargets other) {
    bool one_line_differs = __builtin_popcount(one.fish.cover ^ other.fish.cover) == 2;
    if (one_line_differs && !cells_within(one.targets, other.targets) &&
        !cells_within(other.targets, one.targets)) {
        one.fish.second_cover = other.fish.cover;
        one.fish.second_fins = other.fish.fins;
        one.targets = cells_or(one.targets, other.targets);
        offer_fish(scan, one);
    }
}

static void try_finned_covers(DigitView *view) {
    FishWithTargets earlier[MOST_FISH_ON_A_BASE];
    int count = 0;
    SlotSet reached = view->lines.united;
    for (SlotSet cover = next_subset(0, reached); cover != reached;
         cover = next_subset(cover, reached)) {
        if (digits_count(cover) != view->lines.size) {
            continue;
        }
        FishWithTargets found = fish_with_cover(view, cover);
        if (cells_any(found.targets) && unit_holding(found.fish.fins, KIND_BOX) != NO_UNIT &&
            !combination_has_smaller(&view->lines)) {
            offer_fish(view->scan, found);
            for (int i = 0; i < count; i++) {
                offer_siamese(view->scan, earlier[i], found);
            }
            assert(count < MOST_FISH_ON_A_BASE);
            earlier[count++] = found;
        }
    }
}

static void try_every_base(Scan *scan, int widest, void (*try_covers)(DigitView *view)) {
    for (int digit = 1; digit <= SIDE && !scan->over; digit++) {
        for (int first_base = FIRST_ROW; first_base <= FIRST_COLUMN; first_base += SIDE) {
            int first_cover = first_base == FIRST_ROW ? FIRST_COLUMN : FIRST_ROW;
            DigitView view = {.scan = scan, digit, first_base, first_cover};
            for (int line = 0; line < SIDE; line++) {
                view.lines.sets[line] = scan->markup->slots[first_base + line][digit];
            }
            combination_start(&view.lines, scan->size, widest);
            while (combination_next(&view.lines)) {
                try_covers(&view);
            }
        }
    }
}

void find_fish(Scan *scan) {
    try_every_base(scan, scan->size, try_plain_cover);
}

void find_finned_fish(Scan *scan) {
    try_every_base(scan, scan->size + MOST_FIN_LINES, try_finned_covers);
}
