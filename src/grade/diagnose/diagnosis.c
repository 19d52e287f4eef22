/* Turns the results of the cases into advice. Each finding is either a known bug that fits the
 * results (see fitting.c), or something that a run showed outright. Nothing is guessed. */
#include "grade/grade.h"

#include "core/language.h"
#include "grade/run/run.h"
#include "model.h"

static const char *const CAUSE_NAMES[CAUSE_COUNT] = {
    [CAUSE_NO_ANSWER] = "no-answer",
    [CAUSE_ENDING] = "ending",
    [CAUSE_GIVENS] = "givens",
    [CAUSE_ROW_CHECK] = "row-check",
    [CAUSE_COLUMN_CHECK] = "column-check",
    [CAUSE_BOX_CHECK] = "box-check",
    [CAUSE_JOINED_CHECKS] = "joined-checks",
    [CAUSE_OWN_CELL] = "own-cell",
    [CAUSE_SWAPPED_INDICES] = "swapped-indices",
    [CAUSE_DIGIT_RANGE] = "digit-range",
    [CAUSE_SKIPPED_CELLS] = "skipped-cells",
    [CAUSE_CLEARING] = "clearing",
    [CAUSE_RETURN_FALSE] = "return-false",
    [CAUSE_GUESSING] = "guessing",
    [CAUSE_SEVERAL_SOLUTIONS] = "several-solutions",
    [CAUSE_FULL_BOARD] = "full-board",
    [CAUSE_NO_SOLUTION] = "no-solution",
    [CAUSE_RESET] = "reset",
    [CAUSE_TRACE] = "trace",
};

/* The advice for each cause that a known bug may have. blame_box_check has that for the box. */
static const char *const ADVICE_FOR_FIT[CAUSE_COUNT] = {
    [CAUSE_GIVENS] = N_("It lets in digits that clash with the givens: do its checks know the "
                        "givens, and not only what the search has placed?"),
    [CAUSE_ROW_CHECK] =
        N_("A digit can repeat in a row: is the row checked, from its first cell to its last?"),
    [CAUSE_COLUMN_CHECK] = N_("A digit can repeat in a column: is the column checked, from its "
                              "first cell to its last?"),
    [CAUSE_JOINED_CHECKS] = N_("It takes a digit that passes only some of the three checks: are || "
                               "(or) and && (and) mixed up where they are joined?"),
    [CAUSE_SWAPPED_INDICES] = N_("A check looks along the wrong line: are the two indices swapped "
                                 "somewhere, as in board[i][row]?"),
    [CAUSE_DIGIT_RANGE] =
        N_("It never places a 1, or never a 9: does the loop over digits include both?"),
    [CAUSE_SKIPPED_CELLS] = N_("It passes over some cells: does the search reach every one, from "
                               "the first to the last?"),
    [CAUSE_CLEARING] = N_("It goes wrong after backing out of a guess: does it clear the cell when "
                          "it goes back, and undo all else that the guess changed?"),
    [CAUSE_RETURN_FALSE] =
        N_("It leaves a cell empty where no digit fits, and never goes back: does it return false "
           "after the loop over digits, and does the caller then try its next digit?"),
    [CAUSE_GUESSING] = N_("It solves only what is forced: when no single is left, it must guess "
                          "and be ready to go back."),
};

/* What the ordinary cases show together: those of correctness with one puzzle that has a
 * solution. */
typedef struct {
    int failures;
    bool ever_fills; /* the solver fills some cell, rightly or not */
    bool all_right;  /* in its answers, whatever its traces and endings */
    bool has_illegal_move, has_ten, changes_givens;
    UnitBits repeats, clashes;
} Symptoms;

