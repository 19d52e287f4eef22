/* Every sentence of every hint is true of its position. reading.h says how they are read. */
#include "support/test.h"

#include <string.h>

#include "explain/explanation.h"
#include "hint/every_hint.h"
#include "hint/reading.h"

static void check_hint(const Hint *hint, const Position *position, void *context) {
    (void)context;
    assert_hint_is_true(hint, position);
}

TEST(every_sentence_is_true_wherever_it_is_said) {
    read_every_hint((HintReader){check_hint, NULL});
    assert_every_sentence_was_read();
}

/* The reading would be worth nothing if it passed anything. */
TEST(a_changed_cell_or_digit_is_noticed) {
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position;
        Hint hint;
        assert_true(hint_example(technique, &position, &hint));
        SCOPED_EXPLANATION told = explain(&hint);
        for (int part = -2; part < told.node_count; part++) {
            char *text = part == -2   ? told.point.bytes
                         : part == -1 ? told.why.bytes
                                      : told.nodes[part].text.bytes;
            for (char *digit = text; (digit = strpbrk(digit, "123456789")) != NULL; digit++) {
                char written = *digit;
                *digit = (char)(written == '9' ? '1' : written + 1);
                if (first_false_sentence(&told, &position) == NULL) {
                    fail_msg("%s: a change went unnoticed at \"%.40s\"", hint_title(&hint), digit);
                }
                *digit = written;
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_true_wherever_it_is_said),
        cmocka_unit_test(a_changed_cell_or_digit_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
