/* The colours of each theme. Numbers are those of xterm's 256 colours. */
#include "display.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { OWN = TERMINAL_COLOUR }; /* short, for the tables */

typedef struct {
    short text[3];      /* by BackgroundChoice: on an unknown, a dark and a light background */
    short on_colour[2]; /* on a deep and on a pale colour of ours */
    unsigned effects;
} InkPaint;

typedef struct {
    short behind[2]; /* for a dark and for a light background */
    unsigned effects;
} GroundPaint;

/* clang-format off */
/* On a colour the inks keep their hues, so that an entry never looks like a given. */
static const InkPaint INKS_256[INK_COUNT] = {
    [INK_TEXT]        = {{OWN, OWN, OWN}, {231,  16}, 0},
    [INK_DIM]         = {{244, 246, 242}, {253, 237}, 0},
    [INK_STRONG]      = {{OWN, OWN, OWN}, {231,  16}, BOLD},
    [INK_ACCENT]      = {{ 32,  75,  25}, {195,  18}, BOLD},
    [INK_FRAME]       = {{244, 246, 240}, {253, 237}, 0},
    [INK_RULE]        = {{241, 240, 250}, {250, 242}, 0},
    [INK_GIVEN]       = {{OWN, OWN, OWN}, {231,  16}, BOLD},
    [INK_ENTRY]       = {{ 33,  75,  26}, {123,  20}, 0},
    [INK_TRIAL]       = {{170, 213, 127}, {225,  90}, ITALIC},
    [INK_OUTER_TRIAL] = {{ 97, 140,  97}, {189,  54}, ITALIC},
    [INK_FORCED]      = {{ 29,  78,  28}, {157,  22}, 0},
    [INK_NOTE]        = {{244, 248, 240}, {254, 236}, 0},
    [INK_BOX_MARK]    = {{ 30,  80,  23}, {122,  23}, BOLD},
    [INK_LIT]         = {{166, 220, 130}, {227,  88}, BOLD},
    [INK_STROKE]      = {{167, 174, 160}, {224, 124}, 0},
    [INK_GOOD]        = {{ 29,  78,  28}, {157,  22}, BOLD},
    [INK_BAD]         = {{196, 203, 160}, {224,  88}, BOLD},
    [INK_NOTICE]      = {{166, 221, 130}, {229,  52}, 0},
};

static const GroundPaint GROUNDS_256[GROUND_COUNT] = {
    [GROUND_NONE]      = {{OWN, OWN}, 0},
    [GROUND_KEY]       = {{237, 254}, 0},
    [GROUND_TILE]      = {{235, 255}, 0},
    [GROUND_ODD_TILE]  = {{236, 254}, 0},
    [GROUND_PEER]      = {{237, 253}, 0},
    [GROUND_ODD_PEER]  = {{238, 252}, 0},
    [GROUND_SELECTED]  = {{ 24, 153}, 0},
    [GROUND_CHOSEN]    = {{179, 221}, 0},
    [GROUND_AREA]      = {{ 60, 189}, 0},
    [GROUND_CONFLICT]  = {{ 88, 217}, 0},
    [GROUND_CURSOR]    = {{ 26,  75}, 0},
    [GROUND_EVIDENCE]  = {{ 78, 114}, 0},
    [GROUND_REMOVE]    = {{160, 160}, BOLD},
    [GROUND_HEAT_1]    = {{239, 230}, 0},
    [GROUND_HEAT_2]    = {{ 94, 222}, 0},
    [GROUND_HEAT_3]    = {{208, 208}, 0},
    [GROUND_HEAT_4]    = {{220, 124}, BOLD},
};

/* Blue against orange in place of green against red. The roles not listed stay as above. */
static const InkPaint COLOUR_BLIND_INKS[INK_COUNT] = {
    [INK_FORCED] = {{244, 250, 240}, {253, 237}, 0},
    [INK_GOOD]   = {{ 33, 117,  25}, {195,  18}, BOLD},
    [INK_BAD]    = {{166, 208, 130}, {223,  52}, BOLD},
    [INK_NOTICE] = {{OWN, 229, OWN}, {229,  16}, 0},
};

static const GroundPaint COLOUR_BLIND_GROUNDS[GROUND_COUNT] = {
    [GROUND_CONFLICT] = {{ 94, 215}, 0},
    [GROUND_EVIDENCE] = {{117,  25}, 0},
    [GROUND_REMOVE]   = {{214, 214}, BOLD},
};