static Symptoms gather_symptoms(const Grading *grading) {
    Symptoms symptoms = {.all_right = true};
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        if (result->grade_case == NULL || result->grade_case->need > NEED_WHOLE_PUZZLE) {
            continue;
        }
        symptoms.failures += case_failed(result);
        symptoms.ever_fills |= (result->gave_board || result->boards.shows_progress) &&
                               !result->changed_givens &&
                               result->grade_case->need != NEED_FULL_BOARD;
        symptoms.all_right &= result->right;
        symptoms.has_illegal_move |= result->verdict == GRADE_ILLEGAL_MOVE;
        symptoms.has_ten |= cell_with_ten(&result->boards.wrong) != NO_CELL;
        symptoms.changes_givens |=
            result->changed_givens || (!result->gave_board && result->boards.has_erased_given);
        symptoms.repeats |= result->repeats;
        symptoms.clashes |= result->clashes;
    }
    return symptoms;
}

static void advise(Diagnosis *diagnosis, const char *advice) {
    buffer_print(&diagnosis->advice, "%s%s", diagnosis->advice.size > 0 ? "\n" : "", advice);
}

static void blame(Diagnosis *diagnosis, BugCause cause, const char *advice) {
    diagnosis->likely[cause] = true;
    advise(diagnosis, advice);
}

/* A solver that fills no cell. It fails all cases alike, so other puzzles must tell its bug. */

static CaseResult try_puzzle(Solver *solver, const char *puzzle) {
    RunPlan plan = brief_plan(solver, puzzle);
    SolverRun run;
    solver_run(solver, &solver->convention, &plan, &run);
    return run.results[0];
}

/* Whether the solver searches although it shows nothing, which only its time can tell. A solver
 * that goes on past a solution never finishes the first puzzle. A solver that works on a copy of
 * the board, or drops its result, takes long to refute the second. */
static bool searches(Solver *solver) {
    static const char many_solutions[] =
        "642359187158476293...............................................................";
    return try_puzzle(solver, many_solutions).stopped ||
           try_puzzle(solver, case_named("speed-places")->puzzle).stopped;
}

/* On a board with no givens, a digit can clash with nothing but itself. */
static bool refuses_every_digit(Solver *solver) {
    static const char no_givens[] =
        ".................................................................................";
    CaseResult result = try_puzzle(solver, no_givens);
    return !broke_off(&result) && !result.gave_board && !result.boards.shows_progress;
}

static void find_why_nothing_is_filled(const Grading *grading, Solver *solver,
                                       Diagnosis *diagnosis) {
    static const char needs_1[] =
        "6423591871584762937391284658962473513716958425248136792657349189835617244.7982536";
    static const char needs_9[] =
        "642359187158476293739128465896247351371695842524813679265734918983561724417.82536";
    static const char first_cell[] =
        ".42359187158476293739128465896247351371695842524813679265734918983561724417982536";
    bool is_echo = result_named(grading, "one-cell")->boards.has_echo;
    bool prints_boards = is_echo || result_named(grading, "full-board")->right;
    /* With no source to look at, an echo could as well come from a program that has no search. */
    bool may_see_own_cell = solver->tool != NULL ? solver->clues.writes_before_checking : !is_echo;
    bool fills_none = !try_puzzle(solver, first_cell).right;
    if (try_puzzle(solver, needs_1).right != try_puzzle(solver, needs_9).right) {
        blame(diagnosis, CAUSE_DIGIT_RANGE,
              _("It fills a cell only if the first digit that it tries is right: does it return "
                "inside the loop over digits, where it should go on to the next?"));
    } else if (fills_none && searches(solver)) {
        blame(diagnosis, CAUSE_NO_ANSWER,
              _("It searches, but no solution comes out: once the board is full, does it stop, and "
                "keep that board?"));
    } else if (fills_none && may_see_own_cell && prints_boards && refuses_every_digit(solver)) {
        blame(diagnosis, CAUSE_OWN_CELL,
              _("It refuses every digit at once: if it writes the digit before it checks, does the "
                "check see the cell itself? Skip that cell, or check first."));
    } else {
        diagnosis->likely[CAUSE_NO_ANSWER] = true;
    }
}

