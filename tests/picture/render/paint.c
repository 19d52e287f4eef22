/* Paints a mockup. It shares no code with the program that reads pictures, or with its trainer. */
#include <allheaders.h>
#include <ft2build.h>
#include <math.h>
#include FT_FREETYPE_H

#include "core/rng.h"
#include "mockup.h"

typedef struct {
    const Mockup *mockup;
    PIX *pix;
    l_uint32 *pixels; /* its rows, with no padding */
    FT_Face regular, bold;
    Rng rng;
    double left, top, cell; /* of the board that is being painted */
} Easel;

/* Mixes the colour into a pixel, which is 0xRRGGBBAA. `cover` is at most 1. */
static void blend(l_uint32 *pixel, uint32_t colour, double cover) {
    l_uint32 mixed = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        double old = *pixel >> (shift + 8) & 255U;
        mixed |= (l_uint32)(old + ((colour >> shift & 255U) - old) * cover + 0.5) << shift;
    }
    *pixel = mixed << 8U;
}

static void paint_pixel(Easel *easel, int x, int y, uint32_t colour, double cover) {
    int width = easel->mockup->width;
    if (x < 0 || y < 0 || x >= width || y >= easel->mockup->height || cover <= 0) {
        return;
    }
    l_uint32 *pixel = &easel->pixels[y * width + x];
    if (cover >= 1) {
        *pixel = colour << 8U;
    } else {
        blend(pixel, colour, cover);
    }
}

/* Fills a rectangle, with round corners of that radius. */
static void fill(Easel *easel, double left, double top, double width, double height, double radius,
                 uint32_t colour, double opacity) {
    for (int y = (int)top - 1; y <= (int)(top + height) && opacity > 0; y++) {
        double down = fabs(y + 0.5 - top - height / 2) - height / 2 + radius;
        for (int x = (int)left - 1; x <= (int)(left + width); x++) {
            double across = fabs(x + 0.5 - left - width / 2) - width / 2 + radius;
            double further = across > down ? across : down;
            double cover = radius - (across > 0 && down > 0 ? hypot(across, down) : further) + 0.5;
            paint_pixel(easel, x, y, colour, cover < 1 ? opacity * cover : opacity);
        }
    }
}

static double text_width(FT_Face face, const char *text, double size) {
    FT_Set_Char_Size(face, 0, (FT_F26Dot6)(size * 64), 72, 72);
    double width = 0;
    for (; *text != '\0' && FT_Load_Char(face, (FT_ULong)*text, FT_LOAD_NO_HINTING) == 0; text++) {
        width += (double)face->glyph->advance.x / 64;
    }
    return width;
}