static const InkPaint INKS_8[INK_COUNT] = {
    [INK_TEXT]        = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   0},
    [INK_DIM]         = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   FAINT},
    [INK_STRONG]      = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   BOLD},
    [INK_ACCENT]      = {{CYAN,    CYAN,    BLUE},    {WHITE,  BLACK},   BOLD},
    [INK_FRAME]       = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   0},
    [INK_RULE]        = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   FAINT},
    [INK_GIVEN]       = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   BOLD},
    [INK_ENTRY]       = {{CYAN,    CYAN,    BLUE},    {WHITE,  BLUE},    0},
    [INK_TRIAL]       = {{MAGENTA, MAGENTA, MAGENTA}, {WHITE,  BLACK},   ITALIC},
    [INK_OUTER_TRIAL] = {{CYAN,    CYAN,    BLUE},    {WHITE,  BLUE},    ITALIC},
    [INK_FORCED]      = {{GREEN,   GREEN,   GREEN},   {WHITE,  BLACK},   0},
    [INK_NOTE]        = {{OWN,     OWN,     OWN},     {WHITE,  BLACK},   0},
    [INK_BOX_MARK]    = {{GREEN,   GREEN,   MAGENTA}, {WHITE,  BLACK},   BOLD},
    [INK_LIT]         = {{MAGENTA, YELLOW,  BLUE},    {YELLOW, BLACK},   BOLD},
    [INK_STROKE]      = {{RED,     RED,     RED},     {WHITE,  RED},     0},
    [INK_GOOD]        = {{GREEN,   GREEN,   GREEN},   {WHITE,  BLACK},   BOLD},
    [INK_BAD]         = {{RED,     RED,     RED},     {WHITE,  BLACK},   BOLD},
    [INK_NOTICE]      = {{MAGENTA, YELLOW,  MAGENTA}, {YELLOW, BLACK},   0},
};

/* Eight colours have no quiet shade, so the cursor's peers show by the colour of their lines. */
static const GroundPaint GROUNDS_8[GROUND_COUNT] = {
    [GROUND_NONE]      = {{OWN,     OWN},    0},
    [GROUND_KEY]       = {{OWN,     OWN},    0},
    [GROUND_TILE]      = {{OWN,     OWN},    0},
    [GROUND_ODD_TILE]  = {{OWN,     OWN},    0},
    [GROUND_PEER]      = {{OWN,     OWN},    0},
    [GROUND_ODD_PEER]  = {{OWN,     OWN},    0},
    [GROUND_SELECTED]  = {{WHITE,   WHITE},  0},
    [GROUND_CHOSEN]    = {{YELLOW,  YELLOW}, 0},
    [GROUND_AREA]      = {{BLUE,    WHITE},  0},
    [GROUND_CONFLICT]  = {{RED,     RED},    0},
    [GROUND_CURSOR]    = {{CYAN,    CYAN},   0},
    [GROUND_EVIDENCE]  = {{GREEN,   GREEN},  0},
    [GROUND_REMOVE]    = {{RED,     RED},    BOLD},
    [GROUND_HEAT_1]    = {{BLUE,    CYAN},   0},
    [GROUND_HEAT_2]    = {{GREEN,   GREEN},  0},
    [GROUND_HEAT_3]    = {{YELLOW,  YELLOW}, 0},
    [GROUND_HEAT_4]    = {{RED,     RED},    BOLD},
};

/* Each colour of the palette: as a tint and as a patch, on dark and on light, and among 8 colours. The
 * first four stay apart for colour-blind eyes too, by their lightness. */
static const struct {
    short tint[2], patch[2], eight;
} PALETTE[PALETTE_SIZE] = {
    {{130, 216}, {214, 130}, YELLOW},  /* orange */
    {{ 22, 157}, { 78,  28}, GREEN},   /* green */
    {{ 53, 183}, {183,  92}, MAGENTA}, /* purple */
    {{ 23, 123}, { 87,  30}, CYAN},    /* teal */
    {{125, 218}, {212, 162}, RED},     /* pink */
    {{ 58, 229}, {227,  64}, WHITE},   /* yellow */
    {{ 17, 147}, {117,  26}, BLUE},    /* blue */
    {{ 95, 181}, {180,  94}, YELLOW},  /* brown */
    {{249, 249}, {251, 241}, WHITE},   /* grey */
};

