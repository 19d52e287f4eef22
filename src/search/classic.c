/* The three strategies of the textbooks: plain, mrv and propagate. They share one state, which is a
 * board and the digits that each unit holds. */
#include "core/grid.h"
#include "loop.h"

typedef struct OVERLAY {
    Grid board;
    DigitSet held[UNIT_COUNT];
    CellSet empty;
    int cell; /* whose digits are being tried; mrv leaves it NO_CELL until one of them fails */
    unsigned untried; /* the cell's digits that are still to come, as in a DigitSet */
    unsigned fitting; /* plain: the cell's candidates */
} Classic;

_Static_assert(sizeof(Classic) <= sizeof(SearchState), "the state must fit");

#define UNITS_OF(cell)                                                                             \
    { (cell) / 9, 9 + (cell) % 9, 18 + (cell) / 27 * 3 + (cell) % 9 / 3 }

static const uint8_t CELL_UNITS[CELL_COUNT][3] = {FOR_ALL_CELLS(UNITS_OF)};

INLINE DigitSet candidates_of(const Classic *self, int cell) {
    const uint8_t *units = CELL_UNITS[cell];
    return digits_without(ALL_DIGITS,
                          self->held[units[0]] | self->held[units[1]] | self->held[units[2]]);
}

INLINE void fill(Classic *self, int cell, int digit) {
    self->board.cells[cell] = (uint8_t)digit;
    self->empty = cells_without(self->empty, cells_of(cell));
    for (int kind = 0; kind < 3; kind++) {
        self->held[CELL_UNITS[cell][kind]] |= digit_bit(digit);
    }
}

static void load(SearchState *state, const Grid *givens) {
    Classic *self = (Classic *)state;
    *self = (Classic){.cell = NO_CELL};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cells_add(&self->empty, cell);
        if (givens->cells[cell] != 0) {
            fill(self, cell, givens->cells[cell]);
        }
    }
}

INLINE void assume(SearchState *next, const SearchState *state, Candidate move) {
    Classic *self = (Classic *)next;
    *self = *(const Classic *)state;
    self->cell = NO_CELL;
    fill(self, move.cell, move.digit);
}

static void board(const SearchState *state, Grid *grid) {
    *grid = ((const Classic *)state)->board;
}

static void candidates(const SearchState *state, DigitSet sets[CELL_COUNT]) {
    grid_candidates(&((const Classic *)state)->board, sets);
}

/* plain: the first empty cell, and every digit in turn. */

INLINE void open_first_empty(Classic *self) {
    if (cells_any(self->empty)) {
        self->cell = cells_first(self->empty);
        self->untried = ALL_DIGITS;
        self->fitting = candidates_of(self, self->cell);
    }
}

static void plain_load(SearchState *state, const Grid *givens) {
    load(state, givens);
    open_first_empty((Classic *)state);
}

INLINE void plain_assume(SearchState *next, const SearchState *state, Candidate move) {
    assume(next, state, move);
    open_first_empty((Classic *)next);
}

static DigitSet plain_untried(const SearchState *state, int cell UNUSED) {
    return (DigitSet)((const Classic *)state)->untried;
}

INLINE Step plain_plan(const Search *search UNUSED, const SearchState *state) {
    const Classic *self = (const Classic *)state;
    if (self->cell == NO_CELL) {
        return step_of(STEP_SOLVED);
    }
    if (self->untried == 0) {
        return step_of(STEP_RETREAT);
    }
    int digit = __builtin_ctz(self->untried) + 1;
    bool fits = (self->untried & -self->untried & self->fitting) != 0;
    return step_with(fits ? STEP_PLACE : STEP_REJECT, self->cell, digit);
}

/* The move is always the lowest untried digit. */
INLINE void plain_refute(SearchState *state, Candidate move UNUSED) {
    Classic *self = (Classic *)state;
    self->untried &= self->untried - 1;
}

/* mrv: the cell with the fewest candidates, and only those. */

