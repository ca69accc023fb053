#include "os/clock.h"

#include "os/wasm/system.h"

double clock_seconds(void)
{
    return system_seconds();
}

double clock_thread_seconds(void)
{
    return system_thread_seconds();
}

double clock_time_of_day(void)
{
    return system_time_of_day();
}

void clock_sleep(double seconds)
{
    system_sleep(seconds);
}
