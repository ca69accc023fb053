#include "os/program.h"

#include "os/disk.h"
#include "os/path.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

char **program_start(int count, char **words)
{
    return words + (count > 0);
}

uint32_t program_id(void)
{
    return (uint32_t)getpid();
}

// To be freed; or NULL.
static char *program_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? disk_real_path(path) : NULL;
#else
    return disk_real_path("/proc/self/exe");
#endif
}

bool program_find_beside(buffer *out, const char *name)
{
    char *program = program_path();
    if (!program)
        return false;
    path_beside(out, program, name);
    free(program);
    return !out->failed && disk_exists(out->bytes);
}
