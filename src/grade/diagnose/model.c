/* The known bugs, and a search that has whichever of them it is given. */
#include "model.h"

#include <string.h>

/* A model that needs more placements than this is given up as too slow. */
enum { MOST_PLACEMENTS = 20000 };

enum { BOX_SIDE = 3, ALL_CHECKS = (1 << CHECK_COUNT) - 1 };

/* A truth table has a bit for each of the eight outcomes of the checks. An outcome is numbered row
 * + 2 * column + 4 * box, where a check counts 1 if it passes. These are the tables of each check
 * by itself. Joining them with & and | gives the table of the checks joined with && and ||. */
enum { ROW_OK = 0xAA, COLUMN_OK = 0xCC, BOX_OK = 0xF0, ALL_OK = 0x80, ALWAYS = 0xFF };

/* BOX_BUGS has the slip in the loop over rows, over columns, and in both. JOINED has the checks in
 * three loops, and in one. */
#define BIT(cause) (1U << (cause))
#define BOX_BUG(...)                                                                               \
    { PART_BOX, BIT(CAUSE_BOX_CHECK), __VA_ARGS__ }
#define BOX_BUGS(span)                                                                             \
    BOX_BUG(.rows = (span)), BOX_BUG(.columns = (span)), BOX_BUG(.rows = (span), .columns = (span))
#define JOINED_AS(...)                                                                             \
    { PART_JOINING, BIT(CAUSE_JOINED_CHECKS), __VA_ARGS__ }
#define JOINED(table)                                                                              \
    JOINED_AS(.accepts = (table)), JOINED_AS(.accepts = (table), .in_one_loop = true)
#define SKIPS(row, column)                                                                         \
    { PART_CELLS, BIT(CAUSE_SKIPPED_CELLS), .skipped_row = (row), .skipped_column = (column) }
#define CARELESS(...)                                                                              \
    { PART_RETREAT, BIT(CAUSE_CLEARING), .style = RETREAT_CARELESSLY, __VA_ARGS__ }
#define STYLED(cause, how)                                                                         \
    { PART_RETREAT, BIT(cause), .style = (how) }

