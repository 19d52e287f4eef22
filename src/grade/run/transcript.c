/* Finds a solver's answer to one puzzle in its output, among prompts, echoes and debugging text.
 *
 * A board can be found in three ways: as 81 digits in a row, as text that the program's own reader
 * knows, or as the board on which the solver's trace ends. */
#include "run.h"

#include <ctype.h>

#include "format/reader.h"

/* Little output is kept, since the reader is slow on a flood of rows that are nearly boards. */
enum { KEPT_OUTPUT = 1 << 15, LONGEST_LINE = KEPT_OUTPUT / 2 };

/* Boards. */

static bool could_be_a_sudoku(const Grid *board) {
    return cell_with_ten(board) == NO_CELL && !cells_any(grid_conflicts(board)) &&
           grid_filled_count(board) >= FEWEST_GIVENS;
}

static bool keeps_givens(const Grid *puzzle, const uint8_t cells[CELL_COUNT]) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (puzzle->cells[cell] != 0 && puzzle->cells[cell] != cells[cell]) {
            return false;
        }
    }
    return true;
}

/* At least two thirds of them. */
static bool keeps_most_givens(const Grid *puzzle, const Grid *board) {
    int kept = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        kept += puzzle->cells[cell] != 0 && puzzle->cells[cell] == board->cells[cell];
    }
    return 3 * kept >= 2 * grid_filled_count(puzzle);
}

static void keep_first(bool *has_one, Grid *kept, const Grid *board) {
    if (!*has_one) {
        *has_one = true;
        *kept = *board;
    }
}

static void take_board(Transcript *transcript, const Grid *board) {
    const Grid *puzzle = &transcript->result->puzzle;
    PrintedBoards *boards = &transcript->result->boards;
    bool is_own = keeps_givens(puzzle, board->cells);
    bool is_sudoku = could_be_a_sudoku(board);
    bool is_full = grid_first_empty(board) == NO_CELL;
    if (!is_own && is_sudoku) {
        keep_first(&boards->has_foreign, &boards->foreign, board);
    }
    /* Any 81 digits of debugging output can pass for a board, so an answer must look like one. */
    bool is_answer = (is_full && is_sudoku) || keeps_most_givens(puzzle, board);
    if (!is_answer || (transcript->among_others && !is_own)) {
        return;
    }
    if (!is_full) {
        boards->has_partial = true;
        boards->partial = *board;
        boards->shows_progress = !grid_equal(board, puzzle);
        boards->has_echo |= !boards->shows_progress;
        boards->has_erased_given = !is_own;
    } else if (!is_own) {
        keep_first(&boards->has_changed, &boards->changed, board);
    } else if (!is_sudoku) {
        keep_first(&boards->has_wrong, &boards->wrong, board);
    } else {
        boards->has_solution = true;
    }
}

/* The reader would miss a board whose first row follows "Enter row 8: Enter row 9: ", or one in
 * output that was not kept. But the puzzle is known: any 81 digits in a row that agree with all its
 * givens are an answer to it, whatever stands between them. */
static void take_digit(Transcript *transcript, int digit) {
    uint8_t *digits = transcript->digits;
    if (transcript->digit_count == 2 * CELL_COUNT) {
        memcpy(digits, digits + CELL_COUNT, CELL_COUNT);
        transcript->digit_count = CELL_COUNT;
    }
    digits[transcript->digit_count++] = (uint8_t)digit;
    int start = transcript->digit_count - CELL_COUNT;
    if (digit == 0) {
        transcript->digit_count = 0;
    } else if (start >= 0 && keeps_givens(&transcript->result->puzzle, digits + start)) {
        Grid board;
        memcpy(board.cells, digits + start, CELL_COUNT);
        take_board(transcript, &board);
    }
}

/* A NUL follows the text. A 10 that stands by itself is one cell. */
static void take_digits(Transcript *transcript, const char *text, size_t length) {
    for (size_t start = 0; start < length; start++) {
        size_t count = strspn(text + start, "0123456789");
        if (count == 2 && text_starts_with(text + start, "10")) {
            take_digit(transcript, TEN);
        } else {
            for (size_t i = 0; i < count; i++) {
                take_digit(transcript, text[start + i] - '0');
            }
        }
        start += count;
    }
}

/* False if memory ran out. */
static bool read_boards(Transcript *transcript) {
    Reader *reader = reader_from_text(buffer_text(&transcript->output), transcript->output.size);
    if (reader == NULL) {
        return false;
    }
    reader_keep_solutions(reader);
    for (Record record; reader_next(reader, &record, true);) {
        if (record.kind == RECORD_PUZZLE) {
            take_board(transcript, &record.position.board);
        }
    }
    reader_free(reader);
    return true;
}

/* The trace. */

static UnitBits units_of(int cell) {
    return 1U << unit_of(cell, KIND_ROW) | 1U << unit_of(cell, KIND_COLUMN) |
           1U << unit_of(cell, KIND_BOX);
}

