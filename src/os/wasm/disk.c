#include "os/disk.h"

#include "os/wasm/system.h"

#include <math.h>
#include <string.h>

bool disk_status(const char *path, file_status *status)
{
    system_file found;
    if (!succeeded(system_status(path, &found)))
        return false;
    *status =
        (file_status){.kind = found.kind, .size = found.size, .read_only = !(found.mode & 0222)};
    return true;
}

bool disk_exists(const char *path)
{
    return disk_status(path, &(file_status){0});
}

char *disk_real_path(const char *path)
{
    char *real = NULL;
    return succeeded(system_real_path(path, &real)) ? real : NULL;
}

bool disk_identify(const char *path, file_identity *identity)
{
    system_file found;
    if (!succeeded(system_status(path, &found)))
        return false;
    *identity = (file_identity){.device = found.device, .number = found.number};
    return true;
}

uint64_t disk_stamp(const char *path)
{
    system_file found;
    if (!succeeded(system_status(path, &found)))
        return 0;
    return (found.changed * 1000003 + found.size) * 1000003 + found.number;
}

double disk_age(const char *path)
{
    system_file found;
    if (!succeeded(system_status(path, &found)))
        return INFINITY;
    return system_unix_seconds() - 1e-9 * (double)found.changed;
}

bool disk_make_folder(const char *path)
{
    return succeeded(system_make_folder(path));
}

bool disk_remove_file(const char *path)
{
    return succeeded(system_remove_file(path));
}

void disk_remove_empty_folder(const char *path)
{
    system_remove_folder(path);
}

void disk_copy_permissions(const char *from, const char *to)
{
    system_file found;
    if (succeeded(system_status(from, &found)))
        system_set_mode(to, (int)(found.mode & 0777) | 0200);
}

// On Windows, a file that cannot be replaced because it is in use cannot be opened for writing.
bool disk_can_replace(const char *path)
{
    int file = system_is_windows() ? system_open(path, "r+") : -ENOENT;
    if (file >= 0)
        system_close(file);
    return succeeded(file) || errno != EBUSY;
}

bool disk_replace_file(const char *from, const char *to)
{
    return succeeded(system_rename(from, to));
}

const char *disk_failure_reason(void)
{
    return errno == EBUSY ? "another program is using it" : strerror(errno);
}

bool disk_failure_is_no_space(void)
{
    return errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
}
