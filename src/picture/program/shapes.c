/* Divides a cell's ink into shapes, in two steps. First it finds blobs, which are whatever even
 * faint ink joins. A blob's shapes are then the parts of it that are strong for that blob. So a
 * pale note is not lost beside a bold one. */
#include "steps.h"

/* A connected component: pixels above some threshold that touch at a side or a corner. */
typedef struct {
    uint16_t pixels[CELL_AREA];
    InkShape shape;
} InkComponent;

/* Finds the component that holds the pixel `start`, and marks it as seen. Returns false if that
 * pixel has been seen, or is too faint. */
static inline bool flood(InkComponent *found, const float *ink, bool *seen, int start,
                         double threshold) {
    if (seen[start] || ink[start] <= threshold) {
        return false;
    }
    InkShape *shape = &found->shape;
    *shape = (InkShape){.bounds = NO_BOUNDS, .area = 1};
    found->pixels[0] = (uint16_t)start;
    seen[start] = true;
    for (int i = 0; i < shape->area; i++) {
        int x = found->pixels[i] % CELL_PIXELS;
        int y = found->pixels[i] / CELL_PIXELS;
        shape->bounds = bounds_joined(shape->bounds, pixel_bounds(x, y));
        shape->contrast = fmax(shape->contrast, ink[found->pixels[i]]);
        for (int row = larger(y - 1, 0); row <= smaller(y + 1, CELL_PIXELS - 1); row++) {
            for (int column = larger(x - 1, 0); column <= smaller(x + 1, CELL_PIXELS - 1);
                 column++) {
                int next = row * CELL_PIXELS + column;
                if (!seen[next] && ink[next] > threshold) {
                    seen[next] = true;
                    found->pixels[shape->area++] = (uint16_t)next;
                }
            }
        }
    }
    return true;
}

static bool is_inside_margin(int pixel, int margin) {
    return bounds_contain(cell_inside(margin),
                          pixel_bounds(pixel % CELL_PIXELS, pixel / CELL_PIXELS));
}

Bounds tight_bounds(const CellImage *image, Bounds bounds, double threshold) {
    Bounds tight = plane_bounds_above(ink_of(image), bounds, threshold);
    return tight.right > 0 ? tight : bounds;
}

double strongest_ink(const CellImage *image) {
    return plane_peak(ink_of(image), cell_inside(CELL_PIXELS / 7));
}

/* Some apps highlight a note by putting it on a chip, a small disc or square of colour. So far the
 * chip counts as ink. The functions below make it background, and leave the note. */

static double greatest_change(Rgb a, Rgb b) {
    Rgb change = rgb_minus(a, b);
    const double *by = change.channels;
    return fmax(fabs(by[0]), fmax(fabs(by[1]), fabs(by[2])));
}

/* A chip has one colour all round a ring just inside its rim, and a bold digit does not. `colour`
 * gets that of the ring. */
static bool has_flat_ring(const CellImage *image, Point centre, double radius, Rgb *colour) {
    enum { STEPS = 32, MOST_ASTRAY = 5 };
    int pixels[STEPS];
    double inks[STEPS];
    for (int i = 0; i < STEPS; i++) {
        double angle = 2 * M_PI * i / STEPS;
        Point point = point_moved(centre, (Point){cos(angle), sin(angle)}, radius);
        pixels[i] = (int)point.y * CELL_PIXELS + (int)point.x;
        inks[i] = image->ink[pixels[i]];
    }
    double usual = median(inks, STEPS);
    int astray = 0;
    for (int i = 0; i < STEPS; i++) {
        double change = fabs(image->ink[pixels[i]] - usual);
        astray += change > 0.15 * usual;
        if (change == 0) { /* the median is one of the ring's own pixels */
            *colour = colour_at(image, pixels[i]);
        }
    }
    return astray <= MOST_ASTRAY;
}

