#include "support/test.h"

#include <string.h>

#include "core/columns.h"
#include "explain/explanation.h"
#include "explain/writer.h"

/* Makes each run of spaces and newlines one space. */
static void join_words(char *text) {
    char *end = text;
    for (const char *next = text; *next != '\0'; next++) {
        bool is_gap = *next == ' ' || *next == '\n';
        if (!is_gap || (next[1] != ' ' && next[1] != '\n')) {
            *end++ = (char)(is_gap ? ' ' : *next);
        }
    }
    *end = '\0';
}

TEST(text_is_wrapped_to_the_callers_width_and_loses_nothing) {
    Position position;
    Hint hint;
    assert_true(hint_example(TECHNIQUE_DYNAMIC_CHAIN, &position, &hint));
    Buffer line = {0};
    hint_write_text(&line, &hint, (HintLayout){.step = 7});
    assert_ptr_equal(strchr(line.bytes, '\n'), line.bytes + line.size - 1);
    *strchr(line.bytes, ':') = ' ';
    join_words(line.bytes);
    for (int columns = 24; columns <= 120; columns += 8) {
        Buffer wrapped = {0};
        hint_write_text(&wrapped, &hint, (HintLayout){.columns = columns, .step = 7});
        for (const char *row = wrapped.bytes; *row != '\0'; row = strchr(row, '\n') + 1) {
            assert_in_range(strcspn(row, "\n"), 1, columns);
        }
        join_words(wrapped.bytes);
        assert_string_equal(wrapped.bytes, line.bytes);
        buffer_free(&wrapped);
    }
    buffer_free(&line);
}

TEST(a_line_is_measured_in_columns) {
    Position position;
    Hint hint;
    assert_true(hint_example(TECHNIQUE_XY_WING, &position, &hint));
    SCOPED Buffer text = {0};
    use_chinese();
    hint_write_text(&text, &hint, (HintLayout){.columns = 30});
    int widest = 0;
    for (char *rest = text.bytes, *row; (row = strtok_r(rest, "\n", &rest)) != NULL;) {
        widest = text_columns(row) > widest ? text_columns(row) : widest;
    }
    use_english();
    assert_in_range(widest, 29, 30);
}

TEST(json_is_escaped) {
    Position position;
    Hint hint;
    assert_true(hint_example(TECHNIQUE_X_WING, &position, &hint));
    SCOPED Buffer json = {0};
    hint_write_json(&json, &hint, 1);
    assert_contains(buffer_text(&json), "\\\\");
    assert_null(strstr(buffer_text(&json), "\\n"));
    assert_ptr_equal(strchr(json.bytes, '\n'), json.bytes + json.size - 1);
}

TEST(a_listed_outcome_names_each_removal_once) {
    Hint hint = {
        .eliminate = {[0] = digit_bit(5), [9] = digit_bit(5) | digit_bit(7), [80] = digit_bit(5)}};
    SCOPED Buffer text = {0};
    hint_write_outcome(&text, &hint);
    assert_string_equal(buffer_text(&text), "r1c1,r9c9<>5 r2c1<>57");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listed_outcome_names_each_removal_once),
        cmocka_unit_test(text_is_wrapped_to_the_callers_width_and_loses_nothing),
        cmocka_unit_test(a_line_is_measured_in_columns),
        cmocka_unit_test(json_is_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
