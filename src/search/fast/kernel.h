/* The fast strategy as moves of the search loop. x86.h and portable.c each include this once,
 * after their vector operations and with KERNEL_NAME defined. */
#include "choice.h"
#include "core/grid.h"
#include "rounds.h"
#include "search/bulk/search.h"
#include "search/loop.h"
#include "stall.h"

typedef enum { UNSWEPT, OPEN, SOLVED, DEAD } SweepStatus;

typedef struct OVERLAY {
    Cells cells; /* at a dead end, as they were before the sweep */
    SweepStatus status;
    int filled_count;
    int reopened; /* the cell of the last retreat, which counts as empty until the next sweep */
    /* The cell that the last guess or retreat filled, and its digit; no digit if it filled none. */
    uint8_t fresh_cell;
    DigitSet fresh_digit;
} Fast;

_Static_assert(sizeof(Fast) <= sizeof(SearchState), "the state must fit");

static void load(SearchState *state, const Grid *givens) {
    Fast *self = (Fast *)state;
    cells_from_grid(&self->cells, givens);
    Lanes digits = {0};
    FOR_EACH_SPOT(spot) {
        digits |= only_singles(self->cells.spots[spot]);
    }
    self->status = UNSWEPT;
    self->filled_count = count_bits(digits);
    self->reopened = NO_CELL;
    self->fresh_cell = 0;
    self->fresh_digit = 0;
}

/* gcc would copy the struct in 16-byte pieces, which delays the reads that follow. */
INLINE void copy_cells(Cells *to, const Cells *from) {
    FOR_EACH_SPOT(spot) {
        to->spots[spot] = from->spots[spot];
    }
}

/* Runs rounds until one fills no cell, and returns how many cells they filled. A further round
 * might still remove a candidate, but that saves less than it costs. */
INLINE int sweep(SearchState *state) {
    Fast *self = (Fast *)state;
    Cells cells;
    copy_cells(&cells, &self->cells);
    /* Take the latest digit from its peers now. The first round would do that too, but would see
     * the resulting singles only in the second. */
    clear_peers(&cells, self->fresh_cell, self->fresh_digit);
    Filled filled = clear_boxes(&cells);
    Lanes sound = {0}; /* the filled cells that a round has checked */
    self->status = DEAD;
    while (follow_up(&cells, filled)) {
        sound = filled.digits;
        filled = clear_boxes(&cells);
        bool full = !any_set(filled.digits ^ EVERY_DIGIT);
        if (full && !lines_are_whole(&cells)) {
            break;
        }
        if (full || !any_set(filled.digits ^ sound)) {
            sound = filled.digits;
            copy_cells(&self->cells, &cells);
            self->status = full ? SOLVED : OPEN;
            self->reopened = NO_CELL;
            break;
        }
    }
    int gain = count_bits(sound) - self->filled_count;
    gain = gain > 0 ? gain : 0; /* the first round may have failed */
    self->filled_count += gain;
    return gain;
}

static Step stalled_plan(const Search *search, const Cells *cells) {
    DigitSet sets[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        sets[cell] = digits_at(cells, cell);
    }
    return stall_plan(sets, search->counters.retreats);
}

INLINE Step plan_with(const Search *search, const SearchState *state, bool ordered) {
    const Fast *self = (const Fast *)state;
    if (self->status == UNSWEPT) {
        return step_of(STEP_SWEEP);
    }
    if (self->status == DEAD) {
        return step_of(STEP_RETREAT);
    }
    if (self->status == SOLVED) {
        return step_of(STEP_SOLVED);
    }
    if (ordered) {
        return first_guess(&self->cells);
    }
    return stalled(search) ? stalled_plan(search, &self->cells) : best_guess(&self->cells);
}

INLINE Step plan(const Search *search, const SearchState *state) {
    return plan_with(search, state, false);
}

INLINE Step plan_ordered(const Search *search, const SearchState *state) {
    return plan_with(search, state, true);
}

