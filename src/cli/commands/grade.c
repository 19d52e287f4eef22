/* The command `grade`: its options, and what goes to which stream. src/grade does the work. */
#include <limits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/batch/progress_bar.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "core/locale_text.h"
#include "grade/grade.h"

enum { USUAL_LIMIT_MS = 2000 };

/* Text for a pipe or a file is not wrapped. */
static int columns_of(int descriptor) {
    struct winsize size;
    bool known = ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : INT_MAX;
}

static void print_and_clear(Buffer *text) {
    if (text->failed) {
        exit_out_of_memory();
    }
    stdout_write(buffer_text(text), text->size);
    buffer_clear(text);
}

/* Each line is made printable by itself, so that the lines keep their numbers. */
static void add_lines(Buffer *out, const Buffer *text) {
    for (size_t start = 0; start < text->size;) {
        const char *end = memchr(text->bytes + start, '\n', text->size - start);
        size_t length = end != NULL ? (size_t)(end - text->bytes) - start : text->size - start;
        SCOPED Buffer line = {0};
        bool has_return = length > 0 && text->bytes[start + length - 1] == '\r';
        buffer_write(&line, text->bytes + start, length - has_return);
        buffer_printable(out, buffer_text(&line));
        buffer_add(out, "\n");
        start += length + 1;
    }
}

/* The reason is wrapped. The indented lines after it quote a program, and are left whole. */
static Status refuse(const Options *options, const Solver *solver, const char *why) {
    SCOPED Buffer text = {0};
    SCOPED Buffer reason = {0};
    const char *quoted = strstr(why, "\n  ");
    buffer_write(&reason, why, quoted != NULL ? (size_t)(quoted - why) : strlen(why));
    say(_("dfsudoku: cannot grade '%s'."), path_shown(solver->words[0]).text);
    buffer_wrap(&text, "", buffer_text(&reason), columns_of(STDERR_FILENO));
    if (quoted != NULL) {
        buffer_print(&text, "%s\n", quoted + 1);
    }
    stderr_put(buffer_text(&text));
    if (option_given(options, OPTION_CSV)) {
        buffer_clear(&text);
        report_refusal_as_csv(&text, solver, why);
        print_and_clear(&text);
    }
    return STATUS_ERROR;
}

/* Only the solver's own output goes to standard output, so that it can be saved as a trace. */
static Status show_case(const Options *options, Solver *solver, const GradeCase *grade_case) {
    CaseResult result;
    RunRecord record = {0};
    int error = grade_one(solver, grade_case, &result, &record);
    if (error != 0) {
        run_record_free(&record);
        return refuse(options, solver, strerror(error));
    }
    SCOPED Buffer text = {0};
    report_heading(&text, solver, columns_of(STDERR_FILENO));
    buffer_print(&text, "%s\n%s\n%s\n", _("Its input:"), buffer_text(&record.input),
                 _("Its output:"));
    stderr_put(buffer_text(&text));

    buffer_clear(&text);
    add_lines(&text, &record.output);
    locale_encode(&text);
    print_and_clear(&text);

    add_lines(&text, &record.errors);
    buffer_print(&text, "\n%s  %s  %s\n", result.verdict == GRADE_PASS ? "pass" : "FAIL",
                 _(grade_case->title), result.text);
    stderr_put(buffer_text(&text));
    run_record_free(&record);
    return result.verdict == GRADE_PASS ? STATUS_DONE : STATUS_NEGATIVE;
}

/* The bar has no thread of its own, since each run forks. */
static void run_cases(const Options *options, Solver *solver, Grading *grading) {
    ProgressBar bar;
    progress_bar_start(&bar, false);
    SCOPED Buffer text = {0};
    for (const CaseResult *result; (result = grade_next(grading, solver)) != NULL;) {
        if (option_given(options, OPTION_JSON)) {
            report_case_as_json(&text, result);
            print_and_clear(&text);
        } else {
            int done = grading->cases + grading->speed_passed;
            progress_bar_update(&bar, done, done / (double)CASE_COUNT);
        }
    }
    progress_bar_stop(&bar);
}

