/* The buttons: the modes, and nine digits, which are the palette while colouring. */
#include "play.h"

#include "core/grid.h"
#include "core/language.h"

enum { KEY_GAP = 2, FLAT_FACE_WIDTH = 3, NARROWEST_MODES = 23, TALL_PANEL = 24 };

static const struct {
    const char *name;
    Action action; /* the command that switches to the mode */
} MODES[MODE_COUNT] = {
    [MODE_DIGITS] = {NC_("mode", "Digit"), DO_CANCEL},
    [MODE_NOTES] = {NC_("mode", "Note"), DO_NOTES},
    [MODE_BOX_MARKS] = {NC_("mode", "Box mark"), DO_BOX_MARKS},
    [MODE_COLOUR] = {NC_("mode", "Colour"), DO_COLOUR},
};

const char *mode_name(InputMode mode) {
    return C_("mode", MODES[mode].name);
}

static int count_left(const Play *play, int digit) {
    int left = SIDE;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        left -= play->game->position.board.cells[cell] == digit;
    }
    return left;
}

/* The small character on a digit's key, and its ink. It says how many of the digit are left to
 * place. Once none is left, it is a tick, or ! if two of them conflict. While colouring, it is the
 * letter of the colour. */
static uint32_t detail_of(const Play *play, const Canvas *canvas, int digit, Ink *ink) {
    *ink = INK_DIM;
    if (play->tools.mode == MODE_COLOUR) {
        return canvas->colours != COLOURS_FULL ? (uint32_t)colour_letter(digit) : ' ';
    }
    const Grid *board = &play->game->position.board;
    int left = count_left(play, digit);
    bool in_conflict = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        in_conflict |= board->cells[cell] == digit && grid_clash(board, cell, digit) != NO_CELL;
    }
    bool tells = play_shows_conflicts(play);
    if (left <= 0 && tells && (in_conflict || !canvas_draws_ascii(canvas))) {
        *ink = in_conflict ? INK_BAD : INK_GOOD;
        return in_conflict ? '!' : U'✓';
    }
    return raised_digit(larger(left, 0));
}

static bool is_chosen(const Play *play, int digit) {
    const Tools *tools = &play->tools;
    if (tools->mode == MODE_COLOUR) {
        return tools->digit_first && tools_colour(tools) == digit;
    }
    return play_lit_digit(play) == digit;
}

static Style key_style(const Play *play, const Canvas *canvas, int digit) {
    Click click = click_action(DO_KEYPAD, digit);
    if (play->tools.mode == MODE_COLOUR) {
        return (Style){INK_STRONG, tint_of(digit), click};
    }
    return (Style){count_left(play, digit) > 0 ? INK_STRONG : INK_DIM, button_ground(canvas),
                   click};
}

/* The detail goes under the digit, or after it on a key of one row. */
static void draw_key(const Play *play, Canvas *canvas, Rect key, int digit) {
    Style style = key_style(play, canvas, digit);
    canvas_fill(canvas, key, style, ' ');
    bool is_flat = key.height == 1;
    int x = key.x + (key.width - (is_flat ? FLAT_FACE_WIDTH : 1)) / 2;
    int y = middle_y(key);
    Style faint = style;
    uint32_t detail = detail_of(play, canvas, digit, &faint.ink);
    if (is_flat) {
        canvas_put(canvas, x + 1, y, faint, canvas_draws_ascii(canvas) ? ':' : ' ');
        canvas_put(canvas, x + 2, y, faint, detail);
    } else {
        canvas_put(canvas, x, y + 1, faint, detail);
    }
    if (is_chosen(play, digit)) {
        style.ground = GROUND_CHOSEN;
        canvas_fill(canvas, (Rect){x - 1, y, 3, 1}, style, ' ');
    }
    canvas_put(canvas, x, y, style, (uint32_t)('0' + digit));
}

/* The measures of a keypad of three by three keys. */
typedef struct {
    Size key;
    int gap;   /* between two columns of keys */
    int width; /* of the three columns together */
} Pad;

