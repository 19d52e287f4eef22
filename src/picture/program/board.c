/* Finds the board that a picture is of.
 *
 *   for each threshold, and each lattice that it gives:
 *       choose the nine by nine cells on or around the lattice that have the most lines
 *       lay a mesh on those lines
 *       keep the mesh if the lines are those of a whole Sudoku board
 *   choose among the boards that were kept */
#include <stdlib.h>

#include "steps.h"

/* How surely a contrast is that of a line: 0 up to one grey level, and 1 from two levels on. */
static double presence(double contrast) {
    return clamp(contrast - 1, 0, 1);
}

static bool is_box_line(int line) {
    return line == 3 || line == 6;
}

/* Choosing nine by nine cells of a lattice. */

enum { MOST_SURVEYED = 24 }; /* cells, each way */

/* The contrast of each piece of line in and around a lattice. */
typedef struct {
    const Lattice *lattice;
    int cells;    /* along the side of one of the lattice's squares: 1, 3 or 9 */
    Bounds range; /* in cells */
    double above[MOST_SURVEYED + 1][MOST_SURVEYED + 1]; /* each cell, by row and column */
    double left_of[MOST_SURVEYED + 1][MOST_SURVEYED + 1];
} LineSurvey;

static Point survey_point(const LineSurvey *survey, int x, int y) {
    return lattice_point(survey->lattice, (double)(survey->range.left + x) / survey->cells,
                         (double)(survey->range.top + y) / survey->cells);
}

/* Turns a span of the lattice's squares into the span of cells to survey. The lattice may be only a
 * part of the board, so the span is widened to wherever the board might reach. */
static void widen_span(int cells, int *low, int *high) {
    int missing = SIDE / cells - (*high - *low);
    int margin = cells == SIDE ? 0 : larger(missing, 1);
    *low = (*low - margin) * cells;
    *high = (*high + margin) * cells;
    while (*high - *low > MOST_SURVEYED) {
        *low += cells;
        *high -= *high - *low > MOST_SURVEYED ? cells : 0;
    }
}

/* If the lattice's squares are boxes or a whole board, only the lines around boxes are measured. */
static void survey_lines(LineSurvey *survey, const Picture *picture) {
    const double slack = 0.2;
    Bounds *range = &survey->range;
    *range = survey->lattice->extent;
    widen_span(survey->cells, &range->left, &range->right);
    widen_span(survey->cells, &range->top, &range->bottom);
    int spacing = survey->cells == 1 ? 1 : 3;
    for (int y = 0; y <= bounds_height(*range); y++) {
        for (int x = 0; x <= bounds_width(*range); x++) {
            Point corner = survey_point(survey, x, y);
            Point right = survey_point(survey, x + 1, y);
            Point below = survey_point(survey, x, y + 1);
            if (y % spacing == 0) {
                survey->above[y][x] =
                    line_contrast(picture, corner, right, point_minus(below, corner), slack);
            }
            if (x % spacing == 0) {
                survey->left_of[y][x] =
                    line_contrast(picture, corner, below, point_minus(right, corner), slack);
            }
        }
    }
}

/* Scores the nine by nine cells with this top left corner. Each piece of line earns 1. Those
 * between boxes earn more if they are heavy, which tells a board from the same board moved down by
 * one row onto an app's keypad. */
static double window_score(const LineSurvey *survey, int left, int top) {
    double score = 0;
    for (int line = 0; line < LINE_COUNT; line++) {
        for (int i = 0; i < SIDE; i++) {
            double across = survey->above[top + line][left + i];
            double down = survey->left_of[top + i][left + line];
            score += presence(across) + presence(down);
            score += is_box_line(line) ? log((1 + across) * (1 + down)) / 2 : 0;
        }
    }
    return score;
}

/* Returns false if no nine by nine cells have lines enough to be worth a closer look. */
static bool place_mesh(Mesh *mesh, const Picture *picture, const Lattice *lattice, int cells) {
    enum { LEAST_SCORE = 45 };
    LineSurvey survey = {.lattice = lattice, .cells = cells};
    survey_lines(&survey, picture);
    double best = LEAST_SCORE;
    int best_left = 0;
    int best_top = 0;
    for (int top = 0; top + SIDE <= bounds_height(survey.range); top += cells) {
        for (int left = 0; left + SIDE <= bounds_width(survey.range); left += cells) {
            double score = window_score(&survey, left, top);
            if (score > best) {
                best = score;
                best_left = left;
                best_top = top;
            }
        }
    }
    for (int y = 0; y < LINE_COUNT; y++) {
        for (int x = 0; x < LINE_COUNT; x++) {
            mesh->nodes[y][x] = survey_point(&survey, best_left + x, best_top + y);
        }
    }
    return best > LEAST_SCORE;
}

