/* Tells the givens from the player's entries, and sets each cell's probability of being printed.
 *
 * An app shows the difference by colour, weight, size or background. Each is tried in turn, and the
 * search judges the result, since the givens alone must have one solution. On paper the printed
 * digits are all alike, and whatever strays from them was written by hand. */
#include "search/solve.h"
#include "steps.h"

/* The digits of a board, and the measures by which they are compared. Sizes are logarithms, so that
 * a difference between two stands for a ratio. */
typedef struct {
    const CellReading *cells;
    CellSet digits, empty;
    double weight[CELL_COUNT], height[CELL_COUNT];
    double contrast[CELL_COUNT], chroma[CELL_COUNT];
    double like_print[CELL_COUNT]; /* the network's probability that it is not handwritten */
    double rarity[CELL_COUNT];     /* how far its background is from that of any empty cell */

    /* These serve only on paper. The light does not change them. */
    double across[CELL_COUNT], down[CELL_COUNT];
    double darkness[CELL_COUNT], redness[CELL_COUNT], blueness[CELL_COUNT];
} DigitSurvey;

/* How much more of a channel than of green the ink reflects, as shares of what the paper does. */
static double tint(const CellReading *cell, int channel) {
    const double *ink = cell->look.colour.channels;
    const double *paper = cell->image.background.channels;
    return (ink[channel] + 10) / (paper[channel] + 10) - (ink[1] + 10) / (paper[1] + 10);
}

static DigitSurvey survey_digits(const BoardReading *board) {
    DigitSurvey survey = {.cells = board->cells};
    for (int i = 0; i < CELL_COUNT; i++) {
        cells_add(board->cells[i].digit != 0 ? &survey.digits : &survey.empty, i);
    }
    for (CellSet digits = survey.digits; cells_any(digits);) {
        int i = cells_pop(&digits);
        const CellReading *cell = &board->cells[i];
        double nearest = UINT8_MAX;
        for (CellSet empty = survey.empty; cells_any(empty);) {
            nearest = fmin(nearest, background_distance(cell, &board->cells[cells_pop(&empty)]));
        }
        survey.weight[i] = log(cell->look.weight);
        survey.height[i] = log(bounds_height(cell->look.bounds));
        survey.contrast[i] = cell->look.contrast;
        survey.chroma[i] = rgb_chroma(cell->look.colour);
        survey.like_print[i] = 1 - cell->guess.by_hand;
        survey.rarity[i] = log(nearest + 5);
        survey.across[i] = bounds_centre(cell->look.bounds).x / CELL_PIXELS;
        survey.down[i] = bounds_centre(cell->look.bounds).y / CELL_PIXELS;
        survey.darkness[i] = log(cell->look.contrast / (rgb_luma(cell->image.background) + 10));
        survey.redness[i] = tint(cell, 0);
        survey.blueness[i] = tint(cell, 2);
    }
    return survey;
}

static double quantile_of(const double measure[CELL_COUNT], CellSet cells, double share) {
    double values[CELL_COUNT];
    int count = 0;
    while (cells_any(cells)) {
        values[count++] = measure[cells_pop(&cells)];
    }
    return quantile(values, count, share);
}

static CellSet cells_above(const double measure[CELL_COUNT], CellSet cells, double limit) {
    CellSet above = {0};
    while (cells_any(cells)) {
        int cell = cells_pop(&cells);
        if (measure[cell] > limit) {
            cells_add(&above, cell);
        }
    }
    return above;
}

/* Cells that look alike. */

typedef bool LookMatch(const CellReading *a, const CellReading *b);

/* A thin stroke never reaches its ink's full strength, so lightness counts for less than hue. */
static bool same_ink(const CellReading *a, const CellReading *b) {
    Rgb change = rgb_minus(a->look.colour, b->look.colour);
    return rgb_chroma(change) + 0.7 * fabs(rgb_luma(change)) < 18;
}

static bool same_background(const CellReading *a, const CellReading *b) {
    return background_distance(a, b) < 5;
}

static bool same_digit(const CellReading *a, const CellReading *b) {
    return a->digit == b->digit;
}

static CellSet cells_like(const DigitSurvey *survey, int cell, CellSet among, LookMatch *match) {
    CellSet like = {0};
    while (cells_any(among)) {
        int other = cells_pop(&among);
        if (match(&survey->cells[cell], &survey->cells[other])) {
            cells_add(&like, other);
        }
    }
    return like;
}