/* If the blob is a whole chip, its ink becomes whatever differs from the chip's colour. */
static bool erase_whole_chip(CellImage *image, const InkShape *blob) {
    enum { RIM = 2, SMALLEST = CELL_PIXELS / 5, LARGEST = CELL_PIXELS * 2 / 3 };
    Bounds bounds = blob->bounds;
    int shorter = shorter_side(bounds);
    int longer = longer_side(bounds);
    Point centre = bounds_centre(bounds);
    double radius = shorter / 2.0 - RIM;
    Rgb chip = image->background;
    if (shorter < SMALLEST || longer > LARGEST || longer > 1.25 * shorter ||
        blob->area < 0.55 * shorter * longer || !has_flat_ring(image, centre, radius, &chip)) {
        return false;
    }
    for (int y = larger(bounds.top - 1, 0); y < smaller(bounds.bottom + 1, CELL_PIXELS); y++) {
        for (int x = larger(bounds.left - 1, 0); x < smaller(bounds.right + 1, CELL_PIXELS); x++) {
            int pixel = y * CELL_PIXELS + x;
            bool inside = point_distance((Point){x + 0.5, y + 0.5}, centre) < radius;
            image->ink[pixel] = inside ? (float)greatest_change(colour_at(image, pixel), chip) : 0;
        }
    }
    return true;
}

enum { BROADER_THAN_STROKES = 13 };

/* The faintest ink in a square of that breadth; or 0, as soon as any is no more than `floor`. */
static float faintest_in_square(const CellImage *image, int left, int top, float floor) {
    float faintest = HUGE_VALF;
    for (int y = top + BROADER_THAN_STROKES - 1; y >= top; y--) {
        for (int x = left + BROADER_THAN_STROKES - 1; x >= left; x--) {
            float ink = image->ink[y * CELL_PIXELS + x];
            if (ink <= floor) {
                return 0;
            }
            faintest = ink < faintest ? ink : faintest;
        }
    }
    return faintest;
}

/* A chip has no clean rim if a run of notes crosses it. It is then known as a patch of one level
 * that is broader than any stroke, with stronger ink on it. That level is subtracted from the
 * blob. */
static void erase_broad_patch(CellImage *image, const InkComponent *blob, double threshold) {
    const InkShape *shape = &blob->shape;
    float level = 0;
    for (int y = shape->bounds.top; y + BROADER_THAN_STROKES <= shape->bounds.bottom; y++) {
        for (int x = shape->bounds.left; x + BROADER_THAN_STROKES <= shape->bounds.right; x++) {
            level = fmaxf(level, faintest_in_square(image, x, y, fmaxf(level, (float)threshold)));
        }
    }
    /* A blurred digit is broad too, but little of it is at any one level. */
    int level_area = 0;
    for (int i = 0; i < shape->area; i++) {
        level_area += fabsf(image->ink[blob->pixels[i]] - 1.03F * level) < 0.07F * level;
    }
    if (level < 0.3 * shape->contrast || level > 0.8 * shape->contrast ||
        5 * level_area < shape->area) {
        return;
    }
    double stretch = shape->contrast / (shape->contrast - level);
    for (int i = 0; i < shape->area; i++) {
        float *ink = &image->ink[blob->pixels[i]];
        *ink = (float)fmax((*ink - level) * stretch, 0);
    }
}

static void erase_chips(CellImage *image, double threshold) {
    InkComponent blob;
    bool seen[CELL_AREA] = {0};
    for (int start = 0; start < CELL_AREA; start++) {
        if (flood(&blob, image->ink, seen, start, threshold) &&
            !erase_whole_chip(image, &blob.shape)) {
            erase_broad_patch(image, &blob, threshold);
        }
    }
}

/* Dividing the blobs into shapes. */

static bool reaches_into_middle(const InkComponent *part) {
    enum { MARGIN = CELL_PIXELS * 3 / 10, AREA_OF_A_STROKE = 70 };
    int area = 0;
    for (int i = 0; i < part->shape.area; i++) {
        area += is_inside_margin(part->pixels[i], MARGIN);
    }
    return area >= AREA_OF_A_STROKE;
}

