/* Draws one cell of a board: its digit or its notes, its strokes, its signs and its outline. */
#include "cell.h"

#include <stdlib.h>

enum { LARGE_DIGIT_SIZE = 3, MOST_NOTE_GLYPHS = 2 * SIDE };

/* clang-format off */
/* Entries, then givens. Givens are heavier, so that the two differ whatever their colour. */
static const uint32_t LARGE_DIGITS[2][LARGE_DIGIT_SIZE][SIDE * (LARGE_DIGIT_SIZE + 1)] = {
    {U"╶┐  ╶─╮ ╶─╮ ╷ ╷ ┌─╴ ╭─╴ ╶─┐ ╭─╮ ╭─╮",
     U" │  ╭─╯  ─┤ ╰─┤ └─╮ ├─╮   │ ├─┤ ╰─┤",
     U"╶┴╴ ╰─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯"},
    {U"╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
     U" ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
     U"╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛"},
};
/* clang-format on */

/* A note, or the sign after it. */
typedef struct {
    uint32_t character;
    Style style;
    bool is_sign;
} NoteGlyph;

static Style style_in(const CellArea *place, Ink ink) {
    return (Style){ink, place->ground, place->click};
}

static bool has_large_digit(const CellLook *look, const CellArea *place, const Canvas *canvas) {
    return look->digit != 0 && place->shape->large && !canvas_draws_ascii(canvas);
}

/* How far from the cell's middle the first place beside or above its digit is. */
static int reach_of_digit(const CellLook *look, const CellArea *place, const Canvas *canvas) {
    return has_large_digit(look, place, canvas) ? 2 : 1;
}

/* 0 if the corner stays empty. */
static uint32_t corner_sign(const CellLook *look, const Canvas *canvas) {
    if (look->letter != 0 || !canvas_draws_signs(canvas)) {
        return (uint32_t)look->letter;
    }
    return look->selected ? '+' : (uint32_t)look->badge;
}

/* Whether a cell of one row may put the notes that do not fit on the line under it. */
static bool can_spill(const BoardShape *shape) {
    return shape->cell_height == 1 && shape->ruled;
}

static void draw_strokes(const CellLook *look, const CellArea *place, Canvas *canvas) {
    Rect area = place->area;
    int x = middle_x(area);
    int y = middle_y(area);
    /* A stroke stops short of the digit. It leaves a blank on each side, unless the cell is so
     * narrow that no stroke would be left. */
    int reach = reach_of_digit(look, place, canvas);
    int reach_across = reach + (area.width > 3);
    Style style = style_in(place, INK_STROKE);
    for (int column = area.x; column < right_of(area); column++) {
        unsigned way = column < x ? STROKE_LEFT : STROKE_RIGHT;
        if ((look->strokes & way) != 0 && (look->digit == 0 || abs(column - x) >= reach_across)) {
            canvas_put(canvas, column, y, style, U'─');
        }
    }
    bool across = (look->strokes & (STROKE_LEFT | STROKE_RIGHT)) != 0;
    for (int row = area.y; row < bottom_of(area); row++) {
        unsigned way = row < y ? STROKE_UP : STROKE_DOWN;
        if ((look->strokes & way) != 0 && (look->digit == 0 || abs(row - y) >= reach)) {
            canvas_put(canvas, x, row, style, across && row == y ? U'┼' : U'│');
        }
    }
    if (look->crossed) {
        canvas_put(canvas, x, y, style, U'×');
    }
}

/* Draws the two characters of `pair` to the left and right of the area's middle. */
static void draw_around(const char *pair, Style style, Rect area, int reach, Canvas *canvas) {
    canvas_put(canvas, middle_x(area) - reach, middle_y(area), style, utf8_next(&pair));
    canvas_put(canvas, middle_x(area) + reach, middle_y(area), style, utf8_next(&pair));
}

static void draw_large_digit(Canvas *canvas, Rect area, Style style, int digit, bool heavy) {
    for (int row = 0; row < LARGE_DIGIT_SIZE; row++) {
        for (int column = 0; column < LARGE_DIGIT_SIZE; column++) {
            int index = (digit - 1) * (LARGE_DIGIT_SIZE + 1) + column;
            canvas_put(canvas, middle_x(area) - 1 + column, middle_y(area) - 1 + row, style,
                       LARGE_DIGITS[heavy][row][index]);
        }
    }
}

/* The highlight of a lit digit never fills the cell, so that it cannot be taken for a colour that
 * the player has painted. */
