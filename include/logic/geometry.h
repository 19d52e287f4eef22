/* Units, the cells in them, and which cells see each other: what the techniques add to core. */
#ifndef DFSUDOKU_LOGIC_GEOMETRY_H
#define DFSUDOKU_LOGIC_GEOMETRY_H

#include "core/grid.h"

typedef uint32_t UnitSet; /* bit u stands for unit u */

/* Some cells of one unit: bit i stands for UNIT_CELLS[unit][i]. The digits_ functions work on a
 * SlotSet too. */
typedef DigitSet SlotSet;

static inline UnitKind unit_kind(int unit) {
    return (UnitKind)(unit / SIDE);
}

/* The cell's bit in a SlotSet of its unit of that kind. */
static inline SlotSet slot_of(int cell, UnitKind kind) {
    const int slots[KIND_COUNT] = {cell_column(cell), cell_row(cell),
                                   cell_row(cell) % 3 * 3 + cell_column(cell) % 3};
    return (SlotSet)(1U << slots[kind]);
}

/* The set must not be empty. */
static inline int slots_first_cell(int unit, SlotSet slots) {
    return UNIT_CELLS[unit][digits_first(slots) - 1];
}

static inline CellSet slots_to_cells(int unit, SlotSet slots) {
    CellSet cells = {0};
    while (slots != 0) {
        cells_add(&cells, UNIT_CELLS[unit][digits_pop(&slots) - 1]);
    }
    return cells;
}

/* Cells outside the unit are left out. */
static inline SlotSet cells_to_slots(int unit, CellSet cells) {
    SlotSet slots = 0;
    for (cells = cells_and(cells, UNIT_SETS[unit]); cells_any(cells);) {
        slots |= slot_of(cells_pop(&cells), unit_kind(unit));
    }
    return slots;
}

/* Whether some cells of a unit lie in one segment: the three cells that a box and a line share. The
 * set must not be empty. In octal, 07 is three slots in a run, and 0111 is a column of a box. */
static inline bool slots_in_a_segment(SlotSet slots, UnitKind kind) {
    int first = digits_first(slots) - 1;
    return digits_without(slots, (SlotSet)(07U << first / 3 * 3)) == 0 ||
           (kind == KIND_BOX && digits_without(slots, (SlotSet)(0111U << first % 3)) == 0);
}

/* The exclusive or keeps the lowest bit and those under it. That exceeds `below` only if no higher
 * bit is left there. The plainer test takes two comparisons, and this one is in hot loops. */
static inline bool is_single_bit(DigitSet set) {
    unsigned below = set - 1U;
    return (set ^ below) > below;
}

static inline bool cells_within(CellSet part, CellSet whole) {
    return !cells_any(cells_without(part, whole));
}

/* The cells that share a unit with every one of `cells`, which must not be empty. */
static inline CellSet common_peers(CellSet cells) {
    CellSet peers = PEER_SETS[cells_pop(&cells)];
    while (cells_any(cells)) {
        peers = cells_and(peers, PEER_SETS[cells_pop(&cells)]);
    }
    return peers;
}

/* The cells that share a unit with at least one of `cells`. */
static inline CellSet any_peers(CellSet cells) {
    CellSet peers = {0};
    while (cells_any(cells)) {
        peers = cells_or(peers, PEER_SETS[cells_pop(&cells)]);
    }
    return peers;
}

/* Whether some cell of `one` shares a unit with another cell in `other`. */
static inline bool any_cell_sees(CellSet one, CellSet other) {
    return cells_any(cells_and(any_peers(one), other));
}

/* The cells that share a unit with some cell of `one`, and with some cell of `other`. */
static inline CellSet seeing_both(CellSet one, CellSet other) {
    return cells_and(any_peers(one), any_peers(other));
}

/* The unit of that kind that holds all of `cells`, which must not be empty; or NO_UNIT. */
static inline int unit_holding(CellSet cells, UnitKind kind) {
    int unit = unit_of(cells_first(cells), kind);
    return cells_within(cells, UNIT_SETS[unit]) ? unit : NO_UNIT;
}

/* The row, else the column, else the box that holds all of `cells`; or NO_UNIT. */
static inline int any_unit_holding(CellSet cells) {
    int unit = NO_UNIT;
    for (UnitKind kind = 0; kind < KIND_COUNT && unit == NO_UNIT; kind++) {
        unit = unit_holding(cells, kind);
    }
    return unit;
}

static inline CellSet units_to_cells(UnitSet units) {
    CellSet cells = {0};
    for (; units != 0; units &= units - 1) {
        cells = cells_or(cells, UNIT_SETS[__builtin_ctz(units)]);
    }
    return cells;
}

#endif