/* Judging whether a mesh lies on a whole Sudoku board. */

/* The contrast of the piece of line that runs from (x, y) to (x + 1, y) of the mesh. */
static double piece_contrast(const Picture *picture, const Mesh *mesh, int x, double y) {
    return line_contrast(picture, mesh_point(mesh, x, y), mesh_point(mesh, x + 1, y),
                         mesh_step_down(mesh, x + 0.5, y), 0.1);
}

/* Fills in the contrast of each piece of a horizontal line, and returns their median. */
static double measure_line(const Picture *picture, const Mesh *mesh, int row,
                           double contrasts[SIDE]) {
    double copy[SIDE];
    for (int x = 0; x < SIDE; x++) {
        copy[x] = contrasts[x] = piece_contrast(picture, mesh, x, row);
    }
    return median(copy, SIDE);
}

/* Whether lines run through the middles of the boxes, as they do on a board of 6 or 12. That is so
 * if one of them is clear beside the lines between boxes, or if all three are there but faint. */
static bool has_halved_boxes(const Picture *picture, const Mesh *mesh, double box_contrast) {
    double present = 0;
    for (int row = 1; row < SIDE; row += 3) {
        int clear = 0;
        for (int x = 0; x < SIDE; x++) {
            double contrast = piece_contrast(picture, mesh, x, row + 0.5);
            clear += contrast > box_contrast / 6;
            present += presence(contrast / 2) / (3 * SIDE);
        }
        if (clear >= 0.75 * SIDE) {
            return true;
        }
    }
    return present >= 0.9;
}

typedef enum {
    ROWS_WRONG,
    ROWS_RIGHT,
    ROWS_RUN_ON /* right within the mesh, but the lines go on past one of its sides */
} RowsVerdict;

/* Judges the eight inner horizontal lines. A piece counts as missing if it is much fainter than the
 * rest of its line. */
static RowsVerdict judge_rows(const Picture *picture, const Mesh *mesh) {
    double in_column[SIDE] = {0}; /* how many of the lines cross each column */
    double beyond[2] = {0};       /* the same, just outside the left and the right side */
    double box_lines = 0;         /* the share of the two lines between boxes that is there */
    double box_contrast = 0;
    for (int row = 1; row < SIDE; row++) {
        double contrasts[SIDE];
        double usual = measure_line(picture, mesh, row, contrasts);
        for (int x = 0; x < SIDE; x++) {
            double present = contrasts[x] > usual / 10 ? presence(contrasts[x]) : 0;
            in_column[x] += present * presence(usual);
            box_lines += is_box_line(row) ? present / (2 * SIDE) : 0;
        }
        for (int side = 0; side < 2; side++) {
            double contrast = piece_contrast(picture, mesh, side == 0 ? -1 : SIDE, row);
            beyond[side] += contrast > usual / 3 ? presence(contrast) * presence(usual) : 0;
        }
        box_contrast += is_box_line(row) ? usual / 2 : 0;
    }
    double usual = median(in_column, SIDE) + 1e-6;
    bool lacks_a_column = 1 - quantile(in_column, SIDE, 0) / usual >= 0.7;
    if (box_lines <= 0.8 || lacks_a_column || has_halved_boxes(picture, mesh, box_contrast)) {
        return ROWS_WRONG;
    }
    return fmax(beyond[0], beyond[1]) / usual >= 0.7 ? ROWS_RUN_ON : ROWS_RIGHT;
}

/* The outer quarter of the outer cells may be cut off. So nine by nine points are tested, evenly
 * spread from 0.25 to 8.75. */
static bool lies_in_picture(const Picture *picture, const Mesh *mesh) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        Point point =
            mesh_point(mesh, 0.25 + cell_column(cell) * 8.5 / 8, 0.25 + cell_row(cell) * 8.5 / 8);
        if (point.x < 0 || point.y < 0 || point.x > picture->greys[0].width ||
            point.y > picture->greys[0].height) {
            return false;
        }
    }
    return true;
}

/* To lie on a grid of another size, a mesh must crowd some rows and spread others. */
static bool has_even_rows(const Mesh *mesh) {
    const double greatest_ratio = 1.35;
    double before = 0;
    for (int row = 0; row < SIDE; row++) {
        double heights[LINE_COUNT];
        for (int x = 0; x < LINE_COUNT; x++) {
            heights[x] = point_distance(mesh->nodes[row][x], mesh->nodes[row + 1][x]);
        }
        double height = median(heights, LINE_COUNT);
        if (row > 0 && fmax(height, before) > greatest_ratio * fmin(height, before)) {
            return false;
        }
        before = height;
    }
    return true;
}