static const unsigned COLOURLESS_INKS[INK_COUNT] = {
    [INK_DIM]      = FAINT,  [INK_STRONG] = BOLD,  [INK_ACCENT]   = BOLD,
    [INK_RULE]     = FAINT,  [INK_GIVEN]  = BOLD,  [INK_TRIAL]    = ITALIC,
    [INK_FORCED]   = FAINT,  [INK_GOOD]   = BOLD,  [INK_BOX_MARK] = BOLD,
    [INK_BAD]      = BOLD,   [INK_LIT]    = BOLD | UNDERLINED,
    [INK_OUTER_TRIAL] = ITALIC,
};

static const unsigned COLOURLESS_GROUNDS[GROUND_COUNT] = {
    [GROUND_SELECTED] = REVERSED | FAINT,  [GROUND_CHOSEN] = UNDERLINED,
    [GROUND_CURSOR]   = REVERSED,          [GROUND_EVIDENCE] = BOLD | REVERSED,
    [GROUND_REMOVE]   = REVERSED,          [GROUND_HEAT_2] = UNDERLINED,
    [GROUND_HEAT_3]   = BOLD | UNDERLINED, [GROUND_HEAT_4] = REVERSED,
};
/* clang-format on */

ThemeChoice theme_for(ThemeChoice wanted, int colours, bool no_color) {
    /* By NO_COLOR's own rule, a theme that the user has chosen outranks it. */
    if (colours < 8 || (wanted == THEME_AUTO && no_color)) {
        return THEME_NONE;
    }
    if (wanted == THEME_AUTO) {
        wanted = THEME_256;
    }
    if (colours < 256 && wanted == THEME_COLOUR_BLIND) {
        return THEME_NONE;
    }
    return colours < 256 && wanted == THEME_256 ? THEME_8 : wanted;
}

Colours theme_colours(ThemeChoice theme) {
    static const Colours colours[] = {[THEME_256] = COLOURS_FULL,
                                      [THEME_8] = COLOURS_EIGHT,
                                      [THEME_COLOUR_BLIND] = COLOURS_BLIND,
                                      [THEME_NONE] = COLOURS_NONE};
    return colours[theme];
}

static InkPaint ink_paint(ThemeChoice theme, Ink ink) {
    if (theme == THEME_COLOUR_BLIND && COLOUR_BLIND_INKS[ink].text[0] != 0) {
        return COLOUR_BLIND_INKS[ink];
    }
    return theme == THEME_8 ? INKS_8[ink] : INKS_256[ink];
}

static GroundPaint palette_paint(ThemeChoice theme, Ground ground) {
    bool patch = ground >= GROUND_FIRST_PATCH;
    int index = (int)ground - (patch ? GROUND_FIRST_PATCH : GROUND_FIRST_TINT);
    if (theme == THEME_8) {
        /* A patch has its tint's colour, so it must be reversed to show on that. */
        return (GroundPaint){{PALETTE[index].eight, PALETTE[index].eight}, patch ? REVERSED : 0};
    }
    if (patch) {
        return (GroundPaint){{PALETTE[index].patch[0], PALETTE[index].patch[1]}, BOLD};
    }
    return (GroundPaint){{PALETTE[index].tint[0], PALETTE[index].tint[1]}, 0};
}

static GroundPaint ground_paint(ThemeChoice theme, Ground ground) {
    if (ground >= GROUND_FIRST_TINT) {
        return palette_paint(theme, ground);
    }
    if (theme == THEME_COLOUR_BLIND && COLOUR_BLIND_GROUNDS[ground].behind[0] != 0) {
        return COLOUR_BLIND_GROUNDS[ground];
    }
    return theme == THEME_8 ? GROUNDS_8[ground] : GROUNDS_256[ground];
}

/* Whether dark text reads better on it. After the first 16, xterm's colours are a cube of six
 * levels each of red, green and blue, and then 24 greys. */
static bool is_pale(int colour) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, MID_GREY = 245, MID_BRIGHTNESS = 23 };
    if (colour < FIRST_OF_CUBE) {
        return colour != RED && colour != BLUE && colour != MAGENTA;
    }
    if (colour >= FIRST_GREY) {
        return colour >= MID_GREY;
    }
    int place = colour - FIRST_OF_CUBE;
    return 3 * (place / 36) + 6 * (place / 6 % 6) + place % 6 >= MID_BRIGHTNESS;
}

