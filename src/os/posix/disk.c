#include "os/disk.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool disk_status(const char *path, file_status *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return false;
    *status = (file_status){.kind = S_ISREG(found.st_mode)   ? FILE_ORDINARY
                                    : S_ISDIR(found.st_mode) ? FILE_FOLDER
                                                             : FILE_OTHER,
                            .size = (uint64_t)found.st_size,
                            .read_only = !(found.st_mode & 0222)};
    return true;
}

bool disk_exists(const char *path)
{
    return disk_status(path, &(file_status){0});
}

char *disk_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool disk_identify(const char *path, file_identity *identity)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *identity = (file_identity){.device = status.st_dev, .number = status.st_ino};
    return true;
}

// The last change of status, since a copy can keep its original's time of modification.
static struct timespec time_of_change(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}

uint64_t disk_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    struct timespec when = time_of_change(&status);
    uint64_t changed = 1000000000 * (uint64_t)when.tv_sec + (uint64_t)when.tv_nsec;
    return (changed * 1000003 + (uint64_t)status.st_size) * 1000003 + status.st_ino;
}

double disk_age(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return INFINITY;
    struct timespec now, when = time_of_change(&status);
    timespec_get(&now, TIME_UTC);
    return (double)(now.tv_sec - when.tv_sec) + 1e-9 * (double)(now.tv_nsec - when.tv_nsec);
}

FILE *disk_open(const char *path, disk_mode mode)
{
    static const char *const MODES[] = {
        [DISK_READ] = "rb", [DISK_UPDATE] = "r+b", [DISK_CREATE] = "wbx"};
    return fopen(path, MODES[mode]);
}

FILE *disk_open_bytes(void *bytes, size_t size)
{
    return fmemopen(bytes, size, "rb");
}

bool disk_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool disk_remove_file(const char *path)
{
    return unlink(path) == 0;
}

void disk_remove_empty_folder(const char *path)
{
    rmdir(path);
}

void disk_copy_permissions(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) == 0)
        chmod(to, (status.st_mode & 0777) | S_IWUSR);
}

bool disk_can_replace(const char *path)
{
    (void)path;
    return true;
}

bool disk_replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

const char *disk_failure_reason(void)
{
    return strerror(errno);
}

bool disk_failure_is_no_space(void)
{
    return errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
}