/* Takes out of `cells` the first of them, and all that a chain of matches joins to it. */
static CellSet pop_group(const DigitSurvey *survey, CellSet *cells, LookMatch *match) {
    CellSet group = {0};
    for (CellSet fresh = cells_of(cells_pop(cells)); cells_any(fresh);) {
        int cell = cells_pop(&fresh);
        cells_add(&group, cell);
        fresh = cells_or(fresh, cells_like(survey, cell, *cells, match));
        *cells = cells_without(*cells, fresh);
    }
    return group;
}

static DigitSet digits_in(const DigitSurvey *survey, CellSet cells) {
    DigitSet digits = 0;
    while (cells_any(cells)) {
        digits |= digit_bit(survey->cells[cells_pop(&cells)].digit);
    }
    return digits;
}

/* Judging a split of the digits into givens and entries. */

/* The digits that are in neither set are entries. */
typedef struct {
    CellSet givens;
    CellSet unknown; /* a highlight hides which kind these are */
} DigitSplit;

/* A split needs this many givens to be considered. Highlights may hide the rest of a puzzle's. */
enum { FEWEST_PLAIN_GIVENS = FEWEST_GIVENS - 5 };

static CellSet possible_givens(DigitSplit split) {
    return cells_or(split.givens, split.unknown);
}

static int count_entries(const DigitSurvey *survey, DigitSplit split) {
    return cells_count(cells_without(survey->digits, possible_givens(split)));
}

/* The digits of those cells, without any that may have been misread. */
static Grid legible_digits(const DigitSurvey *survey, CellSet cells) {
    Grid grid = {{0}};
    while (cells_any(cells)) {
        int index = cells_pop(&cells);
        const CellReading *cell = &survey->cells[index];
        if (!cell->unclear && cell->guess.confidence > 0.9) {
            grid.cells[index] = (uint8_t)cell->digit;
        }
    }
    return grid;
}

static Verdict verdict_on(const DigitSurvey *survey, CellSet cells) {
    Grid grid = legible_digits(survey, cells);
    return solve_verdict(&grid, NULL);
}

/* Whether the givens have one solution, or could have with the unknown and the illegible digits. */
static bool makes_a_puzzle(const DigitSurvey *survey, DigitSplit split) {
    enum { FEW_SOLUTIONS = 2000 };
    Verdict verdict = verdict_on(survey, split.givens);
    if (verdict != VERDICT_MULTIPLE) {
        return verdict == VERDICT_UNIQUE;
    }
    Grid grid = legible_digits(survey, possible_givens(split));
    bool all_legible = grid_filled_count(&grid) == cells_count(possible_givens(split));
    uint64_t limit = all_legible ? 2 : FEW_SOLUTIONS;
    return solve_count(&grid, limit) < limit;
}

static int opposite(int cell) {
    return CELL_COUNT - 1 - cell;
}

/* Most setters place the givens so that each has another opposite it, across the board's centre. */
static bool is_symmetric(DigitSplit split) {
    for (CellSet cells = split.givens; cells_any(cells);) {
        if (!cells_has(possible_givens(split), opposite(cells_pop(&cells)))) {
            return false;
        }
    }
    return true;
}

/* On a screen. */

/* Whether a group of one colour may be a highlight, which says nothing of whose its digits are. */
static bool may_be_highlight(const DigitSurvey *survey, CellSet group, CellSet givens) {
    enum { FEW = 4 };
    /* An app may recolour every 5 when one of them is selected. */
    DigitSet digits = digits_in(survey, group);
    if (digits_count(digits) <= FEW && (digits & digits_in(survey, givens)) == 0) {
        return true;
    }
    /* It may recolour both digits of a conflict. */
    Grid with_givens = legible_digits(survey, cells_or(group, givens));
    if (!cells_any(cells_without(group, grid_conflicts(&with_givens)))) {
        return true;
    }
    /* Or it may recolour the selection. That is likely if the givens need more digits. */
    bool on_own_background = true;
    for (CellSet cells = group; cells_any(cells);) {
        on_own_background &=
            !cells_any(cells_like(survey, cells_pop(&cells), givens, same_background));
    }
    return (on_own_background || cells_count(group) <= FEW) &&
           verdict_on(survey, givens) == VERDICT_MULTIPLE;
}

