/* The techniques that rest on the puzzle having one solution. Each finds a deadly pattern: cells
 * whose digits could be swapped to make a second solution. Some extra candidate must prevent that.
 *
 * The steps that follow from such a pattern come first, and then the finders of the patterns. */
#include <assert.h>
#include <string.h>

#include "private.h"

static void start_deduction(Deduction *deduction, const Scan *scan, const DeadlyPattern *pattern,
                            UniquenessType type) {
    deduction_init(deduction, scan->wanted.technique);
    deduction->tenths = pattern->tenths;
    deduction->length = (int)type; /* a lower type is the plainer */
    deduction->deadly = *pattern;
    deduction->deadly.type = type;
    if (deduction->technique == TECHNIQUE_BUG) {
        memcpy(deduction->evidence, pattern->extras, sizeof pattern->extras);
    } else {
        markup_collect(deduction->evidence, scan->markup, pattern->cells, pattern->digits);
    }
}

static void offer_one_cell(Scan *scan, const DeadlyPattern *pattern) {
    Deduction deduction;
    start_deduction(&deduction, scan, pattern, UNIQUE_ONE_CELL);
    markup_collect(deduction.eliminated, scan->markup, pattern->extra_cells,
                   digits_without(ALL_DIGITS, pattern->extra_digits));
    scan_offer(scan, &deduction);
}

/* The pattern has one extra digit, in several cells. */
static void offer_one_digit(Scan *scan, const DeadlyPattern *pattern) {
    Deduction deduction;
    start_deduction(&deduction, scan, pattern, UNIQUE_ONE_DIGIT);
    if (deduction.technique == TECHNIQUE_UNIQUE_RECTANGLE &&
        any_unit_holding(pattern->extra_cells) == NO_UNIT) {
        deduction.deadly.type = UNIQUE_ONE_DIGIT_APART;
    }
    markup_collect(deduction.eliminated, scan->markup, common_peers(pattern->extra_cells),
                   pattern->extra_digits);
    scan_offer(scan, &deduction);
}

/* The scale adds a tenth for each partner. In a rectangle or a loop it also sees the hidden subset
 * that the `remaining` cells of the unit make, and rates whichever subset is smaller. */
static int subset_surcharge(const Scan *scan, int partners, int remaining) {
    bool hidden = scan->wanted.technique != TECHNIQUE_BUG && remaining < partners;
    return hidden ? remaining : partners;
}

/* The cells with extra digits act as one cell that has only those digits. It may make a naked
 * subset with other cells of the unit, its partners. */
static void offer_subsets(Scan *scan, const DeadlyPattern *pattern, int unit) {
    const Markup *markup = scan->markup;
    CellSet extra_cells = pattern->extra_cells;
    CellSet others = cells_without(cells_and(markup->empty, UNIT_SETS[unit]), extra_cells);
    SlotSet slots = cells_to_slots(unit, others);
    for (SlotSet chosen = next_subset(0, slots); chosen != slots;
         chosen = next_subset(chosen, slots)) {
        CellSet cells = slots_to_cells(unit, chosen);
        Subset partners = {unit, cells, markup_digits_in(markup, cells) | pattern->extra_digits};
        int count = digits_count(chosen);
        if (digits_count(partners.digits) != count + 1) {
            continue;
        }
        Deduction deduction;
        start_deduction(&deduction, scan, pattern, UNIQUE_SUBSET);
        deduction.tenths += subset_surcharge(scan, count, digits_count(slots) - count);
        deduction.deadly.partners = partners;
        markup_collect(deduction.evidence, markup, cells_or(cells, extra_cells), partners.digits);
        markup_collect(deduction.eliminated, markup, common_peers(cells_or(cells, extra_cells)),
                       partners.digits);
        scan_offer(scan, &deduction);
    }
}

