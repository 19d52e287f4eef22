/* Times solvers side by side as whole processes, and checks their answers.
 * Usage: race FOLDER RUNS SEED processor|clock JOB... -- NAME=COMMAND...
 * FOLDER is for scratch files. Ratios are to the first command. docs/performance.md has the rest.
 */
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/text.h"
#include "puzzle_set.h"

/* NOLINTNEXTLINE(readability-redundant-declaration): only some systems declare it in a header. */
extern char **environ;

enum { MOST_SOLVERS = 16, MOST_WORDS = 64, COMMAND_SIZE = 4096, COLUMN_WIDTH = 20 };

typedef struct {
    const char *name;
    const char *command;
    int64_t best_ns;      /* on the present set */
    double log_ratio_sum; /* over the sets so far */
} Solver;

typedef struct {
    Solver solvers[MOST_SOLVERS];
    int solver_count;
    long runs;
    uint64_t seed;
    bool by_clock; /* otherwise by processor time */
    int set_count; /* of those so far that every solver ran */
    char input[PATH_MAX], output[PATH_MAX];
} Race;

typedef struct {
    const char *label;
    bool for_all; /* otherwise only for commands with {ask} */
    char ask[64]; /* what {ask} becomes */
    long wanted;  /* new puzzles; 0 if the job is to answer `set` */
    PuzzleSet set;
} Job;

PRINTF_LIKE(1) _Noreturn static void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (file == NULL) {
        give_up("race: cannot open %s\n", path);
    }
    return file;
}

/* Cuts the command at its spaces and fills in the placeholders. No shell runs it, since starting
 * one takes as long as a thousand easy puzzles. */
static void split_command(const Race *race, const char *command, const Job *job,
                          char text[COMMAND_SIZE], const char **words) {
    const char *ask = strstr(command, "{ask}");
    if (ask != NULL) {
        snprintf(text, COMMAND_SIZE, "%.*s%s%s", (int)(ask - command), command, job->ask,
                 ask + strlen("{ask}"));
    } else {
        snprintf(text, COMMAND_SIZE, "%s", command);
    }
    const char **end = words + MOST_WORDS - 1;
    for (char *word = strtok(text, " "); word != NULL && words < end; word = strtok(NULL, " ")) {
        if (strcmp(word, "{in}") == 0) {
            *words++ = race->input;
        } else {
            *words++ = strcmp(word, "{out}") == 0 ? race->output : word;
        }
    }
    *words = NULL;
}

/* The clock, or the processor time of all the children that have ended. */
static int64_t now_ns(const Race *race) {
    if (race->by_clock) {
        return monotonic_ns();
    }
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000000 +
           (int64_t)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1000;
}

static int64_t time_solver(const Race *race, const Solver *solver, const Job *job) {
    char text[COMMAND_SIZE];
    const char *words[MOST_WORDS];
    split_command(race, solver->command, job, text, words);
    const char *output = strstr(solver->command, "{out}") != NULL ? "/dev/null" : race->output;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, race->input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT, 0666);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    unlink(race->output);

    int64_t start = now_ns(race);
    pid_t child = 0;
    int status = 0;
    if (words[0] == NULL ||
        posix_spawnp(&child, words[0], &files, NULL, (char **)words, environ) != 0 ||
        waitpid(child, &status, 0) != child || !WIFEXITED(status)) {
        give_up("race: %s could not be run, or crashed: %s\n", solver->name, solver->command);
    }
    int64_t elapsed = now_ns(race) - start;
    posix_spawn_file_actions_destroy(&files);
    return elapsed;
}

static void check_answers(const Race *race, const Solver *solver, const Job *job) {
    FILE *answers = open_file(race->output, "r");
    long wrong = job->wanted > 0 ? first_wrong_new_puzzle(answers, job->wanted)
                                 : puzzle_set_first_wrong(&job->set, answers);
    fclose(answers);
    if (wrong != 0) {
        give_up("race: %s disagrees about line %ld of %s; its answers are in %s\n", solver->name,
                wrong, race->input, race->output);
    }
}

static PuzzleSet prepare_set(const Race *race, const char *path, long limit) {
    FILE *source = open_file(path, "r");
    PuzzleSet set = puzzle_set_read(source, race->seed, limit);
    fclose(source);
    if (set.count == 0) {
        give_up("race: no line of %s starts with a puzzle\n", path);
    }
    FILE *input = open_file(race->input, "w");
    puzzle_set_write(&set, input);
    if (fclose(input) != 0) {
        give_up("race: cannot write %s\n", race->input);
    }
    return set;
}

