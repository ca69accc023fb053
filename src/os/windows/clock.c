#include "os/clock.h"

#include "os/windows/win32.h"

double clock_seconds(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

static double seconds_of(FILETIME time)
{
    return 1e-7 * (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

double clock_thread_seconds(void)
{
    FILETIME started, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &started, &ended, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

double clock_time_of_day(void)
{
    SYSTEMTIME now;
    GetLocalTime(&now);
    return 3600.0 * now.wHour + 60.0 * now.wMinute + now.wSecond + 1e-3 * now.wMilliseconds;
}

void clock_sleep(double seconds)
{
    Sleep((DWORD)(1000 * seconds));
}
