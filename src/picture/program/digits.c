/* Finds the digit of each cell among its shapes, and has the network name it. The digits also show
 * which way up the board is. */
#include <string.h>

#include "steps.h"

#include "weights.inc"

/* The height of the tallest digit in an app, where the usual height is 1. */
#define TALLEST_DIGIT 1.25

Network *load_network(void) {
    Network *network = allocate(1, sizeof *network);
    for (int layer = 0, i = 0; layer < LAYER_COUNT; layer++) {
        for (int end = i + layer_parameters(&LAYERS[layer]); i < end; i++) {
            network->parameters[i] = (float)WEIGHTS[i] * WEIGHT_SCALES[layer];
        }
    }
    return network;
}

DigitGuess guess_shape(const BoardReading *board, const CellImage *image, Bounds bounds) {
    network_frame(ink_of(image), bounds, board->network->inputs[0]);
    return network_run(board->network);
}

/* What the digits of a board have in common. */

/* A shadow dims the ink and the paper alike, so a photo's contrast is divided by the brightness of
 * the paper. A mark that is lighter than the paper counts for less: it is likely to be a crease. */
static double unshaded_contrast(const BoardReading *board, const CellImage *image,
                                const InkShape *shape) {
    if (!board->photographed || board->light_ink) {
        return shape->contrast;
    }
    return shape->contrast * (image->light_ink ? 40 : 128) / (rgb_luma(image->background) + 10);
}

double ink_strength(const BoardReading *board, const CellImage *image, const InkShape *shape) {
    return unshaded_contrast(board, image, shape) / board->contrast;
}

/* Contrast counts twice, so that a digit beats a frame or a crease that is larger but fainter. */
static double prominence(const InkShape *shape) {
    return shape->area * shape->contrast * shape->contrast;
}

/* The most prominent shape in the middle of the cell that is at least so long; or NULL. */
static const InkShape *main_shape(const CellImage *image, double length) {
    const InkShape *best = NULL;
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *shape = &image->shapes[i];
        if (is_central(shape->bounds) && longer_side(shape->bounds) >= length &&
            (best == NULL || prominence(shape) > prominence(best))) {
            best = shape;
        }
    }
    return best;
}

/* Sets the usual contrast and height of a digit. A puzzle has at least 17 givens, so the twelfth
 * strongest and the twelfth tallest shape are surely digits. Until the board is `upright`, a
 * shape's longer side stands for its height. */
static void measure_digits(BoardReading *board, bool upright) {
    const double twelfth = 1 - 12.0 / CELL_COUNT;
    double shortest = (board->photographed ? 0.27 : 0.16) * CELL_PIXELS;
    double contrasts[CELL_COUNT] = {0};
    double heights[CELL_COUNT] = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const CellImage *image = &board->cells[cell].image;
        const InkShape *shape = main_shape(image, shortest);
        if (shape != NULL) {
            contrasts[cell] = unshaded_contrast(board, image, shape);
            heights[cell] = upright ? bounds_height(shape->bounds) : longer_side(shape->bounds);
        }
    }
    double reordered[CELL_COUNT];
    memcpy(reordered, contrasts, sizeof contrasts);
    board->contrast = fmax(quantile(reordered, CELL_COUNT, twelfth), 10);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        heights[cell] = contrasts[cell] > board->contrast / 3 ? heights[cell] : 0;
    }
    board->digit_height = fmax(quantile(heights, CELL_COUNT, twelfth), shortest);
}

/* The usual height of the shapes that stand away from the middle of a cell, or 0 if few do. */
static double outer_note_height(const BoardReading *board) {
    enum { FEWEST = 6 };
    double heights[CELL_COUNT * MOST_SHAPES];
    int count = 0;
    for (const CellReading *cell = board->cells; cell < board->cells + CELL_COUNT; cell++) {
        for (int i = 0; i < cell->image.shape_count; i++) {
            Bounds bounds = cell->image.shapes[i].bounds;
            if (!is_central(bounds) && bounds_height(bounds) < 0.85 * board->digit_height) {
                heights[count++] = bounds_height(bounds);
            }
        }
    }
    return count >= FEWEST ? median(heights, count) : 0;
}

