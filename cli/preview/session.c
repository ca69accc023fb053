// Loading the file, and watching all that it reads.
#include "session.h"

#include "emit/targets/browser.h"
#include "media/system.h"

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
    buffer_free(&state->defaults);
    sumi_mesh_destroy(state->mesh);
    sumi_surface_destroy(state->surface);
    state->mesh = NULL;
    state->surface = NULL;
}

static bool keep_defaults(session *state)
{
    browser_put_parameters(&state->defaults, state->surface);
    sumi_param_info info;
    for (int i = 0; sumi_param_at(state->surface, i, &info); i++) {
        if (info.kind != SUMI_PARAM_TEXT)
            continue;
        char *text = strdup(info.text);
        info.text = text;
        if (!text || !array_push(&state->texts, info)) {
            free(text);
            return false;
        }
    }
    return !state->defaults.failed;
}

static bool load(session *state, sumi_error *error)
{
    load_options watched = state->load;
    watched.used_file = watch_file;
    watched.user = state;
    watch_file(state, state->file);
    sumi_surface *s = load_surface(state->file, &watched, error);
    if (!s)
        return false;

    const char *name = sumi_surface_settings(s).mesh;
    bool flat = !name || strcmp(name, "none") == 0;
    sumi_mesh *mesh = flat ? NULL : sumi_mesh_load(name, s, error);
    for (int i = 0; sumi_surface_file(s, i); i++)
        watch_file(state, sumi_surface_file(s, i));
    if (!flat && !mesh) {
        sumi_surface_destroy(s);
        return false;
    }

    drop_surface(state);
    state->surface = s;
    state->mesh = mesh;
    if (keep_defaults(state))
        return true;
    drop_surface(state);
    return fail_memory(error);
}

void session_load(session *state)
{
    sumi_error error;
    bool loaded = load(state, &error);
    state->fault = loaded ? (sumi_error){0} : error;
    // A failed script stops short of files that the last good surface still uses.
    if (loaded)
        watch_prune(&state->files);
    else
        report(&error);
    snprintf(state->edition, sizeof state->edition, "%lld", (long long)(system_seconds() * 1e6));
}

void session_free(session *state)
{
    drop_surface(state);
    free(state->texts.items);
    watch_free(&state->files);
}
