/* A sample is made in three steps: a character is given a random pose, drawn on a small canvas, and
 * spoiled. The order in which random numbers are drawn decides what a seed trains, so no expression
 * here draws two whose order the compiler could choose. */
#include "samples.h"

#include <ft2build.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include FT_FREETYPE_H

#include "core/grid.h"

double random_between(Rng *rng, double low, double high) {
    return low + (high - low) * ldexp((double)(rng_next(rng) >> 11U), -53);
}

static bool chance(Rng *rng, double probability) {
    return random_between(rng, 0, 1) < probability;
}

/* From -limit to limit, and most often near zero. */
static double jitter(Rng *rng, double limit) {
    double first = random_between(rng, 0, limit);
    return first - random_between(rng, 0, limit);
}

/* The fonts. */

/* After the nine digits come characters that must not be taken for one. */
static const char CHARACTERS[] = "1234567890AEHKMRXaemx#+*";

enum { CHARACTER_COUNT = sizeof CHARACTERS - 1, MOST_FACES = 200, FONT_PIXELS = 72 };

/* FreeType's distance fields reach this many pixels to each side of the outline. */
enum { SPREAD = 8 };

/* Each character is a distance field: a pixel holds how far it is inside the outline. That makes a
 * stroke easy to thicken. */
typedef struct {
    Plane depths[CHARACTER_COUNT];
} Typeface;

struct Typefaces {
    Typeface faces[2][MOST_FACES]; /* print, and handwriting */
    int counts[2];
};

