/* What a step rests on: for each kind of step, the cells and the units that must have no other
 * candidates than they have. */
#include "logic/cases.h"

typedef struct {
    const Markup *markup;
    DigitSet *gone;
} PremiseList;

static void need_gone(PremiseList *list, CellSet cells, DigitSet digits) {
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        list->gone[cell] |= digits_without(digits, list->markup->candidates[cell]);
    }
}

/* The cells have no other digits. */
static void need_cells(PremiseList *list, CellSet cells) {
    need_gone(list, cells, ALL_DIGITS);
}

/* The digit has no other places in the unit. */
static void need_places(PremiseList *list, int unit, int digit) {
    need_gone(list, UNIT_SETS[unit], digit_bit(digit));
}

static void need_constraint(PremiseList *list, Constraint constraint) {
    if (constraint.unit == NO_UNIT) {
        need_cells(list, cells_of(constraint.subject.cell));
    } else {
        need_places(list, constraint.unit, constraint.subject.digit);
    }
}

static void gather_chain(PremiseList *list, const Deduction *chain) {
    for (int i = 0; i < chain->node_count; i++) {
        const Node *node = &chain->nodes[i];
        if (node->cause == CAUSE_LAST_DIGIT) {
            need_cells(list, node->cells);
        } else if (node->cause == CAUSE_LAST_PLACE) {
            need_places(list, node->unit, node->digit);
        } else if (node->cause == CAUSE_LOCKED_SET) {
            need_cells(list, chain_set_at(chain, i));
        }
    }
    if (chain->chain.shape == CHAIN_CELL_CASES) {
        need_cells(list, chain->nodes[0].cells);
    } else if (chain->chain.shape == CHAIN_UNIT_CASES) {
        need_places(list, chain->chain.unit, chain->nodes[0].digit);
    }
}

static void gather_colouring(PremiseList *list, const Deduction *step) {
    int digit = digits_first(step->colouring.digits);
    CellSet coloured = marked_cells(step->evidence);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        CellSet places = markup_places_in(list->markup, digit, unit);
        if (cells_count(places) == 2 && cells_within(places, coloured)) {
            need_places(list, unit, digit);
        }
    }
}

/* A corner can be forced by a line that has a digit nowhere but in the rectangle. */
static void gather_forcing_lines(PremiseList *list, const DeadlyPattern *pattern) {
    for (int line = 0; line < FIRST_BOX; line++) {
        for (DigitSet digits = pattern->digits; digits != 0;) {
            int digit = digits_pop(&digits);
            CellSet places = markup_places_in(list->markup, digit, line);
            if (cells_any(places) && cells_within(places, pattern->cells)) {
                need_places(list, line, digit);
            }
        }
    }
}

static void gather_deadly_pattern(PremiseList *list, const DeadlyPattern *pattern) {
    need_cells(list, pattern->cells);
    if (pattern->type == UNIQUE_SUBSET) {
        need_cells(list, pattern->partners.cells);
    } else if (pattern->type == UNIQUE_LOCKED_DIGIT) {
        need_places(list, pattern->unit, pattern->locked);
    } else if (pattern->type == UNIQUE_FORCED) {
        gather_forcing_lines(list, pattern);
    }
}

static void gather_w_wing(PremiseList *list, Wing wing) {
    DigitSet pair = list->markup->candidates[wing.pincers[0]];
    need_cells(list, cells_or(cells_of(wing.pincers[0]), cells_of(wing.pincers[1])));
    need_places(list, wing.unit, digits_first(digits_without(pair, digit_bit(wing.digit))));
}

static void gather_pattern(PremiseList *list, const Deduction *step) {
    switch (step->technique) {
    case TECHNIQUE_POINTING:
    case TECHNIQUE_CLAIMING:
        need_places(list, step->intersection.base, step->intersection.digit);
        break;
    case TECHNIQUE_HIDDEN_PAIR:
    case TECHNIQUE_HIDDEN_TRIPLE:
    case TECHNIQUE_HIDDEN_QUAD:
        need_gone(list, cells_without(UNIT_SETS[step->subset.unit], step->subset.cells),
                  step->subset.digits);
        break;
    case TECHNIQUE_X_WING:
    case TECHNIQUE_SWORDFISH:
    case TECHNIQUE_JELLYFISH:
    case TECHNIQUE_FINNED_X_WING:
    case TECHNIQUE_FINNED_SWORDFISH:
    case TECHNIQUE_FINNED_JELLYFISH:
        need_gone(list, units_to_cells(step->fish.base), digit_bit(step->fish.digit));
        break;
    case TECHNIQUE_W_WING:
        gather_w_wing(list, step->wing);
        break;
    case TECHNIQUE_SIMPLE_COLOURING:
    case TECHNIQUE_MULTI_COLOURING:
        gather_colouring(list, step);
        break;
    case TECHNIQUE_UNIQUE_RECTANGLE:
    case TECHNIQUE_HIDDEN_RECTANGLE:
    case TECHNIQUE_AVOIDABLE_RECTANGLE:
    case TECHNIQUE_UNIQUE_LOOP:
        gather_deadly_pattern(list, &step->deadly);
        break;
    case TECHNIQUE_BUG:
        need_cells(list, units_to_cells((1U << SIDE) - 1)); /* every row */
        break;
    case TECHNIQUE_ALIGNED_PAIR:
    case TECHNIQUE_ALIGNED_TRIPLE:
        need_cells(list, cells_or(step->alignment.cells, step->alignment.excluders));
        break;
    default: /* naked subsets, wings and almost locked sets */
        need_cells(list, marked_cells(step->evidence));
        break;
    }
    if (deduction_is_direct(step)) {
        need_places(list, step->placed_unit, step->placed.digit);
    }
}

void premises_of_deduction(DigitSet gone[CELL_COUNT], const Deduction *step, const Markup *markup) {
    PremiseList list = {.markup = markup};
    list.gone = gone;
    if (step->node_count > 0) {
        gather_chain(&list, step);
    } else {
        gather_pattern(&list, step);
    }
}

void premises_of_cases(DigitSet gone[CELL_COUNT], const CaseTree *tree, const Markup *markup) {
    PremiseList list = {.markup = markup};
    list.gone = gone;
    for (const CaseStep *step = tree->steps; step < tree->steps + tree->count; step++) {
        if (!step->is_supposed) {
            need_constraint(&list, step->forced_by);
        }
        if (step->turn != CASE_GOES_ON) {
            need_constraint(&list, step->after);
        }
    }
}