/* On paper the limit is low, since handwriting may be much smaller than print. An app with small
 * digits may draw notes nearly as large, so on a screen the limit stays above the notes. */
static double shortest_digit(const BoardReading *board) {
    if (board->photographed) {
        return fmin(0.7 * board->digit_height, 0.33 * CELL_PIXELS);
    }
    double above_notes = fmin(1.1 * outer_note_height(board) + 1, 0.88 * board->digit_height);
    return fmax(fmin(0.68 * board->digit_height, 0.43 * CELL_PIXELS), above_notes);
}

/* Which way up the board is. A camera's orientation tag is often lost or wrong once a picture has
 * been shared, so the digits decide. */

/* Each of the eight ways up is the one before turned by a quarter, except that the way after
 * LAST_UNMIRRORED is transposed instead. */
enum { WAYS_UP = 8, LAST_UNMIRRORED = 3 };

/* Moves the network's input as mesh_transposed or mesh_turned moves a mesh. */
static void reorient_input(float input[INPUT_AREA], bool transpose) {
    float before[INPUT_AREA];
    memcpy(before, input, sizeof before);
    for (int y = 0; y < INPUT_SIDE; y++) {
        for (int x = 0; x < INPUT_SIDE; x++) {
            input[y * INPUT_SIDE + x] =
                before[x * INPUT_SIDE + (transpose ? y : INPUT_SIDE - 1 - y)];
        }
    }
}

enum { MOST_SAMPLED = 20 };

/* Some of a board's digits, framed for the network. */
typedef struct {
    float inputs[MOST_SAMPLED][INPUT_AREA];
    int count;
} DigitSample;

static void sample_digits(DigitSample *sample, const BoardReading *board) {
    enum { STRIDE = 31 }; /* spreads the sample over the board */
    sample->count = 0;
    for (int i = 0; i < CELL_COUNT && sample->count < MOST_SAMPLED; i++) {
        const CellImage *image = &board->cells[i * STRIDE % CELL_COUNT].image;
        const InkShape *shape = main_shape(image, 0.6 * board->digit_height);
        if (shape != NULL && ink_strength(board, image, shape) >= 0.5) {
            /* A digit on its side must be framed at the scale that it would have upright. */
            Bounds bounds = shape->bounds;
            int margin = larger((bounds_width(bounds) - bounds_height(bounds)) / 2, 0);
            bounds.top -= margin;
            bounds.bottom += margin;
            network_frame(ink_of(image), bounds, sample->inputs[sample->count++]);
        }
    }
}

/* Each shape adds up to 1 to the score for looking like a digit, and half as much if it looks
 * handwritten. The scoring stops as soon as the score can no longer pass `to_beat`. */
static double score_sample(Network *network, const DigitSample *sample, double score,
                           double to_beat) {
    for (int i = 0; i < sample->count && score + (sample->count - i) > to_beat; i++) {
        memcpy(network->inputs[0], sample->inputs[i], sizeof sample->inputs[i]);
        DigitGuess guess = network_run(network);
        score += guess.confidence * (1 - guess.by_hand / 2);
    }
    return score;
}

bool set_upright(BoardReading *board, Mesh *mesh) {
    const double head_start = 1; /* for the way up that the picture came in */
    measure_digits(board, false);
    DigitSample sample;
    sample_digits(&sample, board);
    int best = 0;
    double best_score = 0;
    for (int way = 0; way < WAYS_UP; way++) {
        double score = score_sample(board->network, &sample, way == 0 ? head_start : 0, best_score);
        if (score > best_score) {
            best = way;
            best_score = score;
        }
        for (int i = 0; i < sample.count; i++) {
            reorient_input(sample.inputs[i], way == LAST_UNMIRRORED);
        }
    }
    for (int way = 0; way < best; way++) {
        *mesh = way == LAST_UNMIRRORED ? mesh_transposed(mesh) : mesh_turned(mesh);
    }
    return best != 0;
}

/* Reading one digit. */

/* Thin strokes may break. So a digit's main shape takes in the other shapes of its blob, and in a
 * photo any strong shape that nearly touches it, for as long as it stays of a digit's size. */
