#include "core/buffer.h"
#include "core/language.h"
#include "core/text.h"
#include "support/test.h"

TEST(the_language_can_be_switched_back_and_forth) {
    for (int round = 0; round < 2; round++) {
        assert_string_equal(unit_name(FIRST_BOX + 8).text, "box 9");
        use_chinese();
        assert_string_equal(unit_name(FIRST_BOX + 8).text, "第 9 宫");
        use_english();
    }
}

TEST(text_that_the_catalogue_lacks_stays_as_it_is) {
    use_chinese();
    assert_string_equal(_(""), "");
    assert_string_equal(_("no such text"), "no such text");
    assert_string_equal(C_("no such context", "row %d"), "row %d");
    assert_string_equal(P_("one", "many", 1), "one");
    assert_string_equal(P_("one", "many", 0), "many");
    use_english();
}

static void assert_cells_named(int count, int most, const char *expected) {
    CellSet cells = {0};
    for (int cell = 0; cell < count; cell++) {
        cells_add(&cells, cell);
    }
    SCOPED Buffer text = {0};
    buffer_cells(&text, cells, most);
    assert_string_equal(buffer_text(&text), expected);
}

TEST(lists_are_punctuated_as_the_language_has_it) {
    assert_cells_named(1, 3, "r1c1");
    assert_cells_named(3, 3, "r1c1, r1c2 and r1c3");
    assert_cells_named(5, 2, "r1c1, r1c2 and 3 more");
    use_chinese();
    assert_cells_named(3, 3, "r1c1、r1c2 和 r1c3");
    assert_cells_named(5, 2, "r1c1、r1c2 和另外 3 格");
    assert_string_equal(list_joint(1, 2, LIST_OR), " 或 ");
    use_english();
}

TEST(sentences_are_joined_by_a_space_except_after_chinese_punctuation) {
    SCOPED Buffer text = {0};
    const char *const sentences[] = {"One.", "Say “é”", "二。", "三！", "Four."};
    for (int i = 0; i < COUNT_OF(sentences); i++) {
        buffer_sentence(&text, "%s", sentences[i]);
    }
    assert_string_equal(buffer_text(&text), "One. Say “é” 二。三！Four.");
}
