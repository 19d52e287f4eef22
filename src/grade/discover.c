/* Finds out how a solver reads, by giving it a puzzle with one empty cell in each convention.
 *
 * A right solver fills that cell, and two more puzzles then confirm the convention. A faulty solver
 * may only show that it has read the board, as by printing it. Each run gives such a sign, and the
 * convention with the strongest sign is kept. With no sign at all the solver cannot be graded, and
 * the Findings give the reason.
 *
 * Start reading at discover_program, near the end. */
#include "prepare.h"

/* Limits that keep the search short for a solver that no convention suits. */
enum {
    MOST_FORMS_EXPLORED = 2, /* with every blank, since a copy of the input fits any form */
    MOST_UNCONFIRMED = 4,    /* conventions in which the solver fills one cell, but no more */
    MOST_IDLE_RUNS = 2,      /* runs that use up all their time without reading anything */
    MOST_RETRIES = 5,        /* probes that were cut short, and are made again with more time */
};

/* How well a run shows that the solver read the puzzle, from the weakest sign up. */
typedef enum {
    SIGN_NONE,
    SIGN_READ,         /* it printed the board, or moves on the board */
    SIGN_WRONG_ANSWER, /* it filled the cell with the first digit of a loop */
    SIGN_UNTIDY,       /* it solved the puzzle, and then crashed or hung */
    SIGN_SOLVED,
} ReadingSign;

typedef struct {
    Solver *solver;
    Findings *findings;
    SolverRun latest;

    Convention best;
    ReadingSign best_sign;
    int best_merit;    /* breaks a tie between signs */
    bool is_confirmed; /* by puzzles that cannot be solved by accident */

    int forms_explored, unconfirmed, idle_runs; /* each has a limit above */
    Convention cut_short[MOST_RETRIES];
    int cut_count;

    /* The first board that the solver printed which belongs to another puzzle. */
    bool has_foreign;
    Grid foreign;
    Convention foreign_convention;
} Discovery;

/* Complaints that no input would have changed. */
static const char *const CANNOT_LOAD[] = {"ModuleNotFoundError*", "ImportError*",   "SyntaxError*",
                                          "IndentationError*",    "TabError*",      "NameError*",
                                          "*Cannot find module*", "Can't locate *", NULL};

/* Complaints about the input: that it ran out, or was not what the solver expected. */
static const char *const INPUT_RAN_OUT[] = {"EOFError*", "*NoSuchElement*", NULL};
static const char *const CANNOT_PARSE[] = {"ValueError*", "*NumberFormat*", "*InputMismatch*",
                                           "*list index out of range*", NULL};

static bool has_form(const Convention *convention, const char *name) {
    return convention->form == input_form(name);
}

static bool carries_lines(InputChannel channel) {
    return channel != CHANNEL_ARGUMENT && channel != CHANNEL_NINE_ARGUMENTS;
}

static bool adds_arguments(InputChannel channel) {
    return channel >= CHANNEL_ARGUMENT;
}

/* Making runs. */

/* The result for the first puzzle of the latest run. */
static const CaseResult *latest_result(const Discovery *discovery) {
    return &discovery->latest.results[0];
}

static bool blames_input(const SolverRun *run) {
    return matches_any(INPUT_RAN_OUT, run->complaint) || matches_any(CANNOT_PARSE, run->complaint);
}

/* The first run is the telling one, unless the solver could not parse that input and later crashes
 * for another reason. It has then got further. */
static bool tells_more(const Findings *findings, const SolverRun *run) {
    bool got_further = run->ending.read_some && run->results[0].crashed && !blames_input(run) &&
                       blames_input(&findings->telling.run);
    return findings->runs == 0 || got_further || findings->wants_more;
}

