/* Time for measuring spans: it never jumps with the calendar. */
#ifndef DFSUDOKU_CORE_MONOTONIC_H
#define DFSUDOKU_CORE_MONOTONIC_H

#include <stdint.h>

int64_t monotonic_ns(void);

static inline int64_t monotonic_ms(void) {
    return monotonic_ns() / 1000000;
}

#endif
