/* Frames a shape for the network, and runs the network on it. */
#include "network.h"

#include <string.h>

const NetworkLayer LAYERS[LAYER_COUNT] = {
    {.side = INPUT_SIDE, .depth = 1, .kernel = 5, .filters = 16, .pooling = 2},
    {.side = 10, .depth = 16, .kernel = 3, .filters = 32, .pooling = 2},
    {.side = 4, .depth = 32, .kernel = 4, .filters = 64, .pooling = 1},
    {.side = 1, .depth = 64, .kernel = 1, .filters = 16, .pooling = 1},
};

void network_frame(Plane ink, Bounds bounds, float input[INPUT_AREA]) {
    enum { FRAMED_HEIGHT = 19, FRAMED_WIDTH = 22 };
    double step = fmax((double)bounds_height(bounds) / FRAMED_HEIGHT,
                       (double)bounds_width(bounds) / FRAMED_WIDTH);
    Point centre = bounds_centre(bounds);
    double strongest = 1e-6;
    for (int y = 0; y < INPUT_SIDE; y++) {
        for (int x = 0; x < INPUT_SIDE; x++) {
            Point offset = {x + 0.5 - INPUT_SIDE / 2.0, y + 0.5 - INPUT_SIDE / 2.0};
            Point at = point_moved(centre, offset, step);
            double value = 0;
            /* Whatever lies further out belongs to a neighbour or to a line. */
            if (fabs(offset.x) * step < bounds_width(bounds) / 2.0 + step &&
                fabs(offset.y) * step < bounds_height(bounds) / 2.0 + step) {
                /* Four samples, so that a thin stroke of a large digit is not stepped over. */
                static const Point quarters[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
                for (int i = 0; i < 4; i++) {
                    value += plane_at(&ink, point_moved(at, quarters[i], step / 4));
                }
            }
            input[y * INPUT_SIDE + x] = value > 0 ? (float)value : 0;
            strongest = value > strongest ? value : strongest;
        }
    }
    for (int i = 0; i < INPUT_AREA; i++) {
        input[i] /= (float)strongest;
    }
}

/* Four floats that the compiler adds or multiplies at once, with the processor's vectors. */
typedef float Four __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));

enum { FILTER_BLOCK = 16 };

/* Applies FILTER_BLOCK filters at one place of the input. */
static void apply_filters(const NetworkLayer *layer, const float *weights, const float *input,
                          float *output) {
    const Four *biases = (const Four *)&weights[layer_inputs(layer) * layer->filters];
    Four sums[] = {biases[0], biases[1], biases[2], biases[3]};
    for (int row = 0; row < layer->kernel; row++, input += layer->side * layer->depth) {
        for (int i = 0; i < layer->kernel * layer->depth; i++, weights += layer->filters) {
            const Four *block = (const Four *)weights;
            sums[0] += input[i] * block[0];
            sums[1] += input[i] * block[1];
            sums[2] += input[i] * block[2];
            sums[3] += input[i] * block[3];
        }
    }
    memcpy(output, sums, sizeof sums);
}

static void convolve(const NetworkLayer *layer, const float *weights, const float *input,
                     float *sums) {
    int side = layer->side - layer->kernel + 1;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            for (int first = 0; first < layer->filters; first += FILTER_BLOCK) {
                apply_filters(layer, &weights[first], &input[(y * layer->side + x) * layer->depth],
                              &sums[(y * side + x) * layer->filters + first]);
            }
        }
    }
}

/* Max pooling and ReLU in one pass: the output starts at zero, and only a greater sum is kept. */
static void pool(const NetworkLayer *layer, const float *sums, float *output) {
    int side = layer->side - layer->kernel + 1;
    int small = side / layer->pooling;
    memset(output, 0, sizeof(float) * (size_t)(small * small * layer->filters));
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, sums += layer->filters) {
            float *kept =
                &output[(y / layer->pooling * small + x / layer->pooling) * layer->filters];
            for (int filter = 0; filter < layer->filters; filter++) {
                kept[filter] = sums[filter] > kept[filter] ? sums[filter] : kept[filter];
            }
        }
    }
}

/* A softmax gives the probabilities of the classes, and a sigmoid that of handwriting. */
static DigitGuess guess_from(const float *outputs) {
    DigitGuess guess = {.digit = 1, .by_hand = 1 / (1 + exp(-(double)outputs[BY_HAND]))};
    double total = 0;
    for (int i = 0; i < CLASS_COUNT; i++) {
        guess.probabilities[i] = exp(clamp(outputs[i], -200, 200));
        total += guess.probabilities[i];
    }
    for (int i = 0; i < CLASS_COUNT; i++) {
        guess.probabilities[i] /= total;
        if (i != NOT_A_DIGIT && guess.probabilities[i] > guess.confidence) {
            guess.digit = i;
            guess.confidence = guess.probabilities[i];
        }
    }
    return guess;
}

DigitGuess network_run(Network *network) {
    const float *parameters = network->parameters;
    for (int i = 0; i < LAYER_COUNT; i++) {
        convolve(&LAYERS[i], parameters, network->inputs[i], network->sums[i]);
        if (i + 1 < LAYER_COUNT) {
            pool(&LAYERS[i], network->sums[i], network->inputs[i + 1]);
        }
        parameters += layer_parameters(&LAYERS[i]);
    }
    return guess_from(network->sums[LAYER_COUNT - 1]);
}
