/* Finds out whether a solver reads several puzzles in one run, once its convention is known. */
#include "prepare.h"

/* A solver that reads only one puzzle fails the second of a pair. But so does a solver that forgets
 * to reset something, and that bug must be found. So the later pairs start with a puzzle that
 * leaves nothing to reset. A full board adds nothing to a list of empty cells. A board with no
 * solution sets no flag, and no mask that the second puzzle needs. */
static const char *const PAIRS[][2] = {
    {"6423591871.8476293739128465896247351371695842524813679265734918983561724417982536",
     "8472315692.6594837539867124358749216762185943194326785675412398423978651981653472"},
    {"847231569216594837539867124358749216762185943194326785675412398423978651981653472",
     "6423591871.8476293739128465896247351371695842524813679265734918983561724417982536"},
    {"64582317971356942882.7145635781369.23.29478569612853474376582912563917841894726.5",
     "6423591871584762937391284658962473513716958425248136792657349189835617244179825.6"},
};

/* Repeated so often, a pair is longer than a solver's buffer for input. */
enum { LONG_INPUT_REPEATS = 119 };

static const SolverRun *probe_pair(Probes *probes, const Convention *convention, int pair,
                                   int repeats) {
    RunPlan plan = brief_plan(probes->solver, PAIRS[pair][0]);
    grid_from_line(&plan.puzzles[plan.count++], PAIRS[pair][1]);
    plan.repeats = repeats;
    probe_by_plan(probes, convention, plan);
    return &probes->latest;
}

/* Whether the solver prints no more for a long input than for one puzzle, and leaves the rest of
 * that input unread. */
static bool leaves_after_one(Probes *probes, const Convention *convention) {
    if (convention->channel != CHANNEL_STANDARD_INPUT) {
        return false;
    }
    long lines_for_one = probe(probes, convention, "one-cell").line_count;
    const SolverRun *run = probe_pair(probes, convention, 0, LONG_INPUT_REPEATS);
    return !run->results[1].right && !broke_off(&run->results[0]) && !run->ending.read_all &&
           run->results[0].line_count == lines_for_one;
}

/* `number` is a line, and takes the place of the count or the size that the form starts with. */
static bool solves_after_number(Probes *probes, Convention convention, const char *number) {
    InputForm numbered = *convention.form;
    numbered.frame = FRAME_NONE;
    numbered.start = number;
    convention.form = &numbered;
    return probe(probes, &convention, "one-cell").right;
}

/* A solver seemed to want the size 9 before the board. If it also answers after a 2, but not after
 * a 1, then it takes that number for a count, and reads one puzzle too few. */
static bool counts_short(Probes *probes, const Convention *convention) {
    return (has_form(convention, "size-spaced") || has_form(convention, "size-rows")) &&
           !solves_after_number(probes, *convention, "1\n") &&
           solves_after_number(probes, *convention, "2\n");
}

/* The number before the board may also be a size that is never used, or a choice from a menu. Only
 * a solver that takes it for a count gives no answer after a 0. */
static bool form_promises_several(Probes *probes, const Convention *convention) {
    InputFrame frame = convention->form->frame;
    return frame == FRAME_END || (frame == FRAME_COUNT && convention->last_reply == NULL &&
                                  !solves_after_number(probes, *convention, "0\n"));
}

/* Tries each pair with and without an empty line between its puzzles, the form's usual way first.
 *
 * If the form promises several puzzles and the solver answers the first, it is given several even
 * though it fails the others here. That failure is then a bug to report. */
static void try_pairs(Probes *probes, Convention *convention) {
    bool is_promised = form_promises_several(probes, convention);
    bool usual_gap = has_form(convention, "question-marks");
    convention->wants_gap = usual_gap;
    bool stops_early = leaves_after_one(probes, convention);
    bool answers_first = probes->latest.results[0].right;
    if (stops_early) {
        convention->reads_several = convention->stops_early = is_promised && answers_first;
        return;
    }
    for (int pair = 0; pair < COUNT_OF(PAIRS); pair++) {
        for (int attempt = 0; attempt < 2; attempt++) {
            convention->wants_gap = attempt == 0 ? usual_gap : !usual_gap;
            const SolverRun *run = probe_pair(probes, convention, pair, 0);
            if (run->results[1].right) {
                convention->reads_several = true;
                return;
            }
            answers_first |= pair == 0 && run->results[0].right;
        }
    }
    convention->wants_gap = usual_gap;
    convention->reads_several = is_promised && answers_first;
}

/* A solver for POJ 3074 may stop at the end of its input too, and so pass for a plain reader of
 * lines. It gives itself away by ignoring a puzzle that follows the word "end". That puzzle is
 * typed as a last reply, and an answer to it would show as a foreign board. */
static bool stops_at_word_end(Probes *probes, Convention convention) {
    SCOPED Buffer after = {0};
    Grid second;
    grid_from_line(&second, case_named("all-digits")->puzzle);
    convention_write(&after, &convention, &second, 1, 0);
    convention.form = input_form("until-end");
    convention.last_reply = buffer_text(&after);
    CaseResult result = probe(probes, &convention, "one-cell");
    return result.right && !result.boards.has_foreign && ended_well(&probes->latest.ending);
}

void discover_several(Probes *probes, Convention *convention) {
    if (counts_short(probes, convention)) {
        bool is_spaced = has_form(convention, "size-spaced");
        convention->form = input_form(is_spaced ? "count-spaced" : "scenario");
        convention->reads_several = convention->counts_short = true;
        return;
    }
    try_pairs(probes, convention);
    bool reads_lines = convention->reads_several && has_form(convention, "line") &&
                       convention->channel == CHANNEL_STANDARD_INPUT;
    if (reads_lines && probes->solver->format == NULL && stops_at_word_end(probes, *convention)) {
        convention->form = input_form("until-end");
    }
}
