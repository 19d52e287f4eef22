/* The temporary folder that a solver is built in, and the files that go in and out of it. */
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process.h"

enum { LARGEST_FILE = 4 << 20, OPEN_FOLDERS = 16 };

int made_private(int descriptor) {
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return copy;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

static void wait_until_closed(int socket) {
    char byte = 0;
    while (read(socket, &byte, 1) < 0 && errno == EINTR) {
    }
}

/* Removes the folder once the grader's end of the socket closes. The system closes it even after
 * Ctrl-C or SIGKILL. Each supervisor inherits that end, so it closes only when no solver runs. */
static _Noreturn void be_janitor(const char *path, int socket) {
    setsid();
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++) {
        if (descriptor != socket) {
            close(descriptor);
        }
    }
    wait_until_closed(socket);
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    _exit(0);
}

/* Returns 0 or an errno. The janitor is an orphaned grandchild, since descendants_end would take a
 * child for one of the solver's processes. */
static int start_janitor(ScratchFolder *scratch) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return errno;
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        pid_t janitor = fork();
        if (janitor == 0) {
            be_janitor(scratch->path.bytes, ends[1]);
        }
        _exit(janitor < 0);
    }
    int status = 0;
    if (child > 0) {
        waitpid(child, &status, 0);
    }
    close(ends[1]);
    if (child < 0 || status != 0) {
        close(ends[0]);
        return EAGAIN;
    }
    scratch->janitor = made_private(ends[0]);
    return scratch->janitor < 0 ? EAGAIN : 0;
}

int scratch_open(ScratchFolder *scratch) {
    if (scratch->path.size > 0) {
        return 0;
    }
    const char *parent = getenv("TMPDIR");
    buffer_print(&scratch->path, "%s/dfsudoku-XXXXXX",
                 parent != NULL && parent[0] == '/' ? parent : "/tmp");
    if (scratch->path.failed || mkdtemp(scratch->path.bytes) == NULL) {
        int error = errno;
        buffer_clear(&scratch->path);
        return error;
    }
    int error = start_janitor(scratch);
    if (error != 0) {
        rmdir(scratch->path.bytes);
        buffer_clear(&scratch->path);
        return error;
    }
    buffer_print(&scratch->work, "%s/work", scratch->path.bytes);
    return mkdir(buffer_text(&scratch->work), S_IRWXU) == 0 ? 0 : errno;
}

void scratch_close(ScratchFolder *scratch) {
    if (scratch->path.size > 0) {
        shutdown(scratch->janitor, SHUT_WR);
        wait_until_closed(scratch->janitor);
        close(scratch->janitor);
    }
    buffer_free(&scratch->path);
    buffer_free(&scratch->work);
}

int write_whole_file(const char *folder, const char *name, const Buffer *contents) {
    SCOPED Buffer path = {0};
    buffer_print(&path, "%s/%s", folder, name);
    if (path.failed || contents->failed) {
        return ENOMEM;
    }
    for (char *slash = path.bytes + strlen(folder); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path.bytes, S_IRWXU);
        *slash = '/';
    }
    remove(path.bytes); /* a solver may have left a link in its place */
    FILE *file = fopen(path.bytes, "wx");
    if (file == NULL) {
        return errno;
    }
    int error = fwrite(buffer_text(contents), 1, contents->size, file) < contents->size ? errno : 0;
    return fclose(file) != 0 && error == 0 ? errno : error;
}

int read_whole_file(const char *path, Buffer *contents) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    char chunk[BUFSIZ];
    ssize_t size = 0;
    while (contents->size < LARGEST_FILE && (size = read(descriptor, chunk, sizeof chunk)) > 0) {
        buffer_write(contents, chunk, (size_t)size);
    }
    int error = size < 0 ? errno : 0;
    close(descriptor);
    return contents->size >= LARGEST_FILE ? EFBIG : error;
}

void add_full_path(Buffer *out, const char *path) {
    char *here = path[0] != '/' ? getcwd(NULL, 0) : NULL;
    if (here != NULL) {
        buffer_print(out, "%s/", here);
    }
    free(here);
    buffer_add(out, path);
}
