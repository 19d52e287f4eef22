/* `grade` in Chinese: it says what the English does, and scripts see no change.
 * diagnosis_test.c compares the verdicts and the advice. */
#include "support/test.h"

#include <string.h>

#include "cli/shell.h"
#include "core/language.h"
#include "grade/solvers.h"
#include "support/comparison.h"

/* The English words that stay in Chinese text: options, paths, code and the lines of a trace. */
static const char KEPT[] =
    "format seconds help dfsudoku trace solved exhausted board row docs "
    "faster zh CN md examples masks fewest singles dancing links fast return false or";

static void write_cases(Comparison *comparison) {
    for (const GradeCase *each = GRADE_CASES; each < GRADE_CASES + CASE_COUNT; each++) {
        compare_text(comparison, _(each->title), 0);
        compare_text(comparison, each->advice != NULL ? _(each->advice) : "", 0);
    }
}

TEST(the_cases_are_translated) {
    compare_languages(write_cases, KEPT);
}

/* Random lines, on a board with so few empty cells that they often meet the same ones. */
static void write_faults(Comparison *comparison) {
    static const int cells[] = {NO_CELL, 0, 19, 20, 37, 38, 64, 65};
    Grid puzzle = grid_of(
        "5184923677468312959..7651488596247134..9135863615879241832764596..149832294358671");
    Rng rng = rng_seeded(1);
    unsigned kinds = 0;
    for (int trace = 0; trace < 2000; trace++) {
        TraceJudge judge;
        trace_start(&judge, &puzzle);
        for (int i = 0; i < 8; i++) {
            TraceLine line = {.verb = (TraceVerb)rng_below(&rng, TRACE_EXHAUSTED + 1)};
            line.cell = cells[rng_below(&rng, COUNT_OF(cells))];
            line.digit = rng_below(&rng, SIDE + 2);
            TraceFault fault;
            if (!trace_judge(&judge, &line, &fault)) {
                kinds |= 1U << fault.kind;
                compare_text(comparison, fault.text, sizeof fault.text);
            }
        }
    }
    for (FaultKind kind = FAULT_OFF_BOARD; kind <= FAULT_NOT_SOLVED; kind++) {
        assert_true((kinds >> kind & 1U) != 0);
    }
}

TEST(every_kind_of_fault_in_a_trace_is_translated) {
    compare_languages(write_faults, KEPT);
}

static ShellResult grade_in(const char *language, const char *option, const char *filter) {
    return shell("LC_ALL=%s.UTF-8 dfsudoku grade --seconds 60 %s -- " STUDENT_IN_SHELL
                 "row-late | %s",
                 language, option, filter);
}

static void assert_same_in_both(const char *option, const char *filter) {
    ShellResult english = grade_in("C", option, filter);
    assert_true(strlen(english.out) > CASE_COUNT);
    assert_string_equal(grade_in("zh_CN", option, filter).out, english.out);
}

TEST(what_scripts_read_is_the_same_in_both) {
    skip_without_translation();
    ShellResult result = grade_in("zh_CN", "", "cat");
    assert_contains(result.out, "\n\n你的程序");
    assert_contains(result.out, "\n  FAIL  需要检查行的两端 ");
    assert_same_in_both("--json", "sed -E 's/\"(text|advice)\".*//'");
    assert_same_in_both("--csv", "cat");
}
