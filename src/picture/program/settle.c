/* Checks a reading against the rules, and decides what is left in doubt.
 *
 * A given may have been misread, and some digits may or may not be givens. Each likely way to read
 * the board is a hypothesis. A real puzzle has one solution, so the search rules most of them out.
 * The reading stands if the hypotheses that remain nearly all agree, counted by their weights.
 *
 * An entry is never changed. It may be the very mistake that the player is looking for. */
#include <stdlib.h>

#include "search/solve.h"
#include "steps.h"

enum { MOST_HYPOTHESES = 4000 };

/* A weight is a probability, where that of the board as it was first read is 1. */
#define LEAST_WEIGHT 1e-4 /* of a hypothesis that is tried */

/* The weight of a fault that no hypothesis covers. It is greater on a screen, where digits are
 * seldom misread, so that a faulty puzzle is the likelier cause. */
#define UNFORESEEN_ON_PAPER 1e-3
#define UNFORESEEN_ON_SCREEN 1e-2

#define SURELY_PRINTED 0.95
#define LEAST_AGREEMENT 0.97

/* One way to read a cell. */
typedef struct {
    int digit;
    bool given;
    double weight;
} CellOption;

typedef struct {
    CellOption items[CLASS_COUNT + 1];
    int count;
} CellOptions;

typedef struct {
    Position position;
    Grid solution;
    double weight;
} Hypothesis;

typedef struct {
    const BoardReading *board;
    CellOptions options[CELL_COUNT];
    Position position; /* the hypothesis that is being put together */
    int tried;
    Hypothesis *sound; /* those with one solution */
    int sound_count;
} HypothesisSearch;

static CellSet differences(const Grid *grid, const Grid *other) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (grid->cells[cell] != other->cells[cell]) {
            cells_add(&cells, cell);
        }
    }
    return cells;
}

/* Trying the hypotheses. */

/* The cell as it was read comes first. */
static CellOptions options_for(const CellReading *cell, bool photographed) {
    bool given = cell->printed >= 0.5;
    CellOptions options = {{{cell->digit, given && cell->digit != 0, 1}}, 1};
    if (cell->digit == 0) {
        return options;
    }
    double other_kind =
        given ? (1 - cell->printed) / cell->printed : cell->printed / (1 - cell->printed);
    if (other_kind > 0.01) {
        options.items[options.count++] = (CellOption){cell->digit, !given, other_kind};
    }
    /* Only what is surely a given may become another digit, since an entry must never change. An
     * unclear cell may too: it will be asked about, so the other digit is only a suggestion. */
    if (cell->printed <= (cell->unclear ? 0.5 : SURELY_PRINTED)) {
        return options;
    }
    for (int digit = 1; digit <= SIDE; digit++) {
        /* The power softens the network, which is too sure of itself, above all on photos. */
        double weight = pow(cell->guess.probabilities[digit] / cell->guess.confidence,
                            photographed ? 0.7 : 0.9);
        weight = cell->unclear ? fmax(weight, 0.5) : weight;
        if (digit != cell->digit && weight > LEAST_WEIGHT) {
            options.items[options.count++] = (CellOption){digit, true, weight};
        }
    }
    return options;
}

/* Tries each way to read the cells from this one on. `weight` is that of the cells before. */
static void try_from(HypothesisSearch *search, int cell, double weight, double least_weight) {
    Position *position = &search->position;
    if (cell == CELL_COUNT) {
        Hypothesis *next = &search->sound[search->sound_count];
        *next = (Hypothesis){.position = *position, .weight = weight};
        search->sound_count += solve_verdict(&position->givens, &next->solution) == VERDICT_UNIQUE;
        search->tried++;
        return;
    }
    for (int i = 0; i < search->options[cell].count; i++) {
        CellOption option = search->options[cell].items[i];
        if (weight * option.weight >= least_weight && search->tried < MOST_HYPOTHESES &&
            (!option.given || grid_clash(&position->givens, cell, option.digit) == NO_CELL)) {
            position->board.cells[cell] = (uint8_t)option.digit;
            position->givens.cells[cell] = (uint8_t)(option.given ? option.digit : 0);
            try_from(search, cell + 1, weight * option.weight, least_weight);
            position->givens.cells[cell] = 0;
        }
    }
}

/* If there are too many hypotheses, only the likelier are tried. Returns the least weight tried. */
static double try_hypotheses(HypothesisSearch *search) {
    for (double least_weight = LEAST_WEIGHT;; least_weight *= 10) {
        search->tried = search->sound_count = 0;
        try_from(search, 0, 1, least_weight);
        if (search->tried < MOST_HYPOTHESES || least_weight > 0.5) {
            return least_weight;
        }
    }
}

