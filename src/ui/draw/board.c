/* A board as a whole: its shapes, its lines and its numbers. cell.c draws what is in each cell. */
#include "board.h"

#include "cell.h"
#include "core/grid.h"
#include "core/language.h"

const BoardShape BOARD_COMPACT = {.cell_width = 3, .cell_height = 1};

static const BoardShape *const TILED_SHAPES[] = {
    &(const BoardShape){9, 3, .padded = true, .wide_gaps = true, .large = true}, /* 87x39 */
    &(const BoardShape){7, 3, .wide_gaps = true, .large = true},                 /* 69x31 */
    &(const BoardShape){5, 2, .wide_gaps = true},                                /* 51x22 */
    &BOARD_COMPACT,
    NULL,
};

static const BoardShape *const LINED_SHAPES[] = {
    &(const BoardShape){7, 3, .spaced = true, .ruled = true, .large = true}, /* 73x37 */
    &(const BoardShape){7, 2, .spaced = true, .ruled = true},                /* 73x28 */
    &(const BoardShape){5, 1, .spaced = true, .ruled = true},                /* 55x19 */
    &(const BoardShape){3, 1, .spaced = true, .ruled = true},                /* 37x19 */
    &BOARD_COMPACT,
    NULL,
};

/* The two edges, the line between boxes, the line between cells, and the inside of a cell. */
typedef enum { LINE_FIRST, LINE_BOX, LINE_LAST, LINE_THIN, LINE_NONE } GridLineKind;

/* clang-format off */
/* The character where two lines cross, by the GridLineKind of the horizontal one and then of the
 * vertical one. The dotted frame is for ASCII, where thin lines would look like thick ones: colons
 * part the columns, and nothing parts the rows. */
static const uint32_t RULED_FRAME[][6]  = {U"┏┳┓┯━", U"┣╋┫┿━", U"┗┻┛┷━", U"┠╂┨┼─", U"┃┃┃│ "};
static const uint32_t DOTTED_FRAME[][6] = {U"┌┬┐──", U"├┼┤──", U"└┴┘──", U"│││  ", U"│││: "};
static const uint32_t BOXES_FRAME[][6]  = {U"┌┬┐──", U"├┼┤──", U"└┴┘──", U"│││  ", U"│││  "};
static const uint32_t OUTER_FRAME[][6]  = {U"╭─╮──", U"│ │  ", U"╰─╯──", U"│ │  ", U"│ │  "};
/* clang-format on */

/* Where the rows, or the columns, lie. Offsets count from the margin. */
typedef struct {
    int size;      /* of a cell */
    int between;   /* the gap between two cells of a box */
    int extra_gap; /* how much wider the gap between two boxes is */
} Axis;

/* A place along an axis: in a cell, or between two. */
typedef struct {
    GridLineKind line;
    int before, after; /* the rows or columns that touch it: the same one in a cell, -1 for none */
} Crossing;

static Axis columns_of(const BoardShape *shape) {
    return (Axis){shape->cell_width, shape->spaced, shape->spaced ? 0 : 1 + shape->wide_gaps};
}

static Axis rows_of(const BoardShape *shape) {
    return (Axis){shape->cell_height, shape->ruled || shape->padded, !shape->ruled};
}

static int offset_of(Axis axis, int index) {
    return 1 + index * (axis.size + axis.between) + index / 3 * axis.extra_gap;
}

static int length_of(Axis axis) {
    return offset_of(axis, SIDE - 1) + axis.size + 1;
}

static Crossing crossing_at(Axis axis, int offset) {
    int next = 0;
    while (next < SIDE && offset_of(axis, next) <= offset) {
        next++;
    }
    if (next == 0) {
        return (Crossing){LINE_FIRST, -1, 0};
    }
    if (offset < offset_of(axis, next - 1) + axis.size) {
        return (Crossing){LINE_NONE, next - 1, next - 1};
    }
    if (next == SIDE) {
        return (Crossing){LINE_LAST, SIDE - 1, -1};
    }
    return (Crossing){next % 3 == 0 ? LINE_BOX : LINE_THIN, next - 1, next};
}

