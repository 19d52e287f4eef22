/* From what a solver printed, and how its run ended, to a verdict on each puzzle. */
#include "run.h"

#include <assert.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdio.h>

#include "core/language.h"
#include "search/solve.h"

enum { MOST_CELLS_NAMED = 3 };

/* Did the solver crash? Its exit status alone cannot tell: a right solver may exit with 1 where
 * there is no solution, and so does Python after an exception. */

/* The exit statuses of a shell that stands in front of the solver. */
enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127, SIGNAL_BASE = 128 };

/* Lines that a language's runtime prints for an error that the program did not handle. */
static const char *const CRASH_REPORTS[] = {
    "Traceback (most recent call last)*", /* Python */
    "Exception in thread *",              /* Java, Kotlin, Scala */
    "    at *",                           /* JavaScript */
    "Unhandled [Ee]xception*",            /* C# */
    "thread *panicked at*",               /* Rust */
    "panic: *",                           /* Go */
    "*[Ff]atal error*",                   /* Go, OCaml, PHP, Swift */
    "* at * line [0-9]*.",                /* Perl */
    "*:[0-9]*:in *",                      /* Ruby */
    "stack traceback:",                   /* Lua */
    "CallStack (from HasCallStack)*",     /* Haskell */
    "*awk: *fatal*",
    "*awk: run time error*",
    "*Sanitizer: *",
    "*: runtime error: *",
    NULL,
};

static const char *const ERROR_NAMES[] = {"[! ]*Error*", "Error*", "[! ]*Exception*", NULL};

bool matches_any(const char *const *patterns, const char *line) {
    while (*patterns != NULL && fnmatch(*patterns, line, 0) != 0) {
        patterns++;
    }
    return *patterns != NULL;
}

/* How well a line of standard error says what went wrong. */
typedef enum { SAYS_LITTLE, REPORTS_CRASH, NAMES_ERROR } ComplaintRank;

static ComplaintRank rank_of(const char *line) {
    if (matches_any(ERROR_NAMES, line)) {
        return NAMES_ERROR;
    }
    return matches_any(CRASH_REPORTS, line) ? REPORTS_CRASH : SAYS_LITTLE;
}

/* Returns whether standard error holds a crash report. The complaint is the last of the lines that
 * rank highest. */
static bool read_errors(const Buffer *errors, char complaint[COMPLAINT_SIZE]) {
    ComplaintRank best = SAYS_LITTLE;
    bool has_report = false;
    const char *text = buffer_text(errors);
    for (size_t start = 0, length = 0; start < errors->size; start += length + 1) {
        length = strcspn(text + start, "\r\n");
        char raw[2 * COMPLAINT_SIZE];
        snprintf(raw, sizeof raw, "%.*s", (int)length, text + start);
        char line[COMPLAINT_SIZE];
        text_copy_printable(line, sizeof line, raw);
        has_report |= matches_any(CRASH_REPORTS, line);
        ComplaintRank rank = rank_of(line);
        if (length > 0 && rank >= best) {
            best = rank;
            memcpy(complaint, line, strlen(line) + 1);
        }
    }
    return has_report;
}

static bool is_fatal_signal(int signal) {
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGABRT || signal == SIGFPE ||
           signal == SIGILL || signal == SIGTRAP || signal == SIGKILL;
}

/* Also sets the run's complaint, if there is anything to tell. */
static bool has_crashed(SolverRun *run, const Buffer *errors) {
    EndKind kind = run->ending.kind;
    int code = run->ending.code;
    if (kind == END_UNSUPERVISED) {
        text_copy_printable(run->complaint, COMPLAINT_SIZE,
                            _("it stopped or killed its parent process"));
        return true;
    }
    bool failed = kind == END_EXITED && code != 0;
    if (kind == END_SIGNALLED || (failed && is_fatal_signal(code - SIGNAL_BASE))) {
        text_copy_printable(run->complaint, COMPLAINT_SIZE, strsignal(code % SIGNAL_BASE));
        return true;
    }
    return failed &&
           (read_errors(errors, run->complaint) || code == CANNOT_EXECUTE || code == NOT_FOUND);
}

/* The verdicts, and their words. */

void set_verdict(CaseResult *result, GradeVerdict verdict, const char *format, ...) {
    result->verdict = verdict;
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    text_copy_printable(result->text, sizeof result->text, buffer_text(&text));
}

/* Finds two cells of the unit that hold the same digit. */
static bool find_repeat(const Grid *board, int unit, int *first, int *second) {
    for (int later = 1; later < SIDE; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
            *first = UNIT_CELLS[unit][earlier];
            *second = UNIT_CELLS[unit][later];
            if (board->cells[*first] == board->cells[*second]) {
                return true;
            }
        }
    }
    return false;
}

UnitBits repeats_in(const Grid *board) {
    UnitBits units = 0;
    for (int unit = 0, first, second; unit < UNIT_COUNT; unit++) {
        units |= (UnitBits)find_repeat(board, unit, &first, &second) << unit;
    }
    return units;
}

