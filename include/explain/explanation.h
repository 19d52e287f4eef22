/* A hint as people get it: its words, and what to draw. An explanation is made whenever the hint is
 * shown, in the language in use. That takes some microseconds.
 *
 *     SCOPED_EXPLANATION told = explain(&hint);
 *     show(buffer_text(&told.why));
 */
#ifndef DFSUDOKU_EXPLAIN_EXPLANATION_H
#define DFSUDOKU_EXPLAIN_EXPLANATION_H

#include "hint/hint.h"

enum {
    HINT_MAX_ROLES = MAX_SETS + 1,
    HINT_MAX_RAYS = 2 * SIDE,

    /* A role's colour is its place among the roles. But the digit that joins two parts of a pattern
     * always has the last colour. The screen decides which colours these numbers stand for. */
    HINT_COLOUR_COUNT = HINT_MAX_ROLES,
    HINT_COLOUR_LINKING = HINT_COLOUR_COUNT - 1,
};

/* A part of a pattern: the base lines, a fin, a pincer. The key shows its label beside its colour,
 * or beside its sign where there is no colour. Where two roles share a cell, the cell gets the sign
 * and colour of the earlier. Where two light one candidate, it gets the colour of the later. */
typedef struct {
    char sign;     /* ASCII, and neither a digit nor x, + or ? */
    bool is_named; /* the text calls it by its sign, as in "set A", so the sign is always drawn */
    int colour;
    Buffer label;   /* "pivot" */
    CellSet cells;  /* these carry the sign; none if the role only lights candidates */
    CellSet shaded; /* the lines or box that it stands for, to tint with no sign */
    DigitSet lit[CELL_COUNT];
} HintRole;

/* A digit on the board that keeps the same digit out of some cells, as in a hidden single. */
typedef struct {
    int from;        /* its cell */
    int unit;        /* the row, column or box along which it acts */
    CellSet blocked; /* the empty cells that the argument needs it to rule out */
    CellSet path;    /* the line from beside `from` to the last of those; or the rest of the box */
} HintRay;

/* One statement of a chain: a candidate is on (true) or off (false). The texts call nodes[i]
 * "(i + 1)". A cell often has two nodes but has room for one sign, so signs belong to cells: they
 * are a, b, c and so on, in the order in which the chain first reaches each. */
typedef struct {
    Candidate candidate;
    bool is_true;
    bool is_supposed; /* it starts a branch; the nodes of earlier branches no longer hold */
    char sign;
    CellSet group;     /* the candidate's cell; or several, of which one or none has the digit */
    NodeList premises; /* the nodes that it follows from, or the node at which a tree splits */
    CellSet because;   /* the cells of those nodes */
    Buffer text;
} HintNode;

typedef struct {
    const Hint *hint;

    /* Stage one: a nudge that does not give the step away. */
    Buffer where;
    CellSet area;

    /* Stage two: the reason. */
    Buffer point;  /* what follows, which is shown first: "Remove 5 from r1c2." */
    Buffer why;    /* with a newline between its paragraphs */
    Buffer eureka; /* the same in the forums' notation, never translated; empty with no technique */
    bool needs_candidates;           /* the argument cannot be followed without them in view */
    DigitSet candidates[CELL_COUNT]; /* those to draw */
    DigitSet evidence[CELL_COUNT];   /* those that make the pattern, whatever their roles */
    HintRole roles[HINT_MAX_ROLES];  /* in the order of the key */
    int role_count;
    HintRay rays[HINT_MAX_RAYS];
    int ray_count;
    HintNode nodes[MAX_NODES];
    int node_count;
    bool has_cases; /* the chain has several branches, and a role lights each */

    /* Stage three: what the hint has still to do. */
    Candidate target;
    DigitSet eliminate[CELL_COUNT];
} Explanation;

/* The hint must outlive its explanation. */
Explanation explain(const Hint *hint);
void explanation_free(Explanation *explanation);

/* The type for a variable that is freed when its block ends. */
#define SCOPED_EXPLANATION __attribute__((cleanup(explanation_free))) Explanation

const char *hint_name(const Hint *hint);  /* for programs: "x-wing", "mistake" */
const char *hint_title(const Hint *hint); /* for people: "X-Wing", "A mistake" */
const char *hint_english_title(const Hint *hint);
const char *hint_general(const Hint *hint); /* the idea behind it, in a paragraph */

const char *technique_title(Technique technique);
const char *technique_english_title(Technique technique); /* to store, and translate when shown */
const char *technique_general(Technique technique);

/* A position with one solution, on which the technique applies as it stands. It has notes only if
 * easier steps must have removed some candidates. */
Position technique_example(Technique technique);

/* That position and the step on it, in a few milliseconds. Returns false if memory ran out. */
bool hint_example(Technique technique, Position *position, Hint *hint);

#endif
