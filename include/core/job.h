/* Work on another thread. Every thread of the program is a job. */
#ifndef DFSUDOKU_CORE_JOB_H
#define DFSUDOKU_CORE_JOB_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Lets one thread follow and cancel long work in another. NULL stands for "nobody watches". */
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

typedef void JobWork(void *context, Progress *progress);

/* A job that is all zeros is not active. An active job must stay at the same address. */
typedef struct {
    bool active; /* started, and not yet collected, waited for or cancelled */
    bool threaded;
    pthread_t thread;
    atomic_bool finished;
    Progress progress;
    JobWork *work;
    void *context;
} Job;

/* The job must not be active. If the system has no thread to give, the work is done before this
 * returns. */
void job_start(Job *job, JobWork *work, void *context);

/* For work that only makes sense on a thread of its own. False if there is none to be had. */
bool job_try_start(Job *job, JobWork *work, void *context);

/* The same, for work that the caller will share. The thread starts on another core: Linux may
 * leave it on the caller's for tens of milliseconds, which is longer than many files take. */
bool job_try_start_beside(Job *job, JobWork *work, void *context);

/* Returns true if the work has finished, and the job is then no longer active. It waits up to
 * `patience_ms` for that, so that quick work needs no flash of a waiting screen. */
bool job_collect(Job *job, int patience_ms);

/* Both wait until the work has returned, and do nothing to a job that is not active. */
void job_wait(Job *job);
void job_cancel(Job *job);

#endif
