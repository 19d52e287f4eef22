/* Puts characters and text on a canvas, in the form that the terminal can show. */
#include "ui/canvas.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "core/buffer.h"
#include "layout.h"

/* Every character beyond ASCII that the screens use, with what stands for it. */
static const struct {
    const char *characters;
    char stand_in;
} STAND_INS[] = {
    {"─━", '-'},   {"│┃", '|'},  {"┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋┯┷┠┨┿╂", '+'},
    {"·▁▂░", '.'}, {"›→▸", '>'}, {"‹←", '<'},
    {"↑", '^'},    {"↓▾", 'v'},  {"…", '~'},
    {"✓●★", '*'},  {"•", 'o'},   {"✗×", 'x'},
    {"“”", '"'},   {"▃▄▒", ':'}, {"▅▆▓", '='},
    {"▇█", '#'},   {"⟦", '['},   {"⟧", ']'},
};

/* Returns 0 for a character that is not one of our lines and signs. */
static uint32_t stand_in_for(uint32_t character) {
    for (int digit = 0; digit <= SIDE; digit++) {
        if (raised_digit(digit) == character || lowered_digit(digit) == character) {
            return (uint32_t)('0' + digit);
        }
    }
    for (int i = 0; i < COUNT_OF(STAND_INS); i++) {
        for (const char *next = STAND_INS[i].characters; *next != '\0';) {
            if (utf8_next(&next) == character) {
                return (uint32_t)STAND_INS[i].stand_in;
            }
        }
    }
    return 0;
}

/* The character itself if the terminal can show it, and else what stands for it. */
static uint32_t showable(const Canvas *canvas, uint32_t character) {
    uint32_t stand_in = canvas_draws_ascii(canvas) ? stand_in_for(character) : 0;
    if (stand_in != 0) {
        return stand_in;
    }
    bool known = character_is_printable(character) && wcwidth((wchar_t)character) >= 0;
    return known && canvas->charset != CHARSET_ASCII ? character : '?';
}

void canvas_reset(Canvas *canvas, int width, int height) {
    if (width != canvas->width || height != canvas->height) {
        free(canvas->glyphs);
        canvas->glyphs = calloc((size_t)width * (size_t)height + 1, sizeof(Glyph));
        canvas->width = canvas->glyphs != NULL ? width : 0;
        canvas->height = canvas->glyphs != NULL ? height : 0;
    }
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        canvas->glyphs[i] = (Glyph){.character = ' '};
    }
    canvas->caret_x = 0;
    canvas->caret_y = 0;
    canvas->caret_shown = false;
    canvas->lost = 0;
    canvas->cuts = 0;
}

void canvas_free(Canvas *canvas) {
    free(canvas->glyphs);
    *canvas = (Canvas){0};
}

