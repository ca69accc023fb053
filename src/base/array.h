// Growing arrays of any type. A zeroed one is empty; free its `items`.
#ifndef SUMI_BASE_ARRAY_H
#define SUMI_BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(fixed_array) ((int)(sizeof(fixed_array) / sizeof *(fixed_array)))

#define ARRAY(type)          \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

// Past the last item. An empty array may have no `items`, and C allows no sum with NULL.
#define array_end(array) ((array)->count ? (array)->items + (array)->count : (array)->items)

// Both are false when memory runs out, and then leave the array as it was.
#define array_reserve(array, total)  \
    ((total) <= (array)->capacity || \
     array_grow(&(array)->items, &(array)->capacity, (total), sizeof *(array)->items))
#define array_push(array, ...)                     \
    (array_reserve((array), (array)->count + 1) && \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

bool array_grow(void *items_address, int *capacity, long long total, size_t item_size);

#endif