static Bounds with_pieces(const BoardReading *board, const CellImage *image,
                          const InkShape *shape) {
    Bounds bounds = shape->bounds;
    double tallest = fmax(1.12 * board->digit_height, bounds_height(bounds));
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *piece = &image->shapes[i];
        Bounds joined = bounds_joined(bounds, piece->bounds);
        bool is_near =
            bounds_width(joined) < bounds_width(bounds) + bounds_width(piece->bounds) &&
            bounds_height(joined) < bounds_height(bounds) + bounds_height(piece->bounds) + 3;
        bool belongs = piece->blob == shape->blob ||
                       (board->photographed && is_near && piece->contrast > shape->contrast / 2);
        if (belongs && bounds_height(joined) <= tallest &&
            bounds_width(joined) <= fmax(0.85 * tallest, bounds_width(bounds))) {
            bounds = joined;
        }
    }
    return bounds;
}

/* On paper a digit may be printed or lit unevenly. So if its shape is too short, this looks above
 * and below it for fainter ink. */
static Bounds with_faint_strokes(const BoardReading *board, const CellImage *image, Bounds bounds,
                                 double contrast) {
    int missing = (int)(board->digit_height - bounds_height(bounds));
    if (missing < 0.15 * board->digit_height) {
        return bounds;
    }
    Bounds around = {bounds.left, larger(bounds.top - missing, 0), bounds.right,
                     smaller(bounds.bottom + missing, CELL_PIXELS)};
    double threshold = fmax(0.28 * contrast, 4 * image->grain);
    return bounds_joined(bounds, tight_bounds(image, around, threshold));
}

/* The colour is the mean of the strongest pixels. The width of a stroke is twice the amount of ink
 * over the length of its outline. */
static DigitLook look_of(const CellImage *image, Bounds bounds, double contrast) {
    DigitLook look = {.bounds = bounds, .contrast = contrast};
    double faint = 0.15 * contrast;
    double amount = 0;
    double outline = 1e-6;
    double strong_pixels = 1e-6;
    for (int y = larger(bounds.top - 2, 1); y < smaller(bounds.bottom + 2, CELL_PIXELS - 1); y++) {
        for (int x = larger(bounds.left - 2, 1); x < smaller(bounds.right + 2, CELL_PIXELS - 1);
             x++) {
            const float *ink = &image->ink[y * CELL_PIXELS + x];
            Point gradient = {fmax(ink[1], faint) - fmax(ink[-1], faint),
                              fmax(ink[CELL_PIXELS], faint) - fmax(ink[-CELL_PIXELS], faint)};
            amount += fmax(*ink - faint, 0);
            outline += sqrt(point_dot(gradient, gradient)) / 2;
            if (*ink > 0.85 * contrast) {
                strong_pixels++;
                for (int channel = 0; channel < 3; channel++) {
                    look.colour.channels[channel] += image->colours[y * CELL_PIXELS + x][channel];
                }
            }
        }
    }
    for (int channel = 0; channel < 3; channel++) {
        look.colour.channels[channel] /= strong_pixels;
    }
    look.weight = 2 * amount / outline / bounds_height(bounds);
    return look;
}

/* Whether another shape of some size and strength lies outside the bounds. A note often has such a
 * neighbour in its cell, and a digit never does. */
static bool has_neighbour(const CellImage *image, const InkShape *shape, Bounds bounds) {
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *other = &image->shapes[i];
        if (!bounds_contain(bounds, other->bounds) && other->contrast > shape->contrast / 2 &&
            bounds_height(other->bounds) > 0.3 * bounds_height(bounds)) {
            return true;
        }
    }
    return false;
}

/* In a screenshot, a shape of a digit's size may be one large note, or several that touch. It is
 * told from a digit because an app's digits are clear, of one size, centred and alone. */
static bool looks_like_notes(const BoardReading *board, const CellReading *cell,
                             const InkShape *shape, Bounds bounds) {
    double confidence = cell->guess.confidence;
    bool in_pieces = bounds_height(shape->bounds) < board->shortest_digit;
    if (in_pieces && confidence < 0.98) {
        return true;
    }
    double height = bounds_height(bounds) / board->digit_height;
    bool unusual = height < 0.85 || height > TALLEST_DIGIT || confidence < 0.9 || in_pieces;
    Point distance = distance_from_middle(bounds);
    bool off_centre = distance.x > 0.12 || distance.y > 0.12;
    return unusual && (off_centre || has_neighbour(&cell->image, shape, bounds));
}

