/* Decodes a picture that is within the limits of size, and makes the grey copies in which lines are
 * looked for. */
#include <stdlib.h>

#include "steps.h"

#define MEGAPIXEL 1e6
#define MOST_JPEG_PIXELS (8 * MEGAPIXEL) /* a larger one is decoded at a half, a quarter... */
#define MOST_GREY_PIXELS (1.6 * MEGAPIXEL)

enum { SHORTEST_SIDE = 64 }; /* of a grey copy that could hold a board */

/* dfsudoku has checked the file's signature, so its first byte tells the format. */
static bool is_jpeg(const uint8_t *bytes) {
    return bytes[0] == 0xFF;
}

static bool read_size(const uint8_t *bytes, size_t size, int *width, int *height) {
    enum { LEAST_FILE_SIZE = 32 };
    if (size < LEAST_FILE_SIZE) {
        return false;
    }
    /* Leptonica learns a GIF's size only by decoding all of it, so its header is read here. */
    if (bytes[0] == 'G') {
        *width = bytes[6] | bytes[7] << 8;
        *height = bytes[8] | bytes[9] << 8;
        return true;
    }
    return pixReadHeaderMem(bytes, size, NULL, width, height, NULL, NULL, NULL) == 0;
}

/* The power of two by which both sides must be divided to leave at most so many pixels. */
static int reduction_for(double pixels, double most_pixels) {
    int reduction = 1;
    while (pixels > most_pixels * reduction * reduction) {
        reduction *= 2;
    }
    return reduction;
}

/* Returns the picture in RGB, with white for what is transparent; or NULL if it is damaged. */
static PIX *decode(const uint8_t *bytes, size_t size, double pixels) {
    /* The last argument, 0, makes a damaged JPEG fail. Otherwise its rest would be grey. */
    PIX *decoded = is_jpeg(bytes) ? pixReadMemJpeg(bytes, size, 0,
                                                   reduction_for(pixels, MOST_JPEG_PIXELS), NULL, 0)
                                  : pixReadMem(bytes, size);
    if (decoded == NULL) {
        return NULL;
    }
    PIX *colour = pixGetDepth(decoded) == 32 ? pixClone(decoded) : pixConvertTo32(decoded);
    pixDestroy(&decoded);
    int opaque = 1;
    if (colour != NULL && pixGetSpp(colour) == 4 && pixAlphaIsOpaque(colour, &opaque) == 0 &&
        !opaque) {
        PIX *blended = pixRemoveAlpha(colour);
        pixDestroy(&colour);
        return blended;
    }
    return colour;
}

/* Every pixel is averaged into the result, so that no hairline is lost. */
void pix_halve(PIX **pix) {
    PIX *half = pixScaleAreaMap2(*pix);
    pixDestroy(pix);
    *pix = half;
}

void pix_to_plane(PIX *pix, Plane plane) {
    for (int y = 0; y < plane.height; y++) {
        const l_uint32 *row = pixGetData(pix) + y * pixGetWpl(pix);
        for (int x = 0; x < plane.width; x++) {
            plane.values[y * plane.width + x] = (float)l_getDataByte(row, x);
        }
    }
}

static Plane plane_halved(const Plane *plane) {
    Plane half = plane_new(larger(plane->width / 2, 2), larger(plane->height / 2, 2));
    for (int y = 0; y < plane->height / 2; y++) {
        for (int x = 0; x < plane->width / 2; x++) {
            const float *upper = &plane->values[2 * (y * plane->width + x)];
            const float *lower = upper + plane->width;
            half.values[y * half.width + x] = (upper[0] + upper[1] + lower[0] + lower[1]) / 4;
        }
    }
    return half;
}

/* Returns false if the picture is too narrow to hold a board. */
static bool make_greys(Picture *picture) {
    if (smaller(pixGetWidth(picture->colour), pixGetHeight(picture->colour)) <
        SHORTEST_SIDE * picture->reduction) {
        return false;
    }
    picture->grey = pixConvertRGBToLuminance(picture->colour);
    for (int shrunk = 1; shrunk < picture->reduction; shrunk *= 2) {
        pix_halve(&picture->grey);
    }
    picture->greys[0] = plane_new(pixGetWidth(picture->grey), pixGetHeight(picture->grey));
    pix_to_plane(picture->grey, picture->greys[0]);
    for (int scale = 1; scale < GREY_SCALES; scale++) {
        picture->greys[scale] = plane_halved(&picture->greys[scale - 1]);
    }
    return true;
}

static void free_greys(Picture *picture) {
    pixDestroy(&picture->grey);
    for (int scale = 0; scale < GREY_SCALES; scale++) {
        free(picture->greys[scale].values);
        picture->greys[scale].values = NULL;
    }
}

Finding picture_decode(Picture *picture, const uint8_t *bytes, size_t size) {
    *picture = (Picture){.reduction = 1};
    int width = 0;
    int height = 0;
    if (!read_size(bytes, size, &width, &height)) {
        return FOUND_DAMAGE;
    }
    double pixels = (double)width * height;
    if (pixels > (is_jpeg(bytes) ? MAX_JPEG_MEGAPIXELS : MAX_OTHER_MEGAPIXELS) * MEGAPIXEL) {
        return FOUND_TOO_MANY_PIXELS;
    }
    picture->colour = decode(bytes, size, pixels);
    if (picture->colour == NULL) {
        return FOUND_DAMAGE;
    }
    pixels = (double)pixGetWidth(picture->colour) * pixGetHeight(picture->colour);
    picture->reduction = reduction_for(pixels, MOST_GREY_PIXELS);
    return make_greys(picture) ? FOUND_BOARD : FOUND_NO_BOARD;
}

bool picture_look_closer(Picture *picture) {
    if (picture->reduction == 1) {
        return false;
    }
    free_greys(picture);
    picture->reduction /= 2;
    return make_greys(picture);
}

void picture_free(Picture *picture) {
    pixDestroy(&picture->colour);
    free_greys(picture);
}
