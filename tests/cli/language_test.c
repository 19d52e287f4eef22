/* Which language the commands speak, and what they leave in English for scripts. */
#include "support/test.h"

#include <string.h>

#include "cli/command.h"
#include "cli/shell.h"
#include "core/columns.h"

#define CHINESE "export LANG=zh_CN.UTF-8; "
#define SET_LANGUAGE                                                                               \
    "mkdir -p $XDG_CONFIG_HOME/dfsudoku; echo language = %s > "                                    \
    "$XDG_CONFIG_HOME/dfsudoku/settings; "

TEST(the_locale_chooses_the_language_and_the_setting_overrides_it) {
    skip_without_translation();
    static const struct {
        const char *environment, *setting;
        bool chinese;
    } cases[] = {
        {"LANG=C.UTF-8", "auto", false},
        {"LANG=zh_CN.UTF-8", "auto", true},
        {"LANG=zh_CN.utf8", "auto", true},
        {"LANG=zh_TW.UTF-8", "auto", false},
        {"LANG=C.UTF-8 LC_MESSAGES=zh_CN.UTF-8", "auto", true},
        {"LANG=zh_CN.UTF-8 LC_MESSAGES=en_US.UTF-8", "auto", false},
        {"LC_ALL=zh_CN.UTF-8 LC_MESSAGES=C", "auto", true},
        {"LANG=zh_CN.UTF-8 LC_ALL=C", "auto", false},
        {"LANG=C.UTF-8 LANGUAGE=zh_CN", "auto", true},
        {"LANG=C.UTF-8 LANGUAGE=fr:zh_CN", "auto", true},
        {"LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh_CN", "auto", false},
        {"LANG=zh_CN.UTF-8 LANGUAGE=", "auto", true},
        {"LANG=zh_CN.UTF-8 LC_MESSAGES=C LANGUAGE=zh_CN", "auto", false},
        {"LANG=zh_CN.UTF-8 LC_CTYPE=C", "auto", false},
        {"LANG=zh_CN.UTF-8 LANGUAGE=zh_CN", "en", false},
        {"LANG=C.UTF-8", "zh_CN", true},
        {"LANG=de_DE.UTF-8 LANGUAGE=de", "zh_CN", true},
        {"LC_ALL=C", "zh_CN", false},
        {"LANG=zh_CN.UTF-8", "klingon", true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ShellResult result =
            shell(SET_LANGUAGE "%s dfsudoku --help", cases[i].setting, cases[i].environment);
        if (!text_starts_with(result.out, cases[i].chinese ? "用法" : "Usage")) {
            fail_msg("With %s and language = %s:\n%s", cases[i].environment, cases[i].setting,
                     result.out);
        }
    }
}

TEST(a_program_without_its_catalogue_still_works) {
    assert_prints(CHINESE "cp \"$(command -v dfsudoku)\" $TMP; $TMP/dfsudoku count inkala", "1\n",
                  0);
}

TEST(the_catalogue_is_found_through_a_link_and_from_any_folder) {
    skip_without_translation();
    assert_contains(
        shell(CHINESE "ln -s \"$(command -v dfsudoku)\" $TMP/link; cd $TMP; ./link --help").out,
        "用法");
}

TEST(errors_are_chinese_after_the_file_and_line_that_editors_read) {
    skip_without_translation();
    assert_fails(CHINESE "dfsudoku solve --limt 3", "solve 没有选项“--limt”");
    assert_fails(CHINESE "dfsudoku solve --strategy none", "plain、mrv、propagate 或 fast");
    ShellResult result =
        shell(CHINESE "cd $TMP; echo " CLASSIC "1 > 题.txt; dfsudoku solve 题.txt");
    assert_string_equal(result.err, "题.txt:1: 有 82 格，但一道题应有 81 格\n");
    assert_string_equal(result.out, "invalid\n");
}

TEST(every_commands_help_is_chinese_and_fits_in_80_columns) {
    skip_without_translation();
    use_utf8_locale();
    for (int i = -1; i < CLI_COMMAND_COUNT; i++) {
        ShellResult result =
            shell(CHINESE "dfsudoku %s --help", i < 0 ? "" : CLI_COMMANDS[i]->name);
        assert_null(strstr(result.out, " the "));
        for (const char *line = result.out; *line != '\0'; line += strcspn(line, "\n") + 1) {
            assert_int_equal(*text_fit(line, 79), '\n');
        }
    }
}

TEST(a_hint_on_one_line_has_no_spaces_between_its_sentences) {
    skip_without_translation();
    assert_contains(shell(CHINESE "dfsudoku hint wikipedia").out, "r1c6 是 8。第 2 宫里");
    assert_contains(shell(CHINESE "dfsudoku hint wikipedia --json").out, "r1c6 是 8。第 2 宫里");
}

/* tests/release does the same for the released commands. */
TEST(what_scripts_read_is_the_same_in_chinese) {
    skip_without_translation();
    static const char *const commands[] = {
        "check --suspects $(dfsudoku convert wikipedia | sed s/^53./531/)",
        "trace lesson-2 --dot",
        "convert wikipedia --format library",
        "generate --technique x-wing --position --seed 1",
        "hint hard-1 --list --json | cut -d, -f 1-3",
        "grade --csv --format line -- cat",
        "grade --json --format line -- cat | cut -d, -f 1-3",
        "list | grep '^ ' | cut -c 1-20",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        ShellResult english = shell("dfsudoku %s", commands[i]);
        assert_true(strlen(english.out) > 0);
        assert_string_equal(shell(CHINESE "dfsudoku %s", commands[i]).out, english.out);
    }
}
