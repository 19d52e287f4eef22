/* A probe is a run on a trivial puzzle, made to learn how a solver reads. This file makes the
 * probes, and remembers what they show about a solver that cannot be graded. */
#include "prepare.h"

/* Complaints that no input would have changed. */
static const char *const CANNOT_LOAD[] = {"ModuleNotFoundError*", "ImportError*",   "SyntaxError*",
                                          "IndentationError*",    "TabError*",      "NameError*",
                                          "*Cannot find module*", "Can't locate *", NULL};

/* Complaints about the input: that it ran out, or was not what the solver expected. */
static const char *const INPUT_RAN_OUT[] = {"EOFError*", "*NoSuchElement*", NULL};
static const char *const CANNOT_PARSE[] = {"ValueError*", "*NumberFormat*", "*InputMismatch*",
                                           "*list index out of range*", NULL};

static bool blames_input(const SolverRun *run) {
    return matches_any(INPUT_RAN_OUT, run->complaint) || matches_any(CANNOT_PARSE, run->complaint);
}

/* Whether the solver could not parse the input of the quoted run, but has now read an input and
 * crashed for another reason. */
static bool got_further(const Probes *probes) {
    const SolverRun *run = &probes->latest;
    return run->ending.read_some && run->results[0].crashed && !blames_input(run) &&
           blames_input(&probes->quoted.run);
}

static CaseResult make_probe(Probes *probes, const Convention *convention, RunPlan plan,
                             bool must_be_quoted) {
    SolverRun *run = &probes->latest;
    if (probes->error != 0) {
        *run = (SolverRun){0};
        return run->results[0];
    }
    RunRecord record = {0};
    plan.record = &record;
    probes->error = solver_run(probes->solver, convention, &plan, run);
    bool is_first = ++probes->count == 1;
    if (is_first || must_be_quoted || got_further(probes)) {
        run_record_free(&probes->quoted.record);
        probes->quoted = (QuotedRun){*convention, *run, record};
    } else {
        run_record_free(&record);
    }
    bool has_read = run->ending.read_some;
    probes->reads_standard_input |= has_read;
    probes->cannot_load |= is_first && !has_read && matches_any(CANNOT_LOAD, run->complaint);
    probes->idle_count += run->ending.kind == END_TIMED_OUT && !has_read;
    if (!probes->has_foreign && run->results[0].boards.has_foreign) {
        probes->has_foreign = true;
        probes->foreign = run->results[0].boards.foreign;
        probes->foreign_convention = *convention;
    }
    return run->results[0];
}

static RunPlan plan_for_case(const Probes *probes, const char *case_name) {
    return brief_plan(probes->solver, case_named(case_name)->puzzle);
}

CaseResult probe_by_plan(Probes *probes, const Convention *convention, RunPlan plan) {
    return make_probe(probes, convention, plan, false);
}

CaseResult probe(Probes *probes, const Convention *convention, const char *case_name) {
    return probe_by_plan(probes, convention, plan_for_case(probes, case_name));
}

CaseResult probe_with_full_time(Probes *probes, const Convention *convention) {
    RunPlan plan = plan_for_case(probes, "one-cell");
    plan.is_brief = false;
    return probe_by_plan(probes, convention, plan);
}

bool runs_out_of_input(Probes *probes, const Convention *convention) {
    make_probe(probes, convention, plan_for_case(probes, "one-cell"), true);
    return matches_any(INPUT_RAN_OUT, probes->latest.complaint);
}

bool printed_foreign_again(const Probes *probes) {
    const PrintedBoards *boards = &probes->latest.results[0].boards;
    return boards->has_foreign && grid_equal(&boards->foreign, &probes->foreign);
}

/* Whether the solver prints its foreign board for another puzzle too. A board that starts 1 2 3
 * does not count: any solver prints that one if it misreads every cell as empty. */
static bool repeats_foreign_board(Probes *probes) {
    static const uint8_t counting[SIDE] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    if (!probes->has_foreign || memcmp(probes->foreign.cells, counting, SIDE) == 0) {
        return false;
    }
    probe(probes, &probes->foreign_convention, "corners");
    return printed_foreign_again(probes);
}

/* For a solver that reads its input, a repeated board is not proof enough. A faulty solver may make
 * the same board of any puzzle in a form that it misreads. So its source must hold a board too, or
 * if there is no source, the quoted run must have printed one. */
bool has_fixed_board(Probes *probes) {
    const Solver *solver = probes->solver;
    if (!probes->reads_standard_input) {
        return solver->clues.holds_board || repeats_foreign_board(probes);
    }
    bool is_likely = solver->tool != NULL ? solver->clues.holds_board
                                          : probes->quoted.run.results[0].boards.has_foreign;
    return is_likely && repeats_foreign_board(probes);
}
