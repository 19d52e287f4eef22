/* New puzzles. Each has one solution, and is the same for a request on every platform. */
#ifndef DFSUDOKU_GENERATE_GENERATE_H
#define DFSUDOKU_GENERATE_GENERATE_H

#include "core/rng.h"
#include "logic/rating.h"

/* The patterns that the givens can make. */
typedef enum {
    SYMMETRY_HALF_TURN,
    SYMMETRY_QUARTER_TURN,
    SYMMETRY_MIRROR, /* left to right */
    SYMMETRY_FLIP,   /* top to bottom */
    SYMMETRY_DIAGONAL,
    SYMMETRY_NONE,
    SYMMETRY_COUNT
} Symmetry;

const char *symmetry_name(Symmetry symmetry);
bool symmetry_from_name(const char *name, Symmetry *symmetry);

typedef struct {
    Level level;
    bool any_level; /* `level` is ignored */
    bool practise;  /* the puzzle must need `technique`, and nothing harder */
    Technique technique;
    Symmetry symmetry;
    uint64_t seed;
} GenerateRequest;

/* A request for a puzzle of any level that needs the technique. It asks for a half turn, except
 * that hardly any symmetric puzzle needs TECHNIQUE_SEARCH. */
GenerateRequest generate_practice_request(Technique technique, uint64_t seed);

/* Whether the level rules out the technique, so that there is no use in trying. */
bool generate_is_contradictory(const GenerateRequest *request);

/* Returns false if it was cancelled or gave up. `progress` counts the puzzles tried. `rating` may
 * be NULL, which is much quicker when any level will do. */
bool generate_puzzle(const GenerateRequest *request, Grid *puzzle, Rating *rating,
                     Progress *progress);

/* A puzzle of the stock that needs the technique and has the symmetry, shuffled. It takes no time.
 * Returns false if there is none, as for the techniques before the hidden pair. */
bool generate_from_stock(Grid *puzzle, Technique technique, Symmetry symmetry, Rng *rng);

/* The seed of the puzzle of that number in a series. The first, number 1, has `seed` itself. */
uint64_t generate_nth_seed(uint64_t seed, long number);

uint64_t generate_daily_seed(int year, int month, int day, Level level);

#endif