/* Leaves what happened in `latest`. */
static void run_once(Discovery *discovery, const Convention *convention, RunPlan plan) {
    Findings *findings = discovery->findings;
    SolverRun *run = &discovery->latest;
    if (findings->error != 0) {
        *run = (SolverRun){0};
        return;
    }
    RunRecord record = {0};
    plan.record = &record;
    findings->error = solver_run(discovery->solver, convention, &plan, run);
    if (tells_more(findings, run)) {
        run_record_free(&findings->telling.record);
        findings->telling = (TellingRun){*convention, *run, record};
    } else {
        run_record_free(&record);
    }
    findings->runs++;
    findings->reads_standard_input |= run->ending.read_some;
    findings->cannot_load |=
        findings->runs == 1 && !run->ending.read_some && matches_any(CANNOT_LOAD, run->complaint);
    discovery->idle_runs += run->ending.kind == END_TIMED_OUT && !run->ending.read_some;
    if (!discovery->has_foreign && run->results[0].boards.has_foreign) {
        discovery->has_foreign = true;
        discovery->foreign = run->results[0].boards.foreign;
        discovery->foreign_convention = *convention;
    }
}

static bool solves(Discovery *discovery, const Convention *convention, const char *case_name) {
    run_once(discovery, convention, probe_plan(discovery->solver, case_named(case_name)->puzzle));
    return latest_result(discovery)->right;
}

static bool solves_and_ends(Discovery *discovery, const Convention *convention) {
    return solves(discovery, convention, "one-cell") && !broke_off(latest_result(discovery));
}

static ReadingSign sign_of(const CaseResult *result) {
    if (result->right) {
        return broke_off(result) ? SIGN_UNTIDY : SIGN_SOLVED;
    }
    if (result->boards.has_wrong) {
        return SIGN_WRONG_ANSWER;
    }
    bool shows_puzzle =
        result->boards.has_echo || (result->changed_givens && !result->boards.has_foreign);
    return shows_puzzle || result->verdict == GRADE_ILLEGAL_MOVE ? SIGN_READ : SIGN_NONE;
}

/* A wrong board may come from a blank that is misread as a digit, or from a search that checks too
 * little. Such a search takes the first digit of its loop, which is a 1 or a 9. */
static bool fills_like_a_search(Discovery *discovery, const Convention *convention) {
    if (solves(discovery, convention, "boxes-5-9")) {
        return true;
    }
    const CaseResult *result = latest_result(discovery);
    if (!result->boards.has_wrong) {
        return false;
    }
    int digit = result->boards.wrong.cells[grid_first_empty(&result->puzzle)];
    return digit == 1 || digit >= SIDE;
}

/* Gives the solver the puzzle with one empty cell. */
static ReadingSign probe(Discovery *discovery, const Convention *convention) {
    solves(discovery, convention, "one-cell");
    const Ending *ending = &discovery->latest.ending;
    if (ending->kind == END_TIMED_OUT && ending->read_some && discovery->cut_count < MOST_RETRIES) {
        discovery->cut_short[discovery->cut_count++] = *convention;
    }
    ReadingSign sign = sign_of(latest_result(discovery));
    bool is_misread = sign == SIGN_WRONG_ANSWER && !fills_like_a_search(discovery, convention);
    return is_misread ? SIGN_READ : sign;
}

static ReadingSign probe_with_full_time(Discovery *discovery, const Convention *convention) {
    RunPlan plan = probe_plan(discovery->solver, case_named("one-cell")->puzzle);
    plan.is_probe = false;
    run_once(discovery, convention, plan);
    return sign_of(latest_result(discovery));
}

/* Whether more runs would show nothing new. */
static bool is_settled(const Discovery *discovery) {
    const Solver *solver = discovery->solver;
    const Findings *findings = discovery->findings;
    bool takes_no_puzzle = findings->runs > 0 && !findings->reads_standard_input &&
                           solver->clues.holds_board && !solver->clues.may_read &&
                           solver->word_count == 1;
    return discovery->is_confirmed || takes_no_puzzle || findings->error != 0 ||
           findings->cannot_load || discovery->idle_runs >= MOST_IDLE_RUNS ||
           discovery->unconfirmed >= MOST_UNCONFIRMED;
}

