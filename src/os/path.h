// Paths of files, as text. "/" separates their parts on every system, and on Windows so does "\".
#ifndef SUMI_OS_PATH_H
#define SUMI_OS_PATH_H

#include "base/buffer.h"

const char *path_separators(void);

// The length of what makes a path absolute: "/", and on Windows "C:\", "C:" or "\\server\share\".
size_t path_root_length(const char *path);
bool path_is_absolute(const char *path);

// Whether `path` names a machine on the network other than that of `known`. Merely asking about
// such a path sends the user's credentials there.
bool path_is_on_other_machine(const char *path, const char *known);

// Why this system can have no ordinary file of that name, as a clause; or NULL.
const char *path_fault(const char *path);
// Adds one part of a path to `out`, changed if this system reserves it or would drop its end.
void path_put_usable_name(buffer *out, const char *name);

// These point into `path`. For "a/b.tar.gz" they give "b.tar.gz" and ".gz"; "" if there is none.
const char *path_file_name(const char *path);
const char *path_extension(const char *path);
// `extension` starts with its dot, and matches in any case.
bool path_has_extension(const char *path, const char *extension);

// The length of all that comes before the file's name, the last separator included.
size_t path_folder_length(const char *path);
// The length of the file's name without its extension.
size_t path_stem_length(const char *path);

// Orders paths as strcmp does, but without regard to case, as the disks of Windows and macOS do.
int path_compare_ignoring_case(const char *a, const char *b);

// Each of these adds a path to `out`.
void path_folder(buffer *out, const char *path);                   // "." for a bare name
void path_join(buffer *out, const char *folder, const char *name); // an empty folder is "."
// A relative `name` starts in the folder of `file`. An absolute one stays as it is.
void path_beside(buffer *out, const char *file, const char *name);

// Libraries that open files for themselves have paths in the C library's encoding, and not UTF-8.
void path_to_c_library(buffer *out, const char *path);
void path_from_c_library(buffer *out, const char *path);

#endif
