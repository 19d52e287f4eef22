/* From the terminal's bytes to keys, clicks, pastes and answers. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "term/input.h"

/* Last, because term.h defines macros with names such as "lines" and "columns". */
#include <curses.h>
#include <term.h>

typedef struct {
    char text[256];
} Events;

PRINTF_LIKE(2) static void note(Events *events, const char *format, ...) {
    size_t used = strlen(events->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(events->text + used, sizeof events->text - used, format, arguments);
    va_end(arguments);
}

static void drain(Decoder *decoder, bool timed_out, Events *events) {
    Input input;
    while (decoder_next(decoder, timed_out, &input)) {
        if (input.kind == INPUT_KEY && key_label(input.key).text[0] == '\0') {
            note(events, "U+%X ", (unsigned)input.key);
        } else if (input.kind == INPUT_KEY) {
            note(events, "%s ", key_label(input.key).text);
        } else if (input.kind == INPUT_MOUSE) {
            static const char *const names[] = {"press", "add", "drag", "release", "right"};
            note(events, "%s:%d,%d ", names[input.mouse], input.x, input.y);
        } else if (input.kind == INPUT_FOCUS) {
            note(events, input.focused ? "in " : "out ");
        } else if (input.kind == INPUT_PASTE) {
            note(events, "paste:%.20s ", input.text);
        } else if (input.kind == INPUT_BACKGROUND) {
            note(events, input.brightness >= 128 ? "light " : "dark ");
        } else if (input.kind == INPUT_CURSOR_POSITION) {
            note(events, "cursor:%d,%d ", input.x, input.y);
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
    assert_int_equal(decoder_time_out_ms(&decoder), WAIT_FOREVER);
    decoder_free(&decoder);
    return events;
}

TEST(sequences_read_the_same_however_they_are_split) {
    static const char *const cases[][2] = {
        {"a\n\r\b\x7f\x12", "a Enter Enter Backspace Backspace Ctrl-R "},
        {"\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D\x1b[Z", "Up Down Shift-Right Ctrl-Left Shift-Tab "},
        {"\x1b[1;6A\x1b[1;3B\x1b[a\x1bOa", "Shift-Up Ctrl-Down Shift-Up Ctrl-Up "},
        {"\x1b[<16;3;2M\x1b[O\x1b[I\x1b[49;2u", "add:2,1 out in Alt-1 "},
        {"\x1b[1~\x1bOF\x1b[3~\x1b[6~\x1b[[A", "Home End Delete PgDn F1 "},
        {"\x1bOq\x1bOy\x1bOp\x1bOM\x1bOk", "1 9 0 Enter + "},
        {"\x1b[<0;12;5M\x1b[<0;12;5m\x1b[<2;1;1M\x1b[<35;9;9M4",
         "press:11,4 release:11,4 right:0,0 4 "},
        {"\x1b[M +%\x1b[M#+%", "press:10,4 release:10,4 "},
        {"\x1b[200~q\x1b[Aq\x1b[201~u", "paste:q\x1b[Aq u "},
        {"\x1b[P\x1b[4h\x1b[2K\x1bOP\x1b\t\x1bO2A", "Delete F1 Shift-Tab Shift-Up "},
        {"\x1b[2;11R\x1b]11;rgb:f\x1b[A", "cursor:10,1 Up "},
        {"４？ｑ数", "U+FF14 U+FF1F U+FF51 U+6570 "},
        {"\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b]11;rgb:28/2c/34\a1", "light dark 1 "},
        {"\xff"
         "12\xc3"
         "3",
         "U+FFFD 1 2 U+FFFD 3 "},
        {"\0331\x1b[57;3u\x1b[27;3;53~\x1b[49;5u\0330", "Alt-1 Alt-9 Alt-5 Esc 0 "},
        {"\x1b[<32;2;3M\x1b[<64;1;1M\x1b[<2;1;1m", "drag:1,2 U+110013 "},
        {"\x1b[24~\x1b[J\x1b[?62;4c\x1bOS\x1b[99999999999999999999~5", "5 "},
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

/* Each piece is one read. NULL stands for a silence that is longer than any time-out. */
static Events decode_pieces(const char *const *pieces, int count) {
    Decoder decoder = {0};
    Events events = {""};
    for (int i = 0; i < count; i++) {
        if (pieces[i] != NULL) {
            decoder_feed(&decoder, pieces[i], strlen(pieces[i]));
        }
        drain(&decoder, pieces[i] == NULL, &events);
    }
    decoder_free(&decoder);
    return events;
}

#define DECODE_PIECES(...)                                                                         \
    decode_pieces((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))).text

TEST(a_silence_anywhere_in_an_answer_or_a_paste_types_nothing) {
    static const char *const cases[][2] = {
        {"\x1b]11;rgb:ffff/ffff/ffff\x1b\\", "light "},
        {"\x1b]11;rgb:12/34/56\a", "dark "},
        {"\x1b[2;11R", "cursor:10,1 "},
        {"\x1b[200~12q\x1b[201~", "paste:12q "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *whole = cases[i][0];
        for (size_t cut = 1; cut < strlen(whole); cut++) {
            char start[LONGEST_SEQUENCE] = "";
            memcpy(start, whole, cut);
            /* An ESC followed by silence cannot be told from the key. */
            char expected[LONGEST_SEQUENCE] = "";
            snprintf(expected, sizeof expected, "%s%s4 ", cut == 1 ? "Esc " : "", cases[i][1]);
            assert_string_equal(DECODE_PIECES(start, NULL, whole + cut, "4", NULL), expected);
        }
    }
}

TEST(keys_after_a_sequence_that_never_ends_are_still_keys) {
    assert_string_equal(DECODE_PIECES("\x1b]11;rgb:ff", NULL, "4", "q"), "4 q ");
    assert_string_equal(DECODE_PIECES("\x1b]11;rgb:ff", NULL, "\x1b[A"), "Up ");
    assert_string_equal(DECODE_PIECES("\x1b", NULL, "[", "4"), "Esc [ 4 ");
    assert_string_equal(DECODE_PIECES("\x1b", NULL, "45"), "Esc 4 5 ");
    assert_string_equal(DECODE_PIECES("\x1b", NULL, "Oj"), "Esc O j ");
    assert_string_equal(DECODE_PIECES("\x1b[M", NULL, "4"), "4 ");
}

TEST(escape_waits_longer_only_while_an_answer_is_due) {
    Decoder decoder = {.answers_due = 1};
    Events events = {""};
    decoder_feed(&decoder, "\x1b", 1);
    assert_true(decoder_time_out_ms(&decoder) > 700);
    const char *rest = "]11;rgb:0/0/0\a\x1b";
    decoder_feed(&decoder, rest, strlen(rest));
    drain(&decoder, false, &events);
    assert_string_equal(events.text, "dark ");
    assert_true(decoder_time_out_ms(&decoder) < 100);
    decoder_free(&decoder);
}

TEST(a_paste_outlasts_any_stall_but_a_lost_end_frees_the_keyboard) {
    assert_string_equal(DECODE_PIECES("\x1b[200~1", NULL, NULL, "2q", NULL, "q", "q", "\x1b[201~u"),
                        "paste:12qqq u ");
    assert_string_equal(DECODE_PIECES("\x1b[200~12", NULL, "u", "\x1b[A", NULL, "q"),
                        "paste:12 u Up q ");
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

/* The decoder against what terminfo says that each terminal's keys send */

/* Those that are not installed are passed over. Debian has most of them in ncurses-term. */
static const char *const ANSI_TERMINALS[] = {
    "xterm",
    "xterm-256color",
    "xterm-direct",
    "linux",
    "vt100",
    "vt220",
    "screen",
    "screen-256color",
    "tmux-256color",
    "rxvt",
    "rxvt-unicode-256color",
    "st",
    "st-256color",
    "konsole",
    "gnome",
    "vte-256color",
    "alacritty",
    "kitty",
    "foot",
    "iTerm2.app",
    "nsterm",
    "ms-terminal",
    "mintty",
    "putty",
    "mlterm",
    "Eterm",
    "teken",
    "wsvt25",
    "pccon",
    "cygwin",
    "vscode",
    "mosh",
};

/* Their keys can be understood only with terminfo's help. */
static const char *const OTHER_TERMINALS[] = {"cons25", "sun", "vt52", "ansi", "mach"};

static const struct {
    const char *capability;
    Key key;
} KEYS[] = {
    {"kcuu1", UP_KEY},      {"kcud1", DOWN_KEY},      {"kcub1", LEFT_KEY},
    {"kcuf1", RIGHT_KEY},   {"kLFT", SHIFT_LEFT_KEY}, {"kRIT", SHIFT_RIGHT_KEY},
    {"khome", HOME_KEY},    {"kend", END_KEY},        {"kpp", PAGE_UP_KEY},
    {"knp", PAGE_DOWN_KEY}, {"kdch1", DELETE_KEY},    {"kcbt", BACK_TAB_KEY},
    {"kbs", BACKSPACE_KEY}, {"kf1", F1_KEY},          {"kich1", NO_KEY},
    {"kf2", NO_KEY},        {"kf3", NO_KEY},          {"kf4", NO_KEY},
    {"kf11", NO_KEY},       {"kf12", NO_KEY},
};

static bool load(const char *terminal) {
    int error = 0;
    return setupterm(terminal, 1, &error) == OK;
}

/* The one key that the bytes stand for, or NO_KEY. It fails the test if they give several. */
static Key decode_key(const TerminfoKeys *terminfo, const char *bytes, const char *name) {
    Decoder decoder = {.terminfo = *terminfo};
    Input input;
    Key key = NO_KEY;
    for (size_t at = 0, size = strlen(bytes); at <= size; at++) {
        if (at < size) {
            decoder_feed(&decoder, bytes + at, 1);
        }
        while (decoder_next(&decoder, at == size, &input)) {
            if (key != NO_KEY) {
                fail_msg("%s of %s reads as several keys", name, termname());
            }
            key = input.kind == INPUT_KEY ? input.key : NO_KEY;
        }
    }
    decoder_free(&decoder);
    return key;
}

static void check_keys(const TerminfoKeys *terminfo) {
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const char *sequence = tigetstr(KEYS[i].capability);
        if (sequence == NULL) {
            continue;
        }
        /* A Delete that sends DEL cannot be told from Backspace, and erases just as well. */
        Key expected = strcmp(sequence, "\x7f") == 0 ? BACKSPACE_KEY : KEYS[i].key;
        Key key = decode_key(terminfo, sequence, KEYS[i].capability);
        if (key != expected) {
            fail_msg("%s of %s reads as %s", KEYS[i].capability, termname(), key_label(key).text);
        }
    }
}

/* Returns how many were installed. */
static int for_each(const char *const *terminals, int count, void (*check)(void)) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (load(terminals[i])) {
            check();
            del_curterm(cur_term);
            found++;
        }
    }
    return found;
}

static void check_with_terminfo(void) {
    TerminfoKeys terminfo = terminfo_keys_read();
    check_keys(&terminfo);
}

static void check_without_terminfo(void) {
    check_keys(&(TerminfoKeys){0});
}

static void check_function_keys(void) {
    TerminfoKeys terminfo = terminfo_keys_read();
    /* On a VT100 and its like, F5 to F10 are the keypad's digits. */
    for (int number = 11; number <= 63; number++) {
        char name[8] = "";
        snprintf(name, sizeof name, "kf%d", number);
        const char *sequence = tigetstr(name);
        Key key = sequence != NULL ? decode_key(&terminfo, sequence, name) : NO_KEY;
        if (key != NO_KEY) {
            fail_msg("%s of %s reads as %s", name, termname(), key_label(key).text);
        }
    }
}

TEST(each_terminal_has_its_keys_understood) {
    assert_true(for_each(ANSI_TERMINALS, COUNT_OF(ANSI_TERMINALS), check_with_terminfo) >= 4);
    for_each(OTHER_TERMINALS, COUNT_OF(OTHER_TERMINALS), check_with_terminfo);
}

TEST(the_common_ones_are_understood_even_if_term_is_wrong) {
    assert_true(for_each(ANSI_TERMINALS, COUNT_OF(ANSI_TERMINALS), check_without_terminfo) >= 4);
}

TEST(the_other_function_keys_do_nothing) {
    assert_true(for_each(ANSI_TERMINALS, COUNT_OF(ANSI_TERMINALS), check_function_keys) >= 4);
}
