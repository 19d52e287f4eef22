/* Hints as text and JSON. tests/cli/hint_test.c has what the commands print. */
#include "support/test.h"

#include <string.h>

#include "core/columns.h"
#include "explain/narrator.h"
#include "explain/writer.h"
#include "support/comparison.h"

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

static void write_longest_lists(Comparison *comparison) {
    CellSet cells = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cells_add(&cells, cell);
    }
    compare_text(comparison, all_cells(cells).text, sizeof(Phrase));
    compare_text(comparison, any_cell(cells).text, sizeof(Phrase));
}

TEST(a_list_has_room_for_every_cell) {
    compare_languages(write_longest_lists, "");
}

static void add_between(Buffer *out, const char *text, const char *start, const char *end) {
    const char *first = strstr(text, start);
    buffer_write(out, first, (size_t)(strstr(first, end) - first));
}

/* A line's heading, the line in notation, and the JSON without its prose. */
static void write_data(Buffer *out) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position;
        Hint hint;
        assert_true(hint_example(technique, &position, &hint));
        Buffer line = {0};
        hint_write_text(&line, &hint, (HintLayout){.step = 1});
        assert_contains(line.bytes, hint_title(&hint));
        buffer_write(out, line.bytes, strcspn(line.bytes, ":"));
        buffer_free(&line);
        hint_write_text(out, &hint, (HintLayout){.eureka = true});
        SCOPED Buffer json = {0};
        hint_write_json(&json, &hint, 1);
        add_between(out, json.bytes, "{", "\"text\"");
        add_between(out, json.bytes, "\"evidence\"", "\"links\"");
        add_between(out, json.bytes, "\"eureka\"", "\n");
    }
}

TEST(what_scripts_read_is_the_same_in_chinese) {
    Buffer english = {0};
    Buffer chinese = {0};
    write_data(&english);
    use_chinese();
    write_data(&chinese);
    assert_string_equal(technique_title(TECHNIQUE_NAKED_SINGLE), "唯一余数");
    use_english();
    assert_string_equal(buffer_text(&chinese), buffer_text(&english));
    buffer_free(&english);
    buffer_free(&chinese);
}
