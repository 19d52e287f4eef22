/* The candidates of one position, numbered densely so that a set of them fits in a few words.
 *
 * A group is a set of candidates of which exactly one is true: those of a cell, or those of one
 * digit in a unit. Two candidates of one group are rivals. */
#ifndef DFSUDOKU_LOGIC_NESTED_GRAPH_H
#define DFSUDOKU_LOGIC_NESTED_GRAPH_H

#include "logic/markup.h"

enum {
    SET_WORDS = 6,
    MOST_CANDIDATES = SET_WORDS * 64, /* the hardest known puzzles have about 260 */
    GROUP_KINDS = 4,                  /* cell, box, row and column, the order of the scale */
    GROUP_COUNT = GROUP_KINDS * CELL_COUNT,
    NO_GROUP = GROUP_COUNT,
};

typedef struct {
    uint64_t words[SET_WORDS];
} CandidateSet;

typedef struct {
    int count;
    CandidateSet all;
    Candidate candidates[MOST_CANDIDATES];
    CandidateSet rivals[MOST_CANDIDATES];
    uint16_t groups[MOST_CANDIDATES][GROUP_KINDS];
    uint16_t slot_bits[MOST_CANDIDATES][GROUP_KINDS]; /* its bit in each of those groups */
    uint16_t members[GROUP_COUNT][SIDE];              /* by slot */
    CandidateSet member_sets[GROUP_COUNT];
    uint16_t slots[GROUP_COUNT]; /* one bit for each member; none where the group is filled */
    int single_count;
    uint16_t singles[GROUP_COUNT]; /* the groups that have one member */
} RivalGraph;

/* The candidates that are left under some supposition. */
typedef struct {
    CandidateSet left;
    uint16_t slots[GROUP_COUNT];
} Remainder;

/* False if the markup has too many candidates. */
bool graph_init(RivalGraph *graph, const Markup *markup);

void remainder_init(Remainder *remainder, const RivalGraph *graph, const CandidateSet *left);

static inline bool set_has(const CandidateSet *set, int member) {
    return (set->words[(unsigned)member / 64] >> ((unsigned)member % 64) & 1U) != 0;
}

static inline void set_add(CandidateSet *set, int member) {
    set->words[(unsigned)member / 64] |= UINT64_C(1) << ((unsigned)member % 64);
}

static inline void set_remove(CandidateSet *set, int member) {
    set->words[(unsigned)member / 64] &= ~(UINT64_C(1) << ((unsigned)member % 64));
}

static inline CandidateSet set_or(CandidateSet a, CandidateSet b) {
#pragma GCC unroll 6
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline CandidateSet set_and(CandidateSet a, CandidateSet b) {
#pragma GCC unroll 6
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= b.words[i];
    }
    return a;
}

static inline CandidateSet set_without(CandidateSet a, CandidateSet b) {
#pragma GCC unroll 6
    for (int i = 0; i < SET_WORDS; i++) {
        a.words[i] &= ~b.words[i];
    }
    return a;
}

static inline bool set_any(CandidateSet set) {
    uint64_t any = 0;
#pragma GCC unroll 6
    for (int i = 0; i < SET_WORDS; i++) {
        any |= set.words[i];
    }
    return any != 0;
}

/* Writes the members in ascending order, and returns how many there are. */
static inline int set_list(CandidateSet set, uint16_t *list) {
    int count = 0;
#pragma GCC unroll 6
    for (int i = 0; i < SET_WORDS; i++) {
        for (uint64_t word = set.words[i]; word != 0; word &= word - 1) {
            list[count++] = (uint16_t)(i * 64 + __builtin_ctzll(word));
        }
    }
    return count;
}

static inline unsigned slots_rest(unsigned slots) {
    return slots & (slots - 1);
}

static inline bool slots_are_two(unsigned slots) {
    return slots_rest(slots) != 0 && slots_rest(slots_rest(slots)) == 0;
}

/* The member in the lowest of the slots. */
static inline int group_member(const RivalGraph *graph, int group, unsigned slots) {
    return graph->members[group][__builtin_ctz(slots)];
}

/* Those of `among` that are in the set of every member in the slots. `sets` is by candidate. */
static inline CandidateSet group_common(const RivalGraph *graph, int group, unsigned slots,
                                        const CandidateSet *sets, CandidateSet among) {
    for (; slots != 0; slots = slots_rest(slots)) {
        among = set_and(among, sets[group_member(graph, group, slots)]);
    }
    return among;
}

#endif
