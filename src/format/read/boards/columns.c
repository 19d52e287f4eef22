/* Makes a board of nine rows. The rows may be wider than nine, so this first finds the board's
 * columns among labels and a sheet's margins. */
#include "boards.h"

/* A column as a row, so that the same questions can be asked of it. */
static const Row *column_of(const Row *const rows[SIDE], int column, Row *cells) {
    for (cells->count = 0; cells->count < SIDE; cells->count++) {
        cells->cells[cells->count] = row_cell(rows[cells->count], column);
    }
    return cells;
}

static bool is_unused(const Row *column) {
    return row_count_kind(column, CELL_UNUSED) + row_count_kind(column, CELL_BAD) == SIDE;
}

/* Whether the first column numbers the rows, and goes on past nine as it does in a second board. */
static bool is_numbered_on(const Row *const rows[SIDE]) {
    for (int i = 0; i < SIDE; i++) {
        if (rows[i]->leading_number != rows[0]->leading_number + i) {
            return false;
        }
    }
    return rows[0]->leading_number > 2;
}

/* Counts the places where nine adjacent columns hold every cell and no label, and sets `first` to
 * the first column of the last such place. A column that counts from 1 to 9 at either side is taken
 * for labels, unless the board needs it. `is_written` says that the first nine columns have no
 * empty field. */
static int find_columns(const Row *const rows[SIDE], int width, bool is_written, int *first) {
    Row cells;
    /* The board starts between the columns `least` and `most`, and the cells lie between `left`
     * and `right`. */
    int least = is_numbered_on(rows) ? 1 : 0;
    int most = least > 0 && width > SIDE ? least : width - SIDE;
    int left = least;
    int right = width - 1;
    while (left < right && is_unused(column_of(rows, left, &cells))) {
        left++;
    }
    while (right > left && is_unused(column_of(rows, right, &cells))) {
        right--;
    }
    bool is_exact = right - left + 1 == SIDE && is_written;
    if (!is_exact && row_counts_up(column_of(rows, left, &cells))) {
        least = ++left;
        most = smaller(least, most);
    }
    if (!is_exact && right - left >= SIDE && row_counts_up(column_of(rows, right, &cells))) {
        right--;
    }
    int places = 0;
    for (int start = least; start <= most && start <= left; start++) {
        bool fits = start + SIDE > right;
        for (int column = start; column < start + SIDE; column++) {
            bool is_margin = column < left || column > right;
            fits &= !is_margin || row_count_kind(column_of(rows, column, &cells), CELL_BAD) == 0;
        }
        *first = fits ? start : *first;
        places += fits;
    }
    return places;
}

/* A row that more than half of the rows match in width and bars, if there is one. */
static const Row *usual_row(const Row *const rows[SIDE]) {
    for (int row = 0; row <= SIDE / 2; row++) {
        int alike = 0;
        for (int other = 0; other < SIDE; other++) {
            alike += rows[other]->count == rows[row]->count && rows[other]->bars == rows[row]->bars;
        }
        if (2 * alike > SIDE && rows[row]->count >= SIDE) {
            return rows[row];
        }
    }
    return NULL;
}

/* The first row whose label repeats the one above or turns back; 0 if there is none. Labels may
 * count down, and may skip, as letters do past I. Labels that are the same in every band are not
 * judged, since they name no row. */
static int misplaced_row(const Row *const rows[SIDE]) {
    bool counts_down =
        rows[SIDE - 1]->label < rows[1]->label && rows[SIDE - 2]->label < rows[0]->label;
    int misplaced = 0;
    bool bands_differ = false;
    for (int i = SIDE - 1; i > 0; i--) {
        int label = rows[i]->label;
        int above = rows[i - 1]->label;
        if (label != 0 && above != 0 && (counts_down ? label >= above : label <= above)) {
            misplaced = i;
        }
        bands_differ |= label != rows[i % BAND]->label;
    }
    return bands_differ ? misplaced : 0;
}

