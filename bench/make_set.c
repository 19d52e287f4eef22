/* Prints the grids of one of the benchmark's jobs. They are the same on every run.
 * Usage: make_set none|several|many|millions|mixed|impossible|one */
#include <stdio.h>
#include <string.h>

#include "core/grid.h"
#include "core/text.h"
#include "generate/generate.h"
#include "search/solve.h"
#include "support/test.h"

static Grid new_puzzle(Rng *rng) {
    GenerateRequest request = {.any_level = true, .symmetry = SYMMETRY_NONE, .seed = rng_next(rng)};
    Grid puzzle = {{0}};
    generate_puzzle(&request, &puzzle, NULL, NULL);
    return puzzle;
}

/* A puzzle with one more given, which is wrong but clashes with no other. */
static Grid with_none(Rng *rng) {
    Grid grid = new_puzzle(rng);
    Grid solution = grid;
    solve_any(&grid, &solution);
    for (;;) {
        int cell = rng_below(rng, CELL_COUNT);
        int digit = 1 + rng_below(rng, SIDE);
        if (grid.cells[cell] == 0 && digit != solution.cells[cell] &&
            grid_clash(&grid, cell, digit) == NO_CELL) {
            grid.cells[cell] = (uint8_t)digit;
            return grid;
        }
    }
}

static Grid with_at_least(uint64_t solutions, Rng *rng) {
    Grid grid = new_puzzle(rng);
    while (solve_count(&grid, solutions) < solutions) {
        grid.cells[rng_below(rng, CELL_COUNT)] = 0;
    }
    return grid;
}

static Grid with_several(Rng *rng) {
    return with_at_least(2, rng);
}

static Grid with_many(Rng *rng) {
    return with_at_least(200000, rng);
}

static Grid with_millions(Rng *rng) {
    return with_at_least(2000000, rng);
}

/* Mostly proper puzzles, among which some have no solution and some a great many. */
static Grid mixed(Rng *rng) {
    int kind = rng_below(rng, 20);
    return kind == 0 ? with_at_least(2000, rng) : kind == 1 ? with_none(rng) : new_puzzle(rng);
}

/* Peter Norvig's grid, whose contradiction singles cannot see. */
static Grid impossible(Rng *rng) {
    Grid grid = grid_of(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
    return grid_shuffled(&grid, rng);
}

static Grid one_hard(Rng *rng __attribute__((unused))) {
    return grid_of(INKALA);
}

static const struct {
    const char *name;
    Grid (*make)(Rng *rng);
    int count;
} SETS[] = {
    {"none", with_none, 50000}, {"several", with_several, 20000},
    {"many", with_many, 10},    {"impossible", impossible, 2000},
    {"one", one_hard, 1},       {"millions", with_millions, 5},
    {"mixed", mixed, 20000},
};

int main(int argc, char **argv) {
    for (int set = 0; argc == 2 && set < COUNT_OF(SETS); set++) {
        if (strcmp(argv[1], SETS[set].name) == 0) {
            Rng rng = rng_seeded(1);
            for (int i = 0; i < SETS[set].count; i++) {
                Grid grid = SETS[set].make(&rng);
                puts(grid_to_line(&grid).text);
            }
            return 0;
        }
    }
    fputs("Usage: make_set none|several|many|millions|mixed|impossible|one\n", stderr);
    return 2;
}