/* Two cells have extra digits. One holds the locked digit, so the other must hold an extra. */
static void offer_locked_digits(Scan *scan, const DeadlyPattern *pattern, int unit) {
    for (int digit = 1; digit <= SIDE; digit++) {
        CellSet places = markup_places_in(scan->markup, digit, unit);
        if (digits_has(pattern->extra_digits, digit) ||
            !cells_equal(places, pattern->extra_cells)) {
            continue;
        }
        Deduction deduction;
        start_deduction(&deduction, scan, pattern, UNIQUE_LOCKED_DIGIT);
        deduction.deadly.locked = digit;
        deduction.deadly.unit = unit;
        while (cells_any(places)) {
            int cell = cells_pop(&places);
            deduction.eliminated[cell] = digits_without(scan->markup->candidates[cell],
                                                        pattern->extras[cell] | digit_bit(digit));
        }
        scan_offer(scan, &deduction);
    }
}

/* Removes the digit from `cells`: in any of them, it would force the whole pattern. */
static void offer_forced_pattern(Scan *scan, const DeadlyPattern *pattern, CellSet cells,
                                 int digit) {
    Deduction deduction;
    start_deduction(&deduction, scan, pattern, UNIQUE_FORCED);
    markup_collect(deduction.eliminated, scan->markup, cells, digit_bit(digit));
    scan_offer(scan, &deduction);
}

/* Offers the steps of every type that follow from a deadly pattern. */
static void offer_uniqueness_steps(Scan *scan, const DeadlyPattern *pattern) {
    assert(scan->markup->unique);
    int extra_cell_count = cells_count(pattern->extra_cells);
    if (extra_cell_count == 1) {
        offer_one_cell(scan, pattern);
        return;
    }
    bool one_digit = is_single_bit(pattern->extra_digits);
    if (one_digit) {
        offer_one_digit(scan, pattern);
    }
    for (UnitKind kind = 0; kind < KIND_COUNT && extra_cell_count > 0; kind++) {
        int unit = unit_holding(pattern->extra_cells, kind);
        if (unit != NO_UNIT && extra_cell_count == 2) {
            offer_locked_digits(scan, pattern, unit);
        }
        if (unit != NO_UNIT && !one_digit) {
            offer_subsets(scan, pattern, unit);
        }
    }
}

/* Unique rectangles and loops: cells that could all hold the same two digits, with exactly two of
 * the cells in each unit that they touch. The cells are coloured alternately, as the digits would
 * alternate. */
enum { RECTANGLE_SIZE = 4, LARGEST_LOOP = 14 };

typedef struct {
    CellSet cells;
    int size;
    UnitSet coloured[2]; /* the units that have a cell of each colour */
    CellSet extra_cells;
    DigitSet extras;
} UniqueLoop;

typedef struct {
    Scan *scan;
    DigitSet digits;
    CellSet eligible;
    int largest;
} LoopSearch;

static int loop_rating(int size) {
    static const int ratings[] = {[4] = 45, [6] = 46, [8] = 47};
    return size <= 8 ? ratings[size] : 50;
}

/* Type 6. Two opposite corners have extra digits, and the other two have none. Two parallel lines
 * have one of the rectangle's digits only in its corners. If that digit were in one of the corners
 * with extras, it would be in both, and the pattern would be complete. */
static void offer_opposite_corners(Scan *scan, const DeadlyPattern *pattern) {
    CellSet corners = pattern->extra_cells;
    CellSet pairs = markup_cells_with(scan->markup, cells_without(pattern->cells, corners), 2, 2);
    if (cells_count(corners) != 2 || cells_count(pairs) != 2 ||
        any_unit_holding(corners) != NO_UNIT) {
        return;
    }
    int one = cells_pop(&corners);
    int other = cells_pop(&corners);
    for (DigitSet digits = pattern->digits; digits != 0;) {
        int digit = digits_pop(&digits);
        for (UnitKind kind = KIND_ROW; kind <= KIND_COLUMN; kind++) {
            CellSet lines =
                cells_or(UNIT_SETS[unit_of(one, kind)], UNIT_SETS[unit_of(other, kind)]);
            if (cells_equal(cells_and(scan->markup->places[digit], lines), pattern->cells)) {
                offer_forced_pattern(scan, pattern, pattern->extra_cells, digit);
            }
        }
    }
}

