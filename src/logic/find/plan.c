/* A plan is made in three stages.
 *
 * 1. Walk: take the easiest step again and again, until there is a digit.
 * 2. Cut short: once the walk has needed a hard step, any step that is rated no higher is fair.
 *    At each point of the walk, look for a fair step that gives a digit at once.
 * 3. Prune: drop every step that the last one turns out not to need.
 *
 * So no step of a plan is rated higher than one that the player would have met anyway. */
#include "logic/find.h"

#include <string.h>

#include "easiest.h"
#include "logic/cases.h"

typedef struct {
    Conclusion conclusion;
    DigitSet absent[CELL_COUNT]; /* for a hard step: the candidates that it needs to be gone */
} RouteStep;

typedef struct {
    const Markup *start;
    StepWish wish;
    int highest_tenths; /* of all the steps that the walk has met */
    bool met_hard_step;
    int count;
    RouteStep steps[LONGEST_PLAN];
} DigitRoute;

static void add_step(DigitRoute *route, const Deduction *step, const Markup *markup) {
    RouteStep *added = &route->steps[route->count++];
    *added = (RouteStep){.conclusion = deduction_conclusion(step)};
    if (technique_tier(step->technique) > TIER_PATTERN) {
        premises_of_deduction(added->absent, step, markup);
    }
}

static bool any_left(const Markup *markup, const DigitSet candidates[CELL_COUNT]) {
    DigitSet left = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        left |= candidates[cell] & markup->candidates[cell];
    }
    return left != 0;
}

/* Takes the step again if it still holds, and returns whether it does. A pattern is quick to look
 * for, and may now remove more than it did. */
static bool retake(const RouteStep *step, Markup *markup) {
    if (technique_tier(step->conclusion.technique) == TIER_PATTERN) {
        Deduction again;
        bool found = any_left(markup, step->conclusion.eliminated) &&
                     find_again(markup, &step->conclusion, &again);
        if (found) {
            deduction_apply(&again, markup);
        }
        return found;
    }
    if (any_left(markup, step->absent)) {
        return false;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        markup_remove(markup, cell, step->conclusion.eliminated[cell]);
    }
    Candidate placed = step->conclusion.placed;
    if (placed.digit != 0) {
        markup_remove(markup, placed.cell, digits_without(ALL_DIGITS, digit_bit(placed.digit)));
    }
    return true;
}

/* Drops the step, and any that fall with it, if those that are left still reach a digit. */
static void try_without(DigitRoute *route, int skipped) {
    Markup markup = *route->start;
    int kept[LONGEST_PLAN];
    int count = 0;
    for (int i = 0; i < route->count && !markup_has_single(&markup); i++) {
        if (i != skipped && retake(&route->steps[i], &markup)) {
            kept[count++] = i;
        }
    }
    if (markup_has_single(&markup)) {
        for (int i = 0; i < count; i++) {
            route->steps[i] = route->steps[kept[i]];
        }
        route->count = count;
    }
}

static void prune(DigitRoute *route) {
    for (int i = route->count - 2; i >= 0; i--) {
        if (i < route->count - 1) {
            try_without(route, i);
        }
    }
}

/* Ends the route with a step that gives a digit, if there is one that is fair. */
static bool break_through(DigitRoute *route, const Markup *markup, Technique first) {
    Deduction step;
    bool found = choose_breakthrough(markup, route->wish, first, route->highest_tenths, &step);
    if (found) {
        add_step(route, &step, markup);
    }
    return found;
}

/* Returns whether it gets as far as a digit. */
static bool walk(DigitRoute *route) {
    Markup markup = *route->start;
    Deduction step;
    while (route->count < LONGEST_PLAN && choose_removal(&markup, route->wish, &step)) {
        if (step.tenths > route->highest_tenths) {
            route->highest_tenths = step.tenths;
        }
        if (technique_tier(step.technique) > TIER_PATTERN) {
            route->met_hard_step = true;
            bool is_first = technique_tier(step.technique) != TIER_CHAIN;
            if (break_through(route, &markup, is_first ? step.technique : TECHNIQUE_POINTING)) {
                return true;
            }
        }
        add_step(route, &step, &markup);
        if (deduction_gives_digit(&step, &markup)) {
            return true;
        }
        deduction_apply(&step, &markup);
    }
    return false;
}

/* The walk passed its first points before it knew how hard a step would be fair. */
static void cut_short(DigitRoute *route) {
    Markup markup = *route->start;
    int count = route->count;
    for (int taken = 0; taken < count - 1; taken++) {
        route->count = taken;
        if (break_through(route, &markup, TECHNIQUE_POINTING)) {
            prune(route);
            return;
        }
        retake(&route->steps[taken], &markup);
    }
    route->count = count;
}

static void make_plan(Plan *plan, const Markup *markup, StepWish wish) {
    DigitRoute route = {.start = markup, .wish = wish};
    plan->reaches_digit = walk(&route);
    if (plan->reaches_digit) {
        prune(&route);
        if (route.met_hard_step) {
            cut_short(&route);
        }
    }
    plan->count = route.count;
    plan->empty = markup->empty;
    for (int i = 0; i < route.count; i++) {
        plan->steps[i] = route.steps[i].conclusion;
    }
}

/* Sets `taken` by what the markup has lost. Returns whether a step is left. */
static bool find_place(Plan *plan, const Markup *markup) {
    if (!cells_equal(plan->empty, markup->empty)) {
        plan->count = 0;
    }
    plan->taken = 0;
    while (plan->taken < plan->count && plan->steps[plan->taken].placed.digit == 0 &&
           !any_left(markup, plan->steps[plan->taken].eliminated)) {
        plan->taken++;
    }
    return plan->taken < plan->count;
}

static bool follow(Plan *plan, const Markup *markup, Technique hardest, Deduction *found) {
    return find_place(plan, markup) && plan->steps[plan->taken].technique <= hardest &&
           find_again(markup, &plan->steps[plan->taken], found);
}

bool plan_next_step(Plan *plan, const Markup *markup, Technique hardest, int near, Deduction *found,
                    Progress *progress) {
    StepWish wish = {hardest, near, progress};
    if (choose_placement(markup, wish, found)) {
        /* The last pattern of a plan may be shown together with the single that it uncovers. */
        bool ends_plan = find_place(plan, markup) && plan->taken > 0 && deduction_is_direct(found);
        plan->taken = ends_plan ? plan->taken : 0;
        plan->count = ends_plan ? plan->taken + 1 : 0;
        plan->reaches_digit = true;
        return true;
    }
    if (follow(plan, markup, hardest, found)) {
        return true;
    }
    make_plan(plan, markup, wish);
    if (progress_cancelled(progress)) {
        plan->count = 0;
        return false;
    }
    if (follow(plan, markup, hardest, found)) {
        return true;
    }
    /* The finders of the hardest steps can miss one that they found among fewer candidates. */
    bool has_steps = plan->count > 0;
    plan->count = plan->taken = 0;
    return has_steps && choose_removal(markup, wish, found);
}
