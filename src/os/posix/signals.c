#include "os/signals.h"

#include "base/array.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_int noted_signal;

static void note_signal(int number)
{
    noted_signal = number;
}

void signals_prepare(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void interruption_defer(void)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action = {.sa_handler = note_signal}, before;
        sigemptyset(&action.sa_mask);
        // One that is ignored, as under nohup, stays so.
        if (sigaction(SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
}

bool interrupted(void)
{
    return noted_signal != 0;
}

void interruption_resume(void)
{
    if (!noted_signal)
        return;
    signal(noted_signal, SIG_DFL);
    raise(noted_signal);
}
