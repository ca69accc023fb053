#include "os/path_rules.h"

#include "os/wasm/system.h"

const path_rules *path_rules_here(void)
{
    return system_is_windows() ? &WINDOWS_PATHS : &POSIX_PATHS;
}
