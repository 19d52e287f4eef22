/* The list of commands, the help that is made from it, and running the command that was typed. */
#include "cli/cli.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/command.h"
#include "core/columns.h"
#include "core/locale_text.h"
#include "storage/settings.h"
#include "streams.h"

extern const CliCommand PLAY_COMMAND, DAILY_COMMAND, EDIT_COMMAND, TRAIN_COMMAND, WATCH_COMMAND,
    SOLVE_COMMAND, COUNT_COMMAND, CHECK_COMMAND, HINT_COMMAND, EXPLAIN_COMMAND, RATE_COMMAND,
    GENERATE_COMMAND, TRACE_COMMAND, COMPARE_COMMAND, GRADE_COMMAND, CONVERT_COMMAND, PRINT_COMMAND,
    EXPORT_COMMAND, LIST_COMMAND;

const CliCommand *const CLI_COMMANDS[] = {
    &PLAY_COMMAND,    &DAILY_COMMAND,    &EDIT_COMMAND,   &TRAIN_COMMAND,   &WATCH_COMMAND,
    &SOLVE_COMMAND,   &COUNT_COMMAND,    &CHECK_COMMAND,  &HINT_COMMAND,    &EXPLAIN_COMMAND,
    &RATE_COMMAND,    &GENERATE_COMMAND, &TRACE_COMMAND,  &COMPARE_COMMAND, &GRADE_COMMAND,
    &CONVERT_COMMAND, &PRINT_COMMAND,    &EXPORT_COMMAND, &LIST_COMMAND,
};

const int CLI_COMMAND_COUNT = COUNT_OF(CLI_COMMANDS);

enum { PAGE_WIDTH = 79, OPTION_WIDTH = 26 };

static const char INPUT_HELP[] =
    N_("INPUT is a file, a screenshot or photo, a puzzle typed as 81 cells, the name of a built-in "
       "puzzle, or - for standard input. Its form is found by itself.");

static void print_wrapped(const char *lead, const char *text) {
    SCOPED Buffer lines = {0};
    buffer_wrap(&lines, lead, text, PAGE_WIDTH);
    print_text("%s", buffer_text(&lines));
}

static void print_option(OptionId id, const char *meaning) {
    const Option *option = &OPTIONS[id];
    SCOPED Buffer usage = {0};
    buffer_print(&usage, "  --%s %s", option->name,
                 option->placeholder != NULL ? option->placeholder : "");
    print_wrapped(padded_after(buffer_text(&usage), OPTION_WIDTH).text, meaning);
    if (option->kind == VALUE_CHOICE) {
        SCOPED Buffer choices = {0};
        SCOPED Buffer sentence = {0};
        option_list_choices(&choices, id);
        buffer_print(&sentence, _("One of %s"), buffer_text(&choices));
        print_wrapped(padded_after("", OPTION_WIDTH).text, buffer_text(&sentence));
    }
}

static void print_example(const char *words, const char *meaning) {
    print_text("  dfsudoku %-18s%s\n", words, meaning);
}

static void print_overview(void) {
    print_text(_("Usage: %s\n"), "dfsudoku [COMMAND] [OPTION]... [INPUT]...");
    print_text("\n%s\n\n%s\n", _("A Sudoku game, tutor and solver. With no command it plays."),
               _("Commands:"));
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        print_text("  %-10s%s\n", CLI_COMMANDS[i]->name, _(CLI_COMMANDS[i]->summary));
    }
    putchar('\n');
    print_wrapped("", _(INPUT_HELP));
    print_text("\n%s\n", _("Examples:"));
    print_example("", _("Resume the last game, or start a new one"));
    print_example("solve inkala", _("Solve a built-in puzzle"));
    print_example("solve --help", _("Show a command's options"));
    print_example("--version", _("Show the version"));
}

static void print_command_help(const CliCommand *command) {
    SCOPED Buffer usage = {0};
    buffer_print(&usage, "dfsudoku %s [OPTION]...%s", command->name, command_operands(command));
    print_text(_("Usage: %s\n"), buffer_text(&usage));
    putchar('\n');
    print_text(C_("a command's summary, as a sentence", "%s.\n"), _(command->summary));
    print_wrapped("", _(command->details));
    if (command_reads_puzzles(command)) {
        putchar('\n');
        print_wrapped("", _(INPUT_HELP));
    }
    print_text("\n%s\n", _("Options:"));
    for (int id = 0; id < OPTION_TOTAL; id++) {
        if (command->options[id] != NULL) {
            print_option((OptionId)id, _(command->options[id]));
        }
    }
    print_option(OPTION_HELP, _("Show this help"));
    print_text("\n%s\n  dfsudoku %s\n", _("Example:"), command->example);
}

/* Loading the locale would slow a short batch, so a run in English does without. */
static void choose_language(const char *program) {
    Settings settings = user_settings();
    LanguageChoice language = user_language(&settings);
    if (language != LANGUAGE_ENGLISH) {
        locale_use_environment();
        user_language_apply(language, program);
    }
}

Status cli_run(int argc, char **argv, Launch *launch) {
    *launch = (Launch){0};
    signal(SIGXFSZ, SIG_IGN); /* a file that outgrows its quota is a failed write like any other */
    choose_language(argv[0]);
    Options options;
    if (!options_parse(&options, CLI_COMMANDS, CLI_COMMAND_COUNT, argc, argv)) {
        return STATUS_ERROR;
    }
    /* Text for people is wrapped, and the widths of its characters come from the locale. */
    if (option_given(&options, OPTION_HELP) || isatty(STDOUT_FILENO)) {
        locale_use_environment();
    }
    const CliCommand *command = options.command;
    Status status = STATUS_DONE;
    if (option_given(&options, OPTION_VERSION)) {
        puts("dfsudoku " DFSUDOKU_VERSION);
    } else if (!option_given(&options, OPTION_HELP)) {
        status = command->run != NULL ? command->run(&options) : command->launch(&options, launch);
    } else if (options.command_named) {
        print_command_help(command);
    } else {
        print_overview();
    }
    stdout_flush();
    return status;
}
