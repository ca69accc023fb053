// sumi new: a surface to start from, and what an editor needs to complete and check it.
#include "command.h"
#include "os/disk.h"
#include "os/files.h"
#include "os/output.h"
#include "os/path.h"
#include "shell.h"
#include "sumi.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char STARTER[] =
    "-- Parameters stay live: in the preview, with --set, and in every export.\n"
    "local accent = param.color(\"accent\", \"#ff5a36\")\n"
    "local title = param.text(\"title\", \"sumi\")\n"
    "\n"
    "-- This goes from 0 to 1 and back, once in each loop.\n"
    "local beat = 0.5 - 0.5 * cos(time * tau / 4)\n"
    "\n"
    "-- The origin is in the centre, and the top edge is at y = 1. Later layers lie on top.\n"
    "return surface {\n"
    "  loop = 4,\n"
    "  fill \"#101418\",\n"
    "  grid { cell = 0.25, width = 0.005, color = \"#2a3440\" },\n"
    "  morph(circle { radius = 0.35 }, star { radius = 0.5 }, beat):move(0, 0.25):fill(accent),\n"
    "  -- The default font is ASCII. For Japanese, add: font = font.system \"Noto Sans CJK JP\"\n"
    "  -- or another family that you have. Windows has \"Yu Gothic\", and macOS \"Hiragino "
    "Sans\".\n"
    "  text { title, size = 0.35 }:move(0, -0.55):fill \"white\",\n"
    "}\n";

#define DEFINITIONS ".sumi/definitions.lua"

static const char EDITOR_SETTINGS[] =
    "{\n"
    "  \"runtime.version\": \"Lua 5.4\",\n"
    "  \"runtime.builtin\": { \"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\" },\n"
    "  \"workspace.library\": [\"" DEFINITIONS "\"],\n"
    "  \"type.weakUnionCheck\": true\n"
    "}\n";

static bool only_definitions;

typedef struct {
    buffer surface, definitions, settings;
} paths;

// "a/logo" stands for "a/logo/logo.lua", and "." or ".." for "surface.lua" in that folder.
static void put_surface_path(buffer *out, const char *typed)
{
    buffer path = {0};
    buffer_put(&path, typed);
    while (path.size > 1 && !*path_file_name(path.bytes))
        path.bytes[--path.size] = '\0';
    const char *name = path_file_name(buffer_text(&path));
    if (path_stem_length(name) && path_has_extension(name, ".lua")) {
        buffer_put(out, typed);
    } else {
        path_join(out, buffer_text(&path), name[strspn(name, ".")] ? name : "surface");
        buffer_put(out, ".lua");
    }
    buffers_release(out, &path);
}

static paths paths_for(const char *typed)
{
    paths out = {0};
    put_surface_path(&out.surface, typed);
    path_beside(&out.definitions, buffer_text(&out.surface), DEFINITIONS);
    path_beside(&out.settings, buffer_text(&out.surface), ".luarc.json");
    return out;
}

static bool add(output_set *files, const buffer *path, const char *text, sumi_error *error)
{
    return output_add(files, path->bytes, text, strlen(text), error);
}

static bool lists_definitions(const buffer *settings)
{
    buffer text = {0};
    bool listed =
        files_read(NULL, settings->bytes, &text, NULL) && strstr(buffer_text(&text), DEFINITIONS);
    buffer_free(&text);
    return listed;
}

static bool write_files(const paths *to, sumi_error *error)
{
    if (to->surface.failed || to->definitions.failed || to->settings.failed)
        return fail_memory(error);
    if (!only_definitions && disk_exists(to->surface.bytes))
        return fail(error, "'%s' exists already", to->surface.bytes);
    bool has_settings = disk_exists(to->settings.bytes);
    char *definitions = sumi_lua_definitions();
    if (!definitions)
        return fail_memory(error);
    output_set files = {0};
    bool ok = (only_definitions || add(&files, &to->surface, STARTER, error)) &&
              add(&files, &to->definitions, definitions, error) &&
              (has_settings || add(&files, &to->settings, EDITOR_SETTINGS, error)) &&
              output_commit(&files, error);
    output_discard(&files);
    sumi_lua_definitions_free(definitions);
    if (ok && has_settings && !lists_definitions(&to->settings))
        report_note("kept '%s'; its workspace.library should list " DEFINITIONS,
                    to->settings.bytes);
    return ok;
}

static void print_next_step(const char *file)
{
    buffer word = {0};
    put_shell_word(&word, file);
    printf("Wrote %s. To see it as you edit it:\n  sumi preview%s\n", file, buffer_text(&word));
    buffer_free(&word);
}

static int run(const char *name)
{
    if (!*name)
        return report_usage("new needs a NAME that is not empty");
    paths to = paths_for(name);
    sumi_error error;
    int status = write_files(&to, &error) ? STATUS_DONE : report(&error);
    if (status == STATUS_DONE && !only_definitions)
        print_next_step(to.surface.bytes);
    buffer_free(&to.surface);
    buffer_free(&to.definitions);
    buffer_free(&to.settings);
    return status;
}

static const option OPTIONS[] = {
    {"definitions", NULL, "Write no surface: only bring the editor's definitions up to date",
     read_switch, &only_definitions},
    {0},
};

const command NEW_COMMAND = {
    .name = "new",
    .operand = "NAME",
    .summary = "Start a surface, with completion and help for editors",
    .details = "Writes NAME/NAME.lua, or NAME itself if that ends in .lua. Beside it go the "
               "definitions and settings for the Lua language server. No surface or settings "
               "file is ever replaced.",
    .options = OPTIONS,
    .run = run,
};
