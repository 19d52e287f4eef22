/* Lays a mesh on a board's lines, which the paper or the lens may have bent.
 *
 * A line is measured in nine pieces, one for each cell along it. Each piece is tried at several
 * offsets to either side. The line then moves to a smooth path through the best offsets. */
#include "steps.h"

/* Offsets are counted in steps. A cell is STEPS wide, and a line is looked for up to REACH steps to
 * each side. */
enum { STEPS = 40, REACH = 14, OFFSETS = 2 * REACH + 1 };

/* How much a path loses for each sideways step, squared, between two pieces of a line. */
#define SUPPLE 0.008
#define FAIRLY_STIFF 0.02
#define STIFF 0.03
#define RIGID 1e6

Point mesh_point(const Mesh *mesh, double x, double y) {
    int column = (int)clamp(x, 0, SIDE - 1);
    int row = (int)clamp(y, 0, SIDE - 1);
    const Point *upper = &mesh->nodes[row][column];
    const Point *lower = &mesh->nodes[row + 1][column];
    return point_between(point_between(upper[0], upper[1], x - column),
                         point_between(lower[0], lower[1], x - column), y - row);
}

Point mesh_step_down(const Mesh *mesh, double x, double y) {
    return point_minus(mesh_point(mesh, x, y + 0.5), mesh_point(mesh, x, y - 0.5));
}

Mesh mesh_transposed(const Mesh *mesh) {
    Mesh result;
    for (int row = 0; row < LINE_COUNT; row++) {
        for (int column = 0; column < LINE_COUNT; column++) {
            result.nodes[row][column] = mesh->nodes[column][row];
        }
    }
    return result;
}

Mesh mesh_turned(const Mesh *mesh) {
    Mesh result;
    for (int row = 0; row < LINE_COUNT; row++) {
        for (int column = 0; column < LINE_COUNT; column++) {
            result.nodes[row][column] = mesh->nodes[column][SIDE - row];
        }
    }
    return result;
}

double mesh_cell_size(const Mesh *mesh) {
    Point diagonal = point_minus(mesh->nodes[SIDE][SIDE], mesh->nodes[0][0]);
    Point other = point_minus(mesh->nodes[SIDE][0], mesh->nodes[0][SIDE]);
    return sqrt(fabs(point_cross(diagonal, other)) / 2) / SIDE;
}

double mesh_slope(const Mesh *mesh) {
    double slopes[SIDE - 1];
    for (int row = 1; row < SIDE; row++) {
        slopes[row - 1] = fabs(mesh->nodes[row][SIDE - 1].y - mesh->nodes[row][1].y);
    }
    return median(slopes, SIDE - 1) / mesh_cell_size(mesh);
}

/* Measuring a piece of a line. */

static bool is_inside(const Plane *plane, Point point, double margin) {
    return point.x > margin && point.y > margin && point.x < plane->width - margin &&
           point.y < plane->height - margin;
}

/* Adds the grey at each of a row of points to `sums`. Finding a board spends most of its time here,
 * so away from the picture's edge this does the work of plane_at in fixed point. */
static void add_samples(const Plane *grey, Point first, Point step, int count, float *sums) {
    enum { SHIFT = 12, ONE = 1 << SHIFT };
    if (!is_inside(grey, first, 1) || !is_inside(grey, point_moved(first, step, count), 1)) {
        for (int i = 0; i < count; i++) {
            sums[i] += (float)plane_at(grey, point_moved(first, step, i));
        }
        return;
    }
    long x = (long)((first.x - 0.5) * ONE);
    long y = (long)((first.y - 0.5) * ONE);
    for (int i = 0; i < count; i++, x += (long)(step.x * ONE), y += (long)(step.y * ONE)) {
        const float *upper = &grey->values[(y >> SHIFT) * grey->width + (x >> SHIFT)];
        const float *lower = upper + grey->width;
        float across = (float)(x & (ONE - 1)) / ONE;
        float above = upper[0] + (upper[1] - upper[0]) * across;
        float below = lower[0] + (lower[1] - lower[0]) * across;
        sums[i] += above + (below - above) * ((float)(y & (ONE - 1)) / ONE);
    }
}

