#include "base/pool.h"

#include "base/platform.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

// Waking a sleeping thread costs tens of microseconds, so waiters first yield about that long.
enum { YIELDS_BEFORE_SLEEP = 400 };

typedef struct {
    pool *owner;
    pthread_t thread;
} member;

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint round;    // goes up for each run, and once more to stop
    atomic_uint finished; // the last round that every member has completed
    atomic_int busy, next_index;
    pool_task *task; // NULL tells the members to stop
    void *context;
    int count, size;
    member members[];
};

static void announce(pool *workers, atomic_uint *counter)
{
    pthread_mutex_lock(&workers->lock);
    atomic_fetch_add(counter, 1);
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

static void await(pool *workers, atomic_uint *counter, unsigned value)
{
    for (int i = 0; i < YIELDS_BEFORE_SLEEP; i++) {
        if (atomic_load(counter) == value)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&workers->lock);
    while (atomic_load(counter) != value)
        pthread_cond_wait(&workers->changed, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

static void take_tasks(pool *workers, int worker)
{
    for (int index; (index = atomic_fetch_add(&workers->next_index, 1)) < workers->count;)
        workers->task(workers->context, index, worker);
}

static void *serve(void *argument)
{
    const member *self = argument;
    pool *workers = self->owner;
    for (unsigned round = 1;; round++) {
        await(workers, &workers->round, round);
        if (!workers->task)
            return NULL;
        take_tasks(workers, (int)(self - workers->members));
        if (atomic_fetch_sub(&workers->busy, 1) == 1)
            announce(workers, &workers->finished);
    }
}

pool *pool_create(int threads)
{
    threads = threads > 0 ? threads : platform_core_count();
    pool *workers = calloc(1, sizeof *workers + (size_t)threads * sizeof(member));
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    for (workers->size = 1; workers->size < threads; workers->size++) {
        member *next = &workers->members[workers->size];
        next->owner = workers;
        if (pthread_create(&next->thread, NULL, serve, next) != 0)
            break;
    }
    return workers;
}

void pool_destroy(pool *workers)
{
    if (!workers)
        return;
    workers->task = NULL;
    announce(workers, &workers->round);
    for (int i = 1; i < workers->size; i++)
        pthread_join(workers->members[i].thread, NULL);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int pool_size(const pool *workers)
{
    return workers->size;
}

void pool_run(pool *workers, int count, pool_task *task, void *context)
{
    workers->task = task;
    workers->context = context;
    workers->count = count;
    atomic_store(&workers->next_index, 0);
    bool shared = workers->size > 1 && count > 1;
    if (shared) {
        atomic_store(&workers->busy, workers->size - 1);
        announce(workers, &workers->round);
    }
    take_tasks(workers, 0);
    if (shared)
        await(workers, &workers->finished, atomic_load(&workers->round));
}
