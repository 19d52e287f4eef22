/* Writes a PDF file of lines, dots and text. Lengths are in points, 72 to the inch, and are
 * measured from the page's bottom left corner.
 *
 * That is all that a sheet needs. A library such as cairo would be one more package to install, and
 * would be loaded each time the game starts. The price is that no font is embedded. Every PDF
 * reader supplies the Latin fonts, and a reader on a system with Chinese fonts supplies a Chinese
 * one. */
#ifndef DFSUDOKU_PRINT_PDF_H
#define DFSUDOKU_PRINT_PDF_H

#include "core/buffer.h"

typedef struct {
    double x, y;
} PdfPoint;

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_SLANTED, FACE_HEADING, FACE_COUNT } PdfFace;
typedef enum { PDF_BLACK, PDF_GREY, PDF_PALE, PDF_BLUE, PDF_COLOUR_COUNT } PdfColour;

typedef struct {
    PdfFace face;
    double size;
    PdfColour colour;
} TextStyle;

/* As shares of the font's size. They hold for the regular, bold and slanted faces. */
#define DIGIT_WIDTH 0.556
#define DIGIT_HEIGHT 0.70

/* Whether the fonts have every character. They have the letters of Western Europe. They have
 * Chinese only while the program speaks Chinese, since other users' readers might print blanks for
 * it. */
bool pdf_can_show(const char *text);

/* In the regular face, as a share of the font's size. */
double pdf_character_width(uint32_t character);
double pdf_text_width(const char *text);

typedef struct {
    Buffer *file;
    Buffer page;    /* the operators of the page that is being drawn */
    Buffer offsets; /* where each object starts, as the lines of the cross-reference table */
    size_t object_count;
    size_t page_count; /* of the finished file */
} Pdf;

/* `file` must be empty. Between these two calls, end exactly `page_count` pages. */
Pdf pdf_begin(Buffer *file, PdfPoint paper, size_t page_count, const char *title);
void pdf_finish(Pdf *pdf);

void pdf_end_page(Pdf *pdf);

/* A line's ends are square, and reach half its thickness past the points, so that corners close. */
void pdf_line(Pdf *pdf, PdfPoint from, PdfPoint to, double thickness, PdfColour colour);
void pdf_dot(Pdf *pdf, PdfPoint centre, double diameter, PdfColour colour);

/* `start` is the left end of the baseline. The text must pass pdf_can_show. */
void pdf_text(Pdf *pdf, PdfPoint start, TextStyle style, const char *text);

#endif