static bool load_face(FT_Library library, const char *path, Typeface *typeface) {
    FT_Face face = NULL;
    if (FT_New_Face(library, path, 0, &face) != 0 ||
        FT_Set_Pixel_Sizes(face, 0, FONT_PIXELS) != 0) {
        return false;
    }
    bool loaded = true;
    for (int i = 0; i < CHARACTER_COUNT && loaded; i++) {
        /* A field made from the bitmap is right even where contours overlap. */
        loaded = FT_Load_Char(face, (FT_ULong)CHARACTERS[i],
                              FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0;
        const FT_Bitmap *bitmap = &face->glyph->bitmap;
        loaded =
            loaded && (bitmap->rows == 0 || FT_Render_Glyph(face->glyph, FT_RENDER_MODE_SDF) == 0);
        Plane depth = plane_new(larger((int)bitmap->width, 2), larger((int)bitmap->rows, 2));
        for (int y = 0; y < (int)bitmap->rows; y++) {
            for (int x = 0; x < (int)bitmap->width; x++) {
                int level = bitmap->buffer[y * bitmap->pitch + x];
                depth.values[y * depth.width + x] = (float)((level - 128) * SPREAD) / 128;
            }
        }
        typeface->depths[i] = depth;
    }
    FT_Done_Face(face);
    return loaded;
}

Typefaces *typefaces_load(const char *list, const char *folder) {
    FT_Library library = NULL;
    FILE *file = fopen(list, "r");
    Typefaces *faces = allocate(1, sizeof *faces);
    bool loaded = file != NULL && FT_Init_FreeType(&library) == 0;
    char line[256];
    while (loaded && fgets(line, sizeof line, file) != NULL) {
        char kind[16];
        char package[64];
        char name[160];
        if (line[0] != '#' && sscanf(line, "%15s %63s %159[^\n]", kind, package, name) == 3) {
            char path[1024];
            snprintf(path, sizeof path, "%s/%s", folder, name);
            int by_hand = strcmp(kind, "hand") == 0;
            loaded = faces->counts[by_hand] < MOST_FACES &&
                     load_face(library, path, &faces->faces[by_hand][faces->counts[by_hand]++]);
            if (!loaded) {
                fprintf(stderr, "Cannot load %s, which is in Debian's %s.\n", path, package);
            }
        }
    }
    if (file != NULL) {
        fclose(file);
    }
    FT_Done_FreeType(library);
    if (!loaded) {
        free(faces);
    }
    return loaded ? faces : NULL;
}

/* Drawing. */

enum { WAVE_COUNT = 3, MOST_CANVAS = 40 };

/* How a character is put on the canvas. Lengths are in heights of the character. */
typedef struct {
    double pixels; /* to a height */
    Point centre;  /* in pixels */
    double angle, slant, narrowing, thickening;
    struct {
        Point direction, push;
        double phase;
    } waves[WAVE_COUNT]; /* they bend the character as a hand does */
} Pose;

static Pose random_pose(Rng *rng, double pixels, double middle, bool by_hand) {
    Pose pose = {.pixels = pixels};
    pose.centre.x = middle + jitter(rng, 1);
    pose.centre.y = middle + jitter(rng, 1);
    pose.angle = jitter(rng, by_hand ? 0.3 : 0.07);
    pose.slant = by_hand ? 0.08 + jitter(rng, 0.45) : jitter(rng, 0.08);
    pose.slant += !by_hand && chance(rng, 0.04) ? 0.2 : 0;
    pose.narrowing = exp(jitter(rng, by_hand ? 0.5 : 0.25));
    pose.thickening = by_hand ? random_between(rng, -0.025, 0.015) : jitter(rng, 0.022) + 0.004;
    double bend = by_hand ? 0.09 : 0.012;
    for (int i = 0; i < WAVE_COUNT; i++) {
        pose.waves[i].direction.x = random_between(rng, -2, 2);
        pose.waves[i].direction.y = random_between(rng, -2, 2);
        pose.waves[i].push.x = jitter(rng, bend);
        pose.waves[i].push.y = jitter(rng, bend);
        pose.waves[i].phase = random_between(rng, 0, 2);
    }
    return pose;
}

/* Close enough to a sine of that many half turns, and much quicker. */
static double wave(double half_turns) {
    double part = half_turns - 2 * floor(half_turns / 2) - 1;
    return 4 * part * (fabs(part) - 1);
}

static void ink_pixel(Plane *canvas, int x, int y, double cover) {
    float *pixel = &canvas->values[y * canvas->width + x];
    *pixel = cover > *pixel ? (float)cover : *pixel;
}

static void draw_character(Plane *canvas, const Plane *depth, const Pose *pose) {
    double height = larger(depth->height - 2 * SPREAD, FONT_PIXELS / 3);
    double half_pixel = height / pose->pixels / 2;
    Point middle = {depth->width / 2.0, depth->height / 2.0};
    Point across = {cos(pose->angle), sin(pose->angle)};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Point from = {(x + 0.5 - pose->centre.x) / pose->pixels,
                          (y + 0.5 - pose->centre.y) / pose->pixels};
            Point at = {point_dot(from, across), point_cross(across, from)};
            at.x = (at.x + pose->slant * at.y) * pose->narrowing;
            if (fabs(at.x) * height > middle.x + SPREAD || fabs(at.y) * height > middle.y) {
                continue;
            }
            for (int i = 0; i < WAVE_COUNT; i++) {
                double phase = pose->waves[i].phase + point_cross(pose->waves[i].direction, from);
                at = point_moved(at, pose->waves[i].push, wave(phase));
            }
            double cover = 0;
            static const Point quarters[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
            for (int i = 0; i < 4; i++) {
                Point point =
                    point_moved(point_moved(middle, at, height), quarters[i], half_pixel / 2);
                double inside = plane_at(depth, point) + pose->thickening * height;
                cover += clamp(inside / half_pixel + 0.5, 0, 1) / 4;
            }
            ink_pixel(canvas, x, y, cover);
        }
    }
}

static void draw_stroke(Plane *canvas, Point from, Point to, double width, double strength) {
    Point along = point_minus(to, from);
    double squared = point_dot(along, along) + 1e-6;
    double reach = width / 2 + 1.5;
    int bottom = smaller((int)(fmax(from.y, to.y) + reach), canvas->height);
    int right = smaller((int)(fmax(from.x, to.x) + reach), canvas->width);
    for (int y = larger((int)(fmin(from.y, to.y) - reach), 0); y < bottom; y++) {
        for (int x = larger((int)(fmin(from.x, to.x) - reach), 0); x < right; x++) {
            Point point = {x + 0.5, y + 0.5};
            double share = point_dot(point_minus(point, from), along) / squared;
            double away = point_distance(point, point_moved(from, along, clamp(share, 0, 1)));
            ink_pixel(canvas, x, y, strength * clamp(width / 2 + 0.5 - away, 0, 1));
        }
    }
}

static Point point_near(Rng *rng, Point point, double limit) {
    point.x += jitter(rng, limit);
    point.y += jitter(rng, limit);
    return point;
}

