/* The programs in examples/ are right, and make the moves that docs/faster.md says they do. */
#include "support/test.h"

#include "cli/shell.h"
#include "grade/solvers.h"

#define EXAMPLES_FOLDER "\"$(dirname '" PROGRAM_PATH "')\"/examples/"
#define NO_SOLUTION                                                                                \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASHING "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

static const struct {
    const char *name;
    const char *strategy; /* NULL where none of ours makes the same moves */
} EXAMPLES[] = {
    {"1-plain", "plain"},       {"2-masks", "plain"},      {"3-fewest", "mrv"},
    {"4-singles", "propagate"}, {"5-dancing-links", NULL},
};

/* A trace that is the same as one of ours need not be graded, and the next test compares those. */
TEST(each_passes_by_its_boards_and_by_its_trace) {
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        SCOPED Buffer command = {0};
        buffer_print(&command, "BUILD/examples/%s", EXAMPLES[i].name);
        assert_causes(buffer_text(&command), "");
        if (EXAMPLES[i].strategy == NULL) {
            buffer_add(&command, " --trace");
            assert_causes(buffer_text(&command), "");
        }
    }
}

TEST(their_traces_are_those_of_our_strategies) {
    for (int i = 0; EXAMPLES[i].strategy != NULL; i++) {
        ShellResult result =
            shell("set -- wikipedia inkala " NO_SOLUTION " " CLASHING " " CLASSIC_SOLUTION "\n"
                  "dfsudoku trace \"$@\" --strategy %s > $TMP/ours\n"
                  "dfsudoku convert \"$@\" --format spaced | " EXAMPLES_FOLDER "%s --trace |\n"
                  "cmp - $TMP/ours && grep -c solved $TMP/ours",
                  EXAMPLES[i].strategy, EXAMPLES[i].name);
        assert_string_equal(result.out, "3\n");
    }
}

TEST(they_take_several_puzzles_and_refuse_other_input) {
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        ShellResult result = shell(
            "dfsudoku convert " CLASHING " inkala wikipedia --format spaced | " EXAMPLES_FOLDER
            "%s | tr -d ' \\n' | sed 's/[0-9]\\{81\\}/ /'; echo 1 2 x | " EXAMPLES_FOLDER "%s",
            EXAMPLES[i].name, EXAMPLES[i].name);
        assert_contains(result.out, "nosolution " CLASSIC_SOLUTION);
        assert_contains(result.err, "81 integers");
        assert_int_equal(result.status, 2);
    }
}