/* Many terminals show the eight colours brighter when they are bold. That turns black into a pale
 * grey, and on a light background green into a shade that is lost. */
static Paint avoid_bright_bold(Paint paint, bool light) {
    if (light && paint.text == BLACK) {
        paint.text = OWN; /* it stays bold, which is what marks a given */
    } else if (paint.text == BLACK || (light && paint.text == GREEN)) {
        paint.effects &= ~(unsigned)BOLD;
    }
    return paint;
}

static unsigned colourless_effects(Ink ink, Ground ground) {
    unsigned effects = COLOURLESS_INKS[ink];
    if (ground == GROUND_CURSOR) {
        effects &= BOLD | ITALIC;
    } else if (ground == GROUND_PEER && effects == FAINT) {
        /* Without shading, the cursor's peers show by their faint lines and dots turning bold.
         * Digits stay as they are, since bold means a given. */
        effects = BOLD;
    }
    return effects | (ground >= GROUND_FIRST_PATCH ? REVERSED : COLOURLESS_GROUNDS[ground]);
}

static Paint paint_ink(ThemeChoice theme, BackgroundChoice background, Ink ink, Ground ground) {
    if (theme == THEME_NONE) {
        return (Paint){OWN, OWN, colourless_effects(ink, ground)};
    }
    bool light = background == BACKGROUND_LIGHT;
    bool is_peers_line = theme == THEME_8 && ground == GROUND_PEER && ink == INK_RULE;
    InkPaint pen = ink_paint(theme, is_peers_line ? INK_ENTRY : ink);
    GroundPaint fill = ground_paint(theme, ground);
    Paint paint = {pen.text[background], fill.behind[light], pen.effects | fill.effects};
    if (paint.behind != OWN) {
        /* On a grey ground, an ink keeps the colour that it has on the background. The exception is
         * the terminal's own text colour, which is unknown and so might not show. */
        short usual = pen.text[light ? BACKGROUND_LIGHT : BACKGROUND_DARK];
        paint.text =
            (short)(is_grey(ground) && usual != OWN ? usual : pen.on_colour[is_pale(paint.behind)]);
    }
    return theme == THEME_8 ? avoid_bright_bold(paint, light) : paint;
}

static Paint paint_glyph(ThemeChoice theme, BackgroundChoice background, Glyph glyph) {
    Paint paint = paint_ink(theme, background, glyph.style.ink, glyph.style.ground);
    if (glyph.is_block) {
        short block = paint_ink(theme, background, INK_TEXT, glyph.block).behind;
        /* Text can take the colour of the terminal's background only by being reversed. */
        return block == OWN ? (Paint){paint.behind, OWN, paint.behind != OWN ? REVERSED : 0}
                            : (Paint){block, paint.behind, 0};
    }
    if (glyph.style.ground == GROUND_KEY && glyph.style.ink == INK_RULE && paint.behind != OWN) {
        paint.text = paint.behind; /* a key on a coloured ground hides its brackets */
    }
    return paint;
}

Darkness theme_darkness(int brightness) {
    enum { NEARLY_BLACK = 20, CHARCOAL = 35 };
    if (brightness < NEARLY_BLACK) {
        return DARKNESS_BLACK;
    }
    return brightness < CHARCOAL ? DARKNESS_USUAL : DARKNESS_CHARCOAL;
}

/* Changes the greys of the tiles to suit the background, and no other colour. */
static short fitted(short colour, Darkness darkness) {
    enum { FIRST_TILE_GREY = 235, TILE_GREYS = 4 };
    static const short greys[][TILE_GREYS] = {[DARKNESS_USUAL] = {235, 236, 237, 238},
                                              [DARKNESS_BLACK] = {234, 236, 237, 238},
                                              [DARKNESS_CHARCOAL] = {232, 233, 234, 235}};
    int place = colour - FIRST_TILE_GREY;
    return (short)(place >= 0 && place < TILE_GREYS ? greys[darkness][place] : colour);
}

Paint theme_paint(const Theme *theme, Glyph glyph) {
    Paint paint = paint_glyph(theme->choice, theme->background, glyph);
    Darkness darkness = theme->background == BACKGROUND_DARK ? theme->darkness : DARKNESS_USUAL;
    return (Paint){fitted(paint.text, darkness), fitted(paint.behind, darkness), paint.effects};
}