/* The steepness that all but one of the gradients reach in the same direction. The edge of a line
 * runs all along the piece and so passes this test. The edge of a digit does not. */
static double common_gradient(const double *gradients, int count) {
    double lowest = HUGE_VAL;
    double second_lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    double second_highest = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        second_lowest = clamp(gradients[i], lowest, second_lowest);
        lowest = gradients[i] < lowest ? gradients[i] : lowest;
        second_highest = clamp(gradients[i], second_highest, highest);
        highest = gradients[i] > highest ? gradients[i] : highest;
    }
    return second_lowest > 0 ? second_lowest : second_highest < 0 ? -second_highest : 0;
}

/* Fills in the contrast of a piece at each offset up to `reach`. It looks for edges, and then blurs
 * them so that both edges of a line count towards its middle. So a dark line, a light line, a gap
 * between tiles and a change of background are all found alike. */
static void line_profile(const Picture *picture, Point from, Point to, Point across, int reach,
                         double contrasts[OFFSETS]) {
    enum { BLUR_REACH = 5, PARTS = 8, MIDDLE = REACH + BLUR_REACH + 1, SAMPLES = 2 * MIDDLE + 1 };
    static const double blur[BLUR_REACH + 1] = {0.25, 0.235, 0.195, 0.14, 0.09, 0.045};
    int used = reach + BLUR_REACH;

    /* Take the grey copy in which a step is about one pixel. */
    int level = 0;
    while (level + 1 < GREY_SCALES && point_distance(from, to) > 1.3 * STEPS * (1 << level)) {
        level++;
    }
    double scale = 1.0 / (1 << level);
    Point step = {across.x * scale / STEPS, across.y * scale / STEPS};

    /* Cut across the piece twice in each part, keeping clear of the lines that cross its ends. */
    float greys[PARTS][SAMPLES] = {{0}};
    bool in_picture = is_inside(&picture->greys[0], point_between(from, to, 0.5), 0);
    for (int i = 0; i < 2 * PARTS && in_picture; i++) {
        Point along = point_between(from, to, 0.08 + 0.84 * (i + 0.5) / (2 * PARTS));
        along = (Point){along.x * scale, along.y * scale};
        add_samples(&picture->greys[level], point_moved(along, step, -used - 1), step, 2 * used + 3,
                    &greys[i / 2][MIDDLE - used - 1]);
    }

    double edges[SAMPLES] = {0};
    for (int i = MIDDLE - used; i <= MIDDLE + used; i++) {
        double gradients[PARTS];
        for (int part = 0; part < PARTS; part++) {
            gradients[part] = (greys[part][i + 1] - greys[part][i - 1]) / 2;
        }
        edges[i] = common_gradient(gradients, PARTS);
    }
    for (int offset = -reach; offset <= reach; offset++) {
        const double *edge = &edges[MIDDLE + offset];
        contrasts[REACH + offset] = blur[0] * edge[0];
        for (int i = 1; i <= BLUR_REACH; i++) {
            contrasts[REACH + offset] += blur[i] * (edge[-i] + edge[i]);
        }
    }
}

static int index_of_greatest(const double values[OFFSETS]) {
    int best = 0;
    for (int i = 1; i < OFFSETS; i++) {
        best = values[i] > values[best] ? i : best;
    }
    return best;
}

double line_contrast(const Picture *picture, Point from, Point to, Point across, double slack) {
    double contrasts[OFFSETS] = {0};
    line_profile(picture, from, to, across, smaller((int)(slack * STEPS), REACH), contrasts);
    return contrasts[index_of_greatest(contrasts)];
}

/* As mesh_fit, but leaves out `margin` lines at each edge of the board. */
static double fit_within(const Mesh *mesh, const Picture *picture, int margin) {
    const Mesh both[] = {*mesh, mesh_transposed(mesh)};
    double fit = 0;
    for (const Mesh *rows = both; rows < both + 2; rows++) {
        for (int row = margin; row < LINE_COUNT - margin; row++) {
            for (int x = 0; x < SIDE; x++) {
                fit += sqrt(line_contrast(picture, rows->nodes[row][x], rows->nodes[row][x + 1],
                                          mesh_step_down(rows, x + 0.5, row), 0));
            }
        }
    }
    return fit;
}

