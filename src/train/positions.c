/* Positions for drills. They are picked from along the way through a puzzle, wherever the wanted
 * technique is the easiest step. */
#include "train/drill.h"

#include <string.h>

#include "explain/explanation.h"
#include "generate/generate.h"

enum {
    MOST_PUZZLES = 40,        /* that are tried from one source */
    FULLEST_FOR_SINGLES = 45, /* on a fuller board, the singles are all in plain sight */
};

typedef struct {
    Technique technique;
    bool must_be_hint; /* the next hint, which looks ahead, must give the technique too */
    Rng rng;
    Progress *progress;
    int count; /* of the positions that have had their chance; 0 until one is chosen */
    Position chosen;
} PositionChoice;

static bool has_removals(const Position *position) {
    DigitSet fitting[CELL_COUNT];
    grid_candidates(&position->board, fitting);
    return memcmp(fitting, position->notes, sizeof fitting) != 0;
}

static bool will_do(const PositionChoice *choice, const Position *position) {
    /* A single is drilled without notes, so it must need none. */
    if (technique_tier(choice->technique) == TIER_SINGLE && has_removals(position)) {
        return false;
    }
    Hint hint;
    return !choice->must_be_hint || (hint_find(&hint, position, NULL, choice->progress) &&
                                     hint.technique == choice->technique);
}

/* The nth position replaces the chosen one with a chance of 1 in n, so that each has about the same
 * chance in the end. will_do is slow, so it is asked only of a position that wins that draw. */
static void offer(PositionChoice *choice, const Grid *puzzle, const Markup *markup) {
    Position position = position_from_givens(puzzle);
    position.board = markup->board;
    memcpy(position.notes, markup->candidates, sizeof position.notes);
    if (rng_below(&choice->rng, choice->count + 1) != 0) {
        choice->count++;
    } else if (will_do(choice, &position)) {
        choice->chosen = position;
        choice->count++;
    }
}

/* Whether to stop looking in this puzzle. Steps that are harder than the wanted one are slow to
 * find. */
static bool ends_walk(Technique wanted, Technique step, const Markup *markup) {
    if (technique_tier(wanted) == TIER_SINGLE) {
        return grid_filled_count(&markup->board) >= FULLEST_FOR_SINGLES;
    }
    return technique_tier(step) > TIER_PATTERN && step > wanted;
}

/* Takes the easiest steps through the puzzle. Returns whether a position has been chosen. */
static bool choose_along(PositionChoice *choice, const Grid *puzzle) {
    Markup markup;
    markup_init(&markup, puzzle, NULL, true);
    while (cells_any(markup.empty) && !progress_cancelled(choice->progress)) {
        Deduction step;
        bool found = find_easiest(&markup, TECHNIQUE_SEARCH, &step, choice->progress);
        Technique easiest = found ? step.technique : TECHNIQUE_SEARCH;
        if (easiest == choice->technique) {
            offer(choice, puzzle, &markup);
        }
        if (!found || ends_walk(choice->technique, easiest, &markup)) {
            break;
        }
        deduction_apply(&step, &markup);
    }
    return choice->count > 0;
}

static bool choose_in_new(PositionChoice *choice, GenerateRequest request, int most_puzzles) {
    for (int tries = 0; tries < most_puzzles && !progress_cancelled(choice->progress); tries++) {
        request.seed = rng_next(&choice->rng);
        Grid puzzle;
        if (generate_puzzle(&request, &puzzle, NULL, choice->progress) &&
            choose_along(choice, &puzzle)) {
            return true;
        }
    }
    return false;
}

/* Any puzzle of the technique's level is quick to make, and for a common one it often serves. */
static bool choose_in_any_of_level(PositionChoice *choice) {
    Level level = level_of_rating(technique_rating(choice->technique));
    GenerateRequest request = {.level = level < LEVEL_EXPERT ? level : LEVEL_EXPERT};
    return choose_in_new(choice, request, MOST_PUZZLES);
}

static bool choose_in_stock(PositionChoice *choice) {
    for (int tries = 0; tries < MOST_PUZZLES && !progress_cancelled(choice->progress); tries++) {
        Grid puzzle;
        if (!generate_from_stock(&puzzle, choice->technique, SYMMETRY_NONE, &choice->rng)) {
            return false;
        }
        Position start = position_from_givens(&puzzle);
        start = position_shuffled(&start, &choice->rng);
        if (choose_along(choice, &start.givens)) {
            return true;
        }
    }
    return false;
}

bool position_for_technique(Position *position, Technique technique, uint64_t seed,
                            Progress *progress) {
    PositionChoice choice = {technique, true, rng_seeded(seed), progress, .count = 0};
    bool found = technique_is_rare(technique)
                     ? choose_in_new(&choice, generate_practice_request(technique, 0), 1)
                     : choose_in_any_of_level(&choice);
    found = found || choose_in_stock(&choice);
    *position = found ? choice.chosen : position_at_once(technique, seed);
    return found;
}

Position position_at_once(Technique technique, uint64_t seed) {
    PositionChoice choice = {technique, false, rng_seeded(seed), .count = 0};
    if (choose_in_stock(&choice) || choose_in_any_of_level(&choice)) {
        return choice.chosen;
    }
    /* The last resort is the example from the lesson. */
    Position example = technique_example(technique);
    if (!position_has_notes(&example)) {
        grid_candidates(&example.board, example.notes);
    }
    return example;
}
