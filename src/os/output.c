#include "os/output.h"

#include "base/buffer.h"
#include "os/disk.h"
#include "os/path.h"
#include "os/program.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool output_fail(sumi_error *error, const char *path)
{
    sumi_error_code code = disk_failure_is_no_space() ? SUMI_ERROR_NO_SPACE
                           : errno == ENOMEM          ? SUMI_ERROR_MEMORY
                                                      : SUMI_ERROR_FILE;
    fail_as(error, code, "cannot write '%s': %s", path, disk_failure_reason());
    return fail_in_file(error, path, 0);
}

// Makes the folders on the way to a file. Sets errno on failure.
static bool make_folders(output_set *set, const char *path)
{
    for (const char *end = path + path_root_length(path); (end = strpbrk(end, path_separators()));
         end++) {
        char *folder = strdup(path);
        if (!folder || !array_reserve(&set->new_folders, set->new_folders.count + 1)) {
            free(folder);
            errno = ENOMEM;
            return false;
        }
        folder[end - path] = '\0';
        if (disk_make_folder(folder)) {
            set->new_folders.items[set->new_folders.count++] = folder;
            continue;
        }
        free(folder);
        if (errno != EEXIST)
            return false;
    }
    return true;
}

// Threads, processes and machines may share a folder, so a name is ours only once we have made it.
static FILE *open_hidden(staged_file *file)
{
    int folder_length = (int)path_folder_length(file->path);
    uint32_t tag = program_id();
    for (const char *c = file->path; *c; c++)
        tag = tag * 31 + (uint8_t)*c;

    for (;; tag++) {
        buffer name = {0};
        buffer_print(&name, "%.*s.sumi-%08x.tmp", folder_length, file->path, (unsigned)tag);
        errno = ENOMEM;
        FILE *stream = name.failed ? NULL : disk_open(name.bytes, DISK_CREATE);
        if (stream) {
            file->hidden = name.bytes;
            return stream;
        }
        buffer_free(&name);
        if (errno != EEXIST)
            return NULL;
    }
}

// Why the file may not be replaced, or NULL. A rename by itself would replace a read-only file.
static const char *obstacle(const file_status *file)
{
    return file->kind == FILE_FOLDER  ? "it is a folder"
           : file->kind == FILE_OTHER ? "it is not an ordinary file"
           : file->read_only          ? "it is read-only"
                                      : NULL;
}

// A file that is replaced keeps its permissions, and a link to it stays a link.
static FILE *stage(output_set *set, const char *path, sumi_error *error)
{
    file_status earlier;
    const char *fault = path_fault(path);
    bool exists = !fault && disk_status(path, &earlier);
    fault = exists ? obstacle(&earlier) : fault;
    if (fault) {
        fail_as(error, SUMI_ERROR_FILE, "cannot write '%s': %s", path, fault);
        fail_in_file(error, path, 0);
        return NULL;
    }
    if (!exists && (errno != ENOENT || !*path)) {
        output_fail(error, path);
        return NULL;
    }
    if (!array_reserve(&set->files, set->files.count + 1)) {
        fail_memory(error);
        return NULL;
    }

    staged_file file = {.path = exists ? disk_real_path(path) : strdup(path)};
    FILE *stream = file.path ? open_hidden(&file) : NULL;
    if (file.path && !stream && errno == ENOENT && make_folders(set, path))
        stream = open_hidden(&file);
    if (!stream) {
        output_fail(error, path);
        free(file.path);
        return NULL;
    }
    if (exists)
        disk_copy_permissions(file.path, file.hidden);
    set->files.items[set->files.count++] = file;
    return stream;
}

bool output_add(output_set *set, const char *path, const void *bytes, size_t size,
                sumi_error *error)
{
    FILE *stream = stage(set, path, error);
    if (!stream)
        return false;
    // Some C libraries give no cause for a short write, and their fclose hides a failure to flush.
    errno = ENOSPC;
    bool ok = ((!size || fwrite(bytes, 1, size, stream) == size) && fflush(stream) == 0) ||
              output_fail(error, path);
    if (fclose(stream) != 0 && ok)
        ok = output_fail(error, path);
    return ok;
}

bool output_add_in(output_set *set, const char *folder, const char *name, const void *bytes,
                   size_t size, sumi_error *error)
{
    buffer path = {0};
    path_join(&path, folder, name);
    bool ok = path.failed ? fail_memory(error) : output_add(set, path.bytes, bytes, size, error);
    buffer_free(&path);
    return ok;
}

const char *output_reserve(output_set *set, const char *path, sumi_error *error)
{
    if (!output_add(set, path, NULL, 0, error))
        return NULL;
    return set->files.items[set->files.count - 1].hidden;
}

// Removes the files from `kept` on, and then the new folders that are empty.
static void finish(output_set *set, int kept)
{
    for (int i = 0; i < set->files.count; i++) {
        if (i >= kept)
            disk_remove_file(set->files.items[i].hidden);
        free(set->files.items[i].path);
        free(set->files.items[i].hidden);
    }
    for (int i = set->new_folders.count - 1; i >= 0; i--) {
        disk_remove_empty_folder(set->new_folders.items[i]);
        free(set->new_folders.items[i]);
    }
    free(set->files.items);
    free(set->new_folders.items);
    *set = (output_set){0};
}

// Before any is moved, so that one file that is open elsewhere does not leave a set half new.
static bool check_replaceable(const output_set *set, sumi_error *error)
{
    for (int i = 0; i < set->files.count; i++)
        if (!disk_can_replace(set->files.items[i].path))
            return output_fail(error, set->files.items[i].path);
    return true;
}

bool output_commit(output_set *set, sumi_error *error)
{
    if (!check_replaceable(set, error)) {
        output_discard(set);
        return false;
    }
    const staged_file *files = set->files.items;
    int moved = 0;
    while (moved < set->files.count && disk_replace_file(files[moved].hidden, files[moved].path))
        moved++;
    bool ok = moved == set->files.count || output_fail(error, files[moved].path);
    finish(set, moved);
    return ok;
}

void output_discard(output_set *set)
{
    finish(set, 0);
}

bool output_file(const char *path, const void *bytes, size_t size, sumi_error *error)
{
    output_set set = {0};
    bool ok = output_add(&set, path, bytes, size, error) && output_commit(&set, error);
    output_discard(&set);
    return ok;
}
