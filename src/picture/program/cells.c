/* Cuts out the cells, and separates the ink in each from its background.
 *
 * Every cell is measured by itself. Highlights give each cell a background of its own, and light
 * ink on a dark cell may stand beside dark ink on a light one. */
#include "steps.h"

enum { FLAT_GRAIN = 1 }; /* the most that compression leaves on a plain background */

/* Cutting out a cell. */

/* The part of the picture that holds the board, shrunk until its cells are not much larger than a
 * CellImage. A point of the mesh, times `scale`, less `origin`, is a point here. */
typedef struct {
    PIX *pix;
    Point origin;
    double scale;

    /* Asking Leptonica for these at each pixel would be slow. */
    const l_uint32 *pixels;
    int width, height, stride;
} BoardCrop;

static BoardCrop crop_to_board(const Picture *picture, const Mesh *mesh) {
    BoardCrop crop = {.scale = picture->reduction};
    Bounds bounds = NO_BOUNDS;
    for (int i = 0; i < LINE_COUNT * LINE_COUNT; i++) {
        Point node = mesh->nodes[i / LINE_COUNT][i % LINE_COUNT];
        int x = larger((int)(node.x * crop.scale), 0);
        int y = larger((int)(node.y * crop.scale), 0);
        bounds = bounds_joined(bounds, (Bounds){x, y, x + 2, y + 2});
    }
    BOX *box = boxCreate(bounds.left, bounds.top, bounds_width(bounds), bounds_height(bounds));
    crop.pix = pixClipRectangle(picture->colour, box, NULL);
    crop.origin = (Point){bounds.left, bounds.top};
    boxDestroy(&box);
    while (mesh_cell_size(mesh) * crop.scale > 1.7 * CELL_PIXELS) {
        pix_halve(&crop.pix);
        crop.origin = (Point){crop.origin.x / 2, crop.origin.y / 2};
        crop.scale /= 2;
    }
    crop.pixels = pixGetData(crop.pix);
    crop.width = pixGetWidth(crop.pix);
    crop.height = pixGetHeight(crop.pix);
    crop.stride = pixGetWpl(crop.pix);
    return crop;
}

/* Interpolates between the four nearest pixels, in fixed point. A pixel is 0xRRGGBBAA. */
static void sample_colour(const BoardCrop *crop, Point point, uint8_t colour[3]) {
    enum { ONE = 256 };
    double x = point.x * crop->scale - crop->origin.x - 0.5;
    double y = point.y * crop->scale - crop->origin.y - 0.5;
    unsigned across = (unsigned)(clamp(x, 0, crop->width - 1.01) * ONE);
    unsigned down = (unsigned)(clamp(y, 0, crop->height - 1.01) * ONE);
    const l_uint32 *upper = &crop->pixels[down / ONE * (unsigned)crop->stride + across / ONE];
    const l_uint32 *lower = upper + crop->stride;
    across %= ONE;
    down %= ONE;
    for (unsigned channel = 0, shift = 24; channel < 3; channel++, shift -= 8) {
        unsigned above =
            (upper[0] >> shift & 255) * (ONE - across) + (upper[1] >> shift & 255) * across;
        unsigned below =
            (lower[0] >> shift & 255) * (ONE - across) + (lower[1] >> shift & 255) * across;
        colour[channel] = (uint8_t)((above * (ONE - down) + below * down) / (ONE * ONE));
    }
}

static void sample_cell(CellImage *image, const BoardCrop *crop, const Mesh *mesh, int cell) {
    const Point *upper = &mesh->nodes[cell_row(cell)][cell_column(cell)];
    const Point *lower = &mesh->nodes[cell_row(cell) + 1][cell_column(cell)];
    for (int y = 0; y < CELL_PIXELS; y++) {
        Point left = point_between(upper[0], lower[0], (y + 0.5) / CELL_PIXELS);
        Point right = point_between(upper[1], lower[1], (y + 0.5) / CELL_PIXELS);
        for (int x = 0; x < CELL_PIXELS; x++) {
            sample_colour(crop, point_between(left, right, (x + 0.5) / CELL_PIXELS),
                          image->colours[y * CELL_PIXELS + x]);
        }
    }
}

/* Separating the ink from the background. */

/* `radius` is in cells. */
static bool is_near_middle(int x, int y, double radius) {
    Point middle = {CELL_PIXELS / 2.0, CELL_PIXELS / 2.0};
    return point_distance((Point){x + 0.5, y + 0.5}, middle) < radius * CELL_PIXELS;
}

/* The median colour of a disc in the middle of the cell. Some apps put a digit on a disc, so the
 * corners may have another colour. */
