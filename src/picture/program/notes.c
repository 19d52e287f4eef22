/* Reads the small shapes, which are notes, or else the sums of a killer's cages.
 *
 * An app draws notes in slots, where each digit has its own place in a grid of three by three, or
 * in a run, side by side. The whole board is looked at first, to learn which this app does. */
#include <string.h>

#include "steps.h"

enum { MOST_SMALL_SHAPES = 18, SHORTEST_NOTE = CELL_PIXELS / 10 };

/* The network's confidence in a note that counts as clear. */
#define CLEAR 0.9

/* What may be one small digit. */
typedef struct {
    Bounds bounds;
    double contrast;
    DigitGuess guess;
} SmallShape;

typedef struct {
    SmallShape items[MOST_SMALL_SHAPES];
    int count;
} SmallShapes;

/* What the notes of a whole board have in common. */
typedef struct {
    int height;
    int count;             /* of small shapes */
    int clear;             /* how many of those are clear */
    int in_slot;           /* how many of the clear ones stand in their digit's slot */
    double total_contrast; /* of the clear ones */
} NoteStyle;

/* Cutting shapes into single digits. */

static bool stands_out(const BoardReading *board, const CellImage *image, const InkShape *shape) {
    return ink_strength(board, image, shape) > (board->textured ? 0.3 : 0.08) &&
           shape->contrast > 6 * image->grain;
}

/* The column with least ink, of those within `slack` of `x`. */
static int thinnest_column(const CellImage *image, Bounds bounds, double x, double slack) {
    int best = (int)x;
    double least_ink = HUGE_VAL;
    for (int column = (int)(x - slack); column <= (int)(x + slack); column++) {
        double ink = 0;
        for (int y = bounds.top; y < bounds.bottom; y++) {
            ink += image->ink[y * CELL_PIXELS + column];
        }
        best = ink < least_ink ? column : best;
        least_ink = fmin(ink, least_ink);
    }
    return best;
}

/* Cuts a shape into so many digits side by side. Returns the lowest confidence in any of them. */
static double cut_into(const BoardReading *board, const CellImage *image, const InkShape *shape,
                       int count, SmallShape *parts) {
    Bounds rest = shape->bounds;
    double lowest = 1;
    for (int i = 0; i < count; i++) {
        double width = (double)bounds_width(rest) / (count - i);
        Bounds part = rest;
        if (i + 1 < count) {
            part.right = thinnest_column(image, rest, rest.left + width, width / 4);
            rest.left = part.right + 1;
        }
        part = tight_bounds(image, part, EDGE_OF_INK * shape->contrast);
        parts[i] = (SmallShape){part, shape->contrast, guess_shape(board, image, part)};
        lowest = fmin(lowest, parts[i].guess.confidence);
    }
    return lowest;
}

/* The digits of a run may touch. This tries each number of digits that the shape's width allows,
 * and adds the digits of the cut that reads best. */
static void add_run(const BoardReading *board, const CellImage *image, const InkShape *shape,
                    SmallShapes *found) {
    const double widest_digit = 1.05; /* these three are widths over heights */
    const double narrowest_digit = 0.42;
    double aspect = (double)bounds_width(shape->bounds) / bounds_height(shape->bounds);
    int fewest = smaller((int)(aspect / widest_digit) + 1, SIDE);
    int first = found->count;
    int room = smaller(MOST_SMALL_SHAPES - first, SIDE);
    int most = smaller(larger((int)(aspect / narrowest_digit), fewest), room);
    double best = -1;
    for (int count = fewest; count <= most && best < 0.99; count++) {
        SmallShape parts[SIDE];
        double confidence = cut_into(board, image, shape, count, parts);
        if (confidence > best) {
            best = confidence;
            memcpy(&found->items[first], parts, (size_t)count * sizeof *parts);
            found->count = first + count;
        }
    }
}

/* In a small screenshot, notes may also touch those in the slots above and below. So a shape that
 * is two or three notes tall is first cut into rows. */
