/* The command count, and the estimate that it shows while a long count runs. */
#include "search/count.h"

#include "cli/batch/batch.h"
#include "cli/streams.h"
#include "game/labels.h"
#include "marks_option.h"

enum { USUAL_LIMIT = 1000000, SECONDS_TO_WARN_OF = 3600 };

/* This writes the digits itself, since printf would take a tenth of the time of an easy puzzle. */
static void print_count(uint64_t count, uint64_t limit, Reply *reply) {
    if (count == 0) {
        reply_note_unsolvable(reply);
    }
    char text[24];
    char *end = text + sizeof text;
    char *start = end;
    *--start = '\n';
    if (count == (limit != 0 ? limit : UINT64_MAX)) {
        *--start = '+';
    }
    do {
        *--start = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    reply_write(reply, start, (size_t)(end - start));
}

typedef struct {
    ProgressBar *bar;
    bool warned;
} CountWatcher;

/* Where there is no terminal for the bar, a count that will take very long says so once. */
static void show_progress(const CountProgress *progress, void *context) {
    CountWatcher *watcher = context;
    Label expected = rough_number_label(progress->expected);
    Label left = rough_time_label(progress->seconds_left);
    if (watcher->bar->enabled) {
        progress_bar_detail(watcher->bar, _("%s of about %s, %s left"),
                            rough_number_label((double)progress->so_far).text, expected.text,
                            left.text);
    } else if (!watcher->warned && progress->seconds_left > (double)SECONDS_TO_WARN_OF) {
        watcher->warned = true;
        say(_("dfsudoku: a grid has about %s solutions, and counting will take about %s; --limit "
              "stops it sooner"),
            expected.text, left.text);
    }
}

static CountOptions options_of(const Task *task, CountWatcher *watcher) {
    *watcher = (CountWatcher){.bar = task->bar};
    return (CountOptions){.limit = option_number(task->options, OPTION_LIMIT, USUAL_LIMIT),
                          .threads = task->threads,
                          .helpers = task->helpers,
                          .report = show_progress,
                          .context = watcher};
}

static void answer_each(const Task *task, const Grid *grids, int count, Reply *reply) {
    CountWatcher watcher;
    CountOptions options = options_of(task, &watcher);
    uint64_t totals[CHUNK_GRIDS];
    count_many(grids, count, &options, totals);
    for (int i = 0; i < count; i++) {
        print_count(totals[i], options.limit, reply);
    }
}

static void answer(const Task *task, Reply *reply) {
    DigitSet storage[CELL_COUNT];
    Question question = question_of(task, storage, reply);
    CountWatcher watcher;
    CountOptions options = options_of(task, &watcher);
    print_count(count_solutions(question.grid, question.allowed, &options), options.limit, reply);
}

static Status run_count(const Options *options) {
    return batch_run(options, &(Handler){.answer = answer, .answer_grids = answer_each});
}

const CliCommand COUNT_COMMAND = {
    .name = "count",
    .inputs = INPUTS_MANY,
    .summary = N_("Print the number of solutions"),
    .details = N_("Where it stopped at the limit it prints N+. The exit status is 0 whatever the "
                  "number."),
    .example = "count --limit 2 wikipedia inkala",
    .options =
        {
            [OPTION_LIMIT] = N_("Stop at N solutions (default: 1,000,000); 0 for no limit"),
            MARKS_OPTION,
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_count,
};
