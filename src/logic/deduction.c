/* What any step does to a markup. */
#include "logic/deduction.h"

#include <assert.h>
#include <string.h>

Conclusion deduction_conclusion(const Deduction *deduction) {
    Conclusion conclusion = {.technique = deduction->technique,
                             .length = deduction->length,
                             .placed = deduction->placed};
    memcpy(conclusion.eliminated, deduction->eliminated, sizeof conclusion.eliminated);
    return conclusion;
}

void deduction_init(Deduction *deduction, Technique technique) {
    memset(deduction, 0, offsetof(Deduction, nodes));
    deduction->technique = technique;
    deduction->tenths = technique_rating(technique);
}

size_t deduction_size(const Deduction *deduction) {
    assert(deduction->node_count <= MAX_NODES);
    return offsetof(Deduction, nodes) + (size_t)deduction->node_count * sizeof(Node);
}

void deduction_copy(Deduction *copy, const Deduction *deduction) {
    memcpy(copy, deduction, deduction_size(deduction));
}

void deduction_apply(const Deduction *deduction, Markup *markup) {
    markup_remove_all(markup, deduction->eliminated);
    if (deduction->placed.digit != 0) {
        markup_place(markup, deduction->placed);
    }
}

void deduction_tally_ways(const Deduction *deduction, const Markup *markup,
                          int left_with[SIDE + 1]) {
    Markup after = *markup;
    markup_remove_all(&after, deduction->eliminated);
    memset(left_with, 0, (SIDE + 1) * sizeof *left_with);
    for (CellSet cells = marked_cells(deduction->eliminated); cells_any(cells);) {
        int cell = cells_pop(&cells);
        left_with[digits_count(after.candidates[cell])]++;
        for (DigitSet digits = deduction->eliminated[cell]; digits != 0;) {
            int digit = digits_pop(&digits);
            for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
                left_with[digits_count(after.slots[unit_of(cell, kind)][digit])]++;
            }
        }
    }
}

bool deduction_gives_digit(const Deduction *deduction, const Markup *markup) {
    if (deduction->placed.digit != 0) {
        return true;
    }
    int left_with[SIDE + 1];
    deduction_tally_ways(deduction, markup, left_with);
    return left_with[1] > 0;
}

bool deduction_is_direct(const Deduction *deduction) {
    return deduction->placed.digit != 0 && technique_tier(deduction->technique) != TIER_SINGLE &&
           deduction->node_count == 0;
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
