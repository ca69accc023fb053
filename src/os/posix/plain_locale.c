#include "os/plain_locale.h"

#include <locale.h>
#include <stddef.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

void *plain_locale_enter(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : NULL;
}

void plain_locale_leave(void *previous)
{
    freelocale(uselocale(previous));
}
