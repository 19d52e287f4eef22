/* Long files and long counts, through the real program. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/shell.h"
#include "search/samples.h"

static void write_line(FILE *file, Rng *rng) {
    int kind = rng_below(rng, 1000);
    Grid seed = grid_of(kind < 30 ? INKALA : kind < 500 ? SEVENTEEN : CLASSIC);
    Grid grid = kind < 10    ? scattered_grid(rng, 15 + kind)
                : kind > 700 ? sample_grid(rng, 30 + kind % 20)
                             : grid_shuffled(&seed, rng);
    if (kind % 10 == 0) {
        grid.cells[rng_below(rng, CELL_COUNT)] = 5; /* which may clash */
    }
    fprintf(file, "%.*s\n", kind >= 998 ? CELL_COUNT - 1 : CELL_COUNT, grid_to_line(&grid).text);
}

/* Files of a hundred lines are too short for the bulk search, so the loop answers those. */
TEST(a_long_file_gets_the_answers_of_its_parts) {
    char path[] = "/tmp/dfsudoku-bulk-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    assert_non_null(file);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 4000; i++) {
        write_line(file, &rng);
    }
    fclose(file);
    ShellResult result =
        shell("cd \"$TMP\" && mv %s all && split -l 100 all part- && "
              "for ask in solve 'count --limit 2' 'count --limit 20000'; do "
              "  dfsudoku $ask part-* >expected; echo \"status $?\" >>expected; "
              "  for threads in 1 3; do "
              "    { dfsudoku $ask --threads $threads all; echo \"status $?\"; } | cmp - expected; "
              "  done; "
              "  { cat all | dfsudoku $ask; echo \"status $?\"; } | cmp - expected; "
              "  grep -c '' expected; grep -m 1 invalid expected; "
              "done 2>/dev/null",
              path);
    assert_string_equal(result.out, "4001\ninvalid\n4001\ninvalid\n4001\ninvalid\n");
}

/* The empty grid would do too, but its first estimate takes seconds to come. */
#define SEVEN_GIVENS                                                                               \
    "5..6.............................................2.....6.5....4.................."

TEST(a_count_that_would_take_hours_says_so) {
    ShellResult result =
        shell("cd \"$TMP\" && mkfifo said; "
              "dfsudoku count --limit 0 --threads 1 " SEVEN_GIVENS " 2>said & "
              "grep -m 1 'will take' said | sed -E 's/[0-9]+ (hours|days|years)/LONG/'; "
              "kill $!");
    assert_contains(result.out,
                    "e16 solutions, and counting will take about LONG; --limit stops it sooner");
}
