#define _DEFAULT_SOURCE // for madvise
#include "os/memory.h"

#include <stdlib.h>
#include <sys/mman.h>

void *memory_allocate_large(size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { LARGE_PAGE = 2 << 20 };
    if (size >= LARGE_PAGE) {
        size = (size + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE;
        void *block = aligned_alloc(LARGE_PAGE, size);
        if (block)
            madvise(block, size, MADV_HUGEPAGE);
        return block;
    }
#endif
    return malloc(size);
}
