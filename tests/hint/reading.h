/* Reading a hint as a careful person would: sentence by sentence, against the board.
 *
 * It works from the hint's words, not from the deduction behind them. Each sentence must be one
 * that a table here knows, must be true of the position and of a solution, and must follow from
 * those before it. Nothing may be placed or removed that the sentences have not proved. */
#ifndef DFSUDOKU_TESTS_HINT_READING_H
#define DFSUDOKU_TESTS_HINT_READING_H

#include "explain/explanation.h"
#include "hint/template.h"

enum { MOST_FAILURES = 128 };

typedef struct {
    const Explanation *told;
    const Position *position;
    Markup markup;
    Grid solution;
    Slots slots;

    /* What the sentences so far have proved. */
    DigitSet either[CELL_COUNT];  /* at least one of these candidates is right */
    DigitSet refuted[CELL_COUNT]; /* these are wrong */
    Candidate placed;

    /* What some of them must remember for the next. */
    CellSet unexplained;         /* empty cells that have yet to be shown to lack the digit */
    DigitSet unexplained_digits; /* and digits that a cell has yet to be shown to lack */
    int rays_told;
    CellSet sets[2];     /* sets A and B, the coloured cells, or all the cells of a pattern */
    DigitSet restricted; /* linking digits, a colouring's digit, or a stem's untold cases */
    int petals_hold;     /* the digit that each case of a Death Blossom leads to */
    char locked_set;     /* the sign of a set in a loop, which holds all but `restricted` */
    bool clashing_colours[4][4];
    CellSet entries; /* the filled corners of a rectangle */
    Markup trial;    /* with a supposed digit in a corner, and what follows */
    DigitSet failures[MOST_FAILURES][CELL_COUNT]; /* fillings of aligned cells */
    int failure_count;
    int node;   /* the one being read */
    int branch; /* the node at which its branch starts */
    bool is_loop;
} Reading;

/* A check returns false if the sentence is untrue, or does not follow. */
typedef struct {
    const char *template;
    bool (*check)(Reading *r);
} Sentence;

/* Each ends with a NULL template. The first that matches is taken. */
extern const Sentence PATTERN_SENTENCES[];
extern const Sentence BASIC_SENTENCES[];
extern const Sentence CHAIN_SENTENCES[];
extern const Sentence SET_SENTENCES[];
extern const Sentence COLOUR_SENTENCES[];
extern const Sentence NODE_SENTENCES[];
extern const Sentence GENERAL_SENTENCES[];

/* Fails the test unless the words, the notation and the drawing are all true of the position. */
void assert_hint_is_true(const Hint *hint, const Position *position);

/* NULL, or the text from the first sentence that is unknown or untrue. */
const char *first_false_sentence(const Explanation *told, const Position *position);

/* Fails the test unless each sentence of the tables has been read since the program began. */
void assert_every_sentence_was_read(void);

/* As first_false_sentence, for a tree of cases. It checks the notation too. */
const char *read_cases(Reading *r);

bool notation_is_true(const Explanation *told, const Markup *markup);

/* What the sentence has in a slot. Every check calls its Reading `r`. */
#define SLOT(letter) (r->slots.by_letter[(letter) - 'a'])
#define CELLS(letter) SLOT(letter).cells
#define CELL(letter) cells_first(CELLS(letter))
#define DIGITS(letter) SLOT(letter).digits
#define DIGIT(letter) digits_first(DIGITS(letter))
#define UNITS(letter) units_to_cells(SLOT(letter).units)
#define LISTED SLOT('p').candidates

static inline CellSet places_in(const Reading *r, CellSet cells, int digit) {
    return cells_and(r->markup.places[digit], cells);
}

static inline CellSet empty_in(const Reading *r, CellSet cells) {
    return cells_and(r->markup.empty, cells);
}

static inline bool candidates_clash(int cell, int digit, int other_cell, int other_digit) {
    return digit == other_digit ? cells_has(PEER_SETS[cell], other_cell) : cell == other_cell;
}

/* Whether the hint must account for every empty cell of its unit, by the digits on the board. */
static inline bool is_shown_by_blocking(const Reading *r) {
    return r->told->target.digit != 0 && r->told->hint->technique != TECHNIQUE_COUNT &&
           r->told->hint->technique <= TECHNIQUE_CLAIMING;
}

/* The cells that carry the sign. */
CellSet role_cells(const Reading *r, char sign);

/* These record a conclusion, and return whether the solution agrees with it. */
bool prove_wrong(Reading *r, CellSet cells, DigitSet digits);
bool prove_right(Reading *r, int cell, int digit);
bool prove_either(Reading *r, CellSet cells, DigitSet digits);

/* Whether `either` holds nothing but those digits in those cells, and the solution has one. */
bool either_is_within(const Reading *r, CellSet cells, DigitSet digits);

/* Whether the cells a are all the places of the digit x in the unit u. */
bool are_the_places(Reading *r);

/* Whether the cells b lie in the unit u, carry the sign S, and are as many as the digits. */
bool is_the_set(const Reading *r, int digit_count);

/* Whether the cells with that sign are an almost locked set, and `digits` are two of its digits. */
bool set_has_both(const Reading *r, char sign, DigitSet digits);

/* For a sentence that only explains the one before it. */
bool claims_nothing_new(Reading *r);

#endif
