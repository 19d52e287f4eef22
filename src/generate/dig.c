/* Digging: making a puzzle by emptying the cells of a solution.
 *
 * The fast search is asked only whether a solution exists, and the solutions themselves come from
 * the plain one. So a seed gives the same puzzle whichever of the search's kernels the processor
 * runs. */
#include "private.h"

#include "search/search.h"
#include "search/solve.h"

enum { MOST_GIVENS_CHANGED = 3 };

/* The board must have a solution. */
static Grid first_solution(Grid board) {
    Search search;
    search_start(&search, STRATEGY_MRV, &board);
    search_run(&search, SEARCH_UNLIMITED, STEP_SOLVED);
    search_board(&search, &board);
    return board;
}

Grid random_solution(Rng *rng) {
    uint8_t digits[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    Grid grid = {{0}};
    /* The boxes on the diagonal share no line, so any filling of them can be finished. */
    for (int box = 0; box < SIDE; box += 4) {
        rng_shuffle(rng, digits, SIDE);
        for (int i = 0; i < SIDE; i++) {
            grid.cells[UNIT_CELLS[FIRST_BOX + box][i]] = digits[i];
        }
    }
    /* The search tries small digits first; renaming them hides that. */
    grid = first_solution(grid);
    rng_shuffle(rng, digits, SIDE);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        grid.cells[cell] = digits[grid.cells[cell] - 1];
    }
    return grid;
}

/* A board, with just the sets that it takes to see whether one cell is a single. */
typedef struct {
    Grid grid;
    CellSet empty;
    CellSet holders[SIDE + 1]; /* by digit */
} DigBoard;

static DigBoard board_of(const Grid *grid) {
    DigBoard board = {.grid = *grid};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cells_add(&board.holders[grid->cells[cell]], cell);
    }
    board.empty = board.holders[0];
    return board;
}

static void fill(DigBoard *board, int cell, int digit) {
    board->grid.cells[cell] = (uint8_t)digit;
    board->empty = cells_without(board->empty, cells_of(cell));
    cells_add(&board->holders[digit], cell);
}

static void erase(DigBoard *board, int cell) {
    CellSet *holders = &board->holders[board->grid.cells[cell]];
    *holders = cells_without(*holders, cells_of(cell));
    cells_add(&board->empty, cell);
    board->grid.cells[cell] = 0;
}

static CellSet places_of(const DigBoard *board, int digit) {
    CellSet places = board->empty;
    for (CellSet holders = board->holders[digit]; cells_any(holders);) {
        places = cells_without(places, PEER_SETS[cells_pop(&holders)]);
    }
    return places;
}

/* Whether the cell is the only one of the places in its box, in its row or in its column. */
static inline bool is_hidden_single(CellSet places, int cell) {
    CellSet others = cells_without(places, cells_of(cell));
    return !cells_any(cells_and(others, UNIT_SETS[FIRST_BOX + cell_box(cell)])) ||
           !cells_any(cells_and(others, UNIT_SETS[FIRST_ROW + cell_row(cell)])) ||
           !cells_any(cells_and(others, UNIT_SETS[FIRST_COLUMN + cell_column(cell)]));
}

static bool is_naked_single(const DigBoard *board, int cell) {
    int seen = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        seen += cells_any(cells_and(board->holders[digit], PEER_SETS[cell]));
    }
    return seen == SIDE - 1;
}

/* Erases a given, unless that would allow a second solution. Such a solution would have another
 * digit in the cell, so the search need look only for that. A cell that is a single needs no
 * search. */
static bool erase_if_implied(DigBoard *board, int cell) {
    int digit = board->grid.cells[cell];
    erase(board, cell);
    if (is_naked_single(board, cell) || is_hidden_single(places_of(board, digit), cell) ||
        !solve_without(&board->grid, candidate_at(cell, digit))) {
        return true;
    }
    fill(board, cell, digit);
    return false;
}

/* Erases all the cells or none. To undo, it takes their digits from `before`, which is quicker than
 * working on a copy of the board. */
static void erase_all_if_implied(DigBoard *board, CellSet cells, const Grid *before) {
    CellSet erased = {0};
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        if (!erase_if_implied(board, cell)) {
            while (cells_any(erased)) {
                int back = cells_pop(&erased);
                fill(board, back, before->cells[back]);
            }
            return;
        }
        cells_add(&erased, cell);
    }
}

/* The cell, and all those that the symmetry takes it to. */
static CellSet images_of(Symmetry symmetry, int cell) {
    CellSet images = {0};
    for (; !cells_has(images, cell); cell = symmetry_image(symmetry, cell)) {
        cells_add(&images, cell);
    }
    return images;
}

static void shuffle_cells(uint8_t order[CELL_COUNT], Rng *rng) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        order[cell] = (uint8_t)cell;
    }
    rng_shuffle(rng, order, CELL_COUNT);
}

