/* The line at the bottom of a screen, where a command's name is typed after `:`, or where a command
 * asks for its argument. It lists what the last word could become, and Tab completes the word. */
#include "state.h"

#include <string.h>

#include "core/language.h"
#include "format/writer.h"

enum { MOST_LISTING_ROWS = 5, LONGEST_LISTING = 500 };

static const Request NO_REQUEST = {.action = DO_NOTHING};

/* What a half-typed word could become. */
typedef struct {
    const char *word;
    int count;
    Buffer shared;          /* the start that all the matches have */
    Buffer listing;         /* the first matches, with spaces between them */
    const Command *command; /* the last one whose name matched */
} Completions;

static void completions_free(Completions *found) {
    buffer_free(&found->shared);
    buffer_free(&found->listing);
}

#define SCOPED_COMPLETIONS __attribute__((cleanup(completions_free))) Completions

typedef struct {
    char name[32];          /* longer than any command's */
    const Command *command; /* NULL if the name is unknown or could be several */
    const char *argument;   /* NULL while the name is still being typed */
} TypedCommand;

static bool takes(const Command *command, const char *kind) {
    return command != NULL && command->argument != NULL && strcmp(command->argument, kind) == 0;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

/* Adds the choice if the word is its start. If no other matches, Tab types `suffix` after it. */
static void offer(Completions *found, const char *choice, const char *suffix) {
    if (!text_starts_with(choice, found->word)) {
        return;
    }
    if (found->count++ == 0) {
        buffer_print(&found->shared, "%s%s", choice, suffix);
    } else {
        const char *shared = buffer_text(&found->shared);
        size_t same = 0;
        while (choice[same] != '\0' && choice[same] == shared[same]) {
            same++;
        }
        while (same > 0 && continues_character(shared[same])) {
            same--; /* two different characters may start with the same bytes */
        }
        buffer_clear(&found->shared);
        buffer_write(&found->shared, choice, same);
    }
    if (found->listing.size < LONGEST_LISTING) {
        buffer_print(&found->listing, "%s%s  ", choice, suffix[0] == '/' ? "/" : "");
    }
}

static Completions complete_name(Scope scope, const char *word) {
    Completions found = {.word = word};
    const CommandTable *table = &COMMAND_TABLES[scope];
    for (int i = 0; i < table->count; i++) {
        const Command *command = &table->commands[i];
        found.command = text_starts_with(command->name, word) ? command : found.command;
        offer(&found, command->name, command->argument != NULL ? " " : "");
    }
    return found;
}

/* As in a shell, a hidden file is offered only once its dot has been typed. */
static void offer_file(const char *name, bool is_folder, void *context) {
    Completions *found = context;
    if (name[0] != '.' || found->word[0] == '.') {
        offer(found, name, is_folder ? "/" : "");
    }
}

static Completions complete_file(const char *typed) {
    const char *slash = strrchr(typed, '/');
    Completions found = {.word = slash != NULL ? slash + 1 : typed};
    SCOPED Buffer folder = {0}; /* "." if no folder is typed, and otherwise as in "puzzles/." */
    buffer_print(&folder, "%.*s.", (int)(found.word - typed), typed);
    session_list_folder(buffer_text(&folder), found.word, offer_file, &found);
    return found;
}

static Completions complete_argument(const Command *command, const char *word) {
    Completions found = {.word = word};
    if (takes(command, "FILE")) {
        found = complete_file(word);
    } else if (takes(command, "LEVEL")) {
        for (Level level = 0; level < LEVEL_COUNT; level++) {
            offer(&found, level_name(level), "");
        }
    } else if (takes(command, "STRATEGY")) {
        for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
            offer(&found, strategy_name(strategy), "");
        }
    } else if (takes(command, "TECHNIQUE")) {
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            offer(&found, technique_name(technique), "");
        }
    } else if (takes(command, "FORMAT")) {
        for (Format format = 0; format < FORMAT_COUNT; format++) {
            offer(&found, format_name(format), "");
        }
    }
    return found;
}

void prompt_open(Prompt *prompt, Scope scope, Action action, const char *label) {
    *prompt = (Prompt){.open = true, .scope = scope, .action = action, .label = label};
}

/* The start of a name will do, if no other command starts so. */
static TypedCommand parse(const Prompt *prompt) {
    Scope scope = prompt->scope;
    const char *text = prompt->text + strspn(prompt->text, " ");
    if (prompt->action != DO_NOTHING) {
        return (TypedCommand){.command = command_for_action(scope, prompt->action),
                              .argument = text};
    }
    size_t length = strcspn(text, " ");
    TypedCommand parsed = {
        .argument = text[length] == ' ' ? text + length + strspn(text + length, " ") : NULL};
    text_print(parsed.name, sizeof parsed.name, "%.*s", (int)length, text);
    parsed.command = command_for_name(scope, parsed.name);
    SCOPED_COMPLETIONS matches = complete_name(scope, parsed.name);
    if (parsed.command == NULL && matches.count == 1) {
        parsed.command = matches.command;
    }
    return parsed;
}

static Completions completions(const TypedCommand *parsed, Scope scope) {
    return parsed->argument == NULL ? complete_name(scope, parsed->name)
                                    : complete_argument(parsed->command, parsed->argument);
}