const KnownBug KNOWN_BUGS[] = {
    {PART_ROW, BIT(CAUSE_ROW_CHECK), .columns = SPAN_EMPTY},
    {PART_ROW, BIT(CAUSE_ROW_CHECK), .columns = SPAN_SHORT},
    {PART_ROW, BIT(CAUSE_ROW_CHECK), .columns = SPAN_LATE},
    {PART_ROW, BIT(CAUSE_SWAPPED_INDICES), .rows = SPAN_CROSSED},
    {PART_COLUMN, BIT(CAUSE_COLUMN_CHECK), .rows = SPAN_EMPTY},
    {PART_COLUMN, BIT(CAUSE_COLUMN_CHECK), .rows = SPAN_SHORT},
    {PART_COLUMN, BIT(CAUSE_COLUMN_CHECK), .rows = SPAN_LATE},
    {PART_COLUMN, BIT(CAUSE_SWAPPED_INDICES), .columns = SPAN_CROSSED},

    BOX_BUG(.rows = SPAN_EMPTY),
    BOX_BUG(.shape = SHAPE_DIAGONAL),
    BOX_BUG(.shape = SHAPE_INDEX_SUM),
    BOX_BUG(.shape = SHAPE_INDEX_MIX),
    BOX_BUGS(SPAN_SHORT),
    BOX_BUGS(SPAN_LATE),
    BOX_BUGS(SPAN_CROSSED),
    BOX_BUGS(SPAN_LONG),
    BOX_BUGS(SPAN_FIRST_BOX),
    BOX_BUGS(SPAN_UNSCALED),
    BOX_BUGS(SPAN_REMAINDER),
    BOX_BUGS(SPAN_FROM_CELL),
    BOX_BUGS(SPAN_END_CROSSED),
    BOX_BUGS(SPAN_END_AT_3),

    JOINED(ROW_OK | COLUMN_OK | BOX_OK),
    JOINED((ROW_OK | COLUMN_OK) & BOX_OK),
    JOINED((ROW_OK | BOX_OK) & COLUMN_OK),
    JOINED((COLUMN_OK | BOX_OK) & ROW_OK),
    JOINED((ROW_OK & COLUMN_OK) | BOX_OK),
    JOINED((ROW_OK & BOX_OK) | COLUMN_OK),
    JOINED((COLUMN_OK & BOX_OK) | ROW_OK),
    {PART_JOINING, BIT(CAUSE_ROW_CHECK) | BIT(CAUSE_COLUMN_CHECK) | BIT(CAUSE_BOX_CHECK),
     .accepts = ALWAYS},
    {PART_JOINING, BIT(CAUSE_GIVENS), .accepts = ALL_OK, .ignores_givens = true},
    {PART_JOINING, BIT(CAUSE_SWAPPED_INDICES), .accepts = ALL_OK, .transposes = true},

    {PART_DIGITS, BIT(CAUSE_DIGIT_RANGE), .untried = 1U << (SIDE - 1)},
    {PART_DIGITS, BIT(CAUSE_DIGIT_RANGE), .untried = 1U},

    SKIPS(1, 1),
    SKIPS(SIDE, SIDE),
    SKIPS(1, 0),
    SKIPS(SIDE, 0),
    SKIPS(0, 1),
    SKIPS(0, SIDE),
    {PART_CELLS, BIT(CAUSE_SKIPPED_CELLS), .skips_last = true},

    CARELESS(.leaves_digit = true),
    CARELESS(.leaves_digit = true, .lists_empties = true),
    CARELESS(.leaves_digit = true, .writes_first = true),
    CARELESS(.leaves_digit = true, .writes_first = true, .lists_empties = true),
    CARELESS(.writes_first = true),
    CARELESS(.writes_first = true, .lists_empties = true),
    CARELESS(.has_masks = true, .leaves_digit = true),
    CARELESS(.has_masks = true, .leaves_digit = true, .leaves_masks = ALL_CHECKS),
    CARELESS(.has_masks = true, .leaves_masks = ALL_CHECKS),
    CARELESS(.has_masks = true, .leaves_masks = BIT(PART_ROW)),
    CARELESS(.has_masks = true, .leaves_masks = BIT(PART_COLUMN)),
    CARELESS(.has_masks = true, .leaves_masks = BIT(PART_BOX)),
    STYLED(CAUSE_CLEARING, RETREAT_NEVER),
    STYLED(CAUSE_RETURN_FALSE, DEAD_END_SUCCEEDS),
    STYLED(CAUSE_RETURN_FALSE, DEAD_END_SKIPPED),
    STYLED(CAUSE_GUESSING, ONLY_LAST_IN_UNIT),
    STYLED(CAUSE_GUESSING, ONLY_NAKED_SINGLES),
    STYLED(CAUSE_GUESSING, ONLY_SINGLES),
};

_Static_assert(COUNT_OF(KNOWN_BUGS) == KNOWN_BUG_COUNT, "model.h counts the bugs");

/* What the checks look at. */

/* Whether a loop goes through the row `place`, when it checks a cell in the row `own` and the
 * column `other`, for a unit that is `size` rows high. The same serves for columns. */
static bool span_covers(LoopSpan span, int size, int own, int other, int place) {
    int start = own - own % size;
    int other_start = other - other % size;
    switch (span) {
    case SPAN_EMPTY:
        return false;
    case SPAN_SHORT:
        return place >= start && place < start + size - 1;
    case SPAN_LATE:
        return place > start && place < start + size;
    case SPAN_LONG:
        return place >= start && place <= start + size;
    case SPAN_END_CROSSED:
        return place >= start && place < other_start + size;
    case SPAN_END_AT_3:
        return place >= start && place < size;
    case SPAN_CROSSED:
        start = other_start;
        break;
    case SPAN_FIRST_BOX:
        start = 0;
        break;
    case SPAN_UNSCALED:
        start = own / size;
        break;
    case SPAN_REMAINDER:
        start = own % size;
        break;
    case SPAN_FROM_CELL:
        start = own;
        break;
    case SPAN_RIGHT:
        break;
    }
    return place >= start && place < start + size;
}

