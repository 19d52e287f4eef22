/* Looks for the grids that take `solve` longest, by hill-climbing from random sparse ones.
 * Usage: slowest [SECONDS [SEED]] */
#include <stdio.h>
#include <stdlib.h>

#include "core/monotonic.h"
#include "core/rng.h"
#include "core/rules.h"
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

/* Keeps to grids with one verdict, and returns how many it tried. */
static long climb(Rng *rng, Verdict verdict, int64_t deadline, Trial worst[]) {
    Trial best = {.grid = random_grid(rng, verdict)};
    long tried = 0;
    for (int idle = 0; idle < PATIENCE && monotonic_ns() < deadline; idle++, tried++) {
        Grid grid = changed(best.grid, rng);
        Trial trial = measure(&grid, best.ns);
        if (trial.ns > worst[trial.verdict].ns) {
            Trial again = measure(&grid, 0);
            worst[trial.verdict] =
                again.ns > worst[trial.verdict].ns ? again : worst[trial.verdict];
        }
        if (trial.verdict == verdict && trial.ns > best.ns && !grid_equal(&grid, &best.grid)) {
            best = trial;
            idle = 0;
        }
    }
    return tried;
}

int main(int argc, char **argv) {
    static const char *const names[] = {"conflict", "none", "unique", "multiple"};
    long seconds = argc > 1 ? strtol(argv[1], NULL, 10) : 60;
    Rng rng = rng_seeded(argc > 2 ? strtoull(argv[2], NULL, 10) : 1);
    int64_t deadline = monotonic_ns() + seconds * 1000000000;
    Trial worst[VERDICT_MULTIPLE + 1] = {0};
    long tried = 0;
    while (monotonic_ns() < deadline) {
        Verdict verdict = rng_below(&rng, 8) == 0 ? VERDICT_MULTIPLE : VERDICT_NONE;
        tried += climb(&rng, verdict, deadline, worst);
    }
    printf("The slowest of %ld grids:\n", tried);
    for (Verdict verdict = VERDICT_NONE; verdict <= VERDICT_MULTIPLE; verdict++) {
        if (worst[verdict].ns > 0) {
            printf("%s %-8s %8.3f ms\n", grid_to_line(&worst[verdict].grid).text, names[verdict],
                   (double)worst[verdict].ns / 1e6);
        }
    }
    return 0;
}
