#include "support/allocations.h"

#include <stddef.h>

static long countdown = -1;

void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    return countdown-- ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return countdown-- ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size)
{
    return countdown-- ? __real_realloc(old, size) : NULL;
}

void fail_allocation(long after)
{
    countdown = after;
}

bool allocation_was_failed(void)
{
    bool reached = countdown < 0;
    countdown = -1;
    return reached;
}
