/* A PDF file is a row of numbered objects, and a table of where each starts:
 *
 *   1 catalogue   2 list of pages   3 information   4 resources   5 page   6 its operators   7 ...
 *
 * The number of pages is known at the start, so every object is written once and in order. */
#include "pdf.h"

#include <assert.h>

#include "core/language.h"

/* The fonts. */

enum { CHINESE_FONT = FACE_COUNT }; /* a font is known by its number, as /F0 is Helvetica */

static const char *const FONT_NAMES[FACE_COUNT] = {"Helvetica", "Helvetica-Bold",
                                                   "Helvetica-Oblique", "Times-Bold"};

/* A font that readers know by name, and replace with a Chinese one of their own. Its codes are
 * Unicode's. */
static const char CHINESE_FONT_DICTIONARY[] =
    "<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H\n"
    "/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light\n"
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>\n"
    "/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 /ItalicAngle 0\n"
    "/FontBBox [0 -200 1000 900] /Ascent 880 /Descent -120 /CapHeight 880 /StemV 60 >> >>] >>";

enum { FIRST_CODE = 0x20, FIRST_SPECIAL_CODE = 0x80, FIRST_LATIN_1_CODE = 0xA0, CODE_COUNT = 256 };

/* clang-format off */
/* The Latin fonts use WinAnsiEncoding. That is Latin-1, except for these codes from 0x80 on. */
static const uint16_t SPECIAL_CHARACTERS[FIRST_LATIN_1_CODE - FIRST_SPECIAL_CODE] = {
    0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
    0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0,      0x017D, 0,
    0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
    0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178,
};

/* Helvetica's widths from FIRST_CODE on, in thousandths of its size. They were read from the
 * metrics of URW's Nimbus Sans, which was drawn to match them. */
static const uint16_t WIDTHS[CODE_COUNT - FIRST_CODE] = {
     278,  278,  355,  556,  556,  889,  667,  191,  333,  333,  389,  584,  278,  333,  278,  278,
     556,  556,  556,  556,  556,  556,  556,  556,  556,  556,  278,  278,  584,  584,  584,  556,
    1015,  667,  667,  722,  722,  667,  611,  778,  722,  278,  500,  667,  556,  833,  722,  778,
     667,  778,  722,  667,  611,  722,  667,  944,  667,  667,  611,  278,  278,  278,  469,  556,
     333,  556,  556,  500,  556,  556,  278,  556,  556,  222,  222,  500,  222,  833,  556,  556,
     556,  556,  333,  500,  278,  556,  500,  722,  500,  500,  500,  334,  260,  334,  584,    0,
     556,    0,  222,  556,  333, 1000,  556,  556,  333, 1000,  667,  333, 1000,    0,  611,    0,
       0,  222,  222,  333,  333,  350,  556, 1000,  333, 1000,  500,  333,  944,    0,  500,  667,
     278,  333,  556,  556,  556,  556,  260,  556,  333,  737,  370,  556,  584,  333,  737,  333,
     400,  584,  333,  333,  333,  556,  537,  278,  333,  333,  365,  556,  834,  834,  834,  611,
     667,  667,  667,  667,  667,  667, 1000,  722,  667,  667,  667,  667,  278,  278,  278,  278,
     722,  722,  778,  778,  778,  778,  778,  584,  778,  722,  722,  722,  722,  667,  667,  611,
     556,  556,  556,  556,  556,  556,  889,  500,  556,  556,  556,  556,  278,  278,  278,  278,
     556,  556,  556,  556,  556,  556,  556,  584,  611,  556,  556,  556,  556,  500,  556,  500,
};
/* clang-format on */

/* The character's byte in the Latin fonts, or 0 if they lack it. */
static uint8_t latin_code(uint32_t character) {
    if ((character >= FIRST_CODE && character <= '~') ||
        (character >= FIRST_LATIN_1_CODE && character < CODE_COUNT)) {
        return (uint8_t)character;
    }
    for (int i = 0; character != 0 && i < COUNT_OF(SPECIAL_CHARACTERS); i++) {
        if (SPECIAL_CHARACTERS[i] == character) {
            return (uint8_t)(FIRST_SPECIAL_CODE + i);
        }
    }
    return 0;
}

