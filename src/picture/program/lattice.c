/* Finds where a board may be, and the perspective in which it is seen.
 *
 * It starts from holes, the four-sided patches that lines enclose. A lattice grows from one hole:
 * it takes in the holes that lie where it predicts, fits its perspective to them all, and so
 * predicts further. A few holes are enough, so it does not matter if the board's lines are broken
 * elsewhere, or joined to the text around it. */
#include <stdlib.h>

#include "steps.h"

typedef struct Hole {
    Point corners[4]; /* clockwise, from the one that is most nearly top left */
    Point centre;
    double size; /* the mean length of a side */
    bool taken;  /* by a lattice */
    int x, y;    /* its square in that lattice */
} Hole;

/* Finding the holes. */

/* A pixel belongs to a line if it differs enough from the mean of its neighbourhood. */
typedef struct {
    bool halved;    /* the picture is shrunk first, which suits grain and thick or blurred lines */
    bool light;     /* the lines are lighter than the background */
    int radius;     /* of the neighbourhood */
    int difference; /* in grey levels */
} Threshold;

static const Threshold THRESHOLDS[THRESHOLD_COUNT] = {
    {true, false, 3, 2},  {true, true, 3, 2},  {true, false, 6, 2},   {true, false, 5, 10},
    {false, false, 5, 3}, {false, true, 4, 3}, {false, false, 4, 14},
};

/* The pixels that are not part of a line. */
static PIX *background_mask(const Picture *picture, const Threshold *threshold) {
    PIX *grey = threshold->halved ? pixScaleAreaMap2(picture->grey) : pixClone(picture->grey);
    PIX *mean = pixBlockconv(grey, threshold->radius, threshold->radius);
    PIX *excess =
        threshold->light ? pixSubtractGray(NULL, grey, mean) : pixSubtractGray(NULL, mean, grey);
    PIX *mask = pixThresholdToBinary(excess, threshold->difference);
    pixDestroy(&grey);
    pixDestroy(&mean);
    pixDestroy(&excess);
    return mask;
}

/* Lists the two ends of each row of a patch, and returns the area between them. So the area takes
 * in any digit that stands in the patch. */
static double trace_outline(PIX *patch, Point *outline) {
    double area = 0;
    for (int y = 0; y < pixGetHeight(patch); y++) {
        l_uint32 *row = pixGetData(patch) + y * pixGetWpl(patch);
        int left = 0;
        int right = pixGetWidth(patch);
        while (!l_getDataBit(row, left)) {
            left++;
        }
        while (!l_getDataBit(row, right - 1)) {
            right--;
        }
        *outline++ = (Point){left, y + 0.5};
        *outline++ = (Point){right, y + 0.5};
        area += right - left;
    }
    return area;
}

/* Takes for corners the points that lie furthest in `direction` and in its three quarter turns.
 * Returns the area between them. */
static double find_corners(const Point *outline, int count, Point direction, Point corners[4]) {
    for (int corner = 0; corner < 4; corner++) {
        corners[corner] = outline[0];
        for (int i = 1; i < count; i++) {
            if (point_dot(point_minus(outline[i], corners[corner]), direction) > 0) {
                corners[corner] = outline[i];
            }
        }
        direction = (Point){-direction.y, direction.x};
    }
    Point diagonal = point_minus(corners[2], corners[0]);
    return point_cross(diagonal, point_minus(corners[3], corners[1])) / 2;
}

/* Returns false unless the patch is roughly a square. It may be upright or stand on a corner. */
static bool fit_square(PIX *patch, Point corners[4]) {
    int count = 2 * pixGetHeight(patch);
    Point *outline = allocate((size_t)count, sizeof *outline);
    double patch_area = trace_outline(patch, outline);
    const Point up = {0, -1};
    const Point up_and_left = {-1, -1};
    double area_on_corner = find_corners(outline, count, up, corners);
    double area = find_corners(outline, count, up_and_left, corners);
    if (area_on_corner > area) {
        area = find_corners(outline, count, up, corners);
    }
    free(outline);
    double shortest = HUGE_VAL;
    double longest = 0;
    for (int i = 0; i < 4; i++) {
        double side = point_distance(corners[i], corners[(i + 1) % 4]);
        shortest = fmin(shortest, side);
        longest = fmax(longest, side);
    }
    bool has_straight_sides = patch_area > 0.85 * area && patch_area < 1.3 * area;
    bool has_square_corners = area > 0.8 * shortest * longest;
    return longest < 1.7 * shortest && has_straight_sides && has_square_corners;
}

