/* `dfsudoku print`. The batch's threads make a Figure of each puzzle, whether it was read or is
 * new. When all are done, the figures are put in order and written as one file. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/batch/batch.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "core/language.h"
#include "core/rng.h"
#include "generate/generate.h"
#include "print/sheets.h"
#include "storage/statistics.h"
#include "ui/titles.h"

/* What --level, --count, --seed and --daily ask for. */
typedef struct {
    bool is_wanted; /* if not, the puzzles come from the input */
    GenerateRequest request;
    long count;
    bool is_daily;
    Day first_day;
} NewPuzzles;

/* The batch's threads add figures in whatever order they finish them. */
typedef struct {
    pthread_mutex_t *lock;
    Buffer *figures; /* an array of Figure */
    const NewPuzzles *new_puzzles;
} Gathering;

static void warn_of_verdict(const Task *task, const Figure *figure, Reply *reply) {
    const Position *position = &task->position;
    if (!verdict_has_solution(figure->verdict)) {
        reply_warn_unsolvable(reply, &position->givens);
    } else if (!verdict_has_solution(figure->page_verdict) &&
               option_given(task->options, OPTION_SOLUTIONS)) {
        reply_warn(reply, _("no solution keeps to the entries and notes, so no answer is printed; "
                            "'dfsudoku convert' gives the puzzle without them"));
        reply_note_unsolvable(reply);
        reply_status(reply, STATUS_NEGATIVE);
    } else if (figure_has_several_solutions(figure)) {
        reply_warn(reply, _("the puzzle has several solutions, so it is printed without a level"));
    }
}

static void answer(const Task *task, Reply *reply) {
    /* A title from a file may be longer than those that title_shown has room for. */
    Title translated = title_shown(task->title);
    const char *title =
        strlen(task->title) < sizeof translated.text ? translated.text : task->title;
    Figure figure;
    if (!figure_init(&figure, task->number, title, &task->position)) {
        reply_warn(reply, _("the title \"%s\" is left out, since the font cannot show all of it"),
                   title);
    }
    warn_of_verdict(task, &figure, reply);
    const Gathering *gathering = task->context;
    pthread_mutex_lock(gathering->lock);
    buffer_write(gathering->figures, (const char *)&figure, sizeof figure);
    if (gathering->figures->failed) {
        exit_out_of_memory();
    }
    pthread_mutex_unlock(gathering->lock);
}

/* The batch has named the bad record on standard error. Its usual "invalid" on standard output
 * would spoil a PDF that is written there. */
static void skip_invalid(const Task *task, Reply *reply) {
    (void)task;
    (void)reply;
}

/* New puzzles. */

static void answer_new(const Task *task, Reply *reply) {
    const NewPuzzles *wanted = ((const Gathering *)task->context)->new_puzzles;
    GenerateRequest request = wanted->request;
    Title title = {""};
    if (wanted->is_daily) {
        Day day = wanted->first_day + (Day)task->number - 1;
        Date date = date_of(day);
        request.seed = generate_daily_seed(date.year, date.month, date.day, request.level);
        title = daily_title(day);
    } else {
        request.seed = generate_nth_seed(request.seed, task->number);
    }
    Grid puzzle;
    if (!generate_puzzle(&request, &puzzle, NULL, task->progress)) {
        reply_status(reply, STATUS_ERROR); /* any level can be made, so this was cancelled */
        return;
    }
    Task made = *task;
    made.position = position_from_givens(&puzzle);
    made.title = title.text;
    answer(&made, reply);
}

static Level level_last_played(void) {
    Path folder = state_folder();
    Store store = store_at(&folder);
    SavedGames saved = store_list(&store, NULL);
    Level level = player_level(&saved);
    saved_games_free(&saved);
    return level;
}

/* If the options do not go together, it says why and returns false. */
static bool read_new_puzzles(const Options *options, NewPuzzles *wanted) {
    bool has_level = option_given(options, OPTION_LEVEL);
    bool has_seed = option_given(options, OPTION_SEED);
    bool is_daily = option_given(options, OPTION_DAILY);
    *wanted = (NewPuzzles){
        .is_wanted = has_level || has_seed || is_daily || option_given(options, OPTION_COUNT),
        .request = {.level = (Level)option_number(options, OPTION_LEVEL, LEVEL_EASY),
                    .any_level = !has_level && !is_daily,
                    .seed = option_number(options, OPTION_SEED, rng_fresh_seed())},
        .count = (long)option_number(options, OPTION_COUNT, 1),
        .is_daily = is_daily,
    };
    Day last_day = 0;
    if (!option_day(options, &last_day)) {
        return false;
    }
    if (wanted->is_wanted && options->input_count > 0) {
        say(_("dfsudoku: --level, --count, --seed and --daily make new puzzles, so they cannot go "
              "with an input"));
        return false;
    }
    if (is_daily && has_seed) {
        say(_("dfsudoku: the daily puzzle depends on the date and --level alone"));
        return false;
    }
    if (is_daily) {
        /* The days end with the one that was asked for, and none is before day 1. */
        wanted->count = wanted->count < last_day ? wanted->count : last_day;
        wanted->first_day = last_day - (Day)wanted->count + 1;
        wanted->request.level = has_level ? wanted->request.level : level_last_played();
    }
    return true;
}