static Request request_of(Host *host, const Command *command, const char *argument) {
    bool is_digit = argument[0] >= '1' && argument[0] <= '9' && argument[1] == '\0';
    if (argument[0] != '\0' && command->argument == NULL) {
        host_say(host, INK_BAD, _("Nothing may follow \"%s\"."), command->name);
        return NO_REQUEST;
    }
    if (takes(command, "DIGIT") && !is_digit) {
        host_say(host, INK_BAD, _("\"%s\" needs a digit from 1 to 9."), command->name);
        return NO_REQUEST;
    }
    return (Request){.action = command->action,
                     .value = is_digit ? argument[0] - '0' : 0,
                     .argument = argument[0] != '\0' ? argument : NULL};
}

static Request submit(Prompt *prompt, Host *host) {
    prompt->open = false;
    host_clear_message(host);
    size_t length = strlen(prompt->text);
    while (length > 0 && prompt->text[length - 1] == ' ') {
        prompt->text[--length] = '\0';
    }
    if (length == 0) {
        return NO_REQUEST;
    }
    TypedCommand parsed = parse(prompt);
    if (parsed.command != NULL) {
        return request_of(host, parsed.command, parsed.argument != NULL ? parsed.argument : "");
    }
    SCOPED_COMPLETIONS matches = complete_name(prompt->scope, parsed.name);
    if (matches.count > 1) {
        host_say(host, INK_BAD, _("\"%s\" could be any of: %s"), parsed.name,
                 buffer_text(&matches.listing));
    } else {
        host_say(host, INK_BAD, _("There is no command \"%s\". ⟦:⟧ lists their names."),
                 parsed.name);
    }
    return NO_REQUEST;
}

static void add_text(Prompt *prompt, const char *text) {
    size_t used = strlen(prompt->text);
    text_copy_printable(prompt->text + used, sizeof prompt->text - used, text);
}

/* Backspace on an empty line closes the prompt. */
static void erase_last(Prompt *prompt) {
    size_t length = strlen(prompt->text);
    prompt->open = length > 0;
    while (length > 0 && continues_character(prompt->text[--length])) {
        /* Back to the first byte of the character. */
    }
    prompt->text[length] = '\0';
}

static void type_character(Prompt *prompt, const TypedCommand *parsed, Key key) {
    /* A full-width character is meant as such only in a file's name. Elsewhere it is a slip of an
     * input method. */
    bool in_file_name = parsed->argument != NULL && takes(parsed->command, "FILE");
    char bytes[UTF8_MAX_BYTES + 1] = "";
    utf8_write((uint32_t)(in_file_name ? key : key_without_input_method(key)), bytes);
    add_text(prompt, bytes);
}

Request prompt_key(Prompt *prompt, Host *host, Key key) {
    if (key > FIRST_ALT_DIGIT_KEY && key <= FIRST_ALT_DIGIT_KEY + SIDE) {
        key += '0' - FIRST_ALT_DIGIT_KEY;
    }
    TypedCommand parsed = parse(prompt);
    bool done = key == ENTER_KEY;
    if (key == ESCAPE_KEY) {
        prompt->open = false;
    } else if (key == BACKSPACE_KEY) {
        erase_last(prompt);
    } else if (key == CONTROL_KEY('U')) {
        prompt->text[0] = '\0';
    } else if (key == TAB_KEY) {
        SCOPED_COMPLETIONS matches = completions(&parsed, prompt->scope);
        add_text(prompt,
                 matches.count > 0 ? buffer_text(&matches.shared) + strlen(matches.word) : "");
    } else if (key < UP_KEY && character_is_printable((uint32_t)key)) {
        type_character(prompt, &parsed, key);
        /* A question for one digit needs no Enter. */
        done = prompt->action != DO_NOTHING && takes(parsed.command, "DIGIT");
    }
    return done ? submit(prompt, host) : NO_REQUEST;
}

void prompt_paste(Prompt *prompt, const char *text) {
    SCOPED Buffer line = {0};
    buffer_write(&line, text, strcspn(text, "\r\n"));
    add_text(prompt, buffer_text(&line));
}

void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect stage) {
    TypedCommand parsed = parse(prompt);
    SCOPED_COMPLETIONS matches = completions(&parsed, prompt->scope);
    if (parsed.argument == NULL && matches.count == 1) {
        const Command *command = parsed.command;
        buffer_print(&matches.listing, _("%s (%s)"), _(command->help), command_keys(command).text);
    }
    int rows =
        smaller(text_line_count(buffer_text(&matches.listing), stage.width - 2), MOST_LISTING_ROWS);
    Rect covered = last_rows(stage, rows + 1);
    Rect list = first_rows(within_margins(covered, 1), rows);
    canvas_fill(canvas, covered, inked(INK_TEXT), ' ');
    canvas_wrap(canvas, list, inked(INK_DIM), buffer_text(&matches.listing));

    int y = list.y + list.height;
    int x = canvas_text(canvas, list.x, y, inked(INK_ACCENT), prompt->label);
    const char *shown = prompt->text; /* its end, if the whole is too long */
    while (text_columns(shown) > list.x + list.width - x) {
        utf8_next(&shown);
    }
    canvas->caret_x = canvas_text(canvas, x, y, inked(INK_TEXT), shown);
    canvas->caret_y = y;
    canvas->caret_shown = true;
}
