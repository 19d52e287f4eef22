/* One step of reasoning, as data. Text, highlights and JSON are views of it. */
#ifndef DFSUDOKU_LOGIC_DEDUCTION_H
#define DFSUDOKU_LOGIC_DEDUCTION_H

#include "logic/markup.h"
#include "logic/technique.h"

enum { MAX_LINKS = 256 };

typedef uint32_t UnitSet; /* bit u stands for unit u */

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

/* But for the fins, in the `base` lines the digit lies within the `cover` lines. */
typedef struct {
    int digit;
    UnitSet base;
    UnitSet cover;
    CellSet fins;
    CellSet twin_fins; /* those of a second fish on the same base: a Siamese pair */
} Fish;

/* XY-, XYZ- and W-Wings. The hinge is the pivot, or the two places of the W-Wing's other digit. */
typedef struct {
    int digit;
    CellSet hinge;
    int tips[2];
    int unit; /* of a W-Wing's hinge */
} Wing;

/* Two almost locked sets, which cannot both hold any of the `restricted` digits. */
typedef struct {
    CellSet sets[2];
    DigitSet restricted;
} LockedSets;

/* The four ways out of a deadly pattern, numbered as players know them. */
typedef enum { ESCAPE_ONE_CELL = 1, ESCAPE_ONE_DIGIT, ESCAPE_SUBSET, ESCAPE_LOCKED_DIGIT } Escape;

/* Cells that would allow a second solution, were it not for the `extras` in the `spoilers`. */
typedef struct {
    Escape escape;
    CellSet cells;
    DigitSet digits; /* of a rectangle or a loop */
    CellSet spoilers;
    DigitSet extras;
    Subset partners; /* ESCAPE_SUBSET: the cells that lock these digits with the spoilers */
    int locked;      /* ESCAPE_LOCKED_DIGIT: a digit that one of the spoilers holds */
    int unit;        /* where it has no other place */
} DeadlyPattern;

/* Cells whose every filling with an eliminated digit repeats it or empties one of `excluders`. */
typedef struct {
    CellSet cells;
    CellSet excluders;
} Alignment;

typedef enum {
    CHAIN_OPEN,          /* if the first link is false, the last is true */
    CHAIN_LOOP,          /* as open, and the ends clash */
    CHAIN_CONTRADICTION, /* the last link denies an earlier one */
    CHAIN_CELL_CASES,    /* a branch for each candidate of a cell */
    CHAIN_UNIT_CASES,    /* a branch for each place of a digit in `unit` */
    CHAIN_BOTH_CASES,    /* a branch for a candidate being true, and one for its being false */
} ChainShape;

typedef struct {
    ChainShape shape;
    int unit;
} Chain;

typedef enum {
    CAUSE_SUPPOSED,   /* it starts a branch */
    CAUSE_CLASH,      /* false, since it clashes with the link `source` */
    CAUSE_LAST_DIGIT, /* true, since the cell has no other */
    CAUSE_LAST_PLACE, /* true, since the digit has no other in `unit` */
} Cause;

/* "The digit is in one of these cells", or "in none". Mostly there is one cell. */
typedef struct {
    CellSet cells;
    uint8_t digit;
    bool is_true;
    uint8_t cause;
    uint8_t unit;
    uint8_t source;
} Link;

typedef struct {
    Technique technique;
    int tenths;
    int length; /* of two steps of one technique, the shorter is the plainer */

    Candidate placed; /* digit 0 if it places none */
    int placed_unit;  /* where that digit has one place, if that is the reason */
    DigitSet eliminated[CELL_COUNT];
    DigitSet evidence[CELL_COUNT];

    union { /* by technique */
        Intersection intersection;
        Subset subset;
        Fish fish;
        Wing wing;
        LockedSets locked_sets;
        DeadlyPattern deadly;
        Alignment alignment;
        Chain chain;
    };

    int link_count;
    Link links[MAX_LINKS]; /* last, since the unused ones are neither cleared nor copied */
} Deduction;

/* Clears it, and gives it the technique's plainest rating. */
void deduction_init(Deduction *deduction, Technique technique);
void deduction_copy(Deduction *copy, const Deduction *deduction);

void deduction_apply(const Deduction *deduction, Markup *markup);
int deduction_elimination_count(const Deduction *deduction);

/* Whether it goes straight from a pattern to the hidden single that the pattern uncovers. */
bool deduction_is_direct(const Deduction *deduction);

/* The cells that have any digit in `marks`. */
CellSet marked_cells(const DigitSet marks[CELL_COUNT]);

#endif
