/* Aligned pair and triple exclusion. Every filling of two or three cells is tried. A filling fails
 * if it takes all the candidates of an excluder, which is a cell that sees them all. A digit is
 * removed if every filling with it fails. */
#include "private.h"

enum { LARGEST_ALIGNMENT = 3 };

typedef struct {
    Scan *scan;
    int size;
    int cells[LARGEST_ALIGNMENT];
    int digits[LARGEST_ALIGNMENT];        /* the filling being tried */
    DigitSet possible[LARGEST_ALIGNMENT]; /* those in some filling that does not fail */
    CellSet excluders;                    /* they see all the cells, and have few candidates */
} AlignmentTrial;

/* What a cell may hold once the cells before it are filled. It cannot have the digit of one of
 * those that it sees, or the last digit that they leave to an excluder. */
static DigitSet digits_left(const AlignmentTrial *trial, int index, DigitSet used) {
    const DigitSet *candidates = trial->scan->markup->candidates;
    DigitSet left = candidates[trial->cells[index]];
    for (int i = 0; i < index; i++) {
        if (cells_has(PEER_SETS[trial->cells[i]], trial->cells[index])) {
            left = digits_without(left, digit_bit(trial->digits[i]));
        }
    }
    for (CellSet rest = trial->excluders; cells_any(rest);) {
        DigitSet kept = digits_without(candidates[cells_pop(&rest)], used);
        left = is_single_bit(kept) ? digits_without(left, kept) : left;
    }
    return left;
}

/* Returns whether the cells from `index` on can be filled, where those before have `used`. */
static bool try_fillings(AlignmentTrial *trial, int index, DigitSet used) {
    DigitSet standing = digits_left(trial, index, used);
    bool is_last = index == trial->size - 1;
    for (DigitSet untried = standing; untried != 0 && !is_last;) {
        trial->digits[index] = digits_pop(&untried);
        DigitSet digit = digit_bit(trial->digits[index]);
        if (!try_fillings(trial, index + 1, used | digit)) {
            standing = digits_without(standing, digit);
        }
    }
    trial->possible[index] |= standing;
    return standing != 0;
}

static bool excludes_a_digit(const AlignmentTrial *trial) {
    for (int i = 0; i < trial->size; i++) {
        if (trial->possible[i] != trial->scan->markup->candidates[trial->cells[i]]) {
            return true;
        }
    }
    return false;
}

static void try_alignment(AlignmentTrial *trial, CellSet excluders) {
    const Markup *markup = trial->scan->markup;
    CellSet cells = {0};
    for (int i = 0; i < trial->size; i++) {
        cells_add(&cells, trial->cells[i]);
        trial->possible[i] = 0;
    }
    /* An excluder with a digit that none of the cells has will always keep that digit. */
    DigitSet absent = digits_without(ALL_DIGITS, markup_digits_in(markup, cells));
    while (absent != 0) {
        excluders = cells_without(excluders, markup->places[digits_pop(&absent)]);
    }
    if (cells_count(excluders) < 2) {
        return;
    }
    trial->excluders = excluders;
    try_fillings(trial, 0, 0);
    if (!excludes_a_digit(trial) || is_mere_subset(cells_or(cells, excluders))) {
        return;
    }
    Deduction deduction;
    deduction_init(&deduction, trial->scan->wanted.technique);
    deduction.alignment = (Alignment){cells, excluders};
    deduction.length = cells_count(excluders);
    markup_collect(deduction.evidence, markup, excluders, ALL_DIGITS);
    for (int i = 0; i < trial->size; i++) {
        int cell = trial->cells[i];
        deduction.evidence[cell] = trial->possible[i];
        deduction.eliminated[cell] = digits_without(markup->candidates[cell], trial->possible[i]);
    }
    scan_offer(trial->scan, &deduction);
}

static void choose_cells(AlignmentTrial *trial, int index, CellSet choices, CellSet excluders) {
    if (index == trial->size) {
        try_alignment(trial, excluders);
        return;
    }
    while (cells_any(choices) && scan_goes_on(trial->scan)) {
        trial->cells[index] = cells_pop(&choices);
        CellSet common = cells_and(excluders, PEER_SETS[trial->cells[index]]);
        if (cells_count(common) >= 2) {
            choose_cells(trial, index + 1, choices, common);
        }
    }
}

void find_alignments(Scan *scan) {
    const Markup *markup = scan->markup;
    AlignmentTrial trial = {.scan = scan, .size = scan->size};
    choose_cells(&trial, 0, markup_cells_with(markup, markup->empty, 2, SIDE),
                 markup_cells_with(markup, markup->empty, 2, trial.size));
}
