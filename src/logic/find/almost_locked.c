/* Patterns of almost locked sets: ALS-XZ, the large wings, the Death Blossom and Sue de Coq. A
 * large wing is an ALS-XZ in which one set is a single cell. als_chains.c has the longer chains of
 * sets. */
#include <stdlib.h>

#include "private.h"

static AlmostLockedSet set_of(const Markup *markup, CellSet cells, DigitSet digits) {
    AlmostLockedSet set = {.cells = cells, .digits = digits};
    while (digits != 0) {
        int digit = digits_pop(&digits);
        CellSet places = markup->places[digit];
        set.seeing[digit] = cells_and(places, common_peers(cells_and(places, cells)));
    }
    return set;
}

/* A set that lies in both a line and a box is listed once, under the line. */
static void add_sets(SetList *list, const Markup *markup, int size) {
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        Combination chosen;
        combination_of_cells(&chosen, markup, unit);
        combination_start(&chosen, size, size + 1);
        while (combination_next(&chosen)) {
            CellSet cells = slots_to_cells(unit, chosen.chosen);
            if (digits_count(chosen.united) == size + 1 && any_unit_holding(cells) == unit) {
                list->sets[list->count++] = set_of(markup, cells, chosen.united);
            }
        }
    }
}

SetList *gather_sets(const Markup *markup, DigitSet sizes) {
    SetList *list = malloc(sizeof *list);
    if (list != NULL) {
        list->count = 0;
        while (sizes != 0) {
            add_sets(list, markup, digits_pop(&sizes));
        }
    }
    return list;
}

/* Starts a step that has `cells` for its evidence, and removes each digit from its `targets`. */
static void start_step(Deduction *deduction, const Scan *scan, CellSet cells,
                       const CellSet targets[SIDE + 1]) {
    deduction_init(deduction, scan->wanted.technique);
    markup_collect(deduction->evidence, scan->markup, cells, ALL_DIGITS);
    for (int digit = 1; digit <= SIDE; digit++) {
        markup_collect(deduction->eliminated, scan->markup, targets[digit], digit_bit(digit));
    }
}

void offer_linked_sets(Scan *scan, const LinkedSets *linked, const CellSet targets[SIDE + 1]) {
    /* The length is that of a grouped chain through the same sets. A cell that two sets share is
     * hard to show on the board, so it counts for more. */
    CellSet cells = linked->stem != NO_CELL ? cells_of(linked->stem) : (CellSet){0};
    int length = 2 * cells_count(cells);
    for (int i = 0; i < linked->count; i++) {
        CellSet set = linked->sets[i];
        length += 1 + cells_count(set) + 2 * cells_count(cells_and(set, cells));
        cells = cells_or(cells, set);
    }
    if (!scan_wants(scan, technique_rating(scan->wanted.technique), length) ||
        is_mere_subset(cells)) {
        return;
    }
    Deduction deduction;
    start_step(&deduction, scan, cells, targets);
    deduction.length = length;
    deduction.linked = *linked;
    scan_offer(scan, &deduction);
}

/* The digits that the sets cannot both hold, since all their places in the two see each other. */
static DigitSet restricted_digits(const Markup *markup, const AlmostLockedSet *one,
                                  const AlmostLockedSet *other) {
    DigitSet restricted = 0;
    for (DigitSet shared = one->digits & other->digits; shared != 0;) {
        int digit = digits_pop(&shared);
        if (cells_within(cells_and(markup->places[digit], other->cells), one->seeing[digit])) {
            restricted |= digit_bit(digit);
        }
    }
    return restricted;
}

/* The places of `digit` that two sets rule out.
 * - With one restricted digit, one set lacks it and holds all its other digits. So any other digit
 *   that both sets have is in one of them.
 * - With two, each set lacks one. So each restricted digit is in one of the sets, and both sets
 *   hold all their other digits. */
static CellSet targets_of(int digit, const AlmostLockedSet *one, const AlmostLockedSet *other,
                          DigitSet restricted) {
    CellSet seen_by_both = cells_and(one->seeing[digit], other->seeing[digit]);
    if (is_single_bit(restricted)) {
        return digits_has(restricted, digit) ? (CellSet){0} : seen_by_both;
    }
    return digits_has(restricted, digit) ? seen_by_both
                                         : cells_or(one->seeing[digit], other->seeing[digit]);
}

static void try_pair(Scan *scan, const AlmostLockedSet *one, const AlmostLockedSet *other,
                     int tenths) {
    const Markup *markup = scan->markup;
    if (digits_count(one->digits & other->digits) < 2 ||
        cells_any(cells_and(one->cells, other->cells))) {
        return;
    }
    DigitSet restricted = restricted_digits(markup, one, other);
    if (restricted == 0) {
        return;
    }
    CellSet targets[SIDE + 1];
    bool useful = false;
    for (int digit = 1; digit <= SIDE; digit++) {
        targets[digit] = targets_of(digit, one, other, restricted);
        useful = useful || cells_any(targets[digit]);
    }
    CellSet cells = cells_or(one->cells, other->cells);
    if (!useful || is_mere_subset(cells)) {
        return;
    }
    Deduction deduction;
    start_step(&deduction, scan, cells, targets);
    deduction.tenths = tenths;
    deduction.length = cells_count(cells);
    deduction.als = (AlsPair){{one->cells, other->cells}, restricted};
    scan_offer(scan, &deduction);
}

