/* Every deduction of one technique, without repeats. */
#include <stdlib.h>
#include <string.h>

#include "hunt.h"

typedef struct {
    Deduction *items; /* in the order found */
    int count;
    int capacity;
    bool out_of_memory;
} Bag;

/* The shorter comes first, and then the lower rated. */
static int cost(const Deduction *deduction) {
    return deduction->length * technique_rating(TECHNIQUE_SEARCH) + deduction->tenths;
}

static bool same_outcome(const Deduction *one, const Deduction *other) {
    return one->placed.cell == other->placed.cell && one->placed.digit == other->placed.digit &&
           memcmp(one->eliminated, other->eliminated, sizeof one->eliminated) == 0;
}

static bool add_to_bag(const Deduction *deduction, void *context) {
    Bag *bag = context;
    for (int i = 0; i < bag->count; i++) {
        if (same_outcome(&bag->items[i], deduction)) {
            if (cost(deduction) < cost(&bag->items[i])) {
                deduction_copy(&bag->items[i], deduction);
            }
            return true;
        }
    }
    if (bag->count == bag->capacity) {
        int capacity = 2 * bag->capacity + 16;
        Deduction *items = realloc(bag->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            bag->out_of_memory = true;
            return false;
        }
        bag->items = items;
        bag->capacity = capacity;
    }
    deduction_copy(&bag->items[bag->count++], deduction);
    return true;
}

/* The item that follows `previous` by cost and then by place; NULL stands before and after all. */
static const Deduction *next_plainest(const Bag *bag, const Deduction *previous) {
    const Deduction *next = NULL;
    for (int i = 0; i < bag->count; i++) {
        const Deduction *item = &bag->items[i];
        bool follows = previous == NULL || cost(item) > cost(previous) ||
                       (cost(item) == cost(previous) && item > previous);
        if (follows && (next == NULL || cost(item) < cost(next))) {
            next = item;
        }
    }
    return next;
}

bool find_all(const Markup *markup, Technique technique, DeductionVisitor *visit, void *context) {
    Bag bag = {0};
    Hunt hunt = hunt_new(markup, NULL, add_to_bag, &bag);
    hunt_run(&hunt, (Quarry){technique, FORM_ANY});
    const Deduction *item = next_plainest(&bag, NULL);
    while (item != NULL && visit(item, context)) {
        item = next_plainest(&bag, item);
    }
    free(bag.items);
    return !bag.out_of_memory;
}