static bool check_sees(const KnownBug *check, int cell, int other) {
    static const int heights[CHECK_COUNT] = {1, SIDE, BOX_SIDE};
    int row = cell_row(cell);
    int column = cell_column(cell);
    int other_row = cell_row(other);
    int other_column = cell_column(other);
    if (check->shape == SHAPE_INDEX_SUM) {
        return row / BOX_SIDE + column / BOX_SIDE == other_row / BOX_SIDE + other_column / BOX_SIDE;
    }
    if (check->shape == SHAPE_INDEX_MIX) {
        return row / BOX_SIDE == other_row / BOX_SIDE &&
               column % BOX_SIDE == other_column % BOX_SIDE;
    }
    if (check->shape == SHAPE_DIAGONAL && other_row % BOX_SIDE != other_column % BOX_SIDE) {
        return false;
    }
    int height = heights[check->part];
    return span_covers(check->rows, height, row, column, other_row) &&
           span_covers(check->columns, SIDE / height, column, row, other_column);
}

static void fill_reach(CellSet seen[CELL_COUNT], const KnownBug *check) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        seen[cell] = (CellSet){0};
        for (int other = 0; other < CELL_COUNT; other++) {
            if (check_sees(check, cell, other)) {
                cells_add(&seen[cell], other);
            }
        }
    }
}

void reach_table_fill(ReachTable *table) {
    for (ModelPart part = PART_ROW; part <= PART_BOX; part++) {
        fill_reach(table->rightly[part], &(KnownBug){.part = part});
    }
    for (int i = 0; i < KNOWN_BUG_COUNT; i++) {
        if (KNOWN_BUGS[i].part <= PART_BOX) {
            fill_reach(table->with_bug[i], &KNOWN_BUGS[i]);
        }
    }
}

/* The search. An order is a TakingOrder together with one of the DIGIT_ORDERS. */

typedef enum {
    TAKE_FORWARDS,
    TAKE_BACKWARDS,
    TAKE_BY_COLUMNS,
    TAKE_FEWEST,
    TAKE_LAST_OF_FEWEST,
    CELL_ORDERS
} TakingOrder;

static const char *const DIGIT_ORDERS[ALL_ORDERS / CELL_ORDERS] = {"123456789", "987654321",
                                                                   "471938526", "265839174"};

typedef struct {
    KnownBug parts[PART_COUNT];       /* all zeros for a part that has no bug, but for `accepts` */
    const CellSet *seen[CHECK_COUNT]; /* by cell, the cells that each check looks at */
    TakingOrder cell_order;
    const char *digit_order;

    Grid board;
    CellSet holders[CHECK_COUNT][SIDE + 1]; /* where each check believes each digit to be */
    CellSet open;                           /* cells that are not given, skipped or being tried */
    int placements;
} ModelSearch;

static bool accepts_in_one_loop(const ModelSearch *search, int cell, int digit) {
    for (int i = 0; i < SIDE; i++) {
        unsigned passed = 0;
        for (int check = 0; check < CHECK_COUNT; check++) {
            int other = UNIT_CELLS[unit_of(cell, (UnitKind)check)][i];
            passed |= (unsigned)!cells_has(search->holders[check][digit], other) << check;
        }
        if ((search->parts[PART_JOINING].accepts >> passed & 1U) == 0) {
            return false;
        }
    }
    return true;
}

