#include "os/threads.h"

#include "os/windows/win32.h"

int threads_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
