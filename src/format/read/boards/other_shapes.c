/* Runs whose lines are not the rows of a 9x9 board: triples, integers that flow from line to line,
 * and boards of other sizes. */
#include "boards.h"
#include "core/grid.h"
#include "search/solve.h"

/* Triples: a puzzle as a list of its givens, each a row, a column and a digit. */

enum { FEWEST_TRIPLES = 12 }; /* that are taken for a list, though a puzzle needs more */

/* A row with two or four numbers is a damaged triple, unless it is a count such as "25". */
static bool is_triple(const Row *row) {
    bool has_spacing = row->spaces_are_cells && row->bars <= BAND + 1; /* its spaces are no cells */
    int count = has_spacing ? row_count_written(row) : row->count;
    return count >= 2 && count <= 4 && !(row->is_integer && count == 2);
}

/* The end of the triples that follow `start` without a gap. */
static int end_of_group(RowRun run, int start) {
    int end = start;
    while (end < run.count && is_triple(&run.rows[end]) &&
           (end == start || run_gap(run, end) == 0)) {
        end++;
    }
    return end;
}

/* How many triples the first list has. A gap divides two lists only if each side has enough triples
 * for one. After a whole list and a gap, a row of two or four numbers is the heading of what comes
 * next. */
static int count_triples(RowRun run) {
    int count = end_of_group(run, 0);
    for (int end; (end = end_of_group(run, count)) > count; count = end) {
        if (count >= FEWEST_TRIPLES &&
            (end - count >= FEWEST_TRIPLES || run.rows[count].count != 3)) {
            break;
        }
    }
    return count;
}

/* Rows and columns go from 0 to 9, since it is not known yet where they start. */
typedef struct {
    Cell places[SIDE + 1][SIDE + 1];
    bool has_zero, has_nine;
    int faults;    /* triples that are damaged, repeat a cell, or name an empty one */
    int in_order;  /* triples whose column is the next in reading order */
    long bad_line; /* of the first that is no triple for a cell of its own; else 0 */
} TripleList;

static void place_triple(TripleList *list, const Row *line, TripleAxes axes) {
    Row triple = {0};
    row_add_written(&triple, line);
    int row = triple.cells[axes.row].digit;
    int column = triple.cells[axes.column].digit;
    Cell *place = &list->places[row][column];
    bool is_sound =
        triple.count == 3 && row_count_kind(&triple, CELL_BAD) == 0 && place->digit == 0;
    list->has_zero |= is_sound && (row == 0 || column == 0);
    list->has_nine |= is_sound && (row == SIDE || column == SIDE);
    if (!is_sound || (list->has_zero && list->has_nine)) {
        list->bad_line = line->line;
    }
    *place = triple.cells[3 - axes.row - axes.column]; /* the index that is left of 0, 1 and 2 */
    list->faults += !is_sound || place->digit == 0;
}

static Record record_of_triples(const TripleList *list, RowRun run, int count) {
    if (count < FEWEST_GIVENS) {
        return refusal(run.rows->line, _("%d givens, but a puzzle needs 17"), count);
    }
    if (list->bad_line != 0) {
        return refusal(list->bad_line, _("this is no triple for a cell of its own"));
    }
    Record record = {.line = run.rows->line};
    int origin = list->has_zero || (run.rows->axes.from_zero && !list->has_nine) ? 0 : 1;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Cell value = list->places[cell_row(cell) + origin][cell_column(cell) + origin];
        position_set_cell(&record.position, cell, value.digit, value.kind != CELL_ENTRY,
                          value.notes);
    }
    return record;
}

static bool is_solved_grid_in_threes(RowRun run, int count) {
    Row cells = {0};
    for (int i = 0; i < count; i++) {
        row_add_written(&cells, &run.rows[i]);
    }
    Record record = row_to_record(&cells);
    return grid_is_solved(&record.position.givens);
}

/* Unless a header or keys declare them to be triples, the rows may instead be a board with three
 * cells to a line. Read as triples, such a board has many faults, or else it is a solved grid. A
 * true list names empty cells only if it has all 81 cells, in reading order. */
