/* logic/contradiction.c also follows singles to a contradiction, but from a bare board. This one
 * must agree with `fast`: it starts from the candidates that the search has left, and it knows
 * locked candidates and groups of cells with too few digits. */
#include "search/dead_end.h"

#include <string.h>

typedef struct {
    Grid board;
    DigitSet candidates[CELL_COUNT];
} DeadEndBoard;

static CellSet places_of(const DeadEndBoard *state, CellSet among, int digit) {
    CellSet places = {0};
    while (cells_any(among)) {
        int cell = cells_pop(&among);
        if (state->board.cells[cell] == digit || digits_has(state->candidates[cell], digit)) {
            cells_add(&places, cell);
        }
    }
    return places;
}

static bool remove_digit(DeadEndBoard *state, CellSet cells, int digit) {
    bool removed = false;
    while (cells_any(cells)) {
        DigitSet *candidates = &state->candidates[cells_pop(&cells)];
        removed |= digits_has(*candidates, digit);
        *candidates = digits_without(*candidates, digit_bit(digit));
    }
    return removed;
}

/* A digit whose places in one unit all lie in a second leaves the rest of the second. */
static bool remove_locked_candidates(DeadEndBoard *state) {
    bool removed = false;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            CellSet places = places_of(state, UNIT_SETS[unit], digit);
            for (int other = 0; other < UNIT_COUNT && cells_count(places) > 1; other++) {
                if (!cells_any(cells_without(places, UNIT_SETS[other]))) {
                    removed |= remove_digit(state, cells_without(UNIT_SETS[other], places), digit);
                }
            }
        }
    }
    return removed;
}

static bool is_single(const DeadEndBoard *state, Candidate move) {
    DigitSet candidates = state->candidates[move.cell];
    if (!digits_has(candidates, move.digit)) {
        return false;
    }
    bool single = digits_count(candidates) == 1;
    for (UnitKind kind = KIND_ROW; kind < KIND_COUNT && !single; kind++) {
        CellSet unit = UNIT_SETS[unit_of(move.cell, kind)];
        single = cells_count(places_of(state, unit, move.digit)) == 1;
    }
    return single;
}

static void fill(DeadEndBoard *state, Candidate move) {
    state->board.cells[move.cell] = move.digit;
    state->candidates[move.cell] = 0;
    remove_digit(state, PEER_SETS[move.cell], move.digit);
}

static CellSet empty_cells(const DeadEndBoard *state, int unit) {
    CellSet empty = {0};
    for (int i = 0; i < SIDE; i++) {
        if (state->board.cells[UNIT_CELLS[unit][i]] == 0) {
            cells_add(&empty, UNIT_CELLS[unit][i]);
        }
    }
    return empty;
}

static bool find_contradiction(const DeadEndBoard *state, DeadEndCause *cause) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (state->board.cells[cell] == 0 && state->candidates[cell] == 0) {
            cause->kind = CAUSE_NO_CANDIDATE;
            cause->cell = cell;
            cause->cells = cells_of(cell);
            return true;
        }
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        for (int digit = 1; digit <= SIDE; digit++) {
            if (!cells_any(places_of(state, UNIT_SETS[unit], digit))) {
                cause->kind = CAUSE_NO_PLACE;
                cause->unit = unit;
                cause->digit = digit;
                cause->cells = empty_cells(state, unit);
                return true;
            }
        }
    }
    return false;
}

/* The smallest group of a unit's cells that have fewer digits than cells. */
static bool find_too_few_digits(const DeadEndBoard *state, DeadEndCause *cause) {
    int fewest = SIDE + 1;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        for (int digits = 1; digits <= ALL_DIGITS; digits++) {
            CellSet cells = {0};
            for (CellSet empty = empty_cells(state, unit); cells_any(empty);) {
                int cell = cells_pop(&empty);
                if (digits_without(state->candidates[cell], (DigitSet)digits) == 0) {
                    cells_add(&cells, cell);
                }
            }
            int count = digits_count((DigitSet)digits);
            if (cells_count(cells) > count && count < fewest) {
                fewest = count;
                *cause = (DeadEndCause){.kind = CAUSE_TOO_FEW_DIGITS,
                                        .unit = unit,
                                        .cells = cells,
                                        .digits = (DigitSet)digits};
            }
        }
    }
    return fewest <= SIDE;
}

/* Tries to do without one single: plays the others in order, skipping any that is no longer a
 * single without it. If they reach a contradiction too, the shorter list replaces the cause. */
static void shorten_cause(DeadEndBoard state, DeadEndCause *cause, int skipped, bool locking) {
    DeadEndCause shorter = {0};
    for (int i = 0; i <= cause->single_count; i++) {
        while (locking && !find_contradiction(&state, &shorter) &&
               remove_locked_candidates(&state)) {
            /* Until nothing more goes. */
        }
        if (find_contradiction(&state, &shorter)) {
            *cause = shorter;
            return;
        }
        if (i < cause->single_count && i != skipped && is_single(&state, cause->singles[i])) {
            fill(&state, cause->singles[i]);
            shorter.singles[shorter.single_count++] = cause->singles[i];
        }
    }
}

/* Fills singles in rounds, as `fast` does, so that the nearest contradiction is found first. */
static bool propagate(DeadEndBoard state, DeadEndCause *cause, bool locking) {
    *cause = (DeadEndCause){0};
    for (bool changed = true; changed && !find_contradiction(&state, cause);) {
        DeadEndBoard round = state;
        changed = false;
        for (int i = 0; i < CELL_COUNT * SIDE; i++) {
            Candidate move = candidate_at(i / SIDE, i % SIDE + 1);
            if (is_single(&round, move) && digits_has(state.candidates[move.cell], move.digit)) {
                fill(&state, move);
                cause->singles[cause->single_count++] = move;
                changed = true;
            }
        }
        changed = changed || (locking && remove_locked_candidates(&state));
    }
    return cause->kind != CAUSE_NONE;
}

DeadEndCause dead_end_cause(const SearchView *view) {
    DeadEndBoard state = {.board = view->board};
    memcpy(state.candidates, view->candidates, sizeof state.candidates);
    DeadEndCause cause;
    /* Singles alone are easier to follow, so locked candidates come in only if they must. */
    bool locking = !propagate(state, &cause, false);
    if (locking && !propagate(state, &cause, true)) {
        cause = (DeadEndCause){0};
        find_too_few_digits(&state, &cause);
        return cause;
    }
    for (int i = cause.single_count - 1; i >= 0; i--) {
        if (i < cause.single_count) {
            shorten_cause(state, &cause, i, locking);
        }
    }
    return cause;
}