static Rgb background_colour(const CellImage *image) {
    double values[3][CELL_AREA / 4];
    int count = 0;
    for (int y = 0; y < CELL_PIXELS; y += 3) {
        for (int x = 0; x < CELL_PIXELS; x += 3) {
            if (!is_near_middle(x, y, 0.41)) {
                continue;
            }
            for (int channel = 0; channel < 3; channel++) {
                values[channel][count] = image->colours[y * CELL_PIXELS + x][channel];
            }
            count++;
        }
    }
    return (Rgb){{median(values[0], count), median(values[1], count), median(values[2], count)}};
}

/* The direction, among colours, in which the ink differs from the background. The pixels that
 * differ most decide it, and those near the lines count for little. With no ink it is towards
 * black. */
static Rgb ink_direction(const CellImage *image) {
    enum { MARGIN = CELL_PIXELS / 7 };
    Rgb direction = {{-1e-9, -1e-9, -1e-9}};
    for (int y = MARGIN; y < CELL_PIXELS - MARGIN; y += 2) {
        for (int x = MARGIN; x < CELL_PIXELS - MARGIN; x += 2) {
            Rgb change = rgb_minus(colour_at(image, y * CELL_PIXELS + x), image->background);
            const double *by = change.channels;
            double weight = (by[0] * by[0] + by[1] * by[1] + by[2] * by[2]) *
                            (is_near_middle(x, y, 0.33) ? 1 : 0.05);
            for (int channel = 0; channel < 3; channel++) {
                direction.channels[channel] += weight * by[channel];
            }
        }
    }
    return direction;
}

/* Makes a grey picture that is lighter where the cell's colour lies further in that direction. */
static PIX *project_colours(const CellImage *image, Rgb direction) {
    const double *along = direction.channels;
    double total = fabs(along[0]) + fabs(along[1]) + fabs(along[2]);
    int weights[3];
    int lowest = 0;
    for (int channel = 0; channel < 3; channel++) {
        weights[channel] = (int)(256 * along[channel] / total);
        lowest += 255 * smaller(weights[channel], 0);
    }
    PIX *levels = pixCreate(CELL_PIXELS, CELL_PIXELS, 8);
    for (int y = 0; y < CELL_PIXELS; y++) {
        l_uint32 *row = pixGetData(levels) + y * pixGetWpl(levels);
        for (int x = 0; x < CELL_PIXELS; x++) {
            const uint8_t *colour = image->colours[y * CELL_PIXELS + x];
            int level = weights[0] * colour[0] + weights[1] * colour[1] + weights[2] * colour[2];
            l_setDataByte(row, x, (level - lowest) / 256);
        }
    }
    return levels;
}

/* A top-hat filter takes away whatever is too broad to be a digit, such as a shadow. */
static void measure_ink(CellImage *image) {
    enum { BROADEST_INK = CELL_PIXELS / 2 - 1, MARGIN = CELL_PIXELS / 8 };
    Rgb direction = ink_direction(image);
    image->light_ink = rgb_luma(direction) > 0;
    PIX *levels = project_colours(image, direction);
    PIX *ink = pixTophat(levels, BROADEST_INK, BROADEST_INK, L_TOPHAT_WHITE);
    pix_to_plane(ink, ink_of(image));
    pixDestroy(&levels);
    pixDestroy(&ink);

    /* The filter's zero is the bottom of the background's grain. Move it to the grain's middle. */
    double values[CELL_AREA / 4];
    int count = 0;
    for (int y = MARGIN; y < CELL_PIXELS - MARGIN; y += 2) {
        for (int x = MARGIN; x < CELL_PIXELS - MARGIN; x += 2) {
            values[count++] = image->ink[y * CELL_PIXELS + x];
        }
    }
    double middle = quantile(values, count, 0.4);
    image->grain = middle - quantile(values, count, 0.1);
    for (int i = 0; i < CELL_AREA; i++) {
        image->ink[i] -= (float)middle;
    }
}

/* Erasing the lines and corners around a cell. */

/* Erases the line at one edge of a cell. `first` is the edge's first pixel, and the other two are
 * steps in the array of ink. A row near the edge loses only the ink that runs all along it, so a
 * digit that touches the line keeps the rest of its strokes. */
static void erase_line(float *first, int along, int inwards) {
    enum { DEPTH = CELL_PIXELS / 5, ALWAYS_ERASED = 3, END = CELL_PIXELS / 8 };
    for (int depth = 0; depth < DEPTH; depth++, first += inwards) {
        double values[CELL_PIXELS];
        for (int i = 0; i < CELL_PIXELS; i++) {
            values[i] = first[i * along];
        }
        double line = fmax(quantile(&values[END], CELL_PIXELS - 2 * END, 0.12), 0);
        for (int i = 0; i < CELL_PIXELS; i++) {
            float *ink = &first[i * along];
            if (depth < ALWAYS_ERASED) {
                *ink = 0;
            } else if (*ink > 0) { /* what is below 0 is the background's grain */
                *ink = (float)fmax(*ink - 2 * line, 0);
            }
        }
    }
}

/* A corner of a cell, and the steps from it towards the middle. */
typedef struct {
    int pixel, across, down;
} CellCorner;