static void draw_digit(const CellLook *look, const CellArea *place, Canvas *canvas) {
    Rect area = place->area;
    Style style = style_in(place, look->ink);
    bool large = has_large_digit(look, place, canvas);
    bool stands_out = place->ground == GROUND_CURSOR || look->ground == GROUND_CONFLICT;
    bool lit = look->digit == place->lit_digit && !stands_out;
    if (large) {
        style.ink = lit ? INK_LIT : style.ink;
        draw_large_digit(canvas, area, style, look->digit, look->given);
        return;
    }
    if (lit) {
        style.ground = GROUND_CHOSEN;
        draw_around("  ", style, area, 1, canvas);
    }
    canvas_put(canvas, middle_x(area), middle_y(area), style, (uint32_t)('0' + look->digit));
    if (place->bracketed) {
        style.ink = INK_RULE;
        draw_around(look->given ? "[]" : "()", style, area, 1, canvas);
    }
}

/* Notes are raised and box marks are lowered. Beside large digits, a note is an ordinary digit. */
static NoteGlyph note_glyph(const CellLook *look, const CellArea *place, int digit) {
    bool is_box_mark = digits_has(look->box_marks, digit);
    NoteLook how = look->note_looks[digit];
    NoteGlyph glyph = {is_box_mark ? lowered_digit(digit) : raised_digit(digit),
                       style_in(place, is_box_mark ? INK_BOX_MARK : INK_NOTE), false};
    if (place->shape->large && !is_box_mark) {
        glyph.character = (uint32_t)('0' + digit);
        glyph.style.ink = place->tiled ? INK_DIM : INK_NOTE;
    }
    if (how.ink != INK_TEXT) {
        glyph.style.ink = how.ink;
    } else if (digit == place->lit_digit) {
        glyph.style.ink = INK_LIT;
    }
    glyph.style.ground = how.ground != GROUND_NONE ? how.ground : place->ground;
    glyph.style.click.digit = digit;
    return glyph;
}

static uint32_t sign_after(const CellLook *look, int digit, const Canvas *canvas) {
    return canvas_draws_signs(canvas) ? (uint32_t)look->note_looks[digit].sign : 0;
}

/* In a large cell each note has its own slot, laid out as on a telephone. An empty slot takes
 * clicks too. */
static void draw_slots(const CellLook *look, const CellArea *place, Canvas *canvas) {
    for (int digit = 1; digit <= SIDE; digit++) {
        int x = middle_x(place->area) + 2 * ((digit - 1) % 3 - 1);
        int y = middle_y(place->area) + (digit - 1) / 3 - 1;
        NoteGlyph glyph = note_glyph(look, place, digit);
        if (!digits_has(look->notes | look->box_marks, digit)) {
            canvas_put(canvas, x, y, (Style){INK_RULE, place->ground, glyph.style.click}, ' ');
            continue;
        }
        canvas_put(canvas, x, y, glyph.style, glyph.character);
        if (sign_after(look, digit, canvas) != 0) {
            canvas_put(canvas, x + 1, y, glyph.style, sign_after(look, digit, canvas));
        }
    }
}

/* Chooses `room` notes from a cell that has more: first those that are lit or coloured, then box
 * marks, then the lowest. */
static DigitSet notes_to_keep(const CellLook *look, const CellArea *place, int room) {
    DigitSet all = look->notes | look->box_marks;
    DigitSet striking = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        bool strikes = look->note_looks[digit].ground != GROUND_NONE || digit == place->lit_digit;
        striking |= strikes ? digit_bit(digit) : 0;
    }
    const DigitSet choices[] = {all & striking, look->box_marks, all};
    DigitSet kept = 0;
    for (int i = 0; i < COUNT_OF(choices); i++) {
        for (DigitSet rest = choices[i]; rest != 0 && digits_count(kept) < room;) {
            kept |= digit_bit(digits_pop(&rest));
        }
    }
    return kept;
}

/* Fills `glyphs` with the notes, with as many of their signs as fit, and with an ellipsis if some
 * notes do not fit. Returns how many glyphs there are, which is at most `room`. */
static int list_notes(NoteGlyph *glyphs, int room, const CellLook *look, const CellArea *place,
                      const Canvas *canvas) {
    DigitSet notes = look->notes | look->box_marks;
    bool is_cut = digits_count(notes) > room;
    notes = is_cut ? notes_to_keep(look, place, room - 1) : notes;
    int room_for_signs = room - digits_count(notes) - is_cut;
    int count = 0;
    while (notes != 0) {
        int digit = digits_pop(&notes);
        NoteGlyph glyph = note_glyph(look, place, digit);
        glyphs[count++] = glyph;
        if (sign_after(look, digit, canvas) != 0 && room_for_signs-- > 0) {
            glyphs[count++] = (NoteGlyph){sign_after(look, digit, canvas), glyph.style, true};
        }
    }
    if (is_cut) {
        glyphs[count++] = (NoteGlyph){U'…', style_in(place, INK_DIM), false};
    }
    return count;
}

