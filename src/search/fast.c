/* The fast strategy: singles in bulk, and guesses on a cell's digits or on a digit's places. */
#include "fast.h"

#include "core/cells.h"

typedef enum { UNSWEPT, SWEPT, DEAD } Status;

typedef struct OVERLAY {
    CellSet places[SIDE]; /* for each digit; a filled cell stays in its own digit's set */
    CellSet empty;
    Status status;
} Fast;

_Static_assert(sizeof(Fast) <= sizeof(SearchState), "the state must fit");

static void fill(Fast *self, int cell, int digit) {
    for (int other = 0; other < SIDE; other++) {
        CellSet lost = other == digit - 1 ? PEER_SETS[cell] : cells_of(cell);
        self->places[other] = cells_without(self->places[other], lost);
    }
    self->empty = cells_without(self->empty, cells_of(cell));
}

static DigitSet untried(const SearchState *state, int cell) {
    const Fast *self = (const Fast *)state;
    DigitSet set = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        set |= cells_has(self->places[digit - 1], cell) ? digit_bit(digit) : 0;
    }
    return set;
}

static void load(SearchState *state, const Grid *givens) {
    Fast *self = (Fast *)state;
    self->empty = (CellSet){(UINT64_C(1) << 54U) - 1, (UINT64_C(1) << 27U) - 1};
    self->status = UNSWEPT;
    for (int digit = 0; digit < SIDE; digit++) {
        self->places[digit] = self->empty;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (givens->cells[cell] != 0) {
            fill(self, cell, givens->cells[cell]);
        }
    }
}

/* Fills what singles it can in one pass; false at a contradiction. */
static bool fill_singles(Fast *self) {
    CellSet once = {0};
    CellSet twice = {0};
    for (int digit = 0; digit < SIDE; digit++) {
        twice = cells_or(twice, cells_and(once, self->places[digit]));
        once = cells_or(once, self->places[digit]);
    }
    CellSet naked = cells_without(self->empty, twice);
    if (cells_any(naked)) {
        while (cells_any(naked)) {
            int cell = cells_pop(&naked);
            DigitSet set = untried((SearchState *)self, cell);
            if (set == 0) {
                return false;
            }
            fill(self, cell, digits_first(set));
        }
        return true;
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        for (int unit = 0; unit < UNIT_COUNT; unit++) {
            CellSet places = cells_and(self->places[digit - 1], UNIT_SETS[unit]);
            if (!cells_any(places)) {
                return false;
            }
            int cell = cells_pop(&places);
            if (!cells_any(places) && cells_has(self->empty, cell)) {
                fill(self, cell, digit);
            }
        }
    }
    return true;
}

INLINE int sweep(SearchState *state) {
    Fast *self = (Fast *)state;
    int empty = cells_count(self->empty);
    CellSet before;
    do {
        before = self->empty;
        self->status = fill_singles(self) ? SWEPT : DEAD;
    } while (self->status == SWEPT && !cells_equal(before, self->empty));
    return empty - cells_count(self->empty);
}

static Step best_guess(const SearchState *state) {
    const Fast *self = (const Fast *)state;
    Step best = step_of(STEP_NONE);
    int fewest = SIDE + 1;
    for (CellSet rest = self->empty; cells_any(rest) && fewest > 2;) {
        int cell = cells_pop(&rest);
        DigitSet set = untried(state, cell);
        if (digits_count(set) < fewest) {
            fewest = digits_count(set);
            best = step_with(STEP_PLACE, cell, digits_first(set));
        }
    }
    for (int i = 0; i < SIDE * UNIT_COUNT && fewest > 2; i++) {
        CellSet places = cells_and(self->places[i % SIDE], UNIT_SETS[i / SIDE]);
        int count = cells_count(places);
        if (count > 1 && count < fewest) {
            fewest = count;
            best = step_with(STEP_PLACE, cells_first(places), i % SIDE + 1);
        }
    }
    return best;
}

INLINE Step plan_with(const SearchState *state, bool ordered) {
    const Fast *self = (const Fast *)state;
    if (self->status != SWEPT) {
        return step_of(self->status == DEAD ? STEP_RETREAT : STEP_SWEEP);
    }
    if (!cells_any(self->empty)) {
        return step_of(STEP_SOLVED);
    }
    int cell = cells_first(self->empty);
    return ordered ? step_with(STEP_PLACE, cell, digits_first(untried(state, cell)))
                   : best_guess(state);
}

INLINE Step plan(const SearchState *state) {
    return plan_with(state, false);
}

INLINE Step plan_ordered(const SearchState *state) {
    return plan_with(state, true);
}

INLINE void assume(SearchState *next, const SearchState *state, Candidate move) {
    Fast *self = (Fast *)next;
    *self = *(const Fast *)state;
    fill(self, move.cell, move.digit);
    self->status = UNSWEPT;
}

INLINE void refute(SearchState *state, Candidate move) {
    Fast *self = (Fast *)state;
    self->places[move.digit - 1] = cells_without(self->places[move.digit - 1], cells_of(move.cell));
    self->status = UNSWEPT;
}

static void narrow(SearchState *state, const DigitSet allowed[CELL_COUNT]) {
    for (CellSet rest = ((Fast *)state)->empty; cells_any(rest);) {
        int cell = cells_pop(&rest);
        for (DigitSet barred = digits_without(ALL_DIGITS, allowed[cell]); barred != 0;) {
            refute(state, candidate_at(cell, digits_pop(&barred)));
        }
    }
}

static void abandon(SearchState *state) {
    ((Fast *)state)->status = DEAD;
}

static void board(const SearchState *state, Grid *grid) {
    const Fast *self = (const Fast *)state;
    *grid = (Grid){{0}};
    for (int digit = 1; digit <= SIDE; digit++) {
        for (CellSet rest = cells_without(self->places[digit - 1], self->empty); cells_any(rest);) {
            grid->cells[cells_pop(&rest)] = (uint8_t)digit;
        }
    }
}

static void candidates(const SearchState *state, DigitSet sets[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        sets[cell] = cells_has(((const Fast *)state)->empty, cell) ? untried(state, cell) : 0;
    }
}

static StepKind run(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {plan, assume, refute, sweep};
    return run_loop(search, &moves, budget, stop_at);
}

static StepKind run_ordered(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {plan_ordered, assume, refute, sweep};
    return run_loop(search, &moves, budget, stop_at);
}

const Kernel *fast_kernel(void) {
    static const Kernel kernel = {
        {load, run, plan, board, candidates, untried}, run_ordered, narrow, abandon};
    return &kernel;
}
