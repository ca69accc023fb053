// A model's bounds, UVs, parts, materials and textures.
#include "info.h"
#include "sumi.h"

#include <math.h>
#include <stdlib.h>

// Where the position and the UV start among a vertex's floats.
enum { POSITION = 0, UV = 6, VERTEX_FLOATS = 8 };

static void find_range(const sumi_mesh_info *mesh, int first, int width, double *low, double *high)
{
    for (int k = 0; k < width; k++) {
        low[k] = INFINITY, high[k] = -INFINITY;
        for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
            float value = mesh->vertices[(size_t)mesh->indices[i] * VERTEX_FLOATS + first + k];
            low[k] = fmin(low[k], value);
            high[k] = fmax(high[k], value);
        }
    }
}

static void add_box(json_t **object, const double *low, const double *high, int width)
{
    add_field(object, "min", numbers_json(low, width));
    add_field(object, "max", numbers_json(high, width));
}

static json_t *bounds_json(const sumi_mesh_info *mesh)
{
    double low[3], high[3], size[3];
    find_range(mesh, POSITION, 3, low, high);
    for (int axis = 0; axis < 3; axis++)
        size[axis] = high[axis] - low[axis];
    json_t *bounds = json_object();
    add_box(&bounds, low, high, 3);
    add_field(&bounds, "centre", numbers_json(mesh->centre, 3));
    add_field(&bounds, "size", numbers_json(size, 3));
    return bounds;
}

// Empty if the UVs stray where tiles have no numbers.
static json_t *tiles_json(const sumi_mesh *mesh)
{
    int count = sumi_mesh_udims(mesh, NULL, 0, NULL);
    int *tiles = calloc((size_t)count + 1, sizeof *tiles);
    json_t *list = tiles ? json_array() : NULL;
    sumi_mesh_udims(mesh, tiles, count, NULL);
    for (int i = 0; tiles && i < count; i++)
        add_item(&list, json_integer(tiles[i]));
    free(tiles);
    return list;
}

static json_t *uvs_json(const sumi_mesh *mesh, const sumi_mesh_info *info)
{
    if (!sumi_mesh_check_uvs(mesh, NULL))
        return json_null();
    double low[2], high[2];
    find_range(info, UV, 2, low, high);
    json_t *uvs = json_object();
    add_box(&uvs, low, high, 2);
    add_field(&uvs, "tiles", tiles_json(mesh));
    return uvs;
}

static json_t *part_json(const sumi_part_info *part)
{
    json_t *kinds = json_array();
    if (part->is_material)
        add_item(&kinds, json_string("material"));
    if (part->is_mesh)
        add_item(&kinds, json_string("mesh"));
    if (part->is_node)
        add_item(&kinds, json_string("node"));
    json_t *item = json_pack("{so so si}", "name", text_json(part->name), "kinds", kinds,
                             "triangles", part->triangle_count);
    add_box(&item, part->low, part->high, 3);
    return item;
}

static json_t *parts_json(const sumi_mesh *mesh, int count)
{
    sumi_part_info *parts = calloc((size_t)count + 1, sizeof *parts);
    json_t *list = parts && sumi_mesh_parts(mesh, parts, count, NULL) ? json_array() : NULL;
    for (int i = 0; list && i < count; i++)
        add_item(&list, part_json(&parts[i]));
    free(parts);
    return list;
}

static json_t *material_json(const sumi_model_material_info *material)
{
    return json_pack("{so si so ss sf sf so}", "name", text_json(material->name), "triangles",
                     material->triangle_count, "color", color_json(material->color), "alpha",
                     material->alpha_mode, "metallic", material->metallic, "smoothness",
                     material->smoothness, "emission", numbers_json(material->emission, 3));
}

static json_t *map_json(const char *material, const sumi_model_map_info *map)
{
    json_t *size = map->width ? json_pack("[ii]", map->width, map->height) : json_null();
    return json_pack("{so ss so si sb so}", "material", text_json(material), "map", map->role,
                     "size", size, "uv_set", map->uv_set, "embedded", map->embedded, "image",
                     text_json(map->name));
}

static void add_materials(json_t **facts, const sumi_mesh *mesh)
{
    json_t *materials = json_array(), *textures = json_array();
    sumi_model_material_info material;
    for (int i = 0; sumi_mesh_material_at(mesh, i, &material); i++) {
        if (!material.triangle_count)
            continue;
        add_item(&materials, material_json(&material));
        for (int k = 0; k < material.map_count; k++)
            add_item(&textures, map_json(material.name, &material.maps[k]));
    }
    add_field(facts, "materials", materials);
    add_field(facts, "textures", textures);
}

// A model whose materials cannot be read can still be drawn on, so that is only a note.
static void add_model(json_t **facts, const sumi_mesh *mesh, sumi_surface *reader)
{
    sumi_error fault;
    if (!sumi_mesh_read_textures(mesh, reader, &fault))
        report(&fault);
    sumi_mesh_info info = sumi_mesh_describe(mesh);
    add_field(facts, "triangles", json_integer(info.triangle_count));
    add_field(facts, "vertices", json_integer(info.vertex_count));
    add_field(facts, "bounds", bounds_json(&info));
    add_field(facts, "uvs", uvs_json(mesh, &info));
    add_field(facts, "parts", parts_json(mesh, info.part_count));
    add_materials(facts, mesh);
}

// It reads what a surface would that was given the model with --mesh.
bool describe_model(json_t **facts, const char *file, const load_options *load, sumi_error *error)
{
    sumi_surface *reader = sumi_surface_create();
    if (!reader)
        return fail_memory(error);
    allow_folder_of(reader, file);
    for (int i = 0; i < load->folders.count; i++)
        sumi_surface_allow(reader, load->folders.items[i]);
    sumi_mesh *mesh =
        sumi_surface_check(reader, error) ? sumi_mesh_load(file, reader, error) : NULL;
    if (mesh)
        add_model(facts, mesh, reader);
    bool ok = mesh;
    sumi_mesh_destroy(mesh);
    sumi_surface_destroy(reader);
    return ok;
}