static void add_rows(const BoardReading *board, const CellImage *image, const InkShape *shape,
                     int note_height, SmallShapes *found) {
    int height = bounds_height(shape->bounds);
    int rows = board->photographed ? 1 : (int)clamp((double)height / note_height + 0.1, 1, 3);
    int gap = rows > 1 ? larger((height - rows * note_height) / (rows - 1), 0) : 0;
    for (int i = 0; i < rows; i++) {
        InkShape row = *shape;
        row.bounds.top += i * (height + gap) / rows;
        row.bounds.bottom -= (rows - 1 - i) * (height + gap) / rows;
        row.bounds = tight_bounds(image, row.bounds, EDGE_OF_INK * shape->contrast);
        add_run(board, image, &row, found);
    }
}

/* A small thin digit may have fallen into pieces. They lie one above another, in one blob. */
static void join_pieces(CellImage *image, int tallest) {
    for (int i = 0; i < image->shape_count; i++) {
        InkShape *shape = &image->shapes[i];
        for (int j = i + 1; j < image->shape_count; j++) {
            const InkShape *piece = &image->shapes[j];
            Bounds joined = bounds_joined(shape->bounds, piece->bounds);
            if (piece->blob == shape->blob && bounds_height(joined) <= tallest &&
                bounds_width(joined) < bounds_width(shape->bounds) + bounds_width(piece->bounds)) {
                shape->bounds = joined;
                shape->contrast = fmax(shape->contrast, piece->contrast);
                image->shapes[j] = image->shapes[--image->shape_count];
                j = i; /* the shape has grown, so the pieces before are tried again */
            }
        }
    }
}

/* Learning how this board's notes are drawn. */

static int usual_note_height(const BoardReading *board) {
    double heights[CELL_COUNT * MOST_SHAPES];
    int count = 0;
    for (const CellReading *cell = board->cells; cell < board->cells + CELL_COUNT; cell++) {
        for (int i = 0; i < cell->image.shape_count && cell->digit == 0; i++) {
            const InkShape *shape = &cell->image.shapes[i];
            int height = bounds_height(shape->bounds);
            if (height >= SHORTEST_NOTE && stands_out(board, &cell->image, shape)) {
                heights[count++] = height;
            }
        }
    }
    return larger((int)median(heights, count), SHORTEST_NOTE);
}

/* The digit in whose slot a shape stands. */
static int slot_digit(Bounds bounds) {
    Point centre = bounds_centre(bounds);
    int column = (centre.x > 0.37 * CELL_PIXELS) + (centre.x > 0.63 * CELL_PIXELS);
    int row = (centre.y > 0.37 * CELL_PIXELS) + (centre.y > 0.63 * CELL_PIXELS);
    return row * 3 + column + 1;
}

static void find_small_shapes(const BoardReading *board, CellImage *image, int note_height,
                              SmallShapes *found) {
    join_pieces(image, note_height + 2);
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *shape = &image->shapes[i];
        if (bounds_height(shape->bounds) >= SHORTEST_NOTE - 1 && stands_out(board, image, shape)) {
            add_rows(board, image, shape, note_height, found);
        }
    }
}

static void add_to_style(NoteStyle *style, const SmallShapes *found) {
    for (const SmallShape *shape = found->items; shape < found->items + found->count; shape++) {
        style->count++;
        if (shape->guess.confidence > CLEAR) {
            style->clear++;
            style->total_contrast += shape->contrast;
            style->in_slot += shape->guess.digit == slot_digit(shape->bounds);
        }
    }
}

enum { ENOUGH_FOR_A_STYLE = 4 }; /* clear notes */

static bool keeps_to_slots(const NoteStyle *style) {
    return style->clear >= ENOUGH_FOR_A_STYLE && style->in_slot >= 0.9 * style->clear;
}

/* On paper, small marks are mostly specks and creases. They are notes if many of them are clear. */
static bool has_notes(const BoardReading *board, const NoteStyle *style) {
    return !board->photographed || (style->clear >= 6 && style->clear > 0.4 * style->count);
}

