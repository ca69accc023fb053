#include "watch.h"

#include "os/clock.h"
#include "os/disk.h"

#include <stdlib.h>
#include <string.h>

// A file that may have been saved since it was read gets a stamp that no look will find.
static uint64_t first_stamp(watcher *w, const char *path)
{
    w->looked = w->looked > 0 ? w->looked : clock_seconds();
    uint64_t stamp = disk_stamp(path);
    double age = disk_age(path);
    return age <= clock_seconds() - w->looked ? ~stamp : stamp;
}

bool watch_add(watcher *w, const char *path)
{
    for (int i = 0; i < w->files.count; i++) {
        if (strcmp(w->files.items[i].path, path) == 0) {
            w->files.items[i].wanted = true;
            return true;
        }
    }
    char *copy = strdup(path);
    if (copy && array_push(&w->files, (watched_file){copy, first_stamp(w, path), true}))
        return true;
    free(copy);
    return false;
}

void watch_prune(watcher *w)
{
    int kept = 0;
    for (int i = 0; i < w->files.count; i++) {
        watched_file file = w->files.items[i];
        if (file.wanted)
            w->files.items[kept++] = (watched_file){file.path, file.stamp, false};
        else
            free(file.path);
    }
    w->files.count = kept;
}

bool watch_look(watcher *w)
{
    bool was_unsettled = w->unsettled;
    w->unsettled = false;
    w->looked = clock_seconds();
    for (int i = 0; i < w->files.count; i++) {
        watched_file *file = &w->files.items[i];
        uint64_t stamp = disk_stamp(file->path);
        w->unsettled |= stamp != file->stamp;
        file->stamp = stamp;
    }
    return was_unsettled && !w->unsettled;
}

bool watch_changed(const watcher *w)
{
    for (int i = 0; i < w->files.count; i++)
        if (disk_stamp(w->files.items[i].path) != w->files.items[i].stamp)
            return true;
    return false;
}

void watch_free(watcher *w)
{
    for (int i = 0; i < w->files.count; i++)
        free(w->files.items[i].path);
    free(w->files.items);
    *w = (watcher){0};
}