/* The doubts about the best hypothesis. */

/* The cells in which the best hypothesis has a serious rival. Where it changes what was `read`, the
 * `unforeseen` weight counts as one more rival. Hypotheses agree if they have the same digits and
 * the same solution, whichever digits they take for givens. */
static CellSet disputed_cells(const HypothesisSearch *search, const Hypothesis *best,
                              const Position *read, double unforeseen) {
    double agreeing = 0;
    double against[CELL_COUNT] = {0};
    for (int i = 0; i < search->sound_count; i++) {
        const Hypothesis *rival = &search->sound[i];
        CellSet cells = differences(&rival->position.board, &best->position.board);
        if (!cells_any(cells) && !grid_equal(&rival->solution, &best->solution)) {
            cells = differences(&rival->position.givens, &best->position.givens);
        }
        agreeing += cells_any(cells) ? 0 : rival->weight;
        while (cells_any(cells)) {
            against[cells_pop(&cells)] += rival->weight;
        }
    }
    CellSet changed = differences(&read->board, &best->position.board);
    if (search->board->photographed) {
        changed = cells_or(changed, differences(&read->givens, &best->position.givens));
    }
    CellSet disputed = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        against[cell] += cells_has(changed, cell) ? unforeseen : 0;
        if (against[cell] > (1 - LEAST_AGREEMENT) * agreeing) {
            cells_add(&disputed, cell);
        }
    }
    return disputed;
}

/* Whether the cell looks enough like what the best hypothesis has in it. */
static bool is_clear(const BoardReading *board, int index, const Hypothesis *best) {
    const CellReading *cell = &board->cells[index];
    int digit = best->position.board.cells[index];
    if (cell->unclear || digit == 0) {
        return !cell->unclear;
    }
    double probability = cell->guess.probabilities[digit];
    /* The search can say which digit a given is, but not that it is a digit at all. */
    if (best->position.givens.cells[index] != 0) {
        return cell->guess.probabilities[NOT_A_DIGIT] < 0.5 &&
               probability > (cell->printed > SURELY_PRINTED ? 0.005 : 0.5);
    }
    if (digit == best->solution.cells[index]) {
        return probability > (board->photographed ? 0.8 : 0.6);
    }
    /* This entry would be called a mistake. Handwriting is never clear enough for that. */
    return probability > 0.99 && !board->photographed && cell->guess.by_hand < 0.9;
}

/* The doubts when no hypothesis has one solution. */

/* The few cells, among these, that are least surely givens of the digit that was read. */
static CellSet least_certain(const BoardReading *board, CellSet among) {
    enum { FEW = 4 };
    CellSet chosen = {0};
    while (cells_count(chosen) < FEW && cells_any(among)) {
        int worst = cells_first(among);
        double lowest = HUGE_VAL;
        for (CellSet cells = among; cells_any(cells);) {
            int index = cells_pop(&cells);
            double certainty = board->cells[index].guess.confidence * board->cells[index].printed;
            worst = certainty < lowest ? index : worst;
            lowest = fmin(lowest, certainty);
        }
        cells_add(&chosen, worst);
        among = cells_without(among, chosen);
    }
    return chosen;
}

/* For givens with no solution. The suspects are the givens without any one of which there would be
 * a solution. Failing that they are those that clash, and failing that the worst read of all. */
static CellSet suspect_givens(const BoardReading *board, const Grid *givens) {
    CellSet all = differences(givens, &(Grid){{0}});
    CellSet suspects = {0};
    for (CellSet cells = all; cells_any(cells);) {
        int cell = cells_pop(&cells);
        Grid rest = grid_without(givens, cells_of(cell));
        if (solve_any(&rest, NULL)) {
            cells_add(&suspects, cell);
        }
    }
    if (cells_any(suspects)) {
        return least_certain(board, suspects);
    }
    CellSet conflicts = grid_conflicts(givens);
    return cells_any(conflicts) ? conflicts : least_certain(board, all);
}

/* A few cells that can be filled in two ways while all the rest stay as they are. */
static CellSet swappable_cells(const Grid *givens) {
    Grid first;
    solve_smallest(givens, &first);
    Grid pinned = *givens;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Grid more = pinned;
        more.cells[cell] = first.cells[cell];
        pinned = solve_verdict(&more, NULL) == VERDICT_MULTIPLE ? more : pinned;
    }
    return differences(&pinned, &first);
}

/* For givens with several solutions: the blank cells in which one more given would leave only one.
 * If there is no such cell, then several givens were missed, or the puzzle is faulty. */