/* The corners are those of a patch that lies at `offset` in a picture shrunk by `scale`. */
static Hole hole_with_corners(const Point corners[4], Point offset, double scale) {
    Hole hole = {0};
    for (int i = 0; i < 4; i++) {
        hole.corners[i] =
            (Point){(corners[i].x + offset.x) * scale, (corners[i].y + offset.y) * scale};
        hole.centre = point_moved(hole.centre, hole.corners[i], 0.25);
    }
    for (int i = 0; i < 4; i++) {
        hole.size += point_distance(hole.corners[i], hole.corners[(i + 1) % 4]) / 4;
    }
    return hole;
}

/* Equal sizes go by place, so that the order does not depend on the system's qsort. */
static int larger_first(const void *first, const void *second) {
    const Hole *a = first;
    const Hole *b = second;
    double order = a->size != b->size           ? b->size - a->size
                   : a->centre.y != b->centre.y ? a->centre.y - b->centre.y
                                                : a->centre.x - b->centre.x;
    return (order > 0) - (order < 0);
}

Holes holes_find(const Picture *picture, int threshold) {
    enum { SMALLEST_HOLE = 9, MOST_HOLES = 2000 };
    PIX *mask = background_mask(picture, &THRESHOLDS[threshold]);
    PIXA *patches = NULL;
    BOXA *boxes = pixConnComp(mask, &patches, 4);
    Holes holes = {allocate(MOST_HOLES, sizeof(Hole)), 0};
    for (int i = 0; i < boxaGetCount(boxes) && holes.count < MOST_HOLES; i++) {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        boxaGetBoxGeometry(boxes, i, &x, &y, &width, &height);
        if (smaller(width, height) >= SMALLEST_HOLE && width < 2 * height && height < 2 * width) {
            PIX *patch = pixaGetPix(patches, i, L_CLONE);
            Point corners[4];
            if (fit_square(patch, corners)) {
                holes.items[holes.count++] =
                    hole_with_corners(corners, (Point){x, y}, THRESHOLDS[threshold].halved ? 2 : 1);
            }
            pixDestroy(&patch);
        }
    }
    qsort(holes.items, (size_t)holes.count, sizeof(Hole), larger_first);
    boxaDestroy(&boxes);
    pixaDestroy(&patches);
    pixDestroy(&mask);
    return holes;
}

/* Growing a lattice. */

enum { MOST_MEMBERS = 300, UNKNOWNS = 8 };

/* The homography measures both the lattice and the picture in units of this many holes. That keeps
 * its numbers near 1, and its equations well conditioned. */
#define UNIT 4.0

typedef struct {
    Lattice *lattice;
    Holes *holes;
    const Hole *members[MOST_MEMBERS];
    double fill; /* the share of its square's width that a hole spans; the lines take the rest */
} GrowingLattice;

Point lattice_point(const Lattice *lattice, double x, double y) {
    const double *map = lattice->homography;
    x /= UNIT;
    y /= UNIT;
    double depth = fmax(map[6] * x + map[7] * y + 1, 0.1);
    Point point = {map[0] * x + map[1] * y + map[2], map[3] * x + map[4] * y + map[5]};
    return point_moved(lattice->origin, point, lattice->hole_size * UNIT / depth);
}

/* The normal equations of a least-squares fit, with the right-hand side as the last column. */
typedef struct {
    double rows[UNKNOWNS][UNKNOWNS + 1];
} Equations;

static void add_equation(Equations *equations, const double terms[UNKNOWNS + 1]) {
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j <= UNKNOWNS; j++) {
            equations->rows[i][j] += terms[i] * terms[j];
        }
    }
}

/* If the equations are singular, `solution` stays as it was. */
static void solve_equations(const Equations *equations, double solution[UNKNOWNS]) {
    float matrix[UNKNOWNS][UNKNOWNS];
    float *rows[UNKNOWNS];
    float sides[UNKNOWNS];
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j < UNKNOWNS; j++) {
            matrix[i][j] = (float)equations->rows[i][j];
        }
        rows[i] = matrix[i];
        sides[i] = (float)equations->rows[i][UNKNOWNS];
    }
    if (gaussjordan(rows, sides, UNKNOWNS) == 0) {
        for (int i = 0; i < UNKNOWNS; i++) {
            solution[i] = sides[i];
        }
    }
}

/* Each corner of a hole gives two equations: its place (x, y) in the lattice must map to its place
 * (u, v) in the picture. */
