/* Finds out how a solver reads, by giving it a puzzle with one empty cell in each convention.
 *
 * A right solver fills that cell, and two more puzzles then confirm the convention. A faulty solver
 * may only show that it has read the board, as by printing it. Each probe gives such a sign, and
 * the convention with the strongest sign is kept. With no sign at all the solver cannot be graded.
 *
 * Start reading at discover_program, near the end. */
#include "prepare.h"

/* Limits that keep the search short for a solver that no convention suits. */
enum {
    MOST_FORMS_EXPLORED = 2, /* with every blank, since a copy of the input fits any form */
    MOST_UNCONFIRMED = 4,    /* conventions in which the solver fills one cell, but no more */
    MOST_IDLE_PROBES = 2,    /* that use up all their time without reading anything */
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
    Probes *probes;

    Convention best;
    ReadingSign best_sign;
    int best_merit;    /* breaks a tie between signs */
    bool is_confirmed; /* by puzzles that cannot be solved by accident */

    int forms_explored, unconfirmed; /* each has a limit above */
    Convention cut_short[MOST_RETRIES];
    int cut_count;
} Discovery;

static bool carries_lines(InputChannel channel) {
    return channel != CHANNEL_ARGUMENT && channel != CHANNEL_NINE_ARGUMENTS;
}

static bool adds_arguments(InputChannel channel) {
    return channel >= CHANNEL_ARGUMENT;
}

/* Reading the signs. */

static bool solves(Discovery *discovery, const Convention *convention, const char *case_name) {
    return probe(discovery->probes, convention, case_name).right;
}

static ReadingSign sign_of(CaseResult result) {
    if (result.right) {
        return broke_off(&result) ? SIGN_UNTIDY : SIGN_SOLVED;
    }
    if (result.boards.has_wrong) {
        return SIGN_WRONG_ANSWER;
    }
    bool shows_puzzle =
        result.boards.has_echo || (result.changed_givens && !result.boards.has_foreign);
    return shows_puzzle || result.verdict == GRADE_ILLEGAL_MOVE ? SIGN_READ : SIGN_NONE;
}

/* A wrong board may come from a blank that is misread as a digit, or from a search that checks too
 * little. Such a search takes the first digit of its loop, which is a 1 or a 9. */
static bool fills_like_a_search(Discovery *discovery, const Convention *convention) {
    CaseResult result = probe(discovery->probes, convention, "boxes-5-9");
    if (result.right || !result.boards.has_wrong) {
        return result.right;
    }
    int digit = result.boards.wrong.cells[grid_first_empty(&result.puzzle)];
    return digit == 1 || digit >= SIDE;
}

/* Gives the solver the puzzle with one empty cell. */
static ReadingSign sign_for(Discovery *discovery, const Convention *convention) {
    ReadingSign sign = sign_of(probe(discovery->probes, convention, "one-cell"));
    ProcessEnd ending = discovery->probes->latest.ending;
    if (ending.kind == END_TIMED_OUT && ending.read_some && discovery->cut_count < MOST_RETRIES) {
        discovery->cut_short[discovery->cut_count++] = *convention;
    }
    bool is_misread = sign == SIGN_WRONG_ANSWER && !fills_like_a_search(discovery, convention);
    return is_misread ? SIGN_READ : sign;
}

/* Whether more probes would show nothing new. */
static bool is_settled(const Discovery *discovery) {
    const Probes *probes = discovery->probes;
    const Solver *solver = probes->solver;
    bool takes_no_puzzle = probes->count > 0 && !probes->reads_standard_input &&
                           solver->clues.holds_board && !solver->clues.may_read &&
                           solver->word_count == 1;
    return discovery->is_confirmed || takes_no_puzzle || probes->error != 0 ||
           probes->cannot_load || probes->idle_count >= MOST_IDLE_PROBES ||
           discovery->unconfirmed >= MOST_UNCONFIRMED;
}

/* Keeping the best convention. */

static bool solves_and_ends(Discovery *discovery, const Convention *convention) {
    return sign_of(probe(discovery->probes, convention, "one-cell")) == SIGN_SOLVED;
}

