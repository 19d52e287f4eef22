/* Text is measured in columns, cut between characters, and escaped where it must be. */
#include "support/test.h"

#include "core/buffer.h"
#include "core/columns.h"

#define DECOMPOSED_CAFE "Cafe\xCC\x81"

/* Widths follow the locale. */
BEFORE_MAIN(choose_locale) {
    use_utf8_locale();
}

static void assert_wraps(const char *lead, const char *text, int columns, const char *lines) {
    Buffer buffer = {0};
    buffer_wrap(&buffer, lead, text, columns);
    assert_string_equal(buffer_text(&buffer), lines);
    buffer_free(&buffer);
}

TEST(widths_count_columns) {
    assert_int_equal(text_columns("Café"), 4);
    assert_int_equal(text_columns(DECOMPOSED_CAFE), 4);
    assert_int_equal(text_columns("数独"), 4);
    assert_string_equal(padded_after("数独", 6).text, "数独  ");
    assert_string_equal(padded_before(DECOMPOSED_CAFE, 5).text, " " DECOMPOSED_CAFE);
    assert_string_equal(padded_after("longer", 2).text, "longer");
}

TEST(lines_break_at_spaces_and_newlines) {
    assert_wraps("", "one two three", 7, "one two\nthree\n");
    assert_wraps("1. ", "one two\n\nthree", 9, "1. one\n   two\n\n   three\n");
    assert_wraps("", "abcdefg", 3, "abc\ndef\ng\n");
    assert_wraps("", "é é é é", 5, "é é é\né\n");
    assert_wraps("", DECOMPOSED_CAFE "s", 4, DECOMPOSED_CAFE "\ns\n");
    assert_wraps("", "数独", 0, "数\n独\n");
}

TEST(chinese_breaks_without_spaces_but_keeps_its_punctuation) {
    assert_wraps("", "回溯和剪枝", 5, "回溯\n和剪\n枝\n");
    assert_wraps("", "回溯，剪枝", 4, "回\n溯，\n剪枝\n");
    assert_wraps("", "在r1c3填入", 5, "在\nr1c3\n填入\n");
    assert_wraps("数 ", "a b", 4, "数 a\n   b\n");
}

TEST(a_full_buffer_is_cut_between_characters) {
    char text[6] = "";
    text_print(text, sizeof text, "a%s", "数独");
    assert_string_equal(text, "a数");
}

TEST(json_strings_are_escaped) {
    Buffer buffer = {0};
    buffer_json_string(&buffer, "\"a\\b\"\n\t\x1b é\xFF");
    assert_string_equal(buffer_text(&buffer), "\"\\\"a\\\\b\\\"\\n\\u0009\\u001b é\xEF\xBF\xBD\"");
    buffer_clear(&buffer);
    buffer_print(&buffer, "%1000s|", "");
    assert_int_equal(buffer.size, 1001);
    assert_string_equal(buffer.bytes + 999, " |");
    buffer_free(&buffer);
}

static void assert_shell_word(const char *text, const char *word) {
    SCOPED Buffer buffer = {0};
    buffer_shell_word(&buffer, text);
    assert_string_equal(buffer_text(&buffer), word);
}

TEST(a_shell_word_is_quoted_if_it_must_be) {
    assert_shell_word("./my-solver_2.c", "./my-solver_2.c");
    assert_shell_word("", "''");
    assert_shell_word("it's $HOME", "'it'\\''s $HOME'");
    assert_shell_word("数独\n\x1b.png", "'数独?"
                                        "?.png'");
}
