/* The algorithm is SplitMix64, by Steele, Lea and Flood. */
#include "core/rng.h"

#include <time.h>
#include <unistd.h>

uint64_t rng_fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40U;
}

Rng rng_seeded(uint64_t seed) {
    /* Hashed once, so that no simple family of seeds gives overlapping streams. */
    Rng raw = {seed};
    return (Rng){rng_next(&raw)};
}

uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31U);
}

int rng_below(Rng *rng, int bound) {
    return (int)((rng_next(rng) >> 32U) * (uint64_t)bound >> 32U);
}

void rng_shuffle(Rng *rng, uint8_t *items, int count) {
    for (int last = count - 1; last > 0; last--) {
        int picked = rng_below(rng, last + 1);
        uint8_t item = items[picked];
        items[picked] = items[last];
        items[last] = item;
    }
}
