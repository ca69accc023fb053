#include "os/memory.h"

#include <stdlib.h>

// Large pages need a privilege that users do not have.
void *memory_allocate_large(size_t size)
{
    return malloc(size);
}
