#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "term/decoder.h"

typedef struct {
    char text[256];
} Events;

static void drain(Decoder *decoder, bool timed_out, Events *events) {
    Input input;
    while (decoder_next(decoder, timed_out, &input)) {
        if (input.kind == INPUT_KEY) {
            text_append(events->text, sizeof events->text, "%s ", key_label(input.key).text);
        } else if (input.kind == INPUT_CLICK) {
            text_append(events->text, sizeof events->text, "click:%d,%d ", input.x, input.y);
        } else if (input.kind == INPUT_PASTE) {
            text_append(events->text, sizeof events->text, "paste:%.20s ", input.text);
        } else if (input.kind == INPUT_BACKGROUND) {
            text_append(events->text, sizeof events->text, input.light ? "light " : "dark ");
        }
    }
}

static Events decode(const char *bytes, size_t piece) {
    Decoder decoder = {0};
    Events events = {""};
    for (size_t size = strlen(bytes), at = 0; at < size; at += piece) {
        decoder_feed(&decoder, bytes + at, size - at < piece ? size - at : piece);
        drain(&decoder, false, &events);
    }
    drain(&decoder, true, &events);
    assert_int_equal(decoder_patience(&decoder), -1);
    decoder_free(&decoder);
    return events;
}

TEST(sequences_read_the_same_however_they_are_split) {
    static const char *const cases[][2] = {
        {"a\n\r\b\x7f\x12", "a Enter Enter Backspace Backspace Ctrl-R "},
        {"\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D\x1b[Z", "Up Down Shift-Right Shift-Left Shift-Tab "},
        {"\x1b[1~\x1bOF\x1b[3~\x1b[6~\x1b[[A", "Home End Delete PgDn F1 "},
        {"\x1bOq\x1bOy\x1bOp\x1bOM\x1bOk", "1 9 0 Enter + "},
        {"\x1b[<0;12;5M\x1b[<0;12;5m\x1b[<2;1;1M\x1b[<35;9;9M4", "click:11,4 4 "},
        {"\x1b[M +%\x1b[M#+%", "click:10,4 "},
        {"\x1b[200~q\x1b[Aq\x1b[201~u", "paste:q\x1b[Aq u "},
        {"\x1b[200~never ends", "paste:never ends "},
        {"\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b]11;rgb:28/2c/34\a1", "light dark 1 "},
        {"\xff"
         "12\xc3"
         "3",
         "1 2 3 "},
        {"\x1b[24~\x1b[I\x1b[?62;4c\x1bOS\x1b[99999999999999999999~5", "5 "},
        {"\x1b", "Esc "},
        {"\x1bq\x1b\x1b[A", "Esc q Esc Up "},
        {"\x1b[<0;1", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (size_t piece = 1; piece <= strlen(cases[i][0]); piece++) {
            assert_string_equal(decode(cases[i][0], piece).text, cases[i][1]);
        }
    }
}

TEST(an_endless_paste_is_cut_and_still_never_runs_as_keys) {
    size_t size = LONGEST_PASTE + 300000;
    char *bytes = malloc(size + 16);
    assert_non_null(bytes);
    memset(stpcpy(bytes, "\x1b[200~"), 'q', size);
    memcpy(bytes + size, "\x1b[201~u", sizeof "\x1b[201~u");
    assert_string_equal(decode(bytes, 65536).text, "paste:qqqqqqqqqqqqqqqqqqqq u ");
    free(bytes);
}

TEST(random_bytes_never_stall_it) {
    static const char alphabet[] = "\x1b\x1b[[]O<M;0120~m\a\xc3\xe2\x80q";
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 20000; round++) {
        char bytes[24] = "";
        for (int i = 0; i < 23; i++) {
            bytes[i] = alphabet[rng_below(&rng, sizeof alphabet - 1)];
        }
        decode(bytes, 1 + (size_t)rng_below(&rng, 8));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sequences_read_the_same_however_they_are_split),
        cmocka_unit_test(an_endless_paste_is_cut_and_still_never_runs_as_keys),
        cmocka_unit_test(random_bytes_never_stall_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
