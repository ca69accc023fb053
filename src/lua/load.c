// Running a Lua file to get its surface.
#include "base/limits.h"
#include "lua/script.h"
#include "os/font_places.h"
#include "os/plain_locale.h"
#include "surface/plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool allow(script *run, const char *folder, sumi_error *error)
{
    if (!files_allow(&run->files, folder, error))
        return false;
    sumi_surface_allow(run->surface, folder);
    return true;
}

// Those that this system lacks are passed over.
static void allow_font_folders(lua_State *lua)
{
    buffer folder = {0};
    for (int i = 0; font_folder(i, &folder); i++) {
        allow(script_of(lua), buffer_text(&folder), NULL);
        buffer_free(&folder);
    }
}

static void allow_folders(lua_State *lua)
{
    script *run = script_of(lua);
    sumi_error error;
    bool ok = allow(run, push_path_beside(lua, run->path, "."), &error);
    for (int i = 0; ok && i < run->desc->allow_count; i++)
        ok = allow(run, run->desc->allow[i], &error);
    if (!ok)
        script_fail_with(lua, &error);
    allow(run, ".", NULL); // it may have been deleted
    allow_font_folders(lua);
    lua_pop(lua, 1);
}

static int run_main_chunk(lua_State *lua)
{
    push_main_chunk(lua);
    if (!script_of(lua)->earlier && !script_of(lua)->desc->read)
        allow_folders(lua);
    lua_call(lua, 0, 1);
    adopt_surface(lua, lua_gettop(lua));
    return 0;
}

// The script has a thread of its own, because a failed thread keeps its stack, and so its line,
// even when memory has run out.
static int run_script(lua_State *lua)
{
    open_sandbox(lua);
    open_vocabulary(lua);
    open_operators(lua);
    open_arrays(lua);
    lua_State *thread = lua_newthread(lua);
    lua_pushcfunction(thread, run_main_chunk);
    int results;
    int status = lua_resume(thread, lua, 0, &results);
    budget_check(thread);
    if (status == LUA_OK)
        return 0;
    sumi_error error;
    script_explain(thread, &error);
    script_raise(lua, &error);
}

static void report_files(const script *run, const char *path)
{
    const sumi_load_desc *desc = run->desc;
    if (path)
        desc->used_file(desc->user, path);
    for (int i = 0; i < run->files.used.count; i++)
        desc->used_file(desc->user, run->files.used.items[i]);
    for (int i = 0; run->surface && sumi_surface_file(run->surface, i); i++)
        desc->used_file(desc->user, sumi_surface_file(run->surface, i));
}

// The host named it, so it need not lie in the allowed folders.
static bool read_main_file(script *run, sumi_error *error)
{
    if (run->desc->source) {
        buffer_put(&run->source, run->desc->source);
        return !run->source.failed || fail_memory(error);
    }
    file_access anywhere = {.read = run->desc->read, .user = run->desc->user};
    bool ok = files_read(&anywhere, run->path, &run->source, error);
    files_free(&anywhere);
    return ok;
}

// Lua writes numbers and compares strings by the locale, which the host program may have set.
static bool run_in_plain_locale(script *run, sumi_error *error)
{
    void *host_locale = plain_locale_enter();
    if (!host_locale)
        return fail_memory(error);
    bool ok = budget_run(&run->budget, run_script, error);
    plain_locale_leave(host_locale);
    return ok;
}

static bool check_request(const char *path, const sumi_load_desc *desc, sumi_error *error)
{
    if (!path && !desc->source)
        return fail(error, "a script needs a path or its source");
    if (desc->allow_count > 0 && desc->read)
        return fail(error, "give `allow` or `read`, not both: a reader decides what may be read");
    for (int i = 0; i < desc->allow_count; i++)
        if (!desc->allow || !desc->allow[i])
            return fail(error, "`allow` has fewer folders than `allow_count`");
    return true;
}

static bool check_plain_list(const sumi_load_desc *desc, sumi_error *error)
{
    for (int i = 0; i < desc->plain_count; i++)
        if (!desc->plain || !desc->plain[i].name || !desc->plain[i].value)
            return fail(error, "`plain` has fewer names and values than `plain_count`");
    return true;
}

static bool check_plain_used(const script *run, sumi_error *error)
{
    for (int i = 0; i < run->desc->plain_count; i++)
        if (!check_is_plain(run->surface, run->desc->plain[i].name, error))
            return false;
    return true;
}

// Gives the run a surface with an empty record.
static bool begin_run(script *run, sumi_error *error)
{
    run->surface = sumi_surface_create();
    run->record = record_create(run->surface);
    if (!run->record)
        return fail_memory(error);
    run->record->seconds = run->budget.seconds;
    run->record->memory = run->budget.memory;
    return check_plain_list(run->desc, error);
}

// Runs the text that is in its `source`.
static bool run_source(script *run, sumi_error *error)
{
    if (run->source.failed || !record_add_file(run->record, run->path, &run->source))
        return fail_memory(error);
    return run_in_plain_locale(run, error) && check_plain_used(run, error) &&
           (files_copy_rules(&run->record->rules, &run->files) || fail_memory(error));
}

static sumi_surface *end_run(script *run, bool ok)
{
    sumi_surface_destroy(run->scratch);
    files_free(&run->files);
    buffer_free(&run->source);
    if (ok)
        return run->surface;
    sumi_surface_destroy(run->surface);
    return NULL;
}

sumi_surface *sumi_load(const char *path, const sumi_load_desc *desc, sumi_error *error)
{
    const sumi_load_desc defaults = {0};
    sumi_error ignored;
    desc = desc ? desc : &defaults;
    error = error ? error : &ignored;
    if (!check_request(path, desc, error))
        return NULL;
    script run = {
        .budget.seconds = desc->seconds > 0 ? desc->seconds : LIMIT_SCRIPT_SECONDS,
        .budget.memory = desc->memory ? desc->memory : LIMIT_SCRIPT_BYTES,
        .path = path ? path : "source",
        .desc = desc,
        .files = {.read = desc->read, .user = desc->user},
    };
    bool ok = begin_run(&run, error);
    sumi_surface_read_with(run.surface, desc->read, desc->user);
    ok = ok && read_main_file(&run, error) && run_source(&run, error);
    if (desc->used_file)
        report_files(&run, path);
    return end_run(&run, ok);
}

static bool follow_record(script *run, run_record *earlier, sumi_error *error)
{
    const buffer *text = &earlier->files.items[0].text;
    buffer_add(&run->source, buffer_text(text), text->size);
    return (files_copy_rules(&run->files, &earlier->rules) &&
            record_share(earlier, run->surface)) ||
           fail_memory(error);
}

sumi_surface *sumi_load_again(sumi_surface *earlier, const sumi_load_desc *desc, sumi_error *error)
{
    const sumi_load_desc defaults = {0};
    sumi_error ignored;
    desc = desc ? desc : &defaults;
    error = error ? error : &ignored;
    run_record *record = record_of(earlier);
    if (!record) {
        fail(error, "only a surface that a script made can be loaded again");
        return NULL;
    }
    script run = {
        .budget.seconds = desc->seconds > 0 ? desc->seconds : record->seconds,
        .budget.memory = desc->memory ? desc->memory : record->memory,
        .path = record->files.items[0].path,
        .desc = desc,
        .earlier = record,
    };
    bool ok =
        begin_run(&run, error) && follow_record(&run, record, error) && run_source(&run, error);
    if (desc->used_file)
        report_files(&run, NULL);
    return end_run(&run, ok);
}
