/* The command `compare`: runs every strategy on a puzzle, and prints its counters and its time. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/batch/batch.h"
#include "cli/command.h"
#include "core/clock.h"

#define TABLE_ROW "%-9s %-6s %13s %11s %10s %7s %10s %s\n"

enum {
    USUAL_LIMIT = 1000000000, /* steps */
    SLICE_STEPS = 1 << 18,    /* between two updates of the progress bar */
    SHORT_RUN_NS = 1000000,
    SHORT_RUN_REPEATS = 5,
};

typedef struct {
    StepKind end; /* neither solved nor exhausted if it reached the limit */
    SearchCounters counters;
    int64_t nanoseconds;
} StrategyOutcome;

static bool has_ended(StepKind kind) {
    return kind == STEP_SOLVED || kind == STEP_EXHAUSTED;
}

static StrategyOutcome run_once(const Task *task, Strategy strategy, uint64_t limit) {
    int64_t start = monotonic_ns();
    Search search;
    search_start(&search, strategy, &task->position.givens);
    for (;;) {
        uint64_t left = limit - search.counters.steps;
        StepKind kind = search_run(&search, left < SLICE_STEPS ? left : SLICE_STEPS, STEP_SOLVED);
        if (has_ended(kind) || search.counters.steps >= limit) {
            return (StrategyOutcome){kind, search.counters, monotonic_ns() - start};
        }
        progress_bar_detail(task->bar, _("%s: %s steps"), strategy_name(strategy),
                            number_with_commas(search.counters.steps).text);
    }
}

/* A short run is mostly cold caches, so it is timed again and the best time is kept. */
static StrategyOutcome run_strategy(const Task *task, Strategy strategy, uint64_t limit) {
    StrategyOutcome best = run_once(task, strategy, limit);
    for (int i = 1; i < SHORT_RUN_REPEATS && best.nanoseconds < SHORT_RUN_NS; i++) {
        StrategyOutcome again = run_once(task, strategy, limit);
        best = again.nanoseconds < best.nanoseconds ? again : best;
    }
    return best;
}

static const char *result_name(StepKind end) {
    if (!has_ended(end)) {
        return "limit";
    }
    return end == STEP_SOLVED ? "solved" : "none";
}

/* A time that would be rounded up to 1000.0 takes the next unit. */
static Number time_text(int64_t nanoseconds) {
    static const char *const units[] = {"us", "ms", "s"};
    double time = (double)nanoseconds / 1000;
    int unit = 0;
    for (; time >= 999.95 && unit < COUNT_OF(units) - 1; unit++) {
        time /= 1000;
    }
    Number number;
    snprintf(number.text, sizeof number.text, "%5.1f %s", time, units[unit]);
    return number;
}

static void print_heading(const Task *task, bool csv, Reply *reply) {
    if (task->number == 1 && csv) {
        reply_print(reply, "strategy,result,steps,tried,placed,forced,retreats,seconds,puzzle\n");
    } else if (task->number > 1 && !csv) {
        reply_print(reply, "\n");
    }
}

static void print_outcome(const Task *task, Strategy strategy, const StrategyOutcome *outcome,
                          Reply *reply) {
    const SearchCounters *counters = &outcome->counters;
    uint64_t tried = counters->rejected + counters->placed;
    if (option_given(task->options, OPTION_CSV)) {
        reply_print(reply,
                    "%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%.9f,%ld\n",
                    strategy_name(strategy), result_name(outcome->end), counters->steps, tried,
                    counters->placed, counters->forced, counters->retreats,
                    (double)outcome->nanoseconds / 1e9, task->number);
        return;
    }
    reply_print(reply, TABLE_ROW, strategy_name(strategy), result_name(outcome->end),
                number_with_commas(counters->steps).text, number_with_commas(tried).text,
                number_with_commas(counters->placed).text,
                number_with_commas(counters->forced).text,
                number_with_commas(counters->retreats).text, time_text(outcome->nanoseconds).text);
}

static void answer(const Task *task, Reply *reply) {
    bool csv = option_given(task->options, OPTION_CSV);
    uint64_t limit = option_number(task->options, OPTION_LIMIT, USUAL_LIMIT);
    print_heading(task, csv, reply);
    if (!csv) {
        reply_print(reply, TABLE_ROW, "strategy", "result", "steps", "tried", "placed", "forced",
                    "retreats", "    time");
    }
    bool limited = false;
    bool unsolvable = false;
    for (int strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        StrategyOutcome outcome =
            run_strategy(task, (Strategy)strategy, limit != 0 ? limit : SEARCH_UNLIMITED);
        print_outcome(task, (Strategy)strategy, &outcome, reply);
        limited |= !has_ended(outcome.end);
        unsolvable |= outcome.end == STEP_EXHAUSTED;
    }
    if (limited) {
        reply_warn(reply, _("a search was stopped at the limit of %s steps; --limit changes it"),
                   number_with_commas(limit).text);
    }
    if (unsolvable) {
        reply_warn_unsolvable(reply, &task->position.givens);
    }
}

static void answer_invalid(const Task *task, Reply *reply) {
    bool csv = option_given(task->options, OPTION_CSV);
    print_heading(task, csv, reply);
    if (csv) {
        reply_print(reply, ",invalid,,,,,,,%ld\n", task->number);
    } else {
        reply_print(reply, "invalid\n");
    }
}

static Status run_compare(const Options *options) {
    return batch_run(options, &(Handler){.answer = answer, .answer_invalid = answer_invalid});
}

const CliCommand COMPARE_COMMAND = {
    .name = "compare",
    .inputs = INPUTS_MANY,
    .summary = N_("Print each strategy's counters and time"),
    .details = N_("Each strategy runs up to its first solution. One that reaches the limit of "
                  "steps is stopped, and its result is \"limit\"."),
    .example = "compare inkala",
    .options =
        {
            [OPTION_LIMIT] = N_("Stop after N steps (default: 1,000,000,000); 0 for no limit"),
            [OPTION_CSV] = N_("Print CSV in place of a table"),
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_compare,
};
