/* Lets one thread follow and cancel long work in another. NULL stands for "nobody watches". */
#ifndef DFSUDOKU_CORE_PROGRESS_H
#define DFSUDOKU_CORE_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    atomic_bool cancelled;
    atomic_long done; /* in the work's own unit, such as puzzles tried */
} Progress;

static inline bool progress_cancelled(const Progress *progress) {
    return progress != NULL && atomic_load(&progress->cancelled);
}

static inline void progress_advance(Progress *progress) {
    if (progress != NULL) {
        atomic_fetch_add(&progress->done, 1);
    }
}

#endif
