#include "search/tally.h"

static void widen_slot(DepthHistory *history, int slot, uint8_t least, uint8_t most) {
    history->least[slot] = least < history->least[slot] ? least : history->least[slot];
    history->most[slot] = most > history->most[slot] ? most : history->most[slot];
}

static void merge_pairs(DepthHistory *history) {
    for (int slot = 0; slot < history->used; slot++) {
        if (slot % 2 == 0) {
            history->least[slot / 2] = history->least[slot];
            history->most[slot / 2] = history->most[slot];
        } else {
            widen_slot(history, slot / 2, history->least[slot], history->most[slot]);
        }
    }
    history->used = (history->used + 1) / 2;
    history->shift++;
}

/* Notes that the depth was `depth` at `step`, and at any steps before it not yet noted. */
static void note_depth(DepthHistory *history, uint64_t step, int depth) {
    for (;;) {
        uint64_t slot = step >> history->shift;
        while (history->used < DEPTH_SLOTS && (uint64_t)history->used <= slot) {
            history->least[history->used] = (uint8_t)depth;
            history->most[history->used++] = (uint8_t)depth;
        }
        if (slot < DEPTH_SLOTS) {
            widen_slot(history, (int)slot, (uint8_t)depth, (uint8_t)depth);
            return;
        }
        merge_pairs(history);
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
    note_depth(&tally->history, search->counters.steps - 1, depth_before);
    note_depth(&tally->history, search->counters.steps, search->depth);
}
