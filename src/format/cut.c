#include "cut.h"

#include <limits.h>

#include "board.h"
#include "core/rules.h"

enum {
    SMALLEST_GRID = 4,
    LARGEST_GRID = 25,
    FEWEST_FLOWING_CELLS = 16,
    WIDEST_WITH_LABELS = SIDE + 2
};

Cut cut_rows(int first) {
    Cut cut = {.kind = CUT_ROWS, .used = first + SIDE};
    for (int row = 0; row < SIDE; row++) {
        cut.rows[row] = first + row;
    }
    return cut;
}

/* The gap before piece `index`. The end of the run is the widest of all. */
static int gap_at(Run run, int index) {
    if (index >= run.count) {
        return index == run.count && run.closed ? INT_MAX : 0;
    }
    return run.pieces[index].gap > run.spacing ? run.pieces[index].gap - run.spacing : 0;
}

static int flowing_cells(const Piece *piece) {
    return piece->count - piece_count_kind(piece, CELL_UNUSED);
}

/* Whether most of the first nine pieces have from `least` to `most` cells. */
static bool mostly_of_width(Run run, int least, int most) {
    int seen = run.count < SIDE ? run.count : SIDE;
    int matches = 0;
    for (int i = 0; i < seen; i++) {
        matches += run.pieces[i].count >= least && run.pieces[i].count <= most;
    }
    return 2 * matches > seen;
}

/* Integers with line breaks anywhere. Even so a board ends with its line, and rows of nine are held
 * to nine, so that a short row cannot borrow from the next. */
static bool cut_flow(Run run, Cut *cut) {
    if (!run.pieces[0].flows || mostly_of_width(run, SIDE, SIDE)) {
        return false;
    }
    int count = 0;
    int total = 0;
    int board_end = 0;
    int paragraph_end = 0;
    for (; count < run.count && run.pieces[count].flows; count++) {
        if (paragraph_end == 0 && total >= FEWEST_FLOWING_CELLS &&
            gap_at(run, count) > gap_at(run, 1)) {
            paragraph_end = count;
        }
        total += flowing_cells(&run.pieces[count]);
        board_end = total == CELL_COUNT ? count + 1 : board_end;
    }
    bool closed = run.closed || count < run.count;
    bool may_start_with_count = run.first && run.pieces[0].count == 1;
    if (may_start_with_count && closed && total > CELL_COUNT && total % CELL_COUNT == 1) {
        bool is_count = run.pieces[0].cells[0].digit == total / CELL_COUNT;
        *cut = (Cut){.kind = CUT_HEADING, .used = 1, .certain = is_count};
        if (is_count || run.pieces[1].count > 1) {
            return true;
        }
    }
    if (board_end > 0 && (!closed || total % CELL_COUNT == 0 || board_end == paragraph_end)) {
        *cut = (Cut){.kind = CUT_FLOW, .used = board_end, .certain = !may_start_with_count};
        return true;
    }
    *cut = (Cut){.kind = CUT_CELL_COUNT, .used = paragraph_end > 0 ? paragraph_end : count};
    return total >= FEWEST_FLOWING_CELLS && !mostly_of_width(run, SMALLEST_GRID, LARGEST_GRID) &&
           run.pieces[0].blank != ' ';
}

static bool cut_other_size(Run run, Cut *cut) {
    int width = run.pieces[0].count;
    if (width < SMALLEST_GRID || (width >= SIDE && width <= WIDEST_WITH_LABELS)) {
        return false;
    }
    int count = 0;
    int left = width;
    int right = 0;
    for (; count < run.count && run.pieces[count].count == width &&
           (count < width || run.pieces[count].gap == 0);
         count++) {
        for (int i = 0; i < width; i++) {
            if (run.pieces[count].cells[i].kind != CELL_UNUSED) {
                left = i < left ? i : left;
                right = i > right ? i : right;
            }
        }
    }
    *cut = (Cut){.kind = CUT_OTHER_SIZE, .used = count};
    return count >= SMALLEST_GRID && (width < SIDE || right - left >= WIDEST_WITH_LABELS);
}

/* A number ends the rows before it, unless it stands in for one of the nine. */
static Run rows_of(Run run) {
    for (int i = 1; i < run.count; i++) {
        if (run.pieces[i].number && (i % SIDE == 0 || i > 2 * SIDE || run.pieces[i].gap > 0)) {
            run.count = i;
            run.closed = true;
        }
    }
    run.spacing = run.count > 2 ? run.pieces[1].gap : 0;
    for (int i = 2; i < run.count && i < SIDE; i++) {
        run.spacing = run.pieces[i].gap < run.spacing ? run.pieces[i].gap : run.spacing;
    }
    return run;
}

