/* The man page is written by hand, but for its lists between BEGIN_MARK and END_MARK. */
#include "manuals/manuals.h"

#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "support/files.h"
#include "ui/commands.h"

#define BEGIN_MARK ".\\\" BEGIN "
#define END_MARK ".\\\" END\n"

static void write_text(FILE *out, const char *text) {
    if (*text == '.' || *text == '\'') {
        fputs("\\&", out);
    }
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '\\') {
            fputs(*text == '-' ? "\\-" : "\\e", out);
        } else {
            fputc(*text, out);
        }
    }
}

static void write_line(FILE *out, const char *text) {
    write_text(out, text);
    fputc('\n', out);
}

static void write_command(FILE *out, const CliCommand *command) {
    fprintf(out, ".SS dfsudoku %s", command->name);
    write_line(out, command_operands(command));
    write_text(out, command->summary);
    fputs(".\n", out);
    write_line(out, command->details);
    for (int id = 0; id < OPTION_TOTAL; id++) {
        const Option *option = &OPTIONS[id];
        if (command->options[id] != NULL) {
            fprintf(out, ".TP\n\\fB\\-\\-%s\\fR", option->name);
            if (option->placeholder != NULL) {
                fprintf(out, " \\fI%s\\fR", option->placeholder);
            }
            fputc('\n', out);
            write_line(out, command->options[id]);
        }
    }
    fputs(".PP\nExample:\n.B dfsudoku ", out);
    write_line(out, command->example);
}

static void write_values(FILE *out) {
    for (int id = 0; id < OPTION_TOTAL; id++) {
        const Option *option = &OPTIONS[id];
        bool same_as_previous = id > 0 && option->choice == OPTIONS[id - 1].choice;
        if (option->kind == VALUE_CHOICE && !same_as_previous) {
            SCOPED Buffer choices = {0};
            option_list_choices(&choices, (OptionId)id);
            fprintf(out, ".TP\n.I %s\n", option->placeholder);
            write_line(out, buffer_text(&choices));
        }
    }
}

static void write_keys(FILE *out, Scope scope) {
    const CommandTable *table = &COMMAND_TABLES[scope];
    bool named = command_for_action(scope, DO_PROMPT) != NULL;
    fprintf(out, ".SS %s\n.PD 0\n", table->title);
    for (int i = 0; i < table->count; i++) {
        const Command *command = &table->commands[i];
        fputs(".TP 18\n\\fB", out);
        write_text(out, command_keys(command).text);
        fputs("\\fR\n", out);
        char text[256];
        snprintf(text, sizeof text, "%s (:%s%s%s)", command->help, command->name,
                 command->argument != NULL ? " " : "",
                 command->argument != NULL ? command->argument : "");
        write_line(out, named ? text : command->help);
    }
    fputs(".PD\n", out);
}

static void write_part(FILE *out, const char *name) {
    if (text_starts_with(name, "commands\n")) {
        for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
            write_command(out, CLI_COMMANDS[i]);
        }
    } else if (text_starts_with(name, "values\n")) {
        write_values(out);
    } else {
        for (int scope = 0; scope < SCOPE_COUNT; scope++) {
            write_keys(out, (Scope)scope);
        }
    }
}

void write_man_page(FILE *out) {
    char *page = file_contents(MAN_PAGE, NULL);
    const char *rest = page;
    for (const char *mark = strstr(rest, BEGIN_MARK); mark != NULL;
         mark = strstr(rest, BEGIN_MARK)) {
        const char *part = strchr(mark, '\n') + 1;
        fwrite(rest, 1, (size_t)(part - rest), out);
        write_part(out, mark + strlen(BEGIN_MARK));
        rest = strstr(part, END_MARK);
    }
    fputs(rest, out);
    free(page);
}
