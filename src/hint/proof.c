/* The shortest proofs that a candidate, the goal, is right or that it is wrong.
 *
 * 1. Follow the hints until the goal is settled. That is the path.
 * 2. Prune the path: leave out each step in turn, and replay the others. If they still settle the
 *    goal, that step was not needed.
 * 3. Wherever the singles ran out on the path, try a short cut. It rules out the goal's rivals, the
 *    candidates that stand in its way, one step for each. Prune those paths too.
 * 4. Keep the few proofs that take the least effort to follow.
 *
 * A replay runs no finder, which makes it quick. It takes a single as soon as that is a single for
 * any reason, and any other step if its premises are met. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"
#include "private.h"

enum {
    /* Each step of a path removes a candidate, and a short cut adds one for each rival. */
    MOST_RIVALS = 3,
    LONGEST_PATH = CELL_COUNT * SIDE + MOST_RIVALS + 1,
    /* What pruning leaves depends on the order in which it tries the steps, so it tries several. */
    ORDERS_FOR_THE_PATH = 24,
    ORDERS_FOR_A_SHORT_CUT = 2,
    LONGEST_SHORT_REFUTATION = 10, /* in placements */
};

/* Effort is counted in tenths of a rating, so an XY-Wing is worth about three singles. */
enum {
    SINGLE_EFFORT = 15,
    NODE_EFFORT = 6,
    REFUTATION_EFFORT = 40,
    REFUTATION_STEP_EFFORT = 18,
    SUPPOSITION_EFFORT = 20,
    BARE_SEARCH_EFFORT = 100000, /* it gives no reason, so it is the last resort */
};

typedef struct PathStep {
    struct PathStep *found_before;
    bool is_single;
    Candidate placed; /* all that is kept of a single: its reason is found again at the end */
    DigitSet premises[CELL_COUNT];
    Hint hint;
} PathStep;

/* Some steps of a path, in the order in which they are taken. */
typedef struct {
    int count;
    int effort;
    const PathStep *steps[LONGEST_PATH];
} Sequence;

/* The search for the proofs of one goal. */
typedef struct {
    CheckedPosition start;
    Candidate goal;
    bool to_place; /* otherwise the goal is to rule it out */
    Progress *progress;
    Rng rng;

    PathStep *last_found; /* a list of every step, for freeing them */
    bool out_of_memory;

    Sequence best[MOST_PROOFS + 1]; /* least effort first, and one to spare */
    int best_count;
} Inquiry;

void step_premises(const Hint *step, DigitSet gone[CELL_COUNT]) {
    memset(gone, 0, CELL_COUNT * sizeof *gone);
    if (step->kind == HINT_SEARCH) {
        premises_of_cases(gone, &step->cases, &step->markup);
    } else if (hint_has_deduction(step)) { /* the search's bare finding has no premises */
        premises_of_deduction(gone, &step->deduction, &step->markup);
    }
}

/* Replaying steps */

static bool is_settled(const Inquiry *inquiry, const Markup *markup) {
    Candidate goal = inquiry->goal;
    return inquiry->to_place ? markup->board.cells[goal.cell] == goal.digit
                             : !digits_has(markup->candidates[goal.cell], goal.digit);
}

static bool is_single(const Markup *markup, Candidate candidate) {
    bool single = markup->candidates[candidate.cell] == digit_bit(candidate.digit);
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        single |= markup->slots[unit_of(candidate.cell, kind)][candidate.digit] ==
                  slot_of(candidate.cell, kind);
    }
    return single;
}

static bool can_be_taken(const PathStep *step, const Markup *markup) {
    return step->is_single ? is_single(markup, step->placed)
                           : !marked_overlap(markup->candidates, step->premises);
}

static void take(const PathStep *step, Markup *markup) {
    if (!step->is_single) {
        markup_remove_all(markup, step->hint.eliminate);
    }
    if (step->placed.digit != 0) {
        markup_place(markup, step->placed);
    }
}

