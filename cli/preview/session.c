// Loading the file, and watching all that it reads.
#include "session.h"

#include "os/clock.h"
#include "picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void watch_file(void *user, const char *path)
{
    session *state = user;
    if (!watch_add(&state->files, path))
        report_note("no memory is left to watch %s", path);
}

static void drop_surface(session *state)
{
    for (int i = 0; i < state->texts.count; i++)
        free((char *)state->texts.items[i].text);
    state->texts.count = 0;
    json_decref(state->defaults);
    state->defaults = NULL;
    json_decref(state->plain_asked);
    state->plain_asked = NULL;
    if (state->surface != state->first)
        sumi_surface_destroy(state->surface);
    state->surface = NULL;
}

bool query_value(const query *asked, const char *kind, const char *name, const char **value,
                 sumi_error *error)
{
    buffer key = {0};
    buffer_print(&key, "%s.%s", kind, name);
    bool ok = !key.failed || fail_memory(error);
    *value = ok && asked ? asked->find(asked->user, key.bytes) : NULL;
    buffer_free(&key);
    return ok;
}

// A list with a string or a null for each plain parameter of the surface.
static json_t *plain_asked_json(const sumi_surface *s, const query *asked)
{
    json_t *list = json_array();
    sumi_plain_info info;
    const char *value;
    for (int i = 0; sumi_plain_at(s, i, &info); i++)
        add_item(&list, !query_value(asked, plain_kind(&info), info.name, &value, NULL) ? NULL
                        : value ? text_json(value)
                                : json_null());
    return list;
}

// Makes its `initial` the value that it has without the page, which --set may have given.
static const sumi_plain_info *as_first_loaded(const session *state, sumi_plain_info *info)
{
    sumi_plain_info first;
    for (int i = 0;
         assigned_value(&state->load, info->name) && sumi_plain_at(state->first, i, &first); i++)
        if (first.type == info->type && strcmp(first.name, info->name) == 0)
            info->initial = first.value;
    return info;
}

static bool keep_defaults(session *state, const query *asked)
{
    state->plain_asked = plain_asked_json(state->surface, asked);
    state->defaults = json_array();
    sumi_plain_info plain;
    for (int i = 0; sumi_plain_at(state->surface, i, &plain); i++)
        add_item(&state->defaults, plain_json(as_first_loaded(state, &plain)));
    json_t *live = parameters_json(state->surface, NULL);
    bool listed = json_array_extend(state->defaults, live) == 0;
    json_decref(live);
    sumi_param_info info;
    for (int i = 0; sumi_param_at(state->surface, i, &info); i++) {
        if (!is_typed(&info))
            continue;
        buffer value = {0};
        put_typed_value(&value, &info);
        char *text = value.failed ? NULL : strdup(buffer_text(&value));
        buffer_free(&value);
        info.text = text;
        if (!text || !array_push(&state->texts, info)) {
            free(text);
            return false;
        }
    }
    return listed && state->plain_asked;
}

static void replace_mesh(session *state, sumi_mesh *mesh, watcher files)
{
    sumi_mesh_destroy(state->mesh);
    watch_free(&state->mesh_files);
    state->mesh = mesh;
    state->mesh_files = files;
}

static bool read_mesh(session *state, sumi_surface *s, const char *name, sumi_error *error)
{
    int next = 0;
    while (sumi_surface_file(s, next))
        next++;
    // A model is stamped before it is read, so that a save meanwhile is not missed.
    watcher files = {0};
    bool noted = true;
    if (!sumi_mesh_is_builtin(name)) {
        watch_file(state, name);
        noted = watch_add(&files, name);
    }
    sumi_mesh *mesh = sumi_mesh_load(name, s, error);
    for (; noted && sumi_surface_file(s, next); next++)
        noted = watch_add(&files, sumi_surface_file(s, next));
    if (mesh && noted) {
        replace_mesh(state, mesh, files);
        return true;
    }
    sumi_mesh_destroy(mesh);
    watch_free(&files);
    return noted ? false : fail_memory(error);
}