static void find_basic_failure(const Grading *grading, Solver *solver, Diagnosis *diagnosis) {
    const CaseResult *one_cell = result_named(grading, "one-cell");
    if (solver->convention.counts_short) {
        blame(diagnosis, CAUSE_ENDING,
              _("It answers one puzzle fewer than the count says: where does the loop over puzzles "
                "start and end?"));
    } else if (one_cell->changed_givens) {
        blame(diagnosis, CAUSE_GIVENS,
              _("Its boards do not keep the givens: does it leave the filled cells alone?"));
    } else if (one_cell->verdict == GRADE_ILLEGAL_MOVE) {
        blame(diagnosis, CAUSE_TRACE,
              _("Its trace goes wrong even with one empty cell: does it count rows and columns "
                "from 1?"));
    } else if (one_cell->stopped) {
        blame(diagnosis, CAUSE_NO_ANSWER,
              _("It does not end, even with one empty cell. If it is only slow to start, raise "
                "--seconds."));
    } else if (one_cell->crashed) {
        blame(diagnosis, CAUSE_NO_ANSWER, _("It crashes, even with one empty cell."));
    } else {
        find_why_nothing_is_filled(grading, solver, diagnosis);
    }
}

/* Bugs in the search. */

static void blame_box_check(Diagnosis *diagnosis, UnitBits repeats) {
    DigitSet boxes = (DigitSet)(repeats >> FIRST_BOX); /* box n is the digit n */
    if (boxes == 0) {
        blame(diagnosis, CAUSE_BOX_CHECK,
              _("Its box check looks at the wrong cells, and refuses digits that fit: where does "
                "your box start and end?"));
    } else if (boxes == ALL_DIGITS) {
        blame(diagnosis, CAUSE_BOX_CHECK,
              _("A digit can repeat in every box: is the box checked, in all its nine cells?"));
    } else {
        SCOPED Buffer list = {0};
        SCOPED Buffer advice = {0};
        buffer_digits(&list, boxes, LIST_OF_UNITS);
        buffer_print(&advice,
                     digits_count(boxes) > 1
                         ? _("Boxes %s let a digit repeat: where does your box start and end?")
                         : _("Box %s lets a digit repeat: where does your box start and end?"),
                     buffer_text(&list));
        blame(diagnosis, CAUSE_BOX_CHECK, buffer_text(&advice));
    }
}

static void blame_fitting_bugs(Diagnosis *diagnosis, const BugFit *fit, UnitBits repeats) {
    for (BugCause cause = 0; cause < CAUSE_COUNT; cause++) {
        if ((fit->causes >> cause & 1U) == 0) {
            continue;
        }
        if (cause == CAUSE_BOX_CHECK) {
            blame_box_check(diagnosis, repeats);
        } else if (cause == CAUSE_CLEARING && fit->never_retreats) {
            blame(diagnosis, cause,
                  _("It gives up after one wrong guess: when a guess fails, does it clear the cell "
                    "and try the next digit?"));
        } else {
            blame(diagnosis, cause, _(ADVICE_FOR_FIT[cause]));
        }
    }
}

/* For a solver whose answers are right, but whose trace has illegal moves. If those moves clash
 * only in boxes, the check is missing from a few boxes, which costs nothing but time. Clashes in
 * rows or columns would lead to wrong answers, so there the solver must print `place` before it
 * checks. */
static void blame_trace(Diagnosis *diagnosis, UnitBits clashes) {
    UnitBits rows_and_columns = (1U << FIRST_BOX) - 1;
    if (clashes != 0 && (clashes & rows_and_columns) == 0) {
        blame_box_check(diagnosis, clashes);
    } else {
        blame(diagnosis, CAUSE_TRACE,
              _("Its answers are right, but its trace is not: does it print each move, and no "
                "other, as `dfsudoku trace` does?"));
    }
}

/* Bugs around the search. */