/* A crease, a stain or a piece of a line. */
static void draw_smudge(Plane *canvas, Rng *rng, double length, double width, double strength) {
    double middle = canvas->width / 2.0;
    Point from = point_near(rng, (Point){middle, middle}, middle);
    draw_stroke(canvas, from, point_near(rng, from, 1.5 * length), width, strength);
}

/* Three ways to write each digit, since fonts lack much that hands do, such as the bar of a 7.
 * Spaces separate the strokes. Each pair of figures is a point, across from 0 to 8 and down from 0
 * to 9. A stroke runs from its first point to its last, and curves towards those between. */
static const char *const PEN_PATHS[SIDE][3] = {
    {"2250 5059", "0650 5049", "2350 5049 2979"},
    {"1210707419 1989", "122070743908165889", "11607319 1988"},
    {"11508234 3485783918", "1070 7034 3485783918", "1220706334 3474793908"},
    {"3005 0585 6159", "6006 0686 6059", "10053664 7069"},
    {"7020 2014 1453865908", "803013757839 3918", "8021 2024 2474793918"},
    {"6022073978753517", "704014195987541627", "5014194977552639"},
    {"1070 7039", "1070 7039 2585", "1310 1070 7049"},
    {"71400124767919166371", "401014747040 440409898444", "60101366592917 176280"},
    {"714002155471 7169", "714002155471 71775918", "615012145371 7139"},
};

static Point pen_point(const char *figures, const Pose *pose, Rng *rng) {
    Point at = {(figures[0] - '4') / 10.0, (figures[1] - '0' - 4.5) / 9};
    for (int i = 0; i < WAVE_COUNT; i++) {
        double phase = pose->waves[i].phase + point_cross(pose->waves[i].direction, at);
        at = point_moved(at, pose->waves[i].push, 1.3 * wave(phase));
    }
    at = point_near(rng, at, 0.07);
    at.x = at.x / pose->narrowing - pose->slant * at.y;
    Point turned = {at.x - pose->angle * at.y, at.y + pose->angle * at.x};
    return point_moved(pose->centre, turned, pose->pixels);
}

/* A quadratic Bezier curve. */
static void draw_curve(Plane *canvas, Point from, Point pull, Point to, double width,
                       double strength) {
    enum { PIECES = 4 };
    Point last = from;
    for (int i = 1; i <= PIECES; i++) {
        double share = (double)i / PIECES;
        Point next =
            point_between(point_between(from, pull, share), point_between(pull, to, share), share);
        draw_stroke(canvas, last, next, width, strength);
        last = next;
    }
}

static void draw_with_pen(Plane *canvas, const char *path, const Pose *pose, Rng *rng) {
    double width = pose->pixels * random_between(rng, 0.05, 0.15);
    while (*path != '\0') {
        const char *end = path + strcspn(path, " ");
        Point from = pen_point(path, pose, rng);
        Point pull = from;
        for (path += 2; path < end; path += 2) {
            Point next = pen_point(path, pose, rng);
            Point to = point_between(pull, next, path + 2 < end ? 0.5 : 1);
            draw_curve(canvas, from, pull, to, width, random_between(rng, 0.7, 1));
            from = to;
            pull = next;
        }
        path += *path == ' ';
    }
}

/* A printed 1 with a flag of any length, since faces differ most in that. */
static void draw_printed_one(Plane *canvas, const Pose *pose, Rng *rng) {
    double width = pose->pixels * random_between(rng, 0.05, 0.24);
    double half_height = (pose->pixels - width) / 2;
    Point down = {-pose->slant - pose->angle, 1};
    Point top = point_moved(pose->centre, down, -half_height);
    Point flag = {-random_between(rng, 0.15, 0.36), 0};
    flag.y = random_between(rng, 0.08, 0.28);
    draw_stroke(canvas, top, point_moved(pose->centre, down, half_height), width, 1);
    draw_stroke(canvas, top, point_moved(top, flag, pose->pixels), 0.9 * width, 1);
}

/* A digit on a chip of colour, which must not pass for an 8. */
static void draw_on_chip(Plane *canvas, const Plane *depth, Pose *pose, Rng *rng) {
    float values[MOST_CANVAS * MOST_CANVAS] = {0};
    Plane digit = {canvas->width, canvas->height, values};
    double chip = random_between(rng, 0.55, 1);
    double change = chip < 0.75 ? 1 - chip : -random_between(rng, 0, chip);
    draw_stroke(canvas, pose->centre, pose->centre, 1.1 * pose->pixels, chip);
    pose->pixels *= random_between(rng, 0.5, 0.8);
    draw_character(&digit, depth, pose);
    for (int i = 0; i < digit.width * digit.height; i++) {
        canvas->values[i] += (float)change * values[i];
    }
}