static void offer_loop(const LoopSearch *search, const UniqueLoop *loop) {
    if (loop->size == RECTANGLE_SIZE && search->largest > RECTANGLE_SIZE) {
        return; /* a rectangle is a technique of its own */
    }
    DeadlyPattern pattern = {.cells = loop->cells,
                             .tenths = loop_rating(loop->size),
                             .digits = search->digits,
                             .extra_cells = loop->extra_cells,
                             .extra_digits = loop->extras};
    markup_collect(pattern.extras, search->scan->markup, loop->extra_cells, loop->extras);
    offer_uniqueness_steps(search->scan, &pattern);
    /* The rating scale does not know this type. */
    if (loop->size == RECTANGLE_SIZE && search->scan->wanted.form == FORM_ANY) {
        offer_opposite_corners(search->scan, &pattern);
    }
}

/* Adds the cell in that colour. The loop is complete once each unit that it touches has both
 * colours. Until then, it goes on in the first unit that lacks one. */
static void grow_loop(const LoopSearch *search, UniqueLoop loop, int cell, int colour) {
    UnitSet units = 0;
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        units |= 1U << unit_of(cell, kind);
    }
    DigitSet extras = digits_without(search->scan->markup->candidates[cell], search->digits);
    if (extras != 0) {
        cells_add(&loop.extra_cells, cell);
        loop.extras |= extras;
    }
    bool no_step_follows = !is_single_bit(loop.extras) && cells_count(loop.extra_cells) > 2;
    if (no_step_follows || (loop.coloured[colour] & units) != 0) {
        return;
    }
    cells_add(&loop.cells, cell);
    loop.size++;
    loop.coloured[colour] |= units;

    UnitSet unpaired = loop.coloured[0] ^ loop.coloured[1];
    if (unpaired == 0) {
        offer_loop(search, &loop);
    } else if (loop.size < search->largest) {
        int unit = __builtin_ctz(unpaired);
        int missing_colour = (int)(loop.coloured[0] >> unit & 1U);
        CellSet next = cells_without(cells_and(search->eligible, UNIT_SETS[unit]), loop.cells);
        while (cells_any(next)) {
            grow_loop(search, loop, cells_pop(&next), missing_colour);
        }
    }
}

/* The cells that have both digits. For hints, a corner of a rectangle may have lost one of them to
 * an earlier step, as long as no peer holds that digit. */
static CellSet possible_corners(const Scan *scan, const DigitSet unblocked[CELL_COUNT],
                                DigitSet digits) {
    const Markup *markup = scan->markup;
    DigitSet both = digits;
    CellSet with_one = markup->places[digits_pop(&both)];
    CellSet with_other = markup->places[digits_pop(&both)];
    CellSet corners = cells_and(with_one, with_other);
    if (scan->wanted.technique == TECHNIQUE_UNIQUE_RECTANGLE && scan->wanted.form == FORM_ANY) {
        for (CellSet rest = cells_or(with_one, with_other); cells_any(rest);) {
            int cell = cells_pop(&rest);
            if ((unblocked[cell] & digits) == digits) {
                cells_add(&corners, cell);
            }
        }
    }
    return corners;
}

