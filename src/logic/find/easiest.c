/* The step that a person would want next. A digit that can be seen at once comes first. Failing
 * that, the easiest patterns are followed until one uncovers a digit, and those that turn out not
 * to have been needed are dropped. */
#include <string.h>

#include "core/text.h"
#include "hunt.h"

/* Past this technique a step is an effort of its own, and the shortest is the best. */
#define LAST_PATTERN TECHNIQUE_BUG

enum { LONGEST_PLAN = 24, SHORT_CHAIN = 10 };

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
    Hunt hunt;
    const PlannedStep *wanted;
    Deduction *kept;
    bool found;
    bool uncovers; /* the one kept leaves a single */
} Choice;

static void start_choice(Choice *choice, const Markup *markup, DeductionVisitor *take,
                         Deduction *kept) {
    *choice = (Choice){.hunt = hunt_new(markup, NULL, take, choice), .kept = kept};
}

static void keep(Choice *choice, const Deduction *deduction, bool uncovers) {
    deduction_copy(choice->kept, deduction);
    choice->found = true;
    choice->uncovers = uncovers;
}

static bool uncovers_digit(const Markup *markup, const Deduction *deduction) {
    Markup after = *markup;
    deduction_apply(deduction, &after);
    return deduction->placed.digit != 0 || markup_has_single(&after);
}

static bool keep_most_useful(const Deduction *deduction, void *context) {
    Choice *choice = context;
    bool uncovers = uncovers_digit(choice->hunt.markup, deduction);
    if (!choice->found || uncovers > choice->uncovers ||
        (uncovers == choice->uncovers && deduction->length < choice->kept->length)) {
        keep(choice, deduction, uncovers);
    }
    return true;
}

static bool keep_shortest(const Deduction *deduction, void *context) {
    Choice *choice = context;
    bool uncovers = uncovers_digit(choice->hunt.markup, deduction);
    if (deduction->length < choice->hunt.longest || uncovers > choice->uncovers) {
        keep(choice, deduction, uncovers);
        choice->hunt.longest = deduction->length;
    }
    return true;
}

/* Keeps the first that leaves nothing of what the wanted step eliminates. */
static bool keep_match(const Deduction *deduction, void *context) {
    Choice *choice = context;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet wanted = choice->wanted->eliminated[cell] & choice->hunt.markup->candidates[cell];
        if (digits_without(wanted, deduction->eliminated[cell]) != 0) {
            return true;
        }
    }
    keep(choice, deduction, false);
    return false;
}

static bool find_again(const Markup *markup, const PlannedStep *wanted, Deduction *found) {
    Choice choice;
    start_choice(&choice, markup, keep_match, found);
    choice.wanted = wanted;
    hunt_run(&choice.hunt, (Quarry){wanted->technique, FORM_ANY});
    return choice.found;
}

static bool easiest_pattern(const Markup *markup, Technique hardest, Deduction *found) {
    Choice choice;
    start_choice(&choice, markup, keep_most_useful, found);
    for (Technique each = TECHNIQUE_POINTING;
         each <= hardest && each <= LAST_PATTERN && !choice.found; each++) {
        hunt_run(&choice.hunt, (Quarry){each, FORM_ANY});
    }
    return choice.found;
}

static bool is_alternating(Technique technique) {
    return technique == TECHNIQUE_X_CHAIN || technique == TECHNIQUE_XY_CHAIN ||
           technique == TECHNIQUE_AIC;
}

static bool shortest_effort(const Markup *markup, Technique hardest, Deduction *found,
                            const Progress *progress) {
    Choice choice;
    start_choice(&choice, markup, keep_shortest, found);
    choice.hunt.progress = progress;
    for (Technique each = LAST_PATTERN + 1; each <= hardest; each++) {
        /* A long chain of a simple kind gives way to a shorter one of a richer kind. */
        if (!choice.found || (is_alternating(each) && is_alternating(found->technique) &&
                              found->link_count > SHORT_CHAIN)) {
            hunt_run(&choice.hunt, (Quarry){each, FORM_ANY});
        }
    }
    return choice.found && !progress_cancelled(progress);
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
        if (i != skipped && find_again(&markup, &plan->steps[i], &step)) {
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
        if (find_again(markup, &plan.steps[i], found)) {
            return true;
        }
    }
    return shortest_effort(markup, hardest, found, progress);
}
