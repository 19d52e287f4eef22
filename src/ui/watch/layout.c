/* Where the parts of the watch screen go, in any window from 40x19 up.
 *
 *  narrow           narrow, tall     80x24                 large, as on a projector
 *  +---------+      +---------+      +-------+-------+     +-------+--------------+
 *  | board   |      | board   |      | board | view  |     |       | reason       |
 *  | or view |      | view    |      +-------+-------+     | board | code | stack |
 *  | text    |      | text    |      | text          |     | text  | tree         |
 *  +---------+      +---------+      +---------------+     +-------+--------------+
 *
 * In a large window the board stays modest, so that the reason, the code and the stack have the
 * middle. Any room beyond what they need becomes a margin on every side. Where too few rows are
 * left under the board, as at 120x30, the text runs along the whole bottom.
 *
 * A beginner gets no tree and no counters, and gets tabs only where the board needs one. */
#include "watch.h"

enum {
    CODE_ROWS = 13,          /* the longest pseudocode, and also a compact board */
    SPACED_CODE_ROWS = 17,   /* plain's pseudocode, with a blank row between its lines */
    LEAST_VIEW_ROWS = 6,     /* the code or the tree, under the board */
    LEAST_TREE_ROWS = 8,     /* the tree, under the code */
    TEXT_ROWS = 7,           /* the counters, a reason and a lesson, at 80 columns */
    TEXT_ROOM = 440,         /* the same, in characters */
    LEAST_TEXT_ROWS = 4,     /* gaps and the counters' row give way to keep this many */
    CANDIDATES_COLUMNS = 77, /* a chart whose cells hold all their candidates */
    LEGEND_COLUMNS = 115,    /* the keys in one row */
    BOARD_MARGINS = 3,

    /* A large window. The stage is the part of it that is used. */
    LEAST_STAGE_HEIGHT = 28,
    USUAL_STAGE_HEIGHT = 42,
    STAGE_ROWS = 5,          /* the header, a gap, the board's caption, the counters and the keys */
    MOST_CELL_WIDTH = 5,     /* wider cells would crowd out the code */
    LEAST_TEXT_COLUMNS = 34, /* under the board */
    LESSON_ROOM = 330,       /* a lesson's text, in characters */
    WIDE_TEXT_ROWS = 3,      /* the same, along the bottom */
    LEAST_MIDDLE_COLUMNS = 60, /* the code and the stack */
    MOST_MIDDLE_COLUMNS = 88,  /* with the code's remarks */
    REASON_ROWS = 3,
    BEGINNERS_ROWS = 24, /* the reason, and the code beside a stack of five calls */

    /* A race. */
    LANE_ROWS = 2,      /* a lane's name and counters */
    RACE_TEXT_ROWS = 6, /* a board larger than the compact one must leave this many for text */
    NARROW_LANE = 30,   /* below this width, the text under the lanes needs more rows */
    WIDE_LANE = 70,     /* from this width, a reason fits in two rows */
};

/* Two of these fit in 40 columns. */
static const BoardShape BOARD_NARROW = {.cell_width = 1, .cell_height = 1, .spaced = true};

static bool needs_chart(WatchView view) {
    return view == VIEW_HEAT || view == VIEW_CANDIDATES;
}

/* Returns the body: what is left between the header and the legend. */
static Rect place_header_and_legend(WatchLayout *layout, Rect stage, bool has_few_keys) {
    bool two_rows = stage.height >= LEAST_HEIGHT && stage.width < LEGEND_COLUMNS && !has_few_keys;
    int legend_rows = two_rows ? 2 : 1;
    layout->header = first_rows(stage, 1);
    layout->legend = last_rows(stage, legend_rows);
    return below(first_rows(stage, stage.height - legend_rows), 1);
}

/* Returns the row after the board. */
static int place_board(WatchLayout *layout, int lane, int x, int y) {
    Rect *board = &layout->lanes[lane].board;
    *board = (Rect){x, y + !layout->numbers_in_frame, board_width(layout->shape),
                    board_height(layout->shape)};
    return bottom_of(*board);
}

/* The counters take the first row. */
static void place_text(WatchLayout *layout, Rect area) {
    layout->lanes[0].counters = first_rows(area, 1);
    layout->text = below(area, 1);
}

static void place_view(WatchLayout *layout, Rect area) {
    if (layout->view == VIEW_CODE || layout->view_is_on_board) {
        layout->code = area;
    } else if (layout->view == VIEW_TREE) {
        layout->tree = area;
    } else {
        layout->chart = area;
    }
}

/* Where there is room, the code stays above a chart, and the tree joins the code. */
static void place_views(WatchLayout *layout, Rect area, bool for_beginner) {
    bool wants_tree = layout->view == VIEW_CODE || layout->view_is_on_board;
    int lower_rows = wants_tree ? LEAST_TREE_ROWS : CODE_ROWS;
    int code_rows = area.height > SPACED_CODE_ROWS + lower_rows ? SPACED_CODE_ROWS : CODE_ROWS;
    Rect lower = below(area, code_rows + 1);
    if (for_beginner || layout->view == VIEW_TREE || lower.height < lower_rows) {
        place_view(layout, area);
        return;
    }
    layout->code = first_rows(area, code_rows);
    if (wants_tree) {
        layout->tree_heading = first_rows(lower, 1);
        layout->tree = below(lower, 1);
    } else {
        layout->chart = lower;
    }
}