static bool cut_list_of_triples(RowRun run, Cut *cut) {
    int count = count_triples(run);
    if (count < FEWEST_TRIPLES) {
        return false;
    }
    TripleAxes axes = run.rows->axes.declared ? run.rows->axes : (TripleAxes){.column = 1};
    TripleList list = {0};
    int first_column = run.rows->cells[1].digit;
    for (int i = count - 1; i >= 0; i--) {
        place_triple(&list, &run.rows[i], axes);
        list.in_order += run.rows[i].cells[1].digit % SIDE == (first_column + i) % SIDE;
    }
    *cut = (Cut){.used = count, .record = record_of_triples(&list, run, count)};
    return axes.declared || list.in_order >= NEARLY_A_PUZZLE ||
           (list.faults <= 2 && !is_solved_grid_in_threes(run, count));
}

bool cut_triples(RowRun run, Cut *cut) {
    RowRun below = {.rows = run.rows + 1, .count = run.count - 1, .spacing = run.spacing};
    if (run.rows->may_be_divider && cut_list_of_triples(below, cut)) {
        *cut = (Cut){.used = 1, .is_heading = true}; /* the divider under a Markdown header */
        return true;
    }
    return cut_list_of_triples(run, cut);
}

/* Integers with line breaks anywhere, as a program reads them with scanf. Even so, a board must end
 * at the end of a line. Rows that mostly have nine cells are not read this way, so that a short row
 * cannot borrow from the next. */

enum { FEWEST_FLOWING_CELLS = 16, SMALLEST_SIDE = 4, LARGEST_SIDE = 25, ALL_CELLS = INT16_MAX };

/* The rows at the front of a run whose cells may flow. */
typedef struct {
    int rows, cells;
    int paragraph; /* the row after the first gap that may end a board; 0 if there is none */
    bool closed;
} Flow;

static Flow measure_flow(RowRun run) {
    Flow flow = {0};
    for (; flow.rows < run.count && run.rows[flow.rows].flows; flow.rows++) {
        const Row *row = &run.rows[flow.rows];
        int usual_gap = flow.rows > 1 ? run_gap(run, 1) : 0;
        if (flow.paragraph == 0 && flow.cells >= FEWEST_FLOWING_CELLS &&
            run_gap(run, flow.rows) > usual_gap) {
            flow.paragraph = flow.rows;
        }
        flow.cells += row_count_written(row);
    }
    flow.closed = run.closed || flow.rows < run.count;
    return flow;
}

/* Whether most of the first nine rows have from `least` to `most` cells. */
static bool is_mostly_of_width(RowRun run, int least, int most) {
    int seen = smaller(run.count, SIDE);
    int matches = 0;
    for (int i = 0; i < seen; i++) {
        matches += run.rows[i].count >= least && run.rows[i].count <= most;
    }
    return 2 * matches > seen;
}

/* Joins rows from `first` up to `end`, or until there are `enough` cells. */
static Cut join_rows(RowRun run, int first, int end, int enough) {
    Row whole = {.line = run.rows[first].line};
    int used = 0;
    while (first + used < end && whole.count < enough) {
        row_add_written(&whole, &run.rows[first + used++]);
    }
    return (Cut){
        .used = used, .record = row_to_record(&whole), .is_whole = whole.count % CELL_COUNT == 0};
}

bool cut_is_proper(const Cut *cut) {
    return cut->is_whole && solve_verdict(&cut->record.position.givens, NULL) == VERDICT_UNIQUE;
}

/* The first integer is a count if it is the one left over from whole boards. */
static bool starts_with_count(RowRun run, Flow flow, const Cut *first_board) {
    if (!run.opens_input || run.rows->count != 1 || first_board->used == flow.paragraph) {
        return false;
    }
    return flow.closed && flow.cells > 1 && flow.cells % CELL_COUNT == 1 &&
           (run.rows[0].cells[0].digit == flow.cells / CELL_COUNT || run.rows[1].count > 1);
}

/* A damaged board ends at a gap, or else where a proper puzzle starts. */
static int end_of_damaged_board(RowRun run, Flow flow) {
    if (flow.paragraph > 0) {
        return flow.paragraph;
    }
    for (int start = 1; flow.cells > CELL_COUNT + 1 && start < flow.rows && start < 2 * CELL_COUNT;
         start++) {
        Cut next = join_rows(run, start, flow.rows, CELL_COUNT);
        if (cut_is_proper(&next)) {
            return start;
        }
    }
    return flow.rows;
}

