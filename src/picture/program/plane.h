/* Points, rectangles, and planes, which are pictures with one number to a pixel. The trainer uses
 * this file too. */
#ifndef DFSUDOKU_PICTURE_PLANE_H
#define DFSUDOKU_PICTURE_PLANE_H

#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#include "core/common.h"

/* Pixel (0, 0) covers the square from (0, 0) to (1, 1). */
typedef struct {
    double x, y;
} Point;

/* A rectangle of pixels. `right` and `bottom` lie just outside it. */
typedef struct {
    int left, top, right, bottom;
} Bounds;

/* Holds no pixel, so joining it to other bounds gives those. */
#define NO_BOUNDS ((Bounds){INT_MAX, INT_MAX, 0, 0})

typedef struct {
    int width, height;
    float *values;
} Plane;

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline Point point_minus(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_moved(Point from, Point step, double times) {
    return (Point){from.x + step.x * times, from.y + step.y * times};
}

static inline Point point_between(Point a, Point b, double share) {
    return point_moved(a, point_minus(b, a), share);
}

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double point_dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

static inline double point_cross(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

static inline Bounds pixel_bounds(int x, int y) {
    return (Bounds){x, y, x + 1, y + 1};
}

static inline int bounds_width(Bounds bounds) {
    return bounds.right - bounds.left;
}

static inline int bounds_height(Bounds bounds) {
    return bounds.bottom - bounds.top;
}

static inline int longer_side(Bounds bounds) {
    return larger(bounds_width(bounds), bounds_height(bounds));
}

static inline int shorter_side(Bounds bounds) {
    return smaller(bounds_width(bounds), bounds_height(bounds));
}

static inline Point bounds_centre(Bounds bounds) {
    return (Point){(bounds.left + bounds.right) / 2.0, (bounds.top + bounds.bottom) / 2.0};
}

static inline Bounds bounds_joined(Bounds a, Bounds b) {
    return (Bounds){smaller(a.left, b.left), smaller(a.top, b.top), larger(a.right, b.right),
                    larger(a.bottom, b.bottom)};
}

static inline bool bounds_contain(Bounds outer, Bounds inner) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* Interpolates between the four nearest pixels. Beyond the edge, the edge's pixels repeat. */
static inline double plane_at(const Plane *plane, Point point) {
    double x = clamp(point.x - 0.5, 0, plane->width - 1.001);
    double y = clamp(point.y - 0.5, 0, plane->height - 1.001);
    const float *upper = &plane->values[(int)y * plane->width + (int)x];
    const float *lower = upper + plane->width;
    double across = x - (int)x;
    double above = upper[0] + (upper[1] - upper[0]) * across;
    double below = lower[0] + (lower[1] - lower[0]) * across;
    return above + (below - above) * (y - (int)y);
}

/* Zeroed memory. If there is none this program aborts, and dfsudoku reports that no answer came. */
void *allocate(size_t count, size_t size);

Plane plane_new(int width, int height);

/* The greatest value within the bounds, or 0 if none is above that. */
double plane_peak(Plane plane, Bounds within);

/* The bounds of the values above `threshold`, or NO_BOUNDS if there are none. */
Bounds plane_bounds_above(Plane plane, Bounds within, double threshold);

/* The value that this share of the values lie below, or 0 if there are none. It reorders them. */
double quantile(double *values, int count, double share);

static inline double median(double *values, int count) {
    return quantile(values, count, 0.5);
}

#endif
