/* Writes the completion scripts of bash, zsh and fish. */
#include "manuals/manuals.h"

#include <string.h>

#include "cli/command.h"

#define NOTICE "# `make manuals` writes this file from the program's tables.\n"
#define LIST_PUZZLES "dfsudoku list 2>/dev/null | awk 'NF == 0 { exit } /^ / { print $1 }'"

static bool takes_file(const Option *option) {
    return option->kind == VALUE_TEXT &&
           (strcmp(option->placeholder, "FILE") == 0 || strcmp(option->placeholder, "GRID") == 0);
}

static void write_choices(FILE *out, const Option *option) {
    for (int i = 0; option->choice(i) != NULL; i++) {
        fprintf(out, "%s%s", i > 0 ? " " : "", option->choice(i));
    }
}

static void write_command_names(FILE *out, const char *separator, bool with_input_only) {
    const char *joint = "";
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        if (!with_input_only || command_reads_puzzles(CLI_COMMANDS[i])) {
            fprintf(out, "%s%s", joint, CLI_COMMANDS[i]->name);
            joint = separator;
        }
    }
}

/* For the inside of single quotes; each character of `special` gets a backslash. */
static void write_quoted(FILE *out, const char *text, const char *special) {
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            fputs("'\\''", out);
        } else {
            fprintf(out, "%s%c", strchr(special, *text) != NULL ? "\\" : "", *text);
        }
    }
}

/* An option that shares its name with the next is matched only under its own commands. */
static void write_bash_pattern(FILE *out, int id) {
    if (id + 1 == OPTION_TOTAL || strcmp(OPTIONS[id].name, OPTIONS[id + 1].name) != 0) {
        fprintf(out, "*:--%s", OPTIONS[id].name);
        return;
    }
    const char *joint = "";
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        if (CLI_COMMANDS[i]->options[id] != NULL) {
            fprintf(out, "%s%s:--%s", joint, CLI_COMMANDS[i]->name, OPTIONS[id].name);
            joint = " | ";
        }
    }
}

static void write_bash_values(FILE *out) {
    fputs("    case $command:$previous in\n", out);
    for (int id = 0; id < OPTION_TOTAL; id++) {
        const Option *option = &OPTIONS[id];
        if (option->kind == VALUE_NONE) {
            continue;
        }
        fputs("    ", out);
        write_bash_pattern(out, id);
        fputs(") words='", out);
        if (option->kind == VALUE_CHOICE) {
            write_choices(out, option);
        }
        fprintf(out, "' files=%s options= inputs= ;;\n", takes_file(option) ? "yes" : "");
    }
    fputs("    esac\n", out);
}

void write_bash_completion(FILE *out) {
    fputs("# shellcheck shell=bash disable=SC1007,SC2207\n" NOTICE "_dfsudoku() {\n"
          "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
          "    local word command= options= words= inputs=yes files=\n"
          "    [[ $current == = ]] && current=\n"
          "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
          "        case $word in\n        ",
          out);
    write_command_names(out, " | ", false);
    fputs(")\n            command=${command:-$word} ;;\n        esac\n    done\n"
          "    case ${command:-play} in\n",
          out);
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        fprintf(out, "    %s) options='", CLI_COMMANDS[i]->name);
        for (int id = 0; id < OPTION_TOTAL; id++) {
            if (CLI_COMMANDS[i]->options[id] != NULL) {
                fprintf(out, "--%s ", OPTIONS[id].name);
            }
        }
        static const char *const operands[] = {[INPUTS_NONE] = " inputs=",
                                               [INPUTS_ONE] = "",
                                               [INPUTS_MANY] = "",
                                               [INPUTS_COMMAND] = " inputs=command",
                                               [INPUTS_TECHNIQUE] = " inputs=technique"};
        fprintf(out, "--help'%s ;;\n", operands[CLI_COMMANDS[i]->inputs]);
    }
    fputs("    esac\n    if [[ -z $command ]]; then\n        options+=' --version' words='", out);
    write_command_names(out, " ", false);
    fputs("'\n        [[ $current ]] || inputs=\n    fi\n", out);
    write_bash_values(out);
    fputs("    if [[ $options && ($current == -* || -z $inputs$words) ]]; then\n"
          "        words=$options\n"
          "    elif [[ $inputs == command ]]; then\n"
          "        [[ $previous == -- && $current ]] && words=$(compgen -c -- \"$current\")\n"
          "        files=yes\n"
          "    elif [[ $inputs == technique ]]; then\n"
          "        words='",
          out);
    write_choices(out, &OPTIONS[OPTION_TECHNIQUE]);
    fputs("'\n"
          "    elif [[ $inputs ]]; then\n"
          "        words+=\" $(" LIST_PUZZLES ")\" files=yes\n"
          "    fi\n"
          "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n"
          "    if [[ $files ]]; then\n"
          "        compopt -o filenames 2>/dev/null\n"
          "        while IFS= read -r word; do\n"
          "            COMPREPLY+=(\"$word\")\n"
          "        done < <(compgen -f -- \"$current\")\n"
          "    fi\n"
          "}\n"
          "complete -F _dfsudoku dfsudoku\n",
          out);
}

