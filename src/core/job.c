#include "core/job.h"

#include <sched.h>
#include <time.h>

#include "core/clock.h"

/* musl and macOS would give a thread far less stack than the main one has. */
enum { STACK_SIZE = 8 << 20 };

#ifdef __GLIBC__

static void avoid_this_core(pthread_attr_t *attributes) {
    cpu_set_t cores;
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) > 1) {
        CPU_CLR((size_t)here, &cores);
        pthread_attr_setaffinity_np(attributes, sizeof cores, &cores);
    }
}

static void allow_all_cores(pthread_t thread) {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        pthread_setaffinity_np(thread, sizeof cores, &cores);
    }
}

#else

static void avoid_this_core(pthread_attr_t *attributes) {
    (void)attributes;
}

static void allow_all_cores(pthread_t thread) {
    (void)thread;
}

#endif

static void *run(void *context) {
    Job *job = context;
    job->work(job->context, &job->progress);
    atomic_store(&job->finished, true);
    return NULL;
}

static bool start_thread(Job *job, JobWork *work, void *context, bool on_another_core) {
    *job = (Job){.work = work, .context = context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (on_another_core) {
        avoid_this_core(&attributes);
    }
    job->threaded = pthread_create(&job->thread, &attributes, run, job) == 0;
    job->active = job->threaded;
    pthread_attr_destroy(&attributes);
    if (job->threaded && on_another_core) {
        allow_all_cores(job->thread);
    }
    return job->threaded;
}

bool job_try_start(Job *job, JobWork *work, void *context) {
    return start_thread(job, work, context, false);
}

bool job_try_start_beside(Job *job, JobWork *work, void *context) {
    return start_thread(job, work, context, true);
}

void job_start(Job *job, JobWork *work, void *context) {
    if (!job_try_start(job, work, context)) {
        job->active = true;
        run(job);
    }
}

bool job_collect(Job *job, int patience_ms) {
    if (!job->active) {
        return false;
    }
    int64_t deadline = monotonic_ms() + patience_ms;
    while (!atomic_load(&job->finished)) {
        if (monotonic_ms() >= deadline) {
            return false;
        }
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
    job_wait(job);
    return true;
}

void job_wait(Job *job) {
    if (job->active && job->threaded) {
        pthread_join(job->thread, NULL);
    }
    job->active = false;
}

void job_cancel(Job *job) {
    if (job->active) {
        atomic_store(&job->progress.cancelled, true);
        job_wait(job);
    }
}
