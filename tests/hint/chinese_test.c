/* words_test.c shows that the English hints are true. Here the Chinese ones are held to those. */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "explain/narrator.h"
#include "explain/writer.h"
#include "hint/every_hint.h"
#include "hint/suspects.h"
#include "support/comparison.h"
#include "train/drill.h"

/* Of the names that Chinese players write in Latin letters. */
static const char KEPT[] =
    "Wing Chain XY XYZ WXYZ VWXYZ UVWXYZ TUVWXYZ ALS XZ AIC BUG Nishio Sue de Coq";

static void compare_hint(const Hint *hint, Comparison *comparison) {
    SCOPED_EXPLANATION told = explain(hint);
    compare_text(comparison, hint_title(hint), 0);
    compare_text(comparison, buffer_text(&told.where), 0);
    compare_text(comparison, buffer_text(&told.point), 0);
    compare_text(comparison, buffer_text(&told.why), 0);
    for (int i = 0; i < told.role_count; i++) {
        compare_text(comparison, buffer_text(&told.roles[i].label), 0);
    }
    for (int i = 0; i < told.node_count; i++) {
        compare_text(comparison, buffer_text(&told.nodes[i].text), 0);
    }
    if (hint->technique == TECHNIQUE_COUNT) {
        compare_text(comparison, hint_general(hint), 0);
    }
}

enum { MOST_SAMPLES = 3000, SAMPLES_OF_A_LENGTH = 2, LONGEST_REASON = 2000 };

/* Finding the hints takes longer than reading them, so both languages read one sample. Hints of one
 * technique whose reasons are equally long seldom differ in their sentences. */
typedef struct {
    Hint hints[MOST_SAMPLES];
    int count;
    uint8_t met[TECHNIQUE_COUNT + 1][LONGEST_REASON];
} HintSample;

static HintSample sample;

static void add_to_sample(const Hint *hint, const Position *position, void *context) {
    (void)position;
    (void)context;
    SCOPED_EXPLANATION told = explain(hint);
    uint8_t *met = &sample.met[hint->technique][told.why.size % LONGEST_REASON];
    if (*met < SAMPLES_OF_A_LENGTH) {
        assert_in_range(sample.count, 0, MOST_SAMPLES - 1);
        sample.hints[sample.count++] = *hint;
        ++*met;
    }
}

static void write_hints(Comparison *comparison) {
    for (int i = 0; i < sample.count; i++) {
        compare_hint(&sample.hints[i], comparison);
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        compare_text(comparison, technique_general(technique), 0);
    }
}

TEST(every_hint_says_what_the_english_one_does) {
    read_every_hint((HintReader){add_to_sample, NULL});
    assert_true(sample.count > TECHNIQUE_COUNT);
    compare_languages(write_hints, KEPT);
}

/* Each empty cell in turn gets each digit, which gives conflicts and dead ends of every kind. */
static void write_suspects(Comparison *comparison) {
    for (int i = 0; i < CELL_COUNT * SIDE; i++) {
        Grid page = grid_of(CLASSIC);
        int cell = i / SIDE;
        Hint hint;
        if (page.cells[cell] == 0) {
            page.cells[cell] = (uint8_t)(i % SIDE + 1);
            if (hint_of_suspects(&hint, &page, cells_of(cell))) {
                compare_hint(&hint, comparison);
            }
        }
    }
}

TEST(so_does_the_reason_for_a_suspect) {
    compare_languages(write_suspects, KEPT);
}

static void write_drill_verdicts(Comparison *comparison) {
    for (Technique each = TECHNIQUE_FULL_HOUSE; technique_tier(each) <= TIER_PATTERN; each++) {
        Position position = position_at_once(each, 1);
        Drill drill;
        drill_start(&drill, each, each, &position);
        for (int i = 0; i < 2 * CELL_COUNT * SIDE; i++) {
            DrillAnswer answer = {candidate_at(i / 2 / SIDE, i / 2 % SIDE + 1), i % 2 == 0};
            SCOPED Buffer reason = {0};
            drill_judge(&drill, answer, &reason);
            compare_text(comparison, buffer_text(&reason), 0);
        }
    }
}

TEST(so_does_a_drills_verdict) {
    compare_languages(write_drill_verdicts, KEPT);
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

TEST(what_scripts_read_is_the_same_in_both) {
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

/* The comparison would be worth nothing if it passed anything. */
TEST(a_wrong_translation_is_noticed) {
    static const char english[] = "In row 2, r2c1 or r2c3 (a) is 4 or 5.";
    static const char *const wrong[] = {
        "在第 2 列中，r2c1 或 r2c3（a）是 4 或 5。", "在第 2 行中，r2c2 或 r2c3（a）是 4 或 5。",
        "在第 2 行中，r2c1 和 r2c3（a）是 4 或 5。", "在第 2 行中，r2c1 或 r2c3（b）是 4 或 5。",
        "在第 2 行中，r2c1 或 r2c3（a）是 3 或 5。", "在第 2 行中，r2c1 或 r2c3（a）是 4 和 5。",
        "在第 2 行中，r2c1 或 r2c3（a）is 4 或 5。", "",
    };
    use_chinese();
    assert_null(translation_fault(english, "在第 2 行中，r2c1 或 r2c3（a）是 4 或 5。", ""));
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_non_null(translation_fault(english, wrong[i], ""));
    }
    use_english();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hint_says_what_the_english_one_does),
        cmocka_unit_test(so_does_the_reason_for_a_suspect),
        cmocka_unit_test(so_does_a_drills_verdict),
        cmocka_unit_test(a_list_has_room_for_every_cell),
        cmocka_unit_test(what_scripts_read_is_the_same_in_both),
        cmocka_unit_test(a_wrong_translation_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