/* A whole vector is written, since a write of one lane would delay the sweep's read. */
INLINE void remove_digits(Cells *cells, int cell, DigitSet digits) {
    cells->spots[HOMES[cell].spot] &= ~(BOX_MASKS[HOMES[cell].box] & in_every_box(digits));
}

INLINE void assume(SearchState *next, const SearchState *state, Candidate move) {
    const Fast *from = (const Fast *)state;
    Fast *self = (Fast *)next;
    copy_cells(&self->cells, &from->cells);
    remove_digits(&self->cells, move.cell, digits_without(ALL_DIGITS, digit_bit(move.digit)));
    self->status = UNSWEPT;
    self->fresh_cell = move.cell;
    self->fresh_digit = digit_bit(move.digit);
    self->filled_count = from->filled_count + 1;
    self->reopened = NO_CELL;
}

INLINE void refute(SearchState *state, Candidate move) {
    Fast *self = (Fast *)state;
    DigitSet left = digits_without(digits_at(&self->cells, move.cell), digit_bit(move.digit));
    remove_digits(&self->cells, move.cell, digit_bit(move.digit));
    self->fresh_cell = move.cell;
    self->fresh_digit = (left & (left - 1)) == 0 ? left : 0;
    self->status = UNSWEPT;
    self->reopened = move.cell;
}

static void narrow(SearchState *state, int cell, DigitSet allowed) {
    Fast *self = (Fast *)state;
    remove_digits(&self->cells, cell, digits_without(ALL_DIGITS, allowed));
    self->status = UNSWEPT;
}

/* Setting the status is not enough, since a retreat to this state has it swept again. Cells without
 * digits make that sweep fail too. */
static void abandon(SearchState *state) {
    Fast *self = (Fast *)state;
    self->cells.spots[0] = (Lanes){0};
    self->status = DEAD;
}

/* Gives the cells as the screen should show them, and returns the one to show as empty, or NO_CELL.
 * A sweep that fails keeps nothing, so its rounds are run again here, up to the first clash. */
static int shown_cells(const Fast *self, Cells *shown) {
    int reopened = self->reopened;
    Cells cells = *shown = self->cells;
    clear_peers(&cells, self->fresh_cell, self->fresh_digit);
    while (self->status == DEAD) {
        Cells before = cells;
        if (!follow_up(&cells, clear_boxes(&cells))) {
            break;
        }
        *shown = before;
        reopened = NO_CELL;
    }
    return reopened;
}

static void board(const SearchState *state, Grid *grid) {
    const Fast *self = (const Fast *)state;
    if (self->status == SOLVED) {
        singles_to_grid(&self->cells, grid);
        return;
    }
    Cells shown;
    int reopened = shown_cells(self, &shown);
    FOR_EACH_SPOT(spot) {
        Lanes sets = shown.spots[spot];
        shown.spots[spot] = kept_unless(sets, without_lowest_if_any(sets));
    }
    singles_to_grid(&shown, grid);
    if (reopened != NO_CELL) {
        grid->cells[reopened] = 0;
    }
}

/* The last move may not yet be swept from its peers, so digits that clash are removed here. */
static void candidates(const SearchState *state, DigitSet sets[CELL_COUNT]) {
    Cells shown;
    Grid grid;
    shown_cells((const Fast *)state, &shown);
    board(state, &grid);
    grid_candidates(&grid, sets);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        sets[cell] &= digits_at(&shown, cell);
    }
}

static DigitSet untried(const SearchState *state, int cell) {
    return digits_at(&((const Fast *)state)->cells, cell);
}

static StepKind run(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {plan, assume, refute, sweep, stall_observe};
    return run_loop(search, &moves, budget, stop_at);
}

static StepKind run_ordered(Search *search, uint64_t budget, unsigned stop_at) {
    static const Moves moves = {plan_ordered, assume, refute, sweep, NULL};
    return run_loop(search, &moves, budget, stop_at);
}

const Kernel KERNEL_NAME = {
    {load, run, plan, board, candidates, untried}, run_ordered, narrow, abandon, count_in_bulk};
