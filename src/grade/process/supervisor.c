/* The process that stands between the grader and the program. process.h has the picture. */
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"

/* What differs between systems. POSIX has no way to find a process that has left its group, but
 * Linux and FreeBSD each have one. end_some returns whether it ended any descendant. */
#if defined(__linux__)

#include <dirent.h>
#include <sys/prctl.h>

void descendants_adopt(bool on) {
    prctl(PR_SET_CHILD_SUBREAPER, (long)on, 0L, 0L, 0L);
}

static void die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, (long)SIGKILL, 0L, 0L, 0L);
}

/* Adds nothing if the process has gone. */
static void read_about(Buffer *text, long process, const char *name) {
    SCOPED Buffer path = {0};
    buffer_print(&path, "/proc/%ld/%s", process, name);
    read_whole_file(buffer_text(&path), text);
}

/* The longest that any thread of the program has waited for a processor. The second number in a
 * thread's schedstat is that time in nanoseconds. */
static int64_t waited_ms(pid_t program) {
    SCOPED Buffer path = {0};
    buffer_print(&path, "/proc/%ld/task", (long)program);
    DIR *folder = opendir(buffer_text(&path));
    if (folder == NULL) {
        return 0;
    }
    int64_t longest = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        SCOPED Buffer text = {0};
        read_about(&text, strtol(entry->d_name, NULL, 10), "schedstat");
        const char *second = strchr(buffer_text(&text), ' ');
        int64_t waited = second != NULL ? strtoll(second, NULL, 10) / 1000000 : 0;
        longest = waited > longest ? waited : longest;
    }
    closedir(folder);
    return longest;
}

/* /proc/PID/stat starts "PID (NAME) S PARENT ", and the name may itself hold brackets. */
static long parent_of(long process) {
    SCOPED Buffer text = {0};
    read_about(&text, process, "stat");
    const char *name_end = strrchr(buffer_text(&text), ')');
    return name_end != NULL && strlen(name_end) > 4 ? strtol(name_end + 4, NULL, 10) : 0;
}

/* This ends only children. Their own children are then adopted, and go in the next call. */
static bool end_some(pid_t spared) {
    DIR *folder = opendir("/proc");
    if (folder == NULL) {
        return false;
    }
    bool ended = false;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process <= 0 || parent_of(process) != getpid() || getsid(process) == spared) {
            continue;
        }
        /* The whole group is killed at once, so that it cannot outrun the killing by forking. */
        pid_t group = getpgid(process);
        if (group > 1 && group != getpgrp()) {
            kill(-group, SIGKILL);
        }
        ended |= kill(process, SIGKILL) == 0 && waitpid(process, NULL, 0) == process;
    }
    closedir(folder);
    return ended;
}

#elif defined(__FreeBSD__)

#include <sys/procctl.h>

void descendants_adopt(bool on) {
    procctl(P_PID, getpid(), on ? PROC_REAP_ACQUIRE : PROC_REAP_RELEASE, NULL);
}

static void die_with_parent(void) {
    procctl(P_PID, 0, PROC_PDEATHSIG_CTL, &(int){SIGKILL});
}

/* The kernel counts only the descendants that were started since adoption began. */
static bool end_some(pid_t spared) {
    (void)spared;
    struct procctl_reaper_kill request = {.rk_sig = SIGKILL};
    return procctl(P_PID, getpid(), PROC_REAP_KILL, &request) == 0 && request.rk_killed > 0 &&
           wait(NULL) > 0;
}

#else

void descendants_adopt(bool on) {
    (void)on;
}

static void die_with_parent(void) {
}

static bool end_some(pid_t spared) {
    (void)spared;
    return false;
}

#endif

int64_t stretched_limit_ms(pid_t program, int64_t limit_ms) {
#if defined(__linux__)
    int64_t stretched = limit_ms + waited_ms(program);
    return stretched < MOST_STRETCH * limit_ms ? stretched : MOST_STRETCH * limit_ms;
#else
    (void)program;
    return limit_ms;
#endif
}