static bool contains(const Canvas *canvas, int x, int y) {
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

Glyph canvas_at(const Canvas *canvas, int x, int y) {
    return contains(canvas, x, y) ? canvas->glyphs[y * canvas->width + x]
                                  : (Glyph){.character = ' '};
}

/* Puts a combining mark on the character that ends just before `x`. */
static void combine(Canvas *canvas, int x, int y, uint32_t mark) {
    if (canvas->charset == CHARSET_ASCII || !contains(canvas, x - 1, y)) {
        return;
    }
    Glyph *base = &canvas->glyphs[y * canvas->width + x - 1];
    base -= base->character == 0; /* from the right half of a wide character to its left */
    for (int i = 0; i < MOST_COMBINING; i++) {
        if (base->combining[i] == 0) {
            base->combining[i] = mark;
            return;
        }
    }
}

static bool is_text(uint32_t character) {
    return character < 0x80 ? isalnum((int)character) != 0 : character_columns(character) == 2;
}

/* Whether the character would be drawn over a part of some text. Blanks do not count, since they
 * clear an area on purpose. */
static bool spoils(Glyph old, uint32_t character) {
    return character != ' ' && character != old.character &&
           (old.character == 0 || is_text(old.character));
}

int canvas_put(Canvas *canvas, int x, int y, Style style, uint32_t character) {
    int width = 1;
    if (character < ' ' || character > '~') {
        if (character_is_printable(character) && character_columns(character) == 0) {
            combine(canvas, x, y, character);
            return x;
        }
        character = showable(canvas, character);
        width = character_columns(character);
    }
    if (!contains(canvas, x, y) || !contains(canvas, x + width - 1, y)) {
        canvas->lost += character != ' ';
        return x + width;
    }
    Glyph *glyph = &canvas->glyphs[y * canvas->width + x];
    canvas->lost += spoils(glyph[0], character) ||
                    (width == 2 && glyph[1].character != 0 && spoils(glyph[1], character));
    /* A wide character that loses one half to the new one loses the other half too. */
    if (glyph->character == 0) {
        glyph[-1] = (Glyph){.character = ' ', .style = glyph[-1].style};
    }
    if (x + width < canvas->width && glyph[width].character == 0) {
        glyph[width].character = ' ';
    }
    for (int i = 0; i < width; i++) {
        glyph[i] = (Glyph){.character = i == 0 ? character : 0, .style = style};
    }
    return x + width;
}

/* Draws ⟦H⟧ as [H]. The two are equally wide, so text can be measured and wrapped as it is. */
static int draw_key(Canvas *canvas, int x, int y, const char *label, const char *end) {
    Click click = click_key(key_labelled(label, (size_t)(end - label)));
    Style edge = {INK_RULE, GROUND_KEY, click};
    x = canvas_put(canvas, x, y, edge, '[');
    while (label < end) {
        x = canvas_put(canvas, x, y, (Style){INK_ACCENT, GROUND_KEY, click}, utf8_next(&label));
    }
    return canvas_put(canvas, x, y, edge, ']');
}

int canvas_line(Canvas *canvas, int x, int y, Style style, TextLine line) {
    for (const char *text = line.start; text < line.end;) {
        uint32_t character = utf8_next(&text);
        const char *key_end = character == U'⟦' ? strstr(text, "⟧") : NULL;
        if (key_end != NULL && key_end < line.end) {
            x = draw_key(canvas, x, y, text, key_end);
            text = key_end + strlen("⟧");
        } else {
            x = canvas_put(canvas, x, y, style, character);
        }
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text) {
    return canvas_line(canvas, x, y, style, (TextLine){text, text + strlen(text)});
}

int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) {
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, buffer_text(&text));
}

int canvas_clip(Canvas *canvas, int x, int y, int width, Style style, const char *text) {
    if (width <= 0) {
        return x;
    }
    if (*text_fit(text, width) == '\0') {
        return canvas_text(canvas, x, y, style, text);
    }
    canvas->cuts++;
    x = canvas_line(canvas, x, y, style, (TextLine){text, text_fit(text, width - 1)});
    return canvas_text(canvas, x, y, style, "…");
}

int canvas_right(Canvas *canvas, int right, int y, Style style, const char *text) {
    int x = right - text_columns(text);
    canvas_text(canvas, x, y, style, text);
    return x;
}

void canvas_centre(Canvas *canvas, Rect area, Style style, const char *text) {
    canvas_text(canvas, area.x + (area.width - text_columns(text)) / 2, middle_y(area), style,
                text);
}

void canvas_fill(Canvas *canvas, Rect area, Style style, uint32_t character) {
    for (int y = area.y; y < bottom_of(area); y++) {
        for (int x = area.x; x < right_of(area); x++) {
            canvas_put(canvas, x, y, style, character);
        }
    }
}

void canvas_put_block(Canvas *canvas, int x, int y, Style style, uint32_t character, Ground block) {
    canvas_put(canvas, x, y, style, character);
    if (contains(canvas, x, y)) {
        canvas->glyphs[y * canvas->width + x].block = block;
        canvas->glyphs[y * canvas->width + x].is_block = true;
    }
}

/* The block is always ▄, since in many fonts ▀ stops short of the top and leaves a seam. */
void canvas_fill_halves(Canvas *canvas, Rect row, Ground upper, Ground lower, Click click) {
    Style style = {INK_RULE, upper, click};
    for (int x = row.x; x < right_of(row); x++) {
        canvas_put_block(canvas, x, row.y, style, upper == lower ? ' ' : U'▄', lower);
    }
}

int canvas_wrap(Canvas *canvas, Rect area, Style style, const char *text) {
    int row = 0;
    for (TextLine line; text_next_line(&text, area.width, &line); row++) {
        if (row == area.height - 1 && *text != '\0') {
            canvas_clip(canvas, area.x, area.y + row, area.width, style, line.start);
        } else if (row < area.height) {
            canvas_line(canvas, area.x, area.y + row, style, line);
        }
    }
    return row;
}
