/* The small things that C lacks. Every file gets them through grid.h. */
#ifndef DFSUDOKU_CORE_COMMON_H
#define DFSUDOKU_CORE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

/* If the range is empty, `least` wins. */
static inline int clamped(int value, int least, int most) {
    return larger(smaller(value, most), least);
}

#endif
