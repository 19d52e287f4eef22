/* The ways in which a person can make progress, one row each and easiest first.
 *
 * Hints try the techniques in the order of the table, so `one < other` says that `one` is the
 * easier. Each part expands the columns that it needs, so that the enum, the finders and the
 * narrators cannot fall out of step.
 *
 *   ID       Gives TECHNIQUE_ID here, and NARRATOR_ID in the explain part.
 *   name     For --technique and JSON.
 *   rating   Of the plainest form, in tenths. A puzzle's rating uses a technique only if scale.c
 *            lists it.
 *   tier     How a hint chooses among the technique's steps; see Tier.
 *   puzzles  RARE if so few new puzzles need the technique that the generator starts from a stock.
 *   finder   The function in src/logic/find that looks for the technique.
 *   size     For a finder that serves several rows: how many cells, lines or strong links.
 *
 * The last row, the search, stands for "no technique will do". Its rating is only a label, above
 * that of every known puzzle. */
#ifndef DFSUDOKU_LOGIC_TECHNIQUE_H
#define DFSUDOKU_LOGIC_TECHNIQUE_H

#include <stdbool.h>

/* clang-format off */
#define TECHNIQUE_TABLE(ROW) \
    /*  ID                   name                 rating tier     puzzles finder                  size */ \
    ROW(FULL_HOUSE,          "full-house",           10, SINGLE,  COMMON, find_full_houses,          0) \
    ROW(HIDDEN_SINGLE,       "hidden-single",        12, SINGLE,  COMMON, find_hidden_singles,       0) \
    ROW(NAKED_SINGLE,        "naked-single",         23, SINGLE,  COMMON, find_naked_singles,        0) \
    ROW(POINTING,            "pointing",             26, PATTERN, COMMON, find_intersections,        0) \
    ROW(CLAIMING,            "claiming",             28, PATTERN, COMMON, find_intersections,        0) \
    ROW(NAKED_PAIR,          "naked-pair",           30, PATTERN, COMMON, find_naked_subsets,        2) \
    ROW(HIDDEN_PAIR,         "hidden-pair",          34, PATTERN, COMMON, find_hidden_subsets,       2) \
    ROW(NAKED_TRIPLE,        "naked-triple",         36, PATTERN, COMMON, find_naked_subsets,        3) \
    ROW(X_WING,              "x-wing",               32, PATTERN, COMMON, find_fish,                 2) \
    ROW(HIDDEN_TRIPLE,       "hidden-triple",        40, PATTERN, COMMON, find_hidden_subsets,       3) \
    ROW(SWORDFISH,           "swordfish",            38, PATTERN, COMMON, find_fish,                 3) \
    ROW(REMOTE_PAIR,         "remote-pair",          40, PATTERN, COMMON, find_remote_pairs,         0) \
    ROW(SKYSCRAPER,          "skyscraper",           40, PATTERN, COMMON, find_strong_links,         2) \
    ROW(TWO_STRING_KITE,     "two-string-kite",      41, PATTERN, COMMON, find_strong_links,         2) \
    ROW(TURBOT_FISH,         "turbot-fish",          41, PATTERN, COMMON, find_strong_links,         2) \
    ROW(XY_WING,             "xy-wing",              42, PATTERN, COMMON, find_pivot_wings,          2) \
    ROW(FINNED_X_WING,       "finned-x-wing",        43, PATTERN, COMMON, find_finned_fish,          2) \
    ROW(EMPTY_RECTANGLE,     "empty-rectangle",      43, PATTERN, COMMON, find_strong_links,         2) \
    ROW(XYZ_WING,            "xyz-wing",             44, PATTERN, COMMON, find_pivot_wings,          3) \
    ROW(UNIQUE_RECTANGLE,    "unique-rectangle",     45, PATTERN, COMMON, find_unique_loops,         0) \
    ROW(W_WING,              "w-wing",               44, PATTERN, COMMON, find_w_wings,              0) \
    ROW(HIDDEN_RECTANGLE,    "hidden-rectangle",     48, PATTERN, COMMON, find_hidden_rectangles,    0) \
    ROW(AVOIDABLE_RECTANGLE, "avoidable-rectangle",  47, PATTERN, RARE,   find_avoidable_rectangles, 0) \
    ROW(NAKED_QUAD,          "naked-quad",           50, PATTERN, RARE,   find_naked_subsets,        4) \
    ROW(UNIQUE_LOOP,         "unique-loop",          46, PATTERN, RARE,   find_unique_loops,         0) \
    ROW(JELLYFISH,           "jellyfish",            52, PATTERN, RARE,   find_fish,                 4) \
    ROW(HIDDEN_QUAD,         "hidden-quad",          54, PATTERN, RARE,   find_hidden_subsets,       4) \
    ROW(BUG,                 "bug",                  56, PATTERN, COMMON, find_bugs,                 0) \
    ROW(SIMPLE_COLOURING,    "simple-colouring",     54, HARD,    COMMON, find_simple_colourings,    0) \
    ROW(FINNED_SWORDFISH,    "finned-swordfish",     57, HARD,    COMMON, find_finned_fish,          3) \
    ROW(MULTI_COLOURING,     "multi-colouring",      58, HARD,    COMMON, find_multi_colourings,     0) \
    ROW(X_CHAIN,             "x-chain",              54, CHAIN,   COMMON, find_x_chains,             0) \
    ROW(WXYZ_WING,           "wxyz-wing",            55, HARD,    COMMON, find_large_wings,          4) \
    ROW(FINNED_JELLYFISH,    "finned-jellyfish",     61, HARD,    RARE,   find_finned_fish,          4) \
    ROW(XY_CHAIN,            "xy-chain",             65, CHAIN,   COMMON, find_chains,               0) \
    ROW(SUE_DE_COQ,          "sue-de-coq",           62, HARD,    COMMON, find_sue_de_coqs,          0) \
    ROW(VWXYZ_WING,          "vwxyz-wing",           62, HARD,    COMMON, find_large_wings,          5) \
    ROW(ALIGNED_PAIR,        "aligned-pair",         62, HARD,    RARE,   find_alignments,           2) \
    ROW(UVWXYZ_WING,         "uvwxyz-wing",          66, HARD,    RARE,   find_large_wings,          6) \
    ROW(AIC,                 "aic",                  70, CHAIN,   COMMON, find_chains,               0) \
    ROW(TUVWXYZ_WING,        "tuvwxyz-wing",         75, HARD,    RARE,   find_large_wings,          7) \
    ROW(GROUPED_AIC,         "grouped-aic",          73, CHAIN,   COMMON, find_chains,               0) \
    ROW(ALS_XZ,              "als-xz",               75, HARD,    RARE,   find_als_pairs,            0) \
    ROW(ALIGNED_TRIPLE,      "aligned-triple",       75, HARD,    RARE,   find_alignments,           3) \
    ROW(ALS_XY_WING,         "als-xy-wing",          77, HARD,    COMMON, find_als_chains,           0) \
    ROW(DEATH_BLOSSOM,       "death-blossom",        80, HARD,    RARE,   find_death_blossoms,       0) \
    ROW(ALS_CHAIN,           "als-chain",            80, HARD,    RARE,   find_als_chains,           0) \
    ROW(NISHIO,              "nishio",               75, HARD,    RARE,   find_forcing_chains,       0) \
    ROW(FORCING_CHAIN,       "forcing-chain",        80, HARD,    COMMON, find_forcing_chains,       0) \
    ROW(DYNAMIC_CHAIN,       "dynamic-chain",        85, HARD,    RARE,   find_forcing_chains,       0) \
    ROW(SEARCH,              "search",              120, HARD,    RARE,   find_nothing,              0)
/* clang-format on */

#define TECHNIQUE_ID(id, ...) TECHNIQUE_##id,
typedef enum { TECHNIQUE_TABLE(TECHNIQUE_ID) TECHNIQUE_COUNT } Technique;
#undef TECHNIQUE_ID

typedef enum {
    TIER_SINGLE,  /* places a digit with no pattern before it */
    TIER_PATTERN, /* quick to see, so a hint prefers a step that gives a digit */
    TIER_HARD,    /* takes work to follow, so a hint prefers the shortest step */
    TIER_CHAIN,   /* as TIER_HARD, but a long chain gives way to a shorter one of a harder kind */
} Tier;

const char *technique_name(Technique technique); /* "x-wing" */
int technique_rating(Technique technique);
Tier technique_tier(Technique technique);
bool technique_is_rare(Technique technique);

/* Also knows the names that books and other programs use, such as "y-wing". */
bool technique_from_name(const char *name, Technique *technique);

#endif
