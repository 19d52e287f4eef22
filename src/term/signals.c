#include "signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "core/text.h"

static const int HANDLED[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT,  SIGTERM,
                              SIGHUP,   SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGXCPU};

/* One bit for each of HANDLED. */
static volatile sig_atomic_t caught;

/* A handler has no other way to reach these. They are written once, before it is installed. */
static struct {
    int terminal;
    struct termios modes;
    char farewell[256];
    struct sigaction previous[COUNT_OF(CRASHES)];
    char stack[1 << 16]; /* a stack overflow leaves none to run on */
} rescue;

static void note(int number) {
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        caught |= (HANDLED[i] == number) << i;
    }
}

static void handle_with(int number, void (*handler)(int), struct sigaction *previous) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, previous);
}

static void set_blocked(int number, bool blocked) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void signals_install(void) {
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        set_blocked(HANDLED[i], true);
        handle_with(HANDLED[i], note, NULL);
    }
    /* A write that fails is reported; it must not end the game. */
    handle_with(SIGPIPE, SIG_IGN, NULL);
    handle_with(SIGXFSZ, SIG_IGN, NULL);
}

bool signals_wait(int input, int timeout_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    if (input != NO_INPUT) {
        FD_SET(input, &readable);
    }
    sigset_t none;
    sigemptyset(&none);
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    bool ready =
        pselect(input + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &timeout, &none) > 0;
    /* pselect leaves signals pending when there is input, and a flood of it must not shut them out.
     */
    pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &none);
    return ready;
}

Signals signals_take(void) {
    Signals signals = {0};
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        int number = (caught >> i & 1) != 0 ? HANDLED[i] : 0;
        if (number == SIGWINCH) {
            signals.resized = true;
        } else if (number == SIGTSTP) {
            signals.stopped = true;
        } else if (number == SIGCONT) {
            signals.continued = true;
        } else if (number != 0) {
            signals.ending = number;
        }
    }
    caught = 0;
    return signals;
}

void signals_raise(int number) {
    handle_with(number, SIG_DFL, NULL);
    set_blocked(number, false);
    raise(number);
    set_blocked(number, true);
    handle_with(number, note, NULL);
}

static void restore_and_crash(int number) {
    ssize_t written = write(rescue.terminal, rescue.farewell, strlen(rescue.farewell));
    (void)written;
    tcsetattr(rescue.terminal, TCSANOW, &rescue.modes);
    for (int i = 0; i < COUNT_OF(CRASHES); i++) {
        sigaction(CRASHES[i], &rescue.previous[i], NULL);
    }
    raise(number);
}

void signals_guard_terminal(int terminal, const char *farewell) {
    rescue.terminal = terminal;
    tcgetattr(terminal, &rescue.modes);
    snprintf(rescue.farewell, sizeof rescue.farewell, "%s", farewell);
    sigaltstack(&(stack_t){.ss_sp = rescue.stack, .ss_size = sizeof rescue.stack}, NULL);
    for (int i = 0; i < COUNT_OF(CRASHES); i++) {
        handle_with(CRASHES[i], restore_and_crash, &rescue.previous[i]);
    }
}
