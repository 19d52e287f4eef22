#include "bands.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The three bands, and the three boxes of each, named as in bands.h. */
enum { A, B, C };
enum { X, Y, Z };

enum {
    MOST_MATCHES_OF_SPLIT = 56,
    MOST_PARTNERS = 216 * MOST_MATCHES_OF_SPLIT, /* a split has 216 fillings at most */
    MOST_LISTED_FILLINGS = 10000000,
};

/* At most MOST_PARTNERS. */
typedef uint16_t Weight;

typedef struct {
    Split z;
    Weight weight;
} Entry;

typedef struct {
    const BoxSplits *rows[3]; /* by X, Y and Z */
    const BoxSplits *columns[3];
    /* The weights that are not 0, for A and B. Those of (x, y) start at x * (number of y) + y. */
    uint32_t *starts;
    Entry *entries;
} Band;

struct Bands {
    Splits splits;
    Band bands[3];
};

/* For one x: the row splits of box Z that go with each row split of box Y, once for each way to
 * fill box X. */
typedef struct {
    uint32_t starts[SPLIT_COUNT + 2];
    Split items[MOST_PARTNERS];
} Reach;

/* Where one (x, y) starts in A's lists of weights, and one in B's. */
typedef struct {
    uint32_t in_a, in_b;
} ListPair;

/* On the heap, since the library promises to need little stack. */
struct BandCounter {
    const Band *bands;
    Reach reach;
    Split found[SPLIT_COUNT + 1];
    /* By z, for one x and y. They are all 0 between uses. */
    Weight weights[SPLIT_COUNT];
    Weight weights_of_b[SPLIT_COUNT];
    ListPair pairs[MOST_MATCHES_OF_SPLIT * MOST_MATCHES_OF_SPLIT + 1];
};