/* Creases are faint, and so is print that shows through from the next page. So the fainter a shape
 * is, the more it must look like a digit. */
static bool is_too_faint(const BoardReading *board, double strength, const DigitGuess *guess) {
    bool is_sure = guess->confidence >= 0.98;
    if (!board->photographed) {
        return strength < (board->textured ? 0.2 : 0.08) || (strength < 0.15 && !is_sure);
    }
    bool like_a_crease = guess->digit == 1 || guess->confidence < 0.7;
    return strength < 0.2 || (strength < 0.3 && !is_sure) || (strength < 0.45 && like_a_crease);
}

/* An arrow, a pointer or a scribble may have joined an app's digit, or be all that is there. */
static bool is_drawn_over(const BoardReading *board, const DigitGuess *guess, Bounds bounds) {
    bool overgrown =
        bounds_height(bounds) > TALLEST_DIGIT * board->digit_height && guess->by_hand > 0.5;
    return guess->probabilities[NOT_A_DIGIT] > 0.9 || (overgrown && guess->confidence < 0.999);
}

static void read_digit(const BoardReading *board, CellReading *cell) {
    const CellImage *image = &cell->image;
    const InkShape *shape = main_shape(image, 0.4 * board->digit_height);
    if (shape == NULL) {
        return;
    }
    Bounds bounds = with_pieces(board, image, shape);
    double strength = ink_strength(board, image, shape);
    if (board->photographed && strength > 0.6) {
        bounds = with_faint_strokes(board, image, bounds, shape->contrast);
    }
    if (bounds_height(bounds) < board->shortest_digit ||
        strength < (board->textured ? 0.12 : 0.05)) {
        return;
    }
    cell->guess = guess_shape(board, image, bounds);
    if (is_too_faint(board, strength, &cell->guess)) {
        cell->faint_mark = true;
        /* A plain background has no creases, so a large mark there may be a blurred digit. */
        cell->unclear = !board->textured && shape->area > CELL_AREA / 25;
    } else if (board->photographed || !looks_like_notes(board, cell, shape, bounds)) {
        cell->digit = cell->guess.digit;
        cell->look = look_of(image, bounds, shape->contrast);
        cell->unclear = !board->photographed && is_drawn_over(board, &cell->guess, bounds);
    }
}

/* Reading them all. */

/* Whether a shape is faint, tall and broad, and is no digit. */
static bool is_wallpaper(const BoardReading *board, const CellImage *image, const InkShape *shape) {
    const double broadest_note_stroke = 6.5;
    int length = longer_side(shape->bounds);
    if (shape->contrast > 0.45 * board->contrast ||
        bounds_height(shape->bounds) < CELL_PIXELS / 3 ||
        shape->area < broadest_note_stroke * length) {
        return false;
    }
    return length > TALLEST_DIGIT * board->digit_height ||
           guess_shape(board, image, shape->bounds).confidence < 0.9;
}

/* Some themes have a wallpaper, or highlights like the strokes of a brush. One such shape may be a
 * blurred digit, so they are erased only if several cells have nothing stronger. */
static void erase_wallpaper(BoardReading *board) {
    enum { ENOUGH_CELLS = 4 };
    int papered = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        const CellImage *image = &board->cells[cell].image;
        const InkShape *shape = main_shape(image, 0);
        papered += shape != NULL && is_wallpaper(board, image, shape);
    }
    board->textured |= papered >= ENOUGH_CELLS;
    for (int cell = 0; cell < CELL_COUNT && board->textured; cell++) {
        CellImage *image = &board->cells[cell].image;
        for (int i = image->shape_count - 1; i >= 0; i--) {
            if (is_wallpaper(board, image, &image->shapes[i])) {
                image->shapes[i] = image->shapes[--image->shape_count];
            }
        }
    }
}

void read_digits(BoardReading *board) {
    measure_digits(board, true);
    if (!board->photographed) {
        erase_wallpaper(board);
    }
    board->shortest_digit = shortest_digit(board);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        read_digit(board, &board->cells[cell]);
    }
}