/* "sudoku-hard.pdf", or "sudoku-hard-2.pdf" if that is taken. */
static void choose_free_name(const NewPuzzles *wanted, Buffer *name) {
    buffer_add(name, "sudoku");
    if (wanted->is_daily) {
        buffer_print(name, "-%s", day_to_text(wanted->first_day + (Day)wanted->count - 1).text);
    } else if (!wanted->request.any_level) {
        buffer_print(name, "-%s", level_name(wanted->request.level));
    }
    size_t stem = name->size;
    buffer_add(name, ".pdf");
    struct stat status;
    for (int copy = 2; !name->failed && lstat(buffer_text(name), &status) == 0; copy++) {
        name->size = stem;
        buffer_print(name, "-%d.pdf", copy);
    }
}

/* The file. */

static int compare_numbers(const void *first, const void *second) {
    long one = ((const Figure *)first)->number;
    long other = ((const Figure *)second)->number;
    return (one > other) - (one < other);
}

static bool write_sheets(const Options *options, const NewPuzzles *wanted, Buffer *gathered) {
    Figure *figures = (Figure *)(void *)gathered->bytes;
    size_t count = gathered->size / sizeof *figures;
    if (count == 0) {
        say(_("dfsudoku: there is no puzzle to print, so nothing was written"));
        return false;
    }
    qsort(figures, count, sizeof *figures, compare_numbers);
    SCOPED Buffer file = {0};
    sheets_write(&file, figures, count,
                 (SheetOptions){
                     .paper = (Paper)option_number(options, OPTION_PAPER, PAPER_A4),
                     .per_page = (PerPage)option_number(options, OPTION_PER_PAGE, PER_PAGE_4),
                     .solutions = option_given(options, OPTION_SOLUTIONS),
                 });
    if (file.failed) {
        exit_out_of_memory();
    }
    if (option_given(options, OPTION_OUTPUT)) {
        return output_file_write(option_text(options, OPTION_OUTPUT), &file);
    }
    SCOPED Buffer name = {0};
    choose_free_name(wanted, &name);
    bool is_written = output_file_write(buffer_text(&name), &file);
    if (is_written) {
        say(_("%s is ready to print."), buffer_text(&name));
    }
    return is_written;
}

static Status run_print(const Options *options) {
    NewPuzzles wanted;
    if (!read_new_puzzles(options, &wanted)) {
        return STATUS_ERROR;
    }
    const char *output = option_text(options, OPTION_OUTPUT);
    if (output == NULL ? !wanted.is_wanted : output[0] == '\0') {
        say(_("dfsudoku: print needs a file to write, as in '--output week.pdf'"));
        return STATUS_ERROR;
    }
    if (output != NULL && !output_file_check(output)) {
        return STATUS_ERROR;
    }
    pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    SCOPED Buffer gathered = {0};
    Handler handler = {.answer = wanted.is_wanted ? answer_new : answer,
                       .answer_invalid = skip_invalid,
                       .context = &(Gathering){&lock, &gathered, &wanted}};
    Status status = wanted.is_wanted ? batch_run_numbered(options, &handler, wanted.count)
                                     : batch_run(options, &handler);
    return write_sheets(options, &wanted, &gathered) ? status : STATUS_ERROR;
}

const CliCommand PRINT_COMMAND = {
    .name = "print",
    .inputs = INPUTS_MANY,
    .summary = N_("Write puzzles as a PDF, to solve on paper"),
    .details = N_("It makes new puzzles, or prints those of the input with their entries and "
                  "notes. Each has its number, its title and its level."),
    .example = "print --level hard --count 7 --solutions --output week.pdf",
    .options =
        {
            [OPTION_LEVEL] = N_("Make new puzzles of this level"),
            [OPTION_COUNT] = N_("How many to make; with --daily, how many days (default: 1)"),
            [OPTION_SEED] = N_("The same seed gives the same puzzles"),
            [OPTION_DAILY] = N_("Print today's puzzle, at your level"),
            [OPTION_DATE] = N_("With --daily, print an earlier day's"),
            [OPTION_OUTPUT] = N_("The file to write, or - for standard output"),
            [OPTION_PER_PAGE] = N_("How many puzzles share a page (default: 4)"),
            [OPTION_PAPER] = N_("The size of the paper (default: a4)"),
            [OPTION_SOLUTIONS] = N_("Add pages of answers at the end"),
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_print,
};
