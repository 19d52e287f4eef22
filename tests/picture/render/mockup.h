/* Renders screenshots of imaginary apps, and photos of imaginary pages, for tests and measurements.
 * It is in a folder of its own since it needs FreeType and Leptonica. */
#ifndef DFSUDOKU_TESTS_PICTURE_MOCKUP_H
#define DFSUDOKU_TESTS_PICTURE_MOCKUP_H

#include "core/buffer.h"
#include "core/position.h"

typedef enum { RULED_HAIRLINES, RULED_BOXES_ONLY, RULED_TILES, RULING_COUNT } Ruling;

/* How the player's digits differ from the givens. */
typedef enum { APART_BY_COLOUR, APART_BY_WEIGHT, APART_BY_GROUND, APART_BY_DISC, APART_NOT } Apart;

typedef enum { SAVED_AS_PNG, SAVED_AS_JPEG, SAVED_AS_WEBP, SAVED_AS_GIF } SavedAs;

/* The names of font files. */
typedef struct {
    const char *regular, *bold;
} MockupFonts;

typedef struct {
    uint64_t seed;
    Position position;
    MockupFonts fonts;
    int width, height;
    int board_width; /* 0 for no board */
    int side;        /* 6, 9 or 12 cells; only with 9 do the digits make a puzzle */
    int boards;      /* 2 puts another beside it */
    Ruling ruling;
    bool framed;
    Apart apart;
    bool handwritten; /* the player's digits vary in size and place */
    bool notes_in_a_run;
    bool shaded_boxes;            /* every other one */
    bool chips;                   /* discs behind the notes of the selected digit */
    bool outlined;                /* the selected cell has a frame */
    double digit_size, note_size; /* of the font, in cells */
    uint32_t page, ground, line, hairline, given, entry, note, shade, highlight; /* 0xRRGGBB */
    int selected;      /* or NO_CELL; its row, column and like digits are highlighted too */
    bool cages;        /* a killer's */
    CellSet blotted;   /* these cells are scribbled over */
    CellSet covered;   /* a menu lies over these */
    CellSet struck;    /* a line runs through these, as a hint's arrow might */
    CellSet brushed;   /* these have a faint, broad stroke behind them */
    CellSet smudged;   /* these have a small mark that is no digit */
    bool photographed; /* in perspective, unevenly lit, blurred and grainy */
    int quarter_turns; /* clockwise */
    SavedAs saved_as;
} Mockup;

/* A plain, light app on a small screen. */
Mockup mockup_of_position(const Position *position, MockupFonts fonts);

/* Gives it a dark theme. */
void mockup_darken(Mockup *mockup);

/* A game that is partly played, with perhaps one wrong entry, in an app with a random look. */
Mockup mockup_of_app(uint64_t seed, MockupFonts fonts);

/* A photo of a fresh puzzle in a newspaper. */
Mockup mockup_of_page(uint64_t seed, MockupFonts fonts);

/* Adds the bytes of the file. False if a font cannot be read. */
bool mockup_render(const Mockup *mockup, Buffer *file);

#endif
