/* Choosing one step for a person. Each choose_ function runs some scans. Its keep_ function gives a
 * cost to every step that the scans offer, and keeps the cheapest. It may also lower the scan's
 * `longest`, so that the finders need not write out steps that cannot win. */
#include "private.h"

#include <limits.h>
#include <stdlib.h>

/* In nodes. For a longer chain, the harder kinds of chain are searched for a shorter one. */
enum { SHORT_CHAIN = 10 };

/* A step may be up to this many nodes longer than the shortest, if it achieves more. */
enum { MOST_REWARD = 12 };

/* The steps that place a digit at once, easiest first. */
static const Variant AT_A_GLANCE[] = {
    {TECHNIQUE_FULL_HOUSE, FORM_ANY},     {TECHNIQUE_HIDDEN_SINGLE, FORM_IN_BOX},
    {TECHNIQUE_HIDDEN_SINGLE, FORM_ANY},  {TECHNIQUE_NAKED_SINGLE, FORM_ANY},
    {TECHNIQUE_POINTING, FORM_DIRECT},    {TECHNIQUE_CLAIMING, FORM_DIRECT},
    {TECHNIQUE_HIDDEN_PAIR, FORM_DIRECT},
};

typedef struct {
    Scan scan;
    int near;
    const Conclusion *wanted; /* for keep_match */
    Deduction *kept;
    bool found;
    int cost, distance; /* of the step that is kept */
} StepChoice;

static void start_choice(StepChoice *choice, const Markup *markup, StepWish wish,
                         DeductionVisitor *take, Deduction *kept) {
    *choice = (StepChoice){.scan = scan_new(markup, wish.progress, take, choice),
                           .near = wish.near,
                           .kept = kept,
                           .cost = INT_MAX};
}

/* How many moves of the cursor it takes from `near` to a cell that the step changes. */
static int distance_to(const Deduction *step, int near) {
    if (near == NO_CELL) {
        return 0;
    }
    int least = INT_MAX;
    CellSet cells =
        step->placed.digit != 0 ? cells_of(step->placed.cell) : marked_cells(step->eliminated);
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        int moves =
            abs(cell_row(cell) - cell_row(near)) + abs(cell_column(cell) - cell_column(near));
        least = smaller(moves, least);
    }
    return least;
}

/* Returns whether it kept the step. */
static bool keep_if_best(StepChoice *choice, const Deduction *step, int cost) {
    if (cost > choice->cost) {
        return false;
    }
    int distance = distance_to(step, choice->near);
    if (cost == choice->cost && distance >= choice->distance) {
        return false;
    }
    deduction_copy(choice->kept, step);
    choice->found = true;
    choice->cost = cost;
    choice->distance = distance;
    return true;
}

static bool keep_nearest(const Deduction *step, void *context) {
    StepChoice *choice = context;
    keep_if_best(choice, step, 0);
    return choice->near != NO_CELL; /* otherwise the first step will do */
}

bool choose_placement(const Markup *markup, StepWish wish, Deduction *found) {
    StepChoice choice;
    start_choice(&choice, markup, wish, keep_nearest, found);
    for (int i = 0; i < COUNT_OF(AT_A_GLANCE) && !choice.found; i++) {
        if (AT_A_GLANCE[i].technique <= wish.hardest) {
            scan_run(&choice.scan, AT_A_GLANCE[i]);
        }
    }
    return choice.found;
}

bool find_nearest_single(const Markup *markup, int near, Deduction *found) {
    return choose_placement(markup, (StepWish){TECHNIQUE_NAKED_SINGLE, near, NULL}, found);
}

/* A pattern that gives a digit beats any that does not. */
static bool keep_most_useful(const Deduction *step, void *context) {
    StepChoice *choice = context;
    bool gives_digit = deduction_gives_digit(step, choice->scan.markup);
    keep_if_best(choice, step, step->length + (gives_digit ? 0 : MAX_NODES));
    return true;
}

static bool choose_pattern(const Markup *markup, StepWish wish, Deduction *found) {
    StepChoice choice;
    start_choice(&choice, markup, wish, keep_most_useful, found);
    for (Technique each = 0; each <= wish.hardest && !choice.found; each++) {
        if (technique_tier(each) == TIER_PATTERN) {
            scan_run(&choice.scan, (Variant){each, FORM_ANY});
        }
    }
    return choice.found;
}

