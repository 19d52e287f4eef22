#include "cli/shell.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/home.h"
#include "support/test.h"

/* Every call runs this, so it starts no program of its own. */
#define PRELUDE                                                                                    \
    "TMP=%s PROGRAM='%s'; PATH=\"${PROGRAM%%/*}:$PATH\"\n"                                         \
    "export XDG_STATE_HOME=\"$TMP/state\" XDG_CONFIG_HOME=\"$TMP/config\"\n"

static void read_back(FILE *file, char *text, size_t size) {
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

ShellResult shell(const char *format, ...) {
    void *folder = strdup("/tmp/dfsudoku-XXXXXX");
    assert_true(folder != NULL && mkdtemp(folder) != NULL);
    SCOPED Buffer command = {0};
    buffer_print(&command, PRELUDE, (char *)folder, PROGRAM_PATH);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&command, format, arguments);
    va_end(arguments);
    /* Otherwise the shell may become its last command, and not report that command's signal. */
    buffer_add(&command, "\nexit");

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    assert_true(out != NULL && err != NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command.bytes, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    home_remove(&folder);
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