/* Givens make a puzzle. They also tend to be symmetric, grey, strong and bold. */
static double plausibility(const DigitSurvey *survey, DigitSplit split) {
    return 8 * makes_a_puzzle(survey, split) + 4 * is_symmetric(split) -
           quantile_of(survey->chroma, split.givens, 0.5) / 50 +
           quantile_of(survey->contrast, split.givens, 0.5) / 100 +
           4 * quantile_of(survey->weight, split.givens, 0.5);
}

/* Tries each colour of ink as that of the givens. */
static DigitSplit split_by_colour(const DigitSurvey *survey) {
    CellSet groups[CELL_COUNT];
    int count = 0;
    for (CellSet rest = survey->digits; cells_any(rest);) {
        groups[count++] = pop_group(survey, &rest, same_ink);
    }
    DigitSplit best = {.givens = survey->digits};
    double best_score = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        DigitSplit split = {.givens = groups[i]};
        if (cells_count(split.givens) < FEWEST_PLAIN_GIVENS) {
            continue;
        }
        for (int other = 0; other < count; other++) {
            if (other != i && may_be_highlight(survey, groups[other], split.givens)) {
                split.unknown = cells_or(split.unknown, groups[other]);
            }
        }
        double score = plausibility(survey, split);
        if (score > best_score && cells_count(possible_givens(split)) >= FEWEST_GIVENS) {
            best = split;
            best_score = score;
        }
    }
    return best;
}

/* The givens are the digits that measure more. A font's 1s may be thinner than its 8s, so each
 * digit is first compared with its own kind. The kinds that spread wider than `least_gap` are split
 * in the middle, and show where the boundary lies for the rest. */
static DigitSplit split_by_measure(const DigitSurvey *survey, const double measure[CELL_COUNT],
                                   double least_gap) {
    CellSet above = {0};
    CellSet below = {0};
    for (CellSet rest = survey->digits; cells_any(rest);) {
        CellSet kind = pop_group(survey, &rest, same_digit);
        double low = quantile_of(measure, kind, 0);
        double high = quantile_of(measure, kind, 1);
        if (high - low > least_gap) {
            above = cells_or(above, cells_above(measure, kind, (low + high) / 2));
            below = cells_or(below, cells_without(kind, above));
        }
    }
    double high = quantile_of(measure, above, 0.5);
    double low = quantile_of(measure, below, 0.5);
    if (high - low < 1.2 * least_gap) {
        return (DigitSplit){.givens = survey->digits};
    }
    CellSet rest = cells_without(survey->digits, cells_or(above, below));
    return (DigitSplit){.givens = cells_or(above, cells_above(measure, rest, (low + high) / 2))};
}

/* A background that no empty cell has marks the givens, unless it is behind only one kind of digit.
 * Then it is a highlight, and so is a background that only a minority of the empty cells have. */
static DigitSplit split_by_background(const DigitSurvey *survey) {
    DigitSplit split = {0};
    CellSet on_highlights = {0};
    for (CellSet rest = survey->digits; cells_any(rest);) {
        CellSet group = pop_group(survey, &rest, same_background);
        int empty_alike =
            cells_count(cells_like(survey, cells_first(group), survey->empty, same_background));
        if (empty_alike == 0 && digits_count(digits_in(survey, group)) == 1) {
            split.unknown = cells_or(split.unknown, group);
        } else if (empty_alike == 0) {
            split.givens = cells_or(split.givens, group);
        } else if (2 * empty_alike < cells_count(survey->empty)) {
            on_highlights = cells_or(on_highlights, group);
        }
    }
    if (!makes_a_puzzle(survey, split)) {
        split.unknown = cells_or(split.unknown, on_highlights);
    }
    return split;
}

/* Colour comes first. Another sign wins if it makes a puzzle and colour does not, or if it agrees
 * with colour and leaves nothing unknown. It also wins if it finds more entries where colour found
 * only a few, since those few may be a selection or a conflict. */