#define FOR_EACH_IN(i, starts, list)                                                               \
    for (uint32_t i = (starts)[list], end_of_##i = (starts)[(list) + 1]; (i) < end_of_##i; (i)++)

static void find_reach(Reach *reach, const Band *band, int x) {
    const SplitLists *fillings = &band->columns[X]->crossings;
    const BoxSplits *box = band->rows[X];
    int count = band->rows[Y]->count;
    memset(reach->starts, 0, ((size_t)count + 2) * sizeof *reach->starts);
    FOR_EACH_IN(i, fillings->starts, x) {
        FOR_EACH_IN(j, box->match_starts, fillings->items[i]) {
            reach->starts[box->matches[j].next + 2]++;
        }
    }
    splits_add_up(reach->starts, count);
    FOR_EACH_IN(i, fillings->starts, x) {
        FOR_EACH_IN(j, box->match_starts, fillings->items[i]) {
            reach->items[reach->starts[box->matches[j].next + 1]++] = box->matches[j].after;
        }
    }
}

/* Adds the weight of (x, y, z) to weights[z], for the x of `reach`. It lists in `found` each z
 * whose weight was 0 before, and returns how many there are. */
static inline int weigh(const Band *band, const Reach *reach, int y, Weight *restrict weights,
                        Split found[restrict SPLIT_COUNT + 1]) {
    const SplitLists *rows_of_y = &band->columns[Y]->crossings;
    const SplitLists *columns_of_z = &band->rows[Z]->crossings;
    int count = 0;
    FOR_EACH_IN(i, rows_of_y->starts, y) {
        FOR_EACH_IN(j, reach->starts, rows_of_y->items[i]) {
            FOR_EACH_IN(k, columns_of_z->starts, reach->items[j]) {
                Split z = columns_of_z->items[k];
                found[count] = z;
                count += weights[z]++ == 0;
            }
        }
    }
    return count;
}

static bool list_weights(BandCounter *counter, Band *band, double fillings) {
    size_t pairs = (size_t)band->columns[X]->count * (size_t)band->columns[Y]->count;
    band->starts = malloc((pairs + 1) * sizeof *band->starts);
    band->entries = malloc(((size_t)fillings + 1) * sizeof *band->entries);
    if (band->starts == NULL || band->entries == NULL) {
        return false;
    }
    Reach *reach = &counter->reach;
    Weight *weights = counter->weights;
    Split *found = counter->found;
    uint32_t *start = band->starts;
    uint32_t used = 0;
    for (int x = 0; x < band->columns[X]->count; x++) {
        find_reach(reach, band, x);
        for (int y = 0; y < band->columns[Y]->count; y++) {
            *start++ = used;
            for (int i = 0, count = weigh(band, reach, y, weights, found); i < count; i++) {
                band->entries[used++] = (Entry){found[i], weights[found[i]]};
                weights[found[i]] = 0;
            }
        }
    }
    *start = used;
    return true;
}

/* Which lines serve as the bands, which band is A, and which stack is X. The others follow in
 * cyclic order, like `next` and `after` in Partners. */
typedef struct {
    Way way;
    int first_band, first_stack;
    double fillings[3]; /* of A, B and C */
} Layout;

/* Only a small part of C's weights are ever worked out. */
static double cost_of(Layout layout) {
    const double c_is_cheaper_by = 15;
    return layout.fillings[A] + layout.fillings[B] + layout.fillings[C] / c_is_cheaper_by;
}

static uint32_t matches_in(const Splits *splits, Way way, int line) {
    const BoxSplits *box = &splits->boxes[way][box_in_line(way, line, 0)];
    return box->match_starts[box->count];
}

static Layout choose_layout(const Splits *splits) {
    Layout best = {.fillings = {HUGE_VAL}};
    for (Way way = BY_ROWS; way <= BY_COLUMNS; way++) {
        double fillings[3];
        for (int band = 0; band < 3; band++) {
            fillings[band] = splits_fillings(splits, way, band);
        }
        for (int first = 0; first < 3; first++) {
            Layout layout = {
                way,
                first,
                0,
                {fillings[first], fillings[(first + 1) % 3], fillings[(first + 2) % 3]}};
            best = cost_of(layout) < cost_of(best) ? layout : best;
        }
    }
    /* The outer loop gets the stack with the fewest matches. The worst choice takes twice as
     * long. */
    Way across = best.way == BY_ROWS ? BY_COLUMNS : BY_ROWS;
    for (int stack = 1; stack < 3; stack++) {
        if (matches_in(splits, across, stack) < matches_in(splits, across, best.first_stack)) {
            best.first_stack = stack;
        }
    }
    return best;
}

Bands *bands_new(const DigitSet sets[CELL_COUNT]) {
    Bands *bands = calloc(1, sizeof *bands);
    if (bands == NULL || !splits_find(&bands->splits, sets)) {
        bands_free(bands);
        return NULL;
    }
    Layout layout = choose_layout(&bands->splits);
    for (int band = A; band <= C; band++) {
        for (int place = X; place <= Z; place++) {
            int box = box_in_line(layout.way, (layout.first_band + band) % 3,
                                  (layout.first_stack + place) % 3);
            bands->bands[band].rows[place] = &bands->splits.boxes[layout.way][box];
            bands->bands[band].columns[place] = &bands->splits.boxes[!layout.way][box];
        }
    }
    BandCounter *counter = band_counter_new(bands);
    bool listed = counter != NULL &&
                  layout.fillings[A] + layout.fillings[B] <= (double)MOST_LISTED_FILLINGS &&
                  list_weights(counter, &bands->bands[A], layout.fillings[A]) &&
                  list_weights(counter, &bands->bands[B], layout.fillings[B]);
    free(counter);
    if (!listed) {
        bands_free(bands);
        return NULL;
    }
    return bands;
}

void bands_free(Bands *bands) {
    if (bands != NULL) {
        for (int band = A; band <= B; band++) {
            free(bands->bands[band].starts);
            free(bands->bands[band].entries);
        }
        splits_free(&bands->splits);
        free(bands);
    }
}

int bands_share_count(const Bands *bands) {
    return bands->bands[C].columns[X]->count;
}

BandCounter *band_counter_new(const Bands *bands) {
    BandCounter *counter = calloc(1, sizeof *counter);
    if (counter != NULL) {
        counter->bands = bands->bands;
    }
    return counter;
}

/* The innermost loop, for A's and B's lists of weights at these two places. */
static inline uint64_t sum_third_stack(BandCounter *counter, uint32_t in_a, uint32_t in_b) {
    const Band *a = &counter->bands[A];
    const Band *b = &counter->bands[B];
    const BoxSplits *box = a->columns[Z];
    FOR_EACH_IN(i, b->starts, in_b) {
        counter->weights_of_b[b->entries[i].z] = b->entries[i].weight;
    }
    uint64_t sum = 0;
    FOR_EACH_IN(i, a->starts, in_a) {
        uint64_t others = 0;
        FOR_EACH_IN(j, box->match_starts, a->entries[i].z) {
            others += (uint64_t)counter->weights_of_b[box->matches[j].next] *
                      counter->weights[box->matches[j].after];
        }
        sum += others * a->entries[i].weight;
    }
    FOR_EACH_IN(i, b->starts, in_b) {
        counter->weights_of_b[b->entries[i].z] = 0;
    }
    return sum;
}

/* Lists the matches of the first two stacks that have xc and yc, and for which both A and B can be
 * filled. A pair is written and then kept or not by the count, since a branch would be slower. */
static int list_pairs(const Band *bands, int xc, int yc, ListPair *pairs) {
    const BoxSplits *first = bands[C].columns[X];
    const BoxSplits *second = bands[C].columns[Y];
    const uint32_t *of_a = bands[A].starts;
    const uint32_t *of_b = bands[B].starts;
    int count = 0;
    FOR_EACH_IN(i, first->match_starts, xc) {
        uint32_t xa = first->matches[i].next * (uint32_t)bands[A].columns[Y]->count;
        uint32_t xb = first->matches[i].after * (uint32_t)bands[B].columns[Y]->count;
        FOR_EACH_IN(j, second->match_starts, yc) {
            ListPair pair = {xa + second->matches[j].next, xb + second->matches[j].after};
            pairs[count] = pair;
            count +=
                (of_a[pair.in_a] != of_a[pair.in_a + 1]) & (of_b[pair.in_b] != of_b[pair.in_b + 1]);
        }
    }
    return count;
}

uint64_t band_counter_count(BandCounter *counter, int share) {
    const Band *c = &counter->bands[C];
    ListPair *pairs = counter->pairs;
    Split *found = counter->found;
    find_reach(&counter->reach, c, share);
    uint64_t sum = 0;
    for (int yc = 0; yc < c->columns[Y]->count; yc++) {
        int pair_count = list_pairs(counter->bands, share, yc, pairs);
        int found_count =
            pair_count > 0 ? weigh(c, &counter->reach, yc, counter->weights, found) : 0;
        for (int i = 0; found_count > 0 && i < pair_count; i++) {
            sum += sum_third_stack(counter, pairs[i].in_a, pairs[i].in_b);
        }
        for (int i = 0; i < found_count; i++) {
            counter->weights[found[i]] = 0;
        }
    }
    return sum;
}