/* Of two steps of one length, one that gives a digit is the better. */
static bool keep_shortest(const Deduction *step, void *context) {
    StepChoice *choice = context;
    bool gives_digit = deduction_gives_digit(step, choice->scan.markup);
    if (keep_if_best(choice, step, 2 * step->length + !gives_digit)) {
        choice->scan.longest = step->length;
    }
    return true;
}

/* How many nodes longer the step may be for what it achieves. A constraint that is left with one
 * way is a single, and one that is left with two is a strong link. */
static int reward_of(const Markup *markup, const Deduction *step) {
    enum { FOR_ONE_WAY = 8, FOR_TWO_WAYS = 3, FOR_THREE_WAYS = 1 };
    int left_with[SIDE + 1];
    markup_tally_ways(markup, step->eliminated, left_with);
    int reward =
        FOR_ONE_WAY * left_with[1] + FOR_TWO_WAYS * left_with[2] + FOR_THREE_WAYS * left_with[3];
    return step->placed.digit != 0 ? MOST_REWARD : smaller(reward, MOST_REWARD);
}

/* The shortest forcing chain often removes a candidate that makes no difference, so that another
 * must follow. A longer one is worth the work if it leaves singles, or links for plainer chains. */
static bool keep_most_rewarding(const Deduction *step, void *context) {
    StepChoice *choice = context;
    int cost = step->length + MOST_REWARD - reward_of(choice->scan.markup, step);
    if (keep_if_best(choice, step, cost)) {
        choice->scan.longest = cost;
    }
    return true;
}

/* try_chains_through_sets says why grouped chains leave out almost locked sets here. */
static Variant usual_variant(Technique technique) {
    return (Variant){technique, technique == TECHNIQUE_GROUPED_AIC ? FORM_WITHOUT_SETS : FORM_ANY};
}

/* A grouped chain through almost locked sets can do nearly all that the other techniques of such
 * sets do, and hints would then never name those. So it is tried after them. It replaces a step
 * that they have found only if that is a Death Blossom or an ALS chain, and is longer. */
static void try_chains_through_sets(StepChoice *choice) {
    if (!choice->found || choice->kept->technique > TECHNIQUE_ALS_XY_WING) {
        choice->scan.longest -= choice->found ? 1 : 0;
        scan_run(&choice->scan, (Variant){TECHNIQUE_GROUPED_AIC, FORM_ANY});
    }
}

/* The first technique that has a step ends the search, except that a long chain gives way to a
 * shorter chain of a harder kind. */
static bool is_worth_trying(const StepChoice *choice, Technique technique) {
    Tier tier = technique_tier(technique);
    if (!choice->found) {
        return tier == TIER_HARD || tier == TIER_CHAIN;
    }
    return tier == TIER_CHAIN && technique_tier(choice->kept->technique) == TIER_CHAIN &&
           choice->kept->node_count > SHORT_CHAIN;
}

static bool choose_hard_step(const Markup *markup, StepWish wish, Deduction *found) {
    StepChoice choice;
    start_choice(&choice, markup, wish, keep_shortest, found);
    for (Technique each = 0; each <= wish.hardest; each++) {
        if (each == TECHNIQUE_NISHIO) { /* the first of the forcing chains */
            choice.scan.take = keep_most_rewarding;
        }
        if (is_worth_trying(&choice, each)) {
            scan_run(&choice.scan, usual_variant(each));
        }
        if (each == TECHNIQUE_ALS_CHAIN) {
            try_chains_through_sets(&choice);
        }
    }
    return choice.found && !progress_cancelled(wish.progress);
}

bool choose_removal(const Markup *markup, StepWish wish, Deduction *found) {
    return choose_pattern(markup, wish, found) || choose_hard_step(markup, wish, found);
}

bool find_easiest(const Markup *markup, Technique hardest, Deduction *found, Progress *progress) {
    StepWish wish = {hardest, NO_CELL, progress};
    return choose_placement(markup, wish, found) || choose_removal(markup, wish, found);
}

/* How many cells the step and the singles after it fill. */
static int cells_gained(const Markup *markup, const Deduction *step) {
    Markup after = *markup;
    deduction_apply(step, &after);
    markup_fill_singles(&after);
    return cells_count(markup->empty) - cells_count(after.empty);
}