static DigitSplit split_on_screen(const DigitSurvey *survey) {
    enum { FEW = 4 };
    DigitSplit by_colour = split_by_colour(survey);
    int colour_entries = count_entries(survey, by_colour);
    bool colour_serves = colour_entries > 0 && makes_a_puzzle(survey, by_colour);
    if (colour_serves && colour_entries > FEW && !cells_any(by_colour.unknown)) {
        return by_colour;
    }
    DigitSplit by_height = split_by_measure(survey, survey->height, 0.08);
    const DigitSplit others[] = {
        split_by_measure(survey, survey->weight, 0.13),
        split_by_background(survey),
        split_by_measure(survey, survey->rarity, 0.7),
        split_by_measure(survey, survey->like_print, 0.6),
        by_height,
        {.givens = cells_without(survey->digits, by_height.givens)},
    };
    DigitSplit fallback = by_colour;
    for (int i = 0; i < COUNT_OF(others); i++) {
        DigitSplit split = others[i];
        int entries = count_entries(survey, split);
        bool completes_colour =
            cells_equal(cells_without(split.givens, by_colour.unknown), by_colour.givens) &&
            !cells_any(split.unknown);
        bool finds_more = colour_entries <= FEW && entries > colour_entries;
        bool is_better = !colour_serves || completes_colour || finds_more;
        if (!is_better || cells_count(split.givens) < FEWEST_PLAIN_GIVENS || entries == 0) {
            continue;
        }
        if (makes_a_puzzle(survey, split)) {
            return split;
        }
        /* Some apps set puzzles with several solutions, so givens with any solution may do. */
        Grid givens = legible_digits(survey, fallback.givens);
        fallback = solve_any(&givens, NULL) ? fallback : split;
    }
    return fallback;
}

/* Guesses which of the unknown digits are entries. If the givens are symmetric, it is those with no
 * digit to match. Otherwise it is those that the puzzle does not need, unless the puzzle is an easy
 * one, which has givens to spare. */
static CellSet likely_entries(const DigitSurvey *survey, DigitSplit split) {
    enum { EASY_GIVENS = 33 };
    bool symmetric = is_symmetric(split);
    bool none_to_spare =
        count_entries(survey, split) > 0 &&
        (cells_count(split.givens) < EASY_GIVENS || cells_count(split.unknown) == 1);
    CellSet givens = possible_givens(split);
    for (CellSet cells = split.unknown; cells_any(cells);) {
        int cell = cells_pop(&cells);
        CellSet rest = cells_without(givens, cells_of(cell));
        bool is_entry = symmetric && cell != opposite(cell)
                            ? !cells_has(givens, opposite(cell))
                            : none_to_spare && verdict_on(survey, rest) == VERDICT_UNIQUE;
        givens = is_entry ? rest : givens;
    }
    return cells_without(split.unknown, givens);
}

static void tell_apart_on_screen(BoardReading *board, const DigitSurvey *survey) {
    const double likely = 0.9;
    DigitSplit split = split_on_screen(survey);
    CellSet entries = likely_entries(survey, split);
    CellSet all = cells_or(survey->digits, survey->empty);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        /* Some apps draw entries like givens, except that they colour the cell of a mistake. */
        bool given = cells_has(split.givens, cell);
        bool may_be_mistake = given && !board->textured &&
                              cells_count(cells_like(survey, cell, all, same_background)) == 1;
        if (may_be_mistake || cells_has(split.unknown, cell)) {
            board->cells[cell].printed = cells_has(entries, cell) ? 1 - likely : likely;
        } else {
            board->cells[cell].printed = given;
        }
    }
}

/* People photograph their screens too. Then nothing is handwritten, and yet the digits are of two
 * kinds. A few odd digits prove nothing, since a shadow can make those. */
static bool is_photo_of_a_screen(const DigitSurvey *survey) {
    enum { FEWEST_ENTRIES = 8 };
    if (cells_count(survey->digits) < FEWEST_GIVENS + FEWEST_ENTRIES ||
        quantile_of(survey->like_print, survey->digits, 0.1) < 0.5) {
        return false;
    }
    DigitSplit split = split_on_screen(survey);
    return count_entries(survey, split) >= FEWEST_ENTRIES && makes_a_puzzle(survey, split);
}

/* On paper. */

/* The digits that look most like print show what this page's print is like. Each way in which a
 * digit strays from them adds to the evidence of a hand, which is counted in log odds. */
