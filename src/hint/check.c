/* Finds the wrong entries. With one solution, they are those that differ from it. With several,
 * they are those that differ from the solution that is nearest to the board. */
#include "hint/check.h"

#include "search/solve.h"

/* With several solutions, the fewest entries to erase is a hard problem. It is solved exactly up
 * to this many, which covers slips; past that, the best of a few greedy passes stands. */
enum { MOST_EXACT_ERASURES = 2, GREEDY_PASSES = 9 };

/* The filled cells of `board` in which `other` does not have the same digit. */
static CellSet differences(const Grid *board, const Grid *other) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell] != 0 && board->cells[cell] != other->cells[cell]) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

/* A greedy pass. It adds the entries to the givens one by one, starting at cell `first`, and skips
 * any that would leave no solution. Returns a solution that has all those that it kept. */
static Grid keep_what_fits(const Grid *givens, const Grid *board, Grid solution, int first) {
    Grid kept = *givens;
    for (int i = 0; i < CELL_COUNT; i++) {
        int cell = (first + i) % CELL_COUNT;
        if (givens->cells[cell] != 0 || board->cells[cell] == 0) {
            continue;
        }
        kept.cells[cell] = board->cells[cell];
        if (solution.cells[cell] != board->cells[cell] && !solve_any(&kept, &solution)) {
            kept.cells[cell] = 0;
        }
    }
    return solution;
}

/* Whether erasing `count` of the `suspects` leaves a board with a solution. */
static bool mend_by_erasing(Grid board, CellSet suspects, int count, Grid *solution) {
    if (count == 0) {
        return solve_any(&board, solution);
    }
    while (cells_any(suspects)) {
        int cell = cells_pop(&suspects);
        Grid erased = board;
        erased.cells[cell] = 0;
        if (mend_by_erasing(erased, suspects, count - 1, solution)) {
            return true;
        }
    }
    return false;
}

/* Replaces `solution` with one that agrees with as many entries as it can find. */
static void find_nearest_solution(const Grid *givens, const Grid *board, Grid *solution) {
    int fewest = CELL_COUNT + 1;
    for (int pass = 0; pass < GREEDY_PASSES; pass++) {
        Grid found = keep_what_fits(givens, board, *solution, pass * SIDE);
        int wrong = cells_count(differences(board, &found));
        if (wrong < fewest) {
            fewest = wrong;
            *solution = found;
        }
    }
    CellSet entries = differences(board, givens);
    for (int count = 1; count < fewest && count <= MOST_EXACT_ERASURES; count++) {
        if (mend_by_erasing(*board, entries, count, solution)) {
            return;
        }
    }
}

Check check_board(const Grid *givens, const Grid *board) {
    Check check = {.result = CHECK_UNSOLVABLE};
    if (solve_any(board, &check.solution)) {
        check.result = grid_is_solved(board) ? CHECK_SOLVED : CHECK_OK;
        return check;
    }
    Verdict verdict = solve_verdict(givens, &check.solution);
    if (verdict == VERDICT_MULTIPLE) {
        find_nearest_solution(givens, board, &check.solution);
    }
    if (verdict == VERDICT_MULTIPLE || verdict == VERDICT_UNIQUE) {
        check.result = CHECK_WRONG;
        check.wrong = differences(board, &check.solution);
    }
    return check;
}
