#include "os/clock.h"

#include <poll.h>
#include <time.h>

static double read_clock(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double clock_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double clock_thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double clock_time_of_day(void)
{
    struct timespec now;
    struct tm local;
    timespec_get(&now, TIME_UTC);
    localtime_r(&now.tv_sec, &local);
    return 3600.0 * local.tm_hour + 60.0 * local.tm_min + local.tm_sec + 1e-9 * (double)now.tv_nsec;
}

void clock_sleep(double seconds)
{
    poll(NULL, 0, (int)(1000 * seconds));
}