/* A solver that crashes or hangs after its answer may be waiting for a last reply. Or it may take
 * the last newline for the start of another puzzle. Returns whether a change to the convention
 * lets it end well, and makes that change. */
static bool mend_ending(Discovery *discovery, Convention *convention) {
    static const char *const replies[] = {"end\n", "\n",  "n\n", "0\n", "2\n",
                                          "3\n",   "4\n", "5\n", "q\n", "exit\n"};
    for (int i = 0; i < COUNT_OF(replies) && discovery->probes->reads_standard_input; i++) {
        convention->last_reply = replies[i];
        if (solves_and_ends(discovery, convention)) {
            return true;
        }
    }
    convention->last_reply = NULL;
    Convention cut = *convention;
    cut.lacks_last_newline = true;
    if (!solves_and_ends(discovery, &cut)) {
        return false;
    }
    *convention = cut;
    return true;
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
 * puzzle, and completes it. So a convention is confirmed only by two puzzles that need a check. */
enum { CHECKS_TO_CONFIRM = 2 };

static int count_checks_solved(Discovery *discovery, const Convention *convention) {
    static const char *const checks[] = {"column-check", "box-1", "row-check"};
    int solved = 0;
    for (int i = 0; i < COUNT_OF(checks) && solved < CHECKS_TO_CONFIRM; i++) {
        solved += solves(discovery, convention, checks[i]);
    }
    return solved;
}

/* Makes the convention the best one, if its sign earns that. A faulty solver may confirm none. A
 * tie then goes to the convention in which it solves more checks, and after that to one that needs
 * no last reply. */
static void consider(Discovery *discovery, Convention convention, ReadingSign sign) {
    if (discovery->is_confirmed) {
        return;
    }
    int merit = 0;
    if (sign >= SIGN_UNTIDY && !discovery->probes->solver->is_class) {
        if (sign == SIGN_UNTIDY && mend_ending(discovery, &convention)) {
            sign = SIGN_SOLVED;
        }
        recognise_judge(&convention);
        int solved = count_checks_solved(discovery, &convention);
        discovery->is_confirmed = solved == CHECKS_TO_CONFIRM;
        discovery->unconfirmed += !discovery->is_confirmed;
        merit = 2 * solved + (convention.last_reply == NULL);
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
    ReadingSign sign = sign_for(discovery, &convention);
    bool crashed = discovery->probes->latest.results[0].crashed;
    consider(discovery, convention, sign == SIGN_NONE && !crashed ? SIGN_READ : sign);
    for (int i = 0; i < COUNT_OF(blanks) && !is_settled(discovery); i++) {
        if (strcmp(blanks[i], usual) == 0) {
            continue;
        }
        convention.blank = blanks[i];
        sign = sign_for(discovery, &convention);
        /* A -1 that is only printed back looks like a wrong 1, so only a solution counts. */
        if (sign >= SIGN_UNTIDY || strcmp(convention.blank, "-1") != 0) {
            consider(discovery, convention, sign);
        }
    }
}

/* With the form's usual blank, and then with its other one if it has two. */
static void try_one_cell(Discovery *discovery, Convention convention) {
    const char *const blanks[] = {convention.form->blank, convention.form->other_blank, NULL};
    for (int i = 0; blanks[i] != NULL && !is_settled(discovery); i++) {
        convention.blank = blanks[i];
        ReadingSign sign = sign_for(discovery, &convention);
        bool reads_but_fails = sign != SIGN_NONE && sign < SIGN_UNTIDY;
        if (reads_but_fails && discovery->best_sign < SIGN_UNTIDY &&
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

/* Whether --format and a word {} in the command allow the convention. With {} the puzzle goes into
 * the arguments or a file, and if --format names a form it is ignored. */
static bool user_allows(const Solver *solver, const Convention *convention) {
    bool has_placeholder = solver_has_placeholder(solver);
    if (has_placeholder && !adds_arguments(convention->channel)) {
        return false;
    }
    return solver->format == NULL || strcmp(solver->format, convention_name(convention)) == 0 ||
           (has_placeholder && input_form(solver->format) != NULL);
}

/* The first probe shows whether the solver reads standard input. That rules out either the channels
 * that add arguments, or all the others. */
static bool is_worth_trying(const Probes *probes, const Convention *convention) {
    const Solver *solver = probes->solver;
    if (!form_suits_channel(convention) || !user_allows(solver, convention)) {
        return false;
    }
    if (convention->channel == CHANNEL_FIXED_FILE) {
        return solver->clues.data_files.size > 0;
    }
    if (probes->count == 0 || solver->format != NULL || solver_has_placeholder(solver)) {
        return true;
    }
    return adds_arguments(convention->channel) != probes->reads_standard_input;
}

/* Goes on to another channel only while there has been no sign, in this search or an earlier. */
static void try_each_convention(Discovery *discovery, void (*attempt)(Discovery *, Convention)) {
    const Probes *probes = discovery->probes;
    for (InputChannel channel = 0; channel < CHANNEL_COUNT && discovery->best_sign == SIGN_NONE;
         channel++) {
        for (int i = 0; i < INPUT_FORM_COUNT && !is_settled(discovery); i++) {
            const InputForm *form = &INPUT_FORMS[i];
            Convention convention = {.channel = channel, .form = form, .blank = form->blank};
            if (!is_worth_trying(probes, &convention)) {
                continue;
            }
            attempt(discovery, convention);
            if (adds_arguments(channel) && probes->quoted.run.results[0].boards.has_foreign &&
                printed_foreign_again(probes)) {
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
        ReadingSign sign = sign_for(discovery, &convention);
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
        if (is_worth_trying(discovery->probes, &convention)) {
            try_dialogues(discovery, convention);
        }
    }
}

/* The whole search. */

static void discover_program(Discovery *discovery) {
    try_each_convention(discovery, try_one_cell);
    /* A solver that is slow even with one empty cell may have been stopped too soon. */
    for (int i = 0; i < discovery->cut_count && discovery->best_sign < SIGN_UNTIDY; i++) {
        const Convention *retried = &discovery->cut_short[i];
        consider(discovery, *retried, sign_of(probe_with_full_time(discovery->probes, retried)));
    }
    try_each_convention(discovery, try_without_last_newline);
    try_each_convention(discovery, try_full_board);
    if (discovery->probes->reads_standard_input) {
        try_replying(discovery);
    }
    Convention *best = &discovery->best;
    if (discovery->best_sign >= SIGN_UNTIDY && best->first_reply == NULL &&
        carries_lines(best->channel)) {
        discover_several(discovery->probes, best);
    }
}

/* The main is the grader's own, so the form is known. Only a class in Python may want either text,
 * which the blank "." gives it, or integers, which "0" does. */
static void discover_class(Discovery *discovery) {
    Convention convention = {.form = input_form("line"), .blank = ".", .reads_several = true};
    CaseResult result = probe_with_full_time(discovery->probes, &convention);
    ReadingSign sign = sign_of(result);
    consider(discovery, convention, sign == SIGN_NONE && !broke_off(&result) ? SIGN_READ : sign);
    convention.blank = "0";
    if (sign < SIGN_UNTIDY && solves(discovery, &convention, "one-cell")) {
        consider(discovery, convention, SIGN_SOLVED);
    }
}

DiscoveryOutcome discover_convention(Probes *probes, Convention *found) {
    const Solver *solver = probes->solver;
    Discovery discovery = {.probes = probes};
    if (solver->is_class) {
        discover_class(&discovery);
    } else {
        discover_program(&discovery);
        /* A solver that shows the puzzle and then runs out of input is waiting for a reply that was
         * not guessed. It has had no chance to solve the puzzle, so it gets no score. */
        if (discovery.best_sign == SIGN_READ && runs_out_of_input(probes, &discovery.best)) {
            return WANTS_MORE_INPUT;
        }
    }
    /* The user has named the form, and the solver does read. So it is graded even with no sign. */
    if (solver->format != NULL && probes->reads_standard_input && !probes->has_foreign) {
        consider(&discovery, probes->quoted.convention, SIGN_READ);
    }
    *found = discovery.best;
    if (discovery.best_sign != SIGN_NONE) {
        return CONVENTION_FOUND;
    }
    bool may_be_fixed = !solver->is_class && !probes->cannot_load;
    return may_be_fixed && has_fixed_board(probes) ? HAS_FIXED_BOARD : NEVER_ANSWERS;
}