double mesh_fit(const Mesh *mesh, const Picture *picture) {
    return fit_within(mesh, picture, 0);
}

/* Following the lines. */

/* Scores each offset of each piece of a line. Contrast earns up to 2, and the line's usual contrast
 * earns 1. Each step away from the expected offset costs a little. */
static void score_offsets(const Picture *picture, const Mesh *mesh, int row,
                          const double expected[SIDE], double scores[SIDE][OFFSETS]) {
    const double faint_line = 4;
    const double cost_of_a_step = 0.035;
    double peaks[SIDE];
    for (int x = 0; x < SIDE; x++) {
        line_profile(picture, mesh->nodes[row][x], mesh->nodes[row][x + 1],
                     mesh_step_down(mesh, x + 0.5, row), REACH, scores[x]);
        peaks[x] = scores[x][index_of_greatest(scores[x])];
    }
    double usual = fmax(median(peaks, SIDE), faint_line);
    for (int x = 0; x < SIDE; x++) {
        for (int i = 0; i < OFFSETS; i++) {
            scores[x][i] = 2 * scores[x][i] / (scores[x][i] + usual) -
                           cost_of_a_step * fabs(i - REACH - expected[x]);
        }
    }
}

/* Replaces a line's expected offsets with the best smooth path, by the Viterbi algorithm. Where no
 * line is drawn, as between the cells of some apps, the path keeps to what was expected. */
static void follow_line(const Picture *picture, const Mesh *mesh, int row, double stiffness,
                        double offsets[SIDE]) {
    double scores[SIDE][OFFSETS];
    int came_from[SIDE][OFFSETS] = {{0}};
    score_offsets(picture, mesh, row, offsets, scores);
    for (int x = 1; x < SIDE; x++) {
        for (int i = 0; i < OFFSETS; i++) {
            double best = -HUGE_VAL;
            for (int before = 0; before < OFFSETS; before++) {
                double score = scores[x - 1][before] - stiffness * (i - before) * (i - before);
                came_from[x][i] = score > best ? before : came_from[x][i];
                best = score > best ? score : best;
            }
            scores[x][i] += best;
        }
    }
    int chosen = index_of_greatest(scores[SIDE - 1]);
    for (int x = SIDE - 1; x >= 0; x--) {
        offsets[x] = chosen - REACH;
        chosen = came_from[x][chosen];
    }
}

/* The offsets belong to the middles of the pieces. So a node's offset is interpolated between two
 * of them, or extrapolated at an end of the line. */
static double offset_at_node(const double offsets[SIDE], int x) {
    int before = clamped(x - 1, 0, SIDE - 2);
    return offsets[before] + (offsets[before + 1] - offsets[before]) * (x - before - 0.5);
}

static void follow_rows(Mesh *mesh, const Picture *picture, double stiffness) {
    /* Each line is expected to have moved in step with the lines `near` and `far`. The two lines
     * between boxes come first, since they are the clearest. They refer to lines that have not yet
     * moved, and so are expected to stay where they are. */
    static const struct {
        int row, near, far;
    } order[LINE_COUNT] = {{3, 0, 1}, {6, 0, 1}, {4, 3, 6}, {5, 6, 3}, {2, 3, 6},
                           {7, 6, 3}, {1, 2, 5}, {8, 7, 4}, {0, 1, 4}, {9, 8, 5}};
    double offsets[LINE_COUNT][SIDE] = {{0}};
    for (int i = 0; i < LINE_COUNT; i++) {
        int row = order[i].row;
        const double *near = offsets[order[i].near];
        const double *far = offsets[order[i].far];
        double share = (double)(row - order[i].near) / (order[i].far - order[i].near);
        for (int x = 0; x < SIDE; x++) {
            offsets[row][x] = near[x] + (far[x] - near[x]) * share;
        }
        follow_line(picture, mesh, row, stiffness, offsets[row]);
    }
    Mesh before = *mesh;
    for (int row = 0; row < LINE_COUNT; row++) {
        for (int x = 0; x < LINE_COUNT; x++) {
            mesh->nodes[row][x] = point_moved(before.nodes[row][x], mesh_step_down(&before, x, row),
                                              offset_at_node(offsets[row], x) / STEPS);
        }
    }
}

