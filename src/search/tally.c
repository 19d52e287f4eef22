#include "search/tally.h"

#include <assert.h>

static void enter_child(Tally *tally, Candidate guess, const SearchCounters *counters) {
    TreeLevel *parent = &tally->levels[tally->depth++];
    parent->guess = guess;
    parent->placed_at = counters->steps;
    parent->placed_before = counters->placed - 1;
    parent->solutions_before = counters->solutions;
    tally->levels[tally->depth].finished = 0;
    tally->deepest = larger(tally->depth, tally->deepest);
}

Subtree tally_standing(const Tally *tally, int level, const SearchCounters *counters) {
    assert(level < tally->depth);
    const TreeLevel *parent = &tally->levels[level];
    return (Subtree){.placed_at = parent->placed_at,
                     .size = counters->placed - parent->placed_before,
                     .guess = parent->guess,
                     .has_solution = counters->solutions > parent->solutions_before};
}

static void leave_child(Tally *tally, bool then_places, const SearchCounters *counters) {
    TreeLevel *parent = &tally->levels[tally->depth - 1];
    Subtree *subtree = &parent->kept[parent->finished++ % KEPT_SUBTREES];
    *subtree = tally_standing(tally, tally->depth - 1, counters);
    subtree->taken_back_at = counters->steps;
    subtree->size -= then_places;
    tally->retreats_from[parent->guess.cell]++;
    tally->depth--;
}

void tally_record(Tally *tally, const Step *last, int depth, const SearchCounters *counters) {
    bool places = last->kind == STEP_PLACE;
    while (tally->depth > depth - places) {
        leave_child(tally, places, counters);
    }
    if (places) {
        enter_child(tally, last->move, counters);
    }
    assert(tally->depth == depth);
}

Subtree tally_last_taken_back(const Tally *tally, int level) {
    const TreeLevel *parent = &tally->levels[level];
    assert(parent->finished > 0);
    return parent->kept[(parent->finished - 1) % KEPT_SUBTREES];
}
