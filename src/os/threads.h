// Threads and locks are POSIX's on every system, since MinGW supplies them on Windows.
#ifndef SUMI_OS_THREADS_H
#define SUMI_OS_THREADS_H

#include <pthread.h>
#include <stdbool.h>

// As pthread_create, with a stack that is large enough on every system.
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

// At least 1.
int threads_core_count(void);

#endif
