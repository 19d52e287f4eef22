/* Trains the network that names digits, and prints its weights as C.
 *
 *   trainer FONT_LIST FONT_FOLDER SEED SAMPLES          `make picture-weights` runs this
 *
 * The method is backpropagation with Adam (Kingma and Ba, 2015). No sample is used twice, so the
 * share of wrong answers that is reported along the way is a fair test. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "samples.h"

enum { BATCH = 32, REPORTS = 10, NUMBERS_ON_A_LINE = 32 };

#define PEAK_RATE 0.003
#define WEIGHT_DECAY 0.02

/* The network keeps the weights of one input together. Going backwards needs those of one filter
 * together, so `by_filter` is a transposed copy. The other three arrays are in its order. */
typedef struct {
    Network network;
    float by_filter[PARAMETER_COUNT];
    float gradient[PARAMETER_COUNT];
    float momentum[PARAMETER_COUNT];
    float variance[PARAMETER_COUNT];
} Trainer;

static void transpose_for_network(Trainer *trainer) {
    int first = 0;
    for (const NetworkLayer *layer = LAYERS; layer < LAYERS + LAYER_COUNT; layer++) {
        int row = layer_inputs(layer) + 1;
        for (int filter = 0; filter < layer->filters; filter++) {
            for (int i = 0; i < row; i++) {
                trainer->network.parameters[first + i * layer->filters + filter] =
                    trainer->by_filter[first + filter * row + i];
            }
        }
        first += layer_parameters(layer);
    }
}

static void start_at_random(Trainer *trainer, Rng *rng) {
    float *weight = trainer->by_filter;
    for (const NetworkLayer *layer = LAYERS; layer < LAYERS + LAYER_COUNT; layer++) {
        double limit = sqrt(4.0 / layer_inputs(layer));
        for (int i = 0; i < layer_parameters(layer); i++) {
            bool is_bias = i % (layer_inputs(layer) + 1) == layer_inputs(layer);
            *weight++ = is_bias ? 0 : (float)random_between(rng, -limit, limit);
        }
    }
    transpose_for_network(trainer);
}

static void add_scaled(float *restrict sums, const float *restrict values, float scale, int count) {
    for (int i = 0; i < count; i++) {
        sums[i] += scale * values[i];
    }
}

/* Given how the loss depends on a layer's outputs, adds to the gradient of its weights, and works
 * out how the loss depends on its inputs. `first` is the index of the layer's first parameter. */
static void propagate_back(Trainer *trainer, int index, int first, const float *output_errors,
                           float *input_errors) {
    const NetworkLayer *layer = &LAYERS[index];
    const Network *network = &trainer->network;
    int side = layer->side - layer->kernel + 1;
    int pooling = layer->pooling;
    int span = layer->kernel * layer->depth;
    for (int place = 0; place < side * side; place++) {
        int x = place % side;
        int y = place / side;
        int output = (y / pooling * (side / pooling) + x / pooling) * layer->filters;
        for (int filter = 0; filter < layer->filters; filter++, output++) {
            float sum = network->sums[index][place * layer->filters + filter];
            /* Only a sum that came through the pooling had any effect. */
            if (index + 1 < LAYER_COUNT && sum != network->inputs[index + 1][output]) {
                continue;
            }
            float error = output_errors[output];
            int weight = first + filter * (layer_inputs(layer) + 1);
            for (int row = 0; row < layer->kernel; row++, weight += span) {
                int input = ((y + row) * layer->side + x) * layer->depth;
                add_scaled(&trainer->gradient[weight], &network->inputs[index][input], error, span);
                if (index > 0) {
                    add_scaled(&input_errors[input], &trainer->by_filter[weight], error, span);
                }
            }
            trainer->gradient[weight] += error;
        }
    }
}