/* Centres the text on the spot. */
static void write_text(Easel *easel, FT_Face face, const char *text, double size, double x,
                       double y, uint32_t colour) {
    x -= text_width(face, text, size) / 2;
    int baseline = (int)lround(y + 0.35 * size);
    for (; *text != '\0'; text++) {
        FT_Vector shift = {(FT_Pos)((x - floor(x)) * 64), 0};
        FT_Set_Transform(face, NULL, &shift);
        if (FT_Load_Char(face, (FT_ULong)*text, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0) {
            continue;
        }
        FT_GlyphSlot glyph = face->glyph;
        for (int row = 0; row < (int)glyph->bitmap.rows; row++) {
            for (int column = 0; column < (int)glyph->bitmap.width; column++) {
                paint_pixel(easel, (int)x + glyph->bitmap_left + column,
                            baseline - glyph->bitmap_top + row, colour,
                            glyph->bitmap.buffer[row * glyph->bitmap.pitch + column] / 255.0);
            }
        }
        x += (double)glyph->advance.x / 64;
    }
}

static double wobble(Easel *easel, double limit) {
    return limit * (rng_below(&easel->rng, 201) - 100) / 100;
}

static int selected_digit(const Mockup *mockup) {
    return mockup->selected != NO_CELL ? mockup->position.board.cells[mockup->selected] : 0;
}

static void paint_notes(Easel *easel, DigitSet notes, double x, double y) {
    const Mockup *mockup = easel->mockup;
    double size = mockup->note_size * easel->cell;
    char run[SIDE + 1] = "";
    for (int count = 0; notes != 0; count++) {
        int digit = digits_pop(&notes);
        run[count] = (char)('0' + digit);
        if (!mockup->notes_in_a_run) {
            int column = (digit - 1) % 3 - 1;
            int row = (digit - 1) / 3 - 1;
            double across = x + column * 0.29 * easel->cell;
            double down = y + row * 0.29 * easel->cell;
            bool on_chip = mockup->chips && digit == selected_digit(mockup);
            double radius = 0.14 * easel->cell;
            fill(easel, across - radius, down - radius, 2 * radius, 2 * radius, radius,
                 mockup->entry, on_chip);
            write_text(easel, easel->regular, &run[count], size, across, down,
                       on_chip ? mockup->ground : mockup->note);
        }
    }
    if (mockup->notes_in_a_run && run[0] != '\0') {
        size *= fmin(1.1, 0.86 * easel->cell / text_width(easel->regular, run, size));
        write_text(easel, easel->regular, run, size, x, y, mockup->note);
    }
}

/* The opacity of the highlight on a cell. */
static double highlighting(const Mockup *mockup, int cell) {
    const uint8_t *digits = mockup->position.board.cells;
    if (mockup->selected == NO_CELL) {
        return 0;
    }
    return cell == mockup->selected                                        ? 0.5
           : digits[cell] != 0 && digits[cell] == digits[mockup->selected] ? 0.35
           : shared_unit(cell, mockup->selected) >= 0                      ? 0.15
                                                                           : 0;
}

static void paint_digit(Easel *easel, int digit, bool given, double x, double y) {
    const Mockup *mockup = easel->mockup;
    char text[] = {(char)('0' + digit), '\0'};
    double size = mockup->digit_size * easel->cell;
    uint32_t colour = !given && mockup->apart == APART_BY_COLOUR ? mockup->entry : mockup->given;
    FT_Face face = given && mockup->apart == APART_BY_WEIGHT ? easel->bold : easel->regular;
    if (!given && mockup->handwritten) {
        size *= 1.1 + wobble(easel, 0.15);
        x += wobble(easel, 0.08 * easel->cell);
        y += wobble(easel, 0.08 * easel->cell);
    }
    write_text(easel, face, text, size, x, y, colour);
}

static void paint_cell(Easel *easel, int cell, double left, double top) {
    const Mockup *mockup = easel->mockup;
    const Position *position = &mockup->position;
    bool given = position->givens.cells[cell] != 0;
    double gap = mockup->ruling == RULED_TILES ? 0.035 * easel->cell : 0;
    double size = easel->cell - 2 * gap;
    uint32_t ground = given && mockup->apart == APART_BY_GROUND ? mockup->shade : mockup->ground;
    fill(easel, left + gap, top + gap, size, size, 3 * gap, ground, 1);
    if (mockup->shaded_boxes && cell_box(cell) % 2 == 1) {
        fill(easel, left + gap, top + gap, size, size, 3 * gap, mockup->shade, 0.4);
    }
    if (given && mockup->apart == APART_BY_DISC) {
        fill(easel, left + 0.07 * easel->cell, top + 0.07 * easel->cell, 0.86 * easel->cell,
             0.86 * easel->cell, 0.43 * easel->cell, mockup->shade, 1);
    }
    fill(easel, left + gap, top + gap, size, size, 3 * gap, mockup->highlight,
         highlighting(mockup, cell));
    double x = left + easel->cell / 2;
    double y = top + easel->cell / 2;
    if (cells_has(mockup->brushed, cell)) {
        fill(easel, x - size / 7, y - size / 3, size * 2 / 7, size * 2 / 3, size / 7,
             mockup->highlight, 0.2);
    }
    if (cells_has(mockup->blotted, cell)) {
        write_text(easel, easel->bold, "#", 0.8 * easel->cell, x, y, mockup->given);
    } else if (position->board.cells[cell] != 0) {
        paint_digit(easel, position->board.cells[cell], given, x, y);
    } else {
        paint_notes(easel, position->notes[cell], x, y);
    }
}

/* What lies over a cell and its lines. */
static void paint_overlay(Easel *easel, int cell) {
    const Mockup *mockup = easel->mockup;
    double size = easel->cell;
    double left = easel->left + cell_column(cell) * size;
    double top = easel->top + cell_row(cell) * size;
    double pen = size / 18;
    for (int side = 0; side < 2 && mockup->outlined && cell == mockup->selected; side++) {
        fill(easel, left + side * (size - pen), top, pen, size, 0, mockup->entry, 1);
        fill(easel, left, top + side * (size - pen), size, pen, 0, mockup->entry, 1);
    }
    if (cells_has(mockup->smudged, cell)) {
        write_text(easel, easel->regular, "#", mockup->note_size * size, left + size / 4,
                   top + size / 2, mockup->note);
    }
    if (cells_has(mockup->struck, cell)) {
        fill(easel, left + size / 2, top, pen / 2, size, 0, mockup->entry, 1);
    }
    if (cells_has(mockup->covered, cell)) {
        fill(easel, left - pen, top - pen, size + 2 * pen, size + 2 * pen, 0, mockup->page, 1);
    }
}

/* Each cage is three cells in a row. */
static void paint_cages(Easel *easel) {
    double inset = 0.08 * easel->cell;
    double dash = easel->cell / 16;
    for (int cell = 0; cell < CELL_COUNT; cell += 3) {
        double left = easel->left + cell_column(cell) * easel->cell + inset;
        double top = easel->top + cell_row(cell) * easel->cell + inset;
        double width = 3 * easel->cell - 2 * inset;
        double height = easel->cell - 2 * inset;
        for (int i = 0; 2 * i * dash < width; i++) {
            double along = 2 * i * dash;
            fill(easel, left + along, top, dash, 1.5, 0, easel->mockup->line, i > 2);
            fill(easel, left + along, top + height, dash, 1.5, 0, easel->mockup->line, 1);
            fill(easel, left, top + along, 1.5, dash, 0, easel->mockup->line,
                 i > 1 && along < height);
            fill(easel, left + width, top + along, 1.5, dash, 0, easel->mockup->line,
                 along < height);
        }
        char sum[] = {'1', (char)('0' + rng_below(&easel->rng, 10)), '\0'};
        write_text(easel, easel->regular, sum, 0.22 * easel->cell, left + 1.5 * inset, top + inset,
                   easel->mockup->given);
    }
}

static void paint_lines(Easel *easel, int box_width, int box_height) {
    const Mockup *mockup = easel->mockup;
    double length = easel->cell * mockup->side;
    double thin = fmax(1, round(easel->cell / 70));
    for (int heavy = mockup->ruling != RULED_HAIRLINES; heavy < 2; heavy++) {
        double width = heavy ? 2 * thin + 1 : thin;
        uint32_t colour = heavy ? mockup->line : mockup->hairline;
        for (int line = !mockup->framed; line < mockup->side + mockup->framed; line++) {
            double offset = line * easel->cell - width / 2;
            fill(easel, round(easel->left + offset), easel->top, width, length, 0, colour,
                 !heavy || line % box_width == 0);
            fill(easel, easel->left, round(easel->top + offset), length, width, 0, colour,
                 !heavy || line % box_height == 0);
        }
    }
}

static void paint_board(Easel *easel) {
    const Mockup *mockup = easel->mockup;
    int side = mockup->side;
    if (mockup->ruling == RULED_TILES) {
        fill(easel, easel->left, easel->top, mockup->board_width, mockup->board_width, 0,
             mockup->hairline, 1);
    }
    for (int i = 0; i < side * side; i++) {
        int row = i / side;
        paint_cell(easel, cell_at(row % SIDE, i % side % SIDE),
                   easel->left + i % side * easel->cell, easel->top + row * easel->cell);
    }
    paint_lines(easel, side == 12 ? 4 : 3, side == 6 ? 2 : 3);
    for (int cell = 0; cell < CELL_COUNT && side == SIDE; cell++) {
        paint_overlay(easel, cell);
    }
    if (mockup->cages) {
        paint_cages(easel);
    }
}

/* A clock and a keypad, or a column of print and a crossword. */
static void paint_surroundings(Easel *easel, double cell) {
    const Mockup *mockup = easel->mockup;
    double middle = mockup->width / 2.0;
    double below = easel->top + mockup->board_width + 0.6 * cell;
    write_text(easel, easel->bold, "Hard      Mistakes: 1/3      12:47", 0.4 * cell, middle,
               easel->top - 0.5 * cell, mockup->note);
    for (int i = 0; i < SIDE && !mockup->photographed; i++) {
        double left = middle + (i - 4.5) * cell;
        fill(easel, left + 0.04 * cell, below, 0.92 * cell, cell, 0.1 * cell, mockup->shade, 1);
        write_text(easel, easel->regular, (char[]){(char)('1' + i), '\0'}, 0.7 * cell,
                   left + cell / 2, below + cell / 2, mockup->entry);
    }
    for (int i = 0; i < 7 && mockup->photographed; i++) {
        write_text(easel, easel->regular, "Fill each row, column and box with 1 to 9. No. 4127",
                   0.35 * cell, middle, easel->top - (1.2 + 0.45 * i) * cell, mockup->given);
        fill(easel, easel->left + i * cell / 2, below, 2, 3 * cell, 0, mockup->line, 1);
        fill(easel, easel->left, below + i * cell / 2, 3 * cell, 2, 0, mockup->line, 1);
    }
}

/* Tilts and blurs the picture, and adds uneven light, a shadow and grain. */
static PIX *photograph(Easel *easel) {
    int width = pixGetWidth(easel->pix);
    int height = pixGetHeight(easel->pix);
    PTA *flat = ptaCreate(4);
    PTA *tilted = ptaCreate(4);
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 * width;
        int y = corner / 2 * height;
        ptaAddPt(flat, (float)x, (float)y);
        float moved_x = (float)(x + wobble(easel, 0.12 * width));
        ptaAddPt(tilted, moved_x, (float)(y + wobble(easel, 0.12 * width)));
    }
    PIX *warped = pixProjectivePtaColor(easel->pix, tilted, flat, 0x50403000);
    PIX *photo = pixBlockconv(warped, 1, 1);
    l_uint32 *pixel = pixGetData(photo);
    double shadow = width * (0.5 + wobble(easel, 0.2));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            double shade = fmin(fmax((x + 0.3 * y - shadow) * 8 / width, 0), 1);
            blend(pixel++, 0, 0.1 + 0.2 * y / height + 0.25 * shade + wobble(easel, 0.03));
        }
    }
    ptaDestroy(&flat);
    ptaDestroy(&tilted);
    pixDestroy(&warped);
    return photo;
}

