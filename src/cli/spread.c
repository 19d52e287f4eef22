#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for the affinity calls */

#include "spread.h"

#include <sched.h>

#ifdef __GLIBC__

void spread_away_from_here(pthread_attr_t *attributes) {
    cpu_set_t cores;
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)here, &cores);
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
    }
}

void spread_release(pthread_t thread) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        pthread_setaffinity_np(thread, sizeof cores, &cores);
    }
}

#else

void spread_away_from_here(pthread_attr_t *attributes) {
    (void)attributes;
}

void spread_release(pthread_t thread) {
    (void)thread;
}

#endif
