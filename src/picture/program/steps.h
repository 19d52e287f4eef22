/* The steps by which dfsudoku-picture reads a picture. main.c runs them in this order.
 *
 *   Finding the board    decode.c    decodes the file, and makes grey copies of it
 *                        lattice.c   finds squares that lie side by side, and their perspective
 *                        mesh.c      bends a mesh of ten by ten lines onto the lines in the picture
 *                        board.c     tries a mesh on each lattice, and chooses the board
 *
 *   Reading it           cells.c     cuts out each cell, and separates its ink from its background
 *                        shapes.c    divides the ink into shapes
 *                        digits.c    has the network name the large shapes
 *                        notes.c     has it name the small ones
 *                        givens.c    tells the printed digits from the player's
 *                        settle.c    has the search check the givens, and finds the doubts
 *
 * The numbers in these files' conditions were found by trial. After changing one, measure the
 * reader on both screenshots and photos, as mk/picture.mk describes. */
#ifndef DFSUDOKU_PICTURE_STEPS_H
#define DFSUDOKU_PICTURE_STEPS_H

#include <allheaders.h>

#include "network.h"
#include "picture/protocol.h"

/* decode.c. Here and in the later steps, a Finding of FOUND_BOARD stands for success. */

enum { GREY_SCALES = 4 };

/* A place in the picture is always given in the pixels of `grey`. */
typedef struct {
    PIX *colour;
    PIX *grey;                /* shrunk to the size at which lines are looked for */
    int reduction;            /* the pixels of `colour` across one of `grey` */
    Plane greys[GREY_SCALES]; /* `grey` again, and then each at half the size of the one before */
} Picture;

Finding picture_decode(Picture *picture, const uint8_t *bytes, size_t size);

/* Makes the grey copies twice as large. Returns false if they are at full size already. */
bool picture_look_closer(Picture *picture);
void picture_free(Picture *picture);

void pix_halve(PIX **pix);

/* Copies a PIX of 8 bits into a plane of the same size. */
void pix_to_plane(PIX *pix, Plane plane);

/* lattice.c */

/* No one threshold finds the lines of every picture, so there are several to try. The first two,
 * for dark lines and for light ones, are enough for most screenshots. */
enum { THRESHOLD_COUNT = 7, BASIC_THRESHOLD_COUNT = 2 };

/* A hole is a four-sided patch that lines enclose: a cell, a box or a whole board. */
typedef struct {
    struct Hole *items; /* the caller frees them */
    int count;
} Holes;

/* Holes of one size that lie side by side. In the lattice's own coordinates each has a square of
 * side 1, and the first has the square from (0, 0) to (1, 1). */
typedef struct {
    Point origin;         /* the centre of the first hole, in the picture */
    double hole_size;     /* of the first hole, in pixels */
    double homography[8]; /* the perspective, for lattice_point */
    Bounds extent;        /* in the lattice's coordinates */
    int hole_count;
} Lattice;

Holes holes_find(const Picture *picture, int threshold);

/* Grows a lattice from the largest hole that is not in one yet. Returns false if none is left. */
bool lattice_grow(Lattice *lattice, Holes *holes);

/* From the lattice's coordinates to the picture's. */
Point lattice_point(const Lattice *lattice, double x, double y);

/* mesh.c */

enum { LINE_COUNT = SIDE + 1 };

/* The places where a board's lines cross. Most functions look only at the horizontal lines, and are
 * given the transposed mesh for the vertical ones. */
typedef struct {
    Point nodes[LINE_COUNT][LINE_COUNT]; /* by row, then column */
} Mesh;

/* (0, 0) and (9, 9) are corners of the board. A point may lie a little way beyond them. */
Point mesh_point(const Mesh *mesh, double x, double y);

/* The step from one horizontal line to the next, near that point. */
Point mesh_step_down(const Mesh *mesh, double x, double y);

Mesh mesh_transposed(const Mesh *mesh);
Mesh mesh_turned(const Mesh *mesh); /* by a quarter */
double mesh_cell_size(const Mesh *mesh);

/* How far the inner horizontal lines climb or fall from side to side, in cells. */
double mesh_slope(const Mesh *mesh);

/* The contrast, in grey levels, of the strongest line or edge that runs from one point to the
 * other, give or take `slack` cells. `across` is the step from this line to the next. */
double line_contrast(const Picture *picture, Point from, Point to, Point across, double slack);

/* Greater for a mesh that lies better on the lines. It compares only meshes on one board. */
double mesh_fit(const Mesh *mesh, const Picture *picture);

/* Moves each line of the mesh onto the nearest line of the picture. */
void mesh_follow_lines(Mesh *mesh, const Picture *picture);

/* The same with sharper bends, as at the edge of a page. The mesh must be on a board already. */
void mesh_follow_curls(Mesh *mesh, const Picture *picture);

/* A screenshot's lines are straight, and parallel to its edges. If a mesh of such lines fits as
 * well as this one, it replaces this one and the result is true. */
bool mesh_straighten(Mesh *mesh, const Picture *picture);

/* board.c */

/* Tries the first `thresholds` thresholds, or fewer if one of them settles it. */
Finding board_find(const Picture *picture, int thresholds, Mesh *mesh);

/* The cells that something such as a menu lies over, as far as gaps in the lines show that. */
CellSet board_covered_cells(const Picture *picture, const Mesh *mesh);

/* What the later steps know of each cell, and of the whole board. */

enum { CELL_PIXELS = 80, CELL_AREA = CELL_PIXELS * CELL_PIXELS, MOST_SHAPES = 64 };

