// How a system writes paths. WebAssembly learns only when it runs which system it is on.
#ifndef SUMI_OS_PATH_RULES_H
#define SUMI_OS_PATH_RULES_H

#include "base/buffer.h"

// Each is as in path.h.
typedef struct {
    const char *separators;
    size_t (*root_length)(const char *path);
    bool (*is_on_other_machine)(const char *path, const char *known);
    const char *(*fault)(const char *path);
    void (*put_usable_name)(buffer *out, const char *name);
} path_rules;

extern const path_rules POSIX_PATHS, WINDOWS_PATHS;

const path_rules *path_rules_here(void);

#endif
