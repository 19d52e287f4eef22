/* Threads that run the search or the techniques. */
#ifndef DFSUDOKU_CORE_THREAD_H
#define DFSUDOKU_CORE_THREAD_H

#include <pthread.h>

/* musl and macOS would give a thread far less stack than the main one has. */
static inline void thread_attributes_init(pthread_attr_t *attributes) {
    enum { STACK_SIZE = 8 << 20 };
    pthread_attr_init(attributes);
    pthread_attr_setstacksize(attributes, STACK_SIZE);
}

#endif