static CellSet places_for_a_given(const Position *position) {
    CellSet places = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Grid more = position->givens;
        bool blank = position->board.cells[cell] == 0 && position->notes[cell] == 0;
        for (uint8_t digit = 1; digit <= SIDE && blank; digit++) {
            more.cells[cell] = digit;
            if (solve_verdict(&more, NULL) == VERDICT_UNIQUE) {
                cells_add(&places, cell);
            }
        }
    }
    return cells_any(places) ? places : swappable_cells(&position->givens);
}

/* The position stays as it was read. Whatever might explain the failure is in doubt. */
static void doubt_unsound_reading(const BoardReading *board, PictureAnswer *answer) {
    const Grid *givens = &answer->position.givens;
    for (int index = 0; index < CELL_COUNT; index++) {
        const CellReading *cell = &board->cells[index];
        bool handwritten = board->photographed && cell->printed < 0.5;
        if (cell->unclear || (cell->digit != 0 && (cell->guess.confidence < 0.9 || handwritten))) {
            cells_add(&answer->doubts, index);
        }
    }
    if (!solve_any(givens, NULL)) {
        answer->finding = FOUND_NO_SOLUTION;
        answer->doubts = cells_or(answer->doubts, suspect_givens(board, givens));
    } else if (!cells_any(answer->doubts)) {
        answer->finding = FOUND_SEVERAL_SOLUTIONS;
        answer->doubts = places_for_a_given(&answer->position);
    }
}

/* The answer. */

static void choose_hypothesis(HypothesisSearch *search, PictureAnswer *answer) {
    const BoardReading *board = search->board;
    double least_tried = try_hypotheses(search);
    if (search->sound_count == 0) {
        doubt_unsound_reading(board, answer);
        return;
    }
    const Hypothesis *best = &search->sound[0];
    for (int i = 1; i < search->sound_count; i++) {
        best = search->sound[i].weight > best->weight ? &search->sound[i] : best;
    }
    double unforeseen = board->photographed ? UNFORESEEN_ON_PAPER : UNFORESEEN_ON_SCREEN;
    answer->doubts = disputed_cells(search, best, &answer->position, fmax(unforeseen, least_tried));
    answer->position = best->position;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (!is_clear(board, cell, best)) {
            cells_add(&answer->doubts, cell);
        }
    }
}

/* The cells whose notes a hint would call a mistake, because they lack the right digit. If there
 * are many, this player notes only some candidates, and a hint would blame none of them. */
static CellSet mistaken_notes(const Position *position) {
    Grid solution;
    if (solve_verdict(&position->givens, &solution) != VERDICT_UNIQUE) {
        return (CellSet){0};
    }
    CellSet mistaken = {0};
    int noted = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        DigitSet notes = position->notes[cell];
        noted += notes != 0;
        if (notes != 0 && !digits_has(notes, solution.cells[cell])) {
            cells_add(&mistaken, cell);
        }
    }
    return cells_count(mistaken) <= 2 + noted / 5 ? mistaken : (CellSet){0};
}

/* A cell with no notes may hold any digit, so leaving its notes out cannot mislead a hint. Notes
 * that would be called a mistake are left out even if they are only shaky. */
static void leave_out_unclear_notes(const BoardReading *board, PictureAnswer *answer) {
    CellSet mistaken = mistaken_notes(&answer->position);
    for (int index = 0; index < CELL_COUNT; index++) {
        const CellReading *cell = &board->cells[index];
        if (!cell->unclear &&
            (cell->unclear_notes || (cell->shaky_notes && cells_has(mistaken, index)))) {
            cells_add(&answer->unread_notes, index);
            answer->position.notes[index] = 0;
        }
    }
}

PictureAnswer settle_reading(const BoardReading *board) {
    enum { FEWEST_DIGITS = 12 };
    PictureAnswer answer = {.finding = FOUND_BOARD};
    HypothesisSearch search = {.board = board};
    int legible = 0;
    for (int index = 0; index < CELL_COUNT; index++) {
        const CellReading *cell = &board->cells[index];
        search.options[index] = options_for(cell, board->photographed);
        answer.position.board.cells[index] = (uint8_t)cell->digit;
        answer.position.givens.cells[index] = (uint8_t)(cell->printed >= 0.5 ? cell->digit : 0);
        search.position.notes[index] = answer.position.notes[index] = cell->notes;
        legible += cell->digit != 0 && cell->guess.confidence > 0.5;
    }
    if (legible < FEWEST_DIGITS) {
        return (PictureAnswer){.finding = FOUND_NO_DIGITS};
    }
    search.sound = allocate(MOST_HYPOTHESES, sizeof(Hypothesis));
    choose_hypothesis(&search, &answer);
    free(search.sound);
    leave_out_unclear_notes(board, &answer);
    return answer;
}