/* The scale rates a wing of four or five cells higher, the nearer its fullest cell is to having
 * three candidates. */
static int wing_rating(const Scan *scan, CellSet cells) {
    int tenths = technique_rating(scan->wanted.technique);
    if (scan->size > 5) {
        return tenths;
    }
    int fullest = 0;
    while (cells_any(cells)) {
        fullest = larger(fullest, digits_count(scan->markup->candidates[cells_pop(&cells)]));
    }
    return tenths + (scan->size - 3) - abs(fullest - 3);
}

/* A wing has a pincer of one cell, and a body of all the others. */
void find_large_wings(Scan *scan) {
    SetList *list = gather_sets(scan->markup, digit_bit(1) | digit_bit(scan->size - 1));
    if (list == NULL) {
        return;
    }
    int pincer_count = 0; /* the smaller sets come first */
    while (pincer_count < list->count && cells_count(list->sets[pincer_count].cells) == 1) {
        pincer_count++;
    }
    for (int body = pincer_count; body < list->count && !scan->over; body++) {
        int tenths = wing_rating(scan, list->sets[body].cells);
        for (int pincer = 0; pincer < pincer_count; pincer++) {
            try_pair(scan, &list->sets[pincer], &list->sets[body], tenths);
        }
    }
    free(list);
}

void find_als_pairs(Scan *scan) {
    SetList *list = gather_sets(scan->markup, ALL_DIGITS);
    int tenths = technique_rating(TECHNIQUE_ALS_XZ);
    for (int second = 1; list != NULL && second < list->count && scan_goes_on(scan); second++) {
        for (int first = 0; first < second; first++) {
            try_pair(scan, &list->sets[first], &list->sets[second], tenths);
        }
    }
    free(list);
}

/* Death Blossom: each candidate of one cell, the stem, would take a digit from an almost locked
 * set, its petal. Whichever candidate is true, its petal then holds a digit that all the petals
 * have. */
enum { MOST_PETALS = 4, MOST_CHOICES = 256 };

/* The candidates that every petal so far would remove. */
typedef struct {
    DigitSet digits;
    CellSet cells[SIDE + 1];
} BlossomTargets;

typedef struct {
    Scan *scan;
    LinkedSets blossom;
    const AlmostLockedSet *choices[MOST_PETALS][MOST_CHOICES]; /* for each petal, smallest first */
    int choice_counts[MOST_PETALS];
} BlossomSearch;

static BlossomTargets narrowed(const BlossomTargets *targets, const AlmostLockedSet *petal) {
    BlossomTargets left = {0};
    for (DigitSet digits = targets->digits & petal->digits; digits != 0;) {
        int digit = digits_pop(&digits);
        left.cells[digit] = cells_and(targets->cells[digit], petal->seeing[digit]);
        left.digits |= cells_any(left.cells[digit]) ? digit_bit(digit) : 0;
    }
    return left;
}

static bool covers(const BlossomTargets *targets, const BlossomTargets *others) {
    bool all = digits_without(others->digits, targets->digits) == 0;
    for (DigitSet digits = others->digits; digits != 0 && all;) {
        int digit = digits_pop(&digits);
        all = cells_within(others->cells[digit], targets->cells[digit]);
    }
    return all;
}

static bool is_a_petal(const LinkedSets *blossom, int count, CellSet cells) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found = found || cells_equal(blossom->sets[i], cells);
    }
    return found;
}

static void add_petals(BlossomSearch *search, int petal, const BlossomTargets *targets) {
    if (petal == search->blossom.count) {
        offer_linked_sets(search->scan, &search->blossom, targets->cells);
        return;
    }
    for (int i = 0; i < search->choice_counts[petal]; i++) {
        const AlmostLockedSet *set = search->choices[petal][i];
        if ((set->digits & targets->digits) == 0 ||
            is_a_petal(&search->blossom, petal, set->cells)) {
            continue;
        }
        BlossomTargets left = narrowed(targets, set);
        if (left.digits != 0) {
            search->blossom.sets[petal] = set->cells;
            add_petals(search, petal + 1, &left);
            if (covers(&left, targets)) {
                return; /* a larger set could remove no more */
            }
        }
    }
}

