/* The facts of the table of techniques, and the names that a user may type for them. */
#include "logic/technique.h"

#include <string.h>
#include <strings.h>

#include "core/common.h"

typedef enum { PUZZLES_COMMON, PUZZLES_RARE } Puzzles;

#define FACTS(id, name, rating, tier, puzzles, ...) {name, rating, TIER_##tier, PUZZLES_##puzzles},
static const struct {
    const char *name;
    int rating;
    Tier tier;
    Puzzles puzzles;
} TECHNIQUES[TECHNIQUE_COUNT] = {TECHNIQUE_TABLE(FACTS)};

const char *technique_name(Technique technique) {
    return TECHNIQUES[technique].name;
}

int technique_rating(Technique technique) {
    return TECHNIQUES[technique].rating;
}

Tier technique_tier(Technique technique) {
    return TECHNIQUES[technique].tier;
}

bool technique_is_rare(Technique technique) {
    return TECHNIQUES[technique].puzzles == PUZZLES_RARE;
}

/* The names that books and other programs use. */
static const struct {
    const char *name;
    Technique technique;
} OTHER_NAMES[] = {
    {"last-digit", TECHNIQUE_FULL_HOUSE},
    {"locked-candidates", TECHNIQUE_POINTING},
    {"locked-candidates-1", TECHNIQUE_POINTING},
    {"pointing-pair", TECHNIQUE_POINTING},
    {"pointing-triple", TECHNIQUE_POINTING},
    {"locked-candidates-2", TECHNIQUE_CLAIMING},
    {"box-line-reduction", TECHNIQUE_CLAIMING},
    {"kite", TECHNIQUE_TWO_STRING_KITE},
    {"2-string-kite", TECHNIQUE_TWO_STRING_KITE},
    {"turbot", TECHNIQUE_TURBOT_FISH},
    {"y-wing", TECHNIQUE_XY_WING},
    {"sashimi-x-wing", TECHNIQUE_FINNED_X_WING},
    {"sashimi-swordfish", TECHNIQUE_FINNED_SWORDFISH},
    {"sashimi-jellyfish", TECHNIQUE_FINNED_JELLYFISH},
    {"er", TECHNIQUE_EMPTY_RECTANGLE},
    {"ur", TECHNIQUE_UNIQUE_RECTANGLE},
    {"hidden-unique-rectangle", TECHNIQUE_HIDDEN_RECTANGLE},
    {"bug+1", TECHNIQUE_BUG},
    {"colouring", TECHNIQUE_SIMPLE_COLOURING},
    {"coloring", TECHNIQUE_SIMPLE_COLOURING},
    {"simple-coloring", TECHNIQUE_SIMPLE_COLOURING},
    {"simple-colors", TECHNIQUE_SIMPLE_COLOURING},
    {"singles-chain", TECHNIQUE_SIMPLE_COLOURING},
    {"multi-coloring", TECHNIQUE_MULTI_COLOURING},
    {"multi-colors", TECHNIQUE_MULTI_COLOURING},
    {"x-cycle", TECHNIQUE_X_CHAIN},
    {"sdc", TECHNIQUE_SUE_DE_COQ},
    {"ape", TECHNIQUE_ALIGNED_PAIR},
    {"aligned-pair-exclusion", TECHNIQUE_ALIGNED_PAIR},
    {"nice-loop", TECHNIQUE_AIC},
    {"alternating-chain", TECHNIQUE_AIC},
    {"alternating-inference-chain", TECHNIQUE_AIC},
    {"grouped-chain", TECHNIQUE_GROUPED_AIC},
    {"als", TECHNIQUE_ALS_XZ},
};

/* Case, dashes, spaces and a plural make no difference, so "XWings" is "x-wing". */
static bool is_spelling_of(const char *typed, const char *name) {
    for (;; typed++, name++) {
        typed += strspn(typed, "-_ ");
        name += strspn(name, "-");
        if (*name == '\0') {
            return *typed == '\0' || strcasecmp(typed, "s") == 0;
        }
        /* Not tolower, which in Turkish does not take I to i. */
        if (*typed != *name && !(*name >= 'a' && *typed == *name - 'a' + 'A')) {
            return false;
        }
    }
}

bool technique_from_name(const char *name, Technique *technique) {
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        if (is_spelling_of(name, TECHNIQUES[each].name)) {
            *technique = each;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++) {
        if (is_spelling_of(name, OTHER_NAMES[i].name)) {
            *technique = OTHER_NAMES[i].technique;
            return true;
        }
    }
    return false;
}
