#include "hunt.h"

#include <limits.h>

Hunt hunt_new(const Markup *markup, const Progress *progress, DeductionVisitor *take,
              void *context) {
    return (Hunt){.markup = markup,
                  .progress = progress,
                  .take = take,
                  .context = context,
                  .highest_tenths = INT_MAX,
                  .longest = INT_MAX};
}

/* Short X-Chains may have groups of cells for nodes, and the scale rates them apart. */
static void find_x_chains(Hunt *hunt) {
    Form form = hunt->quarry.form;
    if (form == FORM_ANY || form == FORM_THREE_LINKS) {
        find_strong_links(hunt, 3);
    }
    if (form == FORM_ANY || form == FORM_FOUR_LINKS) {
        find_strong_links(hunt, 4);
    }
    if (form == FORM_ANY || form == FORM_MORE_LINKS) {
        find_alternating_chains(hunt);
    }
}

static const struct {
    void (*find)(Hunt *hunt);
    void (*find_sized)(Hunt *hunt, int size);
    int size;
} FINDERS[TECHNIQUE_SEARCH] = {
    [TECHNIQUE_FULL_HOUSE] = {.find = find_full_houses},
    [TECHNIQUE_HIDDEN_SINGLE] = {.find = find_hidden_singles},
    [TECHNIQUE_NAKED_SINGLE] = {.find = find_naked_singles},
    [TECHNIQUE_POINTING] = {.find = find_intersections},
    [TECHNIQUE_CLAIMING] = {.find = find_intersections},
    [TECHNIQUE_NAKED_PAIR] = {.find_sized = find_naked_subsets, 2},
    [TECHNIQUE_NAKED_TRIPLE] = {.find_sized = find_naked_subsets, 3},
    [TECHNIQUE_NAKED_QUAD] = {.find_sized = find_naked_subsets, 4},
    [TECHNIQUE_HIDDEN_PAIR] = {.find_sized = find_hidden_subsets, 2},
    [TECHNIQUE_HIDDEN_TRIPLE] = {.find_sized = find_hidden_subsets, 3},
    [TECHNIQUE_HIDDEN_QUAD] = {.find_sized = find_hidden_subsets, 4},
    [TECHNIQUE_X_WING] = {.find_sized = find_fish, 2},
    [TECHNIQUE_SWORDFISH] = {.find_sized = find_fish, 3},
    [TECHNIQUE_JELLYFISH] = {.find_sized = find_fish, 4},
    [TECHNIQUE_FINNED_X_WING] = {.find_sized = find_finned_fish, 2},
    [TECHNIQUE_FINNED_SWORDFISH] = {.find_sized = find_finned_fish, 3},
    [TECHNIQUE_FINNED_JELLYFISH] = {.find_sized = find_finned_fish, 4},
    [TECHNIQUE_SKYSCRAPER] = {.find_sized = find_strong_links, 2},
    [TECHNIQUE_TWO_STRING_KITE] = {.find_sized = find_strong_links, 2},
    [TECHNIQUE_TURBOT_FISH] = {.find_sized = find_strong_links, 2},
    [TECHNIQUE_EMPTY_RECTANGLE] = {.find_sized = find_strong_links, 2},
    [TECHNIQUE_XY_WING] = {.find_sized = find_pivot_wings, 2},
    [TECHNIQUE_XYZ_WING] = {.find_sized = find_pivot_wings, 3},
    [TECHNIQUE_W_WING] = {.find = find_w_wings},
    [TECHNIQUE_WXYZ_WING] = {.find_sized = find_large_wings, 4},
    [TECHNIQUE_VWXYZ_WING] = {.find_sized = find_large_wings, 5},
    [TECHNIQUE_UVWXYZ_WING] = {.find_sized = find_large_wings, 6},
    [TECHNIQUE_TUVWXYZ_WING] = {.find_sized = find_large_wings, 7},
    [TECHNIQUE_ALS_XZ] = {.find = find_als_pairs},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {.find = find_unique_loops},
    [TECHNIQUE_UNIQUE_LOOP] = {.find = find_unique_loops},
    [TECHNIQUE_BUG] = {.find = find_graves},
    [TECHNIQUE_ALIGNED_PAIR] = {.find_sized = find_alignments, 2},
    [TECHNIQUE_ALIGNED_TRIPLE] = {.find_sized = find_alignments, 3},
    [TECHNIQUE_X_CHAIN] = {.find = find_x_chains},
    [TECHNIQUE_XY_CHAIN] = {.find = find_alternating_chains},
    [TECHNIQUE_AIC] = {.find = find_alternating_chains},
    [TECHNIQUE_NISHIO] = {.find = find_forcing_chains},
    [TECHNIQUE_FORCING_CHAIN] = {.find = find_forcing_chains},
    [TECHNIQUE_DYNAMIC_CHAIN] = {.find = find_forcing_chains},
};

void hunt_run(Hunt *hunt, Quarry quarry) {
    hunt->quarry = quarry;
    if (quarry.technique == TECHNIQUE_SEARCH || !hunt_goes_on(hunt)) {
        return;
    }
    if (FINDERS[quarry.technique].find != NULL) {
        FINDERS[quarry.technique].find(hunt);
    } else {
        FINDERS[quarry.technique].find_sized(hunt, FINDERS[quarry.technique].size);
    }
}

static bool keep_first(const Deduction *deduction, void *context) {
    deduction_copy(context, deduction);
    return false;
}

bool hunt_first(const Markup *markup, Quarry quarry, Deduction *first) {
    Hunt hunt = hunt_new(markup, NULL, keep_first, first);
    hunt_run(&hunt, quarry);
    return hunt.over;
}

bool hunt_wants(const Hunt *hunt, int tenths, int length) {
    return !hunt->over && tenths <= hunt->highest_tenths && length <= hunt->longest;
}

void hunt_offer(Hunt *hunt, const Deduction *deduction) {
    bool useful = deduction->placed.digit != 0 || cells_any(marked_cells(deduction->eliminated));
    if (useful && hunt_wants(hunt, deduction->tenths, deduction->length)) {
        hunt->over = !hunt->take(deduction, hunt->context);
    }
}

bool hunt_goes_on(Hunt *hunt) {
    hunt->over = hunt->over || progress_cancelled(hunt->progress);
    return !hunt->over;
}

bool mark_candidates(DigitSet marks[CELL_COUNT], const Markup *markup, CellSet cells,
                     DigitSet digits) {
    DigitSet marked = 0;
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        marks[cell] |= markup->candidates[cell] & digits;
        marked |= markup->candidates[cell] & digits;
    }
    return marked != 0;
}

int length_surcharge(int nodes) {
    static const int thresholds[] = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, INT_MAX};
    int surcharge = 0;
    while (nodes - 2 > thresholds[surcharge]) {
        surcharge++;
    }
    return surcharge;
}
