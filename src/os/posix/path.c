#include "os/path.h"

#include <strings.h>

const char PATH_SEPARATORS[] = "/";

size_t path_root_length(const char *path)
{
    return *path == '/';
}

bool path_is_on_other_machine(const char *path, const char *known)
{
    (void)path, (void)known;
    return false;
}

const char *path_fault(const char *path)
{
    (void)path;
    return NULL;
}

void path_put_usable_name(buffer *out, const char *name)
{
    buffer_put(out, name);
}

int path_compare_ignoring_case(const char *a, const char *b)
{
    return strcasecmp(a, b);
}

void path_to_c_library(buffer *out, const char *path)
{
    buffer_put(out, path);
}

void path_from_c_library(buffer *out, const char *path)
{
    buffer_put(out, path);
}
