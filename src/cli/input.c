#include "input.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "catalog/catalog.h"
#include "cli/streams.h"
#include "command.h"
#include "core/language.h"
#include "core/text.h"

enum {
    FEWEST_TYPED_CELLS = 16,       /* in an argument without letters */
    FEWEST_CELLS_AMONG_WORDS = 60, /* in any other */
    PAUSE_MS = 400                 /* how long the first board on a quiet pipe waits for more */
};

static bool is_standard_input(const char *word) {
    return strcmp(word, "-") == 0;
}

/* A game ID of Simon Tatham's Solo, such as "3x3:7a5b6a...". */
static bool is_game_id(const char *word) {
    size_t parameters = strspn(word, "0123456789abcdefghijklmnopqrstuvwxyz");
    return word[0] >= '1' && word[0] <= '9' && (word[parameters] == ':' || word[parameters] == '#');
}

bool input_looks_typed(const char *word) {
    size_t cells = 0;
    size_t letters = 0;
    for (const char *at = word; *at != '\0'; at++) {
        bool is_cell = strchr("0123456789._-*xX?", *at) != NULL;
        cells += is_cell;
        letters += !is_cell && isalpha((unsigned char)*at);
    }
    if (letters == 0 && cells >= FEWEST_TYPED_CELLS) {
        return true;
    }
    bool is_path = text_starts_with(word, "/") || text_starts_with(word, "./") ||
                   text_starts_with(word, "../");
    bool is_link = strstr(word, "://") != NULL || text_starts_with(word, "sudokupad.app/") ||
                   text_starts_with(word, "sudoku.coach/") ||
                   text_starts_with(word, "f-puzzles.com/");
    bool is_packed = strlen(word) >= FEWEST_CELLS_AMONG_WORDS && strpbrk(word, ". ") == NULL;
    bool is_option = text_starts_with(word, "--") && strchr(word, '=') != NULL;
    return !is_path && !is_option &&
           (cells >= FEWEST_CELLS_AMONG_WORDS || is_game_id(word) || is_link || is_packed ||
            strchr(word, '\n') != NULL);
}

/* Whether the word should be opened as a path. That includes a path that cannot be looked at, so
 * that the message gives the true cause. A directory does not hide a built-in puzzle of its
 * name. */
static bool names_file(const char *word) {
    struct stat status;
    if (stat(word, &status) != 0) {
        return errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG;
    }
    return !S_ISDIR(status.st_mode) || catalog_find(word) == NULL;
}

bool input_exists(const char *word) {
    return is_standard_input(word) || names_file(word) || catalog_find(word) != NULL ||
           input_looks_typed(word);
}

static void describe_missing(const char *word, char cause[RECORD_TEXT_SIZE]) {
    Suggestion suggestion = suggestion_for(word);
    for (int i = 0; i < CATALOG_COUNT; i++) {
        suggestion_consider(&suggestion, CATALOG[i].name);
    }
    if (suggestion.best != NULL) {
        snprintf(cause, RECORD_TEXT_SIZE, _("no such file or built-in puzzle. Did you mean '%s'?"),
                 suggestion.best);
    } else {
        snprintf(cause, RECORD_TEXT_SIZE, _("no such file or built-in puzzle"));
    }
}

void input_report_missing(const char *word) {
    char cause[RECORD_TEXT_SIZE];
    describe_missing(word, cause);
    say("%s: %s", path_shown(word).text, cause);
}

uint64_t input_size(const char *word) {
    struct stat status;
    int result = is_standard_input(word) ? fstat(STDIN_FILENO, &status) : stat(word, &status);
    return result == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
}

bool input_open(OpenInput *input, const char *word, char cause[RECORD_TEXT_SIZE]) {
    *input = (OpenInput){.name = word, .descriptor = -1};
    if (is_standard_input(word)) {
        *input = (OpenInput){.name = "<stdin>", .descriptor = STDIN_FILENO};
        return true;
    }
    if (names_file(word)) {
        input->descriptor = open(word, O_RDONLY | O_NOCTTY | O_CLOEXEC);
        if (input->descriptor < 0) {
            snprintf(cause, RECORD_TEXT_SIZE, "%s", strerror(errno));
        }
        return input->descriptor >= 0;
    }
    const CatalogEntry *entry = catalog_find(word);
    if (entry != NULL) {
        input->text = entry->line;
        input->title = entry->title[0] != '\0' ? entry->title : entry->name;
    } else if (input_looks_typed(word)) {
        input->text = word;
        input->name = "<argument>";
    } else {
        describe_missing(word, cause);
    }
    return input->text != NULL;
}

void input_close(const OpenInput *input) {
    if (input->descriptor > STDIN_FILENO) {
        close(input->descriptor);
    }
}

/* Whether the command uses only the givens of its input, and no entries or notes. */
static bool ignores_progress(const Options *options) {
    const CliCommand *command = options->command;
    if (command->options[OPTION_MARKS] != NULL) {
        return !option_given(options, OPTION_MARKS);
    }
    return strcmp(command->name, "trace") == 0 || strcmp(command->name, "compare") == 0;
}

Reader *input_reader(const Options *options, const OpenInput *input) {
    if (input->text != NULL) {
        return reader_from_text(input->text, strlen(input->text));
    }
    Reader *reader = reader_from_descriptor(input->descriptor);
    if (reader == NULL) {
        return NULL;
    }
    reader_set_encoding(reader, option_text(options, OPTION_ENCODING));
    reader_set_name(reader, input->descriptor != STDIN_FILENO ? input->name : NULL);
    /* Entries and notes may follow a board at any time. A command that uses only the givens need
     * not wait for them, so a program that sends it a board and waits gets its answer. So does a
     * person at a terminal. */
    bool uses_only_givens = ignores_progress(options);
    if (uses_only_givens || isatty(input->descriptor)) {
        reader_answer_in_pauses(reader, PAUSE_MS, !uses_only_givens);
    }
    return reader;
}

bool input_collect(const Options *options, const char *word, Collection *collection) {
    *collection = (Collection){0};
    OpenInput input;
    char cause[RECORD_TEXT_SIZE];
    if (!input_open(&input, word, cause)) {
        say("%s: %s", path_shown(input.name).text, cause);
        return false;
    }
    bool found =
        collection_read(collection, path_shown(input.name).text, input_reader(options, &input));
    input_close(&input);
    if (cells_any(collection->doubts) && options->command->checks_pictures) {
        return true;
    }
    if (!found) {
        say("%s", collection->problem);
    } else if (input.title != NULL) {
        text_copy_printable(collection->puzzles[0].title, TITLE_SIZE, input.title);
    }
    return found;
}
