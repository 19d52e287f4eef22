/* The singles are filled in rounds, each of those that the round before made possible, so that the
 * contradiction is the nearest one. Then the steps that it does not rest on are dropped.
 *
 * search/dead_end.c does the like for the watch view, and is kept apart. It explains the search, so
 * it starts from the search's own candidates and uses locked candidates as the search does. Here
 * each step must cite the filled cells that force it. And logic shares no code with the search, so
 * that the search can confirm it. */
#include "logic/cases.h"

#include "core/rules.h"

#include <assert.h>

typedef struct {
    Grid board;
    DigitSet candidates[CELL_COUNT];
    int order[CELL_COUNT]; /* 0 for the digits that were there; else the number of the step */
} SinglesFilling;

/* The peer that has kept the digit out of the cell for longest. */
static int oldest_cause(const SinglesFilling *filling, int cell, int digit) {
    int oldest = NO_CELL;
    for (CellSet peers = PEER_SETS[cell]; cells_any(peers);) {
        int peer = cells_pop(&peers);
        if (filling->board.cells[peer] == digit &&
            (oldest == NO_CELL || filling->order[peer] < filling->order[oldest])) {
            oldest = peer;
        }
    }
    return oldest;
}

/* Counts the ways that are left to fill a cell or, with a unit, to place a digit in it. `forced`
 * gets one of them, and what rules out the others. */
static int count_ways(const SinglesFilling *filling, Forced *forced) {
    int ways = 0;
    Candidate wanted = forced->candidate;
    for (int i = 0; i < SIDE; i++) {
        Candidate way = forced->unit == NO_UNIT
                            ? candidate_at(wanted.cell, i + 1)
                            : candidate_at(UNIT_CELLS[forced->unit][i], wanted.digit);
        int held = filling->board.cells[way.cell];
        if (held == way.digit || (held != 0 && forced->unit == NO_UNIT)) {
            return SIDE; /* it is done already */
        }
        if (digits_has(filling->candidates[way.cell], way.digit)) {
            forced->candidate = way;
            ways++;
        } else {
            int cause = oldest_cause(filling, way.cell, way.digit);
            assert(held != 0 || cause != NO_CELL); /* only a peer can rule out an empty cell */
            bool filled_first = held != 0 && (cause == NO_CELL ||
                                              filling->order[way.cell] <= filling->order[cause]);
            cells_add(&forced->because, filled_first ? way.cell : cause);
        }
    }
    return ways;
}

/* Lists the cells, and then the digits in units, that have so many ways left. */
static int list_with_ways(const SinglesFilling *filling, int ways, Forced *list, int most) {
    int count = 0;
    for (int i = 0; i < CELL_COUNT + UNIT_COUNT * SIDE && count < most; i++) {
        list[count] = i < CELL_COUNT
                          ? (Forced){candidate_at(i, 0), NO_UNIT, {0}}
                          : (Forced){candidate_at(0, i % SIDE + 1), (i - CELL_COUNT) / SIDE, {0}};
        count += count_ways(filling, &list[count]) == ways;
    }
    return count;
}

static void drop_needless_steps(Contradiction *found) {
    CellSet needed = found->end.because;
    for (int i = found->count - 1; i >= 0; i--) {
        if (cells_has(needed, found->steps[i].candidate.cell)) {
            needed = cells_or(needed, found->steps[i].because);
        }
    }
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        if (cells_has(needed, found->steps[i].candidate.cell)) {
            found->steps[kept++] = found->steps[i];
        }
    }
    found->count = kept;
}

bool contradiction_find(Contradiction *found, const Grid *board) {
    SinglesFilling filling = {.board = *board};
    grid_candidates(board, filling.candidates);
    found->count = 0;
    while (list_with_ways(&filling, 0, &found->end, 1) == 0) {
        Forced round[CELL_COUNT];
        int count = list_with_ways(&filling, 1, round, CELL_COUNT);
        if (count == 0) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            Candidate single = round[i].candidate;
            if (digits_has(filling.candidates[single.cell], single.digit)) {
                found->steps[found->count++] = round[i];
                filling.board.cells[single.cell] = single.digit;
                filling.order[single.cell] = found->count;
                grid_candidates(&filling.board, filling.candidates);
            }
        }
    }
    drop_needless_steps(found);
    return true;
}
