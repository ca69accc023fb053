// Surfaces written in Lua.
#ifndef SUMI_SCRIPT_H
#define SUMI_SCRIPT_H

#include "files.h"
#include "surface.h"

SUMI_BEGIN

// For a `param.plain`. The value is text, as `--set` takes it, and gets the type of the default.
typedef struct {
    const char *name, *value;
} sumi_plain_value;

typedef struct {
    // The script itself, in place of the file's contents. The path still names it in errors, and
    // its folder is still where relative paths start. A NULL path stands for "source".
    const char *source;

    // Folders that the script may read, besides its own, the current one and the system's fonts.
    const char *const *allow;
    int allow_count;

    // Of processor time that the script may use; default 7. Reading its fonts, images and SVG files
    // does not count, and may take ten times as long.
    double seconds;
    size_t memory; // bytes for its tables and strings, and as many for its surface; default 512 MiB

    // Gets each line that the script prints, without its line break. Default: they are dropped.
    void (*print)(void *user, const char *line);
    // Once the script has ended, well or not, gets each file that it read or tried to read.
    void (*used_file)(void *user, const char *path);
    void *user;

    // Gives the script and all that it reads, in place of the disk and of `allow`. It gets `user`,
    // and the surface keeps both: see sumi_surface_read_with.
    sumi_reader read;

    // Values in place of the defaults. It is an error if the script does not declare one of them.
    const sumi_plain_value *plain;
    int plain_count;
    // Is asked once about each `param.plain` that is not in that list, as the script comes to it.
    // It may set `*value` to text that lasts until its next call, or return false with an error.
    bool (*find_plain)(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error);
} sumi_load_desc;

// Runs a Lua file once and returns its surface, or NULL with "file:line: cause". The surface goes
// on reading files only where the script might.
SUMI_API sumi_surface *sumi_load(const char *path, const sumi_load_desc *desc, sumi_error *error);

// Runs the script that made `earlier` again, for other plain values, and returns a new surface.
// It runs the same text, may read only what it could then, and by default has the same limits, so
// `source`, `allow` and `read` are ignored. Live parameters start from their defaults.
//
// The surfaces that come of one sumi_load share fonts, glyphs, images and threads. Use only one of
// them at a time, and destroy them in any order.
SUMI_API sumi_surface *sumi_load_again(sumi_surface *earlier, const sumi_load_desc *desc,
                                       sumi_error *error);

// The language's names, types and help, as a file for the Lua language server (LuaLS).
// NULL when memory runs out. `free` releases it too, in a program with the library's own C runtime.
SUMI_API char *sumi_lua_definitions(void);
SUMI_API void sumi_lua_definitions_free(char *definitions);

SUMI_END

#endif