/* The options that a command must repeat, to run the solver again in the same way. */
static void add_repeated_options(Buffer *out, const Options *options) {
    if (option_given(options, OPTION_CONVENTION)) {
        buffer_print(out, "--format %s ", option_text(options, OPTION_CONVENTION));
    }
    if (option_given(options, OPTION_SECONDS)) {
        buffer_print(out, "--seconds %g ",
                     (double)option_number(options, OPTION_SECONDS, 0) / 1000);
    }
}

static Status grade_all(const Options *options, Solver *solver) {
    bool as_text = !option_given(options, OPTION_JSON) && !option_given(options, OPTION_CSV);
    int columns = columns_of(STDOUT_FILENO);
    SCOPED Buffer text = {0};
    if (as_text) {
        report_heading(&text, solver, columns);
        locale_encode(&text);
        print_and_clear(&text);
    }
    Grading grading = {0};
    run_cases(options, solver, &grading);
    if (grading.error != 0) {
        return refuse(options, solver, strerror(grading.error));
    }
    Diagnosis diagnosis = diagnose(&grading, solver);
    SCOPED Buffer repeated = {0};
    add_repeated_options(&repeated, options);
    GradeReport report = {solver, &grading, &diagnosis, buffer_text(&repeated), columns};
    if (as_text) {
        report_as_text(&text, &report);
        locale_encode(&text);
    } else if (option_given(options, OPTION_JSON)) {
        report_as_json(&text, &report);
    } else {
        report_as_csv(&text, &report);
    }
    buffer_free(&diagnosis.advice);
    print_and_clear(&text);
    return grading.passed == grading.cases ? STATUS_DONE : STATUS_NEGATIVE;
}

static Status run_grade(const Options *options) {
    int outputs = option_given(options, OPTION_JSON) + option_given(options, OPTION_CSV) +
                  option_given(options, OPTION_CASE);
    if (outputs > 1) {
        say(_("dfsudoku: grade takes only one of --json, --csv and --case"));
        return STATUS_ERROR;
    }
    const char *case_name = option_text(options, OPTION_CASE);
    if (case_name != NULL && case_named(case_name) == NULL) {
        say(_("dfsudoku: there is no case '%s'. --json lists the cases."),
            path_shown(case_name).text);
        return STATUS_ERROR;
    }
    if (option_given(options, OPTION_CSV)) {
        /* A sheet may join rows from several machines, and CSV cannot name its encoding. */
        language_set_english();
    }
    Solver solver = {
        .words = options->inputs,
        .word_count = options->input_count,
        .format = option_text(options, OPTION_CONVENTION),
        .limit_ms = (int64_t)option_number(options, OPTION_SECONDS, USUAL_LIMIT_MS),
    };
    SCOPED Buffer why = {0};
    Status status = STATUS_ERROR;
    if (!solver_prepare(&solver, &why)) {
        refuse(options, &solver, buffer_text(&why));
    } else if (case_name != NULL) {
        status = show_case(options, &solver, case_named(case_name));
    } else {
        status = grade_all(options, &solver);
    }
    solver_free(&solver);
    return status;
}

const CliCommand GRADE_COMMAND = {
    .name = "grade",
    .inputs = INPUTS_COMMAND,
    .summary = N_("Test somebody's solver, and name its likely bugs"),
    .details =
        N_("Name a source file in C, C++, Java, Python, JavaScript, Rust or Perl, which may be "
           "only LeetCode's class. Or put a command after --, which is run without a shell; a "
           "word {} marks where its puzzle or its file's name goes. How the solver reads is "
           "found by trying. It prints a solution, or no full board where there is none. The "
           "exit status is 1 if a case of correctness fails, and 2 if the solver cannot be "
           "graded. This is no sandbox: the solver can do all that you can."),
    .example = "grade --seconds 5 -- dfsudoku solve {}",
    .options =
        {
            [OPTION_CASE] = N_("Run only this case, and show what goes in and what comes out"),
            [OPTION_SECONDS] = N_("Stop each run after N seconds (default: 2)"),
            JSON_OPTION,
            [OPTION_CSV] = N_("Print a header, and one row of CSV for the solver"),
            [OPTION_CONVENTION] = N_("How the solver takes a puzzle (default: find out)"),
        },
    .run = run_grade,
};
