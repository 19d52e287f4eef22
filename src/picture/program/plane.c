/* The functions of plane.h that are too long to be inline. */
#include "plane.h"

#include <stdlib.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

Plane plane_new(int width, int height) {
    return (Plane){width, height, allocate((size_t)width * (size_t)height, sizeof(float))};
}

double plane_peak(Plane plane, Bounds within) {
    float peak = 0;
    for (int y = within.top; y < within.bottom; y++) {
        for (int x = within.left; x < within.right; x++) {
            float value = plane.values[y * plane.width + x];
            peak = value > peak ? value : peak;
        }
    }
    return peak;
}

Bounds plane_bounds_above(Plane plane, Bounds within, double threshold) {
    Bounds bounds = NO_BOUNDS;
    for (int y = within.top; y < within.bottom; y++) {
        for (int x = within.left; x < within.right; x++) {
            if (plane.values[y * plane.width + x] > threshold) {
                bounds = bounds_joined(bounds, pixel_bounds(x, y));
            }
        }
    }
    return bounds;
}

/* This is quickselect. A picture takes tens of thousands of quantiles, too many to sort for. */
double quantile(double *values, int count, double share) {
    if (count == 0) {
        return 0;
    }
    int wanted = smaller((int)(share * count), count - 1);
    for (int low = 0, high = count - 1; low < high;) {
        double pivot = values[wanted];
        int i = low;
        int j = high;
        while (i <= j) {
            while (values[i] < pivot) {
                i++;
            }
            while (values[j] > pivot) {
                j--;
            }
            if (i <= j) {
                double swapped = values[i];
                values[i++] = values[j];
                values[j--] = swapped;
            }
        }
        low = j < wanted ? i : low;
        high = wanted < i ? j : high;
    }
    return values[wanted];
}
