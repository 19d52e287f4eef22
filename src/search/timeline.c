/* Checkpoints come in two tiers:
 *
 *   coarse  |-------|-------|-------|-------|---   the whole run so far; when the tier is full,
 *                                                  every other one goes and the spacing doubles
 *   fine                    |||||||||||||          the stretch last run through, 32 times as dense
 *
 * So a step back replays at most one fine interval, or one coarse one on leaving that stretch. */
#include "search/timeline.h"

#include <stdlib.h>
#include <string.h>

enum { COARSE_SLOTS = 512, FINE_SLOTS = 64, FINE_PER_COARSE = 32, FIRST_FINE_SPACING = 1024 };

struct Timeline {
    Moment now;
    uint64_t solutions_wanted;
    uint64_t fine_spacing;
    Moment *coarse[COARSE_SLOTS];
    Moment *fine[FINE_SLOTS];
};

static uint64_t steps_of(const Moment *moment) {
    return moment->search.counters.steps;
}

/* A checkpoint that there is no memory for only makes going back slower. */
static void keep(Moment **slot, const Moment *moment) {
    if (*slot == NULL) {
        *slot = aligned_alloc(alignof(Moment), sizeof(Moment));
    }
    if (*slot != NULL) {
        **slot = *moment;
    }
}

Timeline *timeline_create(Strategy strategy, const Grid *givens) {
    Timeline *timeline = aligned_alloc(alignof(Timeline), sizeof(Timeline));
    if (timeline == NULL) {
        return NULL;
    }
    memset(timeline, 0, sizeof *timeline);
    timeline->solutions_wanted = 1;
    timeline->fine_spacing = FIRST_FINE_SPACING;
    search_start(&timeline->now.search, strategy, givens);
    keep(&timeline->coarse[0], &timeline->now);
    if (timeline->coarse[0] == NULL) {
        free(timeline);
        return NULL;
    }
    return timeline;
}

void timeline_free(Timeline *timeline) {
    if (timeline == NULL) {
        return;
    }
    for (int slot = 0; slot < COARSE_SLOTS; slot++) {
        free(timeline->coarse[slot]);
    }
    for (int slot = 0; slot < FINE_SLOTS; slot++) {
        free(timeline->fine[slot]);
    }
    free(timeline);
}

const Moment *timeline_now(const Timeline *timeline) {
    return &timeline->now;
}

bool timeline_at_end(const Timeline *timeline) {
    const Search *search = &timeline->now.search;
    return search->last.kind == STEP_EXHAUSTED ||
           search->counters.solutions == timeline->solutions_wanted;
}

void timeline_extend(Timeline *timeline) {
    timeline->solutions_wanted +=
        timeline->now.search.counters.solutions == timeline->solutions_wanted;
}

static void thin_out(Timeline *timeline) {
    for (int slot = 1; slot < COARSE_SLOTS; slot++) {
        Moment *moment = timeline->coarse[slot];
        timeline->coarse[slot] = NULL;
        if (slot % 2 == 0) {
            timeline->coarse[slot / 2] = moment;
        } else {
            free(moment);
        }
    }
    timeline->fine_spacing *= 2;
}

static void checkpoint(Timeline *timeline) {
    uint64_t steps = steps_of(&timeline->now);
    if (steps == timeline->fine_spacing * FINE_PER_COARSE * COARSE_SLOTS) {
        thin_out(timeline);
    }
    uint64_t index = steps / timeline->fine_spacing;
    keep(index % FINE_PER_COARSE == 0 ? &timeline->coarse[index / FINE_PER_COARSE]
                                      : &timeline->fine[index % FINE_SLOTS],
         &timeline->now);
}

static const Moment *nearer(const Moment *best, const Moment *other, uint64_t target) {
    bool usable = other != NULL && steps_of(other) <= target;
    return usable && steps_of(other) > steps_of(best) ? other : best;
}

static void restore_nearest(Timeline *timeline, uint64_t target) {
    const Moment *best = nearer(timeline->coarse[0], &timeline->now, target);
    for (int slot = 0; slot < COARSE_SLOTS; slot++) {
        best = nearer(best, timeline->coarse[slot], target);
    }
    for (int slot = 0; slot < FINE_SLOTS; slot++) {
        best = nearer(best, timeline->fine[slot], target);
    }
    if (best != &timeline->now) {
        timeline->now = *best;
    }
}

/* Runs through rejections, up to `most` steps, and stops at any other step or a checkpoint. */
static void advance(Timeline *timeline, uint64_t most) {
    Moment *now = &timeline->now;
    /* The spacing is a power of two. */
    uint64_t to_checkpoint =
        timeline->fine_spacing - (steps_of(now) & (timeline->fine_spacing - 1));
    uint64_t checkpoint_step = steps_of(now) + to_checkpoint;
    if (now->search.strategy == STRATEGY_FAST) {
        search_board(&now->search, &now->before_sweep);
    }
    search_run(&now->search, most < to_checkpoint ? most : to_checkpoint, ~(unsigned)STEP_REJECT);
    tally_record(&now->tally, &now->search);
    if (steps_of(now) == checkpoint_step) {
        checkpoint(timeline);
    }
}

static bool holds(const Search *search, int cell, int digit) {
    Grid board;
    search_board(search, &board);
    return board.cells[cell] == digit;
}

static bool meets(const Search *search, const Goal *goal) {
    StepKind kind = search->last.kind;
    switch (goal->kind) {
    case GOAL_STEP:
        return search->counters.steps == goal->step;
    case GOAL_MOVE:
        return kind != STEP_REJECT || search_at_dead_end(search);
    case GOAL_DEAD_END:
        return kind == STEP_SOLVED || search_at_dead_end(search);
    case GOAL_RETREAT:
        return kind == STEP_SOLVED || (kind == STEP_RETREAT && search->depth < goal->depth);
    case GOAL_CHANGE:
        return kind == STEP_SOLVED || !holds(search, goal->cell, goal->digit);
    case GOAL_SOLUTION:
        return kind == STEP_SOLVED;
    }
    return true;
}

bool timeline_pursue(Timeline *timeline, Goal goal, uint64_t budget) {
    const Moment *now = &timeline->now;
    if (goal.kind == GOAL_STEP) {
        restore_nearest(timeline, goal.step);
        if (steps_of(now) == goal.step) {
            return true;
        }
        budget = budget < goal.step - steps_of(now) ? budget : goal.step - steps_of(now);
    }
    /* A dead end can come in the middle of a run of rejections. */
    bool singly = goal.kind == GOAL_MOVE || goal.kind == GOAL_DEAD_END;
    for (uint64_t start = steps_of(now); !timeline_at_end(timeline);) {
        uint64_t left = budget - (steps_of(now) - start);
        if (left == 0) {
            return false;
        }
        advance(timeline, singly ? 1 : left);
        if (meets(&now->search, &goal)) {
            break;
        }
    }
    return true;
}

Step timeline_peek(const Timeline *timeline) {
    Search ahead = timeline->now.search;
    search_run(&ahead, SEARCH_UNLIMITED, ~(unsigned)STEP_REJECT);
    return ahead.last;
}
