#include "search/search.h"

#include <assert.h>
#include <string.h>

#include "core/grid.h"
#include "fast/fast.h"

static const char *const NAMES[STRATEGY_COUNT] = {"plain", "mrv", "propagate", "fast"};

const char *strategy_name(Strategy strategy) {
    return NAMES[strategy];
}

bool strategy_from_name(const char *name, Strategy *strategy) {
    for (int i = 0; i < STRATEGY_COUNT; i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *strategy = (Strategy)i;
            return true;
        }
    }
    return false;
}

static const Engine *engine_of(const Search *search) {
    /* Givens that clash are never searched, but the screen must still show them. Of all the states,
     * only plain's can hold such a board. */
    if (search->conflicting || search->strategy == STRATEGY_PLAIN) {
        return &PLAIN_ENGINE;
    }
    if (search->strategy == STRATEGY_FAST) {
        return &fast_kernel()->engine;
    }
    return search->strategy == STRATEGY_MRV ? &MRV_ENGINE : &PROPAGATE_ENGINE;
}

void search_start(Search *search, Strategy strategy, const Grid *givens) {
    search_reset(search, strategy);
    search->conflicting = cells_any(grid_conflicts(givens));
    engine_of(search)->load(&search->states[0], givens);
}

StepKind search_run(Search *search, uint64_t budget, unsigned stop_at) {
    if (budget == 0 || search->last.kind == STEP_EXHAUSTED) {
        return search->last.kind;
    }
    if (search->conflicting) {
        search->last = step_of(STEP_EXHAUSTED);
        search->counters.steps++;
        return STEP_EXHAUSTED;
    }
    assert(search->depth >= 0 && search->depth <= SEARCH_MAX_DEPTH);
    return engine_of(search)->run(search, budget, stop_at);
}

/* STEP_NONE at a solution and at the end, where the loop decides what comes next. */
static Step planned_step(const Search *search) {
    if ((search->last.kind & (STEP_SOLVED | STEP_EXHAUSTED)) != 0) {
        return step_of(STEP_NONE);
    }
    return search->conflicting ? step_of(STEP_RETREAT)
                               : engine_of(search)->plan(search, &search->states[search->depth]);
}

bool search_at_dead_end(const Search *search) {
    return planned_step(search).kind == STEP_RETREAT;
}

void search_board(const Search *search, Grid *board) {
    engine_of(search)->board(&search->states[search->depth], board);
}

void search_view(const Search *search, SearchView *view) {
    const Engine *engine = engine_of(search);
    const SearchState *top = &search->states[search->depth];
    memset(view, 0, sizeof *view);
    engine->board(top, &view->board);
    engine->candidates(top, view->candidates);
    for (int level = 0; level < search->depth; level++) {
        Candidate guess = search->guesses[level];
        DigitSet digits = engine->untried(&search->states[level], guess.cell);
        view->frames[level] = (SearchFrame){guess, digits_without(digits, digit_bit(guess.digit))};
    }
    view->frame_count = search->depth;
    Step next = planned_step(search);
    if ((next.kind & (STEP_PLACE | STEP_REJECT)) != 0) {
        view->frames[view->frame_count++] =
            (SearchFrame){candidate_at(next.move.cell, 0), engine->untried(top, next.move.cell)};
    }
    view->dead_end = next.kind == STEP_RETREAT;
}
