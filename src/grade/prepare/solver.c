/* Prepares a solver to be graded, or tells the user why it cannot be. */
#include "prepare.h"

#include <errno.h>
#include <unistd.h>

#include "core/language.h"
#include "core/locale_text.h"

enum { QUOTED_COMPILER_LINES = 12, QUOTED_SOLVER_LINES = 6, LONGEST_QUOTED_LINE = 300 };

/* Quoting what a program said. */

/* The user knows the files by their short names, and has never seen the scratch folder. */
static void add_without_folders(Buffer *out, const Solver *solver, const char *line) {
    SCOPED Buffer scratch = {0};
    SCOPED Buffer here = {0};
    if (solver->scratch.path.size > 0) {
        buffer_print(&scratch, "%s/", solver->scratch.path.bytes);
    }
    add_full_path(&here, "");
    bool is_root = strcmp(buffer_text(&here), "//") == 0;
    SCOPED Buffer shorter = {0};
    SCOPED Buffer shortest = {0};
    add_replacing(&shorter, line, buffer_text(&scratch), "");
    add_replacing(&shortest, buffer_text(&shorter), is_root ? "" : buffer_text(&here), "");
    buffer_printable(out, buffer_text(&shortest));
}

/* Moves to the next line that is not blank, and returns its length; 0 at the end. */
static size_t find_line(const char **text) {
    for (;;) {
        size_t length = strcspn(*text, "\r\n");
        if (strspn(*text, " \t") < length) {
            return length;
        }
        if ((*text)[length] == '\0') {
            return 0;
        }
        *text += length + 1;
    }
}

/* Adds the first `most` lines of the text, or the last, printable and indented. */
static void quote_lines(Buffer *out, const Solver *solver, const char *text, int most,
                        bool from_end) {
    int count = 0;
    const char *rest = text;
    for (size_t length; (length = find_line(&rest)) > 0; rest += length) {
        count++;
    }
    int first = from_end && count > most ? count - most : 0;
    for (int i = 0; i < count && i < first + most; i++) {
        size_t length = find_line(&text);
        if (i >= first) {
            SCOPED Buffer line = {0};
            buffer_write(&line, text, length < LONGEST_QUOTED_LINE ? length : LONGEST_QUOTED_LINE);
            buffer_add(out, "\n  ");
            add_without_folders(out, solver, buffer_text(&line));
        }
        text += length;
    }
}

/* Why no convention was found. */

static void explain_start_error(const Solver *solver, int error, Buffer *why) {
    const char *program = buffer_text(&solver->command);
    SCOPED Buffer name = {0};
    SCOPED Buffer shown = {0};
    locale_to_utf8(&name, program, strlen(program));
    buffer_printable(&shown, buffer_text(&name));
    buffer_print(why, _("cannot start '%s': %s"), buffer_text(&shown), strerror(error));
    bool exists = access(program, F_OK) == 0;
    if (exists && error == ENOENT && strchr(program, '/') == NULL) {
        buffer_add(why, "\n");
        buffer_print(why, _("For the program in this folder, write './%s'."), buffer_text(&shown));
    } else if (exists && (error == ENOENT || error == EACCES || error == ENOEXEC)) {
        buffer_print(why, "\n%s",
                     _("Compile it first, or name what runs it, as in "
                       "'dfsudoku grade -- ruby mine.rb'."));
    } else if (error == ENOENT && strchr(program, ' ') != NULL) {
        buffer_print(why, "\n%s",
                     _("No shell is used, so leave out the quotes around the command."));
    }
}

static void quote_run(const Probes *probes, Buffer *why) {
    const Solver *solver = probes->solver;
    const RunRecord *record = &probes->quoted.record;
    const CaseResult *result = &probes->quoted.run.results[0];
    const char *said = buffer_text(record->errors.size > 0 ? &record->errors : &record->output);
    buffer_add(why, "\n");
    if (probes->reads_standard_input && !solver->is_class) {
        buffer_sentence(why, _("It was given %s."), _(probes->quoted.convention.form->title));
    }
    if (probes->quoted.run.ending.kind != END_EXITED || said[0] == '\0') {
        buffer_sentence(why, _("The result: %s."), result->text);
    }
    if (said[0] != '\0') {
        buffer_sentence(why, _("It says:"));
    }
    /* A crash is explained by its last lines, and a message about usage by its first. */
    quote_lines(why, solver, said, QUOTED_SOLVER_LINES, result->crashed);
}