/* Whether this is what is left of a line or a corner, or is a frame round a selected cell. */
static bool is_decoration(const InkComponent *part) {
    enum { BAND = CELL_PIXELS / 8, RIM = 4, LARGEST = CELL_PIXELS * 7 / 10 };
    Bounds bounds = part->shape.bounds;
    int width = bounds_width(bounds);
    int height = bounds_height(bounds);
    int length = longer_side(bounds);

    /* Some apps put notes against the line, and there a 1 is as narrow as a piece of that line. */
    bool like_a_one = width >= 4 && height > BAND && height < CELL_PIXELS / 3 &&
                      part->shape.area < 0.7 * width * height;
    bool along_edge = smaller(bounds.right, bounds.bottom) <= BAND ||
                      larger(bounds.left, bounds.top) >= CELL_PIXELS - BAND;
    bool long_and_thin = length > CELL_PIXELS / 3 && length > 6 * shorter_side(bounds);
    if ((along_edge && !like_a_one) || (long_and_thin && !is_central(bounds))) {
        return true;
    }

    /* A digit may have run into a frame or a corner, and then the two are kept. */
    bool sparse = part->shape.area < 0.2 * width * height;
    bool is_frame = shorter_side(bounds) > LARGEST || (length > LARGEST && sparse);
    bool is_corner = sparse && (bounds.left <= RIM || bounds.right >= CELL_PIXELS - RIM) &&
                     (bounds.top <= RIM || bounds.bottom >= CELL_PIXELS - RIM);
    return (is_frame || is_corner) && !reaches_into_middle(part);
}

/* The level of ink at which a blob comes apart into shapes. */
static double shape_threshold(const CellImage *image, const InkComponent *blob) {
    /* The blob may have run into a line, so its ink away from the lines is what counts. */
    double contrast = blob->shape.contrast / 2;
    for (int i = 0; i < blob->shape.area; i++) {
        if (is_inside_margin(blob->pixels[i], CELL_PIXELS / 8)) {
            contrast = fmax(contrast, image->ink[blob->pixels[i]]);
        }
    }
    /* In a small screenshot, a stroke that falls between two pixels is faint. A blob of one note's
     * size needs no dividing, so it gets a low threshold that keeps such strokes. */
    Bounds bounds = blob->shape.bounds;
    bool is_one_note = image->flat && bounds_height(bounds) < CELL_PIXELS * 3 / 10 &&
                       bounds_width(bounds) < bounds_height(bounds);
    return (is_one_note ? 0.25 : EDGE_OF_INK) * contrast;
}

static void add_shapes(CellImage *image, const InkComponent *blob, double threshold, bool *seen) {
    enum { SMALLEST_AREA = 4 };
    InkComponent part;
    for (int i = 0; i < blob->shape.area; i++) {
        if (flood(&part, image->ink, seen, blob->pixels[i], threshold) &&
            part.shape.area >= SMALLEST_AREA && !is_decoration(&part) &&
            image->shape_count < MOST_SHAPES) {
            part.shape.blob = blob->pixels[0];
            image->shapes[image->shape_count++] = part.shape;
        }
    }
}

void find_shapes(CellImage *image) {
    enum { FAINTEST_INK = 6 };
    double strongest = strongest_ink(image);
    double faintest =
        fmax(FAINTEST_INK, clamp(3 * image->grain, 0.17 * strongest, 0.4 * strongest));
    if (image->flat) {
        erase_chips(image, faintest);
    }
    image->shape_count = 0;
    bool in_blob[CELL_AREA] = {0};
    bool in_shape[CELL_AREA] = {0};
    InkComponent blob;
    for (int start = 0; start < CELL_AREA; start++) {
        if (flood(&blob, image->ink, in_blob, start, faintest)) {
            add_shapes(image, &blob, fmax(shape_threshold(image, &blob), faintest), in_shape);
        }
    }
}