void find_unique_loops(Scan *scan) {
    const Markup *markup = scan->markup;
    if (!markup->unique) {
        return;
    }
    DigitSet unblocked[CELL_COUNT];
    grid_candidates(&markup->board, unblocked);
    bool rectangles = scan->wanted.technique == TECHNIQUE_UNIQUE_RECTANGLE;
    CellSet starts = markup_cells_with(markup, markup->empty, 2, 2);
    while (cells_any(starts) && scan_goes_on(scan)) {
        int start = cells_pop(&starts);
        DigitSet digits = markup->candidates[start];
        LoopSearch search = {scan, digits, possible_corners(scan, unblocked, digits),
                             rectangles ? RECTANGLE_SIZE : LARGEST_LOOP};
        /* A loop through an earlier start has been found from there. */
        for (int cell = 0; cell < start; cell++) {
            if (markup->candidates[cell] == digits) {
                search.eligible = cells_without(search.eligible, cells_of(cell));
            }
        }
        grow_loop(&search, (UniqueLoop){0}, start, 0);
    }
}

/* Four cells in two rows, two columns and two boxes, seen from one corner. */
typedef struct {
    int near;
    int beside[2]; /* in its row, and in its column */
    int opposite;
    CellSet cells;
} Rectangle;

typedef void RectangleVisitor(Scan *scan, const Rectangle *rectangle);

static void visit_rectangles(Scan *scan, CellSet nears, CellSet opposites,
                             RectangleVisitor *visit) {
    while (cells_any(nears) && scan->markup->unique && !scan->over) {
        int near = cells_pop(&nears);
        for (CellSet rest = cells_without(opposites, PEER_SETS[near]); cells_any(rest);) {
            int opposite = cells_pop(&rest);
            int in_row = cell_at(cell_row(near), cell_column(opposite));
            int in_column = cell_at(cell_row(opposite), cell_column(near));
            if ((cell_box(near) == cell_box(in_row)) != (cell_box(near) == cell_box(in_column))) {
                CellSet cells = cells_or(cells_or(cells_of(near), cells_of(opposite)),
                                         cells_or(cells_of(in_row), cells_of(in_column)));
                visit(scan, &(Rectangle){near, {in_row, in_column}, opposite, cells});
            }
        }
    }
}

static DeadlyPattern pattern_of(const Scan *scan, const Rectangle *rectangle, DigitSet digits) {
    return (DeadlyPattern){.cells = rectangle->cells,
                           .tenths = technique_rating(scan->wanted.technique),
                           .digits = digits};
}

/* A hidden rectangle. The near corner has just two candidates. If the opposite corner's row and
 * column have one of them only in the rectangle, the other digit there would force all four
 * corners. */
static void try_hidden(Scan *scan, const Rectangle *rectangle) {
    const Markup *markup = scan->markup;
    DigitSet digits = markup->candidates[rectangle->near];
    CellSet lines = cells_or(UNIT_SETS[unit_of(rectangle->opposite, KIND_ROW)],
                             UNIT_SETS[unit_of(rectangle->opposite, KIND_COLUMN)]);
    for (DigitSet rest = digits; rest != 0;) {
        int locked = digits_pop(&rest);
        if (cells_equal(cells_and(markup->places[locked], lines),
                        cells_and(rectangle->cells, lines))) {
            DeadlyPattern pattern = pattern_of(scan, rectangle, digits);
            offer_forced_pattern(scan, &pattern, cells_of(rectangle->opposite),
                                 digits_first(digits_without(digits, digit_bit(locked))));
        }
    }
}

void find_hidden_rectangles(Scan *scan) {
    const Markup *markup = scan->markup;
    visit_rectangles(scan, markup_cells_with(markup, markup->empty, 2, 2), markup->empty,
                     try_hidden);
}

/* An avoidable rectangle. The near corner and one beside it hold entries, not givens. If the other
 * two corners repeated the digits that are opposite them, the four could be swapped. */
