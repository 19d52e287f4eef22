/* Signals only set a flag. They stay blocked, in every thread, except while the main loop waits. */
#ifndef DFSUDOKU_TERM_SIGNALS_H
#define DFSUDOKU_TERM_SIGNALS_H

#include <stdbool.h>

enum { NO_INPUT = -1 };

typedef struct {
    int ending; /* the signal that asks the program to end, or 0 */
    bool resized;
    bool stopped;
    bool continued;
} Signals;

void signals_install(void);

/* Waits for input, a signal or the time-out (-1 for none). Returns whether there is input. */
bool signals_wait(int input, int timeout_ms);

/* Those that came since the last call. */
Signals signals_take(void);

/* Lets a signal do what it would have done without us: stop the program, or end it. */
void signals_raise(int number);

/* Even a crash writes `farewell` and restores the terminal's modes as they are now. */
void signals_guard_terminal(int terminal, const char *farewell);

#endif
