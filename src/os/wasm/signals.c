// JavaScript takes the signals on another thread, and ends the process by one that it has noted.
#include "os/signals.h"

#include "os/wasm/system.h"

void signals_prepare(void)
{
}

void interruption_defer(void)
{
    system_defer_interruption();
}

bool interrupted(void)
{
    return system_interrupted();
}

void interruption_resume(void)
{
}