/* Returns whether the network had the sample right. */
static bool learn_from(Trainer *trainer, SampleLabel label) {
    DigitGuess guess = network_run(&trainer->network);
    float errors[LAYER_COUNT + 1][MOST_UNITS] = {{0}};
    for (int i = 0; i < CLASS_COUNT; i++) {
        errors[LAYER_COUNT][i] = (float)(guess.probabilities[i] - (i == label.digit));
    }
    if (label.digit != NOT_A_DIGIT) {
        errors[LAYER_COUNT][BY_HAND] = (float)(guess.by_hand - label.by_hand) / 2;
    }
    int first = PARAMETER_COUNT;
    for (int i = LAYER_COUNT - 1; i >= 0; i--) {
        first -= layer_parameters(&LAYERS[i]);
        propagate_back(trainer, i, first, errors[i + 1], errors[i]);
    }
    return guess.probabilities[label.digit] > 0.5;
}

static void take_step(Trainer *trainer, double rate) {
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        /* The tiny term keeps the averages of a dead unit from becoming slow denormals. */
        float gradient = trainer->gradient[i] / BATCH + 1e-12F;
        trainer->momentum[i] += (gradient - trainer->momentum[i]) * 0.1F;
        trainer->variance[i] += (gradient * gradient - trainer->variance[i]) * 0.005F;
        float step = trainer->momentum[i] / (sqrtf(trainer->variance[i]) + 1e-6F);
        trainer->by_filter[i] -= (float)rate * (step + (float)WEIGHT_DECAY * trainer->by_filter[i]);
    }
    memset(trainer->gradient, 0, sizeof trainer->gradient);
    transpose_for_network(trainer);
}

static void train(Trainer *trainer, const Typefaces *faces, Rng *rng, long steps) {
    long wrong = 0;
    long period = steps / REPORTS + 1;
    for (long step = 1; step <= steps; step++) {
        for (int i = 0; i < BATCH; i++) {
            wrong += !learn_from(trainer, sample_make(faces, rng, trainer->network.inputs[0]));
        }
        double done = (double)step / (double)steps;
        /* The rate climbs for the first thirtieth of the steps, and then falls to zero. */
        take_step(trainer, PEAK_RATE * fmin(done * 30, 1) * (1 - done));
        if (step % period == 0) {
            fprintf(stderr, "%3.0f%% done, %.2f%% wrong\n", 100 * done,
                    100 * (double)wrong / (double)(period * BATCH));
            wrong = 0;
        }
    }
}

/* Each weight becomes one byte, with a scale for each layer. */
static void print_weights(const float *parameters) {
    double scales[LAYER_COUNT] = {0};
    puts("/* Made by `make picture-weights`, from the fonts in training/fonts.txt. */");
    printf("static const int8_t WEIGHTS[PARAMETER_COUNT] = {");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        int count = layer_parameters(&LAYERS[layer]);
        for (int i = 0; i < count; i++) {
            scales[layer] = fmax(scales[layer], fabs((double)parameters[i]) / INT8_MAX);
        }
        for (int i = 0; i < count; i++) {
            printf("%s%ld,", i % NUMBERS_ON_A_LINE == 0 ? "\n" : "",
                   lround(parameters[i] / scales[layer]));
        }
        parameters += count;
    }
    printf("\n};\nstatic const float WEIGHT_SCALES[LAYER_COUNT] = {");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        printf("%s%.8fF", layer > 0 ? ", " : "", scales[layer]);
    }
    puts("};");
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: trainer FONT_LIST FONT_FOLDER SEED SAMPLES\n", stderr);
        return 2;
    }
    Typefaces *faces = typefaces_load(argv[1], argv[2]);
    if (faces == NULL) {
        return 1;
    }
    static Trainer trainer;
    Rng rng = rng_seeded(strtoull(argv[3], NULL, 10));
    start_at_random(&trainer, &rng);
    train(&trainer, faces, &rng, strtol(argv[4], NULL, 10) / BATCH);
    print_weights(trainer.network.parameters);
    return 0;
}
