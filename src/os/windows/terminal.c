#include "os/terminal.h"

#include "os/windows/console.h"
#include "os/windows/win32.h"

#include <stdlib.h>

static UINT earlier_code_page; // 0 if nothing was changed
static DWORD earlier_mode;

// _isatty would say yes for NUL.
bool is_terminal(FILE *stream)
{
    return GetConsoleMode(handle_of_stream(stream), &(DWORD){0});
}

void console_restore(void)
{
    if (!earlier_code_page)
        return;
    SetConsoleOutputCP(earlier_code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), earlier_mode);
}

static void flush_and_restore(void)
{
    fflush(NULL);
    console_restore();
}

void console_prepare(void)
{
    if (!is_terminal(stdout) && !is_terminal(stderr))
        return;
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(handle_of_stream(stderr), &earlier_mode))
        SetConsoleMode(handle_of_stream(stderr), earlier_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    atexit(flush_and_restore);
}
