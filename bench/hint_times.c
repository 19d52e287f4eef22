/* Follows the hints through each puzzle of standard input, one a line. Prints the processor time,
 * in milliseconds, that 99% of the hints keep within, and that of the slowest hint and puzzle. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "hint/hint.h"

enum { LONGEST_MS = 10000 };

typedef struct {
    long counts[LONGEST_MS + 1]; /* by milliseconds, rounded up */
    long total;
} HintTimes;

static int ms_since(clock_t start) {
    return (int)((double)(clock() - start) * 1000 / CLOCKS_PER_SEC) + 1;
}

static void follow_hints(HintTimes *times, const Grid *puzzle) {
    Position position = position_from_givens(puzzle);
    HintMemory memory = NO_HINT_MEMORY;
    Hint hint;
    for (;;) {
        clock_t start = clock();
        hint_next(&hint, &position, &memory, NULL);
        int ms = ms_since(start);
        if (hint_is_final(&hint)) {
            return;
        }
        times->counts[smaller(ms, LONGEST_MS)]++;
        times->total++;
        hint_apply(&hint, &position, memory.ruled_out);
    }
}

static int percentile(const HintTimes *times, int percent) {
    int ms = 0;
    for (long within = 0; within * 100 < times->total * percent;) {
        within += times->counts[++ms];
    }
    return ms;
}

int main(void) {
    static HintTimes times;
    int slowest_puzzle = 0;
    for (char line[4 * CELL_COUNT]; fgets(line, sizeof line, stdin) != NULL;) {
        line[strcspn(line, "\n")] = '\0';
        Grid puzzle;
        if (!grid_from_line(&puzzle, line)) {
            fprintf(stderr, "hint_times: not a puzzle: %s\n", line);
            return 2;
        }
        clock_t start = clock();
        follow_hints(&times, &puzzle);
        slowest_puzzle = larger(slowest_puzzle, ms_since(start));
    }
    printf("%d %d %d\n", percentile(&times, 99), percentile(&times, 100), slowest_puzzle);
    return 0;
}
