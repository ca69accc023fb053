// The files that a command reads, so that no output takes the place of one.
#ifndef SUMI_CLI_INPUTS_H
#define SUMI_CLI_INPUTS_H

#include "base/error.h"
#include "base/string_map.h"

// Set the surface and zero the rest. All that the surface reads, then or later, is in the set.
typedef struct {
    const sumi_surface *surface;
    int surface_files;     // how many of its files have been added
    string_map identities; // of files, which are the same under any name or link
} input_set;

// Adds a file that the surface has not read, or not yet. Does nothing if there is no such file.
bool inputs_add(input_set *inputs, const char *path, sumi_error *error);
// Goes on with another surface. The files of the last stay in the set.
bool inputs_follow(input_set *inputs, const sumi_surface *s, sumi_error *error);
void inputs_free(input_set *inputs);

bool check_not_input(input_set *inputs, const char *path, sumi_error *error);
// The same for FOLDER/NAME followed by `extension`.
bool check_not_input_in(input_set *inputs, const char *folder, const char *name,
                        const char *extension, sumi_error *error);

#endif