static void save(PIX *pix, SavedAs format, Buffer *file) {
    l_uint8 *bytes = NULL;
    size_t size = 0;
    if (format == SAVED_AS_JPEG) {
        pixWriteMemJpeg(&bytes, &size, pix, 80, 0);
    } else if (format == SAVED_AS_WEBP) {
        pixWriteMemWebP(&bytes, &size, pix, 80, 0);
    } else {
        pixSetZlibCompression(pix, 1);
        pixWriteMem(&bytes, &size, pix, format == SAVED_AS_GIF ? IFF_GIF : IFF_PNG);
    }
    buffer_write(file, (const char *)bytes, size);
    lept_free(bytes);
}

static void paint_mockup(Easel *easel, Buffer *file) {
    const Mockup *mockup = easel->mockup;
    easel->pix = pixCreate(mockup->width, mockup->height, 32);
    easel->pixels = pixGetData(easel->pix);
    pixSetAllArbitrary(easel->pix, mockup->page << 8U);
    easel->cell = (double)mockup->board_width / mockup->side;
    easel->top = round((mockup->height - mockup->board_width) * (0.38 + wobble(easel, 0.06)));
    for (int i = 0; i < mockup->boards && mockup->board_width > 0; i++) {
        easel->left = round(mockup->width * (i + 0.5) / mockup->boards - mockup->board_width / 2.0);
        paint_board(easel);
    }
    paint_surroundings(easel,
                       (mockup->board_width > 0 ? mockup->board_width : mockup->width) / 9.0);
    PIX *seen = mockup->photographed ? photograph(easel) : pixClone(easel->pix);
    PIX *turned = pixRotateOrth(seen, mockup->quarter_turns);
    save(turned, mockup->saved_as, file);
    pixDestroy(&turned);
    pixDestroy(&seen);
    pixDestroy(&easel->pix);
}

bool mockup_render(const Mockup *mockup, Buffer *file) {
    FT_Library library = NULL;
    Easel easel = {.mockup = mockup, .rng = rng_seeded(~mockup->seed)};
    const MockupFonts *fonts = &mockup->fonts;
    bool ready = FT_Init_FreeType(&library) == 0 &&
                 FT_New_Face(library, fonts->regular, 0, &easel.regular) == 0 &&
                 FT_New_Face(library, fonts->bold, 0, &easel.bold) == 0;
    if (ready) {
        paint_mockup(&easel, file);
    }
    FT_Done_FreeType(library);
    return ready;
}
