/* Divides a run of rows into boards of nine. In the usual case the gaps and the digits agree that
 * every nine rows are a board. Otherwise the run has headings or margins, or a row was lost or
 * added. Then this finds the cheapest division of the whole run into segments of three kinds:
 *
 *     a board                     costs nothing if it has one solution
 *     one row that is left out    costs little if it may be a margin, a number or a heading
 *     too few or too many rows    costs most, and becomes a refusal
 *
 * In the costs, gaps weigh most, then the number of rows, then the digits. The hard case is a row
 * such as ",,,,,,,," or "---------", which may be a divider, a margin, or an empty row of the
 * board. */
#include "boards.h"
#include "core/grid.h"
#include "format/writer.h"
#include "search/solve.h"

enum {
    COST_MARGIN = 1,
    COST_HEADING = 2,
    COST_SEVERAL_SOLUTIONS = 3,
    COST_NO_SOLUTION = 5,     /* as a board that was cut in the wrong place nearly always has */
    COST_SPLIT_BAND = 6,      /* a segment ends without a gap, though there is one close by */
    COST_NUMBER_AS_ROW = 7,   /* it starts or ends with what looks like a number or a heading */
    COST_WRONG_COUNT = 8,     /* and one more for each row too few */
    COST_ACROSS_GAP = 11,     /* a wrong count of rows has a gap inside */
    COST_DIVIDER_AS_ROW = 12, /* a board takes in a row that is written as a divider */
    COST_STRAY_GAP = 19,      /* a board has a gap inside that does not divide its bands */
    COST_NEVER = 1000,
};

/* How hard the digits of a board are looked at. */
typedef enum { BY_CONFLICTS = 1, BY_SEARCH = 2 } Scrutiny;

/* Picks the board's nine rows from a segment, and returns whether there are just nine. Any others
 * must be dividers. Dividers that look like the board's empty rows may stand only after the first
 * and second band. Dividers that look different may also be doubled, or stand between all rows. */
static bool pick_rows(RowRun run, int start, int length, const Row *rows[SIDE]) {
    const Row *first = &run.rows[start];
    bool is_banded =
        length == SIDE + 2 && first[BAND].may_be_divider && first[2 * BAND + 1].may_be_divider;
    bool has_foreign_dividers = length > SIDE && !is_banded;
    if (has_foreign_dividers && !run.has_dividers) {
        return false;
    }
    int count = 0;
    int empty = 0;
    for (int i = 0; i < length; i++) {
        bool divider_fits = count % SIDE > 0 && (count % BAND == 0 || length >= 2 * SIDE - 1);
        bool is_divider = is_banded ? i % (BAND + 1) == BAND : has_foreign_dividers && divider_fits;
        if (!is_divider || !first[i].may_be_divider) {
            rows[count++ % SIDE] = &first[i];
            empty += first[i].may_be_divider;
        }
    }
    int most_empty = run.blank == ' ' ? MOST_EMPTY_ROWS : SIDE - 1;
    return count == SIDE && empty <= (has_foreign_dividers ? 0 : most_empty);
}

static int cost_of_digits(const Record *record, Scrutiny scrutiny) {
    const Grid *givens = &record->position.givens;
    if (record->kind != RECORD_PUZZLE || cells_any(grid_conflicts(givens))) {
        return COST_NO_SOLUTION;
    }
    Verdict verdict = scrutiny == BY_SEARCH ? solve_verdict(givens, NULL) : VERDICT_UNIQUE;
    if (verdict == VERDICT_MULTIPLE) {
        return COST_SEVERAL_SOLUTIONS;
    }
    return verdict == VERDICT_UNIQUE ? 0 : COST_NO_SOLUTION;
}

/* What a board's digits cost; COST_NEVER if the rows are no board. */
static int board_cost(RowRun run, int start, int length, Scrutiny scrutiny) {
    Row *first = &run.rows[start];
    if (length == SIDE && first->cost_scrutiny >= (int)scrutiny) {
        return first->board_cost;
    }
    const Row *rows[SIDE];
    if (length < SIDE || start + length > run.count || !pick_rows(run, start, length, rows)) {
        return COST_NEVER;
    }
    Record record = board_of_rows(rows);
    int cost = cost_of_digits(&record, scrutiny);
    if (length == SIDE) {
        first->board_cost = cost;
        first->cost_scrutiny = (int)scrutiny;
    }
    return cost;
}

