/* The generator digs puzzles out of random solutions until one meets the request.
 *
 * Some techniques are the hardest step of hardly any such puzzle. For them it starts from a puzzle
 * of the stock instead, and wanders from there through nearby puzzles that need the technique
 * too. */
#include "generate/generate.h"

#include "logic/find.h"
#include "private.h"

enum {
    MOST_TRIES = 100000,
    FEWEST_EASY_GIVENS = 36,

    /* A puzzle that needs only full houses has this many givens, and more if the tries go on. */
    FULL_HOUSE_GIVENS = 60,
    TRIES_PER_EXTRA_GIVEN = 200,

    /* These two limits count work as practice_needs does. */
    WORK_BEFORE_THE_STOCK = 1200,
    WORK_OF_WANDERING = 5000,

    MOST_MOVES = 60,        /* of wandering */
    TRIES_PER_SIBLING = 6,  /* the other tries are neighbours */
    MOST_GIVENS_GAINED = 4, /* on the puzzle of the stock */
    MOST_SHUFFLES = 20,     /* of the stock, where wandering gets nowhere */
};

static bool fits_level(const GenerateRequest *request, const Grid *puzzle, Rating *rating,
                       Progress *progress) {
    /* An easy puzzle with few givens is never wanted, and that is quicker to see than a rating. */
    if (grid_filled_count(puzzle) < FEWEST_EASY_GIVENS && hidden_singles_solve(puzzle)) {
        return false;
    }
    if (rating == NULL && request->any_level) {
        return true;
    }
    Rating unwanted;
    rating = rating != NULL ? rating : &unwanted;
    Level hardest = request->any_level ? LEVEL_EXTREME : request->level;
    return rate_up_to(puzzle, level_highest_rating(hardest), rating, progress) &&
           (request->any_level || level_of_rating(rating->tenths) == request->level);
}

static bool meets_request(const GenerateRequest *request, const Grid *puzzle, Rating *rating,
                          int *work, Progress *progress) {
    return (!request->practise || practice_needs(puzzle, request->technique, work, progress)) &&
           fits_level(request, puzzle, rating, progress);
}

/* The fingerprints of the puzzles that wandering has been to. Without them it would mostly go back
 * and forth between a few. */
typedef struct {
    int count;
    int fingerprints[MOST_MOVES + 1];
} Visited;

static bool was_visited(const Visited *visited, int fingerprint) {
    for (int i = 0; i < visited->count; i++) {
        if (visited->fingerprints[i] == fingerprint) {
            return true;
        }
    }
    return false;
}

/* Moves on to each nearby puzzle that meets the request, and returns whether there was one. A
 * neighbour differs more from the puzzle. A sibling is likelier to meet the request, and opens the
 * way to new neighbours. */
static bool wander(const GenerateRequest *request, Grid *puzzle, Rng *rng, Progress *progress) {
    int most_givens = grid_filled_count(puzzle) + MOST_GIVENS_GAINED;
    Visited visited = {1, {puzzle_fingerprint(puzzle)}};
    for (int work = 0; work < WORK_OF_WANDERING && visited.count <= MOST_MOVES; work++) {
        Grid near = rng_below(rng, TRIES_PER_SIBLING) == 0
                        ? dig_sibling(puzzle, request->symmetry, rng)
                        : dig_neighbour(puzzle, request->symmetry, rng);
        int fingerprint = puzzle_fingerprint(&near);
        if (grid_filled_count(&near) <= most_givens && !was_visited(&visited, fingerprint) &&
            meets_request(request, &near, NULL, &work, progress)) {
            *puzzle = near;
            visited.fingerprints[visited.count++] = fingerprint;
        }
        progress_advance(progress);
        if (progress_cancelled(progress)) {
            break;
        }
    }
    return visited.count > 1;
}

/* Wanders from a puzzle of the stock. If no move holds, the result is a puzzle of the stock,
 * shuffled. That must be checked too, since the order of the cells can decide between two steps. */