static void take_fault(Transcript *transcript, const TraceFault *fault) {
    NumberedFault numbered = {*fault, transcript->result->line_count};
    if (transcript->first_fault.line == 0) {
        transcript->first_fault = numbered;
    }
    /* A right solver may try a guess and come back to it, or leave its deductions untraced. */
    bool excusable = fault->kind == FAULT_GAVE_UP || fault->kind == FAULT_NOT_SOLVED;
    if (transcript->first_breach.line == 0 && !excusable) {
        transcript->first_breach = numbered;
    }
    /* After a breach of another kind, the judge's board may no longer be the solver's. */
    if (fault->kind == FAULT_CLASH && transcript->first_breach.fault.kind == FAULT_CLASH) {
        for (CellSet others = fault->evidence; cells_any(others);) {
            transcript->result->clashes |= units_of(fault->cell) & units_of(cells_pop(&others));
        }
    }
}

/* The other lines of a trace, "solved" and "exhausted", end it. */
static bool is_move(const TraceLine *line) {
    return line->verb < TRACE_SOLVED;
}

static void take_trace_line(Transcript *transcript, const TraceLine *line) {
    if (transcript->earlier_traces > 0) {
        transcript->earlier_traces -= !is_move(line);
        return;
    }
    transcript->said_solved |= line->verb == TRACE_SOLVED;
    transcript->has_moves |= is_move(line);
    /* "Solved" with no move before it is just a message, so it is not judged. */
    if (transcript->has_moves && !transcript->trace_ended) {
        TraceFault fault;
        if (!trace_judge(&transcript->judge, line, &fault) && !transcript->among_others) {
            take_fault(transcript, &fault);
        }
        transcript->trace_ended = !is_move(line);
    }
}

/* Lines. */

/* Half goes at a time, so that each byte is moved once at most. */
void keep_latest(Buffer *text, size_t most) {
    if (text->size > most) {
        memmove(text->bytes, text->bytes + text->size - most / 2, most / 2 + 1);
        text->size = most / 2;
    }
}

/* A decoration holds digits that are not cells. It is a colour or cursor code, or the ".0" of a
 * digit that is printed as a float. Returns 0 if none starts here. */
static size_t decoration_length(const char *text, bool after_lone_digit) {
    if (text[0] == '\033' && text[1] == '[') {
        size_t length = 2 + strspn(text + 2, "0123456789;?");
        return length + (text[length] != '\0' && text[length] != '\n');
    }
    bool ends_float =
        after_lone_digit && text_starts_with(text, ".0") && strchr(" ,]\r\n", text[2]) != NULL;
    return ends_float ? 2 : 0;
}

static void drop_decorations(Buffer *output, size_t start) {
    char *text = output->bytes + start;
    size_t kept = 0;
    for (size_t at = 0; start + at < output->size;) {
        bool after_lone_digit = kept > 0 && isdigit((unsigned char)text[kept - 1]) &&
                                (kept == 1 || strchr(" [,|", text[kept - 2]) != NULL);
        size_t length = decoration_length(text + at, after_lone_digit);
        if (length == 0) {
            text[kept++] = text[at++];
        }
        at += length;
    }
    text[kept] = '\0';
    output->size = start + kept;
}

static void end_line(Transcript *transcript) {
    Buffer *output = &transcript->output;
    if (output->failed) {
        return;
    }
    drop_decorations(output, transcript->line_start);
    char *text = output->bytes + transcript->line_start;
    size_t length = output->size - transcript->line_start;
    TraceLine line;
    if (trace_parse(text, length, &line)) {
        take_trace_line(transcript, &line);
        if (is_move(&line)) { /* its digits are not cells, so the line is dropped */
            output->size = transcript->line_start;
            text[0] = '\0';
            return;
        }
    }
    take_digits(transcript, text, length);
    keep_latest(output, KEPT_OUTPUT);
    transcript->line_start = output->size;
}

void transcript_start(Transcript *transcript, const RunPlan *plan, int index, CaseResult *result) {
    result->puzzle = plan->puzzles[index];
    *transcript =
        (Transcript){.result = result, .among_others = plan->count > 1, .earlier_traces = index};
    trace_start(&transcript->judge, &result->puzzle);
}

void transcript_take(Transcript *transcript, const char *bytes, size_t size) {
    for (const char *end = bytes + size; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        size_t length = (size_t)((newline != NULL ? newline + 1 : end) - bytes);
        buffer_write(&transcript->output, bytes, length);
        bytes += length;
        transcript->result->line_count += newline != NULL;
        if (newline != NULL || transcript->output.size - transcript->line_start > LONGEST_LINE) {
            end_line(transcript);
        }
    }
}

bool transcript_finish(Transcript *transcript) {
    if (transcript->output.size > transcript->line_start) {
        transcript->result->line_count++;
        end_line(transcript);
    }
    bool had_memory = read_boards(transcript) && !transcript->output.failed;
    buffer_free(&transcript->output);

    /* For a solver that prints no full board, the board at the end of its trace is the answer. */
    const Grid *traced = &transcript->judge.board;
    if (!has_full_board(&transcript->result->boards) && grid_first_empty(traced) == NO_CELL &&
        (transcript->has_moves || transcript->said_solved)) {
        take_board(transcript, traced);
    }
    return had_memory;
}