/* Deciding what a cell holds. */

enum { TALLEST_SPECK = 3 };

/* Whether a shape is as tall as a digit, and reaches to where a digit would be. */
static bool is_like_a_digit(const BoardReading *board, Bounds bounds) {
    enum { NEAR = CELL_PIXELS * 2 / 5, FAR = CELL_PIXELS - NEAR };
    return bounds_height(bounds) >= board->shortest_digit &&
           larger(bounds.left, bounds.top) < FAR && smaller(bounds.right, bounds.bottom) > NEAR;
}

/* On paper, strong ink away from the lines may be a small digit, or the pieces of a broken one. */
static bool is_written_in(const BoardReading *board, const CellImage *image) {
    enum { LEAST_AREA = 40, LEAST_LENGTH = CELL_PIXELS / 6 };
    Bounds marks = NO_BOUNDS;
    int area = 0;
    for (int i = 0; i < image->shape_count; i++) {
        Bounds bounds = image->shapes[i].bounds;
        bool too_narrow_for_a_line = bounds_width(bounds) < CELL_PIXELS * 3 / 5;
        bool is_mark =
            !touches_edge(bounds) || (too_narrow_for_a_line && is_like_a_digit(board, bounds));
        if (is_mark && bounds_height(bounds) > TALLEST_SPECK &&
            ink_strength(board, image, &image->shapes[i]) > 0.55) {
            marks = bounds_joined(marks, bounds);
            area += image->shapes[i].area;
        }
    }
    return area > LEAST_AREA && longer_side(marks) > LEAST_LENGTH;
}

static bool may_hide_digit(const BoardReading *board, const CellImage *image) {
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *shape = &image->shapes[i];
        if (is_like_a_digit(board, shape->bounds) && stands_out(board, image, shape)) {
            return true;
        }
    }
    return false;
}

static double height_in_notes(const SmallShape *shape, const NoteStyle *style) {
    return (double)bounds_height(shape->bounds) / style->height;
}

/* What is much fainter than the other notes is background, unless it is plainly a note. */
static bool is_background(const BoardReading *board, const SmallShape *shape,
                          const NoteStyle *style) {
    double usual_contrast = style->clear >= ENOUGH_FOR_A_STYLE
                                ? style->total_contrast / style->clear
                                : board->contrast / 2;
    bool is_plain = shape->guess.confidence >= 0.99 && shape->guess.digit != 1 &&
                    fabs(height_in_notes(shape, style) - 1) <= 0.2;
    return shape->contrast < 0.3 * usual_contrast && !is_plain;
}

static void take_note(const BoardReading *board, CellReading *cell, const SmallShape *shape,
                      const NoteStyle *style) {
    const DigitGuess *guess = &shape->guess;
    double height = height_in_notes(shape, style);
    bool at_edge = touches_edge(shape->bounds);
    bool in_slots = keeps_to_slots(style);
    int slot = slot_digit(shape->bounds);

    /* A slot names its note more surely than the network does, unless the network rules it out. */
    bool suits_slot = guess->probabilities[slot] > 1e-3 || (guess->confidence < 0.99 && !at_edge);
    bool is_small = bounds_height(shape->bounds) < board->shortest_digit;
    if (in_slots && suits_slot && height > 0.65 && height < 1.45) {
        cell->notes |= digit_bit(slot);
    } else if (guess->confidence > CLEAR && is_small && height > 0.5) {
        cell->notes |= digit_bit(guess->digit);
        /* Even a clear digit is doubted if it is out of its slot, or is handwritten. */
        cell->unclear_notes |= in_slots || (board->photographed && guess->by_hand > 0.5);
    } else if (height > 0.6 && (guess->confidence > 0.3 || !at_edge)) {
        cell->notes |= guess->confidence > 0.3 ? digit_bit(guess->digit) : 0;
        cell->unclear_notes = true;
    }

    /* What could not be read may be no note at all. A hand may even write a digit that small. */
    bool unread = cell->unclear_notes || guess->confidence < 0.5;
    cell->unclear |= unread && may_hide_digit(board, &cell->image);
    cell->unclear |= cell->unclear_notes && board->photographed && !in_slots;
}