typedef struct {
    double channels[3]; /* red, green and blue, from 0 to 255 */
} Rgb;

typedef struct {
    Bounds bounds;
    double contrast; /* of its strongest ink, in grey levels */
    int area;
    int blob; /* shapes that faint ink joins have the same number here */
} InkShape;

/* A cell, made square and upright. */
typedef struct {
    uint8_t colours[CELL_AREA][3];
    Rgb background;
    double grain;         /* how much the background varies, in grey levels */
    bool flat;            /* the background is of one colour, as on a screen with no wallpaper */
    bool light_ink;       /* the ink is lighter than the background */
    float ink[CELL_AREA]; /* how far each pixel is from the background, in grey levels */
    InkShape shapes[MOST_SHAPES];
    int shape_count;
} CellImage;

/* How a digit is drawn. */
typedef struct {
    Bounds bounds;
    Rgb colour;
    double contrast;
    double weight; /* the width of its strokes over its height */
} DigitLook;

typedef struct {
    CellImage image;
    DigitGuess guess; /* for the shape of a digit's size, or all zeros if there is none */
    int digit;        /* that of the guess if the shape was taken for a digit, or else 0 */
    DigitLook look;
    double printed; /* the probability that the digit is a given */
    DigitSet notes;
    bool faint_mark;    /* the shape was too faint to take: it may be a crease, or pencil */
    bool shaky_notes;   /* a note may have been missed, or a speck taken for one */
    bool unclear_notes; /* something of a note's size could not be read */
    bool unclear;       /* the cell may hold a digit that could not be read */
} CellReading;

typedef struct {
    CellReading cells[CELL_COUNT];
    Network *network;
    bool straight;         /* the lines are parallel to the picture's edges */
    bool photographed;     /* a camera took it; otherwise it is a screenshot */
    bool textured;         /* faint shapes may be part of the background, as in any photo */
    bool light_ink;        /* on most of the board */
    double digit_height;   /* the usual one, in the pixels of a CellImage */
    double shortest_digit; /* whatever is shorter is a note */
    double contrast;       /* of a usual digit, for ink_strength */
} BoardReading;

static inline double rgb_luma(Rgb colour) {
    return 0.3 * colour.channels[0] + 0.55 * colour.channels[1] + 0.15 * colour.channels[2];
}

/* How far the colour is from grey. */
static inline double rgb_chroma(Rgb colour) {
    const double *channels = colour.channels;
    return fmax(channels[0], fmax(channels[1], channels[2])) -
           fmin(channels[0], fmin(channels[1], channels[2]));
}

static inline Rgb rgb_minus(Rgb a, Rgb b) {
    return (Rgb){{a.channels[0] - b.channels[0], a.channels[1] - b.channels[1],
                  a.channels[2] - b.channels[2]}};
}

static inline double background_distance(const CellReading *a, const CellReading *b) {
    Rgb change = rgb_minus(a->image.background, b->image.background);
    return rgb_chroma(change) + fabs(rgb_luma(change));
}

static inline Rgb colour_at(const CellImage *image, int pixel) {
    const uint8_t *colour = image->colours[pixel];
    return (Rgb){{colour[0], colour[1], colour[2]}};
}

/* A Plane has no read-only form, hence the cast. */
static inline Plane ink_of(const CellImage *image) {
    return (Plane){CELL_PIXELS, CELL_PIXELS, (float *)image->ink};
}

/* A cell without a margin of so many pixels. */
static inline Bounds cell_inside(int margin) {
    return (Bounds){margin, margin, CELL_PIXELS - margin, CELL_PIXELS - margin};
}

static inline bool touches_edge(Bounds bounds) {
    enum { RIM = 5 };
    return !bounds_contain(cell_inside(RIM), bounds);
}

/* How far the bounds' centre is from the cell's each way, in cells. */
static inline Point distance_from_middle(Bounds bounds) {
    Point centre = bounds_centre(bounds);
    return (Point){fabs(centre.x / CELL_PIXELS - 0.5), fabs(centre.y / CELL_PIXELS - 0.5)};
}

/* Whether a shape lies where a digit would. */
static inline bool is_central(Bounds bounds) {
    Point distance = distance_from_middle(bounds);
    return distance.x < 0.27 && distance.y < 0.25;
}

/* cells.c and shapes.c */

/* Fills in each cell's image, and the board's `photographed`, `textured` and `light_ink`. */
void cut_cells(BoardReading *board, const Picture *picture, const Mesh *mesh);
void find_shapes(CellImage *image);

/* The strongest that is away from the lines. */
double strongest_ink(const CellImage *image);

/* Shrinks the bounds to the ink above `threshold`. They stay as they are if there is none. */
Bounds tight_bounds(const CellImage *image, Bounds bounds, double threshold);

/* digits.c */

/* The trained network. The caller frees it. */
Network *load_network(void);
DigitGuess guess_shape(const BoardReading *board, const CellImage *image, Bounds bounds);

/* The shape's contrast, where that of a usual digit on this board is 1. */
double ink_strength(const BoardReading *board, const CellImage *image, const InkShape *shape);

/* Turns or mirrors the mesh so that the digits stand upright. Returns false if they did already. */
bool set_upright(BoardReading *board, Mesh *mesh);

void read_digits(BoardReading *board);

/* notes.c, givens.c and settle.c */

bool has_cages(const BoardReading *board);
void read_notes(BoardReading *board);
void tell_givens_apart(BoardReading *board);
PictureAnswer settle_reading(const BoardReading *board);

#endif
