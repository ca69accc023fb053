#include "os/signals.h"

#include "os/windows/console.h"
#include "os/windows/win32.h"

#include <stdatomic.h>

static atomic_bool deferring, noted;

// Windows calls this on a thread of its own. When the window is closed or the user logs off, it
// ends the process as soon as this returns, or else after a few seconds.
static BOOL WINAPI note_interruption(DWORD event)
{
    if (!deferring) {
        console_restore();
        return FALSE;
    }
    noted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

// A closed pipe is an error of the write already.
void signals_prepare(void)
{
    SetConsoleCtrlHandler(note_interruption, TRUE);
}

void interruption_defer(void)
{
    deferring = true;
}

bool interrupted(void)
{
    return noted;
}

// This status makes a batch file ask whether to stop.
void interruption_resume(void)
{
    if (!noted)
        return;
    console_restore();
    ExitProcess(STATUS_CONTROL_C_EXIT);
}
