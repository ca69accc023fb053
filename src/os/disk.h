// Questions to the file system, and changes to it. Paths are UTF-8 on every system. Each call that
// fails sets errno.
#ifndef SUMI_OS_DISK_H
#define SUMI_OS_DISK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    enum { FILE_ORDINARY, FILE_FOLDER, FILE_OTHER } kind;
    uint64_t size;
    bool read_only;
} file_status;
// Links are followed.
bool disk_status(const char *path, file_status *status);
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
// The seconds since that happened, by the disk's own clock; infinity if there is no such file.
double disk_age(const char *path);

typedef enum {
    DISK_READ,
    DISK_UPDATE, // reading and writing a file that exists
    DISK_CREATE, // writing a new one; EEXIST if there is one already
} disk_mode;
// In the place of fopen. Streams are binary.
FILE *disk_open(const char *path, disk_mode mode);
// A stream that reads those bytes, which must outlast it.
FILE *disk_open_bytes(void *bytes, size_t size);

bool disk_make_folder(const char *path);
bool disk_remove_file(const char *path);
void disk_remove_empty_folder(const char *path);

// Gives `to` the permissions of `from`, where a new file does not take them from its folder.
void disk_copy_permissions(const char *from, const char *to);
// False, with EBUSY, while another program's use of the file keeps it from being replaced.
bool disk_can_replace(const char *path);
// Renames `from` in one step, even if `to` exists.
bool disk_replace_file(const char *from, const char *to);

// What errno means, after one of these calls or one on a stream has failed.
const char *disk_failure_reason(void);
bool disk_failure_is_no_space(void);

#endif
