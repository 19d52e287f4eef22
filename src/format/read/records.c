#include "records.h"

#include <stddef.h>

#include "core/grid.h"

/* The queue. A packed record is a size, that many bytes from the start of the Record, and the
 * text. The rest of its position is zeros. */

typedef uint16_t PackedSize;

static size_t used_size(const Position *position) {
    static const Position empty;
    const size_t digits = offsetof(Position, notes);
    if (memcmp((const char *)position + digits, &empty, sizeof empty - digits) != 0) {
        return sizeof *position;
    }
    return memcmp(position, &empty, digits) != 0 ? digits : 0;
}

static void pack(Records *records, const Record *record) {
    PackedSize size = (PackedSize)(offsetof(Record, position) + used_size(&record->position));
    buffer_write(&records->ready, (const char *)&size, sizeof size);
    buffer_write(&records->ready, (const char *)record, size);
    buffer_write(&records->ready, record->text, strlen(record->text) + 1);
    if (record->kind == RECORD_PUZZLE) {
        records->released_line = record->line;
    }
}

bool records_take(Records *records, Record *record) {
    if (records->taken == records->ready.size) {
        return false;
    }
    const char *bytes = records->ready.bytes + records->taken;
    PackedSize size = 0;
    memcpy(&size, bytes, sizeof size);
    *record = (Record){0};
    memcpy(record, bytes + sizeof size, size);
    const char *text = bytes + sizeof size + size;
    size_t text_size = strlen(text) + 1;
    memcpy(record->text, text, text_size);
    records->taken += sizeof size + size + text_size;
    if (records->taken == records->ready.size) {
        records->ready.size = records->taken = 0;
    }
    return true;
}

/* Makes the held records ready, except for the last `keep`. */
static void release_held(Records *records, int keep) {
    int count = records->held_count - keep;
    if (count <= 0) {
        return;
    }
    for (int i = 0; i < count; i++) {
        pack(records, &records->held[i]);
    }
    memmove(records->held, records->held + count, (size_t)keep * sizeof(Record));
    records->held_count = keep;
    records->held_grids = smaller(records->held_grids, keep);
}

static void count_puzzles(Records *records, const Grid *last, int count) {
    bool is_full = grid_first_empty(last) == NO_CELL;
    records->count += count;
    records->last_givens = *last;
    records->unsolved = (records->in_solutions ? 0 : records->unsolved) + (is_full ? 0 : count);
    records->in_solutions = false;
    records->last_is_solution = false;
    records->has_puzzles = records->has_puzzles || (!is_full && grid_filled_count(last) > 0);
}

void records_count_plain(Records *records, const Grid *last, int count, long last_line) {
    count_puzzles(records, last, count);
    records->released_line = last_line;
}

static void enqueue(Records *records, const Record *record, Hold hold) {
    if (hold == HOLD_NOT) {
        release_held(records, 0);
        pack(records, record);
    } else {
        release_held(records, records->held_count < MOST_HELD ? MOST_HELD : MOST_HELD / 2);
        records->held[records->held_count++] = *record;
    }
    records->held_grids = hold == HOLD_BOARD ? 1 : 0;
    if (record->kind == RECORD_PUZZLE || record->kind == RECORD_INVALID) {
        count_puzzles(records, &record->position.givens, 1);
    }
}

/* A warning waits behind the held records, which a later key may yet refuse. */
static void enqueue_warning(Records *records, long line, const char *text) {
    Record warning = record_as(RECORD_WARNING, refusal(line, "%s", text));
    enqueue(records, &warning, records->held_count > 0 ? HOLD_FIELD : HOLD_NOT);
}

void records_warn_at_once(Records *records, long line, const char *text) {
    Record warning = record_as(RECORD_WARNING, refusal(line, "%s", text));
    pack(records, &warning);
}

bool records_are_idle(const Records *records) {
    return records->ready.size == 0 && records->held_count == 0 && !records->has_early_solution &&
           !records->in_variant;
}

/* Entries and notes that follow a board. */

static Record *last_held(Records *records) {
    return records->held_grids > 0 ? &records->held[records->held_count - 1] : NULL;
}

Position *records_held_position(Records *records) {
    Record *last = last_held(records);
    return last != NULL && last->kind == RECORD_PUZZLE ? &last->position : NULL;
}

static bool has_all_digits(const Grid *board, const Grid *of) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (of->cells[cell] != 0 && of->cells[cell] != board->cells[cell]) {
            return false;
        }
    }
    return true;
}

/* A state is the board as far as it was played. It may repeat the givens or leave them out. */
static void apply_state(Record *puzzle, const Record *state) {
    if (puzzle->kind != RECORD_PUZZLE) {
        return;
    }
    if (state->kind != RECORD_PUZZLE) {
        *puzzle = *state;
        return;
    }
    Position *position = &puzzle->position;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int given = position->givens.cells[cell];
        int digit = state->position.board.cells[cell];
        if (given != 0 && digit != 0 && digit != given) {
            *puzzle = refusal(state->line, _("this state changes the puzzle's given at %s"),
                              cell_name(cell).text);
            return;
        }
        if (position->board.cells[cell] == 0) {
            position_set_cell(position, cell, digit, false, state->position.notes[cell]);
        }
    }
}

