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

bool deduction_gives_digit(const Deduction *deduction, const Markup *markup) {
    return deduction->placed.digit != 0 || markup_gains_single(markup, deduction->eliminated);
}

bool deduction_is_direct(const Deduction *deduction) {
    return deduction->placed.digit != 0 && technique_tier(deduction->technique) != TIER_SINGLE &&
           deduction->node_count == 0;
}
