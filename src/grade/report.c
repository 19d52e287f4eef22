/* A grading as text, JSON or CSV. */
#include "grade/grade.h"

#include <string.h>

#include "core/columns.h"
#include "core/language.h"
#include "core/locale_text.h"

enum {
    SCREEN_COLUMNS = 80,
    REPORT_ROWS = 22, /* of 24, which leaves a row for the command and one for the next prompt */
    MOST_FAILURES_LISTED = 6,
    TITLE_COLUMNS = 32,
    LEAST_TEXT_COLUMNS = 30, /* with less room beside a title, its text goes on the next line */
    BOARD_COLUMNS = 28,
};

static const char *const VERDICT_NAMES[] = {
    [GRADE_PASS] = "pass",       [GRADE_WRONG] = "wrong",
    [GRADE_MISSING] = "missing", [GRADE_ILLEGAL_MOVE] = "illegal-move",
    [GRADE_TIMEOUT] = "timeout", [GRADE_CRASH] = "crash",
};

static bool is_for_speed(const CaseResult *result) {
    return result->grade_case->need == NEED_SPEED;
}

/* The placeholder {} needs no quotes, and stays as the user typed it. */
static void add_shell_word(Buffer *out, const char *raw) {
    if (strcmp(raw, "{}") == 0) {
        buffer_add(out, raw);
        return;
    }
    SCOPED Buffer utf8 = {0};
    locale_to_utf8(&utf8, raw, strlen(raw));
    buffer_shell_word(out, buffer_text(&utf8));
}

/* The solver's words as one would type them. */
static void add_command(Buffer *out, const Solver *solver) {
    for (int i = 0; i < solver->word_count; i++) {
        buffer_add(out, i > 0 ? " " : "");
        add_shell_word(out, solver->words[i]);
    }
}

/* Text. */

/* Text for a pipe is not wrapped. Its rows are counted as on a screen of the usual width. */
static int rows_of(const Buffer *text, int columns) {
    return text_line_count(buffer_text(text), smaller(columns, SCREEN_COLUMNS));
}

void report_heading(Buffer *out, const Solver *solver, int columns) {
    SCOPED Buffer sentences = {0};
    if (solver->tool != NULL) {
        buffer_print(&sentences, solver->is_compiled ? _("Compiled with %s.") : _("Run with %s."),
                     solver->tool);
    }
    if (solver->is_class) {
        buffer_sentence(&sentences, _("Its solveSudoku is called as on LeetCode."));
    } else {
        convention_describe(&sentences, &solver->convention);
    }
    buffer_wrap(out, "", buffer_text(&sentences), columns);
    buffer_add(out, "\n");
}

static void add_board_row(Buffer *out, const Grid *board, int row) {
    for (int column = 0; column < SIDE; column++) {
        int digit = board->cells[cell_at(row, column)];
        buffer_add(out, column == 0 ? "" : column % 3 == 0 ? "  " : " ");
        if (digit != 0) {
            buffer_print(out, "%d", digit);
        } else {
            buffer_add(out, ".");
        }
    }
}

/* NULL if the solver printed no board that is worth a look. */
static const Grid *board_printed(const CaseResult *result) {
    const PrintedBoards *boards = &result->boards;
    if (boards->has_wrong || result->changed_givens) {
        return boards->has_wrong ? &boards->wrong : &boards->changed;
    }
    return boards->shows_progress ? &boards->partial : NULL;
}

/* The puzzle, and beside it what the solver printed. */
static void add_example(Buffer *out, const CaseResult *result, int columns) {
    const Grid *printed = columns >= 2 * BOARD_COLUMNS ? board_printed(result) : NULL;
    const char *title = _("Its smallest failure:");
    if (printed != NULL) {
        buffer_print(out, "  %s%s\n", padded_after(title, BOARD_COLUMNS).text, _("It printed:"));
    } else {
        buffer_print(out, "  %s\n", title);
    }
    for (int row = 0; row < SIDE; row++) {
        SCOPED Buffer left = {0};
        add_board_row(&left, &result->puzzle, row);
        buffer_print(out, "  %s",
                     padded_after(buffer_text(&left), printed != NULL ? BOARD_COLUMNS : 0).text);
        if (printed != NULL) {
            add_board_row(out, printed, row);
        }
        buffer_add(out, "\n");
    }
}

static bool share_title(const GradeCase *grade_case, const GradeCase *other) {
    return strcmp(grade_case->title, other->title) == 0;
}