/* The ideographs of GBK, Chinese punctuation, and the full-width forms of ASCII. */
static bool is_chinese(uint32_t character) {
    return (character >= 0x4E00 && character <= 0x9FA5) ||
           (character >= 0x3000 && character <= 0x3017 && character != 0x3004) ||
           (character >= 0xFF01 && character <= 0xFF5E);
}

/* The program speaks Chinese if it has a Chinese word for the sheet's heading. */
static bool has_chinese_font(void) {
    const char *heading = _("Sudoku");
    return is_chinese(utf8_next(&heading));
}

bool pdf_can_show(const char *text) {
    while (*text != '\0') {
        uint32_t character = utf8_next(&text);
        if (latin_code(character) == 0 && !(is_chinese(character) && has_chinese_font())) {
            return false;
        }
    }
    return true;
}

/* A Chinese character is as wide as the font's size. */
double pdf_character_width(uint32_t character) {
    uint8_t code = latin_code(character);
    return code != 0 ? WIDTHS[code - FIRST_CODE] / 1000.0 : 1;
}

double pdf_text_width(const char *text) {
    double width = 0;
    while (*text != '\0') {
        width += pdf_character_width(utf8_next(&text));
    }
    return width;
}

/* The file. */

enum { OBJECTS_BEFORE_PAGES = 4, OBJECTS_PER_PAGE = 2 };

/* Rounds to two decimals. "%f" would follow the locale, whose decimal sign may be a comma. */
static void write_length(Buffer *out, double points) {
    assert(points >= 0);
    long hundredths = (long)(points * 200 + 1) / 2;
    buffer_print(out, "%ld.%02ld ", hundredths / 100, hundredths % 100);
}

static void write_point(Buffer *out, PdfPoint point) {
    write_length(out, point.x);
    write_length(out, point.y);
}

static void begin_object(Pdf *pdf) {
    buffer_print(&pdf->offsets, "%010zu 00000 n \n", pdf->file->size);
    buffer_print(pdf->file, "%zu 0 obj\n", ++pdf->object_count);
}

static void write_page_list(Pdf *pdf, PdfPoint paper) {
    begin_object(pdf);
    buffer_print(pdf->file, "<< /Type /Pages /Resources 4 0 R /MediaBox [0 0 ");
    write_point(pdf->file, paper);
    buffer_print(pdf->file, "] /Count %zu /Kids [\n", pdf->page_count);
    for (size_t page = 0; page < pdf->page_count; page++) {
        buffer_print(pdf->file, "%zu 0 R\n", OBJECTS_BEFORE_PAGES + 1 + page * OBJECTS_PER_PAGE);
    }
    buffer_print(pdf->file, "] >>\nendobj\n");
}

/* The title is in UTF-16, in which each character that the fonts have takes one unit. */
static void write_information(Pdf *pdf, const char *title) {
    assert(pdf_can_show(title));
    begin_object(pdf);
    buffer_print(pdf->file, "<< /Producer (dfsudoku " DFSUDOKU_VERSION ") /Title <FEFF");
    while (*title != '\0') {
        buffer_print(pdf->file, "%04X", (unsigned)utf8_next(&title));
    }
    buffer_print(pdf->file, "> >>\nendobj\n");
}

static void write_resources(Pdf *pdf) {
    begin_object(pdf);
    buffer_print(pdf->file, "<< /Font <<\n");
    for (int face = 0; face < FACE_COUNT; face++) {
        buffer_print(
            pdf->file,
            "/F%d << /Type /Font /Subtype /Type1 /BaseFont /%s /Encoding /WinAnsiEncoding >>\n",
            face, FONT_NAMES[face]);
    }
    if (has_chinese_font()) {
        buffer_print(pdf->file, "/F%d %s\n", CHINESE_FONT, CHINESE_FONT_DICTIONARY);
    }
    buffer_print(pdf->file, ">> >>\nendobj\n");
}

Pdf pdf_begin(Buffer *file, PdfPoint paper, size_t page_count, const char *title) {
    assert(file->size == 0 && page_count > 0);
    Pdf pdf = {.file = file, .page_count = page_count};
    /* The bytes past ASCII tell programs not to change the line ends, which the offsets count. */
    buffer_print(file, "%%PDF-1.4\n%%\xE2\xE3\xCF\xD3\n");
    begin_object(&pdf);
    buffer_print(file, "<< /Type /Catalog /Pages 2 0 R >>\nendobj\n");
    write_page_list(&pdf, paper);
    write_information(&pdf, title);
    write_resources(&pdf);
    return pdf;
}

