// Noticing that files were saved. It compares what the system says of each path, so it also sees a
// file that is replaced by renaming, or that did not exist before.
#ifndef SUMI_CLI_WATCH_H
#define SUMI_CLI_WATCH_H

#include "base/array.h"

#include <stdint.h>

typedef struct {
    char *path;
    uint64_t stamp;
    bool wanted;
} watched_file;

// A zeroed one watches nothing.
typedef struct {
    ARRAY(watched_file) files;
    bool unsettled; // the last look found a change
    double looked;  // when that was, or else when the first file was added
} watcher;

// False when memory runs out. A file may be added after it has been read, and a save between the
// two is not missed: one that is watched already keeps its stamp, and another counts as changed if
// it is newer than the last look.
bool watch_add(watcher *w, const char *path);
// Forgets the files that were not added since the last call.
void watch_prune(watcher *w);

#define WATCH_SECONDS 0.04
// Call this every WATCH_SECONDS. It is true once the files have changed and then kept still for one
// interval, which lets an editor finish writing.
bool watch_look(watcher *w);
// Whether any file differs from when it was added, or last looked at.
bool watch_changed(const watcher *w);
void watch_free(watcher *w);

#endif