static void fit_homography(const GrowingLattice *growing) {
    static const Point to_corners[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Lattice *lattice = growing->lattice;
    /* A few small holes say little about perspective, so the fit leans towards none. */
    Equations equations = {.rows = {[6][6] = 1e-3, [7][7] = 1e-3}};
    for (int member = 0; member < lattice->hole_count; member++) {
        const Hole *hole = growing->members[member];
        for (int i = 0; i < 4; i++) {
            double x = (hole->x + 0.5 + to_corners[i].x * growing->fill / 2) / UNIT;
            double y = (hole->y + 0.5 + to_corners[i].y * growing->fill / 2) / UNIT;
            double u = (hole->corners[i].x - lattice->origin.x) / (lattice->hole_size * UNIT);
            double v = (hole->corners[i].y - lattice->origin.y) / (lattice->hole_size * UNIT);
            add_equation(&equations, (double[]){x, y, 1, 0, 0, 0, -x * u, -y * u, u});
            add_equation(&equations, (double[]){0, 0, 0, x, y, 1, -x * v, -y * v, v});
        }
    }
    solve_equations(&equations, lattice->homography);
}

/* In pixels, as the square's diagonals give it. */
static double square_size(const Lattice *lattice, double x, double y) {
    return (point_distance(lattice_point(lattice, x, y), lattice_point(lattice, x + 1, y + 1)) +
            point_distance(lattice_point(lattice, x + 1, y), lattice_point(lattice, x, y + 1))) /
           (2 * M_SQRT2);
}

static double mean_fill(const GrowingLattice *growing) {
    double total = 0;
    for (int i = 0; i < growing->lattice->hole_count; i++) {
        const Hole *hole = growing->members[i];
        total += hole->size / square_size(growing->lattice, hole->x, hole->y);
    }
    return clamp(total / growing->lattice->hole_count, 0.5, 1);
}

static void take_hole(GrowingLattice *growing, Hole *hole, int x, int y) {
    Lattice *lattice = growing->lattice;
    hole->taken = true;
    hole->x = x;
    hole->y = y;
    growing->members[lattice->hole_count++] = hole;
    lattice->extent = bounds_joined(lattice->extent, pixel_bounds(x, y));
}

/* A free hole of about the size and place that the lattice predicts for a square; or NULL. */
static Hole *hole_at(const GrowingLattice *growing, int x, int y) {
    Point centre = lattice_point(growing->lattice, x + 0.5, y + 0.5);
    double size = square_size(growing->lattice, x, y);
    for (int i = 0; i < growing->holes->count; i++) {
        Hole *hole = &growing->holes->items[i];
        if (!hole->taken && fabs(hole->size / size - growing->fill) < 0.2 &&
            point_distance(hole->centre, centre) < 0.25 * size) {
            return hole;
        }
    }
    return NULL;
}

/* Looks at every square within `reach` of the lattice's extent. Returns whether any had a hole. */
static bool take_neighbours(GrowingLattice *growing, int reach) {
    Lattice before = *growing->lattice;
    for (int y = before.extent.top - reach; y < before.extent.bottom + reach; y++) {
        for (int x = before.extent.left - reach; x < before.extent.right + reach; x++) {
            Hole *hole = hole_at(growing, x, y);
            if (hole != NULL && growing->lattice->hole_count < MOST_MEMBERS) {
                take_hole(growing, hole, x, y);
            }
        }
    }
    return growing->lattice->hole_count > before.hole_count;
}

bool lattice_grow(Lattice *lattice, Holes *holes) {
    enum { USUAL_LINE_WIDTH = 4, MOST_ROUNDS = 20 };
    Hole *first = holes->items;
    while (first < holes->items + holes->count && first->taken) {
        first++;
    }
    if (first == holes->items + holes->count) {
        return false;
    }
    *lattice = (Lattice){.origin = first->centre, .hole_size = first->size};
    GrowingLattice growing = {lattice, holes,
                              .fill = first->size / (first->size + USUAL_LINE_WIDTH)};
    take_hole(&growing, first, 0, 0);
    bool grew = true;
    for (int round = 0; round < MOST_ROUNDS && grew; round++) {
        fit_homography(&growing);
        growing.fill = mean_fill(&growing);
        /* One hole alone predicts too poorly to jump over a gap. */
        grew = take_neighbours(&growing, 1) ||
               (lattice->hole_count > 1 && take_neighbours(&growing, 2));
    }
    fit_homography(&growing);
    return true;
}