/* Keeping the best convention. */

/* A solver that crashes or hangs after its answer may be waiting for a last reply. Or it may take
 * the last newline for the start of another puzzle. Changes the convention if either helps. */
static ReadingSign try_endings(Discovery *discovery, Convention *convention) {
    static const char *const replies[] = {"end\n", "\n",  "n\n", "0\n", "2\n",
                                          "3\n",   "4\n", "5\n", "q\n", "exit\n"};
    for (int i = 0; i < COUNT_OF(replies) && discovery->findings->reads_standard_input; i++) {
        convention->last_reply = replies[i];
        if (solves_and_ends(discovery, convention)) {
            return SIGN_SOLVED;
        }
    }
    convention->last_reply = NULL;
    Convention cut = *convention;
    cut.lacks_last_newline = true;
    if (solves_and_ends(discovery, &cut)) {
        *convention = cut;
        return SIGN_SOLVED;
    }
    return SIGN_UNTIDY;
}

/* A plain form with a certain blank, or a certain last reply, is the form of a judge. */
static void recognise_judge(Convention *convention) {
    if (convention->channel != CHANNEL_STANDARD_INPUT) {
        return;
    }
    if (has_form(convention, "spaced") && strcmp(convention->blank, "?") == 0) {
        convention->form = input_form("question-marks");
    } else if (has_form(convention, "line") && convention->last_reply != NULL &&
               strcmp(convention->last_reply, "end\n") == 0) {
        convention->form = input_form("until-end");
        convention->last_reply = NULL;
    }
}

/* One cell can be filled by accident: a solver of lines that is given rows takes each row for a
 * puzzle, and completes it. So a convention is confirmed only by two puzzles that need a check. A
 * faulty solver may confirm none, and then gets the convention with the most merit: the most of
 * those puzzles solved, and after that no last reply. */
static int confirm_or_give_merit(Discovery *discovery, const Convention *convention) {
    enum { ENOUGH = 2 };
    static const char *const checks[] = {"column-check", "box-1", "row-check"};
    int solved = 0;
    for (int i = 0; i < COUNT_OF(checks) && solved < ENOUGH; i++) {
        solved += solves(discovery, convention, checks[i]);
    }
    discovery->is_confirmed = solved == ENOUGH;
    discovery->unconfirmed += solved < ENOUGH;
    return 2 * solved + (convention->last_reply == NULL);
}

/* Makes the convention the best one, if its sign earns that. */
static void consider(Discovery *discovery, Convention convention, ReadingSign sign) {
    if (discovery->is_confirmed) {
        return;
    }
    int merit = 0;
    if (sign >= SIGN_UNTIDY && !discovery->solver->is_class) {
        sign = sign == SIGN_UNTIDY ? try_endings(discovery, &convention) : sign;
        recognise_judge(&convention);
        merit = confirm_or_give_merit(discovery, &convention);
    }
    if (discovery->is_confirmed || sign > discovery->best_sign ||
        (sign == discovery->best_sign && merit > discovery->best_merit)) {
        discovery->best = convention;
        discovery->best_sign = sign;
        discovery->best_merit = merit;
    }
}

/* Three ways to try a form. */

/* The solver reads this form, but may want another mark for an empty cell. If no mark leads to an
 * answer, the form's usual mark is kept, unless that one makes the solver crash. */