static int text_rows_for(Rect body) {
    return larger(TEXT_ROWS, TEXT_ROOM / body.width);
}

static bool fits_under_board(Rect body, WatchView view) {
    int rows_left = body.height - CODE_ROWS - 1 - text_rows_for(body);
    return rows_left >= (needs_chart(view) ? CODE_ROWS : LEAST_VIEW_ROWS);
}

/* The stack goes beside the board, unless the view has one. Returns the area under the board. */
static Rect place_board_in_column(WatchLayout *layout, Rect area) {
    int y = place_board(layout, 0, area.x + 1 + (area.width > NARROW_WIDTH), area.y);
    int x = right_of(layout->lanes[0].board) + 1;
    if (layout->view != VIEW_CODE) {
        layout->stack = (Rect){x, area.y, right_of(area) - x, y - area.y};
    }
    return below(area, y - area.y);
}

/* One thing at a time, or the board over the view if the window is tall. */
static void lay_out_column(WatchLayout *layout, Rect body, bool for_beginner) {
    WatchView view = layout->view;
    bool both = view != VIEW_BOARD && view != VIEW_CANDIDATES && fits_under_board(body, view);
    Rect rest = both ? place_board_in_column(layout, body) : body;
    layout->tabs = within_margins(first_rows(rest, 1), 1);
    rest = below(rest, 1);
    if (view == VIEW_BOARD) {
        rest = place_board_in_column(layout, rest);
    } else {
        int rows = larger(rest.height - text_rows_for(body), both ? 0 : CODE_ROWS);
        place_views(layout, within_margins(first_rows(rest, rows), body.width > NARROW_WIDTH + 1),
                    for_beginner);
        rest = below(rest, rows);
    }
    /* Where rows are few, the counters go beside the tabs. */
    if (rest.height > LEAST_TEXT_ROWS) {
        place_text(layout, within_margins(rest, 1));
    } else {
        layout->text = within_margins(rest, 1);
    }
}

static void lay_out_side_by_side(WatchLayout *layout, Rect body, bool for_beginner) {
    int y =
        place_board(layout, 0, body.x + 2, body.y + (body.height > CODE_ROWS + LEAST_TEXT_ROWS));
    /* At 80 columns the code and the stack cannot spare a column for the gap. */
    int x = right_of(layout->lanes[0].board) + (body.width > USUAL_WIDTH);
    Rect text = last_rows(body, smaller(bottom_of(body) - y, TEXT_ROWS));
    Rect right = {x, body.y, right_of(body) - x, body.height - text.height};
    place_text(layout, within_margins(text, 1));
    if (for_beginner) {
        layout->lanes[0].counters.height = 0;
        layout->text = within_margins(text, 1);
    }
    layout->tabs = first_rows(right, !for_beginner);
    place_views(layout, below(right, 1), for_beginner);
}

static int left_column_width(const BoardShape *shape) {
    return larger(board_width(shape), LEAST_TEXT_COLUMNS) + 2 * BOARD_MARGINS;
}

/* The rows that a lesson's text needs if it is only as wide as the board. */
static int text_rows_under(const BoardShape *shape) {
    return LESSON_ROOM / board_width(shape);
}

/* Whether the column numbers take a row above the board. If not, they go in its frame. */
static bool has_row_of_numbers(const BoardShape *shape) {
    return shape->padded || shape->spaced;
}

static int stage_height(const BoardShape *shape, int text_rows) {
    int board_rows = board_height(shape) + has_row_of_numbers(shape);
    return larger(board_rows + text_rows + STAGE_ROWS, LEAST_STAGE_HEIGHT);
}

/* The largest board that leaves room for the middle. NULL if none does: the window is not large. */
static const BoardShape *shape_for_large(WatchWindow window) {
    Size size = window.size;
    for (int i = 0; window.shapes != NULL && window.shapes[i] != NULL; i++) {
        const BoardShape *shape = window.shapes[i];
        if (left_column_width(shape) + LEAST_MIDDLE_COLUMNS <= size.width &&
            shape->cell_width <= MOST_CELL_WIDTH &&
            stage_height(shape, WIDE_TEXT_ROWS) <= size.height) {
            return shape;
        }
    }
    return NULL;
}

