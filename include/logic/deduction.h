/* One step of reasoning, as data. The words, the picture and the notation of a hint are all made
 * from a Deduction. The types before it hold the pattern of each family of techniques. */
#ifndef DFSUDOKU_LOGIC_DEDUCTION_H
#define DFSUDOKU_LOGIC_DEDUCTION_H

#include "logic/markup.h"
#include "logic/technique.h"

enum {
    MAX_NODES = 256,
    MAX_GROUPED_NODES = 24, /* in a grouped chain */
    MAX_SETS = 7,           /* almost locked sets in one step: each needs a colour of its own */
};

/* Pointing and claiming: in `base` the digit lies within `cover`. */
typedef struct {
    int digit;
    int base;
    int cover;
} Intersection;

/* As many digits as cells, in one unit. */
typedef struct {
    int unit;
    CellSet cells;
    DigitSet digits;
} Subset;

/* In the `base` lines, every place of the digit is in the `cover` lines or is a fin. A Siamese fish
 * is two finned fish on one base. */
typedef struct {
    int digit;
    UnitSet base;
    UnitSet cover;
    CellSet fins;
    UnitSet second_cover; /* empty unless it is Siamese */
    CellSet second_fins;
} Fish;

/* XY-, XYZ- and W-Wings, which remove `digit`. */
typedef struct {
    int digit;
    CellSet pivot; /* one cell; in a W-Wing, the two places of the linking digit in `unit` */
    int pincers[2];
    int unit;
} Wing;

/* Two almost locked sets, which cannot both hold any of the `restricted` digits. */
typedef struct {
    CellSet sets[2];
    DigitSet restricted;
} AlsPair;

/* Almost locked sets with a linking digit each. In an ALS-XY-Wing or an ALS chain, set i and the
 * next cannot both hold links[i]. In a Death Blossom, set i and the stem cannot both hold it. */
typedef struct {
    int count;
    CellSet sets[MAX_SETS];
    int links[MAX_SETS];
    int stem; /* a cell, or NO_CELL */
} LinkedSets;

/* Cells where a line crosses a box, with more cells of the line and more of the box. No digit fits
 * both `in_line` and `in_box`, and the three sets together have as many digits as cells. */
typedef struct {
    int line;
    int box;
    CellSet crossing;
    CellSet in_line;
    CellSet in_box;
} SueDeCoq;

/* Of colours 0 and 1, one has a digit in all its cells and the other in none. Multi-colouring has a
 * second such pair, 2 and 3. In a remote pair, each colour has one of the two digits. */
typedef struct {
    DigitSet digits;
    CellSet colours[4];
    bool first_is_wrong; /* colour 0 loses the digit, and no other cell does */
} Colouring;

/* What follows from a deadly pattern. The values are the types that players know. */
typedef enum {
    UNIQUE_ONE_CELL = 1, /* one cell has extra digits, and must hold one */
    UNIQUE_ONE_DIGIT,    /* there is one extra digit, and one of its cells must hold it */
    UNIQUE_SUBSET,       /* the extra digits make a naked subset with other cells */
    UNIQUE_LOCKED_DIGIT, /* one of two cells holds a digit of the pattern, so the other an extra */
    UNIQUE_ONE_DIGIT_APART, /* as UNIQUE_ONE_DIGIT, in corners that share no line */
    UNIQUE_FORCED,          /* an eliminated digit would force the whole pattern */
} UniquenessType;

/* Cells that would allow a second solution, unless one of them holds one of its extra digits. */
typedef struct {
    UniquenessType type;
    CellSet cells;
    int tenths;                  /* the rating of the pattern alone, which a subset adds to */
    DigitSet digits;             /* of a rectangle or a loop; none for a BUG */
    DigitSet extras[CELL_COUNT]; /* by cell */
    CellSet extra_cells;         /* those that have any */
    DigitSet extra_digits;       /* all of them together */
    Subset partners;             /* UNIQUE_SUBSET: the other cells, and the subset's digits */
    int locked;                  /* UNIQUE_LOCKED_DIGIT: the digit that one of the two holds */
    int unit;                    /* and the unit where it has no other place */
} DeadlyPattern;

/* With an eliminated digit in one of `cells`, every way to fill the others either puts a digit
 * twice in a unit, or takes the last candidate from one of the `excluders`, which see them all. */
typedef struct {
    CellSet cells;
    CellSet excluders;
} Alignment;

/* In the three shapes with cases, each branch ends at a true node. That node is the digit that is
 * placed, or a candidate that clashes with all that is eliminated. */
typedef enum {
    CHAIN_OPEN,          /* if the first node's candidate is false, the last one's is true */
    CHAIN_LOOP,          /* as open, and those two clash */
    CHAIN_CONTRADICTION, /* the last node denies an earlier one */
    CHAIN_CELL_CASES,    /* a branch for each candidate of a cell */
    CHAIN_UNIT_CASES,    /* a branch for each place of a digit in `unit` */
    CHAIN_BOTH_CASES,    /* a branch for a candidate being true, and one for its being false */
} ChainShape;

