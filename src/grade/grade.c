/* Chooses the cases that a solver is given, runs them in turn, and keeps the score. */
#include "grade/grade.h"

#include "core/language.h"
#include "run.h"

enum { TIMEOUTS_BEFORE_HURRY = 3, HURRY_DIVISOR = 10, MARGIN_OVER_SLOWEST = 3 };

bool case_is_asked(const GradeCase *grade_case, const Solver *solver) {
    bool is_promised = solver_is_promised_a_solution(solver);
    switch (grade_case->need) {
    case NEED_FULL_BOARD:
    case NEED_ANY_SOLUTION:
        /* The exercise that passes nine arguments wants "Error" unless there is one solution. */
        return !is_promised && solver->convention.channel != CHANNEL_NINE_ARGUMENTS;
    case NEED_NO_SOLUTION:
        return !is_promised;
    case NEED_RESET:
        return solver->convention.reads_several;
    default:
        return true;
    }
}

/* In a run of several puzzles, the first that went wrong gives the result of the case. */
static CaseResult result_of_run(const SolverRun *run, int count) {
    for (int i = 0; i < count && count > 1; i++) {
        CaseResult result = run->results[i];
        if (!result.right) {
            set_verdict(&result, result.verdict, _("puzzle %d of %d: %s"), i + 1, count,
                        result.text);
            return result;
        }
    }
    return run->results[0];
}

static int run_case(Solver *solver, const GradeCase *grade_case, int64_t limit_ms,
                    CaseResult *result, RunRecord *record) {
    RunPlan plan = {
        .limit_ms = grade_case->need == NEED_RESET ? 2 * limit_ms : limit_ms,
        .may_flood = grade_case->need == NEED_SPEED && record == NULL, /* a trace can be huge */
        .focus = grade_case->focus,
        .record = record,
    };
    plan.count = case_puzzles(grade_case, plan.puzzles);
    SolverRun run;
    int error = solver_run(solver, &solver->convention, &plan, &run);
    *result = result_of_run(&run, plan.count);
    result->grade_case = grade_case;

    /* A solver that is promised a solution may do what it likes without one, so long as it ends. */
    if (grade_case->has_no_solution && solver_is_promised_a_solution(solver) &&
        case_failed(result) && !result->stopped) {
        set_verdict(result, GRADE_PASS, _("ended in time"));
    }
    return error;
}

int grade_one(Solver *solver, const GradeCase *grade_case, CaseResult *result, RunRecord *record) {
    return run_case(solver, grade_case, solver->limit_ms, result, record);
}

/* A solver that hangs in most cases would take minutes to grade. After a few timeouts it has failed
 * anyway, so the other cases get a fraction of the limit. They still get some times as long as its
 * slowest right answer took, since its language may be slow to start. */
static int64_t time_limit(const Grading *grading, const Solver *solver) {
    int timeouts = 0;
    int64_t hurried_ms = (solver->limit_ms + HURRY_DIVISOR - 1) / HURRY_DIVISOR;
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        timeouts += result->stopped;
        int64_t needed_ms = MARGIN_OVER_SLOWEST * result->elapsed_ms;
        if (result->right && !result->stopped && needed_ms > hurried_ms) {
            hurried_ms = needed_ms;
        }
    }
    bool hurries = timeouts >= TIMEOUTS_BEFORE_HURRY && hurried_ms < solver->limit_ms;
    return hurries ? hurried_ms : solver->limit_ms;
}

static bool has_solved_any(const Grading *grading) {
    for (int i = 0; i < CASE_COUNT; i++) {
        if (grading->results[i].boards.has_solution && GRADE_CASES[i].need != NEED_FULL_BOARD) {
            return true;
        }
    }
    return false;
}

/* NULL if there is none. */
static const GradeCase *next_case(const Grading *grading, const Solver *solver) {
    const GradeCase *next_for_speed = NULL;
    bool all_passed = true;
    for (int i = 0; i < CASE_COUNT; i++) {
        const GradeCase *grade_case = &GRADE_CASES[i];
        all_passed &= !case_failed(&grading->results[i]);
        if (grading->results[i].grade_case != NULL || !case_is_asked(grade_case, solver)) {
            continue;
        }
        if (grade_case->need != NEED_SPEED) {
            return grade_case;
        }
        next_for_speed = next_for_speed != NULL ? next_for_speed : grade_case;
    }
    return all_passed ? next_for_speed : NULL;
}

const CaseResult *grade_next(Grading *grading, Solver *solver) {
    const GradeCase *grade_case = next_case(grading, solver);
    if (grade_case == NULL) {
        return NULL;
    }
    CaseResult *result = &grading->results[grade_case - GRADE_CASES];
    grading->error = run_case(solver, grade_case, time_limit(grading, solver), result, NULL);
    if (grading->error != 0) {
        return NULL;
    }
    /* A program that prints nothing would pass where there is no solution, and one that copies its
     * input would pass on a full board. */
    bool is_free = grade_case->need == NEED_NO_SOLUTION || grade_case->need == NEED_FULL_BOARD;
    if (is_free && result->verdict == GRADE_PASS && !has_solved_any(grading)) {
        set_verdict(result, GRADE_MISSING, _("has solved no puzzle, so this shows nothing"));
    }
    if (grade_case->need == NEED_SPEED) {
        grading->speed_passed += result->verdict == GRADE_PASS;
    } else {
        grading->cases++;
        grading->passed += result->verdict == GRADE_PASS;
    }
    return result;
}
