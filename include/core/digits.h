/* Sets of digits: bit 0 stands for 1, bit 8 for 9. */
#ifndef DFSUDOKU_CORE_DIGITS_H
#define DFSUDOKU_CORE_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

typedef uint16_t DigitSet;

enum { ALL_DIGITS = 0x1FF };

/* The empty set for 0, so that an empty cell needs no special case. */
static inline DigitSet digit_bit(int digit) {
    return (DigitSet)((1U << (unsigned)digit) >> 1U);
}

static inline bool digits_has(DigitSet set, int digit) {
    return (set & digit_bit(digit)) != 0;
}

static inline DigitSet digits_without(DigitSet set, DigitSet removed) {
    return (DigitSet)(set & ~removed);
}

/* Arithmetic, since the builtin is a library call on baseline x86-64. */
static inline int digits_count(DigitSet set) {
    return (int)((((set & 0xFFU) * 0x08040201U >> 3U) & 0x11111111U) * 0x11111111U >> 28U) +
           (set >> 8);
}

/* The set must not be empty. */
static inline int digits_first(DigitSet set) {
    return __builtin_ctz(set) + 1;
}

/* Removes and returns the lowest digit. The set must not be empty. */
static inline int digits_pop(DigitSet *set) {
    int digit = digits_first(*set);
    *set = (DigitSet)(*set & (*set - 1));
    return digit;
}

#endif