/* A key is never much wider than it is high. Its width is odd, so its digit can be centred. */
static Pad pad_in(Rect panel, const Canvas *canvas) {
    enum { LOW_PANEL = 17, NARROW_KEY = 7, WIDE_KEY = 13 };
    int height = 1;
    if (canvas_draws_tiles(canvas) && panel.height > LOW_PANEL) {
        height = panel.height >= TALL_PANEL ? 3 : 2;
    }
    int widest_odd = ((panel.width - 2) / 3 - 1) | 1;
    int width = smaller(widest_odd, height == 3 ? WIDE_KEY : NARROW_KEY);
    int gap = panel.width >= 3 * width + 2 * KEY_GAP ? KEY_GAP : 1;
    return (Pad){{width, height}, gap, 3 * width + 2 * gap};
}

/* The keys stand apart, so that the keypad cannot be taken for one more box of the board. */
int draw_keypad(const Play *play, Canvas *canvas, Rect panel, int y) {
    Pad pad = pad_in(panel, canvas);
    for (int i = 0; i < SIDE; i++) {
        Rect key = {panel.x + i % 3 * (pad.key.width + pad.gap), y + i / 3 * (pad.key.height + 1),
                    pad.key.width, pad.key.height};
        draw_key(play, canvas, key, i + 1);
    }
    return 3 * pad.key.height + 2;
}

/* There is no room for gaps, so two shades tell the keys apart. */
void draw_keypad_in_line(const Play *play, Canvas *canvas, Rect line) {
    enum { KEY_WIDTH = 4 };
    int x = line.x + (line.width - SIDE * KEY_WIDTH) / 2;
    for (int digit = 1; digit <= SIDE; digit++, x += KEY_WIDTH) {
        Style style = key_style(play, canvas, digit);
        if (is_chosen(play, digit)) {
            style.ground = GROUND_CHOSEN;
        } else if (style.ground == GROUND_KEY) {
            style.ground = digit % 2 == 1 ? GROUND_ODD_PEER : GROUND_TILE;
        }
        canvas_print(canvas, x, line.y, style, canvas_draws_ascii(canvas) ? " %d: " : " %d  ",
                     digit);
        uint32_t detail = detail_of(play, canvas, digit, &style.ink);
        canvas_put(canvas, x + 2 + canvas_draws_ascii(canvas), line.y, style, detail);
    }
}

static Style mode_style(const Play *play, const Canvas *canvas, InputMode mode) {
    bool on = play->tools.mode == mode;
    return (Style){on ? INK_STRONG : INK_TEXT, on ? GROUND_CURSOR : button_ground(canvas),
                   click_action(DO_MODE, (int)mode)};
}

/* A mode that is off shows the key that switches to it. */
static void draw_mode(const Play *play, Canvas *canvas, Rect button, InputMode mode) {
    Style style = mode_style(play, canvas, mode);
    canvas_fill(canvas, button, style, ' ');
    int end = canvas_text(canvas, button.x + 1, button.y, style, mode_name(mode));
    if (mode != play->tools.mode) {
        Name key = key_label(command_for_action(SCOPE_PLAY, MODES[mode].action)->keys[0]);
        int x = right_of(button) - text_columns(key.text);
        int margin = x > end + 1;
        canvas_text(canvas, x - margin, button.y, with_ink(style, INK_ACCENT), key.text);
    }
}

int draw_modes(const Play *play, Canvas *canvas, Rect panel) {
    Pad pad = pad_in(panel, canvas);
    int width = larger(pad.width, smaller(panel.width, NARROWEST_MODES));
    int pitch = panel.height >= TALL_PANEL ? 2 : 1; /* rows from one pair of buttons to the next */
    int gap = pitch > 1 ? pad.gap : 0;
    int left_width = (width - gap + 1) / 2;
    for (InputMode mode = 0; mode < MODE_COUNT; mode++) {
        Rect button = {panel.x, panel.y + (int)mode / 2 * pitch, left_width, 1};
        if (mode % 2 == 1) {
            button.x += left_width + gap;
            button.width = width - left_width - gap;
        }
        draw_mode(play, canvas, button, mode);
    }
    return pitch + 1;
}

void draw_modes_in_line(const Play *play, Canvas *canvas, Rect line) {
    int width = 0;
    for (InputMode mode = 0; mode < MODE_COUNT; mode++) {
        width += text_columns(mode_name(mode)) + 2;
    }
    int x = line.x + (line.width - width) / 2;
    for (InputMode mode = 0; mode < MODE_COUNT; mode++) {
        Style style = mode_style(play, canvas, mode);
        if (mode != play->tools.mode) {
            style = (Style){INK_DIM, GROUND_NONE, style.click};
        }
        x = canvas_print(canvas, x, line.y, style, " %s ", mode_name(mode));
    }
}
