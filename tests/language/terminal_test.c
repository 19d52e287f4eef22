/* The real program in Chinese: on terminals that can and cannot show it, and in GBK. */
#include "support/test.h"

#include <string.h>
#include <unistd.h>

#include "cli/shell.h"
#include "support/home.h"
#include "support/terminal.h"

#define IN_CHINESE "export LC_ALL=zh_CN.UTF-8; "

static void assert_settings_show(const char *command, const char *text) {
    Terminal terminal = terminal_start(command);
    terminal_expect(&terminal, "5");
    terminal_type(&terminal, "O");
    terminal_expect(&terminal, text);
    terminal_quit(&terminal);
}

HOME_TEST(a_terminal_that_cannot_show_chinese_gets_english) {
    skip_without_translation();
    assert_settings_show(IN_CHINESE "exec \"$P\" wikipedia", "终端背景");
    assert_settings_show(IN_CHINESE "exec \"$P\" wikipedia --ascii", "Terminal background");
    assert_settings_show(IN_CHINESE "TERM=linux exec \"$P\" wikipedia", "Terminal background");
    assert_settings_show(IN_CHINESE "TERM=vt220 exec \"$P\" wikipedia", "Terminal background");

    /* fbterm, which can, also calls itself "linux". */
    Path settings = home_path("config/dfsudoku/settings");
    write_text(&settings, "language = zh_CN\n");
    assert_settings_show("TERM=linux exec \"$P\" wikipedia", "终端背景");
}

HOME_TEST(the_setting_takes_effect_at_once_and_is_kept) {
    skip_without_translation();
    Terminal terminal = terminal_start("exec \"$P\" wikipedia");
    terminal_expect(&terminal, "5    3");
    terminal_type(&terminal, "O");
    terminal_click_on(&terminal, "Language");
    terminal_type(&terminal, "\r");
    terminal_expect(&terminal, "终端背景");
    terminal_quit(&terminal);
    assert_settings_show("exec \"$P\"", "简体中文");
}

/* Few systems have these locales installed, so they are compiled into the test's own folder. */
static void compile_locale(const char *name, const char *encoding) {
    if (shell("localedef -i %1$s -f %2$s \"$HOME/%1$s.%2$s\"", name, encoding).status != 0) {
        skip();
    }
}

/* "数独" and a full-width "4" */
#define SUDOKU_IN_GBK "\xca\xfd\xb6\xc0"
#define FOUR_IN_GBK "\xa3\xb4"

static void assert_text_for_people_is_gbk_and_json_is_utf8(void) {
    static const char *const commands[] = {
        "solve --help",
        "list",
        "explain wikipedia",
        "grade -- cat",
        "solve \"$name\"",
        "solve --level\"$name\"",
        "hint wikipedia --technique jellyfish",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        /* The times in grade's report differ from run to run. */
        ShellResult utf8 =
            shell(IN_CHINESE "name=数独; dfsudoku %s 2>&1 | tr -d '0-9. '", commands[i]);
        ShellResult gbk = shell("name=$(echo 数独 | iconv -f UTF-8 -t GBK); "
                                "LOCPATH=$HOME LC_ALL=zh_CN.GBK dfsudoku %s 2>&1 | "
                                "iconv -f GBK -t UTF-8 | tr -d '0-9. '",
                                commands[i]);
        assert_non_null(strpbrk(utf8.out, "\xe4\xe5\xe6\xe7")); /* first bytes of Chinese */
        assert_string_equal(gbk.out, utf8.out);
    }
    assert_string_equal(shell("LOCPATH=$HOME LC_ALL=zh_CN.GBK dfsudoku hint wikipedia --json").out,
                        shell(IN_CHINESE "dfsudoku hint wikipedia --json").out);

    Terminal terminal = terminal_start("LOCPATH=$HOME LC_ALL=zh_CN.GBK exec \"$P\" inkala");
    terminal_expect(&terminal, ">  .  <");
    terminal_type(&terminal, "O");
    terminal_expect_output(&terminal, "\xd6\xd5\xb6\xcb\xb1\xb3\xbe\xb0"); /* 终端背景 */
    terminal_quit(&terminal);
}

static void assert_gbk_is_typed_pasted_shown_and_used_in_file_names(void) {
    Terminal terminal =
        terminal_start("cd; LOCPATH=$HOME LC_ALL=zh_CN.GBK LANGUAGE=en exec \"$P\" " CLASSIC);
    terminal_expect(&terminal, ">  .  <");
    terminal_type(&terminal, FOUR_IN_GBK);
    terminal_expect(&terminal, ">  4  <");
    /* The second byte of the last character is that of a backslash. */
    terminal_type(&terminal, "W" SUDOKU_IN_GBK PASTED("\x81\x5c") ".txt\r");
    terminal_expect(&terminal, "Written to");
    terminal_expect_output(&terminal, SUDOKU_IN_GBK);
    assert_int_equal(access(home_path(SUDOKU_IN_GBK "\x81\x5c.txt").text, F_OK), 0);

    Path other = home_path("\xb6\xc0\xca\xfd.txt");
    write_text(&other, "% completed\n" INKALA);
    terminal_type(&terminal, ":open \xb6\xc0\t\r");
    terminal_expect(&terminal, "completed");
    terminal_quit(&terminal);
}

/* This is one test, since compiling the locale takes half a second. */
HOME_TEST(the_commands_and_the_game_work_in_gbk) {
    compile_locale("zh_CN", "GBK");
    assert_gbk_is_typed_pasted_shown_and_used_in_file_names();
    skip_without_translation();
    assert_text_for_people_is_gbk_and_json_is_utf8();
}

HOME_TEST(latin_1_stays_english) {
    skip_without_translation();
    compile_locale("en_US", "ISO-8859-1");
    assert_contains(
        shell("LOCPATH=$HOME LC_ALL=en_US.ISO-8859-1 LANGUAGE=zh_CN dfsudoku --help").out, "Usage");
}
