/* The rows of the course, and the techniques that belong to each. */
#include "train/topics.h"

#include "core/language.h"
#include "explain/explanation.h"

_Static_assert(TECHNIQUE_COUNT <= 64, "a TechniqueSet has a bit for each");

enum { RUN_TO_PASS = 3, MIXED_RUN_TO_PASS = 5 };

/* In the order in which people learn them, which is not that of the hints. A mixed round draws on
 * the rows since the mixed round before. */
static const Topic MAIN_COURSE[] = {
    TOPIC_REVIEW,

    TECHNIQUE_HIDDEN_SINGLE,
    TECHNIQUE_NAKED_SINGLE,
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_HIDDEN_TRIPLE,
    TOPIC_MIXED_BASICS,

    TECHNIQUE_X_WING,
    TECHNIQUE_SKYSCRAPER,
    TECHNIQUE_TWO_STRING_KITE,
    TECHNIQUE_TURBOT_FISH,
    TECHNIQUE_EMPTY_RECTANGLE,
    TECHNIQUE_SWORDFISH,
    TECHNIQUE_FINNED_X_WING,
    TOPIC_MIXED_ONE_DIGIT,

    TECHNIQUE_XY_WING,
    TECHNIQUE_XYZ_WING,
    TECHNIQUE_W_WING,
    TECHNIQUE_REMOTE_PAIR,
    TECHNIQUE_UNIQUE_RECTANGLE,
    TECHNIQUE_HIDDEN_RECTANGLE,
    TECHNIQUE_BUG,
    TOPIC_MIXED_WINGS,

    TECHNIQUE_SIMPLE_COLOURING,
    TECHNIQUE_X_CHAIN,
    TECHNIQUE_XY_CHAIN,
    TECHNIQUE_MULTI_COLOURING,
    TECHNIQUE_AIC,
    TOPIC_MIXED_CHAINS,

    TECHNIQUE_GROUPED_AIC,
    TECHNIQUE_FINNED_SWORDFISH,
    TECHNIQUE_WXYZ_WING,
    TECHNIQUE_SUE_DE_COQ,
    TECHNIQUE_ALS_XZ,
    TECHNIQUE_ALS_XY_WING,
    TECHNIQUE_FORCING_CHAIN,
};

/* A full house needs no lesson, and the search is no technique for people, so neither has a row. */
static const Topic RARE[] = {
    TECHNIQUE_NAKED_QUAD,       TECHNIQUE_HIDDEN_QUAD,    TECHNIQUE_JELLYFISH,
    TECHNIQUE_FINNED_JELLYFISH, TECHNIQUE_UNIQUE_LOOP,    TECHNIQUE_AVOIDABLE_RECTANGLE,
    TECHNIQUE_VWXYZ_WING,       TECHNIQUE_UVWXYZ_WING,    TECHNIQUE_TUVWXYZ_WING,
    TECHNIQUE_ALIGNED_PAIR,     TECHNIQUE_ALIGNED_TRIPLE, TECHNIQUE_DEATH_BLOSSOM,
    TECHNIQUE_ALS_CHAIN,        TECHNIQUE_NISHIO,         TECHNIQUE_DYNAMIC_CHAIN,
};

/* By topic, from TOPIC_REVIEW on. */
static const struct {
    const char *name;
    const char *title;
} ROUNDS[] = {
    {"review", N_("What you missed")},           {"mixed-basics", N_("Mixed: the basics")},
    {"mixed-one-digit", N_("Mixed: one digit")}, {"mixed-wings", N_("Mixed: wings and rectangles")},
    {"mixed-chains", N_("Mixed: chains")},
};

int topics_count(void) {
    return COUNT_OF(MAIN_COURSE) + COUNT_OF(RARE);
}

int topics_first_rare(void) {
    return COUNT_OF(MAIN_COURSE);
}

Topic topic_at(int row) {
    return row < COUNT_OF(MAIN_COURSE) ? MAIN_COURSE[row] : RARE[row - COUNT_OF(MAIN_COURSE)];
}

const char *topic_name(Topic topic) {
    return topic_is_named(topic) ? technique_name((Technique)topic)
                                 : ROUNDS[topic - TOPIC_REVIEW].name;
}

const char *topic_title(Topic topic) {
    return topic_is_named(topic) ? technique_title((Technique)topic)
                                 : _(ROUNDS[topic - TOPIC_REVIEW].title);
}

const char *topic_about(Topic topic) {
    if (topic == TOPIC_REVIEW) {
        return _("A technique that you miss in a drill comes back here, without its name. It "
                 "leaves when you find it unaided, here or in a mixed round.");
    }
    return topic_is_named(topic)
               ? technique_general((Technique)topic)
               : _("Each position needs one of the techniques just above, and you are not told "
                   "which. Those that you have missed come up more often.");
}

int topic_run_to_pass(Topic topic) {
    return topic_is_named(topic) ? RUN_TO_PASS : MIXED_RUN_TO_PASS;
}

/* The topic's technique, if it can come up in a mixed round. A single cannot: it is drilled on a
 * board without notes, which would give it away. */
static TechniqueSet mixable(Topic topic) {
    bool mixes = topic_is_named(topic) && technique_tier((Technique)topic) != TIER_SINGLE;
    return mixes ? technique_bit((Technique)topic) : 0;
}

TechniqueSet topic_techniques(Topic topic) {
    if (topic_is_named(topic)) {
        return technique_bit((Technique)topic);
    }
    TechniqueSet techniques = 0; /* of the rows since the last round */
    for (const Topic *each = MAIN_COURSE; *each != topic; each++) {
        techniques = topic_is_named(*each) ? techniques | mixable(*each) : 0;
    }
    return techniques;
}

TechniqueSet topic_accepts(Topic topic, Technique technique) {
    TechniqueSet own = technique_bit(technique);
    if (topic_is_named(topic)) {
        return own;
    }
    if (technique_tier(technique) == TIER_SINGLE) {
        return technique_bit(TECHNIQUE_FULL_HOUSE) | technique_bit(TECHNIQUE_HIDDEN_SINGLE) |
               technique_bit(TECHNIQUE_NAKED_SINGLE);
    }
    TechniqueSet taught = 0;
    for (Topic round = TOPIC_MIXED_BASICS; round <= TOPIC_MIXED_CHAINS && (taught & own) == 0;
         round++) {
        taught |= topic_techniques(round);
    }
    return taught | own;
}