/* The whole puzzles share a title, and so share a line. Returns how many failures it counts. */
static int add_failure(Buffer *out, const GradeReport *report, const CaseResult *result) {
    int failures = 0;
    int total = 0;
    for (int i = 0; i < CASE_COUNT; i++) {
        if (share_title(&GRADE_CASES[i], result->grade_case)) {
            failures += case_failed(&report->grading->results[i]);
            total++;
        }
    }
    SCOPED Buffer title = {0};
    if (failures > 1) {
        buffer_print(&title, _("%d of %d whole puzzles"), failures, total);
    } else {
        buffer_add(&title, _(result->grade_case->title));
    }
    /* Scripts look for this word, so it is never translated. */
    const char *status = !is_for_speed(result) ? "FAIL" : result->stopped ? "slow" : "fault";
    SCOPED Buffer lead = {0};
    buffer_print(&lead, "  %-5s %s ", status,
                 padded_after(buffer_text(&title), TITLE_COLUMNS).text);
    if (report->columns >= text_columns(buffer_text(&lead)) + LEAST_TEXT_COLUMNS) {
        buffer_wrap(out, buffer_text(&lead), result->text, report->columns);
    } else {
        buffer_print(out, "  %-5s %s\n", status, buffer_text(&title));
        buffer_wrap(out, "        ", result->text, report->columns);
    }
    return failures;
}

/* Gives one failure for each title, and returns how many that is. The example comes first. The
 * whole puzzles come next, since they weigh most in the score. */
static int order_failures(const GradeReport *report, const CaseResult *order[CASE_COUNT]) {
    int count = 0;
    if (report->diagnosis->example != NULL) {
        order[count++] = report->diagnosis->example;
    }
    /* Starts at the first whole puzzle, and wraps round to the earlier cases. */
    int first_whole = (int)(case_named("whole-1") - GRADE_CASES);
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &report->grading->results[(first_whole + i) % CASE_COUNT];
        bool is_new = case_failed(result);
        for (int k = 0; k < count && is_new; k++) {
            is_new = !share_title(order[k]->grade_case, result->grade_case);
        }
        if (is_new) {
            order[count++] = result;
        }
    }
    return count;
}

/* Lists the failures that fit in `rows`, and always the first. */
static void add_failures(Buffer *out, const GradeReport *report, int rows) {
    const CaseResult *order[CASE_COUNT];
    int count = order_failures(report, order);
    int unlisted = report->grading->cases - report->grading->passed;
    for (int i = 0; i < count && i < MOST_FAILURES_LISTED; i++) {
        SCOPED Buffer line = {0};
        int listed = add_failure(&line, report, order[i]);
        rows -= rows_of(&line, report->columns);
        int rows_for_rest = i + 1 < count ? 1 : 0; /* for "and 3 more" */
        if (i > 0 && rows < rows_for_rest) {
            break;
        }
        buffer_add(out, buffer_text(&line));
        unlisted -= listed;
    }
    if (unlisted > 0) {
        buffer_add(out, "  ");
        buffer_print(out, _("and %d more"), unlisted);
        buffer_add(out, "\n");
    }
}

static void add_rerun(Buffer *out, const GradeReport *report, const CaseResult *result) {
    const Solver *solver = report->solver;
    bool needs_dashes = solver->word_count > 1 || solver->words[0][0] == '-';
    buffer_print(out, "dfsudoku grade --case %s %s%s", result->grade_case->name, report->options,
                 needs_dashes ? "-- " : "");
    add_command(out, solver);
}

/* Commands are never wrapped, so that they can be copied. */
static void add_next_step(Buffer *out, const GradeReport *report) {
    const CaseResult *example = report->diagnosis->example;
    if (example == NULL) {
        return;
    }
    if (example->verdict == GRADE_ILLEGAL_MOVE) {
        buffer_print(out, "%s\n  ", _("To see that move on the board:"));
        add_rerun(out, report, example);
        buffer_print(out, " > trace.txt\n  dfsudoku watch %s --trace trace.txt\n",
                     example->grade_case->puzzle);
    } else {
        buffer_print(out, "%s  ", _("To see it:"));
        add_rerun(out, report, example);
        buffer_add(out, "\n");
    }
}

static void add_score(Buffer *out, const GradeReport *report) {
    const Grading *grading = report->grading;
    SCOPED Buffer score = {0};
    buffer_sentence(&score, _("%d of %d cases pass."), grading->passed, grading->cases);
    if (grading->passed == grading->cases) {
        buffer_sentence(&score, _("Of the %d cases of speed, it gets through %d."), SPEED_CASES,
                        grading->speed_passed);
    }
    buffer_wrap(out, "", buffer_text(&score), report->columns);
}

