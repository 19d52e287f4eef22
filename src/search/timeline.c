/* Checkpoints come in two tiers:
 *
 *   coarse  |-------|-------|-------|-------|---   the whole run so far; when the tier is full,
 *                                                  every other one goes and the spacing doubles
 *   fine                    |||||||||||||          the stretch last run through, 32 times as dense
 *
 * A step back within that stretch replays at most one fine interval. A step out of it replays at
 * most one coarse interval. */
#include "search/timeline.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { COARSE_SLOTS = 256, FINE_SLOTS = 64, FINE_PER_COARSE = 32, FIRST_FINE_SPACING = 1024 };

#define SHARED(field) (offsetof(Moment, field) == offsetof(Search, field))
_Static_assert(SHARED(strategy) && SHARED(depth) && SHARED(last) && SHARED(counters),
               "a Moment starts as a Search does");

_Static_assert((COARSE_SLOTS + FINE_SLOTS) * sizeof(Moment) < 20 << 20,
               "however long it runs, even a race of two stays well under 64 MB");

struct Timeline {
    Moment now;
    Moment looked_at;
    StepSource source;
    uint64_t solutions_wanted;
    uint64_t fine_spacing;
    Moment *coarse[COARSE_SLOTS];
    Moment *fine[FINE_SLOTS];
};

static void strategy_advance(void *context, Moment *moment, uint64_t most) {
    (void)context;
    Search *search = &moment->search;
    if (search->strategy == STRATEGY_FAST) {
        search_board(search, &moment->before_sweep);
    }
    moment->follows_solution = search->last.kind == STEP_SOLVED;
    StepKind kind = search_run(search, most, ~(unsigned)STEP_REJECT);
    moment->ended = kind == STEP_EXHAUSTED;
    moment->landmark = kind == STEP_SOLVED;
}

static void strategy_board(const Moment *moment, Grid *board) {
    search_board(&moment->search, board);
}

static bool strategy_at_dead_end(void *context, const Moment *moment) {
    (void)context;
    return search_at_dead_end(&moment->search);
}

static uint64_t steps_of(const Moment *moment) {
    return moment->counters.steps;
}

/* If memory runs out, the checkpoint is skipped. Going back is then slower, but still right. */
static void keep(Moment **slot, const Moment *moment) {
    if (*slot == NULL) {
        *slot = aligned_alloc(alignof(Moment), sizeof(Moment));
    }
    if (*slot != NULL) {
        **slot = *moment;
    }
}

Timeline *timeline_from_source(const StepSource *source, const Moment *first) {
    Timeline *timeline = aligned_alloc(alignof(Timeline), sizeof(Timeline));
    if (timeline == NULL) {
        return NULL;
    }
    memset(timeline, 0, sizeof *timeline);
    timeline->now = *first;
    timeline->looked_at = *first;
    timeline->source = *source;
    timeline->solutions_wanted = UINT64_MAX;
    timeline->fine_spacing = FIRST_FINE_SPACING;
    keep(&timeline->coarse[0], first);
    if (timeline->coarse[0] == NULL) {
        free(timeline);
        return NULL;
    }
    return timeline;
}