const BoardShape *const *board_shapes(const Canvas *canvas) {
    return canvas_draws_tiles(canvas) ? TILED_SHAPES : LINED_SHAPES;
}

int board_width(const BoardShape *shape) {
    return length_of(columns_of(shape));
}

int board_height(const BoardShape *shape) {
    return length_of(rows_of(shape));
}

Rect board_cell_area(const Board *board, int cell) {
    const BoardShape *shape = board->shape;
    return (Rect){board->x + offset_of(columns_of(shape), cell_column(cell)),
                  board->y + offset_of(rows_of(shape), cell_row(cell)), shape->cell_width,
                  shape->cell_height};
}

Board board_of(const BoardShape *shape, int x, int y, const Grid *givens, const Grid *digits) {
    Board board = {.shape = shape, .x = x, .y = y, .frame = INK_FRAME, .cursor = NO_CELL};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        bool given = givens->cells[cell] != 0;
        board.cells[cell] = (CellLook){
            .digit = digits->cells[cell], .given = given, .ink = given ? INK_GIVEN : INK_ENTRY};
    }
    return board;
}

void cell_light_notes(CellLook *look, DigitSet digits, NoteLook how) {
    look->notes |= digits_without(digits, look->box_marks);
    while (digits != 0) {
        look->note_looks[digits_pop(&digits)] = how;
    }
}

void board_show_conflicts(Board *board, const Grid *digits) {
    for (CellSet conflicts = grid_conflicts(digits); cells_any(conflicts);) {
        CellLook *look = &board->cells[cells_pop(&conflicts)];
        look->ground = GROUND_CONFLICT;
        look->signs = "!!";
    }
}

void board_show_cursor(Board *board, Canvas *canvas, int cell) {
    board->cursor = cell;
    board->cursor_shown = true;
    Rect area = board_cell_area(board, cell);
    canvas->caret_x = middle_x(area);
    canvas->caret_y = middle_y(area);
}

void board_show_writing(Board *board, const Game *game, const Position *position) {
    int depth = game_trial_depth(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        look->notes = position->notes[cell];
        look->box_marks = game->cells[cell].box_marks;
        int trial = game_trial_of(game, cell);
        if (trial > 0) {
            look->ink = trial == depth ? INK_TRIAL : INK_OUTER_TRIAL;
            look->signs = " ?";
        }
    }
}

void board_show_colours(Board *board, const Game *game, const Canvas *canvas) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const CellState *state = &game->cells[cell];
        CellLook *look = &board->cells[cell];
        if (state->colour != 0) {
            look->ground = tint_of(state->colour);
            /* With eight colours some of the palette look alike, so the letter is needed. */
            look->letter =
                (char)(canvas->colours == COLOURS_EIGHT ? colour_letter(state->colour) : 0);
            look->badge = colour_letter(state->colour);
        }
        for (int digit = 1; digit <= SIDE; digit++) {
            int colour = state->note_colours[digit];
            if (colour != 0 && look->note_looks[digit].ink != INK_BAD) {
                look->note_looks[digit] =
                    (NoteLook){INK_TEXT, patch_of(colour), colour_letter(colour)};
            }
        }
    }
}

void describe_conflict(Buffer *text, const Grid *digits, int cursor) {
    CellSet conflicts = grid_conflicts(digits);
    if (!cells_any(conflicts)) {
        return;
    }
    bool at_cursor = cursor != NO_CELL && cells_has(conflicts, cursor);
    int cell = at_cursor ? cursor : cells_first(conflicts);
    int digit = digits->cells[cell];
    int other = grid_clash(digits, cell, digit);
    buffer_print(text, _("Conflict: %s has two %ds, at %s and %s."),
                 unit_name(shared_unit(cell, other)).text, digit, cell_name(cell).text,
                 cell_name(other).text);
}

