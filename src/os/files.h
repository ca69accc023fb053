// Reading files on a surface's behalf: only where it may, and keeping a list of them.
#ifndef SUMI_OS_FILES_H
#define SUMI_OS_FILES_H

#include "base/array.h"
#include "base/buffer.h"
#include "base/string_map.h"
#include "sumi/files.h"

// A zeroed one allows everything.
typedef struct {
    ARRAY(char *) folders; // real paths
    ARRAY(char *) used;    // as they were asked for
    string_map places;     // of each path in `used`, counted from 1
    sumi_reader read;      // if set, it replaces the disk and the folders
    void *user;
    bool list_closed;  // further paths are not added to `used`
    int pixels_listed; // how many of `used` were listed by sumi_surface_load_pixels
} file_access;

bool files_allow(file_access *access, const char *folder, sumi_error *error);
// Gives a zeroed access the folders and the reader of another. False when memory runs out.
bool files_copy_rules(file_access *to, const file_access *from);
void files_free(file_access *access);

// Adds a path to the list, and checks that it is an ordinary file within the size limit and the
// allowed folders. With a reader every path passes. `access` may be NULL.
bool files_admit(file_access *access, const char *path, sumi_error *error);

// Whether there is anything at a path, allowed or not. It is not listed. `access` may be NULL.
bool files_exist(const file_access *access, const char *path);

// The list's own copy of a path, or NULL if it is not there.
const char *files_listed(const file_access *access, const char *path);

// Admits a file and reads all of it into an empty buffer, which stays empty on failure.
bool files_read(file_access *access, const char *path, buffer *contents, sumi_error *error);

#endif
