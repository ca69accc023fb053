// Questions to the file system, and changes to it. Each call that fails sets errno.
#ifndef SUMI_OS_DISK_H
#define SUMI_OS_DISK_H

#include <stdbool.h>
#include <stdint.h>

bool disk_exists(const char *path);
// The absolute path with links resolved and "/" between its parts, to be freed; or NULL.
char *disk_real_path(const char *path);

// The same for one file under any of its names and links.
typedef struct {
    uintmax_t device, number;
} file_identity;
bool disk_identify(const char *path, file_identity *identity);

// A number that changes when the file is written or replaced; 0 if there is no such file.
uint64_t disk_stamp(const char *path);

bool disk_make_folder(const char *path);
bool disk_remove_file(const char *path);
// Renames `from` in one step, even if `to` exists.
bool disk_replace_file(const char *from, const char *to);

#endif
