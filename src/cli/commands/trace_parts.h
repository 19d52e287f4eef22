/* What the commands `trace` and `watch` are made of. */
#ifndef DFSUDOKU_CLI_COMMANDS_TRACE_PARTS_H
#define DFSUDOKU_CLI_COMMANDS_TRACE_PARTS_H

#include "cli/args/command.h"
#include "cli/batch/batch.h"
#include "search/timeline.h"

/* trace_input.c reads a puzzle, and its lesson or a student's trace of it. Check the options first.
 * Each says why it fails. `input` is NULL if there is no puzzle. */
bool trace_options_agree(const Options *options, const char *input);
bool read_search_to_show(const Options *options, const char *input, Launch *launch);

/* trace_dot.c prints the tree of the timeline's present step in Graphviz's language, in at most
 * `limit` nodes with the root. */
void print_dot(Reply *reply, Timeline *timeline, uint64_t limit);

/* trace_page.c */
Status trace_as_page(const Options *options);

#endif