static void take_notes(const BoardReading *board, CellReading *cell, const SmallShapes *found,
                       const NoteStyle *style) {
    for (const SmallShape *shape = found->items; shape < found->items + found->count; shape++) {
        if (!is_background(board, shape, style)) {
            take_note(board, cell, shape, style);
        }
        cell->shaky_notes |= shape->guess.confidence < CLEAR || touches_edge(shape->bounds) ||
                             shape->contrast < board->contrast / 5;
    }
    /* If there are more shapes than notes, one of them may be a note that was missed. */
    int shapes = 0;
    for (int i = 0; i < cell->image.shape_count; i++) {
        Bounds bounds = cell->image.shapes[i].bounds;
        shapes += !touches_edge(bounds) && bounds_height(bounds) > TALLEST_SPECK;
    }
    cell->shaky_notes |= board->photographed || shapes > digits_count(cell->notes);
}

void read_notes(BoardReading *board) {
    SmallShapes found[CELL_COUNT] = {0};
    NoteStyle style = {.height = usual_note_height(board)};
    for (int index = 0; index < CELL_COUNT; index++) {
        if (board->cells[index].digit == 0) {
            find_small_shapes(board, &board->cells[index].image, style.height, &found[index]);
            add_to_style(&style, &found[index]);
        }
    }
    for (int index = 0; index < CELL_COUNT; index++) {
        CellReading *cell = &board->cells[index];
        if (has_notes(board, &style)) {
            take_notes(board, cell, &found[index], &style);
        } else if (cell->digit == 0) {
            cell->unclear |= is_written_in(board, &cell->image);
        }
    }
}

/* Cages. */

/* A cage's sum stands in the top left corner of its first cell. A lone 1 there is a note. */
static bool has_sum(const BoardReading *board, const CellImage *image) {
    Bounds number = NO_BOUNDS;
    bool legible = false;
    for (int i = 0; i < image->shape_count; i++) {
        const InkShape *shape = &image->shapes[i];
        Bounds bounds = shape->bounds;
        bool in_corner = bounds.left < 0.33 * CELL_PIXELS && bounds.bottom < 0.42 * CELL_PIXELS;
        bool large_enough =
            bounds_height(bounds) >= SHORTEST_NOTE && 3 * bounds_width(bounds) > SHORTEST_NOTE;
        if (in_corner && large_enough && stands_out(board, image, shape) && shape->contrast > 30) {
            SmallShapes digits = {0};
            add_run(board, image, shape, &digits);
            number = bounds_joined(number, bounds);
            for (int digit = 0; digit < digits.count; digit++) {
                legible |= digits.items[digit].guess.confidence > 0.5;
            }
        }
    }
    return legible && number.left < 0.25 * CELL_PIXELS &&
           guess_shape(board, image, number).probabilities[1] < 0.5;
}

/* Notes may look like sums too. But a note never shares its cell with a digit, and a board with
 * notes has the givens of a puzzle. So where there are givens, some must have a sum beside them. */
bool has_cages(const BoardReading *board) {
    enum { FEWEST_SUMS = 12 };
    const CellReading *end = board->cells + CELL_COUNT;
    int digits = 0;
    int sums = 0;
    for (const CellReading *cell = board->cells; cell < end; cell++) {
        digits += cell->digit != 0;
        sums += cell->digit != 0 && has_sum(board, &cell->image);
    }
    if (digits >= FEWEST_GIVENS && 8 * sums <= digits) {
        return false;
    }
    for (const CellReading *cell = board->cells; cell < end; cell++) {
        sums += cell->digit == 0 && has_sum(board, &cell->image);
    }
    return sums >= FEWEST_SUMS;
}
