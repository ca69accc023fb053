#include "os/path_rules.h"

static size_t root_length(const char *path)
{
    return *path == '/';
}

static bool is_on_other_machine(const char *path, const char *known)
{
    (void)path, (void)known;
    return false;
}

static const char *find_fault(const char *path)
{
    (void)path;
    return NULL;
}

const path_rules POSIX_PATHS = {.separators = "/",
                                .root_length = root_length,
                                .is_on_other_machine = is_on_other_machine,
                                .fault = find_fault,
                                .put_usable_name = buffer_put};
