/* Turns the command line into Options: first find the command, and then read each word as one of
 * that command's options or as an input. getopt_long will not do, since a typed puzzle may start
 * with dashes. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/streams.h"
#include "command.h"
#include "input.h"

static bool is_option(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !input_looks_typed(word);
}

/* Whether the word is "--NAME" or "--NAME=VALUE". */
static bool spells(const char *word, const char *name) {
    size_t length = strlen(name);
    return text_starts_with(word, "--") && strncmp(word + 2, name, length) == 0 &&
           (word[2 + length] == '\0' || word[2 + length] == '=');
}

static bool applies(const CliCommand *command, OptionId id) {
    return id == OPTION_HELP || id == OPTION_VERSION || command->options[id] != NULL;
}

/* Looks among the command's options, or among all if `command` is NULL. Returns OPTION_TOTAL if the
 * word is none of them. */
static OptionId find_option(const CliCommand *command, const char *word) {
    if (strcmp(word, "-h") == 0) {
        return OPTION_HELP;
    }
    for (int id = 0; id < OPTION_TOTAL; id++) {
        if (spells(word, OPTIONS[id].name) && (command == NULL || applies(command, (OptionId)id))) {
            return (OptionId)id;
        }
    }
    return OPTION_TOTAL;
}

static bool takes_next_word(const char *word) {
    OptionId id = find_option(NULL, word);
    return id != OPTION_TOTAL && OPTIONS[id].kind != VALUE_NONE && strchr(word, '=') == NULL;
}

/* The first word that is neither an option nor its value; argc if there is none. */
static int first_operand(int argc, char **argv) {
    int index = 1;
    while (index < argc && is_option(argv[index]) && strcmp(argv[index], "--") != 0) {
        index += 1 + takes_next_word(argv[index]);
    }
    return smaller(index, argc);
}

static void reject_option(const CliCommand *command, const char *word) {
    const char *start = word + strspn(word, "-");
    SCOPED Buffer name = {0};
    buffer_write(&name, start, strcspn(start, "="));
    Suggestion suggestion = suggestion_for(buffer_text(&name));
    for (int id = 0; id < OPTION_TOTAL; id++) {
        if (applies(command, (OptionId)id)) {
            suggestion_consider(&suggestion, OPTIONS[id].name);
        }
    }
    if (suggestion.best != NULL) {
        say(_("dfsudoku: %s has no option '%s'. Did you mean '--%s'?"), command->name,
            path_shown(word).text, suggestion.best);
    } else {
        say(_("dfsudoku: %s has no option '%s'. See 'dfsudoku %s --help'."), command->name,
            path_shown(word).text, command->name);
    }
    if (command->inputs == INPUTS_COMMAND) {
        say(_("If it is meant for the program to run, put '--' before that program's name."));
    }
}

static bool parse_number(const Option *option, const char *text, uint64_t *number) {
    errno = 0;
    *number = strtoull(text, NULL, 10);
    bool whole = text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
    if (!whole || *number < option->least) {
        say(_("dfsudoku: --%s takes a whole number from %llu up, not '%s'"), option->name,
            (unsigned long long)option->least, path_shown(text).text);
        return false;
    }
    if (errno != 0 || *number > option->most) {
        say(_("dfsudoku: --%s can be %llu at most, not %s"), option->name,
            (unsigned long long)option->most, text);
        return false;
    }
    return true;
}

static bool parse_seconds(const Option *option, const char *text, uint64_t *milliseconds) {
    char *end = NULL;
    double seconds = strtod(text, &end);
    bool valid = *end == '\0' && seconds >= 0.001 && seconds <= (double)option->most;
    if (valid) {
        *milliseconds = (uint64_t)(seconds * 1000 + 0.5);
    } else {
        say(_("dfsudoku: --%s takes a number from 0.001 to %llu, not '%s'"), option->name,
            (unsigned long long)option->most, path_shown(text).text);
    }
    return valid;
}

/* `subject` is what messages call the value: "--level". */
static bool parse_choice(Options *options, OptionId id, const char *subject, const char *text) {
    const Option *option = &OPTIONS[id];
    Suggestion suggestion = suggestion_for(text);
    for (int i = 0; option->choice(i) != NULL; i++) {
        if (strcasecmp(option->choice(i), text) == 0 ||
            (option->synonym != NULL && option->synonym(text) == i)) {
            options->values[id].number = (uint64_t)i;
            options->values[id].text = option->choice(i);
            return true;
        }
        suggestion_consider(&suggestion, option->choice(i));
    }
    if (suggestion.best != NULL) {
        say(_("dfsudoku: %s cannot be '%s'. Did you mean '%s'?"), subject, path_shown(text).text,
            suggestion.best);
    } else {
        say(_("dfsudoku: %s cannot be '%s'."), subject, path_shown(text).text);
    }
    SCOPED Buffer choices = {0};
    option_list_choices(&choices, id);
    say(_("It takes %s."), buffer_text(&choices));
    return false;
}

