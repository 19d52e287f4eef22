#include "search/tally.h"

static void deepen_slot(DepthHistory *history, int slot, int depth) {
    history->most[slot] = depth > history->most[slot] ? (uint8_t)depth : history->most[slot];
}

static void merge_pairs(DepthHistory *history) {
    for (int slot = 0; slot < DEPTH_SLOTS; slot += 2) {
        history->sample[slot / 2] = history->sample[slot];
        history->most[slot / 2] = history->most[slot];
        deepen_slot(history, slot / 2, history->most[slot + 1]);
    }
    history->used = DEPTH_SLOTS / 2;
    history->shift++;
}

/* Opens the slots up to that of `step`, all at this depth. */
static void open_slots(DepthHistory *history, uint64_t step, int depth) {
    while ((uint64_t)history->used <= step >> history->shift) {
        if (history->used == DEPTH_SLOTS) {
            merge_pairs(history);
        }
        history->sample[history->used] = (uint8_t)depth;
        history->most[history->used++] = (uint8_t)depth;
    }
}

static void enter_child(Tally *tally, const Search *search) {
    TreeLevel *parent = &tally->levels[search->depth - 1];
    parent->placed_before = search->counters.placed - 1;
    parent->solutions_before = search->counters.solutions;
    tally->levels[search->depth].finished = 0;
    tally->levels[search->depth].finished_nodes = 0;
    tally->nodes_at[search->depth]++;
}

static void leave_child(Tally *tally, const Search *search) {
    TreeLevel *level = &tally->levels[search->depth];
    Subtree *subtree = &level->kept[level->finished++ % KEPT_SUBTREES];
    subtree->nodes = search->counters.placed - level->placed_before;
    subtree->guess = search->last.move;
    subtree->had_solution = search->counters.solutions > level->solutions_before;
    level->finished_nodes += subtree->nodes;
    tally->retreats_from[search->last.move.cell]++;
}

void tally_record(Tally *tally, const Search *search) {
    int depth_before = search->depth;
    if (search->last.kind == STEP_PLACE) {
        enter_child(tally, search);
        depth_before--;
    } else if (search->last.kind == STEP_RETREAT) {
        leave_child(tally, search);
        depth_before++;
    }
    DepthHistory *history = &tally->history;
    uint64_t step = search->counters.steps;
    if ((uint64_t)history->used <= step >> history->shift) {
        open_slots(history, step - 1, depth_before);
        open_slots(history, step, search->depth);
    }
    deepen_slot(history, history->used - 1, search->depth);
}