static void lay_out_large(WatchLayout *layout, Size window, bool for_beginner) {
    const BoardShape *shape = layout->shape;
    int left_width = left_column_width(shape);
    int height = larger(stage_height(shape, text_rows_under(shape) + 1),
                        for_beginner ? 0 : USUAL_STAGE_HEIGHT);
    Rect stage = centred(window, left_width + MOST_MIDDLE_COLUMNS, height);
    Rect body = below(place_header_and_legend(layout, stage, for_beginner), 1);

    layout->view_is_on_board = shape != &BOARD_COMPACT && needs_chart(layout->view);
    layout->numbers_in_frame = !has_row_of_numbers(shape);
    /* The row under the board is for the caption of the heat or the candidates. */
    int y = place_board(layout, 0, body.x + 2, body.y) + !for_beginner;
    place_text(layout, (Rect){body.x + 2, y, left_width - 2 * BOARD_MARGINS, bottom_of(body) - y});

    Rect middle = {body.x + left_width, body.y, body.width - left_width - 1, body.height - 1};
    if (layout->text.height > text_rows_under(shape)) {
        layout->text = below(layout->text, !for_beginner);
    } else {
        /* The text does not fit under the board, so it runs along the whole bottom. */
        layout->text = last_rows(layout->text, smaller(layout->text.height, WIDE_TEXT_ROWS + 1));
        layout->text.width = right_of(middle) - layout->text.x;
        middle.height = layout->text.y - 1 - middle.y;
    }
    layout->tabs = first_rows(middle, !for_beginner);
    middle = below(middle, for_beginner ? larger(2, (middle.height - BEGINNERS_ROWS) / 2) : 2);
    layout->lanes[0].reason = first_rows(middle, REASON_ROWS);
    place_views(layout, below(middle, REASON_ROWS), for_beginner);
}

static WatchLayout layout_for_one(WatchWindow window, WatchView view, bool for_beginner) {
    WatchLayout layout = {.shape = shape_for_large(window)};
    Rect all = {0, 0, window.size.width, window.size.height};
    Rect body = place_header_and_legend(&layout, all, for_beginner);
    bool wide = window.size.width >= USUAL_WIDTH;
    bool has_board_tab = !wide && !fits_under_board(body, VIEW_CODE);
    layout.first_view = has_board_tab ? VIEW_BOARD : VIEW_CODE;
    layout.last_view = for_beginner && has_board_tab ? VIEW_CODE : VIEW_CANDIDATES;
    layout.view = view < layout.first_view ? layout.first_view : view;
    if (layout.shape != NULL) {
        lay_out_large(&layout, window.size, for_beginner);
        return layout;
    }
    layout.shape = &BOARD_COMPACT;
    layout.numbers_in_frame = true;
    WatchLayout beside = layout;
    if (wide) {
        lay_out_side_by_side(&beside, body, for_beginner);
        /* A chart of candidates that is too wide to go beside the board takes the board's place. */
        if (view != VIEW_CANDIDATES || beside.chart.width >= CANDIDATES_COLUMNS) {
            return beside;
        }
    }
    lay_out_column(&layout, body, for_beginner);
    layout.tabs = wide ? beside.tabs : layout.tabs;
    return layout;
}

static const BoardShape *largest_for_race(WatchWindow window, Rect lane) {
    for (int i = 0; window.shapes != NULL && window.shapes[i] != NULL; i++) {
        if (board_width(window.shapes[i]) + BOARD_MARGINS <= lane.width &&
            board_height(window.shapes[i]) + LANE_ROWS + RACE_TEXT_ROWS <= lane.height) {
            return window.shapes[i];
        }
    }
    return board_width(&BOARD_COMPACT) + 2 <= lane.width ? &BOARD_COMPACT : &BOARD_NARROW;
}

static WatchLayout layout_for_race(WatchWindow window) {
    WatchLayout layout = {0};
    Rect all = {0, 0, window.size.width, window.size.height};
    Rect body = place_header_and_legend(&layout, all, false);
    Rect area = {body.x, body.y, body.width / MOST_LANES, body.height};
    layout.shape = largest_for_race(window, area);
    layout.numbers_in_frame = !layout.shape->padded;
    bool narrow = layout.shape == &BOARD_NARROW;
    int spare_rows = body.height - board_height(layout.shape) - LANE_ROWS - layout.shape->padded;
    /* The lanes' reasons get what the text can spare, if that is enough to read. */
    int text_rows = area.width < NARROW_LANE ? 5 : 3;
    int reason_rows = smaller(spare_rows - text_rows, area.width >= WIDE_LANE ? 2 : 4);
    reason_rows = reason_rows < 2 ? 0 : reason_rows;
    for (int i = 0; i < MOST_LANES; i++, area.x += area.width) {
        LaneLayout *lane = &layout.lanes[i];
        Rect inner = {area.x + 1, area.y, area.width - 1 - !narrow, area.height};
        lane->name = first_rows(inner, 1);
        int y = place_board(&layout, i, inner.x + !narrow, inner.y + 1);
        lane->counters = (Rect){inner.x, y, inner.width, 1};
        lane->reason = (Rect){inner.x, y + 1, inner.width, reason_rows};
    }
    Rect rest = below(body, bottom_of(layout.lanes[0].reason) - body.y);
    layout.text = within_margins(below(rest, rest.height > LEAST_TEXT_ROWS), 1);
    return layout;
}

WatchLayout watch_layout(const Watch *watch) {
    return playback_is_race(&watch->playback)
               ? layout_for_race(watch->window)
               : layout_for_one(watch->window, watch->view, watch_is_for_beginner(watch));
}
