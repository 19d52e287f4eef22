/* The board of a step. The views Heat and Candidates write their figures into its cells or, where
 * those are too small, into a board of their own. */
#include <stdio.h>

#include "core/language.h"
#include "watch.h"

enum {
    FRAME_LINES = 4,     /* around the boxes, in each direction */
    MOST_HEAT_WIDTH = 5, /* of a chart's cell */
    MOST_CANDIDATES_WIDTH = 8
};

/* The grounds are those of the game, so a clash looks as a conflict does there. Only a dead end and
 * an illegal move get the strongest. With INK_TEXT, a digit keeps the ink of its origin. */
static const struct {
    Ink ink;
    Ground ground;
    const char *signs;
} SPOT_LOOKS[SPOT_COUNT] = {
    [SPOT_CHOSEN] = {INK_TEXT, GROUND_SELECTED, "()"},
    [SPOT_TRIED] = {INK_NOTICE, GROUND_FIRST_TINT + PALETTE_PURPLE - 1, "??"},
    [SPOT_PLACED] = {INK_ENTRY, GROUND_CURSOR, "›‹"},
    [SPOT_REJECTED] = {INK_BAD, GROUND_CONFLICT, "xx"},
    [SPOT_CLASH] = {INK_TEXT, GROUND_CONFLICT, "!!"},
    [SPOT_FORCED] = {INK_FORCED, GROUND_FIRST_TINT + PALETTE_GREEN - 1, "=="},
    [SPOT_SWEPT] = {INK_FORCED, GROUND_NONE, "=="},
    [SPOT_TAKEN_BACK] = {INK_NOTICE, GROUND_FIRST_TINT + PALETTE_ORANGE - 1, "--"},
    [SPOT_DEAD_END] = {INK_BAD, GROUND_REMOVE, "##"},
    [SPOT_LEADS_ON] = {INK_NOTICE, GROUND_FIRST_TINT + PALETTE_PURPLE - 1, "??"},
    [SPOT_ILLEGAL] = {INK_TEXT, GROUND_CONFLICT, "**"},
    [SPOT_AT_FAULT] = {INK_TEXT, GROUND_REMOVE, "**"},
};

static void add_scene(const Scene *scene, const Canvas *canvas, Board *board) {
    static const Ink origin_inks[] = {
        [DIGIT_GIVEN] = INK_GIVEN, [DIGIT_GUESSED] = INK_ENTRY, [DIGIT_FORCED] = INK_FORCED};
    SceneBoard shown = scene_board(scene);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        SceneCell own = shown.cells[cell];
        Ink ink = SPOT_LOOKS[own.spot].ink;
        CellLook *look = &board->cells[cell];
        look->digit = own.digit;
        look->ink = ink != INK_TEXT ? ink : origin_inks[own.origin];
        look->ground = SPOT_LOOKS[own.spot].ground;
        look->signs = SPOT_LOOKS[own.spot].signs;
        look->crossed = own.spot == SPOT_DEAD_END && own.digit == 0 && !canvas_draws_signs(canvas);
    }
    board->cursor = shown.focus;
}

/* At most three characters: "999", "12k", ".3M". */
static Name short_count(uint64_t count) {
    static const char suffixes[] = "kMGTPEE";
    Name name;
    int scale = -1;
    for (; count >= 1000; scale++) {
        count /= 1000;
    }
    if (scale < 0) {
        snprintf(name.text, sizeof name.text, "%d", (int)count);
    } else if (count < 100) {
        snprintf(name.text, sizeof name.text, "%d%c", (int)count, suffixes[scale]);
    } else {
        snprintf(name.text, sizeof name.text, ".%d%c", (int)count / 100, suffixes[scale + 1]);
    }
    return name;
}

static Ground heat_of(uint64_t count, uint64_t most) {
    if (count == 0) {
        return GROUND_NONE;
    }
    /* Each shade covers a factor of three, since counts grow by multiplying. */
    Ground heat = GROUND_HEAT_4;
    for (most /= 3; heat > GROUND_HEAT_1 && count <= most; most /= 3) {
        heat--;
    }
    return heat;
}