/* `next` is the word after the option, which may be its value; NULL at the end of the line. */
static bool parse_option(Options *options, const char *word, const char *next) {
    OptionId id = find_option(options->command, word);
    if (id == OPTION_TOTAL) {
        reject_option(options->command, word);
        return false;
    }
    const Option *option = &OPTIONS[id];
    const char *equals = strchr(word, '=');
    if (option->kind == VALUE_NONE) {
        if (equals != NULL) {
            say(_("dfsudoku: --%s takes no value"), option->name);
        }
        options->values[id].text = "";
        return equals == NULL;
    }
    const char *text = equals != NULL ? equals + 1 : next;
    if (text == NULL) {
        say(_("dfsudoku: --%s needs a value: --%s %s"), option->name, option->name,
            option->placeholder);
        return false;
    }
    uint64_t *number = &options->values[id].number;
    options->values[id].text = text;
    if (option->kind == VALUE_NUMBER) {
        return parse_number(option, text, number);
    }
    if (option->kind == VALUE_SECONDS) {
        return parse_seconds(option, text, number);
    }
    if (option->kind == VALUE_CHOICE) {
        SCOPED Buffer subject = {0};
        buffer_print(&subject, "--%s", option->name);
        return parse_choice(options, id, buffer_text(&subject), text);
    }
    return true;
}

/* `word` is the first that is no option, or NULL. If it names no command, it must be an input for
 * the default command. */
static bool choose_command(Options *options, const CliCommand *const *commands, int count,
                           const char *word) {
    options->command = commands[0];
    if (word == NULL || strcmp(word, "--") == 0) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(commands[i]->name, word) == 0) {
            options->command = commands[i];
            options->command_named = true;
            return true;
        }
    }
    if (input_exists(word)) {
        return true;
    }
    Suggestion suggestion = suggestion_for(word);
    for (int i = 0; i < count; i++) {
        suggestion_consider(&suggestion, commands[i]->name);
    }
    if (suggestion.best != NULL) {
        say(_("dfsudoku: '%s' is not a command. Did you mean '%s'?"), path_shown(word).text,
            suggestion.best);
    } else {
        input_report_missing(word);
        say(_("For the commands, see 'dfsudoku --help'."));
    }
    return false;
}

static bool check_input_count(const Options *options) {
    const CliCommand *command = options->command;
    if (command->inputs == INPUTS_NONE && options->input_count > 0) {
        say(_("dfsudoku: %s takes no input, but got '%s'. See 'dfsudoku %s --help'."),
            command->name, path_shown(options->inputs[0]).text, command->name);
        return false;
    }
    if (command->inputs == INPUTS_COMMAND && options->input_count == 0) {
        say(_("dfsudoku: %s needs a source file or a command, as in 'dfsudoku %s mine.c'."),
            command->name, command->name);
        return false;
    }
    if ((command->inputs == INPUTS_ONE || command->inputs == INPUTS_TECHNIQUE) &&
        options->input_count > 1) {
        say(_("dfsudoku: %s takes one input, but got %d. Put quotes around one that holds spaces."),
            command->name, options->input_count);
        return false;
    }
    return true;
}

/* `train x-wing` is kept as if it were `train --technique x-wing`. */
static bool parse_technique_operand(Options *options) {
    if (options->command->inputs != INPUTS_TECHNIQUE || options->input_count == 0) {
        return true;
    }
    return parse_choice(options, OPTION_TECHNIQUE, "TECHNIQUE", options->inputs[0]);
}

bool options_parse(Options *options, const CliCommand *const *commands, int command_count, int argc,
                   char **argv) {
    *options = (Options){.inputs = argv + 1};
    /* `dfsudoku help solve` means `dfsudoku solve --help`. */
    if (argc > 1 && strcmp(argv[1], "help") == 0) {
        options->values[OPTION_HELP].text = "";
        argc--;
        argv++;
    }
    int first = first_operand(argc, argv);
    if (!choose_command(options, commands, command_count, argv[first])) {
        return false;
    }
    bool only_inputs = false;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (i == first && options->command_named) {
            continue;
        }
        if (only_inputs || !is_option(word)) {
            options->inputs[options->input_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            only_inputs = true;
        } else if (parse_option(options, word, argv[i + 1])) {
            i += takes_next_word(word);
        } else {
            return false;
        }
    }
    Format usual = isatty(STDOUT_FILENO) ? FORMAT_GRID : FORMAT_LINE;
    options->format = (Format)option_number(options, OPTION_FORMAT, usual);
    return option_given(options, OPTION_HELP) ||
           (check_input_count(options) && parse_technique_operand(options));
}
