// MinGW's C library has one locale for all threads. But a host that Microsoft's compiler built has
// another C library than ours, so only one that MinGW built, and that sets a locale, meets this.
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
