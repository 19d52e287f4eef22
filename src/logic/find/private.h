/* What the files of this folder share.
 *
 *     hints:    plan.c -> easiest.c -+
 *     ratings:              scale.c -+-> scan_run -> a finder -> scan_offer -> the scan's `take`
 *
 * A scan is one look through a markup for the steps of one technique. The finder offers every step
 * that it sees, and whoever started the scan chooses among them. */
#ifndef DFSUDOKU_LOGIC_FIND_PRIVATE_H
#define DFSUDOKU_LOGIC_FIND_PRIVATE_H

#include "logic/find.h"

/* Part of a technique, which hints or the rating scale try earlier or later than the rest. */
typedef enum {
    FORM_ANY,
    FORM_IN_BOX,    /* hidden singles */
    FORM_DIRECT,    /* intersections and hidden subsets that uncover a hidden single */
    FORM_COMPLETE,  /* unique rectangles with both digits in every corner */
    FORM_TWO_LINKS, /* X-Chains, by the number of their strong links */
    FORM_THREE_LINKS,
    FORM_FOUR_LINKS,
    FORM_MORE_LINKS,
    FORM_WITHOUT_SETS, /* grouped chains that pass through no almost locked set */
} TechniqueForm;

typedef struct {
    Technique technique;
    TechniqueForm form;
} Variant;

typedef struct {
    const Markup *markup;
    Variant wanted;
    int size; /* from the technique's row */
    const Progress *progress;
    DeductionVisitor *take; /* returns false to end the scan */
    void *context;
    int highest_tenths; /* nothing rated higher is wanted; `take` may lower it */
    int longest;        /* nor anything longer; `take` may lower this too */
    bool over;
    bool for_rating; /* so a chain keeps to the one conclusion that it was found for */
} Scan;

static inline Scan scan_new(const Markup *markup, const Progress *progress, DeductionVisitor *take,
                            void *context) {
    return (Scan){.markup = markup,
                  .progress = progress,
                  .take = take,
                  .context = context,
                  .highest_tenths = INT32_MAX,
                  .longest = INT32_MAX};
}

/* Runs the finder that the technique's row names. */
void scan_run(Scan *scan, Variant wanted);

/* Lets a finder skip the work of writing out a deduction that would be dropped. */
static inline bool scan_wants(const Scan *scan, int tenths, int length) {
    return !scan->over && tenths <= scan->highest_tenths && length <= scan->longest;
}

/* Passes the deduction on, unless it changes nothing or the scan does not want it. Except for a
 * rating, a chain first gets all its conclusions. */
static inline void scan_offer(Scan *scan, Deduction *deduction) {
    bool useful = deduction->placed.digit != 0 || cells_any(marked_cells(deduction->eliminated));
    if (!useful || !scan_wants(scan, deduction->tenths, deduction->length)) {
        return;
    }
    if (!scan->for_rating) {
        chain_draw_all_conclusions(deduction, scan->markup);
    }
    scan->over = !scan->take(deduction, scan->context);
}

/* A wing or a chain within one unit is only a naked or hidden subset under another name. */
static inline bool is_mere_subset(CellSet cells) {
    return any_unit_holding(cells) != NO_UNIT;
}

/* False once the scan has ended or been cancelled. Slow finders ask now and then. */
static inline bool scan_goes_on(Scan *scan) {
    scan->over = scan->over || progress_cancelled(scan->progress);
    return !scan->over;
}

#define DECLARE_FINDER(id, name, rating, tier, puzzles, finder, size) void finder(Scan *scan);
TECHNIQUE_TABLE(DECLARE_FINDER) /* NOLINT(readability-redundant-declaration): rows share finders */
#undef DECLARE_FINDER

/* Runs through the combinations of `size` out of nine sets whose union is small.
 *
 *     Naked subsets    choose cells,   and unite their digits
 *     Hidden subsets   choose digits,  and unite their cells
 *     Fish             choose lines,   and unite the lines that cross them */