static const Plane *any_digit(const Typeface *face, Rng *rng) {
    return &face->depths[rng_below(rng, SIDE)];
}

/* Turned and mirrored digits are among these, so that the network can tell a board's way up. */
static void draw_no_digit(Plane *canvas, const Typeface *face, Pose *pose, Rng *rng) {
    int kind = rng_below(rng, 11);
    if (kind < 2) { /* a letter or a sign */
        draw_character(canvas, &face->depths[SIDE + rng_below(rng, CHARACTER_COUNT - SIDE)], pose);
    } else if (kind < 4) { /* a digit on its side */
        pose->angle += chance(rng, 0.5) ? M_PI / 2 : -M_PI / 2;
        draw_character(canvas, any_digit(face, rng), pose);
    } else if (kind < 6) { /* a digit that is like no other when it is mirrored or upside down */
        static const int lopsided[] = {3, 4, 7};
        bool mirrored = chance(rng, 0.6);
        int digit = lopsided[rng_below(rng, 3)];
        pose->narrowing *= mirrored ? -1 : 1;
        pose->angle += !mirrored || (digit != 3 && chance(rng, 0.5)) ? M_PI : 0;
        draw_character(canvas, &face->depths[digit - 1], pose);
    } else if (kind < 8) { /* two digits side by side */
        double apart = pose->pixels * random_between(rng, 0.6, 0.8) / pose->narrowing;
        pose->centre.x -= apart / 2;
        draw_character(canvas, any_digit(face, rng), pose);
        pose->centre.x += apart;
        draw_character(canvas, any_digit(face, rng), pose);
    } else if (kind < 9) {
        draw_on_chip(canvas, any_digit(face, rng), pose, rng);
    } else {
        for (int count = 2 + rng_below(rng, 3); count > 0; count--) {
            double length = pose->pixels * random_between(rng, 0, 1);
            double width = pose->pixels * random_between(rng, 0.05, 0.6);
            draw_smudge(canvas, rng, length, width, random_between(rng, 0.5, 1));
        }
    }
}

static void draw_sample(Plane *canvas, SampleLabel label, const Typeface *face, double pixels,
                        Rng *rng) {
    Pose pose = random_pose(rng, pixels, canvas->width / 2.0, label.by_hand);
    if (label.digit == 7 && label.by_hand) {
        /* Any narrower, or leaning back, and it would be a 1. */
        pose.narrowing = fmin(pose.narrowing, 1);
        pose.slant = fmax(pose.slant, -0.1 - pose.angle);
    }
    if (label.digit == NOT_A_DIGIT) {
        draw_no_digit(canvas, face, &pose, rng);
    } else if (label.digit == 1 && !label.by_hand && chance(rng, 0.3)) {
        draw_printed_one(canvas, &pose, rng);
    } else if (label.by_hand && chance(rng, 0.55)) {
        draw_with_pen(canvas, PEN_PATHS[label.digit - 1][rng_below(rng, 3)], &pose, rng);
    } else {
        draw_character(canvas, &face->depths[label.digit - 1], &pose);
    }
}

/* Spoiling. */

enum { MOST_BLUR_RADIUS = 12 };

/* Blurs along the rows, and writes them as columns. Doing that twice blurs both ways. */
static void blur_and_transpose(const Plane *from, Plane *to, const float *kernel, int radius) {
    for (int y = 0; y < from->height; y++) {
        const float *row = &from->values[y * from->width];
        for (int x = 0; x < from->width; x++) {
            float sum = kernel[0] * row[x];
            for (int i = 1; i <= radius; i++) {
                sum += kernel[i] * (row[larger(x - i, 0)] + row[smaller(x + i, from->width - 1)]);
            }
            to->values[x * to->width + y] = sum;
        }
    }
}