static void follow_rows_and_columns(Mesh *mesh, const Picture *picture, double stiffness) {
    for (int direction = 0; direction < 2; direction++) {
        follow_rows(mesh, picture, stiffness);
        *mesh = mesh_transposed(mesh);
    }
}

/* The second round measures from where the first left the lines, and so can move them further. */
void mesh_follow_lines(Mesh *mesh, const Picture *picture) {
    follow_rows_and_columns(mesh, picture, STIFF);
    follow_rows_and_columns(mesh, picture, STIFF);
}

void mesh_follow_curls(Mesh *mesh, const Picture *picture) {
    follow_rows_and_columns(mesh, picture, SUPPLE);
    follow_rows_and_columns(mesh, picture, FAIRLY_STIFF);
}

/* Straightening the lines of a screenshot. */

/* Each line becomes level or upright, at the median of its nodes. */
static Mesh with_straight_lines(const Mesh *mesh) {
    Mesh straight;
    for (int line = 0; line < LINE_COUNT; line++) {
        double xs[LINE_COUNT];
        double ys[LINE_COUNT];
        for (int i = 0; i < LINE_COUNT; i++) {
            xs[i] = mesh->nodes[i][line].x;
            ys[i] = mesh->nodes[line][i].y;
        }
        for (int i = 0; i < LINE_COUNT; i++) {
            straight.nodes[i][line].x = median(xs, LINE_COUNT);
            straight.nodes[line][i].y = median(ys, LINE_COUNT);
        }
    }
    return straight;
}

/* Whether the four lines between boxes are straight, and parallel to the picture's edges. */
static bool has_straight_box_lines(const Mesh *mesh) {
    double furthest = 0;
    for (int line = 3; line < SIDE; line += 3) {
        for (int i = 1; i < SIDE; i++) {
            furthest = fmax(furthest, fabs(mesh->nodes[line][i].y - mesh->nodes[line][SIDE / 2].y));
            furthest = fmax(furthest, fabs(mesh->nodes[i][line].x - mesh->nodes[SIDE / 2][line].x));
        }
    }
    return furthest < 0.04 * mesh_cell_size(mesh);
}

/* Where an app draws no line, the mesh may have followed the edges of digits instead. This puts
 * back any row that is over a tenth of a cell from where the lines between boxes say it must be. */
static void space_rows_evenly(Mesh *mesh) {
    for (int x = 0; x < LINE_COUNT; x++) {
        Point upper = mesh->nodes[3][x];
        Point lower = mesh->nodes[6][x];
        double tolerance = 0.1 * point_distance(upper, lower) / 3;
        for (int row = 0; row < LINE_COUNT; row++) {
            Point expected = point_between(upper, lower, (row - 3) / 3.0);
            if (point_distance(mesh->nodes[row][x], expected) > tolerance) {
                mesh->nodes[row][x] = expected;
            }
        }
    }
}

bool mesh_straighten(Mesh *mesh, const Picture *picture) {
    if (mesh_slope(mesh) > 0.3) {
        return false;
    }
    Mesh straight = with_straight_lines(mesh);
    follow_rows_and_columns(&straight, picture, RIGID);
    /* The fits leave out the board's frame, since its corners may be round. */
    if (!has_straight_box_lines(mesh) &&
        fit_within(&straight, picture, 1) < 0.995 * fit_within(mesh, picture, 1)) {
        return false;
    }
    for (int direction = 0; direction < 2; direction++) {
        space_rows_evenly(&straight);
        straight = mesh_transposed(&straight);
    }
    *mesh = straight;
    return true;
}