static bool has_children(void) {
    siginfo_t ignored;
    return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void descendants_end(pid_t spared) {
    while (has_children() && end_some(spared)) {
    }
}

/* The program. */

static bool tell_grader(int socket, EndKind kind, int code, int64_t elapsed_ms) {
    ProcessEnd news;
    memset(&news, 0, sizeof news); /* its padding is sent too */
    news.kind = kind;
    news.code = code;
    news.elapsed_ms = elapsed_ms;
    return write(socket, &news, sizeof news) == sizeof news;
}

/* Returns only if memory is short or the program cannot be started. */
static void execute(const Buffer *command) {
    char **arguments = calloc(command->size + 1, sizeof *arguments);
    if (arguments == NULL) {
        return;
    }
    int count = 0;
    for (size_t at = 0; at < command->size; at += strlen(command->bytes + at) + 1) {
        arguments[count++] = command->bytes + at;
    }
    /* execvp hands a file that is no program to the shell, which would hide the reason. */
    (strchr(command->bytes, '/') != NULL ? execv : execvp)(command->bytes, arguments);
    int error = errno;
    free(arguments);
    errno = error;
}

/* Returns only if the program cannot be started. */
static void become_program(const ProcessPlan *plan, const int streams[STREAM_COUNT]) {
    setpgid(0, 0);
    die_with_parent();
    tell_grader(streams[STREAM_SUPERVISOR], END_NOT_YET, getpid(), 0);
    for (int descriptor = STREAM_INPUT; descriptor <= STREAM_ERRORS; descriptor++) {
        dup2(streams[descriptor], descriptor);
    }
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); /* or each case would leave a core file */
    if (plan->folder == NULL || chdir(plan->folder) == 0) {
        execute(plan->command);
    }
}

/* Returns 0 or an errno. The child sends its errno through a pipe that a successful exec closes. */
static int start(const ProcessPlan *plan, const int streams[STREAM_COUNT], pid_t *program) {
    int report[2];
    if (pipe(report) != 0 || fcntl(report[1], F_SETFD, FD_CLOEXEC) != 0) {
        return errno;
    }
    *program = fork();
    if (*program < 0) {
        return errno;
    }
    if (*program == 0) {
        close(report[0]);
        become_program(plan, streams);
        int error = errno;
        _exit(write(report[1], &error, sizeof error) < 0);
    }
    close(report[1]);
    int error = 0;
    if (read(report[0], &error, sizeof error) > 0) {
        waitpid(*program, NULL, 0);
    }
    return error;
}

/* A signal with a handler interrupts pselect, and that is all that is wanted of SIGCHLD. */
static void wake(int signal) {
    (void)signal;
}

/* Waits until the program ends, its time is up, or the grader closes the socket. */
static ProcessEnd await_end(pid_t program, int64_t time_limit_ms, int socket) {
    dup2(socket, STDIN_FILENO); /* since pselect cannot take a high descriptor */
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    int64_t start_ms = monotonic_ms();
    for (;;) {
        int64_t elapsed = monotonic_ms() - start_ms;
        int status = 0;
        if (waitpid(program, &status, WNOHANG) == program) {
            bool exited = WIFEXITED(status);
            return (ProcessEnd){.kind = exited ? END_EXITED : END_SIGNALLED,
                                .code = exited ? WEXITSTATUS(status) : WTERMSIG(status),
                                .elapsed_ms = elapsed};
        }
        int64_t left = time_limit_ms - elapsed;
        left = left > 0 ? left : stretched_limit_ms(program, time_limit_ms) - elapsed;
        struct timespec timeout = {(time_t)(left / 1000), (long)(left % 1000 * 1000000)};
        fd_set watched;
        FD_ZERO(&watched);
        FD_SET(STDIN_FILENO, &watched);
        if (left <= 0 || pselect(1, &watched, NULL, NULL, &timeout, &all_but_child) > 0) {
            kill(program, SIGKILL); /* apart from its group, which it may have left */
            return (ProcessEnd){.kind = END_TIMED_OUT, .elapsed_ms = elapsed};
        }
    }
}

_Noreturn void supervise(const ProcessPlan *plan, const int streams[STREAM_COUNT]) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    /* In a session of its own, the program has no terminal to read or to write to, and what is sent
     * to the grader's process group cannot end the supervisor before its work is done. */
    setsid();
    descendants_adopt(true);

    int socket = streams[STREAM_SUPERVISOR];
    pid_t program = 0;
    ProcessEnd ending = {.kind = END_NOT_STARTED, .code = start(plan, streams, &program)};
    if (ending.code == 0) {
        ending = await_end(program, plan->time_limit_ms, socket);
        kill(-program, SIGKILL);
        descendants_end(0);
    }
    _exit(!tell_grader(socket, ending.kind, ending.code, ending.elapsed_ms));
}