static int effort_of(const PathStep *step) {
    const Hint *hint = &step->hint;
    if (step->is_single) {
        return SINGLE_EFFORT;
    }
    if (hint_has_deduction(hint)) {
        return technique_rating(hint->technique) + NODE_EFFORT * hint->deduction.node_count;
    }
    if (hint->kind != HINT_SEARCH) {
        return BARE_SEARCH_EFFORT;
    }
    int effort = REFUTATION_EFFORT;
    for (int i = 0; i < hint->cases.count; i++) {
        effort += REFUTATION_STEP_EFFORT +
                  (i > 0 && hint->cases.steps[i].is_supposed ? SUPPOSITION_EFFORT : 0);
    }
    return effort;
}

/* Adds the step to the sequence, and takes it. */
static void append(Sequence *sequence, const PathStep *step, Markup *markup) {
    assert(sequence->count < LONGEST_PATH);
    sequence->steps[sequence->count++] = step;
    sequence->effort += effort_of(step);
    take(step, markup);
}

/* Takes those of the waiting singles that can be taken, until no more can. */
static void take_waiting(const Inquiry *inquiry, Sequence *waiting, Sequence *taken,
                         Markup *markup) {
    for (int before = -1; taken->count != before;) {
        before = taken->count;
        int left = 0;
        for (int i = 0; i < waiting->count; i++) {
            if (!is_settled(inquiry, markup) && can_be_taken(waiting->steps[i], markup)) {
                append(taken, waiting->steps[i], markup);
            } else {
                waiting->steps[left++] = waiting->steps[i];
            }
        }
        waiting->count = left;
    }
}

/* Takes all the steps except `skipped`, and returns whether they settle the goal. A single whose
 * turn comes before it is a single waits, and may be taken later. No step is taken before its turn,
 * since it might remove a part of an earlier step's pattern. */
static bool replay(const Inquiry *inquiry, const Sequence *steps, const PathStep *skipped,
                   Sequence *taken) {
    Markup markup = inquiry->start.markup;
    Sequence waiting;
    waiting.count = taken->count = taken->effort = 0;
    for (int i = 0; i < steps->count; i++) {
        const PathStep *step = steps->steps[i];
        if (step == skipped) {
            continue;
        }
        if (step->is_single) {
            waiting.steps[waiting.count++] = step;
            continue;
        }
        take_waiting(inquiry, &waiting, taken, &markup);
        if (!is_settled(inquiry, &markup) && can_be_taken(step, &markup)) {
            append(taken, step, &markup);
        }
    }
    take_waiting(inquiry, &waiting, taken, &markup);
    return is_settled(inquiry, &markup);
}

/* Pruning, and keeping the best */

static bool has_step(const Sequence *sequence, const PathStep *step) {
    for (int i = 0; i < sequence->count; i++) {
        if (sequence->steps[i] == step) {
            return true;
        }
    }
    return false;
}

static void drop_step(Sequence *sequence, const PathStep *step) {
    int left = 0;
    for (int i = 0; i < sequence->count; i++) {
        if (sequence->steps[i] != step) {
            sequence->steps[left++] = sequence->steps[i];
        }
    }
    sequence->count = left;
}

/* Tries to leave out each step, in the order of `trials`. The singles are tried last, since it is
 * worth more to be rid of a hard step. */
static Sequence prune(const Inquiry *inquiry, Sequence path, const Sequence *trials) {
    Sequence taken;
    for (int singles = 0; singles <= 1; singles++) {
        for (int i = 0; i < trials->count; i++) {
            const PathStep *step = trials->steps[i];
            if (step->is_single == singles && replay(inquiry, &path, step, &taken)) {
                drop_step(&path, step);
            }
        }
    }
    replay(inquiry, &path, NULL, &taken);
    return taken;
}

static bool are_alike(const PathStep *one, const PathStep *other) {
    if (one->is_single || other->is_single) {
        return one->is_single == other->is_single &&
               memcmp(&one->placed, &other->placed, sizeof(Candidate)) == 0;
    }
    return one->hint.technique == other->hint.technique &&
           memcmp(one->hint.eliminate, other->hint.eliminate, sizeof one->hint.eliminate) == 0;
}

