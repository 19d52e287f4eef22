/* The singles that lead from a faulty board to a contradiction.
 *
 * Singles are filled in rounds. Each round has those that the round before made possible, so the
 * contradiction that is found is the nearest. Then the steps that it does not rest on are dropped.
 *
 * search/dead_end.c does a like job for the watch view, but on most boards it shows other steps. It
 * explains the search, so it takes singles in reading order and may use locked candidates. Here
 * each step must cite the filled cells that force it. Logic also shares no code with the search, so
 * that the search can confirm it. */
#include "logic/cases.h"

#include <assert.h>

typedef struct {
    Markup markup;
    int order[CELL_COUNT]; /* the number of the step that filled it; 0 if none did */
} SinglesFilling;

/* Of the filled cells that rule the candidate out, the one that was filled first. That is a peer
 * with the digit, or the candidate's own cell. */
static int oldest_cause(const SinglesFilling *filling, Candidate candidate) {
    const uint8_t *board = filling->markup.board.cells;
    int oldest = board[candidate.cell] != 0 ? candidate.cell : NO_CELL;
    for (CellSet peers = PEER_SETS[candidate.cell]; cells_any(peers);) {
        int peer = cells_pop(&peers);
        if (board[peer] == candidate.digit &&
            (oldest == NO_CELL || filling->order[peer] < filling->order[oldest])) {
            oldest = peer;
        }
    }
    assert(oldest != NO_CELL);
    return oldest;
}

/* Fills in `forced` with the constraint's last way, if it has one, and the cells that rule out its
 * other ways. Returns false if the constraint is met already. */
static bool explain_ways(const SinglesFilling *filling, Constraint constraint, Forced *forced) {
    DigitSet ways = markup_ways(&filling->markup, constraint);
    for (int way = 1; way <= SIDE; way++) {
        Candidate candidate = constraint_way(constraint, way);
        if (filling->markup.board.cells[candidate.cell] == candidate.digit) {
            return false;
        }
    }
    *forced = (Forced){.candidate = constraint.subject, .unit = constraint.unit};
    for (int way = 1; way <= SIDE; way++) {
        if (digits_has(ways, way)) {
            forced->candidate = constraint_way(constraint, way);
        } else {
            cells_add(&forced->because, oldest_cause(filling, constraint_way(constraint, way)));
        }
    }
    return true;
}

/* Lists up to `most` of the unmet constraints that have so many ways left. */
static int list_with_ways(const SinglesFilling *filling, int ways, Forced *list, int most) {
    int count = 0;
    for (int i = 0; i < CONSTRAINT_COUNT && count < most; i++) {
        if (digits_count(markup_ways(&filling->markup, constraint_at(i))) == ways &&
            explain_ways(filling, constraint_at(i), &list[count])) {
            count++;
        }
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
    SinglesFilling filling = {0};
    markup_init(&filling.markup, board, NULL, false);
    found->count = 0;
    while (list_with_ways(&filling, 0, &found->end, 1) == 0) {
        Forced round[CELL_COUNT];
        int count = list_with_ways(&filling, 1, round, CELL_COUNT);
        if (count == 0) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            Candidate single = round[i].candidate;
            if (digits_has(filling.markup.candidates[single.cell], single.digit)) {
                found->steps[found->count++] = round[i];
                markup_place(&filling.markup, single);
                filling.order[single.cell] = found->count;
            }
        }
    }
    drop_needless_steps(found);
    return true;
}