static bool is_tiled(const Board *board, const Canvas *canvas) {
    return canvas_draws_tiles(canvas) && !board->shape->spaced;
}

/* The cursor and the selection are drawn as outlines. GROUND_NONE if the cell has neither. */
static Ground outline_of(const Board *board, int cell) {
    if (board->cursor_shown && cell == board->cursor) {
        return GROUND_CURSOR;
    }
    return board->cells[cell].selected ? GROUND_SELECTED : GROUND_NONE;
}

/* An outline also fills its cell, unless that would hide a colour with a meaning. */
Ground board_cell_ground(const Board *board, const Canvas *canvas, int cell) {
    Ground own = board->cells[cell].ground;
    bool is_plain = own == GROUND_NONE || own == GROUND_PEER;
    bool fills = (is_plain && !board->shows_hint) || canvas->colours == COLOURS_NONE;
    if (outline_of(board, cell) != GROUND_NONE && fills) {
        return outline_of(board, cell);
    }
    if (!is_plain || !is_tiled(board, canvas)) {
        return own;
    }
    bool odd = cell % 2 == 1;
    if (own == GROUND_PEER) {
        return odd ? GROUND_ODD_PEER : GROUND_PEER;
    }
    return odd ? GROUND_ODD_TILE : GROUND_TILE;
}

/* Lines are shaded where all the cells that touch them are shaded alike, so that a row reads as
 * one band. */
static Ground shared_ground(const Board *board, Crossing across, Crossing down) {
    if (across.before < 0 || across.after < 0 || down.before < 0 || down.after < 0) {
        return GROUND_NONE;
    }
    Ground ground = board->cells[cell_at(across.before, down.before)].ground;
    bool alike = board->cells[cell_at(across.before, down.after)].ground == ground &&
                 board->cells[cell_at(across.after, down.before)].ground == ground &&
                 board->cells[cell_at(across.after, down.after)].ground == ground;
    return alike ? ground : GROUND_NONE;
}

static void draw_lines(const Board *board, Canvas *canvas) {
    const BoardShape *shape = board->shape;
    const uint32_t(*frame)[6] = is_tiled(board, canvas) ? OUTER_FRAME : BOXES_FRAME;
    if (shape->spaced && !canvas_draws_ascii(canvas)) {
        frame = RULED_FRAME;
    } else if (shape->spaced && shape->cell_width > 1) {
        frame = DOTTED_FRAME;
    }
    Axis rows = rows_of(shape);
    Axis columns = columns_of(shape);
    for (int y = 0; y < length_of(rows); y++) {
        Crossing across = crossing_at(rows, y);
        for (int x = 0; x < length_of(columns); x++) {
            Crossing down = crossing_at(columns, x);
            bool thin = across.line >= LINE_THIN && down.line >= LINE_THIN;
            Style style = inked(thin ? INK_RULE : board->frame);
            style.ground = frame == OUTER_FRAME ? GROUND_NONE : shared_ground(board, across, down);
            canvas_put(canvas, board->x + x, board->y + y, style, frame[across.line][down.line]);
        }
    }
}

static Click click_of(const Board *board, int cell) {
    return board->clickable ? click_action(DO_CELL, cell) : NO_CLICK;
}

/* The rows above and below a padded tile are half its own and half its neighbour's. */
static void draw_padding(const Board *board, Canvas *canvas, int cell) {
    Rect area = board_cell_area(board, cell);
    Ground own = board_cell_ground(board, canvas, cell);
    int place_in_box = cell_row(cell) % 3;
    Ground next = place_in_box < 2 ? board_cell_ground(board, canvas, cell + SIDE) : GROUND_NONE;
    Rect row = first_rows(area, 1);
    if (place_in_box == 0) {
        row.y = area.y - 1;
        canvas_fill_halves(canvas, row, GROUND_NONE, own, click_of(board, cell));
    }
    row.y = bottom_of(area);
    canvas_fill_halves(canvas, row, own, next, click_of(board, cell));
}