static void write_zsh_options(FILE *out, const CliCommand *command) {
    for (int id = 0; id < OPTION_TOTAL; id++) {
        const Option *option = &OPTIONS[id];
        if (command->options[id] == NULL) {
            continue;
        }
        fprintf(out, "            '--%s%s[", option->name, option->kind != VALUE_NONE ? "=" : "");
        write_quoted(out, command->options[id], "[]:");
        fputc(']', out);
        if (option->kind != VALUE_NONE) {
            fprintf(out, ":%s:%s", option->placeholder, takes_file(option) ? "_files" : "");
        }
        if (option->kind == VALUE_CHOICE) {
            fputc('(', out);
            write_choices(out, option);
            fputc(')', out);
        }
        fputs("' \\\n", out);
    }
}

void write_zsh_completion(FILE *out) {
    fputs("#compdef dfsudoku\n" NOTICE "\n"
          "_dfsudoku_inputs() {\n"
          "    local -a puzzles=(${(f)\"$(" LIST_PUZZLES ")\"})\n"
          "    _alternative \"puzzles:built-in puzzle:($puzzles)\" 'files:file:_files'\n"
          "}\n\n"
          "_dfsudoku_techniques() {\n"
          "    compadd ",
          out);
    write_choices(out, &OPTIONS[OPTION_TECHNIQUE]);
    fputs("\n}\n\n"
          "_dfsudoku() {\n"
          "    local command=play\n"
          "    local -a subcommands=(\n",
          out);
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        fprintf(out, "        '%s:", CLI_COMMANDS[i]->name);
        write_quoted(out, CLI_COMMANDS[i]->summary, ":");
        fputs("'\n", out);
    }
    fputs("    )\n"
          "    if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then\n"
          "        _describe command subcommands || _dfsudoku_inputs\n"
          "        return\n"
          "    elif ((CURRENT > 2 && ${subcommands[(I)${(b)words[2]}:*]})); then\n"
          "        command=$words[2]\n"
          "        shift words\n"
          "        ((CURRENT--))\n"
          "    fi\n"
          "    case $command in\n",
          out);
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        static const char *const operands[] = {[INPUTS_NONE] = "",
                                               [INPUTS_ONE] = " ':input:_dfsudoku_inputs'",
                                               [INPUTS_MANY] = " '*:input:_dfsudoku_inputs'",
                                               [INPUTS_COMMAND] = " '*::command:_normal'",
                                               [INPUTS_TECHNIQUE] =
                                                   " ':technique:_dfsudoku_techniques'"};
        fprintf(out, "    %s)\n        _arguments -S \\\n", CLI_COMMANDS[i]->name);
        write_zsh_options(out, CLI_COMMANDS[i]);
        fprintf(out,
                "            '--help[Show help]' '--version[Show the version]'%s\n        ;;\n",
                operands[CLI_COMMANDS[i]->inputs]);
    }
    fputs("    esac\n}\n\n_dfsudoku \"$@\"\n", out);
}

static void write_fish_option(FILE *out, const CliCommand *command, int id) {
    const Option *option = &OPTIONS[id];
    fprintf(out, "complete -c dfsudoku -n '__dfsudoku_runs %s' -l %s", command->name, option->name);
    if (option->kind != VALUE_NONE) {
        fputs(takes_file(option) ? " -rF" : " -x", out);
    }
    if (option->kind == VALUE_CHOICE) {
        fputs(" -a '", out);
        write_choices(out, option);
        fputc('\'', out);
    }
    fputs(" -d '", out);
    write_quoted(out, command->options[id], "");
    fputs("'\n", out);
}

void write_fish_completion(FILE *out) {
    fputs(NOTICE "\nfunction __dfsudoku_has_command\n    __fish_seen_subcommand_from ", out);
    write_command_names(out, " ", false);
    fputs("\nend\n\n"
          "function __dfsudoku_runs\n"
          "    __fish_seen_subcommand_from $argv\n"
          "    or begin\n"
          "        contains play $argv; and not __dfsudoku_has_command\n"
          "    end\n"
          "end\n\n"
          "function __dfsudoku_puzzles\n    " LIST_PUZZLES "\nend\n\n"
          "function __dfsudoku_wants_input\n"
          "    __dfsudoku_has_command; or string length -q -- (commandline -ct)\n"
          "    and __dfsudoku_runs ",
          out);
    write_command_names(out, " ", true);
    fputs("\nend\n\n"
          "complete -c dfsudoku -n 'not __dfsudoku_wants_input' -f\n"
          "complete -c dfsudoku -n __dfsudoku_wants_input -a '(__dfsudoku_puzzles)' -d 'Built-in "
          "puzzle'\n"
          "complete -c dfsudoku -l help -d 'Show help'\n"
          "complete -c dfsudoku -l version -d 'Show the version'\n",
          out);
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        const CliCommand *command = CLI_COMMANDS[i];
        fprintf(out, "\ncomplete -c dfsudoku -n 'not __dfsudoku_has_command' -a %s -d '",
                command->name);
        write_quoted(out, command->summary, "");
        fputs("'\n", out);
        if (command->inputs == INPUTS_TECHNIQUE) {
            fprintf(out, "complete -c dfsudoku -n '__dfsudoku_runs %s' -a '", command->name);
            write_choices(out, &OPTIONS[OPTION_TECHNIQUE]);
            fputs("'\n", out);
        }
        if (command->inputs == INPUTS_COMMAND) {
            fprintf(out, "complete -c dfsudoku -n '__dfsudoku_runs %s' -F\n", command->name);
        }
        for (int id = 0; id < OPTION_TOTAL; id++) {
            if (command->options[id] != NULL) {
                write_fish_option(out, command, id);
            }
        }
    }
}
