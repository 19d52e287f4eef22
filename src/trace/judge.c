/* What makes a line of a trace illegal.
 *
 * Some moves break the rules, and the board shows it. Others lose the solution: a solver that
 * skips a digit never breaks a rule, but sooner or later it retreats from a board that can be
 * solved. To see that, the judge keeps one solution, and knows how many moves of the current path
 * still lead to a solution. It runs a search only when a move differs from the solution that it
 * keeps, and never after a move that has no solution. So a long trace costs few searches. */
#include "trace/judge.h"

#include <assert.h>
#include <stdio.h>

#include "core/buffer.h"
#include "core/language.h"
#include "search/solve.h"

enum { MOST_CELLS_NAMED = 3 };

static const CellSet NO_CELLS = {0};

/* Fills in the fault, and returns false for the caller to pass on. */
PRINTF_LIKE(5)
static bool illegal(TraceFault *fault, FaultKind kind, int cell, CellSet evidence,
                    const char *format, ...) {
    *fault = (TraceFault){.kind = kind, .cell = cell, .evidence = evidence};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
}

void trace_start(TraceJudge *judge, const Grid *givens) {
    *judge = (TraceJudge){.givens = *givens, .board = *givens, .last_retreat = NO_CELL};
    judge->solvable_length = solve_any(givens, &judge->solution) ? 0 : -1;
    judge->found = grid_is_solved(givens);
}

static bool is_solvable(const TraceJudge *judge) {
    return judge->solvable_length == judge->path_length;
}

/* After its first solution a solver may stop, or look for more in any way that it likes. */
static bool has_solution_to_find(const TraceJudge *judge) {
    return is_solvable(judge) && !judge->found;
}

static DigitSet candidates_of(const Grid *board, int cell) {
    DigitSet held = 0;
    for (CellSet peers = PEER_SETS[cell]; cells_any(peers);) {
        held |= digit_bit(board->cells[cells_pop(&peers)]);
    }
    return digits_without(ALL_DIGITS, held);
}

static CellSet cells_holding(const Grid *board, int digit) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] == digit) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

static void fill_cell(TraceJudge *judge, const TraceLine *line) {
    assert(judge->board.cells[line->cell] == 0 && judge->path_length < CELL_COUNT);
    judge->board.cells[line->cell] = (uint8_t)line->digit;
    /* If the move leaves the solution that is kept, the search may find another to keep. */
    if (is_solvable(judge) && (judge->solution.cells[line->cell] == line->digit ||
                               solve_any(&judge->board, &judge->solution))) {
        judge->solvable_length++;
    }
    judge->path[judge->path_length++] = (TraceFill){(uint8_t)line->cell, line->verb == TRACE_FORCE};
    judge->last_retreat = NO_CELL;
    judge->found |= is_solvable(judge) && grid_first_empty(&judge->board) == NO_CELL;
}

/* Empties a cell of the path, and every cell that was filled after it. */
static void take_back(TraceJudge *judge, int cell) {
    while (judge->board.cells[cell] != 0) {
        assert(judge->path_length > 0);
        judge->board.cells[judge->path[--judge->path_length].cell] = 0;
    }
    judge->solvable_length = smaller(judge->solvable_length, judge->path_length);
}

