// Sorting that gives the same order on every system.
#ifndef SUMI_BASE_SORT_H
#define SUMI_BASE_SORT_H

#include <stddef.h>

// As qsort, but equal items keep their order, which each C library settles in its own way.
void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

#endif
