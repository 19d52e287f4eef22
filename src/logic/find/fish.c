/* X-Wings, Swordfish and Jellyfish, with and without fins. */
#include "combination.h"
#include "hunt.h"

/* Fins lie in one box, so they reach at most this many lines besides the cover. */
enum { MOST_FIN_LINES = 2, MOST_FISH_ON_A_BASE = 15 };

typedef struct {
    Fish fish;
    CellSet victims;
} Catch;

/* One digit seen along the rows, or along the columns. */
typedef struct {
    Hunt *hunt;
    int digit;
    int first_base;
    int first_cover;
    Combination lines;
} Pond;

static void offer_catch(Hunt *hunt, Catch found) {
    Deduction deduction;
    deduction_init(&deduction, hunt->quarry.technique);
    deduction.fish = found.fish;
    deduction.length = cells_count(found.fish.fins) + SIDE * cells_count(found.fish.twin_fins);
    DigitSet digit = digit_bit(found.fish.digit);
    mark_candidates(deduction.evidence, hunt->markup, units_to_cells(found.fish.base), digit);
    mark_candidates(deduction.eliminated, hunt->markup, found.victims, digit);
    hunt_offer(hunt, &deduction);
}

static Catch catch_under(const Pond *pond, SlotSet cover) {
    Fish fish = {.digit = pond->digit,
                 .base = (UnitSet)pond->lines.chosen << pond->first_base,
                 .cover = (UnitSet)cover << pond->first_cover};
    CellSet places = pond->hunt->markup->places[pond->digit];
    CellSet in_base = cells_and(places, units_to_cells(fish.base));
    CellSet in_cover = cells_and(places, units_to_cells(fish.cover));
    fish.fins = cells_without(in_base, in_cover);
    CellSet victims = cells_without(in_cover, in_base);
    if (cells_any(fish.fins)) {
        victims = cells_and(victims, common_peers(fish.fins));
    }
    return (Catch){fish, victims};
}

static void cast_plain(Pond *pond) {
    Catch found = catch_under(pond, pond->lines.united);
    if (cells_any(found.victims)) {
        offer_catch(pond->hunt, found);
    }
}

static void offer_siamese(Hunt *hunt, Catch one, Catch other) {
    bool twins = __builtin_popcount(one.fish.cover ^ other.fish.cover) == 2;
    if (twins && !cells_within(one.victims, other.victims) &&
        !cells_within(other.victims, one.victims)) {
        one.fish.twin_fins = other.fish.fins;
        one.victims = cells_or(one.victims, other.victims);
        offer_catch(hunt, one);
    }
}

static void cast_finned(Pond *pond) {
    Catch catches[MOST_FISH_ON_A_BASE];
    int count = 0;
    SlotSet reached = pond->lines.united;
    for (SlotSet cover = next_subset(0, reached); cover != reached;
         cover = next_subset(cover, reached)) {
        if (digits_count(cover) != pond->lines.size) {
            continue;
        }
        Catch found = catch_under(pond, cover);
        if (cells_any(found.victims) && unit_holding(found.fish.fins, KIND_BOX) != NO_UNIT) {
            offer_catch(pond->hunt, found);
            for (int i = 0; i < count; i++) {
                offer_siamese(pond->hunt, catches[i], found);
            }
            catches[count++] = found;
        }
    }
}

static void fish_every_pond(Hunt *hunt, int size, int widest, void (*cast)(Pond *pond)) {
    for (int digit = 1; digit <= SIDE && !hunt->over; digit++) {
        for (int first_base = FIRST_ROW; first_base <= FIRST_COLUMN; first_base += SIDE) {
            Pond pond = {.hunt = hunt, digit, first_base, FIRST_COLUMN - first_base};
            for (int line = 0; line < SIDE; line++) {
                pond.lines.sets[line] = hunt->markup->slots[first_base + line][digit];
            }
            combination_start(&pond.lines, size, 2, widest);
            while (combination_next(&pond.lines)) {
                cast(&pond);
            }
        }
    }
}

void find_fish(Hunt *hunt, int size) {
    fish_every_pond(hunt, size, size, cast_plain);
}

void find_finned_fish(Hunt *hunt, int size) {
    fish_every_pond(hunt, size, size + MOST_FIN_LINES, cast_finned);
}