static bool model_accepts(const ModelSearch *search, int cell, int digit) {
    const KnownBug *joining = &search->parts[PART_JOINING];
    if (digits_has(search->parts[PART_DIGITS].untried, digit)) {
        return false;
    }
    if (joining->in_one_loop) {
        return accepts_in_one_loop(search, cell, digit);
    }
    int asked = joining->transposes ? cell_at(cell_column(cell), cell_row(cell)) : cell;
    unsigned passed = 0;
    for (unsigned check = 0; check < CHECK_COUNT; check++) {
        CellSet clashes = cells_and(search->holders[check][digit], search->seen[check][asked]);
        passed |= (unsigned)!cells_any(clashes) << check;
    }
    return (joining->accepts >> passed & 1U) != 0;
}

/* Hides the cell's digit from the checks, other than those with a bit in `kept`. */
static void forget(ModelSearch *search, int cell, unsigned kept) {
    for (unsigned check = 0; check < CHECK_COUNT; check++) {
        CellSet *holders = &search->holders[check][search->board.cells[cell]];
        if ((kept >> check & 1U) == 0) {
            *holders = cells_without(*holders, cells_of(cell));
        }
    }
}

/* A check that reads the board no longer sees the digit that is overwritten. A mask still does. */
static void put(ModelSearch *search, int cell, int digit) {
    if (!search->parts[PART_RETREAT].has_masks) {
        forget(search, cell, 0);
    }
    search->board.cells[cell] = (uint8_t)digit;
    for (int check = 0; check < CHECK_COUNT; check++) {
        cells_add(&search->holders[check][digit], cell);
    }
}

static void take_back(ModelSearch *search, int cell, int digit) {
    const KnownBug *retreat = &search->parts[PART_RETREAT];
    search->board.cells[cell] = (uint8_t)digit;
    if (retreat->has_masks || !retreat->leaves_digit) {
        forget(search, cell, retreat->leaves_masks);
    }
    search->board.cells[cell] = retreat->leaves_digit ? (uint8_t)digit : 0;
}

/* The cell that is looked at in the given turn. */
static int cell_in_order(TakingOrder order, int turn) {
    if (order == TAKE_BACKWARDS || order == TAKE_LAST_OF_FEWEST) {
        return CELL_COUNT - 1 - turn;
    }
    return order == TAKE_BY_COLUMNS ? cell_at(cell_column(turn), cell_row(turn)) : turn;
}

