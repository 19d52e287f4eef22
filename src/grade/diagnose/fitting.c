/* Finds the known bugs that explain a solver's answers. Four things are tried, and the first that
 * fits is taken:
 *
 * 1. One bug, in one of the usual orders of cells and digits, gives the very same boards.
 * 2. Two bugs do.
 * 3. Every failure is a full board that repeats digits in only one kind of unit.
 * 4. One bug fails in the same cases and the same way, in some order or other.
 *
 * The last two are for solvers whose order is not modelled, such as those that shuffle their
 * digits or propagate. */
#include "model.h"

#include <stdlib.h>

#include "grade/run/run.h"

/* A solver that fails nearly everything without printing a board fits some pair of bugs by chance.
 * So steps 2 to 4 need boards from this many cases. */
enum { FEWEST_BOARDS = 8 };

typedef struct {
    ReachTable reaches;
    const CaseResult *evidence[CASE_COUNT]; /* the results that a model must explain */
    int count;

    /* The case in which one cell has no digit. It shows what this solver does when its search
     * fails. */
    const CaseResult *dead_cell;
    Grid dead_cell_puzzle;

    BugFit fit;
    bool has_fit;
} BugFitter;

/* A whole puzzle that runs out of time says nothing, unless this solver hangs whenever it fails. */
static bool is_evidence(const BugFitter *fitter, const CaseResult *result) {
    if (result->grade_case == NULL) {
        return false;
    }
    CaseNeed need = result->grade_case->need;
    if (need == NEED_WHOLE_PUZZLE && result->stopped) {
        return fitter->dead_cell->stopped;
    }
    return need >= NEED_CHECKS && need <= NEED_WHOLE_PUZZLE;
}

/* Whether the result may be this solver's way to say that its search has failed. A crash, a hang or
 * a made-up board is such a way only if the solver does the same where there is no solution. */
static bool search_may_have_failed(const BugFitter *fitter, const CaseResult *result) {
    const CaseResult *usual = fitter->dead_cell;
    if (result->right) {
        return false;
    }
    if (result->stopped) {
        return usual->stopped;
    }
    if (result->crashed) {
        return usual->crashed || usual->grade_case == NULL;
    }
    return !result->gave_board || usual->gave_board;
}

static bool stopped_halfway(const CaseResult *result) {
    return !result->gave_board && result->boards.shows_progress;
}

/* What the models that fit have in common. */

static const KnownBug *last_bug(SolverModel model) {
    return model.bugs[1] != NULL ? model.bugs[1] : model.bugs[0];
}

static unsigned causes_of(SolverModel model) {
    return model.bugs[0]->causes | last_bug(model)->causes;
}

static bool solves_dead_cell(const BugFitter *fitter, SolverModel model) {
    Grid board = fitter->dead_cell_puzzle;
    return model_solve(&fitter->reaches, model, &board) != MODEL_FAILS;
}

static void accept_model(BugFitter *fitter, SolverModel model) {
    BugFit *fit = &fitter->fit;
    if (!fitter->has_fit) {
        fitter->has_fit = true;
        fit->causes = causes_of(model);
        fit->never_retreats = last_bug(model)->style == RETREAT_NEVER;
    }
    fit->causes &= causes_of(model);
    fit->solves_dead_cell |= solves_dead_cell(fitter, model);
}

/* Whether accepting the model would change the fit. A bug that fits in one order mostly fits in the
 * others too, and proving that on every whole puzzle is slow. */
static bool could_change_fit(const BugFitter *fitter, SolverModel model) {
    const BugFit *fit = &fitter->fit;
    return !fitter->has_fit || (fit->causes & ~causes_of(model)) != 0 ||
           (!fit->solves_dead_cell && solves_dead_cell(fitter, model));
}

/* Steps 1 and 2: the same boards. */

/* A model that merely fails where the solver fails has shown little, and is only possible. */
typedef enum { MATCH_NONE, MATCH_POSSIBLE, MATCH_SAME_BOARD } ModelMatch;

static ModelMatch match_of(const BugFitter *fitter, SolverModel model, const CaseResult *result) {
    const PrintedBoards *boards = &result->boards;
    Grid board = result->puzzle;
    ModelOutcome outcome = model_solve(&fitter->reaches, model, &board);
    if (outcome == MODEL_TOO_SLOW) {
        return MATCH_POSSIBLE;
    }
    if (outcome == MODEL_SUCCEEDS && grid_is_solved(&board)) {
        return result->right ? MATCH_SAME_BOARD : MATCH_NONE;
    }
    if (boards->has_wrong && grid_equal(&boards->wrong, &board)) {
        return MATCH_SAME_BOARD;
    }
    if (outcome == MODEL_SUCCEEDS || stopped_halfway(result)) {
        bool is_same =
            !result->gave_board && boards->has_partial && grid_equal(&boards->partial, &board);
        return is_same ? MATCH_SAME_BOARD : MATCH_NONE;
    }
    return search_may_have_failed(fitter, result) ? MATCH_POSSIBLE : MATCH_NONE;
}

static bool fits_exactly(const BugFitter *fitter, SolverModel model) {
    bool has_same_board = false;
    for (int i = 0; i < fitter->count; i++) {
        ModelMatch match = match_of(fitter, model, fitter->evidence[i]);
        if (match == MATCH_NONE) {
            return false;
        }
        has_same_board |= match == MATCH_SAME_BOARD;
    }
    return has_same_board;
}

