/* Runs the real program as a user's shell would. */
#ifndef DFSUDOKU_TESTS_CLI_SHELL_H
#define DFSUDOKU_TESTS_CLI_SHELL_H

#include "core/text.h"

typedef struct {
    int status;
    char out[1 << 16];
    char err[1 << 13];
} ShellResult;

/* In the command, `dfsudoku` is the built program and $TMP is an empty folder. Standard input is
 * empty. What does not fit in the result is dropped. */
ShellResult shell(const char *format, ...) PRINTF_LIKE(1);

/* Fails the test unless the command prints exactly `out` and ends with `status`. */
void assert_prints(const char *command, const char *out, int status);

/* Fails the test unless it prints nothing, names the cause and ends with status 2. */
void assert_fails(const char *command, const char *cause);

#endif
