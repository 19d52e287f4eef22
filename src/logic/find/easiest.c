/* The step that a person would want next. A digit that can be seen at once comes first. Failing
 * that, the easiest patterns are followed until one uncovers a digit, and those that turn out not
 * to have been needed are dropped. */
#include <string.h>

#include "core/text.h"
#include "hunt.h"

/* Past this technique a step is an effort of its own, and the shortest is the best. */
#define LAST_PATTERN TECHNIQUE_BUG

enum { LONGEST_PLAN = 24 };

static const Quarry AT_A_GLANCE[] = {
    {TECHNIQUE_FULL_HOUSE, FORM_ANY},     {TECHNIQUE_HIDDEN_SINGLE, FORM_IN_BOX},
    {TECHNIQUE_HIDDEN_SINGLE, FORM_ANY},  {TECHNIQUE_NAKED_SINGLE, FORM_ANY},
    {TECHNIQUE_POINTING, FORM_DIRECT},    {TECHNIQUE_CLAIMING, FORM_DIRECT},
    {TECHNIQUE_HIDDEN_PAIR, FORM_DIRECT},
};

typedef struct {
    Technique technique;
    DigitSet eliminated[CELL_COUNT];
} PlannedStep;

typedef struct {
    PlannedStep steps[LONGEST_PLAN];
    int count;
} Plan;

typedef struct {
    const Markup *markup;
    const PlannedStep *wanted;
    Deduction *kept;
    int score; /* of the one kept; negative while there is none */
} Choice;

static bool uncovers_digit(const Markup *markup, const Deduction *deduction) {
    Markup after = *markup;
    deduction_apply(deduction, &after);
    return markup_has_single(&after);
}

static bool keep_most_useful(const Deduction *deduction, void *context) {
    Choice *choice = context;
    int dearest = cost_of(technique_rating(TECHNIQUE_SEARCH), 0);
    int score = dearest - cost_of(deduction->tenths, deduction->length);
    score += uncovers_digit(choice->markup, deduction) ? dearest : 0;
    if (score > choice->score) {
        choice->score = score;
        deduction_copy(choice->kept, deduction);
    }
    return true;
}

/* Keeps the first that leaves nothing of what the wanted step eliminates. */
static bool keep_match(const Deduction *deduction, void *context) {
    Choice *choice = context;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet wanted = choice->wanted->eliminated[cell] & choice->markup->candidates[cell];
        if (digits_without(wanted, deduction->eliminated[cell]) != 0) {
            return true;
        }
    }
    choice->score = 0;
    deduction_copy(choice->kept, deduction);
    return false;
}

static bool choose(const Markup *markup, Technique technique, const PlannedStep *wanted,
                   Deduction *found) {
    Choice choice = {markup, wanted, found, -1};
    Hunt hunt = hunt_new(markup, NULL, wanted != NULL ? keep_match : keep_most_useful, &choice);
    hunt_run(&hunt, (Quarry){technique, FORM_ANY});
    return choice.score >= 0;
}

static bool easiest_pattern(const Markup *markup, Technique hardest, Deduction *found) {
    for (Technique each = TECHNIQUE_POINTING; each <= hardest && each <= LAST_PATTERN; each++) {
        if (choose(markup, each, NULL, found)) {
            return true;
        }
    }
    return false;
}

/* Returns whether the plan gets as far as a digit. */
static bool make_plan(Plan *plan, Markup markup, Technique hardest) {
    Deduction step;
    plan->count = 0;
    while (plan->count < LONGEST_PLAN && easiest_pattern(&markup, hardest, &step)) {
        PlannedStep *planned = &plan->steps[plan->count++];
        planned->technique = step.technique;
        memcpy(planned->eliminated, step.eliminated, sizeof step.eliminated);
        deduction_apply(&step, &markup);
        if (markup_has_single(&markup)) {
            return true;
        }
    }
    return false;
}

static bool works_without(const Plan *plan, int skipped, Markup markup) {
    Deduction step;
    for (int i = 0; i < plan->count; i++) {
        if (i != skipped && choose(&markup, plan->steps[i].technique, &plan->steps[i], &step)) {
            deduction_apply(&step, &markup);
        }
    }
    return markup_has_single(&markup);
}

static void drop_needless_steps(Plan *plan, const Markup *markup) {
    for (int i = plan->count - 2; i >= 0; i--) {
        if (works_without(plan, i, *markup)) {
            plan->count--;
            memmove(&plan->steps[i], &plan->steps[i + 1],
                    (size_t)(plan->count - i) * sizeof plan->steps[0]);
        }
    }
}

bool find_easiest(const Markup *markup, Technique hardest, Deduction *found, Progress *progress) {
    for (int i = 0; i < COUNT_OF(AT_A_GLANCE) && AT_A_GLANCE[i].technique <= hardest; i++) {
        if (hunt_first(markup, AT_A_GLANCE[i], found)) {
            return true;
        }
    }
    Plan plan;
    if (make_plan(&plan, *markup, hardest)) {
        drop_needless_steps(&plan, markup);
    }
    for (int i = 0; i < plan.count; i++) {
        if (choose(markup, plan.steps[i].technique, &plan.steps[i], found)) {
            return true;
        }
    }
    for (Technique each = LAST_PATTERN + 1; each <= hardest; each++) {
        if (find_plainest(markup, each, found, progress)) {
            return true;
        }
    }
    return false;
}

bool find_plainest(const Markup *markup, Technique technique, Deduction *found,
                   Progress *progress) {
    Quarry quarry = {technique, FORM_ANY};
    return hunt_cheapest(markup, &quarry, 1, technique_rating(TECHNIQUE_SEARCH), found, progress);
}
