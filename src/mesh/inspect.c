// A model's parts and materials, for programs that list them.
#include "sumi/inspect.h"

#include "base/string_map.h"
#include "mesh/mesh.h"

#include <stdlib.h>

static const sumi_part_info EMPTY_PART = {.low = {INFINITY, INFINITY, INFINITY},
                                          .high = {-INFINITY, -INFINITY, -INFINITY}};

typedef struct {
    const sumi_mesh *mesh;
    sumi_part_info *parts;
    string_map numbers; // of the parts, by name, counted from 1
    int *last_sections; // for each part, the one that it took in last, counted from 1
} census;

static sumi_part_info measure_section(const sumi_mesh *mesh, const mesh_section *section)
{
    sumi_part_info box = EMPTY_PART;
    box.triangle_count = section->count;
    for (int i = 3 * section->first; i < 3 * (section->first + section->count); i++) {
        const float *p = mesh->vertices.items[mesh->triangles.items[i / 3].corners[i % 3]].position;
        for (int axis = 0; axis < 3; axis++) {
            box.low[axis] = fmin(box.low[axis], p[axis]);
            box.high[axis] = fmax(box.high[axis], p[axis]);
        }
    }
    return box;
}

// `piece` is one section, with a name that it answers to and what bears that name.
static void add_piece(const census *self, int section, sumi_part_info piece)
{
    int index = string_map_get(&self->numbers, piece.name) - 1;
    if (index < 0)
        return;
    sumi_part_info *part = &self->parts[index];
    part->is_material |= piece.is_material;
    part->is_mesh |= piece.is_mesh;
    part->is_node |= piece.is_node;
    part->triangle_count += self->last_sections[index] == section + 1 ? 0 : piece.triangle_count;
    self->last_sections[index] = section + 1;
    for (int axis = 0; axis < 3; axis++) {
        part->low[axis] = fmin(part->low[axis], piece.low[axis]);
        part->high[axis] = fmax(part->high[axis], piece.high[axis]);
    }
}

static void add_section(const census *self, int index)
{
    const sumi_mesh *mesh = self->mesh;
    const mesh_section *section = &mesh->sections.items[index];
    sumi_part_info material = measure_section(mesh, section), geometry = material, node = material;
    material.name = section_material(mesh, index)->name;
    geometry.name = section->mesh_name;
    material.is_material = geometry.is_mesh = node.is_node = true;
    add_piece(self, index, material);
    add_piece(self, index, geometry);
    for (int at = section->node; at >= 0; at = mesh->nodes.items[at].parent) {
        node.name = mesh->nodes.items[at].name;
        add_piece(self, index, node);
    }
}

bool sumi_mesh_parts(const sumi_mesh *mesh, sumi_part_info *parts, int room, sumi_error *error)
{
    if (!mesh)
        return fail(error, "there is no mesh");
    int count = !parts || room < 0              ? 0
                : room < mesh->part_names.count ? room
                                                : mesh->part_names.count;
    census self = {mesh, parts, .last_sections = calloc((size_t)count + 1, sizeof(int))};
    bool ok = self.last_sections;
    for (int i = 0; ok && i < count; i++) {
        parts[i] = EMPTY_PART;
        parts[i].name = mesh->part_names.items[i];
        ok = string_map_set(&self.numbers, parts[i].name, i + 1);
    }
    for (int i = 0; ok && count && i < mesh->sections.count; i++)
        add_section(&self, i);
    string_map_free(&self.numbers);
    free(self.last_sections);
    return ok || fail_memory(error);
}

static sumi_model_map_info describe_map(const material_map *map, map_kind kind)
{
    static const char *const ROLES[MAP_KINDS] = {[MAP_COLOR] = "color",
                                                 [MAP_METALLIC_ROUGHNESS] = "metallic_roughness",
                                                 [MAP_NORMAL] = "normal",
                                                 [MAP_EMISSION] = "emission"};
    const texture_source *source = &map->texture->source;
    const image *picture = &map->texture->picture;
    const char *path = picture->path ? picture->path : source->paths[0];
    return (sumi_model_map_info){.role = ROLES[kind],
                                 .name = path ? path : source->name,
                                 .embedded = !path,
                                 .uv_set = map->uv_set,
                                 .width = picture->raw.width,
                                 .height = picture->raw.height};
}

static void describe_maps(const sumi_mesh *mesh, const mesh_material *own,
                          sumi_model_material_info *info)
{
    pthread_mutex_t *lock = (pthread_mutex_t *)&mesh->texture_lock;
    pthread_mutex_lock(lock);
    for (map_kind kind = 0; kind < MAP_KINDS; kind++)
        if (own->maps[kind].texture)
            info->maps[info->map_count++] = describe_map(&own->maps[kind], kind);
    pthread_mutex_unlock(lock);
}

bool sumi_mesh_material_at(const sumi_mesh *mesh, int index, sumi_model_material_info *info)
{
    static const char *const ALPHA_MODES[] = {
        [ALPHA_OPAQUE] = "opaque", [ALPHA_MASK] = "mask", [ALPHA_BLEND] = "blend"};
    if (!mesh || !info || index < 0 || index >= mesh->materials.count)
        return false;
    const mesh_material *own = &mesh->materials.items[index];
    if (own->is_default) // it follows the file's own
        return false;
    *info = (sumi_model_material_info){
        .name = own->name,
        .color = {srgb_of_light(own->color[0]), srgb_of_light(own->color[1]),
                  srgb_of_light(own->color[2]), own->color[3]},
        .metallic = own->metallic,
        .smoothness = 1 - own->roughness,
        .emission = {own->emission[0], own->emission[1], own->emission[2]},
        .alpha_mode = ALPHA_MODES[own->alpha]};
    for (int i = 0; i < mesh->sections.count; i++)
        if (mesh->sections.items[i].material == index)
            info->triangle_count += mesh->sections.items[i].count;
    describe_maps(mesh, own, info);
    return true;
}

bool sumi_mesh_read_textures(const sumi_mesh *mesh, sumi_surface *reader, sumi_error *error)
{
    return mesh ? mesh_read_textures(mesh, reader, error) : fail(error, "there is no mesh");
}