static void find_bad_ending(const Grading *grading, Diagnosis *diagnosis) {
    const CaseResult *one_cell = result_named(grading, "one-cell");
    if (one_cell->right && one_cell->crashed) {
        blame(diagnosis, CAUSE_ENDING,
              _("It gives its answer and then crashes: what does it do after printing?"));
    } else if (one_cell->right && one_cell->stopped) {
        blame(diagnosis, CAUSE_ENDING,
              _("It gives its answer but does not end: does it stop at the end of its input?"));
    } else if (!case_failed(one_cell) && case_failed(result_named(grading, "full-board"))) {
        blame(diagnosis, CAUSE_FULL_BOARD,
              _("It fails on a board with no empty cell, which is its own solution."));
    }
}

static void find_no_solution(const Grading *grading, bool search_is_right, const BugFit *fit,
                             Diagnosis *diagnosis) {
    const CaseResult *result = result_named(grading, "no-solution");
    if (search_is_right && !case_failed(result)) {
        result = result_named(grading, "no-solution-search");
    }
    /* A bug in the search may be what fails this case, unless the model shows that it cannot. */
    bool is_own_fault = search_is_right || (fit->causes != 0 && !fit->solves_dead_cell);
    if (!case_failed(result) || !is_own_fault || diagnosis->likely[CAUSE_ENDING]) {
        return;
    }
    if (result->crashed) {
        blame(diagnosis, CAUSE_NO_SOLUTION,
              _("It crashes where there is no solution: what happens when the first cell runs out "
                "of digits, and the search returns with nothing?"));
    } else if (result->stopped) {
        blame(diagnosis, CAUSE_NO_SOLUTION,
              _("It does not end where there is no solution: what happens when the first cell runs "
                "out of digits?"));
    } else if ((result->gave_board || result->fault.kind == FAULT_NOT_SOLVED) &&
               !diagnosis->likely[CAUSE_CLEARING]) {
        blame(diagnosis, CAUSE_NO_SOLUTION,
              _("It claims a solution where there is none: does it look at whether the search "
                "succeeded?"));
    }
}

static bool passes_each_alone(const Grading *grading, const GradeCase *grade_case) {
    const CaseResult *first = &grading->results[case_first_borrowed(grade_case) - GRADE_CASES];
    for (int i = 0; i < grade_case->run_length; i++) {
        if (case_failed(&first[i])) {
            return false;
        }
    }
    return true;
}

static void find_missing_reset(const Grading *grading, const Solver *solver, Diagnosis *diagnosis) {
    const CaseResult *two = result_named(grading, "two-puzzles");
    const CaseResult *result = case_failed(two) ? two : result_named(grading, "many-puzzles");
    if (!case_failed(result) || result->right || !passes_each_alone(grading, result->grade_case)) {
        return;
    }
    if (solver->convention.stops_early) {
        blame(diagnosis, CAUSE_ENDING,
              _("It ends after the first of several puzzles: does it exit where it should go on to "
                "the next?"));
    } else if (result == two) {
        blame(diagnosis, CAUSE_RESET,
              _("It solves one puzzle, and fails on the second of two: is everything reset between "
                "them?"));
    } else {
        blame(diagnosis, CAUSE_RESET,
              _("It solves each puzzle alone, and fails on many in a row: is everything reset "
                "between them?"));
    }
}

/* The whole diagnosis. */

static void find_bugs(const Grading *grading, Solver *solver, Diagnosis *diagnosis) {
    Symptoms symptoms = gather_symptoms(grading);
    if (!symptoms.ever_fills) {
        find_basic_failure(grading, solver, diagnosis);
        return;
    }
    const CaseResult *several = result_named(grading, "several-solutions");
    BugFit fit = {0};
    if (symptoms.has_ten) {
        blame(diagnosis, CAUSE_DIGIT_RANGE,
              _("It puts 10 in a cell: does the loop over digits stop at 9?"));
    } else if (symptoms.changes_givens) {
        blame(diagnosis, CAUSE_GIVENS,
              _("It changes a given: does it pass over the filled cells, on the way back too?"));
    } else if (symptoms.failures == 1 && case_failed(several) && !several->gave_board) {
        blame(diagnosis, CAUSE_SEVERAL_SOLUTIONS,
              _("Where there are several solutions it gives none: any one of them will do."));
    } else if (symptoms.all_right && symptoms.has_illegal_move) {
        blame_trace(diagnosis, symptoms.clashes);
    } else {
        fit = fit_known_bugs(grading);
        blame_fitting_bugs(diagnosis, &fit, symptoms.repeats);
    }
    find_bad_ending(grading, diagnosis);
    find_no_solution(grading, symptoms.all_right, &fit, diagnosis);
    find_missing_reset(grading, solver, diagnosis);
}

