/* Levels and ratings. Up to 9.0, a rating takes the scale's steps one by one. Past that a step is
 * slow to find, so nested/ gives them in batches. */
#include "logic/rating.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "logic/find.h"
#include "nested/nested.h"

static const struct {
    const char *name;
    int highest_rating;
} LEVELS[LEVEL_COUNT] = {
    {"easy", 15}, {"medium", 29}, {"hard", 44}, {"expert", 74}, {"extreme", INT_MAX},
};

const char *level_name(Level level) {
    return LEVELS[level].name;
}

bool level_from_name(const char *name, Level *level) {
    for (Level each = 0; each < LEVEL_COUNT; each++) {
        if (strcmp(name, LEVELS[each].name) == 0) {
            *level = each;
            return true;
        }
    }
    return false;
}

Level level_of_rating(int rating) {
    Level level = LEVEL_EASY;
    while (rating > LEVELS[level].highest_rating) {
        level++;
    }
    return level;
}

int level_highest_rating(Level level) {
    return LEVELS[level].highest_rating;
}

enum {
    HIGHEST_BASIC = 34,   /* singles, intersections, pairs and the X-Wing */
    HIGHEST_PATTERN = 75, /* past it the scale has only kinds of dynamic chain */
};

/* Takes the scale's steps one by one, until the puzzle is solved or the rating reaches `enough`.
 * Returns false if before that there is no step rated `highest` or lower. */
static bool solve_by_scale(Markup *markup, int highest, int enough, Rating *rating,
                           Progress *progress) {
    Deduction step;
    while (cells_any(markup->empty) && rating->tenths < enough) {
        if (!find_by_scale(markup, highest, &step, progress) || step.tenths > highest) {
            return false;
        }
        if (step.tenths > rating->tenths) {
            *rating = (Rating){.tenths = step.tenths,
                               .hardest = step.technique,
                               .direct = deduction_is_direct(&step)};
        }
        deduction_apply(&step, markup);
    }
    return true;
}

typedef struct {
    Markup markup;
    Rating rating;
    NestedFinder *finder;
    Progress *progress;
    RatingReport *report; /* may be NULL */
    void *context;
} Rater;

static void report_rating(const Rater *rater) {
    if (rater->report != NULL) {
        rater->report(rater->rating.tenths, rater->context);
    }
}

/* `rule` is the strongest that the step's trails use. */
static void raise_rating(Rater *rater, int tenths, TrailRule rule) {
    if (tenths > rater->rating.tenths) {
        rater->rating =
            (Rating){.tenths = tenths,
                     .hardest = rule == RULE_SINGLES ? TECHNIQUE_DYNAMIC_CHAIN : TECHNIQUE_SEARCH,
                     .nested = rule >= RULE_CHAINS};
        report_rating(rater);
    }
}

/* The patterns that dynamic chains miss, such as those of uniqueness, seldom help this high up, and
 * are slow to look for. So they are tried only when they might spare the rating a rise. */
static bool take_pattern(Rater *rater) {
    Deduction step;
    bool found = find_by_scale(&rater->markup, HIGHEST_PATTERN, &step, rater->progress);
    if (found) {
        deduction_apply(&step, &rater->markup);
    }
    return found;
}

/* Takes a batch of steps of the weakest rule that has any. Returns whether there was a step. */
static bool take_batch(Rater *rater, TrailRule strongest) {
    for (TrailRule rule = RULE_SINGLES; rule <= strongest && !progress_cancelled(rater->progress);
         rule++) {
        NestedSteps steps;
        report_rating(rater);
        if (!nested_find(rater->finder, &rater->markup, rule, rater->rating.tenths, &steps)) {
            continue;
        }
        bool would_rise = steps.tenths > rater->rating.tenths;
        if (would_rise && take_pattern(rater)) {
            return true;
        }
        raise_rating(rater, steps.tenths, rule);
        markup_remove_all(&rater->markup, steps.eliminated);
        return true;
    }
    return take_pattern(rater);
}

/* Takes basic steps one by one, and chains in batches. Returns whether they solve the puzzle. */
static bool solve_in_batches(Rater *rater, TrailRule strongest) {
    while (!solve_by_scale(&rater->markup, HIGHEST_BASIC, INT_MAX, &rater->rating, NULL)) {
        if (!take_batch(rater, strongest)) {
            return false;
        }
    }
    return true;
}

static bool dynamic_chains_suffice(Rater trial) {
    trial.rating.tenths = ABOVE_EVERY_RATING; /* so that a batch has every step that is found */
    trial.report = NULL;
    return solve_in_batches(&trial, RULE_SINGLES);
}

/* Finishes a rating that has reached 9.0. Where dynamic chains are enough, they are still taken one
 * by one, so that the rating is that of the steps that `explain --rated` shows. */
static bool solve_from_nine(Rater *rater) {
    report_rating(rater);
    if (dynamic_chains_suffice(*rater) &&
        solve_by_scale(&rater->markup, INT_MAX, INT_MAX, &rater->rating, rater->progress)) {
        return true;
    }
    return solve_in_batches(rater, RULE_DYNAMIC_PLUS);
}

Rating rate_markup(const Markup *markup, Progress *progress, RatingReport *report, void *context) {
    Rater rater = {.markup = *markup,
                   .rating = {.hardest = TECHNIQUE_FULL_HOUSE},
                   .progress = progress,
                   .report = report,
                   .context = context};
    solve_by_scale(&rater.markup, INT_MAX, LOWEST_UNFINISHED_RATING, &rater.rating, progress);
    if (cells_any(rater.markup.empty)) {
        rater.finder = nested_finder_new(progress);
        bool solved = rater.finder != NULL && solve_from_nine(&rater);
        free(rater.finder);
        if (!solved && !progress_cancelled(progress)) {
            raise_rating(&rater, LOWEST_UNFINISHED_RATING, RULE_PATTERNS);
        }
        rater.rating.lower_bound = !solved;
    }
    return rater.rating;
}

Rating rate_puzzle(const Grid *givens, Progress *progress, RatingReport *report, void *context) {
    Markup markup;
    markup_init(&markup, givens, NULL, true);
    return rate_markup(&markup, progress, report, context);
}

bool rate_up_to(const Grid *givens, int highest, Rating *rating, Progress *progress) {
    Markup markup;
    markup_init(&markup, givens, NULL, true);
    *rating = (Rating){.hardest = TECHNIQUE_FULL_HOUSE};
    if (!solve_by_scale(&markup, highest, INT_MAX, rating, progress)) {
        *rating = (Rating){.tenths = RATING_UNFINISHED, .hardest = TECHNIQUE_SEARCH};
    }
    return rating->tenths <= highest && !progress_cancelled(progress);
}

bool rating_passes_dynamic_chains(const Grid *givens) {
    Rater rater = {.finder = nested_finder_new(NULL)};
    markup_init(&rater.markup, givens, NULL, true);
    bool passes = rater.finder != NULL && !dynamic_chains_suffice(rater);
    free(rater.finder);
    return passes;
}

const char *rating_step_name(Rating rating) {
    if (rating.lower_bound) {
        return "lower-bound";
    }
    if (rating.hardest == TECHNIQUE_SEARCH) {
        return rating.nested ? "nested-chain" : "dynamic-chain-plus";
    }
    return rating.tenths > 0 ? technique_name(rating.hardest) : "solved";
}