void pdf_end_page(Pdf *pdf) {
    begin_object(pdf);
    buffer_print(pdf->file, "<< /Type /Page /Parent 2 0 R /Contents %zu 0 R >>\nendobj\n",
                 pdf->object_count + 1);
    begin_object(pdf);
    buffer_print(pdf->file, "<< /Length %zu >>\nstream\n", pdf->page.size);
    buffer_write(pdf->file, buffer_text(&pdf->page), pdf->page.size);
    buffer_print(pdf->file, "\nendstream\nendobj\n");
    buffer_clear(&pdf->page);
}

void pdf_finish(Pdf *pdf) {
    assert(pdf->object_count == OBJECTS_BEFORE_PAGES + pdf->page_count * OBJECTS_PER_PAGE);
    Buffer *file = pdf->file;
    size_t table = file->size;
    size_t entries = pdf->object_count + 1; /* object 0 is always listed, as free */
    buffer_print(file, "xref\n0 %zu\n0000000000 65535 f \n", entries);
    buffer_write(file, buffer_text(&pdf->offsets), pdf->offsets.size);
    buffer_print(file, "trailer\n<< /Size %zu /Root 1 0 R /Info 3 0 R >>\n", entries);
    buffer_print(file, "startxref\n%zu\n%%%%EOF\n", table);
    file->failed = file->failed || pdf->page.failed || pdf->offsets.failed;
    buffer_free(&pdf->page);
    buffer_free(&pdf->offsets);
}

/* Drawing. Operands come before their operator: "2 w" sets the thickness of lines to 2. */

/* Red, green and blue. */
static const char *const COLOURS[PDF_COLOUR_COUNT] = {"0 0 0", ".35 .35 .35", ".8 .8 .8",
                                                      ".1 .3 .7"};

typedef enum { ENDS_ROUND = 1, ENDS_SQUARE = 2 } LineEnds;

static void stroke(Pdf *pdf, PdfPoint from, PdfPoint to, double thickness, PdfColour colour,
                   LineEnds ends) {
    write_length(&pdf->page, thickness);
    buffer_print(&pdf->page, "w %d J %s RG ", (int)ends, COLOURS[colour]);
    write_point(&pdf->page, from);
    buffer_print(&pdf->page, "m ");
    write_point(&pdf->page, to);
    buffer_print(&pdf->page, "l S\n");
}

void pdf_line(Pdf *pdf, PdfPoint from, PdfPoint to, double thickness, PdfColour colour) {
    stroke(pdf, from, to, thickness, colour, ENDS_SQUARE);
}

/* PDF has no circles, so a dot is the two round ends of a very short line. */
void pdf_dot(Pdf *pdf, PdfPoint centre, double diameter, PdfColour colour) {
    stroke(pdf, centre, (PdfPoint){centre.x + 0.02, centre.y}, diameter, colour, ENDS_ROUND);
}

/* Shows the text up to the first character that needs the other font, Latin or Chinese, and returns
 * the rest. It is written in hexadecimal, so that no title can end the string and be taken for an
 * operator. */
static const char *write_run(Buffer *page, TextStyle style, const char *text) {
    const char *next = text;
    bool latin = latin_code(utf8_next(&next)) != 0;
    buffer_print(page, "/F%d ", latin ? (int)style.face : CHINESE_FONT);
    write_length(page, style.size);
    buffer_print(page, "Tf <");
    for (next = text; *text != '\0'; text = next) {
        uint32_t character = utf8_next(&next);
        uint8_t code = latin_code(character);
        if ((code != 0) != latin) {
            break;
        }
        buffer_print(page, "%0*X", latin ? 2 : 4, latin ? code : (unsigned)character);
    }
    buffer_print(page, "> Tj ");
    return text;
}

void pdf_text(Pdf *pdf, PdfPoint start, TextStyle style, const char *text) {
    assert(pdf_can_show(text));
    buffer_print(&pdf->page, "BT %s rg ", COLOURS[style.colour]);
    write_point(&pdf->page, start);
    buffer_print(&pdf->page, "Td ");
    while (*text != '\0') {
        text = write_run(&pdf->page, style, text);
    }
    buffer_print(&pdf->page, "ET\n");
}