static void explore_blanks(Discovery *discovery, Convention convention) {
    static const char *const blanks[] = {"0", ".", "?", "_", "-", "*", "x", "X", "#", " ", "-1"};
    discovery->forms_explored++;
    const char *usual = convention.form->blank;
    convention.blank = usual;
    ReadingSign sign = probe(discovery, &convention);
    bool crashed = latest_result(discovery)->crashed;
    consider(discovery, convention, sign == SIGN_NONE && !crashed ? SIGN_READ : sign);
    for (int i = 0; i < COUNT_OF(blanks) && !is_settled(discovery); i++) {
        convention.blank = blanks[i];
        sign = strcmp(convention.blank, usual) != 0 ? probe(discovery, &convention) : SIGN_NONE;
        /* A -1 that is only printed back looks like a wrong 1, so only a solution counts. */
        if (sign >= SIGN_UNTIDY || strcmp(convention.blank, "-1") != 0) {
            consider(discovery, convention, sign);
        }
    }
}

static void try_one_cell(Discovery *discovery, Convention convention) {
    const char *const blanks[] = {convention.form->blank, convention.form->other_blank, NULL};
    for (int i = 0; blanks[i] != NULL && !is_settled(discovery); i++) {
        convention.blank = blanks[i];
        ReadingSign sign = probe(discovery, &convention);
        if (sign != SIGN_NONE && sign < SIGN_UNTIDY && discovery->best_sign < SIGN_UNTIDY &&
            discovery->forms_explored < MOST_FORMS_EXPLORED) {
            explore_blanks(discovery, convention);
            consider(discovery, convention, sign);
            return;
        }
        consider(discovery, convention, sign);
    }
}

/* A solver that splits its input at each newline finds a tenth row, which is empty. */
static void try_without_last_newline(Discovery *discovery, Convention convention) {
    bool is_plain = has_form(&convention, "spaced") || has_form(&convention, "rows") ||
                    has_form(&convention, "commas") || has_form(&convention, "line");
    convention.lacks_last_newline = true;
    if (is_plain && carries_lines(convention.channel)) {
        try_one_cell(discovery, convention);
    }
}

/* A solver that can fill no cell may still print a full board as its own solution. */
static void try_full_board(Discovery *discovery, Convention convention) {
    if (discovery->best_sign == SIGN_NONE && solves(discovery, &convention, "full-board")) {
        explore_blanks(discovery, convention);
        consider(discovery, convention, SIGN_READ);
    }
}

/* Going through the channels and the forms. */

static bool form_suits_channel(const Convention *convention) {
    if (convention->channel == CHANNEL_NINE_ARGUMENTS) {
        return has_form(convention, "rows");
    }
    const InputForm *form = convention->form;
    return convention->channel != CHANNEL_ARGUMENT ||
           (form->frame == FRAME_NONE && strchr(form->between_rows, '\n') == NULL);
}

/* By --format and {}. With {} the puzzle stays off standard input, whatever form is named. */
static bool user_allows(const Solver *solver, const Convention *convention) {
    bool has_placeholder = solver_has_placeholder(solver);
    if (has_placeholder && !adds_arguments(convention->channel)) {
        return false;
    }
    return solver->format == NULL || strcmp(solver->format, convention_name(convention)) == 0 ||
           (has_placeholder && input_form(solver->format) != NULL);
}

/* The first run shows whether the solver reads standard input, which rules out half the channels.
 */
static bool is_worth_trying(const Discovery *discovery, const Convention *convention) {
    const Solver *solver = discovery->solver;
    if (!form_suits_channel(convention) || !user_allows(solver, convention)) {
        return false;
    }
    if (convention->channel == CHANNEL_FIXED_FILE) {
        return solver->clues.data_files.size > 0;
    }
    if (discovery->findings->runs == 0 || solver->format != NULL ||
        solver_has_placeholder(solver)) {
        return true;
    }
    return adds_arguments(convention->channel) != discovery->findings->reads_standard_input;
}

static bool printed_foreign_again(const Discovery *discovery) {
    const PrintedBoards *boards = &latest_result(discovery)->boards;
    return boards->has_foreign && grid_equal(&boards->foreign, &discovery->foreign);
}

