/* Unique rectangles and loops: cells that lie two to a unit, or none, and could all hold the same
 * two digits. They are coloured alternately, as those digits would alternate. */
#include "core/rules.h"
#include "deadly.h"

enum { RECTANGLE_SIZE = 4, LARGEST_LOOP = 14 };

typedef struct {
    CellSet cells;
    int size;
    UnitSet coloured[2]; /* the units that have a cell of each colour */
    CellSet spoilers;
    DigitSet extras;
} Loop;

typedef struct {
    Hunt *hunt;
    DigitSet digits;
    CellSet eligible;
    int largest;
} LoopHunt;

static int loop_rating(int size) {
    static const int ratings[] = {[4] = 45, [6] = 46, [8] = 47};
    return size <= 8 ? ratings[size] : 50;
}

static void offer_loop(const LoopHunt *search, const Loop *loop) {
    if (loop->size == RECTANGLE_SIZE && search->largest > RECTANGLE_SIZE) {
        return;
    }
    Threat threat = {.pattern = {.cells = loop->cells,
                                 .digits = search->digits,
                                 .spoilers = loop->spoilers,
                                 .extras = loop->extras},
                     .tenths = loop_rating(loop->size)};
    mark_candidates(threat.extras, search->hunt->markup, loop->spoilers, loop->extras);
    offer_escapes(search->hunt, &threat);
}

static void grow_loop(const LoopHunt *search, Loop loop, int cell, int colour) {
    UnitSet units = 0;
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        units |= 1U << unit_of(cell, kind);
    }
    DigitSet extras = digits_without(search->hunt->markup->candidates[cell], search->digits);
    if (extras != 0) {
        cells_add(&loop.spoilers, cell);
        loop.extras |= extras;
    }
    bool hopeless = !is_single_bit(loop.extras) && cells_count(loop.spoilers) > 2;
    if (hopeless || (loop.coloured[colour] & units) != 0) {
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

/* A corner that has lost one of the digits still counts, as long as no peer holds that digit. */
static CellSet possible_corners(const Hunt *hunt, const DigitSet unblocked[CELL_COUNT],
                                DigitSet digits) {
    const Markup *markup = hunt->markup;
    CellSet with_one = markup->places[digits_first(digits)];
    CellSet with_other = markup->places[digits_first(digits & (DigitSet)(digits - 1))];
    CellSet corners = cells_and(with_one, with_other);
    if (hunt->quarry.technique == TECHNIQUE_UNIQUE_RECTANGLE && hunt->quarry.form == FORM_ANY) {
        for (CellSet rest = cells_or(with_one, with_other); cells_any(rest);) {
            int cell = cells_pop(&rest);
            if ((unblocked[cell] & digits) == digits) {
                cells_add(&corners, cell);
            }
        }
    }
    return corners;
}

void find_unique_loops(Hunt *hunt) {
    const Markup *markup = hunt->markup;
    if (!markup->unique) {
        return;
    }
    DigitSet unblocked[CELL_COUNT];
    grid_candidates(&markup->board, unblocked);
    bool rectangles = hunt->quarry.technique == TECHNIQUE_UNIQUE_RECTANGLE;
    CellSet starts = markup_cells_with(markup, markup->empty, 2, 2);
    while (cells_any(starts) && hunt_goes_on(hunt)) {
        int start = cells_pop(&starts);
        DigitSet digits = markup->candidates[start];
        LoopHunt search = {hunt, digits, possible_corners(hunt, unblocked, digits),
                           rectangles ? RECTANGLE_SIZE : LARGEST_LOOP};
        /* A loop through an earlier start has been found from there. */
        for (int cell = 0; cell < start; cell++) {
            if (markup->candidates[cell] == digits) {
                search.eligible = cells_without(search.eligible, cells_of(cell));
            }
        }
        grow_loop(&search, (Loop){0}, start, 0);
    }
}