static bool is_heading(Run run) {
    const Piece *head = &run.pieces[0];
    if (head->number || !head->optional) {
        return head->number;
    }
    if (run.count == 1) {
        return true;
    }
    bool set_apart = gap_at(run, 1) > 0 && gap_at(run, 2) == 0;
    bool one_more = gap_at(run, SIDE + 1) > 0 && gap_at(run, SIDE) == 0;
    bool narrower = head->count != run.pieces[1].count && run.count > SIDE;
    return set_apart || one_more || narrower ||
           (run.closed && run.count % SIDE != 0 && run.count % (SIDE + 1) == 0) ||
           (piece_counts_up(head) && head->blank == ' ');
}

/* Nine rows and a gap, with no wider gap among them except between both pairs of bands. */
static bool ends_after_nine(Run run) {
    int band_gap =
        gap_at(run, BAND) < gap_at(run, 2 * BAND) ? gap_at(run, BAND) : gap_at(run, 2 * BAND);
    for (int i = 1; i < SIDE; i++) {
        if (gap_at(run, i) > band_gap && gap_at(run, i) > gap_at(run, SIDE)) {
            return false;
        }
    }
    return gap_at(run, SIDE) > 0;
}

/* Gaps between bands, but none between boards. */
static bool has_two_banded_boards(Run run) {
    for (int i = 1; i < 2 * SIDE; i++) {
        if ((gap_at(run, i) > 0) != (i % BAND == 0 && i != SIDE)) {
            return false;
        }
    }
    return run.count >= 2 * SIDE;
}

static int next_gap(Run run, int index) {
    while (index < run.count && gap_at(run, index) == 0) {
        index++;
    }
    return index;
}

static bool makes_sound_board(Run run, int first) {
    Record record = {0};
    Cut cut = cut_rows(first);
    board_assemble(run.pieces, cut.rows, &record);
    return record.kind == RECORD_PUZZLE && !cells_any(grid_conflicts(&record.position.board));
}

/* Boards with nothing between them. If rows are missing, conflicts tell which board lacks them. */
static Cut cut_unbroken(Run run, int length) {
    enum { HALF_A_BOARD = 5 };
    if (length % SIDE == 0 || (length == run.count && !run.closed)) {
        Cut cut = cut_rows(0);
        cut.aligned = true;
        return cut;
    }
    int spare = length % SIDE;
    if (length >= SIDE + HALF_A_BOARD && makes_sound_board(run, 0)) {
        return cut_rows(0);
    }
    if (spare >= HALF_A_BOARD && length > SIDE && makes_sound_board(run, spare)) {
        return (Cut){.kind = CUT_ROW_COUNT, .used = spare};
    }
    return (Cut){.kind = CUT_ROW_COUNT,
                 .used = spare >= HALF_A_BOARD && length > 2 * SIDE ? spare : SIDE + spare};
}

/* A board that went wrong ends where a whole one starts, else at the widest gap near nine rows. */
static Cut cut_broken(Run run) {
    int best = 0;
    int best_gap = 0;
    for (int end = next_gap(run, 1); end <= run.count && end < 2 * SIDE;
         end = next_gap(run, end + 1)) {
        if (end < SIDE && end < run.count && (next_gap(run, end + 1) - end) % SIDE == 0) {
            return (Cut){.kind = CUT_ROW_COUNT, .used = end};
        }
        int gap = end < run.count ? gap_at(run, end) : best_gap + (end < SIDE + 3);
        bool nearer = (end - SIDE) * (end - SIDE) < (best - SIDE) * (best - SIDE);
        if (best == 0 || gap > best_gap || (gap == best_gap && nearer)) {
            best = end;
            best_gap = gap;
        }
    }
    return best == SIDE ? cut_rows(0) : (Cut){.kind = CUT_ROW_COUNT, .used = best};
}

/* Nine plain rows, with gaps between all the bands or none. */
static bool starts_with_clear_board(Run run) {
    for (int i = 0; i < SIDE; i++) {
        if (i >= run.count || run.pieces[i].soft ||
            (i > 0 && (gap_at(run, i) > 0) != (i % BAND == 0 && gap_at(run, BAND) > 0))) {
            return false;
        }
    }
    return !run.pieces[0].optional;
}

static Cut cut_board(Run run) {
    Cut cut;
    int length = next_gap(run, 1);
    Run paragraph = run;
    if (length > 2 * BAND && length < run.count) {
        paragraph.count = length;
        paragraph.closed = true;
    }
    if (cut_by_margins(paragraph, &cut)) {
        return cut;
    }
    if (ends_after_nine(run) || has_two_banded_boards(run)) {
        return cut_rows(0);
    }
    return length > SIDE ? cut_unbroken(run, length) : cut_broken(run);
}

Cut cut_next(Run run) {
    Cut cut;
    if (cut_flow(run, &cut) || cut_other_size(run, &cut)) {
        return cut;
    }
    run = rows_of(run);
    if (is_heading(run)) {
        return (Cut){
            .kind = CUT_HEADING, .used = 1, .certain = run.pieces[0].number || gap_at(run, 1) > 0};
    }
    cut = cut_board(run);
    cut.certain = cut.kind == CUT_ROWS && starts_with_clear_board(run);
    return cut;
}
