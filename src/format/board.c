#include "board.h"

typedef struct {
    const Piece *rows[SIDE];
    int width; /* of the widest */
} Rows;

static bool column_has(const Rows *board, int column, bool (*test)(Cell cell)) {
    for (int row = 0; row < SIDE; row++) {
        if (test(piece_cell(board->rows[row], column))) {
            return true;
        }
    }
    return false;
}

static bool is_unused(Cell cell) {
    return cell.kind == CELL_UNUSED;
}

static bool is_bad(Cell cell) {
    return cell.kind == CELL_BAD;
}

static bool column_counts_up(const Rows *board, int column) {
    Piece piece = {.count = SIDE};
    for (int row = 0; row < SIDE; row++) {
        piece.cells[row] = piece_cell(board->rows[row], column);
    }
    return piece_counts_up(&piece);
}

static bool first_nine_are_written(const Rows *board) {
    for (int column = 0; column < SIDE; column++) {
        if (column_has(board, column, is_unused)) {
            return false;
        }
    }
    return true;
}

/* Some programs save a sheet without the empty fields at the end of each row. */
static bool is_trimmed_sheet(const Rows *board) {
    bool has_empty_field = false;
    for (int row = 0; row < SIDE; row++) {
        const Piece *piece = board->rows[row];
        if (!piece->soft && (is_unused(piece_cell(piece, piece->count - 1)) ||
                             (piece->blank != ' ' && piece->blank != 0))) {
            return false;
        }
        has_empty_field |= piece->blank == ' ' && !piece->soft;
    }
    return has_empty_field;
}

/* The first row that is not as wide as most, or else not nine wide; SIDE if there is none. */
static int odd_row(const Rows *board, bool nine_only) {
    int usual = SIDE;
    for (int row = 0; row < SIDE && !nine_only; row++) {
        int alike = 0;
        for (int other = 0; other < SIDE; other++) {
            alike += board->rows[other]->count == board->rows[row]->count;
        }
        usual =
            2 * alike > SIDE && board->rows[row]->count > SIDE ? board->rows[row]->count : usual;
    }
    int row = 0;
    while (row < SIDE && board->rows[row]->count == usual) {
        row++;
    }
    return row;
}

/* Where other rows write their empty cells, a space in a box is a cell that was lost. */
static int row_with_lost_cell(const Rows *board) {
    int lost = SIDE;
    int written = 0;
    for (int row = SIDE - 1; row >= 0; row--) {
        const Piece *piece = board->rows[row];
        lost = piece->boxed && piece->blank == ' ' && !piece->soft ? row : lost;
        written += piece->blank != ' ' && piece->blank != 0;
    }
    return written > 0 ? lost : SIDE;
}

/* Counts the places where nine columns hold every cell and no label, and gives the last. */
static int find_columns(const Rows *board, int *first) {
    int left = 0;
    int right = board->width - 1;
    while (left < right && !column_has(board, left, cell_is_used)) {
        left++;
    }
    while (right > left && !column_has(board, right, cell_is_used)) {
        right--;
    }
    int least = 0;
    int most = board->width - SIDE;
    bool exact = right - left + 1 == SIDE && first_nine_are_written(board);
    if (!exact && column_counts_up(board, left)) {
        least = left = left + 1;
        most = least < most ? least : most;
        right -= right - left == SIDE && column_counts_up(board, right);
    } else if (!exact && right - left >= SIDE && column_counts_up(board, right)) {
        right--;
    }
    int places = 0;
    for (int start = least; start <= most && start <= left; start++) {
        bool fits = start + SIDE > right;
        for (int column = start; column < start + SIDE; column++) {
            fits =
                fits && ((column >= left && column <= right) || !column_has(board, column, is_bad));
        }
        *first = fits ? start : *first;
        places += fits;
    }
    return places;
}

static void reject_row(const Rows *board, int row, Record *record) {
    const Piece *piece = board->rows[row];
    int cells = piece->count - (piece->boxed ? piece_count_kind(piece, CELL_UNUSED) : 0);
    if (cells == SIDE) {
        record_reject(record, piece->line, "row %d is not as wide as the others", row + 1);
    } else {
        record_reject(record, piece->line, "row %d has %d cells, but a row has nine", row + 1,
                      cells);
    }
}

/* Joins the rows into one piece, which knows what a cell may hold. */
static void join_rows(const Rows *board, int first_column, Record *record) {
    Piece whole = {.line = board->rows[0]->line, .role = board->rows[0]->role, .count = CELL_COUNT};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const Piece *row = board->rows[cell_row(cell)];
        whole.cells[cell] = piece_cell(row, first_column + cell_column(cell));
        if (is_bad(whole.cells[cell])) {
            whole.line = row->line;
            memcpy(whole.fault, row->fault, sizeof whole.fault);
        }
    }
    piece_to_record(&whole, record);
}

void board_assemble(const Piece *pieces, const int rows[SIDE], Record *record) {
    Rows board = {.width = SIDE};
    for (int row = 0; row < SIDE; row++) {
        board.rows[row] = &pieces[rows[row]];
        board.width = board.rows[row]->count > board.width ? board.rows[row]->count : board.width;
    }
    int lost = row_with_lost_cell(&board);
    if (lost < SIDE) {
        reject_row(&board, lost, record);
        return;
    }
    int odd = odd_row(&board, false);
    if (odd < SIDE && !is_trimmed_sheet(&board) && !first_nine_are_written(&board)) {
        reject_row(&board, odd, record);
        return;
    }
    int first_column = 0;
    int places = board.width == SIDE ? 1 : find_columns(&board, &first_column);
    if (places == 0) {
        reject_row(&board, odd < SIDE ? odd : odd_row(&board, true), record);
    } else if (places > 1) {
        record_reject(record, board.rows[0]->line,
                      "it is unclear which nine of these %d columns are the board; remove the "
                      "others, or write 0 in empty cells",
                      board.width);
    } else {
        join_rows(&board, first_column, record);
    }
}
