/* Moves the boards that are left in a bank to another, with no gaps between them. Included by
 * search.h.
 *
 *     from   . A . . B C . D          to   x x x A B C D .
 *
 * The bits of each 64-bit word are first brought together at its low end, and then shifted to
 * where the other bank's boards end. */
#ifndef DFSUDOKU_SEARCH_BULK_PACKING_H
#define DFSUDOKU_SEARCH_BULK_PACKING_H

#include "bank.h"

/* Planes are moved in blocks, since two whole banks do not fit in the first-level cache. */
enum { BLOCK = SPOT_COUNT * SIDE };

typedef uint64_t Word __attribute__((may_alias));

/* Some lanes of one word, which all go to the same bank. */
typedef struct {
    const Word *source; /* in the first plane */
    uint64_t lanes;
    int skipped; /* lanes of this word that are in the slice before */
    Word *target;
    int offset; /* lanes of the target's word that are in use */
} Slice;

/* `pack` brings a slice's bits to the low end of a word. */
INLINE void move_block(uint64_t (*pack)(uint64_t bits, Slice slice), Slice slice, int block) {
    enum { WORDS = BLOCK * WORD_COUNT };
    const Word *restrict source = slice.source + block * WORDS;
    Word *restrict target = slice.target + block * WORDS;
    if (slice.offset == 0) {
        UNROLLED for (int i = 0; i < WORDS; i += WORD_COUNT) {
            target[i] = pack(source[i], slice);
        }
    } else if (slice.offset + __builtin_popcountll(slice.lanes) <= WORD_LANES) {
        UNROLLED for (int i = 0; i < WORDS; i += WORD_COUNT) {
            target[i] |= pack(source[i], slice) << slice.offset;
        }
    } else {
        UNROLLED for (int i = 0; i < WORDS; i += WORD_COUNT) {
            uint64_t bits = pack(source[i], slice);
            target[i] |= bits << slice.offset;
            target[i + 1] = bits >> (WORD_LANES - slice.offset);
        }
    }
}

/* Gives a slice's bits from a bank that close_gaps has packed. The bits above the slice need no
 * mask, since they are either 0 or shifted off the end of the target bank. */
INLINE uint64_t already_packed(uint64_t bits, Slice slice) {
    return bits >> slice.skipped;
}

/* Brings the kept lanes to the low end of each word, and clears the rest. This is "compress" from
 * chapter 7 of Henry Warren's Hacker's Delight. In step i, a bit moves down 2^i places if that is
 * one of the binary digits of the distance that it has to go. */
INLINE void close_gaps(Bank *bank, Plane kept) {
    enum { STEPS = 6 };
    Plane movers[STEPS];
    Plane at = kept;
    Plane gaps = ~kept << 1;
    UNROLLED for (int step = 0; step < STEPS; step++) {
        Plane odd = gaps; /* where the number of gaps below is odd */
        UNROLLED for (int i = 0; i < STEPS; i++) {
            odd ^= odd << (1U << i);
        }
        movers[step] = odd & at;
        at = (at ^ movers[step]) | movers[step] >> (1U << step);
        gaps &= ~odd;
    }
    for (int i = 0; i < CANDIDATE_COUNT; i++) {
        Plane plane = bank->candidates[i] & kept;
        UNROLLED for (int step = 0; step < STEPS; step++) {
            Plane moving = plane & movers[step];
            plane = (plane ^ moving) | moving >> (1U << step);
        }
        bank->candidates[i] = plane;
    }
}

INLINE void move_slices(uint64_t (*pack)(uint64_t bits, Slice slice), const Slice *slices,
                        int count) {
    for (int block = 0; block < CANDIDATE_COUNT / BLOCK; block++) {
        for (int i = 0; i < count; i++) {
            move_block(pack, slices[i], block);
        }
    }
}

#ifdef KERNEL_TARGET

/* x86 has one instruction for what close_gaps does. AMD's processors before Zen 3 take hundreds of
 * cycles over it. */
INLINE bool has_quick_pext(void) {
    bool early_amd = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    return __builtin_cpu_is("intel") || (__builtin_cpu_is("amd") && !early_amd);
}

INLINE uint64_t packed_by_pext(uint64_t bits, Slice slice) {
    return _pext_u64(bits, slice.lanes);
}

#endif

/* targets[0] holds `used` boards already. The boards in these lanes go after them, and on into
 * targets[1] when targets[0] is full. `from` holds rubbish afterwards. */
static void move_boards(Bank *from, Plane lanes, Bank *targets[2], int used,
                        bool may_use_pext UNUSED) {
    Slice slices[WORD_COUNT + 1];
    int count = 0;
    for (int word = 0; word < WORD_COUNT; word++) {
        uint64_t rest = lanes[word];
        for (int skipped = 0; rest != 0; count++) {
            Bank *to = targets[used / LANE_COUNT];
            int first = used % LANE_COUNT;
            int lane = first;
            uint64_t before = rest;
            for (; rest != 0 && lane < LANE_COUNT; rest &= rest - 1) {
                to->puzzle[lane++] = from->puzzle[word * WORD_LANES + __builtin_ctzll(rest)];
            }
            slices[count] = (Slice){.source = (const Word *)from->candidates + word,
                                    .lanes = before ^ rest,
                                    .skipped = skipped,
                                    .target = (Word *)to->candidates + first / WORD_LANES,
                                    .offset = first % WORD_LANES};
            skipped += lane - first;
            used += lane - first;
        }
    }
#ifdef KERNEL_TARGET
    if (may_use_pext && has_quick_pext()) {
        move_slices(packed_by_pext, slices, count);
        return;
    }
#endif
    close_gaps(from, lanes);
    move_slices(already_packed, slices, count);
}

INLINE void copy_half(void *to, const void *from, size_t size) {
    memcpy((char *)to + size / 2, from, size / 2);
}

/* Makes one bank of two whose upper lanes are unused, as they are when a job nears its end. */
static void copy_to_upper_half(Bank *restrict to, const Bank *restrict from) {
    for (int i = 0; i < CANDIDATE_COUNT; i++) {
        copy_half(&to->candidates[i], &from->candidates[i], sizeof(Plane));
    }
    FOR_EACH_BOX(box) {
        FOR_EACH_SPOT(spot) {
            copy_half(&to->empty[box][spot], &from->empty[box][spot], sizeof(Plane));
        }
    }
    copy_half(&to->live, &from->live, sizeof to->live);
    copy_half(to->puzzle, from->puzzle, sizeof to->puzzle);
}

#endif