/* The cost is in nodes. A longer or higher rated step is worth the work if more digits follow. */
static bool keep_breakthrough(const Deduction *step, void *context) {
    enum { TENTHS_PER_NODE = 4, DIGITS_PER_NODE = 2 };
    StepChoice *choice = context;
    const Markup *markup = choice->scan.markup;
    if (deduction_gives_digit(step, markup)) {
        int reward = cells_gained(markup, step) / DIGITS_PER_NODE;
        int cost = step->length + step->tenths / TENTHS_PER_NODE + larger(MOST_REWARD - reward, 0);
        if (keep_if_best(choice, step, cost)) {
            choice->scan.longest = cost - technique_rating(step->technique) / TENTHS_PER_NODE;
        }
    }
    return true;
}

/* These are the slowest to look for, and seldom give a digit that no forcing chain gives. */
static bool yields_to_forcing_chains(Technique technique) {
    return technique == TECHNIQUE_ALIGNED_TRIPLE || technique == TECHNIQUE_ALS_XY_WING ||
           technique == TECHNIQUE_DEATH_BLOSSOM || technique == TECHNIQUE_ALS_CHAIN;
}

bool choose_breakthrough(const Markup *markup, StepWish wish, Technique first, int highest_tenths,
                         Deduction *found) {
    StepChoice choice;
    start_choice(&choice, markup, wish, keep_breakthrough, found);
    choice.scan.highest_tenths = highest_tenths;
    bool has_forcing_chains = highest_tenths > technique_rating(TECHNIQUE_FORCING_CHAIN);
    for (Technique each = first; each <= wish.hardest; each++) {
        if (technique_rating(each) <= highest_tenths &&
            !(has_forcing_chains && yields_to_forcing_chains(each))) {
            scan_run(&choice.scan, usual_variant(each));
        }
    }
    return choice.found && !progress_cancelled(wish.progress);
}

/* Whether the step places the digit that `wanted` places, or removes all that `wanted` removes and
 * the markup still has. */
static bool achieves(const Deduction *step, const Conclusion *wanted, const Markup *markup) {
    Candidate placed = wanted->placed;
    if (placed.digit != 0) {
        return step->placed.cell == placed.cell && step->placed.digit == placed.digit;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet undone = wanted->eliminated[cell] & markup->candidates[cell];
        if (digits_without(undone, step->eliminated[cell]) != 0) {
            return false;
        }
    }
    return true;
}

static bool keep_match(const Deduction *step, void *context) {
    StepChoice *choice = context;
    if (achieves(step, choice->wanted, choice->scan.markup) &&
        keep_if_best(choice, step, step->length)) {
        choice->scan.longest = step->length - 1;
    }
    return choice->scan.longest >= 0;
}

static bool find_match(const Markup *markup, const Conclusion *wanted, int longest,
                       Deduction *found, const Progress *progress) {
    StepChoice choice;
    start_choice(&choice, markup, (StepWish){wanted->technique, NO_CELL, progress}, keep_match,
                 found);
    choice.wanted = wanted;
    choice.scan.longest = longest;
    scan_run(&choice.scan, (Variant){wanted->technique, FORM_ANY});
    return choice.found;
}

bool find_again(const Markup *markup, const Conclusion *wanted, Deduction *found) {
    /* A limit on the length makes the search for a hard step much quicker. */
    bool is_hard = technique_tier(wanted->technique) > TIER_PATTERN;
    return (is_hard && find_match(markup, wanted, wanted->length, found, NULL)) ||
           find_match(markup, wanted, INT_MAX, found, NULL);
}

bool find_for_candidate(const Markup *markup, Candidate candidate, bool is_true, Technique hardest,
                        Deduction *found, Progress *progress) {
    Conclusion wanted = {.technique = TECHNIQUE_FULL_HOUSE};
    if (is_true) {
        wanted.placed = candidate;
    } else {
        wanted.eliminated[candidate.cell] = digit_bit(candidate.digit);
    }
    for (; wanted.technique <= hardest; wanted.technique++) {
        if (find_match(markup, &wanted, INT_MAX, found, progress)) {
            return !progress_cancelled(progress);
        }
    }
    return false;
}
