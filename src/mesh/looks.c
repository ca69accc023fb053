#include "mesh/looks.h"

#include "base/string_map.h"
#include "mesh/parts.h"

#include <stdlib.h>

static void destroy_needs(void *object)
{
    free(((model_needs *)object)->parts.items);
}

static const attachment_kind MODEL_NEEDS = {.destroy = destroy_needs};

model_needs *model_needs_of(sumi_surface *s)
{
    if (surface_failed(s))
        return NULL;
    model_needs *needs = surface_attached(s, &MODEL_NEEDS);
    if (needs)
        return needs;
    needs = surface_alloc(s, sizeof *needs);
    return needs && surface_attach(s, &MODEL_NEEDS, needs) ? needs : NULL;
}

bool surface_reads_model(const sumi_surface *s)
{
    return surface_attached(s, &MODEL_NEEDS);
}

bool surface_shows_original(const sumi_surface *s)
{
    const model_needs *needs = surface_attached(s, &MODEL_NEEDS);
    return needs && needs->original;
}

// The same words for any two sections that look alike.
static void describe_look(buffer *out, const model_needs *needs, const sumi_mesh *mesh,
                          const mesh_section *section)
{
    buffer_print(out, "%d:", needs->original ? section->material : 0);
    for (int i = 0; i < needs->parts.count; i++)
        buffer_put(out, section_is_named(mesh, section, needs->parts.items[i]) ? "1" : "0");
}

static bool assign_look(look_list *looks, string_map *numbers, const model_needs *needs, int index)
{
    buffer words = {0};
    describe_look(&words, needs, looks->mesh, &looks->mesh->sections.items[index]);
    int number = string_map_get(numbers, buffer_text(&words));
    bool ok = !words.failed &&
              (number || (array_push(&looks->sections, index) &&
                          string_map_set(numbers, buffer_text(&words), looks->sections.count)));
    looks->of_section[index] = (number ? number : looks->sections.count) - 1;
    buffer_free(&words);
    return ok;
}

bool looks_find(sumi_surface *s, const sumi_mesh *mesh, look_list *out, sumi_error *error)
{
    const model_needs *needs = surface_attached(s, &MODEL_NEEDS);
    *out = (look_list){0};
    if (!needs || !mesh)
        return true;
    if (needs->original && !mesh_read_textures(mesh, s, error))
        return false;
    *out = (look_list){mesh, mesh->created};
    out->of_section = calloc(mesh->sections.count, sizeof *out->of_section);
    string_map numbers = {0}; // of the looks, from 1
    bool ok = out->of_section;
    for (int i = 0; ok && i < mesh->sections.count; i++)
        ok = assign_look(out, &numbers, needs, i);
    string_map_free(&numbers);
    if (!ok)
        looks_free(out);
    return ok || fail_memory(error);
}

bool looks_fit(const look_list *looks, const sumi_surface *s, const sumi_mesh *mesh)
{
    if (!mesh || !surface_reads_model(s))
        return !looks->mesh;
    return looks->mesh == mesh && looks->created == mesh->created;
}

void looks_free(look_list *looks)
{
    free(looks->sections.items);
    free(looks->of_section);
    *looks = (look_list){0};
}