/* Whether a reader of `other` would find nothing new in `one`: both end alike, and no more than
 * about a quarter of its steps are its own. */
static bool is_much_like(const Sequence *one, const Sequence *other) {
    assert(one->count > 0 && other->count > 0);
    int own = 0;
    for (int i = 0; i < one->count; i++) {
        own += !has_step(other, one->steps[i]);
    }
    return are_alike(one->steps[one->count - 1], other->steps[other->count - 1]) &&
           own <= 1 + one->count / 4;
}

/* Sorts the proof in among the best. Of two that are much alike, only the easier stays. */
static void keep_if_good(Inquiry *inquiry, const Sequence *found) {
    Sequence *best = inquiry->best;
    for (int i = 0; i < inquiry->best_count; i++) {
        if (best[i].effort <= found->effort && is_much_like(found, &best[i])) {
            return;
        }
    }
    int count = 0;
    for (int i = 0; i < inquiry->best_count; i++) {
        if (best[i].effort <= found->effort || !is_much_like(&best[i], found)) {
            best[count++] = best[i];
        }
    }
    int place = count++;
    for (; place > 0 && best[place - 1].effort > found->effort; place--) {
        best[place] = best[place - 1];
    }
    best[place] = *found;
    inquiry->best_count = smaller(count, MOST_PROOFS);
}

/* Prunes the path `orders` times. The first time it tries the steps from last to first, and after
 * that in random orders. */
static void prune_and_keep(Inquiry *inquiry, const Sequence *path, int orders) {
    Sequence trials = {.count = path->count};
    for (int i = 0; i < path->count; i++) {
        trials.steps[i] = path->steps[path->count - 1 - i];
    }
    for (int order = 0; order < orders && !progress_cancelled(inquiry->progress); order++) {
        Sequence pruned = prune(inquiry, *path, &trials);
        keep_if_good(inquiry, &pruned);
        for (int i = trials.count - 1; i > 0; i--) {
            int other = rng_below(&inquiry->rng, i + 1);
            const PathStep *swapped = trials.steps[i];
            trials.steps[i] = trials.steps[other];
            trials.steps[other] = swapped;
        }
    }
}

/* Finding paths */

/* Adds the step to the path, and takes it. Returns false if memory ran out. */
static bool extend(Inquiry *inquiry, Sequence *path, CheckedPosition *now, const Hint *hint) {
    PathStep *step = calloc(1, sizeof *step);
    if (step == NULL) {
        inquiry->out_of_memory = true;
        return false;
    }
    step->found_before = inquiry->last_found;
    inquiry->last_found = step;
    step->is_single = technique_tier(hint->technique) == TIER_SINGLE;
    step->placed = hint->target;
    if (!step->is_single) {
        step->hint = *hint;
        step_premises(hint, step->premises);
    }
    append(path, step, &now->markup);
    return true;
}

/* Takes every single, even past the goal, since a later one may give a shorter way to it. */
static bool extend_by_singles(Inquiry *inquiry, Sequence *path, CheckedPosition *now) {
    Deduction single;
    Hint hint;
    bool has_room = true;
    while (has_room && find_nearest_single(&now->markup, inquiry->goal.cell, &single)) {
        step_of_deduction(&hint, now, &single);
        has_room = extend(inquiry, path, now, &hint);
    }
    return has_room;
}

/* Makes the path. Returns false if it was cancelled or memory ran out. */
static bool follow_hints(Inquiry *inquiry, Sequence *path) {
    CheckedPosition now = inquiry->start;
    HintMemory memory = {.last_cell = inquiry->goal.cell};
    while (extend_by_singles(inquiry, path, &now) && !is_settled(inquiry, &now.markup)) {
        Hint hint;
        if (!step_easiest(&hint, &now, &memory, inquiry->progress)) {
            return false;
        }
        /* A free choice would change the puzzle. The search's bare finding gives no reason, so it
         * may as well be about the goal itself. */
        if (hint.kind == HINT_FREE_CHOICE ||
            (hint.kind == HINT_TECHNIQUE && hint.technique == TECHNIQUE_SEARCH)) {
            step_by_search(&hint, &now, inquiry->goal);
        }
        if (!extend(inquiry, path, &now, &hint)) {
            return false;
        }
    }
    return !inquiry->out_of_memory;
}