static bool is_nine_by_nine(const Picture *picture, const Mesh *mesh) {
    Mesh transposed = mesh_transposed(mesh);
    if (!lies_in_picture(picture, mesh) || !has_even_rows(mesh) || !has_even_rows(&transposed)) {
        return false;
    }
    RowsVerdict rows = judge_rows(picture, mesh);
    RowsVerdict columns = judge_rows(picture, &transposed);
    /* Lines that run on in one direction may be those of the puzzle next to this one. If they run
     * on in both, this is a part of a larger grid. */
    bool is_part = rows == ROWS_RUN_ON && columns == ROWS_RUN_ON;
    return rows != ROWS_WRONG && columns != ROWS_WRONG && !is_part;
}

/* Adds the cells on both sides of each gap in a horizontal line between boxes. */
static void add_gaps(const Picture *picture, const Mesh *mesh, bool transposed, CellSet *cells) {
    for (int row = 3; row < SIDE; row += 3) {
        double contrasts[SIDE];
        double usual = measure_line(picture, mesh, row, contrasts);
        for (int x = 0; x < SIDE; x++) {
            if (contrasts[x] < usual / 8) {
                cells_add(cells, transposed ? cell_at(x, row - 1) : cell_at(row - 1, x));
                cells_add(cells, transposed ? cell_at(x, row) : cell_at(row, x));
            }
        }
    }
}

/* A single gap does not count, since a highlight may make one. */
CellSet board_covered_cells(const Picture *picture, const Mesh *mesh) {
    enum { BESIDE_ONE_GAP = 2 };
    CellSet cells = {0};
    Mesh transposed = mesh_transposed(mesh);
    add_gaps(picture, mesh, false, &cells);
    add_gaps(picture, &transposed, true, &cells);
    return cells_count(cells) > BESIDE_ONE_GAP ? cells : (CellSet){0};
}

/* Gathering the boards, and choosing one. */

enum {
    MOST_BOARDS = 16,
    MOST_LATTICES = 40, /* for each threshold; this and the next bound the time on a busy picture */
    MOST_MESHES = 30,   /* in all */
    SMALLEST_CELL = 12, /* pixels */
    FEWEST_CELLS = 4,   /* in a lattice of cells that is worth trying */
};

/* Roughly where a grid is in the picture. */
typedef struct {
    Point centre;
    double width;
} GridPlace;

typedef struct {
    Mesh mesh;
    GridPlace place;
    double fit;
    bool well_seen; /* holes were found all over it, so another threshold will do no better */
} FoundBoard;

typedef struct {
    const Picture *picture;
    FoundBoard boards[MOST_BOARDS];
    int count;
    int meshes_tried;
    GridPlace other_grid; /* the largest lattice that held no board; its width is 0 for none */
} BoardSearch;

static bool covers(GridPlace place, Point point) {
    return point_distance(place.centre, point) < place.width / 2;
}

/* Of two boards that overlap, only one is kept. That is the better fit if they are alike in size,
 * and otherwise the larger. */
static void add_board(BoardSearch *search, const Mesh *mesh, bool well_seen) {
    GridPlace place = {mesh_point(mesh, 4.5, 4.5), SIDE * mesh_cell_size(mesh)};
    FoundBoard board = {*mesh, place, mesh_fit(mesh, search->picture), well_seen};
    for (FoundBoard *old = search->boards; old < search->boards + search->count; old++) {
        if (covers(old->place, place.centre) || covers(place, old->place.centre)) {
            double old_width = old->place.width;
            bool alike = place.width < 1.5 * old_width && old_width < 1.5 * place.width;
            if (alike ? board.fit > old->fit : place.width > old_width) {
                *old = board;
            }
            old->well_seen |= alike && well_seen;
            return;
        }
    }
    if (search->count < MOST_BOARDS) {
        search->boards[search->count++] = board;
    }
}

/* Looks for a board, supposing that each of the lattice's squares is `cells` cells wide. */
static bool try_squares_of(int cells, BoardSearch *search, const Lattice *lattice) {
    const Picture *picture = search->picture;
    Mesh mesh;
    if (!place_mesh(&mesh, picture, lattice, cells)) {
        return false;
    }
    search->meshes_tried++;
    mesh_follow_lines(&mesh, picture);
    /* With no lines inside the boxes, the mesh may have followed rows of notes instead. */
    bool is_board =
        is_nine_by_nine(picture, &mesh) ||
        (cells == 3 && mesh_straighten(&mesh, picture) && is_nine_by_nine(picture, &mesh));
    if (is_board) {
        int cells_seen = lattice->hole_count * cells * cells;
        add_board(search, &mesh, cells < SIDE && cells_seen > CELL_COUNT * 3 / 4);
    }
    return is_board;
}