/* How the nine rows are written, taken together. */
typedef struct {
    int width;          /* of the widest, and at least nine */
    bool is_written;    /* the first nine fields of every row are filled in */
    bool writes_blanks; /* some row has a character for an empty cell */
    bool is_trimmed;    /* a sheet that was saved without its rows' empty ends */
} RowHabits;

static RowHabits habits_of(const Row *const rows[SIDE]) {
    RowHabits habits = {.width = SIDE, .is_written = true};
    bool leaves_blanks = false;
    bool shows_its_end = false;
    for (int i = 0; i < SIDE; i++) {
        const Row *row = rows[i];
        habits.width = larger(row->count, habits.width);
        for (int column = 0; column < SIDE; column++) {
            habits.is_written &= row_cell(row, column).kind != CELL_UNUSED;
        }
        habits.writes_blanks |= row->blank != ' ' && row->blank != 0;
        if (!row->may_be_divider) {
            bool ends_empty = row_cell(row, row->count - 1).kind == CELL_UNUSED;
            bool lost_spaces = row->count < SIDE && !row->spaces_are_cells &&
                               rows[(i + 1) % SIDE]->spaces_are_cells;
            leaves_blanks |= row->blank == ' ';
            shows_its_end |= row->bars > 0 || ends_empty || lost_spaces;
        }
    }
    habits.is_trimmed = leaves_blanks && !habits.writes_blanks && !shows_its_end;
    return habits;
}

/* How many of the board's cells a row has, judged by how it differs from the usual row.
 * `may_differ` says that the rows need not be equally wide. */
static int cells_in_row(const Row *row, const Row *usual, RowHabits habits, bool may_differ) {
    if (row->spaces_are_cells && !row->may_be_divider && habits.writes_blanks) {
        return row_count_written(row); /* then a space is no cell */
    }
    if (may_differ) {
        return SIDE;
    }
    if (usual == NULL) {
        return row->count;
    }
    bool bars_tell = usual->bars > BAND + 1 && !habits.is_written;
    return SIDE + (bars_tell ? row->bars - usual->bars : row->count - usual->count);
}

static Record join_columns(const Row *const rows[SIDE], int first) {
    Row whole = {.line = rows[0]->line, .role = rows[0]->role, .count = CELL_COUNT};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const Row *row = rows[cell_row(cell)];
        whole.cells[cell] = row_cell(row, first + cell_column(cell));
        if (whole.cells[cell].kind == CELL_BAD) {
            whole.line = row->line;
            memcpy(whole.fault, row->fault, sizeof whole.fault);
        }
    }
    return row_to_record(&whole);
}

Record board_of_rows(const Row *const rows[SIDE]) {
    RowHabits habits = habits_of(rows);
    int first = 0;
    int places =
        habits.width == SIDE ? 1 : find_columns(rows, habits.width, habits.is_written, &first);
    /* Rows may differ in width only in a trimmed sheet, or past nine cells that are all written.
     * Anywhere else a cell was lost or added. */
    bool may_differ = habits.is_trimmed || (habits.is_written && places == 1 && first == 0);
    const Row *usual = usual_row(rows);
    for (int i = 0; i < SIDE; i++) {
        int cells = cells_in_row(rows[i], usual, habits, may_differ);
        if (cells != SIDE) {
            return refusal(rows[i]->line, _("row %d has %d cells, but a row has nine"), i + 1,
                           cells);
        }
    }
    if (places == 0) {
        return refusal(rows[0]->line, _("%d columns, but a board has nine"), habits.width);
    }
    if (places > 1) {
        return refusal(
            rows[0]->line,
            _("it is unclear which nine of %d columns are the board; write 0 in empty cells"),
            habits.width);
    }
    int misplaced = is_numbered_on(rows) ? 0 : misplaced_row(rows);
    if (misplaced > 0) {
        return refusal(rows[misplaced]->line, _("the label of row %d is repeated or out of order"),
                       misplaced + 1);
    }
    return join_columns(rows, first);
}