/* Carries a stroke over the lines or gaps between this cell and its neighbours to the right and
 * below. */
static void join_strokes(const Board *board, Canvas *canvas, int cell) {
    const CellLook *look = &board->cells[cell];
    Rect area = board_cell_area(board, cell);
    Style style = inked(INK_STROKE);
    if ((look->strokes & STROKE_RIGHT) != 0 && cell_column(cell) < SIDE - 1 &&
        (look[1].strokes & STROKE_LEFT) != 0) {
        int width = board_cell_area(board, cell + 1).x - right_of(area);
        style.ground = canvas_at(canvas, right_of(area), area.y).style.ground;
        canvas_fill(canvas, (Rect){right_of(area), middle_y(area), width, 1}, style, U'─');
    }
    if ((look->strokes & STROKE_DOWN) != 0 && cell_row(cell) < SIDE - 1 &&
        (look[SIDE].strokes & STROKE_UP) != 0) {
        int x = middle_x(area);
        int end = board_cell_area(board, cell + SIDE).y;
        for (int y = bottom_of(area); y < end; y++) {
            /* A stroke's character has one ground. So it skips a row of padding whose halves have
             * two colours, unless both are greys. */
            Glyph under = canvas_at(canvas, x, y);
            if (!under.is_block || under.block == under.style.ground ||
                (is_grey(under.block) && is_grey(under.style.ground))) {
                style.ground = under.style.ground;
                canvas_put(canvas, x, y, style, U'│');
            }
        }
    }
}

static void draw_numbers(const Board *board, Canvas *canvas) {
    int y = board->y - !board->numbers_in_frame;
    if (y < 0) {
        /* No row is left above the cells, so the numbers go in the gap under the top boxes. */
        y = board_cell_area(board, cell_at(3, 0)).y - 1;
    }
    for (int i = 0; i < SIDE; i++) {
        Rect area = board_cell_area(board, cell_at(i, i));
        bool has_cursor = board->cursor != NO_CELL;
        Ink row = has_cursor && cell_row(board->cursor) == i ? INK_ACCENT : INK_DIM;
        Ink column = has_cursor && cell_column(board->cursor) == i ? INK_ACCENT : INK_DIM;
        uint32_t number = (uint32_t)('1' + i);
        canvas_put(canvas, board->x - 1, middle_y(area), inked(row), number);
        canvas_put(canvas, middle_x(area), y, inked(column), number);
    }
}

static bool has_notes(const Board *board) {
    bool any = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        any |= (board->cells[cell].notes | board->cells[cell].box_marks) != 0;
    }
    return any;
}

void board_draw(const Board *board, Canvas *canvas) {
    bool tiled = is_tiled(board, canvas);
    /* ASCII has no small digits for notes, so brackets tell the other digits from them. */
    bool bracketed = canvas_draws_ascii(canvas) && has_notes(board);
    if (!tiled || board->frame != INK_FRAME) {
        draw_lines(board, canvas);
    }
    CellArea places[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        places[cell] = (CellArea){.shape = board->shape,
                                  .area = board_cell_area(board, cell),
                                  .ground = board_cell_ground(board, canvas, cell),
                                  .outline = outline_of(board, cell),
                                  .click = click_of(board, cell),
                                  .lit_digit = board->lit_digit,
                                  .tiled = tiled,
                                  .shows_hint = board->shows_hint,
                                  .bracketed = bracketed};
        if (board->shape->padded) {
            draw_padding(board, canvas, cell);
        }
        cell_draw(&board->cells[cell], &places[cell], canvas);
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        join_strokes(board, canvas, cell);
        if (places[cell].outline != GROUND_NONE) {
            cell_draw_outline(&places[cell], canvas);
        }
    }
    if (board->numbered) {
        draw_numbers(board, canvas);
    }
}