static bool peer_has_note(const Position *position, int cell, int digit) {
    for (CellSet peers = PEER_SETS[cell]; cells_any(peers);) {
        if (digits_has(position->notes[cells_pop(&peers)], digit)) {
            return true;
        }
    }
    return false;
}

/* A lone digit in a grid of notes may be an entry or a cell's last candidate. The grid of `entries`
 * tells which. Without one, it is a candidate if a peer still has it as a note. */
static void add_notes_grid(Position *position, const Grid *entries, const Position *notes) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int digit = notes->board.cells[cell];
        bool is_entry =
            entries != NULL ? entries->cells[cell] != 0 : !peer_has_note(notes, cell, digit);
        if (position->givens.cells[cell] == 0) {
            position_set_cell(position, cell, is_entry ? digit : 0, false,
                              notes->notes[cell] | digit_bit(digit));
        }
    }
}

static bool may_continue(const Position *before, const Record *grid) {
    return before != NULL && grid->text[0] == '\0' && !position_has_notes(before) &&
           grid_filled_count(&before->givens) >= FEWEST_GIVENS &&
           has_all_digits(&grid->position.board, &before->board);
}

/* Notes that come after their board was answered cannot be told from the next question of a program
 * that waits for each answer. So they are answered too, with a warning. */
static void warn_of_late_notes(Records *records, const Record *grid) {
    bool is_near = records->paused_count > 0 && records->count <= records->paused_count + 1;
    if (is_near && position_has_notes(&grid->position) &&
        may_continue(&records->paused_board, grid)) {
        records_warn_at_once(records, grid->line, ENDED_BY_PAUSE);
    }
}

/* HoDoKu writes one position as up to three grids: the givens, perhaps the board so far, and the
 * notes. Each has all the digits of the one before. Until the notes come, the first two may just as
 * well be separate puzzles, so both are held. */
static void add_board(Records *records, const Record *record) {
    warn_of_late_notes(records, record);
    const Position *before = records_held_position(records);
    bool continues = may_continue(before, record);
    if (!continues || !position_has_notes(&record->position)) {
        enqueue(records, record, HOLD_BOARD);
        records->held_grids = continues ? 2 : 1;
        return;
    }
    int extra = records->held_grids - 1;
    Position *first = &records->held[records->held_count - records->held_grids].position;
    add_notes_grid(first, extra > 0 ? &before->board : NULL, &record->position);
    records->held_count -= extra;
    records->held_grids = 1;
    records->count -= extra;
    records->unsolved -= extra;
    records->last_givens = first->givens;
}

/* Solutions. */

static bool is_full(const Record *record) {
    return record->kind == RECORD_PUZZLE && grid_first_empty(&record->position.givens) == NO_CELL;
}

/* Whether a full grid is the solution of a puzzle, where no label says so. That takes a puzzle with
 * enough givens, and a solution without conflicts. */
static bool solves(const Grid *solution, const Grid *puzzle) {
    if (grid_first_empty(solution) != NO_CELL || !has_all_digits(solution, puzzle)) {
        return false;
    }
    int givens = grid_filled_count(puzzle);
    return givens >= FEWEST_GIVENS && givens < CELL_COUNT && grid_is_solved(solution);
}

static bool fits_last_puzzle(const Records *records, const Record *full) {
    return records->count > 0 && !records->last_is_solution &&
           has_all_digits(&full->position.givens, &records->last_givens);
}

/* Adds a full grid that stands under a label such as "Solution". `fits` says that it has the last
 * puzzle's givens. One label may head the solutions of many puzzles, of which only the last is
 * remembered. So as many grids are left out as there were puzzles, whether or not they fit. */
static void add_labelled_solution(Records *records, const Record *grid, bool fits, Hold hold) {
    if (fits || records->unsolved > (records->in_solutions ? 0 : 1)) {
        if (!fits) {
            enqueue_warning(records, grid->line,
                            _("this grid is given as a solution, so it is left out"));
        } else if (hold != HOLD_FIELD) { /* under a key, it is simply part of the puzzle's record */
            enqueue_warning(records, grid->line,
                            _("this is the solution of the puzzle above, so it is left out"));
        }
        records->unsolved -= records->unsolved > 0;
        records->in_solutions = true;
        return;
    }
    if (records->unsolved > 0) { /* it may be an attempt that is to be checked */
        enqueue_warning(records, grid->line, _("this grid does not solve the puzzle above"));
        enqueue(records, grid, HOLD_NOT);
    } else {
        Record lone = refusal(grid->line, _("this solution has no puzzle"));
        enqueue(records, &lone, HOLD_NOT);
    }
    records->last_is_solution = true;
    records->unsolved = 0;
}

static void add_plainly(Records *records, const Record *record, Hold hold) {
    if (hold == HOLD_BOARD) {
        add_board(records, record);
    } else {
        enqueue(records, record, hold);
    }
}

