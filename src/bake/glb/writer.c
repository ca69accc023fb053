// sumi_glb: a model with a surface baked into its materials.
#include "bake/glb/writer.h"

#include "sumi.h"
#include "surface/surface.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SIDE = 2048 };

struct sumi_glb {
    buffer file;
    note_list notes;
    arena note_memory;
};

void glb_note(glb_writer *w, const char *format, ...)
{
    sumi_error line;
    va_list arguments;
    va_start(arguments, format);
    fail_list(&line, format, arguments);
    va_end(arguments);
    for (int i = 0; i < w->notes->count; i++)
        if (strcmp(w->notes->items[i], line.message) == 0)
            return;
    const char *kept = arena_string(w->note_memory, line.message);
    w->to.failed |= !kept || !array_push(w->notes, kept);
}

// With copies of all that lies in no buffer, and of the skins.
static bool start_document(glb_writer *w)
{
    static const char *const COPIED[] = {"asset",   "scene", "scenes",     "nodes",
                                         "cameras", "skins", "extensions", "extras"};
    gltf_document *file = &w->to;
    file->root = json_object();
    for (int i = 0; i < COUNT_OF(COPIED); i++)
        if (member(w->from->root, COPIED[i]))
            gltf_set(file, file->root, COPIED[i], json_deep_copy(member(w->from->root, COPIED[i])));
    json_t *asset = gltf_object(file, file->root, "asset");
    gltf_set(file, asset, "version", json_string("2.0"));
    gltf_set(file, asset, "generator", json_string("sumi " SUMI_VERSION));
    json_object_del(asset, "minVersion");
    w->materials = gltf_allocate(file, (size_t)w->mesh->materials.count * sizeof *w->materials);
    w->holders = gltf_allocate(file, (size_t)gltf_count(w->from, "nodes") * sizeof *w->holders);
    return !file->failed || fail_memory(w->error);
}

static bool write_model(sumi_glb *glb, const sumi_mesh *mesh, material_baker *baker,
                        sumi_error *error)
{
    glb_writer w = {mesh,
                    &mesh->source->file,
                    .baker = baker,
                    .notes = &glb->notes,
                    .note_memory = &glb->note_memory,
                    .error = error};
    bool ok = start_document(&w) && glb_write_materials(&w);
    if (ok && !(glb_write_nodes(&w) && glb_write_skins(&w) && glb_write_animations(&w))) {
        fail_wrap(error, error, "cannot read the model '%s'", mesh->name);
        ok = fail_reading(error, mesh->name);
    }
    ok = ok && glb_finish(&w, &glb->file);
    gltf_free(&w.to);
    string_map_free(&w.made);
    return ok;
}

static bool write_plain_mesh(sumi_glb *glb, const sumi_mesh *mesh, material_baker *baker,
                             sumi_error *error)
{
    sumi_mesh sourced = {.name = mesh->name,
                         .sections = {mesh->sections.items, mesh->sections.count},
                         .materials = {mesh->materials.items, mesh->materials.count},
                         .source = glb_model_of(mesh),
                         .solid = mesh->solid};
    if (!sourced.source)
        return fail_memory(error);
    bool ok = write_model(glb, &sourced, baker, error);
    gltf_model_destroy(sourced.source);
    return ok;
}

sumi_glb *sumi_bake_glb(sumi_surface *s, const sumi_render_desc *desc, int width, int height,
                        sumi_error *error)
{
    if (!check_surface(s, error))
        return NULL;
    if (!desc || !desc->mesh) {
        fail(error, "baking needs a mesh");
        return NULL;
    }
    sumi_glb *glb = calloc(1, sizeof *glb);
    material_baker baker = {0};
    bool ok = (glb || fail_memory(error)) &&
              baker_open(&baker, s, desc, width ? width : DEFAULT_SIDE,
                         height ? height : DEFAULT_SIDE, error) &&
              (desc->mesh->source ? write_model : write_plain_mesh)(glb, desc->mesh, &baker, error);
    baker_close(&baker);
    if (ok)
        return glb;
    sumi_glb_destroy(glb);
    return NULL;
}

const void *sumi_glb_bytes(const sumi_glb *glb, size_t *size)
{
    if (size)
        *size = glb ? glb->file.size : 0;
    return glb ? glb->file.bytes : NULL;
}

const char *sumi_glb_note(const sumi_glb *glb, int index)
{
    return glb && index >= 0 && index < glb->notes.count ? glb->notes.items[index] : NULL;
}

void sumi_glb_destroy(sumi_glb *glb)
{
    if (!glb)
        return;
    buffer_free(&glb->file);
    free(glb->notes.items);
    arena_free(&glb->note_memory);
    free(glb);
}
