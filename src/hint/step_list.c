/* Visiting every step of a position, and sorting the steps into a list for a person. */
#include <assert.h>
#include <string.h>

#include "private.h"

typedef struct {
    CheckedPosition checked;
    Hint hint;
    HintVisitor *visit;
    void *context;
    int count;
    bool stopped;
} Listing;

static bool visit_deduction(const Deduction *deduction, void *context) {
    Listing *listing = context;
    if (is_confirmed(&listing->checked, deduction)) {
        step_of_deduction(&listing->hint, &listing->checked, deduction);
        listing->count++;
        listing->stopped = !listing->visit(&listing->hint, listing->context);
    }
    return !listing->stopped;
}

static bool visit_steps(Listing *listing, const Position *position, const DigitSet *ruled_out,
                        Technique technique, Progress *progress) {
    Hint *hint = &listing->hint;
    if (!position_check(&listing->checked, hint, position, ruled_out)) {
        listing->visit(hint, listing->context);
        return true;
    }
    bool all = technique == TECHNIQUE_COUNT;
    for (Technique each = 0; each < TECHNIQUE_COUNT && !listing->stopped; each++) {
        bool wanted = all || each == technique;
        if (progress_cancelled(progress) ||
            (wanted && !find_all(&listing->checked.markup, each, visit_deduction, listing))) {
            return false;
        }
    }
    /* The search and a free choice are steps only where no technique has one. */
    if ((all || technique == TECHNIQUE_SEARCH) && listing->count == 0 &&
        step_easiest(hint, &listing->checked, &NO_HINT_MEMORY, progress) &&
        (hint->technique == TECHNIQUE_SEARCH || hint->kind == HINT_FREE_CHOICE)) {
        listing->visit(hint, listing->context);
    }
    return !progress_cancelled(progress);
}

bool hint_list(const Position *position, Technique technique, HintVisitor *visit, void *context) {
    return visit_steps(&(Listing){.visit = visit, .context = context}, position, NULL, technique,
                       NULL);
}

/* Where a step's deduction lies in the list's bytes. */
typedef struct {
    size_t start, size;
} StepExtent;

static void insert_extent(StepList *list, int number, StepExtent extent) {
    size_t at = (size_t)number * sizeof extent;
    size_t following = list->extents.size - at;
    if (buffer_extend(&list->extents, sizeof extent) != NULL) {
        memmove(list->extents.bytes + at + sizeof extent, list->extents.bytes + at, following);
        memcpy(list->extents.bytes + at, &extent, sizeof extent);
    }
}

/* The steps come one technique after another, so each belongs to the last group or starts one. */
static bool keep_step(const Hint *hint, void *context) {
    StepList *list = context;
    if (list->count == 0) {
        list->first = *hint;
    }
    if (list->count == 0 || list->groups[list->group_count - 1].technique != hint->technique) {
        list->groups[list->group_count++] = (StepGroup){hint->technique, .first = list->count};
    }
    StepGroup *group = &list->groups[list->group_count - 1];
    bool gives = hint_gives_digit(hint);
    if (hint_has_deduction(hint)) {
        StepExtent extent = {list->deductions.size, deduction_size(&hint->deduction)};
        buffer_write(&list->deductions, (const char *)&hint->deduction, extent.size);
        insert_extent(list, gives ? group->first + group->giving : list->count, extent);
    }
    list->count++;
    group->count++;
    group->giving += gives;
    return !list->deductions.failed && !list->extents.failed;
}

/* The groups that give a digit keep their order among themselves, and so do the rest. */
static void move_giving_groups_first(StepList *list) {
    int placed = 0;
    for (int i = 0; i < list->group_count; i++) {
        StepGroup group = list->groups[i];
        if (group.giving > 0) {
            memmove(&list->groups[placed + 1], &list->groups[placed],
                    (size_t)(i - placed) * sizeof group);
            list->groups[placed++] = group;
        }
    }
}

bool step_list_find(StepList *list, const Position *position, const DigitSet *ruled_out,
                    Technique technique, Progress *progress) {
    step_list_free(list);
    Listing listing = {.visit = keep_step, .context = list};
    if (!visit_steps(&listing, position, ruled_out, technique, progress) || listing.stopped) {
        step_list_free(list);
        return false;
    }
    move_giving_groups_first(list);
    return true;
}

void step_list_get(const StepList *list, int number, Hint *hint) {
    assert(number >= 0 && number < list->count);
    *hint = list->first;
    if (hint_has_deduction(hint)) { /* a hint without one is alone in its list */
        StepExtent extent;
        memcpy(&extent, list->extents.bytes + (size_t)number * sizeof extent, sizeof extent);
        Deduction deduction;
        memcpy(&deduction, list->deductions.bytes + extent.start, extent.size);
        step_set_deduction(hint, &deduction);
    }
}

const StepGroup *step_list_group_of(const StepList *list, int number) {
    assert(number >= 0 && number < list->count);
    const StepGroup *group = list->groups;
    while (number < group->first || number >= group->first + group->count) {
        group++;
    }
    return group;
}

void step_list_free(StepList *list) {
    buffer_free(&list->deductions);
    buffer_free(&list->extents);
    list->count = list->group_count = 0;
}