static Job prepare_job(const Race *race, const char *word) {
    const char *slash = strrchr(word, '/');
    Job job = {.label = slash != NULL ? slash + 1 : word};
    if (text_starts_with(word, "generate:")) {
        job.wanted = strtol(strchr(word, ':') + 1, NULL, 10);
        snprintf(job.ask, sizeof job.ask, "generate --symmetry=none --count=%ld", job.wanted);
        fclose(open_file(race->input, "w"));
        return job;
    }
    bool counts_all = text_starts_with(word, "count:");
    job.for_all = !counts_all && !text_starts_with(word, "ask:");
    job.set = prepare_set(race, job.for_all ? word : strchr(word, ':') + 1, counts_all ? 0 : 2);
    const char *usual = job.set.all_ambiguous ? "count --limit=2" : "solve";
    snprintf(job.ask, sizeof job.ask, "%s", counts_all ? "count --limit=0" : usual);
    return job;
}

static bool takes_part(const Solver *solver, const Job *job) {
    return job->for_all || strstr(solver->command, "{ask}") != NULL;
}

/* The solvers take turns, so that a change in the machine's speed falls on all of them. */
static void run_job(Race *race, const char *word) {
    Job job = prepare_job(race, word);
    Solver *end = race->solvers + race->solver_count;
    for (long run = 0; run < race->runs; run++) {
        for (Solver *solver = race->solvers; solver < end; solver++) {
            if (takes_part(solver, &job)) {
                int64_t ns = time_solver(race, solver, &job);
                solver->best_ns = run == 0 || ns < solver->best_ns ? ns : solver->best_ns;
                check_answers(race, solver, &job);
            }
        }
    }
    printf("%-24s", job.label);
    double puzzles = (double)(job.wanted + job.set.count);
    for (Solver *solver = race->solvers; solver < end; solver++) {
        double ratio = (double)solver->best_ns / (double)race->solvers[0].best_ns;
        solver->log_ratio_sum += job.for_all ? log(ratio) : 0;
        if (takes_part(solver, &job)) {
            printf("%11.2f %7.2fx", (double)solver->best_ns / 1000 / puzzles, ratio);
        } else {
            printf("%*s", COLUMN_WIDTH, "-");
        }
    }
    race->set_count += job.for_all;
    printf("\n");
    fflush(stdout);
    free(job.set.puzzles);
}

static void add_solver(Race *race, char *argument) {
    char *equals = strchr(argument, '=');
    if (equals == NULL || race->solver_count == MOST_SOLVERS) {
        give_up("race: expected at most %d of NAME=COMMAND, but got '%s'\n", MOST_SOLVERS,
                argument);
    }
    *equals = '\0';
    race->solvers[race->solver_count++] = (Solver){.name = argument, .command = equals + 1};
}

int main(int argc, char **argv) {
    enum { FIRST_JOB = 5 };
    int divider = FIRST_JOB;
    while (divider < argc && strcmp(argv[divider], "--") != 0) {
        divider++;
    }
    if (divider == FIRST_JOB || divider >= argc - 1 || strtol(argv[2], NULL, 10) < 1) {
        give_up("Usage: race FOLDER RUNS SEED processor|clock JOB... -- NAME=COMMAND...\n");
    }
    Race race = {.runs = strtol(argv[2], NULL, 10),
                 .seed = strtoull(argv[3], NULL, 10),
                 .by_clock = strcmp(argv[4], "clock") == 0};
    snprintf(race.input, sizeof race.input, "%s/input.txt", argv[1]);
    snprintf(race.output, sizeof race.output, "%s/output.txt", argv[1]);
    for (int i = divider + 1; i < argc; i++) {
        add_solver(&race, argv[i]);
    }

    printf("Microseconds a puzzle by %s, and the ratio to %s, best of %ld runs:\n%-24s",
           race.by_clock ? "the clock" : "processor time", race.solvers[0].name, race.runs, "");
    for (int i = 0; i < race.solver_count; i++) {
        printf("%*s", COLUMN_WIDTH, race.solvers[i].name);
    }
    printf("\n");
    for (int i = FIRST_JOB; i < divider; i++) {
        run_job(&race, argv[i]);
    }
    if (race.set_count > 0) {
        printf("%-24s", "mean of the plain sets");
        for (int i = 0; i < race.solver_count; i++) {
            printf("%19.2fx", exp(race.solvers[i].log_ratio_sum / race.set_count));
        }
        printf("\n");
    }
    printf("All answers agree.\n");
    return 0;
}