static const CellCorner CORNERS[4] = {{0, 1, CELL_PIXELS},
                                      {CELL_PIXELS - 1, -1, CELL_PIXELS},
                                      {CELL_AREA - CELL_PIXELS, 1, -CELL_PIXELS},
                                      {CELL_AREA - 1, -1, -CELL_PIXELS}};

/* A digit may stand on a disc, or on a tile with round corners, and what lies outside that looks
 * like ink. This follows the diagonal inwards until such ink ends, and returns how far that place
 * is from the middle, in cells. It returns 0 if the corner has no such ink. */
static double radius_of_background(const CellImage *image, CellCorner corner) {
    enum { PAST_LINE = 4, DEEPEST = CELL_PIXELS * 3 / 10, FAINT = 6 };
    const float *ink = &image->ink[corner.pixel];
    int inwards = corner.across + corner.down;
    double threshold = fmax(ink[PAST_LINE * inwards] / 2, FAINT);
    int depth = PAST_LINE;
    while (depth < DEEPEST && ink[depth * inwards] > threshold) {
        depth++;
    }
    return depth > PAST_LINE && depth < DEEPEST ? M_SQRT2 * (0.5 - (depth + 0.7) / CELL_PIXELS) : 0;
}

static void erase_corner(CellImage *image, CellCorner corner, double radius) {
    for (int y = 0; y < CELL_PIXELS / 2; y++) {
        for (int x = 0; x < CELL_PIXELS / 2 && !is_near_middle(x, y, radius); x++) {
            image->ink[corner.pixel + x * corner.across + y * corner.down] = 0;
        }
    }
}

static void erase_surroundings(CellImage *image) {
    double radii[4];
    int round_corners = 0;
    for (int i = 0; i < 4; i++) {
        radii[i] = image->flat ? radius_of_background(image, CORNERS[i]) : 0;
        round_corners += radii[i] > 0;
    }
    erase_line(image->ink, 1, CELL_PIXELS);
    erase_line(&image->ink[CELL_AREA - CELL_PIXELS], 1, -CELL_PIXELS);
    erase_line(image->ink, CELL_PIXELS, 1);
    erase_line(&image->ink[CELL_PIXELS - 1], CELL_PIXELS, -1);
    /* Ink in only one or two corners may be notes, and is kept. So is ink that reaches much deeper
     * in one corner than in another. */
    double least_radius = fmax(fmax(radii[0], radii[1]), fmax(radii[2], radii[3])) - 0.07;
    for (int i = 0; i < 4 && round_corners >= 3; i++) {
        if (radii[i] > 0) {
            erase_corner(image, CORNERS[i], fmax(radii[i], least_radius));
        }
    }
}

/* The whole board. */

static bool has_uniform_background(const BoardReading *board) {
    enum { ENOUGH_CELLS = 20 };
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int alike = 0;
        for (int other = 0; other < CELL_COUNT; other++) {
            alike += background_distance(&board->cells[cell], &board->cells[other]) < 1.5;
        }
        if (alike >= ENOUGH_CELLS) {
            return true;
        }
    }
    return false;
}

/* A uniform background suggests a screenshot, and so do straight lines. But paper may be evenly
 * lit, and is then known by its tilt. Or it may face the camera squarely, and is then known by
 * being grey or grainy. */
static bool is_photograph(const BoardReading *board, const Mesh *mesh) {
    enum { WHITE = 200 };
    if (has_uniform_background(board)) {
        return !board->light_ink && mesh_slope(mesh) > 0.05;
    }
    double lumas[CELL_COUNT];
    double grains[CELL_COUNT];
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        lumas[cell] = rgb_luma(board->cells[cell].image.background);
        grains[cell] = board->cells[cell].image.grain;
    }
    bool like_paper =
        quantile(lumas, CELL_COUNT, 0.8) < WHITE || quantile(grains, CELL_COUNT, 0.1) > FLAT_GRAIN;
    return !board->straight || (!board->light_ink && like_paper);
}

void cut_cells(BoardReading *board, const Picture *picture, const Mesh *mesh) {
    BoardCrop crop = crop_to_board(picture, mesh);
    double lightness = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellImage *image = &board->cells[cell].image;
        sample_cell(image, &crop, mesh, cell);
        image->background = background_colour(image);
        measure_ink(image);
        lightness += (image->light_ink ? 1 : -1) * strongest_ink(image);
    }
    pixDestroy(&crop.pix);
    board->light_ink = lightness > 0;
    board->photographed = is_photograph(board, mesh);
    int flat_cells = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellImage *image = &board->cells[cell].image;
        image->flat = !board->photographed && image->grain <= FLAT_GRAIN;
        flat_cells += image->flat;
        erase_surroundings(image);
        find_shapes(image);
    }
    board->textured = flat_cells < CELL_COUNT / 3;
}
