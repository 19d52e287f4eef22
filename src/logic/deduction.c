#include "logic/deduction.h"

#include <stddef.h>
#include <string.h>

void deduction_init(Deduction *deduction, Technique technique) {
    memset(deduction, 0, offsetof(Deduction, links));
    deduction->technique = technique;
    deduction->tenths = technique_rating(technique);
}

void deduction_copy(Deduction *copy, const Deduction *deduction) {
    size_t used = (size_t)deduction->link_count * sizeof(Link);
    memcpy(copy, deduction, offsetof(Deduction, links) + used);
}

void deduction_apply(const Deduction *deduction, Markup *markup) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (deduction->eliminated[cell] != 0) {
            markup_remove(markup, cell, deduction->eliminated[cell]);
        }
    }
    if (deduction->placed.digit != 0) {
        markup_place(markup, deduction->placed);
    }
}

int deduction_elimination_count(const Deduction *deduction) {
    int count = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        count += digits_count(deduction->eliminated[cell]);
    }
    return count;
}

bool deduction_is_direct(const Deduction *deduction) {
    return deduction->placed.digit != 0 && deduction->technique > TECHNIQUE_NAKED_SINGLE &&
           deduction->link_count == 0;
}

CellSet marked_cells(const DigitSet marks[CELL_COUNT]) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (marks[cell] != 0) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}
