// A surface's life, and the things that it owns.
#include "surface/surface.h"

#include "base/limits.h"
#include "os/clock.h"
#include "surface/arguments.h"
#include "surface/assets.h"
#include "surface/request.h"
#include "surface/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// The address tells a surface from the others that are alive, and the clock from those that had the
// address before. Two share a tag about once in four billion. It is never 0.
static uint32_t new_tag(const sumi_surface *s)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t nanoseconds = (uint64_t)(clock_seconds() * 1e9);
    uint32_t tag = (uint32_t)(((uintptr_t)s * odd + nanoseconds) * odd >> 32);
    return tag ? tag : 1;
}

sumi_surface *sumi_surface_create(void)
{
    sumi_surface *s = calloc(1, sizeof *s);
    if (!s || !graph_init(&s->graph)) {
        sumi_surface_destroy(s);
        return NULL;
    }
    s->graph.tag = new_tag(s);
    return s;
}

void sumi_surface_destroy(sumi_surface *s)
{
    if (!s)
        return;
    pool_destroy(s->workers);
    compilations_orphan(s);
    attachments_free(&s->attachments);
    for (int i = 0; i < s->parameters.count; i++)
        free(s->parameters.items[i]->text);
    free(s->parameters.items);
    string_map_free(&s->parameter_numbers);
    free(s->plains.items);
    string_map_free(&s->plain_numbers);
    assets_release(s->assets);
    free(s->handles.items);
    free(s->layers.items);
    free(s->notes.items);
    files_free(&s->files);
    graph_free(&s->graph);
    free(s);
}

const char *sumi_surface_error(const sumi_surface *s)
{
    return surface_failed(s) ? surface_graph(s)->error.message : NULL;
}

bool sumi_surface_check(const sumi_surface *s, sumi_error *error)
{
    return check_surface(s, error);
}

void sumi_surface_clear_error(sumi_surface *s)
{
    if (s)
        s->graph.failed = false;
}

size_t sumi_surface_bytes(const sumi_surface *s)
{
    return surface_graph(s)->memory.total;
}

// `kept` if it says the same as `text`, and else a lasting copy.
static const char *keep_string(sumi_surface *s, const char *kept, const char *text)
{
    return kept && text && strcmp(kept, text) == 0 ? kept : surface_string(s, text);
}

void sumi_surface_mark(sumi_surface *s, const char *file, int line)
{
    if (!s)
        return;
    s->mark.file = keep_string(s, s->mark.file, file);
    s->mark.line = line;
}

static void check_setting(sumi_surface *s, double value, const char *name)
{
    if (!(value >= 0 && isfinite(value)))
        surface_fail(s, "surface: %s must be a number above zero", name);
}

void sumi_surface_configure(sumi_surface *s, const sumi_surface_desc *desc)
{
    sumi_surface_desc settings = desc ? *desc : (sumi_surface_desc){0};
    check_setting(s, settings.aspect, "aspect");
    check_setting(s, settings.loop, "loop");
    for (material_channel i = 0; i < CHANNEL_COUNT; i++)
        channel_setting(s, &settings, i);
    if (settings.emission.id)
        layer_argument(s, settings.emission, "surface: emission");
    sumi_error error;
    if (!check_view(settings.scale, settings.camera, &error))
        surface_fail_wrap(s, &error, "surface");
    settings.mesh = keep_string(s, sumi_surface_settings(s).mesh, settings.mesh);
    if (surface_failed(s))
        return;
    if (settings.camera) {
        s->camera = *settings.camera;
        settings.camera = &s->camera;
    }
    if (settings.mesh != s->settings.mesh)
        s->mesh_origin = s->mark;
    s->settings = settings;
    s->revision++;
}

sumi_surface_desc sumi_surface_settings(const sumi_surface *s)
{
    return s ? s->settings : (sumi_surface_desc){0};
}

void surface_cite_mesh(const sumi_surface *s, const char *name, sumi_error *error)
{
    const char *own = sumi_surface_settings(s).mesh;
    if (own && name && s->mesh_origin.file && strcmp(own, name) == 0)
        fail_in_script(error, s->mesh_origin.file, s->mesh_origin.line);
}

void sumi_add_layer(sumi_surface *s, sumi_layer id)
{
    const layer *node = layer_argument(s, id, "surface: a layer");
    if (!node)
        return;
    if (!array_push(&s->layers, node))
        graph_fail_memory(surface_graph(s));
    s->revision++;
}

