/* Changing a markup, so that its three indexes stay in step, and asking about its candidates. */
#include "logic/markup.h"

#include <assert.h>
#include <string.h>

/* Adds the digits to every index, or takes them out if they are there. */
static void toggle(Markup *markup, int cell, DigitSet digits) {
    markup->candidates[cell] ^= digits;
    while (digits != 0) {
        int digit = digits_pop(&digits);
        markup->places[digit].low ^= cells_of(cell).low;
        markup->places[digit].high ^= cells_of(cell).high;
        markup->slots[unit_of(cell, KIND_ROW)][digit] ^= slot_of(cell, KIND_ROW);
        markup->slots[unit_of(cell, KIND_COLUMN)][digit] ^= slot_of(cell, KIND_COLUMN);
        markup->slots[unit_of(cell, KIND_BOX)][digit] ^= slot_of(cell, KIND_BOX);
    }
}

void markup_init(Markup *markup, const Grid *board, const DigitSet *allowed, bool unique) {
    *markup = (Markup){.board = *board, .unique = unique};
    DigitSet candidates[CELL_COUNT];
    grid_candidates(board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == 0) {
            cells_add(&markup->empty, cell);
            toggle(markup, cell, candidates[cell] & (allowed != NULL ? allowed[cell] : ALL_DIGITS));
        }
    }
}

void markup_set_givens(Markup *markup, const Grid *givens) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (givens->cells[cell] == 0 && markup->board.cells[cell] != 0) {
            cells_add(&markup->entries, cell);
        }
    }
}

void markup_remove(Markup *markup, int cell, DigitSet digits) {
    toggle(markup, cell, markup->candidates[cell] & digits);
}

void markup_remove_all(Markup *markup, const DigitSet candidates[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (candidates[cell] != 0) {
            markup_remove(markup, cell, candidates[cell]);
        }
    }
}

void markup_place(Markup *markup, Candidate candidate) {
    assert(digits_has(markup->candidates[candidate.cell], candidate.digit));
    markup->board.cells[candidate.cell] = candidate.digit;
    markup->empty = cells_without(markup->empty, cells_of(candidate.cell));
    cells_add(&markup->entries, candidate.cell);
    markup_remove(markup, candidate.cell, ALL_DIGITS);
    CellSet peers = cells_and(markup->places[candidate.digit], PEER_SETS[candidate.cell]);
    while (cells_any(peers)) {
        toggle(markup, cells_pop(&peers), digit_bit(candidate.digit));
    }
}

bool markup_has_single(const Markup *markup) {
    for (int i = 0; i < CONSTRAINT_COUNT; i++) {
        if (is_single_bit(markup_ways(markup, constraint_at(i)))) {
            return true;
        }
    }
    return false;
}

void markup_tally_ways(const Markup *markup, const DigitSet removed[CELL_COUNT],
                       int left_with[SIDE + 1]) {
    Markup after = *markup;
    markup_remove_all(&after, removed);
    memset(left_with, 0, (SIDE + 1) * sizeof *left_with);
    for (CellSet cells = marked_cells(removed); cells_any(cells);) {
        int cell = cells_pop(&cells);
        left_with[digits_count(after.candidates[cell])]++;
        for (DigitSet digits = removed[cell]; digits != 0;) {
            int digit = digits_pop(&digits);
            for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
                left_with[digits_count(after.slots[unit_of(cell, kind)][digit])]++;
            }
        }
    }
}

bool markup_gains_single(const Markup *markup, const DigitSet removed[CELL_COUNT]) {
    int left_with[SIDE + 1];
    markup_tally_ways(markup, removed, left_with);
    return left_with[1] > 0;
}

void markup_fill_singles(Markup *markup) {
    for (bool filled = true; filled;) {
        filled = false;
        for (int i = 0; i < CONSTRAINT_COUNT; i++) {
            DigitSet ways = markup_ways(markup, constraint_at(i));
            if (is_single_bit(ways)) {
                markup_place(markup, constraint_way(constraint_at(i), digits_first(ways)));
                filled = true;
            }
        }
    }
}

CellSet markup_cells_with(const Markup *markup, CellSet within, int least, int most) {
    CellSet cells = {0};
    while (cells_any(within)) {
        int cell = cells_pop(&within);
        int count = digits_count(markup->candidates[cell]);
        if (count >= least && count <= most) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

DigitSet markup_digits_in(const Markup *markup, CellSet cells) {
    DigitSet digits = 0;
    while (cells_any(cells)) {
        digits |= markup->candidates[cells_pop(&cells)];
    }
    return digits;
}

void markup_collect(DigitSet sets[CELL_COUNT], const Markup *markup, CellSet cells,
                    DigitSet digits) {
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        sets[cell] |= markup->candidates[cell] & digits;
    }
}

CellSet marked_cells(const DigitSet sets[CELL_COUNT]) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (sets[cell] != 0) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

int marked_count(const DigitSet sets[CELL_COUNT]) {
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        count += digits_count(sets[cell]);
    }
    return count;
}

bool marked_overlap(const DigitSet one[CELL_COUNT], const DigitSet other[CELL_COUNT]) {
    DigitSet shared = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        shared |= one[cell] & other[cell];
    }
    return shared != 0;
}