static void tell_apart_on_paper(BoardReading *board, const DigitSurvey *survey) {
    const struct {
        const double *measure;
        double tolerance, most_evidence;
    } signs[] = {{survey->height, 0.13, 6},    {survey->across, 0.08, 3},
                 {survey->down, 0.07, 3},      {survey->redness, 0.08, 12},
                 {survey->blueness, 0.09, 12}, {survey->darkness, 0.35, 5},
                 {survey->weight, 0.3, 5}};
    double least_share = fmin((double)FEWEST_GIVENS / cells_count(survey->digits), 1);
    double limit = fmin(quantile_of(survey->like_print, survey->digits, 1 - least_share), 0.95);
    CellSet print = cells_above(survey->like_print, survey->digits, limit - 1e-9);
    for (CellSet cells = survey->digits; cells_any(cells);) {
        int cell = cells_pop(&cells);
        double by_hand = clamp(board->cells[cell].guess.by_hand, 0.003, 0.995);
        double evidence = log(by_hand / (1 - by_hand)) - 2;
        for (int i = 0; i < COUNT_OF(signs); i++) {
            const double *measure = signs[i].measure;
            double usual = quantile_of(measure, print, 0.5);
            double spread = fmin(quantile_of(measure, print, 0.8) - usual,
                                 usual - quantile_of(measure, print, 0.2));
            double strays = fabs(measure[cell] - usual) / fmax(signs[i].tolerance, 3 * spread);
            evidence += clamp(4 * (strays - 1), 0, signs[i].most_evidence);
        }
        board->cells[cell].printed = 1 / (1 + exp(evidence));
    }
}

/* If someone has written on the page, its faint marks are taken for their pencil. A faint mark that
 * is clearly a digit is itself a sign of writing. A 1 or an 8 is not, since those read the same
 * when they show through, mirrored, from the next page. */
static void take_faint_marks(BoardReading *board) {
    enum { ENOUGH = 4 };
    int evidence = 0;
    for (const CellReading *cell = board->cells; cell < board->cells + CELL_COUNT; cell++) {
        DigitGuess guess = cell->guess;
        evidence += cell->digit != 0 && cell->printed < 0.1 && guess.confidence > 0.8 ? 2 : 0;
        evidence +=
            cell->faint_mark && guess.confidence > 0.98 && guess.digit != 1 && guess.digit != 8;
    }
    for (CellReading *cell = board->cells; cell < board->cells + CELL_COUNT; cell++) {
        if (cell->faint_mark && evidence >= ENOUGH) {
            cell->digit = cell->guess.digit;
            cell->notes = 0;
        }
    }
}

/* A given in a dark corner may be as faint as a crease, and the puzzle may have one solution
 * without it. So if faint marks stand just where the digits need more to be symmetric, they are in
 * doubt. */
static void doubt_gaps_in_symmetry(BoardReading *board, CellSet digits) {
    CellSet gaps = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (board->cells[cell].faint_mark && cells_has(digits, opposite(cell))) {
            cells_add(&gaps, cell);
        }
    }
    bool symmetric = is_symmetric((DigitSplit){.givens = digits, .unknown = gaps});
    while (symmetric && cells_any(gaps)) {
        board->cells[cells_pop(&gaps)].unclear = true;
    }
}

/* A piece of a line or a stain may pass for an entry, and one in nine of those agrees with the
 * solution by chance. So on a page with only one or two entries, they must be very clear. */
static void doubt_lone_entries(BoardReading *board, CellSet digits) {
    CellSet entries = {0};
    while (cells_any(digits)) {
        int cell = cells_pop(&digits);
        if (board->cells[cell].printed < 0.5) {
            cells_add(&entries, cell);
        }
    }
    for (bool lone = cells_count(entries) <= 2; lone && cells_any(entries);) {
        CellReading *cell = &board->cells[cells_pop(&entries)];
        cell->unclear |= cell->guess.confidence < 0.99 || touches_edge(cell->look.bounds);
    }
}

void tell_givens_apart(BoardReading *board) {
    DigitSurvey survey = survey_digits(board);
    if (board->photographed && !is_photo_of_a_screen(&survey)) {
        tell_apart_on_paper(board, &survey);
        take_faint_marks(board);
        doubt_gaps_in_symmetry(board, survey.digits);
        doubt_lone_entries(board, survey.digits);
    } else {
        tell_apart_on_screen(board, &survey);
    }
    /* An entry that is surely no digit may be the cross that some apps put in a cell with no
     * candidates. The cell is read as empty, and asked about. */
    for (CellReading *cell = board->cells; cell < board->cells + CELL_COUNT; cell++) {
        if (cell->digit != 0 && cell->printed < 0.5 &&
            cell->guess.probabilities[NOT_A_DIGIT] > 0.99) {
            cell->digit = 0;
            cell->unclear = true;
        }
    }
}
