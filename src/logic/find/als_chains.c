/* ALS-XY-Wings, which have three almost locked sets, and ALS chains, which have more. If the first
 * set lacks a digit Z, it holds its linking digit. The next set then lacks that digit and holds its
 * own link, and so on, until the last set holds Z. So Z is in the first set or in the last.
 *
 * From each first set and link, the search works out which sets can stand at each later position.
 * Only where one of those makes a useful end does it go back and pick the sets between.
 *
 * The grouped chains of chains.c pass through sets too, but one at a time. This search follows
 * hundreds of sets at once, as bits. It is the quicker, and finds removals that chains.c misses. */
#include <stdlib.h>
#include <string.h>

#include "logic/bit_set.h"
#include "private.h"

/* Puzzles have a few hundred sets. Where a grid of notes has more, the largest are left out. */
enum { MOST_USED = SET_CAPACITY, WING_SETS = 3, NO_SET = -1 };

typedef struct {
    Scan *scan;
    int count;
    const AlmostLockedSet *sets;

    /* Bit i of a BitSet stands for sets[i]. The first two are by set and digit. */
    BitSet linked[MOST_USED][SIDE + 1]; /* the sets that cannot hold the digit if this set does */
    BitSet ends[MOST_USED][SIDE + 1];   /* the later sets that share a target with this set */
    BitSet holding[MAX_SETS][SIDE + 1]; /* by position and digit: the sets that must hold it */

    int path[MAX_SETS];
    LinkedSets chain;
} SetSearch;

/* The first index from `start` on that is in both; or NO_SET. */
static int next_in_both(const BitSet *one, const BitSet *other, int start) {
    uint64_t mask = UINT64_MAX << (start % WORD_BITS);
    for (int i = start / WORD_BITS; i < SET_WORDS; i++, mask = UINT64_MAX) {
        uint64_t word = one->words[i] & other->words[i] & mask;
        if (word != 0) {
            return i * WORD_BITS + __builtin_ctzll(word);
        }
    }
    return NO_SET;
}

static BitSet bits_after(int index) {
    BitSet bits = NO_BITS;
    for (int i = index / WORD_BITS; i < SET_WORDS; i++) {
        bits.words[i] = i > index / WORD_BITS ? UINT64_MAX : ~UINT64_C(1) << (index % WORD_BITS);
    }
    return bits;
}

/* The sets that `by_cell` has for any of the cells. */
static BitSet sets_of_cells(const BitSet by_cell[CELL_COUNT], CellSet cells) {
    BitSet bits = NO_BITS;
    while (cells_any(cells)) {
        bits = bits_or(bits, by_cell[cells_pop(&cells)]);
    }
    return bits;
}

static void add_to_cells(BitSet by_cell[CELL_COUNT], CellSet cells, int set) {
    while (cells_any(cells)) {
        bits_add(&by_cell[cells_pop(&cells)], set);
    }
}

/* Fills in `linked` and `ends` for one digit. Going by way of the digit's places is much quicker
 * than comparing each two sets. */
static void relate_by(SetSearch *search, int digit) {
    CellSet places = search->scan->markup->places[digit];
    BitSet containing[CELL_COUNT] = {{{0}}};
    BitSet seen_by[CELL_COUNT] = {{{0}}};
    for (int i = 0; i < search->count; i++) {
        add_to_cells(containing, cells_and(places, search->sets[i].cells), i);
        add_to_cells(seen_by, search->sets[i].seeing[digit], i);
    }
    BitSet with_digit = sets_of_cells(containing, places);
    for (int i = 0; i < search->count; i++) {
        CellSet seeing = search->sets[i].seeing[digit];
        search->linked[i][digit] = search->ends[i][digit] = NO_BITS;
        if (cells_any(seeing)) {
            BitSet out_of_sight = sets_of_cells(containing, cells_without(places, seeing));
            search->linked[i][digit] = bits_without(with_digit, out_of_sight);
            search->ends[i][digit] = bits_and(bits_after(i), sets_of_cells(seen_by, seeing));
        }
    }
}

static void offer_chain(SetSearch *search) {
    LinkedSets *chain = &search->chain;
    int last = chain->count - 1;
    for (int i = 0; i <= last; i++) {
        chain->sets[i] = search->sets[search->path[i]].cells;
    }
    CellSet targets[SIDE + 1] = {{0}};
    for (int digit = 1; digit <= SIDE; digit++) {
        if (digit != chain->links[0] && digit != chain->links[last - 1]) {
            targets[digit] = cells_and(search->sets[search->path[0]].seeing[digit],
                                       search->sets[search->path[last]].seeing[digit]);
        }
    }
    offer_linked_sets(search->scan, chain, targets);
}

static bool is_on_path(const SetSearch *search, int set, int from_position) {
    bool found = set == search->path[0];
    for (int i = from_position; i < search->chain.count; i++) {
        found = found || search->path[i] == set;
    }
    return found;
}

/* Picks the sets before the one at `position`, which must come to hold `held`. For each linking
 * digit it takes the smallest set that is not yet used. */
