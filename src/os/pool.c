#include "os/pool.h"

#include "os/threads.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

// Waking a sleeping thread costs tens of microseconds, so waiters first yield about that long.
enum { YIELDS_BEFORE_SLEEP = 800 };

typedef struct {
    pool *owner;
    pthread_t thread;
    atomic_int next; // of its share of the indices
    int end;
    char apart[64]; // keeps the members out of each other's cache lines
} member;

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint round;    // goes up for each run, and once more to stop
    atomic_uint finished; // the last round that every member has completed
    atomic_int busy;
    pool_task *task; // NULL tells the members to stop
    void *context;
    int size;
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

// Each does its own share before it helps with the others'. So from frame to frame a part of the
// picture stays with one worker, and in its cache.
static void take_tasks(pool *workers, int worker)
{
    for (int i = 0; i < workers->size; i++) {
        member *share = &workers->members[(worker + i) % workers->size];
        for (int index; (index = atomic_fetch_add(&share->next, 1)) < share->end;)
            workers->task(workers->context, index, worker);
    }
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
    threads = threads > 0 ? threads : threads_core_count();
    pool *workers = calloc(1, sizeof *workers + (size_t)threads * sizeof(member));
    if (!workers)
        return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    for (workers->size = 1; workers->size < threads; workers->size++) {
        member *next = &workers->members[workers->size];
        next->owner = workers;
        if (!thread_start(&next->thread, serve, next))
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
    for (long long i = 0; i < workers->size; i++) {
        atomic_store(&workers->members[i].next, (int)(count * i / workers->size));
        workers->members[i].end = (int)(count * (i + 1) / workers->size);
    }
    bool shared = workers->size > 1 && count > 1;
    if (shared) {
        atomic_store(&workers->busy, workers->size - 1);
        announce(workers, &workers->round);
    }
    take_tasks(workers, 0);
    if (shared)
        await(workers, &workers->finished, atomic_load(&workers->round));
}
