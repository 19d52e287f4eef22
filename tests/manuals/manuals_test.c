/* Keeps the man page and the completions in step with the tables. `make manuals` mends them. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/shell.h"
#include "manuals/manuals.h"
#include "support/files.h"
#include "ui/commands.h"

typedef struct {
    const char *path;
    void (*write)(FILE *out);
} Manual;

static const Manual MANUALS[] = {
    {MAN_PAGE, write_man_page},
    {"completions/dfsudoku.bash", write_bash_completion},
    {"completions/dfsudoku.zsh", write_zsh_completion},
    {"completions/dfsudoku.fish", write_fish_completion},
};

static char *fresh_text(const Manual *manual) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    manual->write(out);
    fclose(out);
    return text;
}

TEST(the_files_are_what_the_tables_give) {
    for (int i = 0; i < COUNT_OF(MANUALS); i++) {
        char *fresh = fresh_text(&MANUALS[i]);
        assert_manual_is(MANUALS[i].path, fresh);
        free(fresh);
    }
}

static bool is_offered(OptionId id) {
    bool offered = id == OPTION_HELP || id == OPTION_VERSION;
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        offered |= CLI_COMMANDS[i]->options[id] != NULL;
    }
    return offered;
}

TEST(the_man_page_and_the_docs_name_everything) {
    char *page = file_contents(MAN_PAGE, NULL);
    char *docs = file_contents("docs/command-line.md", NULL);
    char text[64];
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        snprintf(text, sizeof text, "dfsudoku %s", CLI_COMMANDS[i]->name);
        assert_contains(page, text);
        assert_contains(docs, text);
    }
    for (int id = 0; id < OPTION_TOTAL; id++) {
        if (!is_offered((OptionId)id)) {
            continue;
        }
        snprintf(text, sizeof text, "\\-\\-%s", OPTIONS[id].name);
        assert_contains(page, text);
        snprintf(text, sizeof text, "--%s", OPTIONS[id].name);
        assert_contains(docs, text);
    }
    for (int scope = 0; scope < SCOPE_COUNT; scope++) {
        assert_contains(page, COMMAND_TABLES[scope].title);
    }
    free(page);
    free(docs);
}

static void assert_bash_offers(const char *words, const char *offers) {
    ShellResult result = shell("bash -c '. completions/dfsudoku.bash; COMP_WORDS=(dfsudoku %s); "
                               "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _dfsudoku; "
                               "printf %%s \"${COMPREPLY[*]}\"'",
                               words);
    assert_string_equal(result.out, offers);
}

TEST(bash_completes_commands_options_values_and_inputs) {
    assert_bash_offers("gen", "generate");
    assert_bash_offers("--l", "--level");
    assert_bash_offers("solve --l", "--limit");
    assert_bash_offers("solve --format s", "spaced scenario sudokuwiki");
    assert_bash_offers("solve --format = s", "spaced scenario sudokuwiki");
    assert_bash_offers("grade --format sp", "spaced spaced-line");
    assert_bash_offers("grade --seconds \"\"", "");
    assert_bash_offers("grade -- ./Make", "./Makefile");
    assert_bash_offers("grade wiki", "");
    assert_bash_offers("count --limit \"\"", "");
    assert_bash_offers("train sword", "swordfish");
    assert_bash_offers("rate wiki", "wikipedia");
    assert_bash_offers("check inkala --entries Make", "Makefile");
    assert_bash_offers("export \"\"", "--format --help");
}