static void try_stem(BlossomSearch *search, int stem, const SetList *list) {
    const Markup *markup = search->scan->markup;
    LinkedSets *blossom = &search->blossom;
    *blossom = (LinkedSets){.stem = stem};
    for (DigitSet digits = markup->candidates[stem]; digits != 0; blossom->count++) {
        int digit = digits_pop(&digits);
        blossom->links[blossom->count] = digit;
        int count = 0;
        for (int i = 0; i < list->count && count < MOST_CHOICES; i++) {
            if (cells_has(list->sets[i].seeing[digit], stem)) {
                search->choices[blossom->count][count++] = &list->sets[i];
            }
        }
        search->choice_counts[blossom->count] = count;
    }
    BlossomTargets all = {.digits = digits_without(ALL_DIGITS, markup->candidates[stem])};
    for (int digit = 1; digit <= SIDE; digit++) {
        all.cells[digit] = markup->places[digit];
    }
    add_petals(search, 0, &all);
}

void find_death_blossoms(Scan *scan) {
    SetList *list = gather_sets(scan->markup, ALL_DIGITS);
    BlossomSearch search = {.scan = scan};
    CellSet stems = markup_cells_with(scan->markup, scan->markup->empty, 2, MOST_PETALS);
    while (list != NULL && cells_any(stems) && scan_goes_on(scan)) {
        try_stem(&search, cells_pop(&stems), list);
    }
    free(list);
}

/* Sue de Coq. The cells of the pattern have as many digits as there are cells, and no digit can be
 * in two of them. So each digit is in one, and leaves the rest of the line or of the box. */
static void offer_sue_de_coq(Scan *scan, const SueDeCoq *found) {
    const Markup *markup = scan->markup;
    CellSet cells = cells_or(found->crossing, cells_or(found->in_line, found->in_box));
    if (is_mere_subset(cells)) {
        return;
    }
    DigitSet digits = markup_digits_in(markup, cells);
    Deduction deduction;
    deduction_init(&deduction, TECHNIQUE_SUE_DE_COQ);
    deduction.length = cells_count(cells);
    deduction.sue_de_coq = *found;
    markup_collect(deduction.evidence, markup, cells, digits);
    markup_collect(deduction.eliminated, markup, cells_without(UNIT_SETS[found->line], cells),
                   digits_without(digits, markup_digits_in(markup, found->in_box)));
    markup_collect(deduction.eliminated, markup, cells_without(UNIT_SETS[found->box], cells),
                   digits_without(digits, markup_digits_in(markup, found->in_line)));
    scan_offer(scan, &deduction);
}

/* Cells of the line or of the box that might join the crossing. */
typedef struct {
    CellSet cells;
    DigitSet digits;
    int gain; /* how many more cells than new digits they bring */
} Companions;

/* Lists the sets of cells of the unit that have a gain, and returns their count. */
static int gather_companions(const Markup *markup, int unit, CellSet crossing,
                             Companions *companions) {
    DigitSet shared = markup_digits_in(markup, crossing);
    SlotSet slots = cells_to_slots(unit, cells_without(markup->empty, crossing));
    int count = 0;
    for (SlotSet chosen = next_subset(0, slots); chosen != slots;
         chosen = next_subset(chosen, slots)) {
        CellSet cells = slots_to_cells(unit, chosen);
        DigitSet digits = markup_digits_in(markup, cells);
        int gain = digits_count(chosen) - digits_count(digits_without(digits, shared));
        if (gain > 0) {
            companions[count++] = (Companions){cells, digits, gain};
        }
    }
    return count;
}

/* The crossing has some digits more than it has cells. Companions from the line and from the box
 * must make up just that number between them. */
static void try_crossing(Scan *scan, int line, int box, CellSet crossing) {
    int spare = digits_count(markup_digits_in(scan->markup, crossing)) - cells_count(crossing);
    if (cells_count(crossing) < 2 || spare < 2) {
        return;
    }
    Companions in_line[1 << (SIDE - 2)];
    Companions in_box[1 << (SIDE - 2)];
    int line_count = gather_companions(scan->markup, line, crossing, in_line);
    int box_count = gather_companions(scan->markup, box, crossing, in_box);
    for (const Companions *one = in_line; one < in_line + line_count; one++) {
        for (const Companions *other = in_box; other < in_box + box_count; other++) {
            if ((one->digits & other->digits) == 0 && one->gain + other->gain == spare) {
                offer_sue_de_coq(scan, &(SueDeCoq){line, box, crossing, one->cells, other->cells});
            }
        }
    }
}

void find_sue_de_coqs(Scan *scan) {
    for (int box = FIRST_BOX; box < UNIT_COUNT && scan_goes_on(scan); box++) {
        for (int line = FIRST_ROW; line < FIRST_BOX; line++) {
            SlotSet slots = cells_to_slots(line, cells_and(scan->markup->empty, UNIT_SETS[box]));
            for (SlotSet chosen = next_subset(0, slots); chosen != 0;
                 chosen = next_subset(chosen, slots)) {
                try_crossing(scan, line, box, slots_to_cells(line, chosen));
            }
        }
    }
}