/* Lists the candidates that must go, and returns their number. A goal that is to be ruled out is
 * its own rival. The rivals of a goal that is to be placed are the other digits of its cell, or the
 * other places of its digit in one unit, whichever are fewest. */
static int list_rivals(const Inquiry *inquiry, const Markup *markup, Candidate rivals[SIDE]) {
    Candidate goal = inquiry->goal;
    DigitSet digits = inquiry->to_place
                          ? digits_without(markup->candidates[goal.cell], digit_bit(goal.digit))
                          : digit_bit(goal.digit);
    int count = 0;
    while (digits != 0) {
        rivals[count++] = candidate_at(goal.cell, digits_pop(&digits));
    }
    for (UnitKind kind = 0; kind < KIND_COUNT && inquiry->to_place; kind++) {
        CellSet cells = cells_without(
            markup_places_in(markup, goal.digit, unit_of(goal.cell, kind)), cells_of(goal.cell));
        if (cells_count(cells) < count) {
            for (count = 0; cells_any(cells); count++) {
                rivals[count] = candidate_at(cells_pop(&cells), goal.digit);
            }
        }
    }
    return count;
}

/* How a short cut rules a candidate out. */
typedef struct {
    Technique hardest; /* TECHNIQUE_SEARCH stands for a tree of cases, and nothing else */
    int most_steps;    /* of that tree */
} Means;

static bool rule_out(Hint *hint, const CheckedPosition *now, Candidate rival, Means means,
                     Progress *progress) {
    if (means.hardest == TECHNIQUE_SEARCH) {
        DigitSet wrong[CELL_COUNT] = {0};
        wrong[rival.cell] = digit_bit(rival.digit);
        bool refuted = step_by_cases(hint, now, wrong, means.most_steps, progress);
        hint->tenths = 0; /* the search's rating would suggest that the puzzle needs a search */
        return refuted;
    }
    Deduction found;
    if (!find_for_candidate(&now->markup, rival, false, means.hardest, &found, progress)) {
        return false;
    }
    step_of_deduction(hint, now, &found);
    return is_confirmed(now, &found);
}

/* Goes on from the path so far, with steps that rule out each of the goal's rivals. */
static void try_short_cut(Inquiry *inquiry, Sequence path, CheckedPosition now, Means means) {
    Candidate rivals[SIDE];
    int count = list_rivals(inquiry, &now.markup, rivals);
    if (count > MOST_RIVALS) {
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!digits_has(now.markup.candidates[rivals[i].cell], rivals[i].digit)) {
            continue; /* the step for another rival has removed this one too */
        }
        Hint hint;
        if (!rule_out(&hint, &now, rivals[i], means, inquiry->progress) ||
            !extend(inquiry, &path, &now, &hint)) {
            return;
        }
    }
    /* With its rivals gone, a goal that is to be placed is a single. */
    Hint last = {.technique = TECHNIQUE_NAKED_SINGLE, .target = inquiry->goal};
    if (is_settled(inquiry, &now.markup) || extend(inquiry, &path, &now, &last)) {
        prune_and_keep(inquiry, &path, ORDERS_FOR_A_SHORT_CUT);
    }
}

static Technique hardest_in(const Sequence *sequence) {
    Technique hardest = TECHNIQUE_NAKED_SINGLE;
    for (int i = 0; i < sequence->count; i++) {
        const PathStep *step = sequence->steps[i];
        if (!step->is_single && step->hint.technique > hardest) {
            hardest = step->hint.technique;
        }
    }
    return hardest;
}

/* A short cut uses no technique that is harder than those of the pruned path, except that pointing
 * and claiming are always allowed. Slow techniques and long trees are tried only at the first place
 * where the singles run out. */
