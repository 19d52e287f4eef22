/* Finds the suspects by erasing every set of one cell, then of two, then of three. Many sets may
 * leave a solution, so they are ranked by how much the rest looks like a half-done puzzle:
 *
 * 1. A puzzle has one solution, and right entries keep it so. Fewer solutions rank first.
 * 2. Right entries follow from the givens, so most digits on the true page could be left out with
 *    no second solution. A grid that has one solution by chance needs more of its digits. */
#include "hint/check.h"

#include <string.h>

#include "core/language.h"
#include "private.h"
#include "search/solve.h"

enum {
    MOST_RANKED = 200, /* the second rule costs a search for each digit, so few sets are kept */
    MOST_OTHERS_NAMED = 3,
};

typedef struct {
    Suspect suspect;
    int needed; /* digits without which there would be a second solution */
} Ranked;

typedef struct {
    Grid grid; /* with the cells in `erased` emptied */
    CellSet erased;
    Ranked best[MOST_RANKED];
    int kept, total;
    Progress *progress;
} Trial;

static bool ranks_before(const Ranked *a, const Ranked *b) {
    return a->suspect.solutions != b->suspect.solutions
               ? a->suspect.solutions < b->suspect.solutions
               : a->needed < b->needed;
}

/* Moves the set at `place` up past those that it ranks before. */
static void sort_in(Ranked *sets, int place) {
    Ranked moved = sets[place];
    for (; place > 0 && ranks_before(&moved, &sets[place - 1]); place--) {
        sets[place] = sets[place - 1];
    }
    sets[place] = moved;
}

/* Counts the solutions of the grid as it now stands, and keeps the erased set if it ranks well. */
static void try_erased(Trial *trial) {
    /* There is no use in counting past the worst set that is kept. */
    bool full = trial->kept == MOST_RANKED;
    int limit = full ? trial->best[MOST_RANKED - 1].suspect.solutions : SUSPECT_SOLUTIONS_COUNTED;
    int solutions = (int)solve_count(&trial->grid, (uint64_t)limit);
    trial->total += solutions > 0;
    if (solutions > 0 && (!full || solutions < limit)) {
        trial->kept = smaller(trial->kept + 1, MOST_RANKED);
        trial->best[trial->kept - 1] = (Ranked){{trial->erased, solutions}, 0};
        sort_in(trial->best, trial->kept - 1);
    }
}

/* Tries each way to erase `count` more digits, from cell `first` on. It changes the one grid and
 * changes it back, since a copy for each set would take a third longer. */
static void try_erasing(Trial *trial, int first, int count) {
    if (count == 0) {
        try_erased(trial);
        return;
    }
    for (int cell = first; cell < CELL_COUNT && !progress_cancelled(trial->progress); cell++) {
        uint8_t digit = trial->grid.cells[cell];
        if (digit != 0) {
            trial->grid.cells[cell] = 0;
            cells_add(&trial->erased, cell);
            try_erasing(trial, cell + 1, count - 1);
            trial->erased = cells_without(trial->erased, cells_of(cell));
            trial->grid.cells[cell] = digit;
        }
    }
}

static int count_needed(const Grid *grid) {
    int needed = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Grid rest = grid_without(grid, cells_of(cell));
        needed += grid->cells[cell] != 0 && solve_count(&rest, 2) > 1;
    }
    return needed;
}

static void find_suspects(Suspects *suspects, const Grid *grid, Progress *progress) {
    *suspects = (Suspects){0};
    if (solve_any(grid, NULL)) {
        return;
    }
    Trial trial = {.grid = *grid, .progress = progress};
    for (int size = 1; size <= MOST_SUSPECT_CELLS && trial.total == 0; size++) {
        try_erasing(&trial, 0, size);
    }
    for (int i = 0; i < trial.kept && trial.best[i].suspect.solutions == 1; i++) {
        Grid rest = grid_without(grid, trial.best[i].suspect.cells);
        trial.best[i].needed = count_needed(&rest);
        sort_in(trial.best, i);
    }
    suspects->total = trial.total;
    suspects->count = smaller(trial.kept, MOST_SUSPECTS);
    for (int i = 0; i < suspects->count; i++) {
        suspects->sets[i] = trial.best[i].suspect;
    }
}

/* Givens with one solution are seldom mistyped, so the set that has none of them goes first. */
static void suspect_entries_first(Suspects *suspects, const Grid *givens) {
    for (int i = 1; i < suspects->count; i++) {
        Suspect set = suspects->sets[i];
        Grid rest = grid_without(givens, set.cells);
        if (grid_equal(&rest, givens)) {
            memmove(&suspects->sets[1], &suspects->sets[0], (size_t)i * sizeof set);
            suspects->sets[0] = set;
        }
    }
}

void suspects_of_page(Suspects *suspects, const Position *page, Progress *progress) {
    find_suspects(suspects, &page->board, progress);
    if (solve_count(&page->givens, 2) == 1) {
        suspect_entries_first(suspects, &page->givens);
    }
    if (suspects->count == 0 && !grid_equal(&page->board, &page->givens)) {
        find_suspects(suspects, &page->givens, progress);
    }
}

bool hint_of_suspects(Hint *hint, const Grid *board, CellSet suspects) {
    hint_init(hint, HINT_SUSPECTS, board);
    hint->suspicion.cells = suspects;
    CellSet conflicts = grid_conflicts(board);
    if (cells_any(conflicts)) {
        return cells_any(cells_and(suspects, conflicts));
    }
    return contradiction_find(&hint->suspicion.contradiction, board);
}

void suspects_name_one(Buffer *text, const Suspects *suspects, int index, const Grid *board) {
    CellSet cells = suspects->sets[index].cells;
    int first = cells_first(cells);
    if (cells_count(cells) == 1) {
        buffer_print(text,
                     index == 0 ? _("Most likely the %d in %s is wrong.")
                                : _("Or the %d in %s is wrong."),
                     board->cells[first], cell_name(first).text);
    } else {
        SCOPED Buffer names = {0};
        buffer_cells(&names, cells, MOST_SUSPECT_CELLS);
        buffer_print(text, index == 0 ? _("Most likely %s are wrong.") : _("Or %s are wrong."),
                     buffer_text(&names));
    }
}

void suspects_name_rest(Buffer *text, const Suspects *suspects, int first) {
    if (first >= suspects->count) {
        return;
    }
    SCOPED Buffer others = {0};
    for (int i = first; i < suspects->count && i < first + MOST_OTHERS_NAMED; i++) {
        buffer_add(&others, i > first ? C_("list", ", ") : "");
        buffer_joined_cells(&others, suspects->sets[i].cells, "+");
    }
    int unnamed = suspects->total - first - MOST_OTHERS_NAMED;
    buffer_sentence(text,
                    unnamed > 0 ? _("Other suspects: %s, and %d more.") : _("Other suspects: %s."),
                    buffer_text(&others), unnamed);
}

void suspects_describe(Buffer *text, const Position *page) {
    if (solve_any(&page->board, NULL)) {
        return;
    }
    Suspects suspects;
    suspects_of_page(&suspects, page, NULL);
    if (suspects.count == 0) {
        buffer_print(text,
                     _("More than three digits must be wrong. Is a row or a cell out of place?"));
        return;
    }
    suspects_name_one(text, &suspects, 0, &page->board);
    suspects_name_rest(text, &suspects, 1);
}