static bool judge_fill(TraceJudge *judge, const TraceLine *line, TraceFault *fault) {
    int cell = line->cell;
    int held = judge->board.cells[cell];
    if (held != 0) {
        take_back(judge, cell);
        fill_cell(judge, line);
        return illegal(fault, FAULT_FILLED, cell, NO_CELLS,
                       _("It puts %d in %s, but the %d that it put there was never taken back."),
                       line->digit, cell_name(cell).text, held);
    }
    DigitSet candidates = candidates_of(&judge->board, cell);
    bool had_solution = has_solution_to_find(judge);
    judge->prints_singles |= line->verb == TRACE_FORCE || digits_count(candidates) == 1;
    fill_cell(judge, line);
    if (!digits_has(candidates, line->digit)) {
        int other = grid_clash(&judge->board, cell, line->digit);
        return illegal(fault, FAULT_CLASH, cell,
                       cells_and(cells_holding(&judge->board, line->digit), PEER_SETS[cell]),
                       _("It puts %d in %s, but %s already has one at %s."), line->digit,
                       cell_name(cell).text, unit_name(shared_unit(cell, other)).text,
                       cell_name(other).text);
    }
    if (line->verb == TRACE_FORCE && had_solution && !is_solvable(judge)) {
        return illegal(fault, FAULT_WRONG_FORCE, cell, NO_CELLS,
                       _("It forces %d in %s, but the board can be solved with %d there."),
                       line->digit, cell_name(cell).text, judge->solution.cells[cell]);
    }
    return true;
}

/* The cell that a retreat must name: that of the latest guess. But a solver may also take back its
 * forced cells one by one, so `cell` will do if it was forced after that guess. */
static int next_to_take_back(const TraceJudge *judge, int cell) {
    for (int i = judge->path_length - 1; i >= 0; i--) {
        if (!judge->path[i].forced || judge->path[i].cell == cell) {
            return judge->path[i].cell;
        }
    }
    return NO_CELL;
}

/* The cell in which the solver failed to try the right digit: the cell of its latest retreat, or
 * else the first empty cell. */
static int cell_given_up(const TraceJudge *judge) {
    return judge->last_retreat != NO_CELL ? judge->last_retreat : grid_first_empty(&judge->board);
}

static bool check_retreat(const TraceJudge *judge, const TraceLine *line, TraceFault *fault) {
    int cell = line->cell;
    int held = judge->board.cells[cell];
    if (held == 0) {
        return illegal(fault, FAULT_WRONG_RETREAT, cell, NO_CELLS,
                       _("It retreats from %s, but that cell is empty."), cell_name(cell).text);
    }
    int latest = next_to_take_back(judge, cell);
    assert(latest != NO_CELL); /* a filled cell that is no given is on the path */
    if (latest != cell) {
        return illegal(fault, FAULT_WRONG_RETREAT, cell, cells_of(latest),
                       _("It retreats from %s, but its latest guess is the %d in %s."),
                       cell_name(cell).text, judge->board.cells[latest], cell_name(latest).text);
    }
    if (line->digit != 0 && line->digit != held) {
        return illegal(fault, FAULT_WRONG_RETREAT, cell, NO_CELLS,
                       _("It takes back %d from %s, but that cell holds %d."), line->digit,
                       cell_name(cell).text, held);
    }
    if (has_solution_to_find(judge)) {
        int next = cell_given_up(judge);
        return illegal(fault, FAULT_GAVE_UP, cell, cells_of(next),
                       _("It takes back the %d in %s too soon: %d in %s leads on to a solution."),
                       held, cell_name(cell).text, judge->solution.cells[next],
                       cell_name(next).text);
    }
    return true;
}

static bool judge_retreat(TraceJudge *judge, const TraceLine *line, TraceFault *fault) {
    bool legal = check_retreat(judge, line, fault);
    take_back(judge, line->cell);
    judge->last_retreat = line->cell;
    return legal;
}

/* A solver that fills singles silently may see a clash that the trace does not show. So unless it
 * prints its singles, it may reject any digit that the solution does not need. */
static bool judge_reject(const TraceJudge *judge, const TraceLine *line, TraceFault *fault) {
    int cell = line->cell;
    if (line->digit < 1 || line->digit > SIDE || judge->board.cells[cell] != 0 ||
        grid_clash(&judge->board, cell, line->digit) != NO_CELL) {
        return true;
    }
    bool needed = has_solution_to_find(judge) && judge->solution.cells[cell] == line->digit;
    if (!judge->prints_singles && !needed) {
        return true;
    }
    return illegal(fault, FAULT_WRONG_REJECT, cell, NO_CELLS,
                   _("It rejects %1$d for %2$s, but that cell's row, column and box have no %1$d."),
                   line->digit, cell_name(cell).text);
}