static bool has_gap(RowRun run, int first, int last) {
    for (int i = larger(first, 1); i <= last && i < run.count; i++) {
        if (run_gap(run, i) > 0) {
            return true;
        }
    }
    return false;
}

/* Whether nine rows have a gap that no board would. A board has gaps between both pairs of bands or
 * between neither, and none is wider than the gap after the board. */
static bool has_stray_gap(RowRun run, int start) {
    for (int band = start; band < start + SIDE; band += BAND) {
        if (has_gap(run, band + 1, band + BAND - 1)) {
            return true;
        }
    }
    int upper = run_gap(run, start + BAND);
    int lower = run_gap(run, start + 2 * BAND);
    int after = run_gap(run, start + SIDE);
    return (upper > 0) != (lower > 0) || (after > 0 && (upper > after || lower > after));
}

/* Whether nine rows may have been cut in the wrong place. Conflicts alone do not show that, since a
 * puzzle may be mistyped. They count if one of the rows may be no row, or if a proper puzzle starts
 * among them. */
static bool is_doubtful_board(RowRun run, int start) {
    if (has_stray_gap(run, start)) {
        return true;
    }
    if (board_cost(run, start, SIDE, BY_CONFLICTS) < COST_NO_SOLUTION) {
        return false;
    }
    for (int i = start; i < start + SIDE; i++) {
        const Row *row = &run.rows[i];
        if (row->may_be_divider || row->may_be_heading || row->may_be_number ||
            board_cost(run, i, SIDE, BY_SEARCH) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether every nine rows are a board, to a clear end or as far as can be seen. */
static bool is_regular(RowRun run) {
    for (int start = 0; start + SIDE <= run.count; start += SIDE) {
        if (is_doubtful_board(run, start)) {
            return false;
        }
        if (run_gap(run, start + SIDE) > run_gap(run, start + BAND)) {
            return true;
        }
    }
    return !run.closed;
}

/* Whether one row is a copy of the other, as when a row was doubled by mistake. */
static bool are_copies(const Row *row, const Row *other) {
    return !row->may_be_divider && memcmp(row->cells, other->cells, (SIDE + 1) * sizeof(Cell)) == 0;
}

/* What it costs to leave out a row that may be a divider. If the board's empty cells are dashes
 * too, a row of dashes may be left out only if another stands one band away. */
static int margin_cost(RowRun run, int index) {
    const Row *row = &run.rows[index];
    bool divides_bands = (index > BAND && row[-(BAND + 1)].may_be_divider) ||
                         (index + BAND + 1 < run.count && row[BAND + 1].may_be_divider);
    return row->blank == ' ' || row->blank != run.blank || divides_bands ? COST_MARGIN : COST_NEVER;
}

/* Whether the row above or below, with no gap between, is of the same width. */
static bool touches_its_like(RowRun run, int index) {
    for (int i = index > 0 ? index : 1; i <= index + 1 && i < run.count; i++) {
        const Row *pair = &run.rows[i - 1];
        bool match = pair[0].count == pair[1].count ||
                     (pair[0].spaces_are_cells && pair[1].spaces_are_cells);
        if (match && run_gap(run, i) == 0) {
            return true;
        }
    }
    return false;
}

/* What it costs to leave a row out. A row that touches another of its width is more likely part of
 * a damaged board than a heading. It can be a heading only if a sound board follows, and if it does
 * not look mistyped: it must have either no bad cell or many. */
static int omission_cost(RowRun run, int index) {
    const Row *row = &run.rows[index];
    if (row->may_be_number) {
        return 0;
    }
    if (row->may_be_divider) {
        return margin_cost(run, index);
    }
    if (!row->may_be_heading) {
        return COST_NEVER;
    }
    if (!touches_its_like(run, index) || row_counts_up(row)) {
        return COST_HEADING;
    }
    bool is_title =
        row_count_kind(row, CELL_BAD) > BAND && index + 1 < run.count && row[1].fault[0] == '\0';
    bool heads_board = (row->fault[0] == '\0' || is_title) && !row->spaces_are_cells &&
                       !are_copies(row, row + 1) && run_gap(run, index + 1) == 0 &&
                       board_cost(run, index + 1, SIDE, BY_SEARCH) < COST_NO_SOLUTION;
    return heads_board ? COST_NO_SOLUTION : COST_NEVER;
}

static int count_dividers(const Row *rows, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) {
        count += rows[i].may_be_divider;
    }
    return count;
}

/* What it costs to refuse rows as a damaged board. */
static int wrong_count_cost(RowRun run, int start, int length) {
    const Row *first = &run.rows[start];
    bool is_across_gap = has_gap(run, start + 1, start + length - 1);
    bool is_wide = first->count > 2 * SIDE || first[length - 1].count > 2 * SIDE;
    if (length == SIDE || length >= 2 * SIDE || count_dividers(first, length) > MOST_EMPTY_ROWS ||
        (is_across_gap && is_wide)) {
        return COST_NEVER;
    }
    int missing = SIDE - length;
    if (length == SIDE + 1 || (length == 1 && first->count != SIDE && first->label == 0)) {
        missing = 1;
    } else if (length > SIDE) { /* it is better to split off a board, unless that has no solution */
        missing = 2 * SIDE - length + COST_NO_SOLUTION - 1;
    }
    return COST_WRONG_COUNT + missing + (is_across_gap ? COST_ACROSS_GAP : 0);
}

/* The cost of the dividers that a board leaves out, and of those that it takes for empty rows
 * although its other rows write an empty cell in another way. */
static int cost_of_dividers(RowRun run, int start, int length) {
    const Row *first = &run.rows[start];
    int cost = length > SIDE ? (length - SIDE + 1) * COST_MARGIN : 0;
    for (int i = 0; i < length && run.has_dividers && run.blank != 0; i++) {
        if (first[i].blank == run.blank) {
            return cost + (count_dividers(first, length) + SIDE - length) * COST_DIVIDER_AS_ROW;
        }
    }
    return cost;
}

/* The cost of ending a segment between two rows that touch. */
static int cost_of_ending(RowRun run, int start, int length) {
    int end = start + length;
    if (end == run.count || run_gap(run, end) > 0 || omission_cost(run, end) < COST_NEVER) {
        return 0;
    }
    bool has_gap_near = has_gap(run, end - BAND, length == SIDE ? end : end + BAND);
    bool parts_copies = are_copies(&run.rows[end - 1], &run.rows[end]);
    return (has_gap_near ? COST_SPLIT_BAND : 0) + (parts_copies ? 1 : 0);
}

static int segment_cost(RowRun run, int start, int length) {
    if (length == 1 && omission_cost(run, start) < COST_NEVER) {
        return omission_cost(run, start);
    }
    const Row *first = &run.rows[start];
    int digits = board_cost(run, start, length, BY_SEARCH);
    bool is_board = digits < COST_NEVER;
    int cost = is_board ? digits : wrong_count_cost(run, start, length);
    bool has_heading =
        first->may_be_heading && !are_copies(first, first + 1) && row_counts_up(first);
    if (cost >= COST_NO_SOLUTION &&
        (has_heading || first->may_be_number || first[length - 1].may_be_number)) {
        cost += COST_NUMBER_AS_ROW;
    }
    cost += is_board ? cost_of_dividers(run, start, length) : 0;
    cost += length == SIDE && has_stray_gap(run, start) ? COST_STRAY_GAP : 0;
    return cost + cost_of_ending(run, start, length);
}

typedef struct {
    int length;
    /* By how much this division beats the best that starts with nine rows. If it starts with nine
     * itself, its rival is the best that leaves out the first row. */
    int lead;
} FirstSegment;

/* Dynamic programming from the last row up: least[i] is the cost of the cheapest division of the
 * rows from i on. */
static FirstSegment cheapest_division(RowRun run) {
    int least[LOOKAHEAD_ROWS + 1] = {0};
    int longest = (run.has_dividers ? 3 : 2) * SIDE;
    int best = SIDE;
    for (int start = run.count - (run.closed ? 1 : SIDE); start >= 0; start--) {
        least[start] = INT32_MAX;
        for (int length = 1; length < longest && start + length <= run.count; length++) {
            int cost = segment_cost(run, start, length) + least[start + length];
            if (cost < least[start]) {
                least[start] = cost;
                best = length;
            }
        }
    }
    if (run.count <= SIDE) {
        return (FirstSegment){best, COST_NEVER};
    }
    int other = best == SIDE ? 1 : SIDE;
    return (FirstSegment){best, segment_cost(run, 0, other) + least[other] - least[0]};
}

static FirstSegment first_segment(RowRun run) {
    if (run.rows->may_be_number && board_cost(run, 0, SIDE, BY_SEARCH) > 0) {
        return (FirstSegment){1, COST_NEVER};
    }
    if (!run.has_dividers && is_regular(run)) {
        return (FirstSegment){SIDE, COST_NEVER};
    }
    return cheapest_division(run);
}

static Cut cut_first_segment(RowRun run) {
    const Row *first = run.rows;
    FirstSegment segment = first_segment(run);
    int length = segment.length;
    /* If the first row may be a margin and two divisions are about as good, the board is refused. A
     * lone board needs a clearer lead, since its conflicts may be typing mistakes. */
    bool is_lone = run.count < 2 * SIDE && !run.adjoins;
    if (first->may_be_divider &&
        segment.lead <= (is_lone ? COST_NO_SOLUTION - COST_SEVERAL_SOLUTIONS : 0)) {
        return (Cut){.used = SIDE + 1,
                     .record = refusal(first->line, _("it is unclear which empty rows belong to "
                                                      "the board; write 0 in empty cells"))};
    }
    /* If rows may as well be missing from the second board, neither can be vouched for. */
    if (segment.lead == 0 && length > BAND && length < SIDE && length + SIDE <= run.count) {
        length += SIDE;
    }
    const Row *rows[SIDE];
    if (length >= SIDE && pick_rows(run, 0, length, rows)) {
        return (Cut){.used = length, .record = board_of_rows(rows), .is_whole = true};
    }
    if (length > 1) {
        return (Cut){.used = length,
                     .record = refusal(first->line, _("%d rows, but a board has nine"), length)};
    }
    if (omission_cost(run, 0) < COST_NEVER) {
        return (Cut){.used = 1, .is_heading = true};
    }
    if (first->count != SIDE) {
        return (Cut){.used = 1, .record = refusal_of_size(first->line, first->count)};
    }
    return (Cut){.used = 1, .record = refusal(first->line, _("one row, but a board has nine"))};
}

bool cut_rows_of_nine(RowRun run, Cut *cut) {
    run.closed &= run.count <= LOOKAHEAD_ROWS;
    run.count = smaller(run.count, LOOKAHEAD_ROWS);
    int dividers_at_top = run.count;
    char divider_sign = 0;
    for (int i = run.count - 1; i >= 0; i--) {
        const Row *row = &run.rows[i];
        if (row->may_be_divider) {
            divider_sign = row->blank;
        } else {
            dividers_at_top = i;
            run.blank = (char)(row->blank != 0 ? row->blank : run.blank);
        }
    }
    bool nine_stand_apart = run_gap(run, SIDE) > 0 && !run.adjoins;
    run.has_dividers = divider_sign != 0 && divider_sign != run.blank && !nine_stand_apart;

    /* Nine rows without digits, set apart, are an empty board. Any other long run of them is a
     * margin. If digits follow, its last eight rows stay, since a board may start among them. */
    int margin =
        dividers_at_top == run.count && run.closed ? dividers_at_top : dividers_at_top - (SIDE - 1);
    if (dividers_at_top >= SIDE && nine_stand_apart) {
        *cut = (Cut){.used = SIDE, .record = {.line = run.rows->line}, .is_whole = true};
    } else if (margin > 0) {
        *cut = (Cut){.used = margin, .is_heading = true};
    } else {
        *cut = cut_first_segment(run);
    }
    return true;
}
