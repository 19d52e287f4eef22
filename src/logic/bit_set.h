/* Sets of the numbers below 768, which is room for all 729 candidates of an empty board. */
#ifndef DFSUDOKU_LOGIC_BIT_SET_H
#define DFSUDOKU_LOGIC_BIT_SET_H

#include <stdbool.h>
#include <stdint.h>

enum { WORD_BITS = 64, SET_WORDS = 12, SET_CAPACITY = SET_WORDS * WORD_BITS };

typedef struct {
    uint64_t words[SET_WORDS];
} BitSet;

#define NO_BITS ((BitSet){{0}})

static inline bool bits_has(const BitSet *set, int member) {
    return (set->words[(unsigned)member / WORD_BITS] >> ((unsigned)member % WORD_BITS) & 1U) != 0;
}

static inline void bits_add(BitSet *set, int member) {
    set->words[(unsigned)member / WORD_BITS] |= UINT64_C(1) << ((unsigned)member % WORD_BITS);
}

static inline void bits_remove(BitSet *set, int member) {
    set->words[(unsigned)member / WORD_BITS] &= ~(UINT64_C(1) << ((unsigned)member % WORD_BITS));
}

static inline BitSet bits_of(int member) {
    BitSet set = NO_BITS;
    bits_add(&set, member);
    return set;
}

static inline BitSet bits_or(BitSet a, BitSet b) {
#pragma GCC unroll 12
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline BitSet bits_and(BitSet a, BitSet b) {
#pragma GCC unroll 12
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= b.words[i];
    }
    return a;
}

static inline BitSet bits_without(BitSet set, BitSet removed) {
#pragma GCC unroll 12
    for (int i = 0; i < SET_WORDS; i++) {
        set.words[i] &= ~removed.words[i];
    }
    return set;
}

/* Writes the members in ascending order, and returns how many there are. */
static inline int bits_list(BitSet set, uint16_t *list) {
    int count = 0;
#pragma GCC unroll 12
    for (int i = 0; i < SET_WORDS; i++) {
        for (uint64_t word = set.words[i]; word != 0; word &= word - 1) {
            list[count++] = (uint16_t)(i * WORD_BITS + __builtin_ctzll(word));
        }
    }
    return count;
}

#endif