static bool judge_solved(TraceJudge *judge, TraceFault *fault) {
    /* The cells that are still empty may have been filled silently, as singles. */
    judge->found |= is_solvable(judge) && !judge->prints_singles;
    if (judge->found) {
        return true;
    }
    SCOPED Buffer names = {0};
    CellSet empty = cells_holding(&judge->board, 0);
    if (cells_any(empty)) {
        buffer_cells(&names, empty, MOST_CELLS_NAMED);
        return illegal(fault, FAULT_NOT_SOLVED, NO_CELL, empty,
                       _("It says \"solved\", but its trace leaves %s empty."),
                       buffer_text(&names));
    }
    CellSet conflicts = grid_conflicts(&judge->board);
    buffer_cells(&names, conflicts, MOST_CELLS_NAMED);
    return illegal(fault, FAULT_NOT_SOLVED, NO_CELL, conflicts,
                   _("It says \"solved\", but digits repeat at %s."), buffer_text(&names));
}

static bool judge_exhausted(const TraceJudge *judge, TraceFault *fault) {
    if (judge->found || judge->solvable_length < 0) {
        return true;
    }
    int next = is_solvable(judge) ? cell_given_up(judge) : judge->path[judge->solvable_length].cell;
    return illegal(fault, FAULT_GAVE_UP, NO_CELL, cells_of(next),
                   _("It says \"exhausted\" too soon: %d in %s leads on to a solution."),
                   judge->solution.cells[next], cell_name(next).text);
}

static bool check_cell_and_digit(const TraceJudge *judge, const TraceLine *line,
                                 TraceFault *fault) {
    int cell = line->cell;
    if (cell == NO_CELL) {
        return illegal(
            fault, FAULT_OFF_BOARD, NO_CELL, NO_CELLS,
            _("It names a cell that is off the board: rows and columns run from 1 to 9."));
    }
    if (line->verb == TRACE_REJECT) {
        return true; /* a solver may well reject a 0, or a digit for a given's cell */
    }
    if (line->digit > SIDE || (line->digit == 0 && line->verb != TRACE_RETREAT)) {
        return illegal(fault, FAULT_OFF_BOARD, cell, NO_CELLS,
                       _("It has %d for %s, but digits run from 1 to 9."), line->digit,
                       cell_name(cell).text);
    }
    if (judge->givens.cells[cell] != 0) {
        return illegal(fault, FAULT_GIVEN, cell, NO_CELLS,
                       _("It changes %s, but the %d there is a given."), cell_name(cell).text,
                       judge->givens.cells[cell]);
    }
    return true;
}

bool trace_restates(const TraceJudge *judge, const TraceLine *line) {
    int cell = line->cell;
    if (cell == NO_CELL || line->digit == 0 || judge->board.cells[cell] != line->digit) {
        return false;
    }
    return line->verb == TRACE_FORCE ||
           (line->verb == TRACE_PLACE && judge->givens.cells[cell] != 0) ||
           (line->verb == TRACE_RETREAT && cells_has(judge->restated, cell));
}

bool trace_judge(TraceJudge *judge, const TraceLine *line, TraceFault *fault) {
    if (line->verb == TRACE_SOLVED) {
        return judge_solved(judge, fault);
    }
    if (line->verb == TRACE_EXHAUSTED) {
        return judge_exhausted(judge, fault);
    }
    if (trace_restates(judge, line)) {
        if (judge->givens.cells[line->cell] != 0) {
            cells_add(&judge->restated, line->cell);
        }
        return true;
    }
    if (!check_cell_and_digit(judge, line, fault)) {
        return false;
    }
    if (line->verb == TRACE_REJECT) {
        return judge_reject(judge, line, fault);
    }
    return line->verb == TRACE_RETREAT ? judge_retreat(judge, line, fault)
                                       : judge_fill(judge, line, fault);
}
