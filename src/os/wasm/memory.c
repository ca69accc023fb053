#include "os/memory.h"

#include <stdlib.h>

void *memory_allocate_large(size_t size)
{
    return malloc(size);
}
