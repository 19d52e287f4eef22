/* Looks for the grids that take `solve` longest, by hill-climbing from random sparse ones.
 * Usage: slowest [SECONDS [SEED]] */
#include <stdio.h>
#include <stdlib.h>

#include "core/clock.h"
#include "core/grid.h"
#include "core/rng.h"
#include "core/text.h"
#include "search/solve.h"

/* A climb ends after this many changes in a row that made the grid no slower. */
enum { PATIENCE = 1500 };

typedef struct {
    Grid grid;
    Verdict verdict;
    int64_t ns;
} Trial;

/* A time above `doubted` is taken again, so that an interruption cannot pass for a slow grid. */
static Trial measure(const Grid *grid, int64_t doubted) {
    Trial trial = {.grid = *grid, .ns = INT64_MAX};
    for (int run = 0; run < 4 && trial.ns > doubted; run++) {
        Grid solution;
        int64_t start = monotonic_ns();
        trial.verdict = solve_smallest(grid, &solution);
        int64_t ns = monotonic_ns() - start;
        trial.ns = ns < trial.ns ? ns : trial.ns;
    }
    return trial;
}

static void add_given(Grid *grid, Rng *rng) {
    int cell = rng_below(rng, CELL_COUNT);
    int digit = 1 + rng_below(rng, SIDE);
    if (grid_clash(grid, cell, digit) == NO_CELL) {
        grid->cells[cell] = (uint8_t)digit;
    }
}

static void remove_given(Grid *grid, Rng *rng) {
    int cell = rng_below(rng, CELL_COUNT);
    for (int tries = 0; tries < CELL_COUNT && grid->cells[cell] == 0; tries++) {
        cell = rng_below(rng, CELL_COUNT);
    }
    grid->cells[cell] = 0;
}

static Grid changed(Grid grid, Rng *rng) {
    for (int count = rng_below(rng, 3); count > 0; count--) {
        remove_given(&grid, rng);
    }
    for (int count = rng_below(rng, 3); count > 0; count--) {
        add_given(&grid, rng);
    }
    return grid;
}

static Grid random_grid(Rng *rng, Verdict verdict) {
    Grid grid;
    do {
        grid = (Grid){{0}};
        for (int count = 8 + rng_below(rng, 30); count > 0; count--) {
            add_given(&grid, rng);
        }
    } while (solve_verdict(&grid, NULL) != verdict);
    return grid;
}

/* Keeps to grids with one verdict, and adds how many it tried to `tried`. */
static Trial climb(Rng *rng, Verdict verdict, int64_t deadline, long *tried) {
    Trial best = {.grid = random_grid(rng, verdict)};
    for (int idle = 0; idle < PATIENCE && monotonic_ns() < deadline; idle++, ++*tried) {
        Grid grid = changed(best.grid, rng);
        Trial trial = measure(&grid, best.ns);
        if (trial.verdict == verdict && trial.ns > best.ns && !grid_equal(&grid, &best.grid)) {
            best = trial;
            idle = 0;
        }
    }
    return best;
}

static void hunt(Rng *rng, Verdict verdict, const char *kind, int64_t span_ns) {
    int64_t deadline = monotonic_ns() + span_ns;
    Trial worst = {0};
    long tried = 0;
    while (monotonic_ns() < deadline) {
        Trial trial = climb(rng, verdict, deadline, &tried);
        worst = trial.ns > worst.ns ? trial : worst;
    }
    printf("The slowest of %s grids with %s took %.2f ms:\n%s\n",
           number_with_commas((uint64_t)tried).text, kind, (double)worst.ns / 1e6,
           grid_to_line(&worst.grid).text);
}

int main(int argc, char **argv) {
    int64_t half_ns = (argc > 1 ? strtol(argv[1], NULL, 10) : 60) * 500000000;
    Rng rng = rng_seeded(argc > 2 ? strtoull(argv[2], NULL, 10) : 1);
    hunt(&rng, VERDICT_NONE, "no solution", half_ns);
    hunt(&rng, VERDICT_MULTIPLE, "several solutions", half_ns);
    return 0;
}
