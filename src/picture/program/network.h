/* The small convolutional network that names a digit. The trainer in training/ runs this same code,
 * so the network learns from just the kind of input that it will be shown.
 *
 *   24x24 -> 5x5 filters, pooled -> 10x10x16 -> 3x3 filters, pooled -> 4x4x32 -> 64 -> outputs */
#ifndef DFSUDOKU_PICTURE_NETWORK_H
#define DFSUDOKU_PICTURE_NETWORK_H

#include "plane.h"

enum {
    INPUT_SIDE = 24,
    INPUT_AREA = INPUT_SIDE * INPUT_SIDE,
    LAYER_COUNT = 4,
    MOST_UNITS = 20 * 20 * 16, /* the first layer's sums */
    PARAMETER_COUNT = (25 + 1) * 16 + (144 + 1) * 32 + (512 + 1) * 64 + (64 + 1) * 16,
};

/* The outputs: ten classes, of which 1 to 9 are the digits, and then one for handwriting. */
enum { NOT_A_DIGIT = 0, CLASS_COUNT = 10, BY_HAND = 10 };

/* A shape ends where its ink falls to this share of its strongest. */
#define EDGE_OF_INK 0.45

/* A layer's parameters are a row of `filters` weights for each input under the kernel, and then a
 * row of biases. A kernel as large as its input makes a fully connected layer. */
typedef struct {
    int side, depth; /* of the input */
    int kernel, filters;
    int pooling; /* the side of the squares that pooling makes one, so 1 for none */
} NetworkLayer;

extern const NetworkLayer LAYERS[LAYER_COUNT];

static inline int layer_inputs(const NetworkLayer *layer) {
    return layer->kernel * layer->kernel * layer->depth;
}

static inline int layer_parameters(const NetworkLayer *layer) {
    return (layer_inputs(layer) + 1) * layer->filters;
}

typedef struct {
    float parameters[PARAMETER_COUNT];
    float inputs[LAYER_COUNT][MOST_UNITS]; /* of each layer, in the last run */
    float sums[LAYER_COUNT][MOST_UNITS];   /* what each layer's filters gave, before pooling */
} Network;

typedef struct {
    double probabilities[CLASS_COUNT]; /* they add up to 1 */
    int digit;         /* the likeliest of 1 to 9, even if NOT_A_DIGIT is likelier */
    double confidence; /* the probability of that digit */
    double by_hand;    /* the probability that it is handwritten */
} DigitGuess;

/* Makes the network's input: the ink within the bounds, scaled, centred and at full strength. */
void network_frame(Plane ink, Bounds bounds, float input[INPUT_AREA]);

/* Names what is in `network->inputs[0]`. */
DigitGuess network_run(Network *network);

#endif
