#include "cli/shell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

static const char PRELUDE[] =
    "PATH=\"$(dirname '" PROGRAM_PATH "'):$PATH\"\n"
    "TMP=$(mktemp -d); trap 'rm -rf \"$TMP\"' EXIT\n"
    "export XDG_STATE_HOME=\"$TMP/state\" XDG_CONFIG_HOME=\"$TMP/config\"\n";

static void read_back(FILE *file, char *text, size_t size) {
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

ShellResult shell(const char *format, ...) {
    char command[8192];
    size_t used = (size_t)snprintf(command, sizeof command, "%s", PRELUDE);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + used, sizeof command - used, format, arguments);
    va_end(arguments);

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out != NULL && err != NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    ShellResult result;
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    read_back(out, result.out, sizeof result.out);
    read_back(err, result.err, sizeof result.err);
    return result;
}

void assert_prints(const char *command, const char *out, int status) {
    ShellResult result = shell("%s", command);
    if (strcmp(result.out, out) != 0 || result.status != status) {
        fail_msg("%s\nended with %d, and printed:\n%s%s", command, result.status, result.out,
                 result.err);
    }
}

void assert_fails(const char *command, const char *cause) {
    ShellResult result = shell("%s", command);
    assert_contains(result.err, cause);
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 2);
}
