/* Lays out a screen of one board and a panel of text, in one of three ways:
 *
 *  beside              beside, in a low window    stacked
 *  +--------------+    +-------+--------+         +--------+
 *  | header       |    |       | header |         | header |
 *  | board  panel |    | board | panel  |         | board  |
 *  | legend       |    |       | legend |         | panel  |
 *  +--------------+    +-------+--------+         | legend |
 *                                                 +--------+ */
#include "board.h"

enum {
    NUMBERS_WIDTH = 2, /* the row numbers, and a column before them */
    NARROWEST_PANEL = 21,
    NARROWEST_PANEL_BY_LARGE_BOARD = 27,
    NARROWEST_PANEL_WITH_HEADER = 38,
    WIDEST_PANEL = 48,
    LOWEST_PANEL = 4,
    TALLEST_PANEL = 12,
    PANEL_LEGEND_ROWS = 2,
};

/* 1 if the top and bottom rows of the margin are free for other things, and else 0. Tiles leave
 * them empty unless they are padded. */
static int empty_margin(const BoardShape *shape, const Canvas *canvas) {
    return canvas_draws_tiles(canvas) && !shape->padded;
}

/* The rows of the board and its column numbers. The numbers can share a row with a frame, but not
 * with padding. */
static int rows_needed(const BoardShape *shape, const Canvas *canvas) {
    return board_height(shape) + shape->padded - empty_margin(shape, canvas);
}

/* The columns that are left beside the board, less a blank one on each side. */
static int room_for_panel(const BoardShape *shape, int width) {
    return width - NUMBERS_WIDTH - board_width(shape) - 2;
}

static Rect stage_beside(const BoardShape *shape, const Canvas *canvas) {
    enum { ROWS_AROUND = 6 }; /* for the header, the legend and the gaps */
    int width = NUMBERS_WIDTH + board_width(shape) + WIDEST_PANEL + 2;
    return centred(canvas_size(canvas), larger(width, USUAL_WIDTH),
                   larger(rows_needed(shape, canvas) + ROWS_AROUND, USUAL_HEIGHT));
}

static Rect board_at(const BoardShape *shape, int x, int y) {
    return (Rect){x, y, board_width(shape), board_height(shape)};
}

/* A wide panel gives some of its columns to the gap before it. */
static Rect panel_beside(Rect board, Rect stage, int top, int bottom) {
    int x = right_of(board) + 1;
    x += right_of(stage) - x > NARROWEST_PANEL_WITH_HEADER ? 2 : 0;
    return (Rect){x, top, right_of(stage) - 1 - x, bottom - top};
}

static BoardLayout beside(const BoardShape *shape, const Canvas *canvas) {
    Rect stage = stage_beside(shape, canvas);
    /* The header and the legend take a row each. Spare rows go in turn to lifting the numbers off
     * the frame, a gap above the legend, a second row of legend, and a gap under the header. */
    int spare = stage.height - rows_needed(shape, canvas) - 2;
    bool lifts_numbers = !canvas_draws_tiles(canvas) && spare > 0;
    spare -= lifts_numbers;
    BoardLayout layout = {.stage = stage,
                          .header = first_rows(stage, 1),
                          .shape = shape,
                          .numbers_in_frame = !lifts_numbers && !shape->padded,
                          .legend = last_rows(stage, spare >= 2 ? 2 : 1)};
    layout.board = board_at(shape, stage.x + NUMBERS_WIDTH,
                            stage.y + 1 + (spare >= 3) + !layout.numbers_in_frame);
    layout.panel = panel_beside(layout.board, stage, layout.board.y + empty_margin(shape, canvas),
                                layout.legend.y - (spare > 0));
    return layout;
}

static BoardLayout beside_in_low_window(const BoardShape *shape, const Canvas *canvas) {
    Rect stage = stage_beside(shape, canvas);
    int spare = stage.height - rows_needed(shape, canvas);
    bool numbers_in_frame = (spare <= 0 && !shape->padded) || empty_margin(shape, canvas);
    BoardLayout layout = {.stage = stage, .shape = shape, .numbers_in_frame = numbers_in_frame};
    layout.board =
        board_at(shape, stage.x + NUMBERS_WIDTH, stage.y + !numbers_in_frame + smaller(spare, 0));
    layout.panel =
        panel_beside(layout.board, stage, stage.y + 3, bottom_of(stage) - PANEL_LEGEND_ROWS - 1);
    Rect column = {layout.panel.x - 1, stage.y, layout.panel.width + 2, stage.height};
    layout.header = first_rows(column, 2);
    layout.legend = last_rows(column, PANEL_LEGEND_ROWS);
    return layout;
}

static BoardLayout stacked(const BoardShape *shape, const Canvas *canvas) {
    enum { LEAST_WIDTH = 60 };
    int width = 2 * NUMBERS_WIDTH + board_width(shape);
    int rows = board_height(shape) + shape->padded;
    Rect stage = centred(canvas_size(canvas), larger(width, LEAST_WIDTH), rows + 4 + TALLEST_PANEL);
    int spare = stage.height - rows - 2 - LOWEST_PANEL;
    bool lifts_numbers = shape->padded || (!canvas_draws_tiles(canvas) && spare >= 4);
    BoardLayout layout = {.stage = stage,
                          .header = first_rows(stage, 1),
                          .shape = shape,
                          .numbers_in_frame = !lifts_numbers,
                          .stacked = true,
                          .legend = last_rows(stage, spare >= 5 ? 2 : 1)};
    int x = stage.x + larger((stage.width - board_width(shape) + 1) / 2, 1);
    layout.board = board_at(shape, x, stage.y + 1 + lifts_numbers);
    layout.panel = (Rect){stage.x + 1, bottom_of(layout.board), stage.width - 2,
                          layout.legend.y - bottom_of(layout.board)};
    return layout;
}

BoardLayout board_layout(const Canvas *canvas) {
    for (const BoardShape *const *next = board_shapes(canvas); *next != NULL; next++) {
        const BoardShape *shape = *next;
        int panel = room_for_panel(shape, canvas->width);
        int spare_rows = canvas->height - rows_needed(shape, canvas);
        bool is_wide = shape->cell_width > 5;
        if (spare_rows >= 2 &&
            panel >= (is_wide ? NARROWEST_PANEL_BY_LARGE_BOARD : NARROWEST_PANEL)) {
            return beside(shape, canvas);
        }
        if (is_wide && spare_rows + empty_margin(shape, canvas) >= 0 &&
            panel >= NARROWEST_PANEL_WITH_HEADER) {
            return beside_in_low_window(shape, canvas);
        }
        /* A low panel would look lost under a large board, so there it must be taller. */
        int panel_rows = is_wide ? TALLEST_PANEL - 4 : LOWEST_PANEL + 1;
        if (canvas->width > board_width(shape) &&
            spare_rows - empty_margin(shape, canvas) >= 2 + panel_rows) {
            return stacked(shape, canvas);
        }
    }
    return stacked(&BOARD_COMPACT, canvas);
}

Board board_in(const BoardLayout *layout, const Position *position) {
    Board board = board_of(layout->shape, layout->board.x, layout->board.y, &position->givens,
                           &position->board);
    board.numbered = true;
    board.numbers_in_frame = layout->numbers_in_frame;
    return board;
}