bool cut_flowing_cells(RowRun run, Cut *cut) {
    if (!run.rows[0].flows || is_mostly_of_width(run, SIDE, SIDE)) {
        return false;
    }
    Flow flow = measure_flow(run);
    *cut = join_rows(run, 0, flow.rows, CELL_COUNT);
    if (starts_with_count(run, flow, cut)) {
        *cut = (Cut){.used = 1, .is_whole = true, .is_heading = true};
        return true;
    }
    /* The first 81 cells are a board if all the cells add up to whole boards, or if they are a
     * proper puzzle. Otherwise a cell was lost or added somewhere. */
    bool adds_up = (flow.closed && flow.cells % CELL_COUNT == 0) ||
                   (flow.paragraph > 0 && join_rows(run, 0, flow.paragraph, ALL_CELLS).is_whole);
    bool more_follow = flow.paragraph == 0 && flow.cells >= CELL_COUNT + FEWEST_FLOWING_CELLS;
    if (cut->is_whole && (adds_up || (more_follow && cut_is_proper(cut)))) {
        return true;
    }
    int end = end_of_damaged_board(run, flow);
    bool is_number = end == 1 && run.rows->may_be_number;
    if (is_number || flow.cells < FEWEST_FLOWING_CELLS || run.rows->blank == ' ') {
        return false;
    }
    Cut damaged = join_rows(run, 0, end, ALL_CELLS);
    if (cut->is_whole && (damaged.is_whole || (!flow.closed && end == flow.rows))) {
        return true; /* nothing shows that the first board is the damaged one */
    }
    *cut = damaged;
    return !is_mostly_of_width(run, SMALLEST_SIDE, LARGEST_SIDE);
}

/* Other sizes: rows of one width that is not nine, even allowing for labels and empty margins. */

#define OTHER_SIZE _("a %dx%d grid; only 9x9 can be read")

static int used_width(const Row *rows, int count) {
    int left = rows->count;
    int right = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        for (int i = 0; i < row->count; i++) {
            if (row->cells[i].kind != CELL_UNUSED) {
                left = smaller(i, left);
                right = larger(i, right);
            }
        }
    }
    return right - left + 1;
}

static bool has_no_digit_past(const Row *rows, int count, int side) {
    for (const Row *row = rows; row < rows + count; row++) {
        for (int i = 0; i < row_stored_count(row); i++) {
            if (row->cells[i].digit > side) {
                return false;
            }
        }
    }
    return true;
}

/* The empty rows of a small board, such as "_ _ _ _", were taken for dividers. The rows that are
 * left still show its size, since no digit is larger than their width. */
static bool is_part_of_small_board(const Row *rows, int count) {
    return count >= 2 && is_one_of(rows->blank, "_-*") &&
           has_no_digit_past(rows, count, rows->count);
}

/* In a table of 4x4 or 6x6, the empty cells cannot always be counted. The number of rows and the
 * largest digit still show its size. */
static bool is_small_table(RowRun run) {
    for (int i = 0; i < run.count; i++) {
        if (run.rows[i].count >= SIDE) {
            return false;
        }
    }
    return run.closed && (run.count == 4 || run.count == 6) && !run.rows->may_be_number &&
           has_no_digit_past(run.rows, run.count, run.count);
}

bool cut_other_size(RowRun run, Cut *cut) {
    enum { WIDEST_WITH_LABELS = SIDE + 2 };
    if (is_small_table(run)) {
        *cut = (Cut){.used = run.count};
        cut->record = refusal(run.rows->line, OTHER_SIZE, run.count, run.count);
        return true;
    }
    int width = run.rows[0].count;
    if (width < SMALLEST_SIDE || (width >= SIDE && width <= WIDEST_WITH_LABELS) ||
        run.rows->spaces_are_cells) {
        return false;
    }
    int count = 0;
    while (count < run.count && run.rows[count].count == width &&
           (count < width || run_gap(run, count) == 0)) {
        count++;
    }
    bool lacks_empty_rows =
        width < SIDE && count < width && is_part_of_small_board(run.rows, count);
    *cut = (Cut){.used = count};
    cut->record = refusal(run.rows->line, OTHER_SIZE, width, lacks_empty_rows ? width : count);
    if (count < SMALLEST_SIDE) {
        return lacks_empty_rows;
    }
    return width < SIDE || used_width(run.rows, count) > WIDEST_WITH_LABELS;
}