static void trace_back(SetSearch *search, int position, int held) {
    int set = search->path[position];
    DigitSet links = digits_without(search->sets[set].digits, digit_bit(held));
    while (links != 0) {
        int link = digits_pop(&links);
        const BitSet *holding = &search->holding[position - 1][link];
        int before = next_in_both(holding, &search->linked[set][link], 0);
        while (position > 1 && before != NO_SET && is_on_path(search, before, position)) {
            before = next_in_both(holding, &search->linked[set][link], before + 1);
        }
        if (before == NO_SET) {
            continue;
        }
        search->chain.links[position - 1] = link;
        search->path[position - 1] = before;
        if (position == 1) {
            offer_chain(search);
        } else {
            trace_back(search, position - 1, link);
        }
    }
}

/* Offers the chains whose last set holds `digit`, and shares a target of it with the first set. */
static void trace_from_ends(SetSearch *search, int digit) {
    int last = search->chain.count - 1;
    const BitSet *holding = &search->holding[last][digit];
    const BitSet *ends = &search->ends[search->path[0]][digit];
    for (int end = NO_SET; (end = next_in_both(holding, ends, end + 1)) != NO_SET;) {
        search->path[last] = end;
        trace_back(search, last, digit);
    }
}

/* Fills in `holding` for a position. A set that is linked by some digit to a set that holds it must
 * lack that digit, and so holds all its others. `holding` may thus list a set under a digit that
 * the set does not have. That does no harm, since `linked` and `ends` are empty there. */
static void find_holding(SetSearch *search, int position) {
    memset(search->holding[position], 0, sizeof search->holding[position]);
    for (int digit = 1; digit <= SIDE; digit++) {
        BitSet lacking = NO_BITS;
        bool any = false;
        for (int i = 0; i < SET_WORDS; i++) {
            uint64_t word = search->holding[position - 1][digit].words[i];
            for (; word != 0; word &= word - 1) {
                int set = i * WORD_BITS + __builtin_ctzll(word);
                if (digits_has(search->sets[set].digits, digit)) {
                    lacking = bits_or(lacking, search->linked[set][digit]);
                    any = true;
                }
            }
        }
        for (int other = 1; other <= SIDE && any; other++) {
            if (other != digit) {
                search->holding[position][other] =
                    bits_or(search->holding[position][other], lacking);
            }
        }
    }
}

/* Whether a chain of any length could lead from the first set to an end. In a hard position few
 * can. This is quicker to work out than the chains themselves, since it follows each set only
 * once. */
static bool may_reach_an_end(const SetSearch *search, int first, int link) {
    BitSet lacking[SIDE + 1] = {{{0}}};
    BitSet followed[SIDE + 1] = {{{0}}};
    lacking[link] = search->linked[first][link];
    for (bool grew = true; grew;) {
        grew = false;
        for (int lost = 1; lost <= SIDE; lost++) {
            BitSet fresh = bits_without(lacking[lost], followed[lost]);
            followed[lost] = lacking[lost];
            for (int set = NO_SET; (set = next_in_both(&fresh, &fresh, set + 1)) != NO_SET;) {
                grew = true;
                for (DigitSet held = digits_without(search->sets[set].digits, digit_bit(lost));
                     held != 0;) {
                    int digit = digits_pop(&held);
                    if (digit != link && bits_has(&search->ends[first][digit], set)) {
                        return true;
                    }
                    lacking[digit] = bits_or(lacking[digit], search->linked[set][digit]);
                }
            }
        }
    }
    return false;
}

/* Offers the chains in which the set `first` passes the digit `link` on. */
static void search_from(SetSearch *search, int first, int link) {
    bool wing = search->scan->wanted.technique == TECHNIQUE_ALS_XY_WING;
    int fewest = wing ? WING_SETS : WING_SETS + 1;
    int most = wing ? WING_SETS : MAX_SETS;
    int first_size = cells_count(search->sets[first].cells);
    if (!cells_any(search->sets[first].seeing[link]) ||
        (!wing && !may_reach_an_end(search, first, link))) {
        return;
    }
    memset(search->holding[0], 0, sizeof search->holding[0]);
    bits_add(&search->holding[0][link], first);
    search->path[0] = first;
    /* The last set is no smaller than the first, and each set adds one more than its size to the
     * length. That gives the shortest that a chain can be. */
    for (int last = 1; last < most && 2 * (first_size + last) <= search->scan->longest; last++) {
        find_holding(search, last);
        search->chain.count = last + 1;
        for (int digit = 1; digit <= SIDE && last + 1 >= fewest; digit++) {
            if (digit != link) {
                trace_from_ends(search, digit);
            }
        }
    }
}

void find_als_chains(Scan *scan) {
    SetList *list = gather_sets(scan->markup, ALL_DIGITS);
    SetSearch *search = list != NULL ? malloc(sizeof *search) : NULL;
    if (search == NULL) {
        free(list);
        return;
    }
    search->scan = scan;
    search->chain = (LinkedSets){.stem = NO_CELL};
    search->sets = list->sets;
    search->count = smaller(list->count, MOST_USED);
    for (int digit = 1; digit <= SIDE; digit++) {
        relate_by(search, digit);
    }
    for (int first = 0; first < search->count && scan_goes_on(scan); first++) {
        for (DigitSet links = search->sets[first].digits; links != 0;) {
            search_from(search, first, digits_pop(&links));
        }
    }
    free(search);
    free(list);
}
