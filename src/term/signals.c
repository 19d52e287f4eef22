/* Three kinds of signal are handled. An ending asks the program to save and quit, and an event
 * tells of a resize, a stop or a continuation. A crash restores the terminal, and is raised
 * again. */
#include "signals.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "core/text.h"

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};
static const int EVENTS[] = {SIGWINCH, SIGTSTP, SIGCONT};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGXCPU};

enum { LAST_WRITE_SECONDS = 1 };

/* Handlers can reach only what is static. */
static volatile sig_atomic_t ending; /* the first of ENDINGS that came */
static volatile sig_atomic_t resized, stopped, continued;
static volatile sig_atomic_t writing;
static struct {
    struct termios modes;
    char reset_sequence[256];
    struct sigaction crash_actions[COUNT_OF(CRASHES)]; /* as they were before ours */
    char stack[1 << 16]; /* for the handler to run on after a stack overflow */
} rescue;

/* For handlers, which may not call ncurses. It never blocks. */
static void restore_terminal(void) {
    /* Dropping the output that is queued makes room for the reset. */
    tcflush(STDOUT_FILENO, TCOFLUSH);
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(STDOUT_FILENO, rescue.reset_sequence, strlen(rescue.reset_sequence));
    (void)written;
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    tcsetattr(STDOUT_FILENO, TCSANOW, &rescue.modes);
}

/* For a terminal that has stopped reading. The signal interrupts the write that was blocked, and
 * all further output goes to /dev/null. */
static void abandon_terminal(void) {
    restore_terminal();
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (isatty(STDERR_FILENO)) {
        dup2(nowhere, STDERR_FILENO);
    }
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
}

/* The first ending may interrupt a write that then blocks again. So it sets an alarm, and the alarm
 * gives the terminal up if the write has not finished. */
static void on_ending(int number) {
    int interrupted_errno = errno;
    if (ending == 0) {
        ending = number;
        alarm(writing ? LAST_WRITE_SECONDS : 0);
    } else if (number == SIGALRM && writing) {
        abandon_terminal();
    }
    errno = interrupted_errno;
}

static void on_event(int number) {
    resized |= number == SIGWINCH;
    stopped |= number == SIGTSTP;
    continued |= number == SIGCONT;
}

static void on_crash(int number) {
    restore_terminal();
    for (int i = 0; i < COUNT_OF(CRASHES); i++) {
        sigaction(CRASHES[i], &rescue.crash_actions[i], NULL);
    }
    raise(number);
}

static void handle_with(int number, void (*handler)(int), struct sigaction *previous) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, previous);
}

static void set_blocked(const int *numbers, int count, bool blocked) {
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < count; i++) {
        sigaddset(&set, numbers[i]);
    }
    pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void signals_install(void) {
    tcgetattr(STDOUT_FILENO, &rescue.modes);
    sigaltstack(&(stack_t){.ss_sp = rescue.stack, .ss_size = sizeof rescue.stack}, NULL);
    set_blocked(ENDINGS, COUNT_OF(ENDINGS), true);
    set_blocked(EVENTS, COUNT_OF(EVENTS), true);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        handle_with(ENDINGS[i], on_ending, NULL);
    }
    for (int i = 0; i < COUNT_OF(EVENTS); i++) {
        handle_with(EVENTS[i], on_event, NULL);
    }
    for (int i = 0; i < COUNT_OF(CRASHES); i++) {
        handle_with(CRASHES[i], on_crash, &rescue.crash_actions[i]);
    }
    /* A write that fails is reported; it must not end the game. */
    handle_with(SIGPIPE, SIG_IGN, NULL);
    handle_with(SIGXFSZ, SIG_IGN, NULL);
}

void signals_set_reset_sequence(const char *sequence) {
    snprintf(rescue.reset_sequence, sizeof rescue.reset_sequence, "%s", sequence);
}

bool signals_wait(int input, int timeout_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    if (input != NO_INPUT) {
        FD_SET(input, &readable);
    }
    sigset_t none;
    sigemptyset(&none);
    /* An ending signal that came during a write has been handled already, so it would not interrupt
     * pselect. */
    timeout_ms = ending != 0 ? 0 : timeout_ms;
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    bool ready =
        pselect(input + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &timeout, &none) > 0;
    /* When there is input, pselect returns without delivering signals. This second call delivers
     * them, so that a flood of input cannot keep them waiting. */
    pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &none);
    return ready;
}

Signals signals_take(void) {
    Signals signals = {(int)ending, resized != 0, stopped != 0, continued != 0};
    resized = stopped = continued = 0;
    return signals;
}

void signals_raise(int number) {
    struct sigaction ours;
    handle_with(number, SIG_DFL, &ours);
    set_blocked(&number, 1, false);
    raise(number);
    set_blocked(&number, 1, true);
    sigaction(number, &ours, NULL);
}

void signals_begin_writing(void) {
    assert(!writing);
    writing = true;
    if (ending != 0) {
        alarm(LAST_WRITE_SECONDS);
    }
    set_blocked(ENDINGS, COUNT_OF(ENDINGS), false);
}

void signals_end_writing(void) {
    assert(writing);
    writing = false;
    alarm(0);
    set_blocked(ENDINGS, COUNT_OF(ENDINGS), true);
}
