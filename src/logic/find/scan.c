/* Running a technique's finder: for its first deduction, or for all of them without repeats. */
#include "scan.h"

#include <stdlib.h>
#include <string.h>

#include "logic/chain.h"
#include "logic/rating.h"

#define FINDER(id, name, rating, tier, puzzles, finder, size) {finder, size},
static const struct {
    void (*find)(Scan *scan);
    int size;
} FINDERS[TECHNIQUE_COUNT] = {TECHNIQUE_TABLE(FINDER)};

/* For TECHNIQUE_SEARCH, whose steps come from the hint part. */
void find_nothing(Scan *scan) {
    (void)scan;
}

void scan_run(Scan *scan, Variant wanted) {
    scan->wanted = wanted;
    scan->size = FINDERS[wanted.technique].size;
    if (scan_goes_on(scan)) {
        FINDERS[wanted.technique].find(scan);
    }
}

static bool keep_first(const Deduction *deduction, void *context) {
    deduction_copy(context, deduction);
    return false;
}

bool scan_first(const Markup *markup, Variant wanted, Deduction *first) {
    Scan scan = scan_new(markup, NULL, keep_first, first);
    scan_run(&scan, wanted);
    return scan.over;
}

/* find_all may meet tens of thousands of deductions. So each is kept in just the bytes that it
 * uses, and repeats are found by hashing. */
enum { BUCKET_COUNT = 4096 };

typedef struct StepEntry {
    struct StepEntry *next; /* in its bucket */
    size_t serial;          /* how many outcomes were found before this one */
    int cost;
    Candidate placed;
    DigitSet eliminated[CELL_COUNT];
    size_t size;
    void *bytes; /* the first `size` of the plainest deduction with this outcome */
} StepEntry;

typedef struct {
    const Markup *markup;
    StepEntry *buckets[BUCKET_COUNT];
    size_t count;
    bool out_of_memory;
} StepTable;

/* Orders by length, and then by rating. */
static int cost_of(const Deduction *deduction) {
    return deduction->length * RATING_UNFINISHED + deduction->tenths;
}

static size_t bucket_of(const Deduction *deduction) {
    uint64_t hash = deduction->placed.cell * 16U + deduction->placed.digit;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hash = hash * 1000003U + deduction->eliminated[cell];
    }
    return (size_t)((hash * UINT64_C(0x9E3779B97F4A7C15)) >> 32U) % BUCKET_COUNT;
}

static bool has_outcome(const StepEntry *entry, const Deduction *deduction) {
    return entry->placed.cell == deduction->placed.cell &&
           entry->placed.digit == deduction->placed.digit &&
           memcmp(entry->eliminated, deduction->eliminated, sizeof entry->eliminated) == 0;
}

/* Returns false if memory ran out. */
static bool keep_if_plainest(StepTable *table, const Deduction *deduction) {
    StepEntry **link = &table->buckets[bucket_of(deduction)];
    while (*link != NULL && !has_outcome(*link, deduction)) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        if ((*link = calloc(1, sizeof **link)) == NULL) {
            return false;
        }
        (*link)->serial = table->count++;
        (*link)->placed = deduction->placed;
        memcpy((*link)->eliminated, deduction->eliminated, sizeof deduction->eliminated);
    } else if ((*link)->cost <= cost_of(deduction)) {
        return true;
    }
    StepEntry *entry = *link;
    free(entry->bytes);
    entry->cost = cost_of(deduction);
    entry->size = deduction_size(deduction);
    if ((entry->bytes = malloc(entry->size)) == NULL) {
        return false;
    }
    memcpy(entry->bytes, deduction, entry->size);
    return true;
}

static bool collect(const Deduction *deduction, void *context) {
    StepTable *table = context;
    Deduction whole;
    deduction_copy(&whole, deduction);
    chain_draw_all_conclusions(&whole, table->markup);
    table->out_of_memory = !keep_if_plainest(table, &whole);
    return !table->out_of_memory;
}

static int plainest_first(const void *one, const void *other) {
    const StepEntry *a = *(StepEntry *const *)one;
    const StepEntry *b = *(StepEntry *const *)other;
    return a->cost != b->cost ? a->cost - b->cost
                              : (a->serial > b->serial) - (a->serial < b->serial);
}

/* Returns false if memory ran out. */
static bool visit_in_order(const StepTable *table, DeductionVisitor *visit, void *context) {
    const StepEntry **order = calloc(table->count + 1, sizeof(const StepEntry *));
    if (order == NULL) {
        return false;
    }
    for (int i = 0; i < BUCKET_COUNT; i++) {
        for (const StepEntry *entry = table->buckets[i]; entry != NULL; entry = entry->next) {
            order[entry->serial] = entry;
        }
    }
    qsort((void *)order, table->count, sizeof(const StepEntry *), plainest_first);
    bool wanted = true;
    for (const StepEntry **entry = order; *entry != NULL && wanted; entry++) {
        Deduction deduction;
        memcpy(&deduction, (*entry)->bytes, (*entry)->size);
        wanted = visit(&deduction, context);
    }
    free((void *)order);
    return true;
}

bool find_all(const Markup *markup, Technique technique, DeductionVisitor *visit, void *context) {
    StepTable table = {.markup = markup};
    Scan scan = scan_new(markup, NULL, collect, &table);
    scan_run(&scan, (Variant){technique, FORM_ANY});
    bool enough_memory = !table.out_of_memory && visit_in_order(&table, visit, context);
    for (int i = 0; i < BUCKET_COUNT; i++) {
        while (table.buckets[i] != NULL) {
            StepEntry *entry = table.buckets[i];
            table.buckets[i] = entry->next;
            free(entry->bytes);
            free(entry);
        }
    }
    return enough_memory;
}