static void fit_in_usual_orders(BugFitter *fitter, const KnownBug *first, const KnownBug *second) {
    for (int order = 0; order < USUAL_ORDERS; order++) {
        SolverModel model = {{first, second}, order};
        if (could_change_fit(fitter, model) && fits_exactly(fitter, model)) {
            accept_model(fitter, model);
        }
    }
}

/* A faulty check is not paired with a faulty joining, since that often acts just as two missing
 * checks do. A solver that never guesses is modelled without any other bug. */
static void fit_pairs(BugFitter *fitter) {
    const KnownBug *end = KNOWN_BUGS + KNOWN_BUG_COUNT;
    for (const KnownBug *first = KNOWN_BUGS; first < end; first++) {
        for (const KnownBug *second = first + 1; second < end; second++) {
            if (second->part != first->part && second->part != PART_JOINING &&
                !never_guesses(second)) {
                fit_in_usual_orders(fitter, first, second);
            }
        }
    }
}

/* Step 3: one kind of unit. */

/* Returns a bit for each check whose units are among these. */
static unsigned checks_of(UnitBits units) {
    unsigned checks = 0;
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        checks |= (units >> unit & 1U) << (unit / SIDE);
    }
    return checks;
}

/* A check that looks at too few cells never loses the solution, so the search always ends in a full
 * board. Digits that a retreat leaves behind could repeat too, but in every kind of unit. */
static void fit_one_loose_check(BugFitter *fitter) {
    unsigned checks = 0;
    for (int i = 0; i < fitter->count; i++) {
        const CaseResult *result = fitter->evidence[i];
        if (!result->right && !result->boards.has_wrong) {
            return;
        }
        checks |= checks_of(result->repeats);
    }
    /* The first bug of each check is that the check is missing. */
    for (const KnownBug *bug = KNOWN_BUGS; bug->part <= PART_BOX && !fitter->has_fit; bug++) {
        if (checks == 1U << bug->part) {
            accept_model(fitter, (SolverModel){.bugs = {bug}});
        }
    }
}

/* Step 4: the same way to fail. */

static bool is_small(const CaseResult *result) {
    return result->grade_case->need != NEED_WHOLE_PUZZLE;
}

/* Whether the bug, in some order, ends as the solver did. For a wrong board, each kind of unit that
 * has a repeat must have one in some order. */
static bool bug_can_explain(const BugFitter *fitter, const KnownBug *bug,
                            const CaseResult *result) {
    /* With luck in its order, any solver can pass a whole puzzle, and a careless one any case. */
    bool explains = result->right && (!is_small(result) || bug->style == RETREAT_CARELESSLY);
    unsigned unexplained_repeats = checks_of(result->repeats);
    for (int order = 0; order < ALL_ORDERS && !explains; order++) {
        Grid board = result->puzzle;
        if (model_solve(&fitter->reaches, (SolverModel){{bug}, order}, &board) != MODEL_SUCCEEDS) {
            explains = search_may_have_failed(fitter, result);
        } else if (grid_first_empty(&board) != NO_CELL) {
            explains = stopped_halfway(result);
        } else if (grid_is_solved(&board)) {
            explains = result->right;
        } else {
            unexplained_repeats &= ~checks_of(repeats_in(&board));
            explains = result->boards.has_wrong && unexplained_repeats == 0;
        }
    }
    return explains;
}

/* The solver must fail a small case too, since a whole puzzle can fail for a hundred reasons. */
static void fit_loosely(BugFitter *fitter, const KnownBug *bug) {
    bool fails_small_case = false;
    for (int i = 0; i < fitter->count; i++) {
        const CaseResult *result = fitter->evidence[i];
        if (!bug_can_explain(fitter, bug, result)) {
            return;
        }
        fails_small_case |= !result->right && is_small(result);
    }
    if (fails_small_case) {
        accept_model(fitter, (SolverModel){.bugs = {bug}});
    }
}

/* All the steps. */

static int count_boards(const BugFitter *fitter) {
    int count = 0;
    for (int i = 0; i < fitter->count; i++) {
        count += fitter->evidence[i]->gave_board || fitter->evidence[i]->boards.shows_progress;
    }
    return count;
}

static void take_steps(BugFitter *fitter) {
    reach_table_fill(&fitter->reaches);
    for (int i = 0; i < KNOWN_BUG_COUNT; i++) {
        fit_in_usual_orders(fitter, &KNOWN_BUGS[i], NULL);
    }
    if (fitter->has_fit || count_boards(fitter) < FEWEST_BOARDS) {
        return;
    }
    fit_pairs(fitter);
    if (!fitter->has_fit) {
        fit_one_loose_check(fitter);
    }
    if (!fitter->has_fit) {
        for (int i = 0; i < KNOWN_BUG_COUNT; i++) {
            fit_loosely(fitter, &KNOWN_BUGS[i]);
        }
    }
}

BugFit fit_known_bugs(const Grading *grading) {
    BugFitter *fitter = calloc(1, sizeof *fitter);
    if (fitter == NULL) {
        return (BugFit){0};
    }
    fitter->dead_cell = result_named(grading, "no-solution");
    grid_from_line(&fitter->dead_cell_puzzle, case_named("no-solution")->puzzle);
    bool all_right = true;
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        if (is_evidence(fitter, result)) {
            fitter->evidence[fitter->count++] = result;
            all_right &= result->right;
        }
    }
    if (!all_right) {
        take_steps(fitter);
    }
    BugFit fit = fitter->fit;
    free(fitter);
    return fit;
}