/* Tries to erase each of the `cells`, together with its images. It takes them in the given
 * order. */
static void dig_among(DigBoard *board, CellSet cells, const uint8_t order[CELL_COUNT],
                      Symmetry symmetry, int fewest_givens) {
    Grid before = board->grid;
    for (int i = 0; i < CELL_COUNT; i++) {
        if (cells_has(cells, order[i])) {
            CellSet images = images_of(symmetry, order[i]);
            cells = cells_without(cells, images);
            if (CELL_COUNT - cells_count(cells_or(board->empty, images)) >= fewest_givens) {
                erase_all_if_implied(board, images, &before);
            }
        }
    }
}

static CellSet filled_cells(const Grid *grid) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (grid->cells[cell] != 0) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

Grid dig(const Grid *solution, Symmetry symmetry, int fewest_givens, Rng *rng) {
    uint8_t order[CELL_COUNT];
    shuffle_cells(order, rng);
    DigBoard board = board_of(solution);
    dig_among(&board, filled_cells(solution), order, symmetry, fewest_givens);
    return board.grid;
}

/* Takes out a few givens, solves what is left, and digs again. The old givens are tried last, so
 * that most of them stay. */
static Grid redig(const Grid *puzzle, Symmetry symmetry, Rng *rng) {
    uint8_t order[CELL_COUNT];
    shuffle_cells(order, rng);
    Grid kept = *puzzle;
    int wanted = 1 + rng_below(rng, MOST_GIVENS_CHANGED);
    for (int i = 0; i < CELL_COUNT && wanted > 0; i++) {
        if (kept.cells[order[i]] != 0) {
            CellSet images = images_of(symmetry, order[i]);
            kept = grid_without(&kept, images);
            wanted -= cells_count(images);
        }
    }
    Grid solution = first_solution(kept);
    DigBoard board = board_of(&solution);
    shuffle_cells(order, rng);
    CellSet old_givens = filled_cells(&kept);
    /* Now and then the puzzle gains a given, which may take away a step that is too hard. */
    int fewest = grid_filled_count(puzzle) + 1 - rng_below(rng, 2 * MOST_GIVENS_CHANGED);
    dig_among(&board, cells_without(filled_cells(&solution), old_givens), order, symmetry, fewest);
    dig_among(&board, old_givens, order, symmetry, fewest);
    return board.grid;
}

Grid dig_neighbour(const Grid *puzzle, Symmetry symmetry, Rng *rng) {
    for (;;) {
        /* The search tries small digits first, so other names lead it to other solutions. */
        Grid renamed = with_digits_renamed(*puzzle, rng);
        Grid neighbour = redig(&renamed, symmetry, rng);
        if (!grid_equal(&neighbour, &renamed)) {
            return neighbour;
        }
    }
}

Grid dig_sibling(const Grid *puzzle, Symmetry symmetry, Rng *rng) {
    Grid solution = first_solution(*puzzle);
    uint8_t order[CELL_COUNT];
    shuffle_cells(order, rng);
    DigBoard board = board_of(puzzle);
    int most = grid_filled_count(puzzle) + rng_below(rng, MOST_GIVENS_CHANGED);
    for (int i = 0; i < CELL_COUNT && grid_filled_count(&board.grid) <= most; i++) {
        for (CellSet added = cells_and(images_of(symmetry, order[i]), board.empty);
             cells_any(added);) {
            int cell = cells_pop(&added);
            fill(&board, cell, solution.cells[cell]);
        }
    }
    shuffle_cells(order, rng);
    dig_among(&board, filled_cells(puzzle), order, symmetry, 0);
    return board.grid;
}

/* For each given, this mixes two counts: the givens that share a unit with it, and the givens that
 * have its digit. */
int puzzle_fingerprint(const Grid *puzzle) {
    DigBoard board = board_of(puzzle);
    int sum = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int digit = puzzle->cells[cell];
        int peers = cells_count(cells_without(PEER_SETS[cell], board.empty));
        int alike = digit != 0 ? cells_count(board.holders[digit]) : 0;
        sum += peers * peers * peers * alike * alike;
    }
    return sum;
}

bool hidden_singles_solve(const Grid *puzzle) {
    DigBoard board = board_of(puzzle);
    CellSet places[SIDE + 1];
    for (int digit = 1; digit <= SIDE; digit++) {
        places[digit] = places_of(&board, digit);
    }
    for (bool filled = true; filled;) {
        filled = false;
        for (int digit = 1; digit <= SIDE; digit++) {
            CellSet left = cells_and(places[digit], board.empty);
            for (CellSet untried = left; cells_any(untried); untried = cells_and(untried, left)) {
                int cell = cells_pop(&untried);
                if (is_hidden_single(left, cell)) {
                    fill(&board, cell, digit);
                    left = cells_without(left, PEER_SETS[cell]);
                    filled = true;
                }
            }
            places[digit] = left;
        }
    }
    return !cells_any(board.empty);
}
