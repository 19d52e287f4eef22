/* The colours and the characters that the game draws with. */
#include "support/test.h"

#include <math.h>
#include <string.h>

#include "support/home.h"
#include "support/terminal.h"
#include "term/display.h"

enum { DARK_TERMINAL = 234, LIGHT_TERMINAL = 231 };

static double channel(int level) {
    double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* WCAG's relative luminance, for xterm's colours. */
static double luminance(int colour) {
    static const int first_16[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD,
                                   0x00CDCD, 0xE5E5E5, 0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00,
                                   0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (colour < 16) {
        int rgb = first_16[colour];
        return 0.2126 * channel(rgb >> 16) + 0.7152 * channel(rgb >> 8 & 255) +
               0.0722 * channel(rgb & 255);
    }
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232) {
        return channel(8 + 10 * (colour - 232));
    }
    colour -= 16;
    return 0.2126 * channel(levels[colour / 36]) + 0.7152 * channel(levels[colour / 6 % 6]) +
           0.0722 * channel(levels[colour % 6]);
}

static Paint paint_of(ThemeChoice choice, BackgroundChoice background, Ink ink, Ground ground) {
    Theme theme = {.choice = choice, .background = background};
    return theme_paint(&theme, (Glyph){.style = {.ink = ink, .ground = ground}});
}

static void assert_legible(Paint paint, int terminal) {
    if (paint.text == TERMINAL_COLOUR) {
        assert_int_equal(paint.behind, TERMINAL_COLOUR);
        return;
    }
    double text = luminance(paint.text) + 0.05;
    double behind = luminance(paint.behind != TERMINAL_COLOUR ? paint.behind : terminal) + 0.05;
    if (fmax(text / behind, behind / text) < 3) {
        fail_msg("colour %d on %d (terminal %d) is too faint", paint.text, paint.behind, terminal);
    }
}

TEST(every_ink_is_legible_on_every_ground) {
    static const ThemeChoice themes[] = {THEME_256, THEME_COLOUR_BLIND};
    for (int i = 0; i < COUNT_OF(themes) * INK_COUNT * GROUND_COUNT; i++) {
        ThemeChoice theme = themes[i % 2];
        Ink ink = (Ink)(i / 2 % INK_COUNT);
        Ground ground = (Ground)(i / 2 / INK_COUNT);
        if (ink != INK_RULE) {
            assert_legible(paint_of(theme, BACKGROUND_DARK, ink, ground), DARK_TERMINAL);
            assert_legible(paint_of(theme, BACKGROUND_LIGHT, ink, ground), LIGHT_TERMINAL);
            assert_legible(paint_of(theme, BACKGROUND_AUTO, ink, ground), DARK_TERMINAL);
            assert_legible(paint_of(theme, BACKGROUND_AUTO, ink, ground), LIGHT_TERMINAL);
        }
    }
}

TEST(digits_are_legible_on_a_stock_xterm) {
    enum { BLACK = 0, BRIGHTER = 8 };
    static const Ink inks[] = {INK_TEXT, INK_ACCENT, INK_GIVEN, INK_ENTRY, INK_NOTE, INK_BAD};
    static const Ground grounds[] = {GROUND_NONE, GROUND_PEER, GROUND_CHOSEN, GROUND_AREA,
                                     GROUND_SELECTED};
    for (int i = 0; i < COUNT_OF(inks); i++) {
        for (int j = 0; j < COUNT_OF(grounds); j++) {
            Paint paint = paint_of(THEME_8, BACKGROUND_LIGHT, inks[i], grounds[j]);
            bool bold = (paint.effects & BOLD) != 0;
            paint.text =
                (short)(paint.text == TERMINAL_COLOUR ? BLACK : paint.text + bold * BRIGHTER);
            assert_legible(paint, LIGHT_TERMINAL);
        }
    }
}

TEST(the_theme_suits_the_terminal) {
    assert_int_equal(theme_for(THEME_AUTO, 256, false), THEME_256);
    assert_int_equal(theme_for(THEME_256, 8, false), THEME_8);
    assert_int_equal(theme_for(THEME_8, 0, false), THEME_NONE);
    assert_int_equal(theme_for(THEME_AUTO, 256, true), THEME_NONE);
    assert_int_equal(theme_for(THEME_COLOUR_BLIND, 8, false), THEME_NONE);
}

/* Other locales, and terminals that cannot show the lines */

TEST(the_charset_follows_the_locale_the_terminal_and_the_setting) {
    static const struct {
        CharsetFacts facts;
        Charset chosen[3]; /* for auto, on and off */
    } cases[] = {
        {{LOCALE_UTF8, "xterm", false}, {CHARSET_UNICODE, CHARSET_ASCII_LINES, CHARSET_UNICODE}},
        {{LOCALE_UTF8, "vte", false}, {CHARSET_UNICODE, CHARSET_ASCII_LINES, CHARSET_UNICODE}},
        {{LOCALE_UTF8, "xterm", true}, {CHARSET_ASCII_LINES, CHARSET_ASCII_LINES, CHARSET_UNICODE}},
        {{LOCALE_UTF8, "linux", false},
         {CHARSET_ASCII_LINES, CHARSET_ASCII_LINES, CHARSET_UNICODE}},
        {{LOCALE_UTF8, "vt100", false}, {CHARSET_ASCII, CHARSET_ASCII, CHARSET_UNICODE}},
        {{LOCALE_ASCII, "xterm", false}, {CHARSET_ASCII, CHARSET_ASCII, CHARSET_ASCII}},
        {{LOCALE_OTHER, "xterm", false},
         {CHARSET_ASCII_LINES, CHARSET_ASCII_LINES, CHARSET_ASCII_LINES}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (AsciiChoice setting = ASCII_AUTO; setting <= ASCII_OFF; setting++) {
            assert_int_equal(charset_choose(&cases[i].facts, setting), cases[i].chosen[setting]);
        }
    }
}

HOME_TEST(a_terminal_with_wide_glyphs_gets_ascii_lines_and_keeps_its_text) {
    Terminal terminal = terminal_start("printf '%% 数独\\n" CLASSIC "' | \"$P\" play");
    terminal_expect_output(&terminal, AMBIGUOUS_GLYPHS "\x1b[6n");
    /* First the answer of a terminal on which they are narrow, and Shift-F3. */
    terminal_type(&terminal, "\x1b[2;6R\x1b[1;8R4");
    terminal_expect(&terminal, "5    3    4");
    terminal_type(&terminal, "\x1b[2;11R");
    terminal_expect(&terminal, ">  4  <");
    terminal_expect(&terminal, "数独");
    terminal_quit(&terminal);
}

HOME_TEST(the_ascii_setting_takes_effect_at_once_and_is_kept) {
    Terminal terminal = terminal_start("exec \"$P\" " CLASSIC);
    terminal_expect(&terminal, "5    3");
    terminal_type(&terminal, "O");
    terminal_click_on(&terminal, "Draw in ASCII");
    terminal_type(&terminal, "q");
    terminal_expect(&terminal, ">  .  <");
    terminal_quit(&terminal);
    terminal = terminal_start("exec \"$P\"");
    terminal_expect(&terminal, ">  .  <");
    assert_null(strstr(terminal.output, "▄"));
    terminal_quit(&terminal);
}

HOME_TEST(combining_marks_are_painted) {
    Terminal terminal = terminal_start("printf '%% Cafe\u0301\\n" CLASSIC "' | \"$P\" play");
    terminal_expect_output(&terminal, "Cafe\u0301");
    terminal_quit(&terminal);
}

HOME_TEST(full_width_keys_work) {
    Terminal terminal = terminal_start("exec \"$P\" " CLASSIC);
    terminal_expect(&terminal, "5    3");
    terminal_type(&terminal, "４");
    terminal_expect(&terminal, "5    3    4");
    terminal_type(&terminal, "ｑ");
    assert_int_equal(terminal_wait(&terminal), 0);
    terminal_free(&terminal);
}
