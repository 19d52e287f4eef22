/* Positions for the tests of hints: some on which hints once went wrong, and those of players who
 * keep their notes in different ways. */
#ifndef DFSUDOKU_TESTS_HINT_SAMPLES_H
#define DFSUDOKU_TESTS_HINT_SAMPLES_H

#include "core/rng.h"
#include "hint/hint.h"

enum { R1C3 = 2 }; /* of CLASSIC, it is 4 and could be 1 or 2 */

/* The way to its solution has a loop whose ends are two digits of one cell. */
#define CLOSES_IN_A_CELL                                                                           \
    "1...9.3.5...7.16..9...3.72.......25....3.4....68.......52.1...7..12.5...4.3.8...2"

/* Notes for an empty board, with a space after each cell's. */
extern const char NOTES_ONLY[];       /* just one solution keeps to them */
extern const char TWO_NOTES_A_CELL[]; /* they allow tens of thousands of steps */

Position position_with_notes(const char *notes);

/* The digits of the line are the givens. */
Position position_of(const char *line);

/* The same with full notes, less those that are `removed`: "436 512" is the 4 in r3c6 and the 5 in
 * r1c2. It puts a test straight into the middle of a hard puzzle. */
Position position_without(const char *line, const char *removed);

/* The notes of each of these players are right. */
typedef enum {
    KEEPS_NO_NOTES,
    KEEPS_FULL_NOTES,
    KEEPS_PARTIAL_NOTES,      /* all the candidates, in about half of the cells */
    KEEPS_SNYDER_NOTES,       /* a digit's places in a box, where there are at most two */
    KEEPS_BOX_MARKS,          /* the same, as box marks */
    KEEPS_SOME_DIGITS,        /* every place of about half of the digits */
    KEEPS_SNYDER_AND_PAIRS,   /* and both candidates of each cell that has two */
    KEEPS_SNYDER_AND_PARTIAL, /* on the way from Snyder's notes to full ones */
    PLAYER_KINDS
} PlayerKind;

/* The position in which the hint was given, with that player's notes of its candidates. */
Position position_of_player(const Grid *givens, const Hint *hint, PlayerKind kind, Rng *rng);

/* The number in the environment variable, for a longer run than the usual one. */
int sample_size(const char *variable, int usual);

#endif