// A large model takes seconds to read, so it is kept until one of its own files changes.
static bool update_mesh(session *state, sumi_surface *s, sumi_error *error)
{
    const char *name = sumi_surface_settings(s).mesh;
    if (!name || strcmp(name, "none") == 0) {
        replace_mesh(state, NULL, (watcher){0});
        return true;
    }
    const watcher *files = &state->mesh_files;
    if (!state->mesh || strcmp(name, sumi_mesh_name(state->mesh)) != 0 || watch_changed(files))
        return read_mesh(state, s, name, error);
    for (int i = 0; i < files->files.count; i++)
        watch_file(state, files->files.items[i].path);
    return true;
}

// Takes the surface, even on failure. Without a request, it is the first of a new load.
static bool show_surface(session *state, sumi_surface *s, const query *asked, sumi_error *error)
{
    report_notes(s, 0);
    bool ready = s && update_mesh(state, s, error);
    for (int i = 0; sumi_surface_file(s, i); i++)
        watch_file(state, sumi_surface_file(s, i));
    if (!ready) {
        sumi_surface_destroy(s);
        return false;
    }

    drop_surface(state);
    if (!asked) {
        sumi_surface_destroy(state->first);
        state->first = s;
    }
    state->surface = s;
    if (keep_defaults(state, asked))
        return true;
    drop_surface(state);
    return fail_memory(error);
}

typedef struct {
    session *state;
    const query *asked; // may be NULL
} run_request;

static void watch_used_file(void *user, const char *path)
{
    watch_file(((run_request *)user)->state, path);
}

static bool find_plain(void *user, const sumi_plain_info *info, const char **value,
                       sumi_error *error)
{
    return query_value(((run_request *)user)->asked, plain_kind(info), info->name, value, error);
}

static load_options options_for(run_request *request)
{
    load_options options = request->state->load;
    options.used_file = watch_used_file;
    options.find_plain = find_plain;
    options.user = request;
    return options;
}

sumi_surface *session_load_apart(session *state, const query *asked, sumi_error *error)
{
    run_request request = {state, asked};
    load_options options = options_for(&request);
    watch_file(state, state->file);
    return load_surface(state->file, &options, error);
}

bool session_set_plain(session *state, const query *asked, sumi_error *error)
{
    json_t *wanted = plain_asked_json(state->surface, asked);
    bool is_current = json_equal(wanted, state->plain_asked);
    json_decref(wanted);
    if (is_current || !state->first)
        return true;
    run_request request = {state, asked};
    load_options options = options_for(&request);
    return show_surface(state, load_again(state->first, &options, error), asked, error);
}

bool set_typed(sumi_surface *s, const sumi_param_info *info, const char *typed, sumi_error *error)
{
    return sumi_set(s, info->name, typed ? typed : info->text, error);
}

bool session_set_texts(const session *state, const query *asked, sumi_error *error)
{
    const sumi_param_info *texts = state->texts.items;
    const char *typed;
    for (int i = 0; i < state->texts.count; i++)
        if (!query_value(asked, texts[i].kind_name, texts[i].name, &typed, error) ||
            !set_typed(state->surface, &texts[i], typed, error))
            return false;
    return true;
}

bool session_mesh(const session *state, const query *asked, const sumi_mesh **mesh,
                  sumi_mesh **builtin, sumi_error *error)
{
    const char *view = query_argument(asked, "mesh");
    bool is_builtin = sumi_mesh_is_builtin(view);
    *builtin = is_builtin ? sumi_mesh_builtin(view, error) : NULL;
    *mesh = is_builtin || strcmp(view, "none") == 0 ? *builtin : state->mesh;
    return *builtin || !is_builtin;
}

void session_load(session *state)
{
    sumi_error error;
    bool loaded = show_surface(state, session_load_apart(state, NULL, &error), NULL, &error);
    state->fault = loaded ? (sumi_error){0} : error;
    // A failed script stops short of files that the last good surface still uses.
    if (loaded)
        watch_prune(&state->files);
    else
        report(&error);
    snprintf(state->edition, sizeof state->edition, "%lld", (long long)(clock_seconds() * 1e6));
}

void session_free(session *state)
{
    drop_surface(state);
    sumi_surface_destroy(state->first);
    replace_mesh(state, NULL, (watcher){0});
    free(state->texts.items);
    watch_free(&state->files);
}
