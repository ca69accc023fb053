#include "base/array.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool array_grow(void *items_address, int *capacity, long long total, size_t item_size)
{
    long long wanted = 2LL * *capacity + 8;
    wanted = wanted > total ? wanted : total;
    if (wanted >= INT_MAX)
        return false;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, (size_t)wanted * item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = (int)wanted;
    return true;
}
