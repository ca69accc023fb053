#include "os/threads.h"

#include <unistd.h>

int threads_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}