/* The failures stand in the middle, and get the rows that the rest of the report leaves. */
void report_as_text(Buffer *out, const GradeReport *report) {
    const Diagnosis *diagnosis = report->diagnosis;
    SCOPED Buffer heading = {0};
    SCOPED Buffer top = {0};
    SCOPED Buffer bottom = {0};
    report_heading(&heading, report->solver, report->columns);
    buffer_wrap(&top, "", buffer_text(&diagnosis->advice), report->columns);
    if (diagnosis->is_unexplained && diagnosis->example->grade_case->run_length == 0) {
        add_example(&top, diagnosis->example, report->columns);
    }
    buffer_add(&bottom, "\n");
    add_next_step(&bottom, report);
    add_score(&bottom, report);

    buffer_add(out, buffer_text(&top));
    add_failures(out, report,
                 REPORT_ROWS - rows_of(&heading, report->columns) - rows_of(&top, report->columns) -
                     rows_of(&bottom, report->columns));
    buffer_add(out, buffer_text(&bottom));
}

/* JSON. */

void report_case_as_json(Buffer *out, const CaseResult *result) {
    buffer_print(out, "{\"case\": \"%s\", \"puzzle\": \"%s\", \"verdict\": \"%s\", \"text\": ",
                 result->grade_case->name, result->grade_case->puzzle,
                 VERDICT_NAMES[result->verdict]);
    buffer_json_string(out, result->text);
    if (result->verdict == GRADE_ILLEGAL_MOVE) {
        buffer_print(out, ", \"line\": %ld", result->fault_line);
    }
    buffer_print(out, ", \"kind\": \"%s\", \"seconds\": %.3f}\n",
                 is_for_speed(result) ? "speed" : "correctness", (double)result->elapsed_ms / 1000);
}

void report_as_json(Buffer *out, const GradeReport *report) {
    const Grading *grading = report->grading;
    const Convention *convention = &report->solver->convention;
    buffer_print(out, "{\"passed\": %d, \"cases\": %d, \"causes\": [", grading->passed,
                 grading->cases);
    diagnosis_add_causes(out, report->diagnosis, "\"", ", ");
    buffer_print(out, "], \"speed\": %d, \"input\": \"%s\", \"blank\": \"%s\", \"advice\": ",
                 grading->speed_passed, solver_input_name(report->solver), convention->blank);
    buffer_json_string(out, buffer_text(&report->diagnosis->advice));
    buffer_add(out, "}\n");
}

/* CSV. */

/* A spreadsheet runs a field that starts as a formula does, quoted or not, unless an apostrophe
 * comes first. Newlines become spaces, so that a solver's row is one line. */
static void add_csv_field(Buffer *out, const char *text) {
    char first = text[strspn(text, " ")];
    buffer_print(out, "\"%s", first != '\0' && strchr("=+-@", first) != NULL ? "'" : "");
    for (; *text != '\0'; text++) {
        buffer_print(out, "%s%c", *text == '"' ? "\"" : "", *text == '\n' ? ' ' : *text);
    }
    buffer_print(out, "\"");
}

/* The header, and the row's first field. */
static void start_csv(Buffer *out, const Solver *solver) {
    buffer_add(out, "command,passed,cases,causes,speed,advice");
    for (int i = 0; i < CASE_COUNT; i++) {
        buffer_print(out, ",%s", GRADE_CASES[i].name);
    }
    buffer_add(out, ",input\n");
    SCOPED Buffer command = {0};
    add_command(&command, solver);
    add_csv_field(out, buffer_text(&command));
}

void report_as_csv(Buffer *out, const GradeReport *report) {
    const Grading *grading = report->grading;
    start_csv(out, report->solver);
    buffer_print(out, ",%d,%d,", grading->passed, grading->cases);
    diagnosis_add_causes(out, report->diagnosis, "", " ");
    buffer_print(out, ",%d,", grading->speed_passed);
    add_csv_field(out, buffer_text(&report->diagnosis->advice));
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        buffer_print(out, ",%s", result->grade_case != NULL ? VERDICT_NAMES[result->verdict] : "");
    }
    buffer_print(out, ",%s\n", solver_input_name(report->solver));
}

/* The reason takes the place of the advice, and the other fields are empty. */
void report_refusal_as_csv(Buffer *out, const Solver *solver, const char *why) {
    start_csv(out, solver);
    buffer_add(out, ",,,,,");
    add_csv_field(out, why);
    for (int i = 0; i < CASE_COUNT; i++) {
        buffer_add(out, ",");
    }
    buffer_add(out, ",\n");
}
