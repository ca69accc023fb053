#include "export_folder.h"

#include "command.h"
#include "inputs.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/output.h"
#include "os/path.h"

#include <string.h>

typedef struct {
    const export_folder *folder;
    output_set changed;
    input_set needed; // by identity, since on some disks two names can be one file
    int written, removed;
} update;

typedef bool file_step(update *work, const sumi_file_info *file, const char *path,
                       sumi_error *error);

static bool each_file(update *work, const sumi_bundle *bundle, file_step *step, sumi_error *error)
{
    bool ok = true;
    sumi_file_info file;
    for (int i = 0; ok && sumi_bundle_file(bundle, i, &file); i++) {
        buffer path = {0};
        path_join(&path, work->folder->path, file.name);
        ok = path.failed ? fail_memory(error) : step(work, &file, path.bytes, error);
        buffer_free(&path);
    }
    return ok;
}

static bool has_bytes(const sumi_file_info *file, const char *bytes, size_t size)
{
    return file->size == size && memcmp(file->bytes, bytes, size) == 0;
}

static bool is_on_disk(const sumi_file_info *file, const char *path)
{
    buffer found = {0};
    bool same =
        files_read(NULL, path, &found, NULL) && has_bytes(file, buffer_text(&found), found.size);
    buffer_free(&found);
    return same;
}

static bool is_in_bundle(const sumi_file_info *file, const sumi_bundle *bundle)
{
    sumi_file_info other;
    for (int i = 0; sumi_bundle_file(bundle, i, &other); i++)
        if (strcmp(other.name, file->name) == 0)
            return has_bytes(file, other.bytes, other.size);
    return false;
}

// An engine rewrites some files in its own way, such as materials. That is no reason to write them
// again.
static bool stage_if_changed(update *work, const sumi_file_info *file, const char *path,
                             sumi_error *error)
{
    bool is_unchanged = !work->folder->mixed && is_in_bundle(file, work->folder->last);
    if (is_unchanged ? disk_exists(path) : is_on_disk(file, path))
        return true;
    work->written++;
    return output_add(&work->changed, path, file->bytes, file->size, error);
}

static bool mark_needed(update *work, const sumi_file_info *file, const char *path,
                        sumi_error *error)
{
    (void)file;
    return inputs_add(&work->needed, path, error);
}

// The export is whole without this, so a file that stays is only worth a note.
static bool remove_if_unneeded(update *work, const sumi_file_info *file, const char *path,
                               sumi_error *error)
{
    (void)error;
    if (!disk_exists(path) || !check_not_input(&work->needed, path, NULL))
        return true;
    if (!is_on_disk(file, path))
        report_note("the export does not need '%s', but it was edited, and so stays", path);
    else if (disk_remove_file(path))
        work->removed++;
    else
        report_note("cannot remove '%s': %s", path, disk_failure_reason());
    return true;
}

bool export_folder_update(export_folder *folder, sumi_bundle *bundle, const sumi_surface *s,
                          sumi_error *error)
{
    update work = {.folder = folder, .needed.surface = s};
    bool staged = each_file(&work, bundle, stage_if_changed, error);
    if (staged)
        folder->mixed = !output_commit(&work.changed, error);
    if (!staged || folder->mixed) {
        output_discard(&work.changed);
        sumi_bundle_destroy(bundle);
        return false;
    }
    bool ok = each_file(&work, bundle, mark_needed, error) &&
              each_file(&work, folder->last, remove_if_unneeded, error);
    inputs_free(&work.needed);
    sumi_bundle_destroy(folder->last);
    folder->last = bundle;
    if (ok)
        report_note("%s is up to date: %d written, %d removed", folder->path, work.written,
                    work.removed);
    return ok;
}
