#include "os/path.h"

#include "os/path_rules.h"
#include "os/windows/win32.h"

#include <stdlib.h>
#include <string.h>

const path_rules *path_rules_here(void)
{
    return &WINDOWS_PATHS;
}

int path_compare_ignoring_case(const char *a, const char *b)
{
    wchar_t *first = wide_from(CP_UTF8, a, -1), *second = wide_from(CP_UTF8, b, -1);
    int order = first && second ? CompareStringOrdinal(first, -1, second, -1, TRUE) - CSTR_EQUAL
                                : _stricmp(a, b);
    free(first);
    free(second);
    return order;
}

static void recode(buffer *out, const char *text, UINT from, UINT to)
{
    wchar_t *wide = wide_from(from, text, -1);
    char *recoded = wide ? wide_to(to, wide, -1) : NULL;
    buffer_put(out, recoded ? recoded : text);
    free(wide);
    free(recoded);
}

void path_to_c_library(buffer *out, const char *path)
{
    recode(out, path, CP_UTF8, CP_ACP);
}

void path_from_c_library(buffer *out, const char *path)
{
    recode(out, path, CP_ACP, CP_UTF8);
}
