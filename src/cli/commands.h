/* The table of commands. Parsing, help and suggestions all come from it, and a test holds the man
 * page and the completions to it. */
#ifndef DFSUDOKU_CLI_COMMANDS_H
#define DFSUDOKU_CLI_COMMANDS_H

#include "options.h"

typedef enum { INPUTS_NONE, INPUTS_ONE, INPUTS_MANY } Inputs;

typedef struct CliCommand {
    const char *name;
    Inputs inputs;
    const char *summary;               /* one line */
    const char *details;               /* a paragraph */
    const char *example;               /* what follows "dfsudoku " */
    const char *options[OPTION_TOTAL]; /* what each does here; NULL where it does not apply */
    /* A command either prints, or prepares the full-screen program. */
    Status (*run)(const Options *options);
    Status (*launch)(const Options *options, Launch *launch);
} CliCommand;

extern const CliCommand CLI_COMMANDS[];
extern const int CLI_COMMAND_COUNT;

/* NULL if there is none of that name. */
const CliCommand *cli_command_find(const char *name);

Status launch_play(const Options *options, Launch *launch);
Status launch_edit(const Options *options, Launch *launch);
Status launch_watch(const Options *options, Launch *launch);

Status run_solve(const Options *options);
Status run_count(const Options *options);
Status run_check(const Options *options);
Status run_hint(const Options *options);
Status run_explain(const Options *options);
Status run_rate(const Options *options);
Status run_generate(const Options *options);
Status run_trace(const Options *options);
Status run_compare(const Options *options);
Status run_convert(const Options *options);
Status run_export(const Options *options);
Status run_list(const Options *options);

#endif