/* A Gaussian blur. */
static void blur(Plane *plane, double sigma) {
    int radius = smaller((int)(2.5 * sigma + 0.5), MOST_BLUR_RADIUS);
    float kernel[MOST_BLUR_RADIUS + 1] = {1};
    float total = 1;
    for (int i = 1; i <= radius; i++) {
        kernel[i] = (float)exp(-i * i / (2 * sigma * sigma));
        total += 2 * kernel[i];
    }
    for (int i = 0; i <= radius; i++) {
        kernel[i] /= total;
    }
    Plane turned = plane_new(plane->height, plane->width);
    blur_and_transpose(plane, &turned, kernel, radius);
    blur_and_transpose(&turned, plane, kernel, radius);
    free(turned.values);
}

/* A camera that moves leaves a second image. */
static void shake(Plane *canvas, Point by) {
    float values[MOST_CANVAS * MOST_CANVAS];
    Plane still = {canvas->width, canvas->height, values};
    memcpy(values, canvas->values, sizeof values);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            Point point = point_minus((Point){x + 0.5, y + 0.5}, by);
            canvas->values[y * canvas->width + x] += (float)plane_at(&still, point);
        }
    }
}

static double strongest_ink(const Plane *canvas) {
    return fmax(plane_peak(*canvas, (Bounds){0, 0, canvas->width, canvas->height}), 1e-6F);
}

/* The bounds take in the middle pixel, so that they are never empty. */
static Bounds bounds_of_ink(const Plane *canvas, double share) {
    Bounds ink = plane_bounds_above(*canvas, (Bounds){0, 0, canvas->width, canvas->height},
                                    share * strongest_ink(canvas));
    return bounds_joined(ink, pixel_bounds(canvas->width / 2, canvas->height / 2));
}

/* Grain, uneven ink, and the camera's curve of tones. */
static void add_noise(Plane *canvas, Rng *rng, double amount) {
    Plane noise = plane_new(canvas->width, canvas->height);
    for (int i = 0; i < noise.width * noise.height; i++) {
        noise.values[i] = (float)random_between(rng, -amount, amount);
    }
    blur(&noise, 0.75);
    double strongest = strongest_ink(canvas);
    double curve = jitter(rng, 0.8);
    double ground = random_between(rng, -0.08, 0.06);
    for (int i = 0; i < noise.width * noise.height; i++) {
        double ink = canvas->values[i] / strongest;
        ink += curve * ink * (1 - ink);
        canvas->values[i] = (float)(ink + ground + noise.values[i] * (1 + ink));
    }
    free(noise.values);
}

SampleLabel sample_make(const Typefaces *faces, Rng *rng, float input[INPUT_AREA]) {
    SampleLabel label = {.by_hand = chance(rng, 0.3)};
    label.digit = chance(rng, 0.14) ? NOT_A_DIGIT : 1 + rng_below(rng, SIDE);
    const Typeface *face =
        &faces->faces[label.by_hand][rng_below(rng, faces->counts[label.by_hand])];
    double pixels = random_between(rng, label.by_hand ? 13 : 5.5, 23);
    int side = (int)(1.5 * pixels) + 4;
    float values[MOST_CANVAS * MOST_CANVAS] = {0};
    Plane canvas = {side, side, values};
    draw_sample(&canvas, label, face, pixels, rng);

    bool photographed = chance(rng, 0.6);
    if (photographed && chance(rng, 0.1)) {
        double length = pixels * random_between(rng, 0, 0.8);
        draw_smudge(&canvas, rng, length, pixels * 0.08, random_between(rng, 0.1, 0.5));
    }
    if (photographed && chance(rng, 0.2)) {
        shake(&canvas, point_near(rng, (Point){0, 0}, 0.22 * pixels));
    }
    double most_blur = photographed ? (label.by_hand ? 0.07 : 0.125) : 0.04;
    blur(&canvas, 0.2 + pixels * random_between(rng, 0, most_blur));
    Bounds bounds = bounds_of_ink(&canvas, EDGE_OF_INK + jitter(rng, 0.15));
    add_noise(&canvas, rng, random_between(rng, 0, photographed ? 0.3 : 0.1));
    /* The reader sometimes takes a speck into a digit, which moves one edge of its bounds. */
    if (chance(rng, 0.1)) {
        int *const edges[] = {&bounds.left, &bounds.top, &bounds.right, &bounds.bottom};
        int edge = rng_below(rng, 4);
        *edges[edge] += (int)(pixels * random_between(rng, 0, 0.25)) * (edge < 2 ? -1 : 1);
    }
    network_frame(canvas, bounds, input);
    return label;
}
