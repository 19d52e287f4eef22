/* What --help prints. */
#ifndef DFSUDOKU_CLI_HELP_H
#define DFSUDOKU_CLI_HELP_H

#include "commands.h"

void help_print_overview(void);
void help_print_command(const CliCommand *command);

#endif
