/* Running a technique's finder, and listing all that it finds without repeats. */
#include "private.h"

#include <stdlib.h>
#include <string.h>

#include "core/buffer.h"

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

/* find_all may meet tens of thousands of steps. So each is kept in just the bytes that it uses, and
 * repeats are found by hashing. */
enum { BUCKET_COUNT = 4096 };

/* What some steps do, and the plainest of those steps. */
typedef struct {
    Conclusion conclusion;
    int tenths;
    size_t start, size; /* of the step, in the table's `steps` */
    int number;         /* from 1, in the order found */
    int next;           /* the number of the next outcome in its bucket, or 0 */
} StepOutcome;

typedef struct {
    int buckets[BUCKET_COUNT]; /* the number of each one's first outcome, or 0 */
    int count;
    Buffer outcomes; /* an array of StepOutcome */
    Buffer steps;
} StepTable;

static StepOutcome *outcome_at(const StepTable *table, int number) {
    return (StepOutcome *)table->outcomes.bytes + (number - 1);
}

static size_t bucket_of(const Conclusion *conclusion) {
    uint64_t hash = conclusion->placed.cell * 16U + conclusion->placed.digit;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hash = hash * 1000003U + conclusion->eliminated[cell];
    }
    return (size_t)((hash * UINT64_C(0x9E3779B97F4A7C15)) >> 32U) % BUCKET_COUNT;
}

static bool do_the_same(const Conclusion *one, const Conclusion *other) {
    return one->placed.cell == other->placed.cell && one->placed.digit == other->placed.digit &&
           memcmp(one->eliminated, other->eliminated, sizeof one->eliminated) == 0;
}

/* Orders by length, then by rating, and then as they were found. */
static int plainest_first(const void *one, const void *other) {
    const StepOutcome *a = one;
    const StepOutcome *b = other;
    if (a->conclusion.length != b->conclusion.length) {
        return a->conclusion.length - b->conclusion.length;
    }
    return a->tenths != b->tenths ? a->tenths - b->tenths : a->number - b->number;
}

/* Returns false if memory ran out. */
static bool keep_if_plainest(const Deduction *step, void *context) {
    StepTable *table = context;
    StepOutcome outcome = {.conclusion = deduction_conclusion(step),
                           .tenths = step->tenths,
                           .start = table->steps.size,
                           .size = deduction_size(step)};
    int *bucket = &table->buckets[bucket_of(&outcome.conclusion)];
    int number = *bucket;
    while (number != 0 &&
           !do_the_same(&outcome_at(table, number)->conclusion, &outcome.conclusion)) {
        number = outcome_at(table, number)->next;
    }
    if (number == 0) {
        outcome.next = *bucket;
        outcome.number = *bucket = ++table->count;
        buffer_write(&table->outcomes, (const char *)&outcome, sizeof outcome);
    } else {
        StepOutcome *known = outcome_at(table, number);
        outcome.next = known->next;
        outcome.number = number;
        if (plainest_first(known, &outcome) <= 0) {
            return true;
        }
        *known = outcome;
    }
    buffer_write(&table->steps, (const char *)step, outcome.size);
    return !table->outcomes.failed && !table->steps.failed;
}

bool find_all(const Markup *markup, Technique technique, DeductionVisitor *visit, void *context) {
    StepTable table = {0};
    Scan scan = scan_new(markup, NULL, keep_if_plainest, &table);
    scan_run(&scan, (Variant){technique, FORM_ANY});
    bool enough_memory = !scan.over;
    bool wanted = enough_memory && table.count > 0;
    if (wanted) {
        qsort(table.outcomes.bytes, (size_t)table.count, sizeof(StepOutcome), plainest_first);
    }
    for (int number = 1; number <= table.count && wanted; number++) {
        const StepOutcome *outcome = outcome_at(&table, number);
        Deduction step;
        memcpy(&step, table.steps.bytes + outcome->start, outcome->size);
        wanted = visit(&step, context);
    }
    buffer_free(&table.outcomes);
    buffer_free(&table.steps);
    return enough_memory;
}
