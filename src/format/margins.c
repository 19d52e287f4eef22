/* A line of dashes, or a sheet's row of empty fields, may be an empty row or no row at all. Only
 * counting can tell, so this looks for a regular layout in which every other piece is a row:
 *
 *     above   band   rule   band   rule   band   between   band ...
 */
#include "cut.h"
#include "format/writer.h"

enum { MOST_BETWEEN = 3, LONG_RUN = CELL_COUNT };

typedef struct {
    int above;   /* soft pieces before the first board */
    int rule;    /* 1 if one stands between bands */
    int between; /* boards */
} Layout;

static int board_length(Layout layout) {
    return SIDE + 2 * layout.rule;
}

static bool is_row(Layout layout, int index) {
    int place = (index - layout.above) % (board_length(layout) + layout.between);
    return place < board_length(layout) && (layout.rule == 0 || place % (BAND + 1) != BAND);
}

/* `hard_end` is past the last piece that must be a row. */
static bool fits(Run run, Layout layout, int hard_end) {
    for (int i = layout.above; i < hard_end; i++) {
        if (!is_row(layout, i) && !run.pieces[i].soft) {
            return false;
        }
    }
    int period = board_length(layout) + layout.between;
    int last_start = layout.above + (hard_end - 1 - layout.above) / period * period;
    int end = run.closed ? last_start : layout.above;
    return end + board_length(layout) <= run.count;
}

static Cut cut_of(Layout layout, int hard_end) {
    Cut cut = {.kind = CUT_ROWS, .used = layout.above + board_length(layout)};
    for (int row = 0; row < SIDE; row++) {
        cut.rows[row] = layout.above + row + row / BAND * layout.rule;
    }
    cut.aligned = cut.used < hard_end;
    cut.between = layout.between;
    cut.used += cut.aligned ? layout.between : 0;
    return cut;
}

/* Dashes just like a board's empty row are no margin, unless they also rule off its bands. */
static bool needs_rules(Run run) {
    for (int i = 0; i < run.count; i++) {
        if (run.pieces[i].soft) {
            return run.pieces[i].blank != ' ';
        }
    }
    return false;
}

/* Counts the places for the first board, in layouts with so many pieces between boards. */
static int find_layouts(Run run, int first_hard, int hard_end, int between, Layout *found) {
    int count = 0;
    for (int rule = needs_rules(run); rule <= 1 && count == 0; rule++) {
        int most = run.between >= 0 ? 0 : first_hard;
        for (int above = first_hard < SIDE ? 0 : first_hard - SIDE + 1; above <= most; above++) {
            Layout layout = {above, rule, between};
            if (!fits(run, layout, hard_end)) {
                continue;
            }
            *found = layout;
            if (above > 0 && run.pieces[above].gap > 0) {
                return 1;
            }
            count++;
        }
    }
    return count;
}

static int space_above(Run run, const Cut *cut, int row) {
    return cut->rows[row] - cut->rows[row - 1] - 1 + run.pieces[cut->rows[row]].gap;
}

/* Where the other rows write an empty cell in another way, a soft piece is no row. */
static bool cut_foreign(Run run, Cut *cut) {
    *cut = (Cut){.kind = CUT_ROWS};
    char soft_blank = 0;
    int rows = 0;
    bool other_blank = false;
    int used = 0;
    for (; used < run.count && rows < SIDE; used++) {
        const Piece *piece = &run.pieces[used];
        if (piece->soft) {
            soft_blank = piece->blank;
        } else {
            cut->rows[rows++] = used;
        }
    }
    for (int row = 0; row < rows; row++) {
        char blank = run.pieces[cut->rows[row]].blank;
        if (blank != 0 && blank == soft_blank) {
            return false;
        }
        other_blank |= blank != 0;
    }
    cut->used = used;
    bool ends = used == run.count || run.pieces[used].soft || run.pieces[used].gap > 0;
    for (int row = BAND; row < rows; row++) {
        ends = ends && (row % BAND == 0 || space_above(run, cut, row) == space_above(run, cut, 2));
    }
    return soft_blank != 0 && other_blank && rows == SIDE && ends;
}

/* Nine soft pieces on their own are an empty board. Any others are margin, but for the few that the
 * next board may need. */
static Cut cut_margin(Run run, int first_hard) {
    if (first_hard == run.count && run.closed) {
        bool board = run.count == SIDE && !run.adjoins;
        return board ? cut_rows(0) : (Cut){.kind = CUT_HEADING, .used = run.count};
    }
    return (Cut){.kind = CUT_HEADING, .used = first_hard - (SIDE - 1)};
}

bool cut_by_margins(Run run, Cut *cut) {
    int first_hard = run.count;
    int hard_end = 0;
    int hard_count = 0;
    for (int i = 0; i < run.count; i++) {
        if (!run.pieces[i].soft) {
            first_hard = hard_count++ == 0 ? i : first_hard;
            hard_end = i + 1;
        }
    }
    if (hard_count == run.count) {
        return false;
    }
    if (hard_count == 0 || (first_hard >= SIDE && run.pieces[first_hard].gap == 0)) {
        *cut = cut_margin(run, first_hard);
        return true;
    }
    if (cut_foreign(run, cut)) {
        return true;
    }
    /* More empty rows than a puzzle can have must be a margin, where the boards end. */
    int below = run.count - hard_end;
    run.closed |= below > 2 * MOST_EMPTY_ROWS;
    bool has_margin = run.count > SIDE &&
                      (first_hard > MOST_EMPTY_ROWS || (run.closed && below > MOST_EMPTY_ROWS));
    /* Boards back to back, as the csv format writes them, always fit a long run. So there they come
     * last, unless it has started that way. */
    bool is_long = !run.closed || run.count >= LONG_RUN;
    bool adds_up = !has_margin && (!run.closed || run.count % SIDE == 0);
    if (adds_up && (!is_long || run.between == 0)) {
        return false;
    }
    for (int step = 1; step <= MOST_BETWEEN + !adds_up; step++) {
        Layout layout;
        int places = find_layouts(run, first_hard, hard_end, step % (MOST_BETWEEN + 1), &layout);
        if (places > 0) {
            *cut = cut_of(layout, hard_end);
            cut->kind = places > 1 ? CUT_UNCLEAR : CUT_ROWS;
            return true;
        }
    }
    /* Uneven margins: a board with digits in its first row and its last speaks for itself. */
    int last = first_hard + SIDE - 1;
    *cut = cut_rows(first_hard);
    return !adds_up && !needs_rules(run) && last < run.count && !run.pieces[last].soft &&
           (last + 1 == run.count || run.pieces[last + 1].soft);
}