/* Does nothing if an earlier attempt has had a sign. */
static void try_each_convention(Discovery *discovery, void (*attempt)(Discovery *, Convention)) {
    const CaseResult *telling = &discovery->findings->telling.run.results[0];
    for (InputChannel channel = 0; channel < CHANNEL_COUNT && discovery->best_sign == SIGN_NONE;
         channel++) {
        for (int i = 0; i < INPUT_FORM_COUNT && !is_settled(discovery); i++) {
            const InputForm *form = &INPUT_FORMS[i];
            Convention convention = {.channel = channel, .form = form, .blank = form->blank};
            if (!is_worth_trying(discovery, &convention)) {
                continue;
            }
            attempt(discovery, convention);
            if (adds_arguments(channel) && telling->boards.has_foreign &&
                printed_foreign_again(discovery)) {
                break; /* the arguments change nothing, so other forms of them will not either */
            }
        }
    }
}

/* Solvers that ask questions. */

/* Only an answer counts here, since a question may swallow a part of the puzzle. */
static void try_dialogues(Discovery *discovery, Convention convention) {
    /* What is typed before the puzzle, and after it. */
    static const char *const dialogues[][2] = {
        {NULL, "\n"},  {NULL, "y\n"}, {NULL, "1\n"}, {NULL, "2\n"},  {"1\n", NULL},  {"2\n", NULL},
        {"y\n", NULL}, {"n\n", NULL}, {"\n", NULL},  {"1\n", "2\n"}, {"2\n", "3\n"},
    };
    bool shows_puzzle = discovery->best_sign == SIGN_READ;
    for (int i = 0; i < COUNT_OF(dialogues) && !is_settled(discovery); i++) {
        convention.first_reply = dialogues[i][0];
        convention.next_reply = dialogues[i][1];
        if (shows_puzzle && convention.first_reply != NULL) {
            return; /* it has read the puzzle without a reply before */
        }
        ReadingSign sign = probe(discovery, &convention);
        if (sign > SIGN_READ) {
            consider(discovery, convention, sign);
        }
    }
}

/* All dialogues in all forms would take too long, so they are tried only in the likeliest. */
static void try_replying(Discovery *discovery) {
    static const struct {
        InputChannel channel;
        const char *form;
    } likeliest[] = {{CHANNEL_STANDARD_INPUT, "spaced"}, {CHANNEL_STANDARD_INPUT, "rows"},
                     {CHANNEL_STANDARD_INPUT, "column"}, {CHANNEL_STANDARD_INPUT, "line"},
                     {CHANNEL_FIXED_FILE, "spaced"},     {CHANNEL_TYPED_FILE, "spaced"}};
    if (discovery->best_sign == SIGN_READ) {
        try_dialogues(discovery, discovery->best);
    }
    for (int i = 0; i < COUNT_OF(likeliest) && discovery->best_sign == SIGN_NONE; i++) {
        Convention convention = {likeliest[i].channel, input_form(likeliest[i].form), .blank = "0"};
        if (is_worth_trying(discovery, &convention)) {
            try_dialogues(discovery, convention);
        }
    }
}

/* A solver that shows the puzzle and then runs out of input is waiting for a reply that was not
 * guessed. It has had no chance to solve the puzzle, so it gets no score. */
static void refuse_if_it_wants_more(Discovery *discovery) {
    Findings *findings = discovery->findings;
    findings->wants_more = true; /* which makes the next run the telling one */
    solves(discovery, &discovery->best, "one-cell");
    findings->wants_more = matches_any(INPUT_RAN_OUT, discovery->latest.complaint);
    if (findings->wants_more) {
        discovery->best_sign = SIGN_NONE;
    }
}

/* Does the solver read several puzzles in a run? */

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

/* Returns whether the second puzzle is solved. */
static bool run_pair(Discovery *discovery, const Convention *convention, int pair, int repeats) {
    RunPlan plan = probe_plan(discovery->solver, PAIRS[pair][0]);
    grid_from_line(&plan.puzzles[plan.count++], PAIRS[pair][1]);
    plan.repeats = repeats;
    run_once(discovery, convention, plan);
    return discovery->latest.results[1].right;
}

