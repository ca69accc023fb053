#include "os/path.h"

#include <strings.h>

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