Timeline *timeline_create(Strategy strategy, const Grid *givens) {
    static const StepSource source = {strategy_advance, strategy_board, strategy_at_dead_end, NULL};
    Moment first = {0};
    search_start(&first.search, strategy, givens);
    Timeline *timeline = timeline_from_source(&source, &first);
    if (timeline != NULL) {
        timeline->solutions_wanted = 1;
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

void timeline_board(const Timeline *timeline, Grid *board) {
    timeline->source.board(&timeline->now, board);
}

bool timeline_at_dead_end(const Timeline *timeline) {
    return timeline->source.at_dead_end(timeline->source.context, &timeline->now);
}

bool timeline_at_end(const Timeline *timeline) {
    return timeline->now.ended || timeline->now.counters.solutions == timeline->solutions_wanted;
}

void timeline_extend(Timeline *timeline) {
    timeline->solutions_wanted += timeline->now.counters.solutions == timeline->solutions_wanted;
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

static void checkpoint(Timeline *timeline, const Moment *moment) {
    uint64_t steps = steps_of(moment);
    if (steps == timeline->fine_spacing * FINE_PER_COARSE * COARSE_SLOTS) {
        thin_out(timeline);
    }
    uint64_t index = steps / timeline->fine_spacing;
    keep(index % FINE_PER_COARSE == 0 ? &timeline->coarse[index / FINE_PER_COARSE]
                                      : &timeline->fine[index % FINE_SLOTS],
         moment);
}

static const Moment *nearer(const Moment *best, const Moment *other, uint64_t target) {
    bool usable = other != NULL && steps_of(other) <= target;
    return usable && steps_of(other) > steps_of(best) ? other : best;
}

/* Makes `moment` the latest known one that is not past the target. */
static void restore_nearest(Timeline *timeline, Moment *moment, uint64_t target) {
    const Moment *best =
        nearer(nearer(timeline->coarse[0], moment, target), &timeline->now, target);
    for (int slot = 0; slot < COARSE_SLOTS; slot++) {
        best = nearer(best, timeline->coarse[slot], target);
    }
    for (int slot = 0; slot < FINE_SLOTS; slot++) {
        best = nearer(best, timeline->fine[slot], target);
    }
    if (best != moment) {
        *moment = *best;
    }
}

/* As the source's advance, but it also stops where a checkpoint is due. */
static void advance(Timeline *timeline, Moment *moment, uint64_t most) {
    /* The spacing is a power of two. */
    uint64_t to_checkpoint =
        timeline->fine_spacing - (steps_of(moment) & (timeline->fine_spacing - 1));
    uint64_t checkpoint_step = steps_of(moment) + to_checkpoint;
    timeline->source.advance(timeline->source.context, moment,
                             most < to_checkpoint ? most : to_checkpoint);
    tally_record(&moment->tally, &moment->last, moment->depth, &moment->counters);
    if (steps_of(moment) == checkpoint_step) {
        checkpoint(timeline, moment);
    }
}

static bool holds(const Timeline *timeline, int cell, int digit) {
    Grid board;
    timeline_board(timeline, &board);
    return board.cells[cell] == digit;
}

static bool is_move(const Moment *moment) {
    return moment->last.kind != STEP_REJECT && moment->last.kind != STEP_NONE;
}

static bool meets(const Timeline *timeline, const Goal *goal) {
    const Moment *now = &timeline->now;
    if (goal->kind == GOAL_STEP) {
        return steps_of(now) == goal->step;
    }
    if (now->landmark) {
        return true;
    }
    switch (goal->kind) {
    case GOAL_EVENT:
        return now->last.kind != STEP_NONE;
    case GOAL_MOVE:
        return is_move(now) || timeline_at_dead_end(timeline);
    case GOAL_DEAD_END:
        return timeline_at_dead_end(timeline);
    case GOAL_RETREAT:
        return now->last.kind == STEP_RETREAT && now->depth < goal->depth;
    case GOAL_CHANGE:
        return !holds(timeline, goal->cell, goal->digit);
    default:
        return false;
    }
}

bool timeline_pursue(Timeline *timeline, Goal goal, uint64_t budget) {
    Moment *now = &timeline->now;
    if (goal.kind == GOAL_STEP) {
        restore_nearest(timeline, now, goal.step);
        if (steps_of(now) == goal.step) {
            return true;
        }
        budget = budget < goal.step - steps_of(now) ? budget : goal.step - steps_of(now);
    }
    /* These can be met in the middle of a run of rejections. */
    bool singly = goal.kind == GOAL_EVENT || goal.kind == GOAL_MOVE || goal.kind == GOAL_DEAD_END;
    for (uint64_t start = steps_of(now); !timeline_at_end(timeline);) {
        uint64_t left = budget - (steps_of(now) - start);
        if (left == 0) {
            return false;
        }
        advance(timeline, now, singly ? 1 : left);
        if (meets(timeline, &goal)) {
            break;
        }
    }
    return true;
}

const Moment *timeline_look(Timeline *timeline, uint64_t step) {
    Moment *moment = &timeline->looked_at;
    restore_nearest(timeline, moment, step);
    while (steps_of(moment) < step && !moment->ended) {
        advance(timeline, moment, step - steps_of(moment));
    }
    return moment;
}

const Moment *timeline_look_further(Timeline *timeline) {
    Moment *moment = &timeline->looked_at;
    while (!moment->ended) {
        advance(timeline, moment, SEARCH_UNLIMITED);
        if (is_move(moment)) {
            break;
        }
    }
    return moment;
}