static bool take_from_stock(const GenerateRequest *request, Grid *puzzle, Rating *rating, Rng *rng,
                            Progress *progress) {
    for (int tries = 0; tries < MOST_SHUFFLES && !progress_cancelled(progress); tries++) {
        if (!generate_from_stock(puzzle, request->technique, request->symmetry, rng)) {
            return false;
        }
        if (tries == 0 && wander(request, puzzle, rng, progress)) {
            return fits_level(request, puzzle, rating, progress);
        }
        int work = 0;
        if (meets_request(request, puzzle, rating, &work, progress)) {
            return true;
        }
    }
    return false;
}

static int fewest_givens(const GenerateRequest *request, int tries) {
    if (request->practise && request->technique == TECHNIQUE_FULL_HOUSE) {
        /* A mirror empties cells of one line in pairs, and so needs more givens than the others. */
        return FULL_HOUSE_GIVENS + tries / TRIES_PER_EXTRA_GIVEN;
    }
    bool easy = request->practise ? request->technique == TECHNIQUE_HIDDEN_SINGLE
                                  : !request->any_level && request->level == LEVEL_EASY;
    return easy ? FEWEST_EASY_GIVENS : 0;
}

GenerateRequest generate_practice_request(Technique technique, uint64_t seed) {
    return (GenerateRequest){.any_level = true,
                             .practise = true,
                             .technique = technique,
                             .symmetry =
                                 technique == TECHNIQUE_SEARCH ? SYMMETRY_NONE : SYMMETRY_HALF_TURN,
                             .seed = seed};
}

bool generate_is_contradictory(const GenerateRequest *request) {
    if (!request->practise || request->any_level) {
        return false;
    }
    Technique technique = request->technique;
    Level usual = level_of_rating(technique_rating(technique));
    if (!technique_is_on_scale(technique) && technique != TECHNIQUE_SEARCH) {
        /* Ratings do not use this technique, so its puzzles are rated by other steps. Hints try it
         * only after the easier techniques have failed, which sets the lowest level. */
        return request->level < (technique > TECHNIQUE_XYZ_WING ? LEVEL_EXPERT : LEVEL_HARD);
    }
    bool may_be_long = technique == TECHNIQUE_XY_CHAIN || technique == TECHNIQUE_AIC;
    return request->level != usual && !(may_be_long && request->level == LEVEL_EXTREME);
}

bool generate_puzzle(const GenerateRequest *request, Grid *puzzle, Rating *rating,
                     Progress *progress) {
    if (generate_is_contradictory(request)) {
        return false;
    }
    Rng rng = rng_seeded(request->seed);
    bool stock_is_left = request->practise;
    /* A rare technique goes to the stock at once. */
    int work =
        request->practise && technique_is_rare(request->technique) ? WORK_BEFORE_THE_STOCK : 0;
    for (int tries = 0; tries < MOST_TRIES && !progress_cancelled(progress); tries++) {
        if (stock_is_left && work >= WORK_BEFORE_THE_STOCK) {
            stock_is_left = false;
            if (take_from_stock(request, puzzle, rating, &rng, progress)) {
                return !progress_cancelled(progress);
            }
            if (request->technique == TECHNIQUE_SEARCH) {
                return false; /* not one new puzzle in millions needs it */
            }
        }
        Grid solution = random_solution(&rng);
        *puzzle = dig(&solution, request->symmetry, fewest_givens(request, tries), &rng);
        progress_advance(progress);
        if (meets_request(request, puzzle, rating, &work, progress)) {
            return !progress_cancelled(progress);
        }
    }
    return false;
}

uint64_t generate_nth_seed(uint64_t seed, long number) {
    /* Large and odd, so that the puzzles of one seed are not those of its neighbours. */
    const uint64_t stride = UINT64_C(0xD1342543DE82EF95);
    return seed + (uint64_t)(number - 1) * stride;
}

uint64_t generate_daily_seed(int year, int month, int day, Level level) {
    return (((uint64_t)year * 100 + (uint64_t)month) * 100 + (uint64_t)day) * 10 + level;
}