static void try_short_cuts(Inquiry *inquiry, const Sequence *path) {
    Technique hardest = hardest_in(&inquiry->best[0]);
    if (hardest == TECHNIQUE_NAKED_SINGLE && inquiry->to_place) {
        return; /* a run of singles is easier than any proof that the other digits fail */
    }
    hardest = hardest > TECHNIQUE_CLAIMING ? hardest : TECHNIQUE_CLAIMING;
    CheckedPosition now = inquiry->start;
    Sequence so_far = {0};
    bool was_stuck = false;
    for (int i = 0; i < path->count; i++) {
        if (is_settled(inquiry, &now.markup) || progress_cancelled(inquiry->progress)) {
            return;
        }
        bool stuck = !path->steps[i]->is_single;
        bool thorough = stuck && !was_stuck;
        if (i == 0 || stuck) {
            Technique limit = thorough ? TECHNIQUE_DYNAMIC_CHAIN : TECHNIQUE_AIC;
            int most_steps =
                thorough && hardest == TECHNIQUE_SEARCH ? MAX_NODES : LONGEST_SHORT_REFUTATION;
            try_short_cut(inquiry, so_far, now, (Means){hardest < limit ? hardest : limit, 0});
            try_short_cut(inquiry, so_far, now, (Means){TECHNIQUE_SEARCH, most_steps});
        }
        was_stuck |= stuck;
        append(&so_far, path->steps[i], &now.markup);
    }
}

/* From paths to proofs */

bool proof_add(Proof *proof, const Hint *hint) {
    Hint *steps = realloc(proof->steps, (size_t)(proof->count + 1) * sizeof *steps);
    if (steps != NULL) {
        proof->steps = steps;
        steps[proof->count++] = *hint;
    }
    return steps != NULL;
}

/* Adds the steps, each with the markup that those before it leave. */
static bool add_sequence(Proof *proof, const Inquiry *inquiry, const Sequence *sequence) {
    CheckedPosition now = inquiry->start;
    for (int i = 0; i < sequence->count; i++) {
        const PathStep *step = sequence->steps[i];
        Hint hint = step->hint;
        Deduction single;
        if (step->is_single && find_for_candidate(&now.markup, step->placed, true,
                                                  TECHNIQUE_NAKED_SINGLE, &single, NULL)) {
            step_of_deduction(&hint, &now, &single);
        }
        hint.markup = now.markup;
        hint.step = hint.steps = 0;
        if (i == sequence->count - 1 && !inquiry->to_place) {
            hint.settles = inquiry->goal;
        }
        if (!proof_add(proof, &hint)) {
            return false;
        }
        take(step, &now.markup);
    }
    return true;
}

bool proofs_find(CellAnswer *answer, const CheckedPosition *checked, Progress *progress) {
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    if (inquiry == NULL) {
        return false;
    }
    inquiry->start = *checked;
    inquiry->goal = answer->subject;
    inquiry->to_place = answer->finding == FINDING_IS;
    inquiry->progress = progress;
    inquiry->rng = rng_seeded(1);
    Sequence path = {0};
    bool done = follow_hints(inquiry, &path);
    if (done) {
        prune_and_keep(inquiry, &path, ORDERS_FOR_THE_PATH);
        try_short_cuts(inquiry, &path);
        done = !inquiry->out_of_memory && !progress_cancelled(progress);
    }
    int mistakes = answer->proofs[0].count;
    for (int i = 0; i < inquiry->best_count && done; i++) {
        for (int step = answer->proofs[i].count; step < mistakes && done; step++) {
            done = proof_add(&answer->proofs[i], &answer->proofs[0].steps[step]);
        }
        done = done && add_sequence(&answer->proofs[i], inquiry, &inquiry->best[i]);
    }
    answer->proof_count = inquiry->best_count;
    while (inquiry->last_found != NULL) {
        PathStep *step = inquiry->last_found;
        inquiry->last_found = step->found_before;
        free(step);
    }
    free(inquiry);
    return done;
}