/* Whether the solver prints no more for a long input than for one puzzle, and leaves the rest of
 * that input unread. */
static bool leaves_after_one(Discovery *discovery, const Convention *convention) {
    if (convention->channel != CHANNEL_STANDARD_INPUT) {
        return false;
    }
    solves(discovery, convention, "one-cell");
    const CaseResult *first = latest_result(discovery);
    long lines_for_one = first->line_count;
    return !run_pair(discovery, convention, 0, LONG_INPUT_REPEATS) && !broke_off(first) &&
           !discovery->latest.ending.read_all && first->line_count == lines_for_one;
}

/* `number` is a line, and takes the place of the count or the size that the form starts with. */
static bool solves_after_number(Discovery *discovery, Convention convention, const char *number) {
    InputForm numbered = *convention.form;
    numbered.frame = FRAME_NONE;
    numbered.start = number;
    convention.form = &numbered;
    return solves(discovery, &convention, "one-cell");
}

/* A solver seemed to want the size 9 before the board. If it also answers after a 2, but not after
 * a 1, then it takes that number for a count, and reads one puzzle too few. */
static bool counts_short(Discovery *discovery, const Convention *convention) {
    return (has_form(convention, "size-spaced") || has_form(convention, "size-rows")) &&
           !solves_after_number(discovery, *convention, "1\n") &&
           solves_after_number(discovery, *convention, "2\n");
}

/* The number before the board may also be a size that is never used, or a choice from a menu. Only
 * a solver that takes it for a count gives no answer after a 0. */
static bool form_promises_several(Discovery *discovery, const Convention *convention) {
    InputFrame frame = convention->form->frame;
    return frame == FRAME_END || (frame == FRAME_COUNT && convention->last_reply == NULL &&
                                  !solves_after_number(discovery, *convention, "0\n"));
}

/* If the form promises several puzzles and the solver answers the first, it is given several even
 * though it fails the others here. That failure is then a bug to report. */
static void find_several(Discovery *discovery, Convention *convention) {
    if (counts_short(discovery, convention)) {
        bool is_spaced = has_form(convention, "size-spaced");
        convention->form = input_form(is_spaced ? "count-spaced" : "scenario");
        convention->reads_several = convention->counts_short = true;
        return;
    }
    bool is_promised = form_promises_several(discovery, convention);
    bool usual_gap = has_form(convention, "question-marks");
    convention->wants_gap = usual_gap;
    bool stops_early = leaves_after_one(discovery, convention);
    bool answers_first = latest_result(discovery)->right;
    if (stops_early) {
        convention->reads_several = convention->stops_early = is_promised && answers_first;
        return;
    }
    for (int pair = 0; pair < COUNT_OF(PAIRS); pair++) {
        for (int attempt = 0; attempt < 2; attempt++) {
            convention->wants_gap = attempt == 0 ? usual_gap : !usual_gap;
            if (run_pair(discovery, convention, pair, 0)) {
                convention->reads_several = true;
                return;
            }
            answers_first |= pair == 0 && latest_result(discovery)->right;
        }
    }
    convention->wants_gap = usual_gap;
    convention->reads_several = is_promised && answers_first;
}

/* A solver for POJ 3074 may stop at the end of its input too, and so pass for a plain reader of
 * lines. It gives itself away by ignoring a puzzle that follows the word "end". */
static bool stops_at_word_end(Discovery *discovery, Convention convention) {
    SCOPED Buffer after = {0};
    Grid second;
    grid_from_line(&second, case_named("all-digits")->puzzle);
    convention_write(&after, &convention, &second, 1, 0);
    convention.form = input_form("until-end");
    convention.last_reply = buffer_text(&after);
    const Ending *ending = &discovery->latest.ending;
    return solves(discovery, &convention, "one-cell") && ending->kind == END_EXITED &&
           ending->code == 0 && !latest_result(discovery)->boards.has_foreign;
}

