/* Seeded random numbers, the same on every platform. */
#ifndef DFSUDOKU_CORE_RNG_H
#define DFSUDOKU_CORE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_fresh_seed(void); /* from the clock and the process */

Rng rng_seeded(uint64_t seed);
uint64_t rng_next(Rng *rng);
int rng_below(Rng *rng, int bound); /* 0 to bound - 1 */
void rng_shuffle(Rng *rng, uint8_t *items, int count);

#endif