/* A hole may be a cell, a box, or a board whose inner lines were too faint to see. */
static bool try_lattice(BoardSearch *search, const Lattice *lattice) {
    int squares = longer_side(lattice->extent);
    bool may_be_cells = lattice->hole_count >= FEWEST_CELLS;
    bool may_be_boxes = squares <= 7 && lattice->hole_size > 3 * SMALLEST_CELL;
    bool may_be_board = squares == 1 && lattice->hole_size > SIDE * SMALLEST_CELL;
    return (may_be_cells && try_squares_of(1, search, lattice)) ||
           (may_be_boxes && try_squares_of(3, search, lattice)) ||
           (may_be_board && try_squares_of(SIDE, search, lattice));
}

/* A grid that is no board is remembered, so that the message can say that its size is wrong. */
static void note_other_grid(BoardSearch *search, const Lattice *lattice) {
    Bounds extent = lattice->extent;
    Point first = lattice_point(lattice, extent.left, extent.top);
    Point last = lattice_point(lattice, extent.right, extent.bottom);
    double width = point_distance(first, last) / M_SQRT2;
    bool is_grid = shorter_side(extent) >= 4 && lattice->hole_count >= 12;
    if (is_grid && width > search->other_grid.width) {
        search->other_grid = (GridPlace){point_between(first, last, 0.5), width};
    }
}

/* Whether the lattice lies on a board that has been found, and could not improve on that board. */
static bool is_known(const BoardSearch *search, const Lattice *lattice) {
    Point middle = bounds_centre(lattice->extent);
    Point centre = lattice_point(lattice, middle.x, middle.y);
    double width = bounds_width(lattice->extent) *
                   point_distance(centre, lattice_point(lattice, middle.x + 1, middle.y));
    for (int i = 0; i < search->count; i++) {
        GridPlace place = search->boards[i].place;
        if (point_distance(place.centre, centre) < 0.65 * place.width &&
            (search->boards[i].well_seen || width < 0.5 * place.width)) {
            return true;
        }
    }
    return false;
}

static void try_threshold(BoardSearch *search, int threshold) {
    Holes holes = holes_find(search->picture, threshold);
    Lattice lattice;
    int tried = 0;
    while (tried < MOST_LATTICES && search->meshes_tried < MOST_MESHES &&
           lattice_grow(&lattice, &holes)) {
        if (!is_known(search, &lattice)) {
            tried += lattice.hole_count >= FEWEST_CELLS || lattice.hole_size > 3 * SMALLEST_CELL;
            if (!try_lattice(search, &lattice)) {
                note_other_grid(search, &lattice);
            }
        }
    }
    free(holes.items);
}

/* The search ends early if a board fills so much of the picture that no rival has room. */
static bool is_over(const BoardSearch *search) {
    const Plane *grey = &search->picture->greys[0];
    for (int i = 0; i < search->count; i++) {
        const FoundBoard *board = &search->boards[i];
        if (board->well_seen && board->place.width > 0.6 * smaller(grey->width, grey->height)) {
            return true;
        }
    }
    return search->meshes_tried >= MOST_MESHES;
}

/* Takes the largest board. If others are nearly as large, one must be in the picture's middle. */
static Finding choose_board(const BoardSearch *search, Mesh *mesh) {
    GridPlace other = search->other_grid;
    if (search->count == 0) {
        return other.width > 0 ? FOUND_OTHER_SIZE : FOUND_NO_BOARD;
    }
    const Plane *grey = &search->picture->greys[0];
    Point middle = {grey->width / 2.0, grey->height / 2.0};
    const FoundBoard *end = search->boards + search->count;
    const FoundBoard *best = search->boards;
    for (const FoundBoard *board = search->boards; board < end; board++) {
        best = board->place.width > best->place.width ? board : best;
    }
    int rivals = 0;
    double least_width = 0.8 * best->place.width;
    for (const FoundBoard *board = search->boards; board < end; board++) {
        if (board->place.width > least_width) {
            rivals++;
            best = covers(board->place, middle) ? board : best;
        }
    }
    if (rivals > 1 && point_distance(best->place.centre, middle) > 0.3 * best->place.width) {
        return FOUND_SEVERAL_BOARDS;
    }
    /* A newspaper prints yesterday's solution small, beside the puzzle. That small board must not
     * be read in place of a larger one in the middle that is cut off. */
    if (other.width > best->place.width && covers(other, middle) &&
        !covers(other, best->place.centre)) {
        return FOUND_OTHER_SIZE;
    }
    *mesh = best->mesh;
    return FOUND_BOARD;
}

Finding board_find(const Picture *picture, int thresholds, Mesh *mesh) {
    BoardSearch search = {.picture = picture};
    for (int threshold = 0; threshold < thresholds && !is_over(&search); threshold++) {
        try_threshold(&search, threshold);
    }
    return choose_board(&search, mesh);
}
