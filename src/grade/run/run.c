/* Gives puzzles to a solver by its convention, and passes what it prints to the transcripts. */
#include "run.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

enum {
    OUTPUT_LIMIT = 16 << 20, /* leaves room for a solver that prints the board after every try */
    BRIEF_OUTPUT_LIMIT = 1 << 20, /* a solver that misreads a count may print for ever */
    KEPT_ERRORS = 1 << 20,        /* enough to hold the head of a long stack trace */
    BRIEF_TIME_DIVISOR = 16,      /* once it reads, a brief run gets this fraction of the limit */
};

static const char PUZZLE_FILE[] = "puzzle.txt";
static const char ANSWER_FILE[] = "answer.txt";

typedef struct {
    Solver *solver;
    const RunPlan *plan;
    Buffer puzzles; /* their text, which goes into a file or into one of the next two */
    Buffer arguments, standard_input;
    Transcript transcripts[MOST_CASE_PUZZLES]; /* each looks for the answer to one puzzle */
    Buffer errors;                             /* the latest of the solver's standard error */
} ActiveRun;

RunPlan brief_plan(const Solver *solver, const char *puzzle) {
    RunPlan plan = {.count = 1, .limit_ms = solver->limit_ms, .is_brief = true};
    grid_from_line(&plan.puzzles[0], puzzle);
    return plan;
}

/* What goes in. */

static bool is_placeholder(const char *word) {
    return strcmp(word, "{}") == 0;
}

bool solver_has_placeholder(const Solver *solver) {
    for (int i = 0; i < solver->word_count; i++) {
        if (is_placeholder(solver->words[i])) {
            return true;
        }
    }
    return false;
}

/* A command runs in the user's folder, and needs the full path. A source runs in the work folder,
 * and gets the bare name, since many keep it in a short array. */
static void add_file_name(Buffer *out, const Solver *solver, const char *name) {
    if (solver->tool == NULL) {
        buffer_print(out, "%s/", buffer_text(&solver->scratch.work));
    }
    buffer_add(out, name);
}

/* A solver may ask for a file's name and then open a file of its own choice. So the puzzles also go
 * into every file that its source names. Those names are guesses, and may fail to be written. */
static int deliver_in_file(ActiveRun *active, InputChannel channel) {
    Solver *solver = active->solver;
    int error = scratch_open(&solver->scratch);
    if (error != 0) {
        return error;
    }
    const char *folder = buffer_text(&solver->scratch.work);
    for (const char *name = NULL; (name = words_next(&solver->clues.data_files, name)) != NULL;) {
        write_whole_file(folder, name, &active->puzzles);
    }
    if (channel == CHANNEL_TYPED_FILE) {
        add_file_name(&active->standard_input, solver, PUZZLE_FILE);
        buffer_add(&active->standard_input, "\n");
    } else if (channel != CHANNEL_FIXED_FILE) {
        add_file_name(&active->arguments, solver, PUZZLE_FILE);
        words_end(&active->arguments);
    }
    if (channel == CHANNEL_TWO_FILES) {
        add_file_name(&active->arguments, solver, ANSWER_FILE);
        words_end(&active->arguments);
    }
    return write_whole_file(folder, PUZZLE_FILE, &active->puzzles);
}

static void add_lines_as_words(Buffer *words, const char *text) {
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        buffer_write(words, text, (size_t)(end - text));
        words_end(words);
    }
    buffer_add(words, text);
}

static void add_reply(ActiveRun *active, const char *reply) {
    buffer_add(&active->standard_input, reply != NULL ? reply : "");
}

/* Makes the solver's standard input, arguments and files. Returns 0 or an errno. */
static int deliver(ActiveRun *active, const Convention *convention) {
    const RunPlan *plan = active->plan;
    convention_write(&active->puzzles, convention, plan->puzzles, plan->count, plan->repeats);
    const char *text = buffer_text(&active->puzzles);
    InputChannel channel = convention->channel;
    int error = 0;
    add_reply(active, convention->first_reply);
    if (channel == CHANNEL_STANDARD_INPUT) {
        buffer_add(&active->standard_input, text);
    } else if (channel == CHANNEL_ARGUMENT || channel == CHANNEL_NINE_ARGUMENTS) {
        add_lines_as_words(&active->arguments, text);
    } else {
        error = deliver_in_file(active, channel);
    }
    add_reply(active, convention->next_reply);
    add_reply(active, convention->last_reply);
    if (plan->record != NULL) {
        buffer_add(&plan->record->input,
                   channel == CHANNEL_STANDARD_INPUT ? buffer_text(&active->standard_input) : text);
    }
    return active->puzzles.failed || active->standard_input.failed ? ENOMEM : error;
}

