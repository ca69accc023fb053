#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t size;
    int (*compare)(const void *, const void *);
    char *spare; // room for half the items; or NULL, if there was no memory
} sorter;

static void merge(const sorter *by, char *to, char *right, const char *end)
{
    const char *left = memcpy(by->spare, to, (size_t)(right - to)), *left_end = left + (right - to);
    for (const char *next = right; left < left_end; to += by->size) {
        const char **first = next < end && by->compare(next, left) < 0 ? &next : &left;
        memcpy(to, *first, by->size);
        *first += by->size;
    }
}

static void swap(char *a, char *b, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        char kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

// Slow, but it needs no memory.
static void merge_in_place(const sorter *by, const char *start, char *right, const char *end)
{
    for (; right < end; right += by->size)
        for (char *at = right; at > start && by->compare(at, at - by->size) < 0; at -= by->size)
            swap(at - by->size, at, by->size);
}

static void sort_range(const sorter *by, char *items, size_t count)
{
    if (count < 2)
        return;
    char *right = items + count / 2 * by->size;
    sort_range(by, items, count / 2);
    sort_range(by, right, count - count / 2);
    if (by->spare)
        merge(by, items, right, items + count * by->size);
    else
        merge_in_place(by, items, right, items + count * by->size);
}

void sort_items(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    _Alignas(max_align_t) char small[1024];
    size_t half = count / 2 * size;
    char *large = half > sizeof small ? malloc(half) : NULL;
    sort_range(&(sorter){size, compare, half > sizeof small ? large : small}, items, count);
    free(large);
}