void sumi_surface_allow(sumi_surface *s, const char *folder)
{
    sumi_error error;
    if (s && !files_allow(&s->files, folder, &error))
        surface_fail_with(s, &error);
}

void sumi_surface_read_with(sumi_surface *s, sumi_reader read, void *user)
{
    if (!s)
        return;
    s->files.read = read;
    s->files.user = user;
}

const char *sumi_surface_file(const sumi_surface *s, int index)
{
    return s && index >= 0 && index < s->files.used.count ? s->files.used.items[index] : NULL;
}

const char *sumi_surface_note(const sumi_surface *s, int index)
{
    return s && index >= 0 && index < s->notes.count ? s->notes.items[index] : NULL;
}

bool surface_keep_note(sumi_surface *s, const char *note, sumi_error *error)
{
    enum { MOST_NOTES = 64 };
    for (int i = 0; i < s->notes.count; i++)
        if (strcmp(s->notes.items[i], note) == 0)
            return true;
    if (s->notes.count == MOST_NOTES)
        return true;
    const char *kept = arena_string(&s->graph.memory, note);
    return (kept && array_push(&s->notes, kept)) || fail_memory(error);
}

void surface_note(sumi_surface *s, const char *format, ...)
{
    if (surface_failed(s))
        return;
    sumi_error note;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&note, format, arguments);
    va_end(arguments);
    if (!surface_keep_note(s, note.message, NULL))
        graph_fail_memory(&s->graph);
}

const char *surface_string(sumi_surface *s, const char *text)
{
    char *copy = text ? surface_alloc(s, strlen(text) + 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

uint32_t surface_register(sumi_surface *s, handle_kind kind, void *object)
{
    if (!object || surface_failed(s))
        return 0;
    if (s->handles.count == LIMIT_NODES)
        return fail_too_many_nodes(s);
    if (!array_push(&s->handles, (handle){kind, object}))
        return graph_fail_memory(surface_graph(s));
    return (uint32_t)s->handles.count;
}

bool surface_accepts_tag(const sumi_surface *s, uint32_t tag)
{
    return tag == 0 || tag == surface_graph(s)->tag;
}

void *surface_find(const sumi_surface *s, handle_kind kind, uint32_t id, uint32_t tag)
{
    bool known = !surface_failed(s) && surface_accepts_tag(s, tag) && id >= 1 &&
                 id <= (uint32_t)s->handles.count && s->handles.items[id - 1].kind == kind;
    return known ? s->handles.items[id - 1].object : NULL;
}

void *surface_look_up(sumi_surface *s, handle_kind kind, uint32_t id, uint32_t tag,
                      const char *what)
{
    void *found = surface_find(s, kind, id, tag);
    if (!found)
        surface_fail(s, id ? "%s belongs to another surface" : "%s is missing", what);
    return found;
}

bool surface_attach(sumi_surface *s, const attachment_kind *kind, void *object)
{
    return attachments_add(&s->attachments, kind, object) || graph_fail_memory(surface_graph(s));
}

void *surface_attached(const sumi_surface *s, const attachment_kind *kind)
{
    for (int i = 0; s && i < s->attachments.count; i++)
        if (s->attachments.items[i].kind == kind)
            return s->attachments.items[i].object;
    return NULL;
}

bool check_surface(const sumi_surface *s, sumi_error *error)
{
    return !surface_failed(s) || fail_with(error, &surface_graph(s)->error);
}

bool surface_recover(sumi_surface *s, sumi_error *error)
{
    bool ok = check_surface(s, error);
    sumi_surface_clear_error(s);
    return ok;
}

image *surface_image(sumi_surface *s, const char *name)
{
    image *picture = surface_alloc(s, sizeof *picture);
    if (!picture || !surface_attach(s, &OWNED_IMAGE, picture))
        return NULL;
    picture->name = surface_string(s, name);
    return surface_failed(s) ? NULL : picture;
}

table *surface_table(sumi_surface *s, const char *name)
{
    table *rows = surface_alloc(s, sizeof *rows);
    if (!rows || !surface_attach(s, &OWNED_TABLE, rows))
        return NULL;
    rows->name = surface_string(s, name);
    return surface_failed(s) ? NULL : rows;
}

pool *surface_workers(sumi_surface *s, int threads)
{
    s = s->assets ? assets_surface(s->assets) : s;
    if (!s->workers || (threads != 0 && threads != s->workers_asked)) {
        pool_destroy(s->workers);
        s->workers = pool_create(threads);
        s->workers_asked = threads;
    }
    return s->workers;
}
