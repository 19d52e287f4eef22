#include "search/samples.h"

#include "core/grid.h"
#include "support/test.h"

static void scatter_one(Grid *grid, Rng *rng) {
    for (int attempt = 0; attempt < 1000; attempt++) {
        int cell = rng_below(rng, CELL_COUNT);
        int digit = 1 + rng_below(rng, SIDE);
        if (grid->cells[cell] == 0 && grid_clash(grid, cell, digit) == NO_CELL) {
            grid->cells[cell] = (uint8_t)digit;
            return;
        }
    }
}

Grid sample_grid(Rng *rng, int givens) {
    static const char *const full[] = {
        CLASSIC_SOLUTION,
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
        "987654321246173985351928746128537694634892157795461832519286473472319568863745219"};
    Grid source = grid_of(full[rng_below(rng, 3)]);
    Grid grid = grid_shuffled(&source, rng);
    while (grid_filled_count(&grid) > givens) {
        grid.cells[rng_below(rng, CELL_COUNT)] = 0;
    }
    if (rng_below(rng, 3) == 0) {
        scatter_one(&grid, rng);
    }
    return grid;
}

Grid scattered_grid(Rng *rng, int givens) {
    Grid grid = {{0}};
    for (int i = 0; i < givens; i++) {
        scatter_one(&grid, rng);
    }
    return grid;
}

int trivial_solutions(Grid board, Grid *solutions, int limit) {
    int cell = grid_first_empty(&board);
    if (cell == NO_CELL) {
        *solutions = board;
        return 1;
    }
    int found = 0;
    for (int digit = 1; digit <= SIDE && found < limit; digit++) {
        if (grid_clash(&board, cell, digit) == NO_CELL) {
            board.cells[cell] = (uint8_t)digit;
            found += trivial_solutions(board, solutions + found, limit - found);
        }
    }
    return found;
}

void assert_solves(const Grid *solution, const Grid *givens) {
    assert_true(grid_is_solved(solution));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_true(givens->cells[cell] == 0 || givens->cells[cell] == solution->cells[cell]);
    }
}
