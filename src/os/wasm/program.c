#include "os/program.h"

#include "os/wasm/system.h"

#include <stdlib.h>

char **program_start(int count, char **words)
{
    return words + (count > 0);
}

uint32_t program_id(void)
{
    return system_program_id();
}

bool program_find_beside(buffer *out, const char *name)
{
    char *path = system_find_beside(name);
    if (!path)
        return false;
    buffer_put(out, path);
    free(path);
    return !out->failed;
}