static void write_command(Buffer *command, const Solver *solver, const Buffer *arguments) {
    for (const char *word = NULL; (word = words_next(&solver->command, word)) != NULL;) {
        if (is_placeholder(word)) {
            buffer_write(command, buffer_text(arguments), arguments->size);
        } else {
            words_add(command, word);
        }
    }
    if (!solver_has_placeholder(solver)) {
        buffer_write(command, buffer_text(arguments), arguments->size);
    }
}

/* What comes out. */

static void take_output(void *context, ProcessStream stream, const char *bytes, size_t size) {
    ActiveRun *active = context;
    if (stream == STREAM_ERRORS) {
        buffer_write(&active->errors, bytes, size);
        keep_latest(&active->errors, KEPT_ERRORS);
    } else {
        for (int i = 0; i < active->plan->count; i++) {
            transcript_take(&active->transcripts[i], bytes, size);
        }
    }
    RunRecord *record = active->plan->record;
    if (record != NULL) {
        buffer_write(stream == STREAM_ERRORS ? &record->errors : &record->output, bytes, size);
    }
}

/* What the solver wrote to files counts as its output. The files are removed, so that the next run
 * does not find them. */
static void take_files(ActiveRun *active) {
    const Buffer *work = &active->solver->scratch.work;
    DIR *folder = work->size > 0 ? opendir(work->bytes) : NULL;
    if (folder == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        SCOPED Buffer path = {0};
        SCOPED Buffer contents = {0};
        struct stat status;
        buffer_print(&path, "%s/%s", work->bytes, entry->d_name);
        if (lstat(buffer_text(&path), &status) != 0 || !S_ISREG(status.st_mode)) {
            continue;
        }
        read_whole_file(path.bytes, &contents);
        remove(path.bytes);
        if (contents.size > 0 && strcmp(contents.bytes, buffer_text(&active->puzzles)) != 0) {
            take_output(active, STREAM_OUTPUT, "\n", 1);
            take_output(active, STREAM_OUTPUT, contents.bytes, contents.size);
        }
    }
    closedir(folder);
}

static int run_and_judge(ActiveRun *active, SolverRun *run) {
    const Solver *solver = active->solver;
    const RunPlan *plan = active->plan;
    SCOPED Buffer command = {0};
    write_command(&command, solver, &active->arguments);
    uint64_t output_limit = plan->is_brief ? BRIEF_OUTPUT_LIMIT : OUTPUT_LIMIT;
    ProcessPlan process = {
        .command = &command,
        .folder = solver->tool != NULL ? solver->scratch.work.bytes : NULL,
        .input = buffer_text(&active->standard_input),
        .time_limit_ms = plan->limit_ms,
        .patience_ms = plan->is_brief ? plan->limit_ms / BRIEF_TIME_DIVISOR + 1 : 0,
        .output_limit = plan->may_flood ? UINT64_MAX : output_limit,
        .take = take_output,
        .context = active,
    };
    for (int i = 0; i < plan->count; i++) {
        transcript_start(&active->transcripts[i], plan, i, &run->results[i]);
    }
    run->ending = process_run(&process);
    take_files(active);
    int error = active->errors.failed ? ENOMEM : 0;
    for (int i = 0; i < plan->count; i++) {
        error = transcript_finish(&active->transcripts[i]) ? error : ENOMEM;
    }
    give_verdicts(run, plan, &process, active->transcripts, &active->errors);
    return run->ending.kind == END_NOT_STARTED ? run->ending.code : error;
}

int solver_run(Solver *solver, const Convention *convention, const RunPlan *plan, SolverRun *run) {
    *run = (SolverRun){0};
    ActiveRun active = {.solver = solver, .plan = plan};
    int error = deliver(&active, convention);
    if (error == 0) {
        error = run_and_judge(&active, run);
    }
    buffer_free(&active.puzzles);
    buffer_free(&active.arguments);
    buffer_free(&active.standard_input);
    buffer_free(&active.errors);
    return error;
}

void run_record_free(RunRecord *record) {
    buffer_free(&record->input);
    buffer_free(&record->output);
    buffer_free(&record->errors);
}
