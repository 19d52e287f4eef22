/* A narrator holds all that people read about one technique. Each row of the technique table has
 * one, in narrate/. The functions below are what narrators write with.
 *
 * Every sentence is one whole format string, so that it can be translated. It says only what the
 * deduction and the markup show, and tests/hint lists it with a check against the board. Sentences
 * and labels are passed in the user's language. The notation is never translated. */
#ifndef DFSUDOKU_EXPLAIN_NARRATOR_H
#define DFSUDOKU_EXPLAIN_NARRATOR_H

#include "core/language.h"
#include "explain/explanation.h"

typedef struct {
    const char *name;    /* for programs; NULL for a technique, whose name is in its table */
    const char *title;   /* in English, marked for translation */
    const char *general; /* the same; a paragraph on the idea */

    /* Only a technique has an example. */
    const char *example;         /* a board of our own making, as 81 characters */
    const char *example_givens;  /* NULL, unless some of its digits must be entries */
    const char *example_removed; /* NULL, or notes that it lacks: "436" is the 4 in r3c6 */

    /* Writes the nudge, the reason, the roles and the notation. For a technique, explain() then
     * adds the point, and ends the notation with the outcome. */
    void (*narrate)(Explanation *out);
} Narrator;

#define DECLARE_NARRATOR(id, ...) extern const Narrator NARRATOR_##id;
TECHNIQUE_TABLE(DECLARE_NARRATOR)
#undef DECLARE_NARRATOR

/* By HintKind, for the hints that have no technique. */
extern const Narrator PLAIN_NARRATORS[];

static inline const Deduction *step_of(const Explanation *out) {
    return &out->hint->deduction;
}

static inline const Markup *markup_of(const Explanation *out) {
    return &out->hint->markup;
}

/* Those of the cells that have the digit as a candidate. */
static inline CellSet places_among(const Explanation *out, CellSet cells, int digit) {
    return cells_and(markup_of(out)->places[digit], cells);
}

/* A tree of cases that answers a question, although the puzzle may need no search. */
static inline bool is_refutation(const Hint *hint) {
    return hint->kind == HINT_SEARCH && hint->tenths == 0;
}

/* narrator.c: lists to drop into sentences */

/* By value, so that `all_cells(set).text` can be a printf argument. It has room for every cell. */
typedef struct {
    char text[768];
} Phrase;

Phrase phrase_of(const Buffer *text);

/* Lists the candidates in reading order, and returns their number. */
int list_candidates(Candidate list[CELL_COUNT * SIDE], const DigitSet sets[CELL_COUNT]);

Phrase all_cells(CellSet cells);                        /* "r1c1, r1c2 and r1c3" */
Phrase any_cell(CellSet cells);                         /* "r1c1, r1c2 or r1c3" */
Phrase all_digits(DigitSet digits);                     /* "1, 2 and 3" */
Phrase any_digit(DigitSet digits);                      /* "1, 2 or 3" */
Phrase all_candidates(const DigitSet sets[CELL_COUNT]); /* "1 in r1c1 and 2 in r1c2" */
Phrase any_candidate(const DigitSet sets[CELL_COUNT]);  /* "1 in r1c1 or 2 in r1c2" */
Phrase all_nodes(NodeList nodes);                       /* "(2) and (5)", counting from 1 */

/* narrator.c: sentences */

/* Sets the first stage of the hint: where to look. */
void nudge(Explanation *out, CellSet area, const char *format, ...) PRINTF_LIKE(3);

/* Adds a sentence to the reason. Like tell_node and notate, it takes a format as printf does. */
#define tell(out, ...) buffer_sentence(&(out)->why, __VA_ARGS__)
void new_paragraph(Explanation *out);

/* The cells from which the hint removes `digit`, and which see all of `holders`. */
CellSet targets_seeing(const Explanation *out, CellSet holders, int digit);

/* Names those cells, once the reader knows that one of `holders` has the digit. */
void tell_who_loses(Explanation *out, CellSet holders, int digit);

/* Concludes that one of `holders` has the digit, and then tells who loses it. */
void tell_one_holds(Explanation *out, CellSet holders, int digit);

/* narrator.c: roles */

/* Adds the cells to the role with that sign. If the role is new, it gets the label. */
HintRole *add_role(Explanation *out, char sign, CellSet cells, const char *label, ...)
    PRINTF_LIKE(4);

/* Lights those of the digits that are candidates in the role's cells. */
void light(const Explanation *out, HintRole *role, DigitSet digits);

/* Adds the role of the digits that join two parts of a pattern, lit in the cells. */
void add_linking_role(Explanation *out, const char *label, CellSet cells, DigitSet digits);

/* narrator.c: the nodes of a chain, or of a tree of cases */

/* Gives the node its sign, and the cells of its premises. */
HintNode *add_node(Explanation *out, HintNode node);

/* Adds a sentence to the node's own text. */
#define tell_node(node, ...) buffer_sentence(&(node)->text, __VA_ARGS__)

/* Says that the node is its digit's last place in `unit` or, with NO_UNIT, its cell's last digit.
 * It cites the node's premises, if there are any. */
void tell_single(HintNode *node, int unit);

/* narrate/sets.c: almost locked sets, which chains pass through too */

/* Introduces the sets as A, B and so on, and gives them their roles. */
void describe_sets(Explanation *out, const CellSet *sets, int count);

/* For a set that is known to hold the digit if it has it: tells who loses it, if any cell does. */
void tell_set_holds(Explanation *out, char sign, CellSet cells, int digit);

/* notation.c: the forums' notation */

/* Adds to the hint's `eureka`. */
#define notate(out, ...) buffer_print(&(out)->eureka, __VA_ARGS__)

Phrase units_notation(UnitSet units); /* "r147", "b2"; they must be of one kind */
Phrase cells_notation(CellSet cells); /* "r15c12", "r5c4,r6c45" */

/* Adds "(9)b1", for a digit's places in a unit. */
void notate_in_unit(Explanation *out, int digit, int unit);

/* Adds the strong link "(1=264)r5c789": if the cells lack `off`, they hold all their other digits.
 * The next link starts from `on`, which is written last. */
void notate_set(Explanation *out, CellSet cells, int off, int on);

/* Adds the hint's nodes. */
void notate_chain(Explanation *out);

/* "r1c1=5", and "r1c1<>57" for each cell that loses candidates, with `joint` between. */
void write_outcome(Buffer *text, const Hint *hint, const char *joint);

/* The cells that lose those digits and no others. */
CellSet cells_losing(const Hint *hint, DigitSet digits);

#endif
