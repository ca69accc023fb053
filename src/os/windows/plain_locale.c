// MinGW's C library has one locale for all threads, so this changes the host's too, for a moment.
// Only a host that MinGW built can tell: Microsoft's compiler links a different C library.
#include "os/plain_locale.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool is_plain(const char *name)
{
    return strcmp(name, "C") == 0;
}

void *plain_locale_enter(void)
{
    char *previous = strdup(setlocale(LC_ALL, NULL));
    if (previous && !is_plain(previous))
        setlocale(LC_ALL, "C");
    return previous;
}

void plain_locale_leave(void *previous)
{
    if (!is_plain(previous))
        setlocale(LC_ALL, previous);
    free(previous);
}