static void try_avoidable(Scan *scan, const Rectangle *rectangle) {
    const Markup *markup = scan->markup;
    const uint8_t *board = markup->board.cells;
    int near_digit = board[rectangle->near];
    for (int side = 0; side < 2; side++) {
        int entry = rectangle->beside[side];
        int other = rectangle->beside[1 - side];
        if (!cells_has(markup->entries, entry) ||
            !digits_has(markup->candidates[rectangle->opposite], near_digit)) {
            continue;
        }
        DeadlyPattern pattern =
            pattern_of(scan, rectangle, digit_bit(near_digit) | digit_bit(board[entry]));
        DigitSet extra = digits_without(markup->candidates[rectangle->opposite], pattern.digits);
        if (cells_has(markup->entries, other) && board[other] == board[entry]) {
            offer_forced_pattern(scan, &pattern, cells_of(rectangle->opposite), near_digit);
        } else if (is_single_bit(extra) &&
                   markup->candidates[other] == (extra | digit_bit(board[entry]))) {
            pattern.extra_cells = cells_and(rectangle->cells, markup->empty);
            pattern.extra_digits = pattern.extras[other] = pattern.extras[rectangle->opposite] =
                extra;
            offer_one_digit(scan, &pattern);
        }
    }
}

void find_avoidable_rectangles(Scan *scan) {
    visit_rectangles(scan, scan->markup->entries, scan->markup->empty, try_avoidable);
}

/* BUG, the bivalue universal grave: two candidates in every cell, and each twice in every unit.
 * Taking the other candidate in every cell would turn one solution of it into a second. */
enum { MOST_EXTRA_CELLS = 8, SEVERAL_CELLS_SURCHARGE = 1 };

/* The digits that each unit has at least once, and twice, among the pairs kept so far. */
typedef struct {
    DigitSet once[UNIT_COUNT];
    DigitSet twice[UNIT_COUNT];
} PairTally;

/* Returns false if a digit would come three times in a unit. A unit has as many digits as empty
 * cells, so if none comes three times then each comes twice. */
static bool keep_pair(PairTally *tally, int cell, DigitSet pair) {
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        int unit = unit_of(cell, kind);
        if ((tally->twice[unit] & pair) != 0) {
            return false;
        }
        tally->twice[unit] |= tally->once[unit] & pair;
        tally->once[unit] |= pair;
    }
    return true;
}

/* Keeps a pair of each of the `undecided` cells in every way that leaves each digit twice in each
 * unit. The candidates that are not kept are the extra digits. */
static void choose_extras(Scan *scan, DeadlyPattern *pattern, const PairTally *tally,
                          CellSet undecided) {
    if (!cells_any(undecided)) {
        pattern->extra_digits = 0;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            pattern->extra_digits |= pattern->extras[cell];
        }
        offer_uniqueness_steps(scan, pattern);
        return;
    }
    int cell = cells_pop(&undecided);
    DigitSet digits = scan->markup->candidates[cell];
    for (DigitSet pair = next_subset(0, digits); pair != 0; pair = next_subset(pair, digits)) {
        PairTally next = *tally;
        if (digits_count(pair) == 2 && keep_pair(&next, cell, pair)) {
            pattern->extras[cell] = digits_without(digits, pair);
            choose_extras(scan, pattern, &next, undecided);
        }
    }
}

void find_bugs(Scan *scan) {
    const Markup *markup = scan->markup;
    CellSet pairs = markup_cells_with(markup, markup->empty, 2, 2);
    CellSet extra_cells = cells_without(markup->empty, pairs);
    if (!markup->unique || cells_count(extra_cells) > MOST_EXTRA_CELLS) {
        return;
    }
    PairTally tally = {0};
    while (cells_any(pairs)) {
        int cell = cells_pop(&pairs);
        if (!keep_pair(&tally, cell, markup->candidates[cell])) {
            return;
        }
    }
    DeadlyPattern pattern = {.cells = markup->empty,
                             .extra_cells = extra_cells,
                             .tenths = technique_rating(TECHNIQUE_BUG)};
    pattern.tenths += cells_count(extra_cells) > 1 ? SEVERAL_CELLS_SURCHARGE : 0;
    choose_extras(scan, &pattern, &tally, extra_cells);
}