static bool is_only_slow(const Grading *grading) {
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        bool is_long =
            GRADE_CASES[i].need == NEED_WHOLE_PUZZLE || GRADE_CASES[i].need == NEED_RESET;
        if (case_failed(result) && !(is_long && result->verdict == GRADE_TIMEOUT)) {
            return false;
        }
    }
    return true;
}

/* The failure of the lowest rank is the example. An illegal move comes first, since it can be shown
 * on the board. A puzzle with no solution or no empty cell comes last, since it says least. Among
 * equals, the run with the fewest puzzles and then the fewest empty cells comes first. */
static int rank_of(const CaseResult *result) {
    enum { ABOVE_ANY_SIZE = CELL_COUNT * (MOST_CASE_PUZZLES + 1) };
    const GradeCase *grade_case = result->grade_case;
    int group = 2 * (result->verdict != GRADE_ILLEGAL_MOVE) + case_says_little(grade_case);
    int empty_cells = CELL_COUNT - grid_filled_count(&result->puzzle);
    return ABOVE_ANY_SIZE * group + CELL_COUNT * grade_case->run_length + empty_cells;
}

static const CaseResult *smallest_failure(const Grading *grading) {
    const CaseResult *smallest = NULL;
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        if (case_failed(result) && (smallest == NULL || rank_of(result) < rank_of(smallest))) {
            smallest = result;
        }
    }
    return smallest;
}

/* For a solver that is right. Its `example` is then the case of speed that stopped it, if any. */
static void advise_on_speed(Diagnosis *diagnosis) {
    const CaseResult *failure = diagnosis->example;
    advise(diagnosis, _("It is right in every case."));
    if (failure == NULL) {
        advise(diagnosis, _("It passes every case of speed too. For what is left to learn, see "
                            "`fast` in docs/faster.md."));
    } else if (failure->verdict == GRADE_TIMEOUT) {
        advise(diagnosis, _(failure->grade_case->advice));
        diagnosis->example = NULL;
    } else {
        advise(diagnosis, _("The last case does not count, but what stopped it was not speed: "
                            "look for a fault that only a long search meets."));
    }
}

Diagnosis diagnose(const Grading *grading, Solver *solver) {
    Diagnosis diagnosis = {.example = smallest_failure(grading)};
    if (grading->passed == grading->cases) {
        advise_on_speed(&diagnosis);
        return diagnosis;
    }
    find_bugs(grading, solver, &diagnosis);
    if (diagnosis.advice.size == 0 && is_only_slow(grading)) {
        advise(&diagnosis, _("It is right wherever it ends in time. To see whether it is only "
                             "slow, raise --seconds."));
    } else if (diagnosis.advice.size == 0) {
        advise(&diagnosis, _("No known bug fits these results."));
        diagnosis.is_unexplained = true;
    }
    return diagnosis;
}

void diagnosis_add_causes(Buffer *out, const Diagnosis *diagnosis, const char *quote,
                          const char *separator) {
    const char *joint = "";
    for (int cause = 0; cause < CAUSE_COUNT; cause++) {
        if (diagnosis->likely[cause]) {
            buffer_print(out, "%s%s%s%s", joint, quote, CAUSE_NAMES[cause], quote);
            joint = separator;
        }
    }
}
