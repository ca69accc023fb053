// Loading FILE as every subcommand does, with --set, --allow and --script-seconds.
#ifndef SUMI_CLI_LOAD_H
#define SUMI_CLI_LOAD_H

#include "command.h"
#include "sumi/export.h"
#include "sumi/files.h"
#include "sumi/surface.h"

typedef struct {
    word_list assignments; // each NAME=VALUE
    word_list folders;
    double seconds;                                  // 0 for the default
    void (*used_file)(void *user, const char *path); // as in sumi_load_desc; may be NULL
    // Likewise. What it gives takes the place of --set.
    bool (*find_plain)(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error);
    sumi_reader read; // in place of the disk, or NULL. It must make no use of its `user`
    void *user;
} load_options;

option_reader read_assignment; // word_list

// The rows of an option table that fill a load_options.
// clang-format off
#define LOAD_OPTIONS(load)                                                                     \
    {"set", "NAME=VALUE", "Set a parameter; a vec2 is X,Y. May be repeated.", read_assignment, \
     &(load)->assignments},                                                                    \
    {"allow", "DIR", "Let the surface read files under this folder too. May be repeated.",     \
     read_list, &(load)->folders},                                                             \
    {"script-seconds", "N", "The processor time that the script may use. Default: 7.",         \
     read_number, &(load)->seconds, .least = 0.01, .most = 1e6}
// clang-format on

// Prints a surface's notes from that one on, and returns their count. Drawing may add more.
int report_notes(const sumi_surface *s, int first);

sumi_surface *load_surface(const char *file, const load_options *load, sumi_error *error);
// Runs the file of `first` again.
sumi_surface *load_again(sumi_surface *first, const load_options *load, sumi_error *error);
// The value that --set gives a parameter, or NULL.
const char *assigned_value(const load_options *load, const char *name);
// Exports a surface under the name of the file that it came from.
sumi_bundle *export_loaded(sumi_surface *s, const char *file, sumi_export_desc desc,
                           sumi_error *error);
// A file that the user names is meant to be read, and so are those beside it that it names in turn.
// Does nothing if there is no such file.
void allow_folder_of(sumi_surface *s, const char *path);

#endif