/* The whole search. */

static void discover_program(Discovery *discovery) {
    try_each_convention(discovery, try_one_cell);
    /* A solver that is slow even with one empty cell may have been stopped too soon. */
    for (int i = 0; i < discovery->cut_count && discovery->best_sign < SIGN_UNTIDY; i++) {
        const Convention *retried = &discovery->cut_short[i];
        consider(discovery, *retried, probe_with_full_time(discovery, retried));
    }
    try_each_convention(discovery, try_without_last_newline);
    try_each_convention(discovery, try_full_board);
    if (discovery->findings->reads_standard_input) {
        try_replying(discovery);
    }
    if (discovery->best_sign == SIGN_READ) {
        refuse_if_it_wants_more(discovery);
    }
    Convention *best = &discovery->best;
    if (discovery->best_sign >= SIGN_UNTIDY && best->first_reply == NULL &&
        carries_lines(best->channel)) {
        find_several(discovery, best);
    }
    if (best->reads_several && best->channel == CHANNEL_STANDARD_INPUT && has_form(best, "line") &&
        discovery->solver->format == NULL && stops_at_word_end(discovery, *best)) {
        best->form = input_form("until-end");
    }
}

/* The main is the grader's own, so the form is known. Only a class in Python may want either text,
 * which the blank "." gives it, or integers, which "0" does. */
static void discover_class(Discovery *discovery) {
    Convention convention = {.form = input_form("line"), .blank = ".", .reads_several = true};
    ReadingSign sign = probe_with_full_time(discovery, &convention);
    bool ended = !broke_off(latest_result(discovery));
    consider(discovery, convention, ended && sign == SIGN_NONE ? SIGN_READ : sign);
    convention.blank = "0";
    if (sign < SIGN_UNTIDY && solves(discovery, &convention, "one-cell")) {
        consider(discovery, convention, SIGN_SOLVED);
    }
}

/* Whether the solver prints its foreign board for another puzzle too. A board that starts 1 2 3
 * does not count: any solver prints that one if it misreads every cell as empty. */
static bool repeats_foreign_board(Discovery *discovery) {
    static const uint8_t counting[SIDE] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    if (!discovery->has_foreign || memcmp(discovery->foreign.cells, counting, SIDE) == 0) {
        return false;
    }
    solves(discovery, &discovery->foreign_convention, "corners");
    return printed_foreign_again(discovery);
}

/* A solver that reads its input needs two signs, since a faulty one may make the same board of any
 * puzzle in a form that it misreads. */
static bool has_fixed_board(Discovery *discovery) {
    const Solver *solver = discovery->solver;
    const Findings *findings = discovery->findings;
    if (!findings->reads_standard_input) {
        return solver->clues.holds_board || repeats_foreign_board(discovery);
    }
    bool is_likely = solver->tool != NULL ? solver->clues.holds_board
                                          : findings->telling.run.results[0].boards.has_foreign;
    return is_likely && repeats_foreign_board(discovery);
}

bool discover_convention(Solver *solver, Findings *findings) {
    Discovery discovery = {.solver = solver, .findings = findings};
    if (solver->is_class) {
        discover_class(&discovery);
    } else {
        discover_program(&discovery);
    }
    /* The user has named the form, and the solver does read. So it is graded even with no sign. */
    if (solver->format != NULL && findings->reads_standard_input && !discovery.has_foreign &&
        !findings->wants_more) {
        consider(&discovery, findings->telling.convention, SIGN_READ);
    }
    if (discovery.best_sign == SIGN_NONE && !solver->is_class && !findings->wants_more &&
        !findings->cannot_load) {
        findings->has_fixed_board = has_fixed_board(&discovery);
    }
    solver->convention = discovery.best;
    return findings->error == 0 && discovery.best_sign != SIGN_NONE;
}