typedef struct {
    DigitSet sets[SIDE];
    int size;        /* how many to choose */
    int widest;      /* the most members that the union may have */
    DigitSet chosen; /* bit i stands for sets[i] */
    DigitSet united;
    DigitSet eligible;
} Combination;

/* Call once `sets` is filled. A set with one member would be a single, and is never chosen. */
static inline void combination_start(Combination *combination, int size, int widest) {
    combination->size = size;
    combination->widest = widest;
    combination->chosen = 0;
    combination->eligible = 0;
    for (int i = 0; i < SIDE; i++) {
        int count = digits_count(combination->sets[i]);
        if (count >= 2 && count <= widest) {
            combination->eligible |= (DigitSet)(1U << i);
        }
    }
}

/* The next subset of `whole`, counting upwards. After the last comes the empty set. */
static inline DigitSet next_subset(DigitSet subset, DigitSet whole) {
    return (DigitSet)((subset - whole) & whole);
}

static inline bool combination_next(Combination *combination) {
    while ((combination->chosen = next_subset(combination->chosen, combination->eligible)) != 0) {
        if (digits_count(combination->chosen) != combination->size) {
            continue;
        }
        combination->united = 0;
        for (DigitSet rest = combination->chosen; rest != 0;) {
            combination->united |= combination->sets[digits_pop(&rest) - 1];
        }
        if (digits_count(combination->united) <= combination->widest) {
            return true;
        }
    }
    return false;
}

/* Whether some of the chosen sets make a smaller pattern, as a pair does within a triple. */
static inline bool combination_has_smaller(const Combination *combination) {
    Combination part = *combination;
    part.eligible = combination->chosen;
    for (part.size = 2; part.size < combination->size; part.size++) {
        part.widest = part.size;
        part.chosen = 0;
        if (combination_next(&part)) {
            return true;
        }
    }
    return false;
}

/* Fills `sets` with the candidates of a unit's cells. */
static inline void combination_of_cells(Combination *combination, const Markup *markup, int unit) {
    for (int slot = 0; slot < SIDE; slot++) {
        combination->sets[slot] = markup->candidates[UNIT_CELLS[unit][slot]];
    }
}

/* n cells of a unit with n + 1 digits. If the set loses one digit, it holds all the others. */
typedef struct {
    CellSet cells;
    DigitSet digits;
    CellSet seeing[SIDE + 1]; /* by digit: its places that see all of its places in the set */
} AlmostLockedSet;

typedef struct {
    int count;
    AlmostLockedSet sets[UNIT_COUNT << SIDE]; /* a unit has fewer than 2^9 sets of cells */
} SetList;

/* The almost locked sets, smallest first. `sizes` has digit_bit(n) for each number of cells, n,
 * that is wanted. The caller frees the list. NULL if memory ran out. */
SetList *gather_sets(const Markup *markup, DigitSet sizes);

/* Offers the step in which the sets remove each digit from its `targets`. */
void offer_linked_sets(Scan *scan, const LinkedSets *linked, const CellSet targets[SIDE + 1]);

/* Choosing a step for a person, in easiest.c. */
typedef struct {
    Technique hardest;
    int near; /* of equally easy steps, the nearest to this cell is taken; or NO_CELL */
    const Progress *progress;
} StepWish;

/* The functions below return false if there is no such step. */

/* A single, or a simple pattern that gives a digit at once. */
bool choose_placement(const Markup *markup, StepWish wish, Deduction *found);

/* The easiest pattern or, failing that, the easiest of the harder steps. No easier technique has a
 * step, except that a chain may be chosen over a longer chain of an easier kind. */
bool choose_removal(const Markup *markup, StepWish wish, Deduction *found);

/* The best step that gives a digit, and is rated no higher than `highest_tenths`. It does not look
 * at the techniques before `first`. */
bool choose_breakthrough(const Markup *markup, StepWish wish, Technique first, int highest_tenths,
                         Deduction *found);

/* Finds the reasons for a conclusion again. The result is the plainest step of the same technique
 * that does whatever the conclusion has yet to do. */
bool find_again(const Markup *markup, const Conclusion *wanted, Deduction *found);

#endif