static void draw_note_row(const NoteGlyph *glyphs, int count, Rect row, Canvas *canvas) {
    int x = row.x + (row.width - count) / 2;
    for (int i = 0; i < count; i++) {
        canvas_put(canvas, x + i, row.y, glyphs[i].style, glyphs[i].character);
    }
}

/* How many glyphs go on the cell's first row. */
static int first_row_count(int count, const BoardShape *shape) {
    enum { MARGINS = 2 };
    if (shape->cell_height == 1) {
        /* Only the notes that do not fit spill onto the line under the cell. */
        return smaller(count, shape->cell_width);
    }
    return count <= shape->cell_width - MARGINS ? count : (count + 1) / 2;
}

/* In a small cell the notes stand in order, and centred so that those of two cells stay apart. */
static void draw_packed_notes(const CellLook *look, const CellArea *place, Canvas *canvas) {
    const BoardShape *shape = place->shape;
    int rows = shape->cell_height + can_spill(shape);
    bool has_corner = corner_sign(look, canvas) != 0;
    NoteGlyph glyphs[MOST_NOTE_GLYPHS];
    int count = list_notes(glyphs, rows * shape->cell_width - has_corner, look, place, canvas);
    int first = first_row_count(count, shape);
    if (first < count && first < shape->cell_width && glyphs[first].is_sign) {
        first++; /* a sign stays beside its note */
    }
    Rect row = first_rows(place->area, 1);
    row.width -= rows == 1 && has_corner;
    draw_note_row(glyphs, first, row, canvas);
    row.y++;
    draw_note_row(glyphs + first, count - first, row, canvas);
}

static void draw_corner(uint32_t sign, const CellArea *place, Canvas *canvas) {
    int x = right_of(place->area) - 1;
    int y = bottom_of(place->area) - 1;
    y += can_spill(place->shape) && canvas_at(canvas, x, y).character != ' ';
    canvas_put(canvas, x, y, style_in(place, INK_TEXT), sign);
}

/* Draws one side of an outline, in column x. Where signs are drawn, the cursor gets `sign`. A cell
 * that the outline does not fill gets `bar`. If a note is in the way of the bar, the outline's
 * colour goes behind that note. */
static void draw_side(const CellArea *place, int x, uint32_t sign, uint32_t bar, Canvas *canvas) {
    bool on_line = place->shape->spaced;
    bool signs = place->outline == GROUND_CURSOR && canvas_draws_signs(canvas);
    for (int y = place->area.y; y < bottom_of(place->area); y++) {
        Glyph old = canvas_at(canvas, x, y);
        bool is_free = on_line || old.character == ' ';
        if (signs && is_free && y == middle_y(place->area)) {
            canvas_put(canvas, x, y, (Style){INK_ENTRY, GROUND_CURSOR, old.style.click}, sign);
        } else if (place->ground == place->outline) {
            continue;
        } else if (is_free && !canvas_draws_ascii(canvas)) {
            canvas_put_block(canvas, x, y, old.style, bar, place->outline);
        } else if (is_free || !place->shows_hint) {
            old.style.ground = place->outline;
            canvas_put(canvas, x, y, old.style, old.character);
        }
    }
}

void cell_draw(const CellLook *look, const CellArea *place, Canvas *canvas) {
    Rect area = place->area;
    bool has_notes = look->digit == 0 && (look->notes | look->box_marks) != 0;
    bool is_blank = look->digit == 0 && !has_notes && look->strokes == 0 && !look->crossed;
    canvas_fill(canvas, area, style_in(place, INK_RULE), ' ');
    draw_strokes(look, place, canvas);
    if (look->digit != 0) {
        draw_digit(look, place, canvas);
    } else if (place->shape->large && (has_notes || is_blank)) {
        draw_slots(look, place, canvas);
    } else if (has_notes) {
        draw_packed_notes(look, place, canvas);
    }
    if (is_blank && !place->tiled && (!place->shape->spaced || canvas_draws_ascii(canvas))) {
        /* With neither a tile nor lines around it, an empty cell could not be seen. */
        canvas_put(canvas, middle_x(area), middle_y(area), style_in(place, INK_DIM), U'·');
    }
    if (look->signs != NULL && !has_notes && canvas_draws_signs(canvas)) {
        int reach = reach_of_digit(look, place, canvas);
        draw_around(look->signs, style_in(place, look->ink), area, reach, canvas);
    }
    if (corner_sign(look, canvas) != 0) {
        draw_corner(corner_sign(look, canvas), place, canvas);
    }
}

void cell_draw_outline(const CellArea *place, Canvas *canvas) {
    if (place->shape->spaced) {
        draw_side(place, place->area.x - 1, U'›', U'▐', canvas);
        draw_side(place, right_of(place->area), U'‹', U'▌', canvas);
    } else {
        draw_side(place, place->area.x, U'›', U'▌', canvas);
        draw_side(place, right_of(place->area) - 1, U'‹', U'▐', canvas);
    }
}