INLINE DigitSet mrv_untried(const SearchState *state, int cell) {
    const Classic *self = (const Classic *)state;
    return self->cell == cell ? (DigitSet)self->untried : candidates_of(self, cell);
}

static int tightest_cell(const Classic *self) {
    int best = NO_CELL;
    int fewest = SIDE + 1;
    for (CellSet rest = self->empty; cells_any(rest) && fewest > 0;) {
        int cell = cells_pop(&rest);
        int count = digits_count(candidates_of(self, cell));
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

INLINE Step mrv_plan(const Search *search UNUSED, const SearchState *state) {
    const Classic *self = (const Classic *)state;
    int cell = self->cell != NO_CELL ? self->cell : tightest_cell(self);
    if (cell == NO_CELL) {
        return step_of(STEP_SOLVED);
    }
    DigitSet untried = mrv_untried(state, cell);
    return untried != 0 ? step_with(STEP_PLACE, cell, digits_first(untried))
                        : step_of(STEP_RETREAT);
}

INLINE void mrv_refute(SearchState *state, Candidate move) {
    Classic *self = (Classic *)state;
    self->untried = digits_without(mrv_untried(state, move.cell), digit_bit(move.digit));
    self->cell = move.cell;
}

/* propagate: singles first, then as mrv. */

static Step hidden_single(const DigitSet sets[CELL_COUNT], int unit, int digit) {
    const uint8_t *cell = UNIT_CELLS[unit];
    while (!digits_has(sets[*cell], digit)) {
        cell++;
    }
    return (Step){STEP_FORCE, candidate_at(*cell, digit), unit};
}

/* A contradiction anywhere comes before any single. STEP_NONE if there is neither. */
static Step find_single(const Classic *self) {
    Step found = step_of(STEP_NONE);
    DigitSet sets[CELL_COUNT] = {0};
    for (CellSet rest = self->empty; cells_any(rest);) {
        int cell = cells_pop(&rest);
        sets[cell] = candidates_of(self, cell);
        if (sets[cell] == 0) {
            return step_of(STEP_RETREAT);
        }
        if (found.kind == STEP_NONE && digits_count(sets[cell]) == 1) {
            found = step_with(STEP_FORCE, cell, digits_first(sets[cell]));
        }
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        DigitSet once = 0;
        DigitSet twice = 0;
        for (int i = 0; i < SIDE; i++) {
            twice |= once & sets[UNIT_CELLS[unit][i]];
            once |= sets[UNIT_CELLS[unit][i]];
        }
        if ((once | self->held[unit]) != ALL_DIGITS) {
            return step_of(STEP_RETREAT);
        }
        if (found.kind == STEP_NONE && once != twice) {
            found = hidden_single(sets, unit, digits_first(digits_without(once, twice)));
        }
    }
    return found;
}

INLINE Step propagate_plan(const Search *search, const SearchState *state) {
    const Classic *self = (const Classic *)state;
    Step single = self->cell == NO_CELL ? find_single(self) : step_of(STEP_NONE);
    return single.kind != STEP_NONE ? single : mrv_plan(search, state);
}

static StepKind plain_run(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {plain_plan, plain_assume, plain_refute, NULL, NULL};
    return run_loop(search, &moves, budget, stop_at);
}

static StepKind mrv_run(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {mrv_plan, assume, mrv_refute, NULL, NULL};
    return run_loop(search, &moves, budget, stop_at);
}

static StepKind propagate_run(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {propagate_plan, assume, mrv_refute, NULL, NULL};
    return run_loop(search, &moves, budget, stop_at);
}

const Engine PLAIN_ENGINE = {plain_load, plain_run, plain_plan, board, candidates, plain_untried};
const Engine MRV_ENGINE = {load, mrv_run, mrv_plan, board, candidates, mrv_untried};
const Engine PROPAGATE_ENGINE = {load,  propagate_run, propagate_plan,
                                 board, candidates,    mrv_untried};
