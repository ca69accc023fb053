#include "os/path_rules.h"

const path_rules *path_rules_here(void)
{
    return &POSIX_PATHS;
}
