#include "os/files.h"

#include "base/limits.h"
#include "os/disk.h"
#include "os/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool fail_to_read(sumi_error *error, const char *path, const char *cause)
{
    fail_as(error, SUMI_ERROR_FILE, "cannot read '%s': %s", path, cause);
    return fail_in_file(error, path, 0);
}

static bool fail_by_errno(sumi_error *error, const char *path)
{
    return errno == ENOMEM ? fail_memory(error) : fail_to_read(error, path, disk_failure_reason());
}

static bool fail_too_large(sumi_error *error, const char *path)
{
    fail_as(error, SUMI_ERROR_LIMIT, "'%s' is larger than the limit of %d MiB", path,
            LIMIT_FILE_BYTES >> 20);
    return fail_in_file(error, path, 0);
}

// Takes the path.
static bool add_folder(file_access *access, char *path)
{
    if (path && array_push(&access->folders, path))
        return true;
    free(path);
    return false;
}

bool files_allow(file_access *access, const char *folder, sumi_error *error)
{
    if (!folder)
        return fail(error, "the folder to allow is missing");
    if (access->read)
        return fail(error, "cannot allow the folder '%s': the reader decides what may be read",
                    folder);
    char *real = disk_real_path(folder);
    if (!real)
        return fail_as(error, SUMI_ERROR_FILE, "cannot allow the folder '%s': %s", folder,
                       disk_failure_reason());
    // A server may have another name than the one that it was reached by.
    bool is_alias = path_is_on_other_machine(folder, real);
    return (add_folder(access, real) && (!is_alias || add_folder(access, strdup(folder)))) ||
           fail_memory(error);
}

bool files_copy_rules(file_access *to, const file_access *from)
{
    to->read = from->read;
    to->user = from->user;
    for (int i = 0; i < from->folders.count; i++)
        if (!add_folder(to, strdup(from->folders.items[i])))
            return false;
    return true;
}

void files_free(file_access *access)
{
    for (int i = 0; i < access->folders.count; i++)
        free(access->folders.items[i]);
    for (int i = 0; i < access->used.count; i++)
        free(access->used.items[i]);
    free(access->folders.items);
    free(access->used.items);
    string_map_free(&access->places);
    *access = (file_access){0};
}

const char *files_listed(const file_access *access, const char *path)
{
    int place = string_map_get(&access->places, path);
    return place ? access->used.items[place - 1] : NULL;
}

static bool files_list(file_access *access, const char *path, sumi_error *error)
{
    if (access->list_closed || files_listed(access, path))
        return true;
    int count = access->used.count + 1;
    char *copy = strdup(path);
    if (!copy || !array_reserve(&access->used, count) ||
        !string_map_set(&access->places, path, count)) {
        free(copy);
        return fail_memory(error);
    }
    access->used.items[access->used.count++] = copy;
    return true;
}

static bool is_same_file(const char *a, const char *b)
{
    file_identity first, second;
    return disk_identify(a, &first) && disk_identify(b, &second) && first.device == second.device &&
           first.number == second.number;
}

// Even real paths may spell one folder in two cases, as they do a server's name. Only the disk can
// say whether those are one folder.
static bool is_under(char *path, const char *folder)
{
    size_t length = strlen(folder);
    if (strlen(path) < length || (path[length] != '/' && folder[length - 1] != '/'))
        return false;
    char next = path[length];
    path[length] = '\0';
    bool under = strcmp(path, folder) == 0 ||
                 (path_compare_ignoring_case(path, folder) == 0 && is_same_file(path, folder));
    path[length] = next;
    return under;
}

static bool fail_outside(sumi_error *error, const char *path)
{
    fail_as(error, SUMI_ERROR_FILE,
            "'%s' is outside the folders that this surface may read; name its folder with --allow",
            path);
    return fail_in_file(error, path, 0);
}

// Whether the disk may be asked about the path at all.
static bool may_approach(const file_access *access, const char *path)
{
    for (int i = 0; i < access->folders.count; i++)
        if (!path_is_on_other_machine(path, access->folders.items[i]))
            return true;
    return access->folders.count == 0;
}

static bool check_folder(const file_access *access, const char *path, sumi_error *error)
{
    char *real = disk_real_path(path);
    if (!real)
        return fail_by_errno(error, path);
    bool allowed = access->folders.count == 0;
    for (int i = 0; i < access->folders.count && !allowed; i++)
        allowed = is_under(real, access->folders.items[i]);
    free(real);
    return allowed || fail_outside(error, path);
}

bool files_admit(file_access *access, const char *path, sumi_error *error)
{
    if (access && access->read)
        return files_list(access, path, error);
    if (path_fault(path))
        return fail_to_read(error, path, path_fault(path));
    if (access && !may_approach(access, path))
        return fail_outside(error, path);
    if (access && !(files_list(access, path, error) && check_folder(access, path, error)))
        return false;
    file_status status;
    if (!disk_status(path, &status))
        return fail_by_errno(error, path);
    if (status.kind != FILE_ORDINARY)
        return fail_to_read(error, path,
                            status.kind == FILE_FOLDER ? "it is a folder"
                                                       : "it is not an ordinary file");
    return status.size <= LIMIT_FILE_BYTES || fail_too_large(error, path);
}

static bool read_from_disk(const char *path, buffer *bytes, sumi_error *error)
{
    FILE *file = disk_open(path, DISK_READ);
    if (!file)
        return fail_by_errno(error, path);
    char chunk[1 << 14];
    do
        buffer_add(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    while (!feof(file) && !ferror(file));
    bool ok = ferror(file) ? fail_by_errno(error, path) : !bytes->failed || fail_memory(error);
    fclose(file);
    return ok;
}

struct sumi_contents {
    buffer *bytes; // NULL to drop them
    bool too_large, invalid;
};

bool sumi_contents_add(sumi_contents *contents, const void *bytes, size_t size)
{
    if (!contents)
        return false;
    if (!contents->bytes)
        return true;
    contents->invalid |= size && !bytes;
    contents->too_large |= size > LIMIT_FILE_BYTES - contents->bytes->size;
    if (contents->invalid || contents->too_large)
        return false;
    buffer_add(contents->bytes, size ? bytes : "", size);
    return !contents->bytes->failed;
}

static bool read_from_host(const file_access *access, const char *path, buffer *bytes,
                           sumi_error *error)
{
    sumi_contents contents = {.bytes = bytes};
    sumi_error reason = {.message = "there is no such file"};
    bool ok = access->read(access->user, path, &contents, &reason);
    reason.message[sizeof reason.message - 1] = '\0';
    if (contents.too_large)
        return fail_too_large(error, path);
    if (contents.invalid)
        return fail(error, "the reader gave NULL for the bytes of '%s'", path);
    if (bytes && bytes->failed)
        return fail_memory(error);
    return ok || fail_to_read(error, path, reason.message);
}

bool files_exist(const file_access *access, const char *path)
{
    return access && access->read ? read_from_host(access, path, NULL, NULL)
                                  : (!access || may_approach(access, path)) && disk_exists(path);
}

bool files_read(file_access *access, const char *path, buffer *contents, sumi_error *error)
{
    if (!files_admit(access, path, error))
        return false;
    bool ok = access && access->read ? read_from_host(access, path, contents, error)
                                     : read_from_disk(path, contents, error);
    if (!ok)
        buffer_free(contents);
    return ok;
}
