// A folder that follows a series of exports with the fewest changes, so that an engine imports only
// what is new.
#ifndef SUMI_CLI_EXPORT_FOLDER_H
#define SUMI_CLI_EXPORT_FOLDER_H

#include "sumi/export.h"

typedef struct {
    const char *path;
    sumi_bundle *last; // what was last exported into it; NULL at first
    bool mixed;        // a failure may have put some files of a later bundle in place
} export_folder;

// Writes all of the bundle's changed files or none, and then removes those of the last bundle that
// it lacks, unless they were edited or `s` reads them. Says what it did. Takes the bundle, even on
// failure.
bool export_folder_update(export_folder *folder, sumi_bundle *bundle, const sumi_surface *s,
                          sumi_error *error);

#endif
