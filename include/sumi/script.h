// Surfaces written in Lua.
#ifndef SUMI_SCRIPT_H
#define SUMI_SCRIPT_H

#include "types.h"

SUMI_BEGIN

typedef struct {
    // Folders that the script may read, besides its own, the current one and the system's fonts.
    const char *const *allow;
    int allow_count;
} sumi_load_desc;

// Runs a Lua file once and returns its surface, or NULL with "file:line: cause". `desc` may be
// NULL.
SUMI_API sumi_surface *sumi_load(const char *path, const sumi_load_desc *desc, sumi_error *error);

SUMI_END

#endif
