/* The ways in which a person can make progress. */
#ifndef DFSUDOKU_LOGIC_TECHNIQUE_H
#define DFSUDOKU_LOGIC_TECHNIQUE_H

#include <stdbool.h>

/* From the easiest for a person to see to the hardest. Hints try them in this order. */
typedef enum {
    TECHNIQUE_FULL_HOUSE,
    TECHNIQUE_HIDDEN_SINGLE,
    TECHNIQUE_NAKED_SINGLE,
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_X_WING,
    TECHNIQUE_HIDDEN_TRIPLE,
    TECHNIQUE_SWORDFISH,
    TECHNIQUE_SKYSCRAPER,
    TECHNIQUE_TWO_STRING_KITE,
    TECHNIQUE_TURBOT_FISH,
    TECHNIQUE_XY_WING,
    TECHNIQUE_FINNED_X_WING,
    TECHNIQUE_EMPTY_RECTANGLE,
    TECHNIQUE_XYZ_WING,
    TECHNIQUE_UNIQUE_RECTANGLE,
    TECHNIQUE_W_WING,
    TECHNIQUE_NAKED_QUAD,
    TECHNIQUE_UNIQUE_LOOP,
    TECHNIQUE_JELLYFISH,
    TECHNIQUE_HIDDEN_QUAD,
    TECHNIQUE_BUG,
    TECHNIQUE_FINNED_SWORDFISH,
    TECHNIQUE_X_CHAIN,
    TECHNIQUE_WXYZ_WING,
    TECHNIQUE_FINNED_JELLYFISH,
    TECHNIQUE_XY_CHAIN,
    TECHNIQUE_VWXYZ_WING,
    TECHNIQUE_ALIGNED_PAIR,
    TECHNIQUE_UVWXYZ_WING,
    TECHNIQUE_AIC,
    TECHNIQUE_TUVWXYZ_WING,
    TECHNIQUE_ALS_XZ,
    TECHNIQUE_ALIGNED_TRIPLE,
    TECHNIQUE_NISHIO,
    TECHNIQUE_FORCING_CHAIN,
    TECHNIQUE_DYNAMIC_CHAIN,
    TECHNIQUE_SEARCH, /* none of the above will do */
    TECHNIQUE_COUNT
} Technique;

const char *technique_name(Technique technique);    /* "x-wing" */
const char *technique_title(Technique technique);   /* "X-Wing" */
const char *technique_general(Technique technique); /* the idea, in a short paragraph */
bool technique_from_name(const char *name, Technique *technique);

/* The rating of its plainest form, in tenths. */
int technique_rating(Technique technique);

#endif
