#include "help.h"

#include <stdio.h>
#include <string.h>

#include "output.h"

enum { PAGE_WIDTH = 79, OPTION_WIDTH = 26 };

static const char INPUT_HELP[] =
    "INPUT is a file, a puzzle typed as 81 cells, the name of a built-in puzzle, or - for standard "
    "input. Its form is found by itself.";

/* The cursor stands at `indent` already. */
static void print_wrapped(const char *text, int indent) {
    int column = indent;
    while (*text != '\0') {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        text += strspn(text, " ");
    }
    putchar('\n');
}

static void print_option(OptionId id, const char *meaning) {
    const Option *option = &OPTIONS[id];
    int width = printf("  --%s %s", option->name, option->placeholder ? option->placeholder : "");
    printf("%*s", OPTION_WIDTH - width, "");
    print_wrapped(meaning, OPTION_WIDTH);
    if (option->kind == VALUE_CHOICE) {
        char choices[MESSAGE_SIZE] = "One of ";
        option_append_choices(choices, sizeof choices, id);
        printf("%*s", OPTION_WIDTH, "");
        print_wrapped(choices, OPTION_WIDTH);
    }
}

void help_print_overview(void) {
    puts("Usage: dfsudoku [COMMAND] [OPTION]... [INPUT]...\n\n"
         "A Sudoku game, tutor and solver. With no command it plays.\n\n"
         "Commands:");
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        printf("  %-10s%s\n", CLI_COMMANDS[i].name, CLI_COMMANDS[i].summary);
    }
    putchar('\n');
    print_wrapped(INPUT_HELP, 0);
    puts("\nExamples:\n"
         "  dfsudoku                   Resume the last game, or start an easy one\n"
         "  dfsudoku solve inkala      Solve a built-in puzzle\n"
         "  dfsudoku solve --help      Show a command's options\n"
         "  dfsudoku --version         Show the version");
}

void help_print_command(const CliCommand *command) {
    static const char *const operands[] = {
        [INPUTS_NONE] = "", [INPUTS_ONE] = " [INPUT]", [INPUTS_MANY] = " [INPUT]..."};
    printf("Usage: dfsudoku %s [OPTION]...%s\n\n%s.\n", command->name, operands[command->inputs],
           command->summary);
    print_wrapped(command->details, 0);
    if (command->inputs != INPUTS_NONE) {
        putchar('\n');
        print_wrapped(INPUT_HELP, 0);
    }
    puts("\nOptions:");
    for (int id = 0; id < OPTION_TOTAL; id++) {
        if (command->options[id] != NULL) {
            print_option((OptionId)id, command->options[id]);
        }
    }
    print_option(OPTION_HELP, "Show this help");
    printf("\nExample:\n  dfsudoku %s\n", command->example);
}
