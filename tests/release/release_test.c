/* What users of the release, commit 6c9025c, may rely on. Every expected value here and in the text
 * files beside this one was printed by that commit. Add to them, but never change one to suit new
 * code. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/shell.h"
#include "generate/generate.h"
#include "support/files.h"
#include "ui/commands.h"

/* A transcript repeats "$ COMMAND", what that prints on standard output, and "[status N]". */
static void assert_transcript(const char *path) {
    char *text = file_contents(path, NULL);
    char *at = text;
    do {
        assert_true(text_starts_with(at, "$ "));
        char command[2048];
        int length = (int)strcspn(at, "\n");
        snprintf(command, sizeof command, "%.*s", length - 2, at + 2);
        char *output = at + length + 1;
        char *status = strstr(output, "[status ");
        assert_non_null(status);
        *status = '\0';
        assert_prints(command, output, (int)strtol(status + strlen("[status "), &at, 10));
        at += strlen("]\n");
    } while (*at != '\0');
    free(text);
}

TEST(output_formats) {
    assert_transcript("tests/release/formats.txt");
}

TEST(verdicts_and_exit_statuses) {
    assert_transcript("tests/release/statuses.txt");
}

TEST(hint_headings_json_keys_and_ratings) {
    assert_transcript("tests/release/hints.txt");
}

TEST(traces) {
    assert_transcript("tests/release/traces.txt");
}

TEST(seeded_puzzles) {
    assert_transcript("tests/release/seeds.txt");
}

TEST(scripts_read_the_same_in_chinese) {
    skip_without_translation();
    setenv("LANG", "zh_CN.UTF-8", 1);
    assert_contains(shell("dfsudoku --help").out, "用法");
    const char *const transcripts[] = {"formats", "statuses", "hints", "traces", "seeds"};
    for (int i = 0; i < COUNT_OF(transcripts); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/release/%s.txt", transcripts[i]);
        assert_transcript(path);
    }
    setenv("LANG", "C.UTF-8", 1);
}

TEST(daily_puzzles) {
    static const struct {
        int year, month, day;
        Level level;
        const char *puzzle;
    } days[] = {
        {2026, 1, 1, LEVEL_EASY,
         ".7...3..9..1...6.8.48...1231.7.29....931.645....53.7.1489...21.7.6...9..3..7...6."},
        {2026, 12, 25, LEVEL_MEDIUM,
         "4.......8.7..12....13.....6.8.9...7.6..5.4..3.9...6.5.8.....43....36..8.5.......7"},
        {2028, 2, 29, LEVEL_HARD,
         "..3294...1.9...4.....3....848.6......9.....7......7.697....2.....8...1.3...5817.."},
        {2030, 12, 31, LEVEL_EXPERT,
         "18..4..........54.42.7.9....725........317........678....6.1.74.64..........5..93"},
        {2026, 7, 4, LEVEL_EXTREME,
         "4.......3..85.314..9..7......3..8.5....9.7....2.3..6......1..8..467.23..5.......2"},
    };
    for (int i = 0; i < COUNT_OF(days); i++) {
        GenerateRequest request = {
            .level = days[i].level,
            .seed = generate_daily_seed(days[i].year, days[i].month, days[i].day, days[i].level)};
        Grid puzzle;
        Rating rating;
        assert_true(generate_puzzle(&request, &puzzle, &rating, NULL));
        assert_string_equal(grid_to_line(&puzzle).text, days[i].puzzle);
    }
}

static bool key_runs(Scope scope, const char *label, const Command *command) {
    for (const Key *key = command->keys; *key != NO_KEY; key++) {
        if (strcmp(key_label(*key).text, label) == 0) {
            return command_for_key(scope, *key) == command;
        }
    }
    return false;
}

/* A line of keys.txt is a screen, a name for `:`, and the keys that run it. */
TEST(keys_and_their_names) {
    static const char *const screens[] = {[SCOPE_PLAY] = "play",
                                          [SCOPE_WATCH] = "watch",
                                          [SCOPE_EDIT] = "edit",
                                          [SCOPE_MENU] = "menu"};
    char *text = file_contents("tests/release/keys.txt", NULL);
    int checked = 0;
    for (char *lines = NULL, *line = strtok_r(text, "\n", &lines); line != NULL;
         line = strtok_r(NULL, "\n", &lines)) {
        char *words = NULL;
        const char *screen = strtok_r(line, " ", &words);
        int scope = 0;
        while (scope < COUNT_OF(screens) - 1 && strcmp(screens[scope], screen) != 0) {
            scope++;
        }
        const char *name = strtok_r(NULL, " ", &words);
        const Command *command = command_for_name((Scope)scope, name);
        for (const char *key = strtok_r(NULL, " ", &words); key != NULL;
             key = strtok_r(NULL, " ", &words), checked++) {
            if (command == NULL || !key_runs((Scope)scope, key, command)) {
                fail_msg("%s no longer runs %s in %s", key, name, screen);
            }
        }
    }
    free(text);
    assert_true(checked > 100);
}
