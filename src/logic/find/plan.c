/* A plan is the few steps that lead to the next digit. It is made in three stages.
 *
 * 1. Walk: take the easiest step again and again, until there is a digit.
 * 2. Cut short: once the walk has needed a hard step, any step that is rated no higher is allowed.
 *    At each point of the walk, look for such a step that gives a digit at once.
 * 3. Prune: drop every step that the digit turns out not to need.
 *
 * So no step of a plan is rated higher than one that the player would have met anyway. */
#include "private.h"

typedef struct {
    Conclusion conclusion;
    DigitSet premises[CELL_COUNT]; /* for a hard step: the candidates that it needs to be gone */
} DraftStep;

typedef struct {
    const Markup *start;
    StepWish wish;
    int highest_tenths; /* of all the steps that the walk has met */
    bool met_hard_step;
    int count;
    DraftStep steps[LONGEST_PLAN];
} PlanDraft;

static void add_step(PlanDraft *draft, const Deduction *step, const Markup *markup) {
    DraftStep *added = &draft->steps[draft->count++];
    *added = (DraftStep){.conclusion = deduction_conclusion(step)};
    if (technique_tier(step->technique) > TIER_PATTERN) {
        premises_of_deduction(added->premises, step, markup);
    }
}

/* Takes the step again if it still holds, and returns whether it does. A pattern is quick to find
 * afresh, and may now remove more than it did. A hard step holds if its premises are gone. */
static bool retake(const DraftStep *step, Markup *markup) {
    if (technique_tier(step->conclusion.technique) == TIER_PATTERN) {
        Deduction again;
        bool found = marked_overlap(markup->candidates, step->conclusion.eliminated) &&
                     find_again(markup, &step->conclusion, &again);
        if (found) {
            deduction_apply(&again, markup);
        }
        return found;
    }
    if (marked_overlap(markup->candidates, step->premises)) {
        return false;
    }
    markup_remove_all(markup, step->conclusion.eliminated);
    /* A placement only leaves its digit alone in its cell. try_without then sees a single, and
     * knows that a digit is reached. */
    Candidate placed = step->conclusion.placed;
    if (placed.digit != 0) {
        markup_remove(markup, placed.cell, digits_without(ALL_DIGITS, digit_bit(placed.digit)));
    }
    return true;
}

/* Drops the step and those that depend on it, if the others still reach a digit. */
static void try_without(PlanDraft *draft, int skipped) {
    Markup markup = *draft->start;
    int kept[LONGEST_PLAN];
    int count = 0;
    for (int i = 0; i < draft->count && !markup_has_single(&markup); i++) {
        if (i != skipped && retake(&draft->steps[i], &markup)) {
            kept[count++] = i;
        }
    }
    if (markup_has_single(&markup)) {
        for (int i = 0; i < count; i++) {
            draft->steps[i] = draft->steps[kept[i]];
        }
        draft->count = count;
    }
}

static void prune(PlanDraft *draft) {
    for (int i = draft->count - 2; i >= 0; i--) {
        if (i < draft->count - 1) { /* an earlier try may have dropped several */
            try_without(draft, i);
        }
    }
}

/* Ends the draft with a step that gives a digit, if there is one within the draft's highest rating.
 * The techniques before `first` are known to have no step. */
static bool break_through(PlanDraft *draft, const Markup *markup, Technique first) {
    Deduction step;
    bool found = choose_breakthrough(markup, draft->wish, first, draft->highest_tenths, &step);
    if (found) {
        add_step(draft, &step, markup);
    }
    return found;
}

/* Returns whether it gets as far as a digit. */
static bool walk(PlanDraft *draft) {
    Markup markup = *draft->start;
    Deduction step;
    while (draft->count < LONGEST_PLAN && choose_removal(&markup, draft->wish, &step)) {
        draft->highest_tenths = larger(draft->highest_tenths, step.tenths);
        if (technique_tier(step.technique) > TIER_PATTERN) {
            draft->met_hard_step = true;
            /* A chain may have been chosen although easier techniques have steps. */
            bool is_easiest = technique_tier(step.technique) != TIER_CHAIN;
            if (break_through(draft, &markup, is_easiest ? step.technique : TECHNIQUE_POINTING)) {
                return true;
            }
        }
        add_step(draft, &step, &markup);
        if (deduction_gives_digit(&step, &markup)) {
            return true;
        }
        deduction_apply(&step, &markup);
    }
    return false;
}

/* When the walk took its first steps, it did not know how high its ratings would come. So this goes
 * back over them with the final limit. */
static void cut_short(PlanDraft *draft) {
    Markup markup = *draft->start;
    int count = draft->count;
    for (int taken = 0; taken < count - 1; taken++) {
        draft->count = taken;
        if (break_through(draft, &markup, TECHNIQUE_POINTING)) {
            prune(draft);
            return;
        }
        retake(&draft->steps[taken], &markup);
    }
    draft->count = count;
}

static void make_plan(Plan *plan, const Markup *markup, StepWish wish) {
    PlanDraft draft = {.start = markup, .wish = wish};
    plan->reaches_digit = walk(&draft);
    if (plan->reaches_digit) {
        prune(&draft);
        if (draft.met_hard_step) {
            cut_short(&draft);
        }
    }
    plan->count = draft.count;
    plan->empty = markup->empty;
    for (int i = 0; i < draft.count; i++) {
        plan->steps[i] = draft.steps[i].conclusion;
    }
}

/* Sets `taken` to the number of steps that are done in the markup, and returns whether a step is
 * left. A plan that was made for other empty cells is dropped. */
static bool skip_done_steps(Plan *plan, const Markup *markup) {
    if (!cells_equal(plan->empty, markup->empty)) {
        plan->count = 0;
    }
    plan->taken = 0;
    while (plan->taken < plan->count && plan->steps[plan->taken].placed.digit == 0 &&
           !marked_overlap(markup->candidates, plan->steps[plan->taken].eliminated)) {
        plan->taken++;
    }
    return plan->taken < plan->count;
}

static bool follow_plan(Plan *plan, const Markup *markup, Technique hardest, Deduction *found) {
    return skip_done_steps(plan, markup) && plan->steps[plan->taken].technique <= hardest &&
           find_again(markup, &plan->steps[plan->taken], found);
}

bool plan_next_step(Plan *plan, const Markup *markup, Technique hardest, int near, Deduction *found,
                    Progress *progress) {
    StepWish wish = {hardest, near, progress};
    if (choose_placement(markup, wish, found)) {
        /* The last pattern of a plan may be shown together with the single that it uncovers. */
        bool ends_plan =
            skip_done_steps(plan, markup) && plan->taken > 0 && deduction_is_direct(found);
        plan->taken = ends_plan ? plan->taken : 0;
        plan->count = ends_plan ? plan->taken + 1 : 0;
        plan->reaches_digit = true;
        return true;
    }
    if (follow_plan(plan, markup, hardest, found)) {
        return true;
    }
    make_plan(plan, markup, wish);
    if (progress_cancelled(progress)) {
        plan->count = 0;
        return false;
    }
    if (follow_plan(plan, markup, hardest, found)) {
        return true;
    }
    /* The plan's first step was not found again. That can happen to a hard step that was found
     * among fewer candidates, so fall back on the easiest step. */
    bool has_steps = plan->count > 0;
    plan->count = plan->taken = 0;
    return has_steps && choose_removal(markup, wish, found);
}
