// The headers of os/ on Windows, as far as the core needs them.
#include "os/clock.h"
#include "os/disk.h"
#include "os/path.h"
#include "os/threads.h"

#include <ctype.h>
#include <stdlib.h>
#include <windows.h>

// path.h

const char PATH_SEPARATORS[] = "/\\";

bool path_is_absolute(const char *path)
{
    bool has_drive = isalpha((unsigned char)path[0]) && path[1] == ':';
    return has_drive || path[0] == '/' || path[0] == '\\';
}

// disk.h

bool disk_exists(const char *path)
{
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

char *disk_real_path(const char *path)
{
    char *real = _fullpath(NULL, path, 0);
    for (char *c = real; c && *c; c++)
        *c = *c == '\\' ? '/' : *c;
    return real;
}

// clock.h

double clock_seconds(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void clock_sleep(double seconds)
{
    Sleep((DWORD)(1000 * seconds));
}

// threads.h

int threads_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
