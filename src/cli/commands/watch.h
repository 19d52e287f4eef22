/* What `watch` and `trace --html` both read: a puzzle, and its lesson or a student's trace of it.
 * Each function says why it fails. `input` is NULL if there is no puzzle. */
#ifndef DFSUDOKU_CLI_COMMANDS_WATCH_H
#define DFSUDOKU_CLI_COMMANDS_WATCH_H

#include "cli/command.h"

bool trace_options_agree(const Options *options, const char *input); /* call this one first */
bool read_search_to_show(const Options *options, const char *input, Launch *launch);

#endif
