/* Makes the examples that the network learns from: characters of open fonts, as a screen or a
 * camera would spoil them. */
#ifndef DFSUDOKU_TRAINING_SAMPLES_H
#define DFSUDOKU_TRAINING_SAMPLES_H

#include "core/rng.h"
#include "picture/program/network.h"

typedef struct Typefaces Typefaces;

typedef struct {
    int digit; /* or NOT_A_DIGIT */
    bool by_hand;
} SampleLabel;

/* Loads the fonts that the list names, from under the folder. If one is missing, it names that
 * font on standard error and returns NULL. */
Typefaces *typefaces_load(const char *list, const char *folder);

SampleLabel sample_make(const Typefaces *faces, Rng *rng, float input[INPUT_AREA]);

double random_between(Rng *rng, double low, double high);

#endif