typedef struct {
    ChainShape shape;
    int unit;
    SlotSet sets[MAX_GROUPED_NODES]; /* by node with CAUSE_LOCKED_SET: the set, in its `unit` */
} Chain;

typedef enum {
    CAUSE_SUPPOSED,   /* it starts a branch */
    CAUSE_CLASH,      /* false, since it clashes with the node `source` */
    CAUSE_LAST_DIGIT, /* true, since the cell has no other */
    CAUSE_LAST_PLACE, /* true, since the digit has no other in `unit` */
    CAUSE_LOCKED_SET, /* true, since an almost locked set has lost the digit of the node before */
} NodeCause;

/* One statement of a chain: "the digit is in one of these cells", or "in none of them". There is
 * one cell, or a group that shares both a box and a line, or the digit's places in an almost locked
 * set. */
typedef struct {
    CellSet cells;
    uint8_t digit;
    bool is_true;
    uint8_t cause; /* a NodeCause, which says whether `unit` or `source` is in use */
    uint8_t unit;
    uint8_t source;
} Node;

typedef struct {
    Technique technique;
    int tenths;
    int length; /* of two steps of one technique, the shorter is the plainer */

    Candidate placed; /* digit 0 if it places none */
    int placed_unit;  /* where that digit has one place, if that is the reason */
    DigitSet eliminated[CELL_COUNT];
    DigitSet evidence[CELL_COUNT]; /* the candidates that make the pattern */

    union { /* by technique */
        Intersection intersection;
        Subset subset;
        Fish fish;
        Wing wing;
        AlsPair als;
        LinkedSets linked;
        SueDeCoq sue_de_coq;
        Colouring colouring;
        DeadlyPattern deadly;
        Alignment alignment;
        Chain chain;
    };

    int node_count;
    Node nodes[MAX_NODES]; /* last, since the unused ones are neither cleared nor copied */
} Deduction;

/* What a step does, without its reasons. */
typedef struct {
    Technique technique;
    int length;
    Candidate placed;
    DigitSet eliminated[CELL_COUNT];
} Conclusion;

Conclusion deduction_conclusion(const Deduction *deduction);

/* Clears the deduction, and gives it the technique's plainest rating. */
void deduction_init(Deduction *deduction, Technique technique);

size_t deduction_size(const Deduction *deduction); /* without the unused nodes */
void deduction_copy(Deduction *copy, const Deduction *deduction);

void deduction_apply(const Deduction *deduction, Markup *markup);

/* Whether the step places a digit, or makes a new single. */
bool deduction_gives_digit(const Deduction *deduction, const Markup *markup);

/* Whether the step goes straight from a pattern to the hidden single that the pattern uncovers. */
bool deduction_is_direct(const Deduction *deduction);

/* Adds the step's premises to `gone`: the candidates that must be gone for the step to hold.
 * `markup` is the one in which the step was found.
 *
 * Every step argues that a cell has no other digit, or that a digit has no other place in a unit.
 * So a step holds in any markup that lacks its premises and still has its evidence. This is not for
 * singles, which are quick to find afresh. */
void premises_of_deduction(DigitSet gone[CELL_COUNT], const Deduction *step, const Markup *markup);

/* Chains, which are the deductions that have nodes */

/* A true node follows from the falsehood of its rivals in a cell or a unit: at most eight. */
enum { MAX_PREMISES = SIDE - 1 };

typedef struct {
    int count;
    uint8_t nodes[MAX_PREMISES]; /* their indexes, in ascending order */
} NodeList;

/* The earlier nodes that a node follows from. A supposition has none. */
NodeList chain_premises(const Deduction *chain, const Markup *markup, int index);

/* The almost locked set that makes the node true; no cells if it has another cause. */
CellSet chain_set_at(const Deduction *chain, int index);

/* Whether the node is the last of its branch. */
bool chain_branch_ends_at(const Deduction *chain, int index);

/* Whether the chain has a branch for each of some cases. */
static inline bool chain_has_cases(const Deduction *chain) {
    ChainShape shape = chain->chain.shape;
    return shape == CHAIN_CELL_CASES || shape == CHAIN_UNIT_CASES || shape == CHAIN_BOTH_CASES;
}

/* Makes a chain remove every candidate that it proves wrong, so that no later hint has to show the
 * same chain again. Other deductions are left as they are. */
void chain_draw_all_conclusions(Deduction *chain, const Markup *markup);

/* What a chain of so many nodes adds to its rating, in tenths. */
int chain_surcharge(int nodes);

/* The most nodes that a chain may have, if its surcharge is to be no higher than this. */
int chain_longest_for(int surcharge);

/* The rating of an X-Chain, an XY-Chain or an alternating chain that is a loop. */
int chain_loop_rating(Technique technique, int nodes);

#endif