static int next_cell(const ModelSearch *search) {
    TakingOrder order = search->cell_order;
    int best = NO_CELL;
    int fewest = SIDE + 1;
    for (int i = 0; i < CELL_COUNT && fewest > 0; i++) {
        int cell = cell_in_order(order, i);
        bool looks_empty =
            search->board.cells[cell] == 0 || search->parts[PART_RETREAT].lists_empties;
        if (!looks_empty || !cells_has(search->open, cell)) {
            continue;
        }
        if (order < TAKE_FEWEST) {
            return cell;
        }
        int count = 0;
        for (int digit = 1; digit <= SIDE && count < fewest; digit++) {
            count += model_accepts(search, cell, digit);
        }
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

/* The search as a student writes it. Returns whether it claims to have a solution. */
static bool model_search(ModelSearch *search) {
    const KnownBug *retreat = &search->parts[PART_RETREAT];
    int cell = next_cell(search);
    bool stops_short = search->parts[PART_CELLS].skips_last && cells_count(search->open) == 1;
    if (cell == NO_CELL || stops_short || search->placements++ > MOST_PLACEMENTS) {
        return true;
    }
    search->open = cells_without(search->open, cells_of(cell));
    for (const char *next = search->digit_order; *next != '\0'; next++) {
        int digit = *next - '0';
        if (retreat->writes_first) {
            forget(search, cell, 0);
        }
        bool fits = model_accepts(search, cell, digit);
        if (fits || retreat->writes_first) {
            put(search, cell, digit);
        }
        if (!fits) {
            continue;
        }
        if (model_search(search)) {
            return true;
        }
        take_back(search, cell, digit);
        if (retreat->style == RETREAT_NEVER) {
            return false;
        }
    }
    if (retreat->style == DEAD_END_SKIPPED) {
        return model_search(search);
    }
    cells_add(&search->open, cell);
    return retreat->style == DEAD_END_SUCCEEDS;
}

/* Solvers that never guess. */

/* The digits that are a single of that style in the cell. */
static DigitSet forced_digits(const Grid *board, const DigitSet candidates[CELL_COUNT], int cell,
                              RetreatStyle style) {
    if (style != ONLY_LAST_IN_UNIT && digits_count(candidates[cell]) == 1) {
        return candidates[cell];
    }
    for (int check = 0; check < CHECK_COUNT && style != ONLY_NAKED_SINGLES; check++) {
        DigitSet only_here = candidates[cell];
        int other_empties = 0;
        for (int i = 0; i < SIDE; i++) {
            int other = UNIT_CELLS[unit_of(cell, (UnitKind)check)][i];
            if (other != cell && board->cells[other] == 0) {
                only_here = digits_without(only_here, candidates[other]);
                other_empties++;
            }
        }
        if (only_here != 0 && (style == ONLY_SINGLES || other_empties == 0)) {
            return only_here;
        }
    }
    return 0;
}

static bool fill_a_single(Grid *board, RetreatStyle style) {
    DigitSet candidates[CELL_COUNT];
    grid_candidates(board, candidates);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet forced = candidates[cell] != 0 ? forced_digits(board, candidates, cell, style) : 0;
        if (forced != 0) {
            board->cells[cell] = (uint8_t)digits_first(forced);
            return true;
        }
    }
    return false;
}

/* Running a model. */

static bool is_skipped(const KnownBug *bug, int cell) {
    return (bug->skipped_row != 0 || bug->skipped_column != 0) &&
           (bug->skipped_row == 0 || bug->skipped_row == cell_row(cell) + 1) &&
           (bug->skipped_column == 0 || bug->skipped_column == cell_column(cell) + 1);
}

static void start_search(ModelSearch *search, const ReachTable *reaches, SolverModel model,
                         const Grid *puzzle) {
    *search = (ModelSearch){.parts[PART_JOINING].accepts = ALL_OK,
                            .cell_order = (TakingOrder)(model.order % CELL_ORDERS),
                            .digit_order = DIGIT_ORDERS[model.order / CELL_ORDERS],
                            .board = *puzzle};
    for (int check = 0; check < CHECK_COUNT; check++) {
        search->seen[check] = reaches->rightly[check];
    }
    for (int i = 0; i < COUNT_OF(model.bugs) && model.bugs[i] != NULL; i++) {
        const KnownBug *bug = model.bugs[i];
        search->parts[bug->part] = *bug;
        if (bug->part <= PART_BOX) {
            search->seen[bug->part] = reaches->with_bug[bug - KNOWN_BUGS];
        }
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (puzzle->cells[cell] == 0 && !is_skipped(&search->parts[PART_CELLS], cell)) {
            cells_add(&search->open, cell);
        } else if (!search->parts[PART_JOINING].ignores_givens) {
            cells_add(&search->holders[PART_ROW][puzzle->cells[cell]], cell);
        }
    }
    for (int check = PART_COLUMN; check <= PART_BOX; check++) {
        memcpy(search->holders[check], search->holders[PART_ROW], sizeof search->holders[check]);
    }
}

ModelOutcome model_solve(const ReachTable *reaches, SolverModel model, Grid *board) {
    ModelSearch search;
    start_search(&search, reaches, model, board);
    const KnownBug *retreat = &search.parts[PART_RETREAT];
    if (never_guesses(retreat)) {
        while (fill_a_single(board, retreat->style)) {
        }
        return grid_first_empty(board) == NO_CELL ? MODEL_SUCCEEDS : MODEL_FAILS;
    }
    bool succeeded = model_search(&search);
    *board = search.board;
    if (search.placements > MOST_PLACEMENTS) {
        return MODEL_TOO_SLOW;
    }
    return succeeded ? MODEL_SUCCEEDS : MODEL_FAILS;
}
