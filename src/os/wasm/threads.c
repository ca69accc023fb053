// Threads would need shared memory, which a page has only if its server sends special headers.
#include "os/threads.h"

int threads_core_count(void)
{
    return 1;
}