static void draw_with_heat(const Scene *scene, Board *board, Canvas *canvas) {
    const uint64_t *retreats = scene->moment->tally.retreats_from;
    uint64_t most = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        most = retreats[cell] > most ? retreats[cell] : most;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board->cells[cell] = (CellLook){.ground = heat_of(retreats[cell], most)};
    }
    board_draw(board, canvas);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Rect place = board_cell_area(board, cell);
        Style style = {retreats[cell] > 0 ? INK_TEXT : INK_DIM,
                       board_cell_ground(board, canvas, cell), NO_CLICK};
        canvas_right(canvas, place.x + (place.width + 3) / 2, middle_y(place), style,
                     scene->start->cells[cell] != 0 ? "" : short_count(retreats[cell]).text);
    }
}

static int fewest_candidates(const SearchView *view) {
    int fewest = SIDE;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (view->board.cells[cell] == 0) {
            fewest = smaller(fewest, digits_count(view->candidates[cell]));
        }
    }
    return fewest;
}

/* The cells with the fewest candidates are shaded, except in a quiz, which may ask for them. */
static void add_candidates(const Scene *scene, Board *board) {
    int fewest = fewest_candidates(&scene->view);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        if (look->digit != 0) {
            continue;
        }
        look->notes = scene->view.candidates[cell];
        look->crossed &= look->notes == 0;
        if (digits_count(look->notes) == fewest && scene->question == QUESTION_NONE &&
            look->ground == GROUND_NONE) {
            look->ground = GROUND_AREA;
            look->badge = '*';
        }
    }
}

static void draw_board_for_view(const Scene *scene, WatchView view, int cursor, Board *board,
                                Canvas *canvas) {
    if (view == VIEW_HEAT) {
        draw_with_heat(scene, board, canvas);
        return;
    }
    board->clickable = true;
    add_scene(scene, canvas, board);
    if (view == VIEW_CANDIDATES) {
        add_candidates(scene, board);
    }
    if (cursor != NO_CELL) {
        /* A placed digit has the cursor's colour too, and must not look like a second cursor. */
        if (board->cursor != NO_CELL && board->cells[board->cursor].ground == GROUND_CURSOR) {
            board->cells[board->cursor].ground = GROUND_NONE;
        }
        board->cells[cursor].signs = "??";
        board_show_cursor(board, canvas, cursor);
    }
    for (int cell = 0; cell < CELL_COUNT && board->shape->cell_width == 1; cell++) {
        board->cells[cell].signs = NULL; /* they would cover the digits beside it */
    }
    board_draw(board, canvas);
}

static void draw_caption(WatchView view, const Scene *scene, Canvas *canvas, Rect row) {
    if (view == VIEW_HEAT) {
        canvas_centre(canvas, row, inked(INK_STRONG), _(" retreats from each cell "));
    } else if (view == VIEW_CANDIDATES && scene->question == QUESTION_NONE) {
        canvas_centre(canvas, row, inked(INK_STRONG),
                      canvas_draws_signs(canvas) ? _(" * fewest candidates ")
                                                 : _(" shaded: fewest candidates "));
    }
}

void draw_search_board(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas,
                       Rect area) {
    /* To choose a cell the user needs to see the digits, which the heat would hide. */
    bool needs_digits = cursor != NO_CELL && layout->view == VIEW_HEAT;
    WatchView view = layout->view_is_on_board && !needs_digits ? layout->view : VIEW_BOARD;
    Board board = board_of(layout->shape, area.x, area.y, scene->start, &scene->view.board);
    board.numbered = layout->shape->cell_width > 1;
    board.numbers_in_frame = layout->numbers_in_frame;
    draw_board_for_view(scene, view, cursor, &board, canvas);
    draw_caption(view, scene, canvas, (Rect){area.x, bottom_of(area), area.width, 1});
}

void draw_chart(const Scene *scene, const WatchLayout *layout, int cursor, Canvas *canvas) {
    Rect area = layout->chart;
    int most_width = layout->view == VIEW_HEAT ? MOST_HEAT_WIDTH : MOST_CANDIDATES_WIDTH;
    int width = smaller((area.width - FRAME_LINES) / SIDE, most_width);
    int height = clamped((area.height - FRAME_LINES) / SIDE, 1, width / 2);
    BoardShape shape = {.cell_width = width, .cell_height = height};
    int spare = area.width - board_width(&shape);
    Rect place = {area.x + (spare + 1) / 2, area.y, board_width(&shape), board_height(&shape)};
    Board board = board_of(&shape, place.x, place.y, scene->start, &scene->view.board);
    board.numbered = spare > 0;
    board.numbers_in_frame = true;
    draw_board_for_view(scene, layout->view, cursor, &board, canvas);
    draw_caption(layout->view, scene, canvas, last_rows(place, 1));
}