static void add_full_grid(Records *records, const Record *grid, GridRole role, Hold hold) {
    bool fits = fits_last_puzzle(records, grid);
    bool is_labelled = role == GRID_SOLUTION || (records->in_solutions && records->unsolved > 0);
    if (is_labelled && (fits || records->has_puzzles)) {
        add_labelled_solution(records, grid, fits, hold);
    } else if (fits && solves(&grid->position.givens, &records->last_givens)) {
        enqueue_warning(records, grid->line,
                        _("this full grid is the solution of the puzzle above"));
        Record solution = *grid;
        solution.is_solution = true;
        enqueue(records, &solution, HOLD_NOT);
        records->last_is_solution = true;
    } else {
        add_plainly(records, grid, hold);
    }
}

/* `next` is the record that follows the early solution, or NULL if none does. */
static void settle_early_solution(Records *records, const Record *next) {
    if (!records->has_early_solution) {
        return;
    }
    records->has_early_solution = false;
    const Record *grid = &records->early_solution;
    if (next != NULL && solves(&grid->position.givens, &next->position.givens)) {
        enqueue_warning(records, grid->line,
                        _("this is the solution of the puzzle below, so it is left out"));
    } else {
        add_full_grid(records, grid, records->early_role, HOLD_FIELD);
    }
}

static void add_puzzle(Records *records, const Record *record, Hold hold) {
    if (records->keeps_solutions || records->last_is_solution ||
        !solves(&records->last_givens, &record->position.givens)) {
        add_plainly(records, record, hold);
        return;
    }
    enqueue_warning(records, record->line, _("the full grid above is the solution of this puzzle"));
    Record puzzle = *record;
    puzzle.follows_its_solution = true;
    enqueue(records, &puzzle, hold);
}

/* Variants. */

static void refuse_as_variant(Records *records, Record *record) {
    long line = record->line;
    *record = records->variant;
    record->line = line;
    records->variants_refused++;
}

void records_begin_variant(Records *records, const Record *cause, long first_line) {
    settle_early_solution(records, NULL);
    records->variant = *cause;
    records->in_variant = true;
    records->variants_refused = 0;
    records->held_grids = 0;
    for (int i = 0; i < records->held_count; i++) {
        if (records->held[i].kind == RECORD_PUZZLE && records->held[i].line >= first_line) {
            refuse_as_variant(records, &records->held[i]);
        }
    }
    /* A puzzle of the variant that has already gone out cannot be refused, so the input fails. */
    if (records->released_line >= first_line) {
        Record error = record_as(RECORD_ERROR, *cause);
        enqueue(records, &error, HOLD_NOT);
        records->variants_refused++;
    }
}

void records_end_variant(Records *records) {
    if (records->in_variant && records->variants_refused == 0) {
        enqueue_warning(records, records->variant.line, records->variant.text);
    }
    records->in_variant = false;
}

/* Refuses a puzzle. A solution is left out, and so is an invalid record, which is most likely the
 * list of cages or other rules. */
static void add_within_variant(Records *records, const Record *record, GridRole role) {
    if (record->kind == RECORD_PUZZLE && role == GRID_PUZZLE && !is_full(record)) {
        Record refused = *record;
        refuse_as_variant(records, &refused);
        enqueue(records, &refused, HOLD_NOT);
    }
}

void records_add(Records *records, const Record *record, GridRole role, Hold hold) {
    bool may_be_solution = is_full(record) && !records->keeps_solutions;
    if (role == GRID_SOLUTION_FIELD && (may_be_solution || record->kind == RECORD_INVALID)) {
        return; /* it stands beside its puzzle, and is left out without a word */
    }
    settle_early_solution(records, record);
    if (records->in_variant) {
        add_within_variant(records, record, role);
    } else if (role == GRID_STATE && last_held(records) != NULL) {
        apply_state(last_held(records), record);
    } else if (role == GRID_STATE && records->count > 0) {
        records_warn_late(records, record->line,
                          _("this state is left out: it follows no board, or came late"));
    } else if (!may_be_solution) {
        add_puzzle(records, record, hold);
    } else if ((role == GRID_SOLUTION || hold == HOLD_FIELD) &&
               !fits_last_puzzle(records, record)) {
        records->early_solution = *record;
        records->early_role = role;
        records->has_early_solution = true;
    } else {
        add_full_grid(records, record, role, hold);
    }
}

void records_warn(Records *records, long line, const char *text) {
    settle_early_solution(records, NULL);
    enqueue_warning(records, line, text);
}

void records_warn_late(Records *records, long line, const char *text) {
    bool follows_pause = records->paused_count > 0 && records->paused_count == records->count;
    if (follows_pause || !records->ignores_progress) {
        records_warn(records, line, text);
    }
}

void records_release(Records *records) {
    settle_early_solution(records, NULL);
    release_held(records, 0);
}

void records_pause(Records *records) {
    const Position *board = records_held_position(records);
    if (board != NULL) {
        records->paused_board = *board;
        records->paused_count = records->count;
    }
    records_release(records);
}