/* A repeat is looked for in `unit` first, since that is the unit which the case tests. */
static void set_wrong(CaseResult *result, int unit) {
    const Grid *board = &result->boards.wrong;
    if (cell_with_ten(board) != NO_CELL) {
        set_verdict(result, GRADE_WRONG, _("put 10 in %s"), cell_name(cell_with_ten(board)).text);
        return;
    }
    int first = NO_CELL;
    int second = NO_CELL;
    assert(result->repeats != 0);
    while (!find_repeat(board, unit, &first, &second)) {
        unit = (unit + 1) % UNIT_COUNT;
    }
    set_verdict(result, GRADE_WRONG, _("%d is in %s twice, at %s and %s"), board->cells[first],
                unit_name(unit).text, cell_name(first).text, cell_name(second).text);
}

static void set_changed(CaseResult *result) {
    const uint8_t *givens = result->puzzle.cells;
    const uint8_t *printed = result->boards.changed.cells;
    int cell = 0;
    while (givens[cell] == 0 || givens[cell] == printed[cell]) {
        cell++;
    }
    set_verdict(result, GRADE_WRONG, _("changed the given %d in %s to %d"), givens[cell],
                cell_name(cell).text, printed[cell]);
}

static void set_stopped(CaseResult *result, const ProcessPlan *process, const ProcessEnd *ending) {
    if (ending->kind == END_FLOODED) {
        set_verdict(result, GRADE_TIMEOUT, _("was stopped after printing %d MB"),
                    (int)(process->output_limit >> 20U));
    } else {
        set_verdict(result, GRADE_TIMEOUT,
                    result->gave_board ? _("gave a solution, but did not end within %g s")
                                       : _("did not end within %g s"),
                    (double)process->time_limit_ms / 1000);
    }
}

static void set_unfinished(CaseResult *result) {
    CellSet empty = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (result->boards.partial.cells[cell] == 0) {
            cells_add(&empty, cell);
        }
    }
    SCOPED Buffer names = {0};
    buffer_cells(&names, empty, MOST_CELLS_NAMED);
    set_verdict(result, GRADE_MISSING, _("left %s empty"), buffer_text(&names));
}

static void set_missing(CaseResult *result, bool said_solved, const char *complaint) {
    if (result->boards.shows_progress) {
        set_unfinished(result);
    } else if (complaint[0] != '\0') {
        set_verdict(result, GRADE_MISSING, _("printed no solution, and said: %s"), complaint);
    } else if (said_solved) {
        set_verdict(result, GRADE_MISSING,
                    _("said \"solved\", but gave neither a solution nor every move"));
    } else if (result->boards.has_partial) {
        set_verdict(result, GRADE_MISSING, _("printed the puzzle, but no solution"));
    } else if (result->line_count == 0) {
        set_verdict(result, GRADE_MISSING, _("printed nothing"));
    } else {
        set_verdict(result, GRADE_MISSING, _("printed no solution"));
    }
}

/* Fills in the facts from which the verdict is chosen. */
static void gather_facts(CaseResult *result, const ProcessEnd *ending, bool crashed) {
    const PrintedBoards *boards = &result->boards;
    result->gave_board = has_full_board(boards);
    result->repeats = boards->has_wrong ? repeats_in(&boards->wrong) : 0;
    /* Beside an answer that keeps the givens, a board that does not may be a banner's example. */
    result->changed_givens = boards->has_changed && !boards->has_solution && !boards->has_wrong;
    bool is_solvable = solve_any(&result->puzzle, NULL);
    result->right = is_solvable ? boards->has_solution && !boards->has_wrong : !result->gave_board;
    result->elapsed_ms = ending->elapsed_ms;
    result->stopped = ending->kind == END_TIMED_OUT || ending->kind == END_FLOODED;
    /* Status 1 is a usual way to say "no solution". A higher one, with no output, is a crash. */
    result->crashed = crashed || (!result->right && result->line_count == 0 && ending->code > 1);
}

/* The faults are in the order of the table of verdicts in docs/grading.md. */
static void choose_verdict(const Transcript *transcript, const SolverRun *run,
                           const ProcessPlan *process, int focus) {
    CaseResult *result = transcript->result;
    const NumberedFault *illegal =
        result->boards.has_solution ? &transcript->first_breach : &transcript->first_fault;
    if (illegal->line != 0) {
        result->fault = illegal->fault;
        result->fault_line = illegal->line;
        /* Translators: a line of the solver's output, which must not read as a row of the board. */
        set_verdict(result, GRADE_ILLEGAL_MOVE, _("line %ld: %s"), illegal->line,
                    illegal->fault.text);
    } else if (result->boards.has_wrong) {
        set_wrong(result, focus);
    } else if (result->changed_givens) {
        set_changed(result);
    } else if (result->crashed && run->complaint[0] != '\0') {
        set_verdict(result, GRADE_CRASH, _("crashed: %s"), run->complaint);
    } else if (result->crashed) {
        set_verdict(result, GRADE_CRASH, _("crashed with exit status %d"), run->ending.code);
    } else if (result->stopped) {
        set_stopped(result, process, &run->ending);
    } else if (!result->right) {
        set_missing(result, transcript->said_solved, run->complaint);
    } else {
        set_verdict(result, GRADE_PASS,
                    result->gave_board ? _("gave a solution") : _("rightly gave no solution"));
    }
}

void give_verdicts(SolverRun *run, const RunPlan *plan, const ProcessPlan *process,
                   const Transcript *transcripts, const Buffer *errors) {
    bool crashed = has_crashed(run, errors);
    for (int i = 0; i < plan->count; i++) {
        gather_facts(&run->results[i], &run->ending, crashed);
        choose_verdict(&transcripts[i], run, process, plan->focus);
    }
}
