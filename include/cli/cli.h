/* The command line. */
#ifndef DFSUDOKU_CLI_CLI_H
#define DFSUDOKU_CLI_CLI_H

#include "ui/launch.h"

typedef enum {
    STATUS_LAUNCH = -1, /* no exit status: the full-screen program is to take over */
    STATUS_DONE = 0,
    STATUS_NEGATIVE = 1, /* no solution, or a check that did not pass */
    STATUS_ERROR = 2,    /* wrong usage, bad input or a failed write */
} Status;

/* Runs a command that prints, or fills `launch`. Either way the caller frees `launch->puzzles`. */
Status cli_run(int argc, char **argv, Launch *launch);

#endif