static void explain_no_answer(const Probes *probes, DiscoveryOutcome outcome, Buffer *why) {
    const Solver *solver = probes->solver;
    if (solver->is_class) {
        buffer_add(why, _("Its solveSudoku fails even with one empty cell."));
    } else if (outcome == WANTS_MORE_INPUT) {
        buffer_add(why, _("It reads the puzzle, and then asks for more input."));
    } else if (probes->reads_standard_input) {
        buffer_add(why, _("It reads its input, but fills no empty cell in any of the usual forms. "
                          "Either it expects another form, or it solves nothing."));
    } else {
        buffer_add(why, _("It reads nothing from standard input, and answers no puzzle that comes "
                          "as an argument or in a file."));
    }
    quote_run(probes, why);
    if (solver->tool == NULL && source_language(solver->words[solver->word_count - 1]) != NULL) {
        buffer_print(why, "\n%s",
                     _("For a class as on LeetCode, name only the file: dfsudoku grade mine.py"));
    }
}

static void explain_failure(const Probes *probes, DiscoveryOutcome outcome, Buffer *why) {
    const Solver *solver = probes->solver;
    if (probes->error != 0 && probes->count == 1) {
        explain_start_error(solver, probes->error, why);
    } else if (probes->error != 0) {
        buffer_add(why, strerror(probes->error));
    } else if (probes->count == 0) {
        buffer_print(why, _("The form %s does not suit this command."), solver->format);
    } else if (probes->cannot_load) {
        buffer_add(why, _("It fails before it reads anything:"));
        quote_lines(why, solver, buffer_text(&probes->quoted.record.errors), QUOTED_SOLVER_LINES,
                    true);
    } else if (outcome == HAS_FIXED_BOARD && solver->clues.holds_board) {
        buffer_add(why, _("Its board is written into the source. Make it read the puzzle from "
                          "standard input."));
    } else if (outcome == HAS_FIXED_BOARD) {
        buffer_add(why, _("It prints the same board whatever it is given, so that board is "
                          "written into the source, or into a file of its own. Make it read "
                          "the puzzle from standard input."));
    } else {
        explain_no_answer(probes, outcome, why);
    }
}

/* The solver. */

static bool build_and_discover(Solver *solver, Buffer *why) {
    SCOPED Buffer compiler_errors = {0};
    if (!solver_build(solver, why, &compiler_errors)) {
        quote_lines(why, solver, buffer_text(&compiler_errors), QUOTED_COMPILER_LINES, false);
        return false;
    }
    Probes probes = {.solver = solver};
    DiscoveryOutcome outcome = discover_convention(&probes, &solver->convention);
    bool found = outcome == CONVENTION_FOUND && probes.error == 0;
    if (!found) {
        explain_failure(&probes, outcome, why);
    }
    run_record_free(&probes.quoted.record);
    return found;
}

bool solver_prepare(Solver *solver, Buffer *why) {
    if (build_and_discover(solver, why)) {
        return true;
    }
    if (!solver->clues.has_class || solver->is_class) {
        return false;
    }
    /* LeetCode's class came with a main that reads in no known way. Ours is tried in its place. */
    SCOPED Buffer ignored = {0};
    solver->is_class = true;
    return build_and_discover(solver, &ignored);
}

const char *solver_input_name(const Solver *solver) {
    return solver->is_class ? "leetcode" : convention_name(&solver->convention);
}

void solver_free(Solver *solver) {
    scratch_close(&solver->scratch);
    buffer_free(&solver->command);
    buffer_free(&solver->clues.data_files);
}
