/* Commands and their options.
 *
 * Each command describes itself in its own file, as a CliCommand. The parser, --help, the manual
 * page and the shell completions are all made from those descriptions, so they cannot disagree.
 * The descriptions are in English, and --help translates them. */
#ifndef DFSUDOKU_CLI_ARGS_COMMAND_H
#define DFSUDOKU_CLI_ARGS_COMMAND_H

#include "cli/cli.h"
#include "core/buffer.h"
#include "core/clock.h"
#include "core/language.h"
#include "format/writer.h"

enum { MAX_THREADS = 256 };

/* In the order that help lists them. */
typedef enum {
    OPTION_PICK,
    OPTION_LEVEL,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_DATE,
    OPTION_SYMMETRY,
    OPTION_ENTRIES,
    OPTION_MARKS,
    OPTION_SUSPECTS,
    OPTION_LIST,
    OPTION_TECHNIQUE,
    OPTION_POSITION,
    OPTION_CELL,
    OPTION_DIGIT,
    OPTION_SUMMARY,
    OPTION_RATED,
    OPTION_NOTATION,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_STRATEGY,
    OPTION_VS,
    OPTION_TRACE,
    OPTION_REJECTS,
    OPTION_DOT,
    OPTION_HTML,
    OPTION_CASE,
    OPTION_SECONDS,
    OPTION_OUTPUT,
    OPTION_PER_PAGE,
    OPTION_PAPER,
    OPTION_SOLUTIONS,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_CONVENTION, /* the --format of `grade`, which has values of its own */
    OPTION_FORMAT,
    OPTION_ENCODING,
    OPTION_THREADS,
    OPTION_ASCII,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TOTAL
} OptionId;

typedef enum { NOTATION_WORDS, NOTATION_EUREKA, NOTATION_COUNT } Notation;

typedef enum { VALUE_NONE, VALUE_NUMBER, VALUE_SECONDS, VALUE_CHOICE, VALUE_TEXT } ValueKind;

typedef struct {
    const char *name; /* without the dashes */
    ValueKind kind;
    const char *placeholder;          /* "N"; NULL for VALUE_NONE */
    const char *(*choice)(int index); /* for VALUE_CHOICE; NULL past the last */
    int (*synonym)(const char *name); /* a choice's index by another name, or -1; may be NULL */
    uint64_t least, most;             /* for VALUE_NUMBER; `most` for VALUE_SECONDS too */
} Option;

extern const Option OPTIONS[OPTION_TOTAL];

/* The command line, once it is parsed. */
typedef struct {
    const struct CliCommand *command;
    bool command_named; /* false if no command was typed, which means `play` */
    char **inputs;
    int input_count;
    Format format; /* --format, or the default for where the output goes */
    struct {
        const char *text; /* NULL if the option was not given */
        uint64_t number;  /* a number's value, a time in milliseconds or a choice's index */
    } values[OPTION_TOTAL];
} Options;

/* What the words that are not options stand for. INPUTS_COMMAND is a source file or a program. */
typedef enum { INPUTS_NONE, INPUTS_ONE, INPUTS_MANY, INPUTS_COMMAND, INPUTS_TECHNIQUE } Inputs;

typedef struct CliCommand {
    const char *name;
    Inputs inputs;
    const char *summary;               /* one line */
    const char *details;               /* a paragraph */
    const char *example;               /* what follows "dfsudoku " */
    const char *options[OPTION_TOTAL]; /* what each does here; NULL where it does not apply */
    bool checks_pictures;              /* it takes a picture's doubtful cells to the editor */
    /* A command either prints, or prepares the full-screen program. */
    Status (*run)(const Options *options);
    Status (*launch)(const Options *options, Launch *launch);
} CliCommand;

static inline bool command_reads_puzzles(const CliCommand *command) {
    return command->inputs == INPUTS_ONE || command->inputs == INPUTS_MANY;
}

/* What follows the options in a line of usage. */
static inline const char *command_operands(const CliCommand *command) {
    static const char *const operands[] = {[INPUTS_NONE] = "",
                                           [INPUTS_ONE] = " [INPUT]",
                                           [INPUTS_MANY] = " [INPUT]...",
                                           [INPUTS_TECHNIQUE] = " [TECHNIQUE]",
                                           [INPUTS_COMMAND] = " {FILE | -- COMMAND [ARG]...}"};
    return operands[command->inputs];
}

/* Entries of `options` that several commands share. */
#define ASCII_OPTION [OPTION_ASCII] = N_("Draw with ASCII characters only")
#define ENCODING_OPTION                                                                            \
    [OPTION_ENCODING] = N_("The input's encoding, as iconv names it (default: UTF-8)")
#define ENTRIES_OPTION [OPTION_ENTRIES] = N_("The board as filled so far, typed or in a file")
#define FORMAT_OPTION                                                                              \
    [OPTION_FORMAT] = N_("How to print a board (default: grid on a terminal, else line)")
#define JSON_OPTION [OPTION_JSON] = N_("Print one JSON object a line")
#define PICK_OPTION [OPTION_PICK] = N_("Take the Nth puzzle of the input")
#define THREADS_OPTION [OPTION_THREADS] = N_("Work on N threads (default: every core)")

/* Every command, in the order that help lists them. The list is in cli.c. */
extern const CliCommand *const CLI_COMMANDS[];
extern const int CLI_COMMAND_COUNT;

/* Reading the options. A function that returns false has told the user what is wrong. */

/* The first of the commands is the one meant if none is named. They are passed in so that the
 * parser does not depend on them. `options->inputs` points into `argv`, which is reordered. */
bool options_parse(Options *options, const CliCommand *const *commands, int command_count, int argc,
                   char **argv);

static inline const char *option_text(const Options *options, OptionId id) {
    return options->values[id].text;
}

static inline bool option_given(const Options *options, OptionId id) {
    return option_text(options, id) != NULL;
}

static inline uint64_t option_number(const Options *options, OptionId id, uint64_t fallback) {
    return option_given(options, id) ? options->values[id].number : fallback;
}

/* The day that --date gives, or today. */
bool option_day(const Options *options, Day *day);

/* Adds "easy, medium or hard". */
void option_list_choices(Buffer *out, OptionId id);

/* "Did you mean ...?" Start with the mistyped word, and have it consider each name in turn. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while no name is near enough */
    int distance;
} Suggestion;

Suggestion suggestion_for(const char *typed);
void suggestion_consider(Suggestion *suggestion, const char *name);

/* For the commands that open the full-screen program. These are in commands/play.c. */

/* Fails if there is no terminal. */
bool launch_begin(const Options *options, Launch *launch, LaunchKind kind);

/* The argument. Without one, "-" if standard input is a file or a pipe, and otherwise NULL. */
const char *launch_input(const Options *options);

/* Keeps to --pick. Leaves the collection empty if `input` is NULL. */
bool launch_read_puzzles(const Options *options, const char *input, Collection *collection);

#endif
